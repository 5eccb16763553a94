"""Plans for the acme wiki."""

import json

HEDGE = {
    "op": "stage_hedge",
    "page": "limits",
    "existing_claim": "An API key may send 100 requests per minute.",
    "claim": "a key may now send 500 requests per minute.",
    "quote": "Each API key may now send 500 requests per minute.",
    "date": "2026-06-02",
    "label": "the changelog",
}
MERGE = {
    "op": "stage_merge",
    "page": "wiki/topics/limits.md",
    "existing_claim": "may send 100 requests",
    "claim": "An API key may send 100 requests per minute, shared across all regions.",
    "quote": "The request budget is shared across all regions.",
}
CHANGELOG, FAQ = "raw/acme-changelog.md", "raw/acme-faq.md"


def wiki(repo, *arguments, code=0, **options):
    done = repo.run("wiki", *arguments, "--format", "json", **options)
    assert done.returncode == code, done.stdout + done.stderr
    return json.loads(done.stdout) if code < 2 else done.stderr


def apply(repo, source, *operations, code=0, flags=(), **more):
    plan = json.dumps({"source": source, "operations": list(operations), **more})
    return wiki(repo, "apply", "-", *flags, code=code, input=plan)


def beliefs(repo, name="wiki/topics/limits.beliefs.json"):
    return {belief["belief_id"]: belief for belief in json.loads(repo.read(name))["beliefs"]}


def assert_sound(repo, since=None):
    """The work tree is clean, and the strict gate has no error for all that was done."""
    assert repo.git("status", "--porcelain") == ""
    report = repo.verify(since=since or repo.git("rev-list", "--max-parents=0", "HEAD"), all=True)
    assert [finding for finding in report.findings if finding.severity == "error"] == []
