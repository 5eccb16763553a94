"""`verify --fix` as an MCP tool."""

from typing import Any

from verifier.commands.answer import Answer
from verifier.commands.asking import recovered
from verifier.commands.context import Context
from verifier.commands.rows import tool
from verifier.edits.fix.fix import draft_fixes, save
from verifier.gate import verdict
from verifier.gate.opening import open_change


@tool(writes=True)
def fix(context: Context, accept_rewordings: bool = False) -> Answer:
    """After edits by hand: bring footnotes, beliefs, links and lists into step in the work tree. It commits nothing."""
    call = recovered(context.call)
    with open_change(call) as (session, change):
        draft = draft_fixes(session, change, accept_rewordings)
        data: dict[str, Any] = {"changed": draft.changed, "diff": draft.diff(), "notes": session.notes}
        if not context.dry_run:
            save(draft)
    return Answer(verdict.run(call).to_dict() | data, "")
