from verifier.text.nearest import differences


def test_a_captions_timestamp_is_no_differing_word():
    passage = "the ferry leaves [00:41] from the north quay"
    found = differences("the ferry leaves from the south quay", passage)
    assert [passage[slice(*difference.span)] for difference in found] == ["north"]


def test_a_time_that_the_quote_gets_wrong_differs():
    found = differences("the ferry leaves at 10:45 daily", "the ferry leaves at 10:15 daily")
    assert [difference.theirs for difference in found] == ["10:15"]
