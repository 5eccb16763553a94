"""What two branches lose together, though each passes alone. `record-rewritten` and `contradiction-unhedged` ask here too."""

from collections.abc import Iterator

from verifier.claims import overview
from verifier.claims.copies import same_anywhere
from verifier.claims.disputes import dispute_of, linked_by, settled_sides, standing_of, standing_side
from verifier.claims.statements import Statement, claims
from verifier.diff.change import Change
from verifier.pages.frontmatter import texts
from verifier.pages.page import Page, stem
from verifier.queries import coverage
from verifier.rules.rule import ALWAYS_ERROR, ALWAYS_WARNING, Problem, at, history_rule, page_rule
from verifier.text.grouping import grouped
from verifier.wiki.layout import join
from verifier.wiki.wiki import Wiki


def stranded_claims(wiki: Wiki, page: Page, earlier: Wiki, seen: Page) -> Iterator[Statement]:
    """The claims of a superseded page that it lacked when it was superseded, and that no current page has."""
    known = {quote.key for claim in claims(earlier, seen) for quote in claim.quotes}
    said = {claim.words for claim in claims(earlier, seen)}
    for claim in claims(wiki, page):
        is_new = claim.words not in said and not (claim.quotes and all(quote.key in known for quote in claim.quotes))
        if is_new and not any(same.page.takes_statements for same in same_anywhere(wiki, claim)):
            yield claim


def stranded_by_merge(change: Change, page: Page) -> Iterator[Statement]:
    """For a page that the change supersedes, by the commit that did so."""
    for step in change.steps:
        after = step.changes[0].head
        if after.is_page(page.path) and not after.page(page.path).is_current:
            yield from stranded_claims(change.head, page, after, after.page(page.path))
            return


def overruled_copy(wiki: Wiki, claim: Statement) -> tuple[Statement, str] | None:
    """A side of a dispute that has this claim's words and quotes and no longer stands, and what stands instead."""
    for other in same_anywhere(wiki, claim):
        dispute = dispute_of(wiki, other) if other.key == claim.key and other.page.is_current else None
        if dispute and not standing_of(wiki, dispute).is_live:
            standing = standing_side(wiki, dispute)
            if all(kept.words != claim.words for kept in standing.claims):
                return other, standing.claimed
    return None


@page_rule("settlement-conflict", ALWAYS_ERROR)
def settlement_conflict(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """The entries under "Settled claims" in `overview.md` settle each dispute for one side only.

    Two branches can settle one dispute for opposite sides, and merge with no conflict in git.

    Given:
        wiki/overview.md:
        + ## Settled claims
        + - [Retries](retries.md): Settled 2025-06-03: the changelog is newer.

    Fails:
        wiki/overview.md:
        + - [Retries](retries.md): Settled 2025-06-04 for side 1: we counted.

    Passes:
        wiki/overview.md:
        + - [Retries](retries.md): Settled 2025-06-04 for side 2: we counted.
    """
    if stem(page.path).lower() != "overview":
        return
    settled = (entry for home, entry in overview.entries(wiki, overview.SETTLED) if home is page and entry.links)
    for *earlier, last in grouped((entry.links[0].target, entry) for entry in settled).values():
        if not earlier:
            continue
        for dispute in linked_by(wiki, page, last):
            if len(sides := settled_sides(wiki, dispute)) > 1:
                chosen = " and for ".join(f'side {side} ("{dispute.sides[side - 1].claimed}")' for side in sides)
                message = f"the dispute at {dispute.page.path}:{dispute.line} is settled for {chosen}"
                help = (
                    "undo the settlement that has not landed, by dropping its commit from the branch. To overturn "
                    "the other, run `wiki update` and then `wiki settle` again"
                )
                yield at(page, last.start, message, help, dispute.key)


@history_rule("ingest-dropped", ALWAYS_WARNING)
def ingest_dropped(change: Change) -> Iterator[Problem]:
    """The pages that a new `runs/*/plan.json` says it changed are changed.

    If a conflict is resolved by taking the trunk's files, the plan and the log still tell of an ingest whose claims
    are gone.

    Fails:
        runs/1/plan.json:
        + {"source": "raw/changelog.md", "touched_pages": ["wiki/limits.md"]}

    Passes:
        runs/1/plan.json:
        + {"source": "raw/changelog.md", "touched_pages": []}
    """
    head = change.head
    for path in (path for path in change.differing(coverage.run_paths(head)) if path not in change.base.snapshot):
        plan = coverage.read_run(head, path)
        source = join(head.root, str(plan.get("source") or ""))
        touched = [join(head.root, name) for name in texts(plan.get("touched_pages"))]
        unchanged = [page for page in touched if head.is_page(page) and not change.differs(page)]
        if not unchanged or (plan.get("source") and not head.is_source(source)):
            continue  # its source was retracted
        moved_to = coverage.resting_on(head, source).difference(touched) if plan.get("source") else ()
        if not change.differing(moved_to):
            message = f"this run changed {', '.join(unchanged)}, but nothing that it wrote there is left"
            help = "if a merge dropped it, delete this file, and `wiki apply` its source and operations again"
            yield Problem(path, 1, 1, message, help, path.split("/")[-2])
