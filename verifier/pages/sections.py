"""Owned sections: the parts of a page that belong to one agent or person."""

from collections.abc import Iterable

from verifier import limits
from verifier.classes import value_class
from verifier.errors import Unreadable
from verifier.text.patterns import regex

SECTION_MARKER = regex(
    r"<!--\s*(?P<closes>/?)\s*(?:owned:\s*(?P<name>[^\s>]+?)|section:\s*(?P<slug>[^\s>]+?)(?:\s+owner:\s*(?P<owner>[^\s>]+?))?)\s*-->"
)


@value_class
class Section:
    name: str  # `owned:NAME` or `section:SLUG`
    owner: str
    start: int  # of the opening marker
    inside: tuple[int, int]


@value_class
class SectionFault:
    offset: int
    name: str
    cause: str


def find_sections(comments: Iterable[tuple[int, int, str]]) -> tuple[list[Section], list[SectionFault]]:
    sections: list[Section] = []
    outermost: list[Section] = []
    faults: list[SectionFault] = []
    opened: dict[str, tuple[str, int, int]] = {}
    for start, end, text in comments:
        if not (found := SECTION_MARKER.fullmatch(text)):
            continue
        name = f"owned:{found['name']}" if found["name"] else f"section:{found['slug']}"
        if not found["closes"] and name in opened:
            faults.append(SectionFault(start, name, "is opened again before it is closed"))
        elif not found["closes"]:
            opened[name] = found["name"] or found["owner"] or "", start, end
        elif name not in opened:
            faults.append(SectionFault(start, name, "is closed but never opened"))
        elif (opening := opened.pop(name))[0]:  # a section with no owner is only a label
            if len(sections) == limits.PAGE_SECTIONS:
                raise Unreadable(f"it is past the limit of {limits.PAGE_SECTIONS:,} owned sections")
            section = Section(name, opening[0], opening[1], (opening[2], start))
            if any(other.name == name for other in sections):
                faults.append(SectionFault(section.start, name, "is repeated on this page"))
            while outermost and outermost[-1].inside[1] > section.start:
                inner = outermost.pop()
                faults.append(SectionFault(inner.start, inner.name, f"is nested in {name}"))
            outermost.append(section)
            sections.append(section)
    faults += [SectionFault(start, name, "is never closed") for name, (owner, start, _) in opened.items() if owner]
    return sections, faults
