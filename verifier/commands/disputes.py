"""`wiki disputes`: each dispute, with its sides."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from verifier.claims.disputes import Dispute, Side, Standing, age_of, standing_of
from verifier.commands.answer import Answer, lines
from verifier.commands.asking import question
from verifier.commands.rows import command
from verifier.edits.folding import section_of
from verifier.queries.all_disputes import all_disputes
from verifier.queries.sourcing import sourced
from verifier.text.phrasing import counted
from verifier.wiki.wiki import Wiki


def _side(wiki: Wiki, dispute: Dispute, side: Side) -> dict[str, Any]:
    evidence = sourced(wiki, dispute.page, (citation for claim in side.claims for citation in claim.citations))
    return {"date": side.date if side.marker else None, "text": side.claimed, "evidence": list(map(asdict, evidence))}


def _row(wiki: Wiki, dispute: Dispute) -> dict[str, Any]:
    standing, section = standing_of(wiki, dispute), section_of(wiki, dispute)
    return {
        "path": dispute.page.path,
        "line": dispute.line,
        "section": section.slug if section else None,
        "status": standing.status,
        "kind": standing.kind,
        "stands": {"side": standing.side, "since": standing.since, "why": standing.why},
        "age_days": age_of(wiki, dispute),
        "sides": [_side(wiki, dispute, side) for side in dispute.sides],
    }


def _said(row: dict[str, Any], standing: Standing) -> Iterator[str]:
    name = row["path"] if row["section"] is None else f"{row['path']}#{row['section']}"
    state = f"{name}: {row['status']}, {standing.label}"
    if standing.is_live and row["age_days"] is not None:
        state += f", {counted(row['age_days'], 'day')} old"
    yield state
    for number, side in enumerate(row["sides"], 1):
        yield f"  {number}  {side['date'] or 'at first':<10}  {side['text']}"
    yield f"  {standing.sentence}"


@command()
@question
def disputes(wiki: Wiki) -> Answer:
    rows = {dispute: _row(wiki, dispute) for dispute in all_disputes(wiki)}
    said = [line for dispute, row in rows.items() for line in _said(row, standing_of(wiki, dispute))]
    return Answer({"disputes": list(rows.values())}, lines(said or ["No disputes."]))
