"""Links lead somewhere, logs only grow, and agents keep to their own sections."""

import posixpath
from collections.abc import Iterator
from dataclasses import replace

from verifier import limits
from verifier.claims.citations import cited
from verifier.claims.lookup import is_record_pointer
from verifier.claims.names import Kind
from verifier.diff.change import Change, Step
from verifier.diff.wording import first_lost, same_wording, wording
from verifier.pages.entries import log_entries
from verifier.pages.page import Page, stem
from verifier.pages.sections import Section
from verifier.queries.maps import outdated
from verifier.rules.disputes.history import before_and_after, landing
from verifier.rules.rule import (
    ALWAYS_ERROR,
    ALWAYS_WARNING,
    ERROR_IN_STRICT,
    Problem,
    at,
    history_rule,
    page_rule,
    wiki_rule,
)
from verifier.text.characters import name_key
from verifier.text.markup import plain
from verifier.text.nearest import nearest_name
from verifier.text.words import shorten
from verifier.wiki.links import follow, relative_link
from verifier.wiki.wiki import Wiki


@page_rule("link-broken", ERROR_IN_STRICT)
def link_broken(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """Every wikilink, embed and markdown link leads to a file, and to its heading or block if it names one.

    A wikilink ignores letter case, and fits a path suffix or an alias, as in Obsidian. A markdown link has
    the file's letter case. It starts at its own page's folder, as on GitHub, or else at the root, or gives the file's
    name alone, and may leave out `.md`. Links in frontmatter count too. `site_prefix:` names a folder that a site
    puts before every link. URLs are never fetched.
    """
    found = cited(wiki, page)
    cited_names = [
        *found.declared.references,
        *(r for c in (*found.citations, *(c for _, c in found.definitions)) for r in c.references),
    ]
    # A citation's name is resolved in its own way, and has its own finding when it fits nothing.
    as_source = {name_key(r.name) for r in cited_names if r.kind is not Kind.EXTERNAL and r.kind is not Kind.PAGE}
    for link in page.all_links:
        target, name = follow(wiki, page, link), link.target.partition("#")[0]
        subject = f"{name_key(posixpath.basename(name))}#{name_key(target.fragment)}"
        if not target.paths and not target.is_outside and name_key(name.replace("%20", "")) not in as_source:
            if is_record_pointer(wiki, page, link):
                continue
            message = (
                f'nothing is named "{shorten(name, 120)}"'
                if link.is_wikilink
                else f'there is no file at "{shorten(name, 120)}"'
            )
            clue = name, "wikilink" if link.is_wikilink else ""
            yield at(page, link.start, message, "correct the link, or add the page", subject, cause=message, clue=clue)
        elif target.fragment not in ("", "top") and target.path and wiki.is_page(target.path):
            other = wiki.page(target.path)
            if not other.fault and other.target(target.fragment, loosely=link.is_wikilink) is None:
                names = (h.text if link.is_wikilink else h.slug for h in other.headings[: limits.SUGGESTIONS])
                nearest = nearest_name(target.fragment, names, cutoff=0)
                help = f'did you mean "#{nearest}"?' if nearest else "link to the page alone"
                yield at(page, link.start, f'{target.path} has no heading or block "#{target.fragment}"', help, subject)


@link_broken.explained_by
def _suggest_target(wiki: Wiki, problem: Problem) -> Problem:
    name, is_wikilink = problem.clue
    paths = wiki.files.like(name.replace("%20", " "))
    if not paths and (nearest := nearest_name(stem(name), {stem(path) for path in wiki.layout.pages}, cutoff=70)):
        paths = [path for path in wiki.layout.pages if stem(path) == nearest]
    if not paths:
        return problem
    shown = f"[[{stem(paths[0]) if wiki.is_page(paths[0]) else posixpath.basename(paths[0])}]]"
    return replace(problem, help=f"did you mean {shown if is_wikilink else relative_link(problem.path, paths[0])}?")


@page_rule("link-ambiguous", ALWAYS_WARNING)
def link_ambiguous(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A wikilink fits one page.

    A page wins over any other file of its name. Among pages, one at the root, at the top of the pages'
    folder or beside the linking page wins.
    """
    for link in page.all_links:
        if len(paths := follow(wiki, page, link).paths) > 1:
            message = f'"{link.target}" fits {len(paths)} files: {", ".join(paths[:4])}{", …" * (len(paths) > 4)}'
            help = f"give more of the path, as in [[{wiki.from_root(paths[0]).removesuffix('.md')}]]"
            yield at(page, link.start, message, help, name_key(link.target), cause=message)


def _logs(change: Change) -> Iterator[tuple[Page, Page | None, bool]]:
    base, head = change.base, change.head
    yield from ((old, new, old.path in base.logs) for old, new in change.edited)
    for path in (path for path in base.logs if not base.is_page(path) and change.differs(path)):
        moved = (new for new in head.logs if new not in base.snapshot)
        later = path if path in head.snapshot else next(moved, None)
        yield base.page(path), head.page(later) if later else None, True


@history_rule("log-rewritten", ALWAYS_ERROR)
def log_rewritten(change: Change) -> Iterator[Problem]:
    """No entry of a log is changed, lost or reordered. New entries may go anywhere.

    A log is `log.md` among the pages or at the root, a file under `logs:` in the configuration, or a page's
    `## Log` section.
    """
    for old, new, is_log in _logs(change):
        before = [entry for entry in log_entries(old, is_log) if wording(entry.text)]
        if before and new is None and is_log:  # moved out of the pages' folder
            new = next((change.head.page(path) for path in change.head.logs if path not in change.base.snapshot), None)
        after = list(log_entries(new, is_log and new.path in change.head.logs)) if new else []
        lost = first_lost(change.head, new or old, [entry.text for entry in before], [entry.text for entry in after])
        if lost is None:
            continue
        entry, known = before[lost[0]], {wording(entry.text) for entry in before}
        instead = next((other for other in after[lost[1] :][:3] if wording(other.text) not in known), None)
        is_moved = any(wording(other.text) == wording(entry.text) for other in after)
        message = f"a log entry was {'moved' if is_moved else 'changed' if instead else 'removed'}"
        place = (new.path, *new.position(instead.start)) if new and instead else landing(change, old, entry.start)
        excerpts = before_and_after(plain(entry.text), plain(instead.text) if instead and not is_moved else None)
        subject = " ".join(word for texts in known - {wording(e.text) for e in after} for word in texts) or " ".join(
            wording(entry.text)
        )
        yield Problem(
            *place,
            message,
            "restore the entry. To correct it, add a new one that says so",
            " ".join(sorted(subject.split())),
            excerpts=excerpts,
        )


@page_rule("section-malformed", ALWAYS_ERROR)
def section_malformed(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """An owned section is closed, is not inside another, and stands once on its page.

    <!-- owned:NAME --> … <!-- /owned:NAME -->
    <!-- section:SLUG owner:NAME --> … <!-- /section:SLUG -->
    """
    for fault in page.section_faults:
        help = f"give it one opening marker and one `<!-- /{fault.name} -->`, outside any other section"
        yield at(page, fault.offset, f"the section {fault.name} {fault.cause}", help, f"{fault.name} {fault.cause}")


def _kept(change: Change, old: Page, section: Section) -> bool:
    new = change.later(old.path)
    return new is not None and any(
        (other.name, other.owner) == (section.name, section.owner)
        and same_wording(
            change.head,
            new,
            old.text[slice(*section.inside)].replace("<!--", ""),
            new.text[slice(*other.inside)].replace("<!--", ""),
        )
        for other in new.sections
    )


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


def _trespasses(step: Step) -> Iterator[tuple[Page, Section]]:
    first, *others = step.changes
    for old, new in first.edited:
        for section in old.sections:
            is_changed = section.owner.casefold() != str(step.actor).casefold() and not _kept(first, old, section)
            if is_changed and not any(_is_inherited(other, new, section.name) for other in others):
                yield old, section


@history_rule("section-trespass", ALWAYS_ERROR)
def section_trespass(change: Change) -> Iterator[Problem]:
    """An agent does not change or remove a section that another owns.

    The actor is `--actor`, else `WIKI_ACTOR`, else the agent that `agents:` maps the commit's author to.
    Anyone else is a person, and may edit any section. This guards against accidents; it is no authentication.
    """
    for step in (step for step in change.steps if step.actor) if change.has_actors else ():
        until_now = Change(step.changes[0].base, change.head)
        for old, section in _trespasses(step):
            new = until_now.later(old.path)
            if _kept(until_now, old, section) or _is_as_published(change, new, section.name):
                continue  # it was put back
            start = next((other.start for other in new.sections if other.name == section.name), None) if new else None
            place = (
                (new.path, *new.position(start))
                if new and start is not None
                else landing(until_now, old, section.start)
            )
            message = f"{step.actor} changed the section {section.name}, which {section.owner} owns ({step.name})"
            help = f"restore it, and write in a section of your own: `<!-- owned:{step.actor} -->`"
            yield Problem(
                *place,
                message,
                help,
                " ".join([section.name, str(step.actor), *wording(old.text[slice(*section.inside)])]),
            )


@wiki_rule("map-stale", ALWAYS_WARNING)
def map_stale(change: Change) -> Iterator[Problem]:
    """A generated `MAP.md` or `HOT.md` is what `wiki map` would write.

    Agents read these in place of the pages. One that was written by hand is left alone.
    """
    for path, _ in outdated(change.head):
        yield Problem(path, 1, 1, "this generated page is out of date", "run `wiki map`", stem(path).lower())
