"""Plans that read no source."""

from plans import HEDGE, apply, assert_sound, beliefs, wiki
from repos import quoting

BUDGET = "Each API key may send 100 requests per minute."


def answer(quote=BUDGET, claim="Stay under 100 requests per minute."):
    content = quoting(quote, "acme-api-spec-v1.md", claim)
    return {"op": "stage_new_page", "topic": "answers", "slug": "pace", "content": content}


def test_a_plan_with_no_source_files_an_answer(acme):
    result = apply(acme, None, answer())
    assert result["touched_pages"] == ["wiki/answers/pace.md"]
    assert len(beliefs(acme, "wiki/answers/pace.beliefs.json")) == 1
    assert "answers/pace.md" in acme.read("wiki/index.md") and "wrote in pace" in acme.read("wiki/log.md")
    assert [run["source"] for run in wiki(acme, "runs")["runs"]] == [None]
    assert wiki(acme, "health")["cascade_coverage"]["of"] == 0
    assert_sound(acme)


def test_an_answer_is_announced_once(acme):
    apply(acme, None, answer())
    assert acme.read("wiki/overview.md").count("answers/pace.md") == 1


def test_an_answers_quotes_are_checked(acme):
    result = apply(acme, None, answer("Each API key may send 900 requests per minute."), code=1)
    assert "quote-not-found" in [finding["rule"] for finding in result["findings"]]


def test_an_operation_that_quotes_needs_a_source(acme):
    assert 'give the plan a "source"' in apply(acme, None, HEDGE, code=2)


def test_a_source_that_no_page_cites_is_ingested_and_not_filed(acme):
    content = quoting("Each API key may now send 500 requests per minute.", "acme-changelog.md", "The budget grew.")
    assert apply(acme, None, answer() | {"content": content}, code=1)["error"] == "unread_source"
