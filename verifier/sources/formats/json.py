"""JSON and JSON Lines: the strings, without their escapes."""

import json
from collections.abc import Iterator
from typing import Any

from verifier.sources.extract import Extract, Turn
from verifier.text.patterns import regex

_SPEAKER_KEYS = ("speaker", "sender", "author", "from", "role", "username", "user", "user_name", "user_profile")
_SLACK_ID = regex(r"[UW][A-Z]*\d[A-Z\d]*")
_LONGEST_NAME = 60

_Said = tuple[str, str]  # a string, and its speaker


def _names(message: dict[str, Any]) -> Iterator[str]:
    for key in filter(message.__contains__, _SPEAKER_KEYS):
        who = message[key]
        if isinstance(who, dict):
            who = who.get("role") or who.get("name") or who.get("real_name")
        if isinstance(who, int):
            yield f"{key} {who}"
        elif isinstance(who, str) and 0 < len(who) <= _LONGEST_NAME:
            yield who.encode("utf-8", "replace").decode()


def _speaker(message: dict[str, Any]) -> str:
    """An id counts only where there is no name."""
    return min(_names(message), key=lambda name: bool(_SLACK_ID.fullmatch(name)), default="")


def _strings(value: Any) -> list[list[_Said]]:
    """The strings under one key run on, as the segments of a transcript do."""
    by_key: dict[str, list[_Said]] = {}
    pending = [("", value, "")]
    while pending:
        key, item, speaker = pending.pop()
        if isinstance(item, dict):
            speaker = _speaker(item) or speaker
            pending += ((name, member, speaker) for name, member in reversed(item.items()))
        elif isinstance(item, list):
            pending += ((key, element, speaker) for element in reversed(item))
        elif isinstance(item, str):
            by_key.setdefault(key, []).append((item.replace("\r\n", "\n"), speaker))
    return list(by_key.values())


def _turns(groups: list[list[_Said]]) -> Iterator[Turn]:
    line, last = 1, ""
    for group in groups:
        for string, speaker in group:
            if speaker != last:
                yield Turn(line, speaker)
            line, last = line + string.count("\n") + 1, speaker
        line += 1


def read(text: str) -> Extract:
    for documents in ([text], filter(str.strip, text.split("\n"))):
        try:
            groups = _strings([json.loads(document, strict=False) for document in documents])
        except (ValueError, RecursionError):
            continue
        strings = "\n\n".join("\n".join(string for string, _ in group) for group in groups)
        return Extract(text, strings.encode("utf-8", "replace").decode(), turns=tuple(_turns(groups)))
    return Extract(text, has_lines=True)  # with comments, or cut short: its text can still be quoted
