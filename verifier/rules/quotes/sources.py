"""The sources that citations name."""

import posixpath
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from verifier.claims.citations import NAMED, cited
from verifier.claims.evidence import Evidence, evidence_of, reach
from verifier.claims.names import Kind, Reference
from verifier.claims.naming import leads_to_a_summary
from verifier.classes import value_class
from verifier.pages.page import Page
from verifier.rules.quotes.verbatim import about_quote, with_former_names
from verifier.rules.rule import (
    ALWAYS_ERROR,
    ALWAYS_WARNING,
    ERROR_IN_STRICT,
    STRICT_ONLY,
    Problem,
    at,
    fits_several,
    page_rule,
)
from verifier.sources.formats import ONLY_POINTS_ELSEWHERE
from verifier.sources.source import Source
from verifier.text.characters import name_key
from verifier.text.grouping import grouped
from verifier.text.nearest import nearest_name
from verifier.text.words import shorten
from verifier.wiki.links import files_named
from verifier.wiki.misspelt import renamed_folder
from verifier.wiki.wiki import Wiki, remembered

_UNQUOTED = "nothing is quoted, or a link after a dash may name the speaker"
_SUBMODULE = "in a submodule that is not checked out"
_ONLY_A_PAGE = (
    "it names a page with no source, or a file such as `AGENTS.md` at the top, and no quote goes unchecked for that"
)
_AMONG_OTHERS = "the file has only an address or links, and the page names other sources too"


@value_class
class _Use:
    reference: Reference
    quoted: tuple[str, ...]  # the keys of the quotes that rest on it
    count: int
    may_be_speaker: bool  # a link after a dash, which may lead to who said the words and not to where

    def problem(self, page: Page, message: str, help: str, cause: str = "", clue: tuple[str, ...] = ()) -> Problem:
        name, offset = self.reference.name, self.reference.offset
        subject = " ".join([name_key(posixpath.basename(name)), *self.quoted])
        case = "" if self.quoted and not self.may_be_speaker else _UNQUOTED
        return at(page, offset, message, help, subject, case=case, count=self.count, cause=cause, clue=clue)


def _quoting(wiki: Wiki, page: Page) -> dict[tuple[int, str], list[Evidence]]:
    """By the place and name of each reference. A displayed quote rests on no source alone that is missing."""
    found = (evidence_of(wiki, page)[quote] for quote in cited(wiki, page).quotes)
    return grouped(
        ((reference.offset, reference.name), evidence)
        for evidence in found
        for reference in evidence.quote.references
        if evidence.quote.is_cited or evidence.cited_source in reference.sources
    )


def _holds_without_it(evidence: Evidence) -> bool:
    """A quote in its page's own sources never fails because of a link after it."""
    return evidence.status == "verified" and evidence.quote.is_cited and evidence.quote.scope != NAMED


def _may_be_speaker(wiki: Wiki, page: Page, reference: Reference) -> bool:
    follows_a_dash = page.text[max(0, reference.offset - 3) : reference.offset + 2].strip().startswith(("—", "–", "―"))
    return reference.is_page_link and follows_a_dash and not leads_to_a_summary(wiki, [reference])


def _uses(wiki: Wiki, page: Page) -> Iterator[_Use]:
    """Each name on the page that does not plainly fit a source, once."""
    found = cited(wiki, page)
    named = {(r.offset, r.name): r for r in found.all_references if r.kind not in (Kind.SOURCE, Kind.EXTERNAL)}
    quoting = _quoting(wiki, page) if named else {}
    for key, reference in named.items():
        resting = quoting.get(key, [])
        if reference.is_page_link and resting and all(_holds_without_it(evidence) for evidence in resting):
            if reference.kind is not Kind.MISSING:
                continue
            resting = []  # the link is still dead
        quoted = tuple(evidence.quote.key for evidence in resting)
        if not quoted and wiki.is_log(page.path):
            continue  # an entry tells what was there at the time, and may not be changed
        if quoted and reference in found.declared.references:
            quoted = ("page",)
        count = max([1, *(len(evidence.claims) for evidence in resting)])
        yield _Use(reference, quoted, count, _may_be_speaker(wiki, page, reference))


def _leads_nowhere(wiki: Wiki, page: Page, use: _Use) -> bool:
    """Among a page's sources, a link to a page that has none may be to the author or the subject."""
    declared = cited(wiki, page).declared.references
    is_link_in_text = use.reference in declared and use.reference.offset >= page.frontmatter.end
    if is_link_in_text and any(reference.sources for reference in declared):
        return False
    if is_link_in_text and not use.quoted and not leads_to_a_summary(wiki, [use.reference]):
        return False
    return reach(wiki, page, [use.reference]).names_nothing


def _leaves_a_quote_unchecked(wiki: Wiki, page: Page, use: _Use) -> bool:
    unchecked = (found for found in evidence_of(wiki, page).values() if found.status == "unchecked")
    return bool(use.quoted) or any(use.reference in found.quote.references for found in unchecked)


def _file_outside(wiki: Wiki, page: Page, reference: Reference) -> str | None:
    """The file that a name leads to, which is neither a source nor a page."""
    found = files_named(wiki, posixpath.dirname(page.path), reference.name)
    return next((path for path in found if not wiki.is_source(path) and not wiki.is_page(path)), None)


def _outside_the_sources(wiki: Wiki, page: Page, use: _Use, path: str) -> Problem:
    folders = ", ".join(f"{folder or '.'}/" for folder in wiki.config.sources)
    message = f'"{shorten(use.reference.name, 200)}" is no source, so nothing is checked against it'
    help = f"{path} is outside the sources ({folders}): move it there, or add it to `sources:`"
    problem = use.problem(page, message, help, cause=f"{path} is outside the sources")
    if posixpath.dirname(path) == wiki.root and not _leaves_a_quote_unchecked(wiki, page, use):
        return replace(problem, case=_ONLY_A_PAGE)
    return problem


def _nowhere(wiki: Wiki, page: Page, use: _Use) -> Problem:
    """A whole folder may be missing, as where git ignores it."""
    reference, name = use.reference, shorten(use.reference.name, 200)
    named = [folder for folder in wiki.config.sources if f"/{folder}/" in f"/{name}"]
    message, cause = f'there is no source "{name}"', f'no source "{name}"'
    help = f"add the file under {next(chain(named, wiki.config.sources), 'raw')}/, or correct the name"
    folder = posixpath.dirname(name)
    if reference.is_page_link:
        message, help = f'no source or page is named "{name}"', f"write that page, {help}"
    elif named and not wiki.files.is_folder_name(posixpath.basename(folder)):
        cause = f'there is no folder "{folder}/". If git ignores it, nothing is checked against its files'
    return use.problem(page, message, help, cause=cause, clue=(reference.name,))


@page_rule(
    "source-missing",
    ALWAYS_ERROR,
    cases={_UNQUOTED: ERROR_IN_STRICT, _ONLY_A_PAGE: STRICT_ONLY, _SUBMODULE: ALWAYS_WARNING},
)
def source_missing(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """Every citation names a source that exists, or a wiki page that names its own sources.

    Name a source by its path, by the end of its path, by its file name, or with a link. An absolute path may end in
    its path. If none of these fits, the one source whose name has the same letters and digits is taken. A path
    through a folder that has been renamed is reported, but its quote is still checked against the one source with
    that file name. In a folder of another name, that may be a mere namesake, so a quote which it lacks is not blamed.
    `--fix` writes a source's new path, if its quotes verify there or the change itself moved it.

    Fails:
        wiki/limits.md:
        - [^1]: spec.md — "A key may send 100 requests per minute."
        + [^1]: manual.md — "A key may send 100 requests per minute."

    Passes:
        wiki/limits.md:
        - [^1]: spec.md — "A key may send 100 requests per minute."
        + [^1]: raw/spec.md — "A key may send 100 requests per minute."
    """
    for use in _uses(wiki, page):
        reference, name = use.reference, shorten(use.reference.name, 200)
        if page.is_template and not use.quoted:
            continue
        if reference.kind is Kind.RENAMED:
            old, new = renamed_folder(reference.name, wiki.from_root(reference.paths[0]))
            help = f'the source of that name is {wiki.from_root(reference.paths[0])}: write "{new}/" for "{old}/"'
            help += ". `wiki-verifier --fix` does that wherever the quotes verify"
            if reference.may_be_namesake:
                help = f"restore the file. If it has only moved, {help}"
            cause = f'paths name "{old}/", which is now "{new}/"'
            yield use.problem(page, f'there is no source "{name}"', help, cause=cause)
        elif reference.kind is Kind.MISSING and (outside := _file_outside(wiki, page, reference)):
            yield _outside_the_sources(wiki, page, use, outside)
        elif reference.kind is Kind.MISSING:
            yield _nowhere(wiki, page, use)
        elif reference.kind is Kind.SUBMODULE:
            cause = f"the submodule {reference.paths[0]} is not checked out"
            message, help = f'sources such as "{name}" cannot be checked: {cause}', "run `git submodule update --init`"
            yield at(page, reference.offset, message, help, "submodule", case=_SUBMODULE, cause=cause, is_once=True)
        elif reference.kind is Kind.PAGE and _leads_nowhere(wiki, page, use):
            message = f'"{name}" is a wiki page that names no source, and a page is never evidence itself'
            help = f"cite the source that the words come from, or list it under `sources:` in {reference.paths[0]}"
            problem = use.problem(page, message, help, cause=f"{reference.paths[0]} names no source")
            yield problem if _leaves_a_quote_unchecked(wiki, page, use) else replace(problem, case=_ONLY_A_PAGE)


@remembered
def _source_names(wiki: Wiki, _: None) -> list[str]:
    return sorted({path.rpartition("/")[2] for path in wiki.layout.sources})


@source_missing.explained_by
def _suggest_source(wiki: Wiki, problem: Problem) -> Problem:
    name = posixpath.basename(problem.clue[0])
    if namesakes := [path for path in wiki.files.like(name) if wiki.is_source(path) and path.endswith(f"/{name}")]:
        return replace(problem, help=f'did you mean "{wiki.from_root(namesakes[0])}"? Otherwise {problem.help}')
    nearest = nearest_name(name, _source_names(wiki, None), cutoff=70)
    return replace(problem, help=f'did you mean "{nearest}"? Otherwise {problem.help}') if nearest else problem


@page_rule("source-ambiguous", ALWAYS_ERROR, cases={_UNQUOTED: ERROR_IN_STRICT})
def source_ambiguous(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """The name in a citation fits only one source.

    If several files have that name, give enough of the path to tell them apart. Files in one folder that differ only
    in their extension, such as a paper and its text, count as one source.

    Given:
        raw/v1/faq.md:
        + Keys last a year.
        raw/v2/faq.md:
        + Keys last a month.

    Fails:
        wiki/keys.md:
        + Keys expire.[^1]
        + [^1]: faq.md — "Keys last a month."

    Passes:
        wiki/keys.md:
        + Keys expire.[^1]
        + [^1]: v2/faq.md — "Keys last a month."
    """
    for use in _uses(wiki, page):
        if use.reference.kind is Kind.AMBIGUOUS:
            paths = use.reference.paths
            message = fits_several(use.reference.name, paths)
            help = (
                f'give more of the path, as in "{wiki.from_root(paths[0])}". '
                "If this change adds the namesake, `wiki-verifier --fix` does that for the old citations"
            )
            yield use.problem(page, message, help, cause=message)


def _is_one_more_address(evidence: Evidence) -> bool:
    """Such a file then counts as its address would, written among the page's sources."""
    are_addresses = all(cause == ONLY_POINTS_ELSEWHERE for _, cause in evidence.unreadable)
    return are_addresses and bool(evidence.elsewhere or (evidence.compared and not evidence.quote.is_cited))


@page_rule("source-unreadable", ALWAYS_ERROR, cases={_AMONG_OTHERS: ERROR_IN_STRICT})
def source_unreadable(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A source that is quoted has text that can be read.

    A symbolic link, a Git LFS pointer without its content, a scan, an encrypted file and an unknown format have none.
    Nor has a file that is past a limit on input. RTF and some other markup is not parsed: a quote is verified if it
    stands there as plain text, and otherwise gets this finding. To mend it, commit the file's text beside it, with
    `.txt` added to its name.

    Given:
        raw/faq.pdf:
        + %PDF-1.7 (a damaged file)

    Fails:
        wiki/keys.md:
        + Keys expire.[^1]
        + [^1]: faq.pdf — "Keys last a month."

    Passes:
        wiki/keys.md:
        + Keys expire.[^1]
        + [^1]: faq.pdf — "Keys last a month."
        raw/faq.pdf.txt:
        + Keys last a month.
    """
    for evidence in evidence_of(wiki, page).values():
        for path, cause in evidence.unreadable[:1]:
            remedy = "its text" if isinstance(wiki.source(path), Source) else "the file itself, or its text"
            help = f"commit {remedy} beside it as {wiki.from_root(path)}.txt"
            message = f"{path} cannot be read, so this quote is not checked: {cause}"
            case = _AMONG_OTHERS if _is_one_more_address(evidence) else ""
            problem = about_quote(page, evidence, message, help, cause=f"{path} cannot be read", case=case)
            yield with_former_names(wiki, evidence, replace(problem, subject=f"{problem.subject} {wiki.id(path)}"))
