"""Before pages are merged, each side is made as it would be had it known of the other's work.

That is for what reaches beyond one statement: a rename, a retraction, and a rewording with its beliefs.
"""

from collections.abc import Callable, Iterator
from functools import partial

from verifier.claims import overview
from verifier.claims.statements import Statement, claims
from verifier.diff.change import Change
from verifier.diff.delta import Delta
from verifier.diff.diff import diff_of
from verifier.diff.files import moved_files
from verifier.edits.draft import Draft
from verifier.edits.json_text import set_key
from verifier.edits.merge.conflict import quoted
from verifier.edits.merge.wording import changed
from verifier.edits.rename import move_with_links
from verifier.edits.retraction.losses import losses_of
from verifier.edits.retraction.retract import remove_source
from verifier.edits.sync.listings import is_only_about, remove_entries, renew_summary, unindex
from verifier.edits.sync.logs import append_log
from verifier.edits.waiting import store_lists
from verifier.pages.page import stem
from verifier.pages.sidecar import sidecar_path
from verifier.text.escaping import literal
from verifier.wiki.wiki import Wiki

_BASE, _TRUNK, _BRANCH = range(3)


def _takes_the_same(change: Change, source: str) -> bool:
    """False if the change has put anything new on the source, or has built on a claim that rests on it alone."""
    before = [losses_of(change.base, old, source) for old, _ in change.edited if old.is_content]
    after = [losses_of(change.head, new, source) for new in change.written if new.is_content]
    fates = diff_of(change).alignment.fates
    became = {part for found in before for old in found.statements if old in fates for part in fates[old].parts}
    lost = {new for found in after for new in found.statements}
    known = {quote.key for found in before for quote in found.quotes}
    has_new_quotes = any(quote.key not in known for found in after for quote in found.quotes)
    return _cited(became) == _cited(lost) and not has_new_quotes


def _cited(found: set[Statement]) -> set[Statement]:
    return {statement for statement in found if statement.clauses}


def _is_retracted(change: Change, source: str) -> bool:
    """Its claims have gone with it, and do not just cite another."""
    said = {claim.words for page in change.written for claim in claims(change.head, page)}
    lost = (old for page, _ in change.edited for old in losses_of(change.base, page, source).statements)
    return said.isdisjoint(old.words for old in lost)


def _remove_page(draft: Draft, path: str) -> None:
    unindex(draft, path)
    news = overview.entries(draft.wiki, overview.RECENT)
    remove_entries(draft, [found for found in news if is_only_about(draft.wiki, *found, path)])
    draft.put(sidecar_path(path), None)
    draft.put(path, None)


def _only_in_words(old: Statement, new: Statement) -> bool:
    delta = Delta(old, [new])
    has_same_facts = not (delta.lost or delta.gained or delta.negations_gained)
    return has_same_facts and old.words != new.words and old.labels == new.labels and not new.in_dispute


def _put_back(draft: Draft, old: Statement, new: Statement) -> None:
    """A claim's earlier words and beliefs."""
    path, was = new.page.path, {belief.id: belief.values for belief in old.beliefs}
    if sidecar := draft.wiki.sidecar_of(new.page):
        added = {belief.id for belief in new.beliefs} - was.keys()
        kept = [was.get(belief.id, belief.values) for belief in sidecar.beliefs if belief.id not in added]
        draft.rewrite(sidecar.path, set_key(sidecar.text, [], "beliefs", kept))
    draft.splice(path, (new.start, new.end, old.page.text[old.start : old.end]))
    renew_summary(draft, draft.start, path)
    append_log(draft, f"took back a rewording in {literal(stem(path))}: the claim was disputed meanwhile")


class Redoing:
    def __init__(self, base: Wiki, trunk: Wiki, branch: Wiki) -> None:
        self.wikis = [base, trunk, branch]
        self.notes: list[str] = []
        self.on_trunk: dict[str, Change] = {}  # what each of the branch's retractions takes from the trunk today
        self._paths: set[str] = set()

    def _do(self, at: int, operation: Callable[[Draft], object]) -> Change:
        before = self.wikis[at]
        draft = Draft(before, before.at)
        draft.folds = False
        operation(draft)
        store_lists(draft)
        self._paths.update(draft.changed)
        self.wikis[at] = draft.wiki
        return Change(before, draft.wiki)

    def _change(self, side: int) -> Change:
        return Change(self.wikis[_BASE], self.wikis[side])

    def renames(self) -> None:
        """Of two new names for one file, the published one stays."""
        trunks, branchs = (moved_files(self._change(side)) for side in (_TRUNK, _BRANCH))
        for old in sorted(trunks.keys() & branchs.keys()):
            kept, dropped, files = trunks[old], branchs[old], self.wikis[_BRANCH].snapshot
            if kept not in files and dropped in files:
                self._do(_BRANCH, partial(move_with_links, paths={dropped: kept}))
                self.notes.append(f"both sides renamed {old}: it is {kept}, as on the trunk, and not {dropped}")

    def rewordings(self) -> None:
        """The old claim of a published dispute keeps its words."""
        trunks, branchs = (diff_of(self._change(side)).claims for side in (_TRUNK, _BRANCH))
        disputed = (old for old, pair in trunks.items() if pair.new and pair.new.in_dispute and not old.in_dispute)
        reworded = [(old, new) for old in disputed if old in branchs and (new := branchs[old].new)]
        for old, new in sorted(reworded, key=lambda pair: -pair[1].start):
            if _only_in_words(old, new):
                self._do(_BRANCH, partial(_put_back, old=old, new=new))
                self.notes.append(f"{quoted(new.text)} has its old words again, since the trunk has disputed it")

    def retractions(self) -> None:
        for side, other in ((_TRUNK, _BRANCH), (_BRANCH, _TRUNK)):
            for source in diff_of(self._change(side)).sources.lost:
                if self.wikis[side].is_source(source) or not self.wikis[other].is_source(source):
                    continue
                if _is_retracted(self._change(side), source) and _takes_the_same(self._change(other), source):
                    self._do(_BASE, partial(remove_source, source=source))
                    taken = self._do(other, partial(remove_source, source=source))
                    if paths := ", ".join(page.path for page in taken.written if page.is_content):
                        self.notes.append(f"the retraction of {source} was redone in {paths}")
                    if other == _TRUNK:
                        self.on_trunk[source] = taken
                    else:
                        self._drop_emptied(taken)

    def _drop_emptied(self, taken: Change) -> None:
        """A page that the branch made only for retracted claims is never published."""
        for page in taken.written:
            is_empty = all(block.kind == "heading" for block in page.blocks)
            if is_empty and page.is_content and self._change(_BRANCH).earlier(page.path) is None:
                self._do(_BRANCH, partial(_remove_page, path=page.path))
                self.notes.append(f"{page.path} is left out: the trunk has retracted all that it said")

    def files(self) -> Iterator[tuple[str, bytes | None]]:
        """Each file that this has touched, as the side that changed it now has it."""
        for path in sorted(self._paths):
            yield path, changed(*(wiki.stored.read(path) if path in wiki.stored else None for wiki in self.wikis))
