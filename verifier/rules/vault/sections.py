"""Agents keep to their own sections."""

from collections.abc import Iterator

from verifier import limits
from verifier.diff.change import Change, Step
from verifier.diff.wording import same_wording
from verifier.errors import Unreadable
from verifier.git.snapshot import Snapshot
from verifier.pages.page import Page
from verifier.pages.sections import Section
from verifier.pages.wording import Wording, wording_of
from verifier.rules.disputes.history import place_of_loss
from verifier.rules.rule import ALWAYS_ERROR, Problem, at, history_rule, page_rule
from verifier.text.encoding import decode
from verifier.wiki.config import CONFIG
from verifier.wiki.layout import PAGE_EXTENSIONS
from verifier.wiki.wiki import Wiki


@page_rule("section-malformed", ALWAYS_ERROR)
def section_malformed(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A section that is marked as one agent's own is closed, is not inside another, and appears once on its page.

    It stands between `<!-- owned:NAME -->` and `<!-- /owned:NAME -->`, or between `<!-- section:SLUG owner:NAME -->` and
    `<!-- /section:SLUG -->`.

    Fails:
        wiki/notes.md:
        + <!-- owned:scribe -->
        + Read the spec next.

    Passes:
        wiki/notes.md:
        + <!-- owned:scribe -->
        + Read the spec next.
        + <!-- /owned:scribe -->
    """
    for fault in page.section_faults:
        help = f"give it one opening marker and one `<!-- /{fault.name} -->`, outside any other section"
        yield at(page, fault.offset, f"the section {fault.name} {fault.cause}", help, f"{fault.name} {fault.cause}")


def _inside(page: Page, section: Section) -> Wording:
    """Its comments too: they are the owner's notes."""
    return wording_of(page.text[slice(*section.inside)].replace("<!--", ""))


def _kept(change: Change, old: Page, section: Section) -> bool:
    new = change.later(old.path)
    if new is None:
        return False
    same = (other for other in new.sections if (other.name, other.owner) == (section.name, section.owner))
    return any(same_wording(change.head, new, _inside(old, section), _inside(new, other)) for other in same)


def _is_inherited(merged: Change, page: Page | None, name: str) -> bool:
    """Whether a merge has the section as this parent has it, or lacks it as this parent does."""
    theirs = merged.earlier(page.path) if page else None
    sections = [section for section in theirs.sections if section.name == name] if theirs else []
    if theirs and sections:
        return _kept(merged, theirs, sections[0])
    return not (page and any(section.name == name for section in page.sections))


def _is_as_published(change: Change, page: Page | None, name: str) -> bool:
    before = change.earlier(page.path) if page else None
    return before is not None and any(_kept(change, before, s) for s in before.sections if s.name == name)


def _may_have_sections(files: Snapshot, path: str) -> bool:
    try:
        text = decode(files.read(path, limits.PAGE_BYTES))
    except Unreadable:
        return True
    return "<!--" in text and ("owned:" in text or "owner:" in text)


def _may_trespass(step: Step) -> bool:
    """Most commits replace no page that has a section, and their wikis then need not be opened."""
    if not step.actor or step.replaced is None:
        return bool(step.actor)
    paths = step.replaced.entries
    if any(path.endswith(CONFIG) for path in paths):  # which may make a page no page
        return True
    return any(_may_have_sections(step.replaced, path) for path in paths if path.lower().endswith(PAGE_EXTENSIONS))


def _trespasses(step: Step) -> Iterator[tuple[Page, Section]]:
    first, *others = step.changes
    for old, new in first.edited:
        for section in old.sections:
            is_changed = section.owner.casefold() != str(step.actor).casefold() and not _kept(first, old, section)
            if is_changed and not any(_is_inherited(other, new, section.name) for other in others):
                yield old, section


@history_rule("section-trespass", ALWAYS_ERROR)
def section_trespass(change: Change) -> Iterator[Problem]:
    """An agent does not change or remove a section that is marked as another's own.

    The agent is the one named by `--actor`, or else by `WIKI_ACTOR`, or else the one that `agents:` in the configuration
    gives for the commit's author. Anyone else counts as a person, and may edit any section. This guards against
    accidents. It does not prove who wrote a change.

    Given:
        wiki/notes.md:
        + <!-- owned:scribe -->
        + Read the spec next.
        + <!-- /owned:scribe -->

    Fails:
        wiki/notes.md:
        - Read the spec next.
        $ verify --base main --actor critic

    Passes:
        wiki/notes.md:
        - Read the spec next.
        $ verify --base main --actor scribe
    """
    if not change.has_actors:
        return
    for step in filter(_may_trespass, change.steps):
        until_now = Change(step.changes[0].base, change.head)
        for old, section in _trespasses(step):
            new = until_now.later(old.path)
            if _kept(until_now, old, section) or _is_as_published(change, new, section.name):
                continue  # it was put back
            yield _trespass(until_now, step, old, section)


def _trespass(change: Change, step: Step, old: Page, section: Section) -> Problem:
    place = place_of_loss(change, old, section.start)
    if new := change.later(old.path):
        same = (other for other in new.sections if other.name == section.name)
        place = next(((new.path, *new.position(other.start)) for other in same), place)
    message = f"{step.actor} changed the section {section.name}, which {section.owner} owns ({step.name})"
    help = f"restore it, and write in a section of your own, `<!-- owned:{step.actor} -->`, with `wiki write-section`"
    subject = " ".join([section.name, str(step.actor), *wording_of(old.text[slice(*section.inside)]).words])
    return Problem(*place, message, help, subject)
