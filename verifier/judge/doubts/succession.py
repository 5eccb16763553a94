"""Does a successor really contradict or refine the belief that it supersedes?"""

from collections.abc import Iterator

from verifier.claims.beliefs import beliefs_of
from verifier.claims.lookup import beliefs_with_id
from verifier.diff.change import Change
from verifier.judge.doubts.doubt import Doubt, place_in_sidecar
from verifier.judge.doubts.pages import asked_about
from verifier.judge.questions import Kind, Question
from verifier.pages.sidecar import Belief
from verifier.pages.wording import plain

_ANY_REASON = {"unrelated": "is about something else"}
_BY_REASON = {
    "contradicted_by_new_source": {
        "repetition": "says nothing new, so it is no contradiction",
        "elaboration": "only adds to it, so it is no contradiction",
    },
    "elaborated": {
        "repetition": "says nothing new, so it is no elaboration",
        "contradiction": "contradicts it, so it is no elaboration",
        "supersession": "replaces it, so it is no elaboration",
    },
}


def _is_new(change: Change, old: Belief) -> bool:
    before = beliefs_with_id(change.base, old.id)
    return not any((was.successor, was.reason) == (old.successor, old.reason) for _, was in before)


def _doubt(change: Change, page: str, old: Belief, new: Belief, is_new: bool) -> Doubt:
    faults = _ANY_REASON | _BY_REASON.get(old.reason, {})
    return Doubt(
        Question(Kind.RELATION, plain(old.statement), plain(new.statement)),
        {label: f"the successor of {old.id} {fault}" for label, fault in faults.items()},
        "give the reason that fits; if the old belief still holds, leave it current",
        page,
        place_in_sidecar(change.head, old, "supersession_reason"),
        f"{old.id} {old.reason} {new.id}",
        (("old", old.statement), ("new", new.statement)),
        is_new,
    )


def doubts(change: Change, everything: bool) -> Iterator[Doubt]:
    for page in asked_about(change, everything):
        for old in (belief for belief in beliefs_of(change.head, page) if belief.successor and belief.reason):
            is_new = _is_new(change, old)
            for _, new in beliefs_with_id(change.head, old.successor)[:1]:
                if new is not old and (is_new or everything):
                    yield _doubt(change, page.path, old, new, is_new)
