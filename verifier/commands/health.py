"""`wiki health`: how well the wiki is kept."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated

from verifier.claims.checking import how_checked
from verifier.commands.answer import Answer, lines
from verifier.commands.asking import question
from verifier.commands.rows import Flag, command
from verifier.queries.health import Health, Placed, Share
from verifier.queries.health import health as measure
from verifier.text.dates import day_of
from verifier.text.phrasing import counted, first_few
from verifier.wiki.wiki import Wiki

_MOST_DISPUTES = 5
_MOST_PAGES = 10


def _share(name: str, share: Share) -> str:
    figure = "nothing to measure" if share.share is None else f"{share.share:.2f} ({share.count:,} of {share.of:,})"
    return f"{name:<18}{figure}  {share.status or ''}".rstrip()


def _disputes(found: Health) -> str:
    if not found.open_disputes:
        return "0"
    live = counted(found.live_disagreements, "live disagreement")
    if found.oldest_dispute_days is not None:
        live += f", the oldest {counted(found.oldest_dispute_days, 'day')} old"
    return f"{found.open_disputes:,}: {live}; {found.version_histories:,} of version history"


def _listed(disputes: list[Placed]) -> Iterator[str]:
    for dispute in disputes[:_MOST_DISPUTES]:
        yield f"  {dispute.path}:{dispute.line}: {dispute.standing.label}; {dispute.standing.sentence}"
    if len(disputes) > _MOST_DISPUTES:
        yield f"  and {len(disputes) - _MOST_DISPUTES:,} more: see `wiki disputes`"


def _standings(found: Health) -> Iterator[str]:
    unsettled = [dispute for dispute in found.disputes if not dispute.standing.is_settled]
    settled = [dispute for dispute in found.disputes if dispute.standing.is_settled]
    yield from _listed(unsettled)
    if settled:
        yield f"settled disputes  {len(settled):,}"
        yield from _listed(settled)


def _pages(name: str, entries: list[str]) -> Iterator[str]:
    yield f"{name:<18}{len(entries):,}"
    yield from (f"  {entry}" for entry in entries[:_MOST_PAGES])
    if len(entries) > _MOST_PAGES:
        yield f"  and {len(entries) - _MOST_PAGES:,} more, which --format json lists"


def _staleness(stale_after: str) -> str:
    return f"since {stale_after}" if day_of(stale_after) else f'its stale_after, "{stale_after}", is no date'


@command()
@question
def health(wiki: Wiki, check: Annotated[bool, Flag(help="exit 1 if it is broken")] = False) -> Answer:
    found = measure(wiki)
    unused = first_few(found.unused_sources, 3)
    said = [
        _share("quotes verified", found.quotes_verified),
        f"checked           {how_checked(found)}",
        *(f"  {page.path} has {counted(page.facts, 'unchecked fact')}" for page in found.most_unchecked),
        _share("cascade coverage", found.cascade_coverage),
        _share("belief coverage", found.belief_coverage),
        f"open disputes     {_disputes(found)}",
        *_standings(found),
        f"overrides         {found.overrides:,}",
        f"unused sources    {len(found.unused_sources):,}{f' ({unused})' if unused else ''}",
        *_pages("twin pages", [f"{twins.path} and {twins.twin}: {twins.reason}" for twins in found.twins]),
        *_pages("orphan pages", found.orphans),
        *_pages("stale pages", [f"{page.path}: {_staleness(page.stale_after)}" for page in found.stale]),
        "",
        found.status,
    ]
    return Answer({"status": found.status, **asdict(found)}, lines(said), int(check and found.status == "broken"))
