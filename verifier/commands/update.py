"""`wiki update`: bring a branch up to date with the trunk."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from verifier.commands.answer import Answer, lines
from verifier.commands.context import Context
from verifier.commands.rows import Positional, command
from verifier.commands.writing import writing_session
from verifier.edits.draft import Draft
from verifier.edits.fix.fix import save
from verifier.edits.merge.conflict import Conflict
from verifier.edits.merge.merge import merge_in_work_tree
from verifier.errors import CannotCheck
from verifier.gate.session import Session
from verifier.git import merging, snapshot, state
from verifier.git.base import find_trunk, resolve
from verifier.git.lock import writers_lock

_BY_HAND = "resolve it by hand, and `git add` it"
_NEXT = "Resolve that and run `wiki update` again, which merges the other files. Or go back with `git merge --abort`."


class _Outcome(NamedTuple):
    conflicts: Sequence[Conflict] = ()
    merged: Sequence[str] = ()  # the pages that both sides changed
    adjusted: Sequence[str] = ()  # the others that had to follow


def _begin(session: Session, name: str | None) -> None:
    repository = session.clone
    state.refuse_if_busy(repository)
    if edited := [*repository.staged(), *repository.unstaged()]:
        raise CannotCheck(f"{edited[0]} has uncommitted edits: commit or stash them first")
    configured = session.policy(snapshot.work_tree(repository)).config.trunk
    trunk = resolve(repository, "the trunk", name) if name else find_trunk(repository, configured, ["HEAD"])
    if trunk is None:
        raise CannotCheck("this clone knows of no trunk: name it, as in `wiki update origin/main`")
    merging.begin(repository, trunk, f"Merge {name or 'the trunk'}")


def _finish(session: Session) -> _Outcome:
    repository = session.clone
    wiki = session.wiki(snapshot.work_tree(repository))
    merged = merge_in_work_tree(session, wiki)
    if merged.conflicts:
        return _Outcome(conflicts=merged.conflicts)
    session.notes += merged.notes
    draft = Draft(wiki.as_stored(), wiki.at)
    draft.start_again(draft.start, merged.files)
    save(draft)
    now, left = draft.wiki, merging.unmerged(repository)
    own = {*wiki.own_paths(), *now.own_paths(), *merged.files} - wiki.layout.sources.keys()
    own.update(path for path, stages in left.items() if len(stages) == 1 and now.is_source(path))  # a new name
    left_over = [
        path for path in left if merging.has_markers(now.stored, path) or (path not in own and path in now.stored)
    ]
    if left_over:
        return _Outcome(conflicts=[Conflict(path, "git cannot merge this file", _BY_HAND) for path in left_over])
    merging.conclude(repository, {*left, *merged.files, *own.intersection(repository.differing())})
    adjusted = [path for path in draft.changed if now.is_page(path) and path not in merged.shared]
    return _Outcome(merged=merged.shared, adjusted=adjusted)


@command()
def update(
    context: Context, trunk: Annotated[str | None, Positional("TRUNK", "by default, as last fetched")] = None
) -> Answer:
    with writing_session(context.call) as session:
        repository = session.clone
        before = repository.head_commit()
        with writers_lock(repository):
            if not repository.incoming():
                _begin(session, trunk)
            conflicts, merged, adjusted = _finish(session) if repository.incoming() else _Outcome()
        after = repository.head_commit()
    commit = None if after == before else after
    data = {
        "commit": commit,
        "merged": list(merged),
        "adjusted": list(adjusted),
        "notes": session.notes,
        "conflicts": [{"path": one.path, "message": one.what, "help": one.help} for one in conflicts],
    }
    if conflicts:
        return Answer(data, lines([*(line for one in conflicts for line in one.lines), _NEXT]), 1)
    if not commit:
        return Answer(data, lines(["Already up to date."]))
    done = [*(f"merged {path}" for path in merged), *(f"adjusted {path}" for path in adjusted)]
    ending = "." if done else ", with no page to merge."
    return Answer(data, lines([*done, f"Updated to {commit[:10]}{ending}"]))
