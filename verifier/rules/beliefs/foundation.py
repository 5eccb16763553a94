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
    """A current belief states no fact and no negation that its claims and their quotes lack.

    Otherwise `wiki why` would print an invention above a verified quote. A belief may take a name or a version from
    the page's title and headings.

        claim   The filter holds 450 litres.[^1]
        passes  "statement": "A filter's capacity is 450 litres."
        fails   "statement": "The filter has held 450 litres since 1987."
    """
    for belief in beliefs_of(wiki, page) if sound_sidecar(wiki, page) else ():
        if belief.is_current and (said := unfounded(wiki, page, belief)):
            message = f"{belief.id} says {said}, which its claims and quotes do not"
            help = "make its statement say what its claim says. If it is already committed, `wiki-verifier --fix` supersedes it"
            excerpts = (
                Excerpt("belief", belief.statement),
                *(Excerpt("claim", claim.text) for claim in claims_behind(wiki, page, belief)[:3]),
            )
            yield about_belief(wiki, belief, "statement", message, help, said, excerpts=excerpts)
