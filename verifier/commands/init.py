"""`wiki init`: start a strict wiki, or configure the gate for an existing one."""

from pathlib import Path

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.rows import command
from verifier.commands.writing import answer_of, in_work_tree, writing_session
from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.edits.merge.driver import set_driver
from verifier.edits.scaffold import scaffold
from verifier.edits.transaction import draft_at_head, draft_of, write
from verifier.errors import CannotCheck
from verifier.gate.call import Call
from verifier.git import snapshot
from verifier.git.repository import create_repository, find_repository
from verifier.git.state import trunk_name
from verifier.wiki.config import CONFIG
from verifier.wiki.layout import join


def _ensure_repository(folder: Path, dry_run: bool) -> None:
    if folder.is_dir() and find_repository(folder):
        return
    if dry_run:
        raise CannotCheck("this is not a git repository yet: run `git init`, or `wiki init` without --dry-run")
    create_repository(folder)


@command(writes=True)
def init(context: Context) -> Answer:
    folder = (context.root or Path()).resolve()
    _ensure_repository(folder, context.dry_run)
    with writing_session(Call(root=folder)) as session:
        repository, root = session.clone, session.start
        on_disk = snapshot.work_tree(repository)
        trunk = session.policy(on_disk).config.trunk.removeprefix("origin/") or trunk_name(repository)

        def operation(draft: Draft) -> Intent:
            intent = scaffold(draft, repository.top, on_disk, root, trunk)
            draft.in_place.update(draft.changed)  # on a branch too, a new wiki starts with its lists
            return intent

        trial = draft_of(session, on_disk)
        operation(trial)
        head = draft_at_head(session, may_be_empty=True)[1].start.snapshot
        uncommitted = (
            path for path in (*trial.wiki.layout.pages, join(root, CONFIG)) if path in on_disk and path not in head
        )
        if any(uncommitted) or not all(repository.author()):
            outcome = in_work_tree(session, operation, context.dry_run)
        else:
            outcome = write(session, operation, context.dry_run, context.no_commit, may_be_empty=True)
        if not context.dry_run and outcome.verdict != "reject":
            set_driver(repository, root, trial.wiki.config)
        return answer_of(outcome, context.dry_run)
