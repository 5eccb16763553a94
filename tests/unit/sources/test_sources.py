"""How a source is read: its markdown, its encoding, its metadata and its passages."""

import random

import cmarkgfm
import pytest
from documents import WORD, zipped
from markup import inline
from selectolax.lexbor import LexborHTMLParser

from verifier.errors import Unreadable
from verifier.sources.formats import extract, origin_urls
from verifier.sources.source import Source
from verifier.text.encoding import decode, encoding_of


def source(text, name="a.md"):
    return Source(extract(name, text.encode()))


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("2*3 and 4*5", "2*3 and 4*5"),
        ("2**3 and 4**5", "2**3 and 4**5"),
        ("The area is w*h.", "The area is w*h."),
        ("**注意：**这里", "注意：这里"),
        ("**Note: **it runs", "Note: it runs"),
        ("f(**a, **b)", "f(**a, **b)"),
        (r"\*\*not bold\*\* and `**code** ==x== [[y]]`", "**not bold** and **code** ==x== [[y]]"),
        ("==marked==, a==b and c==d", "marked, a==b and c==d"),
        ("~~old~~ 5~10 or 20~30", "5~10 or 20~30"),
        ("$x_1$ costs $5-$10", "x_1 costs $5-$10"),
        ("List<T> in m<sup>2</sup><br>and <b>more</b>", "List<T> in m² and more"),
        ("[[notes/Pump]], [[a|the valve]] ![alt](x.png)", "Pump, the valve"),
        ("It ran.[[3]](#note-3) See [the log][l].\n\n[l]: x", "It ran.[3] See the log. [l]: x"),
        ("<div>\n    A **bold** &amp; <!-- no -->plain one\n</div>", "A bold & plain one"),
    ],
)
def test_markdown_is_read_as_it_is_shown(written, read):
    assert " ".join(source(written).haystack.text.split()) == read


@pytest.mark.parametrize("seed", range(200))
def test_the_words_are_those_that_github_shows_and_lines_keep_their_numbers(seed):
    chance = random.Random(seed)
    blocks = [f"start{n} " + " ".join(inline(chance) for _ in range(4)) for n in range(5)]
    text = "\n\n".join(chance.choice(["{}", "{}", "- {}", "> {}", "```py\n{}\n```"]).format(b) for b in blocks)
    rendered = cmarkgfm.github_flavored_markdown_to_html(text, options=cmarkgfm.Options.CMARK_OPT_UNSAFE)
    haystack = source(text).haystack
    read = [word for word in haystack.text.split() if word not in ("-", ">")]
    shown = LexborHTMLParser(rendered)
    shown.strip_tags(["del"])
    assert read == shown.text().split()
    for n in range(5):
        assert haystack.line(haystack.text.index(f"start{n}")) == text.count("\n", 0, text.index(f"start{n}")) + 1


CLIPPING = """---
title: "Pump care"
source: https://example.com/pump
clipped: 2026-03-01
description: How the pump is kept.
---
# Pumps

It runs. It is **oiled**
weekly.

  ## Parts

- a valve
- a hose, which
  is long

| Part | Cost |
|---|---|
| valve. Brass | 4 |
"""


def test_passages_are_sentences_items_and_rows_of_the_body():
    read = source(CLIPPING)
    assert [(p.text, p.line, [h.text for h in p.headings]) for p in read.index.passages] == [
        ("Pumps", 7, ["Pumps"]),
        ("It runs.", 9, ["Pumps"]),
        ("It is oiled\nweekly.", 9, ["Pumps"]),
        ("Parts", 12, ["Pumps", "Parts"]),
        ("a valve", 14, ["Pumps", "Parts"]),
        ("a hose, which\n  is long", 15, ["Pumps", "Parts"]),
        ("| Part | Cost |", 18, ["Pumps", "Parts"]),
        ("| valve. Brass | 4 |", 20, ["Pumps", "Parts"]),
    ]
    assert all(read.haystack.text[p.start : p.end] == p.text for p in read.index.passages)


def test_a_text_without_full_stops_is_cut_between_words():
    passages = list(source("and so on " * 500, "a.txt").index.passages)
    assert max(len(p.text) for p in passages) <= 600
    assert " ".join(p.text for p in passages) == ("and so on " * 500).strip()


def test_frontmatter_is_metadata_and_can_be_quoted():
    read = source(CLIPPING)
    assert read.metadata == ("Pump care", ("https://example.com/pump",), "2026-03-01")
    assert next(read.matches("How the pump is kept.")).lines == (5, 5)


@pytest.mark.parametrize(
    ("name", "head"),
    [
        ("a.md", '---\nsource_url: "URL"\nimage: https://example.com/a.png\n---\n'),
        ("a.md", "---\nsources:\n  - URL\n---\n"),
        ("a.md", "# Pumps\n\n> **Source**: [the maker](URL)\n"),
        ("a.md", "# Pumps\n\n- **URL:** <URL>\n- **Author**: [me](https://example.com/me)\n"),
        ("a.txt", "Source: URL\n\nSee https://example.com/other.\n"),
        ("a.html", '<title>Pumps</title><link rel="canonical" href="URL"><a href="https://example.com/b">b</a>'),
        ("a.html", "<!-- saved from url=(0033)URL -->\n<p>"),
    ],
)
def test_the_origin_is_found_in_the_head_alone(name, head):
    url = "https://example.com/Pump_(water)"
    text = head.replace("URL", url).replace(f"**{url}:", "**URL:") + "\nIt runs, café.\n" * 2000
    assert origin_urls(name, text.encode()) == source(text, name).metadata.urls == (url,)


def test_a_title_comes_from_the_format_or_else_the_first_heading():
    body = f"<w:document {WORD}><w:p><w:r><w:t>It runs.</w:t></w:r></w:p></w:document>"
    word = zipped({"word/document.xml": body, "docProps/core.xml": "<p><title>Pumps</title></p>"})
    assert Source(extract("a.docx", word)).metadata.title == "Pumps"
    assert source("<title>Pumps</title><h1>Other</h1>", "a.html").metadata.title == "Pumps"
    assert source("```\n# Code\n```\n\n*Pumps*\n=====\n").metadata.title == "Pumps"


@pytest.mark.parametrize("text", ["The café is open.\n", "it’s fine\n", "plain " * 50_000 + "é\n"], ids=len)
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "cp1252"]
)
def test_an_encoding_is_known_by_the_name_that_writes_it_back(text, encoding):
    data = text.encode(encoding)
    assert (encoding_of(data), decode(data)) == (encoding, text)


def test_utf8_stays_readable_with_colour_codes_or_cut_short():
    assert decode("\x1b[31m✗ failed\x1b[0m".encode()) == "\x1b[31m✗ failed\x1b[0m"
    assert decode("café 漢".encode()[:-1]) == "café \ufffd"


def test_a_damaged_byte_leaves_the_ascii_of_a_file_readable():
    assert decode("café ".encode() + b"\xff au lait") == "cafÃ© ÿ au lait"


def test_binary_is_refused():
    with pytest.raises(Unreadable, match="binary"):
        decode(bytes(range(32)) * 10)
