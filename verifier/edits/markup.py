"""Carry a claim's links, emphasis, comments and citations over into new words for it."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from verifier.claims.citations import Citation
from verifier.claims.disputes import Side
from verifier.claims.statements import Statement
from verifier.edits.draft import Splice
from verifier.edits.emphasis import Delimiter, Emphasis, emphases
from verifier.edits.writing import capitalised
from verifier.pages.page import Page
from verifier.pages.rendering import render_text
from verifier.text.patterns import regex
from verifier.text.spans import Span, blanked, merged, starting_in

_PIECE = regex(r"\w+|\S")
_CODE_OR_MATH = regex(r"`+|\$+")
_BLOCK_ID = regex(r"(?<!\S)\^[A-Za-z0-9-]+$")


def as_written(claim: Statement, citation: Citation) -> str:
    """A citation as it follows a word. A full-width bracket has its own space."""
    text = " ".join(claim.page.text[citation.start : citation.end].split())
    return text if citation.label or text.startswith(("（", "【")) else f" {text}"


def without_marker(page: Page, side: Side) -> Iterator[Splice]:
    """Make an update a plain claim. The citations in its marker move to the end of the sentence that it opens."""
    marker = side.marker
    if marker is None:
        return
    end = max([marker.end, *(first.end for first in side.statements[:1])])
    said = page.text[marker.end : end].lstrip()
    after_first_letter = said.lstrip("*_")[1:]
    yield marker.start, end - len(after_first_letter), capitalised(said).removesuffix(after_first_letter)
    for claim in side.opening:
        later = {citation.label for citation in claim.citations if citation.label and citation.start >= marker.end}
        moved = (one for one in claim.citations if one.start < marker.end and one.label not in later)
        yield claim.end, claim.end, "".join(as_written(claim, one) for one in moved)


def _wordless(claim: Statement, span: Span) -> list[Span]:
    """Comments, images and a block's id."""
    inline, text = claim.wording.inline, claim.page.text
    comments = [(piece.start, piece.end) for piece in starting_in(inline.comments, *span)]
    links = starting_in(inline.links, *span)
    images = [(link.start - 1, link.end) for link in links if link.is_embed]
    return merged([*comments, *images, *(found.span() for found in _BLOCK_ID.finditer(text, *span))])


def _place_in(new: str, old: str, offset: int) -> int:
    """Where an offset of the old words lies in the new: after the same word, or after what took its place."""
    was, now = list(_PIECE.finditer(old)), list(_PIECE.finditer(new))
    count = sum(piece.end() <= offset for piece in was)
    if count in (0, len(was)):
        return len(new) if count else 0
    matcher = SequenceMatcher(None, [p[0].casefold() for p in was], [p[0].casefold() for p in now], autojunk=False)
    tag, first, _, start, end = next(step for step in matcher.get_opcodes() if step[1] < count <= step[2])
    kept = start + count - first if tag == "equal" else end
    return now[kept - 1].end() if kept else 0


def _links(claim: Statement, span: Span, new: str) -> list[tuple[int, int, str]]:
    """Each link goes around the words that it showed, where the new text still has them outside its own links."""
    found, at = [], 0
    bare = blanked(new, 0, merged((link.start, link.end) for link in render_text(new).links))
    for link in starting_in(claim.wording.inline.links, *span):
        written, shown = claim.page.text[link.start : link.end], claim.wording.between(link.start, link.end).text
        if (
            link.is_embed
            or not shown
            or link.end > span[1]
            or link.target in new.replace(shown, "")
            or f"[{shown}]" in new
        ):
            continue
        if (start := bare.find(shown, at)) >= 0 or (start := bare.lower().find(shown.lower(), at)) >= 0:
            at = start + len(shown)
            found.append((start, at, " ".join(written.split()) if "\n" in written else written))
    return found


def _code_and_math(claim: Statement) -> Iterator[Emphasis]:
    inline, text = claim.wording.inline, claim.page.text
    for start, end in (*inline.code, *inline.literal):
        if (marks := _CODE_OR_MATH.match(text, start)) and text.endswith(marks[0], marks.end(), end):
            yield Emphasis(Delimiter(start, marks[0]), Delimiter(end - len(marks[0]), marks[0]))


def _delimiters(
    claim: Statement, span: Span, old: str, new: str, links: list[Splice]
) -> Iterator[tuple[int, int, str]]:
    """Each with its new place and its old one. A writer who uses a kind of delimiter places all of that kind."""
    start, end = span
    for opener, closer in (*emphases(claim), *_code_and_math(claim)):
        has_opener, has_closer = (start <= one.start < end for one in (opener, closer))
        is_in_link = any(link.start < opener.start < link.end for link in claim.wording.inline.links)
        if opener.text in new or closer.text in new or is_in_link or not (has_opener or has_closer):
            continue
        first = len(new) - len(new[_place_in(new, old, opener.start - start) :].lstrip())
        first = next((begin for begin, stop, _ in links if begin < first < stop), first)
        last = _place_in(new, old, closer.start - start)
        last = next((stop for begin, stop, _ in links if begin < last < stop), last)
        if has_opener and has_closer and first >= last:
            continue  # its words are gone
        if has_opener:
            yield first, opener.start, opener.text
        if has_closer:
            yield last, closer.start, closer.text


def with_markup(claim: Statement, span: Span, new: str, citations: list[Citation]) -> str:
    """`new` is to replace a span of the claim. It gets these citations, and the span's links, emphasis and comments.

    A link whose words are gone has no place, and the transaction then refuses the write.
    """
    text, start = claim.page.text, span[0]
    carried = [((citation.start, citation.end), as_written(claim, citation)) for citation in citations]
    for first, last in _wordless(claim, span):
        # A comment that the writer repeated has been made inert, like any other in their words.
        repeated = " ".join(text[first:last].split()).replace("<!--", "&lt;!--").replace("%%", "%&#37;")
        new = new.replace(f" {repeated}", "").replace(repeated, "")
        carried.append(((first, last), f" {text[first:last]}"))
    shown = claim.wording.inline.cut(claim.wording.inline.shown, *span).replace("\0", " ")
    old = blanked(shown, start, [place for place, _ in carried])
    edits = _links(claim, span, new)
    edits += [(at, at, written) for at, _, written in sorted(_delimiters(claim, span, old, new, edits))]
    for (first, _), written in sorted(carried):
        at = _place_in(new, old, first - start)
        at = next((end for begin, end, _ in edits if begin < at < end), at)
        edits.append((at, at, written if at else f"{written.lstrip()} "))
    edits.sort(key=lambda edit: edit[:2])
    for first, last, written in reversed(edits):
        new = new[:first] + written + new[last:]
    return new
