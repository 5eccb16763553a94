"""What a rule is, and what it yields."""

import inspect
import re
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from verifier.classes import value_class
from verifier.diff.change import Change
from verifier.pages.page import Page
from verifier.text.phrasing import first_few
from verifier.wiki.wiki import Wiki

ERROR, WARNING, OFF = "error", "warning", "off"
ALWAYS_ERROR, ERROR_IN_STRICT, ALWAYS_WARNING, STRICT_ONLY = (
    (ERROR, ERROR),
    (WARNING, ERROR),
    (WARNING, WARNING),
    (OFF, ERROR),
)
_EXAMPLE_HEADING = re.compile(r"^(Given|Fails|Passes):\n", re.MULTILINE)


@value_class
class Excerpt:
    """A line of evidence under a message."""

    label: str
    text: str
    place: str = ""
    marks: tuple[tuple[int, int], ...] = ()


@value_class
class Problem:
    path: str
    line: int
    column: int
    message: str
    help: str
    subject: str  # with the rule, its identity: never a path or a line
    case: str = ""  # names one of the rule's cases, which have severities of their own
    count: int = 1  # how many faults it stands for
    cause: str = ""  # problems with one cause are said once
    is_once: bool = False  # and these are even reported once, in every format
    is_shared: bool = False  # one fault between several places, each of which yields it: one of them is reported
    # The page and offset, in the base, of the text that was changed or lost. Any other problem is about what
    # stands at its own place.
    about: tuple[str, int] | None = None
    also_about: tuple[tuple[str, int], ...] = ()  # the rest, where several texts were lost
    formerly: tuple[str, ...] = ()  # other rules that have reported this subject: their overrides hold for it too
    other_subjects: tuple[str, ...] = ()  # as stored overrides may know it
    excerpts: tuple[Excerpt, ...] = ()
    clue: tuple[str, ...] = ()  # what the rule's `explain` needs


def at(page: Page, offset: int, message: str, help: str, subject: str, **more: Any) -> Problem:
    return Problem(page.path, *page.position(offset), message, help, subject, **more)


def fits_several(name: str, paths: Sequence[str]) -> str:
    return f'"{name}" fits {len(paths)} files: {first_few(paths, 4)}'


PageCheck = Callable[[Wiki, Page], Iterator[Problem]]
ChangeCheck = Callable[[Change], Iterator[Problem]]
Explainer = Callable[[Wiki, Problem], Problem]


@dataclass(eq=False)
class Rule:
    id: str
    group: str
    docstring: str  # its description, and then its examples
    severities: tuple[str, str]  # in standard, and in strict
    cases: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    on_page: PageCheck | None = None  # asked of every page that can be read
    on_change: ChangeCheck | None = None
    explain: Explainer | None = None  # slow work, done only for a problem that is reported
    case_of: Callable[[Change], str] | None = None  # for a case that the change decides, and not the page
    reads_faults: bool = False  # asked of pages that cannot be read, too
    is_historical: bool = False  # compares the head with the base, so that all it finds is new
    is_about_page: bool = False  # its subject is the page as a whole, wherever that moves
    spares_templates: bool = False  # whose links and frontmatter are placeholders

    @property
    def description(self) -> str:
        return _EXAMPLE_HEADING.split(inspect.cleandoc(self.docstring))[0].strip()

    @property
    def examples(self) -> dict[str, str]:
        """The text under each of the headings Given, Fails and Passes. The rule reference explains the notation."""
        parts = _EXAMPLE_HEADING.split(inspect.cleandoc(self.docstring))
        headings, texts = parts[1::2], parts[2::2]
        return {heading: textwrap.dedent(text).strip("\n") for heading, text in zip(headings, texts, strict=True)}

    @property
    def summary(self) -> str:
        return " ".join(self.description.partition("\n\n")[0].split())

    def spares(self, page: Page) -> bool:
        return self.spares_templates and page.is_template

    def problems(self, wiki: Wiki, page: Page) -> Iterator[Problem]:
        if self.on_page and (self.reads_faults or not page.fault) and not self.spares(page):
            yield from self.on_page(wiki, page)

    def also(self, check: ChangeCheck) -> ChangeCheck:
        self.on_change = check
        return check

    def cased_by(self, case_of: Callable[[Change], str]) -> Callable[[Change], str]:
        self.case_of = case_of
        return case_of

    def explained_by(self, explain: Explainer) -> Explainer:
        self.explain = explain
        return explain


def _rule(check: Callable[..., Any], id: str, severities: tuple[str, str], **more: Any) -> Rule:
    """A rule's group is the name of its module or folder."""
    return Rule(id, check.__module__.split(".")[2], check.__doc__ or "", severities, **more)


def page_rule(id: str, severities: tuple[str, str], **more: Any) -> Callable[[PageCheck], Rule]:
    return lambda check: _rule(check, id, severities, on_page=check, **more)


def wiki_rule(id: str, severities: tuple[str, str], **more: Any) -> Callable[[ChangeCheck], Rule]:
    """A rule about the head as a whole. Its old findings are those of the base compared with itself."""
    return lambda check: _rule(check, id, severities, on_change=check, **more)


def history_rule(id: str, severities: tuple[str, str], **more: Any) -> Callable[[ChangeCheck], Rule]:
    return wiki_rule(id, severities, is_historical=True, **more)
