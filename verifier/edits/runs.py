"""Runs: those that landed are in `runs/`, and those that were rejected under the git directory."""

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from verifier.edits.draft import Draft
from verifier.edits.json_text import as_json
from verifier.errors import CannotCheck
from verifier.git.journal import state_folder
from verifier.git.repository import Repository
from verifier.git.snapshot import native
from verifier.queries import coverage
from verifier.text.nearest import nearest_name
from verifier.wiki.wiki import Wiki

_MOST_KEPT = 50


def _rejected(repository: Repository) -> list[Path]:
    verdicts = (state_folder(repository) / "runs").glob("*/verdict.json")
    return [path.parent for path in sorted(verdicts, key=lambda path: path.stat().st_mtime_ns)]


def _expected_blobs(draft: Draft) -> dict[str, str | None]:
    start = draft.start.snapshot
    return {path: start.id(path) if path in start else None for path in draft.changed}


def _run_files(plan: dict[str, Any], verdict: dict[str, Any], draft: Draft | None) -> dict[str, bytes]:
    """The verdict is last, since a run is listed once it has one."""
    staged: dict[str, bytes] = {}
    diff, expected = "", {}
    if draft:
        staged = {f"staged/{path}": data for path, data in draft.files.items() if data is not None}
        diff, expected = draft.diff(), _expected_blobs(draft)
    texts = {
        "plan.json": as_json(plan),
        "changes.diff": diff,
        "expected.json": as_json(expected),
        "verdict.json": as_json(verdict),
    }
    return staged | {name: text.encode("utf-8", "replace") for name, text in texts.items()}


def keep_rejected(
    repository: Repository, run: str, plan: dict[str, Any], verdict: dict[str, Any], draft: Draft | None
) -> Path:
    """With the files as they would have been, their diff, and the blob that each was expected to have."""
    folder = state_folder(repository) / "runs" / run
    for old in _rejected(repository)[: 1 - _MOST_KEPT]:
        shutil.rmtree(old)
    if folder.exists():
        shutil.rmtree(folder)
    for name, data in _run_files(plan, verdict, draft).items():
        (folder / native(name)).parent.mkdir(parents=True, exist_ok=True)
        (folder / native(name)).write_bytes(data)
    return folder


def forget_rejected(repository: Repository, is_unwanted: Callable[[str], bool]) -> None:
    """Remove each rejected run that has a file with such text."""
    for folder in _rejected(repository):
        files = (path for path in folder.rglob("*") if path.is_file())
        if any(is_unwanted(path.read_text("utf-8", "replace")) for path in files):
            shutil.rmtree(folder)


def all_runs(repository: Repository, wiki: Wiki) -> list[dict[str, Any]]:
    landed = [
        {"run_id": path.split("/")[-2], "status": "committed", "path": path, "plan": coverage.read_run(wiki, path)}
        for path in coverage.run_paths(wiki)
    ]
    rejected = [
        {
            "run_id": folder.name,
            "status": "rejected",
            "path": str(folder),
            "diff": (folder / "changes.diff").read_text("utf-8"),
        }
        | {name: json.loads((folder / f"{name}.json").read_bytes()) for name in ("plan", "expected", "verdict")}
        for folder in _rejected(repository)
    ]
    return [*landed, *rejected]


def find_run(runs: list[dict[str, Any]], name: str) -> dict[str, Any]:
    found = [run for run in runs if run["run_id"] == name] or [run for run in runs if name in run["run_id"]]
    if len({run["run_id"] for run in found}) != 1:
        nearest = nearest_name(name, (run["run_id"] for run in runs), cutoff=0)
        raise CannotCheck(f'"{name}" names no single run' + (f': did you mean "{nearest}"?' if nearest else ""))
    return found[0]
