"""A page's frontmatter, read as far as it can be even when it is not valid YAML."""

import re
from collections.abc import Iterator
from dataclasses import field
from typing import Any

from verifier import limits
from verifier.classes import value_class
from verifier.errors import Unreadable
from verifier.text.patterns import regex
from verifier.text.structured import Path, Yaml, load_yaml

_BLOCK = regex(r"---[ \t]*\n(?P<body>(?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
_KEY = regex(r"^(?P<key>[^\s#:-][^:\n]{0,100}):(?=\s|$)(?P<rest>.*(?:\n(?:[ \t-].*)?$)*)", re.MULTILINE)
_FENCED = regex(
    r"""
    \s*+(?P<marks>`{3,}+|~{3,}+)[ ]*+
    (?: \w*+[ ]*\n ---[ ]*\n [\w-]+:.*\n (?:(?!---|(?P=marks)).*\n)*+ ---\s*+  # with its two rules
      | ya?ml[ ]*\n (?:---[ ]*\n)? [\w-]+:.*\n (?:(?!---|(?P=marks)).*\n)*+  # or with the fence in their place
    )
    (?P=marks)
    """,
    re.VERBOSE,
)
_IN_A_FENCE = "it is inside a code fence"
_ITEM = regex(r"^[ \t]*- +(.*)$", re.MULTILINE)


@value_class
class Frontmatter:
    end: int = 0
    values: dict[str, Any] = field(default_factory=dict)
    lines: dict[Path, int] = field(default_factory=dict)
    fault: tuple[str, int] | None = None  # the cause, and its line

    def line(self, *path: str | int) -> int:
        return Yaml(None, self.lines).line(path) + bool(self.end)

    def text(self, key: str) -> str:
        return next(iter(texts(self.values.get(key))), "")

    @property
    def is_fenced(self) -> bool:
        return self.fault == (_IN_A_FENCE, 1)

    @property
    def is_superseded(self) -> bool:
        return self.text("status").lower() == "superseded"

    @property
    def supersedes(self) -> list[str]:
        nested = self.values.get("provenance")
        return texts(
            [self.values.get("provenance.supersedes"), nested.get("supersedes") if isinstance(nested, dict) else None]
        )

    def leaves(self) -> Iterator[tuple[Path, list[str]]]:
        """Each scalar or list of scalars, with its keys."""
        pending: list[tuple[Path, Any]] = [((), self.values)]
        while pending:
            path, value = pending.pop()
            if isinstance(value, dict):
                pending += reversed([((*path, key), item) for key, item in value.items()])
                continue
            if isinstance(value, list):
                pending += reversed([((*path, n), item) for n, item in enumerate(value) if isinstance(item, dict)])
            if found := texts(value):
                yield path, found


def texts(value: Any) -> list[str]:
    """A scalar or a list, as strings. YAML reads an unquoted `[[link]]` as a list in a list."""
    if not isinstance(value, list):
        return [] if value is None or isinstance(value, dict) or not str(value).strip() else [str(value).strip()]
    if (
        len(value) == 1
        and isinstance(value[0], list)
        and value[0]
        and not any(isinstance(v, list | dict) for v in value[0])
    ):
        return [f"[[{', '.join(map(str, value[0]))}]]"]
    return [text for item in value for text in texts(item)]


def _salvage(body: str) -> Yaml:
    """Read each top-level key alone, so that one bad value costs only itself."""
    document, line, at = Yaml({}), 1, 0
    for found in _KEY.finditer(body):
        key, rest = found["key"].strip(), found["rest"].strip()
        line, at = line + body.count("\n", at, found.start()), found.start()
        try:
            value = load_yaml(f"value: {found['rest']}", most_nodes=len(found[0])).value["value"]
        except Unreadable:
            is_flow = rest.startswith("[") and not rest.startswith("[[")
            items = _ITEM.findall(found["rest"]) or (rest[1:].removesuffix("]").split(",") if is_flow else [])
            value = [item.strip().strip("\"'") for item in items] or rest
        if key not in document.value:
            document.value[key], document.lines[(key,)] = value, line
    return document


def read_frontmatter(text: str) -> Frontmatter:
    if _FENCED.match(text):
        return Frontmatter(fault=(_IN_A_FENCE, 1))
    found = _BLOCK.match(text)
    if found is None:
        is_unclosed = text.startswith("---\n") and _KEY.match(text, 4)
        return Frontmatter(fault=("it is never closed by a `---` line", 1) if is_unclosed else None)
    if found.end() > limits.FRONTMATTER_CHARACTERS:
        raise Unreadable(f"its frontmatter is past the limit of {limits.FRONTMATTER_CHARACTERS:,} characters")
    try:
        document = load_yaml(found["body"])
        if not isinstance(document.value, dict | None):
            raise Unreadable("it is not a mapping of keys to values")
    except Unreadable as error:
        document = _salvage(found["body"])
        # Between two rules there may be plain prose, which must not escape the other checks.
        return Frontmatter(
            found.end() if document.value else 0, document.value, document.lines, (error.cause, error.line + 1)
        )
    return Frontmatter(found.end(), document.value or {}, document.lines)
