"""Read each snapshot of one call as a wiki, under the policy that is trusted."""

import posixpath
from dataclasses import replace
from datetime import UTC, datetime

from verifier.cache.database import Index
from verifier.diff.change import PolicyEdit
from verifier.errors import CannotCheck
from verifier.gate.call import Call
from verifier.gate.policy import Policy, find_root, policy_edits, read_policy
from verifier.gate.surveying.surveyor import Surveyor
from verifier.git.snapshot import Snapshot
from verifier.wiki.config import CONFIG
from verifier.wiki.wiki import Shelf, Wiki


class Sides:
    """`start` is the folder from which the wiki is looked for; `config_path` is --config, if in the repository."""

    def __init__(self, call: Call, start: str, config_path: str | None, index: Index) -> None:
        self.call, self.start, self.config_path = call, start, config_path
        today = datetime.now(UTC).date()
        self.surveyor = Surveyor(index, today)
        self.shelf = Shelf(today, index, self.surveyor.survey)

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
        return read_policy(files, self._root(files), name, data, self.shelf.index)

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
            return replace(proposed, config=layout), ()
        return policy, tuple(policy_edits(base, head, policy, proposed))

    def wiki(self, files: Snapshot, policy: Policy) -> Wiki:
        return Wiki(files, policy.root, policy.config, self.shelf)

    def earlier_wiki(self, files: Snapshot, policy: Policy) -> Wiki:
        """The head's rules apply to an earlier state too, but its own configuration says where its files are."""
        own = policy if self.call.trust == "base" else self.policy_or_fault(files)
        if isinstance(own, Policy) and own != policy:
            layout = replace(policy.config, pages=own.config.pages, sources=own.config.sources, logs=own.config.logs)
            found = Wiki(files, own.root, layout, self.shelf)
            # Before a wiki has a configuration, the one that is being added is the best word on its layout.
            if own.path in files or (found.layout.pages and not self.wiki(files, policy).layout.pages):
                return found
        return self.wiki(files, policy)
