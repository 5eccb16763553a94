"""A write keeps all that it did not name."""

import json
import random

import pytest
from plans import CHANGELOG, HEDGE, apply, assert_sound, wiki
from repeats import repeats
from repos import quoting

from verifier import limits

PAGE = "wiki/page.md"
SOURCE = "The valve leaks at night. The plant in St. Louis opened in 1987. Prf. Ames runs the Heron, of 600 kg.\n"
LEAKS = '[^g]: a.md — *"The valve leaks at night."*\n'
STAFF = '[^k]: b.md — *"The site has 14 staff."*\n'
HEADER = "| A | B | C |\n|---|---|---|\n"


def start(repo, text, source=SOURCE):
    repo.write("raw/a.md", source)
    repo.write("raw/b.md", "The site has 14 staff.\n")
    repo.write(PAGE, text)
    return repo.commit()


def retract(repo, source="a.md"):
    return wiki(repo, "retract", source, "--reason", "a takedown")


def reword(repo, claim, to, code=0):
    return wiki(repo, "reword", "page", "--claim", claim, "--to", to, "--reason", "style", code=code)


@pytest.mark.parametrize("text", ["Bob", "https://example.com/g", "<!-- ask -->", "|", "—", "[^1]"])
def test_a_write_that_drops_what_it_did_not_name_is_refused(bare, monkeypatch, text):
    base = start(bare, "# Page\n\nBob — see [it](https://example.com/g) | so.[^1] <!-- ask -->\n\n[^1]: a remark\n")

    def careless(draft):
        draft.rewrite(PAGE, draft.text(PAGE).replace(text, "", 1))

    monkeypatch.setattr("verifier.edits.transaction.refresh_maps", careless)
    refusal = wiki(bare, "append-log", "--actor", "a", "--entry", "x", code=1)
    assert refusal["error"] == "text_lost" and f"{PAGE}:3" in refusal["message"] and text in refusal["message"]
    assert (bare.head, bare.git("status", "--porcelain")) == (base, "")


def test_fix_is_held_to_the_same_proof(bare, monkeypatch):
    start(bare, "# Page\n\nAsk Bob.\n")
    monkeypatch.setattr("verifier.edits.fix.fix.refresh_maps", lambda draft: draft.rewrite(PAGE, "# Page\n\nAsk.\n"))
    done = bare.run("verify", "--fix")
    assert done.returncode == 2 and "Bob" in done.stderr and "Bob" in bare.read(PAGE)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"{HEADER}| Heron | leaks[^g] | Do not order. |", f"{HEADER}| Heron | | Do not order. |"),
        (f"{HEADER}| Valve | It leaks.[^g] | 14 staff.[^k] |", f"{HEADER}| Valve | | 14 staff.[^k] |"),
        (f"{HEADER}| Valve | leaks | [^g] |\n| x | y | z |", f"{HEADER}| x | y | z |"),
        ("**Owner:** Bob\n**Fault:** it leaks[^g]\n**Room:** B12", "**Owner:** Bob\n**Room:** B12"),
        ("Owner is Bob  \nit leaks[^g]", "Owner is Bob"),
        ("Ask Bob. The old\nvalve of the\nHeron leaks.[^g]", "Ask Bob."),
        ("Ask Bob. The plant in St. Louis leaks.[^g]", "Ask Bob."),
        ("Go to Main St. The valve leaks.[^g]", "Go to Main St."),
        ("Ask Bob. So says Prf. Ames of the valve.[^g]", "Ask Bob."),
        ("The valve <!-- ask Bob --> leaks.[^g]", "<!-- ask Bob -->"),
        ("- It leaks.[^g] <!-- ask Bob -->\n- Two.", "- <!-- ask Bob -->\n- Two."),
        ("> [!note] Mind\n> It leaks.[^g]", "> [!note] Mind"),
    ],
)
def test_retract_takes_the_claim_and_no_more(bare, before, after):
    start(bare, f"# Page\n\n{before}\n\nStaff.[^k]\n\n{LEAKS}{STAFF}")
    retract(bare)
    assert bare.read(PAGE) == f"# Page\n\n{after}\n\nStaff.[^k]\n\n{STAFF}"


def test_retract_keeps_the_rest_of_a_shared_footnote(bare):
    kept = 'b.md, line 1 — *"The site has 14 staff."*'
    start(bare, f'# Page\n\nSo.[^k]\n\n[^k]: {kept}; a.md — *"The valve leaks at night."* Checked by Bob.\n')
    retract(bare)
    assert bare.read(PAGE).endswith(f"[^k]: {kept} Checked by Bob.\n")


def test_retract_keeps_a_persons_words_in_the_overview(acme):
    claim, quote = "refresh calls go to `/auth/v3/refresh`.", "Refresh calls go to `/auth/v3/refresh` from this release"
    before = acme.read("wiki/overview.md").splitlines()[-1]
    third = {"page": "auth", "existing_claim": "the endpoint was moved to", "claim": claim, "quote": quote}
    apply(acme, CHANGELOG, HEDGE | third)
    retract(acme, CHANGELOG)
    assert acme.read("wiki/overview.md").splitlines()[-1] == before


def test_retract_lists_every_place_where_the_words_stand(bare):
    said = "The valve leaks at night."
    start(
        bare, f"---\ntitle: P\nsummary: >\n  {said}\n---\n{said}[^g]\n\n```\n{said}\n```\n\n<!-- {said} -->\n\n{LEAKS}"
    )
    (note,) = [note for note in retract(bare)["notes"] if "still stand" in note]
    assert note.endswith(f"at {PAGE}:3, {PAGE}:7, {PAGE}:11")


def test_retract_clears_the_wordings_that_reword_logged(bare):
    start(
        bare, f"# Page\n\nAfter dark the zebra valve drips.[^g]\n\nThe site has 14 okapi staff.[^k]\n\n{LEAKS}{STAFF}"
    )
    reword(bare, "zebra", "gnu")
    reword(bare, "gnu", "old")
    reword(bare, "okapi", "paid")
    retract(bare)
    log = bare.read("wiki/log.md")
    assert log.count("[retracted]") == 2 and "zebra" not in log and "gnu" not in log and "okapi" in log


PARTS = '[^1]: a.md — *"The seal lasts 6 months."*\n[^2]: a.md — *"The belt is 90 centimetres long."*\n'


def dispute_the_seal(repo, sentence):
    start(
        repo,
        f"# Page\n\n## Parts\n\n{sentence}\n\n{PARTS}",
        "The seal lasts 6 months. The belt is 90 centimetres long.",
    )
    new = "The seal now lasts 9 months."
    repo.write("raw/n.md", new)
    apply(
        repo, "raw/n.md", {"op": "stage_hedge", "page": "page", "existing_claim": "lasts 6", "claim": new, "quote": new}
    )


@pytest.mark.parametrize(
    "sentence",
    [
        "The seal lasts 6 months,[^1] and the belt is 90 centimetres long.[^2]",
        "The seal lasts 6 months, and the belt is 90 centimetres long.[^1][^2]",
        f"{HEADER}| Seal | lasts 6 months[^1] | The belt is 90 centimetres long[^2] |",
    ],
)
def test_a_fold_takes_no_undisputed_half_out_of_the_text(bare, sentence):
    dispute_the_seal(bare, sentence)
    refusal = wiki(bare, "settle", "page#parts", "--fold", "--reason", "x", code=1)
    assert refusal["error"] == "text_lost" and "belt is 90" in refusal["message"]


def test_why_gives_only_the_half_that_stands(bare):
    dispute_the_seal(bare, "The seal lasts 6 months,[^1] and the belt is 90 centimetres long.[^2]")
    wiki(bare, "settle", "page#parts", "--reason", "x")
    said = " ".join(answer["statement"] for answer in wiki(bare, "why", "belt")["answers"])
    assert "belt is 90" in said and "6 months" not in said


def test_a_fold_uses_the_history_that_is_there_and_keeps_its_name(acme):
    acme.append("wiki/topics/auth.md", "\n## History\n\nWritten by the platform team.\n\n## See also\n\nNothing.\n")
    base = acme.commit()
    wiki(acme, "settle", "auth", "--fold", "--reason", "x")
    page = acme.read("wiki/topics/auth.md")
    assert page.count("## History") == 1 and page.index("platform") < page.index(":::") < page.index("## See also")
    assert "auth.md#token-refresh-in-oauth-flow: settled" in acme.run("wiki", "disputes").stdout
    assert_sound(acme, base)


def test_a_reason_stays_text(acme):
    reason = "see [this](nowhere.md), [[gone]] <b>*now*</b> ~a~ ==b== &amp; [^9] <!-- `c` %% #tag"
    wiki(acme, "settle", "auth", "--reason", reason)
    assert wiki(acme, "disputes")["disputes"][0]["stands"]["why"].endswith(f"({reason})")
    wiki(acme, "retract", "acme-faq.md", "--reason", reason)
    assert acme.read("wiki/log.md").count(r"\[this\](nowhere.md)") == 2
    assert_sound(acme)


@pytest.mark.parametrize(
    ("written", "claim", "to", "wanted"),
    [
        (
            "The seal <!-- ask Bob --> lasts, by [the guide](https://example.com/g).[^1]",
            "lasts",
            "The seal holds, by the guide.",
            "The seal <!-- ask Bob --> holds, by [the guide](https://example.com/g).[^1]",
        ),
        (
            "The seal lasts 6 months,[^1] and the belt is long.[^2]",
            "seal lasts",
            "The seal holds for 6 months, and the belt is long.",
            "The seal holds for 6 months,[^1] and the belt is long.[^2]",
        ),
        (
            "The seal lasts 6 months,[^1] and the belt is long.[^2]",
            "seal lasts",
            "The belt is long,[^2] and the seal lasts 6 months.[^1]",
            "The belt is long,[^2] and the seal lasts 6 months.[^1]",
        ),
        (
            f"{HEADER}| Part | it lasts[^1] | Ask Bob |",
            "lasts",
            "It holds.",
            f"{HEADER}| Part | It holds.[^1] | Ask Bob |",
        ),
        ("Owner: Bob\nSeal: it lasts[^1]", "lasts", "Seal: it holds.", "Owner: Bob\nSeal: it holds.[^1]"),
        ("The [[a|seal]] lasts.[^1]", "lasts", "The [[b|seal]] holds.", None),
        ("The seal lasts, by [the guide](https://example.com/g).[^1]", "lasts", "The seal holds.", None),
        (
            "The seal lasts 6 months,[^1] and the belt is long.[^2]",
            "seal lasts",
            "The belt is long, and the seal lasts 6 months.",
            None,
        ),
    ],
)
def test_reword_keeps_the_markup_or_refuses(bare, written, claim, to, wanted):
    start(bare, f"# Page\n\n{written}\n\n{PARTS}", "The seal lasts 6 months. The belt is 90 centimetres long.")
    assert reword(bare, claim, to, code=0 if wanted else 1).get("error") == (None if wanted else "text_lost")
    assert bare.read(PAGE) == f"# Page\n\n{wanted or written}\n\n{PARTS}"


def test_definitions_go_with_the_entries_that_use_them(bare):
    link, note = "[g]: https://example.com/guide\n", "[^n]: a remark on [it][g]\n"
    bare.write(
        "wiki/log.md",
        f"# Log\n\nSee [the guide][g].\n\n## [2023-03-01] First\n\nOne.[^n]\n\n{link}\n## [2024-03-01] Second\n\nTwo.\n\n"
        f"## [2026-03-01] Third\n\nThree.\n\n{note}",
    )
    bare.commit()
    wiki(bare, "rotate-log", "--before", "2026-01-01")
    assert link in bare.read("wiki/log.md") and note not in bare.read("wiki/log.md")
    assert bare.read("wiki/log-2023.md") == f"# Log, 2023\n\n## [2023-03-01] First\n\nOne.[^n]\n\n{link}\n{note}"
    assert "]:" not in bare.read("wiki/log-2024.md")
    bare.append("wiki/log.md", "\n## [2023-05-01] Late\n\nFour.[^n]\n\n[^n]: another remark\n")
    bare.commit()
    assert wiki(bare, "rotate-log", "--before", "2026-01-01")["archives"] == ["wiki/log-2023-2.md"]


@pytest.mark.parametrize("limit", ["PAGE_BYTES", "PAGE_LINES", "PAGE_TOKENS"])
def test_a_log_past_a_pages_limit_is_added_to_and_rotated(bare, monkeypatch, limit):
    entries = "".join(f"- {2020 + number // 100}-01-10T09:00:00Z scribe: entry {number}\n" for number in range(300))
    monkeypatch.setattr(limits, limit, {"PAGE_BYTES": 8000, "PAGE_LINES": 200, "PAGE_TOKENS": 1000}[limit])
    bare.write("wiki/log.md", f"# Log\n\n{entries}")
    bare.commit()
    wiki(bare, "append-log", "--actor", "scribe", "--entry", "one more")
    archives = wiki(bare, "rotate-log", "--before", "2026-01-01")["archives"]
    assert "".join(bare.read(path).partition("\n\n")[2] for path in archives) == entries
    assert "one more" in bare.read("wiki/log.md")


@pytest.mark.parametrize("rest", [" — *{}*", " — {}", ": **{}**", " (seen in May) — *{}*", " - checked by Bob - {}"])
@pytest.mark.parametrize("heading", ["Fares", "Fares — adults"])
def test_fix_changes_only_the_locator(bare, heading, rest):
    bare.write("raw/t.md", f"# Timetable\n\nThe ferry leaves at 9 each morning.\n\n# {heading}\n\nDogs are free.\n")
    page = (
        "# Ferry\n\nIt leaves at 9.[^1]\n\n[^1]: t.md#{}" + rest.format('"The ferry leaves at 9 each morning."') + "\n"
    )
    bare.write(PAGE, page.format(heading))
    bare.run("verify", "--fix")
    assert bare.read(PAGE).lower() == page.format("timetable").lower()


@pytest.mark.parametrize(
    ("text", "state"),
    [
        ("It is no longer true that the valve leaks at night.", "changed"),
        ("Some have wrongly said the valve leaks at night.", "changed"),
        ("The valve leaks at night, we used to think.", "changed"),
        ("The valve leaks at night. That is not so any more.", "changed"),
        ("These faults were mended:\n\n- The door sticks.\n- The valve leaks at night.", "changed"),
        ("## No longer true\n\nThe valve leaks at night.", "changed"),
        ("The valve leaks at night.\n\nOther news.\n\nIt is not true that the valve leaks at night.", "changed"),
        (
            "# Second edition\n\nThe door sticks. The valve\nleaks at night. Dogs are not let into the engine room.",
            "holds",
        ),
        ("- The valve leaks at night\n- The door sticks", "holds"),
    ],
)
@pytest.mark.parametrize("citation", [LEAKS, "[^g]: a.md\n"])
def test_a_claim_holds_only_where_the_new_version_sets_it_as_before(bare, citation, text, state):
    start(bare, f"# Page\n\nThe valve leaks at night.[^g]\n\n{citation}")
    bare.write("raw/v2.md", text + "\n")
    (claim,) = wiki(bare, "refresh", "raw/a.md", "raw/v2.md")["claims"]
    assert claim["state"] == state and bool(claim["passage"]) == (state == "changed")


def test_an_override_hides_only_the_claim_that_it_was_for(bare):
    other = 'The cache drops old entries.[^2]\n\n[^2]: source.md — *"Old entries are evicted first."*\n'
    bare.write(PAGE, quoting("The cache holds ten entries.", claim="The cache key is hunter 42.") + f"\n{other}")
    bare.git("add", "-A")
    bare.git("commit", "-q", "--amend", "-m", "start", env={"GIT_COMMITTER_DATE": "2025-01-01T12:00:00Z"})
    reword(bare, "drops old", "evicts old")
    reword(bare, "cache key is", "cache password is")
    bare.write(PAGE, "# Page\n\n" + other.replace("drops", "evicts"))
    wiki(bare, "override", "--new", "--reason", "a secret")
    bare.commit()
    for flags in ((), ("--as-of", "2025-06-01")):
        answers = json.dumps(wiki(bare, "why", "cache", *flags))
        assert "hunter" not in answers and "The cache drops old entries." in answers


# {c} is a cited claim. Each {u} is a word of its own, which no operation names.
LAYOUTS = [
    "Ask {u} first. {c} Then see {u}.",
    "Ask Dr. {U} in St. {U}, e.g. about\n{u}. {c}",
    "{c} <!-- {u} --> See [{u}](https://example.com/{u}).",
    "- Take {u}.\n- {c}\n  - Mind {u}.\n- Drop {u}.",
    "1. {c} Mind {u}.\n2. [ ] Drop {u}.",
    "> [!note] About {u}\n> {c}\n> Mind {u}.",
    "> - Mind {u}.\n> - {c}",
    "| {U} | Fact | Note |\n|---|---|---|\n| {U} | {c} | {u} |\n| {U} | {u} | {u} |",
    "**Owner:** {U}\n**Fact:** {c}\n**Room:** {U}",
    "{c}\n\n```\n{u}\n```\n\n![{u}](https://example.com/{u}.png)",
]
SUBJECTS = ["pump", "belt in St. Louis", "seal of\nDr. Ames", "hose <!-- {u} --> there"]


class Generated:
    def __init__(self, chance):
        self.unnamed = []
        subjects = chance.sample(SUBJECTS, 3)
        self.facts = [f"{subject.split()[0]} weighs {number}1 kilograms" for number, subject in enumerate(subjects, 1)]
        blocks, notes = ["# Page"], []
        for number, subject in enumerate(subjects, 1):
            layout = chance.choice(LAYOUTS)
            subject = subject if layout.startswith(("Ask", "{c}")) else subject.replace("\n", " ")
            claim = f"The {subject} weighs {number}1 kilograms.[^{number}]"
            blocks += [f"## Part {number}", self.filled(layout.replace("{c}", claim))]
            notes.append(f'[^{number}]: s{number}.md — *"The {self.facts[number - 1]}."*')
        self.text = "\n\n".join([*blocks, "\n".join(notes)]) + "\n"

    def filled(self, layout):
        while "{u}" in layout.lower():
            at, word = (
                layout.lower().index("{u}"),
                f"zq{chr(97 + len(self.unnamed) // 26)}{chr(97 + len(self.unnamed) % 26)}x",
            )
            self.unnamed.append(word)
            layout = layout[:at] + (word.title() if layout[at + 1] == "U" else word) + layout[at + 3 :]
        return layout


def operate(repo, name, number, fact):
    named, new = f"weighs {number}1 kilograms.", f"The {fact}.".replace(f"{number}1", f"{number}9")
    repo.write("raw/new.md", f"{new} It is painted green all over.\n")
    claim = {"page": "page", "existing_claim": f"{named}[^{number}]"}
    if name == "retract":
        retract(repo, f"s{number}.md")
    elif name == "reword":
        reword(repo, named, f"The {fact.split()[0]} has a weight of {number}1 kilograms.")
    elif name == "merge":
        apply(repo, "raw/new.md", claim | {"op": "stage_merge", "claim": ", and is green", "quote": "is painted green"})
    elif name == "rename":
        wiki(repo, "rename", f"raw/s{number}.md", f"raw/moved{number}.md")
    else:
        apply(repo, "raw/new.md", claim | {"op": "stage_hedge", "claim": new, "quote": new})
        if name == "fold":
            has_other_lines = "**Owner:**" in repo.read(PAGE).split(":::")[1]  # which must stay in the running text
            wiki(repo, "settle", f"page#part-{number}", "--fold", "--reason", "measured", code=int(has_other_lines))
        elif name == "retract the update":
            retract(repo, "new.md")
        elif name == "retract the old side":
            retract(repo, f"s{number}.md")


OPERATIONS = ["retract", "reword", "merge", "rename", "hedge", "fold", "retract the update", "retract the old side"]


@pytest.mark.parametrize("seed", range(repeats(16, of=40)))
def test_any_operation_keeps_all_that_it_did_not_name(bare, seed):
    chance = random.Random(seed)
    page, number, name = Generated(chance), chance.randint(1, 3), OPERATIONS[seed % len(OPERATIONS)]
    for index, fact in enumerate(page.facts, 1):
        bare.write(f"raw/s{index}.md", f"The {fact}.\n")
    bare.write(PAGE, page.text.replace("\n", chance.choice(["\n", "\r\n"])))
    bare.commit()
    operate(bare, name, number, page.facts[number - 1])
    after = bare.read(PAGE).lower()
    assert [word for word in page.unnamed if word not in after] == []
    assert all(f"weighs {other}1 kilograms.[^{other}]" in after for other in {1, 2, 3} - {number})
    is_retracted = name in ("retract", "retract the old side")
    assert (f"{number}1 kilograms" in after) != is_retracted
    assert name != "retract" or page.facts[number - 1].split()[0] not in after


def test_an_archived_entry_may_name_a_source_that_is_gone(bare):
    bare.write("wiki/log.md", "# Log\n\n## [2024-03-01] ingest\n\nSource: raw/gone.md\n\n## [2026-03-01] tidy\n")
    bare.commit()
    wiki(bare, "rotate-log", "--before", "2026-01-01")
    assert "gone.md" in bare.read("wiki/log-2024.md") and bare.verify(all=True).findings == ()
