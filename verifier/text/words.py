"""Words, sentences and negations, in text without markup."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise, takewhile
from operator import eq
from typing import TypeVar

from verifier.text.characters import UNSPACED, clean, fold_typography, is_punctuation, may_have_word
from verifier.text.patterns import regex

T = TypeVar("T")

# With its sign, separators and exponent. Expects folded typography.
NUMBER = r"(?:(?<![\w)\]%'.-])-?\.?)?\d++(?:(?:\^[-+]?|[^\w\s|]|_)\d++)*+"
_WORD = regex(rf" ?([^\W\d_{UNSPACED}]++(?:'[^\W\d_{UNSPACED}]++)*+|[{UNSPACED}]|{NUMBER}|!=|\S)")
_ASCII_WORD = regex(rf" ?([A-Za-z]++(?:'[A-Za-z]++)*+|{NUMBER}|!=|\S)")  # the same, and far quicker to compile
_ONLY_PLAIN_WORDS = regex(r"[A-Za-z ,.]*+")
_UNSPACED = regex(f"[{UNSPACED}]")
_UNSPACED_RUN = regex(f"[{UNSPACED}]+")
_TERM = regex(r"\d+(?:[.,]\d+)+|[^\W_]+")
_TITLE_WORD = regex(r"[^\W\d_]{4,}")  # shorter ones stay small in a title
_MOST_TITLE_WORDS = 24
_LONG_WORDED = regex("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")
_COUNTED = regex(r"[^\W_]\S*")
_ASCII_SIGNS = bytes(code for code in range(128) if not (chr(code).isalnum() or chr(code).isspace()))
_ASCII_SPACES = bytes(ord(" ") if chr(code).isspace() else code for code in range(256))
_ASCII_WORDS_ALONE = bytes(
    code if code > 127 or chr(code).isalnum() or code == ord("'") else 32 for code in range(256)
).lower()
_UNIT = regex(r"(?!pm$)[kmgtpnμ]?(?:i?b|bit|bps|wh?|hz|v|ah?|m|s|g|l|j|pa|ω)", re.IGNORECASE)
_MAY_HAVE_UNIT = regex(r"[\d①-⓿][\W_]*+[a-zμ]{0,3}[A-ZΜΩ]")  # with a capital letter
_DATA_UNIT = regex(r"[kmgt]i?b(?:ps|it)?", re.IGNORECASE)

_STOP, _OTHER_STOP = ".!?…", "。！？।॥؟۔።։"
_SENTENCE_END = regex(
    rf"""
    [{_STOP}{_OTHER_STOP}]   # a pattern that starts with a class of characters is searched for quickly
    (?: (?<=[{_STOP}]) (?<![{_STOP}].) [{_STOP}]*+ (?P<closers>["'”’»)\]*_]*+) (?=\s|$)
      | (?<=[{_OTHER_STOP}]) [{_OTHER_STOP}]*+ [」』”）*_]*+ )
    """,
    re.VERBOSE,
)
_ABBREVIATION = regex(
    r"(?:\b(?i:e\.g|i\.e|vs|cf|approx|mr|mrs|ms(?<!\d ms)(?<!\dms)|dr|prof|fig|eq|sec|ch|vol|pp?|al|jr)"
    r"|\b[A-Z]\.[A-Z]|\b[A-Z][a-z]+ [A-Z](?=\. [A-Z][a-z]+ [a-z]+ed\b)|\b(?:St|Inc|Ltd|Corp|Co|etc)(?=\.\s+[a-z(])"
    r"|\b(?:No|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)(?=\.\s+\d))\."
)
# Formats 1 and 2 ended a sentence at these.
_BEFORE_A_WORD = regex(
    r"""
    \b (?: (?:St|Ste|Mt|Ft|Gen|Col|Capt|Lt|Sgt|Gov|Sen|Rep|Rev|Hon|Fr|[A-Z][a-z]+[ ][A-Z]) \. (?=\s+(?P<name>[A-Z]\w+))
         | (?:max|min|ca|Nr) \. (?=\s+[$€£]?\d)
         | (?:bzw|in[ck]l|excl|ggf|evtl|vgl|z(?=\.[ ]?B\.)|z\.[ ]?B|d(?=\.[ ]?h\.)|d\.[ ]?h) \.
         | (?:[Aa]m|[Ii]m|[Dd]e[mnrs]|[Vv]om|[Zz]u[mr]) [ ]\d{1,2} \.              # an ordinal in German
         | \d{1,2} \. (?=[ ](?:Jan|Feb|Mär|Apr|Mai|Ju[nl]|Aug|Sep|Okt|Nov|Dez)[a-z]*[ ][12]\d{3}\b) )  # and a day
    """,
    re.VERBOSE,
)
_NO_ABBREVIATION = regex(
    r"(?<=[a-z]{7})|(?<= [a-z]{5})|(?<= (?!approx)[a-z]{6})|(?<= (?!prof|in[ck]l|excl|evtl)[a-z]{4})"
)
_CONTINUES = regex(r"\s+[a-z(—–-]")

_NEGATING = """never none nor neither cannot without nobody nothing nowhere non não nunca nem nenhum nenhuma jamais ninguno
ninguna ningún pas aucun aucune nicht kein keine keinem keinen keiner keines nie niemals niet geen nooit
не нет ни никогда нельзя""".split()  # noqa: SIM905
_IN_A_NEGATION = frozenset([*_NEGATING, "not", "no", "t"])
_NEGATION = regex(
    rf"(?<![\w'’-])(?:not(?! (?:only|just)\b)|no(?!\.\s?\d)|[a-z]{{1,8}}n['’]t|{'|'.join(_NEGATING)})(?![\w'’])"
    r"|不(?![同断斷仅僅过過少但管论論错])|没|沒|未(?![来來])|无(?![论論线])|無(?![論線料])|并非|並非|ない|ません",
    re.IGNORECASE,
)
# In Portuguese, "no" means "in the".
_PORTUGUESE = regex(r"[ãõ]|\b(?:uma|em|é|dos|das|na|ao|pel[oa]|com|mais|você|isso|foi)\s")

_COMMON = frozenset(
    """a about after all also an and any are as at be been before being both but by can could did do does each for from
    had has have he her his how i if in into is it its itself may might more most must now of on one only or other our
    per shall she should since so some still such than that the their them then there these they this those to until up
    us was we were what when where which while who why will with would you your currently longer no not never cannot
    de del der des die das el en et est la las le les los und un una une ist o os da em que para por uma um""".split()  # noqa: SIM905
)
_ENDING = regex(r"(?<=\w{3})(?:ies|ied|ing|ed|es|'s|(?<!s)s|e|y)$")
_START_OF_INFLECTED = regex("[а-яёіїєґ]{5}|[가-힣]{2}")  # their endings and particles are too many to list
_ENDING_WITH_A_LETTER = regex(  # so that "played" is as "play", and "planned" as "plan"
    r"(?<=[a-z]{2}[aeo])y(?:ed|ing|s)$|(?<=[a-z]{2}([bdgmnprt]))\1(?:ed|ing)$"
)


def is_unit(word: str, after_number: bool) -> bool:
    """Whether the letter case of this word carries meaning, as in Mb and MB."""
    return bool((_UNIT if after_number else _DATA_UNIT).fullmatch(word))


@lru_cache(maxsize=50_000)
def _folded(word: str) -> str:
    return "" if len(word) == 1 and is_punctuation(word) else word.casefold()


@lru_cache(maxsize=8192)
def words(text: str) -> tuple[str, ...]:
    """Words, numbers and signs, whatever their case, typography and punctuation."""
    text = fold_typography(clean(text))
    if _ONLY_PLAIN_WORDS.fullmatch(text):
        return tuple(text.lower().replace(",", " ").replace(".", " ").split())
    written = (_ASCII_WORD if text.isascii() else _WORD).findall(text)
    if not _MAY_HAVE_UNIT.search(text):
        return tuple(filter(None, map(_folded, written)))
    found: list[str] = []
    for word in filter(_folded, written):
        keeps_case = len(word) < 5 and bool(found) and found[-1][-1].isdigit() and is_unit(word, True)
        found.append(word if keeps_case else _folded(word))
    return tuple(found)


def own_words(text: str, other: str) -> list[str]:
    """Those of letters alone that the other text lacks, sorted."""
    return sorted(word for word in set(words(text)) - set(words(other)) if word.isalpha())


def count_words(text: str) -> float:
    """In a script without spaces, two characters count as a word."""
    if text.isascii():
        return float(len(text.encode().translate(_ASCII_SPACES, _ASCII_SIGNS).split()))
    spaced, characters = _UNSPACED.subn(" ", text)
    return len(_COUNTED.findall(spaced)) + characters / 2


def likely_words(text: str) -> float:
    """As `count_words`, but nearer the truth for Thai, Lao, Burmese and Khmer, whose words have many characters."""
    rest, characters = _LONG_WORDED.subn(" ", text)
    return count_words(rest) + characters / 5


def is_title_case(text: str) -> bool:
    long_words = _TITLE_WORD.findall(text)
    capitalised = sum(word[0].isupper() for word in long_words)
    return count_words(text) <= _MOST_TITLE_WORDS and capitalised >= max(2, 0.75 * len(long_words))


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    if start := _START_OF_INFLECTED.match(word):
        return start[0]
    root, count = _ENDING_WITH_A_LETTER.subn("", word)
    return root if count else _ENDING.sub("", word)


@lru_cache(maxsize=50_000)
def _stem_of_substance(word: str) -> str:
    return "" if word in _COMMON or not word[-1].isalnum() or word.endswith("n't") else stem(word)


def stem_as_stored(word: str) -> str:
    """As the fingerprints of overrides have it."""
    return _stem_of_substance(word) and _ENDING.sub("", word)


@lru_cache(maxsize=50_000)
def _is_unspaced_word(word: str) -> bool:
    return bool(_UNSPACED.fullmatch(word))


@lru_cache(maxsize=8192)
def substance(text: str, stem_of: Callable[[str], str] = _stem_of_substance) -> tuple[str, ...]:
    """The stems of the words that say what a text is about. Scripts without spaces give pairs of characters."""
    if text.isascii() or not _UNSPACED.search(text):
        return tuple(filter(None, map(stem_of, words(text))))
    found, previous = [], ""
    for word in words(text):
        if _is_unspaced_word(word):
            if previous:
                found.append(previous + word)
            previous = word
            continue
        previous = ""
        if root := stem_of(word):
            found.append(root)
    return tuple(found)


@lru_cache(maxsize=100_000)
def _terms_in(token: bytes) -> tuple[str, ...]:
    if token.isalpha():  # most are one plain word
        root = _stem_of_substance(token.decode())
        return (root,) if root else ()
    return substance(token.decode("utf-8", "replace"))


def _tokens(text: str) -> list[bytes]:
    return text.encode("utf-8", "replace").translate(_ASCII_WORDS_ALONE).split()


def terms_of(text: str) -> set[str]:
    """Nearly what `substance` gives, for an index: a number is its runs of digits. It is several times as fast."""
    return set(chain.from_iterable(map(_terms_in, set(_tokens(text)))))


def counted_terms(text: str) -> Counter[str]:
    return Counter(chain.from_iterable(map(_terms_in, _tokens(text))))


def in_pairs(text: str) -> str:
    """For a search by words: each run of a script without spaces, as its overlapping pairs of characters."""
    if text.isascii():
        return text
    return _UNSPACED_RUN.sub(lambda run: f" {' '.join(map(''.join, pairwise(run[0])))} ", text)


def search_terms(text: str) -> list[str]:
    """The words that are worth searching for in what `in_pairs` gives."""
    return [term for term in _TERM.findall(in_pairs(text.lower())) if term not in _COMMON]


def _ends_abbreviation(text: str, stop: int, cuts_as_formerly: bool) -> bool:
    if text[stop] != "." or _NO_ABBREVIATION.match(text, stop):
        return False
    window = text[max(0, stop - 24) : stop + 40]
    after = min(stop, 24) + 1
    if any(short.end() == after for short in _ABBREVIATION.finditer(window)):
        return True
    if cuts_as_formerly:
        return False
    # "St. Louis" goes on, and "Main St. The" does not.
    found = (short for short in _BEFORE_A_WORD.finditer(window) if short.start() < after <= short.end())
    return any((short["name"] or "").lower() not in _COMMON for short in found)


def sentence_ends(
    text: str, start: int = 0, end: int | None = None, *, cuts_as_formerly: bool = False
) -> Iterator[int]:
    """The offset after each sentence's closing punctuation."""
    for found in _SENTENCE_END.finditer(text, start):
        if end is not None and found.start() >= end:
            return
        if _ends_abbreviation(text, found.start(), cuts_as_formerly):
            continue
        trails_off = (found["closers"] or "").strip("*_") or found[0].startswith(("..", "…"))
        if not (trails_off and _CONTINUES.match(text, found.end())):
            yield found.end()


def ends_a_sentence(text: str) -> bool:
    return len(text) in sentence_ends(text)


def sentences(text: str) -> list[str]:
    cuts = [0, *sentence_ends(text), len(text)]
    return [part for index in range(1, len(cuts)) if (part := text[cuts[index - 1] : cuts[index]].strip())]


def negations(text: str, context: str = "") -> list[str]:
    """The negating words in `text`. The text around it helps to tell the language."""
    if not may_have_word(text, _IN_A_NEGATION):
        return []
    found = _NEGATION.findall(" ".join(text.split()))
    if any(word.lower() == "no" for word in found) and _PORTUGUESE.search(f"{text} {context}"):
        return [word for word in found if word.lower() != "no"]
    return found


def find_run(whole: Sequence[T], run: Sequence[T], start: int = 0) -> int:
    """Where `run` first stands unbroken in `whole`, or -1."""
    size = len(run)
    starts = (at for at in range(start, len(whole) - size + 1) if not size or whole[at] == run[0])
    return next((at for at in starts if whole[at : at + size] == run), -1)


def shared_start(one: Sequence[T], other: Sequence[T]) -> int:
    """How many items at their start are the same."""
    return sum(takewhile(bool, map(eq, one, other)))


def differing_part(one: Sequence[T], other: Sequence[T]) -> slice:
    """Of the first: all but the items at its start and at its end that the other has there too."""
    return slice(shared_start(one, other), len(one) - shared_start(one[::-1], other[::-1]))


def is_subsequence(part: Sequence[T], whole: Sequence[T]) -> bool:
    remaining = iter(whole)
    return all(item in remaining for item in part)


def shorten(text: str, width: int = 160) -> str:
    text = " ".join(text.split())
    return text if len(text) <= width else text[: width - 1].rstrip() + "…"
