"""Wikis that repeat one construct up to a size in bytes. Each is a dictionary of files."""

import json
from itertools import count

from repos import HONEST, quoting

PAGE, SIDECAR, SOURCE = "wiki/page.md", "wiki/page.beliefs.json", "raw/source.md"
SENTENCE = "The cache holds ten entries."
NOTES = f'\n\n[^1]: source.md — "{SENTENCE}"\n[^2]: other.md — "The cache holds nine entries."\n'
SOUND = {
    ".verify.yaml": "preset: strict\n",
    PAGE: HONEST,
    SOURCE: f"{SENTENCE}\n",
    "raw/other.md": "The cache holds nine entries.\n",
}


def word(number):
    return "".join("bcdfghklmn"[int(digit)] + "o" for digit in str(number))


def pieces(unit, size):
    """Copies of the unit that fill the size. In each, `<n>` is its number and `<w>` a word of its own."""
    for number in count(3):
        piece = unit.replace("<n>", str(number)).replace("<w>", word(number))
        if (size := size - len(piece.encode())) < 0:
            return
        yield piece


def repeated(unit, size):
    return "".join(pieces(unit, size)) if "<n>" in unit or "<w>" in unit else unit * (size // len(unit.encode()))


def on_page(unit, before="The cache is small ", after=".[^1]", path=PAGE):
    return lambda size: {path: before + repeated(unit, size) + after + NOTES}


def in_source(unit, name="source.md", quote="The cache holds ten small entries.", before="", after=""):
    return lambda size: {f"raw/{name}": before + repeated(unit, size) + after, PAGE: quoting(quote, name)}


def anchored(unit):
    """Each copy has a footnote and a sentence of the source to itself."""

    def files(size):
        found = list(pieces(unit + '[^<n>]: source.md, :<n> — "The <w> pump runs at night."\n\n', size))
        said = "".join(f"The {word(number)} pump runs at night.\n" for number in range(3, len(found) + 3))
        return {PAGE: "".join(found) + NOTES, SOURCE: f"{SENTENCE}\n\n{said}"}

    return files


def believed(**more):
    belief = {"belief_id": "b<n>", "statement": "The <w> pump runs.", "topic": "t", "footnote_ids": ["<n>"]}
    unit = json.dumps(belief | {"provenance_ids": ["p"]} | more)

    def files(size):
        beliefs = list(pieces(unit, size))
        page = anchored("## <w>\n\nThe <w> pump runs.[^<n>]\n\n")(80 * len(beliefs))
        return page | {SIDECAR: '{"page": "page.md", "beliefs": [\n' + ",\n".join(beliefs) + "]}"}

    return files


INLINE = [
    *("[^", "[[", '"', "“", "'a ", '"a" ', '"a ', "«", "[", "]", "![", "[a](", "[a][", "[[a|", "^[", "(", "(a.md) "),
    *("`", "` ", "`` ` ", "$", "$a ", "$$ ", "*", "*a ", "_", "~~a ", "==", "\\", "<", "<a ", "<a b=", "&", "%% "),
    *("<!--", "<!-- a -->", "<del>", "<span hidden>", "<script>", " ", "a", "1", "1,", "<n> ", "`<w>` ", ".", ". "),
    *("2026-01-02 ", "not ", "字", "\u0301", "[^1]", "a[^1] ", "A <w>.[^1] ", "[^<w>]", "[[<w>]] ", "[a](#<w>) "),
    *("**Updated 2026-01-02 per ", "**Updated 2026-01-02 per a [^2]:** b. ", '"a b <w>" (source.md) ', "<w>\n"),
]
BLOCKS = [
    *(
        "\n",
        "<w>\n\n",
        ":::\n",
        "::: disputed\n",
        "> ",
        "> a\n",
        "> a\nb\n",
        "> # a\nb\n",
        "$$ a\n# a\n",
        "- ",
        "- <w>\n",
        "| a ",
        "|a|b|\n|-|-|\n",
    ),
    *("```\n", "$$\n", "$$ a\n\n", "<div>\n\n", "<!--\n\n", "[<w>]: a\n", "[a\n", '[a]: b "\n', "[^1]: a\n", "[^a]: "),
    *("# <w>\n", "# a\n", "## Log\n\n- <w>\n\n", "## Sources\n\n- source.md\n\n", "Sources: <w>.md\n\n", '> "a\n>\n'),
    *("# <w>\n\n[[#<w>]] [a](#x<w>)\n\n", "[^a<w>]\n\n[^b<w>]: a\n\n", "```\n<<<<<<< a\n```\n", "<w> ^<w>\n\n"),
    *("<!-- owned:<w> -->\na\n<!-- /owned:<w> -->\n", "The <w> is small.[^1]\n\n", "The cache has <n>.[^1]\n\n"),
    *("The cache is small.[^1]\n\n", 'He said "the cache holds ten <w> entries".\n\n', "The <w> (source: <w>.md).\n\n"),
]
UPDATE = "**Updated 2026-01-02 per the notes [^2]:** the <w> pump stops.\n\n"

SHAPES = {
    **{f"in a claim: {unit!r}": on_page(unit) for unit in INLINE},
    **{f"on a page: {unit!r}": on_page(unit, "", "\n\nThe cache is small.[^1]") for unit in BLOCKS},
    **{
        f"in a citation: {unit!r}": on_page(unit, "A claim.[^3]\n\n[^3]: source.md ", "")
        for unit in ('"', '"a b c" ', "[a](b) ", "a, ", "p.1 ", "\n\n    a")
    },
    **{
        f"in a quote: {unit!r}": on_page(unit, 'A claim.[^3]\n\n[^3]: source.md — "The ', ' end."')
        for unit in ("<w> ", "a b … ", "[a] ", "1 ", "a")
    },
    **{
        f"in frontmatter: {unit!r}": on_page(unit, "---\nsources:\n", "\n---\nA claim.[^1]")
        for unit in ("<w>: a\n", "<w>: a: b\n", "- <w>.md\n", "[", "\n", " ")
    },
    **{
        f"in {name}: {unit!r}": in_source(unit, name)
        for name, units in {
            "source.md": ("The cache holds ten small entries ", "The cache holds ten ", "[", "[[", "` ", "<!--", "1 "),
            "a.txt": ("The cache holds ten small entries2 ", "The cache holds ten small Entries. ", "a\f", " ", "\n"),
            "a.html": ("<div>", "<b>", "<h1><b>a", "<sup>a", "<table><td>", "<p>a", "<a>a<p>", "<b <w>>a<p>", "</p>"),
            "a.json": ("[", '{"a": "<w>"}\n'),
            "a.vtt": ("00:01.000 --> 00:02.000\n<w>\n\n", "<"),
        }.items()
        for unit in units
    },
    "one phrase, quoted with ellipses": in_source("a b ", quote="a b … a b … a b … a b … b b a"),
    "one letter, quoted": in_source("a", quote="aaaa aaaa aaaa"),
    "one number, quoted": in_source("1 ", quote="1 1 1 2"),
    "one phrase under headings": in_source(f"# <w>\n\n{SENTENCE}\n\n", quote=SENTENCE + '"* (#none) *"' + SENTENCE),
    "anchors": anchored("The <w> pump runs.[^<n>]\n\n"),
    "anchors after uncited sentences": anchored("See the <w>. The <w> pump runs.[^<n>]\n\n"),
    "disputes": anchored(f"## <w>\n\n::: disputed\n\nThe <w> pump runs.[^<n>]\n\n{UPDATE}:::\n\n"),
    "updates in one dispute": on_page(UPDATE, "::: disputed\n\nThe cache is small.[^1]\n\n", ":::"),
    "log entries": on_page("- 2026-01-02: read <w>\n", "# Log\n\n", "", "wiki/log.md"),
    "overview entries": on_page("- [[page#<w>]]\n", "## Contested claims\n\n", "", "wiki/overview.md"),
    "beliefs": believed(wiki_section_anchor="#<w>"),
    "beliefs that dangle": believed(footnote_ids=["x<n>"], provenance_ids=["sha256:0"]),
    "beliefs with one id": believed(belief_id="b"),
    "beliefs that conflict": believed(subject="pump", predicate="is", object="<w>"),
    "beliefs in a chain": believed(
        superseded_at="2026-01-02", superseded_by_belief_id="b1<n>", supersession_reason="elaborated"
    ),
    "keys in a sidecar": lambda size: {SIDECAR: "{" + repeated('"<w>": 1, ', size) + '"a": 1, "a": 1}'},
}
