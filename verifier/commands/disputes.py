"""`wiki disputes`: each dispute, with its sides."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from verifier.claims.disputes import Dispute, Side, state_of
from verifier.commands.answer import Answer, lines
from verifier.commands.asking import asked_wiki, with_unreadable
from verifier.commands.context import Context
from verifier.queries.disputes import age_of, all_disputes
from verifier.queries.sourcing import sourced
from verifier.text.phrasing import counted
from verifier.wiki.wiki import Wiki


def _side(wiki: Wiki, dispute: Dispute, side: Side) -> dict[str, Any]:
    evidence = sourced(wiki, dispute.page, (citation for claim in side.claims for citation in claim.citations))
    return {"date": side.date if side.marker else None, "text": side.claimed, "evidence": list(map(asdict, evidence))}


def _row(wiki: Wiki, dispute: Dispute) -> dict[str, Any]:
    return {
        "path": dispute.page.path,
        "line": dispute.line,
        "section": dispute.slug if dispute.heading else None,
        "status": state_of(wiki, dispute),
        "age_days": age_of(wiki, dispute),
        "sides": [_side(wiki, dispute, side) for side in dispute.sides],
    }


def _said(row: dict[str, Any]) -> Iterator[str]:
    name = row["path"] if row["section"] is None else f"{row['path']}#{row['section']}"
    age = "" if row["age_days"] is None else f", {counted(row['age_days'], 'day')} old"
    yield f"{name}: {row['status']}{age}"
    yield from (f"  {side['date'] or 'at first':<10}  {side['text']}" for side in row["sides"])


def _answer(wiki: Wiki) -> Answer:
    rows = [_row(wiki, dispute) for dispute in all_disputes(wiki)]
    return Answer({"disputes": rows}, lines([line for row in rows for line in _said(row)] or ["No disputes."]))


def disputes(context: Context) -> Answer:
    with asked_wiki(context) as wiki:
        return with_unreadable(_answer(wiki), wiki)
