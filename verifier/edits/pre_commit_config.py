"""An entry in `.pre-commit-config.yaml`."""

import json
import re

from verifier import schemas
from verifier.edits.marked_block import block, without_block
from verifier.errors import CannotCheck, must_read
from verifier.text.structured import load_yaml

NAME = ".pre-commit-config.yaml"
_REPOS = re.compile(r"^\ufeff?repos:(?P<empty>[ \t]*\[[ \t]*\])?[ \t]*(?:#.*)?(?:\r?\n|\Z)", re.MULTILINE)
_FIRST_ITEM = re.compile(r"(?:[ \t]*(?:#.*)?\r?\n)*( *)- ")
_NO_ITEMS = "repos: []\n"


def _repos(text: str) -> list[object]:
    with must_read(NAME):
        settings = load_yaml(text).value
    found = settings.get("repos") if isinstance(settings, dict) else None
    return found if isinstance(found, list) else []


def _has_entry(text: str, root: str) -> bool:
    """One that names no root finds the repository's only wiki."""
    repos = [str(repo) for repo in _repos(text) if "wiki-verifier" in str(repo)]
    return any(
        re.search(rf"--root[ =',]+{re.escape(root)}['/ ]", repo) if root and "--root" in repo else "--root" not in repo
        for repo in repos
    )


def with_entry(text: str, root: str) -> str:
    if _has_entry(text, root):
        return text
    if not _repos(text) and not _REPOS.search(text):
        text += "\nrepos:\n" if text else "repos:\n"
    key = _REPOS.search(text)
    if key is None:
        raise CannotCheck(f"{NAME} has no line `repos:` to add to: write its list with one `- repo:` to a line")
    template = (schemas.shipped("hooks") / "pre-commit-config.yaml").read_text("utf-8")
    entry = "\n".join(line[2:] for line in template.splitlines()[1:])
    entry += f"\n      args: {json.dumps(['--root', root], ensure_ascii=False)}" if root else ""
    item, line_end = _FIRST_ITEM.match(text, key.end()), "\r\n" if "\r\n" in text else "\n"
    head = text[: key.start()] + key[0].replace(key["empty"] or "\0", "").rstrip() + line_end
    return head + block(entry, root, item[1] if item else "  ", line_end) + text[key.end() :]


def without_entry(text: str, root: str) -> str | None:
    rest = without_block(text, root)
    if rest == text and _has_entry(text, root):
        raise CannotCheck(f"the gate's entry in {NAME} was written by hand: remove it by hand")
    if rest.strip() == "repos:":
        return None
    return rest if _repos(rest) or rest == text else _REPOS.sub(_NO_ITEMS, rest)
