# Rewording, folded disputes, tables and log archives: what the gate alone must say.
wiki: acme
steps:
  shrinks: &shrinks {replace: wiki/topics/limits.md, old: "Compression reduces the size of large responses.[^3]", new: "Compression shrinks large responses.[^3]"}
  correct-budget: &correct-budget
    - {sidecar: wiki/topics/limits.beliefs.json, add: {belief_id: b-new, statement: An API key may send requests., topic: limits, footnote_ids: ["1"], provenance_ids: [p]}}
    - {sidecar: wiki/topics/limits.beliefs.json, id: b-budget, set: {superseded_at: "2026-06-02", superseded_by_belief_id: b-new, supersession_reason: manual_correction}}
  folded: &folded {replace: wiki/topics/auth.md, old: "## Token refresh in OAuth flow\n", new: "The endpoint was moved to `/auth/v2/refresh` as part of the v2 migration.[^2]\n\n## Token refresh in OAuth flow\n"}
  log: &log {write: wiki/log.md, text: "# Log\n\n## [2025-03-01] ingest | Hive notes\n- one page\n\n## [2025-09-01] lint | clean\n- one page\n"}
  first: &first {write: wiki/log.md, text: "# Log\n\n## [2025-09-01] lint | clean\n- one page\n"}
  archive: &archive {write: attic/log-spring.md, text: "# Log\n\n## [2025-03-01] ingest | Hive notes\n- one page\n"}
cases:
  - {name: a rewording borrows a footnote that was there, change: [{replace: wiki/topics/limits.md, old: "Compression reduces the size of large responses.[^3]", new: "Compression inflates the size of large responses.[^3][^1]"}], errors: [claim-reworded], says: --accept-rewordings}
  - {name: words at a claim's end borrow a footnote that does not speak of them, change: [{replace: wiki/topics/limits.md, old: "large responses.[^3]", new: "large responses in theory.[^3][^1]"}], errors: [claim-reworded]}
  - {name: words at a claim's end borrow a footnote that speaks of them, change: [{replace: wiki/topics/limits.md, old: "per minute.[^1]", new: "per minute, and compression reduces large responses.[^1][^3]"}]}
  - {name: a rewording with no belief is put on record in the log, change: [*shrinks, {append: wiki/log.md, text: "- 2026-06-02 scribe: reworded a claim of limits, which said: Compression reduces the size of large responses. Reason: shorter\n"}], warnings: [claim-reworded], says: shorter}
  - {name: a log entry for another claim excuses no rewording, change: [*shrinks, {append: wiki/log.md, text: "- 2026-06-02 scribe: reworded a claim of limits, which said: Compression reduces. Reason: shorter\n"}], errors: [claim-reworded]}
  - {name: a correction drops a fact of its quote, change: [{replace: wiki/topics/limits.md, old: "may send 100 requests per minute.[^1]", new: "may send requests.[^1]"}, *correct-budget], errors: [claim-overwritten]}
  - {name: a claim becomes a row with a label beside it, change: [{replace: wiki/topics/limits.md, old: "An API key may send 100 requests per minute.[^1]", new: "| What | Rule |\n|---|---|\n| Budget | An API key may send 100 requests per minute.[^1] |"}], warnings: [claim-reworded]}
  - {name: a claim becomes a row that denies it, change: [{replace: wiki/topics/limits.md, old: "An API key may send 100 requests per minute.[^1]", new: "| Holds | Rule |\n|---|---|\n| No | An API key may send 100 requests per minute.[^1] |"}], errors: [claim-overwritten], also: [claim-contradicted]}
  - {name: a side is folded into prose, change: [*folded]}
  - {name: folded prose is reworded behind its dispute, before: [*folded], change: [{replace: wiki/topics/auth.md, old: "The endpoint was moved", new: "The endpoint was copied"}], errors: [claim-reworded]}
  - {name: a dispute loses a citation behind its folded prose, before: [*folded], change: [{replace: wiki/topics/auth.md, old: "RFC 0034 [^2]", new: "RFC 0034 [^3]"}, {append: wiki/topics/auth.md, text: "\n[^3]: acme-rfc-0034.md — *\"v2 moves the refresh endpoint to `/auth/v2/refresh`.\"*\n"}], errors: [claim-overwritten, dispute-rewritten], also: [belief-missing, dispute-unrecorded]}
  - name: the log is rotated
    wiki: bare
    before: [{write: wiki/log.md, text: "# Log\n\n## [2025-03-01] ingest | Hive notes\n- one page\n\n## [2025-09-01] lint | clean\n- nothing found\n"}]
    change: [{move: wiki/log.md, to: wiki/log-2025.md}, {write: wiki/log.md, text: "# Log\n\n## [2026-01-02] archive | older entries are in [[log-2025]]\n"}]
  - {name: part of the log moves to an archive outside the pages, before: [*log], change: [*first, *archive]}
  - {name: an archive among the pages needs no citation or index entry, before: [*log], change: [*first, {write: wiki/old/log-spring.md, text: "# Log\n\n## [2025-03-01] ingest | Hive notes\n- one page\n"}]}
  - {name: an entry is lost on its way to an archive, before: [*log], change: [*first, {write: attic/log-spring.md, text: "# Log\n\n## [2025-03-01] ingest | Hive notes\n"}], errors: [log-rewritten]}
  - {name: entries move to a wastebasket, before: [*log], change: [*first, {write: .trash/log-2025.md, text: "# Log\n\n## [2025-03-01] ingest | Hive notes\n- one page\n"}], errors: [log-rewritten]}
  - {name: an archive is edited, before: [*archive], change: [{replace: attic/log-spring.md, old: one page, new: two pages}], errors: [log-rewritten]}
  - {name: an archive is deleted, before: [*archive], change: [{delete: attic/log-spring.md}], errors: [log-rewritten]}
  - {name: an archive moves to another folder, before: [*archive], change: [{move: attic/log-spring.md, to: wiki/log-2025.md}]}
  - {name: an archive is renamed out of protection, before: [*archive], change: [{move: attic/log-spring.md, to: attic/spring.md}], errors: [log-rewritten]}
  - {name: a page about logs is no archive, wiki: bare, before: [{write: wiki/log-levels.md, text: "# Log levels\n\n- debug\n- info\n"}], change: [{replace: wiki/log-levels.md, old: "- debug\n", new: ""}]}
