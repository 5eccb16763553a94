"""`wiki init`: a new strict wiki, or the configuration that fits an existing one. Nothing is overwritten."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from verifier import schemas
from verifier.edits import pre_commit_config, workflow
from verifier.edits.draft import Draft
from verifier.edits.intent import Intent
from verifier.git.snapshot import Snapshot
from verifier.wiki.config import CONFIG, OVERRIDES, OVERRIDES_FOLDER
from verifier.wiki.layout import PAGE_EXTENSIONS, is_under, join
from verifier.wiki.proposal import as_yaml, propose

_WORKFLOW = ".github/workflows/wiki.yml"
_PAGES = {
    "wiki/index.md": "# Index\n",
    "wiki/overview.md": "# Overview\n\n## Recent updates\n\n## Contested claims\n\n## Settled claims\n",
    "wiki/log.md": "# Log\n",
    "raw/.gitkeep": "",
}


def template(name: str) -> str:
    return (schemas.shipped("hooks") / name).read_text("utf-8")


def _has_wiki(on_disk: Snapshot, root: str, page_folders: Sequence[str]) -> bool:
    """A README and its like, with one note beside them, are no wiki yet."""
    markdown = [path for path in on_disk.entries if is_under(path, root) and path.lower().endswith(PAGE_EXTENSIONS)]
    if list(page_folders) == ["."]:
        return sum(not Path(path).stem.isupper() for path in markdown) >= 2
    folders = [join(root, folder) for folder in page_folders if folder != "."]
    return any(is_under(path, folder) for path in markdown for folder in folders)


def _wiki_files(on_disk: Snapshot, root: str) -> dict[str, str]:
    if join(root, CONFIG) in on_disk:
        return {}
    settings = propose(on_disk, root)
    if _has_wiki(on_disk, root, settings.get("pages", ())):
        return {CONFIG: "preset: standard\n" + as_yaml(settings)}
    return {CONFIG: "preset: strict\nrules:\n  statement-uncited: warning\n", **_PAGES}


def _guide_name(folder: Path) -> str:
    """Ours is known by its title, whichever release wrote it."""
    own = folder / "AGENTS.md"
    is_taken = own.is_file() and not own.read_bytes().startswith(template("AGENTS.md")[:20].encode())
    return "WIKI-AGENTS.md" if is_taken else "AGENTS.md"


def _next_steps(top: Path, root: str, kept: list[str], action: str) -> Iterator[str]:
    guide = _guide_name(top / root)
    if pre_commit_config.NAME in kept:
        yield "run `wiki install-hooks pre-commit` to add the gate to it"
    if guide != "AGENTS.md":
        yield f"in your AGENTS.md, tell agents to read {guide} before they write in the wiki"
    if (top / root / "CLAUDE.md").exists():
        yield f"Claude Code reads only CLAUDE.md: add the line @{guide} to it"
    if _WORKFLOW in kept and root:
        yield f"see that {_WORKFLOW} has a step for this wiki, with `root: {root}`"
    if _WORKFLOW not in kept and action == workflow.PLACEHOLDER:
        yield f"in {_WORKFLOW}, replace {action} with the repository and commit that you installed from"
    yield "so that a writer cannot loosen the gate, add to .github/CODEOWNERS:"
    policy = (join(root, name) for name in (CONFIG, OVERRIDES, f"{OVERRIDES_FOLDER}/"))
    for path in (*policy, pre_commit_config.NAME, ".github/"):
        yield f"  /{path} @MAINTAINER"
    yield "turn the hook on with `wiki install-hooks git`, or, if you use pre-commit, `pre-commit install -t pre-commit -t pre-merge-commit`"


def scaffold(draft: Draft, top: Path, on_disk: Snapshot, root: str, trunk: str | None) -> Intent:
    action = workflow.installed_action()
    files = {join(root, name): text for name, text in _wiki_files(on_disk, root).items()}
    files[pre_commit_config.NAME] = pre_commit_config.with_entry("", root)
    files[_WORKFLOW] = workflow.fitted(template("workflow.yml"), action, root, trunk)
    files[join(root, _guide_name(top / root))] = template("AGENTS.md")
    kept = [path for path in files if (top / path).exists() or draft.exists(path)]
    for path in files.keys() - kept:
        draft.rewrite(path, files[path])
    notes = (*(f"kept your {path}" for path in kept), *_next_steps(top, root, kept, action))
    return Intent("Set up the wiki's gate", {"kept": kept}, notes)
