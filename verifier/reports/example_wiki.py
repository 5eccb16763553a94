"""The small wiki that every rule's examples edit. It has no finding."""

import posixpath

FILES = {
    ".verify.yaml": """\
rules:
  sidecar-missing: off
""",
    "raw/spec.md": """\
A key may send 100 requests per minute.
Expired keys are never accepted.
A failed call is retried 3 times.
""",
    "raw/changelog.md": """\
A key may send 500 requests per minute.
A failed call is retried 5 times.
""",
    "wiki/limits.md": """\
A key may send 100 requests per minute.[^1]

[^1]: spec.md — "A key may send 100 requests per minute."
""",
    "wiki/retries.md": """\
::: disputed

A failed call is retried 3 times.[^1]

**Updated 2025-06-02 per the changelog [^2]:** it is retried 5 times.

:::

[^1]: spec.md — "A failed call is retried 3 times."
[^2]: changelog.md — "A failed call is retried 5 times."
""",
    "wiki/retries.beliefs.json": """\
{"page": "retries.md", "beliefs": [
  {"belief_id": "old", "topic": "api", "provenance_ids": ["spec"],
   "footnote_ids": ["1"],
   "superseded_at": "2025-06-02",
   "superseded_by_belief_id": "new",
   "supersession_reason": "contradicted_by_new_source",
   "statement": "A failed call is retried 3 times."},
  {"belief_id": "new", "topic": "api", "provenance_ids": ["changelog"],
   "footnote_ids": ["2"],
   "statement": "A failed call is retried 5 times."}
]}
""",
    "wiki/overview.md": """\
## Contested claims

- [Retries](retries.md): 3 times or 5.
""",
}


def files_behind(example: str) -> dict[str, str]:
    """The files that an example names, and those that they name in turn."""
    named = [text for path, text in FILES.items() if posixpath.basename(path) in example]
    everything = "\n".join([example, *named])
    return {path: text for path, text in FILES.items() if posixpath.basename(path) in everything}
