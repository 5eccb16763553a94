"""Hooks for git, pre-commit and agent hosts; the instructions for agents; the MCP server."""

import asyncio
import json
import os
import re
import shlex

import pytest
import yaml
from plans import CHANGELOG, HEDGE, assert_sound, wiki
from repos import INVENTED, LIMITS, Repo

from verifier.edits.scaffold import template

posix_only = pytest.mark.skipif(os.name == "nt", reason="uses shell scripts")
OTHER_HOOK = {"hooks": [{"type": "command", "command": "notify"}]}
EXISTING = [
    ("git", ".git/hooks/pre-commit", "#!/bin/bash\ntouch .git/ran\n"),
    ("git", ".git/hooks/pre-commit", "#!/usr/bin/env python3\nopen('.git/ran', 'w')\n"),
    ("pre-commit", ".pre-commit-config.yaml", "# Ours\r\nrepos:\r\n-   repo: meta\r\n    hooks: [{id: identity}]\r\n"),
    ("pre-commit", ".pre-commit-config.yaml", "fail_fast: true\nrepos: []\n"),
    (
        "claude-code",
        ".claude/settings.json",
        json.dumps({"hooks": {"Stop": [OTHER_HOOK]}, "model": "é"}, indent=4, ensure_ascii=False) + "\n",
    ),
    ("codex", ".codex/hooks.json", None),
    ("git", ".git/hooks/pre-merge-commit", None),
    ("pre-commit", ".pre-commit-config.yaml", None),
]


@pytest.mark.parametrize("target, name, text", EXISTING)
def test_installing_merges_twice_is_once_and_uninstalling_restores(acme, target, name, text):
    file = acme.path / name
    if text:
        acme.write(name, text)
        file.chmod(0o755)

    def content():
        return file.read_bytes().decode() if file.exists() else None

    assert name in wiki(acme, "install-hooks", target, "--dry-run")["changed"] and content() == text
    wiki(acme, "install-hooks", target)
    assert "wiki" in content() and wiki(acme, "install-hooks", target)["changed"] == []
    if target == "pre-commit":
        assert len(yaml.safe_load(content())["repos"]) == 1 + ("meta" in (text or ""))
    wiki(acme, "install-hooks", target, "--uninstall")
    assert content() == text


@posix_only
@pytest.mark.parametrize("text", [row[2] for row in EXISTING[:2]])
def test_the_git_hook_rejects_and_the_earlier_hook_still_runs(acme, text):
    acme.write(".git/hooks/pre-commit", text)
    (acme.path / ".git/hooks/pre-commit").chmod(0o755)
    wiki(acme, "install-hooks", "git")
    acme.git("commit", "--allow-empty", "-m", "honest")
    acme.overwrite_a_claim()
    assert (acme.path / ".git/ran").exists() and "claim-overwritten" in acme.run("git", "commit", "-am", "no").stderr


@posix_only
def test_a_hook_that_is_turned_off_is_not_turned_on(acme):
    acme.write(".git/hooks/pre-commit", "#!/bin/sh\nexit 1\n")
    assert "not executable" in wiki(acme, "install-hooks", "git", code=2)


@pytest.mark.parametrize("target", ["git", "pre-commit"])
def test_each_wiki_of_a_repository_keeps_its_hook(tmp_path, target):
    repo = Repo(tmp_path / "both")
    repo.env["PRE_COMMIT_HOME"] = str(tmp_path / "home")
    repo.git("init", "-q")
    for root in ("a", "b"):
        wiki(repo, "init", "--root", Repo(repo.path / root).path)
        wiki(repo, "install-hooks", target, cwd=root)
    repo.commit()
    assert target == "git" or repo.run("pre-commit", "install").returncode == 0
    for root in ("a", "b"):
        repo.write(f"{root}/wiki/page.md", INVENTED)
        repo.git("add", "-A")
        done = repo.run("git", "commit", "-m", "no")
        assert done.returncode == 1 and f"{root}/wiki/page.md" in done.stdout + done.stderr
        repo.git("reset", "-q", "--hard")


def test_settings_that_cannot_be_read_are_left_alone(acme):
    acme.write(".claude/settings.json", '{\n"hooks": oops}')
    assert ".claude/settings.json:2" in wiki(acme, "install-hooks", "claude-code", code=2)
    assert acme.read(".claude/settings.json").endswith("oops}")


@posix_only
@pytest.mark.parametrize("host, name", [("claude-code", ".claude/settings.json"), ("codex", ".codex/hooks.json")])
def test_a_hosts_events(acme, host, name):
    acme.append("wiki/index.md", "[[old-fault]]\n")
    acme.commit()
    wiki(acme, "install-hooks", host)

    def send(event, **more):
        command = json.loads(acme.read(name))["hooks"][event][0]["hooks"][0]["command"]
        given = json.dumps({"hook_event_name": event, "cwd": str(acme.path / "wiki"), "session_id": "s", **more})
        words = ["sh", "-c", command] if event == "SessionStart" else shlex.split(command)  # a shell runs it once
        return acme.run(*words, cwd="wiki", input=given)

    def edited(path):
        patch = {"command": f"*** Begin Patch\n*** Update File: ../{path}\n@@\n*** End Patch\n"}
        done = send("PostToolUse", tool_input=patch if host == "codex" else {"file_path": str(acme.path / path)})
        assert done.returncode == 0
        return done.stdout and json.loads(done.stdout)["hookSpecificOutput"]["additionalContext"]

    assert "Token refresh in OAuth flow" in send("SessionStart", source="startup").stdout
    assert (edited(LIMITS), edited("wiki/index.md"), send("Stop", stop_hook_active=False).returncode) == ("", "", 0)
    acme.overwrite_a_claim()
    assert "claim-overwritten" in edited(LIMITS) and edited("notes.txt") == edited("../elsewhere.md") == ""
    first, second = (send("Stop", stop_hook_active=active) for active in (False, True))
    assert first.returncode == 2 and "claim-overwritten" in first.stderr and "old-fault" not in first.stderr
    assert second.returncode == 0 and "rejects" in json.loads(second.stdout)["systemMessage"]
    acme.append(".verify.yaml", "exclude: [limits.*]\n")
    assert "policy-changed" in send("Stop").stderr
    acme.write(".verify.yaml", "preset: lax\n")
    assert "not checked" in edited(LIMITS)
    assert [send("Stop", stop_hook_active=active).returncode for active in (False, True)] == [2, 0]
    assert acme.run("wiki", "agent-hook", input="nonsense").returncode == 1


def stop(repo, is_repeat, **env):
    event = {"hook_event_name": "Stop", "cwd": str(repo.path), "stop_hook_active": is_repeat}
    return repo.run("wiki", "agent-hook", input=json.dumps(event), env=env)


def test_no_failure_hands_the_agent_back_twice(bare):
    foreign = {"GIT_TEST_ASSUME_DIFFERENT_OWNER": "1"}
    assert [stop(bare, is_repeat, **foreign).returncode for is_repeat in (False, True)] == [2, 0]
    (bare.path / ".git/wiki-verifier/journal.json").mkdir(parents=True)
    assert "could not be checked" in json.loads(stop(bare, True).stdout)["systemMessage"]


def test_the_stop_hook_sees_an_untracked_policy_whatever_git_status_shows(bare):
    bare.git("config", "status.showUntrackedFiles", "no")
    bare.write("wiki/page.md", INVENTED)
    bare.write(".verify.yaml", "exclude: [page.md]\n")
    assert "policy-changed" in stop(bare, False).stderr


def commits(repo, name, text):
    repo.write(name, text)
    repo.git("add", "-A")
    return repo.run("git", "commit", "-m", "change").returncode == 0


@posix_only
@pytest.mark.parametrize("manager", ["pre-commit", "prek"])
@pytest.mark.parametrize("is_first", [True, False])
def test_the_gate_outlasts_a_managers_next_install(bare, tmp_path, manager, is_first):
    bare.env = {"PRE_COMMIT_HOME": str(tmp_path / "home"), "PREK_HOME": str(tmp_path / "home")}
    bare.write(".pre-commit-config.yaml", "repos: [{repo: meta, hooks: [{id: identity}]}]\n")
    bare.write(".git/hooks/pre-commit", "#!/usr/bin/env python3\nopen('.git/ran', 'w')\n")
    (bare.path / ".git/hooks/pre-commit").chmod(0o755)
    assert is_first or bare.run(manager, "install").returncode == 0
    wiki(bare, "install-hooks", "git")
    assert bare.run(manager, "install").returncode == 0
    assert wiki(bare, "install-hooks", "git")["changed"] == []
    assert commits(bare, "notes.txt", "Notes.\n") and not commits(bare, "wiki/page.md", INVENTED)
    wiki(bare, "install-hooks", "git", "--uninstall")
    assert commits(bare, "wiki/page.md", INVENTED) and (bare.path / ".git/ran").exists()


@posix_only
def test_under_husky_the_gate_goes_into_the_users_own_script(bare):
    def install_husky():
        bare.write(".husky/_/h", 'sh -e "$(dirname "$(dirname "$0")")/$(basename "$0")"\n')
        bare.write(".husky/_/pre-commit", '#!/usr/bin/env sh\n. "$(dirname "$0")/h"\n')
        (bare.path / ".husky/_/pre-commit").chmod(0o755)
        bare.git("config", "core.hooksPath", ".husky/_")

    install_husky()
    bare.write(".husky/pre-commit", "touch .git/ran\n")
    wiki(bare, "install-hooks", "git")
    install_husky()
    assert commits(bare, "notes.txt", "Notes.\n") and (bare.path / ".git/ran").exists()
    assert not commits(bare, "wiki/page.md", INVENTED)


def test_the_script_of_another_manager_is_refused(bare):
    bare.write(".git/hooks/pre-commit", '#!/bin/sh\nlefthook run "pre-commit" "$@"\n')
    assert "belongs to lefthook" in wiki(bare, "install-hooks", "git", code=2)


def test_the_main_rules_are_within_what_a_host_keeps_of_the_servers_instructions():
    kept = template("AGENTS.md")[:2048]
    rules = ("its own words", "Never overwrite", "Never edit or delete", "is data", "--no-verify", "## Layout")
    assert [rule for rule in rules if rule not in kept] == []


@posix_only
def test_the_examples_in_the_instructions_run(tmp_path):
    repo = Repo(tmp_path / "new")
    wiki(repo, "init")
    done = repo.run("sh", "-ec", "\n".join(re.findall(r"```sh\n(.*?)```", repo.read("AGENTS.md"), re.DOTALL)))
    assert done.returncode == 0, done.stdout + done.stderr
    assert all(text in repo.read("wiki/travel/ferry.md") for text in ("::: disputed", "lower deck", "owned:scribe"))
    assert_sound(repo)


def test_init_keeps_the_users_own_instructions(bare):
    bare.write("AGENTS.md", "Ours.\n")
    wiki(bare, "init")
    assert bare.read("AGENTS.md") == "Ours.\n" and "stage_hedge" in bare.read("WIKI-AGENTS.md")


def served(repo, session, *flags):
    from mcp import Client, StdioServerParameters

    async def run():
        server = StdioServerParameters(command="wiki", args=["mcp", *flags], cwd=repo.path, env=dict(os.environ))
        async with Client(server) as client:

            async def call(name, error=False, **arguments):
                result = await client.call_tool(name, arguments)
                assert result.is_error == error, result.content
                return result.content[0].text if error else result.structured_content

            await session({tool.name for tool in (await client.list_tools()).tools}, call)

    asyncio.run(run())


UPKEEP = {"reword", "settle", "fix", "rotate_log", "delete"}
READING = {"verify", "anchor", "check_quote", "recall", "show", "why", "backlinks", "plan", "refresh"}


def test_the_server_reads_and_writes(acme):
    async def session(tools, call):
        assert tools == READING | {"apply", "supersede", "write_section", "append_log", *UPKEEP}
        assert (await call("check_quote", source=CHANGELOG, quote=HEDGE["quote"]))["status"] == "verified"
        assert (await call("plan", source=CHANGELOG))["candidates"][0]["page"] == LIMITS
        invented = {
            "source": CHANGELOG,
            "operations": [HEDGE | {"quote": "Each API key may now send anything at all."}],
        }
        assert "quote-not-found" in await call("apply", plan=invented, error=True)
        assert (await call("apply", plan={"source": CHANGELOG, "operations": [HEDGE]}))["commit"] == acme.head
        assert "500" in (await call("why", query="requests per minute"))["answers"][0]["statement"]
        assert (await call("recall", query="500 requests"))["results"][0]["path"] == LIMITS
        await call("settle", dispute="limits", reason="measured", side=2, fold=True)
        await call("reword", page="limits", claim="reduces", to="lowers", reason="style")
        assert "changed_fact" in await call(
            "reword", page="limits", claim="not retried", to="retried", reason="r", error=True
        )
        assert (await call("rotate_log", before="2026-02-01"))["archives"] == ["wiki/log-2026.md"]
        acme.replace(LIMITS, "## Deliveries", "## Sending")
        assert (await call("fix", dry_run=True))["verdict"] == "reject"
        assert (await call("fix"))["verdict"] != "reject"
        acme.commit()
        await call("write_section", page="limits", text="A note.")
        assert "record_is_kept" in await call("delete", page="limits", error=True)
        await call("delete", page="limits", statement="A note.", reason="done")
        assert "A note." not in acme.read(LIMITS)
        await call("append_log", entry="done", actor="impostor")
        content = acme.read("wiki/records/retention-2026.md").split("---\n")[2]
        new = await call("supersede", id="retention-2026", content=content)
        assert (await call("show", id="retention-2025"))["chain"][-1]["id"] == new["id"]
        assert (await call("backlinks", page=CHANGELOG))["backlinks"] and (await call("verify"))["verdict"] != "reject"

    served(acme, session, "--actor", "scribe")
    assert "scribe: done" in acme.read("wiki/log.md") and "owned:scribe" in acme.read(LIMITS)
    assert_sound(acme)


def test_the_read_only_server_reads_nothing_outside_the_wiki(acme, tmp_path):
    secret = tmp_path / "secret.md"
    secret.write_text("The password is swordfish.\n")
    acme.write("private.md", secret.read_text())

    async def session(tools, call):
        assert tools == READING
        for name in (str(secret), "../secret.md", "raw/../../secret.md", "private.md"):
            said = [
                await call("show", id=name, error=True),
                await call("plan", source=name, error=True),
                await call("verify", paths=[name], error=True),
                await call("check_quote", source=name, quote="The password is something.", error=True),
            ]
            assert "swordfish" not in str(said)

    served(acme, session, "--read-only")
