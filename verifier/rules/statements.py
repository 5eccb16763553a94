"""What a source bears out is not lost in silence, whether it is cited or not."""

import shlex
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from math import ceil

from verifier.claims.assertions import assertions
from verifier.claims.bearing import Bearing, bearing_of
from verifier.claims.evidence import page_sources
from verifier.claims.statements import Statement
from verifier.claims.tracing import sources_under
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.diff.records import deletion_reason
from verifier.pages.page import Page
from verifier.rules.disputes.history import place_of_loss
from verifier.rules.harm import Harm, Loss
from verifier.rules.losses import losses
from verifier.rules.removal import is_gone, is_hidden, new_sources, says_something
from verifier.rules.retelling import may_be_retold
from verifier.rules.rule import (
    ALWAYS_ERROR,
    ALWAYS_WARNING,
    ERROR_IN_STRICT,
    STRICT_ONLY,
    Excerpt,
    Problem,
    at,
    history_rule,
)
from verifier.text.grouping import grouped
from verifier.text.phrasing import counted
from verifier.text.words import shorten
from verifier.wiki.wiki import Wiki, remembered

_ON_RECORD = "`wiki delete` put a reason on record"
_RETOLD = "the wiki may still say it in other words"
_MOST_SHOWN, _SEVERAL = 3, 3
_LONG = 5  # words of substance
_A_THIRD = 1 / 3
_NEARLY_ALL = 0.75  # of the text under a source: a label or a stock phrase may outlive any page


def _about(change: Change, lost: Sequence[Statement], message: str, help: str, case: str = "") -> Problem:
    first = lost[0]
    subject = " ; ".join(sorted(" ".join(old.words) for old in lost))
    excerpts = tuple(Excerpt("was", shorten(old.text, 300), f"line {old.line}") for old in lost[:_MOST_SHOWN])
    place = place_of_loss(change, first.page, first.start)
    rest = tuple(old.address for old in lost[1:])
    return Problem(*place, message, help, subject, case, excerpts=excerpts, about=first.address, also_about=rest)


def _stood_under(change: Change, old: Page, source: str) -> list[Statement]:
    said = (statement for statement in assertions(change.base, old) if says_something(change.base, statement))
    return [statement for statement in said if source in sources_under(change.base, statement)]


def _is_much_of(gone: int, before: int) -> bool:
    """Other pages repeat a part of most pages, and such a statement is not gone."""
    return gone >= max(_SEVERAL, _A_THIRD * before)


def _lost_with_its_name(change: Change, old: Page, new: Page, source: str) -> list[Statement]:
    """The text that stood under a source which the page no longer names, if nearly all left the page and much is nowhere.

    On a page with several sources, it is enough that all which this one bore out is nowhere. Unless another source takes
    its place, a source that is itself gone does not count, nor does a lone remark.
    """
    now_at = diff_of(change).sources.now_at(source)
    if now_at in page_sources(change.head, new).sources:
        return []
    fates, under = diff_of(change).alignment.fates, _stood_under(change, old, source)
    gone = [statement for statement in under if is_gone(change, fates[statement])]
    gone = [statement for statement in gone if not deletion_reason(change, statement)]
    if now_at and len(gone) > 1:
        borne_out = [statement for statement in under if source in bearing_of(change.base, statement).closely]
        if len(borne_out) > 1 and set(borne_out).issubset(gone):
            return borne_out
    counts = new_sources(change, old, new) or (now_at and len(gone) > 1)
    if not counts or not (2 * len(gone) > len(under) or _is_much_of(len(gone), len(under))):
        return []
    parts = (fates[statement].new for statement in set(under).difference(gone))
    staying = sum(part is not None and part.page is new for part in parts)
    return gone if len(under) - staying >= _NEARLY_ALL * len(under) else []


def _has_lost_its_share(change: Change, gone: list[Statement], kept: list[Statement], new: Page, source: str) -> bool:
    """Whether little is left of what a source bore out on a page, in number and as a share of that page.

    In a long page some words meet by chance. A page that is only made shorter keeps its share.
    """
    old, fates, written = gone[0].page, diff_of(change).alignment.fates, set(change.written)
    others = [was for was in kept if source in bearing_of(change.base, was).sources]
    before = len(gone) + len(others)
    if others and not _is_much_of(len(gone), before):
        return False
    left = {now for was in others if (now := fates[was].new) and now.page in written}
    said = assertions(change.head, new)
    most = _A_THIRD * before * min(1, len(said) / len(assertions(change.base, old)))
    told_anew = (now for now in said if now not in left and Bearing(change.base, now, [source]).closely)
    return len(list(islice(chain(left, told_anew), ceil(most)))) < most


def _written_over(change: Change, lost: list[Loss], new: Page, source: str) -> list[Statement]:
    """What a source bore out on a page, if little of it is left and other text stands where it stood."""
    alignment = diff_of(change).alignment
    gone = [loss.old for loss in lost if source in bearing_of(change.base, loss.old).sources]
    said = set(assertions(change.head, new))
    in_place = said.intersection(
        now for was in gone for now in alignment.fates[was].parts or alignment.in_its_place[was]
    )
    if not in_place:
        return []
    under = _stood_under(change, gone[0].page, source)
    others = [was for was in under if not is_gone(change, alignment.fates[was])]
    is_slight = len(gone) < _SEVERAL and len(others) > _NEARLY_ALL * len(under)
    newer = new_sources(change, gone[0].page, new)
    if is_slight and not any(Bearing(change.head, now, newer).closely for now in in_place):
        return []  # an edit to a page that stays, in which no other source takes this one's place
    return gone if _has_lost_its_share(change, gone, others, new, source) else []


@remembered
def _overwritten(_: Wiki, change: Change) -> dict[Page, tuple[str, list[Statement]]]:
    """For each page of the base that was overwritten: a source, and what it lost."""
    diff, found = diff_of(change), dict[Page, tuple[str, list[Statement]]]()
    unrecorded = (loss for loss in losses(change, Harm.REMOVED) if not deletion_reason(change, loss.old))
    by_page = grouped((loss.old.page, loss) for loss in unrecorded)
    shrunk = {old.page for old, fate in diff.alignment.fates.items() if old.page.is_content and is_gone(change, fate)}
    for old, new in change.edited:
        if not (new and old in shrunk and old.is_content and old.is_current and new.is_content):
            continue
        for source in page_sources(change.base, old).sources:
            gone = _lost_with_its_name(change, old, new, source)
            gone = gone or _written_over(change, by_page.get(old, []), new, source)
            if not all(was.quotes for was in gone):  # a claim that quotes has an error of its own
                found.setdefault(old, (source, gone))
    return found


@history_rule("page-overwritten", ALWAYS_ERROR)
def page_overwritten(change: Change) -> Iterator[Problem]:
    """A page is not written over, so that what it had from one of its sources is lost.

    That happens when other text takes the place of what the source bore out, even if the page still names it or the
    change deletes it. A few statements that stay, or that other pages repeat, are no excuse. It also happens when the
    page stops naming a source, and much of the text that stood under it is nowhere in the wiki. Add what a new source
    says to the page, or supersede the page, which keeps the old one.

    Given:
        wiki/keys.md:
        + ---
        + sources: [spec.md]
        + ---
        + Expired keys are never accepted.

    Fails:
        wiki/keys.md:
        - sources: [spec.md]
        + sources: [changelog.md]
          ---
        - Expired keys are never accepted.
        + Keys have a larger budget.

    Passes:
        wiki/keys.md:
        - sources: [spec.md]
        + sources: [spec.md, changelog.md]
          ---
          Expired keys are never accepted.
        + Keys have a larger budget.
    """
    for page, (source, gone) in _overwritten(change.head, change).items():
        name = shlex.quote(change.base.from_root(page.path))
        yield _about(
            change,
            gone,
            f"this page was overwritten, and lost what it had from {source}: {counted(len(gone), 'statement')}",
            "restore the old text, and add the new beside it. To replace the page and keep the old one, save the new "
            "text in a file with the name that it should have, restore the page, and run "
            f"`wiki supersede {name} --from FILE`",
        )


def _left_without(change: Change, old: Page, new: Page, source: str) -> Iterator[Statement]:
    """The statements that stay on a page, and that none of its remaining sources bears out as this one did."""
    fates = diff_of(change).alignment.fates
    for was in _stood_under(change, old, source):
        now = fates[was].new
        if was.quotes or not now or now.page is not new or now.words != was.words:
            continue
        if source in bearing_of(change.base, was).closely and not bearing_of(change.head, now).sources:
            yield was


def _no_longer_named(change: Change, page: Page, path: str, kept: Statement) -> Problem:
    name = change.head.from_root(path)
    message = f"this page no longer names {path}, which bears out a statement that it keeps"
    help, subject = f"name {name} among its sources again", f"{name} {' '.join(kept.words)}"
    return at(page, 0, message, help, subject, excerpts=(Excerpt("page", shorten(kept.text, 300)),))


@history_rule("source-dropped", ALWAYS_WARNING)
def source_dropped(change: Change) -> Iterator[Problem]:
    """A page goes on naming a source for as long as it keeps statements that only this source bears out.

    They are no longer protected otherwise, so the next change could alter or remove them with no finding.

    Given:
        wiki/keys.md:
        + ---
        + sources: [spec.md]
        + ---
        + Expired keys are never accepted.

    Fails:
        wiki/keys.md:
        - sources: [spec.md]
        + sources: [changelog.md]

    Passes:
        wiki/keys.md:
        - sources: [spec.md]
        + sources: [spec.md, changelog.md]
    """
    for old, new in change.edited:
        if not (new and new.is_content and old.is_content) or old in _overwritten(change.head, change):
            continue
        named = page_sources(change.head, new).sources
        for source in page_sources(change.base, old).sources:
            now_at = diff_of(change).sources.now_at(source)
            if now_at and now_at not in named and (was := next(_left_without(change, old, new, source), None)):
                yield _no_longer_named(change, new, now_at, was)


def _what_is_lost(change: Change, lost: list[Loss]) -> str:
    first = lost[0]
    if not change.later(first.old.page.path):
        return (
            f"this page is gone, with {counted(len(lost), 'statement')} that a source bears out and no other page has"
        )
    if len(lost) > 1:
        return f"{len(lost)} statements that a source bears out were removed or lost a figure, and are nowhere else"
    if first.was:
        return f'a statement lost "{first.was.written}", which {first.source} gives'
    if any(is_hidden(first.old, new) for new in diff_of(change).alignment.fates[first.old].parts):
        return f"a statement that {first.source} bears out is now hidden or struck out, as by two tildes in a paragraph or a bar in a cell"
    return f"a statement that {first.source} bears out was removed, and is nowhere else"


def _how_to_keep(change: Change, first: Statement) -> str:
    name = shlex.quote(change.base.from_root(first.page.path))
    which = ' --statement "ITS WORDS"' if change.later(first.page.path) else ""
    return f'restore it, here or on another page. If it should go, restore it and run `wiki delete {name}{which} --reason "WHY"`'


def _plainly_lost(change: Change, lost: list[Loss]) -> list[Statement]:
    """The first few that may not be retold. Words say least about a short statement, so those come last."""
    long_first = sorted(lost, key=lambda loss: len(loss.old.terms.words) < _LONG)
    return list(islice((loss.old for loss in long_first if not may_be_retold(change, loss)), _MOST_SHOWN))


def _is_reported(change: Change, loss: Loss) -> bool:
    """A claim has a rule of its own, and what a source bore out may go with that source."""
    has_gone_too = loss.harm is Harm.REMOVED and not diff_of(change).sources.now_at(loss.source)
    return not loss.old.clauses and not has_gone_too


@history_rule("statement-removed", ERROR_IN_STRICT, cases={_ON_RECORD: ALWAYS_WARNING, _RETOLD: STRICT_ONLY})
def statement_removed(change: Change) -> Iterator[Problem]:
    """A statement that a source bears out stays somewhere in the wiki, and keeps its figures.

    A source bears it out if it has the statement's quote or one of its facts, or a passage that says nearly the same.
    The statement may be moved, reworded, split, or joined with another. There is one finding for each page.
    `standard` passes over a statement if the wiki still has its figures and a passage has enough of its words, or if
    text in another language has its place. The review still shows it.
    `wiki delete` removes a page or one statement, and puts the reason in the log.

    Given:
        wiki/keys.md:
        + ---
        + sources: [spec.md]
        + ---
        + Expired keys are never accepted.

    Fails:
        wiki/keys.md:
        - Expired keys are never accepted.

    Passes:
        wiki/keys.md:
        - Expired keys are never accepted.
        + A key that has expired is never accepted.
    """
    overwritten = _overwritten(change.head, change)
    found = (loss for loss in losses(change, Harm.REMOVED, Harm.BLURRED) if _is_reported(change, loss))
    by_page = grouped(((loss.old.page, bool(deletion_reason(change, loss.old))), loss) for loss in found)
    for (page, is_on_record), lost in by_page.items():
        gone, message = [loss.old for loss in lost], _what_is_lost(change, lost)
        if is_on_record:
            reason = "; ".join(dict.fromkeys(shorten(deletion_reason(change, old), 200) for old in gone))
            yield _about(change, gone, f"{message} ({reason})", "check that the reason holds", _ON_RECORD)
        elif page.is_current and page not in overwritten:
            plain = _plainly_lost(change, lost)
            gone.sort(key=lambda old: plain.index(old) if old in plain else len(plain))
            yield _about(change, gone, message, _how_to_keep(change, gone[0]), "" if plain else _RETOLD)
