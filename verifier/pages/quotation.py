"""Pairs of quotation marks, in any language's style."""

import re
from dataclasses import dataclass

_CLOSERS = {
    '"': '"”“', "＂": "＂", "“": '”"“', "”": "”", "„": '“”"', "«": "»", "»": "«", "「": "」", "『": "』", "〝": "〞〟",
    "‹": "›", "›": "‹", "‚": "‘’", "‘": "’'", "'": "'’",
}  # fmt: skip
_SINGLE = "'‘’‚"
_ALWAYS_OPENS = "„「『〝"
_MARK = re.compile("[\"＂“”„«»「」『』〝〞〟‹›‚‘’']")
_OPENING_CONTEXT = "([{—–-/:=|"


@dataclass(frozen=True)
class Quotation:
    """From the opening mark to just after the closing one."""

    start: int
    end: int


def _neighbour(text: str, at: int, step: int) -> str:
    """The next character that is not emphasis."""
    for _ in range(6):
        at += step
        if not 0 <= at < len(text):
            break
        if text[at] not in "*_":
            return text[at]
    return " "


def _is_word(character: str) -> bool:
    return character.isalnum() or character >= "\ue000"


def quotations(masked: str) -> tuple[list[Quotation], list[int]]:
    """The outermost quotations, and the double marks that pair with nothing."""
    pairs: list[Quotation] = []
    stack: list[int] = []
    stray: list[int] = []
    for found in _MARK.finditer(masked):
        at, mark = found.start(), found[0]
        before, after = _neighbour(masked, at, -1), _neighbour(masked, at, 1)
        opens = (before.isspace() or before in _OPENING_CONTEXT or at - 1 in stack[-1:]) and not after.isspace()
        if mark in _SINGLE:
            inside_single = bool(stack) and masked[stack[-1]] in _SINGLE
            if inside_single and mark in _CLOSERS[masked[stack[-1]]] and not before.isspace() and not _is_word(after):
                pairs += [Quotation(stack[0], at + 1)] if len(stack) == 1 else []
                stack.pop()
            elif not stack and opens and mark in _CLOSERS and (after.isalpha() or after in "[…\ue000"):
                stack.append(at)
            elif not stack and not _is_word(after) and pairs and _is_possessive(masked, pairs[-1]):
                pairs[-1] = Quotation(pairs[-1].start, at + 1)
            continue
        depth = next((n for n in range(len(stack))[::-1][:4] if mark in _CLOSERS[masked[stack[n]]]), None)
        nested = opens and (_is_word(after) or after in "[…$") and mark in '"“'
        if depth is not None and not nested:
            start = stack[depth]
            del stack[depth:]
            if all(masked[outer] in _SINGLE for outer in stack[:4]):
                pairs.append(Quotation(start, at + 1))
        elif mark in _ALWAYS_OPENS or mark in "«‹" or (mark in _CLOSERS and _may_open(mark, before, after, opens)):
            stack.append(at)
        elif pairs and not stack and masked[pairs[-1].end - 2].isdigit() and masked[pairs[-1].end - 1] == mark:
            pairs[-1] = Quotation(pairs[-1].start, at + 1)  # what closed it was an inch mark
        elif not before.isdigit():
            stray.append(at)
    return _outermost(pairs), sorted(stray + [at for at in stack if masked[at] not in _SINGLE])


def _may_open(mark: str, before: str, after: str, opens: bool) -> bool:
    if mark == "“" or opens:
        return True
    if before.isspace():
        return mark == '"' and before == " " and after == " "
    return mark in '"＂' and _is_word(after) and not before.isdigit() and not (before.isascii() and before.isalpha())


def _is_possessive(masked: str, pair: Quotation) -> bool:
    return masked[pair.end - 1] in _SINGLE and masked[pair.end - 2 : pair.end + 1].replace("’", "'") == "s' "


def _outermost(pairs: list[Quotation]) -> list[Quotation]:
    kept: list[Quotation] = []
    for pair in sorted(pairs, key=lambda pair: (pair.start, -pair.end)):
        if not kept or pair.start >= kept[-1].end:
            kept.append(pair)
    return kept
