"""Pairs of quotation marks, in any language's style."""

from string import ascii_letters

from verifier.classes import value_class
from verifier.text.patterns import regex

_CLOSERS = {
    '"': '"”“', "＂": "＂", "“": '”"“', "”": "”", "„": '“”"', "«": "»", "»": "«", "「": "」", "『": "』", "〝": "〞〟",
    "‹": "›", "›": "‹", "‚": "‘’", "‘": "’'", "'": "'’",
}  # fmt: skip
_SINGLE = "'‘’‚"
_ALWAYS_OPENS = "„「『〝«‹“"
_MARK = regex("[\"＂“”„«»「」『』〝〞〟‹›‚‘’']")
_OPENING_CONTEXT = "([{—–-/:=|"


@value_class
class Quotation:
    """From the opening mark to just after the closing one."""

    start: int
    end: int


def _neighbour(text: str, at: int, step: int) -> str:
    """The next character that is not markup."""
    at += step
    while 0 <= at < len(text) and text[at] in "*_":
        at += step
    return text[at] if 0 <= at < len(text) else " "


def _is_word(character: str) -> bool:
    return character.isalnum() or character >= "\ue000"


class _Pairing:
    """The marks of one text, paired from left to right."""

    def __init__(self, masked: str) -> None:
        self.masked = masked
        self.pairs: list[Quotation] = []
        self.stack: list[int] = []  # the marks that are open
        self.stray: list[int] = []

    def add(self, at: int) -> None:
        before, after = _neighbour(self.masked, at, -1), _neighbour(self.masked, at, 1)
        follows_a_gap = before.isspace() or before in _OPENING_CONTEXT or at - 1 in self.stack[-1:]
        opens = follows_a_gap and not after.isspace()
        if self.masked[at] not in _SINGLE:
            self._add_double(at, before, after, opens)
        elif self.stack:
            self._close_single(at, before, after)
        else:
            self._open_single(at, after, opens)

    def _close_single(self, at: int, before: str, after: str) -> None:
        opener = self.masked[self.stack[-1]]
        if opener in _SINGLE and self.masked[at] in _CLOSERS[opener] and not before.isspace() and not _is_word(after):
            start = self.stack.pop()
            if not self.stack:
                self.pairs.append(Quotation(start, at + 1))

    def _open_single(self, at: int, after: str, opens: bool) -> None:
        if opens and self.masked[at] in _CLOSERS and (after.isalpha() or after in "[…\ue000"):
            self.stack.append(at)
        elif not _is_word(after) and self.pairs and _is_possessive(self.masked, self.pairs[-1]):
            self._extend(at)

    def _add_double(self, at: int, before: str, after: str, opens: bool) -> None:
        mark = self.masked[at]
        is_nested = opens and mark in '"“' and (_is_word(after) or after in "[…$")
        if not is_nested and self._close_double(at):
            return
        if _may_open(mark, before, after, opens):
            self.stack.append(at)
        elif self._ended_at_an_inch_mark(mark):
            self._extend(at)
        elif not before.isdigit():
            self.stray.append(at)

    def _close_double(self, at: int) -> bool:
        """Close the nearest open mark that this one fits, if there is one."""
        for depth in range(len(self.stack))[::-1][:4]:
            start = self.stack[depth]
            if self.masked[at] in _CLOSERS[self.masked[start]]:
                del self.stack[depth:]
                if all(self.masked[outer] in _SINGLE for outer in self.stack[:4]):
                    self.pairs.append(Quotation(start, at + 1))
                return True
        return False

    def _ended_at_an_inch_mark(self, mark: str) -> bool:
        if self.stack or not self.pairs:
            return False
        end = self.pairs[-1].end
        return self.masked[end - 2].isdigit() and self.masked[end - 1] == mark

    def _extend(self, at: int) -> None:
        self.pairs[-1] = Quotation(self.pairs[-1].start, at + 1)


def quotations(masked: str) -> tuple[list[Quotation], list[int]]:
    """The outermost quotations, and the double marks that pair with nothing."""
    pairing = _Pairing(masked)
    # A quotation of several paragraphs may close at the start of the next one. With no spaces to go by, all pairs shift.
    closes_earlier = masked.startswith('"') and '："' in masked and masked.count('"') % 2 == 1
    for found in _MARK.finditer(masked, int(closes_earlier)):
        pairing.add(found.start())
    unclosed = [at for at in pairing.stack if masked[at] not in _SINGLE]
    return _outermost(pairing.pairs), sorted(pairing.stray + unclosed)


def _may_open(mark: str, before: str, after: str, opens: bool) -> bool:
    if mark not in _CLOSERS:
        return False
    if mark in _ALWAYS_OPENS or opens:
        return True
    if before.isspace():
        return mark == '"' and before == " " and after == " "
    ends_a_word = before.isdigit() or before in ascii_letters
    return mark in '"＂' and _is_word(after) and not ends_a_word


def _is_possessive(masked: str, pair: Quotation) -> bool:
    return masked[pair.end - 1] in _SINGLE and masked[pair.end - 2 : pair.end + 1].replace("’", "'") == "s' "


def _outermost(pairs: list[Quotation]) -> list[Quotation]:
    kept: list[Quotation] = []
    for pair in sorted(pairs, key=lambda pair: (pair.start, -pair.end)):
        if not kept or pair.start >= kept[-1].end:
            kept.append(pair)
    return kept
