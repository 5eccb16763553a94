overrides:
  - fingerprint: "4708922903e30218"
    rule: page-unindexed
    path: wiki/notes.md
    reason: Imported notes
    by: "Test Author <author@example.com>"
    at: 2026-12-25T20:06:42Z
  - fingerprint: 2e31b522cef06fb7
    rule: claim-unsupported
    path: wiki/notes.md
    reason: Imported notes
    by: "Test Author <author@example.com>"
    at: 2026-12-25T20:06:42Z
  - fingerprint: adf6a990039d2596
    rule: quote-unchecked
    path: wiki/notes.md
    reason: Imported notes
    by: "Test Author <author@example.com>"
    at: 2026-12-25T20:06:42Z
  - fingerprint: 57fb04a4fd86a8a5
    rule: quote-not-found
    path: wiki/notes.md
    reason: Imported notes
    by: "Test Author <author@example.com>"
    at: 2026-12-25T20:06:42Z
  - fingerprint: c7f408989ffbde65
    rule: link-broken
    path: wiki/notes.md
    reason: Imported notes
    by: "Test Author <author@example.com>"
    at: 2026-12-25T20:06:42Z
  - fingerprint: 64c9d32660af4594
    rule: quote-suspect
    path: wiki/notes.md
    reason: Imported notes
    by: "Test Author <author@example.com>"
    at: 2026-12-25T20:06:42Z
