"""Wiki-wide questions, answered by tags that each page carries, so that a rule opens only the pages it needs."""

from collections.abc import Iterable

from verifier.cache.stored import digest
from verifier.claims import overview
from verifier.claims.beliefs import beliefs_of, term
from verifier.claims.first_pass import first_pass
from verifier.pages.disputes import DisputeBlock
from verifier.pages.page import Page
from verifier.pages.sidecar import Belief
from verifier.text.grouping import grouped
from verifier.wiki.incremental import despite_damage
from verifier.wiki.links import Target
from verifier.wiki.summaries import Counts, Outline
from verifier.wiki.wiki import Wiki, remembered


def paths_with(wiki: Wiki, kind: str, value: str) -> list[str]:
    """The paths of the pages with a tag, in order."""
    tag = kind, value
    wiki.reads.keys.add(tag)
    if wiki.other_pages:
        return wiki.other_pages.holders(tag)
    return sorted(despite_damage(wiki, lambda: first_pass(wiki).rows.tagged(digest(tag))))


def tally(wiki: Wiki, paths: Iterable[str]) -> Counts:
    """The sums of these pages' counts."""
    wanted = set(paths)
    some = wanted if len(wanted) < len(wiki.layout.pages) else None
    return Counts(*despite_damage(wiki, lambda: first_pass(wiki).rows.tally(some)))


def counts_by_page(wiki: Wiki) -> dict[str, Counts]:
    rows = despite_damage(wiki, lambda: first_pass(wiki).rows.items())
    return {path: Counts(*row.counts) for path, row in rows if row.outline}


def outlines(wiki: Wiki) -> dict[str, Outline]:
    """Of every page, in order."""
    rows = despite_damage(wiki, lambda: first_pass(wiki).rows.items())
    return {path: Outline._make(row.outline) for path, row in rows if row.outline}


def is_known_dispute(wiki: Wiki, target: Target) -> bool:
    """Whether a link leads to a dispute in the usual way. If not, only the page itself can tell."""
    return bool(target.path and paths_with(wiki, "dispute at", overview.address(target.path, target.fragment)))


def is_known_listed(wiki: Wiki, page: Page, dispute: DisputeBlock) -> bool:
    """Whether the overview links to a dispute in the usual way. If not, only the overview itself can tell."""
    addresses = (overview.address(page.path, fragment) for fragment in overview.usual_fragments(page, dispute))
    return any(paths_with(wiki, "dispute listed", address) for address in addresses)


def pages_with(wiki: Wiki, kind: str, value: str) -> list[Page]:
    return [wiki.page(path) for path in paths_with(wiki, kind, value)]


def beliefs_with_id(wiki: Wiki, belief_id: str) -> list[tuple[Page, Belief]]:
    sidecars = ((page, wiki.sidecar_of(page)) for page in pages_with(wiki, "belief", belief_id))
    return [(page, belief) for page, sidecar in sidecars if sidecar for belief in sidecar.by_id.get(belief_id, ())]


def successors_in_turn(wiki: Wiki, belief: Belief) -> list[Belief]:
    """In a cycle, the list ends with the first one to come round."""
    chain: dict[Belief, None] = {}
    while belief.successor and (found := beliefs_with_id(wiki, belief.successor)) and found[0][1] not in chain:
        chain[belief := found[0][1]] = None
    return list(chain)


@remembered
def _by_subject(wiki: Wiki, page: Page) -> dict[str, list[Belief]]:
    return grouped((term(belief.get("subject")), belief) for belief in beliefs_of(wiki, page) if belief.is_current)


def beliefs_about(wiki: Wiki, subject: str) -> list[tuple[Page, Belief]]:
    """The current beliefs on current pages that have this subject."""
    pages = (page for page in pages_with(wiki, "subject", term(subject)) if page.is_current)
    return [(page, belief) for page in pages for belief in _by_subject(wiki, page).get(term(subject), ())]


def may_be_in_invalid_sidecar(wiki: Wiki, belief_id: str) -> bool:
    sidecars = (wiki.sidecar_of(page) for page in pages_with(wiki, "sidecar", "invalid"))
    return any(sidecar and sidecar.mentions(belief_id) for sidecar in sidecars)


def unreadable_pages(wiki: Wiki) -> list[str]:
    """Those with a sidecar that cannot be read, too."""
    return sorted({*paths_with(wiki, "page", "unreadable"), *paths_with(wiki, "sidecar", "invalid")})
