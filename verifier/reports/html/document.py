"""Fill in the template. Everything is escaped, and the page's policy lets only its own style and script run."""

import base64
import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from importlib.resources import files

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from verifier import __version__
from verifier.gate.edited import CHANGES, REMOVED
from verifier.gate.report import Finding
from verifier.gate.review.findings import marked_excerpts, passages_by_quote
from verifier.gate.review.model import EXTENTS, Marked, Place, Review, ShownQuote, Tally, summed
from verifier.reports import explanation
from verifier.reports.inert import for_log
from verifier.reports.links import Links
from verifier.reports.marks import runs
from verifier.reports.summary import by_cause, by_rule, same_cause, withheld_note
from verifier.text.controls import printable
from verifier.text.phrasing import counted

_MOST_FOLDERS = 10
_BATCH = 50  # items that a list shows at first
# Where no script runs, every item is shown. This one runs before the browser has laid out thousands of them.
_FIRST_SCRIPT = 'document.documentElement.classList.add("scripted");'


def _asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


def _allowed(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _worst_first(tallies: Iterable[Tally]) -> list[Tally]:
    counted = (tally for tally in tallies if tally.counts.statements or any(tally.counts.quotes))
    return sorted(counted, key=lambda tally: (-tally.counts.quotes_failed, -tally.unchecked, tally.name))


def _bars(folders: Sequence[Tally]) -> list[Tally]:
    """Where there are too many folders, those with the least wrong share the last bar."""
    ranked = _worst_first(folders)
    if len(ranked) <= _MOST_FOLDERS:
        return ranked
    shown, rest = ranked[: _MOST_FOLDERS - 1], ranked[_MOST_FOLDERS - 1 :]
    return [*shown, summed(f"{len(rest):,} other folders", rest)]


def _fold_label(group: list[Finding]) -> str:
    following = [finding.rule for finding in group if finding.rule != group[0].rule]
    hence = f"This leads to {counted(len(following), 'more finding')}: {', '.join(dict.fromkeys(following))}"
    return ". ".join(filter(None, [same_cause(group), hence if following else ""]))


def _homes(review: Review) -> dict[int, tuple[str, str]]:
    """For each finding that is about something listed: what that is, and its element's id."""
    homes: dict[int, tuple[str, str]] = {}
    listed = [
        ("statement", "claim", [shown.findings for shown in review.standing]),
        ("statement", "removed", [shown.findings for shown in review.changed(REMOVED)]),
        ("dispute", "dispute", [dispute.findings for dispute in review.disputes]),
        ("text", "aside", [shown.findings for shown in review.asides]),
    ]
    for noun, name, items in listed:
        for number, findings in enumerate(items, 1):
            for finding in findings:
                homes.setdefault(id(finding), (noun, f"{name}-{number}"))
    return homes


def _badges(review: Review) -> list[tuple[str, int]]:
    """Each status that the filter offers for what changed, and how many statements it shows."""
    extents = Counter(extent for shown in review.statements for extent in shown.extents)
    counts = {change: len(review.changed(change)) for change in CHANGES} | {name: extents[name] for name in EXTENTS}
    return [(name, count) for name, count in counts.items() if count]


class _QuoteNumbers(dict[object, int]):
    """A quote that is shown in several places has one number, so that the filter counts it once."""

    def tags(self, evidence: Iterable[ShownQuote]) -> str:
        """Such as `failed:12`."""
        return " ".join(f"{found.status}:{self.setdefault(found.address, len(self))}" for found in evidence)


def _environment(links: Links) -> Environment:
    environment = Environment(
        loader=FunctionLoader(_asset), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(runs=runs, number="{:,}".format, address=lambda place: links.head and links.to(place))
    environment.globals.update(Place=Place, Marked=Marked, id=id, batch=_BATCH, changes=CHANGES, version=__version__)
    environment.globals.update(say=explanation, status_names=explanation.STATUS_NAMES, extents=EXTENTS, counted=counted)
    return environment


def render(review: Review, links: Links) -> str:
    style, script, findings = _asset("report.css"), _asset("report.js"), review.report.findings
    scripts = f"{_allowed(_FIRST_SCRIPT)} {_allowed(script)}"
    page = _environment(links).get_template("report.html")
    text = page.render(
        review=review,
        badges=_badges(review),
        groups=by_cause(findings),
        rule_rows=by_rule(review.report),
        fold_label=_fold_label,
        excerpts=partial(marked_excerpts, passages=passages_by_quote(review.statements)),
        numbers={id(finding): number for number, finding in enumerate(findings, 1)},
        homes=_homes(review),
        quote_tags=_QuoteNumbers().tags,
        tallies=_worst_first(review.pages),
        withheld=withheld_note(review.withheld),
        bars=_bars(review.folders),
        rules=sorted({*(finding.rule for finding in findings), *(override.rule for override in review.overrides)}),
        pages=sorted({*(finding.path for finding in findings), *(tally.name for tally in review.pages)}),
        style=Markup(style),
        first_script=Markup(_FIRST_SCRIPT),
        script=Markup(script),
        policy=f"default-src 'none'; style-src {_allowed(style)}; script-src {scripts}; base-uri 'none'",
    )
    return for_log(printable(text))
