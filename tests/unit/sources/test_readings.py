"""What a reader of each format takes it to say verifies, and what only its bytes say does not."""

import base64
import json
from datetime import datetime, time, timedelta

import pytest
from documents import WORD, docx, drawn_pdf, epub, pdf, pptx, xlsx, zipped
from openpyxl.styles import Font

from verifier.sources.formats import extract
from verifier.sources.formats.cell_formats import as_shown
from verifier.sources.locator import find_locator
from verifier.sources.source import Source


def read(name, content):
    return Source(extract(name, content.encode() if isinstance(content, str) else content))


def fit(source, quote):
    return min((match.fit for match in source.matches(quote)), default=None)


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def raised(before, mark, after, matrix="1 0 0 1 72 500"):
    return drawn_pdf(
        f"BT {matrix} Tm /F1 12 Tf ({before}) Tj /F1 8 Tf 4 Ts ({mark}) Tj /F1 12 Tf 0 Ts ({after}) Tj ET".encode()
    )


def starting_raised(mark, line):
    return drawn_pdf(
        f"BT /F1 10 Tf 72 700 Td (It ends here.) Tj 0 -596 Td /F1 6 Tf ({mark}) Tj /F1 9 Tf {3.4 * len(mark)} -4 Td ({line}) Tj ET".encode()
    )


def paragraph(text, style="", properties=""):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{run(text)}</w:p>'


def relations(**parts):
    links = (f'<Relationship Id="{kind}" Type="x/{kind}" Target="{name}"/>' for kind, name in parts.items())
    return f"<Relationships>{''.join(links)}</Relationships>"


def notebook(*cells):
    return json.dumps({"cells": cells, "metadata": {"kernelspec": {"display_name": "Python 3 (tides)"}}})


PROSE = [
    "The keeper climbs the stair at dusk, and",
    "lights the lamp before the boats come",
    "home. He writes the weather in a book that",
    "lies open on the desk, and then he",
    "sleeps until the bell wakes him again",
]
KATEX = """<p>It holds <span class="katex"><span class="katex-mathml"><math><semantics><msup><mn>2</mn>
    <mn>16</mn></msup><annotation>2^{16}</annotation></semantics></math></span><span class="katex-html"
    aria-hidden="true"><span>2</span><span>16</span></span></span> rows.</p>"""
TABLE = [["10 crowns", "Small cars"], ["90 crowns", "Lorries"]]
ROWS = {
    "same": ["10 crowns Small cars", "10 crowns | Small cars | | 90 crowns", "10 crowns Small cars 90 crowns Lorries"],
    "inexact": ["Small cars … 90 crowns"],
    "distorted": ["Small cars 90 crowns", "Small cars | 90 crowns"],
}
LATEX = r"""\documentclass{article}
\newcommand{\boat}{Tern\xspace}\newcommand{\be}{\begin{equation}}\newcommand{\aside}[1]{}\def\fare#1{#1 crowns}
\newcommand{\vb}{\verb}
\begin{document}
\section{Fares}\label{fares}
The \boat{} costs \fare{10}, or 5\% less\footnote{Only \emph{in} June.} on foot. % It costs 90 crowns a car.
Ren\'e keeps $2^{16}$ tickets and \SI{40}{mg} of salt. It is \nope{} safe to swim. \aside{It sank last year.}
\iffalse
It runs all night.
\fi
\section{Code}
Write \verb|50% off| on the \sout{old} board. It has $3\times10^5$ rivets.
\end{document}
"""
RST = """Fares
=====

.. |boat| replace:: the *Tern*

.. versionadded:: 2.0 It takes :class:`~dock.Cars` and
   **bikes** too.

1. Board |boat| at `the pier <https://example.com>`_ [1]_ by noon.
2. Pay 2\\ :sup:`16` crowns::

     pay --all

Winter
------

It stays in port, see :pep:`8`.
"""
MAIL = f"""From: a@example.com
Subject: =?utf-8?q?Caf=C3=A9_hours_in_June?=
Content-Type: multipart/alternative; boundary=b

--b
Content-Type: text/plain; charset=koi8-r
Content-Transfer-Encoding: base64

{base64.b64encode("Паром ходит весь день.".encode("koi8-r")).decode()}
--b
Content-Type: text/html
Content-Transfer-Encoding: quoted-printable

<p>It is un=
safe to <b>swim</b> here. <s>Dogs ride for free.</s>
--b--
"""

WORD_ONLINE = zipped(
    {
        "_rels/.rels": relations(officeDocument="/word/document2.xml"),
        "word/_rels/document2.xml.rels": relations(styles="s.xml", comments="c.xml", footer="/word/footer1.xml"),
        "word/document2.xml": f"<w:document {WORD}><w:body>"
        + paragraph("Timetable", "1")
        + paragraph("The ferry leaves at 9.")
        + paragraph("Fares", "Own")
        + paragraph("Dogs are free.", "Plain")
        + paragraph("Winter", properties='<w:outlineLvl w:val="0"/>')
        + paragraph("It stays in port.", "Loop")
        + "</w:body></w:document>",
        "word/s.xml": f"""<w:styles {WORD}><w:style w:styleId="1"><w:name w:val="heading 1"/></w:style>
            <w:style w:styleId="Own"><w:name w:val="Own"/><w:basedOn w:val="1"/></w:style>
            <w:style w:styleId="Plain"><w:basedOn w:val="1"/><w:pPr><w:outlineLvl w:val="9"/></w:pPr></w:style>
            <w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style></w:styles>""",
        "word/c.xml": f"<w:comments {WORD}><w:comment>{paragraph('Cats pay half.')}</w:comment></w:comments>",
        "word/footer1.xml": f"<w:ftr {WORD}>{paragraph('Valid until May.')}</w:ftr>",
    }
)
STREAMED = """<h1>Times</h1><p>It leaves <!--$?--><template id="B:0"></template><!--$-->soon<!--/$--> or so<!--/$--> each day.
    <h1>Fares</h1><table><tr><td>Cars<td>10 crowns</tr><template id="P:a"></template></table>
    <div hidden id="S:0">at <template id="P:1"></template></div><div hidden id="S:1">nine<template id="P:1"></template></div>
    <table hidden><tbody id="S:a"><tr><td>Lorries<td>90 crowns</table><div hidden id="S:2">It sank last year.</div>"""
SELF_CLOSED = '<p>It was <span title="a > b" hidden=""/>cold<s/> at<br/>sea.<script src="a/b"/> It is <i hidden="">not</i> dry.</p>'

# By the file's name: its content, and the quotes that it should give each verdict.
SOURCES = {
    "power.pdf": (
        raised("It holds 2", "16", " rows in all."),
        {"same": ["It holds 2¹⁶ rows", "It holds 2^16 rows"], "missing": ["It holds 216 rows", "It holds 2 rows"]},
    ),
    "turned.pdf": (
        raised("The rate is 10", "-3", " a day.", "0 1 -1 0 300 100"),
        {"same": ["rate is 10⁻³ a day"], "missing": ["rate is 10-3 a day", "The rate is 10"]},
    ),
    "unit.pdf": (
        raised("It has 20 m", "2", " of floor."),
        {"same": ["20 m² of floor", "20 m2 of floor"], "missing": ["20 m of floor"]},
    ),
    "year.pdf": (
        raised("It shut in 2019.", "4", " Few came."),
        {"same": ["in 2019. Few"], "missing": ["in 2019.4 Few"]},
    ),
    "note.pdf": (
        starting_raised("3", "We refer to the map."),
        {"same": ["We refer to the map.", "3 We refer to", "³We refer to"]},
    ),
    "colours.log": (
        b"\x1b[31mERROR\x1b[0m The valve \x1b[1mleaks\x1b[0m at night.\n",
        {"same": ["The valve leaks at night."], "missing": ["0m The valve"]},
    ),
    "isotope.pdf": (starting_raised("14", "C dates the hull."), {"same": ["¹⁴C dates the hull", "14C dates the hull"]}),
    "online.docx": (WORD_ONLINE, {"same": ["The ferry leaves at 9.", "Cats pay half.", "Valid until May."]}),
    "streamed.html": (
        STREAMED,
        {
            "same": ["It leaves at nine each day.", "Cars 10 crowns Lorries 90 crowns"],
            "missing": ["It sank last year."],
        },
    ),
    "uncommented.html": (
        '<p>It leaves <template id="B:0"></template> each day.</p><div hidden id="S:0">at nine</div>',
        {"same": ["It leaves at nine each day."]},
    ),
    "folded.html": (
        """<p hidden="until-found">It leaves at nine.<p role="tabpanel" style="display: none">Dogs are free.</p>
        <button aria-controls="a b">Winter</button><p id="b" hidden>It stays in port.<p id="c" hidden>It sank last year.""",
        {"same": ["It leaves at nine.", "Dogs are free.", "It stays in port."], "missing": ["It sank last year."]},
    ),
    "shadow.html": (
        """<x-a><template shadowrootmode="open"><template>It sank last year.</template><p>It is <slot></slot> safe here.</p>
        <x-b><template shadowrootmode="closed">Dogs are free.</template></x-b></template>not very</x-a>""",
        {"same": ["Dogs are free."], "missing": ["It sank last year."]},
    ),
    "closed.xhtml": (SELF_CLOSED, {"same": ["It was cold at sea. It is dry."], "missing": ["It is not dry."]}),
    "closed.epub": (epub(**{"book/b.xhtml": SELF_CLOSED}), {"same": ["It was cold at sea. It is dry."]}),
    "times.xlsx": (
        xlsx(A=[["It is not_x000D_\nsailing today."], ["It leaves", (time(9, 30), {"number_format": "h:mm AM/PM"})]]),
        {
            "same": ["It is not sailing today.", "It leaves | 9:30 AM", "It leaves 09:30:00"],
            "missing": ["leaves 9:30 PM"],
        },
    ),
    "brackets.srt": (
        "1\n00:00:01,000 --> 00:00:04,000\n{\\an8}It is <I>safe</I> if age < 12 and weight > 40,<br>or a<b and c>d.\n"
        '<font color="red">Press <Enter> now</font>\nand go from A --> B today.\n',
        {
            "same": [
                "It is safe if age < 12 and weight > 40, or a<b and c>d.",
                "Press <Enter> now and go from A --> B",
            ],
            "missing": ["safe if age 40", "Press now and"],
        },
    ),
    "left.pdf": (
        pdf([[f"{n} {line}" for n, line in enumerate(PROSE, 7)]]),
        {"same": [" ".join(PROSE)], "missing": ["the boats come 9 home"]},
    ),
    "right.pdf": (pdf([[f"{line} {n}" for n, line in enumerate(PROSE, 7)]]), {"same": [" ".join(PROSE)]}),
    "fifths.pdf": (
        pdf([[f"{n} {line}" if n % 5 == 0 else line for n, line in enumerate(PROSE * 4, 3)]]),
        {"same": [" ".join(PROSE * 3)]},
    ),
    "years.pdf": (
        pdf([[f"{2001 + n} Sales of {word} rose again" for n, word in enumerate("abcdef")]]),
        {"same": ["2003 Sales of c rose"]},
    ),
    "a.docx": (
        docx(
            run("Keep at ")
            + '<w:r><w:sym w:font="Symbol" w:char="F02D"/></w:r>'
            + run("18 with 40 ")
            + run("m", '<w:rFonts w:ascii="Symbol"/>')
            + run("g of ")
            + run("red ", "<w:strike/>")
            + run("dye in ", '<w:strike w:val="0"/>')
            + f"<oMath><sSup><e>{run('2')}</e><sup>{run('16')}</sup></sSup></oMath>"
            + run(" jars.")
        ),
        {
            "same": ["Keep at −18 with 40 μg of dye in 2¹⁶ jars."],
            "distorted": ["of red dye"],
            "missing": ["Keep at 18", "with 40 mg of", "dye in 216 jars"],
        },
    ),
    "a.pptx": (
        pptx(
            '<r><t>It holds 2</t></r><r><rPr baseline="30000"/><t>16</t></r><r><rPr strike="sngStrike"/><t> old</t></r><r><t> rows</t></r>'
        ),
        {"same": ["It holds 2¹⁶ rows"], "distorted": ["2¹⁶ old rows"], "missing": ["It holds 216 rows"]},
    ),
    "a.xlsx": (
        xlsx(A=[["Growth was", (0.125, {"number_format": "0.0%"})], [("Dogs ride free", {"font": Font(strike=True)})]]),
        {"same": ["Growth was 12.5%", "Growth was 0.125"], "distorted": ["Dogs ride free"], "missing": ["was 12%"]},
    ),
    "katex.html": (KATEX, {"same": ["It holds 2¹⁶ rows"], "missing": ["It holds 216 rows", "It holds 216216 rows"]}),
    "spaced.html": (KATEX.replace("</span><span", "</span>\n<span"), {"same": ["It holds 2¹⁶ rows"]}),
    "layout.html": (
        "<table><tr><td><p>It is dry.</p><tr><td><p>It is warm.</p></table><table><tr><td><td>x = go(<tr><td><td>far)",
        {"same": ["It is dry. It is warm.", "x = go( far)"]},
    ),
    "mediawiki.html": (
        '<p>Add 40 <span class="mwe-math-mathml-inline" style="display: none"><math><mi>μ</mi></math></span>g of it',
        {"same": ["Add 40 μg of it"], "missing": ["Add 40 g of it"]},
    ),
    "struck.html": (
        '<p>It costs <span style="text-decoration: line-through">90</span> 10<sup>1.5</sup> crowns.',
        {"same": ["It costs 10¹.⁵ crowns"], "distorted": ["It costs 90"], "missing": ["101.5 crowns"]},
    ),
    "struck.md": (
        'It is ~~not~~ safe, and <del title="x">very **cheap** to</del> run. Type `<s>` or else `</s>` here.',
        {
            "same": ["It is safe, and run.", "Type <s> or else </s> here"],
            "distorted": ["It is not safe", "very cheap to"],
        },
    ),
    "math.md": (
        r"It is $3 \times 10^{5}$ or $40\,\mu\mathrm{g}$ at \(5^\circ\)C, for $5 or $10.",
        {
            "same": ["It is 3 × 10⁵ or 40 μg at 5°C, for $5 or $10", "It is 3×10⁵ or", r"It is 3 \times 10^{5} or"],
            "missing": ["It is 3 × 105 or", "or 40 g at", r"It is 3 \times 10"],
        },
    ),
    "points.md": (
        "It was 72·5 in 2·10⁶ trays.",
        {"same": ["It was 72·5 in", "was 72.5 in"], "missing": ["in 2.10⁶ trays"]},
    ),
    "radicals.md": ("这种⻘菜在西部生长", {"same": ["这种青菜在西部", "这种⻘菜在西部"], "missing": ["这种菜在西部"]}),
    "words.md": (
        "The sugar-free jam is harmless to bees—mostly. It cost 5 to 6 million crowns, and is legal.",
        {
            "same": ["is harmless to bees", "The [plum] jam is", "It cost 5 to 6 million … and is"],
            "distorted": [
                "free jam is",
                "jam is [harmful] to bees",
                "cost 5 … crowns, and",
                "5 to 6",
                "crowns, and is [illegal]",
            ],
        },
    ),
    "unfit.md": ("The deck is unfit for use.", {"distorted": ["deck is [fit] for use", "The deck is [fit]"]}),
    "rows.md": ("Fare | Who\n---|---\n" + "\n".join(map(" | ".join, TABLE)), ROWS),
    "tags.md": ("<table>" + "".join(f"<tr><td>{a}</td><td>{b}</td></tr>" for a, b in TABLE) + "</table>", ROWS),
    "rows.html": ("<table>" + "".join(f"<tr><td>{a}<td>{b}" for a, b in TABLE), ROWS),
    "rows.csv": ("\n".join(map(";".join, TABLE)), ROWS),
    "rows.tsv": ("\n".join(map("\t".join, TABLE)), ROWS),
    "rows.xlsx": (xlsx(A=TABLE), ROWS),
    "rows.docx": (
        docx(
            "".join(f"<w:tr><w:tc><w:p>{run(a)}</w:p></w:tc><w:tc><w:p>{run(b)}</w:p></w:tc></w:tr>" for a, b in TABLE)
        ),
        {"distorted": ["Small cars 90 crowns"]},
    ),
    "rows.tex": ("\\begin{tabular}{ll}\n" + "".join(f"{a} & {b} \\\\\n" for a, b in TABLE) + "\\end{tabular}", ROWS),
    "rows.rst": (".. list-table::\n\n" + "".join(f"   * - {a}\n     - {b}\n" for a, b in TABLE), ROWS),
    "saved.csv": ('year,rate,note\n2020,15.5,"dry, warm"\n', {"same": ['2020,15.5,"dry, warm"', "15.5 | dry, warm"]}),
    "titled.csv": ("Fares\n\nboat;fare;note\nSkua;12,50;runs daily\nTern;8,25;dry\n", {"same": ["12,50 | runs daily"]}),
    "a.tex": (
        LATEX,
        {
            "same": [
                "The Tern costs 10 crowns, or 5% less on foot.",
                "Only in June.",
                "René keeps 2¹⁶ tickets and 40 mg of salt.",
                "Write 50% off on the board. It has 3×10⁵ rivets.",
                r"costs \fare{10}, or 5\% less",
                "% It costs 90 crowns a car.",
            ],
            "distorted": ["It costs 90 crowns a car.", "It runs all night.", "on the old board", "It sank last year."],
            "missing": ["keeps 216 tickets", "It is safe to swim."],
        },
    ),
    "a.rst": (
        RST,
        {
            "same": [
                "It takes Cars and bikes too.",
                "1. Board the Tern at the pier by noon.",
                "Pay 2¹⁶ crowns: pay --all",
                "It stays in port, see PEP 8.",
                "It takes :class:`~dock.Cars` and",
            ],
            "missing": ["Pay 216 crowns"],
        },
    ),
    "a.ipynb": (
        notebook(
            {"cell_type": "markdown", "source": ["It is **un**safe ", "to swim."]},
            {"cell_type": "code", "source": "area = w*h*2", "outputs": [{"text": ["The tide is \x1b[1mhigh"]}]},
        ),
        {
            "same": ["It is unsafe to swim.", "area = w*h*2", "The tide is high", "Python 3 (tides)"],
            "missing": ["safe to swim"],
        },
    ),
    "a.eml": (
        MAIL,
        {
            "same": ["Café hours in June", "Паром ходит весь день", "It is unsafe to swim here."],
            "distorted": ["Dogs ride for free."],
            "missing": ["safe to swim here"],
        },
    ),
    "edited.eml": (MAIL.replace("\n", "\r\n").encode("utf-16"), {"same": ["It is unsafe to swim here."]}),
    "a.mbox": (f"From a\n{MAIL}\nFrom b\n{MAIL.replace('swim', 'dive')}", {"same": ["It is unsafe to dive here."]}),
    "export.doc": (f"Date: today\n{MAIL}".replace("alternative", "related"), {"same": ["It is unsafe to swim"]}),
    "call.vtt": (
        "WEBVTT\n\n00:01.000 --> 00:02.000\nAnn: we go at noon\n\n00:02.000 --> 00:03.000\nAnn: at noon or later\n\n"
        "00:03.000 --> 00:04.000\nBo: if it is dry\n",
        {"same": ["we go at noon or later", "Ann: at noon or later"], "missing": ["or later if it is dry"]},
    ),
    **{
        f"{encoding}.txt": (text.encode(encoding), {"same": [text]})
        for encoding, text in [
            ("shift_jis", "フェリーは毎日運航しています。"),
            ("euc_kr", "여객선은 매일 운항합니다."),
            ("big5", "渡船每天清晨從北岸出發。"),
            ("koi8-r", "Паром ходит весь день."),
            ("cp1250", "Prom kursuje przez cały dzień, również zimą."),
            ("cp1252", "The keeper is naïve about the tides, and Zoë knows it well enough."),
            ("latin-1", "Blåbær på øya."),
        ]
    },
}


@pytest.mark.parametrize("name", SOURCES)
def test_each_quote_gets_the_readers_verdict(name):
    content, expected = SOURCES[name]
    source = read(name, content)
    wanted = {quote: verdict for verdict, quotes in expected.items() for quote in quotes}
    fits = {quote: fit(source, quote) for quote in wanted}
    assert {quote: "missing" if found is None else found.name.lower() for quote, found in fits.items()} == wanted


CELLS = notebook(*({"cell_type": "markdown", "source": text} for text in ["# A", "B", "It stays in port.", "C"]))
SHEETS = xlsx(Summer=[["a"], ["b"]], Winter=[["c"], [], ["It stays in port."]])


@pytest.mark.parametrize(
    ("name", "content", "quote", "right", "wrong"),
    [
        ("a.rst", RST, "It stays in port", ":17", ":16"),
        ("a.rst", RST, "Cars and bikes too", ":6-7", ":9"),
        ("a.rst", RST, "It stays in port", "#Winter", "#Summer"),
        ("a.tex", LATEX, "René keeps", ":7", ":6"),
        ("a.tex", LATEX, "Write 50% off", "#Code", "#Fares"),
        ("a.ipynb", CELLS, "It stays in port", "cell 3", "cell 1"),
        ("a.pptx", pptx("<t>A</t>", "<t>B</t>", "<t>It stays in port.</t>"), "It stays in port", "slide 3", "slide 1"),
        ("a.docx", WORD_ONLINE, "The ferry leaves", "#Timetable", "#Fares"),
        ("a.docx", WORD_ONLINE, "Dogs are free", "#Fares", "#Winter"),
        ("a.docx", WORD_ONLINE, "It stays in port", "#Winter", "#Fares"),
        ("a.html", STREAMED, "at nine", "#Times", "#Fares"),
        ("a.xlsx", SHEETS, "It stays in port", "row 3", "row 6"),
        ("a.xlsx", SHEETS, "It stays in port", "#Winter", "#Summer"),
        ("a.csv", 'id,note\n1,"two\nlines"\n2,It stays in port\n', "It stays in port", "row 3", "row 4"),
        ("a.csv", 'id,note\n1,"two\nlines"\n2,It stays in port\n', "It stays in port", ":4", ":3"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_locator_is_checked_and_the_right_one_is_named(name, content, quote, right, wrong):
    source = read(name, content)
    match = next(source.matches(quote))
    good, bad = (find_locator(f"{name}, {text}")[0] for text in (right, wrong))
    assert (source.is_at(good, match), source.is_at(bad, match), source.locate(match, bad.kind)) == (True, False, right)


@pytest.mark.parametrize(
    ("value", "pattern", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (1234.5, '"$"#,##0.00', "$1,234.50"),
        (-1234.5, "#,##0_);(#,##0)", "(1,235)"),
        (-5, "0;[Red]0", "-5"),
        (2500000, '0.0,,"M"', "2500000"),
        (7, "000", "007"),
        (datetime(2026, 3, 1), "d mmm yyyy", "1 Mar 2026"),
        (datetime(2026, 3, 1), 'd "de" mmmm "de" yyyy', "1 de March de 2026"),
        (datetime(2026, 3, 1), r"[$-F800]dddd\,\ mmmm\ dd\,\ yyyy", "Sunday, March 01, 2026"),
        (datetime(2026, 3, 1, 14, 5), "m/d/yy h:mm", "3/1/2026 14:05"),
        (datetime(2026, 3, 1, 14, 5, 8, 999000), "dd.mm.yyyy hh:mm:ss", "01.03.2026 14:05:09"),
        (time(0, 5), "[$-409]h:mm\\ AM/PM;@", "12:05 AM"),
        (time(0, 5, 7, 260000), "mm:ss.0", "05:07.3"),
        (timedelta(hours=37, minutes=30), "[h]:mm:ss", "37:30:00"),
    ],
)
def test_a_cell_shows_its_value_by_its_format(value, pattern, shown):
    assert as_shown(value, pattern) == shown
