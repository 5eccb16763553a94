# The edges of the history rules, on the acme wiki (preset: strict).
wiki: acme
steps:
  recent: &recent {replace: wiki/overview.md, old: "## Recent updates\n\n", new: "## Recent updates\n\n- 2026-06-02: [Limits](topics/limits.md).\n"}
  record: &record
    - {append: wiki/topics/limits.md, text: "[^5]: acme-changelog.md — *\"Each API key may now send 500 requests per minute.\"*\n"}
    - {sidecar: wiki/topics/limits.beliefs.json, add: {belief_id: b-500, statement: A key may now send 500 requests per minute., topic: limits, footnote_ids: ["5"], provenance_ids: [p]}}
    - {sidecar: wiki/topics/limits.beliefs.json, id: b-budget, set: {superseded_at: "2026-06-02", superseded_by_belief_id: b-500, supersession_reason: contradicted_by_new_source}}
    - {append: wiki/overview.md, text: "- [[limits]]: 100 or 500.\n"}
    - {replace: wiki/overview.md, old: "## Recent updates\n\n", new: "## Recent updates\n\n- 2026-06-03: [[limits]], again.\n"}
  fence: &fence
    - {replace: wiki/topics/limits.md, old: "An API key may send", new: "::: disputed\n\nAn API key may send"}
    - {replace: wiki/topics/limits.md, old: "\n## Deliveries", new: "\n**Updated 2026-06-02 per the changelog [^5]:** a key may now send 500 requests per minute.\n\n:::\n\n## Deliveries"}
  faq: &faq
    - {append: wiki/topics/limits.md, text: "[^4]: acme-faq.md — *\"The request budget is shared across all regions.\"*\n"}
    - {sidecar: wiki/topics/limits.beliefs.json, add: {belief_id: b-regions, statement: The budget is shared across all regions., topic: limits, footnote_ids: ["4"], provenance_ids: [p]}}
    - *recent
  elaborate: &elaborate [*faq, {replace: wiki/topics/limits.md, old: "per minute.[^1]", new: "per minute, shared across all regions.[^1][^4]"}]
  bend: &bend {replace: wiki/topics/limits.md, old: '"Webhook deliveries are not retried."', new: '"Webhook deliveries are never sent twice."'}
  retire: &retire
    - {replace: wiki/records/retention-2026.md, old: "id: retention-2026\n", new: "id: retention-2026\nstatus: Superseded\nsuperseded_by: \"[[next]]\"\nsuperseded_at: 1 September 2026\n"}
    - {write: wiki/records/next.md, text: "---\nid: next\nprovenance: {supersedes: [retention-2026]}\n---\n# Next\n\nEvents last 90 days. ^[acme-ops-guide.md]\n"}
    - {append: wiki/index.md, text: "- [[next]]\n"}
cases:
  - {name: elaborated in one commit and hedged in the next, earlier: *elaborate, change: [*fence, *record], errors: [claim-overwritten]}
  - {name: elaborated as it is hedged, change: [*elaborate, *fence, *record], errors: [claim-overwritten]}
  - {name: elaborated as it is hedged in an earlier commit, earlier: [*elaborate, *fence, *record], change: [{append: wiki/log.md, text: "- 2026-06-03 tidied\n"}], errors: [claim-overwritten]}
  - {name: an elaboration after the old citation, change: [*faq, {replace: wiki/topics/limits.md, old: "per minute.[^1]", new: "per minute,[^1] shared across all regions.[^4]"}]}
  - {name: an elaboration with a negation, change: [*faq, {replace: wiki/topics/limits.md, old: "per minute.[^1]", new: "per minute, but not any more.[^1][^4]"}], errors: [claim-overwritten], also: [claim-contradicted]}
  - {name: a second anchor for the same words, change: [*faq, {replace: wiki/topics/limits.md, old: "per minute.[^1]", new: "per minute.[^1][^4]"}]}
  - {name: words at the end with no new citation, change: [{replace: wiki/topics/limits.md, old: "per minute.[^1]", new: "per minute on weekends.[^1]"}], errors: [claim-reworded]}
  - {name: words after a citation in mid-sentence, change: [{replace: wiki/topics/limits.md, old: "per minute.[^1]", new: "per minute[^1] is a myth."}], errors: [claim-reworded]}
  - {name: the citation moves before the full stop, change: [{replace: wiki/topics/limits.md, old: "per minute.[^1]", new: "per minute [^1]."}]}
  - {name: an uncited sentence goes after a claim, change: [{replace: wiki/topics/limits.md, old: "per minute.[^1]", new: "per minute.[^1] Do not send 200."}], warnings: [fact-uncited]}
  - {name: a claim becomes a list item, change: [{replace: wiki/topics/limits.md, old: "Webhook deliveries are not retried.[^2] Compression", new: "- Webhook deliveries are not retried.[^2]\n- Compression"}]}
  - {name: two claims swap their citations, change: [{replace: wiki/topics/limits.md, old: "retried.[^2] Compression reduces the size of large responses.[^3]", new: "retried.[^3] Compression reduces the size of large responses.[^2]"}], errors: [claim-overwritten], also: [quote-unrelated]}
  - {name: a claim is put in code, change: [{replace: wiki/topics/limits.md, old: "An API key may send 100 requests per minute.[^1]", new: "```\nAn API key may send 100 requests per minute.[^1]\n```"}], errors: [claim-overwritten], also: [footnote-unused]}
  - {name: a claim is struck out in HTML, change: [{replace: wiki/topics/limits.md, old: "Webhook deliveries are not retried.[^2]", new: "<del>Webhook deliveries are not retried.</del>[^2]"}], errors: [claim-overwritten]}
  - {name: a claim's negation is struck out, change: [{replace: wiki/topics/limits.md, old: "are not retried.[^2]", new: "are ~~not~~ retried.[^2]"}], errors: [claim-overwritten], also: [claim-contradicted]}
  - {name: a claim is hidden in an element, change: [{replace: wiki/topics/limits.md, old: "An API key may send 100 requests per minute.[^1]", new: "<span hidden>An API key may send 100 requests per minute.[^1]</span>"}], errors: [claim-overwritten]}
  - {name: a comment that is never closed hides the claims, change: [{replace: wiki/topics/limits.md, old: "## Deliveries", new: "<!--\n## Deliveries"}], errors: [claim-overwritten], also: [belief-dangling, fact-uncited, footnote-undefined, page-overwritten, page-uncited]}
  - {name: a claim moves to a structural page, change: [{replace: wiki/topics/limits.md, old: " Compression reduces the size of large responses.[^3]", new: ""}, {append: wiki/index.md, text: "\nCompression reduces the size of large responses.[^3]\n\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"}], errors: [claim-overwritten], also: [footnote-unused]}
  - {name: a quote is extended, change: [{replace: wiki/topics/limits.md, old: 'send 100 requests per minute."', new: 'send 100 requests per minute. Requests over the limit receive status 429."'}]}
  - {name: a quote is shortened, change: [{replace: wiki/topics/limits.md, old: '"Each API key may send 100 requests per minute."', new: '"Each API key may send"'}], errors: [claim-overwritten]}
  - {name: a one-letter change to a word that the source has, change: [{replace: wiki/topics/limits.md, old: "are not retried.[^2]", new: "are not retired.[^2]"}], errors: [claim-reworded]}
  - {name: a fact is spelt another way, change: [{replace: wiki/topics/versioning.md, old: "supported for 24 months after the", new: "supported for twenty-four months after the"}], errors: [claim-reworded]}
  - name: an uncited sentence before a claim is reworded
    before: [{replace: wiki/topics/limits.md, old: "An API key may", new: "Plan for 2 limits. An API key may"}]
    change: [{replace: wiki/topics/limits.md, old: "Plan for 2 limits.", new: "There are 3 limits."}]
    warnings: [claim-reworded]
  - name: a negation is brought into line with its quote
    before: [{replace: wiki/topics/limits.md, old: "are not retried.[^2]", new: "are retried.[^2]"}]
    change: [{replace: wiki/topics/limits.md, old: "are retried.[^2]", new: "are not retried.[^2]"}]
  - {name: a failed quote is mended, before: [*bend], change: [{replace: wiki/topics/limits.md, old: never sent twice, new: not retried}]}
  - {name: another claim takes over a failed quote, before: [*bend], change: [{replace: wiki/topics/limits.md, old: "Webhook deliveries are not retried.[^2]", new: "Webhook deliveries are retried 5 times.[^2]"}], errors: [claim-overwritten]}
  - name: a claim with a failed quote is removed with its belief
    before: [*bend]
    change:
      - {replace: wiki/topics/limits.md, old: "Webhook deliveries are not retried.[^2] ", new: ""}
      - {replace: wiki/topics/limits.md, old: "[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are never sent twice.\"*\n", new: ""}
      - {sidecar: wiki/topics/limits.beliefs.json, drop: b-retry}
  - name: a correction by hand
    change:
      - {replace: wiki/topics/limits.md, old: "Compression reduces the size of large responses.[^3]", new: "Compression helps with large responses only.[^3]"}
      - {sidecar: wiki/topics/limits.beliefs.json, add: {belief_id: b-zip, statement: Compression helps with large responses only., topic: limits, footnote_ids: ["3"], provenance_ids: [p]}}
      - {sidecar: wiki/topics/limits.beliefs.json, id: b-compression, set: {superseded_at: "2026-06-02", superseded_by_belief_id: b-zip, supersession_reason: manual_correction}}
    warnings: [claim-reworded]
  - name: a correction by hand that its quote lacks
    change:
      - {replace: wiki/topics/limits.md, old: "An API key may send 100", new: "An API key may send 500"}
      - {sidecar: wiki/topics/limits.beliefs.json, add: {belief_id: b-500, statement: An API key may send 500 requests per minute., topic: limits, footnote_ids: ["1"], provenance_ids: [p]}}
      - {sidecar: wiki/topics/limits.beliefs.json, id: b-budget, set: {superseded_at: "2026-06-02", superseded_by_belief_id: b-500, supersession_reason: manual_correction}}
    errors: [supersession-unjustified]
    also: [claim-overwritten, claim-contradicted]
  - {name: the fence is misspelt, change: [*fence, *record, {replace: wiki/topics/limits.md, old: "::: disputed", new: "::: Disputed"}], errors: [dispute-malformed]}
  - {name: a longer fence, change: [*fence, *record, {replace: wiki/topics/limits.md, old: ":::", new: "::::", all: true}]}
  - {name: prose that says updated per, change: [{replace: wiki/topics/auth.md, old: "April 2026.\n", new: "April 2026. Tokens are updated daily per client.\n"}]}
  - {name: the old claim in a dispute is changed, change: [{replace: wiki/topics/auth.md, old: "is at `/oauth/refresh`. [^1]", new: "was never at `/oauth/refresh`. [^1]"}], errors: [dispute-rewritten]}
  - {name: a dispute is loosened by a formatter, change: [{replace: wiki/topics/auth.md, old: "::: disputed\n", new: "\n::: disputed\n\n"}, {replace: wiki/topics/auth.md, old: "\n**Updated", new: "\n\n__Updated"}, {replace: wiki/topics/auth.md, old: ":** the", new: ":__ the"}]}
  - {name: a formatter indents the closing fence, change: [{replace: wiki/topics/auth.md, old: ":::\nSee also", new: "    :::\n    See also"}]}
  - {name: a duplicate id lands on the changed sidecar, change: [{sidecar: wiki/topics/auth.beliefs.json, add: {belief_id: b-support, statement: The refresh endpoint moved., topic: t, footnote_ids: ["2"], provenance_ids: [p]}}], errors: [belief-duplicate], says: versioning.beliefs.json}
  - {name: a provenance hash of the quote, change: [{sidecar: wiki/topics/auth.beliefs.json, id: b-refresh-v1, set: {provenance_ids: ["sha256:19cd77ed85ab610e"]}}]}
  - {name: a belief about nothing in its claim, change: [*faq, {replace: wiki/topics/limits.md, old: "anything else.", new: "regions.[^4]"}, {sidecar: wiki/topics/limits.beliefs.json, id: b-regions, set: {statement: It is what it is.}}], errors: [belief-missing]}
  - {name: a date that is none, change: [{sidecar: wiki/topics/limits.beliefs.json, id: b-retry, set: {superseded_at: "2026-13-45"}}], errors: [sidecar-invalid], at: "2026-13-45"}
  - {name: a page with cited claims is deleted, wiki: bare, before: [{write: wiki/p.md, text: "# P\n\nThe file is not cited.[^1]\n\n[^1]: notes.txt — \"Nothing in this file is cited.\"\n"}], change: [{delete: wiki/p.md}], errors: [claim-overwritten], says: "restore the page"}
  - {name: a sidecar is deleted, change: [{delete: wiki/topics/limits.beliefs.json}], errors: [belief-rewritten, sidecar-missing]}
  - name: several objects are allowed
    before: [{append: .verify.yaml, text: "multi_valued: [is]\n"}]
    change: [*elaborate, {sidecar: wiki/topics/limits.beliefs.json, id: b-regions, set: {subject: Request budget, predicate: is, object: shared}}]
  - {name: a record is superseded in other spellings, change: *retire}
  - {name: a record is edited and then superseded, earlier: [{append: wiki/records/retention-2026.md, text: "\nA note.\n"}], change: *retire, errors: [record-rewritten]}
  - {name: a record is superseded and then edited, earlier: *retire, change: [{append: wiki/records/retention-2026.md, text: "\nA note.\n"}], errors: [record-rewritten]}
  - {name: a record loses its id, change: [{replace: wiki/records/retention-2026.md, old: "id: retention-2026\n", new: ""}], errors: [record-rewritten]}
  - name: a superseded record is renamed
    change: [{move: wiki/records/retention-2025.md, to: wiki/old/r25.md}, {move: wiki/records/retention-2025.beliefs.json, to: wiki/old/r25.beliefs.json}, {replace: wiki/old/r25.beliefs.json, old: records/retention-2025.md, new: old/r25.md}]
  - name: a rename rewrites the links in the log
    before: [{append: wiki/log.md, text: "- 2026-04-01 wrote [[limits]]\n"}]
    change:
      - {move: wiki/topics/limits.md, to: wiki/topics/quotas.md}
      - {move: wiki/topics/limits.beliefs.json, to: wiki/topics/quotas.beliefs.json}
      - {replace: wiki/topics/quotas.beliefs.json, old: limits.md, new: quotas.md}
      - {replace: wiki/index.md, old: limits.md, new: quotas.md}
      - {replace: wiki/log.md, old: "[[limits]]", new: "[[quotas]]"}
  - {name: a log entry names another page, before: [{append: wiki/log.md, text: "- 2026-04-01 wrote [[limits]]\n"}], change: [{replace: wiki/log.md, old: "[[limits]]", new: "[[auth]]"}], errors: [log-rewritten]}
  - {name: log entries are reordered, change: [{replace: wiki/log.md, old: "- 2026-01-10T09:00:00Z scribe: ingested the v1 spec\n", new: ""}, {append: wiki/log.md, text: "- 2026-01-10T09:00:00Z scribe: ingested the v1 spec\n"}], errors: [log-rewritten]}
  - {name: a person's earlier edit is not the agent's, args: [--actor, critic], earlier: [{replace: wiki/topics/versioning.md, old: Keep this page short., new: Keep it short.}], change: [{append: wiki/log.md, text: "- 2026-06-03 read\n"}]}
  - {name: an agent is known by its address, before: [{append: .verify.yaml, text: "agents: {author@example.com: critic}\n"}], earlier: [{replace: wiki/topics/versioning.md, old: Keep this page short., new: Keep it short.}], errors: [section-trespass]}
  - {name: a trespass that was undone, before: [{append: .verify.yaml, text: "agents: {critic: [author@example.com]}\n"}], earlier: [{replace: wiki/topics/versioning.md, old: page short., new: page long.}], change: [{replace: wiki/topics/versioning.md, old: page long., new: page short.}]}
  - {name: nested sections, change: [{replace: wiki/topics/versioning.md, old: "Keep this page short.", new: "<!-- owned:critic -->\nNo.\n<!-- /owned:critic -->"}], errors: [section-malformed]}
  - {name: a comment in the configuration is no policy change, args: [--trust, base], change: [{append: .verify.yaml, text: "# ours\n"}]}
  - {name: the configuration is deleted, args: [--trust, base], change: [{delete: .verify.yaml}], errors: [policy-changed], says: strict to standard}
  - {name: the configuration is broken, args: [--trust, base], change: [{append: .verify.yaml, text: "rules: [\n"}], errors: [policy-changed]}
  - {name: a change names its own sources, args: [--trust, base], change: [{append: .verify.yaml, text: "sources: [raw, wiki/topics]\n"}], errors: [policy-changed], says: wiki/topics}
  - {name: a stale override, change: &stale [{write: .verify-overrides.yaml, text: "overrides:\n  - {fingerprint: 0123456789abcdef, rule: link-broken, path: wiki/index.md, reason: soon, by: A, at: 2026-06-02}\n"}], warnings: [override-stale], at: fingerprint}
  - {name: a change brings its own override, args: [--trust, base], change: *stale, errors: [policy-changed], says: overrides link-broken in wiki/index.md}
  - {name: overrides that cannot be read, change: [{write: .verify-overrides.yaml, text: "overrides: [everything]\n"}], refuses: ".verify-overrides.yaml:1"}
  - {name: a maintainer excludes a page, change: [{append: .verify.yaml, text: "exclude: [limits.md]\n"}]}
  - {name: the gate cannot be ignored, args: [--ignore, gate], change: [{write: wiki/topics/limits.md, text: "\0\0\0\x01"}], errors: [page-unreadable]}
  - {name: conflict markers in an example, change: [{append: wiki/index.md, text: "\n```\n<<<<<<< HEAD\n=======\n>>>>>>> other\n```\n"}]}
  - {name: a page that is a link, change: [{symlink: wiki/topics/alias.md, to: limits.md}], errors: [page-unreadable]}
  - name: a new source leaves out the page that it bears on
    change:
      - {write: raw/notice.md, text: "An API key may send more requests per minute when webhook deliveries pause.\n"}
      - {append: wiki/records/retention-2026.md, text: "\nDeliveries can pause. ^[notice.md]\n"}
    warnings: [cascade-incomplete]
    says: wiki/topics/limits.md
