"""What an agent host calls at the start of a session, after an edit and before the agent stops.

A host reads exit 2 as "show stderr to the model", and on Stop as "go on". Exit 1 is shown to the user alone.
"""

import json
import os
import re
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import Any

from verifier.cli.wiki.answer import Answer, Options, read_input, recovered
from verifier.cli.wiki.questions import hot
from verifier.errors import CannotCheck, NoPages
from verifier.gate.call import Call
from verifier.gate.opening import locate, open_change
from verifier.gate.report import Report
from verifier.gate.verdict import judge
from verifier.git.repository import find_repository
from verifier.pages.sidecar import sidecar_path
from verifier.reports import text
from verifier.reports.inert import printable
from verifier.wiki.config import CONFIG, OVERRIDES

_PATCHED = re.compile(r"^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+?)\r?$", re.MULTILINE)
_MOST_SAID = 9000  # characters; a host cuts at 10,000
_SILENCE = Answer({}, "")


def _json(data: dict[str, Any]) -> Answer:
    return Answer(data, json.dumps(data) + "\n")


def _cut(said: str) -> str:
    return said if len(said) <= _MOST_SAID else f"{said[:_MOST_SAID]}\n… Run `wiki-verifier` to see the rest.\n"


def _edited(event: dict[str, Any], folder: Path) -> list[Path]:
    given = event.get("tool_input")
    values = given if isinstance(given, dict) else {"patch": given}
    patches = (part for value in values.values() for part in (value if isinstance(value, list) else [value]))
    names = [values["file_path"]] if values.get("file_path") else [n for p in patches for n in _PATCHED.findall(str(p))]
    return [(folder / str(name)).resolve() for name in names]


def _new_findings(call: Call, top: Path, files: list[Path] | None) -> Report | None:
    """Those of the whole work tree, or of some files. None if the files are not the wiki's."""
    paths = {file.relative_to(top).as_posix() for file in files or () if file.is_relative_to(top)}
    with open_change(recovered(call)) as opened:
        wikis = opened.change.base, opened.change.head
        own = {path for wiki in wikis for path in wiki.own_paths()}
        if files is not None and not paths & own:
            return None
        paths |= {*map(sidecar_path, paths), *(page for page in wikis[1].layout.pages if sidecar_path(page) in paths)}
        report = judge(opened, call)
    is_all_new = not report.checked.history
    found = (f for f in report.findings if (f.new or is_all_new) and (files is None or f.path in paths))
    return replace(report, findings=tuple(found))


def _after_edit(call: Call, top: Path, files: list[Path]) -> Answer:
    try:
        report = _new_findings(call, top, files) if files else None
        said = text.render(report) if report and report.findings else ""
    except NoPages:
        said = ""
    except CannotCheck as error:
        said = f"The wiki was not checked: {error}"
    context = {"hookEventName": "PostToolUse", "additionalContext": _cut(said)}
    return _json({"hookSpecificOutput": context}) if said else _SILENCE


def _edits_policy(call: Call) -> bool:
    """An agent must not get past the gate by loosening it. An edit that is committed is left to the pull request."""
    with locate(call) as (repository, _, _):
        if repository is None or not repository.commit_id("HEAD"):
            return False
        return repository.has_uncommitted_named((CONFIG, OVERRIDES))


def _before_stop(call: Call, top: Path, was_handed_back: bool) -> Answer:
    try:
        report = _new_findings(replace(call, trust="base") if _edits_policy(call) else call, top, None)
        if not (report and report.errors):
            return _SILENCE
        summary, details = f"The gate rejects the wiki's work tree: {report.errors} new errors.", text.render(report)
    except CannotCheck as error:
        summary, details = "The wiki could not be checked.", f"{error}\n"
    if was_handed_back:  # once is enough: a second time could be a loop
        return _json({"systemMessage": f"{summary} Run `wiki-verifier`."})
    sys.stderr.write(
        f"{summary} Mend this before you stop; `wiki-verifier --fix` does the upkeep.\n\n{_cut(printable(details))}"
    )
    return Answer({}, "", 2)


def agent_hook(options: Options) -> Answer:
    try:
        event = json.loads(read_input("-"))
        name, folder = event["hook_event_name"], Path(event.get("cwd") or ".").resolve()
    except (ValueError, KeyError, TypeError, CannotCheck) as error:
        sys.stderr.write(f"wiki agent-hook: expected a host's event as JSON on standard input ({error!r})\n")
        return Answer({}, "", 1)
    project = Path(os.environ.get("CLAUDE_PROJECT_DIR") or folder).resolve()
    here = find_repository(folder if folder.is_relative_to(project) else project)
    top = here.top if here else project
    call = Call(root=top / (options.root or ""), actor=os.environ.get("WIKI_ACTOR") or None)
    if name == "SessionStart":
        return Answer({}, _cut(hot(Namespace(root=call.root)).text))
    if name == "PostToolUse":
        return _after_edit(call, top, _edited(event, folder))
    return _before_stop(call, top, bool(event.get("stop_hook_active"))) if name == "Stop" else _SILENCE
