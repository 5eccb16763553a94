"""Point links and cited names at a file's new place."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from urllib.parse import unquote

from verifier.claims.citations import cited
from verifier.claims.lookup import pages_with
from verifier.claims.names import Kind, Reference, look_up
from verifier.claims.records import records_named
from verifier.edits.draft import Splice
from verifier.edits.writing import for_its_cell
from verifier.edits.yaml_text import within_scalar
from verifier.errors import CannotCheck
from verifier.pages.entries import log_entries
from verifier.pages.frontmatter import texts
from verifier.pages.inline import Link
from verifier.pages.page import Heading, Page
from verifier.pages.wording import collapsed
from verifier.text.escaping import literal
from verifier.wiki.all_sources import address_key
from verifier.wiki.layout import PAGE_EXTENSIONS
from verifier.wiki.links import follow, relative_link, wikilink_name
from verifier.wiki.wiki import Wiki

RELATIONS = ("related-to", "related_to", "related")
_WIKILINK_TARGET = re.compile(r"\[\[\s*([^#|\]\\]*[^#|\]\\\s])(?P<fragment>#[^|\]\\]*)?")
_ENDS_A_WIKILINK = re.compile(r"[#|\[\]]")
_ADDRESS_IN_TAG = re.compile(r"""(?:(?<=\shref=["'])|(?<=\ssrc=["']))[^"'#]+""")
_ADDRESS = re.compile(r"\]\(\s*<?((?<=<)[^<>#\n]*|(?:[^\s()#]|\([^\s()]*\))*)(?P<fragment>#[^\s>)]*)?[^\]]*$")


def _address_like(wiki: Wiki, link: Link, origin: str, target: str, style: str) -> str:
    """An address for `target` on the page at `origin`, in the style of the link that it replaces if that still leads there."""
    written = link.target.partition("#")[0]
    relative = relative_link(origin, target)
    parts = relative_link("", target).split("/")
    # The tails of the path, from one with as many folders as the old link had.
    first = min(written.strip("/").count("/") + 1, len(parts))
    tails = ["/".join(parts[-size:]) for size in range(first, len(parts) + 1)]
    if style == "name":
        addresses = [*tails, relative]
    elif style == "root":
        addresses = [f"/{tail}" if written.startswith("/") else tail for tail in tails] + [relative]
    else:
        addresses = [relative]
    if wiki.is_page(target) and not written.lower().endswith(PAGE_EXTENSIONS):
        addresses = [posixpath.splitext(address)[0] for address in addresses]
    leading = (a for a in addresses if follow(wiki, Page(origin), replace(link, target=a)).path == target)
    return next(leading, relative)


def retarget(
    wiki: Wiki, page: Page, link: Link, origin: str, target: str, keep_fragment: bool = True, style: str = ""
) -> Iterator[Splice]:
    """Make a link of `page`, which will be at `origin`, lead to `target` in `wiki`."""
    if link.is_wikilink:
        found = _WIKILINK_TARGET.match(page.text, link.start, link.end)
        name = wikilink_name(wiki, posixpath.dirname(origin), target, link.target.partition("#")[0].lstrip("./"))
        if _ENDS_A_WIKILINK.search(name):
            return
    else:
        name = _address_like(wiki, link, origin, target, style)
        definition = re.compile(
            rf"^ {{0,3}}\[(?!\^)[^\]\n]+\]:\s*<?({_spellings(link)})(?P<fragment>#[^\s>]*)?(?![^\s>])", re.MULTILINE
        )
        found = (
            _ADDRESS.search(page.text, link.start, link.end)
            if page.text[link.end - 1] == ")"
            else definition.search(page.text)
        )
    if found:
        end = found.end(1) if keep_fragment or not found["fragment"] else found.end("fragment")
        yield within_scalar(page, (found.start(1), end, name))


def _spellings(link: Link) -> str:
    address = link.target.partition("#")[0]
    return f"{re.escape(address)}|{re.escape(unquote(address))}"


def _new_target(before: Wiki, after: Wiki, page: Page, link: Link, moved: Mapping[str, str]) -> tuple[str, str] | None:
    """The path and the style for a link that must change. One that GitHub could follow must not become one that only Obsidian can."""
    was = follow(before, page, link)
    if was.path is None:
        return None
    wanted, now = moved.get(was.path, was.path), follow(after, Page(moved.get(page.path, page.path)), link)
    return (wanted, was.style) if now.path != wanted or (was.style == "folder" and now.style != "folder") else None


def _links(before: Wiki, after: Wiki, page: Page, moved: Mapping[str, str]) -> Iterator[Splice]:
    origin = moved.get(page.path, page.path)
    for link in page.all_links:
        if target := _new_target(before, after, page, link, moved):
            path, style = target
            if link.is_wikilink and _ENDS_A_WIKILINK.search(posixpath.basename(path)):
                raise CannotCheck(
                    f'the wikilink in {page.path} cannot lead to {path}: choose a name with no "#", "|" or bracket'
                )
            yield from retarget(after, page, link, origin, path, style=style)
    for tag in (tag for inline in page.inlines for tag in inline.tags):
        for found in _ADDRESS_IN_TAG.finditer(page.text, tag.start, tag.end):
            link = Link(*found.span(), found[0], "", is_wikilink=False)
            if target := _new_target(before, after, page, link, moved):
                yield *found.span(), _address_like(after, link, origin, *target)


def _frontmatter_paths(before: Wiki, after: Wiki, page: Page, moved: Mapping[str, str]) -> Iterator[Splice]:
    """A value that is a page's path, such as `parent: ../boats.md`, is a link too."""
    origin = moved.get(page.path, page.path)
    values = {value for _, found in page.frontmatter.leaves() for value in found}
    for value in sorted(value for value in values if value.lower().endswith(PAGE_EXTENSIONS)):
        link = Link(0, 0, value, "", is_wikilink=False)
        was = follow(before, page, link)
        if was.path is None or not before.is_page(was.path):
            continue
        wanted = moved.get(was.path, was.path)
        if follow(after, Page(origin), link).path != wanted:
            address = unquote(_address_like(after, link, origin, wanted, was.style))
            whole_value = re.compile(rf"(?<=[\s\"'\[,]){re.escape(value)}(?=[\"']?[ \t]*(?:[,\]#]|$))", re.MULTILINE)
            for place in whole_value.finditer(page.text, 0, page.frontmatter.end):
                yield within_scalar(page, (*place.span(), address))


def _name_like(after: Wiki, origin: str, name: str, path: str) -> str:
    """A name for `path` in the style of the one that it replaces."""
    if name.startswith(("./", "../")):
        return posixpath.relpath(f"/{path}", posixpath.dirname(f"/{origin}"))
    short = posixpath.basename(path)
    is_enough = "/" not in name and look_up(after, (posixpath.dirname(origin), short)).paths == (path,)
    return short if is_enough else after.from_root(path)


def recite(wiki: Wiki, page: Page, reference: Reference, origin: str, path: str) -> Iterator[Splice]:
    """Make a cited name of `page`, which will be at `origin`, name `path` in `wiki`. A link is left to `retarget`."""
    words = (r"\\?".join(map(re.escape, word)) for word in reference.name.split())
    written = re.compile(r"\s+".join(words) + r"(?![\w/-])")
    limit = page.text.find("\n\n", reference.offset) % (len(page.text) + 1)
    place = written.search(page.text, reference.offset, limit)
    if not place or any(link.start <= place.start() < link.end for link in page.all_links):
        return
    if page.text.endswith("[[", 0, place.start()):
        yield *place.span(), wikilink_name(wiki, posixpath.dirname(origin), path)
    else:
        yield within_scalar(page, (*place.span(), _name_like(wiki, origin, reference.name, path)))


def _misnamed(before: Wiki, after: Wiki, page: Page, moved: Mapping[str, str]) -> Iterator[tuple[Reference, str]]:
    """Each name that no longer leads to its file, with that file's path."""
    folder = posixpath.dirname(moved.get(page.path, page.path))
    for reference in cited(before, page).all_references:
        if reference.kind not in (Kind.SOURCE, Kind.PAGE) or len(reference.paths) != 1 or address_key(reference.name):
            continue
        path = moved.get(reference.paths[0], reference.paths[0])
        now = look_up(after, (folder, reference.name))
        if (now.kind, now.paths) != (reference.kind, (path,)) or now.is_loose > reference.is_loose:
            yield reference, path


def _cited_names(before: Wiki, after: Wiki, page: Page, moved: Mapping[str, str]) -> Iterator[Splice]:
    """The words of a log's entries stay as they were written."""
    misnamed = list(_misnamed(before, after, page, moved))
    entries = list(log_entries(page, before.is_log(page.path))) if misnamed else []
    for reference, path in misnamed:
        if not any(entry.start <= reference.offset < entry.end for entry in entries):
            yield from recite(after, page, reference, moved.get(page.path, page.path), path)


def pointers(wiki: Wiki, page: Page, keys: tuple[str, ...]) -> Iterator[tuple[re.Match[str], str, Page]]:
    """Where a page's frontmatter names another record under these keys: the place, the name and the record."""
    values = page.frontmatter.values
    for name in dict.fromkeys(
        texts([values.get(key) for key in keys]) + (page.frontmatter.supersedes if "superseded_by" in keys else [])
    ):
        bare = name.removeprefix("[[").removesuffix("]]").partition("|")[0]
        for record in records_named(wiki, name, posixpath.dirname(page.path))[:1]:
            for place in re.compile(rf"(?<![\w./-]){re.escape(bare)}(?![\w./:-])").finditer(
                page.text, 0, page.frontmatter.end
            ):
                key = re.findall(r"^ *([\w.-]+):", page.text[: place.start()], re.MULTILINE)[-1:]
                if set(key) & {
                    *keys,
                    *(("supersedes", "provenance", "provenance.supersedes") if "superseded_by" in keys else ()),
                }:
                    yield place, bare, record


def after_moves(before: Wiki, after: Wiki, page: Page, moved: Mapping[str, str]) -> list[Splice]:
    """The edits that keep everything on a page meaning what it meant, once files have moved."""
    splices = [
        *_links(before, after, page, moved),
        *_cited_names(before, after, page, moved),
        *_frontmatter_paths(before, after, page, moved),
    ]
    for place, name, record in pointers(before, page, ("superseded_by", *RELATIONS)):
        if record.path in moved and not pages_with(before, "record", name):
            new = moved[record.path]
            new_name = after.from_root(new) if name.endswith(".md") else wikilink_name(after, "", new, name)
            splices.append(within_scalar(page, (*place.span(), new_name)))
    return without_overlaps(splices)


def without_overlaps(splices: list[Splice]) -> list[Splice]:
    """One name can be a link, a citation and a pointer at once. It is rewritten once."""
    kept: list[Splice] = []
    for splice in sorted(splices, key=lambda splice: splice[0]):
        if not kept or splice[0] >= kept[-1][1]:
            kept.append(splice)
    return kept


def _redirected_wikilink(wiki: Wiki, page: Page, link: Link, path: str, heading: Heading | None, label: str) -> Splice:
    name = link.target.partition("#")[0].strip()
    if follow(wiki, page, link).path != path:
        name = wikilink_name(wiki, posixpath.dirname(page.path), path, name.lstrip("./"))
    if heading:
        is_plain = not set(heading.text) & set("#|[]^") and wiki.page(path).target(heading.text) == (
            heading.start,
            heading.end,
        )
        name += f"#{heading.text if is_plain else heading.slug}"
    name += for_its_cell(page, link.start, f"|{label}") if label else ""
    return page.text.index("[[", link.start), link.end, f"[[{name}]]"


def _shown(page: Page, link: Link) -> str:
    inlines = (inline for inline in page.inlines if inline.start <= link.start < inline.end)
    return next((collapsed(inline.cut(inline.shown, link.start, link.end)) for inline in inlines), "")


def showing_the_same(page: Page, link: Link, name: str) -> Iterator[Splice]:
    """The label that keeps a sentence's words when its wikilink gets another name."""
    is_in_sentence = link.start >= page.frontmatter.end and not link.is_embed
    is_renamed = posixpath.basename(name) != posixpath.basename(link.target.partition("#")[0])
    if link.is_bare and is_in_sentence and is_renamed:
        yield link.end - 2, link.end - 2, for_its_cell(page, link.start, f"|{link.label}")


def _label(page: Page, link: Link, renamed: tuple[str, str] | None) -> str:
    """Empty for a wikilink that may go on showing its target."""
    if renamed is None:
        return _shown(page, link) if link.is_bare else link.label
    if link.is_bare:
        return ""
    return renamed[1] if link.label == renamed[0] else link.label


def redirect(
    wiki: Wiki, page: Page, link: Link, path: str, heading: Heading | None, renamed: tuple[str, str] | None
) -> Iterator[Splice]:
    """Make a link lead to a file or one of its sections.

    A label that is the first name of `renamed` becomes the second. Without `renamed`, the link shows what it showed.
    """
    label = _label(page, link, renamed)
    if link.is_wikilink:
        yield _redirected_wikilink(wiki, page, link, path, heading, label)
        return
    if label != link.label and page.text.startswith(f"[{link.label}](", link.start):
        yield link.start + 1, link.start + 1 + len(link.label), literal(label)
    now = follow(wiki, page, link)
    for start, end, address in retarget(wiki, page, link, page.path, path, keep_fragment=False, style=now.style):
        stays = page.text[start:end].partition("#")[0] if now.path == path else address
        yield start, end, f"{stays}#{heading.slug}" if heading else stays or address
