"""The program `wiki`: arguments in, an answer and an exit code out."""

import argparse
import sys
from collections.abc import Container, Sequence

from verifier import __version__
from verifier.cli import completion, terminal
from verifier.cli.table import COMMANDS, JOBS
from verifier.cli.wiki.arguments import add_arguments, arguments_from, context_from
from verifier.commands.rows import Row
from verifier.errors import CannotCheck
from verifier.reports.inert import dump, for_log
from verifier.text.controls import printable


def _add_own_flags(group: "argparse._ActionsContainer") -> None:
    group.add_argument("--version", action="version", version=f"wiki-verifier {__version__}")
    completion.add_flag(group)


class _Parser(argparse.ArgumentParser):
    def format_help(self) -> str:
        """argparse cannot group subcommands, so the help is that of a parser which has them as plain arguments."""
        shown = argparse.ArgumentParser(
            usage="wiki COMMAND ...",
            description="Change a wiki by verified commits, and ask it questions. A PAGE is a path, an id or a name as in a wikilink.",
            epilog="Exit 0: done. Exit 1: rejected, and nothing was written. Exit 2: the command could not run.",
            add_help=False,
        )
        for job, entries in JOBS.items():
            group = shown.add_argument_group(job)
            for entry in entries:
                group.add_argument(entry.name, help=entry.help)
        flags = shown.add_argument_group("options")
        flags.add_argument("-h", "--help", action="help", help="show this help, or after a command, that command's")
        _add_own_flags(flags)
        return shown.format_help()


def parser(wanted: Container[str] = COMMANDS) -> argparse.ArgumentParser:
    """Only the commands that are wanted get their arguments, since that imports them."""
    made = _Parser(prog="wiki", allow_abbrev=False)
    _add_own_flags(made)
    commands = made.add_subparsers(metavar="COMMAND", required=True, parser_class=argparse.ArgumentParser)
    for entry in COMMANDS.values():
        sentence = f"{entry.help[0].upper()}{entry.help[1:]}."
        command = commands.add_parser(entry.name, help=entry.help, description=sentence, allow_abbrev=False)
        if entry.name in wanted:
            row = entry.command()
            command.set_defaults(row=row)
            add_arguments(command, row)
    return made


def _wanted(arguments: Sequence[str]) -> Container[str]:
    """The command that is named, or all of them for a script that completes them."""
    for argument in arguments:
        if argument.startswith("--completion"):
            return COMMANDS
        if argument in COMMANDS:
            return [argument]
    return []


def _run(arguments: Sequence[str]) -> int:
    options = parser(_wanted(arguments)).parse_args(arguments)
    row: Row = options.row
    answer = row.run(context_from(options, row), arguments_from(options, row))
    said = dump(answer.data) if options.format == "json" else for_log(printable(answer.text))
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
        terminal.spare_collections()
        arguments = sys.argv[1:]
    return terminal.guarded("wiki", lambda: _run(arguments))
