"""`wiki merge-file`: git's merge driver. Unless it exits with 0, it has written nothing, and git merges the text."""

from pathlib import Path
from typing import Annotated

from verifier.commands.answer import Answer, lines
from verifier.commands.context import Context
from verifier.commands.rows import Positional, command
from verifier.edits.merge.merge import merge
from verifier.gate.opening import open_session
from verifier.git import merging
from verifier.git.snapshot import at_commit


def _declined(*said: str) -> Answer:
    return Answer({"merged": False, "notes": list(said)}, lines(said), 1)


@command()
def merge_file(
    context: Context,
    base: Annotated[str, Positional("BASE")],
    ours: Annotated[str, Positional("OURS")],
    theirs: Annotated[str, Positional("THEIRS")],
    path: Annotated[str, Positional("PATH")],
) -> Answer:
    """A driver writes one file, so it takes only a merge whose every edit is to a file that git asks it about."""
    with open_session(context.call) as session:
        config = session.policy(at_commit(session.clone, "HEAD")).config
        ends = merging.of_commits(session.clone, config.trunk)
        given = {Path(name).read_bytes() for name in (base, ours, theirs)}
        if ends is None or given != {end.read(path) if path in end else b"" for end in ends}:
            return _declined()
        made = session.wiki(ends.by_file())
        if path not in made.own_paths() or made.is_source(path):
            return _declined()
        merged = merge(session, ends, made, set())
        if merged.conflicts:
            return _declined(*(line for conflict in merged.conflicts for line in conflict.lines))
        if any(len({end.entries.get(name) for end in ends}) < 3 for name in merged.files):
            return _declined(f"to merge {path}, other files must change too: run `wiki-verifier --fix`")
        Path(ours).write_bytes(merged.files.get(path) or made.stored.read(path))
    return Answer({"merged": True, "notes": []}, "")
