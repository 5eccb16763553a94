"""Where a reader can open a file at a line."""

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote

from verifier.gate.review.model import Place, Review
from verifier.wiki.layout import PAGE_EXTENSIONS


def as_uri(path: str) -> str:
    return quote(path.encode("utf-8", "surrogateescape"))


@dataclass(frozen=True)
class Links:
    """The address of each side's files on the web. Without one, a path is relative to the top of the repository."""

    head: str = ""
    base: str = ""

    def to(self, place: Place) -> str:
        """Empty for a file of the base that has no address."""
        prefix = self.base if place.in_base else self.head
        if place.in_base and not prefix:
            return ""
        is_rendered = prefix and place.path.lower().endswith(PAGE_EXTENSIONS)  # and then it has no lines to link to
        address = prefix + as_uri(place.path)
        if not place.line:
            return address
        query = "?plain=1" if is_rendered else ""
        return f"{address}{query}#L{place.line}"


def _blobs(environment: Mapping[str, str]) -> str:
    if environment.get("GITHUB_SERVER_URL") and environment.get("GITHUB_REPOSITORY"):
        return f"{environment['GITHUB_SERVER_URL']}/{environment['GITHUB_REPOSITORY']}/blob"
    return f"{environment['CI_PROJECT_URL']}/-/blob" if environment.get("CI_PROJECT_URL") else ""


def links_for(review: Review, environment: Mapping[str, str]) -> Links:
    """GitHub Actions and GitLab CI each say where the repository is."""
    blobs = quote(_blobs(environment), safe=":/%")
    if not blobs.startswith(("https://", "http://")):
        return Links()
    return Links(*(f"{blobs}/{commit}/" if commit else "" for commit in (review.head_commit, review.base_commit)))
