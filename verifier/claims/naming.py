"""Which of the names in a footnote or a mark it cites. None, if it is only a remark or a link."""

import re
from collections.abc import Iterable
from dataclasses import replace

from verifier.claims.declared import declared
from verifier.claims.names import FILE_ENDING, SUMMARIES, Kind, Reference, is_among_summaries
from verifier.claims.references import at_origin, is_title, references_in
from verifier.pages.marks import INFERRED, Mark
from verifier.pages.notes import Note
from verifier.pages.page import Page
from verifier.pages.prose import Prose
from verifier.text.patterns import regex
from verifier.text.words import count_words
from verifier.wiki.wiki import Wiki

_STARTS_WITH_NAME = regex(
    r"""
    [\s*_]*
    (?: (?:cf\.?|from|per|via|in)\s+ | see\s+(?=\S+(?:\]\]|\))?[\s.]*$) )?  # "see" only before a name and no more
    (?: \[ | ` | \S*[\w)]\.[A-Za-z]\w{0,4}\b )                             # a link, code, or a file's name
    """,
    re.IGNORECASE | re.VERBOSE,
)
_EXAMPLE = regex(r"[\s*_]*(?:e\.g\.|i\.e\.|such as|like)", re.IGNORECASE)
_RUNS_ON = regex(r"[ \t*_]*+(?:[^\W_]|[→:：])")
_MOST_WORDS_IN_NAME = 8
LEAST_QUOTED_WORDS = 3


def _is_local(reference: Reference) -> bool:
    return reference.kind is not Kind.EXTERNAL or bool(reference.paths)


def local_names(found: list[Reference]) -> list[Reference]:
    """The names that point into the repository. Among other words, only an exact name or a link is meant as one."""
    local = list(filter(_is_local, found))
    if len(found) > 1 and any(reference.sources and not reference.is_loose for reference in local):
        return [reference for reference in local if reference.is_exact]
    return local


def _has_titles(wiki: Wiki, found: list[Reference]) -> bool:
    return any(is_title(wiki, reference) for reference in found)


def _is_meant_as_name(note: Note, reference: Reference, is_first: bool, has_words: bool) -> bool | None:
    """Whether a note is there to give this name. None if the name does not tell."""
    is_file, size = bool(FILE_ENDING.search(reference.name)), count_words(reference.name)
    if reference.kind is Kind.PAGE:
        return None if has_words or note.head.lower().startswith("see") else True
    if is_first and not reference.is_loose and size <= _MOST_WORDS_IN_NAME:
        return is_file or not has_words or bool(_STARTS_WITH_NAME.match(note.head))
    return True if reference.kind is Kind.AMBIGUOUS or (is_file and size == 1) else None


def _is_remark(wiki: Wiki, note: Note, found: list[Reference]) -> bool:
    """A note that quotes nothing cites only if naming a source is what it is there for."""
    has_words = _has_titles(wiki, found)
    for reference in local_names(found):
        if reference.sources and (reference.is_exact or not has_words):
            return False
        is_name = _is_meant_as_name(note, reference, reference is found[0], has_words)
        if is_name is not None:
            return not is_name
    return True


def _outside(wiki: Wiki, head: list[Reference], tail: list[Reference]) -> list[Reference]:
    """What a quote is attributed to, when that is no file's name."""
    at_home = [found for name in (*head, *tail) if (found := at_origin(wiki, name)).sources]
    return at_home or head[:1] or tail[:1] or [Reference("", Kind.EXTERNAL)]


def _names_a_file(wiki: Wiki, page: Page, note: Note, head: list[Reference]) -> bool:
    """Anywhere in it, if that is a source. One that is missing, or a page that stands for some, must open it."""
    tail = references_in(wiki, page.path, note.tail, note.start)
    opens_it = bool(head) and _is_local(head[0]) and bool(_STARTS_WITH_NAME.match(note.head))
    return opens_it or any(map(is_surely_source, local_names([*head, *tail])))


def names_in_note(wiki: Wiki, page: Page, note: Note) -> list[Reference]:
    keyed = [at_origin(wiki, name) for name in declared(wiki, page).by_id.get(note.key, ())]
    if any(map(_is_local, keyed)):
        return [replace(name, offset=note.start) for name in keyed if _is_local(name)]
    head = references_in(wiki, page.path, note.head, note.start)
    if note.is_mostly_prose and not _names_a_file(wiki, page, note, head):
        return []
    if names := local_names(head):
        return [] if not note.attributes_a_quote and _is_remark(wiki, note, head) else names
    tail = references_in(wiki, page.path, note.tail, note.start)
    if (names := local_names(tail)) or not note.attributes_a_quote:
        return names
    return _outside(wiki, head, tail)


def is_surely_source(reference: Reference) -> bool:
    if reference.kind is Kind.AMBIGUOUS and reference.is_page_link:
        return False
    return reference.kind not in (Kind.PAGE, Kind.MISSING, Kind.EXTERNAL) and reference.is_exact


def _named_in_passing(wiki: Wiki, mark: Mark, sure: list[Reference]) -> list[Reference]:
    """With no quote before it, a mark cites only what is plainly a source. `(raw/)` only says where sources are kept."""
    sure = [reference for reference in sure if reference.name.strip("./") not in wiki.config.sources]
    is_first = bool(mark.quoted or _STARTS_WITH_NAME.match(mark.text))
    placed = (reference for reference in sure if reference.kind is not Kind.SUBMODULE or reference.locator)
    fitting = (reference for reference in placed if reference.kind is not Kind.AMBIGUOUS or mark.quoted)
    return [reference for reference in fitting if is_first or not reference.is_loose]


def named_after_quote(wiki: Wiki, found: list[Reference]) -> list[Reference]:
    local = local_names(found)
    if _has_titles(wiki, found):  # `([[a]] — which also explains [[b]])` cites the first alone
        local = [reference for reference in local if is_surely_source(reference) or reference is found[0]]
    return local or [reference for reference in found if not is_title(wiki, reference)][:1]


def _is_cited_code(wiki: Wiki, mark: Mark, name: Reference) -> bool:
    """Pages also speak of code that the wiki does not keep."""
    is_among_sources = name.name.startswith(tuple(f"{folder}/" for folder in wiki.config.sources))
    return name.kind is Kind.SOURCE or (is_among_sources and bool(mark.code or mark.quoted))


def _is_spoken_of(mark: Mark, name: Reference) -> bool:
    """As a file that is not here is in `(notes.md says more)`, or in a gloss on a quote that names it."""
    if name.kind is not Kind.MISSING or name.locator or not name.name:
        return False
    if mark.quoted and name.name in mark.quoted.text:
        return True
    return mark.text.partition(name.name)[2].lstrip("` =")[:1].isalpha()


def names_in_mark(wiki: Wiki, mark: Mark, found: list[Reference]) -> list[Reference]:
    """What a mark other than a footnote names. Nothing, if it is an ordinary remark or link."""
    if mark.form == "explicit":
        return local_names(found) or (found[:1] if mark.quoted and not INFERRED.match(mark.text) else [])
    if mark.form == "code":
        return [name for name in found if _is_cited_code(wiki, mark, name)]
    if mark.form == "key" and "](" not in mark.text:
        return []
    if _EXAMPLE.match(mark.text) or (found and _is_spoken_of(mark, found[0])):
        return []
    sure = list(filter(is_surely_source, local_names(found)))
    if _has_titles(wiki, found) and not _STARTS_WITH_NAME.match(mark.text):
        return sure if mark.quoted else []
    if mark.form in ("link", "key") or not follows_a_quote(mark):
        return _named_in_passing(wiki, mark, sure)
    return named_after_quote(wiki, found)


def follows_a_quote(mark: Mark) -> bool:
    """Fewer words in quotation marks are a term."""
    return mark.quoted is not None and count_words(mark.quoted.text) >= LEAST_QUOTED_WORDS


def calls_itself_a_summary(page: Page) -> bool:
    return is_among_summaries(page.path) or page.frontmatter.text("type").lower().startswith(SUMMARIES)


def leads_to_a_summary(wiki: Wiki, names: Iterable[Reference]) -> bool:
    linked = (path for name in names for path in name.paths if wiki.is_page(path))
    return any(calls_itself_a_summary(wiki.page(path)) for path in linked)


def sums_up_one_source(wiki: Wiki, page: Page) -> bool:
    """What such a page displays as a quotation, it gives as the words of that source."""
    named = {(reference.kind, reference.paths) for reference in declared(wiki, page).references}
    return len(named) == 1 and named.pop()[0] is Kind.SOURCE and calls_itself_a_summary(page)


def is_summary(wiki: Wiki, page: Page) -> bool:
    """Whether a page may stand for its sources."""
    named = {reference.paths or reference.name for reference in declared(wiki, page).references}
    return len(named) == 1 or (not named and bool(page.notes)) or calls_itself_a_summary(page)


def links_to_topics(wiki: Wiki, prose: Prose, mark: Mark, names: list[Reference]) -> bool:
    """A link to a topic or a person is no citation, and neither is a link to a page that opens the next sentence."""
    if mark.form == "explicit" or not all(name.is_page_link for name in names):
        return False
    is_bare_link = any(link.start == mark.start for link in prose.inline.links)
    if is_bare_link and _RUNS_ON.match(prose.inline.masked, mark.end - prose.inline.start):
        return True
    if any(name.sources or name.kind is Kind.MISSING for name in names) or (
        not is_bare_link and mark.quoted in prose.displayed
    ):
        return False
    return not any(is_summary(wiki, wiki.page(path)) for name in names for path in name.paths)
