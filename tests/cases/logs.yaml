# An entry that only grows, or is laid out anew, is a warning. One that says something else is an error.
wiki: bare
steps:
  one-line: &one-line [{write: wiki/log.md, text: "# Log\n\n- 2026-06-01 ingest: Read the spec. Updated the index.\n- 2026-06-02 lint: All links hold.\n"}]
  three-lines: &three-lines [{write: wiki/log.md, text: "# Log\n\n## [2026-06-01] ingest\n\n- Read the spec.\n- Updated the index.\n\n## [2026-06-02] lint\n\nAll links hold.\n"}]
  extended: &extended [{replace: wiki/log.md, old: the index., new: the index and the overview.}]
cases:
  - {name: an entry gains words at its end, before: *one-line, change: *extended, warnings: [log-rewritten]}
  - {name: an entry gains words at its end in strict, before: [*one-line, {write: .verify.yaml, text: "preset: strict\n"}], change: *extended, errors: [log-rewritten]}
  - {name: an entry becomes a heading and a list, before: *one-line, change: *three-lines, warnings: [log-rewritten]}
  - {name: a heading and a list become one line, before: *three-lines, change: *one-line, warnings: [log-rewritten]}
  - {name: a word is put into an entry, before: *one-line, change: [{replace: wiki/log.md, old: links hold, new: links never hold}], errors: [log-rewritten]}
  - {name: a word is put before a line, before: *three-lines, change: [{replace: wiki/log.md, old: Updated, new: Never updated}], errors: [log-rewritten]}
  - {name: an entry gains another day, before: *one-line, change: [{replace: wiki/log.md, old: the index., new: the index. Undone on 2026-06-03.}], errors: [log-rewritten]}
  - {name: one entry gains words and another is edited, before: *one-line, change: [*extended, {replace: wiki/log.md, old: All links, new: Some links}], errors: [log-rewritten]}
  - {name: one entry gains words and another is hidden, before: *one-line, change: [*extended, {replace: wiki/log.md, old: All links hold., new: "<span hidden>All links hold.</span>"}], errors: [log-rewritten]}
  - name: the end of a log that was cut off is restored
    before: &cut [{write: wiki/log.md, text: "# Log\n\n- 2026-03-01 Read the spec\n- 2026-03-02 Skipped the duplic"}]
    change: [{append: wiki/log.md, text: "ate of the spec\n"}]
    warnings: [log-rewritten]
  - {name: a word of an earlier entry grows, before: *cut, change: [{replace: wiki/log.md, old: "Read the spec", new: "Read the speculation"}], errors: [log-rewritten]}
  - name: an entry gains lines that name the day of a source
    before: [{write: wiki/log.md, text: "# Log\n\n## 2026-03-02 ingest\n\n- Added raw"}]
    change: [{append: wiki/log.md, text: " files: 1\n  - the spec, published 2025-11-04\n"}]
    warnings: [log-rewritten]
  - {name: a new entry is put above the last line of an old one, before: *three-lines, change: &above [{replace: wiki/log.md, old: "- Updated the index.", new: "\n## [2026-06-01] query\n\n- Answered a question.\n- Updated the index."}], warnings: [log-rewritten]}
  - {name: a new entry is put above a line in strict, before: [*three-lines, {write: .verify.yaml, text: "preset: strict\n"}], change: *above, errors: [log-rewritten]}
  - {name: a new entry is put above a line that is then hidden, before: *three-lines, change: [*above, {replace: wiki/log.md, old: "Updated the index.", new: "<!-- Updated the index. -->"}], errors: [log-rewritten]}
  - name: an entry is changed below a new one
    before: [{write: wiki/log.md, text: "# Log\n\n## 2026-03-02 ingest | chapters 28-30\n\n- Read three chapters.\n"}]
    change: [{replace: wiki/log.md, old: "## 2026-03-02 ingest | chapters 28-30", new: "## 2026-03-03 query | ferries\n\n- Answered.\n\n## 2026-03-02 ingest | chapters 28-31"}]
    errors: [log-rewritten]
    says: chapters 28-31
