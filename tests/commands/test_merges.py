"""Work on one page merges by meaning, and a merge loses nothing."""

import json
import re

import pytest
from ferry import CAPACITY, LICENCE, LISTS, TIME, cited, ferry, hedge, save
from plans import apply, beliefs, wiki

PAGE, SIDECAR = "wiki/ferry.md", "wiki/ferry.beliefs.json"
SEATS, FASTER = "The ferry seats 100 passengers.", "The crossing now takes 35 minutes."
CROSSING = f"## Crossing\n\n{TIME}[^2]\n\n"


@pytest.fixture
def repo(tmp_path):
    return ferry(tmp_path / "ferry")


def diverge(repo, on_trunk, on_branch):
    repo.git("branch", "pr")
    on_trunk(repo)
    repo.git("switch", "-q", "pr")
    on_branch(repo)


def merge_as_text(repo):
    repo.git("config", "--remove-section", "merge.wiki-verifier")
    return repo.run("git", "merge", "--no-commit", "--no-ff", "main")


def findings(repo, **options):
    return [finding.rule for finding in repo.verify(base="main", head="HEAD", **options).findings]


def updated(repo, **options):
    done = repo.run("wiki", "update")
    assert done.returncode == 0, done.stdout + done.stderr
    assert repo.git("status", "--porcelain") == "" and set(findings(repo, all=True, **options)) <= {
        "claim-reworded",
        "statement-uncited",
    }
    assert repo.git("diff", "--name-only", "main", "--", *LISTS) == ""
    wiki(repo, "fold")
    return "".join(repo.read(path) for path in sorted(repo.path.glob("wiki/*.md")) if path.stem in PAGES)


def conflict(repo):
    before = repo.git("rev-parse", "HEAD")
    done = repo.run("wiki", "update")
    assert done.returncode == 1 and repo.git("rev-parse", "HEAD") == before, done.stdout + done.stderr
    return done.stdout


PAGES = ("ferry", "boat", "timetable")


def adding(name, sentence, after, label="3"):
    def write(repo):
        repo.write(f"raw/{name}.md", f"{sentence}\n")
        repo.replace(PAGE, after, f"{after}\n\n{sentence}[^{label}]")
        repo.append(PAGE, f'[^{label}]: {name}.md — *"{sentence}"*\n')
        save(repo)

    return write


def editing(old, new):
    def write(repo):
        repo.replace(PAGE, old, new)
        save(repo)

    return write


def running(*arguments):
    return lambda repo: wiki(repo, *arguments)


def disputing(source, old, new, **more):
    return lambda repo: hedge(repo, source, old, new, **more)


def split(repo, name="timetable"):
    repo.replace(PAGE, CROSSING, "")
    repo.write(f"wiki/{name}.md", f"# {name.title()}\n\n{CROSSING.rstrip()}\n")
    save(repo)


def split_with_tea(repo):
    section = re.search(r"(?s)## Crossing.*cabin\.\S+\n\n", repo.read(PAGE))[0]
    repo.replace(PAGE, section, "")
    repo.write("wiki/timetable.md", f"# Timetable\n\n{section.rstrip()}\n")
    save(repo)


def elaborate(repo, load="12 bicycles"):
    repo.write(f"raw/{load.split()[1]}.md", f"The ferry has room for {load}.\n")
    fields = {"existing_claim": CAPACITY, "claim": f"{CAPACITY[:-1]} and {load}.", "quote": f"room for {load}"}
    apply(repo, f"raw/{load.split()[1]}.md", {"op": "stage_merge", "page": "ferry", **fields})


def supersede(repo):
    repo.write(".git/new.md", repo.read(PAGE).replace("# Ferry", "# Boats"))
    wiki(repo, "supersede", "ferry", "--from", ".git/new.md", "--reason", "wider page")


dogs = adding("dogs", "Dogs travel on a lead.", f"{CAPACITY}[^1]")
tea = adding("tea", "Tea is served in the cabin.", f"{TIME}[^2]")
licence, seats = disputing("a", CAPACITY, LICENCE), disputing("b", CAPACITY, SEATS)
faster = disputing("new", TIME, FASTER)
rename = running("rename", "ferry", "wiki/boat.md")
reword = running("reword", "ferry", "--claim", "ferry takes", "--to", "ferry holds", "--reason", "plainer")
retract = running("retract", "times.md", "--reason", "gone")
retract_capacity = running("retract", "guide.md", "--reason", "gone")


def citing_times(repo):
    repo.replace(PAGE, "# Ferry\n", "# Ferry\n\nAllow 45 minutes for the crossing.[^9]\n")
    repo.append(PAGE, '[^9]: times.md — *"The crossing takes 45 minutes."*\n')
    save(repo)


def both_ways(*cases):
    return [
        pytest.param(*pair, rest, id=f"{name}-{n}")
        for name, *two, rest in cases
        for n, pair in enumerate((two, two[::-1]))
    ]


@pytest.mark.parametrize(
    ("one", "other", "pattern"),
    both_ways(
        ("labels", dogs, tea, r"lead\.\[\^(\d)\].*cabin\.\[\^(?!\1)\d\].*\[\^\1\]: dogs"),
        (
            "two-disputes",
            licence,
            seats,
            r"::: disputed\n\nThe ferry takes[^:]*(\n\n\*\*Updated [^\n]*){2}\n\n:::\n\n## Cr",
        ),
        (
            "moved-and-disputed",
            split,
            faster,
            r"# Timetable\n\n## Crossing\n\n::: disputed.*35 minutes\.\n\n:::.*: new\.md",
        ),
        ("moved-and-another-disputed", split, licence, r"licensed for 90.*# Timetable\n\n## Crossing\n\nA crossing"),
        ("moved-and-added-to", split, tea, r"# Timetable.*45 minutes\.\[\^2\]\n\nTea is served.*: tea\.md"),
        ("renamed-and-disputed", rename, licence, r"::: disputed.*licensed for 90"),
        (
            "in-order-of-date",
            disputing("a", CAPACITY, LICENCE, date="2025-01-02"),
            disputing("b", CAPACITY, SEATS, date="2025-01-03"),
            r"\*\* The ferry is licensed.*\*\* The ferry seats",
        ),
        ("reworded-and-elaborated", reword, elaborate, r"The ferry holds 120 passengers.* and 12 bicycles"),
        ("source-renamed", running("rename", "times.md", "hours.md"), licence, r"licensed for 90.*: hours\.md"),
    ),
)
def test_work_on_one_page_merges_whichever_lands_first(repo, one, other, pattern):
    diverge(repo, one, other)
    assert re.search(pattern, text := updated(repo), re.DOTALL), text
    assert repo.read("wiki/overview.md").count("#capacity") <= 1
    assert len(set(links := re.findall(r"\]\((.*?)\)", repo.read("wiki/index.md")))) == len(links)
    kept = [one for path in repo.path.glob("wiki/*.json") for one in json.loads(repo.read(path))["beliefs"]]
    assert sum("passengers" in one["statement"] and not one.get("superseded_at") for one in kept) == 1


def test_a_rename_merges_in_a_wiki_that_is_not_strict(tmp_path):
    repo = ferry(tmp_path / "ferry", "standard")
    diverge(repo, rename, licence)
    merge_as_text(repo)
    assert repo.run("verify", "--fix").returncode == 0
    assert LICENCE in repo.read("wiki/boat.md") and not (repo.path / SIDECAR).exists()


def test_a_branchs_new_links_follow_a_rename(repo):
    def link(repo):
        repo.write("raw/timetable-src.md", "Boats leave on the hour.\n")
        repo.write(
            "wiki/timetable.md", cited("timetable", "Boats leave on the hour.") + "\nSee [it](ferry.md#crossing).\n"
        )
        save(repo)

    diverge(repo, rename, link)
    assert "(boat.md#crossing)" in updated(repo)


def test_sentences_of_one_paragraph_and_frontmatter_merge(repo):
    text = "---\nupdated: 2025-01-01\ntags: [boats]\n---\n" + repo.read(PAGE)
    repo.write(
        PAGE,
        text.replace("## Capacity", "It is blue. It is old. It is slow.\n\n## Capacity").replace("\n", "\r\n").encode(),
    )
    save(repo)

    def edit(day, tag, old, new):
        def write(repo):
            data = (repo.path / PAGE).read_bytes().decode()
            repo.write(PAGE, data.replace("01-01", day).replace("boats]", f"boats, {tag}]").replace(old, new).encode())
            save(repo)

        return write

    diverge(repo, edit("03-01", "sea", "It is blue. ", ""), edit("02-01", "travel", "slow.", "slow. Gulls follow it."))
    updated(repo)
    start = "---\nupdated: 2025-03-01\ntags: [boats, sea, travel]\n---\n# Ferry\n\nIt is old. It is slow. Gulls follow it.\n\n"
    assert (repo.path / PAGE).read_bytes().startswith(start.replace("\n", "\r\n").encode())


def test_text_stays_in_its_section_when_the_other_side_adds_one(repo):
    diverge(repo, editing("## Crossing", "Prams count too.\n\n## Crew\n\nThey wave.\n\n## Crossing"), dogs)
    assert "Prams count too.\n\nDogs travel on a lead.[^3]\n\n## Crew\n\nThey wave.\n\n## Crossing" in updated(repo)


@pytest.mark.parametrize(
    ("one", "other", "words"),
    both_ways(
        ("retracted-and-elaborated", retract_capacity, elaborate, ["removed it", "made it", "12 bicycles"]),
        ("moved-to-two-pages", split, lambda repo: split(repo, "trips"), ["wiki/timetable.md", "wiki/trips.md"]),
        ("retracted-and-cited-anew", retract, citing_times, ["source-missing"]),
        ("superseded-and-added-to", supersede, dogs, ["superseded this page", "Dogs travel on a lead."]),
        (
            "two-headings",
            editing("# Ferry", "# Old ferry"),
            editing("# Ferry", "# Our ferry"),
            ["Old ferry", "Our ferry"],
        ),
    ),
)
def test_a_true_disagreement_is_left_and_put_into_words(repo, one, other, words):
    diverge(repo, one, other)
    said = conflict(repo)
    assert all(word in said for word in [*words, "help: "]), said


def test_a_sentence_stays_in_its_paragraph_when_the_other_side_adds_one(repo):
    diverge(repo, dogs, editing(f"{CAPACITY}[^1]", f"{CAPACITY}[^1] Prams count too."))
    assert f"{CAPACITY}[^1] Prams count too.\n\nDogs travel" in updated(repo)


def test_a_conflict_shows_where_long_sentences_differ(repo):
    editing("# Ferry\n", f"# Ferry\n\nIt is {'very ' * 50}old.\n")(repo)
    diverge(repo, editing("old.", "ancient."), editing("old.", "rusty."))
    assert re.search("trunk made it .*very ancient.* branch made it .*very rusty", conflict(repo))


def test_a_dispute_takes_a_published_rewording(repo):
    diverge(repo, reword, licence)
    assert "::: disputed\n\nThe ferry holds 120" in updated(repo)


def test_a_dispute_takes_a_published_elaboration(repo):
    diverge(repo, elaborate, licence)
    assert re.search(
        r"::: disputed\n\nThe ferry takes 120 passengers and 12 bicycles\.\S+\n\n\*\*Updated", updated(repo)
    )


@pytest.mark.parametrize("after", [f"{CAPACITY}[^1]", "\n\n:::\n\n## Crossing"])
def test_an_elaboration_does_not_repeat_the_claim_of_a_published_dispute(repo, after):
    diverge(repo, licence, elaborate)
    label, note = re.search(r"(?m)^(\[\^bicycles\S+\]):.*\n", repo.read(PAGE)).group(1, 0)
    assert re.search("the trunk disputed it .* 12 bicycles.*\nhelp: .*a sentence of its own", conflict(repo))
    added = f"It has room for 12 bicycles.{label}"
    repo.write(PAGE, f"{repo.git('show', f'main:{PAGE}')}\n{note}")
    repo.replace(PAGE, after, after.replace("[^1]", f"[^1] {added}").replace("##", f"{added}\n\n##"))
    assert updated(repo).count("takes 120") == 1
    current = [one["statement"] for one in beliefs(repo, SIDECAR).values() if "superseded_at" not in one]
    assert current == [TIME, LICENCE, "It has room for 12 bicycles."]


def test_two_elaborations_of_one_claim_stay_two_sentences(repo):
    diverge(repo, elaborate, lambda repo: elaborate(repo, "4 cars"))
    assert re.search(r"and 12 bicycles\.\S+ The ferry takes 120 passengers and 4 cars\.", updated(repo))


def test_a_rewording_gives_way_to_a_published_dispute(repo):
    diverge(repo, licence, lambda repo: (reword(repo), tea(repo)))
    assert re.search(r"::: disputed\n\nThe ferry takes 120.*Tea is served", updated(repo), re.DOTALL)
    assert "ferry holds" not in repo.read(SIDECAR) + repo.read("wiki/index.md")
    assert "took back a rewording in ferry" in repo.read("wiki/log.md")


def test_a_mended_figure_does_not_give_way_to_a_dispute(repo):
    repo.replace(PAGE, "takes 120", "takes 210")
    repo.commit()
    mend = running("reword", "ferry", "--claim", "takes 210", "--to", "takes 120", "--reason", "misread")
    diverge(repo, disputing("a", "The ferry takes 210 passengers.", LICENCE), mend)
    assert re.search("the trunk disputed it with .* and the branch made it .*takes 120", conflict(repo))


@pytest.mark.parametrize(
    ("one", "other", "pattern"),
    both_ways(
        ("disputed", retract, faster, rf"## Crossing\n\n{FASTER}\[\^"),
        ("renamed", retract, lambda repo: (elaborate(repo), rename(repo)), "and 12 bicycles"),
        ("moved", retract, lambda repo: (tea(repo), split_with_tea(repo)), r"# Timetable\n\n## Crossing\n\nTea is"),
        (
            "reworded",
            retract,
            running("reword", "ferry", "--claim", "crossing takes", "--to", "crossing lasts", "--reason", "plainer"),
            CAPACITY,
        ),
    ),
)
def test_a_retraction_follows_its_claim(repo, one, other, pattern):
    diverge(repo, one, other)
    assert re.search(pattern, text := updated(repo, trust="head")), text
    assert repo.run("git", "grep", "45 minutes").stdout == ""


def test_a_page_made_only_for_a_retracted_claim_is_left_out(repo):
    diverge(repo, retract, split)
    assert "Timetable" not in updated(repo) + repo.read("wiki/index.md") + repo.read("wiki/overview.md")


def test_a_deleted_statement_goes_from_where_the_other_side_moved_it(repo):
    editing(CROSSING, f"{CROSSING}Gulls follow it.\n\n")(repo)

    def move(repo):
        repo.replace(PAGE, f"{CROSSING}Gulls follow it.\n\n", "")
        repo.write("wiki/timetable.md", f"# Timetable\n\n{CROSSING}Gulls follow it.\n")
        save(repo)

    diverge(repo, running("delete", "ferry", "--statement", "Gulls", "--reason", "idle"), move)
    assert "Gulls" not in updated(repo) and TIME in repo.read("wiki/timetable.md")


@pytest.mark.parametrize(("old", "kept", "dropped"), [("ferry", "boat", "ship"), ("times.md", "hours.md", "when.md")])
def test_of_two_new_names_the_published_one_stays(repo, old, kept, dropped):
    diverge(repo, running("rename", old, kept), lambda repo: (tea(repo), wiki(repo, "rename", old, dropped)))
    assert "Tea is served" in updated(repo)
    assert kept in repo.git("ls-files") and dropped not in repo.git("ls-files")
    assert repo.run("git", "grep", "-w", dropped, "--", "wiki").stdout == ""


def test_a_rename_after_a_landed_retraction_changes_no_policy(repo):
    retract(repo)
    repo.git("switch", "-qc", "pr")
    rename(repo)
    assert findings(repo, trust="base") == []


def test_fix_redoes_a_retraction_only_once(repo):
    diverge(repo, faster, retract)
    merge_as_text(repo)
    done = repo.run("verify", "--fix")
    assert done.returncode == 0, done.stdout + done.stderr
    assert FASTER in repo.read(PAGE) and repo.run("verify", "--diff").stdout == ""


def test_a_retraction_reads_past_a_commit_that_removed_its_page(repo):
    rename(repo)
    wiki(repo, "rename", "boat", "ship")
    diverge(
        repo,
        retract,
        lambda repo: (hedge(repo, "new", TIME, FASTER, page="ship"), wiki(repo, "rename", "ship", "ferry")),
    )
    assert FASTER in updated(repo)


def test_update_goes_on_from_a_resolution_by_hand(repo):
    diverge(repo, lambda repo: (dogs(repo), editing("# Ferry", "# Old ferry")(repo)), editing("# Ferry", "# Our ferry"))
    conflict(repo)
    marked = repo.read(PAGE)
    assert repo.run("verify", "--fix").returncode == 1 and repo.read(PAGE) == marked
    repo.write(PAGE, re.sub(r"(?s)<{7}.*>{7}[^\n]*", "# Our old ferry", marked))
    assert "# Our old ferry\n" in updated(repo)


def test_a_claim_that_a_resolution_by_hand_leaves_out_takes_its_belief_along(repo):
    before = beliefs(repo, SIDECAR)
    diverge(
        repo, editing("# Ferry", "# Old ferry"), lambda repo: (licence(repo), editing("# Ferry", "# Our ferry")(repo))
    )
    conflict(repo)
    repo.write(PAGE, repo.git("show", f"main:{PAGE}") + "\n")
    wiki(repo, "update")
    assert beliefs(repo, SIDECAR) == before


def test_update_refuses_uncommitted_edits_and_has_nothing_to_do_twice(repo):
    diverge(repo, dogs, lambda repo: repo.append(PAGE, "\nMine.\n"))
    done = repo.run("wiki", "update")
    assert done.returncode == 2 and "uncommitted" in done.stderr and "Mine." in repo.read(PAGE)
    repo.git("checkout", PAGE)
    assert wiki(repo, "update")["commit"] == repo.git("rev-parse", "main")
    assert wiki(repo, "update")["commit"] is None


@pytest.mark.parametrize("way", [["merge", "--squash", "main"], ["rebase", "main"], ["cherry-pick", "main"]])
def test_fix_merges_wherever_git_stopped(repo, way):
    diverge(repo, dogs, tea)
    repo.git("config", "--remove-section", "merge.wiki-verifier")
    assert repo.run("git", *way).returncode == 1
    done = repo.run("verify", "--fix")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "[^4]: " in repo.read(PAGE) and repo.run("verify", "--diff").stdout == ""


@pytest.mark.parametrize("way", [["merge", "--no-edit", "main"], ["rebase", "main"]])
def test_git_merges_with_the_driver_that_init_set_up(repo, way):
    diverge(repo, dogs, tea)
    done = repo.run("git", *way)
    assert done.returncode == 0, done.stdout + done.stderr
    assert findings(repo, all=True) == [] and "[^4]: tea.md" in repo.read(PAGE)


def test_the_driver_leaves_markers_where_it_declines_and_can_be_taken_out(repo):
    diverge(repo, editing("# Ferry", "# Old ferry"), editing("# Ferry", "# Our ferry"))
    done = repo.run("git", "merge", "main")
    assert done.returncode == 1 and "the trunk made it" in done.stdout and "<<<<<<<" in repo.read(PAGE)
    repo.git("merge", "--abort")
    wiki(repo, "install-hooks", "git", "--uninstall")
    assert repo.git("check-attr", "merge", PAGE).endswith("unspecified")
    wiki(repo, "install-hooks", "git")
    assert repo.git("check-attr", "merge", PAGE).endswith("wiki-verifier")


def test_the_gate_sees_a_claim_that_only_a_superseded_page_has(tmp_path):
    repo = ferry(tmp_path / "ferry", "standard")
    diverge(repo, dogs, supersede)
    assert merge_as_text(repo).returncode == 0
    repo.commit()
    assert "record-rewritten" in findings(repo)
    repo.replace("wiki/new.md", "## Crossing", "Dogs travel on a lead.[^3]\n\n## Crossing")
    repo.append("wiki/new.md", '[^3]: dogs.md — *"Dogs travel on a lead."*\n')
    save(repo)


def test_opposite_settlements_do_not_both_land(repo):
    licence(repo)
    diverge(
        repo,
        running("settle", "ferry", "--reason", "law"),
        running("settle", "ferry", "--for", "1", "--reason", "seen"),
    )
    assert "settled for side 1" in conflict(repo)
    repo.commit()
    assert findings(repo) == ["settlement-conflict"]


@pytest.mark.parametrize("side", ["1", "2"])
@pytest.mark.parametrize("turn", [1, -1])
def test_a_settlement_that_missed_an_update_is_reopened(repo, side, turn):
    licence(repo)
    diverge(
        repo, *[running("settle", "ferry", "--for", side, "--reason", "seen"), disputing("b", LICENCE, SEATS)][::turn]
    )
    updated(repo)
    contested, _, settled = repo.read("wiki/overview.md").partition("## Contested")[2].partition("## Settled")
    assert re.search(r"seats 100.*seen.* Reopened", contested) and "ferry.md" not in settled


def test_a_superseded_claim_does_not_return(repo):
    def answer(repo):
        repo.write(
            "wiki/answer.md", f'# How long?\n\n{TIME}[^1]\n\n[^1]: times.md — *"The crossing takes 45 minutes."*\n'
        )
        save(repo)

    diverge(repo, disputing("new", TIME, FASTER, kind="superseded", fold=True), answer)
    assert "no longer stands" in conflict(repo)
    repo.commit()
    assert "contradiction-unhedged" in findings(repo)


def test_an_ingest_is_not_dropped_in_a_conflict(repo):
    diverge(repo, licence, seats)
    merge_as_text(repo)
    repo.git("checkout", "-q", "main", "--", PAGE, SIDECAR)
    repo.run("verify", "--fix")
    repo.commit()
    assert SEATS not in repo.read(PAGE) and "ingest-dropped" in findings(repo)


def with_an_index(tmp_path, prose):
    repo = ferry(tmp_path / "ferry", "standard")
    repo.write("wiki/index.md", f"# Index\n\n{prose}\n\n- [[ferry]]\n")
    repo.commit()
    return repo


def indexing(name, old, new):
    def write(repo):
        repo.write(f"wiki/{name}.md", f"# {name}\n")
        repo.replace("wiki/index.md", old, new)
        repo.replace("wiki/index.md", "- [[ferry]]", f"- [[{name}]]\n- [[ferry]]")
        repo.commit()

    return write


@pytest.mark.parametrize("turn", [1, -1])
def test_of_an_indexs_own_dates_and_counts_the_later_stands(tmp_path, turn):
    repo = with_an_index(tmp_path, "> Last updated: 2026-03-01 | Total pages: 8")
    old = "03-01 | Total pages: 8"
    sides = indexing("pier", old, "03-02 | Total pages: 9"), indexing("quay", old, "03-02 | Total pages: 10")
    diverge(repo, *sides[::turn])
    wiki(repo, "update")
    entries = "".join(f"- [[{name}]]\n" for name in [*["pier", "quay"][::turn], "ferry"])
    assert repo.read("wiki/index.md") == f"# Index\n\n> Last updated: 2026-03-02 | Total pages: 10\n\n{entries}"


def test_two_rewordings_of_an_indexs_prose_still_conflict(tmp_path):
    repo = with_an_index(tmp_path, "These are all the pages.")
    diverge(repo, indexing("pier", "all", "most of"), indexing("quay", "all", "some of"))
    assert "conflict in wiki/index.md" in conflict(repo)


def test_both_sides_cite_and_dispute_an_uncited_statement(repo):
    said = "The cabin is heated in winter."
    repo.write("raw/cabin.md", f"{said} In winter the cabin has heating.\n")
    repo.replace(PAGE, "## Crossing\n", f"{said}\n\n## Crossing\n")
    save(repo)
    diverge(
        repo,
        disputing("a", said, "The cabin is cold in winter.", existing_source="cabin.md", existing_quote=said),
        disputing(
            "b", said, "The cabin is shut in winter.", existing_source="cabin.md", existing_quote="cabin has heating"
        ),
    )
    page = updated(repo)
    assert page.count("::: disputed") == 1 and page.count("**Updated") == 2
    assert re.search(rf"\n{said}(\[\^cabin-\w+\]){{2}}\n", page)


TABLE = "| Boat | Fare |\n|---|---|\n| Tern | low |"
LENGTHS = "| Boat | Length (m) |\n|---|---|\n| Tern | 10 |"


def with_two_versions(tmp_path, base, one, other, turn):
    def writing(text):
        def write(repo):
            repo.write("wiki/boat.md", f"# Boats\n\n{text}\n")
            repo.commit()

        return write

    repo = ferry(tmp_path / "ferry", "standard")
    writing(base)(repo)
    diverge(repo, *[writing(one), writing(other)][::turn])
    return repo


@pytest.mark.parametrize("turn", [1, -1])
@pytest.mark.parametrize(
    ("base", "one", "other", "merged"),
    [
        ("- Tern\n  - cheap", "\n  - sold", "\n- Gull\n  - dear", "\n  - sold\n- Gull\n  - dear"),
        ("- Tern", "\n\t- sold\n- Auk", "\n\t- slow", r"\n\t- s\w+\n\t- s\w+\n- Auk"),
        (TABLE, "\n| Gull | high |", "\n\nFares may rise.", r"\n\| Gull \| high \|\n\nFares may rise."),
        (
            "## Tern\n\nSmall.",
            "\n\n### Faults\n\nIt leaks.",
            "\n\n## Gull\n\nBig.",
            r"\n\n### F\w+\n\nIt leaks.\n\n## Gull\n\nBig.",
        ),
        (TABLE, "\n| Gull | high |", "\n\n> Fares rise.", r"\n\| Gull \| high \|\n\n> Fares rise."),
        ("- Tern", "\n- Gull", "\n\n> All leak.", "\n- Gull\n\n> All leak."),
        ("Sayings.", "\n\n> Go.\n\nSo says Go.", "\n\n> Stay.\n\nSo says Stay.", r"(\n\n> (\w+).\n\nSo says \2.){2}"),
        ("- Board.", "\n- Go:\n\n```\nGo\n```", "\n- Stay:\n\n```\nStay\n```", r"(\n+- (\w+):\n\n```\n\2\n```){2}"),
        ("Run `argv[2]`.\n\n1. Board.", "\n2. Go.", "\n2. Stay.", r"(\n2\. \w+\.){2}"),
        ("Be early.", "\n\n> [!note]\n> Wet deck.", "\n\n> [!note]\n> Low roof.", r"(\n\n> \[!note\]\n> [\w .]+){2}"),
    ],
)
def test_added_text_stays_in_its_item_its_table_or_its_callout(tmp_path, base, one, other, merged, turn):
    repo = with_two_versions(tmp_path, base, base + one, base + other, turn)
    assert repo.run("wiki", "update").returncode == 0
    assert re.fullmatch(f"# Boats\n\n{re.escape(base)}{merged}\n", repo.read("wiki/boat.md"))


@pytest.mark.parametrize("turn", [1, -1])
@pytest.mark.parametrize(
    ("base", "one", "other"),
    [
        (TABLE, f"{TABLE}\n| Gull | high |", "| Boat | Noise | Fare |\n|---|---|---|\n| Tern | some | low |"),
        (TABLE, f"{TABLE}\n| Gull | high |", "| Fare | Boat |\n|---|---|\n| low | Tern |"),
        ("- Tern\n- Gull", "- Tern\n- Gull\n  - sold", "- Tern"),
        (LENGTHS, f"{LENGTHS}\n| Gull | 20 |", LENGTHS.replace("(m)", "(ft)").replace("10", "33")),
    ],
)
def test_added_text_whose_header_or_item_has_changed_is_a_conflict(tmp_path, base, one, other, turn):
    assert "one side added" in conflict(with_two_versions(tmp_path, base, one, other, turn))


@pytest.mark.parametrize(
    "added",
    [
        " It may carry {0}:\n\n- Small {0}",
        "\n\nIt carries {0} [2].\n\n2. A book of {0}",
        "\n\nSee [{0}][2].\n\n[2]: https://example.com/{0}",
    ],
)
def test_additions_that_would_take_each_others_list_or_reference_are_a_conflict(tmp_path, added):
    base = "The Tern is old."
    one, other = (base + added.format(cargo) for cargo in ("dogs", "fuel"))
    assert "each side added" in conflict(with_two_versions(tmp_path, base, one, other, 1))


@pytest.mark.parametrize("turn", [1, -1])
def test_an_item_keeps_a_new_child_when_it_gains_a_first_sentence(tmp_path, turn):
    base, longer = "- The Tern is small.\n  - cheap", "- It is old. The Tern is small.\n  - cheap"
    repo = with_two_versions(tmp_path, base, longer, f"{base}\n  - leaks", turn)
    assert repo.run("wiki", "update").returncode == 0
    assert repo.read("wiki/boat.md") == f"# Boats\n\n{longer}\n  - leaks\n"


@pytest.mark.parametrize("turn", [1, -1])
@pytest.mark.parametrize(
    ("edited", "merged"),
    [
        ("1. Buy a ticket.\n2. Now board the boat.\n3. Find a seat.", ["Now board the boat.", "Find a seat."]),
        ("1. Buy a ticket.\n2. Find a seat.", ["Find a seat."]),
    ],
)
def test_an_items_new_number_gives_way_to_an_edit_or_a_removal(tmp_path, edited, merged, turn):
    base = "1. Buy a ticket.\n2. Board the boat.\n3. Find a seat."
    renumbered = "1. Check the tide.\n2. Buy a ticket.\n3. Board the boat.\n4. Find a seat."
    repo = with_two_versions(tmp_path, base, renumbered, edited, turn)
    wiki(repo, "update")
    items = re.sub(r"(?m)^\d\. ", "", repo.read("wiki/boat.md")).splitlines()[2:]
    assert items == ["Check the tide.", "Buy a ticket.", *merged]


@pytest.mark.parametrize("turn", [1, -1])
@pytest.mark.parametrize(
    ("base", "changed", "old", "new"),
    [
        ("1. Pay.\n2. Board the boat.", "1. Queue.\n2. Pay.\n3. Board the boat.", "the boat", "the red boat"),
        ("1. Pay.\n2. Board the boat.", "1. Pay.\n   1. Board the boat.", "the boat", "the red boat"),
        (
            "## Now\n\nIt has 450 seats.\n\n## Next\n\nIt has 620 seats.",
            "## Past\n\nIt has 450 seats.\n\n## Now\n\nIt has 620 seats.",
            "450 seats.",
            "450 seats. Most are on deck.",
        ),
    ],
)
def test_new_numbers_and_headings_stay_with_the_other_sides_edit(tmp_path, base, changed, old, new, turn):
    repo = with_two_versions(tmp_path, base, changed, base.replace(old, new), turn)
    wiki(repo, "update")
    assert repo.read("wiki/boat.md") == f"# Boats\n\n{changed.replace(old, new)}\n"


HEADER = "| Boat | Length |\n|---|---|\n"


def with_a_fleet(repo, boats):
    lengths = {boat: f"{number}0 m" for number, boat in enumerate(boats, 1)}
    rows = [f"| {boat} | {length}[^{boat}] |\n" for boat, length in lengths.items()]
    said = {boat: f"The {boat} is {length} long." for boat, length in lengths.items()}
    notes = "".join(f'[^{boat}]: fleet.md — *"{quote}"*\n' for boat, quote in said.items())
    repo.write("raw/fleet.md", "\n\n".join(said.values()) + "\n")
    repo.write("wiki/boat.md", f"# Boats\n\n{HEADER}{''.join(rows)}\n{notes}")
    save(repo)
    return rows


def disputing_row(boat):
    return disputing(boat, f"| {boat} |", f"The {boat} is now 45 m long.", page="boat")


@pytest.mark.parametrize("turn", [1, -1])
@pytest.mark.parametrize(
    ("boats", "disputed"),
    [
        ("Tern Gull Skua", "Tern Gull"),
        ("Tern Gull Skua", "Tern Skua"),
        ("Tern Gull Skua", "Gull Skua"),
        ("Gull Skua", "Gull Skua"),
    ],
)
def test_two_rows_of_one_table_are_disputed_on_two_branches(repo, boats, disputed, turn):
    rows = with_a_fleet(repo, boats.split())
    diverge(repo, *map(disputing_row, disputed.split()[::turn]))
    page = updated(repo)
    assert page.count("\n\n::: disputed\n") == 2 and page.count(HEADER) == len(rows), page
    assert all(f"{HEADER}{row}" in page for row in rows), page


@pytest.mark.parametrize("turn", [1, -1])
@pytest.mark.parametrize("boat", ["Tern", "Gull"])
def test_a_new_row_stays_in_the_table_that_a_disputed_one_leaves(repo, boat, turn):
    rows = with_a_fleet(repo, ["Tern", "Gull"])

    def add_row(repo):
        repo.replace("wiki/boat.md", rows[1], f"{rows[1]}| Auk | unknown |\n")
        save(repo)

    diverge(repo, *[disputing_row(boat), add_row][::turn])
    assert f"# Boats\n\n{HEADER}{rows[boat == 'Tern']}| Auk | unknown |\n\n::: disputed" in updated(repo)


def test_a_table_that_never_had_rows_stays(repo):
    def edit(repo):
        repo.replace("wiki/boat.md", "None yet.", "None so far.")
        save(repo)

    with_a_fleet(repo, ["Tern", "Gull"])
    repo.replace("wiki/boat.md", "\n[^Tern]:", f"\n## Planned\n\n{HEADER}\nNone yet.\n\n[^Tern]:")
    save(repo)
    diverge(repo, disputing_row("Tern"), edit)
    assert f"## Planned\n\n{HEADER}\nNone so far." in updated(repo)


def test_a_row_that_stands_goes_back_into_its_table(repo):
    tern, gull = with_a_fleet(repo, ["Tern", "Gull"])
    disputing_row("Gull")(repo)
    wiki(repo, "settle", "boat", "--for", "1", "--fold", "--reason", "measured again")
    assert repo.read("wiki/boat.md").startswith(f"# Boats\n\n{HEADER}{tern}{gull}\n")


def test_the_line_below_a_folded_row_does_not_join_the_table(repo):
    with_a_fleet(repo, ["Tern", "Gull"])
    disputing_row("Gull")(repo)
    repo.replace("wiki/boat.md", "\n:::\n", "\n:::\nAsk at the office.\n")
    save(repo)
    wiki(repo, "settle", "boat", "--for", "1", "--fold", "--reason", "measured again")
    assert "| Gull | 20 m[^Gull] |\n\nAsk at the office." in repo.read("wiki/boat.md")


@pytest.mark.parametrize(
    ("boats", "disputed", "left"),
    [
        ("Tern Gull", "Gull", ""),
        ("Tern Gull", "Tern", ""),
        ("Tern Gull Skua", "Gull Skua", "Skua"),
        ("Gull Skua", "Gull Skua", ""),
        ("Gull Skua", "Skua Gull", ""),
    ],
)
@pytest.mark.parametrize("is_retracted", [True, False])
def test_a_row_goes_back_into_its_table_when_its_dispute_goes(repo, boats, disputed, left, is_retracted):
    rows = with_a_fleet(repo, boats.split())
    for boat in disputed.split():
        disputing_row(boat)(repo)
    for boat in sorted(set(disputed.split()) - {left}):
        if is_retracted:
            wiki(repo, "retract", f"raw/{boat}.md", "--reason", f"{boat} was forged")
        else:
            wiki(repo, "settle", "boat", "--claim", f"{boat} is now", "--for", "1", "--fold", "--reason", "measured")
    _, table, *rest = repo.read("wiki/boat.md").partition("## History")[0].split("\n\n")
    kept = [row for row in rows if not (left and left in row)]
    assert sorted(table.splitlines()) == sorted("".join([HEADER, *kept]).splitlines())
    assert "".join(rest).count(HEADER) == bool(left) and "" not in rest[:-1] and repo.verify().errors == 0


def test_rows_that_one_source_disputed_all_go_back(repo):
    rows = with_a_fleet(repo, ["Tern", "Gull", "Skua"])
    said = {boat: f"The {boat} is now 45 m long." for boat in ("Skua", "Gull")}
    repo.write("raw/survey.md", "\n\n".join(said.values()))
    fields = ({"existing_claim": f"| {boat} |", "claim": new, "quote": new} for boat, new in said.items())
    apply(repo, "raw/survey.md", *({"op": "stage_hedge", "page": "boat", **each} for each in fields))
    wiki(repo, "retract", "survey.md", "--reason", "forged")
    assert repo.read("wiki/boat.md").startswith(f"# Boats\n\n{HEADER}{''.join(rows)}\n[^Tern]:")


@pytest.mark.parametrize("turn", [1, -1])
@pytest.mark.parametrize("disputed", ["Skua", "Tern", "Gull Skua"])
def test_a_new_block_does_not_part_a_table_from_its_disputed_rows(repo, disputed, turn):
    rows = with_a_fleet(repo, ["Tern", "Gull", "Skua"])

    def dispute(repo):
        for boat in disputed.split():
            disputing_row(boat)(repo)

    def add_block(repo):
        repo.replace("wiki/boat.md", rows[-1], f"{rows[-1]}| Auk | unknown |\n\nAsk at the office.\n")
        save(repo)

    diverge(repo, *[dispute, add_block][::turn])
    page = updated(repo)
    assert "| Auk | unknown |\n\n::: disputed" in page and ":::\n\nAsk at the office.\n\n[^" in page, page


DOGS, DOGS_IN_FULL = "Dogs travel on a lead", "Dogs travel on a lead at all times."


def anchoring(quote, actor="scribe"):
    operation = {"op": "stage_anchor", "page": "ferry", "existing_claim": DOGS, "source": "raw/dogs.md", "quote": quote}
    return lambda repo: apply(repo, None, operation, flags=("--actor", actor))


def anchoring_by_hand(label, quote):
    def write(repo):
        repo.append(PAGE, f'[^{label}]: dogs.md — *"{quote}"*\n')
        editing(f"{DOGS}.\n", f"{DOGS}.[^{label}]\n")(repo)

    return write


@pytest.mark.parametrize(
    ("on_trunk", "on_branch", "footnotes"),
    [
        (anchoring(DOGS), anchoring(DOGS, "clerk"), 1),
        (anchoring(DOGS), anchoring(DOGS_IN_FULL), 2),
        (anchoring(DOGS), anchoring_by_hand("3", DOGS), 1),
        (anchoring_by_hand("3", DOGS), anchoring_by_hand("4", DOGS), 1),
        (anchoring_by_hand("3", DOGS), anchoring_by_hand("3", DOGS_IN_FULL), 2),
    ],
)
def test_a_sentence_that_both_sides_anchored_has_one_belief(repo, on_trunk, on_branch, footnotes):
    repo.write("raw/dogs.md", f"{DOGS_IN_FULL}\n")
    repo.replace(PAGE, "## Crossing", f"{DOGS}.\n\n## Crossing")
    repo.commit()
    diverge(repo, on_trunk, on_branch)
    assert updated(repo).count(": dogs.md") == footnotes
    (belief,) = (one for one in beliefs(repo, SIDECAR).values() if DOGS in one["statement"])
    assert len(belief["footnote_ids"]) == len(belief["provenance_ids"]) == footnotes
    assert belief["belief_id"] in repo.git("show", f"main:{SIDECAR}")


def test_a_claim_that_both_sides_anchored_and_the_trunk_disputed_is_not_believed(repo):
    def dispute(repo):
        anchoring_by_hand("3", DOGS)(repo)
        hedge(repo, "notice", DOGS, "Dogs now travel in a crate.")

    repo.write("raw/dogs.md", f"{DOGS_IN_FULL}\n")
    repo.replace(PAGE, "## Crossing", f"{DOGS}.\n\n## Crossing")
    repo.commit()
    diverge(repo, dispute, anchoring_by_hand("4", DOGS))
    updated(repo)
    assert all("superseded_at" in one for one in beliefs(repo, SIDECAR).values() if DOGS in one["statement"])


def test_a_row_does_not_cross_a_rule_to_join_another_table(repo):
    _, gull = with_a_fleet(repo, ["Tern", "Gull"])
    repo.replace("wiki/boat.md", gull, f"\n---\n\n{HEADER}{gull}")
    save(repo)
    before = repo.read("wiki/boat.md")
    disputing_row("Gull")(repo)
    wiki(repo, "retract", "raw/Gull.md", "--reason", "forged")
    assert repo.read("wiki/boat.md") == before


def test_a_row_that_returns_in_a_blockquote_leaves_no_empty_line_of_it(repo):
    table = HEADER + "".join(with_a_fleet(repo, ["Tern", "Gull", "Skua"]))
    repo.replace("wiki/boat.md", table, "".join(f"> {line}\n" for line in table.splitlines()))
    save(repo)
    for boat in ("Gull", "Tern"):
        disputing_row(boat)(repo)
    wiki(repo, "settle", "boat", "--claim", "Gull is now", "--for", "1", "--fold", "--reason", "measured")
    assert ":::\n\n[^" in repo.read("wiki/boat.md")


def test_update_names_the_pages_that_it_merged_and_those_that_followed(repo):
    def link_and_add(repo):
        repo.write("raw/timetable-src.md", "Boats leave on the hour.\n")
        repo.write("wiki/timetable.md", cited("timetable", "Boats leave on the hour.") + "\nSee [it](ferry.md).\n")
        tea(repo)

    diverge(repo, running("rename", "ferry", "boat"), link_and_add)
    said = repo.copied_to(repo.path.with_name("copy")).run("wiki", "update").stdout
    assert re.fullmatch(r"merged wiki/boat.md\nadjusted wiki/timetable.md\nUpdated to \w{10}\.\n", said)
    answer = wiki(repo, "update")
    assert (answer["merged"], answer["adjusted"]) == (["wiki/boat.md"], ["wiki/timetable.md"])


def test_update_says_where_it_redid_a_retraction(repo):
    diverge(repo, retract, split)
    assert wiki(repo, "update")["notes"][0].startswith("the retraction of raw/times.md was redone in wiki/")


def test_update_says_when_no_page_needed_merging(repo):
    diverge(repo, dogs, running("append-log", "--actor", "scribe", "--entry", "looked"))
    assert re.fullmatch(r"Updated to \w{10}, with no page to merge\.\n", repo.run("wiki", "update").stdout)
