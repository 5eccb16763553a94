"""The program `wiki`: arguments in, an answer and an exit code out."""

import argparse
import json
from collections.abc import Sequence

from verifier import __version__
from verifier.cli import completion, terminal
from verifier.cli.hosts.table import HOSTS
from verifier.cli.wiki.arguments import add_arguments, arguments_from, context_from
from verifier.commands.rows import Row
from verifier.commands.table import TABLE
from verifier.errors import CannotCheck
from verifier.reports.inert import for_log
from verifier.text.controls import printable


def parser() -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(
        prog="wiki",
        allow_abbrev=False,
        description="Change a wiki by verified commits, and ask it questions. A PAGE is a path, an id or a name as in a wikilink.",
        epilog="Exit 0: done. Exit 1: rejected, and nothing was written. Exit 2: the command could not run.",
    )
    made.add_argument("--version", action="version", version=f"wiki-verifier {__version__}")
    completion.add_flag(made)
    commands = made.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for row in (*TABLE.commands, *HOSTS.commands):
        sentence = f"{row.description[0].upper()}{row.description[1:]}."
        command = commands.add_parser(row.name, help=row.description, description=sentence, allow_abbrev=False)
        command.set_defaults(row=row)
        add_arguments(command, row)
    return made


def _run(options: argparse.Namespace) -> int:
    row: Row = options.row
    answer = row.run(context_from(options, row), arguments_from(options, row))
    said = json.dumps(answer.data, indent=2) + "\n" if options.format == "json" else for_log(printable(answer.text))
    try:
        terminal.write(said)
    except OSError as error:
        if not (answer.data.get("written") and answer.data.get("commit")):
            raise
        landed = f"commit {answer.data['commit'][:10]} has landed, so do not repeat the write"
        raise CannotCheck(f"{landed}. Only its report could not be printed: {error.strerror}") from error
    return answer.code


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None:
        terminal.restart_in_utf8()
    options = parser().parse_args(arguments)
    return terminal.guarded("wiki", lambda: _run(options))
