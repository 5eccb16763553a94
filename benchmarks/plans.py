"""How many of the pages that a wiki's own ingests touched does `wiki plan` name? python benchmarks/plans.py CLONE CONFIG

An ingest is a commit that adds one source and edits content pages that were there before.
"""

import subprocess
import sys
from pathlib import Path

from verifier.errors import CannotCheck
from verifier.gate.call import Call
from verifier.gate.opening import open_change
from verifier.queries.related import MOST_PAGES, related_pages
from verifier.sources.source import Source


def main(clone: Path, config: Path) -> None:
    listing = [
        "git",
        "-C",
        str(clone),
        "rev-list",
        "--reverse",
        "--parents",
        "--min-parents=1",
        "--max-parents=1",
        "HEAD",
    ]
    ingests = touched = reachable = found = named = 0
    for commit, parent in map(str.split, subprocess.check_output(listing, text=True).splitlines()):
        try:
            with open_change(Call(root=clone, config=config, since=parent, head=commit)) as (_, change):
                base, head = change.base, change.head
                added = [head.source(path) for path in head.layout.sources.keys() - base.layout.sources.keys()]
                sources = [source for source in added if isinstance(source, Source)] if len(added) < 30 else []
                edited = {old.path for old, new in change.edited if new and old.is_content}
                if len(sources) != 1 or not edited:
                    continue
                planned = {related.path for related in related_pages(base, sources[0])}
        except CannotCheck:  # the wiki had no pages yet
            continue
        ingests, touched, found, named = (
            ingests + 1,
            touched + len(edited),
            found + len(edited & planned),
            named + len(planned),
        )
        reachable += min(len(edited), MOST_PAGES)
    print(
        f"{ingests} ingests touched {touched} pages. The plans name {named} pages, {found} of them touched (at best {reachable})."
    )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
