"""A write that takes one sentence of a block leaves the rest of its markup whole."""

import json

import pytest
from plans import wiki

from verifier.pages.wording import plain

HEAD = "---\nsources: [raw/port.md]\n---\n# Port\n\n"
FERRY, CRANE = "The ferry sails at dawn.", "The crane lifts heavy boats."
LATER = "The ferry now sails at noon."


@pytest.fixture
def port(bare):
    bare.write("raw/port.md", f"{FERRY} {CRANE}\n")
    bare.write("raw/later.md", f"{LATER}\n")
    return bare


def with_page(repo, text):
    repo.write("wiki/port.md", f"{HEAD}{text}\n")
    repo.commit()


def body(repo):
    return repo.read("wiki/port.md").removeprefix(HEAD).strip()


def hedge(repo, named):
    operation = {"op": "stage_hedge", "page": "port", "existing_claim": named, "claim": LATER, "quote": LATER}
    wiki(repo, "apply", "-", input=json.dumps({"source": "raw/later.md", "operations": [operation]}))


@pytest.mark.parametrize(
    ("text", "left"),
    [
        (f"**{FERRY} {CRANE}**", f"**{CRANE}**"),
        (f"**{CRANE} {FERRY}** Ask first.", f"**{CRANE}** Ask first."),
        (f"*Ask first. {FERRY} {CRANE}*", f"*Ask first. {CRANE}*"),
        (f"***{CRANE} {FERRY}***", f"***{CRANE}***"),
        (f"=={FERRY} {CRANE}==", f"=={CRANE}=="),
        (f"- <b>Ask first. The ferry</b> sails at dawn. {CRANE}", f"- <b>Ask first.</b> {CRANE}"),
        ("Ask first.\n\n**3. The ferry** sails at dawn.", "Ask first."),
        (f"Know this:\n1. {FERRY}\n2. {CRANE}", f"Know this:\n1. {CRANE}"),
        (f"| A | B |\n|-|-|\n| Boats | {FERRY} {CRANE} |", f"| A | B |\n|-|-|\n| Boats | {CRANE} |"),
        (f"| A | B |\n|-|-|\n| Ask first. {FERRY} | Yes |", "| A | B |\n|-|-|\n| Ask first. | Yes |"),
    ],
)
def test_a_deleted_sentence_leaves_no_stray_marks(port, text, left):
    with_page(port, text)
    wiki(port, "delete", "port", "--statement", "sails at dawn", "--reason", "it is wrong")
    assert body(port) == left


def test_text_that_is_copied_from_a_blockquote_is_found(port):
    with_page(port, f"> {CRANE} The ferry\n> sails at dawn.")
    wiki(port, "delete", "port", "--statement", "The ferry\n> sails at dawn.", "--reason", "it is wrong")
    assert body(port) == f"> {CRANE}"


def test_a_retracted_sentence_leaves_no_stray_marks(port):
    with_page(port, f'**{CRANE} {LATER}[^1]** Ask first.\n\n[^1]: later.md — *"{LATER}"*')
    wiki(port, "retract", "raw/later.md", "--reason", "it is forged")
    assert body(port) == f"**{CRANE}** Ask first."


def test_each_paragraph_of_a_split_has_its_own_emphasis(port):
    with_page(port, f'**Ask first. {FERRY}[^1] {CRANE}**\n\n[^1]: port.md — *"{FERRY}"*')
    hedge(port, FERRY)
    paragraphs = body(port).split("\n\n")
    assert paragraphs[:3] == ["**Ask first.**", "::: disputed", f"**{FERRY}[^1]**"] and f"**{CRANE}**" in paragraphs


def test_a_number_goes_into_the_dispute_with_its_sentence(port):
    with_page(port, f'**3. The ferry** sails at dawn.[^1]\n\n[^1]: port.md — *"{FERRY}"*')
    hedge(port, "sails at dawn")
    assert body(port).startswith("::: disputed\n\n**3. The ferry** sails at dawn.[^1]\n")


@pytest.mark.parametrize("to", ["The ferry leaves at dawn.", "The ferry** leaves at dawn."])
def test_new_words_close_the_emphasis_that_the_old_ones_closed(port, to):
    with_page(port, f'**Ask first. The ferry** sails at dawn.[^1]\n\n[^1]: port.md — *"{FERRY}"*')
    wiki(port, "reword", "port", "--claim", "The ferry** sails at dawn.", "--to", to, "--reason", "style")
    assert body(port).startswith("**Ask first. The ferry** leaves at dawn.[^1]\n")


@pytest.mark.parametrize(
    "text",
    [
        "**The ferry**: it sails at *dawn*.",
        "The `ferry` sails at **[dawn](https://example.org/a_b)**.",
        "***The ferry*** sails at $d$ for dawn.",
    ],
)
def test_a_claim_that_is_named_as_readers_see_it_keeps_its_markup(port, text):
    with_page(port, f'{text}[^1]\n\n[^1]: port.md — *"{FERRY}"*')
    seen = plain(text)
    wiki(port, "reword", "port", "--claim", seen, "--to", seen.replace("sails", "leaves"), "--reason", "style")
    assert body(port).startswith(f"{text.replace('sails', 'leaves')}[^1]\n")


@pytest.mark.parametrize(
    ("text", "cited"),
    [
        ('Locals think it "an early bird".', 'Locals think it (source: port.md) "an early bird".'),
        ("Locals think it **“an early bird”**", "Locals think it (source: port.md) **“an early bird”**"),
        ('Locals think "the ferry sails at dawn".', 'Locals think "the ferry sails at dawn".[^port-'),
    ],
)
def test_a_dispute_makes_no_quote_of_the_writers_own_words(port, text, cited):
    with_page(port, text)
    hedge(port, "Locals think")
    assert cited in body(port)


def test_nor_does_an_anchor(port):
    with_page(port, 'The ferry sails at dawn, like "an early bird".')
    operation = {"op": "stage_anchor", "page": "port", "existing_claim": "like", "source": "raw/port.md"}
    report = wiki(port, "apply", "-", input=json.dumps({"operations": [operation | {"quote": FERRY}]}))
    assert report["findings"] == [] and '] "an early bird".\n' in body(port)


def test_an_entry_goes_above_a_log_that_starts_with_its_newest(port):
    log = "## [2026-02-01] ingest | Port\n\n- Read the notice\n\n## [2026-01-01] init | Start\n"
    port.write("wiki/log.md", log)
    port.commit()
    wiki(port, "append-log", "--actor", "ana", "--entry", "checked the ferry")
    assert port.read("wiki/log.md").endswith(f"] ana | checked the ferry\n\n{log}")


def test_a_citation_in_full_width_brackets_is_kept_where_the_writer_put_it(port):
    text = "渡轮清晨出发（来源：port.md），吊车负责起吊（来源：later.md）。"
    with_page(port, text)
    wiki(port, "reword", "port", "--claim", text, "--to", text.replace("出发", "启航"), "--reason", "style")
    assert body(port) == text.replace("出发", "启航")
