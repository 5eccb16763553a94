"""Which git is started, the locks that a killed one leaves, and the ids that it gives files."""

import hashlib
import json
import os

import pytest
from plans import wiki
from repos import HONEST, Repo

from verifier.git.repository import find_repository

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


def test_a_remembered_tree_is_neither_stale_nor_changed_by_its_caller(bare):
    repository, first = find_repository(bare.path), bare.head
    before = repository.tree("HEAD")
    repository.tree(first).clear()
    for number in range(6):
        assert repository.tree(first) == before != {}
        bare.write(f"wiki/{number}.md", HONEST)
        assert f"wiki/{number}.md" in repository.tree(bare.commit()).keys() & repository.tree("HEAD").keys()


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


@pytest.fixture(params=["autocrlf", "sha256"])
def edited_source(request, tmp_path):
    """A quoted source is edited, in a repository whose ids are not the SHA-1 of the bytes on the disk."""
    repo = Repo(tmp_path / "wiki")
    repo.git("init", "-q", "-b", "main", f"--object-format={'sha256' if request.param == 'sha256' else 'sha1'}")
    repo.git("config", "core.autocrlf", str(request.param == "autocrlf"))
    repo.write("raw/source.md", "The cache holds ten entries.\r\nDogs travel free.\r\n")
    repo.write("wiki/page.md", HONEST)
    repo.commit()
    repo.git("switch", "-qc", "topic")
    repo.write("raw/source.md", "The cache holds ten entries.\r\nCats travel free.\r\n")
    return repo


def assert_overridden_everywhere(repo):
    assert repo.verify().checked.overridden == 1
    repo.git("add", "-A")
    assert repo.verify(staged=True).checked.overridden == 1
    assert repo.verify(head=repo.commit()).checked.overridden == 1


def test_an_override_holds_in_the_work_tree_the_index_and_the_commit(edited_source):
    edited_source.write("raw/source.md", "The cache holds ten entries.\r\nCats travel free.\n")
    wiki(edited_source, "override", "--new", "--reason", "the publisher mended a typo")
    assert_overridden_everywhere(edited_source)


def test_an_override_that_an_earlier_release_stored_holds_too(edited_source):
    data = (edited_source.path / "raw/source.md").read_bytes()
    ids = (
        edited_source.git("rev-parse", "HEAD:raw/source.md"),
        hashlib.sha1(b"blob %d\0%b" % (len(data), data)).hexdigest(),
    )
    fingerprint = hashlib.sha256(f"source-modified\0{' '.join(ids)}".encode()).hexdigest()[:16]
    entry = {"fingerprint": fingerprint, "rule": "source-modified", "path": "raw/source.md", "reason": "a typo"}
    stored = {"overrides": [entry | {"by": "Ann", "at": "2026-06-01T00:00:00Z"}]}
    edited_source.write(".verify-overrides.yaml", json.dumps(stored))
    assert_overridden_everywhere(edited_source)
