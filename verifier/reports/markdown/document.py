"""The verdict, the findings, the change in knowledge, then what a person must judge."""

from verifier.gate.review.model import CHANGES, Review
from verifier.reports.links import Links
from verifier.reports.markdown.fitting import Section, fit
from verifier.reports.markdown.items import Items
from verifier.reports.summary import by_cause, summary, withheld_note

# In bytes, a little under GitHub's limits: 65,536 characters and 1 MiB.
COMMENT_LIMIT, SUMMARY_LIMIT = 65_000, 1_000_000

_EVENTS = ("opened", "updated", "settled", "reopened")


def _knowledge(review: Review, items: Items) -> list[Section]:
    disputes = {event: [found for found in review.disputes if found.event == event] for event in _EVENTS}
    return [
        *(Section(f"Claims {change}", list(map(items.claim, review.changed(change)))) for change in CHANGES),
        *(Section(f"Disputes {event}", list(map(items.dispute, found))) for event, found in disputes.items()),
        Section("Records superseded", list(map(items.record, review.records))),
    ]


def _to_judge(review: Review, items: Items) -> list[Section]:
    return [
        Section(
            "Quotes from sources that this change adds or edits",
            list(map(items.quote, review.on_new_sources)),
            "The writer supplied the evidence too. Check that these sources are what they claim to be.",
        ),
        Section("Uncited text added", list(map(items.uncited, review.uncited))),
        Section("Unchecked quotes", list(map(items.quote, review.unchecked))),
        Section("Overrides", list(map(items.override, review.overrides)), may_fold=False),
        Section("Policy changes", list(map(items.policy, review.policy)), may_fold=False),
    ]


def _chapter(title: str, sections: list[Section], if_empty: str) -> list[str | Section]:
    filled: list[str | Section] = [section for section in sections if section.items]
    return [f"### {title}", *(filled or [if_empty])]


def render(review: Review, links: Links, limit: int = COMMENT_LIMIT) -> str:
    report, items = review.report, Items(links)
    findings = [Section("To mend", list(map(items.finding, by_cause(report.findings))), may_fold=False)]
    unchanged = "No change is listed." if review.withheld else "No claim is added, reworded, disputed or removed."
    parts: list[str | Section] = [f"## wiki-verifier: {report.verdict}", summary(report)]
    parts += _chapter("Findings", findings, "") if report.findings else []
    parts += _chapter("What changes", _knowledge(review, items), unchanged) if report.checked.history else []
    parts += [f"*{withheld_note(review.withheld)}*"] if review.withheld else []
    parts += _chapter("For a person to judge", _to_judge(review, items), "Nothing is flagged.")
    return fit(parts, limit)
