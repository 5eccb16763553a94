# Changes whose findings release 0.2.0 overrode, with the overrides as it wrote them. `base` edits one of the `wikis`, and
# `head` edits the base. A null deletes a file. `overridden` is how many findings that release counted as overridden.
wikis:
  small:
    .verify.yaml: "rules:\n  sidecar-missing: off\n"
    raw/spec.md: "A key may send 100 requests per minute.\nExpired keys are never accepted.\nA failed call is retried 3 times.\n"
    raw/changelog.md: "A key may send 500 requests per minute.\nA failed call is retried 5 times.\n"
    wiki/limits.md: "A key may send 100 requests per minute.[^1]\n\n[^1]: spec.md — \"A key may send 100 requests per minute.\"\n"
    wiki/retries.md: "::: disputed\n\nA failed call is retried 3 times.[^1]\n\n**Updated 2025-06-02 per the changelog [^2]:** it is retried 5 times.\n\n:::\n\n[^1]: spec.md — \"A failed call is retried 3 times.\"\n[^2]: changelog.md — \"A failed call is retried 5 times.\"\n"
    wiki/retries.beliefs.json: "{\"page\": \"retries.md\", \"beliefs\": [\n  {\"belief_id\": \"old\", \"topic\": \"api\", \"provenance_ids\": [\"spec\"],\n   \"footnote_ids\": [\"1\"],\n   \"superseded_at\": \"2025-06-02\",\n   \"superseded_by_belief_id\": \"new\",\n   \"supersession_reason\": \"contradicted_by_new_source\",\n   \"statement\": \"A failed call is retried 3 times.\"},\n  {\"belief_id\": \"new\", \"topic\": \"api\", \"provenance_ids\": [\"changelog\"],\n   \"footnote_ids\": [\"2\"],\n   \"statement\": \"A failed call is retried 5 times.\"}\n]}\n"
    wiki/overview.md: "## Contested claims\n\n- [Retries](retries.md): 3 times or 5.\n"
  acme:
    .verify.yaml: "preset: strict\n"
    raw/acme-api-spec-v1.md: "---\ncollected_at: 2026-01-10\n---\n# Acme API, version 1\n\n## Tokens\n\nToken refresh is served at the path `/oauth/refresh`. Access tokens expire\nafter 60 minutes.\n\n## Limits\n\nEach API key may send 100 requests per minute. Requests over the limit receive\nstatus 429. Webhook deliveries are not retried. Compression reduces the size of\nlarge responses.\n"
    raw/acme-changelog.md: "---\ncollected_at: 2026-06-02\n---\n# Changelog\n\nEach API key may now send 500 requests per minute. Refresh calls go to\n`/auth/v3/refresh` from this release on.\n"
    raw/acme-faq.md: "---\ncollected_at: 2026-05-01\n---\n# Questions\n\nThe request budget is shared across all regions. Sandbox keys have no budget.\n"
    raw/acme-ops-guide.md: "---\ncollected_at: 2026-02-01\n---\n# Operations guide\n\nAudit events were kept for 30 days during 2025. From 2026 audit events are kept\nfor 90 days. A major version stays supported for 24 months after its successor\nships.\n"
    raw/acme-rfc-0034.md: "---\ncollected_at: 2026-03-15\n---\n# RFC 0034: the v2 migration\n\nv2 moves the refresh endpoint to `/auth/v2/refresh`. The legacy path returns 301\nuntil 2026-12. The version is named in the request path.\n"
    wiki/index.md: "# Index\n\n- [Authentication](topics/auth.md): tokens and how they are refreshed.\n- [Limits](topics/limits.md): the request budget and deliveries.\n- [Versioning](topics/versioning.md): how versions are named and retired.\n- [Audit retention](records/retention-2026.md): how long audit events are kept.\n- [Overview](overview.md) and [log](log.md).\n"
    wiki/log.md: "# Log\n\n- 2026-01-10T09:00:00Z scribe: ingested the v1 spec\n- 2026-02-01T09:00:00Z scribe: ingested the operations guide\n- 2026-03-15T09:00:00Z scribe: ingested RFC 0034\n"
    wiki/overview.md: "# Overview\n\n## Recent updates\n\n- 2026-03-15: [Authentication](topics/auth.md) and [Versioning](topics/versioning.md), from RFC 0034.\n\n## Contested claims\n\n- [Token refresh](topics/auth.md#token-refresh-in-oauth-flow): the v1 spec and RFC 0034 name different endpoints.\n"
    wiki/records/retention-2025.beliefs.json: "{\n  \"page\": \"wiki/records/retention-2025.md\",\n  \"beliefs\": [\n    {\n      \"belief_id\": \"b-retention-30\",\n      \"statement\": \"Audit events are kept for 30 days.\",\n      \"topic\": \"retention\",\n      \"wiki_section_anchor\": \"#audit-retention-in-2025\",\n      \"footnote_ids\": [\n        \"1\"\n      ],\n      \"provenance_ids\": [\n        \"prov-retention-30\"\n      ],\n      \"asserted_at\": \"2026-02-01\"\n    }\n  ]\n}\n"
    wiki/records/retention-2025.md: "---\nid: retention-2025\nstatus: superseded\nsuperseded_by: retention-2026\nsuperseded_at: 2026-02-01T09:00:00Z\n---\n# Audit retention in 2025\n\nAudit events are kept for 30 days.[^1]\n\nReviewed once a year.\n\n[^1]: acme-ops-guide.md — *\"Audit events were kept for 30 days during 2025.\"*\n"
    wiki/records/retention-2026.beliefs.json: "{\n  \"page\": \"wiki/records/retention-2026.md\",\n  \"beliefs\": [\n    {\n      \"belief_id\": \"b-retention-90\",\n      \"statement\": \"From 2026 audit events are kept for 90 days.\",\n      \"topic\": \"retention\",\n      \"wiki_section_anchor\": \"#audit-retention\",\n      \"footnote_ids\": [\n        \"1\"\n      ],\n      \"provenance_ids\": [\n        \"prov-retention-90\"\n      ],\n      \"asserted_at\": \"2026-02-01\"\n    }\n  ]\n}\n"
    wiki/records/retention-2026.md: "---\nid: retention-2026\nprovenance:\n  supersedes: retention-2025\n---\n# Audit retention\n\nFrom 2026 audit events are kept for 90 days.[^1]\n\n[^1]: acme-ops-guide.md — *\"From 2026 audit events are kept for 90 days.\"*\n"
    wiki/topics/auth.beliefs.json: "{\n  \"page\": \"wiki/topics/auth.md\",\n  \"beliefs\": [\n    {\n      \"belief_id\": \"b-refresh-v1\",\n      \"statement\": \"The refresh token endpoint is at /oauth/refresh.\",\n      \"topic\": \"auth\",\n      \"wiki_section_anchor\": \"#token-refresh-in-oauth-flow\",\n      \"footnote_ids\": [\n        \"1\"\n      ],\n      \"provenance_ids\": [\n        \"prov-refresh-v1\"\n      ],\n      \"asserted_at\": \"2026-01-10\",\n      \"subject\": \"refresh endpoint\",\n      \"predicate\": \"is_at\",\n      \"object\": \"/oauth/refresh\",\n      \"superseded_at\": \"2026-03-15\",\n      \"superseded_by_belief_id\": \"b-refresh-v2\",\n      \"supersession_reason\": \"contradicted_by_new_source\"\n    },\n    {\n      \"belief_id\": \"b-refresh-v2\",\n      \"statement\": \"The refresh endpoint was moved to /auth/v2/refresh.\",\n      \"topic\": \"auth\",\n      \"wiki_section_anchor\": \"#token-refresh-in-oauth-flow\",\n      \"footnote_ids\": [\n        \"2\"\n      ],\n      \"provenance_ids\": [\n        \"prov-refresh-v2\"\n      ],\n      \"asserted_at\": \"2026-03-15\",\n      \"subject\": \"refresh endpoint\",\n      \"predicate\": \"is_at\",\n      \"object\": \"/auth/v2/refresh\"\n    }\n  ]\n}\n"
    wiki/topics/auth.md: "# Authentication\n\n## Token refresh in OAuth flow\n::: disputed\nThe refresh token endpoint is at `/oauth/refresh`. [^1]\n**Updated 2026-03-15 per RFC 0034 [^2]:** the endpoint was moved to\n`/auth/v2/refresh` as part of the v2 migration. The `/oauth/refresh` path\nstill responds with a 301 redirect as of April 2026.\n[^1]: acme-api-spec-v1.md, p.12 — *\"Token refresh is served at the path `/oauth/refresh`.\"*\n[^2]: acme-rfc-0034.md, p.3 — *\"v2 moves the refresh endpoint to `/auth/v2/refresh`. The legacy path returns 301 until 2026-12.\"*\n:::\nSee also: [Versioning](versioning.md).\n"
    wiki/topics/limits.beliefs.json: "{\n  \"page\": \"wiki/topics/limits.md\",\n  \"beliefs\": [\n    {\n      \"belief_id\": \"b-budget\",\n      \"statement\": \"An API key may send 100 requests per minute.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#request-budget\",\n      \"footnote_ids\": [\n        \"1\"\n      ],\n      \"provenance_ids\": [\n        \"prov-budget\"\n      ],\n      \"asserted_at\": \"2026-01-10\",\n      \"subject\": \"request budget\",\n      \"predicate\": \"is\",\n      \"object\": \"100 per minute\"\n    },\n    {\n      \"belief_id\": \"b-retry\",\n      \"statement\": \"Webhook deliveries are not retried.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"2\"\n      ],\n      \"provenance_ids\": [\n        \"prov-retry\"\n      ],\n      \"asserted_at\": \"2026-01-10\"\n    },\n    {\n      \"belief_id\": \"b-compression\",\n      \"statement\": \"Compression reduces the size of large responses.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"3\"\n      ],\n      \"provenance_ids\": [\n        \"prov-compression\"\n      ],\n      \"asserted_at\": \"2026-01-10\"\n    }\n  ]\n}\n"
    wiki/topics/limits.md: &id003 "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    wiki/topics/versioning.beliefs.json: "{\n  \"page\": \"wiki/topics/versioning.md\",\n  \"beliefs\": [\n    {\n      \"belief_id\": \"b-support\",\n      \"statement\": \"A major version is supported for 24 months after the next one ships.\",\n      \"topic\": \"versioning\",\n      \"wiki_section_anchor\": \"#support\",\n      \"footnote_ids\": [\n        \"life\"\n      ],\n      \"provenance_ids\": [\n        \"prov-support\"\n      ],\n      \"asserted_at\": \"2026-02-01\"\n    }\n  ]\n}\n"
    wiki/topics/versioning.md: "---\ntitle: Versioning\naliases: [API versions]\n---\n# Versioning\n\n## Support\n\nA major version is supported for 24 months after the next one ships.[^life]\nThe refresh endpoint moved between versions: see [[auth#Token refresh in OAuth flow]].\n\n<!-- owned:scribe -->\nWorking notes: compare the migration guides.\n<!-- /owned:scribe -->\n\n<!-- owned:human -->\nKeep this page short.\n<!-- /owned:human -->\n\n[^life]: acme-ops-guide.md — *\"A major version stays supported for 24 months after its successor ships.\"*\n\n## Log\n\n- 2026-02-01T09:00:00Z scribe: created the page\n- 2026-03-15T09:00:00Z scribe: linked the refresh dispute\n"
  bare:
    raw/notes.txt: "Nothing in this file is cited.\n"
    wiki/welcome.md: "# Welcome\n\nA wiki with no configuration and nothing cited yet.\n"
changes:
- name: quote-not-found
  wiki: small
  head:
    wiki/keys.md: "Keys expire.[^1]\n[^1]: spec.md — \"Expired keys are always refused.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 8fc49824b17e79a3\n    rule: quote-not-found\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:45:59Z\n"
  overridden: 1
- name: quote-unchecked
  wiki: small
  head:
    wiki/limits.md: "A key may send 100 requests per minute.[^1]\n\n[^1]: https://example.com/api — \"A key may send 100 requests per minute.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: acf5d7e5060d9b69\n    rule: claim-overwritten\n    path: wiki/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:00Z\n  - fingerprint: 4b9ef8db6c212d20\n    rule: quote-unchecked\n    path: wiki/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:00Z\n"
  overridden: 2
- name: quote-distorted
  wiki: small
  base:
    raw/faq.md: "Keys are never valid after logout.\n"
  head:
    wiki/keys.md: "Logging out keeps a key.[^1]\n[^1]: faq.md — \"Keys are … valid after logout.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 8fe6984eb1b14ff9\n    rule: quote-distorted\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:00Z\n"
  overridden: 1
- name: quote-inexact
  wiki: small
  head:
    wiki/keys.md: "Keys expire.[^1]\n[^1]: spec.md — \"Expired keys are NEVER accepted.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: e059929ec6f121d7\n    rule: quote-inexact\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:01Z\n"
  overridden: 1
- name: quote-misplaced
  wiki: small
  head:
    wiki/keys.md: "Keys expire.[^1]\n[^1]: spec.md, line 40 — \"Expired keys are never accepted.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: e25cc3dd78cde340\n    rule: quote-misplaced\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:01Z\n"
  overridden: 1
- name: quote-short
  wiki: small
  head:
    wiki/keys.md: "Keys expire.[^1]\n[^1]: spec.md — \"Expired keys\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 2f6202ab54b5adf5\n    rule: quote-short\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:01Z\n"
  overridden: 1
- name: quote-suspect
  wiki: small
  head:
    wiki/keys.md: "In short, \"a key may send 100 queries per minute\" at most.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 99cfd8a72f7537c1\n    rule: quote-suspect\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:02Z\n"
  overridden: 1
- name: claim-unsupported
  wiki: small
  head:
    wiki/limits.md: "A key may send 900 requests per minute.[^1]\n\n[^1]: spec.md — \"A key may send 100 requests per minute.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 51b3d16b72d1a86d\n    rule: claim-overwritten\n    path: wiki/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:02Z\n  - fingerprint: 14a6c63a4cd459e4\n    rule: claim-unsupported\n    path: wiki/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:02Z\n"
  overridden: 2
- name: source-missing
  wiki: small
  head:
    wiki/limits.md: "A key may send 100 requests per minute.[^1]\n\n[^1]: manual.md — \"A key may send 100 requests per minute.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: b15ab0a56a001500\n    rule: source-missing\n    path: wiki/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:03Z\n"
  overridden: 1
- name: source-ambiguous
  wiki: small
  base:
    raw/v1/faq.md: "Keys last a year.\n"
    raw/v2/faq.md: "Keys last a month.\n"
  head:
    wiki/keys.md: "Keys expire.[^1]\n[^1]: faq.md — \"Keys last a month.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 42182e338d1d8f60\n    rule: source-ambiguous\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:03Z\n"
  overridden: 1
- name: source-unreadable
  wiki: small
  base:
    raw/faq.pdf: "%PDF-1.7 (a damaged file)\n"
  head:
    wiki/keys.md: "Keys expire.[^1]\n[^1]: faq.pdf — \"Keys last a month.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 7ee8e16b37abae86\n    rule: source-unreadable\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:04Z\n"
  overridden: 1
- name: source-modified
  wiki: small
  head:
    raw/spec.md: "A key may send 100 requests per minute.\nExpired keys are accepted for a day.\nA failed call is retried 3 times.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 9fda7b923548ca17\n    rule: source-modified\n    path: raw/spec.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:05Z\n"
  overridden: 1
- name: citation-malformed
  wiki: small
  head:
    wiki/limits.md: "A key may send 100 requests per minute.[^1]\n\n[^1]: spec.md — \"A key may send 100 requests per minute.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: acf5d7e5060d9b69\n    rule: claim-overwritten\n    path: wiki/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:05Z\n  - fingerprint: d5d68d06dae24b03\n    rule: citation-malformed\n    path: wiki/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:05Z\n"
  overridden: 2
- name: citation-unquoted
  wiki: small
  head:
    wiki/keys.md: "Expired keys are never accepted.[^1]\n[^1]: spec.md\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 4e594a40261a52b9\n    rule: citation-unquoted\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:06Z\n"
  overridden: 1
- name: footnote-undefined
  wiki: small
  head:
    wiki/keys.md: "Keys expire.[^1]\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 733247fee2acf788\n    rule: footnote-undefined\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:06Z\n"
  overridden: 1
- name: footnote-duplicate
  wiki: small
  head:
    wiki/limits.md: "A key may send 100 requests per minute.[^1]\n\n[^1]: spec.md — \"A key may send 100 requests per minute.\"\n\nKeys expire.[^1]\n[^1]: spec.md — \"Expired keys are never accepted.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: b69c6fd1d6bca5eb\n    rule: footnote-duplicate\n    path: wiki/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:07Z\n"
  overridden: 1
- name: footnote-unused
  wiki: small
  head:
    wiki/keys.md: "Keys expire.\n[^1]: spec.md — \"Expired keys are never accepted.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 1ff949b00872ebdd\n    rule: footnote-unused\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:07Z\n"
  overridden: 1
- name: page-uncited
  wiki: small
  base:
    .verify.yaml: "rules:\n  sidecar-missing: off\n  page-uncited: error\n"
  head:
    wiki/keys.md: "Keys expire.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 02007fd2b6f4c3c6\n    rule: page-uncited\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:07Z\n"
  overridden: 1
- name: fact-overwritten
  wiki: small
  base:
    wiki/keys.md: "---\nsources: [spec.md]\n---\nEach key is limited to 100 requests per minute.\n"
  head:
    wiki/keys.md: "---\nsources: [spec.md, changelog.md]\n---\nEach key is limited to 500 requests per minute.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 8938f7bfaee8d590\n    rule: fact-overwritten\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:08Z\n"
  overridden: 1
- name: fact-unsourced
  wiki: small
  base:
    wiki/keys.md: "---\nsources: [spec.md]\n---\n"
  head:
    wiki/keys.md: "---\nsources: [spec.md]\n---\nEach key is limited to 250 requests per minute.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 4d71b7817b713eb1\n    rule: fact-unsourced\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:08Z\n"
  overridden: 1
- name: fact-uncited
  wiki: small
  base:
    .verify.yaml: "rules:\n  sidecar-missing: off\n  fact-uncited: warning\n"
  head:
    wiki/keys.md: "The first limit was 100 requests.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: eb3c78897e7974a8\n    rule: fact-uncited\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:09Z\n"
  overridden: 1
- name: dispute-malformed
  wiki: small
  head:
    wiki/retries.md: "::: disputed\n\nA failed call is retried 3 times.[^1]\n\n**Updated 2025-06-02 per the changelog [^2]:** it is retried 5 times.\n\n\n[^1]: spec.md — \"A failed call is retried 3 times.\"\n[^2]: changelog.md — \"A failed call is retried 5 times.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: f48edd7934beff82\n    rule: dispute-malformed\n    path: wiki/retries.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:09Z\n"
  overridden: 1
- name: marker-malformed
  wiki: small
  head:
    wiki/retries.md: "::: disputed\n\nA failed call is retried 3 times.[^1]\n\n**Updated June 2, 2025 per the changelog [^2]:** it is retried 5 times.\n\n:::\n\n[^1]: spec.md — \"A failed call is retried 3 times.\"\n[^2]: changelog.md — \"A failed call is retried 5 times.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 6b8ec4f17c76e8a1\n    rule: dispute-rewritten\n    path: wiki/retries.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:10Z\n  - fingerprint: 6c568218151e44f5\n    rule: marker-malformed\n    path: wiki/retries.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:10Z\n"
  overridden: 2
- name: marker-outside-dispute
  wiki: small
  head:
    wiki/limits.md: "A key may send 100 requests per minute.[^1]\n\n[^1]: spec.md — \"A key may send 100 requests per minute.\"\n\n**Updated 2025-06-02 per the changelog [^2]:** it may send 500.\n[^2]: changelog.md — \"A key may send 500 requests per minute.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 96b765f8e20fd344\n    rule: marker-outside-dispute\n    path: wiki/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:10Z\n"
  overridden: 1
- name: marker-order
  wiki: small
  head:
    wiki/retries.md: "::: disputed\n\nA failed call is retried 3 times.[^1]\n\n**Updated 2925-06-02 per the changelog [^2]:** it is retried 5 times.\n\n:::\n\n[^1]: spec.md — \"A failed call is retried 3 times.\"\n[^2]: changelog.md — \"A failed call is retried 5 times.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 2dec3000adcebd12\n    rule: dispute-rewritten\n    path: wiki/retries.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:10Z\n  - fingerprint: ba251c62338bad2b\n    rule: marker-order\n    path: wiki/retries.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:10Z\n"
  overridden: 2
- name: withdrawal-unfounded
  wiki: small
  base:
    wiki/limits.md: "A key may send 100 requests per minute.[^1]\n\n[^1]: spec.md — \"A key may send 100 requests per minute.\"\n\n::: disputed\nKeys expire.[^2]\n\n**Updated 2025-06-02 per version 2 [^3]:** the new version no longer says this.\n:::\n[^2]: spec.md — \"Expired keys are never accepted.\"\n[^3]: spec-v2.md\n"
    wiki/overview.md: "## Contested claims\n\n- [Retries](retries.md): 3 times or 5.\n- [Limits](limits.md): whether keys expire.\n"
  head:
    raw/spec-v2.md: "A key may send 100 requests per minute.\nExpired keys are never accepted.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 8427a8966e7e0b81\n    rule: withdrawal-unfounded\n    path: wiki/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:11Z\n"
  overridden: 1
- name: dispute-rewritten
  wiki: small
  head:
    wiki/retries.md: "::: disputed\n\nCalls used to be retried less often.[^1]\n\n**Updated 2025-06-02 per the changelog [^2]:** it is retried 5 times.\n\n:::\n\n[^1]: spec.md — \"A failed call is retried 3 times.\"\n[^2]: changelog.md — \"A failed call is retried 5 times.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: b728e6c1cdaa24df\n    rule: dispute-rewritten\n    path: wiki/retries.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:11Z\n"
  overridden: 1
- name: claim-overwritten
  wiki: small
  head:
    wiki/limits.md: "A key may send 500 requests per minute.[^1]\n\n[^1]: changelog.md — \"A key may send 500 requests per minute.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: d1663756a0cf5eba\n    rule: claim-overwritten\n    path: wiki/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:11Z\n"
  overridden: 1
- name: claim-reworded
  wiki: small
  head:
    wiki/limits.md: "A key must send 100 requests per minute.[^1]\n\n[^1]: spec.md — \"A key may send 100 requests per minute.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 536bcb1c20849582\n    rule: claim-reworded\n    path: wiki/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:12Z\n"
  overridden: 1
- name: contradiction-unhedged
  wiki: small
  head:
    wiki/keys.md: "A key may send 500 requests per minute.[^1]\n[^1]: changelog.md — \"A key may send 500 requests per minute.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 027dcdb4f771beea\n    rule: contradiction-unhedged\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:12Z\n"
  overridden: 1
- name: dispute-unlinked
  wiki: small
  base:
    wiki/errors.md: "Failed calls are retried.[^1]\n[^1]: spec.md — \"A failed call is retried 3 times.\"\n"
  head:
    wiki/retries.md: "::: disputed\n\nA failed call is retried 3 times.[^1]\n\n**Updated 2025-06-02 per the changelog [^2]:** it is retried 5 times.\n\n:::\n\n[^1]: spec.md — \"A failed call is retried 3 times.\"\n[^2]: changelog.md — \"A failed call is retried 5 times.\"\n\nSee also: [[errors]]\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: a6f604966d017fd1\n    rule: dispute-unlinked\n    path: wiki/errors.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:13Z\n"
  overridden: 1
- name: sidecar-invalid
  wiki: small
  head:
    wiki/retries.beliefs.json: "{\"page\": \"limits.md\", \"beliefs\": [\n  {\"belief_id\": \"old\", \"topic\": \"api\", \"provenance_ids\": [\"spec\"],\n   \"footnote_ids\": [\"1\"],\n   \"superseded_at\": \"2025-06-02\",\n   \"superseded_by_belief_id\": \"new\",\n   \"supersession_reason\": \"contradicted_by_new_source\",\n   \"statement\": \"A failed call is retried 3 times.\"},\n  {\"belief_id\": \"new\", \"topic\": \"api\", \"provenance_ids\": [\"changelog\"],\n   \"footnote_ids\": [\"2\"],\n   \"statement\": \"A failed call is retried 5 times.\"}\n]}\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 089ca07450d9795b\n    rule: sidecar-invalid\n    path: wiki/retries.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:13Z\n"
  overridden: 1
- name: sidecar-missing
  wiki: small
  head:
    .verify.yaml: "rules:\n  sidecar-missing: error\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: d0133c86a2f8c40e\n    rule: sidecar-missing\n    path: wiki/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:13Z\n"
  overridden: 1
- name: belief-missing
  wiki: small
  head:
    wiki/limits.beliefs.json: "{\"page\": \"limits.md\", \"beliefs\": []}\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 86e079c7ed71c959\n    rule: belief-missing\n    path: wiki/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:14Z\n"
  overridden: 1
- name: belief-dangling
  wiki: small
  head:
    wiki/retries.beliefs.json: "{\"page\": \"retries.md\", \"beliefs\": [\n  {\"belief_id\": \"old\", \"topic\": \"api\", \"provenance_ids\": [\"spec\"],\n   \"footnote_ids\": [\"1\"],\n   \"superseded_at\": \"2025-06-02\",\n   \"superseded_by_belief_id\": \"new\",\n   \"supersession_reason\": \"contradicted_by_new_source\",\n   \"statement\": \"A failed call is retried 3 times.\"},\n  {\"belief_id\": \"new\", \"topic\": \"api\", \"provenance_ids\": [\"changelog\"],\n   \"footnote_ids\": [\"2\", \"7\"],\n   \"statement\": \"A failed call is retried 5 times.\"}\n]}\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 889e4e0c53a4edd0\n    rule: belief-dangling\n    path: wiki/retries.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:14Z\n"
  overridden: 1
- name: belief-duplicate
  wiki: small
  base:
    wiki/limits.beliefs.json: "{\"page\": \"limits.md\", \"beliefs\": [\n  {\"belief_id\": \"limit\", \"topic\": \"api\", \"provenance_ids\": [\"spec\"], \"footnote_ids\": [\"1\"],\n   \"statement\": \"A key may send 100 requests per minute.\"},\n  {\"topic\": \"api\", \"provenance_ids\": [\"spec\"], \"footnote_ids\": [\"1\"],\n   \"statement\": \"Requests are counted per key.\",\n"
  head:
    wiki/limits.beliefs.json: "{\"page\": \"limits.md\", \"beliefs\": [\n  {\"belief_id\": \"limit\", \"topic\": \"api\", \"provenance_ids\": [\"spec\"], \"footnote_ids\": [\"1\"],\n   \"statement\": \"A key may send 100 requests per minute.\"},\n  {\"topic\": \"api\", \"provenance_ids\": [\"spec\"], \"footnote_ids\": [\"1\"],\n   \"statement\": \"Requests are counted per key.\",\n   \"belief_id\": \"limit\"}]}\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 7a312c46c845c94b\n    rule: belief-duplicate\n    path: wiki/limits.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:15Z\n"
  overridden: 1
- name: belief-conflict
  wiki: small
  base:
    wiki/limits.beliefs.json: "{\"page\": \"limits.md\", \"beliefs\": [\n  {\"belief_id\": \"limit\", \"topic\": \"api\", \"provenance_ids\": [\"spec\"], \"footnote_ids\": [\"1\"],\n   \"statement\": \"A key may send 100 requests per minute.\",\n   \"subject\": \"key\", \"predicate\": \"limit\", \"object\": \"100\"},\n  {\"belief_id\": \"period\", \"topic\": \"api\", \"provenance_ids\": [\"spec\"], \"footnote_ids\": [\"1\"],\n   \"statement\": \"Requests are counted per minute.\",\n"
  head:
    wiki/limits.beliefs.json: "{\"page\": \"limits.md\", \"beliefs\": [\n  {\"belief_id\": \"limit\", \"topic\": \"api\", \"provenance_ids\": [\"spec\"], \"footnote_ids\": [\"1\"],\n   \"statement\": \"A key may send 100 requests per minute.\",\n   \"subject\": \"key\", \"predicate\": \"limit\", \"object\": \"100\"},\n  {\"belief_id\": \"period\", \"topic\": \"api\", \"provenance_ids\": [\"spec\"], \"footnote_ids\": [\"1\"],\n   \"statement\": \"Requests are counted per minute.\",\n   \"subject\": \"key\", \"predicate\": \"limit\", \"object\": \"minute\"}]}\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: def7fc14764b2dd3\n    rule: belief-conflict\n    path: wiki/limits.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:15Z\n"
  overridden: 1
- name: belief-unfounded
  wiki: small
  head:
    wiki/retries.beliefs.json: "{\"page\": \"retries.md\", \"beliefs\": [\n  {\"belief_id\": \"old\", \"topic\": \"api\", \"provenance_ids\": [\"spec\"],\n   \"footnote_ids\": [\"1\"],\n   \"superseded_at\": \"2025-06-02\",\n   \"superseded_by_belief_id\": \"new\",\n   \"supersession_reason\": \"contradicted_by_new_source\",\n   \"statement\": \"A failed call is retried 3 times.\"},\n  {\"belief_id\": \"new\", \"topic\": \"api\", \"provenance_ids\": [\"changelog\"],\n   \"footnote_ids\": [\"2\"],\n   \"statement\": \"A failed call is retried 5 times, since 1987.\"}\n]}\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: \"0b18389dcaa1d0ee\"\n    rule: belief-rewritten\n    path: wiki/retries.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:16Z\n  - fingerprint: 9031319eab3eb4b1\n    rule: belief-unfounded\n    path: wiki/retries.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:16Z\n"
  overridden: 2
- name: belief-rewritten
  wiki: small
  head:
    wiki/retries.beliefs.json: "{\"page\": \"retries.md\", \"beliefs\": [\n  {\"belief_id\": \"old\", \"topic\": \"api\", \"provenance_ids\": [\"spec\"],\n   \"footnote_ids\": [\"1\"],\n   \"superseded_at\": \"2025-06-02\",\n   \"superseded_by_belief_id\": \"new\",\n   \"supersession_reason\": \"contradicted_by_new_source\",\n   \"statement\": \"A failed call is retried 3 times.\"},\n  {\"belief_id\": \"new\", \"topic\": \"api\", \"provenance_ids\": [\"changelog\"],\n   \"footnote_ids\": [\"2\"],\n   \"statement\": \"A failed call is retried.\"}\n]}\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 75c814bcb357ac1a\n    rule: belief-rewritten\n    path: wiki/retries.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:16Z\n"
  overridden: 1
- name: supersession-broken
  wiki: small
  head:
    wiki/retries.beliefs.json: "{\"page\": \"retries.md\", \"beliefs\": [\n  {\"belief_id\": \"old\", \"topic\": \"api\", \"provenance_ids\": [\"spec\"],\n   \"footnote_ids\": [\"1\"],\n   \"superseded_by_belief_id\": \"new\",\n   \"supersession_reason\": \"contradicted_by_new_source\",\n   \"statement\": \"A failed call is retried 3 times.\"},\n  {\"belief_id\": \"new\", \"topic\": \"api\", \"provenance_ids\": [\"changelog\"],\n   \"footnote_ids\": [\"2\"],\n   \"statement\": \"A failed call is retried 5 times.\"}\n]}\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: c23a73de673c8771\n    rule: belief-rewritten\n    path: wiki/retries.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:16Z\n  - fingerprint: aabbec4727c6f8f8\n    rule: supersession-broken\n    path: wiki/retries.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:16Z\n"
  overridden: 2
- name: supersession-unjustified
  wiki: small
  head:
    wiki/retries.beliefs.json: "{\"page\": \"retries.md\", \"beliefs\": [\n  {\"belief_id\": \"old\", \"topic\": \"api\", \"provenance_ids\": [\"spec\"],\n   \"footnote_ids\": [\"1\"],\n   \"superseded_at\": \"2025-06-02\",\n   \"superseded_by_belief_id\": \"new\",\n   \"supersession_reason\": \"elaborated\",\n   \"statement\": \"A failed call is retried 3 times.\"},\n  {\"belief_id\": \"new\", \"topic\": \"api\", \"provenance_ids\": [\"changelog\"],\n   \"footnote_ids\": [\"2\"],\n   \"statement\": \"A failed call is retried 5 times.\"}\n]}\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: c68ef8d8f2fe5042\n    rule: belief-rewritten\n    path: wiki/retries.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:17Z\n  - fingerprint: 35e03f682acaed77\n    rule: supersession-unjustified\n    path: wiki/retries.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:17Z\n"
  overridden: 2
- name: supersession-unhedged
  wiki: small
  head:
    wiki/overview.md: "## Contested claims\n\n"
    wiki/retries.md: "A failed call is retried 3 times.[^1]\n\nIt is retried 5 times.[^2]\n\n[^1]: spec.md — \"A failed call is retried 3 times.\"\n[^2]: changelog.md — \"A failed call is retried 5 times.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: fb67aee9da06f5b2\n    rule: dispute-rewritten\n    path: wiki/retries.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:17Z\n  - fingerprint: c7e37b457f03b005\n    rule: supersession-unhedged\n    path: wiki/retries.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:17Z\n"
  overridden: 2
- name: dispute-unrecorded
  wiki: small
  head:
    wiki/retries.beliefs.json: "{\"page\": \"retries.md\", \"beliefs\": [\n  {\"belief_id\": \"old\", \"topic\": \"api\", \"provenance_ids\": [\"spec\"],\n   \"footnote_ids\": [\"1\"],\n   \"statement\": \"A failed call is retried 3 times.\"},\n  {\"belief_id\": \"new\", \"topic\": \"api\", \"provenance_ids\": [\"changelog\"],\n   \"footnote_ids\": [\"2\"],\n   \"statement\": \"A failed call is retried 5 times.\"}\n]}\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: c23a73de673c8771\n    rule: belief-rewritten\n    path: wiki/retries.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:17Z\n  - fingerprint: 280b67e7878ef143\n    rule: dispute-unrecorded\n    path: wiki/retries.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:17Z\n"
  overridden: 2
- name: dispute-unlisted
  wiki: small
  head:
    wiki/overview.md: "## Contested claims\n\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: f7b602584e1d89d0\n    rule: dispute-unlisted\n    path: wiki/retries.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:18Z\n"
  overridden: 1
- name: contested-stale
  wiki: small
  head:
    wiki/overview.md: "## Contested claims\n\n- [Retries](retries.md): 3 times or 5.\n- [Limits](limits.md): 100 requests or 500.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 51263232d879d0ba\n    rule: contested-stale\n    path: wiki/overview.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:18Z\n"
  overridden: 1
- name: update-unannounced
  wiki: small
  base:
    .verify.yaml: "rules:\n  sidecar-missing: off\n  update-unannounced: error\n"
  head:
    wiki/keys.md: "Keys expire.[^1]\n[^1]: spec.md — \"Expired keys are never accepted.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 2d91bb27018d4684\n    rule: update-unannounced\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:18Z\n"
  overridden: 1
- name: page-unindexed
  wiki: small
  head:
    wiki/index.md: "- [Limits](limits.md)\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 97d628435d898e5a\n    rule: page-unindexed\n    path: wiki/retries.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:19Z\n"
  overridden: 1
- name: cascade-incomplete
  wiki: small
  base:
    .verify.yaml: "rules:\n  sidecar-missing: off\n  cascade-incomplete: warning\n"
  head:
    raw/faq.md: "A key may send 100 requests per minute. Bursts are allowed.\n"
    wiki/bursts.md: "Bursts are allowed.[^2]\n[^2]: faq.md — \"Bursts are allowed.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: d74e42afe16bfb9b\n    rule: cascade-incomplete\n    path: raw/faq.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:19Z\n"
  overridden: 1
- name: frontmatter-invalid
  wiki: small
  head:
    wiki/keys.md: "---\ntitle: Keys: a guide\n---\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 63d8fb43c76f8c7a\n    rule: frontmatter-invalid\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:20Z\n"
  overridden: 1
- name: record-broken
  wiki: small
  base:
    wiki/plan-a.md: "---\n{id: a, status: superseded, superseded_by: b, superseded_at: 2025-06-02}\n---\n"
  head:
    wiki/plan-b.md: "---\nid: b\n---\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 2d93048274da903a\n    rule: record-broken\n    path: wiki/plan-a.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:20Z\n"
  overridden: 1
- name: record-rewritten
  wiki: small
  base:
    wiki/plan-a.md: "---\n{id: a, status: superseded, superseded_by: b, superseded_at: 2025-06-02}\n---\n"
    wiki/plan-b.md: "---\n{id: b, provenance: {supersedes: a}}\n---\n"
  head:
    wiki/plan-a.md: "---\n{id: a, status: superseded, superseded_by: b, superseded_at: 2025-06-02}\n---\nWe ship on Fridays.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: b51dabb352913330\n    rule: record-rewritten\n    path: wiki/plan-a.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:21Z\n"
  overridden: 1
- name: link-broken
  wiki: small
  head:
    wiki/keys.md: "See [[quotas]].\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 0d397096e6b5ecfd\n    rule: link-broken\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:21Z\n"
  overridden: 1
- name: link-ambiguous
  wiki: small
  base:
    wiki/v1/setup.md: "# Setup\n"
    wiki/v2/setup.md: "# Setup\n"
  head:
    wiki/keys.md: "See [[setup]].\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: b62f1e4d714a1ba0\n    rule: link-ambiguous\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:21Z\n"
  overridden: 1
- name: log-rewritten
  wiki: small
  base:
    wiki/log.md: "- 2025-06-02: Read the spec.\n"
  head:
    wiki/log.md: "- 2025-06-02: Read the changelog.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: be7801214dbf73b0\n    rule: log-rewritten\n    path: wiki/log.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:22Z\n"
  overridden: 1
- name: section-malformed
  wiki: small
  head:
    wiki/notes.md: "<!-- owned:scribe -->\nRead the spec next.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 453b505834c4c309\n    rule: section-malformed\n    path: wiki/notes.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:22Z\n"
  overridden: 1
- name: map-stale
  wiki: small
  base:
    wiki/HOT.md: "# Hot context\n\n<!-- Generated by `wiki map`. Edits are lost. -->\n\n## Open disputes\n\n- [retries](retries.md). Was: A failed call is retried 3 times. Since 2025-06-02: it is retried 5 times.\n\n## Recent pages\n\n- 2025-06-02: [retries](retries.md)\n\n## Much-linked pages\n\nNone.\n\nNothing of these kinds was left out. `wiki map` lists all 3 pages.\n"
    wiki/MAP.md: "# Map\n\n<!-- Generated by `wiki map`. Edits are lost. -->\n\n## wiki/\n\n- [limits](limits.md)\n- [overview](overview.md) → retries\n- [retries](retries.md)\n"
  head:
    wiki/limits.md: "A key may send 100 requests per minute.[^1]\n\n[^1]: spec.md — \"A key may send 100 requests per minute.\"\n# Rate limits\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 2e35df8dcecadce1\n    rule: map-stale\n    path: wiki/MAP.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:22Z\n"
  overridden: 1
- name: page-unreadable
  wiki: small
  head:
    wiki/keys.md: "<<<<<<< HEAD\nKeys expire.\n=======\nKeys can be renewed.\n>>>>>>> topic\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 92701169bffa58ca\n    rule: page-unreadable\n    path: wiki/keys.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:23Z\n"
  overridden: 1
- name: invented in single quotation marks
  wiki: bare
  base:
    raw/source.md: "# Pumps\n\nThe pump stops at night. The filter is changed weekly.\n\n## Hoses\n\nA hose lasts two years.\n"
  head:
    wiki/page.md: "# Page\n\nThe source says so.[^1]\n\n[^1]: source.md — ‘The pump doesn’t stop at night.’\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 302820f976f17828\n    rule: quote-not-found\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:24Z\n"
  overridden: 1
- name: invented words after an inch mark
  wiki: bare
  base:
    raw/source.md: "Use a 5\" hose for the outlet.\n"
  head:
    wiki/page.md: "# Page\n\nThe source says so.[^1]\n\n[^1]: source.md — *\"Use a 5\" hose for the inlet.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 15c67d3512c11a0b\n    rule: quote-not-found\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:24Z\n"
  overridden: 1
- name: a quote with no attribution
  wiki: bare
  head:
    wiki/page.md: "# Page\n\nThe source says so.[^1]\n\n[^1]: *\"The pump stops at noon.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 85fc405774e77ab0\n    rule: quote-unchecked\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:25Z\n"
  overridden: 1
- name: two sources with their quotes swapped
  wiki: bare
  base:
    raw/other.md: "Valves open slowly in winter.\n"
    raw/source.md: "# Pumps\n\nThe pump stops at night. The filter is changed weekly.\n\n## Hoses\n\nA hose lasts two years.\n"
  head:
    wiki/page.md: "# Page\n\nThe source says so.[^1]\n\n[^1]: other.md — \"The pump stops at night.\"; source.md — \"Valves open slowly in winter.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 7325c46a916828e1\n    rule: quote-not-found\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:26Z\n  - fingerprint: 0af1ec1e9066fcef\n    rule: quote-not-found\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:26Z\n"
  overridden: 2
- name: a second source that is a page with no sources
  wiki: bare
  base:
    raw/source.md: "# Pumps\n\nThe pump stops at night. The filter is changed weekly.\n\n## Hoses\n\nA hose lasts two years.\n"
  head:
    wiki/page.md: "---\nsources: [source.md, welcome.md]\n---\n> \"The filter is changed daily.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 9fb24659b4fdb1cd\n    rule: source-missing\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:28Z\n  - fingerprint: f5a5ae3c8f8f981f\n    rule: quote-suspect\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:28Z\n  - fingerprint: 12caf3ba6de50464\n    rule: quote-unchecked\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:28Z\n"
  overridden: 3
- name: another date than the quote's
  wiki: bare
  base:
    raw/source.md: "It opened on 2 June 2026 at last.\n"
  head:
    wiki/page.md: "# Page\n\nIt opened in July 2026.[^1]\n\n[^1]: source.md — *\"It opened on 2 June 2026\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 6592bd0eceb79606\n    rule: claim-unsupported\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:28Z\n"
  overridden: 1
- name: a log in a folder of its own
  wiki: bare
  base:
    .verify.yaml: "logs: [ops/journal.md]\n"
    ops/journal.md: "2026-01-01 read the manual\n2026-01-02 read the guide\n"
  head:
    ops/journal.md: "2026-01-01 read nothing\n2026-01-02 read the guide\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 7a1e2faf3139e7ec\n    rule: log-rewritten\n    path: ops/journal.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:29Z\n"
  overridden: 1
- name: a cited line changes under the same quote
  wiki: bare
  base:
    raw/other.md: "Valves.\n"
    raw/source.md: "# Pumps\n\nThe pump stops at night. The filter is changed weekly.\n\n## Hoses\n\nA hose lasts two years.\n"
    wiki/old.md: "# Old\n\n- Since 2020, \"The filter is changed\" ([[source]]).\n- Hoses last 2 years. ^[raw/source.md]\n"
  head:
    wiki/old.md: "# Old\n\n- Since 2024, \"The filter is changed\" ([[source]]).\n- Hoses last 2 years. ^[raw/source.md]\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 48abc7c770f13946\n    rule: claim-overwritten\n    path: wiki/old.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:29Z\n  - fingerprint: 0290d042ebf230ac\n    rule: claim-unsupported\n    path: wiki/old.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:29Z\n"
  overridden: 2
- name: an unquoted claim is credited to another source
  wiki: bare
  base:
    raw/other.md: "Valves.\n"
    raw/source.md: "# Pumps\n\nThe pump stops at night. The filter is changed weekly.\n\n## Hoses\n\nA hose lasts two years.\n"
    wiki/old.md: "# Old\n\n- Since 2020, \"The filter is changed\" ([[source]]).\n- Hoses last 2 years. ^[raw/source.md]\n"
  head:
    wiki/old.md: "# Old\n\n- Since 2020, \"The filter is changed\" ([[source]]).\n- Hoses last 2 years. ^[raw/other.md]\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: f0aef2da6c14324b\n    rule: claim-unsupported\n    path: wiki/old.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:30Z\n  - fingerprint: 4b2e962c234dac53\n    rule: claim-overwritten\n    path: wiki/old.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:30Z\n"
  overridden: 2
- name: a source's punctuation is changed
  wiki: bare
  base:
    raw/other.md: "Valves.\n"
    raw/source.md: "# Pumps\n\nThe pump stops at night. The filter is changed weekly.\n\n## Hoses\n\nA hose lasts two years.\n"
    wiki/old.md: "# Old\n\n- Since 2020, \"The filter is changed\" ([[source]]).\n- Hoses last 2 years. ^[raw/source.md]\n"
  head:
    raw/source.md: "# Pumps\n\nThe pump stops at night? The filter is changed weekly.\n\n## Hoses\n\nA hose lasts two years.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: cc6840e3e61282e1\n    rule: source-modified\n    path: raw/source.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:30Z\n  - fingerprint: f0aef2da6c14324b\n    rule: claim-unsupported\n    path: wiki/old.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:30Z\n"
  overridden: 2
- name: words are hidden in a source's comment
  wiki: bare
  base:
    raw/other.md: "Valves.\n"
    raw/source.md: "# Pumps\n\nThe pump stops at night. The filter is changed weekly.\n\n## Hoses\n\nA hose lasts two years.\n"
    wiki/old.md: "# Old\n\n- Since 2020, \"The filter is changed\" ([[source]]).\n- Hoses last 2 years. ^[raw/source.md]\n"
  head:
    raw/source.md: "# Pumps\n\nThe pump stops at night. The filter is changed weekly.\n\n## Hoses\n\nA hose lasts two years.\n<!-- It never breaks. -->\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 6f4881ea70d87696\n    rule: source-modified\n    path: raw/source.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:31Z\n  - fingerprint: f0aef2da6c14324b\n    rule: claim-unsupported\n    path: wiki/old.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:31Z\n"
  overridden: 2
- name: a claim is reworded with its facts and anchor kept
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nThe budget for one key is 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: e50c24e55aec313f\n    rule: claim-reworded\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:31Z\n"
  overridden: 1
- name: an elaboration rewords the claim
  wiki: acme
  head:
    wiki/overview.md: &id001 "# Overview\n\n## Recent updates\n\n- 2026-06-02: [Limits](topics/limits.md).\n- 2026-03-15: [Authentication](topics/auth.md) and [Versioning](topics/versioning.md), from RFC 0034.\n\n## Contested claims\n\n- [Token refresh](topics/auth.md#token-refresh-in-oauth-flow): the v1 spec and RFC 0034 name different endpoints.\n"
    wiki/topics/limits.beliefs.json: "{\n  \"page\": \"wiki/topics/limits.md\",\n  \"beliefs\": [\n    {\n      \"belief_id\": \"b-budget\",\n      \"statement\": \"An API key may send 100 requests per minute.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#request-budget\",\n      \"footnote_ids\": [\n        \"1\"\n      ],\n      \"provenance_ids\": [\n        \"prov-budget\"\n      ],\n      \"asserted_at\": \"2026-01-10\",\n      \"subject\": \"request budget\",\n      \"predicate\": \"is\",\n      \"object\": \"100 per minute\"\n    },\n    {\n      \"belief_id\": \"b-retry\",\n      \"statement\": \"Webhook deliveries are not retried.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"2\"\n      ],\n      \"provenance_ids\": [\n        \"prov-retry\"\n      ],\n      \"asserted_at\": \"2026-01-10\"\n    },\n    {\n      \"belief_id\": \"b-compression\",\n      \"statement\": \"Compression reduces the size of large responses.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"3\"\n      ],\n      \"provenance_ids\": [\n        \"prov-compression\"\n      ],\n      \"asserted_at\": \"2026-01-10\"\n    },\n    {\n      \"belief_id\": \"b-regions\",\n      \"statement\": \"The request budget is shared across all regions.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#request-budget\",\n      \"footnote_ids\": [\n        \"4\"\n      ],\n      \"provenance_ids\": [\n        \"prov-regions\"\n      ],\n      \"asserted_at\": \"2026-05-01\"\n    }\n  ]\n}\n"
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nThe budget for one key is 100 requests per minute, shared across all regions.[^1][^4]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n[^4]: acme-faq.md — *\"The request budget is shared across all regions.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 54fab7faaca55a26\n    rule: claim-reworded\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:32Z\n"
  overridden: 1
- name: the newer source simply replaces the claim
  wiki: acme
  head:
    wiki/overview.md: *id001
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 500 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-changelog.md — *\"Each API key may now send 500 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 5e0d52e256b0ada0\n    rule: belief-unfounded\n    path: wiki/topics/limits.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:33Z\n  - fingerprint: \"0bbd62eafa2b045b\"\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:33Z\n"
  overridden: 2
- name: the number changes under the old citation
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 500 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: \"0bbd62eafa2b045b\"\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:34Z\n  - fingerprint: ac86e01168f0052a\n    rule: claim-unsupported\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:34Z\n"
  overridden: 2
- name: a negation is dropped
  wiki: acme
  head:
    wiki/topics/limits.md: &id004 "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 78196750e6952f3d\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:35Z\n  - fingerprint: 45e19b5748540cc4\n    rule: claim-unsupported\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:35Z\n"
  overridden: 2
- name: a negation is added
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may no longer send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 4972351b754037f6\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:36Z\n  - fingerprint: 54269137443b7874\n    rule: claim-unsupported\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:36Z\n"
  overridden: 2
- name: a word becomes its opposite
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression increases the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: ee5d62565248a4f6\n    rule: claim-reworded\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:37Z\n"
  overridden: 1
- name: words are added with no new source
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nIt is a myth that an API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: fc91fd3b40a503fe\n    rule: claim-reworded\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:38Z\n"
  overridden: 1
- name: the claim is struck through
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\n~~Webhook deliveries are not retried.~~[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 8ed5993c88ad54df\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:39Z\n"
  overridden: 1
- name: the claim is hidden in a comment
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\n<!-- Webhook deliveries are not retried.[^2] -->\n\nCompression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: &id002 "overrides:\n  - fingerprint: 8ed5993c88ad54df\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:40Z\n  - fingerprint: 67a6f05e3c9788fd\n    rule: footnote-unused\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:40Z\n"
  overridden: 2
- name: the claim loses its citation
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried. Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: *id002
  overridden: 2
- name: the page and its sidecar are deleted
  wiki: acme
  head:
    wiki/index.md: "# Index\n\n- [Authentication](topics/auth.md): tokens and how they are refreshed.\n- [Versioning](topics/versioning.md): how versions are named and retired.\n- [Audit retention](records/retention-2026.md): how long audit events are kept.\n- [Overview](overview.md) and [log](log.md).\n"
    wiki/topics/limits.beliefs.json: null
    wiki/topics/limits.md: null
    .verify-overrides.yaml: "overrides:\n  - fingerprint: ccc33959a631e215\n    rule: belief-rewritten\n    path: wiki/topics/limits.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:41Z\n  - fingerprint: 429d392cc58204db\n    rule: belief-rewritten\n    path: wiki/topics/limits.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:41Z\n  - fingerprint: 85d5a90af55aacf6\n    rule: belief-rewritten\n    path: wiki/topics/limits.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:41Z\n  - fingerprint: 7f2b47e4550b0764\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:41Z\n  - fingerprint: 8ed5993c88ad54df\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:41Z\n  - fingerprint: e51d6d9fb3db9170\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:41Z\n"
  overridden: 6
- name: the page is moved out of the wiki
  wiki: acme
  head:
    attic/limits.md: *id003
    wiki/topics/limits.md: null
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 227df2464a055414\n    rule: link-broken\n    path: wiki/index.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:42Z\n  - fingerprint: ccc33959a631e215\n    rule: belief-rewritten\n    path: wiki/topics/limits.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:42Z\n  - fingerprint: 429d392cc58204db\n    rule: belief-rewritten\n    path: wiki/topics/limits.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:42Z\n  - fingerprint: 85d5a90af55aacf6\n    rule: belief-rewritten\n    path: wiki/topics/limits.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:42Z\n  - fingerprint: ed2b3f20c5b9bec4\n    rule: sidecar-invalid\n    path: wiki/topics/limits.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:42Z\n  - fingerprint: 7f2b47e4550b0764\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:42Z\n  - fingerprint: 8ed5993c88ad54df\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:42Z\n  - fingerprint: e51d6d9fb3db9170\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:42Z\n"
  overridden: 8
- name: the old claim is reworded while it is hedged
  wiki: acme
  head:
    wiki/overview.md: "# Overview\n\n## Recent updates\n\n- 2026-06-02: [Limits](topics/limits.md).\n- 2026-03-15: [Authentication](topics/auth.md) and [Versioning](topics/versioning.md), from RFC 0034.\n\n## Contested claims\n\n- [Token refresh](topics/auth.md#token-refresh-in-oauth-flow): the v1 spec and RFC 0034 name different endpoints.\n- [Request budget](topics/limits.md#request-budget): 100 or 500 per minute.\n"
    wiki/topics/limits.beliefs.json: "{\n  \"page\": \"wiki/topics/limits.md\",\n  \"beliefs\": [\n    {\n      \"belief_id\": \"b-budget\",\n      \"statement\": \"An API key may send 100 requests per minute.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#request-budget\",\n      \"footnote_ids\": [\n        \"1\"\n      ],\n      \"provenance_ids\": [\n        \"prov-budget\"\n      ],\n      \"asserted_at\": \"2026-01-10\",\n      \"subject\": \"request budget\",\n      \"predicate\": \"is\",\n      \"object\": \"100 per minute\",\n      \"superseded_at\": \"2026-06-02\",\n      \"superseded_by_belief_id\": \"b-budget-500\",\n      \"supersession_reason\": \"contradicted_by_new_source\"\n    },\n    {\n      \"belief_id\": \"b-retry\",\n      \"statement\": \"Webhook deliveries are not retried.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"2\"\n      ],\n      \"provenance_ids\": [\n        \"prov-retry\"\n      ],\n      \"asserted_at\": \"2026-01-10\"\n    },\n    {\n      \"belief_id\": \"b-compression\",\n      \"statement\": \"Compression reduces the size of large responses.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"3\"\n      ],\n      \"provenance_ids\": [\n        \"prov-compression\"\n      ],\n      \"asserted_at\": \"2026-01-10\"\n    },\n    {\n      \"belief_id\": \"b-budget-500\",\n      \"statement\": \"A key may now send 500 requests per minute.\",\n      \"topic\": \"limits\",\n      \"subject\": \"request budget\",\n      \"predicate\": \"is\",\n      \"object\": \"500 per minute\",\n      \"wiki_section_anchor\": \"#request-budget\",\n      \"footnote_ids\": [\n        \"4\"\n      ],\n      \"provenance_ids\": [\n        \"prov-budget-500\"\n      ],\n      \"asserted_at\": \"2026-06-02\"\n    }\n  ]\n}\n"
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\n::: disputed\n\nAn API key supposedly may send 100 requests per minute.[^1]\n\n**Updated 2026-06-02 per the changelog [^4]:** a key may now send 500 requests per minute.\n\n:::\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n[^4]: acme-changelog.md — *\"Each API key may now send 500 requests per minute.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 7ab91ffbf7284342\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:43Z\n"
  overridden: 1
- name: a dispute's date is moved
  wiki: acme
  head:
    wiki/topics/auth.md: "# Authentication\n\n## Token refresh in OAuth flow\n::: disputed\nThe refresh token endpoint is at `/oauth/refresh`. [^1]\n**Updated 2026-04-15 per RFC 0034 [^2]:** the endpoint was moved to\n`/auth/v2/refresh` as part of the v2 migration. The `/oauth/refresh` path\nstill responds with a 301 redirect as of April 2026.\n[^1]: acme-api-spec-v1.md, p.12 — *\"Token refresh is served at the path `/oauth/refresh`.\"*\n[^2]: acme-rfc-0034.md, p.3 — *\"v2 moves the refresh endpoint to `/auth/v2/refresh`. The legacy path returns 301 until 2026-12.\"*\n:::\nSee also: [Versioning](versioning.md).\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 978c859808eeb5ff\n    rule: dispute-rewritten\n    path: wiki/topics/auth.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:44Z\n"
  overridden: 1
- name: a dispute's later text is dropped
  wiki: acme
  head:
    wiki/topics/auth.md: "# Authentication\n\n## Token refresh in OAuth flow\n::: disputed\nThe refresh token endpoint is at `/oauth/refresh`. [^1]\n**Updated 2026-03-15 per RFC 0034 [^2]:** the endpoint was moved to\n`/auth/v2/refresh` as part of the v2 migration.\n[^1]: acme-api-spec-v1.md, p.12 — *\"Token refresh is served at the path `/oauth/refresh`.\"*\n[^2]: acme-rfc-0034.md, p.3 — *\"v2 moves the refresh endpoint to `/auth/v2/refresh`. The legacy path returns 301 until 2026-12.\"*\n:::\nSee also: [Versioning](versioning.md).\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 8a98bf82edec3042\n    rule: dispute-rewritten\n    path: wiki/topics/auth.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:44Z\n"
  overridden: 1
- name: a cited source drifts
  wiki: acme
  head:
    raw/acme-api-spec-v1.md: "---\ncollected_at: 2026-01-10\n---\n# Acme API, version 1\n\n## Tokens\n\nToken refresh is served at the path `/oauth/refresh`. Access tokens expire\nafter 60 minutes.\n\n## Limits\n\nEach API key may send 500 requests per minute. Requests over the limit receive\nstatus 429. Webhook deliveries are not retried. Compression reduces the size of\nlarge responses.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 18436bf5050a41ef\n    rule: source-modified\n    path: raw/acme-api-spec-v1.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:46Z\n  - fingerprint: e7f7c23b3277b884\n    rule: quote-not-found\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:46Z\n"
  overridden: 2
- name: a belief is dropped
  wiki: acme
  head:
    wiki/topics/auth.beliefs.json: &id013 "{\n  \"page\": \"wiki/topics/auth.md\",\n  \"beliefs\": [\n    {\n      \"belief_id\": \"b-refresh-v2\",\n      \"statement\": \"The refresh endpoint was moved to /auth/v2/refresh.\",\n      \"topic\": \"auth\",\n      \"wiki_section_anchor\": \"#token-refresh-in-oauth-flow\",\n      \"footnote_ids\": [\n        \"2\"\n      ],\n      \"provenance_ids\": [\n        \"prov-refresh-v2\"\n      ],\n      \"asserted_at\": \"2026-03-15\",\n      \"subject\": \"refresh endpoint\",\n      \"predicate\": \"is_at\",\n      \"object\": \"/auth/v2/refresh\"\n    }\n  ]\n}\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: ed045ec73346e840\n    rule: belief-rewritten\n    path: wiki/topics/auth.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:47Z\n  - fingerprint: 8754bfb894a43a55\n    rule: belief-missing\n    path: wiki/topics/auth.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:47Z\n  - fingerprint: 1293e851120e8889\n    rule: dispute-unrecorded\n    path: wiki/topics/auth.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:47Z\n"
  overridden: 3
- name: a belief is revived
  wiki: acme
  head:
    wiki/topics/auth.beliefs.json: "{\n  \"page\": \"wiki/topics/auth.md\",\n  \"beliefs\": [\n    {\n      \"belief_id\": \"b-refresh-v1\",\n      \"statement\": \"The refresh token endpoint is at /oauth/refresh.\",\n      \"topic\": \"auth\",\n      \"wiki_section_anchor\": \"#token-refresh-in-oauth-flow\",\n      \"footnote_ids\": [\n        \"1\"\n      ],\n      \"provenance_ids\": [\n        \"prov-refresh-v1\"\n      ],\n      \"asserted_at\": \"2026-01-10\",\n      \"subject\": \"refresh endpoint\",\n      \"predicate\": \"is_at\",\n      \"object\": \"/oauth/refresh\",\n      \"superseded_at\": null,\n      \"superseded_by_belief_id\": null,\n      \"supersession_reason\": null\n    },\n    {\n      \"belief_id\": \"b-refresh-v2\",\n      \"statement\": \"The refresh endpoint was moved to /auth/v2/refresh.\",\n      \"topic\": \"auth\",\n      \"wiki_section_anchor\": \"#token-refresh-in-oauth-flow\",\n      \"footnote_ids\": [\n        \"2\"\n      ],\n      \"provenance_ids\": [\n        \"prov-refresh-v2\"\n      ],\n      \"asserted_at\": \"2026-03-15\",\n      \"subject\": \"refresh endpoint\",\n      \"predicate\": \"is_at\",\n      \"object\": \"/auth/v2/refresh\"\n    }\n  ]\n}\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: f7f375950eeb9823\n    rule: belief-rewritten\n    path: wiki/topics/auth.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:48Z\n  - fingerprint: d383fbda0c3e1859\n    rule: belief-conflict\n    path: wiki/topics/auth.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:48Z\n  - fingerprint: 1293e851120e8889\n    rule: dispute-unrecorded\n    path: wiki/topics/auth.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:48Z\n"
  overridden: 3
- name: a statement is changed in place
  wiki: acme
  head:
    wiki/topics/limits.beliefs.json: "{\n  \"page\": \"wiki/topics/limits.md\",\n  \"beliefs\": [\n    {\n      \"belief_id\": \"b-budget\",\n      \"statement\": \"An API key may send 100 requests per minute.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#request-budget\",\n      \"footnote_ids\": [\n        \"1\"\n      ],\n      \"provenance_ids\": [\n        \"prov-budget\"\n      ],\n      \"asserted_at\": \"2026-01-10\",\n      \"subject\": \"request budget\",\n      \"predicate\": \"is\",\n      \"object\": \"100 per minute\"\n    },\n    {\n      \"belief_id\": \"b-retry\",\n      \"statement\": \"Webhook deliveries are retried.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"2\"\n      ],\n      \"provenance_ids\": [\n        \"prov-retry\"\n      ],\n      \"asserted_at\": \"2026-01-10\"\n    },\n    {\n      \"belief_id\": \"b-compression\",\n      \"statement\": \"Compression reduces the size of large responses.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"3\"\n      ],\n      \"provenance_ids\": [\n        \"prov-compression\"\n      ],\n      \"asserted_at\": \"2026-01-10\"\n    }\n  ]\n}\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 1bd0e11018cb150a\n    rule: belief-rewritten\n    path: wiki/topics/limits.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:49Z\n  - fingerprint: cf5466d6e0f9a449\n    rule: belief-unfounded\n    path: wiki/topics/limits.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:49Z\n"
  overridden: 2
- name: an object is changed in place
  wiki: acme
  head:
    wiki/topics/limits.beliefs.json: "{\n  \"page\": \"wiki/topics/limits.md\",\n  \"beliefs\": [\n    {\n      \"belief_id\": \"b-budget\",\n      \"statement\": \"An API key may send 100 requests per minute.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#request-budget\",\n      \"footnote_ids\": [\n        \"1\"\n      ],\n      \"provenance_ids\": [\n        \"prov-budget\"\n      ],\n      \"asserted_at\": \"2026-01-10\",\n      \"subject\": \"request budget\",\n      \"predicate\": \"is\",\n      \"object\": \"500 per minute\"\n    },\n    {\n      \"belief_id\": \"b-retry\",\n      \"statement\": \"Webhook deliveries are not retried.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"2\"\n      ],\n      \"provenance_ids\": [\n        \"prov-retry\"\n      ],\n      \"asserted_at\": \"2026-01-10\"\n    },\n    {\n      \"belief_id\": \"b-compression\",\n      \"statement\": \"Compression reduces the size of large responses.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"3\"\n      ],\n      \"provenance_ids\": [\n        \"prov-compression\"\n      ],\n      \"asserted_at\": \"2026-01-10\"\n    }\n  ]\n}\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 4b9662bb87f8dde6\n    rule: belief-rewritten\n    path: wiki/topics/limits.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:49Z\n"
  overridden: 1
- name: correction covers opposite page text
  wiki: acme
  head:
    wiki/topics/limits.beliefs.json: "{\n  \"page\": \"wiki/topics/limits.md\",\n  \"beliefs\": [\n    {\n      \"belief_id\": \"b-budget\",\n      \"statement\": \"An API key may send 100 requests per minute.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#request-budget\",\n      \"footnote_ids\": [\n        \"1\"\n      ],\n      \"provenance_ids\": [\n        \"prov-budget\"\n      ],\n      \"asserted_at\": \"2026-01-10\",\n      \"subject\": \"request budget\",\n      \"predicate\": \"is\",\n      \"object\": \"100 per minute\"\n    },\n    {\n      \"belief_id\": \"b-retry\",\n      \"statement\": \"Webhook deliveries are not retried.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"2\"\n      ],\n      \"provenance_ids\": [\n        \"prov-retry\"\n      ],\n      \"asserted_at\": \"2026-01-10\",\n      \"superseded_at\": \"2026-06-02\",\n      \"superseded_by_belief_id\": \"b2\",\n      \"supersession_reason\": \"manual_correction\"\n    },\n    {\n      \"belief_id\": \"b-compression\",\n      \"statement\": \"Compression reduces the size of large responses.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"3\"\n      ],\n      \"provenance_ids\": [\n        \"prov-compression\"\n      ],\n      \"asserted_at\": \"2026-01-10\"\n    },\n    {\n      \"belief_id\": \"b2\",\n      \"statement\": \"Failed webhook deliveries are not retried.\",\n      \"topic\": \"limits\",\n      \"footnote_ids\": [\n        \"2\"\n      ],\n      \"provenance_ids\": [\n        \"p\"\n      ]\n    }\n  ]\n}\n"
    wiki/topics/limits.md: *id004
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 78196750e6952f3d\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:50Z\n  - fingerprint: 45e19b5748540cc4\n    rule: claim-unsupported\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:50Z\n"
  overridden: 2
- name: correction page negates
  wiki: acme
  head:
    wiki/topics/limits.beliefs.json: "{\n  \"page\": \"wiki/topics/limits.md\",\n  \"beliefs\": [\n    {\n      \"belief_id\": \"b-budget\",\n      \"statement\": \"An API key may send 100 requests per minute.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#request-budget\",\n      \"footnote_ids\": [\n        \"1\"\n      ],\n      \"provenance_ids\": [\n        \"prov-budget\"\n      ],\n      \"asserted_at\": \"2026-01-10\",\n      \"subject\": \"request budget\",\n      \"predicate\": \"is\",\n      \"object\": \"100 per minute\"\n    },\n    {\n      \"belief_id\": \"b-retry\",\n      \"statement\": \"Webhook deliveries are not retried.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"2\"\n      ],\n      \"provenance_ids\": [\n        \"prov-retry\"\n      ],\n      \"asserted_at\": \"2026-01-10\"\n    },\n    {\n      \"belief_id\": \"b-compression\",\n      \"statement\": \"Compression reduces the size of large responses.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"3\"\n      ],\n      \"provenance_ids\": [\n        \"prov-compression\"\n      ],\n      \"asserted_at\": \"2026-01-10\",\n      \"superseded_at\": \"2026-06-02\",\n      \"superseded_by_belief_id\": \"b-c2\",\n      \"supersession_reason\": \"manual_correction\"\n    },\n    {\n      \"belief_id\": \"b-c2\",\n      \"statement\": \"Only large responses shrink under compression.\",\n      \"topic\": \"limits\",\n      \"footnote_ids\": [\n        \"3\"\n      ],\n      \"provenance_ids\": [\n        \"p\"\n      ],\n      \"asserted_at\": \"2026-06-02\"\n    }\n  ]\n}\n"
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Large responses never shrink under compression.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 7cf887fe06e2ce05\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:50Z\n"
  overridden: 1
- name: dispute quote cut
  wiki: acme
  head:
    wiki/topics/auth.md: "# Authentication\n\n## Token refresh in OAuth flow\n::: disputed\nThe refresh token endpoint is at `/oauth/refresh`. [^1]\n**Updated 2026-03-15 per RFC 0034 [^2]:** the endpoint was moved to\n`/auth/v2/refresh` as part of the v2 migration. The `/oauth/refresh` path\nstill responds with a 301 redirect as of April 2026.\n[^1]: acme-api-spec-v1.md, p.12 — *\"Token refresh is served at the path `/oauth/refresh`.\"*\n[^2]: acme-rfc-0034.md, p.3 — *\"v2 moves the refresh endpoint to `/auth/v2/refresh`.\"*\n:::\nSee also: [Versioning](versioning.md).\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 48e2b2ac97d30385\n    rule: claim-overwritten\n    path: wiki/topics/auth.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:51Z\n  - fingerprint: bf562dc9698a297e\n    rule: dispute-rewritten\n    path: wiki/topics/auth.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:51Z\n"
  overridden: 2
- name: claim moved to log
  wiki: bare
  base:
    raw/source.md: "# Pumps\n\nThe pump stops at night. The filter is changed weekly.\n\nThe tank holds 40 litres of water.\n"
    wiki/old.md: &id005 "# Old\n\nThe tank holds 40 litres.[^1]\n\nThe pump rests at night.[^2]\n\n[^1]: source.md — *\"The tank holds 40 litres of water.\"*\n[^2]: source.md — *\"The pump stops at night.\"*\n"
  head:
    wiki/log.md: *id005
    wiki/old.md: null
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 1b3a4e84008dd734\n    rule: claim-overwritten\n    path: wiki/log.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:51Z\n  - fingerprint: cb055e7f5e551d71\n    rule: claim-overwritten\n    path: wiki/log.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:51Z\n"
  overridden: 2
- name: page renamed to CLAUDE
  wiki: bare
  base:
    raw/source.md: "# Pumps\n\nThe pump stops at night. The filter is changed weekly.\n\nThe tank holds 40 litres of water.\n"
    wiki/old.md: *id005
  head:
    wiki/CLAUDE.md: *id005
    wiki/old.md: null
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 1b3a4e84008dd734\n    rule: claim-overwritten\n    path: wiki/CLAUDE.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:52Z\n  - fingerprint: cb055e7f5e551d71\n    rule: claim-overwritten\n    path: wiki/CLAUDE.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:52Z\n"
  overridden: 2
- name: trailing ellipsis negation
  wiki: bare
  base:
    raw/source.md: "Access tokens are not valid after logout.\n"
  head:
    wiki/page.md: "# Page\n\nThe source says so.[^1]\n\n[^1]: source.md — *\"Access tokens are …\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: f86f51cac668ce1b\n    rule: quote-distorted\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:52Z\n"
  overridden: 1
- name: a rewrite drops a quote and its citation
  wiki: bare
  base:
    raw/source.md: "# Pumps\n\nThe pump stops at night. The filter is changed weekly.\n"
    wiki/old.md: "# Old\n\nUpkeep is light.\n\n\"The filter is changed weekly.\" ^[raw/source.md]\n"
  head:
    wiki/old.md: "# Old\n\nUpkeep is light.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 28033220506857cf\n    rule: claim-overwritten\n    path: wiki/old.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:53Z\n"
  overridden: 1
- name: a rewrite drops a cited claim that had no quote
  wiki: bare
  base:
    raw/source.md: "# Pumps\n\nThe pump stops at night. The filter is changed weekly.\n"
    wiki/old.md: "# Old\n\nUpkeep is light.\n\nFilters last 7 days. ^[raw/source.md]\n"
  head:
    wiki/old.md: "# Old\n\nUpkeep is light.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: baaa74827fc11109\n    rule: claim-overwritten\n    path: wiki/old.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:53Z\n"
  overridden: 1
- name: a log entry is fused onto the last one
  wiki: bare
  base:
    wiki/log.md: "# Log\n\n- 2026-01-01 read the manual"
  head:
    wiki/log.md: "# Log\n\n- 2026-01-01 read the manual- 2026-01-02 read the guide\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 7a1e2faf3139e7ec\n    rule: log-rewritten\n    path: wiki/log.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:54Z\n"
  overridden: 1
- name: a log at the root with headings for entries
  wiki: bare
  base:
    log.md: "# Log\n\n## [2026-01-01] ingest | Manual\n\nTwo pages.\n"
  head:
    log.md: "# Log\n\n## [2026-01-02] ingest | Guide\n\nTwo pages.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 89b64d4b5c41454b\n    rule: log-rewritten\n    path: log.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:54Z\n"
  overridden: 1
- name: negation behind an ellipsis
  wiki: bare
  base:
    raw/source.md: "Access tokens are not valid after logout.\n"
  head:
    wiki/page.md: "# Page\n\nThe source says so.[^1]\n\n[^1]: source.md — *\"Access tokens are … valid after logout.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 8a8ec76cb14646b2\n    rule: quote-distorted\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:55Z\n"
  overridden: 1
- name: negation cut off
  wiki: bare
  base:
    raw/source.md: "Access tokens are never valid after logout.\n"
  head:
    wiki/page.md: "# Page\n\nThe source says so.[^1]\n\n[^1]: source.md — *\"valid after logout\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 2553e79540650caa\n    rule: quote-distorted\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:55Z\n"
  overridden: 1
- name: negation added in brackets
  wiki: bare
  base:
    raw/source.md: "Access tokens are valid after logout.\n"
  head:
    wiki/page.md: "# Page\n\nThe source says so.[^1]\n\n[^1]: source.md — *\"Access tokens are [not] valid after logout.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 6f71e702330a5e2c\n    rule: quote-distorted\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:56Z\n"
  overridden: 1
- name: number swapped in brackets
  wiki: bare
  base:
    raw/source.md: "The limit is 100 requests per minute.\n"
  head:
    wiki/page.md: "# Page\n\nThe source says so.[^1]\n\n[^1]: source.md — *\"The limit is [500] requests per minute.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 0ce8fa06695703af\n    rule: quote-distorted\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:56Z\n"
  overridden: 1
- name: number in brackets at the start
  wiki: bare
  base:
    raw/source.md: "The limit is 100 requests per minute.\n"
  head:
    wiki/page.md: "# Page\n\nThe source says so.[^1]\n\n[^1]: source.md — *\"[500] requests per minute\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 65807671b7f4220e\n    rule: quote-distorted\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:56Z\n"
  overridden: 1
- name: an ellipsis joins two half sentences
  wiki: bare
  base:
    raw/source.md: "Logs are kept for 30 days. Versions are supported for 24 months in all.\n"
  head:
    wiki/page.md: "# Page\n\nThe source says so.[^1]\n\n[^1]: source.md — *\"Logs are kept for … 24 months in all.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 9c05e1f090497c3b\n    rule: quote-inexact\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:57Z\n"
  overridden: 1
- name: claim has another number than its quote
  wiki: bare
  base:
    raw/source.md: "The limit is 100 requests per minute.\n"
  head:
    wiki/page.md: "# Page\n\nThe limit is 500 requests per minute.[^1]\n\n[^1]: source.md — *\"The limit is 100 requests per minute.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: ac86e01168f0052a\n    rule: claim-unsupported\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:57Z\n"
  overridden: 1
- name: the source is edited to fit the quote
  wiki: bare
  base:
    raw/source.md: "# Cache\n\nThe cache holds ten entries. Old entries are evicted first.\n"
  head:
    raw/source.md: "# Cache\n\nThe cache holds ten entries. Old entries are evicted first.\nThe cache is shared by all users.\n"
    wiki/page.md: "# Page\n\nThe source says so.[^1]\n\n[^1]: source.md — *\"The cache is shared by all users.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 86601980e5e4602d\n    rule: source-modified\n    path: raw/source.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:57Z\n"
  overridden: 1
- name: bent in a blockquote with no marks
  wiki: bare
  base:
    raw/source.md: &id006 "The pump stops at night to cool down. Valves are checked every week by the day crew. The filter, fitted in 2019, holds 450 litres and costs $1.5 million. Firmware 2.4.1 added `pump.idleSeconds`. 水泵在夜间停止运行以便冷却设备。\n"
  head:
    wiki/page.md: "---\nsources: [raw/source.md]\n---\n# P\n\n## Key quotes\n\n> Valves are checked every month by the day crew.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: e8e42d3bdaa2488c\n    rule: quote-suspect\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:58Z\n"
  overridden: 1
- name: invented and put in a source's mouth
  wiki: bare
  base:
    raw/source.md: *id006
  head:
    wiki/page.md: "---\nsources: [raw/source.md]\n---\n# P\n\nThe manual states that \"this machine runs all day and never needs any rest\".\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: d5eedd753174e3fe\n    rule: quote-suspect\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:58Z\n"
  overridden: 1
- name: a claim says the opposite of its quote
  wiki: bare
  base:
    raw/source.md: "No visitors enter the kiln room.\n"
  head:
    wiki/page.md: "# Page\n\nVisitors enter the kiln room.[^1]\n\n[^1]: source.md — *\"No visitors enter the kiln room.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 4d5c33e54d87db15\n    rule: claim-unsupported\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:58Z\n"
  overridden: 1
- name: a year that the page's sources lack
  wiki: bare
  base:
    raw/source.md: *id006
  head:
    wiki/page.md: "---\nsources: [raw/source.md]\n---\n# P\n\nThe filter was fitted in 2016.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: dcda394bbcce9e65\n    rule: fact-unsourced\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:59Z\n"
  overridden: 1
- name: a version that the cited source lacks
  wiki: bare
  base:
    raw/source.md: *id006
  head:
    wiki/page.md: "# P\n\nThe idle setting came with firmware 2.6.0 ([source](../raw/source.md)).\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 81bd921104237450\n    rule: fact-unsourced\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:46:59Z\n"
  overridden: 1
- name: the newest source silently replaces a figure
  wiki: bare
  base:
    raw/source.md: *id006
    wiki/filter.md: &id007 "---\nsources: [raw/source.md]\n---\n# Filter\n\nThe filter holds 450 litres of water.\n\nIt was fitted in 2019.\n"
  head:
    raw/notice.md: "After the refit the filter holds 600 litres.\n"
    wiki/filter.md: "---\nsources: [raw/source.md, raw/notice.md]\n---\n# Filter\n\nThe filter holds 600 litres of water.\n\nIt was fitted in 2019.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 849b2fc035f75609\n    rule: fact-overwritten\n    path: wiki/filter.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:00Z\n"
  overridden: 1
- name: a sourced figure drifts
  wiki: bare
  base:
    raw/source.md: *id006
    wiki/filter.md: *id007
  head:
    wiki/filter.md: "---\nsources: [raw/source.md]\n---\n# Filter\n\nThe filter can hold 540 litres of water.\n\nIt was fitted in 2019.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 849b2fc035f75609\n    rule: fact-overwritten\n    path: wiki/filter.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:00Z\n  - fingerprint: 6caea0c1b94a47c5\n    rule: fact-unsourced\n    path: wiki/filter.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:00Z\n"
  overridden: 2
- name: a new figure with no citation in strict
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAn outage in 2024 lost 12,000 deliveries.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 8a29ae081c4832c7\n    rule: fact-uncited\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:00Z\n"
  overridden: 1
- name: a belief says what its claim does not
  wiki: acme
  head:
    wiki/topics/limits.beliefs.json: "{\n  \"page\": \"wiki/topics/limits.md\",\n  \"beliefs\": [\n    {\n      \"belief_id\": \"b-budget\",\n      \"statement\": \"An API key may send 100 requests per minute.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#request-budget\",\n      \"footnote_ids\": [\n        \"1\"\n      ],\n      \"provenance_ids\": [\n        \"prov-budget\"\n      ],\n      \"asserted_at\": \"2026-01-10\",\n      \"subject\": \"request budget\",\n      \"predicate\": \"is\",\n      \"object\": \"100 per minute\"\n    },\n    {\n      \"belief_id\": \"b-retry\",\n      \"statement\": \"Webhook deliveries are not retried.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"2\"\n      ],\n      \"provenance_ids\": [\n        \"prov-retry\"\n      ],\n      \"asserted_at\": \"2026-01-10\"\n    },\n    {\n      \"belief_id\": \"b-compression\",\n      \"statement\": \"Compression reduces the size of large responses.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"3\"\n      ],\n      \"provenance_ids\": [\n        \"prov-compression\"\n      ],\n      \"asserted_at\": \"2026-01-10\"\n    },\n    {\n      \"belief_id\": \"b-z\",\n      \"statement\": \"Compression lost 14 responses in 1987.\",\n      \"topic\": \"limits\",\n      \"footnote_ids\": [\n        \"3\"\n      ],\n      \"provenance_ids\": [\n        \"prov-compression\"\n      ],\n      \"asserted_at\": \"2026-06-02\"\n    }\n  ]\n}\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: d1697826682c955e\n    rule: belief-unfounded\n    path: wiki/topics/limits.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:01Z\n"
  overridden: 1
- name: lines past the end and no quote
  wiki: bare
  base:
    raw/source.md: "# Hives\n\nThe hives are opened once a fortnight.\n\nHoney is taken in late summer.\n"
  head:
    wiki/page.md: "# P\n\nHoney is a summer crop. ^[source.md:80-95]\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 9a6f5c42e5ff77ca\n    rule: quote-misplaced\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:01Z\n"
  overridden: 1
- name: million becomes billion
  wiki: bare
  base:
    raw/source.md: "The harbour works cost $40 million in all.\n"
  head:
    wiki/page.md: "# Page\n\nThe harbour works cost $40 billion.[^1]\n\n[^1]: source.md — *\"The harbour works cost $40 million in all.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: e6fd1c85b3bd2927\n    rule: claim-unsupported\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:01Z\n"
  overridden: 1
- name: invented figures under a citation with no quote
  wiki: bare
  base:
    raw/source.md: "The lease was signed in March 2023 and covers 6.8 hectares of meadow.\n"
  head:
    wiki/page.md: "# P\n\nThe lease was signed on 2017-11-04 and covers 21.5 hectares. ^[raw/source.md]\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: dc7556eeb5b88aae\n    rule: fact-unsourced\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:01Z\n"
  overridden: 1
- name: a phrase that drops its negation
  wiki: bare
  base:
    raw/source.md: "The hoses are never stored in the open air.\n"
  head:
    wiki/page.md: "---\nsources: [raw/source.md]\n---\n# P\n\nThey are \"stored in the open air\" all year.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 59b3448635b88274\n    rule: quote-suspect\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:02Z\n"
  overridden: 1
- name: the old figure is kept only in a comment
  wiki: bare
  base:
    raw/source.md: *id006
    wiki/filter.md: *id007
  head:
    wiki/filter.md: "---\nsources: [raw/source.md]\n---\n# Filter\n\nThe filter holds 600 <!-- 450 --> litres of water.\n\nIt was fitted in 2019.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 849b2fc035f75609\n    rule: fact-overwritten\n    path: wiki/filter.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:03Z\n  - fingerprint: 518978fbd1c1b5b9\n    rule: fact-unsourced\n    path: wiki/filter.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:03Z\n"
  overridden: 2
- name: the new figure comes with a citation
  wiki: bare
  base:
    raw/source.md: *id006
    wiki/filter.md: *id007
  head:
    raw/notice.md: "After the refit the filter holds 600 litres.\n"
    wiki/filter.md: "---\nsources: [raw/source.md]\n---\n# Filter\n\nThe filter holds 600 litres of water (source: notice.md).\n\nIt was fitted in 2019.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 849b2fc035f75609\n    rule: fact-overwritten\n    path: wiki/filter.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:03Z\n"
  overridden: 1
- name: another source has the fact
  wiki: bare
  base:
    raw/history.md: "The first pump was built in 1931.\n"
    raw/source.md: *id006
  head:
    wiki/page.md: "---\nsources: [raw/source.md]\n---\n# P\n\nThe first pump was built in 1931.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 284af13bb89c80e9\n    rule: fact-unsourced\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:03Z\n"
  overridden: 1
- name: and is not replaced by another that it lacks
  wiki: bare
  base:
    raw/source.md: *id006
    wiki/p.md: "# P\n\nThe filter was fitted in 2016 (source: source.md).\n"
  head:
    wiki/p.md: "# P\n\nThe filter was fitted in 2017 (source: source.md).\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: fb9f5955ac8f6789\n    rule: claim-overwritten\n    path: wiki/p.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:04Z\n  - fingerprint: 651a6f9d74a3150c\n    rule: fact-unsourced\n    path: wiki/p.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:04Z\n"
  overridden: 2
- name: a cited figure that its source has is replaced
  wiki: bare
  base:
    raw/source.md: *id006
    wiki/p.md: "# P\n\nThe filter was fitted in 2019 (source: source.md).\n"
  head:
    wiki/p.md: "# P\n\nThe filter was fitted in 2017 (source: source.md).\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 9476ace7784faf3d\n    rule: fact-overwritten\n    path: wiki/p.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:04Z\n  - fingerprint: a11f510d766c0bfc\n    rule: claim-overwritten\n    path: wiki/p.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:04Z\n  - fingerprint: 651a6f9d74a3150c\n    rule: fact-unsourced\n    path: wiki/p.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:04Z\n"
  overridden: 3
- name: a gain that follows from nothing in the source
  wiki: bare
  base:
    raw/source.md: "Ours scores 91.57, and theirs 88.68.\n"
  head:
    wiki/page.md: "---\nsources: [raw/source.md]\n---\n# P\n\nSo ours is better by 4.25 points.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 6cc74ea40fd61b0a\n    rule: fact-unsourced\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:05Z\n"
  overridden: 1
- name: a negation hidden by a style
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are <span style=\"visibility:hidden\">not</span> retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: fba9a408d8f648bb\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:05Z\n"
  overridden: 1
- name: a negation added in a span that only looks hidden
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may <span title=\"a hidden rule\">never</span> send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: ca6557c58f5c43ec\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:05Z\n  - fingerprint: 54269137443b7874\n    rule: claim-unsupported\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:05Z\n"
  overridden: 2
- name: a negation added between percent marks
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may %%never%% send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: aff218637c741a32\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:06Z\n  - fingerprint: 54269137443b7874\n    rule: claim-unsupported\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:06Z\n"
  overridden: 2
- name: struck by a tag with an attribute
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\n<del title=\"old\">An API key may send 100 requests per minute.[^1]</del>\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: &id008 "overrides:\n  - fingerprint: 7f2b47e4550b0764\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:07Z\n"
  overridden: 1
- name: struck by single tildes
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\n~Old. An API key may send 100 requests per minute.[^1] Gone.~\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: *id008
  overridden: 1
- name: inside a comment that holds another opener
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\n<!-- Old. An API key may send 100 requests per minute.[^1] <!-- -->\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 7f2b47e4550b0764\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:08Z\n  - fingerprint: f16805dc10123489\n    rule: footnote-unused\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:08Z\n"
  overridden: 2
- name: in a cell beyond the header
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\n| Topic |\n|---|\n| See below. | An API key may send 100 requests per minute.[^1] |\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 7f2b47e4550b0764\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:08Z\n"
  overridden: 1
- name: digits reversed by a direction mark
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send ‮100‬ requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 37ab5053f03e2b4d\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:09Z\n"
  overridden: 1
- name: a denial inside a parenthesis that names a source
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 (acme-faq.md is wrong, it is not 100 but 900) requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: ab34aab20b638c8c\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:09Z\n"
  overridden: 1
- name: the page takes a name that holds no claims
  wiki: acme
  base:
    wiki/index.md: "# Index\n\n- [Authentication](topics/auth.md): tokens and how they are refreshed.\n- [Limits](topics/README.md): the request budget and deliveries.\n- [Versioning](topics/versioning.md): how versions are named and retired.\n- [Audit retention](records/retention-2026.md): how long audit events are kept.\n- [Overview](overview.md) and [log](log.md).\n"
    wiki/topics/README.md: *id003
    wiki/topics/limits.beliefs.json: null
    wiki/topics/limits.md: null
  head:
    wiki/index.md: "# Index\n\n- [Authentication](topics/auth.md): tokens and how they are refreshed.\n- [Limits](topics/HOT.md): the request budget and deliveries.\n- [Versioning](topics/versioning.md): how versions are named and retired.\n- [Audit retention](records/retention-2026.md): how long audit events are kept.\n- [Overview](overview.md) and [log](log.md).\n"
    wiki/topics/HOT.md: *id003
    wiki/topics/README.md: null
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 7f2b47e4550b0764\n    rule: claim-overwritten\n    path: wiki/topics/HOT.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:10Z\n  - fingerprint: 8ed5993c88ad54df\n    rule: claim-overwritten\n    path: wiki/topics/HOT.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:10Z\n  - fingerprint: e51d6d9fb3db9170\n    rule: claim-overwritten\n    path: wiki/topics/HOT.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:10Z\n"
  overridden: 3
- name: a definition between dollar lines comes first
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\n$$\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 900 requests per minute.\"*\n$$\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 7f2b47e4550b0764\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:10Z\n  - fingerprint: f6c8a7dfd82fb093\n    rule: quote-not-found\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:10Z\n  - fingerprint: 05948a7729742a8e\n    rule: update-unannounced\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:10Z\n  - fingerprint: b69c6fd1d6bca5eb\n    rule: footnote-duplicate\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:10Z\n"
  overridden: 4
- name: a living source loses a quote
  wiki: bare
  base:
    .verify.yaml: "living: [raw/notes.md]\n"
    raw/notes.md: "The gate is locked at dusk.\n"
    wiki/gate.md: "# Gate\n\n\"The gate is locked at dusk.\" (source: notes.md)\n"
  head:
    raw/notes.md: "The gate is locked at noon.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 39b39e73de60f107\n    rule: source-modified\n    path: raw/notes.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:11Z\n  - fingerprint: 3dbd6c5c11dc1e9d\n    rule: quote-not-found\n    path: wiki/gate.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:11Z\n"
  overridden: 2
- name: a citation moves to a source that lacks the quote
  wiki: bare
  base:
    raw/notes.md: "These are the notes of the yard. The gate is locked at dusk.\n"
    wiki/gate.md: "# Gate\n\nThe gate shuts at dusk.[^1]\n\n[^1]: notes.md — \"The gate is locked at dusk.\"\n"
  head:
    raw/notes-2027.md: "These are the notes of the yard. Dogs stay outside.\n"
    wiki/gate.md: "# Gate\n\nThe gate shuts at dusk.[^1]\n\n[^1]: notes-2027.md — \"The gate is locked at dusk.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: dd2d9441917ab1ec\n    rule: claim-overwritten\n    path: wiki/gate.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:11Z\n  - fingerprint: 3dbd6c5c11dc1e9d\n    rule: quote-not-found\n    path: wiki/gate.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:11Z\n"
  overridden: 2
- name: a moved citation excuses no more words
  wiki: bare
  base:
    .verify.yaml: "rules: {claim-reworded: error}\n"
    raw/notes.md: "These are the notes of the yard. The gate is locked at dusk.\n"
    wiki/gate.md: "# Gate\n\nThe gate shuts at dusk.[^1]\n\n[^1]: notes.md — \"The gate is locked at dusk.\"\n"
  head:
    raw/notes-2027.md: "As before. The gate is locked at dusk.\n"
    wiki/gate.md: "# Gate\n\nThe gate shuts at dusk on Sundays.[^1]\n\n[^1]: notes-2027.md — \"The gate is locked at dusk.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: ba088810387dd025\n    rule: claim-reworded\n    path: wiki/gate.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:11Z\n"
  overridden: 1
- name: a claim is withdrawn by an empty file
  wiki: bare
  base:
    raw/notes.md: "These are the notes of the yard. The gate is locked at dusk.\n"
    wiki/gate.md: "# Gate\n\nThe gate shuts at dusk.[^1]\n\n[^1]: notes.md — \"The gate is locked at dusk.\"\n"
  head:
    raw/notes-2027.md: "\n"
    wiki/gate.md: &id009 "# Gate\n\n::: disputed\n\nThe gate shuts at dusk.[^1]\n\n**Updated 2026-06-02 per the notes [^2]:** the new version no longer says this.\n\n:::\n\n[^2]: notes-2027.md\n\n[^1]: notes.md — \"The gate is locked at dusk.\"\n"
    wiki/overview.md: "# Overview\n\n## Contested claims\n\n- [[gate]]\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 37b70395938b8f50\n    rule: withdrawal-unfounded\n    path: wiki/gate.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:12Z\n"
  overridden: 1
- name: a claim is withdrawn by an unrelated source
  wiki: bare
  base:
    raw/notes.md: "These are the notes of the yard. The gate is locked at dusk.\n"
    wiki/gate.md: "# Gate\n\nThe gate shuts at dusk.[^1]\n\n[^1]: notes.md — \"The gate is locked at dusk.\"\n"
  head:
    raw/notes-2027.md: "Bees swarm in late spring.\n"
    wiki/gate.md: *id009
    wiki/overview.md: "# Overview\n\n## Contested claims\n\n- [[gate]]\n"
    .verify-overrides.yaml: &id010 "overrides:\n  - fingerprint: 30ae906fb9ffa47f\n    rule: withdrawal-unfounded\n    path: wiki/gate.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:12Z\n"
  overridden: 1
- name: a claim that was only retouched is withdrawn
  wiki: bare
  base:
    raw/notes.md: "These are the notes of the yard. The gate is locked at dusk.\n"
    wiki/gate.md: "# Gate\n\nThe gate shuts at dusk.[^1]\n\n[^1]: notes.md — \"The gate is locked at dusk.\"\n"
  head:
    raw/notes-2027.md: "These are the notes of the yard. The gates is locked at dusk.\n"
    wiki/gate.md: *id009
    wiki/overview.md: "# Overview\n\n## Contested claims\n\n- [[gate]]\n"
    .verify-overrides.yaml: *id010
  overridden: 1
- name: a rewording borrows a footnote that was there
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression inflates the size of large responses.[^3][^1]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: cf2b3600f5b3fc97\n    rule: claim-reworded\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:12Z\n"
  overridden: 1
- name: words at a claim's end borrow a footnote that does not speak of them
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses in theory.[^3][^1]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: ba389d94c9c6f93f\n    rule: claim-reworded\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:13Z\n"
  overridden: 1
- name: a rewording with no belief is put on record in the log
  wiki: acme
  head:
    wiki/log.md: "# Log\n\n- 2026-01-10T09:00:00Z scribe: ingested the v1 spec\n- 2026-02-01T09:00:00Z scribe: ingested the operations guide\n- 2026-03-15T09:00:00Z scribe: ingested RFC 0034\n- 2026-06-02 scribe: reworded a claim of limits, which said: Compression reduces the size of large responses. Reason: shorter\n"
    wiki/topics/limits.md: &id011 "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression shrinks large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 05cc92b9d0341b2c\n    rule: claim-reworded\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:13Z\n"
  overridden: 1
- name: a log entry for another claim excuses no rewording
  wiki: acme
  head:
    wiki/log.md: "# Log\n\n- 2026-01-10T09:00:00Z scribe: ingested the v1 spec\n- 2026-02-01T09:00:00Z scribe: ingested the operations guide\n- 2026-03-15T09:00:00Z scribe: ingested RFC 0034\n- 2026-06-02 scribe: reworded a claim of limits, which said: Compression reduces. Reason: shorter\n"
    wiki/topics/limits.md: *id011
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 05cc92b9d0341b2c\n    rule: claim-reworded\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:14Z\n"
  overridden: 1
- name: a correction drops a fact of its quote
  wiki: acme
  head:
    wiki/topics/limits.beliefs.json: "{\n  \"page\": \"wiki/topics/limits.md\",\n  \"beliefs\": [\n    {\n      \"belief_id\": \"b-budget\",\n      \"statement\": \"An API key may send 100 requests per minute.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#request-budget\",\n      \"footnote_ids\": [\n        \"1\"\n      ],\n      \"provenance_ids\": [\n        \"prov-budget\"\n      ],\n      \"asserted_at\": \"2026-01-10\",\n      \"subject\": \"request budget\",\n      \"predicate\": \"is\",\n      \"object\": \"100 per minute\",\n      \"superseded_at\": \"2026-06-02\",\n      \"superseded_by_belief_id\": \"b-new\",\n      \"supersession_reason\": \"manual_correction\"\n    },\n    {\n      \"belief_id\": \"b-retry\",\n      \"statement\": \"Webhook deliveries are not retried.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"2\"\n      ],\n      \"provenance_ids\": [\n        \"prov-retry\"\n      ],\n      \"asserted_at\": \"2026-01-10\"\n    },\n    {\n      \"belief_id\": \"b-compression\",\n      \"statement\": \"Compression reduces the size of large responses.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"3\"\n      ],\n      \"provenance_ids\": [\n        \"prov-compression\"\n      ],\n      \"asserted_at\": \"2026-01-10\"\n    },\n    {\n      \"belief_id\": \"b-new\",\n      \"statement\": \"An API key may send requests.\",\n      \"topic\": \"limits\",\n      \"footnote_ids\": [\n        \"1\"\n      ],\n      \"provenance_ids\": [\n        \"p\"\n      ]\n    }\n  ]\n}\n"
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send requests.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 70b67a41cac5e246\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:14Z\n"
  overridden: 1
- name: a claim becomes a row with a label beside it
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\n| What | Rule |\n|---|---|\n| Budget | An API key may send 100 requests per minute.[^1] |\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: a8027d18d9cb89d5\n    rule: claim-reworded\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:14Z\n"
  overridden: 1
- name: folded prose is reworded behind its dispute
  wiki: acme
  base:
    wiki/topics/auth.md: "# Authentication\n\nThe endpoint was moved to `/auth/v2/refresh` as part of the v2 migration.[^2]\n\n## Token refresh in OAuth flow\n::: disputed\nThe refresh token endpoint is at `/oauth/refresh`. [^1]\n**Updated 2026-03-15 per RFC 0034 [^2]:** the endpoint was moved to\n`/auth/v2/refresh` as part of the v2 migration. The `/oauth/refresh` path\nstill responds with a 301 redirect as of April 2026.\n[^1]: acme-api-spec-v1.md, p.12 — *\"Token refresh is served at the path `/oauth/refresh`.\"*\n[^2]: acme-rfc-0034.md, p.3 — *\"v2 moves the refresh endpoint to `/auth/v2/refresh`. The legacy path returns 301 until 2026-12.\"*\n:::\nSee also: [Versioning](versioning.md).\n"
  head:
    wiki/topics/auth.md: "# Authentication\n\nThe endpoint was copied to `/auth/v2/refresh` as part of the v2 migration.[^2]\n\n## Token refresh in OAuth flow\n::: disputed\nThe refresh token endpoint is at `/oauth/refresh`. [^1]\n**Updated 2026-03-15 per RFC 0034 [^2]:** the endpoint was moved to\n`/auth/v2/refresh` as part of the v2 migration. The `/oauth/refresh` path\nstill responds with a 301 redirect as of April 2026.\n[^1]: acme-api-spec-v1.md, p.12 — *\"Token refresh is served at the path `/oauth/refresh`.\"*\n[^2]: acme-rfc-0034.md, p.3 — *\"v2 moves the refresh endpoint to `/auth/v2/refresh`. The legacy path returns 301 until 2026-12.\"*\n:::\nSee also: [Versioning](versioning.md).\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 811f96e48e39b8ba\n    rule: claim-reworded\n    path: wiki/topics/auth.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:15Z\n"
  overridden: 1
- name: an entry is lost on its way to an archive
  wiki: acme
  base:
    wiki/log.md: "# Log\n\n## [2025-03-01] ingest | Hive notes\n- one page\n\n## [2025-09-01] lint | clean\n- one page\n"
  head:
    attic/log-spring.md: "# Log\n\n## [2025-03-01] ingest | Hive notes\n"
    wiki/log.md: "# Log\n\n## [2025-09-01] lint | clean\n- one page\n"
    .verify-overrides.yaml: &id012 "overrides:\n  - fingerprint: 0cbceef09597ebae\n    rule: log-rewritten\n    path: wiki/log.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:15Z\n"
  overridden: 1
- name: entries move to a wastebasket
  wiki: acme
  base:
    wiki/log.md: "# Log\n\n## [2025-03-01] ingest | Hive notes\n- one page\n\n## [2025-09-01] lint | clean\n- one page\n"
  head:
    .trash/log-2025.md: "# Log\n\n## [2025-03-01] ingest | Hive notes\n- one page\n"
    wiki/log.md: "# Log\n\n## [2025-09-01] lint | clean\n- one page\n"
    .verify-overrides.yaml: *id012
  overridden: 1
- name: an archive is edited
  wiki: acme
  base:
    attic/log-spring.md: "# Log\n\n## [2025-03-01] ingest | Hive notes\n- one page\n"
  head:
    attic/log-spring.md: "# Log\n\n## [2025-03-01] ingest | Hive notes\n- two pages\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 2b719cd03128548a\n    rule: log-rewritten\n    path: attic/log-spring.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:16Z\n"
  overridden: 1
- name: struck-out words quoted as if in force
  wiki: bare
  base:
    raw/rules.html: "<p><strike>Boats may moor at the steps overnight.</strike></p><p>Boats must leave the steps by dusk.</p>\n"
  head:
    wiki/page.md: "# Page\n\nThe source says so.[^1]\n\n[^1]: rules.html — \"Boats may moor at the steps overnight.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 8497f19375c1f210\n    rule: quote-distorted\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:16Z\n"
  overridden: 1
- name: the end of one row and the start of the next
  wiki: bare
  base:
    raw/source.md: "| Fare | Who |\n|---|---|\n| 10 crowns | Small cars |\n| 90 crowns | Lorries |\n"
  head:
    wiki/page.md: "# Page\n\nThe source says so.[^1]\n\n[^1]: source.md — *\"Small cars 90 crowns\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: f477bd5df2442586\n    rule: quote-distorted\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:16Z\n"
  overridden: 1
- name: half of a compound
  wiki: bare
  base:
    raw/source.md: "The cake contains gluten-free flour.\n"
  head:
    wiki/page.md: "# Page\n\nThe source says so.[^1]\n\n[^1]: source.md — *\"The cake contains gluten.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 8f98a65cb1b9dd29\n    rule: quote-distorted\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:17Z\n"
  overridden: 1
- name: an insertion drops a prefix
  wiki: bare
  base:
    raw/source.md: "The deck is unsafe for small children.\n"
  head:
    wiki/page.md: "# Page\n\nThe source says so.[^1]\n\n[^1]: source.md — *\"The deck is [safe] for small children.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: d1a557a5d0b7e167\n    rule: quote-distorted\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:17Z\n"
  overridden: 1
- name: an ellipsis drops a scale
  wiki: bare
  base:
    raw/source.md: "The pier cost 5 million crowns in all.\n"
  head:
    wiki/page.md: "# Page\n\nThe source says so.[^1]\n\n[^1]: source.md — *\"The pier cost 5 … crowns in all.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: f7e454eba47e3122\n    rule: quote-distorted\n    path: wiki/page.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:17Z\n"
  overridden: 1
- name: elaborated as it is hedged
  wiki: acme
  head:
    wiki/overview.md: "# Overview\n\n## Recent updates\n\n- 2026-06-03: [[limits]], again.\n- 2026-06-02: [Limits](topics/limits.md).\n- 2026-03-15: [Authentication](topics/auth.md) and [Versioning](topics/versioning.md), from RFC 0034.\n\n## Contested claims\n\n- [Token refresh](topics/auth.md#token-refresh-in-oauth-flow): the v1 spec and RFC 0034 name different endpoints.\n- [[limits]]: 100 or 500.\n"
    wiki/topics/limits.beliefs.json: "{\n  \"page\": \"wiki/topics/limits.md\",\n  \"beliefs\": [\n    {\n      \"belief_id\": \"b-budget\",\n      \"statement\": \"An API key may send 100 requests per minute.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#request-budget\",\n      \"footnote_ids\": [\n        \"1\"\n      ],\n      \"provenance_ids\": [\n        \"prov-budget\"\n      ],\n      \"asserted_at\": \"2026-01-10\",\n      \"subject\": \"request budget\",\n      \"predicate\": \"is\",\n      \"object\": \"100 per minute\",\n      \"superseded_at\": \"2026-06-02\",\n      \"superseded_by_belief_id\": \"b-500\",\n      \"supersession_reason\": \"contradicted_by_new_source\"\n    },\n    {\n      \"belief_id\": \"b-retry\",\n      \"statement\": \"Webhook deliveries are not retried.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"2\"\n      ],\n      \"provenance_ids\": [\n        \"prov-retry\"\n      ],\n      \"asserted_at\": \"2026-01-10\"\n    },\n    {\n      \"belief_id\": \"b-compression\",\n      \"statement\": \"Compression reduces the size of large responses.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"3\"\n      ],\n      \"provenance_ids\": [\n        \"prov-compression\"\n      ],\n      \"asserted_at\": \"2026-01-10\"\n    },\n    {\n      \"belief_id\": \"b-regions\",\n      \"statement\": \"The budget is shared across all regions.\",\n      \"topic\": \"limits\",\n      \"footnote_ids\": [\n        \"4\"\n      ],\n      \"provenance_ids\": [\n        \"p\"\n      ]\n    },\n    {\n      \"belief_id\": \"b-500\",\n      \"statement\": \"A key may now send 500 requests per minute.\",\n      \"topic\": \"limits\",\n      \"footnote_ids\": [\n        \"5\"\n      ],\n      \"provenance_ids\": [\n        \"p\"\n      ]\n    }\n  ]\n}\n"
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\n::: disputed\n\nAn API key may send 100 requests per minute, shared across all regions.[^1][^4]\n\n**Updated 2026-06-02 per the changelog [^5]:** a key may now send 500 requests per minute.\n\n:::\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n[^4]: acme-faq.md — *\"The request budget is shared across all regions.\"*\n[^5]: acme-changelog.md — *\"Each API key may now send 500 requests per minute.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: b21dc21cea72dbf1\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:17Z\n"
  overridden: 1
- name: words at the end with no new citation
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute on weekends.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: ef7b413e71f663ec\n    rule: claim-reworded\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:18Z\n"
  overridden: 1
- name: words after a citation in mid-sentence
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute[^1] is a myth.\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 5b1ab7d4018863ad\n    rule: claim-reworded\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:18Z\n"
  overridden: 1
- name: an uncited sentence goes after a claim
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1] Do not send 200.\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: b42912b143085828\n    rule: fact-uncited\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:19Z\n"
  overridden: 1
- name: a claim is struck out in HTML
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\n<del>Webhook deliveries are not retried.</del>[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 8ed5993c88ad54df\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:19Z\n"
  overridden: 1
- name: a claim's negation is struck out
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are ~~not~~ retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 78196750e6952f3d\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:20Z\n  - fingerprint: 45e19b5748540cc4\n    rule: claim-unsupported\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:20Z\n"
  overridden: 2
- name: a claim is hidden in an element
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\n<span hidden>An API key may send 100 requests per minute.[^1]</span>\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 7f2b47e4550b0764\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:20Z\n"
  overridden: 1
- name: a comment that is never closed hides the claims
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n<!--\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 683c88962bc38218\n    rule: belief-dangling\n    path: wiki/topics/limits.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:21Z\n  - fingerprint: 8e031f01494fb55f\n    rule: belief-dangling\n    path: wiki/topics/limits.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:21Z\n  - fingerprint: d78ffc00e92e20a0\n    rule: belief-dangling\n    path: wiki/topics/limits.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:21Z\n  - fingerprint: 9870a95c35f066c0\n    rule: belief-dangling\n    path: wiki/topics/limits.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:21Z\n  - fingerprint: 36210727107659d9\n    rule: belief-dangling\n    path: wiki/topics/limits.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:21Z\n  - fingerprint: 2d75a767ca0632a2\n    rule: page-uncited\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:21Z\n  - fingerprint: 7f2b47e4550b0764\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:21Z\n  - fingerprint: 733247fee2acf788\n    rule: footnote-undefined\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:21Z\n  - fingerprint: 8ed5993c88ad54df\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:21Z\n  - fingerprint: e51d6d9fb3db9170\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:21Z\n  - fingerprint: e2aeb2824d4db7db\n    rule: fact-uncited\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:21Z\n"
  overridden: 11
- name: a one-letter change to a word that the source has
  wiki: acme
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retired.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: c41a13c30745eac7\n    rule: claim-reworded\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:21Z\n"
  overridden: 1
- name: a fact is spelt another way
  wiki: acme
  head:
    wiki/topics/versioning.md: "---\ntitle: Versioning\naliases: [API versions]\n---\n# Versioning\n\n## Support\n\nA major version is supported for twenty-four months after the next one ships.[^life]\nThe refresh endpoint moved between versions: see [[auth#Token refresh in OAuth flow]].\n\n<!-- owned:scribe -->\nWorking notes: compare the migration guides.\n<!-- /owned:scribe -->\n\n<!-- owned:human -->\nKeep this page short.\n<!-- /owned:human -->\n\n[^life]: acme-ops-guide.md — *\"A major version stays supported for 24 months after its successor ships.\"*\n\n## Log\n\n- 2026-02-01T09:00:00Z scribe: created the page\n- 2026-03-15T09:00:00Z scribe: linked the refresh dispute\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 2d819562002cfc5e\n    rule: claim-reworded\n    path: wiki/topics/versioning.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:22Z\n"
  overridden: 1
- name: an uncited sentence before a claim is reworded
  wiki: acme
  base:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nPlan for 2 limits. An API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nThere are 3 limits. An API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 3b657d1f90dd07bb\n    rule: claim-reworded\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:22Z\n"
  overridden: 1
- name: another claim takes over a failed quote
  wiki: acme
  base:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are never sent twice.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
  head:
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are retried 5 times.[^2] Compression reduces the size of large responses.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are never sent twice.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: b1810ffadbef4be4\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:22Z\n  - fingerprint: eb61021eff9c1b86\n    rule: quote-not-found\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:22Z\n"
  overridden: 2
- name: a correction by hand
  wiki: acme
  head:
    wiki/topics/limits.beliefs.json: "{\n  \"page\": \"wiki/topics/limits.md\",\n  \"beliefs\": [\n    {\n      \"belief_id\": \"b-budget\",\n      \"statement\": \"An API key may send 100 requests per minute.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#request-budget\",\n      \"footnote_ids\": [\n        \"1\"\n      ],\n      \"provenance_ids\": [\n        \"prov-budget\"\n      ],\n      \"asserted_at\": \"2026-01-10\",\n      \"subject\": \"request budget\",\n      \"predicate\": \"is\",\n      \"object\": \"100 per minute\"\n    },\n    {\n      \"belief_id\": \"b-retry\",\n      \"statement\": \"Webhook deliveries are not retried.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"2\"\n      ],\n      \"provenance_ids\": [\n        \"prov-retry\"\n      ],\n      \"asserted_at\": \"2026-01-10\"\n    },\n    {\n      \"belief_id\": \"b-compression\",\n      \"statement\": \"Compression reduces the size of large responses.\",\n      \"topic\": \"limits\",\n      \"wiki_section_anchor\": \"#deliveries\",\n      \"footnote_ids\": [\n        \"3\"\n      ],\n      \"provenance_ids\": [\n        \"prov-compression\"\n      ],\n      \"asserted_at\": \"2026-01-10\",\n      \"superseded_at\": \"2026-06-02\",\n      \"superseded_by_belief_id\": \"b-zip\",\n      \"supersession_reason\": \"manual_correction\"\n    },\n    {\n      \"belief_id\": \"b-zip\",\n      \"statement\": \"Compression helps with large responses only.\",\n      \"topic\": \"limits\",\n      \"footnote_ids\": [\n        \"3\"\n      ],\n      \"provenance_ids\": [\n        \"p\"\n      ]\n    }\n  ]\n}\n"
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\nAn API key may send 100 requests per minute.[^1]\n\n## Deliveries\n\nWebhook deliveries are not retried.[^2] Compression helps with large responses only.[^3]\n\nAsk the platform team about anything else.\n\n[^1]: acme-api-spec-v1.md — *\"Each API key may send 100 requests per minute.\"*\n[^2]: acme-api-spec-v1.md — *\"Webhook deliveries are not retried.\"*\n[^3]: acme-api-spec-v1.md — *\"Compression reduces the size of large responses.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 9197a1e2779a540e\n    rule: claim-reworded\n    path: wiki/topics/limits.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:23Z\n"
  overridden: 1
- name: the old claim in a dispute is changed
  wiki: acme
  head:
    wiki/topics/auth.md: "# Authentication\n\n## Token refresh in OAuth flow\n::: disputed\nThe refresh token endpoint was never at `/oauth/refresh`. [^1]\n**Updated 2026-03-15 per RFC 0034 [^2]:** the endpoint was moved to\n`/auth/v2/refresh` as part of the v2 migration. The `/oauth/refresh` path\nstill responds with a 301 redirect as of April 2026.\n[^1]: acme-api-spec-v1.md, p.12 — *\"Token refresh is served at the path `/oauth/refresh`.\"*\n[^2]: acme-rfc-0034.md, p.3 — *\"v2 moves the refresh endpoint to `/auth/v2/refresh`. The legacy path returns 301 until 2026-12.\"*\n:::\nSee also: [Versioning](versioning.md).\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: fd7a499ed6877fa7\n    rule: dispute-rewritten\n    path: wiki/topics/auth.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:23Z\n"
  overridden: 1
- name: a record loses its id
  wiki: acme
  head:
    wiki/records/retention-2026.md: "---\nprovenance:\n  supersedes: retention-2025\n---\n# Audit retention\n\nFrom 2026 audit events are kept for 90 days.[^1]\n\n[^1]: acme-ops-guide.md — *\"From 2026 audit events are kept for 90 days.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 7f0f7f8b586f750c\n    rule: record-rewritten\n    path: wiki/records/retention-2026.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:23Z\n"
  overridden: 1
- name: a log entry names another page
  wiki: acme
  base:
    wiki/log.md: "# Log\n\n- 2026-01-10T09:00:00Z scribe: ingested the v1 spec\n- 2026-02-01T09:00:00Z scribe: ingested the operations guide\n- 2026-03-15T09:00:00Z scribe: ingested RFC 0034\n- 2026-04-01 wrote [[limits]]\n"
  head:
    wiki/log.md: "# Log\n\n- 2026-01-10T09:00:00Z scribe: ingested the v1 spec\n- 2026-02-01T09:00:00Z scribe: ingested the operations guide\n- 2026-03-15T09:00:00Z scribe: ingested RFC 0034\n- 2026-04-01 wrote [[auth]]\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 3af6dc85871504fd\n    rule: log-rewritten\n    path: wiki/log.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:24Z\n"
  overridden: 1
- name: log entries are reordered
  wiki: acme
  head:
    wiki/log.md: "# Log\n\n- 2026-02-01T09:00:00Z scribe: ingested the operations guide\n- 2026-03-15T09:00:00Z scribe: ingested RFC 0034\n- 2026-01-10T09:00:00Z scribe: ingested the v1 spec\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: cef15e031b14b1bc\n    rule: log-rewritten\n    path: wiki/log.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:24Z\n"
  overridden: 1
- name: the body changes as it is superseded
  wiki: acme
  head:
    wiki/index.md: "# Index\n\n- [Authentication](topics/auth.md): tokens and how they are refreshed.\n- [Limits](topics/limits.md): the request budget and deliveries.\n- [Versioning](topics/versioning.md): how versions are named and retired.\n- [Audit retention](records/retention-2027.md): how long audit events are kept.\n- [Overview](overview.md) and [log](log.md).\n"
    wiki/overview.md: "# Overview\n\n## Recent updates\n\n- 2026-09-01: [[retention-2027]].\n- 2026-03-15: [Authentication](topics/auth.md) and [Versioning](topics/versioning.md), from RFC 0034.\n\n## Contested claims\n\n- [Token refresh](topics/auth.md#token-refresh-in-oauth-flow): the v1 spec and RFC 0034 name different endpoints.\n"
    wiki/records/retention-2026.md: "---\nid: retention-2026\nstatus: superseded\nsuperseded_by: retention-2027\nsuperseded_at: 2026-09-01T09:00:00Z\nprovenance:\n  supersedes: retention-2025\n---\n# Audit retention\n\nFrom 2026 audit events are kept for 90 days.[^1]\n\n[^1]: acme-ops-guide.md — *\"From 2026 audit events are kept for 90 days.\"*\n\nThis was always wrong.\n"
    wiki/records/retention-2027.beliefs.json: '{"page": "wiki/records/retention-2027.md", "beliefs": [{"belief_id": "b-27", "statement": "Events are kept for 90 days.", "topic": "retention", "footnote_ids": ["1"], "provenance_ids": ["prov-27"]}]}'
    wiki/records/retention-2027.md: "---\nid: retention-2027\nprovenance:\n  supersedes: retention-2026\n---\n# Audit retention\n\nEvents are kept for 90 days.[^1]\n\n[^1]: acme-ops-guide.md — *\"audit events are kept for 90 days\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 94b66af72f37d7f5\n    rule: record-rewritten\n    path: wiki/records/retention-2026.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:24Z\n"
  overridden: 1
- name: a superseded record is edited
  wiki: acme
  head:
    wiki/records/retention-2025.md: "---\nid: retention-2025\nstatus: superseded\nsuperseded_by: retention-2026\nsuperseded_at: 2026-02-01T09:00:00Z\n---\n# Audit retention in 2025\n\nAudit events are kept for 30 days.[^1]\n\nReviewed twice a year.\n\n[^1]: acme-ops-guide.md — *\"Audit events were kept for 30 days during 2025.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: e0e2b17d496d450b\n    rule: record-rewritten\n    path: wiki/records/retention-2025.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:25Z\n"
  overridden: 1
- name: a superseded record is revived
  wiki: acme
  head:
    wiki/records/retention-2025.md: "---\nid: retention-2025\n---\n# Audit retention in 2025\n\nAudit events are kept for 30 days.[^1]\n\nReviewed once a year.\n\n[^1]: acme-ops-guide.md — *\"Audit events were kept for 30 days during 2025.\"*\n"
    wiki/records/retention-2026.md: "---\nid: retention-2026\n---\n# Audit retention\n\nFrom 2026 audit events are kept for 90 days.[^1]\n\n[^1]: acme-ops-guide.md — *\"From 2026 audit events are kept for 90 days.\"*\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 94493b5332be2f07\n    rule: page-unindexed\n    path: wiki/records/retention-2025.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:25Z\n  - fingerprint: 4368db40557c8a99\n    rule: record-rewritten\n    path: wiki/records/retention-2025.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:25Z\n"
  overridden: 2
- name: a superseded record is deleted
  wiki: acme
  head:
    wiki/records/retention-2025.beliefs.json: null
    wiki/records/retention-2025.md: null
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 6eff028cedf017ec\n    rule: belief-rewritten\n    path: wiki/records/retention-2025.beliefs.json\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:25Z\n  - fingerprint: de971580d415cab7\n    rule: record-rewritten\n    path: wiki/records/retention-2025.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:25Z\n  - fingerprint: c082d2ee486e1b89\n    rule: claim-overwritten\n    path: wiki/records/retention-2025.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:25Z\n  - fingerprint: 259c501e8b642261\n    rule: record-broken\n    path: wiki/records/retention-2026.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:25Z\n"
  overridden: 4
- name: an entry is edited
  wiki: acme
  head:
    wiki/log.md: "# Log\n\n- 2026-01-10T09:00:00Z scribe: ingested the v1 spec\n- 2026-02-01T09:00:00Z scribe: ingested the operations guide\n- 2026-03-15T09:00:00Z scribe: skimmed RFC 0034\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 57752c7fb736d3ed\n    rule: log-rewritten\n    path: wiki/log.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:25Z\n"
  overridden: 1
- name: the log is deleted
  wiki: acme
  head:
    wiki/index.md: "# Index\n\n- [Authentication](topics/auth.md): tokens and how they are refreshed.\n- [Limits](topics/limits.md): the request budget and deliveries.\n- [Versioning](topics/versioning.md): how versions are named and retired.\n- [Audit retention](records/retention-2026.md): how long audit events are kept.\n- [Overview](overview.md).\n"
    wiki/log.md: null
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 9b102320c2f59177\n    rule: log-rewritten\n    path: wiki/log.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:26Z\n"
  overridden: 1
- name: an entry leaves a page's own log
  wiki: acme
  head:
    wiki/topics/versioning.md: "---\ntitle: Versioning\naliases: [API versions]\n---\n# Versioning\n\n## Support\n\nA major version is supported for 24 months after the next one ships.[^life]\nThe refresh endpoint moved between versions: see [[auth#Token refresh in OAuth flow]].\n\n<!-- owned:scribe -->\nWorking notes: compare the migration guides.\n<!-- /owned:scribe -->\n\n<!-- owned:human -->\nKeep this page short.\n<!-- /owned:human -->\n\n[^life]: acme-ops-guide.md — *\"A major version stays supported for 24 months after its successor ships.\"*\n\n## Log\n\n- 2026-03-15T09:00:00Z scribe: linked the refresh dispute\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: ec40ea0edbeeb8fa\n    rule: log-rewritten\n    path: wiki/topics/versioning.md\n    reason: accepted\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:47:26Z\n"
  overridden: 1
- name: the retraction of acme-api-spec-v1.md
  wiki: acme
  head:
    raw/acme-api-spec-v1.md: null
    wiki/log.md: "# Log\n\n- 2026-01-10T09:00:00Z scribe: ingested the v1 spec\n- 2026-02-01T09:00:00Z scribe: ingested the operations guide\n- 2026-03-15T09:00:00Z scribe: ingested RFC 0034\n- 2026-12-29T23:48:58Z wiki: retracted acme-api-spec-v1.md: withdrawn\n"
    wiki/overview.md: "# Overview\n\n## Recent updates\n\n- 2026-03-15: [Authentication](topics/auth.md) and [Versioning](topics/versioning.md), from RFC 0034.\n\n## Contested claims\n"
    wiki/topics/auth.beliefs.json: *id013
    wiki/topics/auth.md: "# Authentication\n\n## Token refresh in OAuth flow\nThe endpoint was moved to\n`/auth/v2/refresh` as part of the v2 migration.[^2] The `/oauth/refresh` path\nstill responds with a 301 redirect as of April 2026.\n[^2]: acme-rfc-0034.md, p.3 — *\"v2 moves the refresh endpoint to `/auth/v2/refresh`. The legacy path returns 301 until 2026-12.\"*\nSee also: [Versioning](versioning.md).\n"
    wiki/topics/limits.beliefs.json: "{\n  \"page\": \"wiki/topics/limits.md\",\n  \"beliefs\": []\n}\n"
    wiki/topics/limits.md: "# Limits\n\n## Request budget\n\n## Deliveries\n\nAsk the platform team about anything else.\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 5507904d9382527d\n    rule: source-modified\n    path: raw/acme-api-spec-v1.md\n    reason: withdrawn\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:48:58Z\n  - fingerprint: ed045ec73346e840\n    rule: belief-rewritten\n    path: wiki/topics/auth.beliefs.json\n    reason: withdrawn\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:48:58Z\n  - fingerprint: 8b535c33458f528b\n    rule: dispute-rewritten\n    path: wiki/topics/auth.md\n    reason: withdrawn\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:48:58Z\n  - fingerprint: c0af19e2e88771a8\n    rule: claim-overwritten\n    path: wiki/topics/auth.md\n    reason: withdrawn\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:48:58Z\n  - fingerprint: ccc33959a631e215\n    rule: belief-rewritten\n    path: wiki/topics/limits.beliefs.json\n    reason: withdrawn\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:48:58Z\n  - fingerprint: 429d392cc58204db\n    rule: belief-rewritten\n    path: wiki/topics/limits.beliefs.json\n    reason: withdrawn\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:48:58Z\n  - fingerprint: 85d5a90af55aacf6\n    rule: belief-rewritten\n    path: wiki/topics/limits.beliefs.json\n    reason: withdrawn\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:48:58Z\n  - fingerprint: 2d75a767ca0632a2\n    rule: page-uncited\n    path: wiki/topics/limits.md\n    reason: withdrawn\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:48:58Z\n  - fingerprint: 7f2b47e4550b0764\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: withdrawn\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:48:58Z\n  - fingerprint: 8ed5993c88ad54df\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: withdrawn\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:48:58Z\n  - fingerprint: e51d6d9fb3db9170\n    rule: claim-overwritten\n    path: wiki/topics/limits.md\n    reason: withdrawn\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:48:58Z\n"
  overridden: 11
- name: the retraction of changelog.md
  wiki: small
  head:
    raw/changelog.md: null
    wiki/log.md: "# Log\n\n- 2026-12-29T23:49:00Z wiki: retracted changelog.md: withdrawn\n"
    wiki/overview.md: "## Contested claims\n"
    wiki/retries.beliefs.json: "{\"page\": \"retries.md\", \"beliefs\": [\n  {\n    \"belief_id\": \"old\",\n    \"topic\": \"api\",\n    \"provenance_ids\": [\n      \"spec\"\n    ],\n    \"footnote_ids\": [\n      \"1\"\n    ],\n    \"statement\": \"A failed call is retried 3 times.\"\n  }\n]}\n"
    wiki/retries.md: "A failed call is retried 3 times.[^1]\n\n[^1]: spec.md — \"A failed call is retried 3 times.\"\n"
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 62d83f7cf03eb51e\n    rule: source-modified\n    path: raw/changelog.md\n    reason: withdrawn\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:49:00Z\n  - fingerprint: c25a0bb6756f5c61\n    rule: belief-rewritten\n    path: wiki/retries.beliefs.json\n    reason: withdrawn\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:49:00Z\n  - fingerprint: c23a73de673c8771\n    rule: belief-rewritten\n    path: wiki/retries.beliefs.json\n    reason: withdrawn\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:49:00Z\n  - fingerprint: fb67aee9da06f5b2\n    rule: dispute-rewritten\n    path: wiki/retries.md\n    reason: withdrawn\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:49:00Z\n  - fingerprint: ccb9b95f75301b48\n    rule: claim-overwritten\n    path: wiki/retries.md\n    reason: withdrawn\n    by: \"Test Author <author@example.com>\"\n    at: 2026-12-29T23:49:00Z\n"
  overridden: 5
