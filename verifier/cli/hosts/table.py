"""The commands of `wiki` that set up a host or answer one."""

from typing import Annotated, Literal

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.rows import Flag, Positional, Table

HOSTS = Table()


@HOSTS.command("install-hooks", "add the gate to git, pre-commit or an agent host")
def _install_hooks(
    context: Context,
    target: Annotated[Literal["git", "pre-commit", "claude-code", "codex"], Positional()],
    dry_run: Annotated[bool, Flag(help="show the diff, and write nothing")] = False,
    uninstall: bool = False,
) -> Answer:
    from verifier.cli.hosts.installers.install import install_hooks

    return install_hooks(context, target, dry_run, uninstall)


@HOSTS.command("agent-hook", "answer an agent host's event; install-hooks sets this up")
def _agent_hook(context: Context) -> Answer:
    from verifier.cli.hosts.agent_hook import agent_hook

    return agent_hook(context)


@HOSTS.command("mcp", "serve the commands as MCP tools on standard input and output")
def _mcp(
    context: Context,
    read_only: Annotated[bool, Flag(help="offer no tool that writes")] = False,
    actor: Annotated[str | None, Flag("NAME", "write as this agent only", variable="WIKI_ACTOR")] = None,
) -> Answer:
    from verifier.cli.hosts.mcp import serve

    return serve(context, read_only, actor)
