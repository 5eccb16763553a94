"""The commands that write."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from verifier.cli import judge_flags
from verifier.cli.wiki.answer import Answer, Options, call_from, lines, read_input
from verifier.diff.change import Change
from verifier.edits import rename as renaming
from verifier.edits import runs as kept_runs
from verifier.edits import supersede as superseding
from verifier.edits import vault
from verifier.edits.apply import apply_plan, run_id
from verifier.edits.draft import Draft
from verifier.edits.fixes.fix import save
from verifier.edits.intent import Intent
from verifier.edits.override import choose
from verifier.edits.override import override as add_overrides
from verifier.edits.plan import as_json, draft_plan, read_plan
from verifier.edits.scaffold import scaffold
from verifier.edits.transaction import Desk, Operation, Outcome, open_desk
from verifier.errors import CannotCheck, Refused, Unreadable
from verifier.gate import verdict
from verifier.gate.call import Call
from verifier.git import snapshot
from verifier.git.repository import create_repository, find_repository
from verifier.git.state import trunk_name
from verifier.judge.settings import JudgeSettings
from verifier.reports import text
from verifier.reports.inert import for_log
from verifier.text.encoding import decode
from verifier.wiki.config import CONFIG, OVERRIDES
from verifier.wiki.layout import join


@contextmanager
def desk_for(call: Call, is_question: bool = False) -> Iterator[Desk]:
    with open_desk(call, is_question) as desk:
        try:
            yield desk
        finally:
            sys.stderr.write(for_log(lines(f"wiki: {note}" for note in desk.notes)))


def _last_line(outcome: Outcome) -> str:
    changed = ", ".join(outcome.draft.changed)
    if outcome.commit:
        return f"Committed {outcome.commit[:10]}: {changed}"
    if outcome.is_written:
        return f"Wrote, without a commit: {changed}"
    return "Nothing was written." if changed else "Nothing to change."


def answer_of(outcome: Outcome, dry_run: bool) -> Answer:
    report, changed, is_rejected = outcome.report, outcome.draft.changed, outcome.verdict == "reject"
    data: dict[str, Any] = report.to_dict() if report else {"verdict": "commit", "findings": []}
    data |= {"commit": outcome.commit, "changed": changed, "written": outcome.is_written, "notes": [*outcome.notes]}
    data |= outcome.intent.data
    said = ""
    if dry_run:
        data["diff"] = outcome.draft.diff()
        said += f"{data['diff']}\n" if changed else ""
    if not is_rejected:
        said += lines(outcome.intent.notes)
    said += lines(outcome.notes)
    if report:
        said += text.render(report)
    return Answer(data, said + lines([_last_line(outcome)]), int(is_rejected))


def written(options: Options, operation: Operation) -> Answer:
    with desk_for(call_from(options)) as desk:
        return answer_of(desk.write(operation, options.dry_run, options.no_commit), options.dry_run)


def _judged_plan(desk: Desk, draft: Draft, source: str, settings: JudgeSettings) -> dict[str, Any]:
    from verifier.judge.cache import cache_in
    from verifier.judge.proposals import propose

    cache = cache_in(desk.repository.git_dir)
    made = draft_plan(draft, source, lambda pairs: propose(settings, pairs, cache))
    return made | {"judge": settings.name}


def plan(options: Options) -> Answer:
    settings = judge_flags.settings_from(options)
    with desk_for(call_from(options), is_question=True) as desk:
        draft = desk.at_head()[1]
        made = _judged_plan(desk, draft, options.source, settings) if settings else draft_plan(draft, options.source)
        if edited := Change(draft.start, desk.draft(snapshot.work_tree(desk.repository)).wiki).written:
            desk.notes.append(
                f"the plan is for the last commit, without your edits to {', '.join(page.path for page in edited[:10])}"
            )
    return Answer(made, lines(_candidates(made)) or lines([f"{made['source']} bears on no page."]))


def _candidates(made: dict[str, Any]) -> Iterator[str]:
    for candidate in made["candidates"]:
        yield f"{candidate['page']}  ({', '.join(candidate['terms'])})"
        for match in candidate["matches"]:
            yield f"  line {match['line']}: {' '.join(match['existing_claim'].split())}"
            yield f"    source: {' '.join(match['passage'].split())}"
            if "judge" in made:
                yield f"    {match['proposal']}, says the judge {made['judge']}"


def apply_checked(options: Options, made: dict[str, Any]) -> Answer:
    run = run_id(made, datetime.now(UTC).date().isoformat())
    with desk_for(call_from(options)) as desk:
        try:
            outcome = desk.write(lambda draft: apply_plan(draft, made), options.dry_run, options.no_commit)
        except Refused as refusal:
            if not options.dry_run:
                kept_runs.keep_rejected(desk.repository, run, made, refused(refusal).data, None)
            raise
        answer = answer_of(outcome, options.dry_run)
        if answer.code and not options.dry_run:
            kept_runs.keep_rejected(desk.repository, run, made, answer.data, outcome.draft)
            return replace(answer, text=f"{answer.text}`wiki runs {run}` shows what it would have changed.\n")
        return answer


def apply(options: Options) -> Answer:
    return apply_checked(options, read_plan(options.plan, read_input(options.plan)))


def refused(refusal: Refused) -> Answer:
    data: dict[str, Any] = {
        "verdict": "reject",
        "error": refusal.code,
        "message": str(refusal),
        "findings": [],
        "commit": None,
        "written": False,
    }
    indented = str(refusal).replace("\n", "\n  ")  # a name or a hook's output starts no line of its own
    return Answer(data, f"reject[{refusal.code}]: {indented}\nNothing was written.\n", 1)


def runs(options: Options) -> Answer:
    with desk_for(call_from(options), is_question=True) as desk:
        found = kept_runs.all_runs(desk.repository, desk.at_head()[1].wiki)
    if options.run:
        run = kept_runs.find_run(found, options.run)
        faults = [
            f"{f['path']}:{f['line']}: {f['rule']}: {f['message']}" for f in run.get("verdict", {}).get("findings", ())
        ]
        parts = [
            f"{run['run_id']}: {run['status']}, in {run['path']}",
            as_json(run["plan"]),
            run.get("diff"),
            run.get("verdict", {}).get("message"),
        ]
        return Answer(run, "\n".join(filter(None, [*parts, *faults])) + "\n")
    rows = [{"run_id": run["run_id"], "status": run["status"], "source": run["plan"].get("source")} for run in found]
    return Answer(
        {"runs": rows},
        lines(f"{row['status']:<10} {row['run_id']}  {row['source']}" for row in rows) or "No runs yet.\n",
    )


def supersede(options: Options) -> Answer:
    data = read_input(options.file) if options.file else None
    successor = options.file or options.successor
    return written(
        options, lambda draft: superseding.supersede(draft, options.id, successor, data, options.reason, options.merge)
    )


def settle(options: Options) -> Answer:
    return written(options, lambda draft: vault.settle(draft, options.dispute, options.reason))


def write_section(options: Options) -> Answer:
    try:
        said = decode(read_input("-"))
    except Unreadable as error:
        raise CannotCheck(f"standard input is no text: {error.cause}") from error
    return written(options, lambda draft: vault.write_section(draft, options.page, said, options.section))


def append_log(options: Options) -> Answer:
    return written(options, lambda draft: vault.append_log(draft, options.page, options.entry))


def rename(options: Options) -> Answer:
    return written(options, lambda draft: renaming.rename(draft, options.old, options.new))


def delete(options: Options) -> Answer:
    return written(options, lambda draft: renaming.delete(draft, options.page))


def recover(options: Options) -> Answer:
    with open_desk(call_from(options)) as desk:
        return Answer({"recovered": desk.notes}, lines(desk.notes) or "Nothing to recover.\n")


def has_uncommitted_edits(desk: Desk) -> bool:
    committed, on_disk = desk.at_head(may_be_empty=True)[1].wiki, desk.draft(snapshot.work_tree(desk.repository)).wiki
    own = [*committed.own_paths(), *on_disk.own_paths(), join(on_disk.root, OVERRIDES), join(on_disk.root, CONFIG)]
    return bool(Change(committed, on_disk).differing(own))


def in_work_tree(desk: Desk, operation: Operation, dry_run: bool) -> Outcome:
    """For a write that belongs with edits that are not committed yet."""
    draft = desk.draft(snapshot.work_tree(desk.repository))
    intent = operation(draft)
    outcome = desk.checked(draft, intent) if draft.changed else Outcome(draft, intent)
    if draft.changed and not dry_run and outcome.verdict != "reject":
        save(draft)
        return replace(outcome, is_written=True)
    return outcome


def override(options: Options) -> Answer:
    if bool(options.fingerprints) == options.all:
        raise CannotCheck("give the fingerprints to override, or --all")
    with desk_for(call_from(options)) as desk:
        findings = choose(verdict.run(call_from(options)).findings, options.fingerprints)
        author = "{} <{}>".format(*desk.repository.author())

        def operation(draft: Draft) -> Intent:
            return add_overrides(draft, findings, options.reason, author)

        if not has_uncommitted_edits(desk):
            return answer_of(desk.write(operation, options.dry_run, options.no_commit), options.dry_run)
        outcome = in_work_tree(desk, operation, options.dry_run)
        if outcome.is_written and not options.no_commit:
            desk.repository.stage(outcome.draft.changed)
            outcome = replace(
                outcome, notes=("the override is staged: commit it together with the change that needs it",)
            )
        return answer_of(outcome, options.dry_run)


def _ensure_repository(folder: Path, dry_run: bool) -> None:
    if folder.is_dir() and find_repository(folder):
        return
    if dry_run:
        raise CannotCheck("this is not a git repository yet: run `git init`, or `wiki init` without --dry-run")
    create_repository(folder)


def init(options: Options) -> Answer:
    folder = (options.root or Path()).resolve()
    _ensure_repository(folder, options.dry_run)
    with desk_for(Call(root=folder)) as desk:
        repository, root = desk.repository, desk.sides.start
        on_disk = snapshot.work_tree(repository)
        trunk = desk.sides.policy(on_disk).config.trunk.removeprefix("origin/") or trunk_name(repository)

        def operation(draft: Draft) -> Intent:
            return scaffold(draft, repository.top, on_disk, root, trunk)

        trial = desk.draft(on_disk)
        operation(trial)
        head = desk.at_head(may_be_empty=True)[1].start.snapshot
        uncommitted = (
            path for path in (*trial.wiki.layout.pages, join(root, CONFIG)) if path in on_disk and path not in head
        )
        if any(uncommitted) or not all(repository.author()):
            return answer_of(in_work_tree(desk, operation, options.dry_run), options.dry_run)
        return answer_of(desk.write(operation, options.dry_run, options.no_commit, may_be_empty=True), options.dry_run)
