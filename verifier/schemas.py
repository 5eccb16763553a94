"""The JSON Schemas that ship with the package, and validation against any schema."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from verifier.classes import value_class
from verifier.errors import Unreadable


@value_class
class Violation:
    path: tuple[str | int, ...]
    message: str

    def __str__(self) -> str:
        place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.path)
        return f"{place.lstrip('.')}: {self.message}" if place else self.message


class Schema:
    def __init__(self, document: Any) -> None:
        import jsonschema_rs

        try:
            self._validator = jsonschema_rs.validator_for(document, validate_formats=True, retriever=_refuse)
        except (ValueError, jsonschema_rs.ReferencingError) as error:
            raise Unreadable(f"not a usable JSON Schema: {str(error).splitlines()[0]}") from error

    def violations(self, value: Any) -> Iterator[Violation]:
        try:
            errors = [] if self._validator.is_valid(value) else list(self._validator.iter_errors(value))
        except ValueError as error:  # a lone surrogate, or nesting past the validator's own limit
            yield Violation((), str(error))
            return
        for found in errors:
            message = found.message if len(found.message) < 240 else f"{found.message[:80]} … {found.message[-120:]}"
            yield Violation(tuple(found.instance_path), message)


def _refuse(uri: str) -> Any:
    raise ValueError(f"{uri} is outside this schema, and is never fetched")


def shipped(folder: str) -> Path:
    """`schemas` or `hooks`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return package / "data" / folder if (package / "data").is_dir() else package.parent / folder


@cache
def document(name: str) -> Any:
    return json.loads((shipped("schemas") / f"{name}.schema.json").read_bytes())


@cache
def schema(name: str) -> Schema:
    return Schema(document(name))
