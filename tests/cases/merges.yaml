# What a merge can leave behind, on the acme wiki (preset: strict).
wiki: acme
steps:
  settled: &settled
    append: wiki/overview.md
    text: "\n## Settled claims\n\n- [Token refresh](topics/auth.md#token-refresh-in-oauth-flow): Settled 2026-06-02 for side 1: seen.\n"
cases:
  - name: two settlements of one dispute choose different sides
    change: [*settled, {append: wiki/overview.md, text: "- [Token refresh](topics/auth.md#token-refresh-in-oauth-flow): Settled 2026-06-03: v2 is live.\n"}]
    errors: [settlement-conflict]
    says: "for side 2"
  - name: a run says that it changed a page which is as it was
    change: [{write: runs/1/plan.json, text: '{"source": "raw/acme-faq.md", "touched_pages": ["wiki/topics/limits.md"]}'}]
    warnings: [ingest-dropped]
