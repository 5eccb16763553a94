"""`wiki disputes`: each dispute, with its sides."""

from dataclasses import asdict

from verifier.commands.answer import Answer, lines
from verifier.commands.asking import asked_wiki, with_unreadable
from verifier.commands.context import Context
from verifier.queries.disputes import all_disputes
from verifier.reports.summary import counted
from verifier.wiki.wiki import Wiki


def _answer(wiki: Wiki) -> Answer:
    rows, said = [], []
    for standing in all_disputes(wiki):
        page, sides, age = standing.page, standing.sides(wiki), standing.age(wiki)
        heading, line = page.heading_at(standing.dispute.start), page.position(standing.dispute.start)[0]
        place = {"path": page.path, "line": line, "section": heading.slug if heading else None}
        rows.append({**place, "status": standing.status, "age_days": age, "sides": list(map(asdict, sides))})
        old = "" if age is None else f", {counted(age, 'day')} old"
        said += [f"{page.path}{f'#{heading.slug}' if heading else ''}: {standing.status}{old}"]
        said += [f"  {side.date or 'at first':<10}  {side.text}" for side in sides]
    return Answer({"disputes": rows}, lines(said or ["No disputes."]))


def disputes(context: Context) -> Answer:
    with asked_wiki(context) as wiki:
        return with_unreadable(_answer(wiki), wiki)
