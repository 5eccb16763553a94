"""Earlier versions of a page, from git."""

from collections.abc import Iterator
from datetime import UTC, datetime

from verifier import limits
from verifier.errors import CannotCheck, Unreadable
from verifier.git.repository import Version
from verifier.pages.page import Page, parse_page
from verifier.text.dates import read_time
from verifier.wiki.wiki import Wiki

_MOST_VERSIONS = 200


def checked_day(flag: str, written: str) -> str:
    try:
        return read_time(written).date().isoformat()
    except ValueError as error:
        raise CannotCheck(f"{flag}: {error}") from error


def day_of_version(version: Version) -> str:
    return datetime.fromtimestamp(version.time, UTC).date().isoformat()


def earlier_versions(wiki: Wiki, page: Page, until: str = "") -> Iterator[tuple[Version, Page]]:
    """The committed versions up to the end of a day, newest first."""
    repository = wiki.snapshot.repository
    for version in repository.versions(page.path, "HEAD", _MOST_VERSIONS) if repository else ():
        if repository and (not until or day_of_version(version) <= until):
            try:
                yield version, parse_page(page.path, repository.blob(version.blob, limits.PAGE_BYTES, page.path))
            except Unreadable as error:
                yield version, Page(page.path, fault=(error.cause, error.line))


def reaches(wiki: Wiki, day: str) -> bool:
    repository = wiki.snapshot.repository
    return day >= wiki.today.isoformat() or bool(repository and repository.commit_on(day))


def page_on(wiki: Wiki, page: Page, day: str) -> Page | None:
    """The page as it was committed by then. Where git does not reach back so far, only the dates that it gives can tell."""
    if not day or day >= wiki.today.isoformat() or not reaches(wiki, day):
        return page
    return next((then for _, then in earlier_versions(wiki, page, day)), None)
