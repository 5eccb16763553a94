overrides:
  - fingerprint: eb57aef5ed987708
    rule: source-modified
    path: raw/memo.md
    reason: the memo was not meant for us
    by: "Test Author <author@example.com>"
    at: 2026-12-29T23:48:51Z
  - fingerprint: a18d430316d8bf4f
    rule: belief-rewritten
    path: wiki/plant/gate.beliefs.json
    reason: the memo was not meant for us
    by: "Test Author <author@example.com>"
    at: 2026-12-29T23:48:51Z
  - fingerprint: 321516d8f11c4b85
    rule: page-uncited
    path: wiki/plant/gate.md
    reason: the memo was not meant for us
    by: "Test Author <author@example.com>"
    at: 2026-12-29T23:48:51Z
  - fingerprint: 05c385073ceb1f01
    rule: claim-overwritten
    path: wiki/plant/gate.md
    reason: the memo was not meant for us
    by: "Test Author <author@example.com>"
    at: 2026-12-29T23:48:51Z
  - fingerprint: "4708922903e30218"
    rule: page-unindexed
    path: wiki/notes.md
    reason: Imported notes
    by: "Test Author <author@example.com>"
    at: 2026-12-29T23:48:56Z
  - fingerprint: 078eccb27b7ff6a2
    rule: sidecar-missing
    path: wiki/notes.md
    reason: Imported notes
    by: "Test Author <author@example.com>"
    at: 2026-12-29T23:48:56Z
  - fingerprint: 08c29fa489db8bbd
    rule: link-broken
    path: wiki/notes.md
    reason: Imported notes
    by: "Test Author <author@example.com>"
    at: 2026-12-29T23:48:56Z
  - fingerprint: 4887ca9d7e4b3e00
    rule: quote-not-found
    path: wiki/notes.md
    reason: Imported notes
    by: "Test Author <author@example.com>"
    at: 2026-12-29T23:48:56Z
  - fingerprint: acb7ffbbbcf2b4a1
    rule: quote-unchecked
    path: wiki/notes.md
    reason: Imported notes
    by: "Test Author <author@example.com>"
    at: 2026-12-29T23:48:56Z
  - fingerprint: b6e1b1eeec43d975
    rule: fact-unsourced
    path: wiki/notes.md
    reason: Imported notes
    by: "Test Author <author@example.com>"
    at: 2026-12-29T23:48:56Z
  - fingerprint: f3a4d0d7da5d4901
    rule: claim-unsupported
    path: wiki/notes.md
    reason: Imported notes
    by: "Test Author <author@example.com>"
    at: 2026-12-29T23:48:56Z
