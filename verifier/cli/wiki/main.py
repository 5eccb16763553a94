"""The arguments of `wiki`. A command's module is imported only when it runs."""

import argparse
import json
import os
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from verifier import __version__
from verifier.cli import completion, judge_flags, terminal
from verifier.errors import CannotCheck, Refused
from verifier.reports.inert import for_log, printable

AddArgument = Callable[..., object]


class _Commands:
    def __init__(self, parser: argparse.ArgumentParser) -> None:
        self._all = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def parser(self, module: str, name: str, help: str, format: str = "text") -> argparse.ArgumentParser:
        parser = self._all.add_parser(name, help=help, description=f"{help[0].upper()}{help[1:]}.", allow_abbrev=False)
        parser.set_defaults(command=(module, name.replace("-", "_")))
        parser.add_argument("--format", choices=("text", "json"), default=format)
        parser.add_argument("--root", type=Path, metavar="DIR", help="the wiki's folder")
        return parser

    def write(self, name: str, help: str, module: str = "writes") -> argparse.ArgumentParser:
        parser = self.parser(module, name, help)
        mode = parser.add_mutually_exclusive_group()
        mode.add_argument("--dry-run", action="store_true", help="show the diff and the verdict, and write nothing")
        mode.add_argument("--no-commit", action="store_true", help="leave the edits in the work tree")
        parser.add_argument(
            "--actor",
            metavar="NAME",
            default=os.environ.get("WIKI_ACTOR") or None,
            help="the agent that writes (default: $WIKI_ACTOR)",
        )
        return parser


def _writes(commands: _Commands) -> None:
    commands.write("init", "start a strict wiki, or configure the gate for an existing one")
    parser = commands.parser("writes", "plan", "list the pages that a source bears on, as a plan to fill in", "json")
    parser.add_argument("source", metavar="SOURCE")
    judge_flags.add_flags(parser.add_argument_group("judge"))
    commands.write("apply", "carry out a plan, with all that follows from it").add_argument(
        "plan", metavar="PLAN.json", help="or - for standard input"
    )
    commands.parser("writes", "runs", "list the applied and rejected plans, or show one").add_argument(
        "run", nargs="?", metavar="RUN_ID"
    )
    parser = commands.write("supersede", "retire a record in favour of another")
    parser.add_argument("id", metavar="ID")
    successor = parser.add_mutually_exclusive_group(required=True)
    successor.add_argument("--from", dest="file", metavar="FILE", help="a new record")
    successor.add_argument("--with", dest="successor", metavar="ID", help="an existing record")
    parser.add_argument("--reason", default="", metavar="TEXT")
    parser.add_argument("--merge", action="store_true", help="for duplicates: carry relations and inbound links over")
    add = commands.write("settle", "move a dispute's entry to Settled claims").add_argument
    add("dispute", metavar="PAGE#SECTION")
    add("--reason", required=True, metavar="TEXT")
    add = commands.write("write-section", "replace the actor's own section of a page with standard input").add_argument
    add("page", metavar="PAGE")
    add("--section", metavar="SLUG")
    add = commands.write("append-log", "add an entry to the wiki's log, or to a page's").add_argument
    add("page", nargs="?", metavar="PAGE")
    add("--entry", required=True, metavar="TEXT")
    add = commands.write("rename", "move a page or a source, and rewrite every link").add_argument
    add("old", metavar="OLD")
    add("new", metavar="NEW")
    commands.write("delete", "remove a page that has no anchors and no id").add_argument("page", metavar="PAGE")
    add = commands.write("override", "record a person's decision to accept findings").add_argument
    add("fingerprints", nargs="*", metavar="FINGERPRINT")
    add("--all", action="store_true", help="every current finding")
    add("--reason", required=True, metavar="TEXT")
    commands.parser("writes", "recover", "finish a write that was interrupted; any other command does this too")


def _count(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) <= 10_000:
        raise argparse.ArgumentTypeError("expected a number from 1 to 10000")
    return int(text)


def _questions(commands: _Commands) -> None:
    def question(name: str, help: str) -> AddArgument:
        return commands.parser("questions", name, help).add_argument

    add = question("recall", "search the pages and beliefs")
    add("query", nargs="+", metavar="QUERY", help="plain words")
    add("--include-superseded", action="store_true")
    add("--limit", type=_count, default=10, metavar="N")
    add = question("show", "print a record, superseded or not, with its chain")
    add("id", metavar="ID")
    add("--as-of", metavar="DATE", help="the record of its chain that stood on that day")
    add = question("why", "say what is believed, on what quote, and in place of what")
    add("query", nargs="+", metavar="QUERY", help="a belief's id, subject or topic, or plain words")
    add("--as-of", metavar="DATE", help="what was believed on that day")
    add("--limit", type=_count, default=5, metavar="N")
    question("backlinks", "list the links to a page, or the claims that rest on a source")("page", metavar="PAGE")
    question("disputes", "list the disputes")
    add = commands.parser("changes", "changes", "list what changed in what the wiki believes").add_argument
    add("--since", required=True, metavar="REF|DATE")
    add = question("check-quote", "say whether a quote is verbatim in a source")
    add("source", metavar="SOURCE")
    add("quote", metavar="QUOTE")
    question("hot", "print the hot context: open disputes, recent and much-linked pages")
    question("health", "measure how well the wiki is kept")(
        "--check", action="store_true", help="exit 1 if it is broken"
    )


def _upkeep(commands: _Commands) -> None:
    add = commands.write("map", "write MAP.md and HOT.md", "upkeep").add_argument
    add("--check", action="store_true", help="write nothing, and exit 1 if either is missing or stale")
    commands.parser("upkeep", "reindex", "rebuild the SQLite index; no other command needs this")
    add = commands.parser(
        "installing", "install-hooks", "add the gate to git, pre-commit or an agent host"
    ).add_argument
    add("target", choices=("git", "pre-commit", "claude-code", "codex"))
    add("--dry-run", action="store_true", help="show the diff, and write nothing")
    add("--uninstall", action="store_true")
    commands.parser("agent_hook", "agent-hook", "answer an agent host's event; install-hooks sets this up")
    add = commands.parser("server", "mcp", "serve the commands as MCP tools on standard input and output").add_argument
    add("--read-only", action="store_true", help="offer no tool that writes")
    add("--actor", metavar="NAME", default=os.environ.get("WIKI_ACTOR") or None, help="write as this agent only")


def parser() -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(
        prog="wiki",
        allow_abbrev=False,
        description="Change a wiki by verified commits, and ask it questions. A PAGE is a path, an id or a name as in a wikilink.",
        epilog="Exit 0: done. Exit 1: rejected, and nothing was written. Exit 2: the command could not run.",
    )
    made.add_argument("--version", action="version", version=f"wiki-verifier {__version__}")
    completion.add_flag(made)
    commands = _Commands(made)
    _writes(commands)
    _questions(commands)
    _upkeep(commands)
    return made


def _run(options: argparse.Namespace) -> int:
    module, function = options.command
    try:
        answer = getattr(import_module(f"verifier.cli.wiki.{module}"), function)(options)
    except Refused as refusal:
        from verifier.cli.wiki.writes import refused

        answer = refused(refusal)
    said = json.dumps(answer.data, indent=2) + "\n" if options.format == "json" else for_log(printable(answer.text))
    try:
        terminal.write(said)
    except OSError as error:
        if not (answer.data.get("written") and answer.data.get("commit")):
            raise
        landed = f"commit {answer.data['commit'][:10]} has landed, so do not repeat the write"
        raise CannotCheck(f"{landed}. Only its report could not be printed: {error.strerror}") from error
    code: int = answer.code
    return code


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None:
        terminal.restart_in_utf8()
    options = parser().parse_args(arguments)
    return terminal.guarded("wiki", lambda: _run(options))
