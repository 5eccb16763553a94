"""Two sides that move blocks between sections get the page that doing one after the other gives, or a conflict."""

import re

import pytest
from ferry import ferry, hedge, save
from plans import apply, wiki
from repeats import repeats
from repos import template

PAGE = "wiki/boat.md"
BOATS = {"Tern": 10, "Gull": 20, "Skua": 30}
HEADER = "| Boat | Length |\n|---|---|\n"
PROSE = "\n\n".join(f"The {boat} is {length} m long.[^{boat}]" for boat, length in BOATS.items())
LAYOUTS = {
    "prose": PROSE,
    "list": "- " + PROSE.replace("\n\n", "\n- "),
    "paragraph": PROSE.replace("\n\n", " "),
    "sections": PROSE.replace("The Skua", "## Reserve\n\nThe Skua"),
    "table": HEADER + "\n".join(f"| {boat} | {length} m[^{boat}] |" for boat, length in BOATS.items()),
}
LAYOUTS["tables"] = LAYOUTS["table"].replace("| Skua", f"\n{HEADER}| Auk | unknown |\n| Skua")


def disputing(boat, length=45, **more):
    def write(repo):
        old = re.search(rf"\| {boat} \||The {boat} is (now )?\d+ m long", repo.read(PAGE))[0]
        hedge(repo, f"{boat}-{length}", old, f"The {boat} is now {length} m long.", page="boat", **more)

    return write


def withdrawing(boat):
    def write(repo):
        repo.write(f"raw/no-{boat}.md", "The fleet has changed.\n")
        apply(repo, f"raw/no-{boat}.md", {"op": "stage_withdraw", "page": "boat", "existing_claim": f"The {boat} is"})

    return write


def elaborate(repo):
    repo.write("raw/paint.md", "The Tern is painted red.\n")
    fields = {
        "existing_claim": "The Tern is now 45 m long.",
        "claim": "and painted red",
        "quote": "The Tern is painted red.",
    }
    apply(repo, "raw/paint.md", {"op": "stage_merge", "page": "boat", **fields})


def folding(boat, side=2):
    return lambda repo: wiki(repo, "settle", "boat", "--claim", boat, "--for", str(side), "--fold", "--reason", "seen")


def editing(pattern, new):
    def write(repo):
        repo.write(PAGE, re.sub(pattern, new, repo.read(PAGE), count=1, flags=re.DOTALL))
        save(repo)

    return write


def moving(boat, section):
    """A paragraph or a dispute, to the end of a section, which is made if the page lacks it."""

    def write(repo):
        text = repo.read(PAGE)
        block = re.search(rf"(?s)::: disputed\n\nThe {boat}.*?\n:::\n\n|The {boat} [^\n]*\n\n", text)[0]
        text = text.replace(block, "")
        if f"## {section}" not in text:
            text = text.replace("\n[^", f"\n## {section}\n\n[^", 1)
        repo.write(PAGE, re.sub(rf"(?s)## {section}.*?\n\n(?=## |\[\^)", lambda found: found[0] + block, text))
        save(repo)

    return write


def in_turn(*steps):
    def write(repo):
        for step in steps:
            step(repo)

    return write


@template
def fleet(path, layout, before):
    repo = ferry(path)
    said = {boat: f"The {boat} is {length} m long." for boat, length in BOATS.items()}
    notes = "".join(f'[^{boat}]: fleet.md — *"{quote}"*\n' for boat, quote in said.items())
    repo.write("raw/fleet.md", "\n\n".join(said.values()) + "\n")
    repo.write(PAGE, f"# Boats\n\n## Fleet\n\n{LAYOUTS[layout]}\n\n{notes}")
    save(repo)
    before(repo)
    return repo


def diverge(repo, on_trunk, on_branch):
    repo.git("branch", "pr")
    on_trunk(repo)
    repo.git("switch", "-q", "pr")
    on_branch(repo)


def page_after(repo, start, step):
    repo.git("switch", "-q", "--detach", start)
    step(repo)
    return body(repo)


def body(repo):
    return re.sub(r"(?m)^\[\^.*\n", "", repo.read(PAGE)).rstrip()


TWO = in_turn(disputing("Gull"), disputing("Skua"))
ALL = in_turn(disputing("Tern"), TWO)
ONE_FOLDED = in_turn(ALL, folding("Tern"))
NOTHING = in_turn()
retitle = editing("# Boats", "# Our boats")
above = editing(r"(?=::: disputed\n\nThe Skua)", "Ask at the office.\n\n")
below = editing(r"(?<=:::\n\n)(?=\[\^)", "Ask at the office.\n\n")

MERGES = {
    "one-section": ("prose", TWO, folding("Gull"), folding("Skua")),
    "old-claims-stand": ("prose", TWO, folding("Gull", 1), folding("Skua", 1)),
    "items": ("list", TWO, folding("Gull"), folding("Skua")),
    "sentences": ("paragraph", TWO, folding("Gull"), folding("Skua")),
    "superseded": ("prose", NOTHING, *(disputing(boat, kind="superseded", fold=True) for boat in ("Gull", "Skua"))),
    "last-row-and-text": ("table", ALL, folding("Skua", 1), below),
    "row-superseded-and-row-added": (
        "table",
        NOTHING,
        disputing("Skua", kind="superseded", fold=True),
        editing(r"\|\n\n", "|\n| Auk | unknown |\n\n"),
    ),
    "two-sections": ("sections", TWO, folding("Gull"), folding("Skua")),
    "history-extended": ("prose", ONE_FOLDED, folding("Gull"), folding("Skua")),
    "one-in-common": ("prose", TWO, in_turn(folding("Gull"), folding("Skua")), folding("Skua")),
    "withdrawn": ("prose", in_turn(disputing("Gull"), withdrawing("Skua")), folding("Gull"), folding("Skua")),
    "retitled": ("prose", TWO, in_turn(folding("Gull"), retitle), folding("Skua")),
    "rows": ("table", TWO, folding("Gull"), folding("Skua")),
    "rows-return": ("table", TWO, folding("Gull", 1), folding("Skua", 1)),
    "one-row-returns": ("table", TWO, folding("Gull"), folding("Skua", 1)),
    "table-returns": ("table", ALL, folding("Tern", 1), folding("Skua", 1)),
    "row-returns-and-row-leaves": ("table", disputing("Skua"), folding("Skua", 1), disputing("Gull")),
    "row-returns-above-another-table": ("tables", disputing("Tern"), folding("Tern", 1), retitle),
    "row-returns-below-another-table": ("tables", disputing("Skua"), folding("Skua", 1), retitle),
    "row-and-text": ("table", TWO, folding("Skua", 1), below),
    "row-and-hedge": ("table", TWO, folding("Skua", 1), disputing("Gull", 50)),
    "text-above": ("prose", TWO, folding("Skua"), above),
    "text-below": ("prose", TWO, folding("Skua"), below),
    "hedge": ("prose", disputing("Gull"), folding("Gull"), disputing("Skua")),
    "dispute-moved": ("sections", TWO, folding("Gull"), moving("Gull", "Reserve")),
    "unfolded": ("prose", ONE_FOLDED, folding("Skua"), disputing("Tern", 50)),
    "both-unfolded": ("prose", in_turn(ONE_FOLDED, folding("Gull")), disputing("Gull", 50), disputing("Tern", 50)),
    "unfolded-twice": ("prose", ONE_FOLDED, disputing("Tern", 50), disputing("Tern", 55)),
    "by-hand-to-a-new-section": ("prose", NOTHING, moving("Gull", "Sold"), moving("Skua", "Sold")),
    "by-hand-to-an-old-section": ("sections", NOTHING, moving("Tern", "Reserve"), moving("Gull", "Reserve")),
}
CONFLICTS = {
    "row-returns-to-a-table-that-left": ("table", TWO, folding("Skua", 1), disputing("Tern")),
    "folded-and-updated": ("prose", TWO, folding("Skua"), disputing("Skua", 50)),
    "folded-for-two-sides": ("prose", TWO, folding("Skua"), folding("Skua", 1)),
    "unfolded-and-edited": ("prose", ONE_FOLDED, disputing("Tern", 50), elaborate),
    "moved-to-two-sections": ("sections", NOTHING, moving("Tern", "Reserve"), moving("Tern", "Sold")),
    "moved-after-what-left": ("sections", NOTHING, moving("Tern", "Reserve"), moving("Skua", "Fleet")),
}


@pytest.mark.parametrize("turn", repeats([1], of=[1, -1]))
@pytest.mark.parametrize("name", MERGES)
def test_the_merged_page_is_that_of_one_edit_after_the_other(tmp_path, name, turn):
    layout, before, *steps = MERGES[name]
    repo, (on_trunk, on_branch) = fleet(tmp_path / "ferry", layout, before), steps[::turn]
    diverge(repo, on_trunk, on_branch)
    own = repo.git("rev-parse", "HEAD")
    wiki(repo, "update")
    assert repo.verify(base="main", head="HEAD", all=True).errors == 0
    merged = body(repo)
    assert merged == page_after(repo, "main", on_branch) or merged == page_after(repo, own, on_trunk), merged


@pytest.mark.parametrize("turn", [1, -1])
@pytest.mark.parametrize("name", CONFLICTS)
def test_moves_that_cannot_both_hold_are_a_conflict(tmp_path, name, turn):
    layout, before, *steps = CONFLICTS[name]
    repo = fleet(tmp_path / "ferry", layout, before)
    diverge(repo, *steps[::turn])
    assert wiki(repo, "update", code=1)["conflicts"][0]["path"] == PAGE


@pytest.mark.parametrize("turn", [1, -1])
def test_a_folded_dispute_goes_to_the_page_that_the_other_side_moved_it_to(tmp_path, turn):
    def split(repo):
        section = re.search(r"(?s)## Reserve.*\n:::\n", repo.read(PAGE))[0]
        repo.write("wiki/reserve.md", f"# Spare boats\n\n{section}")
        editing(re.escape(f"{section}\n"), "")(repo)

    repo = fleet(tmp_path / "ferry", "sections", TWO)
    diverge(repo, *[folding("Skua"), split][::turn])
    wiki(repo, "update")
    assert "Skua" not in body(repo) and "History" not in body(repo)
    assert re.search(r"## Reserve\n\nThe Skua is now.*\n\n## History\n\n::: disputed", repo.read("wiki/reserve.md"))
