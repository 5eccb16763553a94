"""A record's chain of supersession."""

from verifier.claims import records
from verifier.claims.records import successors_of
from verifier.pages.page import Page
from verifier.text.dates import day_of
from verifier.wiki.wiki import Wiki


def superseded_on(page: Page) -> str:
    return day_of(page.frontmatter.text("superseded_at"))


def was_current(page: Page, day: str = "") -> bool:
    """Whether it was not yet superseded. Without a day: now."""
    return page.is_current or bool(day and day < superseded_on(page))


def predecessors_of(wiki: Wiki, page: Page) -> list[Page]:
    """For each name under `supersedes`, the first page that it fits."""
    return [fitting[0] for _, fitting in records.predecessors_of(wiki, page) if fitting]


def chain_of(wiki: Wiki, page: Page) -> list[Page]:
    """All that the record replaced, the record, and all that replaced it, oldest first."""
    earlier, later = [page], [page]
    for known in earlier:
        earlier += [old for old in dict.fromkeys(predecessors_of(wiki, known)) if old not in earlier]
    while (found := successors_of(wiki, later[-1])) and found[0] not in (*earlier, *later):
        later.append(found[0])
    return [*sorted(earlier[:0:-1], key=superseded_on), *later]


def current_on(chain: list[Page], day: str) -> Page | None:
    """The record of a chain that stood on a day."""
    found = next((page for page in chain if was_current(page, day)), None)
    created = found and day_of(found.frontmatter.text("created") or found.frontmatter.text("created_at"))
    return None if created and day < created and found is chain[0] else found
