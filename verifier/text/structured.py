"""YAML and JSON as plain values, with the line of any value on request."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from verifier import limits
from verifier.errors import Unreadable
from verifier.text.patterns import regex

Path = tuple[str | int, ...]

_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}
_AMOUNT = regex(r"-?(?:0|[1-9]\d{0,15})(?P<fraction>\.\d{0,8}[1-9]|\.0)?")
_BETWEEN = regex(r"[\s,:]*")
_TOO_DEEP = f"its YAML is nested past the limit of {limits.NESTING} levels"


@dataclass
class Yaml:
    value: Any = None
    lines: dict[Path, int] = field(default_factory=dict)

    def line(self, path: Sequence[str | int]) -> int:
        """The line of the value at `path`, or of the nearest one around it."""
        known = (self.lines.get(tuple(path[:size])) for size in range(len(path), 0, -1))
        return next(filter(None, known), 1)


def _scalar(text: str, is_plain: bool) -> Any:
    """Dates, `no`, `off`, `0034` and `1.10` stay as they were written."""
    if is_plain and text.lower() in _CONSTANTS:
        return _CONSTANTS[text.lower()]
    if is_plain and (amount := _AMOUNT.fullmatch(text)):
        return float(text) if amount["fraction"] else int(text)
    return text


def _limit_yaml(events: Iterable[Any], most_nodes: int) -> None:
    """The composer recurses in C, so the depth is measured before it runs."""
    import yaml

    depth = 0
    for count, event in enumerate(events):
        if count > 4 * most_nodes:  # a value is at most a key, a start and an end
            raise Unreadable(f"its YAML is past the limit of {most_nodes:,} values")
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        if depth > limits.NESTING:
            raise Unreadable(_TOO_DEEP)


def _composed(text: str, most_nodes: int) -> Any:
    import yaml

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        if len(text) > 1000:
            _limit_yaml(yaml.parse(text, loader), most_nodes)
        return yaml.compose(text, loader)
    except yaml.YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", None)
        line = min(mark.line, text.rstrip("\n").count("\n")) + 1 if mark else 1
        if "nesting depth" in (problem or ""):  # newer libyaml has a limit of its own, and reads ahead
            raise Unreadable(_TOO_DEEP, line) from error
        raise Unreadable(f"it is not valid YAML: {problem or str(error).splitlines()[0]}", line) from error


def load_yaml(text: str, most_nodes: int = limits.YAML_NODES) -> Yaml:
    """Tags are never constructed. A repeated key, deep nesting or runaway aliases make the text unreadable."""
    import yaml

    document, budget = Yaml(), [most_nodes]

    def build(node: Any, path: Path) -> Any:
        # An alias repeats a long text as cheaply as a short one.
        budget[0] -= 1 + (len(node.value) + len(str(path[-1] if path else ""))) // 100
        if budget[0] < 0 or len(path) > limits.NESTING:
            cause = f"its YAML is past the limit of {most_nodes:,} values or {limits.NESTING} levels once its aliases are expanded"
            raise Unreadable(cause, node.start_mark.line + 1)
        document.lines.setdefault(path, node.start_mark.line + 1)
        if isinstance(node, yaml.ScalarNode):
            return _scalar(node.value, not node.style)
        if isinstance(node, yaml.SequenceNode):
            return [build(item, (*path, index)) for index, item in enumerate(node.value)]
        mapping = {}
        for key, item in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise Unreadable("it is not valid YAML: a key is a list or a mapping", key.start_mark.line + 1)
            if key.value in mapping:
                raise Unreadable(f'it gives the key "{key.value}" twice', key.start_mark.line + 1)
            document.lines[(*path, key.value)] = key.start_mark.line + 1
            mapping[key.value] = build(item, (*path, key.value))
        return mapping

    root = _composed(text, most_nodes)
    document.value = build(root, ()) if root else None
    return document


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        keys = Counter(key for key, _ in pairs)
        raise Unreadable(f'it gives the key "{next(key for key in mapping if keys[key] > 1)}" twice')
    return mapping


def _is_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(limits.NESTING + 1):
        containers = (
            item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)
        )
        level = [member for container in containers for member in container]
    return bool(level)


def load_json(text: str) -> Any:
    too_deep = Unreadable(f"its JSON is nested past the limit of {limits.NESTING} levels")
    try:
        value = json.loads(text, object_pairs_hook=_unique)
    except json.JSONDecodeError as error:
        line = min(error.lineno, text.rstrip("\n").count("\n") + 1)
        raise Unreadable(f"it is not valid JSON: {error.msg}", line) from error
    except RecursionError as error:
        raise too_deep from error
    except ValueError as error:
        raise Unreadable("its JSON holds a number that is too long") from error
    if _is_too_deep(value):
        raise too_deep
    return value


def _skip(text: str, at: int) -> int:
    found = _BETWEEN.match(text, at)
    return found.end() if found else at


@lru_cache(maxsize=16)
def _members(text: str, start: int) -> dict[str | int, int]:
    """Where each member of the array or object at `start` starts."""
    decode, at = json.JSONDecoder().raw_decode, _skip(text, start + 1)
    members: dict[str | int, int] = {}
    while text[start] in "[{" and text[at] not in "]}":
        key: str | int = len(members)
        if text[start] == "{":
            key, after = decode(text, at)
            at = _skip(text, after)
        members[key] = at
        at = _skip(text, decode(text, at)[1])
    return members


def json_offset(text: str, path: Sequence[str | int]) -> int:
    """Where the value at `path` starts in valid JSON, or the nearest one around it."""
    start = _skip(text, 0)
    for step in path:
        if step not in (members := _members(text, start)):
            break
        start = members[step]
    return start
