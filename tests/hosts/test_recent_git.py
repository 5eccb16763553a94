"""Hooks in git's configuration, and reftable. `.ci/recent-git` installs a git that has both, and allows no skip."""

import os
import subprocess

import pytest
from plans import assert_sound, wiki

LOG = ("append-log", "--actor", "scribe", "--entry")


@pytest.fixture(autouse=True)
def recent_git():
    usage = subprocess.run(["git", "hook", "-h"], capture_output=True, text=True)
    if "git hook list" not in usage.stdout + usage.stderr:
        (pytest.fail if os.environ.get("REQUIRE_RECENT_GIT") else pytest.skip)("this git has no configured hooks")


@pytest.fixture
def reftable(bare, tmp_path):
    return bare.clone(tmp_path / "reftable", "--ref-format=reftable")


def configure(repo, event, command):
    repo.git("config", f"hook.our-{event}.event", event)
    repo.git("config", f"hook.our-{event}.command", command)


def test_a_write_honours_configured_hooks(bare):
    configure(bare, "pre-commit", "! grep -rn SECRET wiki")
    configure(bare, "commit-msg", "echo Reviewed-by: hook >>")
    configure(bare, "post-commit", "touch .git/after")
    assert wiki(bare, *LOG, "a SECRET", code=1)["error"] == "hook_failed"
    wiki(bare, *LOG, "fine")
    assert "Reviewed-by: hook" in bare.git("log", "-1") and (bare.path / ".git/after").exists()


def test_a_configured_hook_that_is_turned_off_does_not_run(bare):
    configure(bare, "pre-commit", "false")
    bare.git("config", "hook.our-pre-commit.enabled", "false")
    assert wiki(bare, *LOG, "fine")["commit"]


@pytest.mark.parametrize("work", ["cherry-pick", "revert", "merge"])
def test_a_write_notices_work_in_progress_under_reftable(reftable, work):
    reftable.git("switch", "-qc", "topic")
    reftable.write("notes.txt", "One.\n")
    other = reftable.commit()
    reftable.git("switch", "-q", "main")
    reftable.write("notes.txt", "Two.\n")
    reftable.commit()
    assert reftable.run("git", work, other).returncode == 1
    assert f"a {work} is in progress" in wiki(reftable, *LOG, "entry", code=2)


def test_a_branch_is_not_taken_for_work_in_progress(reftable):
    reftable.git("branch", "CHERRY_PICK_HEAD")
    assert wiki(reftable, *LOG, "entry")["commit"]


def test_a_killed_write_is_finished_under_reftable(reftable):
    configure(reftable, "reference-transaction", 'f() { [ "$1" != committed ] || kill -9 "$WRITER"; }; f')
    reftable.run("sh", "-c", 'WRITER=$$ exec wiki "$@"', "sh", *LOG, "landed")
    assert wiki(reftable, "recover")["recovered"] and "landed" in reftable.read("wiki/log.md")
    assert_sound(reftable)
