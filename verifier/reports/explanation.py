"""What the HTML report and the markdown review both say in words."""

from collections.abc import Iterator

from verifier.claims.checking import how_checked
from verifier.claims.disputes import Standing
from verifier.gate.review.model import NOT_CHECKED, Review, Superseded, Tally, Timeline
from verifier.reports.summary import by_severity
from verifier.text.phrasing import counted

STATUS_NAMES = {
    "verified": "quote found",
    "failed": "quote failed",
    "unchecked": "quote unchecked",
    "unquoted": "no quote",
    NOT_CHECKED: "not checked",
}
ASIDES = "Headings, code and other text"
DETAILS = "Frontmatter, links and other details"
LEFT_OUT = "left out because of an override"
NO_PASSAGE = "no passage of its sources is like it"
PAST = ("superseded", "does not stand", "earlier version")  # what the wiki no longer holds
LEGEND = (
    "Quoted: each of its quotes is in its source. Traced: it has no quote, but its numbers, dates and identifiers are "
    "in its sources. Neither shows that a statement follows from its source, or is true."
)
_SHORT_COMMIT = 10
_STATES = {
    "committed": "commit {}",
    "staged": "the staged changes on commit {}",
    "uncommitted": "commit {} with uncommitted changes",
}


def title(review: Review) -> str:
    scope = review.scope
    subject = f"{', '.join(scope.paths)} in {scope.wiki}" if scope.paths else scope.wiki
    return f"Audit of {subject}" if review.is_audit else f"Review of a change to {subject}"


def _state(review: Review) -> str:
    if review.scope.state not in _STATES:
        return "files outside git, so the history rules were skipped"
    if not review.head_commit:
        return "files that are in no commit yet"
    return _STATES[review.scope.state].format(review.head_commit[:_SHORT_COMMIT])


def scope_line(review: Review) -> str:
    scope, said = review.scope, f"Checked: {_state(review)}"
    if not review.is_audit:
        said += f", against {review.base_commit[:_SHORT_COMMIT] or 'an empty wiki'}"
    flags = [
        f"--{flag} {','.join(names)}" for flag, names in (("select", scope.select), ("ignore", scope.ignore)) if names
    ]
    return f"{said}. Only some rules were run: {' '.join(flags)}" if flags else f"{said}."


def has_checked_nothing(review: Review) -> bool:
    counts = review.total.counts
    compared = counts.quotes_verified + counts.quotes_failed if review.scope.has_quote_rules else 0
    return not compared and not counts.statements_traced


def _exceptions(review: Review) -> list[str]:
    overrides = [counted(len(review.overrides_in_force), "override")] if review.overrides_in_force else []
    return [*overrides, "a loosened configuration"] if review.loosened else overrides


def tone(review: Review) -> str:
    """The verdict, but a pass is green only if it rests on something, and on no exception."""
    if review.report.findings:
        return review.report.verdict
    if _exceptions(review):
        return "revise"
    return "none" if has_checked_nothing(review) else "commit"


def headline(review: Review) -> str:
    report = review.report
    if said := [*by_severity(report), *_exceptions(review)]:
        listed = " and ".join(filter(None, [", ".join(said[:-1]), said[-1]]))
        return f"{'Fails' if report.errors else 'Passes'}, with {listed}"
    return "No findings, but nothing was confirmed by a source" if has_checked_nothing(review) else "Passes"


def _verdict_sentences(review: Review) -> Iterator[str]:
    report, checked = review.report, review.report.checked
    if report.errors:
        yield "The verdict is “reject”: each error must be mended, or overridden by a maintainer."
    elif report.warnings:
        yield "The verdict is “revise”: there is no error, but each warning deserves a look."
    else:
        yield f"The verdict is “commit”: the rules that ran found nothing {'wrong' if review.is_audit else 'new'}."
    if (report.findings or _exceptions(review)) and has_checked_nothing(review):
        yield "No quote or fact was confirmed by a source."
    if checked.old_findings:
        yield f"Not listed: {counted(checked.old_findings, 'finding')} from before this change, which --all shows."
    if checked.overridden:
        yield f"Overridden: {counted(checked.overridden, 'finding')}."
    if not review.scope.has_quote_rules:
        yield "The rules on quotes were not run, so the verdict and the counts of statements ignore quotes."


def verdict_line(review: Review) -> str:
    return " ".join(_verdict_sentences(review))


def quotes_line(review: Review) -> str:
    found, failed, unchecked = quotes = review.total.counts.quotes
    where = f"on {counted(len(review.pages), 'page')}"
    if not review.is_audit:
        where = f"in this change, {where}"
    if not any(quotes):
        return f"No quotes {where}."
    return f"{counted(sum(quotes), 'quote')} {where}: {found:,} found, {failed:,} failed, {unchecked:,} unchecked."


def statements_line(review: Review, tally: Tally | None = None) -> str:
    """Of the whole review, or of one page or folder."""
    counts, noun = (tally or review.total).counts, "statement" if review.is_audit else "new statement"
    return how_checked(counts, noun) + "."


def standing_line(dispute: Timeline) -> str:
    standing = dispute.standing
    if dispute.superseded:
        return f"The page is superseded, so no side is current. Within the page, {standing.sentence}."
    if standing.is_settled:
        return f"{'The old claim' if standing.side == 1 else 'An update'} was upheld, so {standing.sentence}."
    return f"This is {'a ' if standing.is_live else ''}{standing.label}, and {standing.sentence}."


def since(superseded: Superseded) -> str:
    return f"superseded since {superseded.since}" if superseded.since else "superseded, on no recorded day,"


def side_status(standing: Standing, number: int) -> str:
    """On a current page. `number` counts from 1."""
    if number == standing.side:
        return "stands for now" if standing.is_live else "stands"
    if standing.is_settled:
        return "does not stand"
    return "challenged" if standing.is_live else "earlier version"
