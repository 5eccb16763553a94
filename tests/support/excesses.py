"""Wikis that are past one limit each: the rule that says so, words of its message, and the files."""

import io
import json
import zipfile

from documents import docx, epub, pdf
from fuzzing import BELIEF
from repos import quoting
from shapes import NOTES, PAGE, SENTENCE, SIDECAR, repeated

from verifier import limits

LAUGHS = "a0: &a0 [ha, ha]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30))
REFUSED = "exit 2"


def page(words, make):
    return "page-unreadable", words, lambda: {PAGE: make() + NOTES}


def frontmatter(words, make):
    return "frontmatter-invalid", words, lambda: {PAGE: f"---\n{make()}\n---\n"}


def sidecar(words, make):
    return "sidecar-invalid", words, lambda: {SIDECAR: make()}


def source(name, words, make):
    return "source-unreadable", words, lambda: {f"raw/{name}": make(), PAGE: quoting(SENTENCE, name)}


def configuration(words, make):
    return REFUSED, words, lambda: {".verify.yaml": make()}


def spaces(mebibytes, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with (
        zipfile.ZipFile(buffer, "w", method, compresslevel=1) as archive,
        archive.open("word/document.xml", "w") as member,
    ):
        for _ in range(mebibytes):
            member.write(b" " * limits.MIB)
    return buffer.getvalue()


def book(chapters, text):
    spine = '<itemref idref="b"/>' * chapters
    return epub(**{"book/p.opf": f'<package><item id="b" href="b.xhtml"/>{spine}</package>', "book/b.xhtml": text})


def fragments():
    said = [f"pump {n} runs" for n in range(limits.QUOTE_FRAGMENTS + 1)]
    return {"raw/a.md": ", and ".join(said), PAGE: quoting(" … ".join(said), "a.md")}


EXCESSES = {
    "page bytes": page("4 MiB", lambda: "a" * limits.PAGE_BYTES),
    "page lines": page("200,000 lines", lambda: "a\n" * limits.PAGE_LINES),
    "page tokens": page("500,000 tokens", lambda: ("|a" * 250 + "\n" + "|-" * 250 + "\n" + "a\n" * 250 + "\n") * 99),
    "lazy blockquotes": page("read ahead", lambda: "> # a\nb\n" * 50_000),
    "page citations": page("50,000 citations", lambda: ("a[^1]" * 100 + "\n\n") * 501),
    "citations in a paragraph": page("500 citations", lambda: "a (b.md) " * 501),
    "footnotes in a paragraph": page("500 citations", lambda: "[^1]" * 200_000),
    "quotes in a footnote": page("500 quotes", lambda: "[^3]: source.md " + '"a b c" ' * 501),
    "disputes": page("200 disputes", lambda: "::: disputed\n" * 201),
    "markers": page("500 markers", lambda: "**Updated 2026-01-02 per a:** b\n\n" * 501),
    "owned sections": page("1,000 owned", lambda: "<!-- owned:a --><!-- /owned:a -->\n" * 1001),
    "nested lists": page("60 lists", lambda: "- " * 10_000 + "a"),
    "nested blockquotes": page("60 lists", lambda: ">" * 10_000 + "a"),
    "nested footnotes": page("60 lists", lambda: "[^a]: " * 10_000 + "a"),
    "frontmatter size": page("250,000 characters", lambda: "---\n" + "a: b: c\n" * 100_000 + "---\n"),
    "YAML nesting": frontmatter("60 levels", lambda: "a: " + "[" * 100_000),
    "YAML aliases": frontmatter("aliases", lambda: LAUGHS),
    "YAML aliases under each key": frontmatter(
        "cannot be read", lambda: ("a:\n " + LAUGHS.replace("\n", "\n ") + "\n") * 250
    ),
    "YAML aliases of a long text": frontmatter("aliases", lambda: f"a: &a {'a' * 100_000}\nb: [{'*a, ' * 30_000}]"),
    "sidecar bytes": sidecar("8 MiB", lambda: " " * (limits.SIDECAR_BYTES + 1)),
    "beliefs": sidecar("5,000 beliefs", lambda: json.dumps({"page": "page.md", "beliefs": [BELIEF] * 5001})),
    "JSON nesting": sidecar("60 levels", lambda: "[" * 70 + "]" * 70),
    "JSON nesting past the stack": sidecar("60 levels", lambda: "[" * 1_000_000),
    "configuration bytes": configuration("4 MiB", lambda: "#" * (limits.PAGE_BYTES + 1)),
    "configuration values": configuration("100,000 values", lambda: "exclude: [" + "a," * 2_000_000 + "]"),
    "configuration aliases": configuration("aliases", lambda: LAUGHS),
    "source bytes": source("a.txt", "200 MiB", lambda: b"a" * (limits.SOURCE_BYTES + 1)),
    "source characters": source("a.vtt", "characters", lambda: b"\n" * (limits.SOURCE_CHARACTERS + 1)),
    "HTML nesting": source("a.html", "10,000 open", lambda: "<div>" * 200_000),
    "HTML tags": source("a.html", "2,000,000 tags", lambda: "<p>a" * (limits.HTML_TAGS + 1)),
    "HTML tags that are copied": source("a.html", "2,000,000 tags", lambda: repeated("<p><b <w>>a</p>", 100_000)),
    "DOCX expansion": source("a.docx", "200 MiB", lambda: spaces(201)),
    "DOCX by another method": source("a.docx", "deflate", lambda: spaces(1, zipfile.ZIP_BZIP2)),
    "DOCX tags": source("a.docx", "5,000,000 tags", lambda: docx("<a/>" * limits.XML_NODES)),
    "DOCX defaults": source("a.docx", "defaults", lambda: docx("<a/>", '<!DOCTYPE d [<!ATTLIST a b CDATA "c">]>')),
    "EPUB expansion": source("a.epub", "200 MiB", lambda: book(2, "<!--" + " " * (101 * limits.MIB))),
    "EPUB chapters": source("a.epub", "20,000 chapters", lambda: book(limits.DOCUMENT_PAGES + 1, "a")),
    "PDF pages": source("a.pdf", "20,000 pages", lambda: pdf([["a"]] * (limits.DOCUMENT_PAGES + 1))),
    "quote fragments": ("quote-not-found", "at most 20 fragments", fragments),
}
