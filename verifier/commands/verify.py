"""The gate as an MCP tool. On the command line it is a program of its own."""

from dataclasses import replace
from pathlib import Path

from verifier.commands.answer import Answer
from verifier.commands.asking import recovered
from verifier.commands.context import Context
from verifier.gate import verdict


def verify(context: Context, paths: list[str], staged: bool, base: str | None) -> Answer:
    files = tuple(Path(context.root or "", path) for path in paths)
    call = replace(context.call, paths=files, staged=staged, base=base)
    return Answer(verdict.run(recovered(call)).to_dict(), "")
