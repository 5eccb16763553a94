"""Pair each claim of the base with what became of it in the head."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice

from verifier.claims.citations import Quote
from verifier.claims.disputes import dispute_of, standing_side
from verifier.claims.evidence import rejected_quotes
from verifier.claims.lookup import pages_with
from verifier.claims.statements import Clause, Statement, claims, claims_by_words, statements_by_words, topic_of
from verifier.diff.anchors import keeps_all, not_among
from verifier.diff.change import Change, Step
from verifier.diff.corrections import correction_note, is_swallowed
from verifier.diff.survival import Comparison, Outcome, Pair, added_at_end, has_same_words
from verifier.pages.page import Page, stem
from verifier.text.grouping import grouped
from verifier.text.words import substance
from verifier.wiki.wiki import Wiki, remembered

_LEAST_RESEMBLANCE = 0.4
_MOST_CANDIDATES = 12
_MOST_NEIGHBOURS = 100
_MOST_SHARING = 1000  # a word in more claims than this tells little about any of them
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


def _resemblance(old: Statement, new: Statement) -> float:
    ours, theirs = set(old.facts.topic or old.words), set(new.facts.topic or new.words)
    return len(ours & theirs) / max(len(ours | theirs), 1)


def _could_be(old: Statement, new: Statement) -> bool:
    """A shared quote makes two claims candidates. With no quote to go by, the words must be alike."""
    if len(not_among(old.quotes, new.quotes)) < len(old.quotes):
        return True
    return old.words == new.words or _resemblance(old, new) >= _LEAST_RESEMBLANCE or bool(added_at_end(old, new))


def _vocabulary(claim: Statement) -> set[str]:
    return {*claim.facts.topic, *(word for quote in claim.quotes for word in substance(quote.text))}


@remembered
def _by_vocabulary(wiki: Wiki, page: Page) -> dict[str, list[Statement]]:
    return grouped((word, claim) for claim in claims(wiki, page) for word in {*_vocabulary(claim), *claim.words})


def _neighbours(head: Wiki, page: Page, old: Statement) -> Iterable[Statement]:
    """The page's claims. Where it has very many, those that share the rarest words with `old`."""
    if len(claims(head, page)) <= _MOST_NEIGHBOURS:
        return claims(head, page)
    sharing = (_by_vocabulary(head, page).get(word, []) for word in sorted({*_vocabulary(old), *old.words}))
    return dict.fromkeys(islice(chain(*sorted(sharing, key=len)), _MOST_NEIGHBOURS))


def same_on_its_page(change: Change, new: Statement) -> list[Statement]:
    """The statements with these words on the page as it was in the base: for a claim, the claims."""
    before = change.earlier(new.page.path)
    by_words = claims_by_words if new.clauses else statements_by_words
    return by_words(change.base, before).get(new.words, []) if before else []


def same_anywhere(wiki: Wiki, claim: Statement) -> Iterator[Statement]:
    """The claims of a wiki that have this claim's words."""
    for page in pages_with(wiki, "topic", topic_of(claim)):
        yield from claims_by_words(wiki, page).get(claim.words, ())


def _can_take_claims(page: Page) -> bool:
    return page.is_content and page.is_current


def _is_hidden(claim: Statement) -> bool:
    return bool(claim.words) and all(citation.is_doubtful for citation in claim.citations)


def _in_disputes(change: Change) -> list[Statement]:
    return [claim for page in change.written for claim in claims(change.head, page) if claim.in_dispute]


def _stood_before(step: Step, claim: Statement) -> bool:
    earlier = ((part, part.earlier(claim.page.path)) for part in step.changes)
    return any(has_same_words(part, was, claim) for part, page in earlier if page for was in claims(part.base, page))


def _is_made_from(old: Statement, new: Statement) -> bool:
    """A like claim in another dispute has other quotes."""
    if old.quotes and old.words != new.words:
        return len(not_among(old.quotes, new.quotes)) < len(old.quotes)
    return _could_be(old, new)


def _reworded_as_disputed(change: Change, old: Statement, new: Statement) -> bool:
    """Whether the commit that put the claim in its dispute also changed its words."""
    if len(change.steps) <= 1:
        return True
    written = ((step, claim) for step in change.steps for claim in _in_disputes(step.changes[0]))
    disputed = [(step, claim) for step, claim in written if _is_made_from(old, claim)]
    if not disputed:
        return True
    # The earliest of the likeliest: another claim much like it may have been disputed before.
    step, claim = max(disputed, key=lambda found: (found[1].words == new.words, _resemblance(new, found[1])))
    return not _stood_before(step, claim)


def _is_reworded_and_hedged(change: Change, pair: Pair, new: Statement) -> bool:
    if pair.old.in_dispute or not new.in_dispute or pair.outcome is Outcome.OVERWRITTEN or pair.is_corrected:
        return False
    return not has_same_words(change, pair.old, new) and _reworded_as_disputed(change, pair.old, new)


def without_swallowed(pairs: dict[Statement, Pair]) -> dict[Statement, Pair]:
    """A correction accounts for one claim, and not for a neighbour under the same footnote that is gone."""
    becoming = grouped((pair.new, old) for old, pair in pairs.items() if pair.new)
    checked = dict(pairs)
    for old, pair in pairs.items():
        if pair.is_corrected and pair.new and is_swallowed(old, pair.new, becoming[pair.new]):
            checked[old] = Pair(old, pair.clause, None, Outcome.OVERWRITTEN, "it is gone")
    return checked


class Pairing:
    def __init__(self, change: Change) -> None:
        self.change = change

    @cached_property
    def _arrivals(self) -> dict[str, list[Statement]]:
        """The claims that the change wrote on current content pages, by each of their words."""
        change = self.change
        written = (claim for page in filter(_can_take_claims, change.written) for claim in claims(change.head, page))
        fresh = (claim for claim in written if not same_on_its_page(change, claim))
        return grouped((word, claim) for claim in fresh for word in _vocabulary(claim))

    def _candidates_elsewhere(self, old: Statement) -> Iterator[Statement]:
        yield from (new for new in same_anywhere(self.change.head, old) if _can_take_claims(new.page))
        sharing = (self._arrivals.get(word, [])[:_MOST_SHARING] for word in sorted(_vocabulary(old)))
        shared = Counter(chain.from_iterable(sharing))
        yield from (new for new, _ in shared.most_common(_MOST_CANDIDATES) if _could_be(old, new))

    def _may_be(self, old: Statement, new: Statement) -> bool:
        """A claim with no quote to know it by may be reworded further, if that is on record."""
        if _could_be(old, new):
            return True
        return not old.quotes and _resemblance(old, new) > 0 and correction_note(self.change, old, new) is not None

    def _candidates(self, old: Statement) -> Iterator[Statement]:
        """On its own page first, where it nearly always is, and then on any current content page."""
        head, own = self.change.head, own_page(self.change, old.page)
        if own:
            yield from claims_by_words(head, own).get(old.words, ())
            yield from (new for new in _neighbours(head, own, old) if new.words != old.words and self._may_be(old, new))
        yield from (new for new in self._candidates_elsewhere(old) if new.page is not own)

    def _is_another_claim(self, old: Statement, new: Statement) -> bool:
        """Whether `new` is a neighbour of `old` that was there all along, such as one under the same footnote."""
        if new.words != old.words:
            return new.words in claims_by_words(self.change.base, old.page)
        return new.in_dispute != old.in_dispute and self._is_its_twin(old, new)

    def _is_its_twin(self, old: Statement, new: Statement) -> bool:
        """A folded claim stands twice, in prose and in its dispute, and neither answers for the other.

        The prose may go once another side stands.
        """
        base, head = self.change.base, self.change.head
        if new.page is not own_page(self.change, old.page):
            return False
        before = [twin for twin in claims_by_words(base, old.page)[old.words] if twin.in_dispute == new.in_dispute]
        after = [twin for twin in claims_by_words(head, new.page)[new.words] if twin.in_dispute == new.in_dispute]
        dispute = dispute_of(head, new)
        return len(after) <= len(before) and (dispute is None or new in standing_side(head, dispute).statements)

    def _compared(self, old: Statement, clause: Clause, new: Statement, rejected: list[Quote]) -> Pair:
        change, pair = self.change, Comparison(self.change, old, clause, new).pair()
        if rejected:
            is_mended = not rejected_quotes(change.head, new) and keeps_all(change, old, clause, new, rejected)
            has_others = len(rejected) < len(clause.quotes)
            return replace(pair, outcome=Outcome.KEPT, why="") if is_mended and has_others else pair
        if _is_reworded_and_hedged(change, pair, new):
            return Pair(old, clause, new, Outcome.OVERWRITTEN, "its words were changed as it was put in a dispute")
        return pair

    def _pairs(self, old: Statement, clause: Clause, rejected: list[Quote]) -> Iterator[Pair]:
        """With each candidate, up to the first that keeps it."""
        for new in self._candidates(old):
            if self._is_another_claim(old, new):
                continue
            if _is_hidden(new) and not _is_hidden(old):
                yield Pair(old, clause, None, Outcome.OVERWRITTEN, "it is hidden from some readers")
                continue
            pair = self._compared(old, clause, new, rejected)
            yield pair
            if pair.outcome is Outcome.KEPT:
                return

    def _rank(self, pair: Pair) -> tuple[Outcome, bool, bool, float, bool]:
        if pair.new is None or pair.outcome is Outcome.KEPT:
            return pair.outcome, pair.new is None, False, 0, False
        is_cut = not keeps_all(self.change, pair.old, pair.clause, pair.new)
        changes_sides = pair.old.in_dispute != pair.new.in_dispute
        return pair.outcome, False, is_cut, -_resemblance(pair.old, pair.new), changes_sides

    def _leans_on_rejected(self, pair: Pair) -> bool:
        if pair.new is None or not rejected_quotes(self.change.head, pair.new):
            return False
        return keeps_all(self.change, pair.old, pair.clause, pair.new)

    def _of_clause(self, old: Statement, clause: Clause) -> Pair:
        rejected = rejected_quotes(self.change.base, old, clause.quotes)
        pairs = list(self._pairs(old, clause, rejected))
        best = min(pairs, key=self._rank, default=Pair(old, clause, None, Outcome.OVERWRITTEN, "it is gone"))
        if rejected and rejected == clause.quotes and not any(map(self._leans_on_rejected, pairs)):
            return replace(best, outcome=Outcome.KEPT)  # mended or removed
        return best

    def of(self, old: Statement) -> Pair:
        """Each run of citations must survive, so a claim fares as the worst of its clauses."""
        clauses = (clause for clause in old.clauses if old.words or clause.quotes)
        return max((self._of_clause(old, clause) for clause in clauses), key=lambda pair: pair.outcome)
