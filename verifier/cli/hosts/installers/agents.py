"""The hooks of Claude Code and Codex, which have one format."""

import json
import re
import shlex
from pathlib import Path
from typing import Any

from verifier.errors import CannotCheck, must_read
from verifier.git.repository import Repository
from verifier.text.encoding import decode
from verifier.text.structured import load_json

_HOSTS = {
    "claude-code": (".claude/settings.json", "Edit|Write|MultiEdit"),
    "codex": (".codex/hooks.json", "apply_patch|Edit|Write"),
}
_EVENTS = ("SessionStart", "PostToolUse", "Stop")
_COMMAND = "wiki agent-hook"
_TIMEOUT = 300  # seconds: the first run on a large wiki builds the index
_INDENT = re.compile(r"\n([ \t]+)")


def _read(name: str, data: bytes) -> tuple[dict[str, Any], str]:
    with must_read(name):
        settings = load_json(text) if (text := decode(data)).strip() else {}
    events = settings.get("hooks", {}) if isinstance(settings, dict) else None
    if not isinstance(events, dict) or not all(isinstance(groups, list) for groups in events.values()):
        raise CannotCheck(f'{name}: expected an object whose "hooks" has a list for each event')
    return settings, found[1] if (found := _INDENT.search(text)) else "  "


def _is_ours(hook: object, command: str) -> bool:
    return isinstance(hook, dict) and hook.get("command") == command


def _without(groups: list[Any], command: str) -> list[Any]:
    kept = []
    for group in groups:
        hooks = group.get("hooks") if isinstance(group, dict) else None
        if not isinstance(hooks, list) or not any(_is_ours(hook, command) for hook in hooks):
            kept.append(group)
        elif others := [hook for hook in hooks if not _is_ours(hook, command)]:
            kept.append(group | {"hooks": others})
    return kept


def _installed(events: dict[str, Any], command: str, matcher: str) -> dict[str, Any]:
    events = dict(events)
    for event in _EVENTS:
        groups = events.get(event, [])
        if _without(groups, command) == groups:
            ours: dict[str, Any] = {"matcher": matcher} if event == "PostToolUse" else {}
            ours["hooks"] = [{"type": "command", "command": command, "timeout": _TIMEOUT}]
            events[event] = [*groups, ours]
    return events


def _uninstalled(events: dict[str, Any], command: str) -> dict[str, Any]:
    events = dict(events)
    for event in _EVENTS:
        groups = events.get(event, [])
        if others := _without(groups, command):
            events[event] = others
        elif groups:
            del events[event]
    return events


def plugin_hooks() -> dict[str, Any]:
    """What `hooks/hooks.json` has."""
    return {"hooks": _installed({}, f"{_COMMAND} --if-configured", _HOSTS["claude-code"][1])}


def edits(host: str, repository: Repository, root: str, wanted: bool) -> dict[Path, bytes | None]:
    name, matcher = _HOSTS[host]
    file, command = repository.top / name, _COMMAND + (f" --root {shlex.quote(root)}" if root else "")
    settings, indent = _read(name, file.read_bytes() if file.exists() else b"")
    before = settings.get("hooks", {})
    events = _installed(before, command, matcher) if wanted else _uninstalled(before, command)
    if events == before:
        return {}
    settings["hooks"] = events
    if not events:
        del settings["hooks"]
    if not settings:
        return {file: None}
    return {file: f"{json.dumps(settings, indent=indent, ensure_ascii=False)}\n".encode()}
