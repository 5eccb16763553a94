"""What must hold of any input, and the fragments that inputs are made of. Hypothesis and atheris both use these."""

import json
import re
import tempfile
from contextlib import suppress

from repos import Repo, quoting

import verifier
from verifier.edits.plan import read_plan
from verifier.errors import CannotCheck, Unreadable
from verifier.pages.entries import log_entries
from verifier.pages.parsing import parse_page
from verifier.pages.sidecar import parse_sidecar
from verifier.sources.formats import extract
from verifier.sources.source import Source
from verifier.text.encoding import decode

SAID = "The cache holds ten entries."
ODD = [
    *("\n", "\n\n", " ", "\t", "\r", "\r\n", "\f", "\x0b", "\x1c", "\x85", "\xa0", "\u2028", "\ufeff", "\xad", "\\"),
    *("\ue000", "\ue001", "İ", "ß", "ſ", "ﬁ", "e\u0301", "²", "½", "٣", "Ⅷ", "〇", "㊀", "字", "😀", "9" * 30),
]
WORDS = [
    *(
        SAID,
        "The cache holds nine entries",
        "Old entries are not kept.",
        "never",
        "ten",
        "ſix",
        "fıve",
        "1,000",
        "-3.5",
    ),
    *(
        "2 million",
        "2 mıllion",
        "2026-01-02",
        "May 3",
        "…",
        "...",
        "[sic]",
        ".",
        ",",
        " — ",
        ":",
        "a",
        "(",
        ")",
        "*",
        "**",
        "`",
    ),
]
NAMES = [
    *(
        "source.md",
        "raw/other.md",
        "[[source]]",
        "[s](../raw/source.md#cache)",
        "[[page]]",
        "[[overview#a]]",
        "gone.pdf",
    ),
    *("paged.txt", "https://example.com/a", ", p.2", ", pp. 1-ii", ":3-1", "#Cache", "#", "../", "/", "%00", "%ff"),
]
INLINE = [
    *(
        "[^1]",
        "[^2]",
        "[^A]",
        "[^",
        "^[",
        "[",
        "]",
        "[[",
        "]]",
        "![",
        "](",
        "][",
        "[r]",
        "|",
        "``",
        "$",
        "$$",
        "~~",
        "==",
    ),
    *(
        '"',
        "“",
        "”",
        "'",
        "«",
        "»",
        "「",
        "」",
        "„",
        f'"{SAID}"',
        "(source: ",
        "<!--",
        "-->",
        "%%",
        "&amp;",
        "&#0;",
        "&#xD800;",
    ),
    *("<sup>", "</sup>", "<del>", "</del>", "<span hidden>", "</span>", '<a id="a">', " ^a", "{#a}", "_", "<", ">"),
    *("**Updated 2026-01-02 per ", "**Updated 2026-13-40 per it [^2]:** ", "Updated 9999-12-31 per a[^1]: ", ":** "),
    *ODD,
    *WORDS,
    *NAMES,
]
OPENERS = [
    *(
        "",
        "# ",
        "## ",
        "> ",
        "> > ",
        "- ",
        "  - ",
        "1. ",
        "- [ ] ",
        "    ",
        "\t",
        ">\t",
        "[^1]: ",
        "[^2]: ",
        "[^a]:",
        "[r]: ",
    ),
    *(
        "| a | b |\n|-|-|\n| ",
        "```",
        "$$",
        "<div>",
        "---",
        "===",
        "::: disputed",
        ":::",
        "::: note",
        "> [!quote] ",
        "Sources: ",
    ),
    *("## Log\n\n- ", "## Sources\n\n- ", "## Contested claims\n\n- ", "<!-- owned:a -->", "<!-- /owned:a -->"),
    *("[^1]: source.md — ", f'[^2]: other.md — "{SAID}"', "It holds ten.[^1]", "**Updated 2026-01-02 per b [^2]:** "),
]
YAML = [
    *(
        "\nid: ",
        "\ntitle: ",
        "\nsources: ",
        "\naliases: ",
        "\nstatus: superseded",
        "\nsuperseded_by: ",
        "\nsuperseded_at: ",
    ),
    *(
        "\nprovenance:\n  supersedes: ",
        "\n  ",
        "\n- ",
        "\n? ",
        ": ",
        "[",
        "]",
        "{",
        "}",
        ", ",
        "&a ",
        "*a",
        "<<: ",
        "!!set ",
    ),
    *(
        '"',
        "'",
        "|",
        ">",
        "#",
        "\n--- ",
        "\n%YAML 9.9",
        '"\\ud800"',
        '"\\U99999999"',
        '"\\0"',
        "null",
        "page",
        "1e9",
        "0001-01-01",
    ),
    *ODD,
    *NAMES,
]
CUES = [
    *(
        "WEBVTT\n\n",
        "1\n",
        "00:01.000 --> 00:02.000\n",
        "-->",
        "NOTE ",
        "<v A>",
        "</i>",
        "{\\an8}",
        ">> ",
        "- ",
        "&#10;",
    ),
    *("&#13;", "&#" + "9" * 5000 + ";", "[Music]", *ODD, *WORDS),
]
VALUES = [
    *(
        None,
        True,
        1,
        1e400,
        "",
        "a",
        "b",
        "1",
        "#a",
        "page.md",
        SAID,
        "\ud800",
        "sha256:0",
        [],
        ["1"],
        [2],
        ["a"],
        {},
        [[]],
    ),
    *(
        "2026-01-02",
        "0001-01-01T00:00+23:00",
        "9999-12-31T23:59-23:00",
        "3/4/2026",
        " ",
        "elaborated",
        "manual_correction",
    ),
    *("contradicted_by_new_source", "stage_hedge", "stage_new_page", "str_replace"),
]
BELIEF = {"belief_id": "a", "statement": SAID, "topic": "t", "footnote_ids": ["1"], "provenance_ids": ["p"]}
BELIEF_KEYS = [
    *BELIEF,
    *(
        "subject",
        "predicate",
        "object",
        "wiki_section_anchor",
        "asserted_at",
        "superseded_at",
        "superseded_by_belief_id",
    ),
    *("supersession_reason", "contradicting_belief_ids", "\ud800"),
]
OPERATION_KEYS = ["op", "page", "existing_claim", "claim", "quote", "date", "old", "new", "from", "\ud800"]
WIKI = {
    ".verify.yaml": "preset: strict\n",
    "raw/source.md": f"# Cache\n\n{SAID} Old entries are not kept.\n",
    "raw/other.md": "---\ncollected_at: 2026-01-02\n---\nThe cache holds nine entries, 1,000 times.\n",
    "raw/paged.txt": f"A preface.\n1\n\f{SAID}\n2\n",
    "wiki/page.md": quoting(SAID),
    "wiki/overview.md": "## Contested claims\n\n- [[page]]\n",
}


def encoded(text):
    return text if isinstance(text, bytes) else text.encode("utf-8", "replace")


def lies_inside(data, line, column=1):
    try:
        lines = decode(data).split("\n")
    except Unreadable:
        lines = [""]
    return 1 <= line <= len(lines) and 1 <= column <= len(lines[line - 1]) + 1


def check_page(data):
    try:
        page = parse_page("page.md", data)
    except Unreadable as error:
        assert lies_inside(data, error.line)
        return
    quoted = [*(q for prose in page.prose for q in prose.phrases), *(q.quoted for n in page.notes for q in n.quotes)]
    marks = [mark for prose in page.prose for mark in prose.marks]
    parts = [*page.blocks, *page.headings, *page.links, *page.markers, *page.disputes, *page.notes, *quoted, *marks]
    for part in [*parts, *log_entries(page, is_log=True)]:
        assert 0 <= part.start <= part.end <= len(page.text), part
    for prose in page.prose:
        assert len(prose.inline.shown) == len(prose.inline.masked) == len(prose.block.text)
    for note in page.notes:
        assert page.text.startswith(f"[^{note.label}]", note.start)
    for path in page.frontmatter.lines:
        assert lies_inside(data, page.frontmatter.line(*path))


def check_report(report, *states):
    """A finding about what is gone may lie in the file as it was."""
    for finding in report.findings:
        versions = [encoded(files[finding.path]) for files in states if finding.path in files]
        assert any(lies_inside(data, finding.line, finding.column) for data in versions), finding
    assert json.loads(json.dumps(report.to_dict()))["verdict"] == report.verdict


def check_wiki(files):
    with tempfile.TemporaryDirectory() as path:
        folder, files = Repo(path), WIKI | files
        for name, data in files.items():
            folder.write(name, encoded(data))
        check_report(folder.verify(evidence=True), files)


def check_gate(data):
    check_page(data)
    check_wiki({"wiki/page.md": data})


def check_citation(data):
    check_gate(b"It holds 10 entries.[^1]\n\n[^1]: " + data)


def check_frontmatter(data):
    check_gate(b"---\n" + data + b"\n---\n" + encoded(quoting(SAID)))


def check_sidecar(data):
    with suppress(Unreadable):
        sidecar = parse_sidecar("page.beliefs.json", data)
        for belief in sidecar.beliefs:
            assert all(lies_inside(data, *sidecar.position("beliefs", belief.index, key)) for key in BELIEF_KEYS)
    check_wiki({"wiki/page.beliefs.json": data})


def check_plan(data):
    try:
        assert isinstance(read_plan("plan.json", data)["operations"], list)
    except CannotCheck as error:
        assert lies_inside(data, int(re.match(r"plan\.json:(\d+): ", str(error))[1]))


def check_source(data, name="a.vtt"):
    try:
        source = Source(extract(name, data))
    except Unreadable as error:
        assert error.cause
        return
    for quote in (SAID, "The cache … entries", source.haystack.text[:40]):
        for match in source.matches(quote):
            assert 0 <= match.start <= match.end <= len(match.haystack.text)
            assert not source.extract.has_lines or all(lies_inside(data, line) for line in match.lines)


def check_change(repo, before, after):
    """The history rules, between two versions of a page."""
    repo.write("wiki/page.md", before)
    repo.git("commit", "-qam", "before", "--allow-empty")
    repo.write("wiki/page.md", after)
    report = verifier.verify(repo.path, base="HEAD", all=True, actor="b")
    check_report(report, WIKI | {"wiki/page.md": after}, {"wiki/page.md": before})
