"""A page's sentences as formats 1 and 2 read them.

`^[inferred]`, the keys of a legend and a cited `file:line` were words, and a short form such as "St." or "bzw." ended a sentence.
"""

from verifier.claims.citations import Citation, cited
from verifier.claims.legend import names_by_key
from verifier.claims.sentences import Cutter, Sentence
from verifier.claims.statements import Statement, statements
from verifier.pages.page import Page
from verifier.pages.prose import Prose
from verifier.text.patterns import regex
from verifier.text.spans import starting_in
from verifier.wiki.wiki import Wiki, remembered

_TIME = regex(r"\d:\d\d")


def _was_citation(wiki: Wiki, page: Page, prose: Prose, citation: Citation) -> bool:
    for mark in starting_in(prose.marks, citation.start, citation.end)[:1]:
        by_key, _ = names_by_key(wiki, page, prose, mark)
        return mark.form != "code" and not (by_key and tuple(by_key) == citation.references)
    return True


@remembered
def _sentences(wiki: Wiki, page: Page) -> list[Sentence]:
    """A time kept some citations from being read, so a block that has one is read in both ways."""
    found = list[Sentence]()
    for prose in (prose for prose in page.prose if prose.block.text):
        citations = starting_in(cited(wiki, page).citations, prose.block.start, prose.block.end + 1)
        known = tuple(citation for citation in citations if _was_citation(wiki, page, prose, citation))
        untimed = tuple(citation for citation in known if not _TIME.search(page.text, citation.start, citation.end))
        for reading in {known, untimed}:
            found += Cutter(page, prose, reading, inferred=[], cuts_as_formerly=True).sentences()
    return found


def former_sentences(wiki: Wiki, statement: Statement) -> list[Sentence]:
    """Those that its text was in."""
    sentences = _sentences(wiki, statement.page)
    return [old for old in sentences if old.start < statement.end and statement.start < old.end]


def with_former_words(wiki: Wiki, page: Page, subjects: set[str], most: int = 1000) -> set[str]:
    """The subjects, and each with the former words of any statements of the page that it repeats."""
    found = set(subjects)
    for statement in statements(wiki, page):
        words = " ".join(statement.words)
        repeating = sorted(subject for subject in found if f" {words} " in f" {subject} ")
        if not words or not repeating or len(found) > most:
            continue
        for old in former_sentences(wiki, statement):
            former = " ".join(old.wording.words)
            found.update(subject.replace(words, former, 1) for subject in repeating)
    return found
