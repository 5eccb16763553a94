"""What a change puts on record, in a sidecar or in the log: corrections, elaborations and deletions."""

from collections.abc import Iterator, Sequence
from itertools import chain

from verifier.claims.lookup import beliefs_with_id, successors_in_turn
from verifier.claims.statements import Statement
from verifier.diff.change import Change
from verifier.pages.entries import log_entries
from verifier.pages.sidecar import Belief
from verifier.pages.wording import Words, wording_of
from verifier.text.words import find_run, words
from verifier.wiki.wiki import Wiki, remembered

CORRECTION = "manual_correction"
FORMER_WORDING, NOTE = "former_wording", "correction_note"  # keys of a belief that was corrected
# A claim that has no belief of its own is corrected by a log entry: "reworded a claim of PAGE, which said: … Reason: …"
LOGGED, LOGGED_REASON = "reworded a claim of", "Reason:"
# So is a deletion: "deleted a statement of PAGE, which said: … Reason: …", or "deleted the page PATH. Reason: …"
DELETED_STATEMENT, DELETED_PAGE = "deleted a statement of", "deleted the page"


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


def _logged_reasons(wiki: Wiki, paths: Sequence[str]) -> dict[Words, str]:
    entries = (entry for path in paths if path in wiki.snapshot for entry in log_entries(wiki.page(path), is_log=True))
    return {entry.words: entry.text for entry in entries if LOGGED_REASON in entry.text}


@remembered
def _newly_logged(_: Wiki, change: Change) -> dict[Words, str]:
    logs = change.differing(change.head.logs)
    before = _logged_reasons(change.base, logs)
    return {said: text for said, text in _logged_reasons(change.head, logs).items() if said not in before}


def _logged_reason(change: Change, *phrases: Sequence[str]) -> str | None:
    """From a new entry of the log that has all these runs of words."""
    for said, text in _newly_logged(change.head, change).items():
        if all(find_run(said, phrase) >= 0 for phrase in phrases):
            return text.rpartition(LOGGED_REASON)[2].strip()
    return None


def _as_logged(old: Statement) -> Words:
    return *words("which said"), *old.words, *words(LOGGED_REASON)


def correction_note(change: Change, old: Statement, new: Statement) -> str | None:
    """The reason that the change gives for correcting a claim, which may be empty. None if it records no correction."""
    if belief := next(chain(_corrected_beliefs(change, old, new), _corrected_drafts(change, old, new)), None):
        return belief.get(NOTE)
    return _logged_reason(change, words(LOGGED), _as_logged(old)) if old.words else None


def deletion_reason(change: Change, old: Statement) -> str:
    """The reason that the change gives for deleting a statement, or its page. Empty if it records none."""
    if change.later(old.page.path):
        return _logged_reason(change, words(DELETED_STATEMENT), _as_logged(old)) or ""
    path = change.base.from_root(old.page.path)
    return _logged_reason(change, words(f"{DELETED_PAGE} {path}. {LOGGED_REASON}")) or ""


def is_elaborated_on_record(change: Change, old: Statement, new: Statement) -> bool:
    """Whether a belief of the claim has given way to a fuller one that it now has, as `stage_merge` records."""
    held = (now for was in old.beliefs if was.is_current for _, now in beliefs_with_id(change.head, was.id))
    fuller = (successors_in_turn(change.head, belief) for belief in held if belief.reason == "elaborated")
    return any(belief in new.beliefs for belief in chain.from_iterable(fuller))
