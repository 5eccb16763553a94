"""A source that is read in part, or not at all, never makes a true quote wrong, and the cause is named."""

import hashlib
import zlib

import pytest
from documents import drawn_pdf, pdf, pptx, xlsx
from repos import quoting, rules

from verifier import limits
from verifier.sources.formats import extract
from verifier.text.verbatim import quote_key

QUOTE = "The café filter is changed weekly."
RTF = r"{\rtf1\ansi The pump stops at night. The caf\'e9 filter is {\b changed} weekly.}"


def judged(repo, name, data, quote=QUOTE):
    repo.write(f"raw/{name}", data)
    repo.write("wiki/page.md", quoting(quote, name))
    return repo.verify(select=["quotes"], ignore=["source-modified"])


@pytest.mark.parametrize("name", ["a.rtf", "a.doc"])
def test_rtf_verifies_what_is_plainly_in_it_and_the_rest_needs_its_text(bare, name):
    assert judged(bare, name, RTF, "The pump stops at night.").checked.quotes_verified == 1
    assert rules(judged(bare, name, RTF)) == ["source-unreadable"]
    bare.write(f"raw/{name}.txt", QUOTE)
    assert judged(bare, name, RTF).checked.quotes_verified == 1
    assert judged(bare, name, RTF, "The pump stops at night.").checked.quotes_verified == 1
    assert rules(judged(bare, name, RTF, "The pump stops at noon.")) == ["quote-not-found"]


def test_no_fact_is_called_missing_from_a_source_that_is_read_in_part(bare):
    bare.write("raw/a.rtf", r"{\rtf1 The pump was built in 20{\b 19}.}")
    bare.write("raw/a.txt", "The pump was built long ago.")
    bare.write("wiki/page.md", "# Pump\n\nThe pump was built in 2019 (source: a.txt).\n")
    flagged = set(rules(bare.verify()))
    bare.replace("wiki/page.md", "a.txt", "a.rtf")
    assert flagged - set(rules(bare.verify())) == {"fact-unsourced"}


def test_the_text_beside_a_deck_counts_along_with_its_slides(bare):
    deck = pptx("<t>The pump stops at night.</t>")
    bare.write("raw/a.pptx.txt", QUOTE)
    assert judged(bare, "a.pptx", deck).checked.quotes_verified == 1
    assert judged(bare, "a.pptx", deck, "The pump stops at night.").checked.quotes_verified == 1


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.xlsx", xlsx(A=[["a"]])[:200], "damaged"),
        ("a.xlsx", pptx("<t>a</t>"), "damaged"),
        ("a.xlsx", xlsx(A=[]), "no text"),
        ("a.pptx", pptx(""), "no text"),
        ("a.pptx", pptx("<r>" * 5000 + "</r>" * 5000), "nested"),
        ("a.tex", "{" * 5000, "reader failed"),
        ("a.eml", 'Content-Type: application/pdf; name="plan.pdf"\n\nAAAA', '"plan.pdf" is not read'),
        ("a.eml", "Content-Type: message/rfc822\n\n" * 3000, "nested"),
        ("a.adoc", "The café filter is link:a.html[changed] weekly.", "markup"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_the_cause_is_named(bare, name, data, cause):
    [finding] = judged(bare, name, data).findings
    assert finding.rule == "source-unreadable" and cause in finding.message


@pytest.mark.parametrize(
    ("name", "data", "limit", "cause"),
    [
        ("a.csv", "a,b\n" * 3, "TABLE_ROWS", "2 rows"),
        ("a.mbox", "From a\nTo: b\n\nc\n" * 4, "MAIL_PARTS", "2 parts"),
        ("a.pptx", pptx(*["<t>a</t>"] * 3), "DOCUMENT_PAGES", "2 slides"),
        ("a.ipynb", '{"cells": [{}, {}, {}]}', "DOCUMENT_PAGES", "2 cells"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_limit_is_named(bare, monkeypatch, name, data, limit, cause):
    monkeypatch.setattr(limits, limit, 2)
    [finding] = judged(bare, name, data).findings
    assert finding.rule == "source-unreadable" and f"past the limit of {cause}" in finding.message


def test_a_wrong_slide_is_mended_by_fix(bare):
    bare.write("raw/a.pptx", pptx("<t>Pumps</t>", f"<t>{QUOTE}</t>"))
    bare.write("wiki/page.md", quoting(QUOTE, "a.pptx, slide 1"))
    assert rules(bare.verify(select=["quotes"])) == ["quote-misplaced"]
    bare.run("verify", "--fix")
    assert "a.pptx, slide 2" in bare.read("wiki/page.md")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.rst", ".. include:: PATH\n\n.. raw:: html\n   :file: PATH\n\n.. csv-table::\n   :file: PATH\n"),
        ("a.tex", "\\input{PATH} \\include{PATH} \\lstinputlisting{PATH}\n"),
    ],
)
def test_no_include_is_followed(bare, tmp_path, name, text):
    (tmp_path / "other.txt").write_text(QUOTE, "utf-8")
    assert rules(judged(bare, name, text.replace("PATH", str(tmp_path / "other.txt")))) == ["quote-not-found"]


@pytest.mark.parametrize(
    ("bounds", "cause"),
    [({"READER_SECONDS": 0}, "0 seconds"), ({"READER_BYTES": 100 * limits.MIB}, "100 MiB of memory")],
)
def test_a_pdf_is_stopped_at_its_bounds_and_the_next_is_read(bare, monkeypatch, bounds, cause):
    assert extract("first.pdf", pdf([[QUOTE]])).text == QUOTE  # the reader is running, whichever test came before
    with monkeypatch.context() as patched:
        for name, value in bounds.items():
            patched.setattr(limits, name, value)
        swollen = drawn_pdf(zlib.compress(b"BT /F1 9 Tf (a) Tj ET " * 3_000_000, 1), "/Filter /FlateDecode")
        [finding] = judged(bare, "a.pdf", swollen).findings
    assert finding.rule == "source-unreadable" and cause in finding.message
    assert extract("b.pdf", pdf([[QUOTE]])).text == QUOTE


@pytest.mark.parametrize(
    ("name", "data", "quote", "was", "now"),
    [
        ("a.rtf", RTF, QUOTE, "quote-not-found", "source-unreadable"),
        ("a.pptx", pptx("<t>Other words.</t>"), QUOTE, "source-unreadable", "quote-not-found"),
        ("a.md", "It is ~~90 crowns a~~ car.", "It is 90 crowns", "quote-not-found", "quote-distorted"),
        ("a.md", "It has Gluten-free flour.", "It has gluten", "quote-inexact", "quote-distorted"),
    ],
    ids=lambda value: str(value)[:17],
)
def test_an_override_holds_when_its_finding_moves_to_another_rule(bare, name, data, quote, was, now):
    assert rules(judged(bare, name, data, quote)) == [now]
    subject = quote_key(quote)
    if was == "source-unreadable":
        subject += " " + bare.git("hash-object", f"raw/{name}").strip()
    fingerprint = hashlib.sha256(f"{was}\0{subject}".encode()).hexdigest()[:16]
    entry = (
        f"fingerprint: '{fingerprint}', rule: {was}, path: wiki/page.md, reason: read by eye, by: Ann, at: '2026-03-01'"
    )
    bare.write(".verify-overrides.yaml", f"overrides:\n  - {{{entry}}}\n")
    bare.commit()
    report = bare.verify(all=True)
    assert (rules(report), report.checked.overridden) == ([], 1)


RUSSIAN = "Паром ходит весь день. В шторм он стоит у северного причала."
KOREAN = "캐시는 열 개를 보관한다.\n\n```\n" + "value = compute_everything(argument)\n" * 20 + "```\n"


@pytest.mark.parametrize(
    ("source", "quote", "help"),
    [
        (RUSSIAN.encode().decode("cp1252", "replace"), "Паром ходит весь день", "wrong encoding"),
        (RUSSIAN.encode("cp1251").decode("cp1252"), "Паром ходит весь день", "wrong encoding"),
        (QUOTE.encode().decode("cp1252"), QUOTE, "own words"),
        (RUSSIAN.encode("iso8859-5")[:12], "Το πλοίο ταξιδεύει όλη μέρα", "was read as"),
        (KOREAN, "서버는 매일 밤 다시 시작된다", "own words"),
        (RUSSIAN, "Насос останавливается на ночь", "own words"),
        (RUSSIAN + " See ferry.example.", "The pump stops at night.", "translation"),
        ("The pump stops at night.", "Насос останавливается на ночь", "translation"),
    ],
    ids=range(8),
)
def test_a_missing_quote_is_given_the_right_cause(bare, source, quote, help):
    [finding] = judged(bare, "a.md", source, quote).findings
    assert finding.rule == "quote-not-found" and help in finding.help


@pytest.mark.parametrize(
    ("quote", "status"),
    [
        ("The pump runs all night and is never switched off.", "unchecked"),
        ("The flow is divided by √d_k at the valve.", "unchecked"),
        ("The pump runs all night and is often switched off.", "failed"),
        ("The flow is divided at the valve.", "failed"),
    ],
)
def test_a_displayed_quote_is_not_blamed_for_what_the_text_of_a_pdf_loses(bare, quote, status):
    pages = [["The pump runs all night and", "Drawings are kept by the harbour office"], ["is never switched off.", "The flow is divided by dk at the valve."]]  # fmt: skip
    bare.write("raw/a.pdf", pdf(pages))
    bare.write("wiki/page.md", f'---\nsources: [a.pdf]\n---\n> "{quote}"\n')
    report = bare.verify()
    assert (report.checked.quotes_unchecked, report.errors) == ((1, 0) if status == "unchecked" else (0, 1))
