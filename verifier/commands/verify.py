"""The gate as an MCP tool. On the command line it is a program of its own."""

from dataclasses import replace
from pathlib import Path

from verifier.commands.answer import Answer
from verifier.commands.asking import recovered
from verifier.commands.context import Context
from verifier.commands.rows import tool
from verifier.gate import verdict


@tool()
def verify(context: Context, paths: list[str] | None = None, staged: bool = False, base: str | None = None) -> Answer:
    """Judge the work tree, or these paths from the wiki's root. With `staged` or `base`, only new findings."""
    files = tuple(Path(context.root or "", path) for path in paths or [])
    call = replace(context.call, paths=files, staged=staged, base=base)
    return Answer(verdict.run(recovered(call)).to_dict(), "")
