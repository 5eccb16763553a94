"""What a person's override removed from the wiki. Git still has it, but it may be a secret, so no answer repeats it."""

import posixpath
from functools import cached_property
from itertools import product

from verifier.claims.citations import cited
from verifier.claims.copies import same_anywhere
from verifier.claims.lookup import pages_with
from verifier.claims.statements import Statement, claims, claims_behind, statements
from verifier.diff.survival import Outcome
from verifier.git.snapshot import at_commit
from verifier.pages.notes import Note
from verifier.pages.page import Page
from verifier.pages.sidecar import SUFFIX, Belief
from verifier.pages.wording import Words, wording_of
from verifier.queries.past import diff_since, versions_of
from verifier.text.characters import name_key
from verifier.text.grouping import grouped
from verifier.text.spans import merged
from verifier.text.words import find_run
from verifier.wiki.config import OVERRIDES, OVERRIDES_FOLDER
from verifier.wiki.layout import join
from verifier.wiki.overrides import Override, fingerprint, readable_overrides
from verifier.wiki.wiki import Wiki, remembered

_OF_CLAIMS = ("claim-overwritten", "claim-reworded")
_OF_BELIEFS = ("belief-rewritten", "belief-dangling")
_OF_OTHER_TEXT = ("fact-overwritten", "page-overwritten", "statement-removed", "log-rewritten")
_LOSSES = (*_OF_CLAIMS, *_OF_BELIEFS, *_OF_OTHER_TEXT, "dispute-rewritten", "record-rewritten")
_MOST_VERSIONS = 200
REMOVED = "[removed]"


def _overrides_ever(wiki: Wiki) -> set[Override]:
    """Tidying a spent override away does not bring the text back."""
    found, repository = set(readable_overrides(wiki.snapshot, wiki.root)), wiki.snapshot.repository
    if repository:
        paths = [join(wiki.root, name) for name in (OVERRIDES, OVERRIDES_FOLDER)]
        for commit in repository.commits_touching(paths, _MOST_VERSIONS):
            found.update(readable_overrides(at_commit(repository, commit), wiki.root))
    return found


def _name(path: str) -> str:
    """The same for a page and its sidecar."""
    return path.removesuffix(SUFFIX) if path.endswith(SUFFIX) else posixpath.splitext(path)[0]


def _anchors(claim: Statement) -> set[object]:
    """What a claim has in common with its earlier wordings."""
    names = (reference.name for citation in claim.citations if not citation.quotes for reference in citation.references)
    return {claim.words, *(quote.key for quote in claim.quotes), *names}


def _removed(claimed: list[Statement], overrides: list[Override]) -> list[Statement] | None:
    """The claims that a page's overrides were for. None if that is not known of one of them.

    The finding for a lost claim is identified by its words, the quotes of one clause, and the words that replaced it.
    """
    wanted = {(override.rule, override.fingerprint): override for override in overrides if override.rule in _OF_CLAIMS}
    rules, replacements = {rule for rule, _ in wanted}, {(), *(claim.words for claim in claimed)}
    found: dict[Override, Statement] = {}
    for claim in claimed:
        for clause, rule, new in product(claim.clauses, rules, replacements):
            subject = " ".join([*claim.words, *(quote.key for quote in clause.quotes), "→", *new])
            if override := wanted.get((rule, fingerprint(rule, subject))):
                found[override] = claim
    times = {override.at for override in found}  # a claim's beliefs go with it, by the same decision
    unknown = (override for override in overrides if override not in found and override.rule not in _OF_OTHER_TEXT)
    is_known = all(override.rule in _OF_BELIEFS and override.at in times for override in unknown)
    return list(found.values()) if is_known else None


class Removals:
    """An override names a file and a fingerprint. Where that fits no claim, it stands for all that the file has lost."""

    def __init__(self, wiki: Wiki) -> None:
        self.wiki = wiki

    @cached_property
    def _overrides(self) -> dict[str, list[Override]]:
        accepted = (override for override in _overrides_ever(self.wiki) if override.rule in _LOSSES)
        return grouped((join(self.wiki.root, override.path), override) for override in accepted)

    @cached_property
    def _claimed(self) -> dict[str, list[Statement]]:
        """All that each of those pages ever claimed."""
        wiki, claimed = self.wiki, {}
        for path in (path for path in self._overrides if not path.endswith(SUFFIX)):
            versions = list(versions_of(wiki, Page(path), wiki.today.isoformat()))
            versions += [wiki.page(path)] if wiki.is_page(path) else []
            claimed[path] = list({claim.key: claim for page in versions for claim in claims(wiki, page)}.values())
        return claimed

    @cached_property
    def _once_said(self) -> set[Words]:
        """A claim may have come to one of those pages from another."""
        return {claim.words for claimed in self._claimed.values() for claim in claimed}

    @cached_property
    def _spared(self) -> set[Words]:
        """The claims that no override was for, on the pages where each override is known to be for another."""
        spared, hidden = set[Words](), set[Words]()
        for path, claimed in self._claimed.items():
            overrides = [
                override
                for other in self._overrides
                if _name(other) == _name(path)
                for override in self._overrides[other]
            ]
            removed = _removed(claimed, overrides)
            marks = {mark for claim in removed or () for mark in _anchors(claim)}
            for claim in claimed:
                (hidden if removed is None or marks & _anchors(claim) else spared).add(claim.words)
        return spared - hidden

    def _covers(self, path: str) -> bool:
        return _name(path) in map(_name, self._overrides)

    def has_claim(self, then: Wiki, claim: Statement) -> bool:
        """`claim` is one of an earlier state."""
        if then is self.wiki or not self._overrides or claim.words in self._spared:
            return False
        pair = diff_since(self.wiki, then).claims.get(claim)
        if pair is None or (pair.outcome is Outcome.KEPT and pair.new and pair.new.key == claim.key):
            return False
        return self._covers(claim.page.path) or claim.words in self._once_said

    def _has_statement(self, old: Statement) -> bool:
        if not self._covers(old.page.path) and old.words not in self._once_said:
            return False
        return not (old.clauses and any(new.key == old.key for new in same_anywhere(self.wiki, old)))

    def _has_note(self, old: Page, note: Note, lost: list[Statement]) -> bool:
        if not self._covers(old.path) and not any(note.key in statement.labels for statement in lost):
            return False
        citation = cited(self.wiki, old).footnote(note.key)
        quotes = citation.quotes if citation else ()
        return not quotes or not all(pages_with(self.wiki, "quote", name_key(quote.key)) for quote in quotes)

    def text_of(self, old: Page, today: Page) -> str:
        """An earlier version of a page, with a mark in place of each statement and footnote that was removed."""
        if old is today or not self._overrides:
            return old.text
        lost = [statement for statement in statements(self.wiki, old) if self._has_statement(statement)]
        notes = [note for note in old.notes if self._has_note(old, note, lost)]
        text, standing = old.text, " ".join(today.text.split())
        parts: list[Statement | Note] = [*lost, *notes]
        for start, end in reversed(merged((part.start, part.end) for part in parts)):
            written = text[start:end].rstrip()
            if " ".join(written.split()) not in standing:
                text = text[:start] + REMOVED + text[start + len(written) :]
        return text

    def has_belief(self, page: Page, belief: Belief) -> bool:
        """Whether the belief was left in its sidecar when its claim was removed or rewritten."""
        if not self._covers(page.path):
            return False
        resting = claims_behind(self.wiki, page, belief)
        if not resting:
            return True
        said = wording_of(belief.statement).words
        is_outdated = said in self._once_said and all(find_run(claim.words, said) < 0 for claim in resting)
        return belief.is_current and is_outdated


@remembered
def _removals(wiki: Wiki, _: None) -> Removals:
    return Removals(wiki)


def removals(wiki: Wiki) -> Removals:
    return _removals(wiki, None)
