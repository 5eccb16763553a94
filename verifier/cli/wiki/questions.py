"""The commands that only read. They answer from the work tree."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, replace
from typing import Any

from verifier.claims.lookup import record_id, unreadable_pages
from verifier.cli.wiki.answer import Answer, Options, call_from, lines, recovered
from verifier.errors import CannotCheck
from verifier.gate.opening import open_wiki
from verifier.gate.policy import severity
from verifier.pages.page import Page
from verifier.queries import disputes as all_disputes
from verifier.queries import maps, past, reasons, records, sourcing
from verifier.queries.health import Share
from verifier.queries.health import health as measure
from verifier.queries.outline import day_of
from verifier.queries.pages import find_file, find_page
from verifier.queries.quoting import try_quote
from verifier.queries.recall import recall as search
from verifier.reports.summary import counted
from verifier.rules.catalogue import RULES
from verifier.rules.rule import ERROR
from verifier.wiki.wiki import Wiki


def question(answer: Callable[[Wiki, Options], Answer]) -> Callable[[Options], Answer]:
    """Whatever is asked, the answer names the files that it could not take into account."""

    def command(options: Options) -> Answer:
        with open_wiki(recovered(call_from(options))) as wiki:
            return with_unreadable(answer(wiki, options), wiki)

    return command


def with_unreadable(answer: Answer, wiki: Wiki) -> Answer:
    paths = unreadable_pages(wiki)
    note = f"Left out, since the page or its sidecar cannot be read (see `wiki-verifier`): {', '.join(paths[:10])}{', …' * (len(paths) > 10)}"
    return replace(answer, data=answer.data | {"unreadable": paths}, text=lines([note] if paths else []) + answer.text)


def _dated(answer: Answer, wiki: Wiki, day: str) -> Answer:
    is_known = not day or past.reaches(wiki, day)
    note = (
        [] if is_known else [f"Git's history does not reach {day}: this is today's text, by the dates that it gives."]
    )
    return replace(
        answer, data={"as_of": day or None, "history_reaches": is_known, **answer.data}, text=lines(note) + answer.text
    )


def _day(options: Options) -> str:
    return past.checked_day("--as-of", options.as_of) if options.as_of is not None else ""


def _evidence(found: Iterable[sourcing.Sourced], margin: str) -> Iterator[str]:
    for item in found:
        where = ", ".join(filter(None, [item.source, item.place]))
        yield (
            f'{margin}"{item.quote}" ({where}): {item.status}' if item.quote else f"{margin}{where}: nothing is quoted"
        )


@question
def recall(wiki: Wiki, options: Options) -> Answer:
    found, has_all = search(wiki, " ".join(options.query), options.include_superseded, options.limit)
    results: list[dict[str, Any]] = [
        {
            "id": record_id(wiki, hit.page),
            "path": hit.page.path,
            "title": hit.page.title,
            "status": _status(hit.page),
            "disputes": len(hit.page.disputes),
            "score": round(hit.score, 3),
            "snippet": hit.snippet,
            "beliefs": [
                {
                    "belief_id": b.id,
                    "statement": b.statement,
                    "status": _status(hit.page) if b.is_current else "superseded",
                }
                for b in hit.beliefs
            ],
        }
        for hit in found
    ]
    said = [] if has_all else ["No page has every word. These have some:"]
    for result in results:
        notes = " (superseded)" * (result["status"] == "superseded") + " (has a dispute)" * bool(result["disputes"])
        said += [f"{result['path']}: {result['title']}{notes}", f"  {result['snippet']}"]
        said += [f"  {b['status']} belief {b['belief_id']}: {b['statement']}" for b in result["beliefs"]]
    return Answer({"results": results, "all_words": has_all}, lines(said or ["No match."]))


def _status(page: Page) -> str:
    return "current" if page.is_current else "superseded"


def _record(wiki: Wiki, page: Page) -> dict[str, Any]:
    return {
        "id": record_id(wiki, page),
        "path": page.path,
        "title": page.title,
        "status": _status(page),
        "superseded_at": day_of(page.frontmatter.text("superseded_at")) or None,
        "superseded_by": page.frontmatter.text("superseded_by") or None,
        "reason": page.frontmatter.text("supersession_reason") or None,
    }


@question
def show(wiki: Wiki, options: Options) -> Answer:
    day = _day(options)
    named = find_page(wiki, options.id)
    chain = records.chain_of(wiki, named)
    page = records.current_on(chain, day) if day else named
    then = page and past.page_on(wiki, page, day)
    if then and then.fault:
        raise CannotCheck(f"{then.path}:{then.fault[1]} cannot be read: {then.fault[0]}")
    links = [_record(wiki, link) for link in chain]
    record = _record(wiki, page) | {"text": then.text} if page and then else None
    said = [f"{record['id']} ({record['path']}): {record['status']}" if record else f"No such record stood on {day}."]
    for link in links if links[1:] else ():
        fate = f"superseded {link['superseded_at']}" if link["superseded_by"] else link["status"]
        mark = ">" if record and link["path"] == record["path"] else " "
        said.append(f"  {mark} {link['id']}: {fate}" + (f": {link['reason']}" if link["reason"] else ""))
    text = f"\n{record['text'].rstrip().expandtabs(4)}\n" if record else ""
    return _dated(Answer({"record": record, "chain": links}, lines(said) + text), wiki, day)


def _reason(reason: reasons.Reason) -> Iterator[str]:
    yield reason.statement
    since = f"since {reason.since}" if reason.since else ""
    yield "  " + ", ".join(
        filter(None, [f"{reason.path}:{reason.line}", reason.belief_id, since, (reason.commit or "")[:10]])
    )
    yield from _evidence(reason.evidence, "  ")
    if reason.superseded_by:
        yield f"  superseded on {reason.superseded_at} by {reason.superseded_by}"
    for old in reason.replaced:
        yield f"  replaced{f' on {old.on}' if old.on else ''} ({old.reason}): {old.statement}"
        yield from _evidence(old.evidence, "    ")


@question
def why(wiki: Wiki, options: Options) -> Answer:
    day = _day(options)
    matched, found = reasons.why(wiki, " ".join(options.query), day, options.limit)
    nothing = f"No belief or cited claim matches{f' on {day}' if day else ''}.\n"
    data = {"matched_by": matched, "answers": list(map(asdict, found))}
    return _dated(Answer(data, "\n".join(lines(_reason(reason)) for reason in found) or nothing), wiki, day)


@question
def backlinks(wiki: Wiki, options: Options) -> Answer:
    path = find_file(wiki, options.page)
    kind = "source" if wiki.is_source(path) else "page"
    found = list((sourcing.claims_on if kind == "source" else sourcing.links_to)(wiki, path))
    said: list[str] = []
    for link in found:
        said += [f"{link.path}:{link.line}{' (superseded)' * (not link.is_current)}: {link.text}"]
        said += _evidence(link.evidence, "  ")
    nothing = f"No claim rests on {path}." if kind == "source" else f"No page links to {path}."
    return Answer({"path": path, "kind": kind, "backlinks": list(map(asdict, found))}, lines(said or [nothing]))


@question
def disputes(wiki: Wiki, _: Options) -> Answer:
    rows, said = [], []
    for standing in all_disputes.all_disputes(wiki):
        page, sides, age = standing.page, standing.sides(wiki), standing.age(wiki)
        heading, line = page.heading_at(standing.dispute.start), page.position(standing.dispute.start)[0]
        place = {"path": page.path, "line": line, "section": heading.slug if heading else None}
        rows.append({**place, "status": standing.status, "age_days": age, "sides": list(map(asdict, sides))})
        old = "" if age is None else f", {counted(age, 'day')} old"
        said += [f"{page.path}{f'#{heading.slug}' if heading else ''}: {standing.status}{old}"]
        said += [f"  {side.date or 'at first':<10}  {side.text}" for side in sides]
    return Answer({"disputes": rows}, lines(said or ["No disputes."]))


@question
def hot(wiki: Wiki, _: Options) -> Answer:
    text = maps.hot_text(wiki).replace(f"{maps.MARK}\n\n", "")
    return Answer({"text": text}, text)


def _share(name: str, share: Share) -> str:
    figure = "nothing to measure" if share.share is None else f"{share.share:.2f} ({share.count:,} of {share.of:,})"
    return f"{name:<18}{figure}  {share.status or ''}".rstrip()


@question
def health(wiki: Wiki, options: Options) -> Answer:
    found = measure(wiki)
    oldest = (
        "" if found.oldest_dispute_days is None else f", the oldest {counted(found.oldest_dispute_days, 'day')} old"
    )
    unused = ", ".join(found.unused_sources[:3]) + ", …" * (len(found.unused_sources) > 3)
    said = [
        _share("quotes verified", found.quotes_verified),
        _share("cascade coverage", found.cascade_coverage),
        _share("belief coverage", found.belief_coverage),
        f"open disputes     {found.open_disputes:,}{oldest}",
        f"overrides         {found.overrides:,}",
        f"unused sources    {len(found.unused_sources):,}{f' ({unused})' if unused else ''}",
        "",
        found.status,
    ]
    return Answer(
        {"status": found.status, **asdict(found)}, lines(said), int(options.check and found.status == "broken")
    )


@question
def check_quote(wiki: Wiki, options: Options) -> Answer:
    tried = try_quote(wiki, options.source, options.quote)
    is_rejected = tried.status == "failed" or bool(tried.rule and severity(wiki.config, RULES[tried.rule]) == ERROR)
    said = [
        tried.status
        + (f"{', but' if tried.status == 'verified' else ':'} {tried.fault} [{tried.rule}]" if tried.rule else "")
    ]
    said += [f"  {', '.join(filter(None, [tried.source, tried.place]))}: {tried.passage}"] if tried.passage else []
    return Answer(asdict(tried) | {"rejected": is_rejected}, lines(said), int(is_rejected))
