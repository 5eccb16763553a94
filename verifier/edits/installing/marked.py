"""A block of a file that is ours, between two comment lines."""

import re

BEGIN, END = "# wiki-verifier: begin", "# wiki-verifier: end"
_BLOCK = re.compile(rf"^[ \t]*{BEGIN}\r?\n(?:.*\n)*?[ \t]*{END}(?:\r?\n|\Z)", re.MULTILINE)


def without_block(text: str) -> str:
    return _BLOCK.sub("", text)


def block(body: str, margin: str = "", line_end: str = "\n") -> str:
    return "".join(f"{margin}{line}{line_end}" for line in (BEGIN, *body.splitlines(), END))
