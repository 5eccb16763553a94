"""Time whole processes, side by side with their yardsticks: python benchmarks/speed.py FOLDER [GROUP...]

Needs `verify`, `wiki`, `pre-commit`, `rumdl` and `ps` on the PATH, and a POSIX system. The wikis in FOLDER, such as
FOLDER/1000, are generated unless they are there. Their uncommitted changes and their branch `benchmark` are thrown away.
"""

import argparse
import os
import re
import shlex
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

import generate

IDLE_HOOK = "repos: [{repo: local, hooks: [{id: idle, name: idle, entry: 'true', language: system}]}]\n"
IDLE = "pre-commit run -c .git/idle.yaml"
QUOTE = re.compile(r'(?m)^(\[\^.*\*"\w+ )(\w+)')


class Wiki:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.git("checkout -qf -B benchmark main")
        self.git("clean -qfd")
        self.pages = sorted(path for path in folder.glob("wiki/**/*.md") if path.stem not in ("index", "overview"))
        (folder / ".git/idle.yaml").write_text(IDLE_HOOK)

    def git(self, arguments: str) -> None:
        settings = ["-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com", "-c", "gc.auto=0"]
        subprocess.run(["git", *settings, *arguments.split()], cwd=self.folder, check=True)

    def append(self, file: Path, text: str = "") -> None:
        """Stage a change that the cache has never seen."""
        with file.open("a") as opened:
            opened.write(text or f"\nOne more remark, number {time.time_ns()}.\n")
        self.git(f"add {file.relative_to(self.folder)}")

    def edit(self) -> None:
        self.append(self.pages[len(self.pages) // 2])

    def edit_other_file(self) -> None:
        self.append(self.folder / "notes.txt")

    def spoil(self) -> None:
        """Change a word in one quote of every 20."""
        numbers = count()
        for page in self.pages:
            text = page.read_text("utf-8")
            spoilt = QUOTE.sub(lambda found: found[0] if next(numbers) % 20 else f"{found[1]}wrongly", text)
            if spoilt != text:
                page.write_text(spoilt, "utf-8")
        self.git("commit -qam spoilt")

    def start(self, command: str) -> subprocess.Popen[bytes]:
        quiet = subprocess.DEVNULL
        return subprocess.Popen(
            shlex.split(command), cwd=self.folder, stdout=quiet, stderr=quiet, start_new_session=True
        )


class Work(NamedTuple):
    wiki: Wiki
    command: str
    before: Callable[[], None] = lambda: None
    codes: tuple[int, ...] = (0,)

    def run(self) -> "Time":
        self.before()
        started = time.perf_counter()
        process = self.wiki.start(self.command)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        assert process.returncode in self.codes, f"{self.command} exited {process.returncode} in {self.wiki.folder}"
        return Time(seconds, usage.ru_utime + usage.ru_stime)


class Time(NamedTuple):
    wall: float
    cpu: float  # of all its processes


def medians(runs: int, *works: Work) -> list[Time]:
    """The works take turns, so that a busy moment slows each alike."""
    turns = [[work.run() for work in works] for _ in range(runs)]
    return [Time(*map(statistics.median, zip(*times, strict=True))) for times in zip(*turns, strict=True)]


def print_row(*cells: str, is_met: bool) -> None:
    print(f"| {' | '.join(cells)}{'' if is_met else ', missed'} |", flush=True)


def compare(name: str, work: Work, yardstick: str, other: Work, target: float, runs: int = 9) -> None:
    ours, theirs = medians(runs, work, other)
    ratio = ours.wall / theirs.wall
    cells = f"{ours.wall:.2f} s", f"{yardstick}, {theirs.wall:.2f} s", f"{ratio:.2f}", f"{ours.cpu / theirs.cpu:.2f}"
    print_row(name, *cells, f"{target:g}", is_met=ratio <= target)


def within(name: str, work: Work, seconds: float, runs: int) -> None:
    [ours] = medians(runs, work)
    print_row(name, f"{ours.wall:.2f} s", "", "", f"{ours.cpu:.2f} s", f"{seconds:g} s", is_met=ours.wall <= seconds)


def opened(options: argparse.Namespace, size: int, name: str = "", files=generate.files) -> Wiki:
    folder = options.folder.resolve() / f"{name}{size}"
    if not folder.exists():
        generate.main(folder, size, files)
    return Wiki(folder)


def warmed(wiki: Wiki) -> Wiki:
    Work(wiki, "verify", codes=(0, 1)).run()
    return wiki


def small_changes(options: argparse.Namespace) -> None:
    wiki = warmed(opened(options, 1000))
    rumdl = Work(wiki, "rumdl check --no-cache --fail-on never wiki")
    compare("an audit of 1,000 pages, cache warm", Work(wiki, "verify"), "rumdl", rumdl, 1)
    for name, edit, target in (("no wiki file", wiki.edit_other_file, 0.75), ("one page of 1,000", wiki.edit, 1.5)):
        staged, idle = Work(wiki, "verify --staged", edit), Work(wiki, IDLE)
        compare(f"`--staged`, {name} changed", staged, "an idle pre-commit", idle, target, 15)


def cold(options: argparse.Namespace) -> None:
    wiki = opened(options, 1000)
    audit = Work(wiki, "verify --no-cache")
    if options.earlier:
        earlier = Work(wiki, f"{shlex.quote(options.earlier)} --no-cache")
        compare("an audit of 1,000 pages, `--no-cache`", audit, "the earlier version", earlier, 0.7, 1)


def request(options: argparse.Namespace) -> None:
    wiki = opened(options, 1000)
    wiki.edit()
    wiki.git("commit -qm edited")
    work = Work(wiki, "verify --no-cache --trust base --base main --head HEAD")
    compare("a pull request, `--no-cache`", work, "the audit", Work(wiki, "verify --no-cache"), 1.2, 1)


def faults(options: argparse.Namespace) -> None:
    sound, spoilt = opened(options, 300), opened(options, 300, "spoilt-")
    spoilt.spoil()
    for name, command, runs in (("`--no-cache`", "verify --no-cache", 1), ("cache warm", "verify", 9)):
        work = Work(spoilt, f"{command} --all --base HEAD", codes=(1,))
        compare(f"one quote in 20 wrong, 300 pages, {name}", work, "faultless", Work(sound, command), 1.5, runs)


def memory_samples(process: subprocess.Popen[bytes]) -> Iterator[int]:
    """In MiB, of a process and all that it started, four times a second."""
    while process.poll() is None:
        sizes = subprocess.run(["ps", "-o", "rss=", "-g", str(process.pid)], capture_output=True).stdout
        yield sum(map(int, sizes.split())) // 1024
        time.sleep(0.25)


def large(options: argparse.Namespace) -> None:
    wiki = opened(options, 10_000)
    for file in wiki.folder.glob(".git/wiki-verifier/index.sqlite*"):
        file.unlink()
    started, process = time.perf_counter(), wiki.start("verify")
    peak = max(memory_samples(process))
    assert process.returncode == 0
    name = f"the first audit of 10,000 pages ({time.perf_counter() - started:.0f} s), all processes"
    print_row(name, f"{peak} MiB", "", "", "", "1,024 MiB", is_met=peak <= 1024)
    staged = Work(wiki, "verify --staged", wiki.edit)
    for size, place in (("1,000", opened(options, 1000)), ("10,000", wiki)):
        compare("`--staged`, one page of 10,000 changed", staged, f"an idle pre-commit at {size}", Work(place, IDLE), 2)


def questions(options: argparse.Namespace) -> None:
    wiki = warmed(opened(options, 10_000))
    Work(wiki, "wiki reindex").run()
    staged = Work(wiki, "verify --staged", wiki.edit)
    words = " ".join(wiki.pages[7].read_text("utf-8").partition('*"')[2].split()[1:4])
    for question in ("recall", "why"):
        compare(f"`wiki {question}`, 10,000 pages", Work(wiki, f"wiki {question} {words}"), "`--staged`", staged, 2)


def without_sidecars(wiki: Wiki) -> Work:
    wiki.git("rm -q wiki/*.beliefs.json")
    wiki.git("commit -qm unbelieved")
    return Work(wiki, "verify --fix --no-cache --base HEAD", lambda: wiki.git("clean -qfd"))


def fix(options: argparse.Namespace) -> None:
    many, few = (without_sidecars(opened(options, size)) for size in (300, 30))
    compare("`--fix` drafting the sidecars of 300 pages", many, "of 30", few, 12, 3)


def disputes(options: argparse.Namespace) -> None:
    wikis = (warmed(opened(options, size, "disputes-", generate.disputed_files)) for size in (500, 50))
    many, few = (Work(wiki, "verify --staged", wiki.edit) for wiki in wikis)
    compare("one edit to a disputed page, among 500 disputes", many, "among 50", few, 2)


def branch(wiki: Wiki, name: str) -> None:
    """300 commits by an agent, ten to each of 30 pages."""
    for number in range(300):
        wiki.append(wiki.pages[number % 30], "\nOne more remark.\n")
        wiki.git("commit -qm remark")
    (wiki.folder / ".git/people.yaml").write_text("preset: strict\n")
    (wiki.folder / ".git/agents.yaml").write_text("preset: strict\nagents: {Benchmark: writer}\n")
    agents, people = (Work(wiki, f"verify --base HEAD~300 --config .git/{who}.yaml") for who in ("agents", "people"))
    medians(1, agents, people)
    compare(name, agents, "without", people, 1.5, 3)


def agents(options: argparse.Namespace) -> None:
    wiki = opened(options, 300)
    branch(wiki, "a branch of 300 commits, with `agents:`")
    for page in wiki.pages[:30]:
        wiki.append(page, "\n<!-- owned:editor -->\nKeep this as it is.\n<!-- /owned:editor -->\n")
    wiki.git("commit -qm sections")
    branch(wiki, "the same, where each page has another owner's section")


def real(options: argparse.Namespace) -> None:
    if options.real:
        wiki = Wiki(options.real.resolve())
        within(f"{wiki.folder.name}, `--no-cache`", Work(wiki, "verify --no-cache", codes=(0, 1)), 10, 3)
        within("a one-page commit there", Work(warmed(wiki), "verify --staged", wiki.edit, (0, 1)), 1, 9)


GROUPS = {
    group.__name__: group
    for group in (small_changes, cold, request, faults, large, questions, fix, disputes, agents, real)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"of {', '.join(GROUPS)} (default: all)")
    parser.add_argument("--earlier", metavar="COMMAND", help="another version's `verify`, for the group `cold`")
    parser.add_argument("--real", type=Path, metavar="DIR", help="a throwaway clone, on `main`, for the group `real`")
    options = parser.parse_args()
    if unknown := set(options.groups) - GROUPS.keys():
        parser.error(f"no such group: {', '.join(sorted(unknown))}")
    print("| Work | Time | Against | Ratio | In CPU time | Target |\n|---|---|---|---|---|---|")
    for name in options.groups or GROUPS:
        GROUPS[name](options)


if __name__ == "__main__":
    main()
