"""`wiki map`: write MAP.md and HOT.md."""

from typing import Annotated

from verifier.commands.answer import Answer, lines
from verifier.commands.asking import asked_wiki
from verifier.commands.context import Context
from verifier.commands.rows import Flag, command
from verifier.commands.writing import answer_of, has_uncommitted_edits, in_work_tree, writing_session
from verifier.edits.sync.maps import write_maps
from verifier.edits.transaction import write
from verifier.queries.maps import outdated


@command(writes=True)
def map(
    context: Context,
    check: Annotated[bool, Flag(help="write nothing, and exit 1 if either is missing or stale")] = False,
) -> Answer:
    """The two pages describe the work tree, so they are committed only when that is."""
    if check:
        with asked_wiki(context) as wiki:
            stale = [path for path, _ in outdated(wiki, only_generated=False)]
        said = [f"{path} is missing or out of date: run `wiki map`" for path in stale]
        return Answer({"stale": stale}, lines(said or ["MAP.md and HOT.md are up to date."]), int(bool(stale)))
    with writing_session(context.call) as session:
        if has_uncommitted_edits(session):
            return answer_of(in_work_tree(session, write_maps, context.dry_run), context.dry_run)
        return answer_of(write(session, write_maps, context.dry_run, context.no_commit), context.dry_run)
