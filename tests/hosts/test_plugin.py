"""The Claude Code plugin's hooks and server, started as its own files say."""

import asyncio
import json
import os
import shlex

import pytest
from repos import INVENTED, ROOT, Repo

HOOKS = json.loads((ROOT / "hooks/hooks.json").read_text("utf-8"))["hooks"]
SERVER = json.loads((ROOT / ".claude-plugin/plugin.json").read_text("utf-8"))["mcpServers"]["wiki"]


def hook(repo, name):
    event = {"hook_event_name": name, "cwd": str(repo.path), "tool_input": {"file_path": "wiki/page.md"}}
    command = shlex.split(HOOKS[name][0]["hooks"][0]["command"])
    return repo.run(*command, input=json.dumps(event), env={"CLAUDE_PROJECT_DIR": str(repo.path)})


def tools(repo):
    from mcp import Client, StdioServerParameters

    async def listed():
        async with Client(StdioServerParameters(**SERVER, cwd=repo.path, env=dict(os.environ))) as client:
            return {tool.name for tool in (await client.list_tools()).tools}

    return asyncio.run(listed())


@pytest.mark.parametrize("is_in_git", [True, False])
def test_the_hooks_are_silent_in_a_project_that_is_no_wiki(tmp_path, is_in_git):
    repo = Repo(tmp_path)
    repo.write("wiki/page.md", INVENTED)
    if is_in_git:
        repo.git("init", "-q")
    for name in HOOKS:
        done = hook(repo, name)
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_the_hooks_check_a_wiki_even_after_its_configuration_is_deleted(acme):
    acme.write("wiki/page.md", INVENTED)
    assert "source-missing" in hook(acme, "PostToolUse").stdout
    assert hook(acme, "Stop").returncode == 2
    acme.git("rm", "-q", ".verify.yaml")
    assert hook(acme, "Stop").returncode == 2


def test_the_server_offers_tools_only_in_a_wiki(acme):
    assert {"verify", "apply"} <= tools(acme)
    acme.git("rm", "-q", ".verify.yaml")
    acme.commit()
    assert tools(acme) == set()
