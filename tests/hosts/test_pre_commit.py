"""Real `git commit` calls through real pre-commit, which installs the hooks from this project."""

import json

import pytest
import yaml
from repos import HONEST, INVENTED, LIMITS, ROOT, Repo

pytestmark = pytest.mark.xdist_group("pre-commit")  # one installation serves them all
GROUPS = ["quotes", "disputes", "beliefs", "overview", "records", "vault"]


@pytest.fixture(scope="session")
def install(project, tmp_path_factory):
    home = tmp_path_factory.mktemp("pre-commit")

    def install(repo, *ids, commit=True):
        hooks = [{"id": id} for id in ids or ["verify"]]
        repo.env["PRE_COMMIT_HOME"] = str(home)
        repo.write(
            ".pre-commit-config.yaml",
            json.dumps({"repos": [{"repo": str(project.path), "rev": project.head, "hooks": hooks}]}),
        )
        if commit:
            repo.commit("Add the gate")
        assert repo.run("pre-commit", "install", "-t", "pre-commit", "-t", "pre-merge-commit").returncode == 0
        return repo

    return install


def rejects(done, rule):
    return done.returncode == 1 and f"error[{rule}]" in done.stdout + done.stderr


def commit(repo, *options):
    return repo.run("git", "commit", "-m", "change", *options)


def test_the_index_is_judged_and_not_the_disk(bare, install):
    install(bare).write("wiki/page.md", INVENTED)
    bare.git("add", "-A")
    bare.write("wiki/page.md", HONEST)
    assert rejects(commit(bare), "quote-not-found")
    bare.git("add", "-A")
    bare.write("wiki/page.md", INVENTED)
    bare.write("wiki/untracked.md", INVENTED)
    assert commit(bare).returncode == 0


def test_an_untracked_source_is_no_evidence(bare, install):
    install(bare).write("wiki/page.md", HONEST.replace("source.md", "new.md"))
    bare.git("add", "-A")
    bare.write("raw/new.md", "The cache holds ten entries.")
    assert rejects(commit(bare), "source-missing")


def test_a_commit_that_only_deletes(acme, install):
    install(acme).git("rm", "-q", "raw/acme-ops-guide.md")
    assert rejects(commit(acme), "source-missing")


def test_commit_all_and_commit_of_a_path(acme, install):
    install(acme).overwrite_a_claim()
    acme.append("wiki/log.md", "- 2026-06-02 read\n")
    assert rejects(commit(acme, "-a"), "claim-overwritten")
    assert rejects(commit(acme, LIMITS), "claim-overwritten")
    acme.git("add", LIMITS)
    assert commit(acme, "wiki/log.md").returncode == 0


def test_an_amend_may_drop_what_the_branch_added_but_not_what_is_published(bare, install):
    bare.write("wiki/published.md", HONEST.replace("says so", "says that"))
    install(bare).git("switch", "-qc", "topic")
    bare.write("wiki/page.md", HONEST)
    bare.commit()
    bare.git("rm", "-q", "wiki/page.md")
    assert commit(bare, "--amend", "--allow-empty").returncode == 0
    bare.git("rm", "-q", "wiki/published.md")
    assert rejects(commit(bare, "--amend"), "claim-overwritten")


def test_the_first_commit(tmp_path, install):
    repo = install(Repo.of(tmp_path, "acme", commit=False), commit=False)
    repo.replace(LIMITS, '"Webhook deliveries', '"Email deliveries')
    repo.git("add", "-A")
    assert rejects(commit(repo), "quote-not-found")
    repo.replace(LIMITS, '"Email deliveries', '"Webhook deliveries')
    assert commit(repo, "-a").returncode == 0


@pytest.fixture
def diverged(bare, install):
    """The trunk has gained a sound claim and a fault of its own since `topic` left it."""
    install(bare).git("branch", "topic")
    bare.write("wiki/page.md", HONEST)
    bare.write("wiki/faulty.md", INVENTED)
    bare.commit()
    bare.git("switch", "-q", "topic")
    return bare


def test_a_clean_merge_is_not_blamed_for_the_trunks_faults(diverged):
    diverged.write("wiki/other.md", "# Other\n")
    diverged.commit()
    done = diverged.run("git", "merge", "--no-edit", "main")
    assert done.returncode == 0 and "commit: no findings" in done.stdout + done.stderr


def test_a_conflict_may_not_be_resolved_by_dropping_the_trunks_claim(diverged):
    diverged.write("wiki/page.md", "# Page\n\nOurs.\n")
    diverged.commit()
    assert diverged.run("git", "merge", "main").returncode == 1
    diverged.write("wiki/page.md", "# Page\n\nOurs.\n")
    assert rejects(commit(diverged, "-a"), "claim-overwritten")
    diverged.write("wiki/page.md", HONEST + "\nOurs.\n")
    assert commit(diverged, "-a").returncode == 0


def test_a_linked_worktree(acme, install, tmp_path):
    install(acme).git("worktree", "add", "-q", "-b", "topic", tmp_path / "linked")
    linked = Repo(tmp_path / "linked")
    linked.env = acme.env
    linked.overwrite_a_claim()
    assert rejects(linked.run("git", "commit", "-am", "change", cwd="wiki"), "claim-overwritten")


def test_a_range(acme, install):
    install(acme).git("switch", "-qc", "topic")
    acme.overwrite_a_claim()
    acme.commit()
    acme.git("switch", "-q", "main")
    assert rejects(acme.run("pre-commit", "run", "--from-ref", "main", "--to-ref", "topic"), "claim-overwritten")
    assert acme.run("pre-commit", "run", "--from-ref", "topic", "--to-ref", "main").returncode == 0


def test_all_files_is_an_audit_whatever_is_staged(bare, install):
    bare.write("wiki/page.md", INVENTED)
    assert rejects(install(bare).run("pre-commit", "run", "--all-files"), "quote-not-found")
    bare.write("wiki/other.md", "# Other\n")
    bare.git("add", "-A")
    assert rejects(bare.run("pre-commit", "run", "--all-files"), "quote-not-found")
    assert bare.run("pre-commit", "run").returncode == 0
    assert commit(bare).returncode == 0


def test_a_file_named_like_a_flag_is_no_flag(bare, install):
    install(bare).write("--select=vault", "")
    bare.write("wiki/page.md", INVENTED)
    bare.git("add", "-A")
    assert rejects(commit(bare), "quote-not-found")


def test_each_group_stands_alone(acme, install):
    install(acme, *(f"verify-{group}" for group in GROUPS)).overwrite_a_claim()
    acme.replace("wiki/topics/versioning.md", "stays supported", "is kept")
    acme.append("wiki/topics/auth.beliefs.json", "}")
    acme.append("wiki/overview.md", "- [[nothing]]\n")
    acme.replace("wiki/records/retention-2025.md", "once a year", "never")
    acme.git("add", "-A")
    faults = [
        "quote-not-found",
        "claim-overwritten",
        "sidecar-invalid",
        "contested-stale",
        "record-rewritten",
        "link-broken",
    ]
    for group, fault in zip(GROUPS, faults, strict=True):
        done = acme.run("pre-commit", "run", f"verify-{group}")
        assert [rule for rule in faults if rejects(done, rule)] == [fault]
    manifest = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text("utf-8"))
    assert [hook["id"] for hook in manifest] == ["verify", *(f"verify-{group}" for group in GROUPS)]
