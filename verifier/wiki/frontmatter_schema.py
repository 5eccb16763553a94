"""The JSON Schema that `frontmatter_schema:` names."""

from verifier.errors import CannotCheck, Unreadable
from verifier.git.snapshot import Snapshot
from verifier.schemas import Schema
from verifier.text.encoding import decode
from verifier.text.structured import load_json, load_yaml


def read_schema(files: Snapshot, path: str) -> Schema:
    try:
        if path not in files:
            raise Unreadable("there is no such file")
        text = decode(files.read(path))
        return Schema(load_json(text) if path.lower().endswith(".json") else load_yaml(text).value)
    except Unreadable as error:
        raise CannotCheck(
            f"{path}: {error.cause}. Mend it, or correct `frontmatter_schema:` in the configuration"
        ) from error
