"""Which claims are protected, and where else a claim's words stand."""

from collections.abc import Iterator

from verifier.claims.lookup import pages_with
from verifier.claims.statements import Statement, claims_by_words, statements_by_words, topic_of
from verifier.diff.change import Change
from verifier.pages.page import Page, stem
from verifier.wiki.wiki import Wiki

_NO_PLACE_FOR_CLAIMS = ("log", "map", "hot", "agents", "claude")


def is_protected(wiki: Wiki, page: Page) -> bool:
    """Logs have a rule of their own, and generated pages hold no knowledge."""
    return page.path not in wiki.logs and page.path not in wiki.generated_paths()


def own_page(change: Change, page: Page) -> Page | None:
    """What became of a page, unless its new name takes its claims out of protection or out of readers' way."""
    later = change.later(page.path)
    if later is None or later.path == page.path:
        return later
    is_demoted = page.is_content and (stem(later.path).lower() in _NO_PLACE_FOR_CLAIMS or later.is_log_archive)
    is_exposed = is_protected(change.base, page) and not is_protected(change.head, later)
    return None if is_demoted or is_exposed else later


def same_on_its_page(change: Change, new: Statement) -> list[Statement]:
    """The statements with these words on the page as it was in the base: for a claim, the claims."""
    before = change.earlier(new.page.path)
    by_words = claims_by_words if new.clauses else statements_by_words
    return by_words(change.base, before).get(new.words, []) if before else []


def same_anywhere(wiki: Wiki, claim: Statement) -> Iterator[Statement]:
    """The claims of a wiki that have this claim's words."""
    for page in pages_with(wiki, "topic", topic_of(claim)):
        yield from claims_by_words(wiki, page).get(claim.words, ())
