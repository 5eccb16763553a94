"""The GitHub workflow that `wiki init` writes."""

import json
import re
from importlib import metadata

from verifier.edits.yaml_text import scalar

PLACEHOLDER = "OWNER/wiki-verifier@COMMIT"
_BRANCHES = "branches: [main, master]"
_FOLD = "          fold: true\n"
_ON_GITHUB = re.compile(
    r"""[/@]github\.com[/:]
    (?P<project>[\w.-]+/[\w.-]+?)
    (?:\.git | /archive/(?P<commit>[0-9a-f]{40})\.(?:zip|tar\.gz))? /?$""",
    re.VERBOSE,
)


def installed_action() -> str:
    """This very version, if pip installed it from GitHub."""
    try:
        origin = json.loads(metadata.distribution("wiki-verifier").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return PLACEHOLDER
    found = _ON_GITHUB.search(origin.get("url", ""))
    if found is None:
        return PLACEHOLDER
    commit = origin.get("vcs_info", {}).get("commit_id") or found["commit"]
    return f"{found['project']}@{commit}" if commit else PLACEHOLDER


def fitted(template: str, action: str, root: str, trunk: str | None) -> str:
    """The Action's step that checks is the template's last line."""
    text = template.replace(PLACEHOLDER, action)
    if trunk:
        text = text.replace(_BRANCHES, f"branches: [{json.dumps(trunk, ensure_ascii=False)}]")
    if root:
        text = text.replace(_FOLD, f"{_FOLD}          root: {scalar(root)}\n")
        text += f"        with:\n          root: {scalar(root)}\n"
    return text
