"""Branches with no page in common land in any order, and the trunk folds their entries into its lists."""

import json

import pytest
from ferry import CAPACITY, LICENCE, LISTS, branch, by_hand, ferry, hedge, land, new_page, save, waiting
from landings import INDEPENDENT, simulate
from plans import apply, assert_sound, wiki
from repos import LIMITS, Repo, rules

DOGS, TEA = "Dogs travel on a lead.", "Tea is served in the cabin."


@pytest.fixture
def repo(tmp_path):
    return ferry(tmp_path / "wiki")


def lists(repo):
    return [repo.read(path) for path in LISTS]


@pytest.mark.parametrize("preset", ["strict", "standard"])
def test_independent_ingests_land_untouched(tmp_path, preset):
    repo = ferry(tmp_path, preset)
    branch(repo, "a"), new_page(repo, "dogs", DOGS)
    branch(repo, "b"), new_page(repo, "tea", TEA)
    branch(repo, "c"), by_hand(repo, "bicycles", "Bicycles stand in the rack at the stern.")
    branch(repo, "d"), hedge(repo, "inspection", CAPACITY, LICENCE)
    for name in "cadb":
        land(repo, name)
    audit = repo.run("verify")
    assert audit.returncode == 0 and f"{repo.verify().checked.waiting} entries wait for `wiki fold`" in audit.stdout
    save(repo)
    assert waiting(repo) == [] and repo.verify().checked.waiting == 0
    assert "dogs" in repo.read("wiki/log.md") and "tea" in repo.read("wiki/log.md")
    assert repo.read("wiki/overview.md").count("ferry.md#capacity") == 1
    if preset == "strict":
        assert [repo.read("wiki/index.md").count(f"{name}.md)") for name in ("dogs", "tea", "bicycles")] == [1, 1, 1]
    assert_sound(repo, "main@{5}")


def test_the_trunk_alone_has_no_waiting_entries_and_one_file_of_overrides(repo):
    new_page(repo, "dogs", DOGS)
    wiki(repo, "retract", "times.md", "--reason", "gone")
    assert "dogs" in repo.read("wiki/index.md") and "gone" in repo.read(".verify-overrides.yaml")
    assert not [path for path in repo.git("ls-files").split() if ".waiting/" in path or ".verify-overrides/" in path]


def test_a_wiki_that_is_started_on_a_branch_has_its_lists(tmp_path):
    repo = Repo(tmp_path)
    repo.git("init", "-q", "-b", "main")
    repo.commit(), branch(repo, "topic"), wiki(repo, "init")
    assert all(lists(repo)) and waiting(repo) == []


def test_folded_lists_are_those_that_the_trunk_would_have_written(repo, tmp_path):
    repo.write("wiki/index.md", "# Index\r\n\r\nMy words.\r\n\r\n* [Ferry](ferry.md): mine\r\n\r\nA footer.\r\n")
    repo.write("wiki/log.md", "# Log\n\n```\n## 2020-01-01 form\n```\n\n## 2025-02-01 b\n\n- x\n\n## 2025-01-01 a\n")
    repo.commit()
    alone, before = repo.copied_to(tmp_path / "alone"), lists(repo)
    branch(repo, "topic")
    for each in (repo, alone):
        new_page(each, "dogs", DOGS)
        hedge(each, "inspection", CAPACITY, LICENCE)
        wiki(each, "settle", "ferry", "--reason", "the licence counts")
        wiki(each, "rename", "dogs", "pets")
        wiki(each, "append-log", "--actor", "scribe", "--entry", "again")
        wiki(each, "append-log", "--actor", "scribe", "--entry", "again")
    assert lists(repo) == before
    assert wiki(repo, "disputes") == wiki(alone, "disputes")
    assert wiki(repo, "fold")["commit"] and waiting(repo) == []
    assert [(repo.path / path).read_bytes() for path in LISTS] == [(alone.path / path).read_bytes() for path in LISTS]


@pytest.mark.parametrize(
    "command",
    [("settle", "{}", "--reason", "checked"), ("rename", "{}", "{}2"), ("retract", "{}-src.md", "--reason", "x")],
)
def test_edits_to_neighbouring_entries_do_not_conflict(repo, command):
    for name, sentence in (("dogs", DOGS), ("tea", TEA)):
        new_page(repo, name, sentence)
        hedge(repo, f"{name}-news", sentence, f"No more {name} from June onwards.", page=name)
    wiki(repo, "map")
    for name in ("dogs", "tea"):
        branch(repo, name), wiki(repo, *(part.format(name) for part in command))
    if command[0] == "retract":
        assert "policy-changed" in rules(repo.verify(trust="base", base="main", head="tea"))
    land(repo, "tea", trust="head")
    wiki(repo, "fold")
    land(repo, "dogs", trust="head")
    assert repo.verify().findings == ()
    wiki(repo, "fold")
    assert repo.verify().findings == () and waiting(repo) == []
    assert repo.read("wiki/overview.md").count("Then:") == (0 if command[0] == "retract" else 2)


def test_a_folding_lands_by_a_pull_request_after_older_entries_have_arrived(repo):
    branch(repo, "early"), new_page(repo, "dogs", DOGS)
    branch(repo, "late"), wiki(repo, "append-log", "--actor", "scribe", "--entry", "one"), new_page(repo, "tea", TEA)
    land(repo, "late")
    branch(repo, "fold"), wiki(repo, "fold")
    land(repo, "early")
    land(repo, "fold")
    assert "tea" in repo.read("wiki/log.md") and len(waiting(repo)) == 1
    assert wiki(repo, "append-log", "--actor", "scribe", "--entry", "on the trunk") and waiting(repo) == []
    assert "dogs" in repo.read("wiki/log.md") and wiki(repo, "fold")["commit"] is None


def test_a_persons_words_are_kept_when_a_waiting_edit_names_their_entry(repo):
    branch(repo, "topic"), hedge(repo, "inspection", CAPACITY, LICENCE)
    repo.git("switch", "-q", "main")
    repo.replace("wiki/index.md", CAPACITY, "In my own words.")
    repo.commit()
    land(repo, "topic")
    wiki(repo, "fold")
    assert "In my own words." in repo.read("wiki/index.md")


def test_an_edit_to_a_lists_prose_is_made_in_its_own_file(repo):
    repo.replace("wiki/overview.md", "# Overview\n", "# Overview\n\nAll about boats.\n")
    repo.commit()
    branch(repo, "topic")
    apply(repo, None, {"op": "str_replace", "page": "overview", "old": "boats", "new": "ferries"})
    assert "All about ferries." in repo.read("wiki/overview.md") and "wrote" not in repo.read("wiki/log.md")


def test_fix_on_a_branch_does_nothing_the_second_time(repo):
    wiki(repo, "map")
    branch(repo, "topic"), by_hand(repo, "dogs", DOGS)
    assert repo.run("verify", "--fix").stderr == "" and repo.git("status", "--porcelain") == ""
    assert "dogs" not in repo.read("wiki/MAP.md")
    land(repo, "topic")
    save(repo)
    assert "dogs" in repo.read("wiki/MAP.md")


def test_an_override_of_uncommitted_work_gets_a_file_of_its_own(repo):
    wiki(repo, "map")
    branch(repo, "topic"), new_page(repo, "dogs", DOGS)
    repo.append("wiki/t/dogs.md", "\nSee [[cats]].\n")
    done = wiki(repo, "override", "--new", "--reason", "it is on its way")
    (name,) = done["changed"]
    assert done["findings"] == [] and name.startswith(".verify-overrides/") and len(waiting(repo)) == 1
    assert ("policy-changed", name) in [(each.rule, each.path) for each in repo.verify(trust="base").findings]


def test_a_waiting_entry_is_checked_and_kept_like_any_other(repo):
    branch(repo, "topic"), new_page(repo, "dogs", DOGS)
    land(repo, "topic")
    (name,) = waiting(repo)
    repo.replace(name, "read dogs-src.md", "read nothing")
    repo.replace(name, "(t/dogs.md): Dogs", "(t/cats.md): Dogs")
    report = repo.verify()
    assert rules(report) == ["link-broken", "log-rewritten", "page-unindexed"]
    broken = next(finding for finding in report.findings if finding.rule == "link-broken")
    assert name in broken.help and broken.line == len(repo.read("wiki/index.md").splitlines())


@pytest.mark.parametrize(
    "edits",
    [
        "nothing",
        [{"list": "wiki/ferry.md", "add": ["- An entry."]}],
        [{"list": "raw/index.md", "add": ["- An entry."]}],
        [{"list": "../log.md", "add": ["- An entry."]}],
        [{"list": "wiki/log.md", "add": ["- An entry."]}, {"list": "wiki/log.md", "add": ["<!--"]}],
        [{"list": "wiki/log.md", "add": "- An entry."}],
    ],
)
def test_a_file_that_cannot_be_folded_is_reported_and_kept(repo, edits):
    repo.write("wiki/.waiting/1-mine.json", json.dumps({"edits": edits}))
    done = repo.json("--fix")
    assert [(each["rule"], each["path"]) for each in done["findings"]] == [("page-unreadable", *waiting(repo))]
    assert repo.git("status", "--porcelain") == "?? wiki/.waiting/"


def test_a_branch_that_passes_also_passes_when_squashed(repo):
    branch(repo, "topic")
    wiki(repo, "reword", "ferry", "--claim", "ferry takes", "--to", "ferry holds", "--reason", "plainer")
    repo.write(".git/new.md", repo.read("wiki/ferry.md").replace("# Ferry", "# Boats"))
    wiki(repo, "supersede", "ferry", "--from", ".git/new.md", "--reason", "wider page")
    assert repo.verify(trust="base", base="main", head="topic").errors == 0
    repo.git("switch", "-q", "main")
    repo.git("merge", "-q", "--squash", "topic")
    repo.commit("squash")
    assert repo.verify(since="HEAD~1", head="HEAD").errors == 0


@pytest.mark.parametrize("is_named_in_runs", [True, False])
def test_a_debt_is_in_the_audit_and_stops_only_its_writer(acme, is_named_in_runs):
    acme.env = {"GIT_AUTHOR_NAME": "Ann"}
    for number in range(5):
        acme.write(f"raw/n{number}.md", f"Notice {number}: an API key may send requests each minute.\n")
        assert apply(acme, f"raw/n{number}.md")["owed_pages"] == [LIMITS]
    for path in () if is_named_in_runs else acme.path.glob("runs/*-n?-*/plan.json"):  # as earlier releases wrote them
        acme.replace(path, '"by": "Ann",', "")
        acme.write(".verify.yaml", "preset: standard\n")
    acme.commit()
    owed = [finding for finding in acme.verify().findings if finding.rule == "cascade-incomplete"]
    assert [finding.summary for finding in owed] == [f"Ann still owes pages for this source: {LIMITS}"] * 5
    assert acme.verify(since="HEAD~1").findings == ()
    acme.write("raw/more.md", "An API key may send more requests each minute.\n")
    assert apply(acme, "raw/more.md", code=1)["error"] == "coverage_too_low"
    assert apply(acme, "raw/more.md", flags=["--actor", "scribe", "--dry-run"])["changed"]
    acme.env = {}
    assert apply(acme, "raw/more.md")["commit"]


def test_a_small_team(tmp_path):
    tally = simulate(tmp_path, writers=4, changes=12, seed=1)
    assert tally.faults == [] and tally.outcomes[INDEPENDENT] >= 6


def test_a_page_that_two_branches_index_with_their_own_is_listed_once(repo):
    repo.write("wiki/timeline.md", "# Timeline\n\nThe ferry has long sailed (source: guide.md).\n")
    repo.commit()
    branch(repo, "a"), by_hand(repo, "dogs", DOGS)
    branch(repo, "b"), by_hand(repo, "tea", TEA)
    for name in "ab":
        land(repo, name)
    wiki(repo, "fold")
    assert [repo.read("wiki/index.md").count(f"({name}.md)") for name in ("dogs", "tea", "timeline")] == [1, 1, 1]


def test_a_new_page_is_indexed_beside_those_of_its_folder_and_still_waits(repo):
    repo.write("wiki/index.md", "# Index\n\n## Boats\n\n- [Ferry](ferry.md)\n\n## Crew\n\n- Nobody yet\n")
    repo.commit()
    branch(repo, "a"), by_hand(repo, "dogs", DOGS)
    branch(repo, "b"), by_hand(repo, "tea", TEA)
    land(repo, "a"), land(repo, "b"), wiki(repo, "fold")
    boats, crew = repo.read("wiki/index.md").split("## Crew")
    assert "dogs.md" in boats and "tea.md" in boats and crew == "\n\n- Nobody yet\n"
