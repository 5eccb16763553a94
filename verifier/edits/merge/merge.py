"""A whole merge: pages, then beliefs, then all that follows from them. Nothing comes of it unless the gate agrees."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from verifier.diff.change import Change
from verifier.diff.files import moved_sources
from verifier.edits.draft import Draft
from verifier.edits.json_text import set_key
from verifier.edits.keeping import refuse_unless_kept
from verifier.edits.merge.beliefs import BeliefMerge, join_twins
from verifier.edits.merge.conflict import Conflict, quoted
from verifier.edits.merge.pages import PageMerge, Versions, changed_pages
from verifier.edits.merge.redoing import Redoing
from verifier.edits.override import override
from verifier.edits.relinking import after_moves
from verifier.edits.sync.cascade import Upkeep
from verifier.edits.sync.duplicates import list_once
from verifier.edits.sync.maps import refresh_maps
from verifier.edits.tables import return_rows
from verifier.edits.waiting import store_lists
from verifier.errors import CannotCheck, Refused
from verifier.gate.report import Finding
from verifier.gate.session import Session
from verifier.gate.verdict import check
from verifier.git.merging import Ends, edited_since_git_stopped, stopped_at
from verifier.pages.sidecar import sidecar_path
from verifier.queries.coverage import run_paths
from verifier.rules.merges import stranded_claims
from verifier.rules.rule import ERROR
from verifier.text.grouping import grouped
from verifier.wiki.layout import join
from verifier.wiki.overrides import Name, Override, read_overrides
from verifier.wiki.wiki import Wiki


@dataclass(frozen=True)
class Merge:
    files: dict[str, bytes | None] = field(default_factory=dict)  # to lay over what git made. None, with conflicts
    conflicts: list[Conflict] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    shared: list[str] = field(default_factory=list)  # the pages that both sides changed


class _Merger:
    def __init__(self, ends: Ends, made: Wiki, is_resolved: Callable[[str], bool]) -> None:
        self.base, self.trunk, self.branch = map(made.at, ends)
        self.redone = Redoing(self.base, self.trunk, self.branch)
        self.is_resolved = is_resolved
        self.draft = Draft(made.as_stored(), made.at)
        self.conflicts: list[Conflict] = []
        self.shared: list[str] = []

    def _so_far(self) -> Wiki:
        """With its waiting entries in place, which the draft's own start is without."""
        return self.base.at(self.draft.start.snapshot.overlaid(self.draft.files, {}))

    def _write(self, path: str, text: str | None, like: list[tuple[Wiki, str]]) -> None:
        """In the encoding and with the line ends of its versions, which it replaces."""
        like = [(wiki, name) for wiki, name in like if name in wiki.snapshot]
        if any(map(self.is_resolved, [path, *(name for _, name in like)])):
            return
        for _, name in like:
            self.draft.put(name, None)
        if text is not None:
            for wiki, name in like[:1]:
                self.draft.put(path, wiki.snapshot.read(name))
            self.draft.rewrite(path, text)

    def _write_sidecar(self, beliefs: BeliefMerge, versions: Versions, wikis: list[Wiki]) -> None:
        sidecars, path = beliefs.sidecars[versions.home], versions.path or versions.home
        if any(sidecar and sidecar.faults for sidecar in sidecars) or not any(sidecars):
            return  # the gate reports it
        text = beliefs.text(versions.home)
        if text and path != versions.home:
            text = set_key(text, [], "page", self.base.from_root(path))
        self._write(sidecar_path(path), text, [(wikis[at], sidecar_path(versions[at].path)) for at in (1, 2)])

    def redo(self) -> None:
        base, *sides = (wiki.as_stored() for wiki in self.redone.wikis)
        if not any(changed_pages(*(Change(base, side) for side in sides))):
            return
        self.redone.renames()
        self.redone.retractions()
        self.redone.rewordings()
        there = self._so_far()
        waiting = set(map(there.stored.read, there.waiting.files))
        for path, data in self.redone.files():
            if not self.is_resolved(path) and data not in waiting:
                self.draft.put(path, data)

    def merge_runs(self) -> None:
        """Both sides may have applied one plan on one day. Its two records differ only in the time and the writer."""
        for path in sorted(set(run_paths(self.trunk)).intersection(run_paths(self.branch))):
            if path not in self.base.snapshot and not self.is_resolved(path):
                self.draft.put(path, self.trunk.snapshot.read(path))

    def merge_files(self) -> None:
        wikis = [wiki.as_stored() for wiki in self.redone.wikis]
        trunk, branch = Change(wikis[0], wikis[1]), Change(wikis[0], wikis[2])
        found = list(changed_pages(trunk, branch))
        generated = self.trunk.generated_paths()
        for path in (versions.home for versions in found if versions.home in generated):
            self._write(path, wikis[1].page(path).text, [(wikis[1], path)])
        found = [versions for versions in found if versions.home not in generated]
        self.shared = [versions.path for versions in found if versions.path and versions.is_changed_by_both]
        made = self.draft.start
        by_hand = (versions for versions in found if self.is_resolved(versions.path) and made.is_page(versions.path))
        resolved = {versions.home: made.page(versions.path) for versions in by_hand}
        pages, beliefs = PageMerge(trunk, branch, found), BeliefMerge(wikis, found, made, resolved)
        for versions in found:
            like = [(wikis[at], versions[at].path) for at in (1, 2)]
            self._write(versions.path or versions.home, pages.text(versions), like)
            self._write_sidecar(beliefs, versions, wikis)
        self.conflicts += (conflict for conflict in pages.conflicts if not self.is_resolved(conflict.path))

    def _follow_sources(self, draft: Draft, side: Wiki) -> None:
        """The other side may cite a source by the name that this one changed."""
        after = draft.wiki
        moved = {old: new for old, new in moved_sources(Change(self.base, side)).items() if after.is_source(new)}
        if not moved:
            return
        before = after.at(after.snapshot.overlaid(dict.fromkeys(moved.values()), moved))
        for page in Change(side, after).written:
            draft.replace(page.path, *after_moves(before, after, page, moved))

    def bring_into_step(self) -> None:
        """To each side, the other's work is a change that its beliefs, links and entries must follow."""
        start, (_, trunk, branch) = self._so_far(), self.redone.wikis
        draft = Draft(start, start.at)
        for side in (trunk, branch):
            self._follow_sources(draft, side)
        for old, new in Change(self.base, draft.wiki).edited:
            if new and old.disputes:  # each side may have brought a row back under a header of its own
                return_rows(draft, self.base, old, new.path)
        list_once(draft)
        for side in (branch, trunk):
            Upkeep(draft, side).follow_moves()
        list_once(draft)
        join_twins(draft, trunk, branch)
        Upkeep(draft, trunk).all([page.path for page in Change(trunk, draft.wiki).written])
        refresh_maps(draft)
        refuse_unless_kept(draft)
        store_lists(draft)
        for path, data in draft.files.items():
            self.draft.put(path, data)

    def _accepted(self, session: Session) -> dict[Name, Override]:
        """What a person has accepted on the branch. A retraction's override is for all that it takes from the trunk."""
        earlier = read_overrides(self.base.stored, self.base.root)
        own = [one for one in read_overrides(self.branch.stored, self.base.root) if one not in earlier]
        accepted = {one.name: one for one in own}
        for one in own:
            if taken := self.redone.on_trunk.get(join(self.base.root, one.path)):
                accepted |= dict.fromkeys(map(_name, _errors(session, taken)), one)
        return accepted

    def _renew_overrides(self, session: Session, errors: list[Finding]) -> list[Finding]:
        """Where the trunk has moved or reworded what they name. Returns the errors that are left."""
        accepted = self._accepted(session) if errors else {}
        renewed = [error for error in errors if _name(error) in accepted]
        reasons = ((accepted[_name(error)], error) for error in renewed)
        for (reason, author), found in grouped(((one.reason, one.by), error) for one, error in reasons).items():
            override(self.draft, found, reason, author)
        self.redone.notes += (f"overridden as on the branch: {one.path}: {one.summary} [{one.rule}]" for one in renewed)
        return [error for error in errors if error not in renewed]

    def _disagreements(self, merged: Wiki) -> Iterator[Conflict]:
        """The gate would need the commits to see these."""
        for side in (self.trunk, self.branch):
            for old, new in Change(self.base, side).edited:
                if new and old.is_current and not new.is_current and merged.is_page(new.path):
                    for claim in stranded_claims(merged, merged.page(new.path), side, new):
                        what = f"one side superseded this page, and the other added {quoted(claim.text)}"
                        yield Conflict(new.path, what, "put that claim, with its footnote, in the page's successor")

    def judge(self, session: Session, is_partly_by_hand: bool) -> None:
        """The merge answers for the errors that the branch did not have, and that no person's resolution made."""
        merged = self._so_far()
        self.conflicts += self._disagreements(merged)
        if self.conflicts:
            return
        errors = self._renew_overrides(session, _errors(session, Change(self.trunk, merged)))
        had = set(map(_name, _errors(session, Change(self.base, self.branch)))) if errors else ()
        for error in (error for error in errors if _name(error) not in had):
            is_ours = merged.is_page(error.path) and merged.page(error.path).is_content
            if not is_partly_by_hand or (is_ours and not self.is_resolved(error.path)):
                what = f"each side passes, but together they break {error.rule}: {error.message}"
                self.conflicts.append(Conflict(error.path, what, error.help))


def _name(finding: Finding) -> Name:
    return finding.rule, finding.fingerprint


def _errors(session: Session, change: Change) -> list[Finding]:
    call = replace(session.call, since="HEAD", all=False, select=(), ignore=(), evidence=False, judge=None)
    findings = check(replace(session, call=call, scope=()), change).findings
    return [finding for finding in findings if finding.severity == ERROR]


def merge(session: Session, ends: Ends, made: Wiki, resolved: set[str]) -> Merge:
    """`made` is the wiki as git has merged it. The files that a person has `resolved` since stay as they are."""
    merger = _Merger(ends, made, resolved.__contains__)
    try:
        merger.redo()
        merger.merge_runs()
        merger.merge_files()
        if not merger.conflicts:
            merger.bring_into_step()
            merger.judge(session, bool(resolved))
    except (Refused, CannotCheck) as error:
        merger.conflicts.append(Conflict(next(iter(merger.draft.changed), made.root), str(error)))
    if merger.conflicts:
        return Merge(conflicts=merger.conflicts)
    return Merge(merger.draft.files, notes=merger.redone.notes, shared=merger.shared)


def merge_in_work_tree(session: Session, wiki: Wiki) -> Merge:
    """Of the merge, rebase or cherry-pick at which git has stopped, if any."""
    repository = session.repository
    ends = stopped_at(repository, wiki.config.trunk) if repository else None
    if not (repository and ends):
        return Merge()
    files = {path for each in (wiki, *map(wiki.at, ends)) for path in each.own_paths() if not each.is_source(path)}
    by_hand = edited_since_git_stopped(repository, wiki.stored, ends, files)
    return merge(session, ends, wiki, by_hand | {path for path in files if not session.covers(path)})
