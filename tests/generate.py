"""Rewrite the files that are made from the rules and from the agents' instructions: python tests/generate.py"""

import json
import tomllib
from pathlib import Path

from verifier import __version__
from verifier.cli.hosts.installers.agents import plugin_hooks
from verifier.reports import manual
from verifier.rules.catalogue import RULES

ROOT = Path(__file__).parent.parent


SKILL = """---
name: wiki-verifier
description: Keep a markdown wiki whose claims quote their sources. Use it to ingest a source, to add, change, move or merge wiki pages, to answer from the wiki, or to mend a finding of wiki-verifier, in a project that has a .verify.yaml or is to get one.
license: MIT
---

<!-- Made from hooks/AGENTS.md by tests/generate.py. -->

This needs the commands `wiki` and `wiki-verifier`. If they are missing, ask the user to install wiki-verifier.
`wiki init` starts a wiki, or adopts one that is there.

"""


def as_json(value):
    return json.dumps(value, indent=2) + "\n"


def plugin():
    """The repository is a Claude Code plugin, and the marketplace that offers it."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    about, owner = {key: project[key] for key in ("name", "description")}, {"name": project["name"]}
    servers = {"wiki": {"command": "wiki", "args": ["mcp", "--if-configured"]}}
    manifest = {**about, "version": __version__, "author": owner, "license": project["license"], "mcpServers": servers}
    marketplace = {**about, "owner": owner, "plugins": [{**about, "source": "./"}]}
    return {
        ROOT / ".claude-plugin/plugin.json": as_json(manifest),
        ROOT / ".claude-plugin/marketplace.json": as_json(marketplace),
        ROOT / "hooks/hooks.json": as_json(plugin_hooks()),
        ROOT / "skills/wiki-verifier/SKILL.md": SKILL + (ROOT / "hooks/AGENTS.md").read_text("utf-8"),
    }


def generated():
    path = ROOT / "schemas/config.schema.json"
    schema = json.loads(path.read_text("utf-8"))
    rules = {rule.id: {"$ref": "#/$defs/severity", "description": rule.summary} for rule in RULES.values()}
    schema["properties"]["rules"]["properties"] = rules
    return {path: as_json(schema), ROOT / "docs/rules.md": manual.reference(), **plugin()}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8")
