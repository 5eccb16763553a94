"""A write lands whole or not at all, beside other writers, hooks and the user's own work."""

import json
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from plans import CHANGELOG, HEDGE, apply, assert_sound, wiki
from repeats import repeats
from repos import LIMITS, ROOT, Repo

LOG = ("append-log", "--actor", "scribe", "--entry")
posix_only = pytest.mark.skipif(os.name == "nt", reason="uses shell scripts and SIGKILL")


def hook(repo, name, script):
    repo.write(f".git/hooks/{name}", f"#!/bin/sh\n{script}\n")
    (repo.path / ".git/hooks" / name).chmod(0o755)


def users_work(repo):
    repo.append("wiki/index.md", "\nStaged.\n")
    repo.git("add", "wiki/index.md")
    repo.append("wiki/index.md", "Unstaged.\n")
    repo.write("notes.txt", "Untracked.\n")
    return state(repo)


def state(repo):
    return repo.git("diff", "--cached"), repo.git("diff"), repo.read("notes.txt")


def test_the_users_other_work_is_untouched(acme):
    before = users_work(acme)
    apply(acme, CHANGELOG, HEDGE)
    assert state(acme) == before and "Staged" not in acme.git("show", "HEAD:wiki/index.md")


@pytest.mark.parametrize("how", ["unstaged", "staged", "deleted"])
def test_a_target_with_uncommitted_edits_is_refused_by_name(acme, how):
    acme.append("wiki/overview.md", "\nMine.\n")
    if how == "staged":
        acme.git("add", "-A")
        acme.git("restore", "--source=HEAD", "wiki/overview.md")
    if how == "deleted":
        (acme.path / "wiki/overview.md").unlink()
    base = acme.head
    assert "wiki/overview.md" in apply(acme, CHANGELOG, HEDGE, code=2)
    assert acme.head == base and ":::" not in acme.read(LIMITS)


def test_an_ignored_file_in_the_way_is_not_overwritten(acme):
    acme.write(".git/info/exclude", "quotas.md\n")
    acme.write("wiki/topics/quotas.md", "Private.")
    assert "wiki/topics/quotas.md" in wiki(acme, "rename", "limits", "quotas", code=2)


def test_a_write_answers_only_for_the_errors_that_it_adds(acme):
    shutil.copy(ROOT / "hooks/pre-commit", acme.path / ".git/hooks")
    acme.git("switch", "-qc", "topic")
    acme.overwrite_a_claim()
    acme.append("wiki/index.md", "[[nothing]]\n")
    acme.commit()
    assert wiki(acme, *LOG, "fine")["commit"] == acme.head
    assert wiki(acme, *LOG, "see [[nowhere]]", code=1)["findings"][0]["rule"] == "link-broken"


def test_dry_run_and_no_commit(acme):
    base = acme.head
    assert "+::: disputed" in apply(acme, CHANGELOG, HEDGE, flags=["--dry-run"])["diff"]
    assert acme.git("status", "--porcelain") == ""
    apply(acme, CHANGELOG, HEDGE, flags=["--no-commit"])
    assert (acme.head, acme.git("diff", "--cached"), acme.verify().findings) == (base, "", ())
    assert "::: disputed" in acme.read(LIMITS)


def test_line_ends_follow_the_clones_settings(acme, tmp_path):
    clone = acme.clone(tmp_path / "clone", "-c", "core.autocrlf=true")
    clone.write("raw/new.md", "Each API key may now send 500 requests per minute.\r\n")
    apply(clone, "raw/new.md", HEDGE)
    assert b"::: disputed\r\n" in (clone.path / LIMITS).read_bytes() and "i/crlf" not in clone.git("ls-files", "--eol")
    assert_sound(clone)


def test_a_linked_worktree_and_a_detached_head(acme, tmp_path):
    acme.git("worktree", "add", "-q", "--detach", tmp_path / "linked")
    linked, base = Repo(tmp_path / "linked"), acme.head
    assert wiki(linked, *LOG, "here", cwd="wiki")["commit"] == linked.head != acme.head == base
    assert_sound(linked)


@posix_only
def test_the_repositorys_hooks_see_the_new_commit_and_may_refuse_or_amend_it(acme):
    before = users_work(acme)
    hook(
        acme,
        "pre-commit",
        "! grep -rn SECRET wiki && git diff --quiet && sed -i.bak s/tpyo/typo/ wiki/log.md && git add wiki/log.md",
    )
    hook(acme, "commit-msg", 'echo "Reviewed-by: hook" >> "$1"')
    hook(acme, "post-commit", "touch .git/after")
    refusal = wiki(acme, *LOG, "a SECRET", code=1)
    assert refusal["error"] == "hook_failed" and "wiki/log.md" in refusal["message"]
    wiki(acme, *LOG, "a tpyo")
    assert "Reviewed-by: hook" in acme.git("log", "-1") and (acme.path / ".git/after").exists()
    assert acme.read("wiki/log.md").endswith("a typo\n") and state(acme) == before
    hook(acme, "pre-commit", "sed -i.bak s/ingested/skipped/ wiki/log.md && git add wiki/log.md")
    assert wiki(acme, *LOG, "more", code=1)["findings"][0]["rule"] == "log-rewritten"


@pytest.mark.slow
def test_the_pre_commit_framework_stashes_none_of_the_users_work(acme, tmp_path):
    acme.env["PRE_COMMIT_HOME"] = str(tmp_path / "home")
    shutil.copy(ROOT / "hooks/pre-commit-config.yaml", acme.path / ".pre-commit-config.yaml")
    acme.append(
        ".pre-commit-config.yaml", "      - {id: no-todo, name: no-todo, language: pygrep, entry: TODO, files: wiki/}\n"
    )
    acme.commit()
    assert acme.run("pre-commit", "install").returncode == 0
    before = users_work(acme)
    assert "no-todo" in wiki(acme, *LOG, "a TODO", code=1)["message"]
    assert wiki(acme, *LOG, "done")["commit"] and state(acme) == before and not list(tmp_path.glob("home/patch*"))


@posix_only
def test_the_signing_setting_is_honoured(acme, tmp_path):
    signer = tmp_path / "signer"
    signer.write_text(
        '#!/bin/sh\ncat >/dev/null\nprintf "\\n[GNUPG:] SIG_CREATED \\n" >&2\necho "-----BEGIN PGP SIGNATURE-----"\n'
    )
    signer.chmod(0o755)
    acme.git("config", "commit.gpgSign", "true")
    acme.git("config", "gpg.program", "false")
    wiki(acme, *LOG, "unsigned", code=2)
    acme.git("config", "gpg.program", signer)
    wiki(acme, *LOG, "signed")
    assert "gpgsig" in acme.git("cat-file", "commit", "HEAD") and "unsigned" not in acme.read("wiki/log.md")


@posix_only
def test_a_writer_that_loses_a_race_reads_again(acme):
    rival = f"unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE; cd '{acme.path}'; echo '- 2026-04-01 rival' >> wiki/log.md; git commit -qnam rival"
    hook(acme, "pre-commit", f"[ -e .git/raced ] && exit 0; touch .git/raced; {rival}")
    wiki(acme, *LOG, "mine")
    assert [line.split()[-1] for line in acme.read("wiki/log.md").splitlines()[-2:]] == ["rival", "mine"]
    assert_sound(acme)


@pytest.mark.slow
def test_many_writers_lose_none_of_their_entries(bare):
    writers, each = repeats(6, of=16), repeats(2, of=10)
    script = "import sys; from verifier.cli.wiki.main import main; sys.exit(sum(main(['append-log', '--actor', 'a', '--entry', f'e{sys.argv[1]}-{n}']) for n in range(int(sys.argv[2]))))"
    with ThreadPoolExecutor(writers) as pool:
        done = list(pool.map(lambda writer: bare.run(sys.executable, "-c", script, writer, each), range(writers)))
    assert [process.stderr for process in done if process.returncode] == []
    entries = [line.split()[-1] for line in bare.read("wiki/log.md").splitlines() if line.startswith("- ")]
    assert sorted(entries) == sorted(f"e{writer}-{n}" for writer in range(writers) for n in range(each))
    assert_sound(bare)


# Kill the writer just before its Nth step that starts a process or changes a file, counted from when it stores its blobs.
KILLER = """
import os, sys
from verifier.cli.wiki.main import main
left, armed = int(sys.argv[1]), False
def audit(event, args):
    global left, armed
    armed |= event == "subprocess.Popen" and "commit-tree" in args[1]
    if armed and event in ("subprocess.Popen", "os.rename", "os.link", "os.remove") and "wiki-verifier/staging" not in str(args[0]) * (event == "os.remove"):
        left -= 1
        if left < 0:
            os.kill(os.getpid(), 9)
sys.addaudithook(audit)
sys.exit(main(["apply", "-"]))
"""


@posix_only
@pytest.mark.slow
@pytest.mark.parametrize("share", range(repeats(1, of=4)))
def test_a_kill_at_each_step_loses_nothing(acme, tmp_path, share):
    acme.write("raw/new.md", "Each API key may now send 500 requests per minute.\n")
    before, base = users_work(acme), acme.head
    plan, outcomes = json.dumps({"source": "raw/new.md", "operations": [HEDGE]}), set()
    for step in range(share, 200, 4):
        repo = Repo(shutil.copytree(acme.path, tmp_path / f"step{step}"))
        if repo.run(sys.executable, "-c", KILLER, step, input=plan).returncode == 0:
            break
        has_landed = repo.head != base
        outcomes.add(has_landed)
        if has_landed and state(repo) != before:
            hooked = repo.run("verify", "--staged")
            assert hooked.returncode == 2 and "wiki recover" in hooked.stderr
        wiki(repo, "runs")
        assert state(repo) == before and not list((repo.path / ".git").glob("*.lock"))
        assert ("::: disputed" in repo.read(LIMITS), "raw/new.md" in repo.git("ls-files")) == (has_landed, has_landed)
        assert repo.verify().errors == 0 and "500" in repo.read("raw/new.md")
    assert outcomes == {False, True}


def kill_writer_and_git(repo, state, entry):
    """Append an entry, and kill both processes as git's update of the branch reaches a state."""
    hook(repo, "reference-transaction", f'[ "$1" = {state} ] && kill -9 "$WRITER" "$PPID"; exit 0')
    repo.run("sh", "-c", 'WRITER=$$ exec wiki "$@"', "sh", *LOG, entry)
    (repo.path / ".git/hooks/reference-transaction").unlink()


@posix_only
def test_recovery_clears_its_own_ref_locks_and_no_other_lock(acme):
    base = acme.head
    kill_writer_and_git(acme, "prepared", "lost")
    assert (acme.path / ".git/refs/heads/main.lock").exists()
    acme.write(".git/index.lock", "someone else's")
    wiki(acme, "recover")
    assert [path.name for path in (acme.path / ".git").rglob("*.lock") if "wiki-verifier" not in path.parts] == [
        "index.lock"
    ]
    (acme.path / ".git/index.lock").unlink()
    wiki(acme, *LOG, "kept")
    assert acme.git("rev-parse", "HEAD^") == base


@posix_only
def test_recovery_keeps_an_edit_made_after_the_kill(acme):
    kill_writer_and_git(acme, "committed", "landed")
    acme.append("wiki/log.md", "- 2026-04-01 mine\n")
    assert "wiki/log.md was edited meanwhile" in wiki(acme, "recover")["recovered"][1]
    assert "mine" in acme.read("wiki/log.md") and "landed" in acme.git("show", ":wiki/log.md")
