# Sentences that are read differently since release 0.2.0, with the overrides that it wrote for them. Laid out as 2-changes.yaml.
wikis:
  plant:
    .verify.yaml: "rules:\n  sidecar-missing: off\n  fact-uncited: warning\n"
    raw/spec.md: 'The plant pumps 450 litres per minute.

      The St. Louis plant opened in spring and has a gate.

      The gate opens after 120 seconds.

      '
    raw/new.md: 'The plant pumps 600 litres per minute.

      '
    raw/pump.py: 'LIMIT = 450

      LIMIT = 450

      LIMIT = 450

      LIMIT = 450

      LIMIT = 450

      LIMIT = 450

      LIMIT = 450

      LIMIT = 450

      LIMIT = 450

      LIMIT = 450

      LIMIT = 450

      LIMIT = 450

      '
    raw/talk.vtt: 'WEBVTT


      00:01:30.000 --> 00:01:40.000

      The plant pumps 450 litres per minute.

      '
changes:
- name: inferred
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: '---

      sources: [spec.md]

      ---

      The plant has 900 valves.^[inferred]

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 3b02bf1b4f75b024\n    rule: fact-uncited\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:25:27Z\n  - fingerprint: 39a8f7b720a78d64\n    rule: fact-unsourced\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:25:27Z\n"
- name: inferred, cited
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: '---

      sources: [spec.md]

      ---

      The plant has 900 valves ^[inferred] (raw/spec.md).

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 39a8f7b720a78d64\n    rule: fact-unsourced\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:25:30Z\n"
- name: the sentence after an inferred one
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: '---

      sources: [spec.md]

      ---

      The plant is large. ^[inferred] It has 900 valves.

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 580f0a9fe8d1322f\n    rule: fact-uncited\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:25:33Z\n  - fingerprint: cf85debf31a81027\n    rule: fact-unsourced\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:25:33Z\n"
- name: inferred with no space
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: '---

      sources: [spec.md]

      ---

      The plant is large.^[inferred] It has 900 valves.

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: e377e766affdd460\n    rule: fact-uncited\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:25:37Z\n  - fingerprint: 975cccf22b8827bf\n    rule: fact-unsourced\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:25:37Z\n"
- name: inferred claim
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: 'Since 1987 the plant pumps 450 litres per minute ^[inferred].[^1]


      [^1]: spec.md — "The plant pumps 450 litres per minute."

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 9368f76221a7ec98\n    rule: claim-unsupported\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:25:41Z\n"
- name: legend key
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: '---

      sources: [spec.md]

      ---

      The plant has 900 valves [1].


      ## Sources


      [1] raw/spec.md

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 13c5d2e12e8f7c2d\n    rule: fact-uncited\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:25:45Z\n  - fingerprint: 5c3e0bbeab7f27d4\n    rule: fact-unsourced\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:25:45Z\n"
- name: lettered key
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: '---

      sources: [spec.md]

      ---

      The plant has 900 valves [Ref-1](#Sources).


      ## Sources


      [Ref-1] raw/spec.md

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 4b2d12c637bfe100\n    rule: fact-uncited\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:25:50Z\n"
- name: key in a claim
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: 'Since 1987 the plant pumps 450 litres per minute [1].[^1]


      [^1]: spec.md — "The plant pumps 450 litres per minute."


      ## Sources


      [1] raw/spec.md

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 3a68bd33be9551f3\n    rule: claim-unsupported\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:25:54Z\n"
- name: file and line
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: '---

      sources: [spec.md]

      ---

      The plant has 900 valves (`raw/pump.py:12`).

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 5c3e0bbeab7f27d4\n    rule: fact-unsourced\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:25:57Z\n"
- name: file and line in a claim
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: 'Since 1987 the plant pumps 450 litres per minute `raw/pump.py:12`.[^1]


      [^1]: spec.md — "The plant pumps 450 litres per minute."

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 6a6839358b346f94\n    rule: claim-unsupported\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:00Z\n"
- name: a title
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: '---

      sources: [spec.md]

      ---

      The St. Louis plant has 900 valves.

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 7f88c95fe00e6ffb\n    rule: fact-uncited\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:04Z\n  - fingerprint: 2cd3af53cb0a0c27\n    rule: fact-unsourced\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:04Z\n"
- name: facts on both sides of a title
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: '---

      sources: [spec.md]

      ---

      In 1987 Gen. Lee bought 900 valves.

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 6be0d53cf23be07b\n    rule: fact-uncited\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:09Z\n  - fingerprint: 1741f295e7c7de90\n    rule: fact-unsourced\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:09Z\n  - fingerprint: 34b3b63d8773af5f\n    rule: fact-uncited\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:09Z\n  - fingerprint: 2d025f07cf4a2f8f\n    rule: fact-unsourced\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:09Z\n"
- name: a title in a claim
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: '---

      sources: [spec.md]

      ---

      In 1987 the St. Louis plant of 900 valves pumps 450 litres per minute.[^1]


      [^1]: spec.md — "The plant pumps 450 litres per minute."

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 89c82d58c6dddce2\n    rule: fact-unsourced\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:13Z\n  - fingerprint: 14a6c63a4cd459e4\n    rule: claim-unsupported\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:13Z\n"
- name: a timestamp
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: '---

      sources: [spec.md]

      ---

      The plant has 900 valves, said at [112:30].

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: dbb809d106e6b42f\n    rule: fact-uncited\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:18Z\n  - fingerprint: 09a132929d62e517\n    rule: fact-unsourced\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:18Z\n"
- name: a timestamp in a claim
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: 'Since 1987 the plant pumps 450 litres per minute [12:34].[^1]


      [^1]: spec.md — "The plant pumps 450 litres per minute."

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 44f7cc33d4c31ca3\n    rule: claim-unsupported\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:21Z\n"
- name: a time before a path
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: '---

      sources: [spec.md]

      ---

      The plant has 900 valves (1:30, raw/talk.vtt).

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 4aae7c420ba70c31\n    rule: fact-uncited\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:24Z\n  - fingerprint: 671e1d892d7bf7cb\n    rule: fact-unsourced\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:24Z\n"
- name: a time of day
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: '---

      sources: [spec.md]

      ---

      The plant opens 900 valves at 10:35.

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: dcfab59cb72298a5\n    rule: fact-uncited\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:27Z\n  - fingerprint: f38aa92dcb65b342\n    rule: fact-unsourced\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:27Z\n"
- name: a time of day in a claim
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: 'At 10:35 the plant pumps 450 litres per minute.[^1]


      [^1]: spec.md — "The plant pumps 450 litres per minute."

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: dc6d12a47c8df1fb\n    rule: claim-unsupported\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:30Z\n"
- name: a key
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: 'Since 1987 the plant 7XF432I9 pumps 450 litres per minute.[^1]


      [^1]: spec.md — "The plant pumps 450 litres per minute."

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 1b2cb856a0233bc9\n    rule: claim-unsupported\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:32Z\n"
- name: an identifier
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: '---

      sources: [spec.md]

      ---

      The plant has 900 valves in `valve_table`.

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 2ba7463387b55009\n    rule: fact-uncited\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:35Z\n  - fingerprint: f6647a24de085872\n    rule: fact-unsourced\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:35Z\n"
- name: a date in digits
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: '---

      sources: [spec.md]

      ---

      The plant got its valves on 05.03.2024.

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: cb991641d0451032\n    rule: fact-uncited\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:39Z\n  - fingerprint: 7f28d87d50b6cab7\n    rule: fact-unsourced\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:39Z\n"
- name: a number in words
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: '---

      sources: [spec.md]

      ---

      The plant has two hundred five valves and 900 hoses.

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 596690990fd93612\n    rule: fact-uncited\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:42Z\n  - fingerprint: 82d382bc7d0f059f\n    rule: fact-unsourced\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:42Z\n"
- name: a contradicted claim with a timestamp
  wiki: plant
  base:
    wiki/plant.md: '# Plant

      '
  head:
    wiki/plant.md: 'The plant pumps 900 litres per minute [12:34].[^1]


      [^1]: spec.md — "The plant pumps 450 litres per minute."

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 986e1fa0798236a9\n    rule: claim-unsupported\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:47Z\n"
- name: an overwritten claim with a title
  wiki: plant
  base:
    wiki/plant.md: 'The St. Louis plant pumps 450 litres per minute.[^1]


      [^1]: spec.md — "The plant pumps 450 litres per minute."

      '
  head:
    wiki/plant.md: 'The St. Louis plant pumps 600 litres per minute.[^1]


      [^1]: new.md — "The plant pumps 600 litres per minute."

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: cefdab0c4492c96b\n    rule: claim-overwritten\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:52Z\n"
- name: a deleted inferred claim
  wiki: plant
  base:
    wiki/plant.md: 'The plant pumps 450 litres per minute ^[inferred].[^1]


      [^1]: spec.md — "The plant pumps 450 litres per minute."

      '
  head:
    wiki/plant.md: 'The plant is there.

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 2272c5eb6ee2baa7\n    rule: claim-overwritten\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:26:57Z\n"
- name: an overwritten fact with a title
  wiki: plant
  base:
    wiki/plant.md: '---

      sources: [spec.md]

      ---

      The St. Louis plant pumps 450 litres per minute.

      '
  head:
    wiki/plant.md: '---

      sources: [spec.md, new.md]

      ---

      The St. Louis plant pumps 600 litres per minute.

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 287375cb7180ee73\n    rule: fact-overwritten\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:27:01Z\n  - fingerprint: 3b6eb718ac48b2fb\n    rule: fact-uncited\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:27:01Z\n"
- name: an overwritten fact with a key
  wiki: plant
  base:
    wiki/plant.md: '---

      sources: [spec.md]

      ---

      The plant pumps 450 litres per minute [1].


      ## Sources


      [1] raw/spec.md

      '
  head:
    wiki/plant.md: '---

      sources: [spec.md, new.md]

      ---

      The plant pumps 600 litres per minute [1].


      ## Sources


      [1] raw/spec.md

      '
    .verify-overrides.yaml: "overrides:\n  - fingerprint: 9c537f2e4cc54b4c\n    rule: fact-overwritten\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:27:05Z\n  - fingerprint: 3e3819f745148d0a\n    rule: fact-uncited\n    path: wiki/plant.md\n    reason: accepted\n    by: \"Writer <writer@example.com>\"\n    at: 2026-12-30T01:27:05Z\n"
