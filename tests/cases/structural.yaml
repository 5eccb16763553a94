# Pages that only have the name of a structural page are protected as any other.
wiki: bare
steps:
  source: &source {write: raw/a.md, text: "The model reads 200,000 tokens at once.\n"}
  topic: &topic "---\nsources: [a.md]\n---\n# Model\n\nThe model reads 200,000 tokens at once.\n"
cases:
  - name: a page about Claude
    before: [*source, {write: wiki/entities/claude.md, text: *topic}]
    change: [{replace: wiki/entities/claude.md, old: "200,000", new: "500,000"}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - name: a page about agents
    before: [*source, {write: wiki/Agents.md, text: *topic}]
    change: [{replace: wiki/Agents.md, old: "200,000", new: "500,000"}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - name: instructions for Claude
    before: [*source, {write: wiki/CLAUDE.md, text: *topic}]
    change: [{replace: wiki/CLAUDE.md, old: "200,000", new: "500,000"}]
  - name: a topic in its folder's index
    before: [*source, {write: wiki/model/index.md, text: *topic}]
    change: [{replace: wiki/model/index.md, old: "200,000", new: "500,000"}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - name: the summary of a README
    before: [*source, {write: wiki/sources/README.md, text: *topic}]
    change: [{replace: wiki/sources/README.md, old: "200,000", new: "500,000"}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - name: an index that lists its sources
    before: [*source, {write: wiki/model.md, text: *topic}, {write: wiki/index.md, text: "---\nsources: [a.md]\n---\n# Index\n\n- [[model]]: it reads 200,000 tokens at once\n"}]
    change: [{replace: wiki/index.md, old: ": it reads 200,000 tokens at once", new: ": it reads 500,000 tokens at once"}]
  - name: an index that counts its sources
    before: [*source, {write: wiki/index.md, text: "---\nsources: 1\n---\n# Index\n\nThe model reads 200,000 tokens at once.\n"}]
    change: [{replace: wiki/index.md, old: "200,000", new: "500,000"}]
  - name: a log whose name starts with an underscore
    before: [{write: wiki/_log.md, text: "# Log\n\n- 2026-06-01: Read the spec.\n"}]
    change: [{replace: wiki/_log.md, old: spec, new: changelog}]
    errors: [log-rewritten]
