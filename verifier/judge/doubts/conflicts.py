"""Does a new claim contradict or supersede one of the current claims that are most like it?"""

from collections.abc import Iterator
from heapq import nlargest
from math import log, sqrt

from verifier.claims.disputes import dispute_of
from verifier.claims.evidence import claim_sources
from verifier.claims.statements import Statement, claims
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.judge.doubts.doubt import Doubt, place_of
from verifier.judge.doubts.pages import asked_about
from verifier.judge.questions import Kind, Question
from verifier.wiki.wiki import Wiki

_MOST_RIVALS = 3
_LEAST_LIKENESS, _LEAST_SHARED_WORDS = 0.4, 2


class _Current:
    """The current claims, by their words of substance. A rare word counts for more."""

    def __init__(self, wiki: Wiki) -> None:
        pages = (page for page in wiki.pages() if page.is_current and page.is_content)
        found = [claim for page in pages for claim in claims(wiki, page)]
        self.words = {claim: sorted(set(claim.facts.topic)) for claim in found}
        self._by_word: dict[str, list[Statement]] = {}
        for claim, words in self.words.items():
            for word in words:
                self._by_word.setdefault(word, []).append(claim)
        self._weight = {word: log(1 + len(found) / len(having)) for word, having in self._by_word.items()}
        self._size = {claim: sum(map(self._weight.__getitem__, words)) for claim, words in self.words.items()}

    def like(self, claim: Statement) -> dict[Statement, float]:
        shared: dict[Statement, list[float]] = {}
        for word in self.words[claim]:
            for other in self._by_word[word]:
                shared.setdefault(other, []).append(self._weight[word])
        scores = (
            (other, sum(weights) / sqrt(self._size[claim] * self._size[other]))
            for other, weights in shared.items()
            if len(weights) >= _LEAST_SHARED_WORDS
        )
        return {other: score for other, score in scores if score >= _LEAST_LIKENESS}


def _is_rival(wiki: Wiki, claim: Statement, other: Statement) -> bool:
    """Only another source can disagree. A dispute speaks by its last update, and for every source in it."""
    dispute = dispute_of(wiki, other)
    if other.words == claim.words or (dispute and other not in dispute.sides[-1].statements):
        return False
    theirs = dispute.claims if dispute else [other]
    return not claim_sources(wiki, [claim]) <= claim_sources(wiki, theirs)


def _doubt(claim: Statement, rival: Statement, is_new: bool) -> Doubt:
    where = "the one at {}:{}, outside a dispute".format(*place_of(rival))
    titles = None if rival.page is claim.page else (rival.page.title, claim.page.title)
    return Doubt(
        Question(Kind.RELATION, rival.text, claim.text, titles),
        {"contradiction": f"this claim contradicts {where}", "supersession": f"this claim supersedes {where}"},
        "if both are about the same thing, put the earlier claim under `::: disputed`, and this one after it as an update",
        claim.page.path,
        place_of(claim),
        " | ".join(sorted(" ".join(one.words) for one in (claim, rival))),
        (("earlier", rival.text), ("new", claim.text)),
        is_new,
        (place_of(rival),),
    )


def _claims(change: Change, everything: bool) -> Iterator[tuple[Statement, bool]]:
    """Each claim to ask about, and whether it is new."""
    diff = diff_of(change)
    for page in (page for page in asked_about(change, everything) if page.is_current and page.is_content):
        for claim in (claim for claim in claims(change.head, page) if not claim.in_dispute):
            is_new = diff.earlier(claim) is None
            if is_new or everything:
                yield claim, is_new


def doubts(change: Change, everything: bool) -> Iterator[Doubt]:
    """Each pair is asked about once: at its new claim, and else at the later one."""
    wanted = sorted(_claims(change, everything), key=lambda found: found[1])[::-1]
    if not wanted:
        return
    current, asked = _Current(change.head), set[frozenset[Statement]]()
    for claim, is_new in wanted:
        likeness = current.like(claim)
        rivals = (other for other in likeness if _is_rival(change.head, claim, other))
        for rival in nlargest(_MOST_RIVALS, rivals, key=likeness.__getitem__):
            if (pair := frozenset((claim, rival))) not in asked:
                asked.add(pair)
                yield _doubt(claim, rival, is_new)
