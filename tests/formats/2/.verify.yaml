preset: strict
living: ["raw/journal.md"]
exclude: ["wiki/templates/"]
rules:
  cascade-incomplete: off
agents:
  scribe@example.com: scribe
multi_valued: [serves]
