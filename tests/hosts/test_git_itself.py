"""Which git is started, and the locks that a killed one leaves."""

import json
import os

import pytest
from plans import wiki

LOG = ("append-log", "--actor", "scribe", "--entry", "read")


@pytest.mark.skipif(os.name == "nt", reason="uses a shell script")
@pytest.mark.parametrize("entry", [".", ""])
def test_a_git_in_the_checkout_is_never_run(acme, tmp_path, entry):
    """Such an entry of PATH makes any system search the current folder first, as Windows always does."""
    acme.write("git", f"#!/bin/sh\ntouch {tmp_path}/ran\n")
    acme.write(".git/hooks/post-commit", "#!/bin/sh\n")
    for name in ("git", ".git/hooks/post-commit"):
        (acme.path / name).chmod(0o755)
    wiki(acme, *LOG, env={"PATH": f"{entry}{os.pathsep}{os.environ['PATH']}"})
    assert not (tmp_path / "ran").exists()


def interrupted(repo, locks):
    """What a writer leaves when it is killed with its git, which had got as far as these locks."""
    new = repo.git("commit-tree", "-p", "HEAD", "-m", "lost", "HEAD^{tree}")
    journal = {"ref": "refs/heads/main", "old": repo.head, "new": new, "adopted": {}}
    repo.write(".git/wiki-verifier/journal.json", json.dumps(journal))
    for name, content in locks.items():
        repo.write(f".git/{name}.lock", content.format(new=new))


@pytest.mark.parametrize("locks", [{"refs/heads/main": ""}, {"refs/heads/main": "{new}"}, {"HEAD": ""}])
def test_recovery_clears_the_locks_of_a_kill_at_any_moment(acme, locks):
    interrupted(acme, locks)
    wiki(acme, "recover")
    acme.commit()


@pytest.mark.parametrize(("content", "age"), [("1" * 40, 0), ("", 3600)])
def test_recovery_names_a_lock_that_may_be_anothers_and_leaves_it(acme, content, age):
    interrupted(acme, {"refs/heads/main": content})
    lock = acme.path / ".git/refs/heads/main.lock"
    os.utime(lock, (lock.stat().st_mtime - age,) * 2)
    for _ in range(2):
        assert "main.lock" in wiki(acme, "recover")["recovered"][-1] and lock.exists()
