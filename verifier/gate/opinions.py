"""A judge's opinions on a change, as problems. They add to the rules' own, and clear none."""

from collections.abc import Iterator
from pathlib import Path

from verifier.diff.change import Change
from verifier.gate.call import Call
from verifier.gate.novelty import Graded
from verifier.gate.session import Session
from verifier.judge.asking import ask, open_judge
from verifier.judge.cache import cache_in
from verifier.judge.doubts import conflicts, rewording, succession, support
from verifier.judge.doubts.doubt import Doubt, Place
from verifier.judge.progress import note
from verifier.judge.questions import Answer
from verifier.rules.rule import Excerpt, Problem, Rule
from verifier.text.phrasing import counted

_DOUBTS = {
    "claim-unsupported": support.doubts,
    "contradiction-unhedged": conflicts.doubts,
    "claim-overwritten": rewording.doubts,
    "supersession-unjustified": succession.doubts,
}

Reported = set[tuple[str, Place]]  # by rule


def _is_reported(reported: Reported, rule: Rule, doubt: Doubt) -> bool:
    return any((rule.id, place) in reported for place in (doubt.place, *doubt.also_at))


def _doubts(change: Change, call: Call, rules: list[Rule]) -> Iterator[tuple[Rule, Doubt]]:
    for rule in rules:
        if rule.id in _DOUBTS:
            yield from ((rule, doubt) for doubt in _DOUBTS[rule.id](change, call.all))


def _worth_asking(session: Session, reported: Reported, rule: Rule, doubt: Doubt) -> bool:
    """Nothing is asked about paths that will not be reported on."""
    is_covered = session.covers(doubt.page) or session.covers(doubt.place[0])
    return is_covered and not _is_reported(reported, rule, doubt)


def _reported(call: Call, found: list[Graded]) -> Reported:
    """A problem also counts under the rule that it is a graver case of."""
    reported: Reported = set()
    for graded in found:
        if graded.is_new or call.reports_old:
            problem = graded.problem
            place = problem.path, problem.line, problem.column
            reported.update((rule, place) for rule in (graded.rule.id, *problem.formerly))
    return reported


def _cache(change: Change, call: Call) -> Path | None:
    repository = change.head.snapshot.repository
    return cache_in(repository.git_dir) if repository and not call.no_cache else None


def _problem(doubt: Doubt, answer: Answer, judge: str) -> Problem:
    excerpts = (*doubt.excerpts, *([("judge", answer.why)] if answer.why else []))
    return Problem(
        *doubt.place,
        f"{doubt.fault(answer)}, says the judge {judge}",
        doubt.help,
        f"judge {doubt.subject}",
        about=doubt.about,
        excerpts=tuple(Excerpt(*excerpt) for excerpt in excerpts),
    )


def _tally(judge: str, count: int, call: Call) -> str:
    if not count:
        return f"{judge} was asked nothing" + ("" if call.all else ". It reads old claims only with --all")
    return f"{judge} answered {counted(count, 'question')}. Its silence is no proof"


def opinions(session: Session, change: Change, rules: list[Rule], found: list[Graded]) -> list[Graded]:
    call = session.call
    if call.judge is None:
        return []
    judge, reported = open_judge(call.judge), _reported(call, found)
    doubts = [pair for pair in _doubts(change, call, rules) if _worth_asking(session, reported, *pair)]
    answers = ask(judge, (doubt.question for _, doubt in doubts), _cache(change, call))
    note(_tally(judge.name, len(answers), call))
    added = []
    for rule, doubt in doubts:
        if doubt.fault(answer := answers[doubt.question]) and not _is_reported(reported, rule, doubt):
            reported.add((rule.id, doubt.place))
            problem = _problem(doubt, answer, judge.name)
            added.append(Graded(rule, problem, change.head.config.judge_severity, doubt.is_new))
    return added
