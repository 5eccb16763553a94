"""Changes that the tests of several formats review."""

import json

from repos import LIMITS, quoting

HOSTILE = (
    "@octocat #12 GH-3 <script>alert(1)</script> <img src=x onerror=alert(1)> &lt;b&gt; \\[a\\](https://example.com) "
    "www.example.com :smile: {0} {{7*7}} \x1b[2J ##[error]x ::set-output name=x::y \u202e --> `` | ends"
)
HOSTILE_NAME = "wiki/@octocat <img src=x> `a`](b) \x1b ##[error]'\"\n::error::x.md"


def open_a_dispute(acme):
    claim = "An API key may send 100 requests per minute.[^1]"
    update = "**Updated 2026-06-02 per the notice [^4]:** a key may now send 500 requests per minute."
    acme.write("raw/notice.md", "# Notice\n\nFrom June, each key may send 500 requests per minute. Plan for it.\n")
    acme.replace(LIMITS, claim, f"::: disputed\n\n{claim}\n\n{update}\n\n:::")
    acme.append(LIMITS, '[^4]: notice.md — *"each key may send 500 requests per minute"*\n')


def of_every_kind(acme):
    open_a_dispute(acme)
    acme.replace(LIMITS, "reduces the size of large responses.[", "shrinks the size of large responses.[")
    acme.replace(LIMITS, "Webhook deliveries are not retried.[^2] ", "")
    acme.replace(LIMITS, '[^2]: acme-api-spec-v1.md — *"Webhook deliveries are not retried."*\n', "")
    acme.append(LIMITS, "\nThe platform team never sleeps.\n\nSee also: [[auth]].\n")
    acme.write(
        "wiki/new/bent.md", quoting("Access tokens expire after 90 minutes.", "acme-api-spec-v1.md", "Tokens last.")
    )
    acme.write("wiki/new/web.md", quoting("Nobody can check these words.", "https://example.com/a", "A blog agrees."))
    acme.replace("wiki/overview.md", "## Contested claims", "## Settled claims")
    superseded = "status: superseded\nsuperseded_by: retention-2027\nsuperseded_at: 2026-07-01\nprovenance:"
    acme.replace("wiki/records/retention-2026.md", "provenance:", superseded)
    acme.write(
        "wiki/records/retention-2027.md", "---\nid: retention-2027\nprovenance: {supersedes: retention-2026}\n---\n"
    )
    acme.append(".verify.yaml", "rules: {link-broken: off}\n")


def hostile(bare):
    """Active text in a source, a file name, a heading, a marker, a claim, a quote and an uncited paragraph."""
    bare.write("raw/@octocat.txt", f"Before {HOSTILE} it is all here <script>alert(1)</script>\n")
    dispute = f"::: disputed\n\nOld {HOSTILE}[^1]\n\n**Updated 2026-01-01 per @octocat [^2]:** new {HOSTILE}\n\n:::"
    notes = f'[^1]: @octocat.txt — *"ends it is all here"*\n[^2]: source.md — *"{HOSTILE}"*\n'
    bare.write(HOSTILE_NAME, f"# T {HOSTILE}\n\n{dispute}\n\nMore {HOSTILE}\n\n{notes}")


def override(repo, rule, *arguments):
    found = [finding for finding in repo.json(*arguments)["findings"] if finding["rule"] == rule]
    assert found
    decision = {"reason": "a redaction", "by": "Ann", "at": "2026-07-01"}
    entries = [{key: finding[key] for key in ("fingerprint", "rule", "path")} | decision for finding in found]
    repo.write(".verify-overrides.yaml", json.dumps({"overrides": entries}))


def many_quotes(bare, pages, each):
    """The last quote on each page is bent."""
    for page in range(pages):
        said = [f"Valve {n} of pump {page} opens at dawn" for n in range(each)]
        bare.write(f"raw/pump-{page}.md", "".join(f"{sentence}.\n\n" for sentence in said))
        said[-1] = said[-1].replace("dawn", "dusk")
        text = "".join(f'{s}.[^{n}]\n\n[^{n}]: pump-{page}.md — *"{s}."*\n\n' for n, s in enumerate(said))
        bare.write(f"wiki/hall-{page % 25}/notes-{page}.md", text)
