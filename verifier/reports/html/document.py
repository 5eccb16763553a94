"""Fill in the template. Everything is escaped, and the page's policy lets only its own style and script run."""

import base64
import hashlib
from collections.abc import Sequence
from importlib.resources import files

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from verifier import __version__
from verifier.gate.review.model import CHANGES, Marked, Place, Review, Tally
from verifier.reports.inert import for_log
from verifier.reports.links import Links
from verifier.reports.marks import runs
from verifier.reports.summary import summary, withheld_note
from verifier.text.controls import printable

_MOST_FOLDERS = 20
_BATCH = 50  # items that a list shows at first
# Where no script runs, every item is shown. This one runs before the browser has laid out thousands of them.
_FIRST_SCRIPT = 'document.documentElement.classList.add("scripted");'


def _asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


def _allowed(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _bars(folders: Sequence[Tally]) -> list[Tally]:
    """Where there are too many folders, those with the least wrong share the last bar."""
    if len(folders) <= _MOST_FOLDERS:
        return list(folders)
    ranked = sorted(folders, key=lambda tally: (-tally.failed, -tally.unchecked, -tally.verified))
    shown, rest = ranked[: _MOST_FOLDERS - 1], ranked[_MOST_FOLDERS - 1 :]
    sums = (sum(getattr(tally, status) for tally in rest) for status in ("verified", "failed", "unchecked"))
    return [*shown, Tally(f"{len(rest):,} other folders", *sums)]


def _finding_statuses(review: Review) -> dict[int, str]:
    """A finding about a failed quote is among what the filter "failed" shows."""
    return {id(finding): f"{claim.status} {claim.change}" for claim in review.claims for finding in claim.findings}


def _environment(links: Links) -> Environment:
    environment = Environment(
        loader=FunctionLoader(_asset), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(runs=runs, number="{:,}".format, address=lambda place: links.head and links.to(place))
    environment.globals.update(Place=Place, Marked=Marked, id=id, batch=_BATCH, changes=CHANGES, version=__version__)
    return environment


def render(review: Review, links: Links) -> str:
    style, script, findings = _asset("report.css"), _asset("report.js"), review.report.findings
    scripts = f"{_allowed(_FIRST_SCRIPT)} {_allowed(script)}"
    page = _environment(links).get_template("report.html")
    text = page.render(
        review=review,
        summary=summary(review.report),
        withheld=withheld_note(review.withheld),
        bars=_bars(review.folders),
        rules=sorted({*(finding.rule for finding in findings), *(override.rule for override in review.overrides)}),
        pages=sorted({*(finding.path for finding in findings), *(claim.place.path for claim in review.claims)}),
        finding_statuses=_finding_statuses(review),
        style=Markup(style),
        first_script=Markup(_FIRST_SCRIPT),
        script=Markup(script),
        policy=f"default-src 'none'; style-src {_allowed(style)}; script-src {scripts}; base-uri 'none'",
    )
    return for_log(printable(text))
