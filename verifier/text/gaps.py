"""What stands between two letters of a quote, against what stands between the same two in the source."""

import re
import unicodedata
from enum import IntEnum
from functools import lru_cache
from itertools import product

from verifier.text.characters import SUPERSCRIPTS, fold_typography, is_punctuation, is_unspaced
from verifier.text.patterns import regex
from verifier.text.residue import OPERATORS, is_radical, lower_decimal_points
from verifier.text.words import NUMBER


class Fit(IntEnum):
    SAME = 0
    INEXACT = 1
    DISTORTED = 2
    DIFFERENT = 3


# A gap is compared with a stand-in for the letter on each side. No word edge exists in a script without spaces.
LETTER, UNSPACED_LETTER = "a", "字"
_TOUCH = "touching"  # a token between two words or numbers that have nothing between them

_TOKEN = regex(rf"{NUMBER}|-+|\.{{2,}}|!=|\S")
_RANGE = regex(r"(?<=\d)(?:\s*+-++\s++|-{2,}+)(?=\d)")
_SPACED_OPERATOR = regex(rf"(?<=[\d{SUPERSCRIPTS}])\s+([{OPERATORS}])\s+(?=\d)")
_BOUNDS = frozenset("<>≤≥±")

TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?"
TIMES = rf"{TIME}(?: ?(?:-->|[-–]) ?{TIME})?"
_REFERENCE = r"\[\^? ?(?!0)\d{1,4}(?:\s?[,;–-]\s?\d{1,4}){0,20} ?\]"
# Where raised digits are no exponent: after a word that is no unit or function, punctuation or a year.
_BEFORE_NOTE_MARK = (
    r"(?:(?<=[^\W\d]{4})|(?<=\s[^\W\d]{3})(?<!\d\s...)(?<!sin|cos|tan|log|mol|rad|sec|min|chi)"
    r"|(?<=[^\d][.,;:)”\"])|(?<=\d[.,;:”\"])|(?<=[^\d.,](?:19|20)\d\d)"
    rf"|(?<=[^\W\d]{{4}} )(?![{SUPERSCRIPTS}]+[A-Z]))"  # as ¹⁴C is an isotope
)
_OPTIONAL = regex(
    "|".join(
        [
            r"(?P<hyphen>(?<![\s\d-])[-‐][ \t]{0,8}\n[\s>]{0,40}(?=[^\W\d]))",
            rf"(?:,?\s?{_REFERENCE}(?:[–-]{_REFERENCE})?(?!\w))",
            rf"{_BEFORE_NOTE_MARK}[{SUPERSCRIPTS}]+(?:, ?[{SUPERSCRIPTS}]+)*",
            r"(?<=[a-z]{3}[.,])\d{1,3}(?=\s)",
            rf"[\[(]{TIMES}[\])]|(?<=\n)[ \t]{{0,8}}{TIMES}(?: [-–·|](?= ))?(?!\S)",
            r"(?:(?<=[.:!?\n]\n)|(?<=#)) ?\d{1,2}(?:\.\d{1,2}){0,4}\.?(?= +[A-Z])",
            r"(?<=\n)(?:[ \t]{0,40}(?:>|#{1,6}(?= )|//+|[-*+•◦▪●](?=\s)|\[[ xX]\]|\(?\d{1,3}[.)](?=\s)))+",
            r"(?<=[a-z][.!?] )\d{1,2}(?:\.\d{1,2}){2,4}\.(?= [A-Z])",  # the number of a clause, in running text
            r"(?<=\n)[-=|: ]{3,}+(?=\n)",
            r"\|",
        ]
    )
)
_PLAIN = regex(r"[.,]?(?: |\n*)")  # a gap with nothing optional in it
_MOST_CHOICES = 5
_TIMESTAMP = regex(rf"(?P<bracket>[\[(]){TIMES}[\])]|(?<!\S){TIMES}(?!\S)")


def without_timestamps(passage: str, quote: str) -> str:
    """With spaces in their place. Where the quote gives a time, one without brackets may be what it gets wrong."""
    has_a_time = re.search(TIME, quote)

    def blanked(found: re.Match[str]) -> str:
        return found[0] if found[0] in quote or (has_a_time and not found["bracket"]) else " " * len(found[0])

    return _TIMESTAMP.sub(blanked, passage)


def _is_comparison(text: str, found: re.Match[str]) -> bool:
    """A wrapped line may start with "> 5", where no blockquote starts."""
    if found[0].strip() != ">" or not text[found.end() : found.end() + 3].lstrip()[:1].isdigit():
        return False
    return text[max(0, found.start() - 400) : found.start() - 1].rpartition("\n")[2].lstrip()[:1] not in ("", ">")


def _readings(text: str, start: int, end: int) -> list[str]:
    """The source's gap, with and without each thing that a quote may leave out."""
    if _PLAIN.fullmatch(text, start, end):
        return [text[start:end]]
    kept, choices, at = [], [], start
    for found in _OPTIONAL.finditer(text, start, end + 1):
        if found.end() > end:
            break
        if _is_comparison(text, found):
            continue
        kept.append(text[at : found.start()])
        choices.append(("", "-") if found["hyphen"] else (" ", found[0]))
        at = found.end()
    picks = product(*choices) if len(choices) <= _MOST_CHOICES else zip(*choices, strict=True)
    readings = ["".join(map(str.__add__, kept, pick)) + text[at:end] for pick in picks]
    return readings + [_SPACED_OPERATOR.sub(r"\1", gap) for gap in readings if _SPACED_OPERATOR.search(gap)]


@lru_cache(maxsize=4096)
def _tokens(framed: str) -> tuple[str, ...]:
    tokens: list[str] = []
    end = -1
    for found in _TOKEN.finditer(_RANGE.sub("-", fold_typography(lower_decimal_points(framed)))):
        token = "-" if found[0].startswith("--") else found[0]
        if found.start() == end and _is_spelled(tokens[-1][-1]) and _is_spelled(token[0]):
            tokens.append(_TOUCH)
        tokens.append(f" {token} " if _is_operator(token, found) else token)
        end = found.end()
    return tuple(tokens)


def _is_operator(token: str, found: re.Match[str]) -> bool:
    """As in `a * b`, `w*h` and `if !done`, where the sign is no punctuation."""
    following = found.string[found.end() : found.end() + 1]
    if token == "!":
        return found.string[found.start() - 1].isspace() and following.isalnum()
    if token == "*" and following.isalnum():
        return found.string[found.start() - 1].isalnum()
    return token in "*/" and following.isspace()


def _is_spelled(character: str) -> bool:
    """Vowel signs and other combining marks are part of their word."""
    is_mark = unicodedata.category(character)[0] == "M" and not is_unspaced(character)
    return character != UNSPACED_LETTER and (character.isalnum() or is_mark)


def _is_soft(token: str) -> bool:
    if len(token) == 1:
        return is_punctuation(token) and not is_radical(token)
    return token == _TOUCH or token.startswith("..")


def _hard(tokens: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(token for token in tokens if not _is_soft(token))


def between(quoted: str, text: str, start: int, end: int, before: str, after: str) -> Fit:
    """Compare a quote's gap with `text[start:end]`. `before` and `after` stand in for the letters around both."""
    wanted, best = _tokens(before + quoted + after), Fit.DIFFERENT
    for reading in _readings(text, start, end):
        found = _tokens(before + reading + after)
        if found == wanted:
            return Fit.SAME
        if _hard(found) == _hard(wanted):
            best = Fit.INEXACT
    return best


def _cuts_short(outermost: str, beyond: tuple[str, ...], leading: bool) -> bool:
    """Whether the quote stops inside a word or a name, or between a number and its bound or exponent."""
    if not beyond:
        return False
    if beyond[0] == _TOUCH or beyond == ("_", LETTER):
        return True
    return outermost[-1].isdigit() and (beyond[0] in _BOUNDS if leading else beyond == ("^", "{"))


@lru_cache(maxsize=4096)
def _edge(wanted: tuple[str, ...], found: tuple[str, ...], leading: bool) -> Fit:
    """Both run outwards from the quote's outermost letter. The quote must stop at the edge of a word or number."""
    while _is_soft(wanted[-1]):
        wanted = wanted[:-1]
    hard = [at for at, token in enumerate(found) if not _is_soft(token)]
    size = len(_hard(wanted))
    if _hard(found)[:size] != _hard(wanted):
        return Fit.DIFFERENT
    stop = hard[size - 1] + 1
    if _cuts_short(wanted[-1], found[stop : stop + 2], leading):
        return Fit.DIFFERENT
    return Fit.SAME if found[:stop] == wanted else Fit.INEXACT


def at_edge(quoted: str, text: str, start: int, end: int, before: str, after: str, leading: bool) -> Fit:
    """Compare what a quote has before its first letter, or after its last, with the source's gap there."""
    step = -1 if leading else 1
    wanted = _tokens(quoted + after if leading else before + quoted)[::step]
    readings = _readings(text, start, end)
    if "" in readings and before == after == LETTER:  # the middle of a word, perhaps one that is split over two lines
        return Fit.DIFFERENT
    return min(_edge(wanted, _tokens(before + reading + after)[::step], leading) for reading in readings)


def signs(text: str) -> tuple[str, ...]:
    """The numbers and signs of a text without letters."""
    return _hard(_tokens(text))
