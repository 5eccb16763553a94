"""Changes for a judge to read, and what it found in them."""

import json

from repos import LIMITS

BELIEFS = "wiki/topics/limits.beliefs.json"


def opinions(report):
    return [finding for finding in report["findings"] if "says the judge" in finding["message"]]


def add_claim(repo, name, claim, quote, source=None):
    repo.write(f"raw/{name}.md", source or f"# Handbook\n\n{quote}\n")
    repo.write(f"wiki/{name}.md", f'# Page\n\n{claim}[^1]\n\n[^1]: raw/{name}.md — *"{quote}"*\n')


def reword(repo, words="inflates the size of large responses"):
    repo.replace(LIMITS, "reduces the size of large responses.[^3]", f"{words}.[^3]")


def add_belief(repo, statement, supersedes_as=None):
    """Under the footnote of acme's belief on compression, which it may supersede."""
    sidecar = json.loads(repo.read(BELIEFS))
    old = sidecar["beliefs"][2]
    sidecar["beliefs"].append(old | {"belief_id": "b-new", "statement": statement, "asserted_at": "2026-02-01"})
    if supersedes_as:
        old.update(superseded_at="2026-02-01", superseded_by_belief_id="b-new", supersession_reason=supersedes_as)
    repo.write(BELIEFS, json.dumps(sidecar, indent=2))
