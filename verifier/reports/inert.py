"""Make a wiki's text safe to print."""

import json
import re


def for_log(text: str) -> str:
    """A CI runner obeys `##[command]` anywhere in a line, and `::command::` at its start."""
    return re.sub(r"(?m)^(\s*):(?=:\s*[\w-]+(?: [^\n]*)?::)", r"\1: ", text.replace("##[", "## ["))


def dump(value: object) -> str:
    """JSON in ASCII alone, so that no control character or bad file name reaches a terminal, whatever its encoding."""
    return json.dumps(value, indent=2).replace("##[", "##\\u005b") + "\n"
