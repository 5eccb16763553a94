"""`wiki init`: a new strict wiki, or the configuration that fits an existing one. Nothing is overwritten."""

import json
import re
from importlib import metadata
from pathlib import Path

from verifier import schemas
from verifier.edits.draft import Draft
from verifier.edits.installing.pre_commit import with_entry
from verifier.edits.intent import Intent
from verifier.store.snapshot import Snapshot
from verifier.wiki.config import CONFIG, OVERRIDES
from verifier.wiki.layout import PAGE_EXTENSIONS, is_under, join
from verifier.wiki.proposal import as_yaml, propose

_PLACEHOLDER = "OWNER/wiki-verifier@COMMIT"
_ON_GITHUB = re.compile(r"github\.com[/:]([\w.-]+/[\w.-]+?)(?:\.git)?/?$")
_PAGES = {
    "wiki/index.md": "# Index\n",
    "wiki/overview.md": "# Overview\n\n## Recent updates\n\n## Contested claims\n\n## Settled claims\n",
    "wiki/log.md": "# Log\n",
    "raw/.gitkeep": "",
}


def template(name: str) -> str:
    return (schemas.shipped("hooks") / name).read_text("utf-8")


def _action() -> str:
    """This very version, if pip installed it from GitHub."""
    try:
        origin = json.loads(metadata.distribution("wiki-verifier").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return _PLACEHOLDER
    found, commit = _ON_GITHUB.search(origin.get("url", "")), origin.get("vcs_info", {}).get("commit_id")
    return f"{found[1]}@{commit}" if found and commit else _PLACEHOLDER


def _wiki_files(on_disk: Snapshot, root: str) -> dict[str, str]:
    if join(root, CONFIG) in on_disk:
        return {}
    markdown = [path for path in on_disk.entries if is_under(path, root) and path.lower().endswith(PAGE_EXTENSIONS)]
    settings = propose(on_disk, root)
    folders = [join(root, folder) for folder in settings.get("pages", ()) if folder != "."]
    is_only_notes = settings.get("pages") == ["."] and sum(not Path(path).stem.isupper() for path in markdown) < 2
    if (
        not settings.get("pages")
        or is_only_notes
        or (folders and not any(is_under(p, f) for p in markdown for f in folders))
    ):
        return {CONFIG: "preset: strict\n", **_PAGES}
    return {CONFIG: "preset: standard\n" + as_yaml(settings)}


def scaffold(draft: Draft, top: Path, on_disk: Snapshot, root: str) -> Intent:
    workflow = template("workflow.yml").replace(_PLACEHOLDER, action := _action())
    files = {join(root, name): text for name, text in _wiki_files(on_disk, root).items()}
    files |= {".pre-commit-config.yaml": with_entry("", root), ".github/workflows/wiki.yml": workflow}
    own = top / root / "AGENTS.md"
    is_taken = own.is_file() and not own.read_bytes().startswith(template("AGENTS.md")[:20].encode())
    guide = "WIKI-AGENTS.md" if is_taken else "AGENTS.md"
    files[join(root, guide)] = template("AGENTS.md")
    kept = [path for path in files if (top / path).exists() or draft.exists(path)]
    for path in files.keys() - kept:
        draft.rewrite(path, files[path])
    notes = [f"kept your {path}" for path in kept]
    if ".pre-commit-config.yaml" in kept:
        notes.append("run `wiki install-hooks pre-commit` to add the gate to it")
    if is_taken:
        notes.append(f"in your AGENTS.md, tell agents to read {guide} before they write in the wiki")
    if (top / root / "CLAUDE.md").exists():
        notes.append(f"Claude Code reads only CLAUDE.md: add the line @{guide} to it")
    if action == _PLACEHOLDER and ".github/workflows/wiki.yml" not in kept:
        notes.append(
            f"in .github/workflows/wiki.yml, replace {_PLACEHOLDER} with the repository and commit that you installed from"
        )
    owned = [f"/{join(root, CONFIG)}", f"/{join(root, OVERRIDES)}", "/.pre-commit-config.yaml", "/.github/"]
    notes.append(
        "so that a writer cannot loosen the gate, add to .github/CODEOWNERS:"
        + "".join(f"\n  {path} @MAINTAINER" for path in owned)
    )
    notes.append(
        "turn the hook on with `wiki install-hooks git`, or, if you use pre-commit, `pre-commit install -t pre-commit -t pre-merge-commit`"
    )
    return Intent("Set up the wiki's gate", {"kept": kept}, tuple(notes))
