"""Make a wiki's text safe to print."""

import re


def for_log(text: str) -> str:
    """A CI runner obeys `##[command]` anywhere in a line, and `::command::` at its start."""
    return re.sub(r"(?m)^(\s*):(?=:\s*[\w-]+(?: [^\n]*)?::)", r"\1: ", text.replace("##[", "## ["))
