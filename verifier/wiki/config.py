"""`.verify.yaml`."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import field
from typing import Any

from verifier import schemas
from verifier.classes import value_class
from verifier.errors import CannotCheck, must_read
from verifier.text.encoding import decode
from verifier.text.nearest import nearest_name
from verifier.text.structured import Yaml, load_yaml

CONFIG = ".verify.yaml"
OVERRIDES = ".verify-overrides.yaml"
OVERRIDES_FOLDER = ".verify-overrides"  # a file for each decision that was made on a branch
_MOST_STARS = 5  # each multiplies the time that matching can take
_PATH_LISTS = ("pages", "sources", "logs")
_PATTERN_LISTS = ("exclude", "living")


@value_class
class Config:
    """Paths are relative to the wiki's root, which is the empty string."""

    preset: str = "standard"
    pages: tuple[str, ...] = ("wiki",)
    sources: tuple[str, ...] = ("raw", "wiki/raw")
    logs: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    living: tuple[str, ...] = ()
    rules: Mapping[str, str] = field(default_factory=dict)
    trunk: str = ""
    agents: Mapping[str, str] = field(default_factory=dict)  # by case-folded author name or address
    multi_valued: tuple[str, ...] = ()
    site_prefix: tuple[str, ...] = ()
    frontmatter_schema: str = ""
    judge_severity: str = "warning"

    def agent_of(self, name: str, email: str) -> str | None:
        return self.agents.get(email.casefold()) or self.agents.get(name.casefold())


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    return f'unknown {kind} "{name}": did you mean "{nearest_name(name, known, cutoff=0)}"?'


def _faults(document: Yaml) -> Iterable[tuple[int, str]]:
    properties = schemas.document("config")["properties"]
    for key in document.value.keys() - properties.keys():
        yield document.line([key]), unknown("key", key, properties)
    if isinstance(rules := document.value.get("rules"), dict):
        for rule in rules.keys() - properties["rules"]["properties"].keys():
            yield document.line(["rules", rule]), unknown("rule", rule, properties["rules"]["properties"])
    yield from _pattern_faults(document)
    for key in (*_PATH_LISTS, "frontmatter_schema"):
        for path in _list(document.value.get(key)):
            if _path(path).startswith(("/", "../")) or _path(path) == "..":
                yield (
                    document.line([key]),
                    f'{key}: "{path}" is outside the wiki: give a path below the folder of {CONFIG}',
                )


def _pattern_faults(document: Yaml) -> Iterable[tuple[int, str]]:
    for key in _PATTERN_LISTS:
        for pattern in _list(document.value.get(key)):
            if not _is_pattern(pattern):
                fault = f'{key}: "{pattern}" is no pattern as in .gitignore, with at most {_MOST_STARS} stars'
                yield document.line([key]), fault


def _is_pattern(text: str) -> bool:
    from pathspec import GitIgnoreSpec

    try:
        GitIgnoreSpec.from_lines([text.removeprefix("./")])
    except (ValueError, re.error):
        return False
    return text.replace("**", "*").count("*") <= _MOST_STARS


def _list(value: Any) -> tuple[str, ...]:
    return tuple(map(str, value)) if isinstance(value, list) else () if value is None else (str(value),)


def _path(text: str) -> str:
    path = posixpath.normpath(text.replace("\\", "/"))
    return "" if path == "." else path


def _agents(written: Mapping[str, Any]) -> dict[str, str]:
    """`author: agent`, or `agent: [authors]`."""
    agents: dict[str, str] = {}
    for key, value in written.items():
        if isinstance(value, list) or "@" in value:
            agents |= {author.casefold(): key for author in _list(value)}
        else:
            agents[key.casefold()] = value
    return agents


def read_settings(name: str, data: bytes) -> dict[str, Any]:
    """The file's settings, validated. `name` is what an error calls the file."""
    with must_read(name):
        document = load_yaml(decode(data))
    if document.value is None:
        return {}
    if not isinstance(document.value, dict):
        raise CannotCheck(f"{name}:1: expected keys with values, such as `preset: strict`")
    faults = sorted(_faults(document))
    settings = {key: value for key, value in document.value.items() if value is not None}
    faults = faults or [(document.line(v.path), str(v)) for v in schemas.schema("config").violations(settings)]
    if faults:
        raise CannotCheck("\n".join(f"{name}:{line}: {fault}" for line, fault in faults))
    return settings


def config_from(settings: Mapping[str, Any]) -> Config:
    values = dict(settings)
    values |= {key: tuple(map(_path, _list(settings[key]))) for key in _PATH_LISTS if key in settings}
    values |= {key: _list(settings.get(key)) for key in (*_PATTERN_LISTS, "multi_valued")}
    values["rules"] = {rule: severity or "off" for rule, severity in settings.get("rules", {}).items()}
    values["agents"] = _agents(settings.get("agents", {}))
    values["site_prefix"] = tuple(filter(None, (prefix.strip("/") for prefix in _list(settings.get("site_prefix")))))
    values["frontmatter_schema"] = _path(settings.get("frontmatter_schema", ""))
    return Config(**values)
