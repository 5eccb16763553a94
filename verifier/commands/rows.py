"""What a row of the table is: a typed function, whose parameters are the command's arguments."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Any, Concatenate, get_args, get_origin

from verifier.commands.answer import Answer, refused
from verifier.commands.context import Context
from verifier.errors import Refused

Function = Callable[Concatenate[Context, ...], Answer]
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
    name: str
    description: str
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


@dataclass
class Table:
    commands: list[Row] = field(default_factory=list)
    tools: list[Row] = field(default_factory=list)

    def command(
        self, name: str, help: str, *, writes: bool = False, asks_judge: bool = False, format: str = "text"
    ) -> Callable[[Function], Function]:
        """Offer the function as `wiki NAME`."""

        def add(function: Function) -> Function:
            self.commands.append(Row(name, help, function, writes, asks_judge, format=format))
            return function

        return add

    def tool(
        self, name: str, *, writes: bool = False, asks_judge: bool = False, names_actor: bool = False
    ) -> Callable[[Function], Function]:
        """Offer the function as an MCP tool, which its docstring describes."""

        def add(function: Function) -> Function:
            self.tools.append(Row(name, inspect.getdoc(function) or "", function, writes, asks_judge, names_actor))
            return function

        return add
