"""The sources that citations name."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, replace

from verifier.claims.citations import cited
from verifier.claims.evidence import Evidence, evidence_of, reach
from verifier.claims.lookup import pages_with
from verifier.claims.names import Kind, Reference
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.pages.page import Page
from verifier.rules.quotes.moved import with_earlier_names
from verifier.rules.quotes.verbatim import about_quote
from verifier.rules.rule import (
    ALWAYS_ERROR,
    ALWAYS_WARNING,
    ERROR_IN_STRICT,
    Problem,
    at,
    fits_several,
    history_rule,
    page_rule,
)
from verifier.sources.source import Source
from verifier.text.characters import name_key
from verifier.text.grouping import grouped
from verifier.text.nearest import nearest_name
from verifier.text.words import shorten
from verifier.wiki.wiki import Wiki

_UNQUOTED, _SUBMODULE, _UNUSED = "nothing is quoted", "in a submodule that is not checked out", "neither side quotes it"


@dataclass(frozen=True)
class _Use:
    reference: Reference
    quoted: tuple[str, ...]  # the keys of the quotes that rest on it
    count: int

    def problem(self, page: Page, message: str, help: str, cause: str = "", clue: tuple[str, ...] = ()) -> Problem:
        subject = " ".join([name_key(posixpath.basename(self.reference.name)), *self.quoted])
        case = "" if self.quoted else _UNQUOTED
        return at(
            page, self.reference.offset, message, help, subject, case=case, count=self.count, cause=cause, clue=clue
        )


def _quoting(wiki: Wiki, page: Page) -> dict[tuple[int, str], list[Evidence]]:
    """By the place and name of each reference. A displayed quote rests on no source alone that is missing."""
    return grouped(
        ((reference.offset, reference.name), evidence)
        for quote, evidence in evidence_of(wiki, page).items()
        for reference in quote.references
        if quote.form != "displayed" or evidence.cited_source in reference.sources
    )


def _uses(wiki: Wiki, page: Page) -> Iterator[_Use]:
    """Each name on the page that does not plainly fit a source, once."""
    found = cited(wiki, page)
    named = {(r.offset, r.name): r for r in found.all_references if r.kind not in (Kind.SOURCE, Kind.EXTERNAL)}
    quoting = _quoting(wiki, page) if named else {}
    for key, reference in named.items():
        resting = quoting.get(key, [])
        quoted = tuple(evidence.quote.key for evidence in resting)
        if quoted and reference in found.declared.references:
            quoted = ("page",)
        yield _Use(reference, quoted, max([1, *(len(evidence.claims) for evidence in resting)]))


def _renamed_folder(name: str, path: str) -> tuple[str, str]:
    """What differs at the start of two paths that end alike."""
    old, new = [part for part in name.split("/") if part.strip(".")], path.split("/")
    while len(old) > 1 and len(new) > 1 and old[-1] == new[-1]:
        old, new = old[:-1], new[:-1]
    return "/".join(old), "/".join(new)


@page_rule("source-missing", ALWAYS_ERROR, cases={_UNQUOTED: ERROR_IN_STRICT, _SUBMODULE: ALWAYS_WARNING})
def source_missing(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """Every cited name fits a source, or a wiki page that names its own sources.

    A source is named by its path, by a unique file name or path suffix, or by a link. Failing that, a name
    fits the one source with the same letters and digits. When a path's folder was renamed, its quote is still
    checked against the one source of that name.
    """
    for use in _uses(wiki, page):
        reference, name = use.reference, shorten(use.reference.name, 200)
        if reference.kind is Kind.RENAMED:
            old, new = _renamed_folder(reference.name, wiki.from_root(reference.paths[0]))
            help = f'the source of that name is {wiki.from_root(reference.paths[0])}: write "{new}/" for "{old}/"'
            yield use.problem(
                page, f'there is no source "{name}"', help, cause=f'paths name "{old}/", which is now "{new}/"'
            )
        elif reference.kind is Kind.MISSING:
            help = f"add the file under {next(iter(wiki.config.sources), 'raw')}/, or correct the name"
            yield use.problem(
                page, f'there is no source "{name}"', help, cause=f'no source "{name}"', clue=(reference.name,)
            )
        elif reference.kind is Kind.SUBMODULE:
            cause = f"the submodule {reference.paths[0]} is not checked out"
            message, help = f'sources such as "{name}" cannot be checked: {cause}', "run `git submodule update --init`"
            yield at(page, reference.offset, message, help, "submodule", case=_SUBMODULE, cause=cause, is_once=True)
        elif reference.kind is Kind.PAGE and reach(wiki, page, [reference]).names_nothing:
            message = f'"{name}" is a wiki page that names no source, and a page is never evidence itself'
            help = f"cite the source that the words come from, or list it under `sources:` in {reference.paths[0]}"
            yield use.problem(page, message, help, cause=f"{reference.paths[0]} names no source")


@source_missing.explained_by
def _suggest_source(wiki: Wiki, problem: Problem) -> Problem:
    name = posixpath.basename(problem.clue[0])
    outside = [path for path in wiki.files.like(name) if posixpath.basename(path) == name]
    if outside:
        folders = ", ".join(f"{folder or '.'}/" for folder in wiki.config.sources)
        return replace(
            problem, help=f"{outside[0]} is outside the sources ({folders}): move it there, or add it to `sources:`"
        )
    nearest = nearest_name(name, {posixpath.basename(path) for path in wiki.layout.sources}, cutoff=70)
    return replace(problem, help=f'did you mean "{nearest}"? Otherwise {problem.help}') if nearest else problem


@page_rule("source-ambiguous", ALWAYS_ERROR, cases={_UNQUOTED: ERROR_IN_STRICT})
def source_ambiguous(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A cited name fits one source only."""
    for use in _uses(wiki, page):
        if use.reference.kind is Kind.AMBIGUOUS:
            paths = use.reference.paths
            message = fits_several(use.reference.name, paths)
            yield use.problem(
                page, message, f'give more of the path, as in "{wiki.from_root(paths[0])}"', cause=message
            )


@page_rule("source-unreadable", ALWAYS_ERROR)
def source_unreadable(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A quoted source has text to compare with.

    A symbolic link, a Git LFS pointer without its content, a scan, an encrypted file and an unknown format
    have none. Nor has a file that is past a limit on input. In RTF, and other markup that is not read, a quote is
    verified if it stands there plainly, and otherwise gets this finding. Commit the file's text beside it, as
    `NAME.pdf.txt`.
    """
    for evidence in evidence_of(wiki, page).values():
        for path, cause in evidence.unreadable[:1]:
            remedy = "its text" if isinstance(wiki.source(path), Source) else "the file itself, or its text"
            help = f"commit {remedy} beside it as {wiki.from_root(path)}.txt"
            message = f"{path} cannot be read, so this quote is not checked: {cause}"
            problem = about_quote(page, evidence, message, help, cause=f"{path} cannot be read")
            yield with_earlier_names(wiki, evidence, replace(problem, subject=f"{problem.subject} {wiki.id(path)}"))


def _rests_on(evidence: Evidence, names: set[str]) -> bool:
    """A displayed quote that is in none of its page's sources quotes none of them."""
    if evidence.source in names:
        return True
    return evidence.quote.form != "displayed" and not names.isdisjoint([*evidence.compared, *dict(evidence.unreadable)])


def _is_quoted(wiki: Wiki, path: str) -> bool:
    names = {path, path.removesuffix(".txt")}
    pages = (page for name in names for page in pages_with(wiki, "quotes from", name))
    return any(_rests_on(evidence, names) for page in pages for evidence in evidence_of(wiki, page).values())


@history_rule("source-modified", ALWAYS_ERROR, cases={_UNUSED: ALWAYS_WARNING})
def source_modified(change: Change) -> Iterator[Problem]:
    """An existing source keeps its text. A new version belongs in a new file.

    Otherwise a writer could edit the evidence to fit the quote. A source may be moved, renamed, rewrapped or
    saved with other line ends or in another encoding.
    """
    base, head = change.base, change.head
    for path in diff_of(change).sources.lost:
        if head.is_source(path):
            message, help = "the text of this source has changed", "restore it, and save the new version as a new file"
            subject = f"{base.snapshot.id(path)} {head.snapshot.id(path)}"
        else:
            message, help = "this source is gone", "restore it: a source stays, even when a newer one supersedes it"
            subject = f"{base.snapshot.id(path)} "
        problem = Problem(path, _first_changed_line(change, path), 1, message, help, subject)
        if _is_quoted(base, path) or _is_quoted(head, path):
            yield problem
        else:
            yield replace(problem, case=_UNUSED, cause=message.replace("this source", "a source that nothing quotes"))


def _first_changed_line(change: Change, path: str) -> int:
    before, after = change.base.own_text(path), change.head.own_text(path) if change.head.is_source(path) else None
    if not (isinstance(before, Source) and isinstance(after, Source) and after.extract.has_lines):
        return 1
    old, new = before.extract.text.split("\n"), after.extract.text.rstrip("\n").split("\n")
    return next((n for n, line in enumerate(new, 1) if old[n - 1 : n] != [line]), len(new))
