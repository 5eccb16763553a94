"""What counts as a source's own words."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from verifier.pages.wording import plain
from verifier.sources.formats import extract
from verifier.sources.source import Source


def fit(source, quote, name="source.md"):
    found = Source(extract(name, source.encode())).matches(plain(quote), quote)
    fits = [("distorted" if match.cut_negation else match.fit.name.lower()) for match in found]
    return min(fits, key=["same", "inexact", "distorted"].index, default="different")


SAME = [
    ("It fills logistic(1) = 0.73 of the tank.", r"It fills $\text{logistic}(1) = 0.73$ of the tank."),
    ("It has α ≤ 5 at most.", r"It has $\alpha \le 5$ at most."),
    ("There is no point… The gains will come later.", "There is no point… gains will come later."),
    ("[12.5] the pump is\n[15.0] quiet at night", "the pump is quiet at night"),
    ("[1.50s -> 3.00s] the pump is\n[3.00s -> 5.25s] quiet at night", "the pump is quiet at night"),
    ("the pump is\n\n2\n00:00:15,000 --> 00:00:17,000\nquiet at night", "the pump is quiet at night"),
    ("Transcript\n0:5858 secondsthe pump is\n1:081 minute, 8 secondsquiet at night", "the pump is quiet at night"),
    ("The pump is\n\n--- Page 3 ---\n\nquiet at night.", "The pump is quiet at night."),
    ("It must rest. 10.3.2. It must not leak.", "It must rest. It must not leak."),
    ("The cost is $x + y$ in all.", "The cost is x + y in all."),
    ("It is ==always== read first.", "It is always read first."),
    ("It is always read first.", "It is **always** [read](a.md) [[b|first]]."),
    ("Call `__init__` before use.", "Call __init__ before use."),
    ("It costs $5 or $10 a month.", "It costs $5 or $10 a month."),
    ("Steps:\n\n1. Open the valve.\n2. Start the pump.", "Open the valve. Start the pump."),
    ("It ends here.\n\n## 3.1 Next steps\n", "It ends here. Next steps"),
    ("we start the pump\n[00:01:05] and then we wait", "we start the pump and then we wait"),
    ("we start the pump\n1:05\nand then we wait", "we start the pump and then we wait"),
    ("we start the pump [Music] and then we wait", "we start the pump and then we wait"),
    ("Filters clog.[3][4] They need care.", "Filters clog. They need care."),
    ("Filters clog [3] in spring [4] and fail.", "Filters clog [3] in spring and fail."),
    ("Filters clog.[[12]](#cite-12) They need care.", "Filters clog. They need care."),
    ("Filters clog²⁹ in the spring.", "Filters clog in the spring."),
    ("The table has 10<sup>2</sup> rows.", "The table has 10² rows."),
    ("| Plan | Limit |\n|---|---|\n| Free | 100 |", "Free | 100"),
    ("In practice the cache holds ten.", "[T]he cache holds ten."),
    ("The cache evicted old entries.", "The cache evict[s] old entries."),
    ("The cahce holds ten entries.", "The cahce [sic] holds ten entries."),
    ("It holds ten. It is fast. It is shared.", "It holds ten. … It is shared."),
    ("It holds ten. It is not fast. It is shared.", "It holds ten … It is shared."),
    ("So it holds ten entries at most, we think.", "…it holds ten entries..."),
    ("It reads a[0], which is first, then stops.", "It reads a[0] … then stops."),
    ("If it is not set, the cache holds ten.", "the cache holds ten"),
    ("It is not only fast and cheap to run.", "fast and cheap to run"),
    ("Já no Brasil a obra não começa cedo.", "a obra não começa cedo"),
    ("ＡＰＩ keys expire in ６０ minutes.", "API keys expire in 60 minutes."),
    ("缓存最多保存 10 个条目，并且不会共享。", "缓存最多保存10个条目,并且"),
    ("Sync -> Evict -> Admit", "Sync → Evict → Admit"),
    ("The range is 3 – 4 days.", "The range is 3-4 days."),
    ("Scores: 10 20 30 40.", "10 20 30"),
    ("It grew by 5% last year.", "It grew by 5"),
    ("Hidden <!-- a note of the editor --> text.", "a note of the editor"),
]
INEXACT = [
    ("The well-known cache is shared.", "The well known cache is shared."),
    ("The data base is shared.", "The database is shared."),
    ("It waits 10 ms each time.", "It waits 10ms each time."),
    ("It opens at 10 AM each day.", "It opens at 10 am each day."),
    ("They call it “the hot path” here.", "They call it the hot path here."),
    ("You can not share the key.", "You cannot share the key."),
    ("It's the user's own key.", "Its the users own key."),
]
DISTORTED = [
    ("The pump is hardly ever quiet at night.", "The pump is … quiet at night."),
    ("The value of items[0] is read.", "The value of items[1] is read."),
    ("Tokens aren't valid after logout.", "valid after logout"),
    ("Tokens are **not** really that valid after logout.", "valid after logout"),
    ("Tokens are [never](a.md) valid after logout.", "valid after logout"),
    ("No tokens are valid after logout.", "tokens are valid after logout"),
    ("It is non-compliant with the rule.", "compliant with the rule"),
    ("Tokens are never valid after logout.", "Tokens [remain] valid after logout."),
    ("It is safe to share the key.", "It is [un]safe to share the key."),
    ("The limit is ten requests a day.", "The limit is [five] requests a day."),
    ("Tokens are not kept. Keys are valid after logout.", "Tokens are … valid after logout."),
    ("Токены не действуют после выхода.", "действуют после выхода"),
    ("令牌不会在注销后继续有效。", "会在注销后继续有效"),
]
DIFFERENT = [
    ("It has α ≤ 5 at most.", r"It has $\alpha \ge 5$ at most."),
    ("It is safe at most times.", r"It is $\text{not}$ safe at most times."),
    ("The pump runs for\n12000 seconds at night.", "The pump runs for at night."),
    ("The limit is 1,000 requests.", "The limit is 1000 requests."),
    ("The limit is 1,000 requests.", "The limit is 1.000 requests."),
    ("The limit is 1,000 requests.", "000 requests"),
    ("The limit is 10 000 requests.", "The limit is 10"),
    ("The delay is .5 seconds now.", "5 seconds now"),
    ("Growth was −5% in all.", "5% in all"),
    ("Growth was +5% in all.", "Growth was -5% in all."),
    ("The delay is <5 ms now.", "5 ms now"),
    ("It costs €5 a month.", "It costs $5 a month."),
    ("It costs $5 a month.", "It costs 5 a month."),
    ("It grew 5% last year.", "It grew 5 last year."),
    ("It holds 10² rows.", "It holds 10"),
    ("The room has 20 m² of floor.", "The room has 20 m of floor."),
    ("It draws 5 mW when idle.", "It draws 5 MW when idle."),
    ("It is true when a != b holds.", "It is true when a = b holds."),
    ("It is true when a == b holds.", "It is true when a b holds."),
    ("The size is 2 * 3 cells.", "The size is 2 / 3 cells."),
    ("The size is 2*3 cells.", "The size is 23 cells."),
    ("Use v2 of the protocol.", "Use v of the protocol."),
    ("Tokens can't be shared.", "Tokens can"),
    ("Set the max_retry_count option.", "Set the max_retry"),
    ("It is un-\nsafe to share it.", "safe to share it"),
    ("It is **un**safe to share it.", "safe to share it"),
    ("She is not able to come.", "She is notable to come."),
    ("The delay is\n1.5 seconds now.", "The delay is seconds now."),
    ("Tokens are not valid here.", "Tokens are ~~not~~ valid here."),
    ("Tokens are not valid here.", "Tokens are <!-- not --> valid here."),
    ("Tokens are not valid here.", "Tokens are [](not) valid here."),
    ("The cache is small and holds ten entries.", "The … cache … entries"),
    ("The cache holds. " + "Filler words here. " * 150 + "It is shared.", "The cache holds. … It is shared."),
    ("It holds ten entries.", "[One two three four five six] holds ten entries."),
    ("The cache which we all use holds ten.", "The cache [here] holds ten."),
    ("The cache holds ten.", "The cаsh holds ten."),
    ("The cache holds ten.", "… [it] …"),
]


@pytest.mark.parametrize(
    ("source", "quote", "expected"),
    [
        (*pair, name)
        for name, pairs in {"same": SAME, "inexact": INEXACT, "distorted": DISTORTED, "different": DIFFERENT}.items()
        for pair in pairs
    ],
    ids=lambda value: value[:40],
)
def test_a_quote_fits_its_source(source, quote, expected):
    assert fit(source, quote) == expected


WORDS = st.lists(
    st.sampled_from(["pump", "Valve", "café", "naïve", "12", "3.5", "x7", "50%", "well-known", "данные", "it's"]),
    min_size=5,
    max_size=120,
)


@given(WORDS, st.data())
def test_any_run_of_words_is_found_however_the_source_wraps(words, data):
    first = data.draw(st.integers(0, len(words) - 3))
    last = data.draw(st.integers(first + 3, len(words)))
    source = "".join(word + data.draw(st.sampled_from([" ", "\n", "  ", "\u00a0", "\r\n"])) for word in words)
    assert fit(source, " ".join(words[first:last])) == "same"


@given(WORDS, st.data())
def test_a_word_that_the_source_lacks_is_never_passed(words, data):
    at = data.draw(st.integers(0, len(words) - 1))
    foreign = data.draw(st.sampled_from(["hose", "13", "3,5", "x8", "cafe", "-12"]))
    assert fit(" ".join(words), " ".join([*words[:at], foreign, *words[at + 1 :]])) == "different"
