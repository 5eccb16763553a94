"""The hooks of Claude Code and Codex, which have one format."""

import json
import re
import shlex
from pathlib import Path
from typing import Any

from verifier.errors import CannotCheck, Unreadable
from verifier.git.repository import Repository
from verifier.text.encoding import decode
from verifier.text.structured import load_json

_HOSTS = {
    "claude-code": (".claude/settings.json", "Edit|Write|MultiEdit"),
    "codex": (".codex/hooks.json", "apply_patch|Edit|Write"),
}
_COMMAND = "wiki agent-hook"
_TIMEOUT = 300  # seconds: the first run on a large wiki builds the index
_INDENT = re.compile(r"\n([ \t]+)")


def _read(name: str, data: bytes) -> tuple[dict[str, Any], str]:
    try:
        settings = load_json(text) if (text := decode(data)).strip() else {}
    except Unreadable as error:
        raise CannotCheck(f"{name}:{error.line}: {error.cause}") from error
    events = settings.get("hooks", {}) if isinstance(settings, dict) else None
    if not isinstance(events, dict) or not all(isinstance(groups, list) for groups in events.values()):
        raise CannotCheck(f'{name}: expected an object whose "hooks" has a list for each event')
    return settings, found[1] if (found := _INDENT.search(text)) else "  "


def _without(groups: list[Any], command: str) -> list[Any]:
    kept = []
    for group in groups:
        hooks = group.get("hooks") if isinstance(group, dict) else None
        others = (
            [h for h in hooks if not isinstance(h, dict) or h.get("command") != command]
            if isinstance(hooks, list)
            else hooks
        )
        kept += [group] if others == hooks else [group | {"hooks": others}] if others else []
    return kept


def edits(host: str, repository: Repository, root: str, wanted: bool) -> dict[Path, bytes | None]:
    name, matcher = _HOSTS[host]
    file, command = repository.top / name, _COMMAND + (f" --root {shlex.quote(root)}" if root else "")
    settings, indent = _read(name, file.read_bytes() if file.exists() else b"")
    events = dict(settings.get("hooks", {}))
    for event in ("SessionStart", "PostToolUse", "Stop"):
        groups = events.get(event, [])
        others = _without(groups, command)
        ours = {"matcher": matcher} if event == "PostToolUse" else {}
        if wanted and others == groups:
            events[event] = [*groups, {**ours, "hooks": [{"type": "command", "command": command, "timeout": _TIMEOUT}]}]
        elif not wanted and others != groups:
            events = {key: others if key == event else value for key, value in events.items() if others or key != event}
    if events == settings.get("hooks", {}):
        return {}
    result = {key: value for key, value in (settings | {"hooks": events}).items() if key != "hooks" or value}
    return {file: f"{json.dumps(result, indent=indent, ensure_ascii=False)}\n".encode() if result else None}
