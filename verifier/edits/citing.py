"""Write a footnote for a quote."""

import posixpath

from verifier.claims.references import references_in
from verifier.edits.draft import Draft
from verifier.edits.writing import digest, insert_block, quotable, slugged
from verifier.pages.page import stem
from verifier.pages.wording import plain
from verifier.sources.source import Source
from verifier.text.patterns import regex
from verifier.text.verbatim import quote_key
from verifier.wiki.links import relative_link
from verifier.wiki.wiki import Wiki

_ENDS_IN_ADDRESS = regex(r"(?<!\]\()\b(?:https?://|www\.)[^\s<>`]*$")


def set_apart(before: str, citation: str) -> str:
    """A citation as it follows some text. Right after a bare address, renderers would take it for part of that."""
    return f" {citation.lstrip()}" if _ENDS_IN_ADDRESS.search(before.rpartition(" ")[2]) else citation


def source_name(wiki: Wiki, page: str, source: str) -> str:
    """The shortest way to name a source that means it and nothing else."""
    for name in (posixpath.basename(source), wiki.from_root(source)):
        found = references_in(wiki, page, name, 0)
        if [(r.sources, r.locator, r.is_loose) for r in found] == [((source,), None, False)] and not set(name) & set(
            '"“”„«»[]`*<'
        ):
            return name
    return f"[source]({relative_link(page, source)})"


def label_for(source: str, quote: str) -> str:
    return f"{slugged(stem(source), 24)}-{digest(posixpath.basename(source), quote_key(plain(quote)), size=6)}".lstrip(
        "-"
    )


def _place_of(draft: Draft, source: str, quote: str) -> str:
    """As it follows the source's name, where the source has pages or the like."""
    text = draft.wiki.source(source)
    if not isinstance(text, Source) or not text.extract.page_lines:
        return ""
    match = next(text.matches(plain(quote), quote), None)
    place = text.locate(match, "page") if match else ""
    return f", {place}" if place else ""


def define_footnote(draft: Draft, path: str, source: str, quote: str) -> None:
    page, label = draft.page(path), label_for(source, quote)
    if label in page.footnotes:
        return
    locator = _place_of(draft, source, quote)
    definition = f'[^{label}]: {source_name(draft.wiki, path, source)}{locator} — *"{quotable(quote)}"*'
    add_definition(draft, path, definition)


def add_definition(draft: Draft, path: str, definition: str) -> None:
    """After the page's last one, unless that stands in a dispute or an owned section."""
    page = draft.page(path)
    last = page.notes[-1] if page.notes else None
    if last and not page.dispute_at(last.start) and not any(s.start < last.start < s.inside[1] for s in page.sections):
        draft.splice(path, (last.end, last.end, f"\n{definition}"))
    else:
        insert_block(draft, path, len(page.text), definition)
