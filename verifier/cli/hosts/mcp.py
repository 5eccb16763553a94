"""`wiki mcp`: the table's tools, over standard input and output."""

import json
from collections.abc import Callable
from dataclasses import replace
from inspect import Parameter, Signature, getdoc
from pathlib import Path
from threading import Lock
from typing import Annotated, Any

from verifier import __version__, progress
from verifier.cli import judge_flags
from verifier.cli.hosts.presence import IfConfigured, is_configured
from verifier.cli.table import COMMANDS, ONLY_TOOLS
from verifier.commands.answer import Answer
from verifier.commands.asking import asked_wiki
from verifier.commands.context import Context
from verifier.commands.rows import Flag, Row, command
from verifier.edits.scaffold import template
from verifier.errors import CannotCheck
from verifier.gate.opening import open_session

Data = dict[str, Any]

_ONE_AT_A_TIME = Lock()


def _signature(row: Row) -> Signature:
    """The server makes a tool's schema from this."""
    declared = [(parameter.name, parameter.type, parameter.default) for parameter in row.parameters]
    if row.names_actor:
        declared.append(("actor", str | None, None))
    if row.writes:
        declared.append(("dry_run", bool, False))
    parameters = [
        Parameter(name, Parameter.KEYWORD_ONLY, annotation=kind, default=default) for name, kind, default in declared
    ]
    return Signature(parameters, return_annotation=Data)


def _answer(row: Row, context: Context, arguments: Data) -> Answer:
    """The server's own actor, if it has one, overrules the caller's."""
    if row.names_actor:
        named = arguments.pop("actor")
        context = replace(context, actor=context.actor or named)
    if row.writes:
        context = replace(context, dry_run=arguments.pop("dry_run"))
    if row.asks_judge:
        context = replace(context, judge=judge_flags.settings_for({}))
    with _ONE_AT_A_TIME:
        return row.run(context, arguments)


def _tool(name: str, row: Row, context: Context) -> Callable[..., Data]:
    from mcp.server.mcpserver.exceptions import ToolError

    def tool(**arguments: Any) -> Data:
        try:
            answer = _answer(row, context, arguments)
        except (CannotCheck, OSError) as error:
            raise ToolError(str(error)) from error
        if answer.code and "written" in answer.data:  # a write was turned down, and no agent may take it for done
            raise ToolError(answer.text)
        plain: Data = json.loads(json.dumps(answer.data))
        return plain

    tool.__name__, tool.__doc__ = name, getdoc(row.function)
    vars(tool)["__signature__"] = _signature(row)
    return tool


@command()
def serve(
    context: Context,
    read_only: Annotated[bool, Flag(help="offer no tool that writes")] = False,
    actor: Annotated[str | None, Flag("NAME", "write as this agent only", variable="WIKI_ACTOR")] = None,
    if_configured: IfConfigured = False,
) -> Answer:
    try:
        from mcp.server import MCPServer
        from mcp.types import ToolAnnotations
    except ImportError as error:
        raise CannotCheck(
            "the server needs the extra `mcp`: run `pip install 'wiki-verifier[mcp] @ URL'`, with the address that you installed from"
        ) from error
    if if_configured and not is_configured(Path(context.root or ".").resolve()):
        MCPServer("wiki-verifier", version=__version__).run()  # with no tools: a host reports one that exits as failed
        return Answer({}, "")
    with open_session(context.call) as session, asked_wiki(context) as wiki:
        served = Context(session.top / wiki.root, actor)
    server = MCPServer("wiki-verifier", version=__version__, instructions=template("AGENTS.md"))
    for entry in (*ONLY_TOOLS, *COMMANDS.values()):
        row = entry.tool()
        if row is None:
            continue
        if not row.writes:
            server.add_tool(_tool(entry.tool_name, row, served), annotations=ToolAnnotations(read_only_hint=True))
        elif not read_only:
            server.add_tool(_tool(entry.tool_name, row, served))
    progress.hide()
    server.run()
    return Answer({}, "")
