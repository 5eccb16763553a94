"""What the overview lists: disputes, and recent updates."""

from collections.abc import Iterator

from verifier.pages.dispute_blocks import DisputeBlock
from verifier.pages.entries import Entry, entries_under
from verifier.pages.page import Page
from verifier.text.grouping import grouped
from verifier.text.spans import starting_in
from verifier.wiki.layout import join
from verifier.wiki.links import follow
from verifier.wiki.waiting import homes
from verifier.wiki.wiki import Wiki, remembered

CONTESTED, SETTLED, RECENT = "Contested claims", "Settled claims", "Recent updates"


def home_of(wiki: Wiki, name: str) -> str:
    """The wiki's outermost structural page of this name, or where it would be."""
    paths = sorted(wiki.structural_paths(name.lower()), key=lambda path: (not wiki.is_page(path), path.count("/")))
    return next(iter(paths), join(homes(wiki.root, wiki.config)[0], f"{name}.md"))


def entries(wiki: Wiki, *sections: str) -> Iterator[tuple[Page, Entry]]:
    for overview in wiki.structural("overview"):
        found = (entry for heading in overview.headings_named(*sections) for entry in entries_under(overview, heading))
        yield from ((overview, entry) for entry in dict.fromkeys(found))


def _under_heading(page: Page, dispute: DisputeBlock, start: int) -> bool:
    heading = page.heading_at(dispute.start)
    return heading is not None and heading.start == start


def _after_anchor(page: Page, end: int) -> list[DisputeBlock]:
    """An anchor may stand on a line of its own, just before the block."""
    near = [d for d in page.disputes if end <= d.start and len(page.text[end : d.start].strip()) < 10]
    return near if len(near) == 1 else []


def disputes_at(page: Page, fragment: str) -> list[DisputeBlock]:
    """The disputes that a link leads to: those right under its heading, or the only one that it takes in."""
    if not fragment:
        return list(page.disputes) if len(page.disputes) == 1 else []
    span = page.target(fragment)
    if span is None:
        return []
    around = page.dispute_at(span[0])
    inside = list(dict.fromkeys([*filter(None, [around]), *starting_in(page.disputes, *span)]))
    if len(inside) <= 1:
        return inside or _after_anchor(page, span[1])
    return [dispute for dispute in inside if _under_heading(page, dispute, span[0])]


def disputes_of(wiki: Wiki, overview: Page, entry: Entry) -> list[tuple[Page, DisputeBlock]]:
    targets = (follow(wiki, overview, link) for link in entry.links)
    pages = ((wiki.page(path), target.fragment) for target in targets for path in target.paths if wiki.is_page(path))
    return [(page, dispute) for page, fragment in pages for dispute in disputes_at(page, fragment)]


@remembered
def linked_under(wiki: Wiki, section: str) -> dict[str, list[str]]:
    """The pages that a section of the overview links to, in an entry or in its prose, each with the links' fragments."""
    found = []
    for overview in wiki.structural("overview"):
        for heading in overview.headings_named(section):
            targets = (follow(wiki, overview, link) for link in overview.links if heading.holds(link.start))
            found += [(path, target.fragment) for target in targets for path in target.paths if wiki.is_page(path)]
    return grouped(found)


@remembered
def listed(wiki: Wiki, key: tuple[str, Page]) -> frozenset[int]:
    """The offset of each dispute of a page that a section of the overview links to."""
    section, page = key
    fragments = linked_under(wiki, section).get(page.path, ())
    return frozenset(dispute.start for fragment in fragments for dispute in disputes_at(page, fragment))


def usual_fragments(page: Page, dispute: DisputeBlock) -> list[str]:
    """Those that lead to a dispute, of the two that most links to it have: its heading's slug, and none."""
    heading = page.heading_at(dispute.start)
    slugs = [heading.slug] if heading and page.target(heading.slug, loosely=False) else []
    return [fragment for fragment in (*slugs, "") if dispute in disputes_at(page, fragment)]


def address(path: str, fragment: str) -> str:
    """The value of the tags "dispute at" and "dispute listed", which spare the overview and a page opening each other."""
    return f"{path}\0{fragment}"
