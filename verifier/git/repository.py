"""Everything that is said to git."""

import os
import re
import subprocess
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from verifier.classes import value_class
from verifier.errors import CannotCheck, NotInClone, Unreadable
from verifier.git.program import git_program

SYMLINK, SUBMODULE, REGULAR = "120000", "160000", "100644"

# What a hook inherits about its own repository, and would mislead git about another.
_LOCAL = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY", "GIT_PREFIX")
_FIXED = {"LC_ALL": "C", "GIT_OPTIONAL_LOCKS": "0", "GIT_NO_REPLACE_OBJECTS": "1", "GIT_TERMINAL_PROMPT": "0"}
_VERSION = re.compile(r"\x01([0-9a-f]{40,64}) (\d+) ([^\0]*)\0\n:\d+ \d+ [0-9a-f]+ ([0-9a-f]+) ")
_INCOMING = re.compile(r"GITHEAD_([0-9a-f]{40,64})")
_FULL_ID = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")
_KEPT_TREES = 4  # a write or a merge goes back to three
_RAW = ("-z", "--no-renames", "--no-abbrev", "--ignore-submodules=none")
_STATUS = ("status", "--porcelain", "--untracked-files=all")  # whatever status.showUntrackedFiles says
_FETCH = ("fetch", "--quiet", "--no-tags", "--no-recurse-submodules")
_REFETCH = (
    "In a partial clone, make its remote reachable, with credentials, or clone again without --filter. "
    "In any other, run `git fsck`"
)


class Entry(NamedTuple):
    mode: str
    id: str  # empty where only the disk knows


@value_class
class Commit:
    id: str
    parents: tuple[str, ...]
    author: str
    email: str


class Edit(NamedTuple):
    path: str
    before: Entry | None
    after: Entry | None


class Version(NamedTuple):
    commit: str
    time: int
    subject: str
    blob: str


def _call(
    args: Sequence[str], folder: Path, env: Mapping[str, str], stdin: bytes = b""
) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run([git_program(), *args], cwd=folder, env=env, input=stdin, capture_output=True)


def _text(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")


def _edit(record: str, path: str) -> Edit:
    old_mode, new_mode, old_id, new_id, status = record[1:].split()
    before = None if status == "A" else Entry(old_mode, old_id)
    after = None if status == "D" else Entry(new_mode, new_id)
    return Edit(path, before, after)


def _index_row(record: str) -> tuple[str, Entry, str]:
    info, path = record.split("\t", 1)
    return path, Entry(info[2:8], info[9:-2]), info[0]


def _lines(items: Iterable[str]) -> bytes:
    return "".join(f"{item}\n" for item in items).encode()


def encoded(records: Iterable[str]) -> bytes:
    """As a command with -z reads them."""
    return "".join(f"{record}\0" for record in records).encode("utf-8", "surrogateescape")


def _not_in_clone(what: str) -> NotInClone:
    return NotInClone(f"{what} is missing from this clone, so nothing was checked. {_REFETCH}")


def with_settings(env: Mapping[str, str], settings: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The variables that add these settings to git's configuration, after any that `env` already adds."""
    added = {}
    for number, (key, value) in enumerate(settings, int(env.get("GIT_CONFIG_COUNT") or 0)):
        added[f"GIT_CONFIG_KEY_{number}"] = key
        added[f"GIT_CONFIG_VALUE_{number}"] = value
        added["GIT_CONFIG_COUNT"] = str(number + 1)
    return added


class Repository:
    """A repository, with the environment that git needs to see it as the calling hook does."""

    def __init__(self, top: Path, git_dir: Path, bare: bool, env: Mapping[str, str]) -> None:
        self.top, self.git_dir, self.bare, self.env = top, git_dir, bare, dict(env)
        self._reader: subprocess.Popen[bytes] | None = None
        self._submodules: dict[str, Repository | None] = {}
        self._trees: dict[str, dict[str, Entry]] = {}  # by id, the oldest first
        self.unsure: set[str] = set()  # ids whose content may read differently in another run

    def __reduce__(self) -> tuple[type["Repository"], tuple[object, ...]]:
        return Repository, (self.top, self.git_dir, self.bare, self.env)

    def run(self, *args: str, stdin: bytes = b"", env: Mapping[str, str] | None = None) -> str:
        done = _call(args, self.top, {**self.env, **(env or {})}, stdin)
        if done.returncode:
            raise CannotCheck(f"`git {args[0]}` failed: {_text(done.stderr).strip()}")
        return _text(done.stdout)

    def ask(self, *args: str, env: Mapping[str, str] | None = None) -> str | None:
        """The answer to a question that git may decline."""
        done = _call(args, self.top, {**self.env, **(env or {})})
        return None if done.returncode else _text(done.stdout).rstrip("\n")

    def records(self, *args: str) -> list[str]:
        return self.run(*args).split("\0")[:-1]

    def commit_id(self, ref: str) -> str | None:
        return self.ask("rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")

    def merge_base(self, trunk: str, tips: Sequence[str]) -> str | None:
        """With several tips, git answers for their merge."""
        done = _call(["merge-base", trunk, *tips], self.top, self.env)
        if not done.returncode:
            return _text(done.stdout).strip()
        # An older git exits 1 for a commit that it cannot read, as it does for unrelated histories.
        if done.returncode > 1 or b"error:" in done.stderr:
            raise _not_in_clone(f"a commit in the history of {trunk[:10]} or of the change")
        return None

    def head_commit(self) -> str | None:
        """None before the first commit."""
        commit = self.commit_id("HEAD")
        if commit is None and self.ask("rev-parse", "--verify", "--quiet", "HEAD"):
            raise _not_in_clone("the commit at HEAD")
        return commit

    def branch_tips(self) -> dict[str, str]:
        """Local and remote-tracking branches, by their full names."""
        listing = self.run("for-each-ref", "--format=%(refname) %(objectname)", "refs/heads", "refs/remotes")
        return dict(line.split(" ") for line in listing.splitlines())

    def symbolic_target(self, ref: str) -> str:
        return self.ask("symbolic-ref", "--quiet", "--", ref) or ""

    def remote_of(self, branch: str) -> str | None:
        """The remote that a local branch tracks."""
        return self.ask("config", "--get", f"branch.{branch}.remote")

    def remote_tips(self, remote: str, ref: str, env: Mapping[str, str] | None = None) -> dict[str, str] | None:
        """What the remote itself says of the refs whose names end so. None when it cannot be asked."""
        listing = self.ask("ls-remote", "--", remote, ref, env=env)
        if listing is None:
            return None
        rows = (line.split("\t") for line in listing.splitlines())
        return {name: commit for commit, name in rows}

    def fetch(self, wanted: Sequence[str], depth: int, env: Mapping[str, str]) -> None:
        """Commits or refs, from origin. The depth is for a clone that is shallow already."""
        shallow = [f"--depth={depth}"] if self.is_shallow() else []
        self.run(*_FETCH, *shallow, "origin", "--", *wanted, env=env)

    def push(self, commit: str, ref: str, env: Mapping[str, str]) -> None:
        """To origin, and only forwards."""
        self.run("push", "--quiet", "origin", "--", f"{commit}:{ref}", env=env)

    def fetch_objects(self, ids: Iterable[str], env: Mapping[str, str]) -> None:
        """Trees or blobs, in one request. Offering our commits would make the server think that we have them."""
        env = {**env, **with_settings({**self.env, **env}, [("fetch.negotiationAlgorithm", "noop")])}
        self.run(
            *_FETCH, "--no-write-fetch-head", "--filter=blob:none", "--stdin", "origin", stdin=_lines(ids), env=env
        )

    def is_partial(self) -> bool:
        return bool(self.ask("config", "--get-regexp", r"^(remote\..*\.promisor|extensions\.partialclone)$"))

    def missing_objects(self, commits: Iterable[str], *filters: str) -> set[str]:
        """The trees and blobs of these commits that are not here. Nothing is fetched to find out."""
        options = ("--objects", "--no-object-names", "--no-walk", "--missing=print", "--stdin")
        listing = self.run("rev-list", *filters, *options, stdin=_lines(commits))
        return {line[1:] for line in listing.splitlines() if line.startswith("?")}

    def missing_trees(self, commits: Iterable[str]) -> set[str]:
        return self.missing_objects(commits, "--filter=blob:none")

    def is_shallow(self) -> bool:
        return self.ask("rev-parse", "--is-shallow-repository") == "true"

    def parents(self, commit: str) -> list[str]:
        """Read from the object itself, since a shallow clone hides them from every other command."""
        header = self.run("cat-file", "commit", commit).partition("\n\n")[0]
        return [line.split()[1] for line in header.split("\n") if line.startswith("parent ")]

    def incoming(self) -> list[str]:
        """The commits being merged. A clean merge names them only in its hook's environment."""
        merge_head = self.git_dir / "MERGE_HEAD"
        if merge_head.is_file():
            return merge_head.read_text("ascii").split()
        return [found[1] for name in self.env if (found := _INCOMING.fullmatch(name)) and self.commit_id(found[1])]

    def commits(self, tips: Sequence[str], base: str | None) -> list[Commit]:
        """What `tips` have and `base` lacks, parents first."""
        if not tips:
            return []
        args = ["--topo-order", "--reverse", "--format=%H%x00%P%x00%an%x00%ae", *tips, *([f"^{base}"] if base else [])]
        rows = (line.split("\0") for line in self.run("rev-list", *args, "--").split("\n") if "\0" in line)
        return [Commit(id, tuple(parents.split()), author, email) for id, parents, author, email in rows]

    def messages(self, tips: Sequence[str], base: str | None) -> str:
        """Of the commits that `tips` have and `base` lacks."""
        if not base or all(tip == base for tip in tips):
            return ""
        return self.run("rev-list", "--format=%B", *tips, f"^{base}", "--")

    def first_authors(self, folder: str) -> dict[str, tuple[str, str]]:
        """The name and address of whoever added each file in a folder."""
        options = ["--diff-filter=A", "--no-renames", "--name-only", "-z", "--no-show-signature"]
        log = self.ask("--literal-pathspecs", "log", *options, "--format=%x01%an%x00%ae", "HEAD", "--", folder)
        commits = (record.split("\0") for record in (log or "").split("\x01")[1:])
        return {path.lstrip("\n"): (name, email) for name, email, *paths in commits for path in paths}

    def merged(self, base: bytes, ours: bytes, theirs: bytes) -> bytes | None:
        """Git's merge of three texts. None if they conflict."""
        from tempfile import TemporaryDirectory

        with TemporaryDirectory(dir=self.git_dir) as folder:
            files = {Path(folder, "ours"): ours, Path(folder, "base"): base, Path(folder, "theirs"): theirs}
            for file, data in files.items():
                file.write_bytes(data)
            done = _call(["merge-file", "--stdout", *map(str, files)], self.top, self.env)
        return None if done.returncode else done.stdout

    def commit_on(self, day: str) -> str | None:
        """What HEAD's own line of commits had reached by the end of a day, in UTC."""
        return self.ask("rev-list", "-1", "--first-parent", f"--until={day}T23:59:59Z", "HEAD", "--") or None

    def versions(self, path: str, start: str, most: int) -> list[Version]:
        """The commits from `start` back that changed a file, through renames, newest first."""
        options = [
            "--follow",
            "--raw",
            "--no-abbrev",
            "-z",
            "--no-show-signature",
            f"-{most}",
            "--format=%x01%H %ct %s",
        ]
        log = self.ask("--literal-pathspecs", "log", *options, start, "--", path)
        if log is None and self.commit_id(start):
            raise _not_in_clone(f"part of the history of {path}")
        return [Version(found[1], int(found[2]), found[3], found[4]) for found in _VERSION.finditer(log or "")]

    def commits_touching(self, paths: Sequence[str], most: int) -> list[str]:
        """From HEAD back, newest first. A path may be a folder."""
        found = self.ask("--literal-pathspecs", "rev-list", f"-{most}", "HEAD", "--", *paths)
        if found is None and self.commit_id("HEAD"):
            raise _not_in_clone(f"part of the history of {paths[0]}")
        return (found or "").split()

    def author(self) -> tuple[str, str]:
        """The name and address that a commit made now would carry."""
        name, _, rest = (self.ask("var", "GIT_AUTHOR_IDENT") or "").partition(" <")
        return name, rest.partition(">")[0]

    def tree(self, commit: str) -> dict[str, Entry]:
        """The caller may change it. Git is not asked again about an id, whose files never change."""
        if not _FULL_ID.fullmatch(commit):
            return self._listed_tree(commit)
        if commit not in self._trees:
            self._trees[commit] = self._listed_tree(commit)
        if len(self._trees) > _KEPT_TREES:
            del self._trees[next(iter(self._trees))]
        return dict(self._trees[commit])

    def _listed_tree(self, commit: str) -> dict[str, Entry]:
        try:
            records = self.records("ls-tree", "-rz", "--full-tree", commit)
        except CannotCheck as error:
            raise _not_in_clone(f"the list of files of commit {commit[:10]}") from error
        rows = (record.split("\t", 1) for record in records)
        return {path: Entry(info[:6], info.rpartition(" ")[2]) for info, path in rows}

    def edits(self, commits: Sequence[Commit]) -> dict[str, list[Edit]]:
        """What each commit did to the files of its first parent. One with no parent is left out."""
        pairs = _lines(f"{commit.id} {commit.parents[0]}" for commit in commits if commit.parents)
        try:
            records = iter(self.run("diff-tree", "--stdin", "--always", "-r", *_RAW, stdin=pairs).split("\0")[:-1])
        except CannotCheck as error:
            raise _not_in_clone("the list of files of a commit of the change") from error
        found: dict[str, list[Edit]] = {}
        for record in records:
            if record.startswith(":"):
                next(reversed(found.values())).append(_edit(record, next(records)))
            else:
                found[record] = []
        return found

    def staged_edits(self, commit: str) -> list[Edit]:
        """From a commit to the index. Git skips the folders that it knows to be the same."""
        try:
            records = self.records("diff-index", "--cached", *_RAW, commit, "--")
        except CannotCheck as error:
            raise _not_in_clone(f"the list of files of commit {commit[:10]}") from error
        return list(map(_edit, records[::2], records[1::2]))

    def index(self) -> Iterator[tuple[str, Entry, str]]:
        """Each path with its tag: M is unmerged, S is outside a sparse checkout, lower case is assumed unchanged."""
        return map(_index_row, self.records("ls-files", "-svz"))

    def index_and_untracked(self) -> tuple[list[tuple[str, Entry, str]], list[str]]:
        """What `index` gives, and the paths that are neither tracked nor ignored."""
        records = self.records("ls-files", "-svz", "--others", "--exclude-standard")
        untracked = [record[2:] for record in records if record[0] == "?"]
        return [_index_row(record) for record in records if record[0] != "?"], untracked

    def differing(self, *options: str) -> list[str]:
        """Tracked paths whose file may differ from the index."""
        return self.records("diff-files", "--name-only", "--ignore-submodules=dirty", "-z", *options)

    def staged(self) -> list[str]:
        return self.records("diff", "--cached", "--name-only", "--no-renames", "--no-ext-diff", "-z")

    def unstaged(self) -> list[str]:
        return self.records("diff", "--name-only", "-z")

    def is_uncommitted(self, path: str) -> bool:
        return bool(self.run("--literal-pathspecs", *_STATUS, "--", path))

    def has_uncommitted_named(self, names: Iterable[str]) -> bool:
        """Whether a file with one of these names, in any folder, differs from the last commit."""
        return bool(self.run(*_STATUS, "--", *(f":(glob)**/{name}" for name in names)))

    def stage(self, paths: Iterable[str]) -> None:
        self.run("--literal-pathspecs", "add", "--", *paths)

    def set_entries(self, entries: Mapping[str, Entry | None], env: Mapping[str, str]) -> None:
        """In the index that `env` names. None removes a path."""
        if removed := [path for path, entry in entries.items() if entry is None]:
            self.run("update-index", "-z", "--force-remove", "--stdin", stdin=encoded(removed), env=env)
        lines = (f"{entry.mode} {entry.id}\t{path}" for path, entry in entries.items() if entry)
        self.run("update-index", "-z", "--index-info", stdin=encoded(lines), env=env)

    def blob(self, id: str, limit: int, path: str = "a file") -> bytes:
        if self._reader is None:
            pipe, command = subprocess.PIPE, [git_program(), "cat-file", "--batch"]
            self._reader = subprocess.Popen(
                command, cwd=self.top, env=self.env, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
            )
        assert self._reader.stdin and self._reader.stdout
        self._reader.stdin.write(f"{id}\n".encode())
        self._reader.stdin.flush()
        header = self._reader.stdout.readline().split()
        if len(header) == 3 and int(header[2]) <= limit:
            data = self._reader.stdout.read(int(header[2]) + 1)
            if len(data) > int(header[2]):
                return data[:-1]
        self._stop_reader()
        if len(header) == 3 and int(header[2]) > limit:
            raise too_large(limit)
        raise _not_in_clone(f"the content of {path} (blob {id[:10]})")

    def hashes(self, paths: Sequence[str], *options: str) -> dict[str, str]:
        """The blob that `git add` would make of each file. None is written, unless an option asks for that."""
        if not paths:
            return {}
        escaped = (path.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") for path in paths)
        quoted = "".join(f'"{path}"\n' for path in escaped).encode("utf-8", "surrogateescape")
        return dict(zip(paths, self.run("hash-object", *options, "--stdin-paths", stdin=quoted).split(), strict=True))

    @cached_property
    def filter_commands(self) -> dict[tuple[str, str], str]:
        """By the filter's name and its step, as the user's configuration has them."""
        listing = self.ask("config", "--null", "--get-regexp", r"^filter\..*\.(clean|smudge|process)$") or ""
        commands = {}
        for setting in listing.split("\0")[:-1]:
            key, _, command = setting.partition("\n")
            name, _, step = key.removeprefix("filter.").rpartition(".")
            commands[name, step] = command
        return {key: command for key, command in commands.items() if command}

    def hooks_folder(self) -> Path:
        return self.top / self.run("rev-parse", "--git-path", "hooks").rstrip("\n")

    def common_folder(self) -> Path:
        """The git directory that linked work trees share."""
        return (self.top / self.run("rev-parse", "--git-common-dir").rstrip("\n")).resolve()

    def lfs_object(self, digest: str) -> Path:
        store = self.common_folder() / (self.ask("config", "lfs.storage") or "lfs")
        return store / "objects" / digest[:2] / digest[2:4] / digest

    def submodule(self, path: str) -> "Repository | None":
        """The repository that is checked out at `path`, if any."""
        if path not in self._submodules:
            folder = self.top / path
            present = not self.bare and (folder / ".git").exists() and folder.resolve() == folder
            self._submodules[path] = _discover(folder, _without_local(self.env)) if present else None
        return self._submodules[path]

    def _stop_reader(self) -> None:
        if self._reader:
            self._reader.kill()
            self._reader.communicate()
            self._reader = None

    def close(self) -> None:
        self._stop_reader()
        for submodule in filter(None, self._submodules.values()):
            submodule.close()


def too_large(limit: int) -> Unreadable:
    return Unreadable(f"it is larger than the limit of {limit >> 20} MiB")


def _without_local(env: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in env.items() if name not in _LOCAL}


def _discover(folder: Path, env: Mapping[str, str]) -> Repository | None:
    done = _call(["rev-parse", "--absolute-git-dir", "--show-toplevel"], folder, env)
    lines = [Path(os.fsdecode(line)).resolve() for line in done.stdout.splitlines()]
    if lines:  # with no work tree, git answers the first question and fails on the second
        return Repository(lines[-1], lines[0], len(lines) == 1, env)
    if b"not a git repository (or any" in done.stderr:
        return None
    raise CannotCheck(f"git cannot open the repository at {folder}: {_text(done.stderr).strip()}")


def _outside_planted(folder: Path, env: Mapping[str, str]) -> Path:
    """A commit can make a folder look like a bare repository, whose configuration names programs for git to run."""
    top = next((up for up in _upwards(folder) if (up / ".git").exists()), None)
    heads = [up / "HEAD" for up in _upwards(folder) if top and top in up.parents and os.path.lexists(up / "HEAD")]
    listing = ["--literal-pathspecs", "ls-files", "--", *map(str, heads)]
    return top if top and heads and _call(listing, top, _without_local(env)).stdout else folder


def _discover_around(folder: Path, env: Mapping[str, str]) -> Repository | None:
    """What git finds from the folder alone. Under `safe.bareRepository=explicit`, only GIT_DIR opens a server's."""
    try:
        return _discover(_outside_planted(folder, env), _without_local(env))
    except CannotCheck:
        if "GIT_DIR" in env and folder.is_relative_to(Path(env["GIT_DIR"]).resolve()):
            return None
        raise


def find_repository(folder: Path) -> Repository | None:
    """The repository around `folder`, or None outside git."""
    env = {**os.environ, **_FIXED}
    if "GIT_DIR" not in env and not any((up / ".git").exists() or (up / "HEAD").is_file() for up in _upwards(folder)):
        return None
    found = _discover_around(folder, env)
    if not any(name in env for name in _LOCAL):
        return found
    return _as_hook_sees(found, env)


def _as_hook_sees(found: Repository | None, env: dict[str, str]) -> Repository | None:
    """A hook's variables count only for the hook's own repository."""
    hooks = _discover(Path.cwd(), env)
    if found and not (hooks and hooks.git_dir == found.git_dir):
        return found
    if hooks is None:
        return None
    # GIT_DIR alone makes git take the current folder for the top, so the top is pinned as well.
    place = found or hooks
    pinned = {"GIT_DIR": str(place.git_dir)} | ({} if place.bare else {"GIT_WORK_TREE": str(place.top)})
    return Repository(place.top, place.git_dir, place.bare, env | pinned)


def create_repository(folder: Path) -> None:
    done = _call(["init", "--quiet", str(folder)], Path.cwd(), os.environ)
    if done.returncode:
        raise CannotCheck(f"`git init` failed in {folder}: {_text(done.stderr).strip()}")


def _upwards(folder: Path) -> list[Path]:
    return [folder, *folder.parents]
