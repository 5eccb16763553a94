"""Real git repositories for tests."""

import atexit
import json
import os
import shutil
import subprocess
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import in_process

import verifier

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests/cases"
LIMITS = "wiki/topics/limits.md"


def quoting(quote, source="source.md", claim="The source says so."):
    return f'# Page\n\n{claim}[^1]\n\n[^1]: {source} — *"{quote}"*\n'


HONEST, INVENTED = quoting("The cache holds ten entries."), quoting("Every request is logged for a year.")


def rules(report):
    findings = report["findings"] if isinstance(report, dict) else [vars(finding) for finding in report.findings]
    return sorted({finding["rule"] for finding in findings})


class Repo:
    def __init__(self, path):
        self.path = Path(path)
        self.path.mkdir(parents=True, exist_ok=True)
        self.env = {}

    @classmethod
    def of(cls, path, wiki, commit=True):
        return _stored_wiki(path, wiki, commit)

    def copied_to(self, path):
        shutil.copytree(self.path, path, dirs_exist_ok=True)
        copy = Repo(path)
        if (copy.path / ".git/index").exists():
            copy.git("update-index", "--refresh")  # the index knows files by their inodes and times
        return copy

    def copy(self, origin, names):
        for name in names:
            if (origin / name).is_dir():
                shutil.copytree(origin / name, self.path / name, ignore=shutil.ignore_patterns("__pycache__"))
            else:
                shutil.copy(origin / name, self.path / name)

    def run(self, *command, cwd="", env=None, input=None):
        """Our own programs are called in this process. Use `spawn` where a real one is the point."""
        variables = {**self.env, **(env or {})}
        if in_process.can_call(command[0], variables):
            return in_process.call([str(part) for part in command], self.path / cwd, variables, input or "")
        return self.spawn(*command, cwd=cwd, env=env, input=input)

    def spawn(self, *command, cwd="", env=None, input=None):
        environment = {**os.environ, **self.env, **(env or {})}
        arguments = [str(part) for part in command]
        return subprocess.run(
            arguments, cwd=self.path / cwd, env=environment, input=input or "", capture_output=True, encoding="utf-8"
        )

    def git(self, *arguments, **options):
        done = self.run("git", *arguments, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    def commit(self, message="change", *options):
        self.git("add", "-A")
        self.git(
            "-c", "maintenance.auto=false", "commit", "-q", "--allow-empty", "--no-verify", "-m", message, *options
        )
        return self.head

    @property
    def head(self):
        """Read from the branch's own file where it has one, which spares thousands of processes."""
        with suppress(OSError):
            ref = self.read(".git/HEAD").removeprefix("ref: ").strip()
            if (commit := self.read(f".git/{ref}").strip()).isalnum():
                return commit
        return self.git("rev-parse", "HEAD")

    def clone(self, path, *options):
        self.git("clone", "-q", *options, self.path.as_uri(), path)
        return Repo(path)

    def read(self, name):
        return (self.path / name).read_text("utf-8")

    def write(self, name, content):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_bytes(content if isinstance(content, bytes) else content.encode())

    def append(self, name, text):
        self.write(name, self.read(name) + text)

    def replace(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def overwrite_a_claim(self):
        self.replace(LIMITS, "are not retried.[^2]", "are retried only by the sender.[^2]")

    def verify(self, **options):
        return verifier.verify(self.path, **options)

    def json(self, *arguments, command="verify", **options):
        done = self.run(command, *arguments, "--format", "json", **options)
        assert done.returncode in (0, 1), done.stderr
        return json.loads(done.stdout)


def template(build):
    """For a function that makes a repository at a path. It runs once in each process, and its callers get copies."""

    @cache
    def original(*arguments):
        folder = tempfile.mkdtemp(prefix="wiki-verifier-template-")
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        repo = build(Path(folder), *arguments)
        for sample in repo.path.glob(".git/hooks/*.sample"):
            sample.unlink()
        return repo

    return lambda path, *arguments: original(*arguments).copied_to(path)


@template
def _stored_wiki(path, wiki, commit):
    repo = Repo(path)
    shutil.copytree(CASES / "wikis" / wiki, repo.path, dirs_exist_ok=True)
    repo.git("init", "-q", "-b", "main")
    if commit:
        repo.commit("base")
    return repo
