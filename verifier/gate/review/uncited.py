"""What a change says without citing anything: no rule can check it."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby

from verifier.claims.statements import Sentence, sentences
from verifier.diff.change import Change
from verifier.gate.review.model import Place, Uncited
from verifier.gate.review.statements import statements
from verifier.gate.review.withheld import Withheld
from verifier.pages.entries import log_entries
from verifier.pages.page import Page
from verifier.text.markup import plain
from verifier.text.words import count_words
from verifier.wiki.wiki import Wiki

_LEAST_WORDS_BESIDE_LINKS = 3  # fewer is a pointer, such as "See also"


def _is_pointer(page: Page, sentence: Sentence) -> bool:
    links = [link for link in page.links if sentence.start <= link.start < sentence.end]
    linked = sum(count_words(plain(page.text[link.start : link.end])) for link in links)
    return bool(links) and count_words(plain(sentence.text)) - linked < _LEAST_WORDS_BESIDE_LINKS


def _paragraphs(wiki: Wiki, page: Page) -> Iterator[list[Sentence]]:
    """The uncited sentences of each paragraph, list item and table row, the page's log aside."""
    cited = {sentence.end for sentence in statements(wiki, page)}
    logged = [(entry.start, entry.end) for entry in log_entries(page)]
    starts = [block.start for block in page.blocks]
    bare = (s for s in sentences(wiki, page) if s.end not in cited and not any(a <= s.start < b for a, b in logged))
    for index, group in groupby(bare, lambda sentence: bisect_right(starts, sentence.start) - 1):
        if page.blocks[index].kind in ("paragraph", "row", "html"):
            yield list(group)


def uncited(change: Change, withheld: Withheld) -> Iterator[Uncited]:
    """Text that only moved is not new."""
    stood = {sentence.words for old, _ in change.edited for sentence in sentences(change.base, old)}
    for page in (page for page in change.written if page.is_content and page.path not in change.head.logs):
        for paragraph in _paragraphs(change.head, page):
            new = [s for s in paragraph if not (s.words in stood or withheld.has_sentence(s) or _is_pointer(page, s))]
            if new:
                yield Uncited(Place(page.path, page.position(new[0].start)[0]), " ".join(plain(s.text) for s in new))
