"""A claim that cites two sources has two beliefs, which stand and fall together."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from ferry import CAPACITY, LICENCE, ferry, hedge, save
from plans import apply, assert_sound, beliefs, wiki
from repos import template

PAGE, SIDECAR = "wiki/ferry.md", "wiki/ferry.beliefs.json"
SEATS = "The ferry seats 100 passengers."
TOMORROW = (datetime.now(UTC) + timedelta(days=1)).date().isoformat()


def cite_again(repo, claim=f"{CAPACITY}[^1][^3]", name="leaflet", label="3"):
    repo.write(f"raw/{name}.md", "The ferry has room for 120 passengers and 12 bicycles.\n")
    repo.replace(PAGE, f"{CAPACITY}[^1]", claim)
    repo.append(PAGE, f'[^{label}]: {name}.md — *"The ferry has room for 120 passengers and 12 bicycles."*\n')
    save(repo)


@template
def cited_twice(path):
    repo = ferry(path)
    cite_again(repo)
    return repo


@pytest.fixture
def repo(tmp_path):
    repo = cited_twice(tmp_path / "ferry")
    assert current(repo) == [CAPACITY, CAPACITY]
    return repo


def standing(repo):
    return [
        one for one in beliefs(repo, SIDECAR).values() if "superseded_at" not in one and "2" not in one["footnote_ids"]
    ]


def current(repo):
    return [one["statement"] for one in standing(repo)]


def rewrite_beliefs(repo, edit):
    document = json.loads(repo.read(SIDECAR))
    edit(document["beliefs"][2])
    repo.write(SIDECAR, json.dumps(document, indent=2))
    return repo.commit()


def licence(repo, **more):
    hedge(repo, "a", CAPACITY, LICENCE, **more)


def seats(repo, **more):
    hedge(repo, "b", CAPACITY, SEATS, **more)


def settle(repo, side, *flags):
    wiki(repo, "settle", "ferry", "--for", side, "--reason", "counted", *flags)


def reword(repo):
    wiki(repo, "reword", "ferry", "--claim", "ferry takes", "--to", "ferry holds", "--reason", "plainer")


def elaborate(repo):
    repo.write("raw/cars.md", "The ferry has room for 4 cars.\n")
    fields = {"existing_claim": CAPACITY, "claim": f"{CAPACITY[:-1]} and 4 cars.", "quote": "room for 4 cars"}
    apply(repo, "raw/cars.md", {"op": "stage_merge", "page": "ferry", **fields})


@pytest.mark.parametrize("flags", [(), ("--fold",)])
def test_a_dispute_supersedes_both_and_a_settlement_reinstates_both_sources(repo, flags):
    licence(repo)
    assert current(repo) == [LICENCE] and len(standing(repo)[0]["contradicting_belief_ids"]) == 2
    settle(repo, "1", *flags)
    assert [(one["statement"], one["footnote_ids"]) for one in standing(repo)] == [(CAPACITY, ["1", "3"])]
    settle(repo, "2")
    assert current(repo) == [LICENCE]
    settle(repo, "1")
    seats(repo)
    assert current(repo) == [SEATS]
    assert_sound(repo)


def test_a_new_version_ends_both_even_if_it_is_dated_before_one(repo):
    base = rewrite_beliefs(repo, lambda belief: belief.update(asserted_at="2999-01-01"))
    licence(repo, kind="superseded", date="2025-01-02")
    assert current(repo) == [LICENCE] and repo.read(SIDECAR).count('"source_valid_to": "2025-01-02"') == 2
    assert_sound(repo, base)


def test_both_stand_again_when_the_update_is_retracted(repo):
    licence(repo)
    assert current(repo) == [LICENCE]
    wiki(repo, "retract", "a.md", "--reason", "forged")
    assert current(repo) == [CAPACITY, CAPACITY]


def test_an_update_with_two_sources_is_overruled_whole(repo):
    licence(repo)
    repo.write("raw/permit.md", f"{LICENCE}\n")
    repo.replace(PAGE, f"** {LICENCE}", f"** {LICENCE}[^4]")
    repo.append(PAGE, f'[^4]: permit.md — *"{LICENCE}"*\n')
    save(repo)
    assert current(repo) == [LICENCE, LICENCE]
    settle(repo, "1")
    assert current(repo) == [CAPACITY]
    assert_sound(repo)


@pytest.mark.parametrize(
    ("statement", "stays"), [("There is room for 120 passengers.", False), ("There is room for 12 bicycles.", True)]
)
def test_a_belief_in_other_words_goes_too_but_not_one_about_something_else(repo, statement, stays):
    rewrite_beliefs(repo, lambda belief: belief.update(statement=statement))
    licence(repo)
    assert (statement in current(repo)) == stays and CAPACITY not in current(repo)


def test_the_belief_of_a_neighbour_under_the_same_footnote_stays(tmp_path):
    repo, neighbour = ferry(tmp_path / "ferry"), "There is room for 120 passengers and 12 bicycles."
    cite_again(repo, f"{neighbour}[^3]\n\n{CAPACITY}[^1][^3]")
    licence(repo)
    assert current(repo) == [neighbour, LICENCE]


def test_fix_supersedes_one_that_an_earlier_release_left_current(repo):
    licence(repo)
    base = rewrite_beliefs(repo, lambda belief: [belief.pop(key) for key in list(belief) if "superse" in key])
    assert current(repo) == [CAPACITY, LICENCE]
    save(repo)
    assert current(repo) == [LICENCE]
    assert_sound(repo, base)


def corroborate(repo):
    cite_again(repo, f"{CAPACITY}[^1][^4]", "poster", "4")


@pytest.mark.parametrize(
    ("on_trunk", "on_branch", "expected"),
    [
        (licence, seats, [SEATS]),
        (lambda repo: licence(repo, date=TOMORROW), seats, [LICENCE]),
        (reword, licence, [LICENCE]),
        (licence, reword, [LICENCE]),
        (elaborate, licence, [LICENCE]),
        (corroborate, licence, [LICENCE]),
        (licence, corroborate, [LICENCE]),
        (reword, elaborate, None),
        (elaborate, reword, None),
    ],
)
def test_a_merge_treats_them_as_one(repo, on_trunk, on_branch, expected):
    repo.git("branch", "pr")
    on_trunk(repo)
    repo.git("switch", "-q", "pr")
    on_branch(repo)
    wiki(repo, "update")
    assert expected is None or current(repo) == expected
    assert repo.verify(base="main", all=True).errors == 0


def test_beliefs_that_share_only_a_year_do_not_fall_together(repo):
    claim, parts = "The tug was built in Oslo in 1990 and is blue.", ["Built in Oslo in 1990.", "It is blue, of 1990."]
    repo.write("raw/yard.md", "The tug was built in Oslo in 1990.\n")
    repo.write("raw/paint.md", "The tug is blue, as it was in 1990.\n")
    notes = (
        '[^1]: yard.md — "The tug was built in Oslo in 1990."\n[^2]: paint.md — "The tug is blue, as it was in 1990."'
    )
    repo.write("wiki/tug.md", f"# Tug\n\n{claim}[^1][^2]\n\n{notes}\n")
    save(repo)
    document = json.loads(repo.read("wiki/tug.beliefs.json"))
    for belief, statement in zip(document["beliefs"], parts, strict=True):
        belief["statement"] = statement
    repo.write("wiki/tug.beliefs.json", json.dumps(document, indent=2))
    repo.commit()
    hedge(repo, "a", claim, "The tug was built in Bergen in 1990.", page="tug")
    held = beliefs(repo, "wiki/tug.beliefs.json").values()
    assert [one["statement"] for one in held if "superseded_at" in one] == parts[:1]


BICYCLES = "It has room for 12 bicycles."


def add_bicycles(repo, old, claim, **options):
    repo.write("raw/bicycles.md", f"{BICYCLES}\n")
    operation = {"op": "stage_merge", "page": "ferry", "existing_claim": old, "claim": claim, "quote": BICYCLES}
    return apply(repo, "raw/bicycles.md", operation, **options)


@pytest.mark.parametrize("old", [CAPACITY, LICENCE])
def test_detail_for_a_disputed_claim_does_not_repeat_it(repo, old):
    licence(repo)
    for claim in (
        f"{old[:-1]} and 12 bicycles.",
        "and 12 bicycles",
        ", or 12 bicycles",
        f"With 12 bicycles, t{old[1:]}",
    ):
        refusal = add_bicycles(repo, old, claim, code=1)
        assert refusal["error"] == "unsupported_claim" and "a sentence of its own" in refusal["message"]
    add_bicycles(repo, old, f"{old} {BICYCLES}")
    _, _, block = repo.read("wiki/ferry.md").partition("::: disputed")
    assert block.partition(":::")[0].count(old) == 1 and f" {BICYCLES}[^bicycles-" in block
    assert_sound(repo)


@pytest.mark.parametrize("old", ["The ferry is painted **red.**", 'The ferry is painted "red."'])
def test_marks_that_close_a_disputed_claim_do_not_open_its_detail(repo, old):
    dispute_colour(repo, old)
    add_bicycles(repo, old, f"{old} {BICYCLES}")
    assert f"{old}[^red] {BICYCLES}[^bicycles-" in repo.read("wiki/ferry.md")


def test_detail_may_use_the_words_of_a_short_disputed_claim(repo):
    old, detail = "The ferry is red.", "The red deck of the ferry has room for 12 bicycles."
    dispute_colour(repo, old)
    add_bicycles(repo, old, detail)
    assert f"{old}[^red] {detail}[^bicycles-" in repo.read("wiki/ferry.md")


def dispute_colour(repo, claim):
    repo.write("raw/paint.md", "The ferry is painted red.\n")
    repo.replace("wiki/ferry.md", "## Crossing", f"{claim}[^red]\n\n## Crossing")
    repo.append("wiki/ferry.md", '[^red]: paint.md — *"The ferry is painted red."*\n')
    save(repo)
    hedge(repo, "refit", claim, "The ferry is painted blue.")
