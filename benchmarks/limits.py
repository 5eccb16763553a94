"""Measure the CPU time and peak memory of `verify` past each limit, and how they grow below the limits.

python benchmarks/limits.py past|growth|rewritten [PATTERN]

Each wiki is committed and then edited, so that the history rules run. `growth` adds a sentence to each page, at
40 KB and at 400 KB. `rewritten` changes every claim instead. Needs the test extra, and Linux.
"""

import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests/support"))
sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from conftest import pytest_configure
from excesses import EXCESSES
from repos import Repo
from shapes import SHAPES, SOUND

SIZES = 40_000, 400_000
MOST_SECONDS = 90
REWRITES = {"pump runs.": "pump never ran.", "is small": "was tiny", "cache has": "cache lacks", ": read ": ": lost "}
# A process inherits the peak memory of the one that starts it, so it reports the peak of its own image.
VERIFY = """
import contextlib, io, re, time
from verifier.cli.verify import main
said = io.StringIO()
with contextlib.redirect_stdout(said), contextlib.redirect_stderr(said):
    main(["--all"])
peak = re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
print(time.process_time(), peak, "the limit" in said.getvalue())
"""


def rewritten(text: str) -> str:
    return re.sub("|".join(map(re.escape, REWRITES)), lambda found: REWRITES[found[0]], text)


def measure(files: dict[str, str | bytes], rewrites: bool = False) -> tuple[float, int, bool]:
    """Seconds, MiB, and whether a limit was passed. A run that is stopped takes infinite time."""
    with tempfile.TemporaryDirectory() as path:
        repo = Repo(path)
        for name, content in (SOUND | files).items():
            repo.write(name, content)
        repo.git("init", "-q", "-b", "main")
        repo.commit()
        for name in (name for name in SOUND | files if name.startswith("wiki/") and name.endswith(".md")):
            repo.write(name, rewritten(repo.read(name)) if rewrites else repo.read(name) + "\nMore.\n")
        done = subprocess.run(
            [sys.executable, "-c", VERIFY],
            cwd=path,
            stdout=subprocess.PIPE,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS)),
        )
    if done.returncode > 0:
        sys.exit("verify crashed")
    seconds, kibibytes, is_past = done.stdout.split() or (b"inf", b"0", b"")
    return float(seconds), int(kibibytes) >> 10, is_past == b"True"


def past(pattern: str) -> None:
    for name in filter(re.compile(pattern).search, EXCESSES):
        seconds, memory, _ = measure(EXCESSES[name][2]())
        print(f"{seconds:6.1f} s {memory:5} MiB  {name}", flush=True)


def growth(pattern: str, rewrites: bool) -> None:
    """Linear growth is under ×10, since the time to start does not grow."""
    for name in filter(re.compile(pattern).search, SHAPES):
        sample = "".join(SHAPES[name](1000).values()).replace("The cache is small", "", 1)
        if rewrites and rewritten(sample) == sample:
            continue
        (small, _, _), (large, memory, is_past) = (measure(SHAPES[name](size), rewrites) for size in SIZES)
        factor = "limit" if is_past else f"×{large / small:.1f}"
        print(f"{small:6.1f} s {large:6.1f} s {factor:>6} {memory:5} MiB  {name}", flush=True)


def main() -> None:
    mode, pattern = [*sys.argv[1:], "", ""][:2]
    pytest_configure()
    if mode == "past":
        past(pattern)
    elif mode in ("growth", "rewritten"):
        growth(pattern, mode == "rewritten")
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    main()
