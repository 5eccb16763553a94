"""`wiki plan`: the pages that a source bears on."""

from collections.abc import Iterator
from typing import Any

from verifier.commands.answer import Answer, lines
from verifier.commands.context import Context
from verifier.commands.rows import Source, command, tool
from verifier.commands.writing import writing_session
from verifier.diff.change import Change
from verifier.edits.draft import Draft
from verifier.edits.plan import draft_plan
from verifier.edits.transaction import draft_at_head, draft_of
from verifier.gate.session import Session
from verifier.git import snapshot
from verifier.judge.settings import JudgeSettings


def _judged_plan(session: Session, draft: Draft, source: str, settings: JudgeSettings) -> dict[str, Any]:
    from verifier.judge.cache import cache_in
    from verifier.judge.proposals import propose

    cache = cache_in(session.clone.git_dir)
    made = draft_plan(draft, source, lambda pairs: propose(settings, pairs, cache))
    return made | {"judge": settings.name}


def _candidates(made: dict[str, Any]) -> Iterator[str]:
    for candidate in made["candidates"]:
        yield f"{candidate['page']}  ({', '.join(candidate['terms'])})"
        for match in candidate["matches"]:
            yield f"  line {match['line']}: {' '.join(match['existing_claim'].split())}"
            yield f"    source: {' '.join(match['passage'].split())}"
            if "judge" in made:
                yield f"    {match['proposal']}, says the judge {made['judge']}"


def note_uncommitted_edits(session: Session, draft: Draft) -> None:
    if edited := Change(draft.start, draft_of(session, snapshot.work_tree(session.clone)).wiki).written:
        paths = ", ".join(page.path for page in edited[:10])
        session.notes.append(f"the plan is for the last commit, without your edits to {paths}")


@command(asks_judge=True, format="json")
@tool(asks_judge=True)
def plan(context: Context, source: Source) -> Answer:
    """The pages and claims that a source bears on, as a plan to fill in and apply."""
    settings = context.judge
    with writing_session(context.call, is_question=True) as session:
        draft = draft_at_head(session)[1]
        made = _judged_plan(session, draft, source, settings) if settings else draft_plan(draft, source)
        note_uncommitted_edits(session, draft)
    return Answer(made, lines(_candidates(made)) or lines([f"{made['source']} bears on no page."]))
