"""What a change does to its own gate, whichever side's policy judged it."""

from collections.abc import Iterator

from verifier.diff.change import Change, PolicyEdit
from verifier.errors import CannotCheck
from verifier.gate.overriding import is_spent
from verifier.gate.policy import policy_edits, read_policy
from verifier.gate.review.model import Accepted, Place, PolicyChange
from verifier.wiki.config import CONFIG
from verifier.wiki.layout import join
from verifier.wiki.overrides import holds_overrides, override_paths, readable_overrides


def accepted(change: Change, is_audit: bool) -> Iterator[Accepted]:
    """In a change: those that it adds, and those that hold for a file that it touches."""
    earlier, now = (readable_overrides(wiki.snapshot, wiki.root) for wiki in (change.base, change.head))
    for found in now:
        path, spent = join(change.head.root, found.path), is_spent(found, earlier)
        if is_audit or found not in earlier or (change.differs(path) and not spent):
            yield Accepted(Place(found.file, found.line), found.rule, path, found.reason, found.by, found.at, spent)


def _edits(change: Change) -> list[PolicyEdit]:
    base, head = change.base, change.head
    try:
        policies = read_policy(base.snapshot, base.root), read_policy(head.snapshot, head.root)
        return list(policy_edits(base.snapshot, head.snapshot, *policies))
    except CannotCheck:
        paths = [join(head.root, CONFIG), *override_paths(head.snapshot, head.root)]
        return [PolicyEdit(path, ("cannot be compared with the base's",)) for path in paths if change.differs(path)]


def policy_changes(change: Change) -> Iterator[PolicyChange]:
    """Overrides are listed one by one, so their files are left out."""
    for edit in change.policy_edits or _edits(change):
        if not holds_overrides(edit.path, change.head.root):
            yield PolicyChange(Place(edit.path, in_base=edit.path not in change.head.snapshot), edit.loosens)
