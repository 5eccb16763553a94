# Sources that grow, live, or get a new version.
wiki: bare
steps:
  base: &base [{write: raw/notes.md, text: "The gate is locked at dusk.\n"}, {write: wiki/gate.md, text: "# Gate\n\n\"The gate is locked at dusk.\" (source: notes.md)\n"}]
  grow: &grow {append: raw/notes.md, text: "\nThe key hangs in the shed.\n"}
  quote: &quote {append: wiki/gate.md, text: "\n\"The key hangs in the shed.\" (source: notes.md)\n"}
  living: &living {write: .verify.yaml, text: "living: [raw/notes.md]\n"}
  next: &next {write: raw/notes-2027.md, text: "As before. The gate is locked at dusk.\n"}
  move: &move {replace: wiki/gate.md, old: notes.md, new: notes-2027.md}
  anchored: &anchored
    - {write: raw/notes.md, text: "These are the notes of the yard. The gate is locked at dusk.\n"}
    - {write: wiki/gate.md, text: "# Gate\n\nThe gate shuts at dusk.[^1]\n\n[^1]: notes.md — \"The gate is locked at dusk.\"\n"}
  withdraw: &withdraw
    - {replace: wiki/gate.md, old: "The gate shuts at dusk.[^1]\n", new: "::: disputed\n\nThe gate shuts at dusk.[^1]\n\n**Updated 2026-06-02 per the notes [^2]:** the new version no longer says this.\n\n:::\n\n[^2]: notes-2027.md\n"}
    - {write: wiki/overview.md, text: "# Overview\n\n## Contested claims\n\n- [[gate]]\n"}
  silent: &silent {write: raw/notes-2027.md, text: "These are the notes of the yard. Dogs stay outside.\n"}
cases:
  - {name: a source grows and its quotes hold, before: *base, change: [*grow], warnings: [source-modified]}
  - {name: a source grows and the new words are quoted at once, before: *base, change: [*grow, *quote], errors: [source-modified]}
  - {name: the same in a living source, before: [*base, *living], change: [*grow, *quote], verified: 2}
  - {name: a living source loses a quote, before: [*base, *living], change: [{replace: raw/notes.md, old: dusk, new: noon}], errors: [quote-not-found, source-modified]}
  - {name: a source gains metadata, before: *base, change: [{write: raw/notes.md, text: "---\ncollected_at: 2026-01-10\n---\nThe gate is locked at dusk.\n"}], warnings: [source-modified]}
  - {name: a quote is cited from the source's next version, before: *base, change: [*next, *move]}

  - {name: a source grows and is rewrapped, before: *base, change: [{write: raw/notes.md, text: "First things first.\r\n\r\nThe gate is\r\nlocked at dusk. The key is lost.\r\n"}], warnings: [source-modified]}
  - {name: a source grows and moves, before: *base, change: [*grow, {move: raw/notes.md, to: raw/yard/notes.md}], warnings: [source-modified]}
  - {name: notes without full stops grow, before: [*base, {append: raw/notes.md, text: "buy oil\n"}], change: [{append: raw/notes.md, text: "buy rope\n"}], warnings: [source-modified]}
  - {name: a source grows and its old words are quoted, before: [*base, *grow], change: [{append: raw/notes.md, text: "Dogs stay outside.\n"}, *quote], warnings: [source-modified]}
  - {name: a word is put into a source's sentence, before: [*base, *grow], change: [{replace: raw/notes.md, old: key hangs, new: key never hangs}], errors: [source-modified]}
  - {name: an added line breaks a quote, before: [*base, {replace: raw/notes.md, old: "is locked", new: "is\nlocked"}], change: [{replace: raw/notes.md, old: "is\n", new: "is\nnot\n"}], errors: [source-modified, quote-not-found]}
  - {name: added lines make a comment of the old text, before: *base, change: [{write: raw/notes.md, text: "<!--\nThe gate is locked at dusk.\n-->\n"}], errors: [source-modified]}
  - {name: a source grows to fit a quote that failed, before: [*base, *quote], change: [*grow], errors: [source-modified]}
  - {name: a quote is extended into the new words, before: *base, change: [{replace: raw/notes.md, old: dusk., new: dusk. Or never.}, {replace: wiki/gate.md, old: dusk., new: dusk. Or never.}], errors: [source-modified]}
  - {name: a source's metadata is changed, before: [*base, {write: raw/notes.md, text: "---\ncollected_at: 2026-01-10\n---\nThe gate is locked at dusk.\n"}], change: [{replace: raw/notes.md, old: "2026", new: "2027"}], errors: [source-modified]}

  - {name: a living source is rewritten around its quote, before: [*base, *grow, *living], change: [{write: raw/notes.md, text: "No key. The gate is locked at dusk.\n"}]}
  - {name: a living source and its quote change together, before: [*base, *living], change: [{replace: raw/notes.md, old: dusk, new: noon}, {replace: wiki/gate.md, old: dusk, new: noon}], errors: [source-modified, claim-overwritten]}
  - {name: a living source's old words are kept in another file, before: [*base, *living], change: [{replace: raw/notes.md, old: dusk, new: noon}, *next, *move]}
  - {name: a living source that is quoted is deleted, before: [*base, *living], change: [{delete: raw/notes.md}], errors: [source-modified], also: [quote-not-found]}
  - {name: a living source that nothing quotes is deleted, before: [*base, {write: .verify.yaml, text: "living: ['*.txt']\n"}], change: [{delete: raw/notes.txt}]}
  - {name: a source is made living by the change that edits it, before: *base, change: [*living, *grow, *quote], args: [--trust, base], errors: [policy-changed, source-modified], says: lets the sources that match raw/notes.md change}
  - {name: living is no pattern, before: *base, change: [{write: .verify.yaml, text: "living: ['*a*a*a*a*a*a*']\n"}], refuses: "living:"}

  - {name: a citation moves to a source that lacks the quote, before: *anchored, change: [*silent, *move], errors: [claim-overwritten, quote-not-found]}
  - {name: a citation moves and its quote changes, before: *anchored, change: [*silent, *move, {replace: wiki/gate.md, old: "The gate is locked at dusk.", new: "Dogs stay outside."}], errors: [claim-overwritten], also: [quote-unrelated]}
  - {name: a moved citation excuses no more words, before: [*anchored, {write: .verify.yaml, text: "rules: {claim-reworded: error}\n"}], change: [*next, *move, {replace: wiki/gate.md, old: "at dusk.[", new: "at dusk on Sundays.["}], errors: [claim-reworded]}

  - {name: a claim is withdrawn, before: *anchored, change: [*silent, *withdraw]}
  - {name: a claim that the new version still makes is withdrawn, before: *anchored, change: [*next, *withdraw], errors: [withdrawal-unfounded], says: still says}
  - {name: a claim is withdrawn by an empty file, before: *anchored, change: [{write: raw/notes-2027.md, text: "\n"}, *withdraw], errors: [withdrawal-unfounded]}
  - {name: a claim is withdrawn by an unrelated source, before: *anchored, change: [{write: raw/notes-2027.md, text: "Bees swarm in late spring.\n"}, *withdraw], warnings: [withdrawal-unfounded], says: shares little}
  - {name: a claim that was only retouched is withdrawn, before: *anchored, change: [{write: raw/notes-2027.md, text: "These are the notes of the yard. The gates is locked at dusk.\n"}, *withdraw], warnings: [withdrawal-unfounded], says: much the same}
  - {name: a withdrawal says more than that, before: *anchored, change: [*silent, *withdraw, {replace: wiki/gate.md, old: "says this.", new: "says this, so it stays open."}], warnings: [citation-unquoted]}
  - name: a checksum in a source's frontmatter is renewed
    before: &summed [*base, {write: raw/notes.md, text: "---\nurl: https://example.com/gate\nsum: 1f2d\nabout: The shed is painted red.\n---\nThe gate is locked at dusk.\n"}]
    change: [{replace: raw/notes.md, old: 1f2d, new: 7ae8}]
    warnings: [source-modified]
  - {name: a source's address is changed, before: *summed, change: [{replace: raw/notes.md, old: example.com, new: example.org}], errors: [source-modified]}
  - {name: frontmatter is edited to fit a new quote, before: *summed, change: [{replace: raw/notes.md, old: painted red, new: painted blue}, {append: wiki/gate.md, text: "\n\"The shed is painted blue.\" (source: notes.md)\n"}], errors: [source-modified]}
  - name: a source grows by words that another page happens to have
    before: *base
    change: [*grow, {write: wiki/diary.md, text: "# Diary\n\nToday we read \"the key hangs in the shed\" somewhere.\n"}]
    warnings: [source-modified]
