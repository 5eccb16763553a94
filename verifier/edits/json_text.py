"""Edit JSON in place, in the file's own layout."""

import json
import re
from collections.abc import Sequence
from typing import Any

from verifier.text.structured import json_offset

_INDENT = re.compile(r"\n([ \t]+)")


def as_json(value: Any) -> str:
    """The text of a new file."""
    return json.dumps(value, indent=2, ensure_ascii=False) + "\n"


def _span(text: str, path: Sequence[str | int]) -> tuple[int, int, Any]:
    start = json_offset(text, path)
    value, end = json.JSONDecoder().raw_decode(text, start)
    return start, end, value


def _margin(text: str, at: int) -> str:
    line = text[text.rfind("\n", 0, at) + 1 : at]
    return line[: len(line) - len(line.lstrip())]


def _written(text: str, value: Any, margin: str, on_one_line: bool) -> str:
    unit = _INDENT.search(text)
    indent = None if on_one_line or not unit else unit[1]
    return json.dumps(value, indent=indent, ensure_ascii=text.isascii() and "\\u" in text).replace("\n", f"\n{margin}")


def _add(text: str, path: Sequence[str | int], prefix: str, value: Any) -> str:
    start, end, members = _span(text, path)
    last = start + len(text[start : end - 1].rstrip())
    unit = _INDENT.search(text)
    if not unit or (members and "\n" not in text[start:end]):
        return f"{text[:last]}{', ' * bool(members)}{prefix}{_written(text, value, '', True)}{text[last:]}"
    inner = _INDENT.search(text, start, end)
    margin = inner[1] if inner and members else _margin(text, start) + unit[1]
    closing = text[last : end - 1] if members else f"\n{_margin(text, start)}"
    return f"{text[:last]}{',' * bool(members)}\n{margin}{prefix}{_written(text, value, margin, False)}{closing}{text[end - 1 :]}"


def append_item(text: str, path: Sequence[str | int], value: Any) -> str:
    return _add(text, path, "", value)


def set_key(text: str, path: Sequence[str | int], key: str, value: Any) -> str:
    members = _span(text, path)[2]
    if key not in members:
        return _add(text, path, f"{json.dumps(key)}: ", value)
    start, end, old = _span(text, [*path, key])
    return (
        text
        if old == value
        else text[:start] + _written(text, value, _margin(text, start), "\n" not in text[start:end]) + text[end:]
    )


def remove_item(text: str, path: Sequence[str | int], index: int) -> str:
    first, last, members = _span(text, path)
    start, end, _ = _span(text, [*path, index])
    if len(members) == 1:
        return f"{text[:first]}[]{text[last:]}"
    if index == 0:
        return text[:start] + text[_span(text, [*path, 1])[0] :]
    return text[: _span(text, [*path, index - 1])[1]] + text[end:]
