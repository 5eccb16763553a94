"""How a module declares its command and its tool: a typed function, whose parameters are the command's arguments."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Concatenate, TypeVar, get_args, get_origin

from verifier.commands.answer import Answer, refused
from verifier.commands.context import Context
from verifier.errors import Refused

Function = Callable[Concatenate[Context, ...], Answer]
F = TypeVar("F", bound=Function)
MOST_RESULTS = 10_000


@dataclass(frozen=True)
class Positional:
    """On the command line, a parameter that is given by its place. With a default, it may be left out."""

    metavar: str | None = None
    help: str | None = None
    is_words: bool = False  # several words, joined by spaces


@dataclass(frozen=True)
class Flag:
    """On the command line, a parameter that is given by its name. With no default, it is required."""

    metavar: str | None = None
    help: str | None = None
    name: str | None = None  # where that is not the parameter's own
    variable: str | None = None  # of the environment, which gives the default
    is_alternative: bool = False  # exactly one of a command's alternatives must be given


Id = Annotated[str, Positional("ID")]
PagePath = Annotated[str, Positional("PAGE")]
Source = Annotated[str, Positional("SOURCE")]
Text = Annotated[str, Flag("TEXT")]
Limit = Annotated[int, Flag("N")]


def within_bounds(limit: int) -> int:
    """The command line refuses a limit that is out of bounds. A tool takes the nearest."""
    return min(max(limit, 1), MOST_RESULTS)


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Any
    default: Any
    form: Positional | Flag

    @property
    def is_required(self) -> bool:
        return self.default is inspect.Parameter.empty


def _parameter(declared: inspect.Parameter) -> Parameter:
    if get_origin(declared.annotation) is not Annotated:
        return Parameter(declared.name, declared.annotation, declared.default, Flag())
    kind, form = get_args(declared.annotation)
    return Parameter(declared.name, kind, declared.default, form)


@dataclass(frozen=True)
class Row:
    function: Function
    writes: bool = False  # a command gets --dry-run, --no-commit and --actor, and a tool `dry_run`
    asks_judge: bool = False  # the context has the judge's settings
    names_actor: bool = False  # a tool gets `actor`
    format: str = "text"  # a command's default

    @property
    def parameters(self) -> list[Parameter]:
        _context, *own = inspect.signature(self.function).parameters.values()
        return [_parameter(declared) for declared in own]

    def run(self, context: Context, arguments: dict[str, Any]) -> Answer:
        try:
            return self.function(context, **arguments)
        except Refused as refusal:
            return refused(refusal)


COMMANDS: dict[str, Row] = {}  # by the name of the module, once that is imported
TOOLS: dict[str, Row] = {}


def command(*, writes: bool = False, asks_judge: bool = False, format: str = "text") -> Callable[[F], F]:
    """Offer the function as its module's command."""

    def declare(function: F) -> F:
        COMMANDS[function.__module__] = Row(function, writes, asks_judge, format=format)
        return function

    return declare


def tool(*, writes: bool = False, asks_judge: bool = False, names_actor: bool = False) -> Callable[[F], F]:
    """Offer the function as its module's MCP tool, which its docstring describes.

    No tool takes a file to read or write, other than by its name in the wiki, so a command that reads a file has a
    second function for its tool. Overrides and retractions are a person's decision, and have no tool.
    """

    def declare(function: F) -> F:
        TOOLS[function.__module__] = Row(function, writes, asks_judge, names_actor)
        return function

    return declare
