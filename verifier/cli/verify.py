"""The command `verify`, also installed as `wiki-verifier`."""

import argparse
import os
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path

from verifier import __version__
from verifier.cli import completion, judge_flags, output, terminal
from verifier.errors import CannotCheck
from verifier.gate.call import Call


def _names(text: str) -> list[str]:
    names = text.replace(",", " ").split()
    if not names:
        raise argparse.ArgumentTypeError("expected a rule or a group")
    return names


def parser() -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(
        prog="verify",
        allow_abbrev=False,
        description="Check that a markdown wiki's quotes are verbatim and that it loses nothing it once said.",
        epilog="Exit 0: commit or revise (warnings only). Exit 1: reject. Exit 2: the check could not run.",
    )
    add = made.add_argument_group("what to judge (default: the work tree, with every finding)").add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="report only on these files and folders")
    add("--staged", action="store_true", help="the index; report new findings")
    add("--base", metavar="REF", help="compare with the merge base with REF; report new findings")
    add("--since", metavar="REF", help="compare with REF itself, as for a push to the trunk")
    add("--head", metavar="REF", help="judge this commit instead of the work tree")
    add("--all", action="store_true", help="report old findings too")
    add("--root", type=Path, metavar="DIR", help="the wiki's folder (default: the nearest with a .verify.yaml)")
    add = made.add_argument_group("policy").add_argument
    add("--config", type=Path, metavar="FILE", help="read this instead of .verify.yaml")
    add("--trust", choices=("head", "base"), default="head", help="whose configuration applies (default: head)")
    add("--select", type=_names, action="extend", default=[], metavar="RULES", help="only these rules or groups")
    add("--ignore", type=_names, action="extend", default=[], metavar="RULES", help="not these rules or groups")
    add("--actor", metavar="NAME", help="the agent that made the change (default: $WIKI_ACTOR)")
    judge_flags.add_flags(made.add_argument_group("judge"))
    output.add_flags(made.add_argument_group("output"))
    add = (other := made.add_argument_group("other")).add_argument
    add("--fix", action="store_true", help="mend what can be mended without changing a claim, then judge")
    add("--diff", action="store_true", help="show what --fix would change, and write nothing")
    add("--accept-rewordings", action="store_true", help="with --fix or --diff: put claims reworded by hand on record")
    add("--explain", metavar="RULE", help="describe a rule")
    add("--list-rules", action="store_true", help="list the rules with their severities")
    add("--no-cache", action="store_true", help="neither read nor write the index")
    add("--version", action="version", version=f"wiki-verifier {__version__}")
    completion.add_flag(other)
    # For the hooks that ship with the package.
    add("--hook", choices=("pre-commit", "pre-receive", "action"), help=argparse.SUPPRESS)
    return made


def call_from(options: argparse.Namespace) -> Call:
    values = {field.name: getattr(options, field.name) for field in fields(Call)}
    values |= {name: tuple(values[name]) for name in ("paths", "select", "ignore")}
    values["actor"] = options.actor or os.environ.get("WIKI_ACTOR") or None
    values["judge"] = judge_flags.settings_for(vars(options))
    return Call(**values)


def _describe(options: argparse.Namespace) -> int:
    from verifier.reports import manual
    from verifier.rules.catalogue import RULES
    from verifier.wiki.config import unknown

    if options.explain is not None and options.explain not in RULES:
        raise CannotCheck(unknown("rule", options.explain, RULES))
    terminal.write(manual.explain(RULES[options.explain]) if options.explain else manual.listing())
    return 0


def _run_hook(call: Call, options: argparse.Namespace) -> int:
    if options.hook == "pre-commit":
        from verifier.cli.hosts import pre_commit

        return pre_commit.run(call, options)
    if options.hook == "pre-receive":
        from verifier.cli.hosts import pre_receive

        return pre_receive.run(call, options)
    from verifier.cli.hosts.action import step

    return step.run(call, options)


def _refuse_misplaced_flags(options: argparse.Namespace) -> None:
    fixes = options.fix or options.diff
    if options.accept_rewordings and not fixes:
        raise CannotCheck("--accept-rewordings writes, so it goes with --fix or --diff")
    if options.hook and fixes:
        raise CannotCheck("a hook judges the index, and --fix and --diff the work tree: run them by hand")


def _run(options: argparse.Namespace) -> int:
    if options.explain is not None or options.list_rules:
        return _describe(options)
    _refuse_misplaced_flags(options)
    if options.fix or options.diff:
        from verifier.cli import fixing

        if options.diff:
            return fixing.show_diff(call_from(options), options.accept_rewordings)
        fixing.fix(call_from(options), options.accept_rewordings)
    if options.hook:
        return _run_hook(call_from(options), options)
    return output.exit_code(call_from(options), options)


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None:
        terminal.restart_in_utf8()
        terminal.spare_collections()
    options = parser().parse_intermixed_args(arguments)
    return terminal.guarded("verify", lambda: _run(options))
