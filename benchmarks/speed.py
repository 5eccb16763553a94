"""Time whole processes, side by side with their yardsticks: python benchmarks/speed.py FOLDER

Needs `verify`, `wiki`, `pre-commit` and `rumdl` on the PATH, and a POSIX system. FOLDER/1000 and FOLDER/10000 are
generated unless they are there. Their uncommitted changes and their branch `benchmark` are thrown away.
"""

import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

import generate

IDLE_HOOK = "repos: [{repo: local, hooks: [{id: idle, name: idle, entry: 'true', language: system}]}]\n"
QUOTE = re.compile(r'(?m)^(\[\^.*\*"\w+ )(\w+)')


class Bench:
    def __init__(self, folder: Path, size: int) -> None:
        self.folder, self.peak = folder / str(size), 0.0
        if not self.folder.exists():
            generate.main(self.folder, size)
        self.git("checkout -qf -B benchmark main")
        self.pages = sorted(path for path in self.folder.glob("wiki/*/*.md") if path.stem != "index")
        (self.folder / ".git/idle.yaml").write_text(IDLE_HOOK)

    def git(self, arguments: str) -> None:
        identity = ["-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com"]
        subprocess.run(["git", *identity, *arguments.split()], cwd=self.folder, check=True)

    def edit(self) -> None:
        """Stage a change to one page that the index has never seen."""
        with self.pages[len(self.pages) // 2].open("a") as page:
            page.write(f"\nOne more remark, number {time.time_ns()}.\n")
        self.git("add -u")

    def spoil(self) -> None:
        """Change a word in one quote of every 20."""
        numbers = count()
        for page in self.pages:
            text = page.read_text("utf-8")
            if (
                spoilt := QUOTE.sub(lambda found: found[0] if next(numbers) % 20 else f"{found[1]}wrongly", text)
            ) != text:
                page.write_text(spoilt, "utf-8")
        self.git("commit -qam spoilt")

    def time(self, command: str, runs: int, before: Callable[[], None] = lambda: None, code: int = 0) -> float:
        """The median wall time. `peak` becomes the largest process's memory, in MiB."""
        times = []
        for _ in range(runs):
            before()
            started = time.perf_counter()
            process = subprocess.Popen(command.split(), cwd=self.folder, stdout=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
            times.append(time.perf_counter() - started)
            process.returncode, self.peak = os.waitstatus_to_exitcode(status), usage.ru_maxrss / 1024
            assert process.returncode == code, f"{command} exited {process.returncode}"
        return statistics.median(times)


def row(work: str, seconds: float, yardstick: str, against: float, target: float) -> None:
    ratio = seconds / against
    print(
        f"| {work} | {seconds:.2f} s | {yardstick}, {against:.2f} s | {ratio:.2f} | {target:g}{'' if ratio <= target else ', missed'} |",
        flush=True,
    )


def main(folder: Path) -> None:
    small, large = Bench(folder, 1000), Bench(folder, 10_000)
    print("| Work | Time | Against | Ratio | Target |\n|---|---|---|---|---|")
    rumdl, cold = small.time("rumdl check --no-cache --fail-on never wiki", 5), small.time("verify --no-cache", 3)
    small.time("verify", 1)
    row("audit, 1,000 pages, index warm", warm := small.time("verify", 9), "rumdl", rumdl, 1)
    row("the same with `--no-cache`", cold, "rumdl", rumdl, 6)
    large_cold = large.time("verify --no-cache", 1)
    row(f"10,000 pages with `--no-cache` ({large.peak:.0f} MiB in the largest process)", large_cold, "1,000", cold, 11)
    idle = small.time("pre-commit run -c .git/idle.yaml", 9, small.edit)
    row(
        "`--staged`, one page of 1,000 changed",
        small.time("verify --staged", 9, small.edit),
        "an idle pre-commit",
        idle,
        1,
    )
    large.time("wiki reindex", 1)
    row("the same at 10,000", staged := large.time("verify --staged", 9, large.edit), "an idle pre-commit", idle, 3)
    words = " ".join(large.pages[7].read_text("utf-8").partition('*"')[2].split()[1:4])
    for question in ("recall", "why"):
        row(
            f"`wiki {question}`, 10,000 pages",
            large.time(f"wiki {question} {words}", 9, large.edit),
            "`--staged`",
            staged,
            2,
        )
    small.git("commit -qm edited")
    request = small.time("verify --no-cache --trust base --base main --head HEAD", 3)
    row("a pull request, 1,000 pages, `--no-cache`", request, "the audit", cold, 1.2)
    small.spoil()
    small.git("update-ref refs/remotes/origin/main HEAD")  # the faults are old ones
    row("one quote in 20 wrong, `--no-cache`", small.time("verify --no-cache", 3, code=1), "faultless", cold, 1.5)
    small.time("verify", 1, code=1)
    row("the same, index warm", small.time("verify", 9, code=1), "faultless", warm, 1.5)
    small.git("update-ref -d refs/remotes/origin/main")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
