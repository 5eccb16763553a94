"""Does a reworded claim still say what it said?"""

from collections.abc import Iterator

from verifier.claims.lookup import beliefs_of
from verifier.claims.statements import Claim
from verifier.diff.change import Change
from verifier.diff.claims import Outcome, fates, has_same_words
from verifier.judge.doubts.doubt import Doubt, place_of
from verifier.judge.questions import Kind, Question
from verifier.wiki.wiki import Wiki


def _is_corrected(change: Change, old: Claim, new: Claim) -> bool:
    """A correction is meant to say something else."""

    def corrected(wiki: Wiki, claim: Claim) -> set[str]:
        own = (belief for belief in beliefs_of(wiki, claim.page) if set(belief.footnotes) & set(claim.labels))
        return {belief.id for belief in own if belief.reason == "manual_correction"}

    return bool(corrected(change.head, new) - corrected(change.base, old))


def doubts(change: Change, everything: bool) -> Iterator[Doubt]:
    """Every rewording is new. One inside a dispute is `dispute-rewritten`, whatever it means."""
    for old, fate in fates(change.head, change):
        new = fate.successor
        if new is None or fate.outcome not in (Outcome.TOUCHED, Outcome.REWORDED) or old.in_dispute:
            continue
        if not has_same_words(change, old, new) and not _is_corrected(change, old, new):
            yield Doubt(
                Question(Kind.REWORDING, old.text, new.text),
                {"changed": "a cited claim was reworded, and no longer says what it said"},
                "restore the claim. If a newer source says otherwise, keep both under `::: disputed`",
                new.page.path,
                place_of(new),
                " ".join([*old.sentence.words, "→", *new.sentence.words]),
                (("was", old.text), ("now", new.text)),
                is_new=True,
            )
