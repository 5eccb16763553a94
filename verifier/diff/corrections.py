"""Corrections: rewordings that the writer has put on record, and what they may not change."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations

from verifier.claims.evidence import evidence_for
from verifier.claims.facts import quoted_facts
from verifier.claims.lookup import beliefs_with_id, successors_in_turn
from verifier.claims.statements import Statement
from verifier.diff.change import Change
from verifier.pages.entries import log_entries
from verifier.pages.sidecar import Belief
from verifier.pages.wording import Words, wording_of
from verifier.text.facts import Fact, Facts, facts_in
from verifier.text.words import find_run, is_subsequence, negations, substance, words
from verifier.wiki.wiki import Wiki, remembered

CORRECTION = "manual_correction"
FORMER_WORDING, NOTE = "former_wording", "correction_note"  # keys of a belief that was corrected
# A claim that has no belief of its own is corrected by a log entry: "reworded a claim of PAGE, which said: … Reason: …"
LOGGED, LOGGED_REASON = "reworded a claim of", "Reason:"

_NEAR = 4  # words on each side of a fact, which say what it counts
_MOST_COMPARED = 20  # facts of one claim, each with each


def _corrected_beliefs(change: Change, old: Statement, new: Statement) -> Iterator[Belief]:
    """Of the claim's beliefs in the base, which may have been elaborated on the way."""
    held = (now for was in old.beliefs if was.is_current for _, now in beliefs_with_id(change.head, was.id))
    for belief in held:
        later = [other for other in successors_in_turn(change.head, belief) if other in new.beliefs]
        yield from (other for other in [belief, *later] if other.reason == CORRECTION)


def _corrected_drafts(change: Change, old: Statement, new: Statement) -> Iterator[Belief]:
    """Beliefs that were first written down in this same change."""
    for belief in new.beliefs:
        is_new = belief.reason == CORRECTION and not beliefs_with_id(change.base, belief.id)
        if is_new and wording_of(belief.get(FORMER_WORDING) or belief.statement).words == old.words:
            yield belief


def _logged_corrections(wiki: Wiki, paths: Sequence[str]) -> dict[Words, str]:
    entries = (entry for path in paths if path in wiki.snapshot for entry in log_entries(wiki.page(path), is_log=True))
    return {entry.words: entry.text for entry in entries if LOGGED in entry.text}


@remembered
def _newly_logged(_: Wiki, change: Change) -> dict[Words, str]:
    logs = change.differing(change.head.logs)
    before = _logged_corrections(change.base, logs)
    return {said: text for said, text in _logged_corrections(change.head, logs).items() if said not in before}


def correction_note(change: Change, old: Statement, new: Statement) -> str | None:
    """The reason that the change gives for correcting a claim, which may be empty. None if it records no correction."""
    if belief := next(chain(_corrected_beliefs(change, old, new), _corrected_drafts(change, old, new)), None):
        return belief.get(NOTE)
    for said, text in _newly_logged(change.head, change).items():
        if old.words and find_run(said, (*words("which said"), *old.words, *words(LOGGED_REASON))) >= 0:
            return text.rpartition(LOGGED_REASON)[2].strip()
    return None


class _Setting:
    """The words around a fact, up to the facts beside it."""

    def __init__(self, facts: Facts, fact: Fact) -> None:
        start = max((other.start + len(other.text) for other in facts.stated if other.start < fact.start), default=0)
        end = min((other.start for other in facts.stated if other.start > fact.start), default=len(facts.text))
        self.before = set(substance(" ".join(facts.text[start : fact.start].split()[-_NEAR:])))
        self.after = set(substance(" ".join(facts.text[fact.start + len(fact.text) : end].split()[:_NEAR])))

    def likeness(self, other: "_Setting") -> int:
        """What follows a number is its unit, and says more than what precedes it."""
        return len(self.before & other.before) + 2 * len(self.after & other.after)


def _fit(setting: _Setting, fact: Fact, facts: Facts) -> int:
    """How well a setting matches the best of the places where `facts` states this fact."""
    places = (_Setting(facts, other) for other in facts.stated if other.value == fact.value)
    return max(map(setting.likeness, places), default=0)


def _swapped(was: Facts, now: Facts) -> list[tuple[Fact, Fact]]:
    """Pairs of facts that both texts state, each in the other's place."""
    kept = [(fact, _Setting(was, fact)) for fact in was.stated[:_MOST_COMPARED] if now.has(fact)]
    found = []
    for (one, here), (other, there) in combinations(kept, 2):
        straight = _fit(here, one, now) + _fit(there, other, now)
        crossed = _fit(here, other, now) + _fit(there, one, now)
        if one.kind == other.kind and crossed > straight:
            found.append((one, other))
    return found


def _negated(text: str) -> set[str]:
    """The first words of substance after each negation."""
    found = set()
    parts = text.split()
    for index, part in enumerate(parts):
        if negations(part, text):
            found.update(substance(" ".join(parts[index + 1 : index + 8]))[:2])
    return found


def turns_towards(was: Facts, now: Facts, quoted: Facts) -> bool:
    """Whether a negation that was added or dropped is one that the quote has, or lacks, on those words."""
    if abs(now.negations - quoted.negations) >= abs(was.negations - quoted.negations):
        return False
    if now.negations == quoted.negations and words(now.text) == words(quoted.text):
        return True
    denied = _negated(quoted.text)
    if now.negations > was.negations:
        return bool(denied & (_negated(now.text) - _negated(was.text)))
    affirmed = set(quoted.topic) - denied
    return bool(affirmed & _negated(was.text)) or is_subsequence(now.topic, quoted.topic)


class _Correction:
    """A claim of `wiki`, and the words that are to stand for it."""

    def __init__(self, wiki: Wiki, old: Statement, new: Statement) -> None:
        self.was, self.now = old.facts, new.facts
        self.added = self.now.missing_from(self.was)
        evidence = evidence_for(wiki, old)
        self.around = facts_in(" ; ".join(found.match.paragraph() for found in evidence if found.match))
        is_anchored = all(citation.quotes for citation in old.citations)
        self.can_tell = is_anchored and all(found.status == "verified" for found in evidence)
        self.quoted = quoted_facts(old.quotes)
        self.quoted_now = quoted_facts(new.quotes)  # a quote may have been extended

    def _is_misread(self, fact: Fact) -> bool:
        """Whether the quote has another fact in its place, or the source says nothing of it there."""
        if not self.can_tell:
            return False
        setting = _Setting(self.was, fact)
        own = _fit(setting, fact, self.quoted)
        instead = (other for other in self.added[:_MOST_COMPARED] if other.kind == fact.kind)
        if any(_fit(setting, other, self.quoted) > own for other in instead):
            return True
        return not self.quoted.has(fact) and not self.around.has(fact)

    def faults(self) -> Iterator[str]:
        was, now = self.was, self.now
        for fact in was.missing_from(now):
            if not self._is_misread(fact):
                yield f'it no longer says "{fact.text}"'
        for fact in self.added:
            if not self.quoted_now.has(fact):
                yield f'it now says "{fact.text}", which its quote does not'
        if was.negations != now.negations and not (self.can_tell and turns_towards(was, now, self.quoted)):
            yield "a negation was added" if now.negations > was.negations else "a negation was dropped"
        yield from self._swaps()

    def _swaps(self) -> Iterator[str]:
        for one, other in _swapped(self.was, self.now):
            if (one, other) not in _swapped(self.was, self.quoted):
                yield f'"{one.text}" and "{other.text}" have changed places'


def _topic(claim: Statement) -> set[str]:
    return set(substance(claim.text))


def correction_fault(wiki: Wiki, old: Statement, new: Statement) -> str:
    """Why `new` is no mere rewording of a claim of `wiki`, nor a step towards its quote. Empty if it is."""
    subject = _topic(old).union(*(substance(quote.text) for quote in old.quotes))
    if subject and not subject & _topic(new):
        return "nothing of what it or its quote said is left"
    return next(_Correction(wiki, old, new).faults(), "")


def is_swallowed(old: Statement, new: Statement, others: Sequence[Statement]) -> bool:
    """Whether `new` is the rewording of one of the other claims, and has little of this one."""

    def share(claim: Statement) -> float:
        return len(_topic(claim) & _topic(new)) / max(len(_topic(claim)), 1)

    rivals = [other for other in others if other.words != old.words]
    return share(old) <= 0.5 and any(share(other) >= share(old) for other in rivals)
