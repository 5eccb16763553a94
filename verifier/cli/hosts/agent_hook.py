"""What an agent host calls at the start of a session, after an edit and before the agent stops.

A host reads exit 2 as "show stderr to the model", and on Stop as "go on". Exit 1 is shown to the user alone.
"""

import json
import os
import re
import sys
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from verifier.cli.hosts.presence import IfConfigured, is_configured
from verifier.commands.answer import Answer
from verifier.commands.asking import recovered
from verifier.commands.context import Context
from verifier.commands.hot import hot
from verifier.commands.inputs import read_input
from verifier.commands.rows import command
from verifier.errors import CannotCheck, NoPages
from verifier.gate.call import Call
from verifier.gate.opening import open_change, open_session
from verifier.gate.report import Report
from verifier.gate.verdict import check
from verifier.git.repository import find_repository
from verifier.pages.sidecar import sidecar_path
from verifier.reports import text
from verifier.text.controls import printable
from verifier.wiki.config import CONFIG, OVERRIDES, OVERRIDES_FOLDER

_PATCHED = re.compile(r"^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+?)\r?$", re.MULTILINE)
_MOST_SAID = 9000  # characters; a host cuts at 10,000
_SILENCE = Answer({}, "")


def _json(data: dict[str, Any]) -> Answer:
    return Answer(data, json.dumps(data) + "\n")


def _cut(said: str) -> str:
    return said if len(said) <= _MOST_SAID else f"{said[:_MOST_SAID]}\n… Run `wiki-verifier` to see the rest.\n"


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _edited(event: dict[str, Any], folder: Path) -> list[Path]:
    given = event.get("tool_input")
    values = given if isinstance(given, dict) else {"patch": given}
    if values.get("file_path"):
        return [(folder / str(values["file_path"])).resolve()]
    patches = chain.from_iterable(map(_as_list, values.values()))
    names = [name for patch in patches for name in _PATCHED.findall(str(patch))]
    return [(folder / str(name)).resolve() for name in names]


def _with_partners(paths: set[str], pages: Iterable[str]) -> set[str]:
    """Each page with its sidecar, and each sidecar with its page."""
    return {*paths, *map(sidecar_path, paths), *(page for page in pages if sidecar_path(page) in paths)}


def _only_new(report: Report) -> Report:
    if not report.checked.history:
        return report
    return replace(report, findings=tuple(finding for finding in report.findings if finding.new))


def _new_findings(call: Call) -> Report:
    with open_change(recovered(call)) as (session, change):
        return _only_new(check(session, change))


def _new_findings_in(call: Call, top: Path, files: list[Path]) -> Report | None:
    """None if the files are not the wiki's."""
    paths = {file.relative_to(top).as_posix() for file in files if file.is_relative_to(top)}
    with open_change(recovered(call)) as (session, change):
        base, head = change.base, change.head
        if paths.isdisjoint([*base.own_paths(), *head.own_paths()]):
            return None
        paths = _with_partners(paths, head.layout.pages)
        report = _only_new(check(session, change))
    return replace(report, findings=tuple(finding for finding in report.findings if finding.path in paths))


def _after_edit(call: Call, top: Path, files: list[Path]) -> Answer:
    try:
        report = _new_findings_in(call, top, files) if files else None
        said = text.render(report) if report and report.findings else ""
    except NoPages:
        said = ""
    except CannotCheck as error:
        said = f"The wiki was not checked: {error}"
    context = {"hookEventName": "PostToolUse", "additionalContext": _cut(said)}
    return _json({"hookSpecificOutput": context}) if said else _SILENCE


def _edits_policy(call: Call) -> bool:
    """An agent must not get past the gate by loosening it. An edit that is committed is left to the pull request."""
    with open_session(call) as session:
        repository = session.repository
        if repository is None or not repository.commit_id("HEAD"):
            return False
        return repository.has_uncommitted_named((CONFIG, OVERRIDES, f"{OVERRIDES_FOLDER}/**"))


def _before_stop(event: dict[str, Any], context: Context) -> Answer:
    try:
        call = _call_in(_top_of(event), context)
        report = _new_findings(replace(call, trust="base") if _edits_policy(call) else call)
        if not report.errors:
            return _SILENCE
        summary, details = f"The gate rejects the wiki's work tree: {report.errors} new errors.", text.render(report)
    except Exception as error:  # any failure that got out would be exit 2, at every stop
        summary, details = "The wiki could not be checked.", f"{error}\n"
    if event.get("stop_hook_active"):  # once is enough: a second time could be a loop
        return _json({"systemMessage": f"{summary} Run `wiki-verifier`."})
    sys.stderr.write(
        f"{summary} Mend this before you stop; `wiki-verifier --fix` does the upkeep.\n\n{_cut(printable(details))}"
    )
    return Answer({}, "", 2)


def _folder_of(event: dict[str, Any]) -> Path:
    return Path(event.get("cwd") or ".").resolve()


def _top_of(event: dict[str, Any]) -> Path:
    folder = _folder_of(event)
    project = Path(os.environ.get("CLAUDE_PROJECT_DIR") or folder).resolve()
    here = find_repository(folder if folder.is_relative_to(project) else project)
    return here.top if here else project


def _call_in(top: Path, context: Context) -> Call:
    return Call(root=top / (context.root or ""), actor=os.environ.get("WIKI_ACTOR") or None)


def _is_in_a_wiki(event: dict[str, Any]) -> bool:
    try:
        return is_configured(_top_of(event))
    except CannotCheck:  # git cannot be asked. If there is a wiki, the check itself says why
        return (_folder_of(event) / CONFIG).is_file()


@command()
def agent_hook(context: Context, if_configured: IfConfigured = False) -> Answer:
    try:
        event = json.loads(read_input("-"))
        name = event["hook_event_name"]
    except (ValueError, KeyError, TypeError, CannotCheck) as error:
        sys.stderr.write(f"wiki agent-hook: expected a host's event as JSON on standard input ({error!r})\n")
        return Answer({}, "", 1)
    if if_configured and not _is_in_a_wiki(event):
        return _SILENCE
    if name == "Stop":
        return _before_stop(event, context)
    top = _top_of(event)
    call = _call_in(top, context)
    if name == "SessionStart":
        return Answer({}, _cut(hot(Context(root=call.root)).text))
    if name == "PostToolUse":
        return _after_edit(call, top, _edited(event, _folder_of(event)))
    return _SILENCE
