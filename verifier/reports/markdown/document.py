"""The verdict, the findings, the change in knowledge, what a person must judge, then what was checked."""

from collections.abc import Sequence

from verifier.gate.edited import CHANGES
from verifier.gate.review.findings import passages_by_quote
from verifier.gate.review.model import Review, Tally, Timeline
from verifier.reports import explanation
from verifier.reports.links import Links
from verifier.reports.markdown.fitting import Section, fit
from verifier.reports.markdown.inert import code, inline
from verifier.reports.markdown.items import Items
from verifier.reports.summary import by_cause, by_rule, withheld_note
from verifier.text.words import shorten

# In bytes, a little under GitHub's limits: 65,536 characters and 1 MiB.
COMMENT_LIMIT, SUMMARY_LIMIT = 65_000, 1_000_000

_EVENTS = ("opened", "updated", "settled", "reopened", "folded", "unchanged")


def _event(dispute: Timeline) -> str:
    return dispute.event or ("folded" if dispute.is_newly_folded else "unchanged")


def _knowledge(review: Review, items: Items) -> list[Section]:
    disputes = {event: [found for found in review.disputes if _event(found) == event] for event in _EVENTS}
    if not review.is_audit:
        del disputes["unchanged"]
    return [
        *(Section(f"Statements {change}", list(map(items.statement, review.changed(change)))) for change in CHANGES),
        Section("Pages removed", list(map(items.removed_page, review.removed_pages))),
        *(Section(f"Disputes {event}", list(map(items.dispute, found))) for event, found in disputes.items()),
        Section("Records superseded", [items.record(record) for record in review.records if record.is_new]),
        Section("Records superseded earlier", [items.record(record) for record in review.records if not record.is_new]),
        Section(explanation.ASIDES, list(map(items.statement, review.asides))),
        Section(explanation.DETAILS, list(map(items.revision, review.details))),
    ]


def _to_judge(review: Review, items: Items) -> list[Section]:
    return [
        Section(
            "Quotes from sources that this change adds or edits",
            list(map(items.quote, review.on_new_sources)),
            "The writer supplied the evidence too. Check that these sources are what they claim to be.",
        ),
        Section("Beliefs changed without their claim", list(map(items.revision, review.beliefs))),
        Section("Overview entries changed without their claim", list(map(items.revision, review.overview))),
        Section("Unchecked quotes", list(map(items.quote, review.unchecked))),
    ]


def _tallies(review: Review, title: str, tallies: Sequence[Tally]) -> Section:
    """Those with the most unchecked statements come first, since the last may not fit."""
    counted = sorted((tally for tally in tallies if tally.counts.statements), key=lambda tally: -tally.unchecked)
    return Section(
        title, [f"- {code(tally.name)} has {explanation.statements_line(review, tally)}" for tally in counted]
    )


def _coverage(review: Review) -> list[str | Section]:
    sections = [_tallies(review, "By folder", review.folders), _tallies(review, "By page", review.pages)]
    return [
        "### What was checked",
        explanation.LEGEND,
        *(section for section in sections if section.items),
        explanation.quotes_line(review),
        explanation.statements_line(review),
    ]


def _opening(review: Review, items: Items) -> list[str | Section]:
    """The verdict, and what it owes to the change's own policy."""
    policy = [
        Section("Overrides", list(map(items.override, review.overrides)), may_fold=review.is_audit),
        Section("Policy changes", list(map(items.policy, review.policy)), may_fold=False),
    ]
    return [
        f"## wiki-verifier: {review.report.verdict}",
        f"**{explanation.headline(review)}.** {inline(explanation.verdict_line(review))}",
        f"{inline(shorten(explanation.title(review), 500))}. {inline(explanation.scope_line(review))}",
        *(section for section in policy if section.items),
    ]


def _findings(review: Review, items: Items) -> Section:
    rules = ", ".join(f"{count:,} `{rule}`" for _, rule, count in by_rule(review.report))
    return Section("To mend", list(map(items.finding, by_cause(review.report.findings))), f"By rule: {rules}.", False)


def _chapter(title: str, sections: list[Section], if_empty: str) -> list[str | Section]:
    filled: list[str | Section] = [section for section in sections if section.items]
    return [f"### {title}", *(filled or [if_empty])]


def render(review: Review, links: Links, limit: int = COMMENT_LIMIT) -> str:
    report, items = review.report, Items(links, passages_by_quote(review.statements))
    unchanged = "No statement is added, reworded, disputed or removed."
    parts = _opening(review, items)
    parts += _chapter("Findings", [_findings(review, items)], "") if report.findings else []
    parts += _chapter("What changes", _knowledge(review, items), unchanged) if report.checked.history else []
    parts += [f"*{withheld_note(review.withheld)}*"] if review.withheld else []
    parts += _chapter("For a person to judge", _to_judge(review, items), "Nothing is flagged.")
    return fit([*parts, *_coverage(review)], limit)
