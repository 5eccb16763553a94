"""A belief against the claims and quotes that it rests on."""

from collections.abc import Iterator

from verifier.claims.beliefs import beliefs_of
from verifier.claims.facts import unfounded
from verifier.claims.statements import claims_behind
from verifier.pages.page import Page
from verifier.rules.beliefs.sidecars import about_belief, sound_sidecar
from verifier.rules.rule import ERROR_IN_STRICT, Excerpt, Problem, page_rule
from verifier.wiki.wiki import Wiki


@page_rule("belief-unfounded", ERROR_IN_STRICT)
def belief_unfounded(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """The `statement` of an entry in a `.beliefs.json` file adds no fact or negation to its cited sentences and their quotes.

    Otherwise `wiki why` would print an invention above a verified quote. A fact here is a number, date, version or
    identifier. A name or a version may also come from the page's title and headings. Superseded beliefs are not checked.

    Fails:
        wiki/retries.beliefs.json:
        -    "statement": "A failed call is retried 5 times."}
        +    "statement": "A failed call is retried 5 times, since 1987."}

    Passes:
        wiki/retries.beliefs.json:
        -    "statement": "A failed call is retried 5 times."}
        +    "statement": "There are 5 retries of a failed call."}
    """
    if not sound_sidecar(wiki, page):
        return
    for belief in beliefs_of(wiki, page):
        if belief.is_current and (said := unfounded(wiki, page, belief)):
            message = f"{belief.id} says {said}, which its claims and quotes do not"
            help = "make its statement say what its claim says. If it is already committed, `wiki-verifier --fix` supersedes it"
            excerpts = (
                Excerpt("belief", belief.statement),
                *(Excerpt("claim", claim.text) for claim in claims_behind(wiki, page, belief)[:3]),
            )
            yield about_belief(wiki, belief, "statement", message, help, said, excerpts=excerpts)
