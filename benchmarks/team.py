"""Writers on branches land mixed changes on one trunk. It exits 1 if independent work conflicts or a claim is lost.

python benchmarks/team.py --writers 8 --changes 200 --seed 0
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests/support"))

from landings import OUTCOMES, simulate


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--writers", type=int, default=8)
    parser.add_argument("--changes", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    os.environ.update(GIT_CONFIG_GLOBAL=os.devnull, GIT_CONFIG_NOSYSTEM="1")
    for who in ("AUTHOR", "COMMITTER"):
        os.environ.update({f"GIT_{who}_NAME": "Host", f"GIT_{who}_EMAIL": "host@example.com"})
    with tempfile.TemporaryDirectory() as folder:
        tally = simulate(Path(folder), options.writers, options.changes, options.seed)
    for outcome in OUTCOMES:
        print(f"{tally.outcomes[outcome]:>5}  {outcome}")
    print(
        f"landed by: {dict(tally.ways)}\nwrites: {dict(tally.kinds)}\nrefused, and drawn again: {dict(tally.refused)}"
    )
    print(*(f"needed a person: {line}" for line in tally.stuck), *tally.faults, f"{len(tally.faults)} faults", sep="\n")
    return int(bool(tally.faults))


if __name__ == "__main__":
    sys.exit(main())
