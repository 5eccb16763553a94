"""`wiki why`: what is believed, on what quote, and in place of what."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated

from verifier.commands.answer import Answer, lines
from verifier.commands.asking import dated, day_from, evidence_lines, question
from verifier.commands.rows import Flag, Limit, Positional, command, tool, within_bounds
from verifier.queries import reasons
from verifier.wiki.wiki import Wiki


def _reason(reason: reasons.Reason) -> Iterator[str]:
    yield reason.statement
    since = f"since {reason.since}" if reason.since else ""
    yield "  " + ", ".join(
        filter(None, [f"{reason.path}:{reason.line}", reason.belief_id, since, (reason.commit or "")[:10]])
    )
    yield from evidence_lines(reason.evidence, "  ")
    if reason.dispute:
        yield f"  {reason.dispute.label}; {reason.dispute.sentence}"
    if reason.superseded_by:
        yield f"  superseded on {reason.superseded_at} by {reason.superseded_by}"
    for old in reason.replaced:
        yield f"  replaced{f' on {old.on}' if old.on else ''} ({old.reason}): {old.statement}"
        if old.note:
            yield f"    because: {old.note}"
        yield from evidence_lines(old.evidence, "    ")


@command()
@tool()
@question
def why(
    wiki: Wiki,
    query: Annotated[str, Positional("QUERY", "a belief's id, subject or topic, or plain words", is_words=True)],
    as_of: Annotated[str | None, Flag("DATE", "what was believed on that day")] = None,
    limit: Limit = 5,
) -> Answer:
    """What is believed about a belief id, subject, topic or text: the quote, its source, and what it replaced."""
    day = day_from(as_of)
    matched, found = reasons.why(wiki, query, day, within_bounds(limit))
    nothing = (
        f"No belief or cited claim matches{f' on {day}' if day else ''}. `wiki recall` also searches uncited text.\n"
    )
    data = {"matched_by": matched, "answers": list(map(asdict, found))}
    return dated(Answer(data, "\n".join(lines(_reason(reason)) for reason in found) or nothing), wiki, day)
