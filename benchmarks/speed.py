"""Time the installed commands on one commit of a real wiki: python benchmarks/speed.py CLONE COMMIT [--config FILE]

The yardstick is the time that markdown-it takes merely to parse the wiki's pages. Times are CPU seconds of all processes,
and memory is the peak of the largest. The clone is only read. Needs a POSIX system. For a generated wiki, make the clone
with benchmarks/generate.py.
"""

import argparse
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import yaml
from markdown_it import MarkdownIt


def git(folder: Path, *arguments: str, given: bytes = b"") -> bytes:
    identity = ["-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com"]
    return subprocess.check_output(["git", *identity, *arguments], cwd=folder, input=given)


def stage(folder: Path, commit: str) -> None:
    """The commit's ordinary files, without those whose content a partial clone lacks."""
    listed = [entry for entry in git(folder, "ls-tree", "-rz", commit).split(b"\0") if entry.startswith(b"100")]
    states = git(folder, "cat-file", "--batch-check", given=b"\n".join(entry.split()[2] for entry in listed))
    present = (entry for entry, state in zip(listed, states.splitlines(), strict=True) if b" blob " in state)
    git(folder, "read-tree", "--empty")
    git(folder, "update-index", "-z", "--index-info", given=b"".join(entry + b"\0" for entry in present))


def parsing_time(pages: list[Path]) -> float:
    parser, started = MarkdownIt("commonmark").enable("table"), time.process_time()
    for page in pages:
        parser.parse(page.read_text("utf-8", "replace"))
    return time.process_time() - started


def cost(folder: Path, command: list[str]) -> tuple[float, float]:
    """Seconds and MiB."""
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode in (0, 1), f"{' '.join(command)} exited {process.returncode}"
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def works(folder: Path, head: str, page_folders: list[str], sources: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each with its command, in an order in which one warms the cache for the next."""
    yield "an audit, no cache", ["verify"]
    git(folder, "switch", "-qc", "change")
    git(folder, "read-tree", "-u", "--reset", head)
    yield "the commit hook, cache warm", ["verify", "--staged"]
    git(folder, "commit", "-qm", "The change")
    yield "the pull request, no cache", ["verify", "--base", "main", "--head", "change", "--no-cache"]
    yield "the same, cache warm", ["verify", "--base", "main", "--head", "change"]
    yield "its HTML report", ["verify", "--base", "main", "--head", "change", "--format", "html"]

    def changed(kinds: str, folders: list[str]) -> list[str]:
        names = git(folder, "diff", "-z", "--name-only", f"--diff-filter={kinds}", "main", "--", *folders)
        return names.decode().split("\0")[:-1]

    pages = [path for path in changed("AM", page_folders) if Path(path).stem not in ("index", "log", "overview")]
    for page in [path for path in pages if path.endswith(".md")][:1]:
        yield "wiki anchor on its first page", ["wiki", "anchor", page]
    for source in [path for path in changed("A", sources) if path.endswith((".md", ".txt", ".html", ".pdf"))][:1]:
        yield "wiki plan on its first source", ["wiki", "plan", source]
        yield "the same, with its index made", ["wiki", "plan", source]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("clone", type=Path)
    parser.add_argument("commit")
    parser.add_argument("--config", type=Path, help="for a wiki that has none of its own")
    options = parser.parse_args()
    objects = git(options.clone, "rev-parse", "--path-format=absolute", "--git-path", "objects")
    commit = git(options.clone, "rev-parse", options.commit).decode().strip()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        git(folder, "init", "-qb", "main")
        (folder / ".git/objects/info/alternates").write_bytes(objects)
        trees = []
        for name in (commit, f"{commit}^"):
            stage(folder, name)
            if options.config:
                (folder / ".verify.yaml").write_bytes(options.config.read_bytes())
                git(folder, "add", ".verify.yaml")
            trees.append(git(folder, "write-tree").decode().strip())
        git(folder, "commit", "-qm", "The base")
        git(folder, "reset", "-q", "--hard")
        file = folder / ".verify.yaml"
        config = (yaml.safe_load(file.read_bytes()) if file.exists() else None) or {}
        page_folders = config.get("pages", ["wiki"])
        sources = config.get("sources", ["raw", "wiki/raw"])
        files = (file for name in page_folders for file in (folder / name).rglob("*.md"))
        pages = [file for file in files if not any(file.is_relative_to(folder / name) for name in sources)]
        yardstick = parsing_time(pages)
        print(f"{len(pages):,} pages, which markdown-it parses in {yardstick:.2f} s")
        for work, command in works(folder, trees[0], page_folders, sources):
            seconds, memory = cost(folder, command)
            print(f"{work:32}{seconds:7.2f} s{seconds / yardstick:7.1f} times{memory:6.0f} MiB", flush=True)


if __name__ == "__main__":
    main()
