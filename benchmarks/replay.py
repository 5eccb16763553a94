"""Judge each commit that touches `wiki/` against its parent, and count what the history rules say.

python benchmarks/replay.py REPOSITORY [CONFIG] [--show] [--first COUNT] [--select RULE...]
"""

import argparse
import subprocess
from collections import Counter

import verifier
from verifier.rules.catalogue import RULES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repository")
    parser.add_argument("config", nargs="?")
    parser.add_argument("--show", action="store_true", help="print each finding")
    parser.add_argument("--first", type=int, help="judge only so many commits, from the oldest")
    parser.add_argument("--select", nargs="+", help="these rules, in place of all history rules")
    options = parser.parse_args()
    listing = [
        "git",
        "-C",
        options.repository,
        "rev-list",
        "--reverse",
        "--no-merges",
        "--min-parents=1",
        "HEAD",
        "--",
        "wiki",
    ]
    historical = [rule.id for rule in RULES.values() if rule.is_historical]
    tally = Counter[str]()
    for commit in subprocess.check_output(listing, text=True).split()[: options.first]:
        try:
            report = verifier.verify(
                options.repository,
                since=f"{commit}^",
                head=commit,
                config=options.config,
                select=options.select or historical,
            )
        except verifier.CannotCheck:
            tally["commits with no pages, or with a file that is not in the clone"] += 1
            continue
        tally.update(["commits judged", f"verdict {report.verdict}"])
        tally.update({f"commits with {finding.severity} {finding.rule}" for finding in report.findings})
        for finding in report.findings if options.show else ():
            print(
                commit[:10],
                finding.severity,
                finding.rule,
                f"{finding.path}:{finding.line}",
                repr(finding.message[:700]),
            )
    for name, count in sorted(tally.items()):
        print(f"{count:6}  {name}")


if __name__ == "__main__":
    main()
