"""The retracted words where the tool itself has repeated them: in runs, and in the overview's entries."""

import posixpath
import re
from collections.abc import Iterable
from typing import Any

from verifier.claims.beliefs import beliefs_of
from verifier.claims.versions import is_withdrawal
from verifier.edits.draft import Draft
from verifier.edits.plan import as_json
from verifier.edits.retraction.losses import Losses
from verifier.edits.sync import listings
from verifier.pages.wording import Words, plain, wording_of
from verifier.queries import coverage
from verifier.text.words import find_run, words
from verifier.wiki.wiki import Wiki

_LEAST_WORDS = 3
_BLANK = "[retracted]"
_TEXT_FIELDS = ("existing_claim", "claim", "quote", "content", "old", "new", "to", "reason")


class Retracted:
    """The words of the claims and quotes that go."""

    def __init__(self, losses: Iterable[Losses]) -> None:
        self.runs: set[Words] = set()
        for found in losses:
            self.runs.update(
                statement.words for statement in found.statements if statement.clauses and not is_withdrawal(statement)
            )
            self.runs.update(wording_of(belief.statement).words for belief in found.beliefs)
            self.runs.update(words(quote.text) for quote in found.quotes)
        self.runs = {run for run in self.runs if len(run) >= _LEAST_WORDS}

    def are_in(self, text: str) -> bool:
        said = words(text)
        return any(find_run(said, run) >= 0 for run in self.runs)

    def overlap(self, markdown: str) -> bool:
        """An operation may also name a claim by a part of it."""
        said = words(plain(re.sub(r"\[\^[^\]\s]*\]", "", markdown)))
        is_part = len(said) >= _LEAST_WORDS and any(find_run(run, said) >= 0 for run in self.runs)
        return is_part or self.are_in(markdown) or any(find_run(said, run) >= 0 for run in self.runs)


def _blanked(value: Any, retracted: Retracted, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _blanked(inner, retracted, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [_blanked(inner, retracted, key) for inner in value]
    return _BLANK if key in _TEXT_FIELDS and isinstance(value, str) and retracted.overlap(value) else value


def clear_runs(draft: Draft, source: str, retracted: Retracted) -> None:
    """The source's own runs go. Another's may name one of its claims, or quote it."""
    wiki = draft.start
    for path in coverage.run_paths(wiki):
        plan = coverage.read_run(wiki, path)
        if coverage.source_of(wiki, plan) == source:
            for file in wiki.files.inside(posixpath.dirname(path)):
                draft.put(file, None)
        elif (cleared := _blanked(plan, retracted)) != plan:
            draft.rewrite(path, as_json(cleared))


def unlist_disputes(draft: Draft, losses: Iterable[Losses]) -> None:
    """An entry gives its dispute's sides, and a settlement weighed them. A dispute that is left is listed afresh."""
    wiki = draft.wiki
    touched = (dispute for found in losses for dispute in found.disputes)
    entries = (entry for dispute in touched for entry in listings.own_entries(wiki, dispute))
    listings.remove_entries(draft, list(dict.fromkeys(entries)))


def places_left(wiki: Wiki, retracted: Retracted) -> list[str]:
    """Where the words still stand: uncited, or on another source."""
    places = []
    for page in (wiki.page(path) for path in dict.fromkeys([*wiki.layout.pages, *wiki.logs])):
        said = (prose for prose in page.prose if retracted.are_in(prose.wording.text))
        places += [f"{page.path}:{page.position(prose.block.start)[0]}" for prose in said]
        places += dict.fromkeys(b.sidecar for b in beliefs_of(wiki, page) if retracted.are_in(b.statement))
    return places
