"""What is read of a page is what GitHub's own parser shows."""

import random

import cmarkgfm
import pytest
from markup import inline
from selectolax.lexbor import LexborHTMLParser

from verifier.pages.parsing import parse_page

LAYOUTS = ["{}", "{}", "- {}", "> {}", "1. > {}", "## {}", "| {} |\n|---|"]


def page_text(seed):
    chance = random.Random(seed)
    blocks = []
    for number in range(5):
        layout, text = chance.choice(LAYOUTS), f"start{number} " + " ".join(inline(chance) for _ in range(4))
        blocks.append(layout.format(text.replace("\n", " ") if layout[0] in "#|" else text))
    return "\n\n".join(blocks)


@pytest.mark.parametrize("seed", range(150))
def test_the_words_are_those_that_github_shows_unstruck(seed):
    text = page_text(seed)
    shown = LexborHTMLParser(cmarkgfm.github_flavored_markdown_to_html(text, cmarkgfm.Options.CMARK_OPT_UNSAFE))
    shown.strip_tags(["del"])
    page = parse_page("page.md", text.encode())
    read = [word for prose in page.prose for word in prose.wording.text.split() if word != "|"]
    assert read == shown.text().split()


@pytest.mark.parametrize("seed", range(50))
def test_each_character_that_is_shown_stands_where_the_file_has_it(seed):
    text = page_text(seed)
    for prose in parse_page("page.md", text.encode()).prose:
        for offset, character in enumerate(prose.inline.shown, prose.inline.start):
            assert not character.isalnum() or text[offset] == character
