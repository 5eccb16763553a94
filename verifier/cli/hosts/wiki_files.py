"""The blobs of some commits that the gate may read, each with a path. The rest of a large repository is left out."""

import posixpath
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from verifier.gate.call import Call
from verifier.gate.opening import open_session, path_in
from verifier.gate.policy import Policy
from verifier.git import snapshot
from verifier.git.filters import is_attributes
from verifier.git.repository import Repository
from verifier.git.snapshot import Snapshot
from verifier.pages.page import has_archive_name
from verifier.wiki.config import CONFIG
from verifier.wiki.layout import PAGE_EXTENSIONS, classify, is_under, join
from verifier.wiki.overrides import override_paths
from verifier.wiki.waiting import waiting_paths


def policies_in(call: Call, commits: Iterable[str | None]) -> list[Policy]:
    """The configuration that --root and --config name, as each commit has it. The gate reports a broken one."""
    found: list[Policy] = []
    with open_session(replace(call, head="HEAD", no_cache=True)) as session:  # the root need not be on the disk
        assert session.repository
        for commit in commits:
            policy = session.policy_or_fault(snapshot.at_commit(session.repository, commit))
            if isinstance(policy, Policy) and policy not in found:
                found.append(policy)
    return found


def configuration_blobs(repository: Repository, call: Call, commits: Sequence[str]) -> dict[str, str]:
    given = path_in(repository, call.config) if call.config else None
    return {
        entry.id: path
        for commit in commits
        for path, entry in repository.tree(commit).items()
        if path == given or posixpath.basename(path) == CONFIG
    }


def _wiki_paths(files: Snapshot, policy: Policy) -> Iterator[str]:
    root, config = policy.root, policy.config
    layout = classify(files, root, config)
    yield from (*layout.pages, *layout.sidecars.values(), *layout.sources)
    yield from (join(root, name) for name in (config.frontmatter_schema, *config.logs))
    yield from (*override_paths(files, root), *waiting_paths(files, root, config))
    for path in files.entries:
        is_beside = posixpath.dirname(path) == root and path.lower().endswith(PAGE_EXTENSIONS)
        if is_beside or is_attributes(path) or has_archive_name(path) or is_under(path, join(root, "runs")):
            yield path


def wiki_blobs(repository: Repository, call: Call, commits: Sequence[str]) -> dict[str, str]:
    """A commit may be read by another commit's configuration, so each is laid out by all of them."""
    policies = policies_in(call, commits)
    blobs: dict[str, str] = {}
    for commit in commits:
        files = snapshot.at_commit(repository, commit)
        paths = [path for policy in policies for path in _wiki_paths(files, policy)]
        blobs |= {files.entries[path].id: path for path in paths if path in files}
    return blobs
