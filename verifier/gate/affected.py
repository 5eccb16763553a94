"""The pages whose findings a change can alter.

The pages' raw text says which of them may rest on something that changed. One of those is affected if checking it
puts a question to the wiki that the base answers otherwise. It may then affect others in its turn.

A rule that reads more of another file than is listed here must add it here, or only an audit will notice.
"""

import posixpath
from collections.abc import Iterable, Iterator

from verifier import limits
from verifier.claims import overview
from verifier.claims.citations import cited
from verifier.claims.evidence import named_by, reach
from verifier.claims.lookup import SIDECARS, listing_paths, may_be_sub_index, may_name, may_quote, tag_values
from verifier.claims.naming import is_summary
from verifier.claims.records import predecessors_of, successors_of
from verifier.claims.tags import sidecar_tags
from verifier.diff.change import Change
from verifier.diff.files import with_changed_sidecars
from verifier.gate.page_rules import PageRules
from verifier.pages.page import Page, stem
from verifier.sources.source import Source
from verifier.text.patterns import regex
from verifier.wiki.all_sources import is_all_searched, letters_in
from verifier.wiki.layout import PAGE_EXTENSIONS, is_under, join
from verifier.wiki.mentions import PAGES, citing, linking, mentioning, names_of, quoting, with_both, with_quotes
from verifier.wiki.wiki import Wiki

_MAY_BE_A_FACT = regex(r"`([^`\n]+)`|(\d[\d.,]*\d\d)")


def _sides(change: Change, path: str) -> list[tuple[Wiki, Page]]:
    return [(wiki, wiki.page(path)) for wiki in (change.base, change.head) if wiki.is_page(path)]


def _standing(page: Page) -> object:
    """What any page that names this one may depend on."""
    frontmatter = page.frontmatter
    record = frontmatter.is_superseded, frontmatter.text("superseded_by"), frontmatter.supersedes
    return names_of(page), bool(page.fault), record


def _is_readable(wiki: Wiki, path: str) -> bool:
    source = wiki.source(path)
    return isinstance(source, Source) and not source.fault


def _citing_through(wiki: Wiki, path: str) -> set[str]:
    """The pages that may cite a page, or another one that stands for it."""
    found, pending = set[str](), [path]
    for named in pending:
        more = sorted(citing(wiki, names_of(wiki.page(named))) - found)
        found.update(other for other in more if named in tag_values(wiki, ("cites page", other)))
        pending += (
            other for other in more if other in found and any(named in name.paths for name in named_by(wiki, other))
        )
    return found


def _resting_on_its_sources(change: Change, path: str) -> set[str]:
    """A page that is cited stands for its sources. More of them take nothing from those who cite it."""
    base, head = change.base, change.head
    before, after = (
        {(name.kind, name.paths or name.name): name for name in named_by(wiki, path)} for wiki in (base, head)
    )
    lost = [name for key, name in before.items() if key not in after]
    if not lost and bool(before) == bool(after):
        return set()
    naming, quoters = mentioning(head, names_of(head.page(path))), set[str]()
    for source in reach(base, base.page(path), lost).sources:
        quoters |= quoting(head, letters_in(base, source), naming)
    if not before:
        quoters = linking(head, names_of(head.page(path)))
    return _citing_through(head, path) | {other for other in quoters if path in tag_values(head, ("cites page", other))}


def _lost_parts(old: Page, new: Page) -> Iterator[str]:
    """What a link may have led to, and the facts that a statement may have taken from a page that it links to."""
    for name in old.target_names - new.target_names:
        yield name.rstrip("0123456789")
    was, now = ({code or number for code, number in _MAY_BE_A_FACT.findall(page.text)} for page in (old, new))
    yield from was - now


def _naming_page(change: Change, path: str) -> set[str]:
    head, sides = change.head, _sides(change, path)
    names = {name for _, page in sides for name in names_of(page)}
    if not change.base.is_page(path):
        return linking(head, names) | citing(head, names)
    if len(sides) < 2 or _standing(sides[0][1]) != _standing(sides[1][1]):
        return mentioning(head, names)
    lost = set(_lost_parts(sides[0][1], sides[1][1]))
    relying = with_both(head, names, lost) if lost else set()
    if is_summary(*sides[0]) != is_summary(*sides[1]):  # only a summary is cited by a bare link after a quote
        for other in with_quotes(head, linking(head, names)):
            if any(
                path in tag_values(wiki, ("cites page", other)) for wiki in (change.base, head) if wiki.is_page(other)
            ):
                relying.add(other)
    return relying | _resting_on_its_sources(change, path)


def _sharing_beliefs(change: Change, path: str) -> Iterator[str]:
    sidecars = filter(None, (wiki.sidecar_of(page) for wiki, page in _sides(change, path)))
    for kind, value in {tag for sidecar in sidecars for tag in sidecar_tags(sidecar)}:
        if kind in ("names belief", "subject"):
            yield from SIDECARS.tagged(change.head, (kind, value))
        elif kind == "sidecar":  # it is invalid, and may hold any belief
            yield from change.head.layout.pages


def _related_records(change: Change, path: str) -> Iterator[str]:
    for wiki, page in _sides(change, path):
        yield from (other.path for other in successors_of(wiki, page))
        yield from (other.path for _, found in predecessors_of(wiki, page) for other in found)


def _disputing(change: Change, path: str) -> Iterator[str]:
    """The pages whose disputes may concern this one."""
    with_disputes = PAGES.tagged(change.head, ("colons", ""))
    if not with_disputes:
        return
    for wiki, page in _sides(change, path):
        for quote in cited(wiki, page).quotes:
            yield from may_quote(change.head, reach(wiki, page, quote.references).sources, quote.text, with_disputes)


def _dispute_places(wiki: Wiki, page: Page) -> object:
    headings = [(heading.text, heading.level, heading.slug) for heading in page.headings]
    places = {name: len(overview.disputes_at(page, name)) for name in ("", *page.target_names)}
    return (headings, places) if page.disputes else None


def _resting_on_page(change: Change, path: str) -> set[str]:
    found = {*_naming_page(change, path), *_sharing_beliefs(change, path), *_related_records(change, path)}
    found.update(_disputing(change, path))
    places = [_dispute_places(*side) for side in _sides(change, path)]
    if places[0] != places[-1]:
        found.update(change.head.structural_paths("overview"))
    return found


def _cited_as(wiki: Wiki, folder: str) -> object:
    """What a citation of a folder comes to. A few more sources in it matter only to a page that quotes them."""
    inside = [path for path in wiki.files.inside(folder) if wiki.is_source(path)]
    return wiki.files.is_folder(folder), bool(inside), len(inside) > limits.FOLDER_SOURCES


def _naming_file(head: Wiki, path: str) -> set[str]:
    """For one that is neither page nor source. A statement may name one that is gone in code marks, as a fact."""
    name = stem(path) if path.lower().endswith(PAGE_EXTENSIONS) else posixpath.basename(path)
    return linking(head, [name]) if path in head.snapshot else mentioning(head, [name])


def _is_named_by_its_folder(change: Change, path: str) -> bool:
    """As `paper/fig1.png` is, where other folders have a `fig1.png` too. The file's name alone stays ambiguous."""
    head, (folder, name) = change.head, posixpath.split(path)
    namesakes = [other for other in head.files.like(name) if posixpath.basename(other) == name]
    if sum(change.base.is_source(other) and head.is_source(other) for other in namesakes) < 2:
        return False
    is_top = any(is_under(join(head.root, top), folder) for top in head.config.sources)
    return not is_top and not any(is_under(page, folder) for page in head.layout.pages)


def _resting_on_source(change: Change, path: str) -> Iterator[str]:
    base, head = change.base, change.head
    is_gain = not base.is_source(path) and _is_readable(head, path)
    is_by_folder = not base.is_source(path) and _is_named_by_its_folder(change, path)
    if is_by_folder:
        yield from mentioning(head, path.split("/")[-2:-1])
    for wiki in (base, head):
        if wiki.is_source(path):
            yield from may_name(head, wiki, path, by_name=not is_by_folder, by_folder=not is_gain)
            yield from quoting(head, letters_in(wiki, path))


def _resting_on_files(change: Change, paths: Iterable[str]) -> set[str]:
    """For files that are no pages, and for the folders of any."""
    base, head, found, folders = change.base, change.head, set[str](), set[str]()
    for path in paths:
        if base.is_source(path) or head.is_source(path):
            found.update(_resting_on_source(change, path))
        elif (path in base.snapshot) != (path in head.snapshot) and not (base.is_page(path) or head.is_page(path)):
            found |= _naming_file(head, path)
        if (path in base.snapshot) != (path in head.snapshot):
            folders.update(path[:at] for at, character in enumerate(path) if character == "/")
    altered = (folder for folder in folders if _cited_as(base, folder) != _cited_as(head, folder))
    return found | mentioning(head, (folder.rpartition("/")[2] for folder in altered))


def _listed(wiki: Wiki) -> set[tuple[str, str]]:
    """By an index, or with a dispute by the overview."""
    lists = (("lists", listing_paths(wiki, None)), ("dispute listed", wiki.structural_paths("overview")))
    return {(kind, value) for kind, paths in lists for path in paths for value in tag_values(wiki, (kind, path))}


def _listed_otherwise(change: Change) -> set[str]:
    return {value.partition("\0")[0] for _, value in _listed(change.base) ^ _listed(change.head)}


def _alters_every_page(change: Change, differing: list[str]) -> bool:
    def frame(wiki: Wiki) -> object:
        lists = [*wiki.structural_paths("index", "map"), *wiki.structural_paths("overview")]
        unreadable = [path for path in lists if path in differing and wiki.page(path).fault]
        return wiki.root, wiki.config, wiki.layout.submodules, wiki.logs, lists, unreadable

    base, head = change.base, change.head
    if frame(base) != frame(head):
        return True
    has_other_sources = base.layout.sources.keys() != head.layout.sources.keys()
    return has_other_sources and is_all_searched(base, None) != is_all_searched(head, None)


def touched_paths(change: Change) -> set[str]:
    """Of the pages of either side that differ, or whose sidecars do. None is parsed for this."""
    found: set[str] = set()
    for wiki in (change.base, change.head):
        found.update(change.differing(wiki.layout.pages), with_changed_sidecars(change, wiki))
    return found


def affected_pages(change: Change, rules: PageRules) -> set[str]:
    """Of the head, with those that the change touches."""
    base, head = change.base, change.head
    differing = change.differing([*base.snapshot.entries, *head.snapshot.entries])
    if not differing and base.config == head.config:
        return set()
    affected = touched_paths(change)
    if affected.issuperset(head.layout.pages):
        return set(head.layout.pages)
    is_wide = _alters_every_page(change, differing)
    suspects = set(head.layout.pages) if is_wide else _resting_on_files(change, differing)
    lists = head.structural_paths("index", "map", "overview")
    has_other_pages = any(base.is_page(path) != head.is_page(path) for path in differing)
    if has_other_pages or any(path in lists or may_be_sub_index(head, path) for path in differing):
        suspects.update(_listed_otherwise(change))
    newly, seen = set(affected), set(affected)
    while newly or suspects:
        if len(seen | suspects) < len(head.layout.pages):
            suspects.update(other for path in newly for other in _resting_on_page(change, path))
        else:
            suspects.update(head.layout.pages)
        newly = rules.differing(base, head, sorted(filter(head.is_page, suspects - seen)))
        seen, suspects = seen | suspects, set()
        affected |= newly
    return affected.intersection(head.layout.pages)
