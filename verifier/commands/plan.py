"""`wiki plan`: the pages that a source bears on."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from verifier.commands.answer import Answer, lines
from verifier.commands.context import Context
from verifier.commands.rows import Source, command, tool
from verifier.commands.writing import writing_session
from verifier.diff.change import Change
from verifier.edits.draft import Draft
from verifier.edits.plan import draft_plan
from verifier.edits.transaction import draft_at_head
from verifier.git import snapshot
from verifier.judge.settings import JudgeSettings


def _judged_plan(draft: Draft, source: str, settings: JudgeSettings) -> dict[str, Any]:
    from verifier.judge.cache import cache_in
    from verifier.judge.proposals import propose

    assert draft.start.snapshot.repository
    cache = cache_in(draft.start.snapshot.repository.git_dir)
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


@contextmanager
def planning(context: Context) -> Iterator[Draft]:
    """A plan is made for the last commit."""
    with writing_session(context.call, is_question=True) as session:
        draft = draft_at_head(session)[1]
        yield draft
        if edited := Change(draft.start, session.wiki(snapshot.work_tree(session.clone))).written:
            paths = ", ".join(page.path for page in edited[:10])
            session.notes.append(f"the plan is for the last commit, without your edits to {paths}")


@command(asks_judge=True, format="json")
@tool(asks_judge=True)
def plan(context: Context, source: Source) -> Answer:
    """The pages and claims that a source bears on, as a plan to fill in and apply."""
    settings = context.judge
    with planning(context) as draft:
        made = _judged_plan(draft, source, settings) if settings else draft_plan(draft, source)
    return Answer(made, lines(_candidates(made)) or lines([f"{made['source']} bears on no page."]))
