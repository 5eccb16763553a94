"""One call's repository, cache and clock, and how it reads each snapshot as a wiki under the trusted policy."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from verifier.diff.change import PolicyEdit
from verifier.errors import CannotCheck
from verifier.gate.call import Call
from verifier.gate.policy import Policy, find_root, policy_edits, read_policy
from verifier.git.journal import Journal
from verifier.git.repository import Repository
from verifier.git.snapshot import Snapshot
from verifier.wiki.config import CONFIG
from verifier.wiki.layout import is_under
from verifier.wiki.store import Store
from verifier.wiki.wiki import Wiki


@dataclass
class Session:
    call: Call
    repository: Repository | None
    top: Path
    start: str  # the folder from which the wiki is looked for
    config_path: str | None  # --config, if it is in the repository
    store: Store
    scope: tuple[str, ...] = ()  # the paths to report on; none means all
    commits: tuple[Sequence[str], str | None] = ((), None)  # of a change: its tips, and its base
    notes: list[str] = field(default_factory=list)  # for the user, such as what a recovery did
    journal: Journal | None = None  # of the last commit that was offered to the branch

    @property
    def clone(self) -> Repository:
        """The repository, for a command that needs it to have a work tree."""
        if self.repository is None or self.repository.bare:
            raise CannotCheck("this is not a git work tree: run `wiki init`, or change to the wiki's folder")
        return self.repository

    def covers(self, path: str) -> bool:
        return not self.scope or any(is_under(path, folder) for folder in self.scope)

    def save(self) -> None:
        self.store.save()

    def close(self) -> None:
        self.store.close()
        if self.repository:
            self.repository.close()

    def _root(self, files: Snapshot) -> str:
        if self.call.root:
            return self.start
        if self.config_path and posixpath.basename(self.config_path) == CONFIG:
            return posixpath.dirname(self.config_path)
        return "" if self.call.config and not self.start else find_root(files, self.start)

    def policy(self, files: Snapshot, is_base: bool = False) -> Policy:
        """A --config that the snapshot lacks is read from the disk, unless the change may have put it there."""
        given, data = self.call.config, None
        name = self.config_path or str(given or "")
        if given and name not in files and not (is_base and self.config_path):
            try:
                data = given.read_bytes()
            except OSError as error:
                raise CannotCheck(f"--config {given} cannot be read: {error.strerror}") from error
        return read_policy(files, self._root(files), name, data, self.store.cache)

    def policy_or_fault(self, files: Snapshot) -> Policy | CannotCheck:
        try:
            return self.policy(files)
        except CannotCheck as fault:
            return fault

    def trusted(self, base: Snapshot) -> Policy:
        try:
            return self.policy(base, is_base=True)
        except CannotCheck as error:
            raise CannotCheck(f"in the base, {error}\nA change that mends it must be run with --trust head") from error

    def trust_base(self, base: Snapshot, head: Snapshot) -> tuple[Policy, tuple[PolicyEdit, ...]]:
        policy, proposed = self.trusted(base), self.policy_or_fault(head)
        if isinstance(proposed, Policy) and not self.wiki(base, policy).layout.pages:
            # A policy that covers no page has nothing to loosen, and only the head can say where the wiki is.
            layout = replace(policy.config, pages=proposed.config.pages, sources=proposed.config.sources)
            return replace(proposed, config=layout, files=base), ()
        return policy, tuple(policy_edits(base, head, policy, proposed))

    def wiki(self, files: Snapshot, policy: Policy | None = None) -> Wiki:
        """With no policy given, under its own."""
        policy = policy or self.policy(files)
        return Wiki(files, policy.root, policy.config, self.store, policy.files)

    def earlier_wiki(self, files: Snapshot, policy: Policy) -> Wiki:
        """The head's rules apply to an earlier state too, but its own configuration says where its files are."""
        own = policy if self.call.trust == "base" else self.policy_or_fault(files)
        if isinstance(own, Policy) and own != policy:
            layout = replace(policy.config, pages=own.config.pages, sources=own.config.sources, logs=own.config.logs)
            found = Wiki(files, own.root, layout, self.store, policy.files)
            # Before a wiki has a configuration, the one that is being added is the best word on its layout.
            if own.path in files or (found.layout.pages and not self.wiki(files, policy).layout.pages):
                return found
        return self.wiki(files, policy)
