"""A block of a file that is ours, between two comment lines. Each wiki of a repository has its own."""

import re


def _marks(root: str) -> tuple[str, str]:
    name = f" {root!a}" if root else ""
    return f"# wiki-verifier: begin{name}", f"# wiki-verifier: end{name}"


def without_block(text: str, root: str) -> str:
    begin, end = map(re.escape, _marks(root))
    return re.sub(rf"(?m)^[ \t]*{begin}\r?\n(?:.*\n)*?[ \t]*{end}(?:\r?\n|\Z)", "", text)


def block(body: str, root: str, margin: str = "", line_end: str = "\n") -> str:
    begin, end = _marks(root)
    return "".join(f"{margin}{line}{line_end}" for line in (begin, *body.splitlines(), end))
