"""Rewrite the files that are made from the rules: python tests/generate.py"""

import json
from pathlib import Path

from verifier.reports import manual
from verifier.rules.catalogue import RULES

ROOT = Path(__file__).parent.parent


def generated():
    path = ROOT / "schemas/config.schema.json"
    schema = json.loads(path.read_text("utf-8"))
    rules = {rule.id: {"$ref": "#/$defs/severity", "description": rule.summary} for rule in RULES.values()}
    schema["properties"]["rules"]["properties"] = rules
    return {path: json.dumps(schema, indent=2) + "\n", ROOT / "docs/rules.md": manual.reference()}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8")
