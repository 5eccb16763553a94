"""A write that takes one sentence of a block leaves the rest of its markup whole."""

import json
import re

import pytest
import yaml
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
        (f"> [!note] {FERRY}\n> {CRANE}", f"> [!note]\n> {CRANE}"),
        (f"{FERRY}[^n] {CRANE}\n\n[^n]: I saw it.", f"{CRANE}\n\n[^n]: I saw it."),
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


def test_a_folded_task_keeps_its_box_and_can_be_disputed_again(port):
    with_page(port, f'- [x] {FERRY}[^1]\n- [ ] {CRANE}\n\n[^1]: port.md — *"{FERRY}"*')
    hedge(port, FERRY)
    wiki(port, "settle", "port", "--fold", "--reason", "the later one holds")
    assert body(port).startswith(f"- [x] {LATER}[^")
    wiki(port, "settle", "port", "--for", "1", "--reason", "the first one holds")
    assert body(port).startswith(f"- [x] {FERRY}[^1]\n")


def test_an_anchor_goes_on_the_line_that_was_named(port):
    with_page(port, "sails:: The ferry sails at dawn\nkind:: car boat")
    operation = {"op": "stage_anchor", "page": "port", "existing_claim": "The ferry sails at dawn", "quote": FERRY}
    wiki(port, "apply", "-", input=json.dumps({"source": "raw/port.md", "operations": [operation]}))
    assert re.match(r"sails:: The ferry sails at dawn\[\^[\w-]+\]\nkind:: car boat\n", body(port))


def test_a_number_goes_into_the_dispute_with_its_sentence(port):
    with_page(port, f'**3. The ferry** sails at dawn.[^1]\n\n[^1]: port.md — *"{FERRY}"*')
    hedge(port, "sails at dawn")
    assert body(port).startswith("::: disputed\n\n**3. The ferry** sails at dawn.[^1]\n")


@pytest.mark.parametrize("image", ["![boat](https://example.com/boat.png)", "![[port]]"])
def test_a_reworded_sentence_keeps_its_image(port, image):
    with_page(port, f'The ferry {image} sails at dawn.[^1]\n\n[^1]: port.md — *"{FERRY}"*')
    wiki(port, "reword", "port", "--claim", "sails at dawn", "--to", "The ferry leaves at dawn.", "--reason", "style")
    assert body(port).startswith(f"The ferry {image} leaves at dawn.[^1]\n")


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


def cite(repo):
    operation = {
        "op": "stage_anchor",
        "page": "port",
        "existing_claim": "at dawn",
        "source": "raw/port.md",
        "quote": FERRY,
    }
    wiki(repo, "apply", "-", input=json.dumps({"operations": [operation]}))


def without_footnotes(repo):
    return re.sub(r"\[\^[^\]]*\]", "", body(repo).partition("\n\n[^")[0].partition("\n\n## History")[0])


@pytest.mark.parametrize(
    "sentence",
    [
        "The ferry of John F. Smith sails at dawn.",
        "The ferry sails at dawn with max. 40 cars.",
        "The ferry sails at dawn, inkl. Gepäck bzw. Rad.",
        "The ferry sails at dawn seit dem 3. Oktober.",
    ],
)
def test_a_dispute_takes_a_sentence_with_a_short_form_whole(port, sentence):
    with_page(port, f"{CRANE} {sentence}")
    hedge(port, "sails at dawn")
    assert body(port).startswith(f"{CRANE}\n\n::: disputed\n\n{sentence}")


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        (f"- Boats\n\t- {FERRY}\n\t- {CRANE}", f"- Boats\n\t- {LATER}\n\n\t- {CRANE}"),
        (f"> [!warning] {FERRY}", f"> [!warning]\n>\n> {LATER}"),
    ],
)
def test_a_fold_keeps_the_claim_in_its_list_or_its_callout(port, text, folded):
    with_page(port, text)
    hedge(port, "sails at dawn")
    wiki(port, "settle", "port", "--fold", "--reason", "newer")
    assert without_footnotes(port) == folded


@pytest.mark.parametrize(
    ("text", "unanswered"),
    [
        ("The ferry sails at dawn (never book seats late).", "never book seats late"),
        ("The ferry sails at 6 pm and has 14 lifeboats.", "14 lifeboats"),
        ("The ferry, built in 1984, sails at 6 pm.", "built in 1984"),
        ("渡船建于奥斯陆，the ferry sails at dawn。", "建于奥斯陆"),
        ("| Boat | Time | Owner |\n|-|-|-|\n| Tern | The ferry sails at dawn | Ann |", "Ann"),
    ],
)
def test_a_fold_takes_no_aside_and_no_other_cell_out_of_the_running_text(port, text, unanswered):
    with_page(port, text)
    hedge(port, "sails at")
    refusal = wiki(port, "settle", "port", "--fold", "--reason", "newer", code=1)
    assert refusal["error"] == "text_lost" and unanswered in refusal["message"]


def test_a_fold_needs_no_answer_to_an_attribution_that_names_no_file(port):
    with_page(port, "The ferry sails at dawn (source: chat with harbour staff).")
    hedge(port, "sails at")
    wiki(port, "settle", "port", "--fold", "--reason", "newer")
    assert without_footnotes(port) == LATER


def test_a_retraction_after_a_fold_leaves_a_numbered_list_whole(port):
    with_page(port, f"1. Ask first.\n2. {FERRY} Be early.\n3. Pay.")
    hedge(port, "sails at dawn")
    wiki(port, "settle", "port", "--fold", "--reason", "newer")
    wiki(port, "retract", "port.md", "--reason", "withdrawn")
    assert without_footnotes(port).endswith(f"1. Ask first.\n2. {LATER}\n\n   Be early.\n3. Pay.")


def test_a_footnote_stands_apart_from_a_bare_address(port):
    with_page(port, "The ferry sails at dawn, says https://example.org/times")
    cite(port)
    assert "https://example.org/times [^port-" in body(port)


def test_a_sentence_that_follows_a_cell_stays_in_that_cell(port):
    with_page(port, "| Boat | Time |\n|-|-|\n| Tern | The ferry sails at dawn |")
    cite(port)
    merge = {"op": "stage_merge", "page": "port", "existing_claim": "Tern", "claim": CRANE, "quote": CRANE}
    wiki(port, "apply", "-", input=json.dumps({"source": "raw/port.md", "operations": [merge]}))
    assert without_footnotes(port).endswith(f"| Tern | {FERRY} {CRANE} |")


@pytest.mark.parametrize("is_by_hand", [False, True])
def test_a_claim_is_split_on_record_with_its_footnote_on_both_parts(port, is_by_hand):
    both = "The ferry sails at dawn, and the crane is not for hire."
    port.write("raw/port.md", f"{both}\n")
    port.write(".verify.yaml", "preset: strict\n")
    with_page(port, f'{both}[^1]\n\n[^1]: port.md — "{both}"')
    port.run("verify", "--fix")
    port.commit()
    if is_by_hand:
        port.write("wiki/port.md", port.read("wiki/port.md").replace("dawn, and the crane", "dawn.[^1] The crane", 1))
        port.run("verify", "--fix", "--accept-rewordings")
        assert port.verify(base="HEAD").errors == 0
    else:
        wiki(
            port, "reword", "port", "--claim", "dawn, and the crane", "--to", "dawn.[^1] The crane", "--reason", "split"
        )
    assert body(port).startswith(f"{FERRY}[^1] The crane is not for hire.[^1]\n")
    assert f"{FERRY} The crane is not for hire." in port.read("wiki/port.beliefs.json")


@pytest.mark.parametrize("written", ["[raw/port.md]", "['raw/port.md']", "raw/port.md"])
def test_a_sources_new_name_stays_one_value_in_frontmatter(port, written):
    port.write("wiki/port.md", f"---\nsources: {written}\n---\n{FERRY}\n")
    port.commit()
    wiki(port, "rename", "raw/port.md", "raw/Ann's port, 2nd ed.md")
    new = "raw/Ann's port, 2nd ed.md"
    assert yaml.safe_load(port.read("wiki/port.md").split("---")[1])["sources"] in (new, [new])


def test_a_rename_rewrites_addresses_in_angle_brackets_and_in_tags(port):
    port.write("wiki/old boats/map.png", "x")
    port.write("wiki/old boats/tern.md", '# Tern\n\n<img src="map.png">\n')
    with_page(port, 'See [it](<old boats/tern.md>) or <a href="old%20boats/tern.md#tern">this</a>.')
    wiki(port, "rename", "tern", "wiki/gull.md")
    assert body(port) == 'See [it](<gull.md>) or <a href="gull.md#tern">this</a>.'
    assert '<img src="old%20boats/map.png">' in port.read("wiki/gull.md")


def test_a_name_that_no_wikilink_can_hold_is_refused(port):
    port.write("wiki/tern.md", "# Tern\n")
    with_page(port, "See [[tern]].")
    assert "cannot lead to wiki/C# tern.md" in wiki(port, "rename", "tern", "C# tern.md", code=2)


def test_an_item_that_heads_others_is_not_deleted(port):
    with_page(port, f"- {FERRY}\n  - except in fog")
    refusal = wiki(port, "delete", "port", "--statement", FERRY, "--reason", "old", code=1)
    assert refusal["error"] == "text_lost"


def test_an_elaboration_goes_into_the_cited_cell(port):
    table = "| Boat | Time | Owner |\n|-|-|-|\n| Tern | The ferry sails at dawn{} | Ann |"
    with_page(port, table.format("[^1]") + f'\n\n[^1]: port.md — "{FERRY}"')
    operation = {
        "op": "stage_merge",
        "page": "port",
        "existing_claim": "at dawn",
        "claim": "and | or noon",
        "quote": LATER,
    }
    wiki(port, "apply", "-", input=json.dumps({"source": "raw/later.md", "operations": [operation]}))
    assert without_footnotes(port) == table.format(" and \\| or noon")


def test_a_mended_quote_stays_in_its_cell(port):
    port.write("raw/modes.md", "Run it with fast | slow to pick the mode.\n")
    table = '| Use |\n|-|\n| "Run it with fast{} slow to pick the mode" (source: modes.md) |'
    with_page(port, table.format(","))
    assert port.run("verify", "--fix").returncode == 0
    assert body(port) == table.format(" \\|")


@pytest.mark.parametrize(
    "value", ["'[[port]]'", '"[[port]]"', "'Export from [[port]]'", "the port is [[port]], [[port]] or [[port fees]]"]
)
def test_a_rename_keeps_frontmatter_readable(port, value):
    port.write("wiki/ferry.md", f"---\nsee: {value}\n---\n# Ferry\n")
    with_page(port, FERRY)
    wiki(port, "rename", "port", "Ann's port")
    now = yaml.safe_load(port.read("wiki/ferry.md").split("---")[1])
    assert now == {"see": yaml.safe_load(value).replace("[[port]]", "[[Ann's port]]")}


def test_a_merge_of_pages_keeps_an_embedded_section_and_a_relative_relation(port):
    port.write("wiki/old/quay.md", "---\nrelated: [../ferry.md]\n---\n# Quay\n\n## Size\n\nIt is long.\n")
    port.write("wiki/ferry.md", "# Ferry\n\n![[quay#Size]]\n\nSee [[quay#Size]].\n")
    with_page(port, FERRY)
    wiki(port, "supersede", "quay", "--with", "port", "--merge")
    assert port.read("wiki/ferry.md") == "# Ferry\n\n![[quay#Size]]\n\nSee [[port]].\n"
    assert "related: [wiki/ferry.md]" in port.read("wiki/port.md")


def test_archived_entries_keep_the_headings_that_tell_them_apart(port):
    entries = "## Ferry\n\n- 2024-01-02 cancelled\n\n## Tug\n\n- 2024-02-02 approved\n"
    port.write("wiki/log.md", f"# Log\n\n{entries}")
    port.commit()
    wiki(port, "rotate-log")
    assert port.read("wiki/log-2024.md") == f"# Log, 2024\n\n{entries}"


def test_a_link_is_not_mended_to_the_page_of_another_subject(port):
    port.write("wiki/tug/specs.md", "# Tug specs\n")
    with_page(port, "See [[barge/specs]].")
    port.run("verify", "--fix")
    assert body(port) == "See [[barge/specs]]."


@pytest.mark.parametrize(
    "text", ["The ferry sails at 6 pm (12 hours).", "In the 2019 timetable, the ferry sails at 6 pm."]
)
def test_a_fold_lets_what_only_qualifies_the_old_figure_go_with_it(port, text):
    with_page(port, text)
    hedge(port, "sails at")
    wiki(port, "settle", "port", "--fold", "--reason", "newer")
    assert without_footnotes(port).startswith(LATER)


def test_an_elaboration_supersedes_the_belief_of_each_footnote(port):
    sentence = "The ferry sails at dawn and the crane lifts heavy boats."
    port.write("raw/crane.md", f"{CRANE}\n")
    with_page(port, sentence)
    named = {"page": "port", "existing_claim": sentence}
    operations = [
        {
            "op": "stage_anchor",
            **named,
            "source": "raw/port.md",
            "quotes": [FERRY, {"source": "raw/crane.md", "quote": CRANE}],
        },
        {"op": "stage_merge", **named, "claim": "and now at noon", "quote": LATER},
    ]
    wiki(port, "apply", "-", input=json.dumps({"source": "raw/later.md", "operations": operations}))
    beliefs = json.loads(port.read("wiki/port.beliefs.json"))["beliefs"]
    assert len(beliefs) > 2 and all(
        "noon" in belief["statement"] for belief in beliefs if "superseded_at" not in belief
    )


def test_a_plan_shows_an_uncited_statement_that_the_source_bears_on(port):
    with_page(port, f"{FERRY} {CRANE}")
    (candidate,) = wiki(port, "plan", "raw/later.md")["candidates"]
    assert [match["existing_claim"] for match in candidate["matches"]] == [FERRY]


def test_a_rewording_cites_no_sentence_that_its_writer_left_uncited(port):
    with_page(port, f'{FERRY}[^1]\n\n[^1]: port.md — "{FERRY}"')
    wiki(port, "reword", "port", "--claim", FERRY, "--to", f"{FERRY}[^1] It is unsafe.", "--reason", "more", code=1)


def test_a_second_archiving_keeps_the_newest_month_first(port):
    months = [f"## Month {month}\n\n- 2024-0{month}-02 sailed\n" for month in (5, 4, 3, 2)]
    port.write("wiki/log.md", "\n".join(["# Log\n", *months]))
    port.commit()
    for day in ("2024-04-01", "2024-06-01"):
        wiki(port, "rotate-log", "--before", day)
    assert port.read("wiki/log-2024.md") == "\n".join(["# Log, 2024\n", *months])
