"""A landed change is undone by `wiki revert` or by git, and has one finding either way."""

import pytest
from ferry import CAPACITY, LICENCE, TIME, branch, ferry, hedge, land, new_page, save
from plans import apply, wiki
from repos import rules, template

DOGS = "Dogs travel on a lead."


@template
def with_a_bad_merge(path):
    """Its last commit merges a request that adds a page and opens a dispute."""
    repo = ferry(path)
    branch(repo, "bad")
    new_page(repo, "dogs", DOGS)
    hedge(repo, "inspection", CAPACITY, LICENCE)
    land(repo, "bad")
    return repo


@pytest.fixture
def repo(tmp_path):
    repo = with_a_bad_merge(tmp_path / "wiki")
    repo.bad = repo.head
    return repo


def the_finding(repo, **options):
    (finding,) = repo.verify(base="main", **options).findings
    assert finding.rule == "change-reverted" and repo.bad[:10] in finding.summary
    return finding


def assert_lands_once_approved(repo):
    assert the_finding(repo, head="undo", trust="base").severity == "error"
    assert the_finding(repo, head="undo", trust="head").severity == "warning"
    land(repo, "undo", trust="head")
    wiki(repo, "fold")
    assert repo.verify().findings == ()
    assert repo.read("wiki/ferry.md").strip() == repo.git("show", f"{repo.bad}^:wiki/ferry.md")
    assert "dogs" not in repo.read("wiki/index.md") and "ferry.md#" not in repo.read("wiki/overview.md")


@pytest.mark.parametrize("is_folded", [False, True])
def test_wiki_revert_keeps_the_log_and_later_work(repo, is_folded):
    if is_folded:
        new_page(repo, "tea", "Tea is served in the cabin.")
    branch(repo, "undo")
    assert wiki(repo, "revert", repo.bad, "--reason", "a *forged* source")["later_work"] == []
    assert wiki(repo, "revert", repo.bad, "--reason", "again")["commit"] is None
    repo.git("commit", "-q", "--amend", "-m", "as a squash may leave it")
    assert_lands_once_approved(repo)
    log = repo.read("wiki/log.md")
    assert "read dogs-src.md" in log and f"reverted {repo.bad[:10]}: a \\*forged\\* source" in log
    assert ("tea" in repo.read("wiki/index.md")) == is_folded and not (repo.path / "raw/inspection.md").exists()


def test_git_revert_has_the_same_finding(repo):
    branch(repo, "undo")
    repo.git("revert", "--no-commit", "-m1", repo.bad)
    assert the_finding(repo, staged=True).severity == "warning"
    repo.git("revert", "--continue", env={"GIT_EDITOR": "true"})
    assert_lands_once_approved(repo)


def test_after_git_revert_fix_takes_out_the_entries_that_were_folded_in(repo):
    wiki(repo, "fold")
    branch(repo, "undo")
    repo.git("revert", "--no-edit", "-m1", repo.bad)
    finding = the_finding(repo)
    assert finding.severity == "error" and "--fix" in finding.help
    save(repo)
    assert_lands_once_approved(repo)


def test_a_revert_hides_no_other_loss_and_half_of_one_is_none(repo):
    branch(repo, "undo")
    repo.git("revert", "--no-edit", "-m1", repo.bad)
    repo.git("rm", "-q", "raw/times.md")
    assert {"change-reverted", "source-modified"} <= set(rules(repo.verify(base="main")))
    repo.git("reset", "-q", "--hard")
    repo.git("checkout", "main", "--", "wiki/t", "raw")
    assert "change-reverted" not in rules(report := repo.verify(base="main")) and report.errors


def test_a_request_that_landed_as_several_commits(repo):
    branch(repo, "undo")
    wiki(repo, "revert", "bad~2..bad", "--reason", "forged")
    repo.bad, merge = repo.git("rev-parse", "bad"), repo.bad
    assert the_finding(repo, trust="base") and repo.git("diff", f"{merge}^", "--", "raw", "wiki/ferry.md") == ""


def test_later_work_on_the_same_lines_is_named_and_nothing_is_written(repo):
    later = hedge(repo, "recount", LICENCE, "The ferry seats 100 passengers.")["commit"]
    refusal = wiki(repo, "revert", repo.bad, "--reason", "forged", code=1)
    assert refusal["error"] == "rested_on" and f"wiki/ferry.md was changed by {later[:10]}" in refusal["message"]
    assert repo.head == later
    wiki(repo, "revert", later, "--reason", "it rests on a forgery")
    assert wiki(repo, "revert", repo.bad, "--reason", "forged")["commit"]


def test_a_source_that_later_work_cites_stays(repo):
    content = repo.read("wiki/t/dogs.md").replace("# dogs", "# Pets")
    apply(repo, None, {"op": "stage_new_page", "topic": "t", "slug": "pets", "content": content})
    apply(repo, None, {"op": "str_replace", "page": "ferry", "old": "# Ferry\n", "new": "# The ferry\n"})
    said = wiki(repo, "revert", repo.bad, "--reason", "forged")["later_work"]
    assert said[0] == "raw/dogs-src.md stays, since it is cited by wiki/t/pets.md" and "wiki/ferry.md" in said[1]
    assert repo.read("wiki/ferry.md").startswith("# The ferry") and TIME in repo.read("wiki/ferry.md")
    assert LICENCE not in repo.read("wiki/ferry.md") and repo.verify().errors == 0


@pytest.mark.parametrize(("name", "why"), [("nothing", "is no commit"), ("other", "not in this branch")])
def test_only_a_landed_commit_is_reverted(repo, name, why):
    branch(repo, "other"), repo.commit(), repo.git("switch", "-q", "main")
    assert why in wiki(repo, "revert", name, "--reason", "forged", code=2)


def test_a_revert_of_uncited_text_needs_approval_too(tmp_path):
    repo = ferry(tmp_path / "wiki", "standard")
    repo.write("raw/dogs.md", "Dogs pay 12 euros.\n")
    repo.write("wiki/dogs.md", "---\nsources: [raw/dogs.md]\n---\n# Dogs\n\nDogs pay 12 euros.\n")
    repo.bad = repo.commit()
    branch(repo, "undo")
    wiki(repo, "revert", repo.bad, "--reason", "forged")
    assert the_finding(repo, head="undo", trust="base").severity == "error"


def test_a_revert_takes_out_the_first_entry_of_a_section(tmp_path):
    repo = ferry(tmp_path, "standard")
    repo.write("wiki/overview.md", "# Overview\n\nMy words.\n")
    repo.commit()
    hedge(repo, "inspection", CAPACITY, LICENCE)
    wiki(repo, "revert", "HEAD", "--reason", "a forged source")
    assert "ferry.md#" not in repo.read("wiki/overview.md") and "My words." in repo.read("wiki/overview.md")


def test_a_new_sidecar_goes_though_it_has_moved_with_its_page(tmp_path):
    repo = ferry(tmp_path / "wiki", "standard")
    repo.git("rm", "-q", "--ignore-unmatch", "wiki/ferry.beliefs.json")
    repo.commit("no sidecar", "--allow-empty")
    hedge(repo, "inspection", CAPACITY, LICENCE)
    bad = repo.head
    wiki(repo, "rename", "ferry", "boat")
    assert "Rename wiki/ferry.md" in wiki(repo, "revert", bad, "--reason", "forged")["later_work"][0]
    assert not list(repo.path.glob("wiki/*.beliefs.json")) and LICENCE not in repo.read("wiki/boat.md")


@pytest.mark.parametrize("flags", [(), ("--fold",), ("--for", "1", "--fold")])
@pytest.mark.parametrize("is_on_branch", [False, True])
def test_a_settlement_is_reverted_after_renames(repo, flags, is_on_branch):
    def rename(repo):
        wiki(repo, "rename", "ferry", "wiki/fleet/boat.md")
        wiki(repo, "rename", "inspection.md", "survey.md")

    wiki(repo, "fold")
    unsettled = repo.copied_to(repo.path.with_name("unsettled"))
    rename(unsettled)
    settlement = wiki(repo, "settle", "ferry", "--reason", "counted", *flags)["commit"]
    rename(repo)
    if is_on_branch:
        branch(repo, "undo")
    wiki(repo, "revert", settlement, "--reason", "a miscount")
    wiki(repo, "fold")
    for name in ("fleet/boat.md", "fleet/boat.beliefs.json", "index.md"):
        assert repo.read(f"wiki/{name}") == unsettled.read(f"wiki/{name}")
    assert repo.read("wiki/overview.md").startswith(unsettled.read("wiki/overview.md"))
    assert repo.verify(base="main").errors == 0 and "counted" not in repo.read("wiki/overview.md")


def test_a_restored_link_leads_to_the_new_name_of_its_page(repo):
    apply(repo, None, {"op": "stage_cross_ref", "from": "dogs", "to": "ferry"})
    repo.replace("wiki/t/dogs.md", "\nSee also: [Ferry](../ferry.md).\n", "")
    bad = repo.commit()
    wiki(repo, "rename", "ferry", "boat")
    wiki(repo, "revert", bad, "--reason", "a slip")
    assert "See also: [Ferry](../boat.md)." in repo.read("wiki/t/dogs.md")


INDEX = (
    "# Index\n\n- [[ferry]]\n\n## Boats\n\n- [[auk]]\n- [[gull]]\n- [[tern]]\n\n## Piers\n\n- [[east]]\n- [[west]]\n"
)


@pytest.mark.parametrize("is_on_branch", [False, True])
@pytest.mark.parametrize(
    ("removed", "later"),
    [
        ("- [[gull]]\n", ("", "")),
        ("- [[east]]\n", ("", "")),
        ("- [[west]]\n", ("", "")),
        ("## Boats\n\n- [[auk]]\n- [[gull]]\n- [[tern]]\n\n", ("", "")),
        ("- [[gull]]\n", ("[[auk]]\n", "[[auk]], the oldest\n")),
        ("- [[gull]]\n", ("[[auk]]\n", "[[auk]]\n  - sold\n")),
        ("- [[tern]]\n", ("\n## Piers", "- Others\n\n## Piers")),
        ("- [[tern]]\n", ("## Piers", "## Quays")),
        ("- [[east]]\n", ("## Piers", "## Quays")),
        ("- [[west]]\n", ("", "\n## More\n\n- Maps\n")),
        ("## Boats\n\n- [[auk]]\n- [[gull]]\n- [[tern]]\n\n", ("- [[ferry]]\n", "- [[ferry]]\n- Others\n")),
    ],
)
def test_a_restored_entry_goes_back_to_its_place(tmp_path, removed, later, is_on_branch):
    def with_later_work(text):
        return text.replace(*later) if later[0] else text + later[1]

    repo = ferry(tmp_path / "wiki", "standard")
    for name in ("auk", "gull", "tern", "east", "west"):
        repo.write(f"wiki/{name}.md", f"# {name}\n")
    repo.write("wiki/index.md", INDEX)
    repo.commit()
    repo.replace("wiki/index.md", removed, "")
    bad = repo.commit()
    repo.write("wiki/index.md", with_later_work(repo.read("wiki/index.md")))
    repo.commit()
    if is_on_branch:
        branch(repo, "undo")
    wiki(repo, "revert", bad, "--reason", "a slip")
    assert repo.verify(base="main").errors == 0 and repo.run("verify", "--diff", "--select", "links").stdout == ""
    wiki(repo, "fold")
    assert repo.read("wiki/index.md") == with_later_work(INDEX)


def test_an_entry_is_restored_in_its_place_while_others_wait(tmp_path):
    repo = ferry(tmp_path / "wiki")
    for name in ("auk", "gull", "tern"):
        new_page(repo, name, f"The {name} sails at dawn.")
    index = repo.read("wiki/index.md")
    repo.write("wiki/index.md", "".join(line for line in index.splitlines(True) if "gull" not in line))
    bad = repo.commit()
    branch(repo, "undo")
    new_page(repo, "dogs", DOGS)
    wiki(repo, "revert", bad, "--reason", "a slip")
    land(repo, "undo", trust="head")
    wiki(repo, "fold")
    assert repo.read("wiki/index.md").startswith(index) and repo.read("wiki/index.md").count("dogs.md") == 1


def test_a_restored_row_does_not_part_a_header_from_its_dashes(tmp_path):
    repo = ferry(tmp_path / "wiki", "standard")
    repo.write("wiki/auk.md", "# auk\n")
    repo.write("wiki/index.md", "# Index\n\n| Page | N |\n|---|---|\n| [[auk]] | 1 |\n| [[ferry]] | 2 |\n")
    repo.commit()
    repo.replace("wiki/index.md", "| [[auk]] | 1 |\n", "")
    bad = repo.commit()
    repo.replace("wiki/index.md", "| Page | N |\n|---|---|", "Intro.\n\n| Name | Note |\n| --- | --- |")
    repo.commit()
    wiki(repo, "revert", bad, "--reason", "a slip")
    index = repo.read("wiki/index.md")
    assert "| Name | Note |\n| --- | --- |\n" in index and "[[auk]]" in index


def test_the_logs_links_follow_a_page_back_to_its_name(tmp_path):
    repo = ferry(tmp_path / "wiki")
    repo.write("wiki/log.md", repo.read("wiki/log.md") + "- 2026-06-01T09:00:00Z scribe: read [[ferry]]\n")
    repo.commit()
    wiki(repo, "rename", "ferry", "boat")
    assert "read [[boat]]" in repo.read("wiki/log.md")
    wiki(repo, "revert", "HEAD", "--reason", "a slip")
    assert "read [[ferry]]" in repo.read("wiki/log.md")


def test_later_work_is_named_by_the_merge_that_brought_it(tmp_path):
    repo = ferry(tmp_path / "wiki", "standard")
    repo.write("wiki/auk.md", "# Auk\n\nIt is blue.\n")
    bad = repo.commit()
    branch(repo, "later")
    repo.replace("wiki/auk.md", "blue", "blue and white")
    repo.commit()
    repo.git("switch", "main")
    repo.git("merge", "--no-ff", "-m", "Land it", "later")
    refusal = wiki(repo, "revert", bad, "--reason", "a slip", code=1)
    assert f"changed by {repo.git('rev-parse', 'HEAD')[:10]}" in refusal["message"]


def test_a_change_is_reverted_after_a_move_that_left_the_links_alone(repo):
    wiki(repo, "fold")
    hedge(repo, "timetable", TIME, "A crossing now takes 35 minutes.")
    bad = repo.head
    (repo.path / "wiki/fleet").mkdir()
    repo.git("mv", "wiki/ferry.md", "wiki/ferry.beliefs.json", "wiki/fleet")
    save(repo)
    wiki(repo, "revert", bad, "--reason", "forged")
    assert "35 minutes" not in repo.read("wiki/fleet/ferry.md") + repo.read("wiki/overview.md")


def test_a_page_is_reverted_though_it_links_to_a_former_name(tmp_path):
    repo = ferry(tmp_path / "wiki", "standard")
    repo.write("wiki/pier.md", "# Pier\n")
    repo.commit()
    repo.write("wiki/tea.md", "# Tea\n\nSee [[pier]].\n")
    bad = repo.commit()
    repo.git("mv", "wiki/pier.md", "wiki/quay.md")
    repo.commit()
    wiki(repo, "revert", bad, "--reason", "a slip")
    assert not (repo.path / "wiki/tea.md").exists()
