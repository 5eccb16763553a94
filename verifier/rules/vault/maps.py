"""Generated pages are up to date."""

from collections.abc import Iterator

from verifier.diff.change import Change
from verifier.pages.page import stem
from verifier.queries.maps import outdated
from verifier.rules.rule import ALWAYS_WARNING, Problem, wiki_rule


@wiki_rule("map-stale", ALWAYS_WARNING)
def map_stale(change: Change) -> Iterator[Problem]:
    """A generated `MAP.md` or `HOT.md` is what `wiki map` would write now.

    Agents read these summaries in place of the pages. One that was written by hand is not checked, and neither
    is one while entries [wait for the trunk](teams.md#waiting-entries), which writes it again as it folds them in.

    Given:
        $ wiki map

    Fails:
        wiki/limits.md:
        + # Rate limits

    Passes:
        wiki/limits.md:
        + # Rate limits
        $ wiki map
    """
    if change.head.waiting.files:
        return
    for path, _ in outdated(change.head):
        yield Problem(path, 1, 1, "this generated page is out of date", "run `wiki map`", stem(path).lower())
