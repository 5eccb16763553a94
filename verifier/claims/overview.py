"""What the overview lists: disputes, and recent updates."""

from collections.abc import Iterator

from verifier.pages.disputes import Dispute
from verifier.pages.entries import Entry, entries_under
from verifier.pages.page import Page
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


def disputes_at(page: Page, fragment: str) -> list[Dispute]:
    """The disputes that a link leads to: those right under its heading, or the only one that it takes in."""
    span = page.target(fragment) if fragment else (0, len(page.text))
    if span is None:
        return []
    inside = [dispute for dispute in page.disputes if span[0] <= dispute.start < span[1] or dispute.holds(span[0])]
    direct = [d for d in inside if fragment and (heading := page.heading_at(d.start)) and heading.start == span[0]]
    if not inside and fragment:  # an anchor on a line of its own, just before the block
        inside = [d for d in page.disputes if span[1] <= d.start and len(page.text[span[1] : d.start].strip()) < 10]
    return inside if len(inside) == 1 else direct


def disputes_of(wiki: Wiki, overview: Page, entry: Entry) -> list[tuple[Page, Dispute]]:
    targets = (follow(wiki, overview, link) for link in entry.links)
    pages = ((wiki.page(path), target.fragment) for target in targets for path in target.paths if wiki.is_page(path))
    return [(page, dispute) for page, fragment in pages for dispute in disputes_at(page, fragment)]


@remembered
def listed(wiki: Wiki, section: str) -> frozenset[tuple[str, int]]:
    """The page and offset of each dispute that a section of the overview links to, in an entry or in its prose."""
    found = set()
    for overview in wiki.structural("overview"):
        for heading in overview.headings_named(section):
            whole = Entry(heading.start, heading.end, "", tuple(k for k in overview.links if heading.holds(k.start)))
            found |= {(page.path, dispute.start) for page, dispute in disputes_of(wiki, overview, whole)}
    return frozenset(found)
