# An uncited statement that a source bears out gets a word's opposite, or another number.
wiki: bare
cases:
  - name: a rise becomes a fall
    before:
      - {write: raw/port.md, text: "Fees increased after the dredging of the harbour."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nFees increased after the dredging of the harbour.\n"}
    change: [{replace: wiki/port.md, old: "Fees increased after the dredging of the harbour.", new: "Fees decreased after the dredging of the harbour."}]
    errors: [fact-overwritten]
  - name: a floor becomes a ceiling
    before:
      - {write: raw/port.md, text: "The pier needs at least 12 lamps."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe pier needs at least 12 lamps.\n"}
    change: [{replace: wiki/port.md, old: "The pier needs at least 12 lamps.", new: "The pier needs at most 12 lamps."}]
    errors: [fact-overwritten]
  - name: a word gains a negating prefix
    before:
      - {write: raw/port.md, text: "The stairs are safe for young children."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe stairs are safe for young children.\n"}
    change: [{replace: wiki/port.md, old: "The stairs are safe for young children.", new: "The stairs are unsafe for young children."}]
    errors: [fact-overwritten]
  - name: a split hides the turn
    before:
      - {write: raw/port.md, text: "Fees increased after the dredging, and the pilots left the port."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nFees increased after the dredging, and the pilots left the port.\n"}
    change: [{replace: wiki/port.md, old: "Fees increased after the dredging, and the pilots left the port.", new: "Fees decreased after the dredging. The pilots left the port."}]
    errors: [fact-overwritten]
  - name: a later fall is told beside the rise
    before:
      - {write: raw/port.md, text: "Fees increased after the dredging of the harbour."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nFees increased after the dredging of the harbour.\n"}
    change: [{replace: wiki/port.md, old: "Fees increased after the dredging of the harbour.", new: "Fees increased after the dredging of the harbour. Fees decreased after the flood."}]
  - name: a fall is mended to the source's rise
    before:
      - {write: raw/port.md, text: "Fees increased after the dredging of the harbour."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nFees decreased after the dredging of the harbour.\n"}
    change: [{replace: wiki/port.md, old: "Fees decreased after the dredging of the harbour.", new: "Fees increased after the dredging of the harbour."}]
  - name: a bound is put another way
    before:
      - {write: raw/port.md, text: "The pier needs at least 12 lamps."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe pier needs at least 12 lamps.\n"}
    change: [{replace: wiki/port.md, old: "The pier needs at least 12 lamps.", new: "The pier needs no fewer than 12 lamps."}]
  - name: a comparison is told from its other end
    before:
      - {write: raw/port.md, text: "Fees in the north are higher than fees in the south."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nFees in the north are higher than fees in the south.\n"}
    change: [{replace: wiki/port.md, old: "Fees in the north are higher than fees in the south.", new: "Fees in the south are lower than fees in the north."}]
  - name: a value that stood twice is replaced once
    before:
      - {write: raw/port.md, text: "Pier-120 is a berth for 120 small fishing boats.\n"}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nPier-120 has room for 120 small fishing boats.\n"}
    change: [{replace: wiki/port.md, old: "for 120", new: "for 340"}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - name: a small number is replaced in a statement with few of its source's words
    before:
      - {write: raw/port.md, text: "We bought 16 cranes last spring.\n"}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nHeavy cargo now moves quickly between ship and shore, thanks to 16 cranes along the eastern quay.\n"}
    change: [{replace: wiki/port.md, old: "16", new: "36"}]
    warnings: [fact-overwritten]
  - name: a name takes the place of the source's
    before: &office
      - {write: raw/port.md, text: "The harbour office has its archive in Lisbon, near the river."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe harbour office has its archive in Lisbon.\n"}
    change: [{replace: wiki/port.md, old: Lisbon, new: Porto}]
    warnings: [fact-overwritten]
    says: '"Lisbon" was replaced by "Porto"'
  - name: the old name stays beside the new
    before: *office
    change: [{replace: wiki/port.md, old: "in Lisbon.", new: "in Porto. Until the flood it was in Lisbon."}]
  - name: a name is spelt another way
    before: *office
    change: [{replace: wiki/port.md, old: Lisbon, new: Lisboa}]
  - name: a name is mended towards the source
    before: [*office, {replace: wiki/port.md, old: Lisbon, new: Porto}]
    change: [{replace: wiki/port.md, old: Porto, new: Lisbon}]
  - name: the first word of a sentence is no name
    before:
      - {write: raw/port.md, text: "Furthermore, the ramp is closed in winter."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nFurthermore, the ramp is closed in winter.\n"}
    change: [{replace: wiki/port.md, old: Furthermore, new: Additionally}]
