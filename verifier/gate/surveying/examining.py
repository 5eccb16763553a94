"""Work out the survey's entry for a page."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from verifier.claims.lookup import tags_of
from verifier.gate.policy import is_on
from verifier.queries.outline import outline_of
from verifier.rules.catalogue import RULES
from verifier.rules.rule import Excerpt, Problem, Rule
from verifier.wiki.survey import Entry, Survey, packed
from verifier.wiki.trail import Key
from verifier.wiki.wiki import Wiki


def as_row(problem: Problem) -> tuple[Any, ...]:
    values = vars(problem) | {"excerpts": tuple(tuple(vars(excerpt).values()) for excerpt in problem.excerpts)}
    return tuple(values.values())


def from_row(row: tuple[Any, ...]) -> Problem:
    *plain, excerpts, clue = row
    values: list[Any] = [*plain, tuple(Excerpt(*excerpt) for excerpt in excerpts), clue]
    return Problem(*values)


@dataclass
class _WithOwn(Survey):
    """What is known so far, and the tags of the page in hand."""

    path: str = ""
    tags: set[Key] = field(default_factory=set)

    def holders(self, tag: Key) -> list[str]:
        return sorted(
            [*(path for path in super().holders(tag) if path != self.path), *[self.path] * (tag in self.tags)]
        )


def _entry(wiki: Wiki, known: _WithOwn, rules: list[Rule]) -> tuple[tuple[Any, ...], tuple[tuple[Any, ...], ...]]:
    page = wiki.page(known.path)
    known.tags = set(tags_of(wiki, page))
    if not wiki.is_page(page.path):
        return (), ()
    problems = tuple((rule.id, as_row(problem)) for rule in rules for problem in rule.problems(wiki, page))
    return tuple(outline_of(wiki, page)), problems


def _entries(wiki: Wiki, known: Survey, paths: Iterable[str]) -> Iterator[tuple[str, Entry]]:
    rules = [rule for rule in RULES.values() if rule.on_page and is_on(wiki.config, rule)]
    assumed = _WithOwn(known.entries, known.aliases)
    for bench, path in wiki.each(paths, assumed):
        assumed.path = path
        (outline, problems), trail = bench.trail.follow(_entry, bench, assumed, rules)
        yield path, Entry(packed(assumed.tags), packed(trail), outline, problems)


def examine(job: tuple[Wiki, Survey], paths: Iterable[str]) -> tuple[dict[str, Entry], dict[str, str], set[str]]:
    """The entries, and what reading the files taught the snapshot, since this may run in another process."""
    wiki, known = job
    return dict(_entries(wiki, known, paths)), wiki.snapshot.hashed, wiki.snapshot.unsure
