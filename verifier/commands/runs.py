"""`wiki runs`: the plans that were applied or rejected."""

from typing import Annotated, Any

from verifier.commands.answer import Answer, lines
from verifier.commands.context import Context
from verifier.commands.rows import Positional, command
from verifier.commands.writing import writing_session
from verifier.edits import runs as kept_runs
from verifier.edits.json_text import as_json
from verifier.edits.transaction import draft_at_head


def _details(run: dict[str, Any]) -> str:
    rejection = run.get("verdict", {})
    title = f"{run['run_id']}: {run['status']}, in {run['path']}"
    parts = [title, as_json(run["plan"]), run.get("diff"), rejection.get("message")]
    for finding in rejection.get("findings", ()):
        parts.append(f"{finding['path']}:{finding['line']}: {finding['rule']}: {finding['message']}")
    return "\n".join(filter(None, parts)) + "\n"


@command()
def runs(context: Context, run: Annotated[str | None, Positional("RUN_ID")] = None) -> Answer:
    with writing_session(context.call, is_question=True) as session:
        found = kept_runs.all_runs(session.clone, draft_at_head(session)[1].wiki)
    if run:
        named = kept_runs.find_run(found, run)
        return Answer(named, _details(named))
    rows = [{"run_id": one["run_id"], "status": one["status"], "source": one["plan"].get("source")} for one in found]
    return Answer(
        {"runs": rows},
        lines(f"{row['status']:<10} {row['run_id']}  {row['source'] or 'no source'}" for row in rows)
        or "No runs yet.\n",
    )
