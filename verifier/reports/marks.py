"""Cut a text at its marks."""

from collections.abc import Iterator

from verifier.gate.review.model import Marked


def runs(marked: Marked, width: int | None = None) -> Iterator[tuple[str, bool]]:
    """Each run of the text, and whether it is marked. A text wider than `width` is cut around its first mark."""
    text, width = marked.text, width or len(marked.text)
    at = max(0, min(marked.marks[0][0] - width // 4, len(text) - width)) if marked.marks else 0
    last = min(len(text), at + width)
    if at:
        yield "… ", False
    for start, end in (*marked.marks, (last, last)):
        start, end = min(max(start, at), last), min(max(end, at), last)
        yield from ((run, is_marked) for run, is_marked in ((text[at:start], False), (text[start:end], True)) if run)
        at = end
    if last < len(text):
        yield " …", False
