"""What the overview lists: disputes, and recent updates."""

from collections.abc import Iterator

from verifier.pages.disputes import DisputeBlock
from verifier.pages.entries import Entry, entries_under
from verifier.pages.page import Page
from verifier.text.spans import starting_in
from verifier.wiki.layout import join
from verifier.wiki.links import follow
from verifier.wiki.wiki import Wiki, remembered

CONTESTED, SETTLED, RECENT = "Contested claims", "Settled claims", "Recent updates"


def home_of(wiki: Wiki, name: str) -> str:
    """The wiki's outermost structural page of this name, or where it would be."""
    paths = sorted(wiki.structural_paths(name.lower()), key=lambda path: (not wiki.is_page(path), path.count("/")))
    return next(iter(paths), join(join(wiki.root, wiki.config.pages[0]), f"{name}.md"))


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
def listed(wiki: Wiki, section: str) -> frozenset[tuple[str, int]]:
    """The page and offset of each dispute that a section of the overview links to, in an entry or in its prose."""
    found = set()
    for overview in wiki.structural("overview"):
        for heading in overview.headings_named(section):
            whole = Entry(
                heading.start, heading.end, "", tuple(link for link in overview.links if heading.holds(link.start))
            )
            found |= {(page.path, dispute.start) for page, dispute in disputes_of(wiki, overview, whole)}
    return frozenset(found)
