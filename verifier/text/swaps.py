"""A word in the place of another of its closed set: "first" for "third", "one" for "five", or "won" for "lost"."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from verifier.text.facts import Fact, Facts, numbers
from verifier.text.opposites import BOUND, DIRECTION, is_converse
from verifier.text.patterns import regex
from verifier.text.units import conversions
from verifier.text.value_words import COUNT, PERIOD, QUARTER, RANK, SHARE, TIMES, Value, kind_before, value_words
from verifier.text.words import differing_part, substance

_ARTICLE = regex(r"^an? ")
_BEFORE_A_LOOSE_SPAN = ("half", "in", "within", "about", "around", "roughly", "nearly", "almost")
_PAUSE = regex(r"[,;(]|\.\s")
# As in "set up" and "shown above", but not "65 and above".
_PARTICLE = regex(r"(?:up|down)\b(?! (?:by |to )?[$€£¥]?\d)|(?<!\band )(?<!\bor )(?:above|below)\b(?! [\w$€£¥])")
_SWITCH = regex(r"\b(?:(on|enabled)|(off|disabled))(?= by default\b)")
_NUMERALS = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi".split()  # noqa: SIM905
_NUMERAL = regex(rf"(?<=[a-z] )(?:{'|'.join(_NUMERALS)})(?![\w'/-])")  # as in "Henry VIII" and "phase II"
_AMOUNTS = (COUNT, RANK, SHARE, TIMES, PERIOD)
_MOST_IN_A_SWAP = 6  # words of substance, or pairs of characters
_ROUNDED = 3  # points of a percentage
_ROUGH, _LEAST_ROUGH = 0.2, 20  # "half" may stand for 45%, and "fifty" for 48


class _Placed(NamedTuple):
    value: Value
    is_figure: bool
    text: str  # in lower case

    @property
    def word(self) -> str:
        return self.text[self.value.start : self.value.end]

    @property
    def before(self) -> tuple[str, ...]:
        """The words of substance."""
        return substance(self.text[: self.value.start])

    @property
    def after(self) -> tuple[str, ...]:
        """Those up to the next comma or stop."""
        return substance(_PAUSE.split(self.text[self.value.end :])[0])


def _is_a_quarter(fact: Fact) -> bool:
    """As in "Q3"."""
    return fact.is_in_name and fact.neighbours[0] == "q" and fact.value in ("1", "2", "3", "4")


def _of_figure(fact: Fact, text: str) -> Value:
    if _is_a_quarter(fact):
        return Value(QUARTER, float(fact.value), fact.start - 1, fact.end)
    word = fact.neighbours[1]
    kind = kind_before(word)
    end = fact.end if kind == COUNT else text.find(word, fact.end) + len(word)
    return Value(kind, float(fact.amount or 0), fact.start, end)


def _lowered(facts: Facts) -> str:
    """At the same offsets."""
    return facts.text.replace("İ", "i").lower()


@lru_cache(maxsize=1024)
def _placed(facts: Facts) -> list[_Placed]:
    """A bound such as "no more than" is compared with its figure, and makes every amount in the text rough."""
    text = _lowered(facts)
    bounds = [found.span() for found in BOUND.finditer(text)]
    spans = [*bounds, *((fact.start, fact.end) for fact in facts.stated)]
    own = (
        word for word in value_words(text) if not any(start <= word.start and word.end <= end for start, end in spans)
    )
    figures = (fact for fact in facts.stated if fact.amount is not None or _is_a_quarter(fact))
    found = [_Placed(_of_figure(fact, text), True, text) for fact in figures]
    found += (_Placed(word, False, text) for word in own)
    return [placed for placed in found if not (bounds and placed.value.kind in _AMOUNTS)]


def _in_words(facts: Facts) -> list[_Placed]:
    return [placed for placed in _placed(facts) if not placed.is_figure]


def _agree(one: Value, other: Value) -> bool:
    is_rough = one.kind == SHARE or (one.kind == COUNT and one.amount > _LEAST_ROUGH)
    return one.kind == other.kind and abs(one.amount - other.amount) <= (_ROUGH * one.amount if is_rough else 0)


def _shares_around(fact: Fact, said: Facts) -> list[Value]:
    return [
        value
        for value in value_words(said.text.lower())
        if value.kind == SHARE and value.start <= fact.start < value.end
    ]


def is_part_of_a_share(fact: Fact, said: Facts) -> bool:
    """As the 4 of "1 in 4" is."""
    return bool(_shares_around(fact, said))


def is_in_a_share_of(fact: Fact, said: Facts, other: Facts) -> bool:
    """Whether it is part of such words as "nine in ten", and the other text has that share as a percentage."""
    percentages = [float(given.amount or 0) for given in other.stated if kind_before(given.neighbours[1]) == SHARE]
    return any(abs(share.amount - given) <= _ROUNDED for share in _shares_around(fact, said) for given in percentages)


def _has_the_place(ours: _Placed, theirs: _Placed) -> bool:
    """A count that opens a sentence may be some of a larger one: "One study found", of three."""
    if ours.value.kind != theirs.value.kind or (ours.is_figure and theirs.is_figure):
        return False
    if not ours.before and (ours.value.kind in (COUNT, RANK) or not ours.after):
        return False
    return ours.before == theirs.before and ours.after == theirs.after[: max(len(ours.after), 1)]


def _is_all_that_differs(ours: _Placed, theirs: _Placed, said: Facts, other: Facts) -> bool:
    """The other words are the same, in whatever order. Where the figures are too, each text may have one of its own.

    Not for two words that mean the same once their things change places, as "bought" and "sold" do.
    """
    if ours.value.kind != theirs.value.kind or ours.value.kind == COUNT:
        return False
    if _in_words(said) != [ours] or _in_words(other) != [theirs]:
        return False
    if is_converse(ours.word) or is_converse(theirs.word):
        return False
    if {fact.value for fact in said.stated} != {fact.value for fact in other.stated}:
        return False
    own, their_own = (
        set(one.topic) - set(rival.topic) - set(substance(placed.word))
        for one, rival, placed in ((said, other, ours), (other, said, theirs))
    )
    is_alike = len(set(said.topic) & set(other.topic)) + len(said.stated) > max(len(own), len(their_own))
    return (
        is_alike
        and max(len(own), len(their_own)) <= bool(said.stated)
        and (" only " in said.text) == (" only " in other.text)
    )


def sides(text: str) -> Iterator[Value]:
    """Each word of a closed set, each direction, bound and switch, and each Roman numeral."""
    yield from value_words(text)
    yield from (Value("numeral", _NUMERALS.index(found[0]), *found.span()) for found in _NUMERAL.finditer(text))
    for kind, scale in (("direction", DIRECTION), ("bound", BOUND), ("switch", _SWITCH)):
        poles = (found for found in scale.finditer(text) if not _PARTICLE.match(text, found.start()))
        yield from (Value(kind, found.lastindex or 0, *found.span()) for found in poles)


def has_word_like(text: str, word: str) -> bool:
    """Whether a text in lower case has one of the same meaning, as "per month" is of "Monthly"."""
    return not {value[:2] for value in sides(word.lower())}.isdisjoint(value[:2] for value in sides(text))


def _numbers_a_step(text: str, word: Value) -> bool:
    """As in "First, drain the tank"."""
    return word.kind == RANK and word.start == 0 and text.startswith((",", ":"), word.end)


def rival_words(said: Facts, other: Facts) -> list[tuple[Value, Value]]:
    """Each reading of a word that gave way to another of its set, if nothing else changed."""
    ours, theirs = _lowered(said).rstrip("."), _lowered(other).rstrip(".")
    if ours == theirs or len(set(said.topic) ^ set(other.topic)) > _MOST_IN_A_SWAP:
        return []
    own = (was for was in sides(ours) if was.kind != COUNT and not _numbers_a_step(ours, was))
    pairs = ((was, now) for was, now in product(own, sides(theirs)) if was.kind == now.kind)
    return [
        (was, now)
        for was, now in pairs
        if not _agree(was, now) and ours[: was.start] == theirs[: now.start] and ours[was.end :] == theirs[now.end :]
    ]


def _amount_of_span(written: str) -> Fact | None:
    """Of "a year" or "90 days"."""
    read = numbers(_ARTICLE.sub("1 ", written))
    is_whole = len(read) == 1 and read[0].measure.units and not read[0].measure.per
    return read[0] if is_whole else None


def _swapped_spans(said: Facts, other: Facts) -> tuple[str, str] | None:
    """Two texts that differ only in an amount, which one or both give with an article: "for a year", "for 90 days"."""
    ours, theirs = said.text.rstrip(".").split(), other.text.rstrip(".").split()
    differing = differing_part(ours, theirs)
    start = differing.stop - 2
    if len(ours) != len(theirs) or ours == theirs or not 0 < start <= differing.start:
        return None
    if ours[start - 1] in _BEFORE_A_LOOSE_SPAN:
        return None
    was, now = (" ".join(text[start : start + 2]) for text in (ours, theirs))
    if not (_ARTICLE.match(was) or _ARTICLE.match(now)):
        return None
    one, rival = _amount_of_span(was), _amount_of_span(now)
    if not (one and rival and one.amount and rival.amount):
        return None
    amounts = [rival.amount * size for size in conversions(one.measure, rival.measure)]
    is_another = amounts and all(abs(amount - one.amount) > _ROUGH * one.amount for amount in amounts)
    return (was, now) if is_another else None


def swapped_words(said: Facts, other: Facts) -> tuple[str, str] | None:
    """Ours and theirs, where the words around them are the same. Two figures are left to `comparison.py`.

    What closes at five is open until five.
    """
    for was, now in rival_words(said, other)[-1:]:
        return said.text[was.start : was.end], other.text[now.start : now.end]
    if (spans := _swapped_spans(said, other)) and not BOUND.search(said.text):
        return spans
    if said.negations != other.negations or (" until " in said.text) != (" until " in other.text):
        return None
    theirs = _placed(other)
    for ours in _placed(said):
        if not any(_agree(ours.value, placed.value) for placed in theirs):
            for placed in theirs:
                if _has_the_place(ours, placed) or _is_all_that_differs(ours, placed, said, other):
                    return _written(said, ours), _written(other, placed)
    return None


def _written(facts: Facts, placed: _Placed) -> str:
    return facts.text[placed.value.start : placed.value.end]
