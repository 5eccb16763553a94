"""A write lands exactly what was checked, loses no file, and is truthful when it fails."""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest
from plans import apply, wiki
from repos import HONEST, LIMITS, Repo

from verifier.errors import CannotCheck
from verifier.git import checkout, commit, proof
from verifier.git.repository import find_repository

pytestmark = pytest.mark.skipif(os.name == "nt", reason="uses shell scripts, links and names that Windows forbids")
LOG = ("append-log", "--actor", "scribe", "--entry")
REWORD = {"op": "str_replace", "page": "notes", "old": "Notes", "new": "Remarks"}
MODES = [(), ("--no-commit",), ("--dry-run",)]


@pytest.fixture
def repo(bare):
    bare.write("wiki/cache.md", HONEST)
    bare.write("wiki/notes.md", "# Notes\n\nSee [the cache](cache.md).\n")
    bare.commit()
    return bare


def hook(repo, name, script):
    repo.write(f".git/hooks/{name}", f"#!/bin/sh\n{script}\n")
    (repo.path / ".git/hooks" / name).chmod(0o755)


def everything(repo):
    files = {path: path.read_bytes() for path in repo.path.rglob("*") if path.is_file() and ".git" not in path.parts}
    return repo.head, repo.git("ls-files", "-s"), files


def assert_no_scratch(repo):
    kept = ("lock", "holder", "journal.json", "runs")
    state = [path.name for path in (repo.path / ".git/wiki-verifier").iterdir()]
    assert [name for name in state if name not in kept and "sqlite" not in name and ".db" not in name] == []
    assert not [*repo.path.rglob("*.partial"), *(repo.path / ".git").glob("*.lock")]


def put_in_the_way(repo, kind):
    """Something at wiki/boats that is no plain folder."""
    boats = repo.path / "wiki/boats"
    if "link" in kind:
        boats.symlink_to("../raw")
    elif kind in ("submodule", "repository"):
        inner = Repo(boats)
        inner.git("init", "-q")
        inner.commit()
    else:
        boats.write_text("Mine.\n")
    if kind in ("tracked", "tracked link", "submodule", "deleted"):
        repo.commit()
    if kind == "staged":
        repo.git("add", "-A")
    if kind in ("staged", "deleted"):
        boats.unlink()
    if kind == "ignored":
        repo.write(".git/info/exclude", "boats\n")


@pytest.mark.parametrize("flags", MODES[:2])
@pytest.mark.parametrize(
    "kind", ["tracked", "untracked", "ignored", "staged", "deleted", "link", "tracked link", "submodule", "repository"]
)
def test_a_write_keeps_what_has_the_name_of_a_folder_that_it_needs(repo, kind, flags):
    put_in_the_way(repo, kind)
    before = everything(repo)
    assert "wiki/boats/cache.md cannot be written" in wiki(repo, "rename", "cache", "wiki/boats/", *flags, code=2)
    assert everything(repo) == before and repo.run("verify").returncode == 0


@pytest.mark.parametrize("is_tracked", [True, False])
def test_a_write_keeps_a_folder_that_has_the_name_of_its_file(repo, is_tracked):
    repo.write("wiki/boats.md/list.txt", "Mine.\n")
    if is_tracked:
        repo.commit()
    before = everything(repo)
    assert "wiki/boats.md cannot be written" in wiki(repo, "rename", "cache", "boats", code=2)
    assert everything(repo) == before


@pytest.mark.parametrize("flags", MODES)
def test_a_plan_keeps_a_file_named_runs(repo, flags):
    repo.write("runs", "Mine.\n")
    repo.commit()
    before = everything(repo)
    assert "runs is a file" in apply(repo, "raw/source.md", REWORD, flags=flags, code=2)
    assert everything(repo) == before


@pytest.mark.parametrize("name", [".git", ".GIT", ".git. ", "GIT~1", ".git::$INDEX_ALLOCATION", "x" * 300])
def test_a_rename_to_a_path_that_git_cannot_keep_is_refused(repo, name):
    before = everything(repo)
    assert "cannot be written" in wiki(repo, "rename", "cache", f"wiki/{name}/cache.md", code=2)
    assert everything(repo) == before


@pytest.mark.parametrize("path", ["wiki/.git/page.md", "wiki/notes.md/page.md"])
def test_the_proof_notices_whatever_git_drops(repo, path):
    repository = find_repository(repo.path)
    (repo.path / ".git/wiki-verifier").mkdir(exist_ok=True)
    tree = repository.tree("HEAD")
    entries = {path: tree["wiki/cache.md"]}
    made = commit.write_tree(repository, commit.private_index(repository, "HEAD", entries))
    with pytest.raises(CannotCheck, match="would not commit"):
        proof.refuse_unless_exact(repository, made, tree, entries)


def test_a_sidecar_that_moves_with_its_page_replaces_no_file(acme):
    acme.write("wiki/topics/quotas.beliefs.json", "Mine.\n")
    acme.commit()
    before = everything(acme)
    assert "quotas.beliefs.json cannot be written" in wiki(acme, "rename", "limits", "quotas", code=2)
    assert everything(acme) == before


def test_a_page_can_become_a_folder_of_its_own_name(repo):
    wiki(repo, "rename", "cache", "wiki/cache.md/inner.md")
    assert repo.read("wiki/cache.md/inner.md") == HONEST and repo.git("status", "--porcelain") == ""


def test_a_rename_may_change_only_letter_case(repo):
    assert wiki(repo, "rename", "cache", "Cache")["notes"] == []
    assert "Cache.md" in os.listdir(repo.path / "wiki") and "cache.md" not in os.listdir(repo.path / "wiki")
    assert "(Cache.md)" in repo.read("wiki/notes.md") and repo.git("status", "--porcelain") == ""


def test_two_spellings_on_a_disk_that_tells_them_apart_are_two_files(repo):
    repo.write("wiki/Cache.md", "Mine.\n")
    wiki(repo, "rename", "cache", "Cache", code=2)
    repository = find_repository(repo.path)
    assert not any(checkout.holds(repository, {"wiki/cache.md": None, "wiki/Cache.md": None}).values())


@pytest.mark.parametrize("name", ["aux", "what?", "end./cache", "Notes", "wiki/BOATS/cache", "cafe\u0301"])
def test_a_name_that_another_system_cannot_check_out_gets_a_warning(repo, name):
    repo.write("wiki/boats/list.txt", "Mine.\n")
    repo.write("wiki/caf\u00e9.md", "# Coffee\n")
    repo.commit()
    (note,) = wiki(repo, "rename", "cache", name)["notes"]
    assert note.startswith("warning: ") and "Windows" in note


def test_a_filter_that_fails_stops_the_write_before_it_lands(repo):
    repo.write(".git/info/attributes", "log.md filter=broken\n")
    for key, value in {"clean": "cat", "smudge": "false", "required": "true"}.items():
        repo.git("config", f"filter.broken.{key}", value)
    before = everything(repo)
    assert "filter" in wiki(repo, *LOG, "lost", code=2) and everything(repo) == before
    assert_no_scratch(repo)


def test_a_link_that_a_hook_adds_does_not_land_unchecked(repo):
    hook(repo, "pre-commit", "ln -s notes.md wiki/alias.md && git add wiki/alias.md")
    before = everything(repo)
    assert "wiki/alias.md" in wiki(repo, *LOG, "entry", code=2) and everything(repo) == before
    assert_no_scratch(repo)


def test_fix_saves_nothing_when_one_file_is_in_its_way(acme):
    acme.git("rm", "-q", "wiki/topics/limits.beliefs.json")
    acme.write("wiki/topics/limits.beliefs.json/mine.txt", "Mine.\n")
    acme.replace("wiki/index.md", "limits", "overview")
    acme.append(LIMITS, "\nMore.\n")
    before = everything(acme)
    done = acme.run("verify", "--fix")
    assert done.returncode == 2 and "cannot be written" in done.stderr and everything(acme) == before


def test_a_failure_after_commit_says_so_and_questions_still_work(repo):
    hook(repo, "reference-transaction", '[ "$1" = committed ] && echo Mine. > wiki/boats; exit 0')
    base = repo.head
    said = wiki(repo, "rename", "cache", "wiki/boats/", code=2)
    (repo.path / ".git/hooks/reference-transaction").unlink()
    assert f"commit {repo.head[:10]} has landed" in said and "wiki recover" in said and repo.head != base
    assert_no_scratch(repo)
    for question in (("recall", "notes"), ("runs",), ("plan", "source.md"), ("hot",), ("changes", "--since", base)):
        done = repo.run("wiki", *question)
        assert done.returncode == 0 and "has landed" in done.stderr, question
    assert all("has landed" in wiki(repo, *write, code=2) for write in (("recover",), (*LOG, "more")))
    assert repo.read("wiki/boats") == "Mine.\n"
    (repo.path / "wiki/boats").unlink()
    wiki(repo, "recover")
    assert repo.git("status", "--porcelain") == "" and repo.read("wiki/boats/cache.md") == HONEST
    assert_no_scratch(repo)


def test_an_interruption_after_commit_says_so(repo):
    hook(repo, "post-commit", 'kill -INT "$WRITER"')
    script = "import os, signal, sys; from verifier.cli.wiki.main import main; os.environ['WRITER'] = str(os.getpid()); signal.signal(2, signal.default_int_handler); sys.exit(main(sys.argv[1:]))"
    done = repo.run(sys.executable, "-c", script, *LOG, "entry")
    assert done.returncode == 2 and "has landed" in done.stderr and "recover" not in done.stderr


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_report_that_cannot_be_printed_says_that_the_write_landed(repo):
    done = repo.run("sh", "-c", 'wiki "$@" >/dev/full', "sh", *LOG, "entry")
    assert done.returncode == 2 and f"commit {repo.head[:10]} has landed" in done.stderr


@pytest.fixture
def other_file_system(tmp_path):
    places = filter(os.path.isdir, ("/dev/shm", "/tmp", "/var/tmp"))
    others = [place for place in places if os.stat(place).st_dev != tmp_path.stat().st_dev]
    if not others:
        pytest.skip("needs a second file system")
    folder = Path(tempfile.mkdtemp(dir=others[0]))
    yield folder
    shutil.rmtree(folder)


def test_a_file_is_replaced_whole_when_the_git_directory_is_on_another_file_system(repo, other_file_system):
    repo.git("worktree", "add", "-q", "--detach", other_file_system / "linked")
    linked = Repo(other_file_system / "linked")
    with (linked.path / "wiki/notes.md").open() as reader:
        apply(linked, "raw/source.md", REWORD)
        assert reader.read().startswith("# Notes")
    assert linked.read("wiki/notes.md").startswith("# Remarks") and linked.git("status", "--porcelain") == ""


def is_plain(text):
    return text.replace("\n", "").isprintable() and "\nSigned" not in text


@pytest.mark.parametrize("name", ["a\n\nSigned-off-by: Nobody", "a\x1b[2J\rSigned\x85\u202e", "a [skip ci]"])
def test_a_files_name_makes_no_line_and_no_control_character(repo, name):
    repo.write(f"raw/{name}.md", "Bikes cross for free.\n")
    done = repo.run("wiki", "apply", "-", input=json.dumps({"source": f"raw/{name}.md", "operations": [REWORD]}))
    assert done.returncode == 0, done.stderr
    message = repo.git("log", "-1", "--format=%B")
    assert len(message.splitlines()) == 3 and "[skip ci]" not in message
    listed = [repo.run("wiki", *command).stdout for command in (("runs",), ("plan", f"raw/{name}.md"))]
    assert all(map(is_plain, [message, repo.git("reflog"), repo.read("wiki/log.md"), done.stdout, *listed]))


def test_an_entry_puts_no_control_character_in_a_log(repo):
    for page in ((), ("notes",)):
        wiki(repo, *LOG, "red \x1b[31m\x07\x9b\nSigned \u202e", *page)
    assert is_plain(repo.read("wiki/log.md")) and is_plain(repo.read("wiki/notes.md"))
    assert "\\x1b" in repo.read("wiki/log.md")
