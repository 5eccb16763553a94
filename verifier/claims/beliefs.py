"""The beliefs in a page's sidecar."""

from verifier.pages.page import Page
from verifier.pages.sidecar import Belief
from verifier.text.words import words
from verifier.wiki.wiki import Wiki


def beliefs_of(wiki: Wiki, page: Page) -> tuple[Belief, ...]:
    sidecar = wiki.sidecar_of(page)
    return sidecar.beliefs if sidecar else ()


def term(text: str) -> str:
    """A subject or predicate, however it is spelt: `is_at` is `Is at`."""
    return " ".join(words(text))
