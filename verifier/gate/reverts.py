"""One finding for a change that undoes a landed one, in place of one for each thing that is lost."""

from collections import Counter
from collections.abc import Iterator

from verifier.diff.change import Change
from verifier.gate.novelty import Graded
from verifier.gate.overriding import apply_overrides
from verifier.gate.policy import severity
from verifier.gate.session import Session
from verifier.git import reverts
from verifier.git.reverts import Revert
from verifier.queries.past import wiki_at
from verifier.rules.gate import APPROVED, change_reverted, reverted
from verifier.rules.rule import ERROR, OFF, Rule


def _is_undone(change: Change, undoing: Change, path: str) -> bool:
    """A page on which nothing was done since is back to the byte."""
    if Change(undoing.base, change.base).differs(path):
        return change.differs(path) or path not in change.base.snapshot
    return not Change(undoing.head, change.head).differs(path)


def _undoes(change: Change, undoing: Change) -> bool:
    pages = [*(old for old, _ in undoing.edited), *undoing.written]
    paths = [page.path for page in pages if page.is_content and page.path not in change.head.logs]
    paths += undoing.differing([*undoing.base.layout.sidecars.values(), *undoing.head.layout.sidecars.values()])
    return all(_is_undone(change, undoing, path) for path in paths)


def reverts_in(session: Session, change: Change) -> Iterator[tuple[Revert, Change]]:
    """Each published commit that the change says it reverts, and does, with the change that would undo just that."""
    repository = session.repository
    if repository is None:
        return
    tips, base = session.commits
    added = change.head.snapshot.entries.keys() - change.base.snapshot.entries.keys()
    said = reverts.declared(repository, tips, base, sorted(added))
    if not session.call.head and (under_way := repository.commit_id("REVERT_HEAD")):
        said.append(Revert(under_way))
    for revert in dict.fromkeys(filter(None, (reverts.with_both_ends(repository, each) for each in said))):
        if repository.is_shallow() or repository.merge_base(revert.commit, [base or "HEAD"]) == revert.commit:
            undoing = Change(wiki_at(change.base, revert.commit), wiki_at(change.base, revert.before))
            if _undoes(change, undoing):
                yield revert, undoing


def _losses(undoing: Change, found: list[Graded]) -> Iterator[Graded]:
    """The findings that undoing the commit, and nothing else, would have too."""
    rules: set[Rule] = {graded.rule for graded in found if graded.rule.is_historical}
    own = Counter((rule, problem.subject) for rule in rules if rule.on_change for problem in rule.on_change(undoing))
    for graded in found:
        own[graded.rule, graded.problem.subject] -= 1
        if own[graded.rule, graded.problem.subject] >= 0:
            yield graded


def _left_in_lists(change: Change, found: list[Graded]) -> list[Graded]:
    """Git cannot take back entries that the trunk has folded in since."""
    lists = change.head.structural_paths("index", "overview")
    stale = (graded for graded in found if graded.rule.id in ("link-broken", "contested-stale"))
    return [graded for graded in stale if graded.is_new and graded.problem.path in lists]


def as_reverts(session: Session, change: Change, found: list[Graded]) -> tuple[list[Graded], list[Graded]]:
    """The problems that stand, and the reverts that are overridden."""
    overridden: list[Graded] = []
    if not any(graded.rule.is_historical for graded in found):
        return found, overridden
    for revert, undoing in reverts_in(session, change):
        losses, stale = list(_losses(undoing, found)), _left_in_lists(change, found)
        if not losses:
            continue
        is_approved = session.call.trust == "head" and not any(graded.severity == ERROR for graded in stale)
        level = severity(change.head.config, change_reverted, APPROVED if is_approved else "")
        paths = sorted({graded.problem.path for graded in losses})
        paths.sort(key=lambda path: not undoing.base.is_page(path))
        finding = Graded(change_reverted, reverted(revert.commit, paths, has_stale_lists=bool(stale)), level)
        if level == OFF:  # then each loss is reported
            break
        if apply_overrides(change, [finding], [], (), ())[1]:
            overridden.append(finding)
            found = [graded for graded in found if graded not in losses]
        else:
            found = [*(graded for graded in found if graded not in losses and graded not in stale), finding]
    return found, overridden
