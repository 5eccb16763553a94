"""From a row of the table to argparse, and from what was parsed back to the row's arguments."""

import argparse
import os
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from verifier.cli import judge_flags
from verifier.commands.context import Context
from verifier.commands.rows import MOST_RESULTS, Flag, Parameter, Positional, Row


def _count(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) <= MOST_RESULTS:
        raise argparse.ArgumentTypeError(f"expected a number from 1 to {MOST_RESULTS}")
    return int(text)


def _add_positional(parser: argparse.ArgumentParser, parameter: Parameter, form: Positional) -> None:
    settings: dict[str, Any] = {}
    if form.is_words:
        settings["nargs"] = "+"
    elif get_origin(parameter.type) is list:
        settings["nargs"] = "*"
    elif not parameter.is_required:
        settings.update(nargs="?", default=parameter.default)
    if get_origin(parameter.type) is Literal:
        settings["choices"] = get_args(parameter.type)
    parser.add_argument(parameter.name, metavar=form.metavar, help=form.help, **settings)


def _add_flag(group: "argparse._ActionsContainer", parameter: Parameter, form: Flag) -> None:
    name = form.name or "--" + parameter.name.replace("_", "-")
    if parameter.type is bool:
        group.add_argument(name, dest=parameter.name, action="store_true", help=form.help)
        return
    settings: dict[str, Any] = {"required": True} if parameter.is_required else {"default": parameter.default}
    if form.variable and os.environ.get(form.variable):
        settings = {"default": os.environ[form.variable]}
    if parameter.type in (int, int | None):
        settings["type"] = _count
    group.add_argument(name, dest=parameter.name, metavar=form.metavar, help=form.help, **settings)


def _add_write_flags(parser: argparse.ArgumentParser) -> None:
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--dry-run", action="store_true", help="show the diff and the verdict, and write nothing")
    mode.add_argument("--no-commit", action="store_true", help="leave the edits in the work tree")
    actor = os.environ.get("WIKI_ACTOR") or None
    parser.add_argument("--actor", metavar="NAME", default=actor, help="the agent that writes (default: $WIKI_ACTOR)")


def add_arguments(parser: argparse.ArgumentParser, row: Row) -> None:
    parser.add_argument("--format", choices=("text", "json"), default=row.format)
    parser.add_argument("--root", type=Path, metavar="DIR", help="the wiki's folder")
    if row.writes:
        _add_write_flags(parser)
    alternatives = None
    for parameter in row.parameters:
        if isinstance(parameter.form, Positional):
            _add_positional(parser, parameter, parameter.form)
        elif parameter.form.is_alternative:
            alternatives = alternatives or parser.add_mutually_exclusive_group(required=True)
            _add_flag(alternatives, parameter, parameter.form)
        else:
            _add_flag(parser, parameter, parameter.form)
    if row.asks_judge:
        judge_flags.add_flags(parser.add_argument_group("judge"))


def context_from(options: argparse.Namespace, row: Row) -> Context:
    context = Context(options.root)
    if row.writes:
        context = replace(context, actor=options.actor, dry_run=options.dry_run, no_commit=options.no_commit)
    if row.asks_judge:
        context = replace(context, judge=judge_flags.settings_for(vars(options)))
    return context


def arguments_from(options: argparse.Namespace, row: Row) -> dict[str, Any]:
    arguments = {}
    for parameter in row.parameters:
        value = getattr(options, parameter.name)
        if isinstance(parameter.form, Positional) and parameter.form.is_words:
            value = " ".join(value)
        arguments[parameter.name] = value
    return arguments
