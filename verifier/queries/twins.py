"""Twins: two pages on one topic. Only the pages whose raw text looks alike are parsed."""

import posixpath
from collections.abc import Iterable, Iterator
from math import sqrt

from verifier.claims.naming import calls_itself_a_summary
from verifier.claims.statements import Statement, statements
from verifier.claims.tags import all_linked, cited_sources
from verifier.classes import value_class
from verifier.pages.likeness import plain_spelling, spelling_key
from verifier.pages.page import Page, is_structural, stem
from verifier.queries.records import predecessors_of
from verifier.text.facts import find_whole
from verifier.text.languages import differ_in_language
from verifier.text.patterns import regex
from verifier.text.words import count_words, terms_of
from verifier.wiki.mentions import aliases_of
from verifier.wiki.misspelt import renamed_folder
from verifier.wiki.titles import pages_named_like, pages_worded_like
from verifier.wiki.wiki import Wiki, remembered_throughout

_NUMBER = regex(r"\d+")
_MOST_ALIKE = 4  # a name or a sentence that more pages have is a template's
_MOST_SYNONYMS = 2  # a longer list of aliases often names the parts of a topic
_LEAST_MIRRORED = 3  # pages
_LEAST_SHARED_TERMS = 0.25
_LEAST_SHARED_WORDS = 0.75
_LEAST_SHARED_SENTENCES = 4  # fewer may be true of two things, such as the authors of one paper
_STOPS = tuple(".!?。！？")


@value_class
class Twins:
    path: str
    twin: str
    reason: str


def _said(wiki: Wiki, page: Page) -> list[Statement]:
    return [statement for statement in statements(wiki, page) if statement.block.kind != "heading"]


def _singular(name: str) -> str:
    return plain_spelling(name).removesuffix("s")


def _is_placeholder(title: str, *pages: Page) -> bool:
    """One word that is in no file's name, such as "Untitled"."""
    return count_words(title) <= 1 and not any(_singular(title) in plain_spelling(stem(page.path)) for page in pages)


def _shared_name(one: Page, other: Page) -> str:
    """One file name is not enough: "The state of X" is kept apart from "X" by its title."""
    if _singular(one.title) == _singular(other.title) != "" and not _is_placeholder(one.title, one, other):
        return "they have the same title"
    for page, second in ((one, other), (other, one)):
        names = {_singular(stem(second.path)), _singular(second.title)} - {""}
        aliases = aliases_of(page.frontmatter)
        are_synonyms = len(aliases) <= _MOST_SYNONYMS or terms_of(second.title) <= terms_of(page.title)
        if are_synonyms and not names.isdisjoint(map(_singular, aliases)):
            return "an alias of one names the other"
    return ""


def _text(wiki: Wiki, page: Page) -> str:
    said = (statement.text for statement in _said(wiki, page))
    return " ".join([page.title, *aliases_of(page.frontmatter), *said])


def _share_a_topic(wiki: Wiki, one: Page, other: Page) -> bool:
    """A namesake has few of the same words, and none of the same sources. A translation has the same sources."""
    texts = _text(wiki, one), _text(wiki, other)
    if set(cited_sources(wiki, one)) & set(cited_sources(wiki, other)) and not differ_in_language(*texts):
        return True
    ours, theirs = map(terms_of, texts)
    return len(ours & theirs) >= _LEAST_SHARED_TERMS * sqrt(len(ours) * len(theirs))


def _speaks_of_itself(wiki: Wiki, page: Page, other: Page) -> bool:
    """By its whole title, or by a name in that which the other's lacks."""
    text = " ".join(statement.text for statement in _said(wiki, page))
    own = [word for word in page.title.split() if terms_of(word) - terms_of(other.title)]
    if own and find_whole(text.casefold(), page.title.casefold()) >= 0:
        return True
    return any(find_whole(text, word) >= 0 if word.isascii() else word in text for word in own if not word.islower())


def _say_the_same(wiki: Wiki, one: Page, other: Page) -> bool:
    """The pages of a product and its maker may well share their statements, which then name both.

    Pages that share only fields and lists of links were filled in from one form.
    """
    if _speaks_of_itself(wiki, one, other) and _speaks_of_itself(wiki, other, one):
        return False
    ours, theirs = ({statement.words: statement.text for statement in _said(wiki, page)} for page in (one, other))
    shared, longest = ours.keys() & theirs.keys(), max(sum(map(len, ours)), sum(map(len, theirs)))
    sentences = sum(ours[words].endswith(_STOPS) for words in shared)
    return sentences >= _LEAST_SHARED_SENTENCES and sum(map(len, shared)) >= _LEAST_SHARED_WORDS * longest


def _knows_of(wiki: Wiki, page: Page, other: Page) -> bool:
    """A twin is written by one who missed the other page. Whoever links to that, or supersedes it, means to have both."""
    return other.path in all_linked(wiki, page) or other in predecessors_of(wiki, page)


@remembered_throughout
def _mirror_each_other(wiki: Wiki, folders: tuple[str, str]) -> bool:
    """As the folders of two languages do: most pages of one are at the same place in the other."""
    ours, theirs = ({path.removeprefix(top) for path in wiki.layout.pages if path.startswith(top)} for top in folders)
    return len(ours & theirs) >= max(_LEAST_MIRRORED, min(len(ours), len(theirs)) / 2)


def _are_counterparts(wiki: Wiki, one: str, other: str) -> bool:
    """Of two versions, days, parts or languages."""
    if _NUMBER.sub("0", one) == _NUMBER.sub("0", other):
        return True
    if posixpath.basename(one) != posixpath.basename(other):
        return False
    ours, theirs = (f"{folder}/" for folder in renamed_folder(one, other))
    return _mirror_each_other(wiki, (ours, theirs))


def _are_apart_by_design(wiki: Wiki, one: Page, other: Page) -> bool:
    if any(page.fault or not page.is_content or not page.is_current for page in (one, other)):
        return True
    if _are_counterparts(wiki, one.path, other.path):
        return True
    if calls_itself_a_summary(one) != calls_itself_a_summary(other):
        return True
    if calls_itself_a_summary(one):
        ours, theirs = (set(map(wiki.id, cited_sources(wiki, page))) for page in (one, other))
        if ours and theirs and ours.isdisjoint(theirs):
            return True
    return _knows_of(wiki, one, other) or _knows_of(wiki, other, one)


def _reason(wiki: Wiki, one: Page, other: Page, is_named_alike: bool) -> str:
    """Why they are twins, or nothing."""
    if _are_apart_by_design(wiki, one, other):
        return ""
    ours, theirs = ((posixpath.dirname(page.path), spelling_key(stem(page.path))) for page in (one, other))
    if ours == theirs and ours[1]:
        return "their names differ only in spelling"
    if is_named_alike and (reason := _shared_name(one, other)) and _share_a_topic(wiki, one, other):
        return reason
    return "they make the same statements" if _say_the_same(wiki, one, other) else ""


def _in_small_groups(groups: Iterable[list[str]]) -> set[str]:
    return {path for group in groups if len(group) <= _MOST_ALIKE for path in group if not is_structural(path)}


def twins_of(wiki: Wiki, path: str) -> Iterator[Twins]:
    named, sentences = _in_small_groups(pages_named_like(wiki, path)), list(pages_worded_like(wiki, path))
    is_from_template = 2 * sum(len(group) > _MOST_ALIKE for group in sentences) >= len(sentences)
    worded = set() if is_from_template else _in_small_groups(sentences)
    for other in sorted((named | worded) - {path}):
        if reason := _reason(wiki, wiki.page(path), wiki.page(other), other in named):
            yield Twins(path, other, reason)


def all_twins(wiki: Wiki) -> list[Twins]:
    """Each pair once."""
    found = (twins for forgetful, path in wiki.each(wiki.layout.pages) for twins in twins_of(forgetful, path))
    return list({frozenset((twins.path, twins.twin)): twins for twins in found}.values())
