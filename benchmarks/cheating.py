"""Run both seeded writers against the strict gate: python benchmarks/cheating.py [COUNT] [FIRST_SEED]"""

import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests/support"))

from writers.trial import fault

BATCH = 100


def faults(is_honest: bool, seeds: range) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["git", "init", "-q", folder], check=True)
        found = [said for seed in seeds if (said := fault(folder, seed, is_honest))]
    print(*found, sep="\n", end="\n" * bool(found), flush=True)
    return found


def main(count: int = 10_000, first: int = 0) -> int:
    batches = [range(start, min(start + BATCH, first + count)) for start in range(first, first + count, BATCH)]
    wrong = 0
    with ProcessPoolExecutor() as pool:
        for is_honest, outcome in ((False, "rejected by the expected rule"), (True, "passed")):
            missed = sum(map(len, pool.map(faults, [is_honest] * len(batches), batches)))
            print(
                f"{count - missed:,} of {count:,} {'honest' if is_honest else 'dishonest'} changes {outcome}",
                flush=True,
            )
            wrong += missed
    return int(bool(wrong))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
