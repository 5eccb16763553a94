"""JSON and JSON Lines: the strings, without their escapes."""

import json
from typing import Any

from verifier.sources.extract import Extract


def _strings(value: Any) -> list[str]:
    """The strings under one key run on, as the segments of a transcript do."""
    by_key: dict[str, list[str]] = {}
    pending = [("", value)]
    while pending:
        key, item = pending.pop()
        if isinstance(item, dict):
            pending += reversed(item.items())
        elif isinstance(item, list):
            pending += ((key, element) for element in reversed(item))
        elif isinstance(item, str):
            by_key.setdefault(key, []).append(item.replace("\r\n", "\n"))
    return ["\n".join(strings) for strings in by_key.values()]


def read(text: str) -> Extract:
    for documents in ([text], filter(str.strip, text.split("\n"))):
        try:
            strings = "\n\n".join(_strings([json.loads(document, strict=False) for document in documents]))
        except (ValueError, RecursionError):
            continue
        return Extract(text, strings.encode("utf-8", "replace").decode())
    return Extract(text, has_lines=True)  # with comments, or cut short: its text can still be quoted
