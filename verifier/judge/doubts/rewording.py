"""Does a reworded claim still say what it said?"""

from collections.abc import Iterator

from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.diff.survival import Outcome
from verifier.judge.doubts.doubt import Doubt, place_of
from verifier.judge.questions import Kind, Question


def doubts(change: Change, everything: bool) -> Iterator[Doubt]:
    """Every rewording is new. One inside a dispute is `dispute-rewritten`, whatever it means."""
    for old, pair in diff_of(change).claims.items():
        new = pair.new
        if new is None or pair.outcome not in (Outcome.TOUCHED, Outcome.REWORDED) or old.in_dispute:
            continue
        if not pair.says_the_same and not pair.is_corrected:  # a correction is meant to say something else
            yield Doubt(
                Question(Kind.REWORDING, old.text, new.text),
                {"changed": "a cited claim was reworded, and no longer says what it said"},
                "restore the claim. If a newer source says otherwise, keep both under `::: disputed`",
                new.page.path,
                place_of(new),
                " ".join([*old.words, "→", *new.words]),
                (("was", old.text), ("now", new.text)),
                is_new=True,
                about=old.address,
            )
