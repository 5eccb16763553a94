"""How many of the pages that a wiki's own ingests touched does `wiki plan` name? python benchmarks/plans.py CLONE CONFIG...

An ingest is a commit that adds one source and edits content pages that were there before. A wiki whose folders were
renamed needs a configuration for each layout: the first that finds pages at a commit is used.
"""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from verifier.errors import CannotCheck, NotInClone
from verifier.gate.call import Call
from verifier.gate.opening import open_change
from verifier.queries.related import MOST_PAGES, related_pages
from verifier.sources.source import Source


def added_sources(change):
    """Those that are in the clone and have text."""
    added = change.head.layout.sources.keys() - change.base.layout.sources.keys()
    for path in added if len(added) < 30 else ():
        with suppress(NotInClone):
            if isinstance(source := change.head.source(path), Source):
                yield source


def ingest(clone, configs, commit, parent):
    """The pages that the commit edited and those that the plan names, if it is an ingest."""
    for config in configs:
        call = Call(root=clone, config=config, since=parent, head=commit, no_cache=True)
        with suppress(CannotCheck), open_change(call) as (_, change):
            sources = list(added_sources(change))
            edited = len(sources) == 1 and {old.path for old, new in change.edited if new and old.is_content}
            return (edited, {related.path for related in related_pages(change.base, sources[0])}) if edited else None
    return None


def main(clone, *configs):
    listing = ["git", "-C", str(clone), "rev-list", "--parents", "--min-parents=1", "--max-parents=1", "HEAD"]
    commits = map(str.split, subprocess.check_output(listing, text=True).splitlines())
    ingests = list(filter(None, (ingest(clone, configs, commit, parent) for commit, parent in commits)))
    touched = sum(len(edited) for edited, _ in ingests)
    named = sum(len(planned) for _, planned in ingests)
    found = sum(len(edited & planned) for edited, planned in ingests)
    reachable = sum(min(len(edited), MOST_PAGES) for edited, _ in ingests)
    print(
        f"{len(ingests)} ingests touched {touched} pages. "
        f"The plans name {named} pages, {found} of them touched (at best {reachable})."
    )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
