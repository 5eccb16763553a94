"""Earlier versions of a page, from git."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from verifier import limits
from verifier.claims.statements import Statement, claims_by_words
from verifier.diff.change import Change
from verifier.diff.diff import Diff, diff_of
from verifier.diff.files import moved_files
from verifier.errors import CannotCheck, Unreadable
from verifier.git.repository import Version
from verifier.git.snapshot import at_commit
from verifier.pages.page import Page
from verifier.pages.parsing import parse_page
from verifier.text.dates import read_time
from verifier.wiki.wiki import Wiki, remembered

_MOST_VERSIONS = 200


def checked_day(flag: str, written: str) -> str:
    try:
        return read_time(written).date().isoformat()
    except ValueError as error:
        raise CannotCheck(f"{flag}: {error}") from error


def day_of_version(version: Version) -> str:
    return datetime.fromtimestamp(version.time, UTC).date().isoformat()


def versions_of(wiki: Wiki, page: Page, until: str) -> Iterator[Page]:
    """The committed versions up to the end of a day, newest first."""
    repository = wiki.snapshot.repository
    if not repository:
        return
    for version in repository.versions(page.path, "HEAD", _MOST_VERSIONS):
        if day_of_version(version) <= until and version.blob.strip("0"):  # a commit that removed it has no blob
            try:
                yield parse_page(page.path, wiki.snapshot.read_blob(page.path, version.blob, limits.PAGE_BYTES))
            except Unreadable as error:
                yield Page(page.path, fault=(error.cause, error.line))


def reaches(wiki: Wiki, day: str) -> bool:
    repository = wiki.snapshot.repository
    return day >= wiki.today.isoformat() or bool(repository and repository.commit_on(day))


def page_on(wiki: Wiki, page: Page, day: str) -> Page | None:
    """The page as it was committed by then. Where git does not reach back so far, only the dates that it gives can tell."""
    if not day or day >= wiki.today.isoformat() or not reaches(wiki, day):
        return page
    return next(versions_of(wiki, page, day), None)


class State(NamedTuple):
    wiki: Wiki
    commit: str | None  # None for the work tree


@remembered
def wiki_at(wiki: Wiki, commit: str | None) -> Wiki:
    """With no commit, the empty wiki that the first one starts from."""
    assert wiki.snapshot.repository
    return wiki.at(at_commit(wiki.snapshot.repository, commit))


@remembered
def diff_since(wiki: Wiki, then: Wiki) -> Diff:
    return diff_of(Change(then, wiki))


def state_on(wiki: Wiki, day: str) -> State:
    """The wiki as it was committed by then. Today's, where git does not reach back so far."""
    repository = wiki.snapshot.repository
    commit = repository.commit_on(day) if repository and day and day < wiki.today.isoformat() else None
    return State(wiki_at(wiki, commit), commit) if commit else State(wiki, None)


class Origin(NamedTuple):
    version: Version | None = None  # the commit that brought a claim in, if one has
    replaced: tuple[Wiki, Statement] | None = None  # what that rewrote


def _step_back(change: Change, claim: Statement) -> tuple[Statement | None, tuple[Wiki, Statement] | None]:
    """The claim as the base had it, or else the one that it took the place of."""
    diff = diff_of(change)
    if earlier := diff.earlier(claim):
        return earlier, None
    return None, next(((change.base, pair.old) for pair in diff.pairs_of(claim)), None)


def origin_of(wiki: Wiki, state: State, claim: Statement) -> Origin:
    """Follow a claim back through moves and mended typos, commit by commit."""
    repository = wiki.snapshot.repository
    commit = state.commit or (repository.commit_id("HEAD") if repository else None)
    if not repository or not commit:
        return Origin()
    earlier, replaced = _step_back(Change(wiki_at(wiki, commit), state.wiki), claim)
    arrival = None
    for _ in range(_MOST_VERSIONS):
        found = _arrival(wiki, commit, earlier) if earlier and commit else None
        if found is None:
            break
        arrival, written = found
        commit = repository.commit_id(f"{arrival.commit}^")
        earlier, replaced = _step_back(Change(wiki_at(wiki, commit), wiki_at(wiki, arrival.commit)), written)
    return Origin(arrival, replaced)


def _arrival(wiki: Wiki, commit: str, claim: Statement) -> tuple[Version, Statement] | None:
    """The last commit that wrote the claim's page, and the claim as it stood there."""
    assert wiki.snapshot.repository
    path = claim.page.path
    for version in wiki.snapshot.repository.versions(path, commit, 20):
        then = wiki_at(wiki, version.commit)
        same = claims_by_words(then, then.page(path)).get(claim.words) if then.is_page(path) else None
        if same:  # after a merge, the last to write the page may be the side that lacks it
            return version, same[0]
    return None


def _renamed_once(wiki: Wiki, path: str) -> str | None:
    """By the commit that took the file from that path, or else by the edits that are not committed."""
    repository = wiki.snapshot.repository
    tip = repository.commit_id("HEAD") if repository else None
    if not repository or not tip:
        return None
    if path in wiki_at(wiki, tip).snapshot:
        return moved_files(Change(wiki_at(wiki, tip), wiki)).get(path)
    for version in repository.versions(path, tip, 1):
        parent = repository.commit_id(f"{version.commit}^")
        return moved_files(Change(wiki_at(wiki, parent), wiki_at(wiki, version.commit))).get(path)
    return None


@remembered
def path_today(wiki: Wiki, path: str) -> str:
    """Where a page or a source is that once had this path. The last path that it had, if it is gone."""
    seen = {path}
    while path not in wiki.snapshot and (later := _renamed_once(wiki, path)) and later not in seen:
        seen.add(path := later)
    return path
