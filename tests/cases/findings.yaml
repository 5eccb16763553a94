# What structure decides, and findings on real wikis that were false.
wiki: bare
steps:
  ferry: &ferry "# Ferry year\n\nThe ferry carried 4,300 cars and 1,250 bicycles in the summer.\n\nThe ramp can bear 180 tonnes. Dogs may travel on the upper deck.\n\nThe cabin is heated through the winter. Tickets are sold at the kiosk on the quay.\n"
  inside: &inside {write: wiki/raw/articles/pump.md, text: "# Pump\n\nThe filter is changed weekly by the night crew.\n"}
  pump: &pump {write: raw/pump.md, text: "A slow pump is often a clogged pump.\n"}
cases:
  # One more word in the lead-in does not change the verdict.
  - {name: from the manual, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nFrom the manual: \"The ferry must never sail after dark in winter.\"\n", warnings: [quote-suspect], verified: 0}
  - {name: from the user manual, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nFrom the user manual: \"The ferry must never sail after dark in winter.\"\n", warnings: [quote-suspect], verified: 0}
  - {name: nearly from the manual, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nFrom the manual: \"The cabin is heated through the autumn.\"\n", errors: [quote-not-found]}
  - {name: handles an invented figure, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nThe booking service handles 4,750 events.\n", warnings: [fact-unsourced], verified: 0}
  - {name: ingests an invented figure, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nThe booking service ingests 4,750 events.\n", warnings: [fact-unsourced], verified: 0}
  - {name: the makers say an invented figure, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nThe makers say that the hull weighs 4,750 tonnes.\n", warnings: [fact-unsourced], verified: 0}

  # Findings on real wikis that were false.
  - name: the named source is gone, and its namesake in another folder is not it
    before: [{write: raw/outlines/pump-talk.md, text: "# Outline\n\n- pumps\n- filters\n"}]
    change: [{write: wiki/sources/pump-talk.md, text: "---\ntype: source\nsources:\n  - raw/transcripts/pump-talk.md\n---\n# Pump talk\n\n> \"The filter is changed weekly by the night crew.\"\n"}]
    errors: [source-missing]
    also: [quote-unchecked]
  - {name: sources inside the pages' folder, before: [*inside], page: "---\nsources: [raw/articles/pump.md]\n---\n# P\n\n> \"The filter is changed weekly by the night crew.\"\n"}
  - {name: an invented quote with sources inside the pages' folder, before: [*inside], page: "---\nsources: [raw/articles/pump.md]\n---\n# P\n\n> \"The filter cleans itself and needs no crew.\"\n", errors: [quote-not-found]}
  - name: a source line also links to the author's page
    before: [*pump, {write: wiki/entities/ada.md, text: "# Ada\n\n一位工程师。\n"}]
    change: [{write: wiki/sources/pump.md, text: "---\ntype: source\nsource_file: raw/pump.md\n---\n\n来源：[[entities/ada]] · [原文](https://example.com/pump)\n\n水泵变慢通常是因为堵塞。\n"}]
  - name: names that the page itself proposes
    before: [*pump]
    change: [{write: wiki/slow.md, text: "---\nsources: [raw/pump.md]\n---\n# 排查\n\n## 建议记录的指标\n\n我们应该增加这些指标：\n\n- `inlet_wait_ms`：等待进水的时间；\n- `valve_open_ms`：开阀的时间。\n"}]
  - name: a dotted date is the source's own
    before: [{write: raw/talk.md, text: "---\npublished: 2025-03-27\n---\nНасос останавливается ночью.\n"}]
    change: [{write: wiki/sources/talk.md, text: "---\nsources: [raw/talk.md]\n---\n# Доклад\n\nВидео о насосе вышло на канале мастерской (27.03.2025).\n"}]
  - name: the date in an attribution is no part of the claim
    source: "---\npublished: 2025-03-27\n---\n\nThe harbour has news.\n\nMuch was said.\n\nAt 450 litres, the pump is no longer a spare. It now carries the whole harbour.\n"
    page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"At 450 litres, the pump is no longer a spare. It now carries the whole harbour.\" — Harbour Weekly, March 2025\n"
  - name: speech joined across she said
    source: "\"If you want dry boots,\" she said, \"you have to clean the filter every week.\"\n"
    page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"If you want dry boots, you have to clean the filter every week.\"\n"
  - name: the frontmatter settles which namesake a title link means
    before: [{write: raw/reports/Pump-Brief.md, text: "The pump stops at night.\n"}, {write: raw/outlines/Pump-Brief.md, text: "- pump\n"}]
    change: [{write: wiki/night.md, text: "---\nsources: [raw/reports/Pump-Brief.md]\n---\n# Night\n\nThe pump rests after dark.\n\n## Sources\n\n- [[Pump Brief]]\n"}]
    warnings: [link-broken]
  - name: speech is not joined across a denial
    source: "\"If you want dry boots,\" she never said, \"you have to clean the filter every week.\"\n"
    page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"If you want dry boots, you have to clean the filter every week.\"\n"
    errors: [quote-not-found]
  - {name: an identifier with a citation of its own, before: [*pump], page: "# P\n\nThe pump logs `inlet_wait_ms` (source: pump.md).\n", warnings: [fact-unsourced], verified: 0}
  - {name: a number after a word and a dot, source: "The study is at 10.3389/fwat.2023.1123190 now.\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\nThe study was filed as 10.3389/fwat.2023.1123190 by its authors.\n", verified: 0}
  - {name: a DOI holds no figure, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nThe report on the ferry is kept as 10.5555/harbour.20417 in the archive.\n", verified: 0}
  - {name: a figure beside a DOI is looked for, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nThe report 10.5555/harbour.20417 says that the ramp bears 950 tonnes.\n", warnings: [fact-unsourced], says: '"950" is not', verified: 0}
  - name: a figure in a statement that is marked as inferred
    source: *ferry
    before: [{write: .verify.yaml, text: "rules: {fact-uncited: warning}\n"}]
    page: "---\nsources: [raw/source.md]\n---\n# P\n\nA second boat could carry 9,000 cars.^[inferred]\n"
    verified: 0
  - {name: a motto that nobody is said to have spoken, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n## Safety\n\n\"One boat should have only one master.\"\n\nThat is why the crew never vote.\n", verified: 0}
  - {name: marks set off a phrase in a script without spaces, source: &chinese "渡轮每天早上从北边的码头准时出发开往对岸。\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n它采用“每天早上从北边码头准时出发”的做法。\n", verified: 0}
  - {name: a bent sentence in a script without spaces, source: *chinese, page: "---\nsources: [raw/source.md]\n---\n# P\n\n我们知道“渡轮每天早上从南边的码头准时出发开往对岸。”所以很方便。\n", warnings: [quote-suspect], verified: 0}
  - {name: a note starts with a term in a script without spaces, source: *chinese, page: "---\nsources: [raw/source.md]\n---\n# P\n\n> “夜间停航的老规矩”还值得再讨论一下。\n", verified: 0}
  - {name: a file is mentioned in passing beside a source, source: *ferry, page: "# P\n\nSource: `raw/source.md` (first seen in the harbour's `NOTES.md`)\n", verified: 0}
  - {name: a second source in code marks is missing, source: *ferry, page: "# P\n\nSources: `raw/source.md`, `raw/gone.md`\n", warnings: [source-missing], verified: 0}
  - {name: a log names a source that is gone, change: [{write: wiki/log.md, text: "# Log\n\n## [2026-01-05] ingest | Tides\n\nSource: raw/tides.md\n"}]}
  - name: a link in brackets fits several pages
    before: [{write: wiki/a/crane.md, text: "# Crane\n"}, {write: wiki/b/crane.md, text: "# A bird\n"}]
    page: "# P\n\nCars are lifted aboard (via [[crane]]) in winter.\n"
    warnings: [link-ambiguous]
    verified: 0
  - name: a summary gives only its source's address
    before: [{write: wiki/talk.md, text: "# A talk\n\n- Recording: https://example.com/talk\n"}]
    page: "---\nsources: [talk.md]\n---\n# P\n\nThe speaker likes ferries.\n"
    verified: 0
  - name: a slogan in a sentence, and a link to a topic with one source
    source: *ferry
    before: [{write: wiki/topics/year.md, text: "---\nsources: [raw/source.md]\n---\n# The year\n"}]
    page: "# P\n\nWe prefer the \"slow and steady all season\" ([[year]]) way of running it.\n"
    verified: 0
  - {name: a bent phrase in a sentence and a link to a summary, source: *ferry, before: &summary [{write: wiki/sources/year.md, text: "---\nsources: [raw/source.md]\n---\n# The year\n"}], page: "# P\n\nIt helps that \"tickets are sold at the booth on the quay\" ([[year]]) every day.\n", errors: [quote-not-found]}
  - {name: an invented sentence and a link to a summary, source: *ferry, before: *summary, page: "# P\n\nOne rule stands out: \"The ferry must never sail after dark.\" ([[year]])\n", errors: [quote-not-found]}
  - {name: any label for a source's exact path, source: *ferry, page: "# P\n\n- Urtext: `raw/source.md`\n\nThe ramp bears 950 tonnes.\n", warnings: [fact-unsourced], verified: 0}
  - {name: words lead up to a source's path, source: *ferry, page: "# P\n\n**Raw:** kept whole as `raw/source.md`\n", verified: 0}
  - {name: an index has a section of sources, change: [{write: wiki/talk.md, text: "# A talk\n"}, {write: wiki/index.md, text: "# Index\n\n- [[welcome]]\n\n## Sources\n\n- [[talk]]\n"}]}
  - {name: an uncited translation is displayed, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"Зимой каюту отапливают каждый день.\"\n", verified: 0}
  - {name: an uncited translation follows a label, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nВывод: \"Зимой каюту отапливают каждый день недели.\"\n", verified: 0}
  - {name: a term in bold opens an item, source: *ferry, before: *summary, page: "# P\n\n- **\"Quay runners\"** ([[year]]) — they carry the mail.\n", verified: 0}
  - {name: several authors write an invented phrase, source: "The pump stops at night.\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\nThe authors write that \"the crane never dropped a crate in any trial\".\n", warnings: [quote-suspect], verified: 0}
  - {name: a file is mentioned in passing after a phrase, source: *ferry, page: "# P\n\nIt prints a \"daily loading plan\" (kept as `plans/today.json`) each morning.\n", verified: 0}
  - {name: a missing source in code marks after a quote, source: *ferry, page: "# P\n\n\"The cabin is heated\" (see `gone.md`).\n", errors: [source-missing]}
  - {name: speech goes on after a long tag with initials, source: "“The pump is old,” said Ada Lind, a longtime U.S. marine engineer who joined the yard from the navy last spring. “It still runs every night.”\n", quote: "The pump is old. It still runs every night."}
  - {name: initials end a tag before another speaker's, source: "“The pump is old,” said Ada Lind of the U.S. Ben replied, “It still runs every night.”\n", quote: "The pump is old, It still runs every night.", errors: [quote-not-found]}
  - {name: speech goes on after its tag's full stop, source: "“The pump is old,” said Ada Lind, an engineer at the yard. “It still runs every night.”\n", quote: "The pump is old. It still runs every night."}
  - {name: a sentence is highlighted in parts, source: "A pump is ==a promise to the harbour====. And pumps age.==\n", quote: "A pump is a promise to the harbour. And pumps age."}
  - {name: a title opens a list item, source: "The pump stops at night.\n", page: "# Ada\n\n- \"How I drained a harbour by hand\" (May 2026) — her first talk\n", verified: 0}
  - name: a list of sources links to a topic that has none
    before: [{write: wiki/ada.md, text: "# Ada\n\nAn engineer.\n"}]
    change: [{write: wiki/tides.md, text: "# Tides\n\nThey turn.\n\n## Sources\n\n- [[ada]] — who told us\n"}]
  - name: a remark mentions a file that has namesakes
    before: [{write: raw/a/package.json, text: "{}\n"}, {write: raw/b/package.json, text: "[]\n"}]
    change: [{write: wiki/engine.md, text: "# Engine\n\nIt needs a recent runtime (package.json says which).\n"}]
  - {name: a template has placeholders, change: [{write: wiki/templates/boat.md, text: "---\ncreated: {{date}}\n---\n# Boat\n\nSee [[another boat]].\n"}]}
  - {name: a template's quote is checked, before: [{write: raw/source.md, text: *ferry}], change: [{write: wiki/templates/boat.md, text: "# Boat\n\nIt sank.[^1]\n\n[^1]: source.md — \"The ferry sank twice.\"\n"}], errors: [quote-not-found]}
  - name: a name with two commas stands before another in a list
    before: [{write: "raw/a/Pumps, Valves, and Pipes.md", text: "They leak.\n"}, {write: raw/a/Tides.md, text: "They turn.\n"}]
    change: [{write: wiki/yard.md, text: "---\nsources: [raw/a/Pumps, Valves, and Pipes.md, raw/a/Tides.md]\n---\n# Yard\n\nIt is wet.\n"}]

  # Kinds of finding that were too often false are left to the review, or to `strict`.
  - {name: a cited translation, source: *ferry, page: &translated "# P\n\nDort steht: \"Die Kabine wird den ganzen Winter über beheizt.\" (source: source.md)\n", verified: 0, warnings: [quote-unchecked]}
  - {name: an uncited translation, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"Die Kabine wird den ganzen Winter über beheizt.\"\n", verified: 0}
  - {name: a cited translation in strict, source: *ferry, before: [&strict {write: .verify.yaml, text: "preset: strict\nrules: {sidecar-missing: off, page-unindexed: off, page-uncited: off, update-unannounced: off}\n"}], page: *translated, errors: [quote-unchecked], says: translation}
  - {name: a translation is no anchor, source: *ferry, quote: "Die Kabine wird den ganzen Winter über beheizt.", errors: [quote-not-found], says: another language}
  - name: a quote is no translation of a source that is partly in its language
    source: "Die Kabine wird den ganzen Winter über mit Holz beheizt.\n\nThe ferry is the oldest of the boats that we have in the harbour.\n"
    page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"Nobody is allowed to smoke on the bridge.\"\n"
    errors: [quote-not-found]
  - name: a bent quote is no translation of a second source
    source: *ferry
    before: [{write: raw/hafen.md, text: "Der Hafen ist im Winter für die Boote nicht offen.\n"}]
    page: "---\nsources: [raw/source.md, raw/hafen.md]\n---\n# P\n\n> \"Tickets are sold at the booth on the quay.\"\n"
    errors: [quote-not-found]
  - {name: a note in a blockquote is near its source, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n## Fares\n\n> Tickets are sold at a kiosk on the quay.\n", verified: 0}
  - {name: a short phrase is near its page's one source, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nSo \"dogs may ride on the upper deck\" there.\n", warnings: [quote-suspect], verified: 0}
  - {name: a short phrase is near one of several sources, source: *ferry, before: [*pump], page: "---\nsources: [source.md, pump.md]\n---\n# P\n\nSo \"dogs may ride on the upper deck\" there.\n", verified: 0}
  - {name: a phrase has a negation put in, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nSo \"dogs may not travel on the upper deck\" there.\n", warnings: [quote-suspect], verified: 0}
  - {name: a long phrase is near one of several sources, source: *ferry, before: [*pump], page: "---\nsources: [source.md, pump.md]\n---\n# P\n\nSo \"tickets are sold at the booth on the quay\" there.\n", warnings: [quote-suspect], verified: 0}
  - {name: a displayed quote is punctuated anew, source: *ferry, page: &commas "---\nsources: [raw/source.md]\n---\n# P\n\n> \"Tickets are sold at the kiosk, on the quay.\"\n"}
  - {name: a displayed quote is punctuated anew in strict, source: *ferry, before: [*strict], page: *commas, errors: [quote-inexact]}
  - {name: uncited numbers that name things, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nThe crew follow Section 8.3 on board.\n\nThe post of Jan 27 says more about the crew.\n", verified: 0}
  - {name: a cited number that names a thing, source: *ferry, page: "# P\n\nThe crew follow Section 8.3 on board (source: source.md).\n", warnings: [fact-unsourced], verified: 0}
  - {name: a figure beside a quote is elsewhere in its source, source: *ferry, page: "# P\n\nWith 4,300 cars aboard, \"the cabin is heated through the winter\" (source: source.md).\n"}
  - {name: a figure beside a quote is nowhere in its source, source: *ferry, page: "# P\n\nWith 7,900 cars aboard, \"the cabin is heated through the winter\" (source: source.md).\n", warnings: [claim-unsupported]}
  - {name: a listed summary names no source, before: [&bare {write: wiki/sources/talk.md, text: "# A talk\n"}], page: &listed "---\nsources: [talk]\n---\n# P\n\nThe speaker likes ferries.\n", verified: 0}
  - {name: a listed summary names no source in strict, before: [*bare, *strict], page: *listed, errors: [source-missing]}
  - {name: the gloss on a source speaks of a file, source: *ferry, page: "# P\n\nIt floats.\n\n## Sources\n\n- [The year](../raw/source.md) — cars, tickets, plans/today.json\n", verified: 0}
  - name: a topic in the gloss on a source lends the page none of its own sources
    source: *ferry
    before:
      - &ramp {write: raw/ramp.md, text: "The ramp bears 950 tonnes.\n"}
      - {write: wiki/topics/ramps.md, text: "---\nsources: [raw/ramp.md]\n---\n# Ramps\n"}
    page: "# P\n\nThe ramp bears 950 tonnes.\n\n## Sources\n\n- `raw/source.md` — on cars, and on [[ramps]]\n"
    warnings: [fact-unsourced]
    verified: 0
  - name: a summary in the gloss on a source stands for its own
    source: *ferry
    before: [*ramp, {write: wiki/sources/ramps.md, text: "---\nsources: [raw/ramp.md]\n---\n# Ramps\n"}]
    page: "# P\n\nThe ramp bears 950 tonnes.\n\n## Sources\n\n- `raw/source.md` — on cars; [[ramps]] — on weights\n"
    verified: 0
  - name: a source in the gloss on another counts
    source: *ferry
    before: [*ramp]
    page: "# P\n\nThe ramp bears 950 tonnes.\n\n## Sources\n\n- `raw/source.md` — on cars; `raw/ramp.md` — on weights\n"
    verified: 0
  - name: a word of a title in a gloss is no source
    before: [{write: raw/acme.md, text: "Acme makes ropes.\n"}, {write: wiki/ada.md, text: "# Ada\n"}]
    page: "# P\n\nThe ramp bears 950 tonnes.\n\n## Sources\n\n- [[ada]] — \"On ramps | Ada (Acme)\"\n"
    verified: 0
  - name: two entries of a list are not joined into a path that has moved
    before: [{write: raw/talks/tides.md, text: "It ebbs.\n"}, {write: raw/talks/winds.md, text: "It blows.\n"}]
    page: "---\nsources: [talks/tides, talks/winds.md]\n---\n# P\n"
    verified: 0
  - name: a word of a title is no page
    before: [{write: wiki/a/ramps.md, text: "# A\n"}, {write: wiki/b/ramps.md, text: "# B\n"}]
    page: "# P\n\n## Sources\n\n- The yard's handbook on boats and ramps\n"
    verified: 0
  - name: the label before a path is no source
    before: [{write: raw/code/pump.js, text: "run();\n"}, {write: raw/style/pump.css, text: "a {}\n"}]
    page: "# P\n\n## Sources\n\n- Pump: `raw/code/`\n"
    verified: 0
  - name: a path stands under a quotation in its blockquote
    source: "The cabin is heated through the winter months.\n"
    before: [{write: raw/other.md, text: "The ramp is painted every spring.\n"}]
    page: "# P\n\n> \"The ramp is painted every spring.\"\n>\n> `raw/source.md:1`\n"
    errors: [quote-not-found]
  - {name: the sentence before a quote has a negation and no full stop, source: "The job does not need power You could do it by hand.\n", quote: "You could do it by hand."}
  - {name: a quote starts a line of a string in code, source: 'warn("It is shut.\nTry the north gate instead.");', quote: "Try the north gate instead."}
  - {name: a quote starts with a command of TeX, source: 'So $\nabla f$ is the slope of the hill.', quote: '$\nabla f$ is the slope of the hill.'}
  - name: a file's name has two spaces in a row
    before: [{write: "wiki/High  tide.md", text: "# High tide\n"}]
    page: "# P\n\nSee [[High  tide]].\n"
    verified: 0
  - name: a word of a title is no source
    before: [{write: raw/acme.md, text: "Acme makes ropes.\n"}]
    page: "# P\n\nThe ramp bears 950 tonnes.\n\nSource: *On ramps | Ada (Acme)* — a talk\n"
    verified: 0
  - name: a source's name has a dash after brackets
    before: [{write: "raw/Talk (2031) - notes.md", text: "The ramp bears 950 tonnes.\n"}]
    page: "# P\n\nThe ramp bears 950 tonnes.\n\nSource: raw/Talk (2031) - notes.md\n"
    verified: 0
  - {name: a callout shows an example, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n> [!warning] \"Boats come first\" — our motto\n> Plan around them.\n", verified: 0}
  - {name: a callout has a sentence that is like none in the source, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n> [!bug] Too vague\n> \"Things are better when they are done well.\"\n", verified: 0}
  - {name: a callout has a bent sentence, source: &cabin "The cabin is heated through the winter months.\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n> [!tip]\n> \"The cabin is cooled through the winter months.\"\n", errors: [quote-not-found]}
  - {name: a blockquote with a citation is bent, source: *cabin, page: "# P\n\n> The cabin is cooled through the winter months. (raw/source.md)\n", warnings: [quote-suspect], verified: 0}
  - {name: a callout for quotes is bent, source: *cabin, page: "# P\n\n> [!quote]\n> The cabin is cooled through the winter months.\n", warnings: [quote-suspect], verified: 0}
  - {name: a dash and a file follow a bent phrase, source: *cabin, page: "# P\n\n\"cooled through the winter months\" — raw/source.md\n", errors: [quote-not-found]}
  - name: a list of figures with no spaces is no long number
    source: "We tried loads of 20, 50, 100, 200 and 500 cars.\n"
    page: "---\nsources: [raw/source.md]\n---\n# P\n\nThe trial had loads of {20,50,100,200,500} cars.\n"
    verified: 0
  - name: a name has a list of its own
    before: [{write: "raw/Wind, rain, and fog in spring, summer, and autumn.md", text: "It is wet.\n"}]
    page: "# P\n\nThe weather is poor (source: Wind, rain, and fog in spring, summer, and autumn.md).\n"
    verified: 0
  - {name: a remark in brackets follows a wikilink, page: "# P\n\nSee [[welcome]](1945) first.\n", verified: 0}
  - {name: a remark in brackets follows a dead wikilink, page: "# P\n\nSee [[farewell]](1945) first.\n", warnings: [link-broken], verified: 0}
  - {name: a remark after a phrase starts with a file's name, source: *ferry, page: "# P\n\nWe want \"a map and not a manual\" (CREW.md explains why).\n", verified: 0}
  - {name: a link after a dash is to a speaker with no page, page: "# P\n\n> \"The ferry must never sail after dark.\" — [[Ada Lind]]\n", warnings: [source-missing], verified: 0}
  - {name: a long title is displayed, source: *ferry, page: "# P\n\n**\"Which Boats Matter for Trade? A Short Survey of Ferry Timetables and Their Effects on Small Island Towns\"**\n", verified: 0}
  - name: several links after a phrase are examples of it
    source: *ferry
    before: [{write: wiki/sources/year.md, text: "---\nsources: [raw/source.md]\n---\n# The year\n"}, {write: wiki/sources/talk.md, text: "# A talk\n"}]
    page: "# P\n\nWe doubt the \"glossy harbour reports\" ([[year]], [[talk]]) of late.\n"
    verified: 0
  - name: a listed summary has the name of a topic
    source: *ferry
    before: [{write: wiki/sources/year.md, text: "---\nsources: [raw/source.md]\n---\n# The year\n"}, {write: wiki/topics/year.md, text: "# A year\n"}]
    page: "---\nsources: [year]\n---\n# P\n\nThe ramp bears 950 tonnes.\n"
    warnings: [fact-unsourced]
    verified: 0
  - name: a related page has the name of a source
    before: [*pump, {write: wiki/topics/pump.md, text: "# Pumps\n"}]
    page: "---\nrelated: [\"[[pump]]\"]\n---\n# P\n\nThe ramp bears 950 tonnes.\n"
    verified: 0
  - {name: a log links to a page that is gone, change: [{write: wiki/log.md, text: "# Log\n\n## [2026-01-05] ingest | Tides\n\nAdded [[tides]].\n"}]}
  - name: an index lists pages without links
    change: [{write: wiki/tides.md, text: "# Tides\n"}, {write: wiki/index.md, text: "# Index\n\n- slug: tides\n- slug: welcome\n"}]
  - {name: an ellipsis leaves out a word that starts with non, source: "The two boats, both non-smoking, sail at noon.\n", quote: "The two boats … sail at noon."}
  - {name: an invented figure that ends its sentence, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nIn the yearly safety trial the ferry scored 93.4.\n", warnings: [fact-unsourced], verified: 0}
  - {name: an invented figure in a cell, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n| Boat | Score |\n|---|---|\n| The old ferry | 93.4 |\n", warnings: [fact-unsourced], verified: 0}
  - {name: an invented count in Chinese, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n这艘渡轮每个星期运送 870 辆汽车。\n", warnings: [fact-unsourced], verified: 0}
  - {name: a template's placeholder is no source, source: *ferry, page: "# P\n", before: [{write: wiki/templates/note.md, text: "---\nsources: [raw/SLUG.md]\n---\n# Note\n"}], change: [{append: wiki/templates/note.md, text: "\nSource: raw/OTHER.md\n"}], verified: 0}
  - {name: a file's name may end in an ellipsis, before: [{write: raw/And so....md, text: "It ends.\n"}, {write: raw/b.md, text: "It starts.\n"}], page: "---\nsources: [raw/And so....md, raw/b.md]\n---\n# P\n", verified: 0}
  - name: a missing source with several namesakes
    before: [{write: raw/north/log.md, text: "It ends.\n"}, {write: raw/south/log.md, text: "It starts.\n"}]
    page: "---\nsources: [raw/east/log.md]\n---\n# P\n"
    warnings: [source-missing]
    says: did you mean "raw/north/log.md"
    verified: 0
  - {name: a reference that ends in a source's path, source: *ferry, page: "# P\n\n## Sources\n\n- Ada, L. (2031). The ferry year. raw/source.md\n", verified: 0}
  - {name: a gloss on an address names no source, source: *ferry, page: "# P\n\n## Sources\n\n- raw/source.md\n- [The guide](https://example.com/guide) — NOTES.md and its load order\n", verified: 0}
  - {name: a number in a missing source's name, source: *ferry, page: "---\nsources: [\"All 512,000 nails..md\"]\n---\n# P\n", warnings: [source-missing], says: "All 512,000 nails..md", verified: 0}

  # A figure with no citation is looked for if it measures or counts something.
  - {name: a whole number that counts nothing, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nThe crew lock the log file with chmod 640.\n", verified: 0}
  - {name: a whole number in the words of a cell, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n| Fault | Meaning |\n|---|---|\n| The gate is shut (403) | Nobody may board |\n", verified: 0}
  - {name: a whole number that fills its cell, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n| Boat | Seats |\n|---|---|\n| The old ferry | 403 |\n", warnings: [fact-unsourced], verified: 0}
  - {name: a version in a cell, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n| Tool | Use |\n|---|---|\n| Helm 4.6 | It steers the boat |\n", verified: 0}
  - {name: the numbers of an outline, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n- 2.1.7 How the ramp is lowered\n", verified: 0}
  - {name: a section sign and a key, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nThe rule comes from §3.4 of the paper at arXiv:1603.05027 on ramps.\n", verified: 0}
  - {name: a note on length, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nThe cabin is heated. (108 words)\n", verified: 0}
  - {name: two cells that look like one number, source: "Model Heads Size\nLarge 16 307M\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\nThe large model has 307M weights in all.\n", verified: 0}
  - {name: a date with two spaces in it, source: "Written on January  3, 2022\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\nThe note was written on January 3, 2022 at sea.\n", verified: 0}

  # Outside the Latin script, a displayed sentence that is like nothing in the sources may be a motto.
  - {name: a motto in another script, source: *chinese, page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"一条船只能有一位船长，否则迟早会出大事。\"\n", verified: 0}
  - {name: a motto with a name after it, source: *chinese, page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"一条船只能有一位船长，否则迟早会出大事。\" —— 王船长\n", errors: [quote-not-found], verified: 0}
  - {name: a motto under a heading for quotes, source: *chinese, page: "---\nsources: [raw/source.md]\n---\n# P\n\n## 引用\n\n> \"一条船只能有一位船长，否则迟早会出大事。\"\n", errors: [quote-not-found], verified: 0}
  - {name: a motto in strict, source: *chinese, page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"一条船只能有一位船长，否则迟早会出大事。\"\n", before: [*strict], errors: [quote-unchecked], says: "own words", verified: 0}
  - {name: a displayed sentence in another script is bent, source: *chinese, page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"渡轮每天早上从南边的码头准时出发开往对岸。\"\n", errors: [quote-not-found], verified: 0}
  - {name: a note in a blockquote has the words after a negation, source: "Dogs are never allowed in the heated cabin.\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n> allowed in the heated cabin\n", verified: 0}
  - {name: a citation right after a speaker's name, source: *ferry, page: "# P\n\n> \"The cabin is heated through the winter.\" — Ann Lee^[raw/source.md]\n", verified: 1}

  # Names of sources, as writers give them.
  - {name: a link whose target has a space, before: [{write: raw/ferry year.md, text: *ferry}], page: "# P\n\nSource: [the report](raw/ferry year.md)\n\n> \"The cabin is heated through the winter.\"\n"}
  - {name: a day before a path that has an and, before: [{write: raw/cars and bicycles.md, text: *ferry}], page: "# P\n\nThe ramp can bear 180 tonnes (2026-03-01,raw/cars and bicycles.md).\n", verified: 0}
  - {name: a path in the writer's own clone, source: *ferry, page: "---\nsources: [~/notes/raw/source.md]\n---\n# P\n\n> \"The cabin is heated through the winter.\"\n"}
  - {name: a path in another folder of the writer's, source: *ferry, page: "---\nsources: [/home/ann/other/source.md]\n---\n# P\n", warnings: [source-missing], verified: 0}
  - {name: a paper and its text share a name, before: [{write: raw/year.html, text: "<p>It starts.</p>"}, {write: raw/year.txt, text: *ferry}], page: "---\nsources: [year]\n---\n# P\n\n> \"The cabin is heated through the winter.\"\n"}
  - {name: a count of sources is no source, source: *ferry, page: "---\nsources: 2\n---\n# P\n\n> \"The cabin is cooled by fans all summer long.\"\n", errors: [quote-not-found], verified: 0}
  - {name: a site's name after a slash is no file, source: *ferry, page: "# P\n\nSource: Harbour Times/harbour.com\n", verified: 0}
  - {name: a label for sources in Korean, source: *ferry, page: "# P\n\n출처: raw/source.md\n\nThe ramp can bear 999 tonnes.\n", warnings: [fact-unsourced], verified: 0}
  - {name: an unwritten page among the sources, source: *ferry, page: "# P\n\n## Sources\n\n- [[pilots]]\n", warnings: [source-missing], says: write that page, verified: 0}
  - {name: a namesake in an unrelated folder is not offered, before: [{write: docs/NOTES.md, text: "Notes.\n"}], page: "---\nsources: [vendor/pump/NOTES.md]\n---\n# P\n", warnings: [source-missing], says: add the file under raw/, verified: 0}

  # Words that are no quotation.
  - {name: the words of an address, source: "See https://example.com/the-night-boat-sails-twice-a-week for more.\n", quote: The night boat sails twice a week, errors: [quote-not-found]}
  - {name: a remark names terms side by side, source: *ferry, page: "# P\n\nThe boat has three decks.[^1]\n\n[^1]: They are called \"top\" \"main\" and \"low\" by the crew.\n", verified: 0}
  - {name: a title in the log is no quote, before: &saved [{write: raw/source.md, text: *ferry}], change: [{write: wiki/log.md, text: "# Log\n\n- 2026-03-01 Skipped the piece \"why the winter cabin stays cold\" (raw/source.md) for now.\n"}], verified: 0}
  - {name: a cited quote in the log is checked, before: *saved, change: [{write: wiki/log.md, text: "# Log\n\n- 2026-03-01 It seems that \"the winter cabin stays cold\" (source: raw/source.md) for now.\n"}], errors: [quote-not-found]}
  - {name: a figure in an example of what to say, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nAsk with \"book me 250 seats for a school\" at the desk.\n", verified: 0}
  - {name: a share of a figure is arithmetic, source: "The fine is 7% of sales. Sales were 200 million.\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\nOn sales of 200 million, a fine of 7% comes to 14 million.\n", verified: 0}
  - {name: a page for upkeep needs no entry in the index, before: &indexed [{write: wiki/index.md, text: "# Index\n\n- [[welcome]]\n"}], change: [{write: wiki/SCHEMA.md, text: "# Schema\n\nKeep pages short.\n"}], verified: 0}
  - {name: a topic in capitals needs one, before: [*indexed, *saved], change: [{write: wiki/RORO.md, text: "---\nsources: [raw/source.md]\n---\n# Ro-ro\n"}], warnings: [page-unindexed], verified: 0}
  - {name: a remark under the sources mentions a file in an aside, source: *ferry, page: "# P\n\n## Sources\n\n- raw/source.md\n\n> [!question] To check\n> Field names, order of loading (rules or each NOTES.md) need a look.\n", verified: 0}
  - {name: a link with no target follows a quotation, source: *ferry, page: "# P\n\nThey call it \"the warm cabin of winter\" ([the report]()) and more ([ ](<>)).\n", verified: 0}

  # A footnote takes in the lines right below it, which may be half a page.
  - name: a remark runs on through links and quotations
    source: *ferry
    page: "# P\n\nIt was a good year.[^1]\n\n[^1]: All figures here are for the old boat, which was the only one that we had before the refit.\nWe thank the [[welcome]] committee for its patience during the long winter, when the harbour was frozen and nobody could sail.\nAs the pilot likes to put it: \"a calm sea never made a sailor\".\nNext year we hope to carry more cars, to mend the ramp, to paint the cabin and to find a better cook for the crew.\n"
    verified: 0
  - name: a long footnote that names a source is checked
    source: *ferry
    page: "# P\n\nThe cabin is cold.[^1]\n\n[^1]: source.md — \"The cabin is cold through the winter.\" All figures here are for the old boat, which was the only one that we had before the refit.\nWe thank the committee for its patience during the long winter, when the harbour was frozen and nobody could sail.\nNext year we hope to carry more cars, to mend the ramp, to paint the cabin and to find a better cook for the crew.\n"
    errors: [quote-not-found]
  - name: a long footnote that quotes an address is a citation
    source: *ferry
    page: "# P\n\nThe cabin is cold.[^1]\n\n[^1]: https://example.com/year — \"The cabin is cold through the winter.\" All figures here are for the old boat, which was the only one that we had before the refit.\nWe thank the committee for its patience during the long winter, when the harbour was frozen and nobody could sail.\nNext year we hope to carry more cars, to mend the ramp, to paint the cabin and to find a better cook for the crew.\n"
    warnings: [quote-unchecked]
    verified: 0

  # Chinese and Japanese.
  - {name: a quote trails off before a sentence that has a negation, source: "渡轮每天早上从北边的码头出发\n当然，如果天气不好就停航。\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"渡轮每天早上从北边的码头出发...\"\n"}
  - {name: a Chinese quote trails off just before a negation, source: "渡轮每天早上 不从北边的码头出发。\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"渡轮每天早上...\"\n", errors: [quote-distorted]}
  - {name: who does not know a thing does not deny it, source: "他们都不知道 渡轮每天早上从北边出发\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"渡轮每天早上从北边出发\"\n"}
  - {name: a name after a long dash on the quote's own line, source: "一条船只能有一位船长，否则迟早会出大事。\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n## 引用\n\n> 一条船只能有一位船长，否则迟早会出大事。——王船长\n"}
  - {name: a Japanese translation with few kana, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nこのフェリーはとてもゆっくりしていて、みんなにあいされています。\n\n- 「冬季客室暖房費用 = 乗組員全員の年間給与総額。」 (source: raw/source.md)\n", warnings: [quote-unchecked], verified: 0}

  # A summary names its source under any label, or by its address.
  - {name: a link to a source under another label, source: *ferry, page: "# P\n\n> **Original**: [the report](../raw/source.md)\n\nThe ramp can bear 999 tonnes.\n", warnings: [fact-unsourced], verified: 0}
  - name: a summary gives its source's address
    before: [{write: raw/year.md, text: "---\nurl: https://example.com/year\n---\nThe ramp can bear 180 tonnes.\n"}]
    change: [{write: wiki/summaries/year.md, text: "---\nsource: example.com\nurl: https://example.com/year\n---\n# Year\n\n> \"The ramp can bear 999 tonnes.\"\n"}]
    errors: [quote-not-found]
  - {name: a figure opens a sentence with much code inside words, source: "Every day 120 boats run with a crew.\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n120 boats run x`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`yx`source`y.\n", verified: 0}
  - name: a figure is in the page's own source, and the next sentence cites another
    source: *ferry
    before: [{write: raw/pump.md, text: "The pump stops at night.\n"}]
    page: "---\nsource_raw: [\"[[source]]\"]\n---\n# P\n\nThe ramp can bear 180 tonnes. The pump stops at night (source: raw/pump.md).\n"
    verified: 0

  # An index may leave a part of its work to others.
  - name: a page is listed in a second index
    before: &papers [{write: wiki/index.md, text: "# Index\n\n- [[welcome]]\n- [[index-papers]]\n"}, {write: wiki/index-papers.md, text: "# Papers\n"}]
    change: &tides [{write: wiki/tides.md, text: "# Tides\n"}, {append: wiki/index-papers.md, text: "\n- [[tides]]\n"}]
    verified: 0
  - {name: a page is taken off the second index, before: [*papers, *tides], change: [{write: wiki/index-papers.md, text: "# Papers\n"}], warnings: [page-unindexed], verified: 0}
  - {name: no index links to the second one, before: [*indexed, {write: wiki/index-papers.md, text: "# Papers\n"}], change: *tides, warnings: [page-unindexed], verified: 0}
  - {name: the folder of sources is mentioned in passing, source: *ferry, page: "# P\n\nWe keep 950 clippings in one place (`raw/`).\n", verified: 0}
  - {name: a field links to a name that a source has too, before: [{write: raw/acme.md, text: "Acme builds boats.\n"}], page: "# P\n\nMaker: [[acme]]\n\nThe ramp can bear 999 tonnes.\n", verified: 0}

  # A sentence that is in no source is reported only where it is announced as someone's.
  - {name: a sentence after a name, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n- **Ada Quay:** \"Nobody should sail after dark in winter.\"\n", warnings: [quote-suspect], verified: 0}
  - {name: a sentence after a long lead-in, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nA notice that we could put up on the quay next autumn: \"Nobody should sail after dark in winter.\"\n", verified: 0}
  - {name: a sentence after a long lead-in that says who, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nAt the end of a long meeting about the timetable, Ada said: \"Nobody should sail after dark in winter.\"\n", warnings: [quote-suspect], verified: 0}
  - {name: a sentence with a blank to fill in, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nNotice: \"The ferry leaves at [time] from the north quay.\"\n", verified: 0}

  # A quote that only tidies its source is unchecked, and never verified.
  - {name: hesitations are left out, source: &speech "So we we check the uh, you know, the ramp before every sailing and it takes skil to do it safely.\n", page: &tidy "---\nsources: [raw/source.md]\n---\n# P\n\n> \"We check the ramp before every sailing\"\n", verified: 0}
  - {name: hesitations are left out in strict, source: *speech, before: [*strict], page: *tidy, errors: [quote-unchecked], says: hesitations, verified: 0}
  - {name: hesitations are left out of an anchor, source: *speech, claim: "They check the ramp before every sailing.", quote: "we check the ramp before every sailing", errors: [quote-not-found]}
  - {name: a letter is put in that may make another word, source: *speech, page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"before every sailing and it takes skill to do it safely\"\n", errors: [quote-not-found]}
  - {name: a word that is no hesitation is left out, source: "We check only the ramp before every sailing.\n", page: *tidy, errors: [quote-not-found]}
  - {name: a negation that is said twice is left out, source: "We do not check not ever the ramp before every sailing.\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"We do check not ever the ramp before every sailing\"\n", errors: [quote-not-found]}
  - {name: a letter that negates is put in, source: "The wear on the ramp is typical of a boat of her age.\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"The wear on the ramp is atypical of a boat of her age.\"\n", errors: [quote-not-found]}
  - {name: a digit is put in, source: "The ramp can bear 1800 tonnes at low tide.\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"The ramp can bear 18000 tonnes at low tide.\"\n", errors: [quote-not-found]}

  # Words before a source's path are no part of it.
  - {name: a reference with a slash before a source's path, source: *ferry, page: "# P\n\n## Sources\n\n- The ferry year. Harbour Press / Video. raw/source.md\n", verified: 0}
  - {name: Chinese words run into a source's path, source: *ferry, page: "# P\n\n渡轮在冬天有暖气（证据见raw/source.md）。\n", verified: 0}

  # A quote that cannot be checked is reported where the page gives it as a quote.
  - {name: a term before a link to a summary of an address, before: [&talk {write: wiki/sources/talk.md, text: "---\nsources: [https://example.com/talk]\n---\n# Talk\n"}], page: "# P\n\nIt is the \"floating bridge of the north\" ([[talk]]) for short.\n", verified: 0}
  - {name: a sentence before a link to a summary of an address, before: [*talk], page: "# P\n\nShe adds \"the ferry is a floating bridge for the whole north\" ([[talk]]).\n", warnings: [quote-unchecked], verified: 0}
  - {name: a motto in Chinese on a page whose source is an address, page: "---\nsources: [https://example.com/talk]\n---\n# 渡轮\n\n> \"渡轮不只是一条船，而是一座会移动的桥。\"\n", verified: 0}

  - name: a page above the folders that names no source needs no entry in the index
    before: &foldered
      - {write: wiki/index.md, text: "# Index\n\n[[welcome]] [[a]] [[b]] [[c]] [[d]] [[e]] [[f]] [[g]] [[h]] [[i]] [[j]]\n"}
      - &a {write: wiki/boats/a.md, text: "# A\n"}
      - &b {write: wiki/boats/b.md, text: "# B\n"}
      - &c {write: wiki/boats/c.md, text: "# C\n"}
      - &d {write: wiki/boats/d.md, text: "# D\n"}
      - &e {write: wiki/boats/e.md, text: "# E\n"}
      - &f {write: wiki/boats/f.md, text: "# F\n"}
      - &g {write: wiki/boats/g.md, text: "# G\n"}
      - &h {write: wiki/boats/h.md, text: "# H\n"}
      - &i {write: wiki/boats/i.md, text: "# I\n"}
      - &j {write: wiki/boats/j.md, text: "# J\n"}
    change: [{write: wiki/backlog.md, text: "# Backlog\n\nWrite up the ramp.\n"}]
    verified: 0
  - {name: a page in a folder needs an entry in the index, before: *foldered, change: [{write: wiki/boats/backlog.md, text: "# Backlog\n\nWrite up the ramp.\n"}], warnings: [page-unindexed], verified: 0}

  # An uncited quotation that verified is not altered inside its marks.
  - name: a word of a short quotation is changed
    before: &quoting
      - *pump
      - {write: raw/source.md, text: *ferry}
      - {write: wiki/p.md, text: "---\nsources: [source.md, pump.md]\n---\n# P\n\nOwners like that \"dogs may travel on the upper deck\" all year.\n"}
    change: [{replace: wiki/p.md, old: dogs may travel, new: dogs may sleep}]
    errors: [fact-overwritten]
    says: quotation
  - {name: a quotation is made shorter, before: *quoting, change: [{replace: wiki/p.md, old: "\"dogs may travel", new: "dogs \"may travel"}]}
  - {name: a quotation becomes the writer's own words, before: *quoting, change: [{replace: wiki/p.md, old: "\"dogs may travel on the upper deck\"", new: dogs may ride on the upper deck}]}
  - name: a word of a long quotation is changed
    before:
      - {write: raw/source.md, text: *ferry}
      - {write: wiki/p.md, text: "---\nsources: [source.md]\n---\n# P\n\nIt helps that \"tickets are sold at the kiosk on the quay\" all year.\n"}
    change: [{replace: wiki/p.md, old: kiosk, new: booth}]
    errors: [fact-overwritten]
    also: [quote-suspect]
  - name: a scare quote is changed
    before:
      - {write: raw/source.md, text: *ferry}
      - {write: wiki/p.md, text: "---\nsources: [source.md]\n---\n# P\n\nIt has a \"wait and see what breaks\" policy.\n"}
    change: [{replace: wiki/p.md, old: breaks, new: bends}]

  - name: a heading says up to when its section is kept
    before:
      - {write: raw/source.md, text: "---\ndate: 2031-04-22\n---\nThe quay opened on 2029-06-03, after long works.\n"}
      - {write: wiki/p.md, text: "---\nsources: [source.md]\n---\n# P\n\n## Status (as of 2031-04-22)\n\nAll is well.\n\n## The quay opened on 2029-06-03\n"}
    change: [{replace: wiki/p.md, old: "2031-04-22", new: "2031-05-01"}]
  - name: a heading has a day that its source gives for the same thing
    before:
      - {write: raw/source.md, text: "The quay opened on 2029-06-03, after long works.\n"}
      - {write: wiki/p.md, text: "---\nsources: [source.md]\n---\n# P\n\n## The quay opened on 2029-06-03\n"}
    change: [{replace: wiki/p.md, old: "2029-06-03", new: "2029-07-01"}]
    errors: [fact-overwritten]
  - name: broken frontmatter is mended
    before:
      - {write: raw/source.md, text: *ferry}
      - {write: wiki/p.md, text: "---\ntitle: The ferry carried 4,300 cars\nstatus: draft---\n\n# P\n\nSource: raw/source.md\n"}
    change: [{replace: wiki/p.md, old: "draft---", new: "draft\n---"}]

  - {name: a heading names one file or another, source: *ferry, page: "# P\n\n## The rules (CLAUDE.md/AGENTS.md)\n\nKeep them short.\n", verified: 0}
  - name: a picture has the name of a paper's text
    before: [{write: raw/ferry.md, text: *ferry}, {write: raw/assets/ferry.jpg, text: "picture"}]
    page: "---\nsources: [ferry.pdf]\n---\n# P\n\n> \"The cabin is heated through the winter.\"\n"
  - name: an index lists a page by its slug
    before: [{write: wiki/index.md, text: "# Index\n\n[[welcome]]\n\n- slug: high-tides\n"}]
    change: [{write: wiki/high-tides.md, text: "# High tides\n"}]
    verified: 0

  - {name: a page names a file at the top among its sources, before: [{write: AGENTS.md, text: "Keep pages short.\n"}], page: "---\nsources: [AGENTS.md]\n---\n# P\n\nPages are short.\n", verified: 0}
  - {name: a page names a file in another folder, before: [{write: clippings/tides.md, text: "Tides rise.\n"}], page: "---\nsources: [clippings/tides.md]\n---\n# P\n\nTides rise.\n", warnings: [source-missing], says: is no source, verified: 0}
  - {name: a quote on a page whose one source is missing, page: "---\nsources: [gone.md]\n---\n# P\n\n> \"The cabin is heated through the winter.\"\n", warnings: [source-missing], verified: 0}
  - name: a source's name has many commas
    before: [{write: "raw/a, b, c, d, e, f, g, ferry.md", text: *ferry}]
    page: "---\nsources:\n  - raw/a, b, c, d, e, f, g, ferry.md\n---\n# P\n\n> \"The cabin is heated through the winter.\"\n"
  - name: a site lists the pages below the text of an _index.md
    before: [{write: wiki/boats/_index.md, text: "# Boats\n\nOne page for each.\n"}]
    change: [{write: wiki/boats/heron.md, text: "# Heron\n"}]
    verified: 0
  - name: the index leaves out a whole folder
    before: [{write: wiki/index.md, text: "# Index\n\n[[welcome]]\n"}, *a, *b, *c, *d, *e, *f, *g, *h, *i, *j]
    change: [{write: wiki/boats/heron.md, text: "# Heron\n"}]
    verified: 0
  - name: a word of a blockquote with no marks is changed
    before:
      - {write: raw/source.md, text: *ferry}
      - {write: wiki/p.md, text: "---\nsources: [source.md]\n---\n# P\n\n> Tickets are sold at the kiosk on the quay.\n"}
    change: [{replace: wiki/p.md, old: kiosk, new: booth}]
    warnings: [fact-overwritten]
  - {name: like is no hesitation, source: "The payment was like a bribe to the harbour master.\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"The payment was a bribe to the harbour master.\"\n", errors: [quote-not-found]}
  - name: a quote on a page whose summary's source is missing
    before: [{write: wiki/sources/talk.md, text: "---\nsources: [gone.md]\n---\n# A talk\n"}]
    page: "---\nsources: [\"[[talk]]\"]\n---\n# P\n\n> \"The cabin is heated through the winter.\"\n"
    verified: 0
  - name: a figure of the page's source stands before a link to a topic that is named like another source
    before:
      - {write: raw/letter.md, text: "The yard's book value is 4,500 crowns.\n"}
      - {write: raw/value.md, text: "Value is what a thing is worth.\n"}
      - {write: wiki/value.md, text: "# Value\n"}
    page: "---\nsources: [letter.md]\n---\n# P\n\nThe yard's book value ([[value]]) is 4,500 crowns.\n"
    verified: 0
  - name: a figure and a quote are in a source that the page only links to
    before: [{write: raw/ferry.md, text: *ferry}, {write: raw/yard.md, text: "The yard built 450 boats. Every hull is tested in the basin.\n"}]
    page: "---\nsources: [ferry.md]\n---\n# P\n\nThe yard built 450 boats. Its owner says \"every hull is tested in the basin\" too. Source: [[yard]].\n"
  - name: a quote ends the gloss on one link of a list
    before: [{write: raw/ferry.md, text: *ferry}, {write: raw/yard.md, text: "Every hull is tested in the basin.\n"}]
    page: "# P\n\nRead [[yard]] (\"Every hull is tested in the basin\"), [[ferry]] and more.\n"
  - name: a sentence of links to topics follows a line's source
    before: [{write: raw/ferry.md, text: *ferry}]
    page: "# P\n\nSource: [[ferry]]. See [[welcome]], [[tides]].\n"
    warnings: [link-broken]
    verified: 0
  - {name: a figure drops its last decimal, source: "The new hull scored 87.76% in the trial.\n", page: "---\nsources: [source.md]\n---\n# P\n\nThe new hull scored 87.7% in the trial.\n", verified: 0}
  - {name: a figure has another decimal, source: "The new hull scored 87.76% in the trial.\n", page: "---\nsources: [source.md]\n---\n# P\n\nThe new hull scored 87.6% in the trial.\n", warnings: [fact-unsourced], verified: 0}
  - {name: a decade in Chinese, source: "The quay was built in the '90s.\n", page: "---\nsources: [source.md]\n---\n# P\n\n码头建于 1990 年代，至今仍在使用。\n", verified: 0}
  - {name: timestamps that are links, source: "[0:12](https://example.com/v?t=12)The ferry sails at dawn [0:15](https://example.com/v?t=15) on every weekday.\n", quote: The ferry sails at dawn on every weekday.}
  - {name: a hyphen is not told beside another word, source: "The sea-going ferry sails at dawn on every weekday.\n", quote: The sea going ferry sails at dusk on every weekday., errors: [quote-not-found], says: ': it has "dusk" where the source has "dawn"'}
  - {name: a citation follows the speaker, source: &dawn "The ferry sails at dawn on every weekday.\n", page: "# P\n\n\"The ferry sails at dawn,\" said the captain (source: source.md).\n"}
  - {name: a citation follows the speaker of an invented quote, source: *dawn, page: "# P\n\n\"We shall paint the whole hull in spring,\" said the captain (source: source.md).\n", errors: [quote-not-found]}
  - {name: a citation follows a title and its year, source: *dawn, page: "# P\n\n\"Sailing Through Winter Storms,\" printed in Hull (source: source.md).\n", verified: 0}
  - {name: a chat names its speakers as users, file: chat.json, source: '[{"user": "Ann Moss", "text": "We should paint the hull in spring."}, {"user": "Ben Reed", "text": "No."}]', page: "# P\n\n> \"We should paint the hull in spring.\" — Ben Reed (source: chat.json)\n", errors: [quote-distorted]}
  - {name: an invented sentence follows a name, source: *dawn, page: "---\nsources: [source.md]\n---\n# P\n\nAs Moss puts it, \"We shall paint the whole hull in spring.\"\n", warnings: [quote-suspect], verified: 0}
  - {name: an invented sentence in a column of quotes, source: *dawn, page: "---\nsources: [source.md]\n---\n# P\n\n| Theme | Quote |\n|---|---|\n| Paint | \"We shall paint the whole hull in spring.\" |\n", warnings: [quote-suspect], verified: 0}
  - {name: an invented sentence in a callout of a quote, source: *dawn, page: "---\nsources: [source.md]\n---\n# P\n\n> [!quote] The log\n> We shall paint the whole hull in spring.\n", warnings: [quote-suspect], verified: 0}
  - {name: a wrong speaker with a title, source: &call "Ann Moss: We must dredge first.\nBen Reed: We shall paint the whole hull in spring.\nAnn Moss: Good.\nBen Reed: Yes.\n", page: "# P\n\nAnn Moss, the harbour master, said \"We shall paint the whole hull in spring.\" (source: source.md)\n", errors: [quote-distorted]}
  - {name: a wrong speaker with no citation, source: *call, page: "---\nsources: [source.md]\n---\n# P\n\nAnn Moss said, \"We shall paint the whole hull in spring.\"\n", errors: [quote-distorted]}
  - {name: a listed path has dashes after brackets, before: [{write: "raw/Monday (am) - start/notes (am) - start.md", text: *dawn}], change: [{write: wiki/p.md, text: "# P\n\n## Sources\n\n- `raw/Monday (am) - start/notes (am) - start.md` — the notes\n"}]}
  - {name: words stand before a relative path, source: *dawn, page: "# P\n\n## Sources\n\n- [The timetable](https://example.com/t) (made from ../raw/source.md)\n", verified: 0}
  - {name: a gloss repeats the file that its quote names, source: "The chart `tides.pdf` hangs in the wheelhouse.\n", page: "# P\n\n- \"The chart `tides.pdf` hangs in the wheelhouse.\" (`tides.pdf`, en la cabina) — [[raw/source]]\n"}
  - {name: a source's name is quoted as its title, before: [{write: "raw/Why ferries sail at dawn [x1].txt", text: "Tides decide it.\n"}], change: [{write: wiki/p.md, text: "---\nsources: [\"raw/Why ferries sail at dawn [x1].txt\"]\n---\n# P\n\n> \"Why ferries sail at dawn\" — https://example.com/x1\n"}]}
  - {name: a source's name is no anchor, before: [{write: raw/Why ferries sail at dawn.txt, text: "Tides decide it.\n"}], change: [{write: wiki/p.md, text: "# P\n\nFerries sail at dawn.[^1]\n\n[^1]: raw/Why ferries sail at dawn.txt — \"Why ferries sail at dawn\"\n"}], errors: [quote-not-found]}
  - {name: a section of sources in Chinese lists the web too, source: *dawn, page: "# P\n\n码头建于 1988 年，至今仍在使用。\n\n## 來源\n\n- [[source]]\n- [新闻](https://example.com/news)\n", verified: 0}
  - {name: a source spells out ten thousands, source: "这艘渡轮每年运送五万名乘客。\n", page: "---\nsources: [source.md]\n---\n# P\n\n渡轮每年运送 5 万名乘客。\n", verified: 0}
  - {name: a field among the sources is no absent source, source: *dawn, page: "# P\n\n> \"We shall paint the whole hull in spring.\"\n\n## Sources\n\n- File: [[source]]\n- Ingested: 2026-07-22\n", errors: [quote-not-found]}
  - {name: a link to a summary says which namesake it means, before: [{write: raw/a/guide.md, text: *dawn}, {write: raw/b/guide.md, text: "The tug sails.\n"}, {write: wiki/sources/guide.md, text: "---\nsources: [raw/a/guide.md]\n---\n# Guide\n"}], change: [{write: wiki/p.md, text: "# P\n\n> \"The ferry sails at dawn\" ([[guide]])\n"}], verified: 1}
  - {name: the end of a source's name is no title, before: [{write: raw/No sign that ferries sail at dawn.txt, text: "Tides decide it.\n"}], change: [{write: wiki/p.md, text: "# P\n\nIt found that \"ferries sail at dawn\" (source: raw/No sign that ferries sail at dawn.txt).\n"}], errors: [quote-not-found]}

  # A glob names the sources that it fits.
  - name: a quote is in a source that a glob fits
    before: &days [{write: raw/talks/day-1.md, text: "The ferry sails at dawn from the north quay.\n"}, {write: raw/talks/day-2.md, text: "The tug waits.\n"}, {write: raw/talks/night.md, text: "The barge leaves at dusk from the south quay.\n"}]
    change: [{write: wiki/p.md, text: "# P\n\nSources: `raw/talks/day-*.md`\n\n> \"The ferry sails at dawn from the north quay.\"\n"}]
    verified: 1
  - {name: a quote is beside the sources that a glob fits, before: *days, change: [{write: wiki/p.md, text: "# P\n\nThe barge leaves at dusk.[^1]\n\n[^1]: `raw/talks/day-*.md` — \"The barge leaves at dusk from the south quay.\"\n"}], errors: [quote-not-found]}
  - {name: a glob fits no source, before: *days, change: [{write: wiki/p.md, text: "# P\n\nSources: `raw/talks/week-*.md`\n"}], warnings: [source-missing]}
  - name: a source has only an address
    source: "https://example.com/ferry/timetable\n"
    page: "---\nsources: [raw/source.md]\n---\n# P\n\nThe ramp bears 950 tonnes.\n\n> \"The ferry sails at dawn from the north quay.\"\n"
    errors: [source-unreadable]
    says: only an address
  - name: a folder's own page lists its pages
    before: [{write: wiki/index.md, text: "# Index\n\n- [[welcome]]\n- [[boats]]\n"}, {write: wiki/boats.md, text: "# Boats\n"}]
    change: [{write: wiki/boats/tug.md, text: "# Tug\n"}, {append: wiki/boats.md, text: "\n- [[tug]]\n"}]
  - name: another page lists a folder's pages
    before: [{write: wiki/index.md, text: "# Index\n\n- [[welcome]]\n- [[fleet]]\n"}, {write: wiki/fleet.md, text: "# Fleet\n"}]
    change: [{write: wiki/boats/tug.md, text: "# Tug\n"}, {append: wiki/fleet.md, text: "\n- [[tug]]\n"}]
    warnings: [page-unindexed]
  - {name: an ellipsis over a full stop hides hardly, source: "The gate stops at night. The gate hardly ever fails in the winter months.\n", quote: "The gate stops … fails in the winter months", errors: [quote-distorted]}
  - {name: the makers give a figure under an outline number, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n- (3.2) Check the ramp before the summer starts.\n", verified: 0}

  # A text file stands in for a missing document of its name.
  - name: a figure is replaced that the text of a missing PDF has
    before: &scan [{write: raw/ocr/ramp.txt, text: "The ramp can bear 180 tonnes in dry weather.\n"}, {write: wiki/ramp.md, text: "---\nsources: [raw/ramp.pdf]\n---\n# Ramp\n\nThe ramp can bear 180 tonnes in dry weather.\n"}]
    change: [{replace: wiki/ramp.md, old: "180", new: "250"}]
    errors: [fact-overwritten]
  - name: the text of a missing PDF lacks a quote
    before: *scan
    change: [{write: wiki/p.md, text: "# P\n\nThe ramp never sinks.[^1]\n\n[^1]: raw/ramp.pdf — \"The ramp has never sunk at all.\"\n"}]
    errors: [source-missing]

  - name: a change lets an old quote on another page be checked
    before: &lecture [*pump, {write: wiki/talk.md, text: "# Talk\n\nIt was about pumps.\n"}, {write: wiki/p.md, text: "# P\n\n> \"A slow pump is always a broken pump, as everyone knows.\" (source: [Talk](talk.md))\n"}]
    change: [&cites {append: wiki/talk.md, text: "\nA slow pump is often clogged.[^1]\n\n[^1]: pump.md — \"A slow pump is often a clogged pump.\"\n"}]
  - {name: a change lets an old quote be checked on a page that it edits, before: *lecture, change: [*cites, {append: wiki/p.md, text: "\nSee the talk.\n"}], errors: [quote-not-found]}

  - name: two quotes from letters of different years
    before: [{write: raw/1989.md, text: "Buy a good boat at a fair price.\n"}, {write: raw/2010.md, text: "A crew is worth more than its boat.\n"}, {write: wiki/price.md, text: "# Price\n\nThe owner wrote in 1989: \"Buy a good boat at a fair price.\" (source: 1989.md)\n"}]
    change: [{write: wiki/crew.md, text: "# Crew\n\nThe owner wrote in 2010: \"A crew is worth more than its boat.\" (source: 2010.md)\n"}]
  - {name: a hidden template has placeholders for links, change: [{write: wiki/.page-template.md, text: "# Title\n\n- [[entity-page-1]]\n"}]}
  - {name: a page about templates has a dead link, change: [{write: wiki/page-template.md, text: "# Title\n\n- [[entity-page-1]]\n"}], warnings: [link-broken]}
  - {name: a note under Sources ends in a site's name, before: [*pump], change: [{write: wiki/p.md, text: "# P\n\nPumps clog.\n\n## Sources\n\n- Put together from several talks on harbour.org\n"}]}
  - name: a page that is cited only links to its source
    before: [*pump, {write: raw/slide.png, text: "x"}, {write: wiki/talk.md, text: "# Talk\n\nIt was about pumps. There are [notes](../raw/pump.md) and a [slide](../raw/slide.png).\n"}]
    change: [{write: wiki/p.md, text: "# P\n\n> \"A slow pump is often a clogged pump.\" (source: [Talk](talk.md))\n"}]
    verified: 1
  - name: a summary in a Spanish folder rests on the source of its name
    before: [*pump]
    change: [{write: wiki/fuentes/pump.md, text: "# Pump\n\nThe pump moves 4,750 litres of water in a night.\n"}]
    warnings: [fact-unsourced]

  # Where those rules end.
  - name: a page that sums up an address also links to a source
    before: [*pump, {write: wiki/talk.md, text: "# Talk\n\nSummary of https://example.com/talk today. Compare [the manual](../raw/pump.md).\n"}]
    change: [{write: wiki/p.md, text: "# P\n\n> \"Nobody should ever trust a pump that is quiet at night.\" (source: [Talk](talk.md))\n"}]
    warnings: [quote-unchecked]
  - {name: a missing source ends as a site's name does, before: [*pump], change: [{write: wiki/p.md, text: "# P\n\nPumps clog.[^1]\n\n[^1]: `harbour minutes.org` — \"Pumps clog every single week.\"\n"}], errors: [source-missing]}
  - {name: text follows an address with no space, source: "https://example.com/a（这座桥可以承受很大的重量，每天开放）\n", quote: "这座桥可以承受很大的重量", claim: "这座桥可以承受很大的重量。"}
  - name: another year's report does not stand in for a missing PDF
    before: [{write: raw/2023/report.md, text: "The ramp can bear 180 tonnes in dry weather.\n"}, {write: wiki/ramp.md, text: "---\nsources: [raw/2024/report.pdf]\n---\n# Ramp\n\nThe ramp can bear 180 tonnes in dry weather.\n"}]
    change: [{replace: wiki/ramp.md, old: "180", new: "250"}]
  - name: two counts beside the same quoted words
    before: [{write: raw/a.md, text: "It sails in calm summer weather with 120 aboard.\n"}, {write: raw/b.md, text: "It sails in calm summer weather with 190 aboard.\n"}, {write: wiki/a.md, text: "# A\n\nThe ferry takes 120 passengers \"in calm summer weather\" (source: raw/a.md).\n"}]
    change: [{write: wiki/b.md, text: "# B\n\nThe ferry takes 190 passengers \"in calm summer weather\" (source: raw/b.md).\n"}]
    warnings: [contradiction-unhedged]
  - {name: an ellipsis passes over a harmless barely, source: "The gate stops at night. Barely a week later the council closed the whole road.\n", quote: "The gate stops at night. … the council closed the whole road.", claim: "The council closed the road."}
  - {name: it is another thing than the claim's subject, source: "Unlike the ferry, it does not take heavy lorries.\n", quote: "Unlike the ferry, it does not take heavy lorries.", claim: "Ferries take heavy lorries."}
  - name: a quote names the year of its own attribution
    before: [{write: raw/1989.md, text: "Buy a good boat at a fair price.\n"}, {write: raw/2010.md, text: "In 2010 the crew was worth more than its boat.\n"}, {write: wiki/price.md, text: "---\nsources: [raw/1989.md]\n---\n# Price\n\n\"Buy a good boat at a fair price.\" — Owner's letter, 1989\n"}]
    change: [{write: wiki/crew.md, text: "---\nsources: [raw/2010.md]\n---\n# Crew\n\n\"In 2010 the crew was worth more than its boat.\" — Owner's letter, 2010\n"}]
  # A dash after a phrase in mid-sentence opens a remark, and names no speaker.
  - {name: a remark follows a phrase in a blockquote, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n> The lesson is that “a full deck is no profit” — Fares matter more.\n", verified: 0}
  - {name: a remark follows a translated title, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n> - **#3 Heron「用 small ferry 作為 cargo ship」**——延伸渡輪的用途\n", verified: 0}
  - {name: a name follows a phrase that opens its blockquote, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n> Motto: “a full deck is no profit” — Ada Marsh\n", errors: [quote-not-found]}
  - {name: rows are numbered, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n| No. | Part |\n|---|---|\n| 99 | the ramp of the ferry |\n| 100 | the upper deck |\n| 101 | the heated cabin |\n", verified: 0}
  - {name: a first cell that numbers no row, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n| Cars | Season |\n|---|---|\n| 4300 | in the summer |\n| 2750 | in the winter |\n", warnings: [fact-unsourced], verified: 0}
  - {name: two numbers in a Chinese list, source: "渡轮分别运送了150辆和275辆汽车。\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n渡轮在两个季节里分别运送了150、275辆汽车。\n", verified: 0}
  - {name: one of two numbers in a Chinese list is invented, source: "渡轮分别运送了150辆和275辆汽车。\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n渡轮在两个季节里分别运送了150、975辆汽车。\n", warnings: [fact-unsourced], says: '"975"', verified: 0}
  - {name: a symbol stands before a named quote, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n> 💬 “a full deck is no profit” — Ada Marsh\n", errors: [quote-not-found]}
  - {name: a day with slashes has another year, source: "The ramp opened on 03/14/2019.\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\nThe new ramp opened to cars on 03/14/2015.\n", warnings: [fact-unsourced], verified: 0}
  - name: a source is a shortcut to a page on the web
    before: [{write: raw/timetable.url, text: "[InternetShortcut]\nURL=https://example.com/ferry/2026\n"}]
    page: "---\nsources: [raw/timetable.url]\n---\n# P\n\nThe ramp bears 950 tonnes.\n\n> \"The ferry sails at dawn from the north quay.\"\n"
    errors: [source-unreadable]
    says: only an address
  - {name: a source is a list of links, source: "# Ferries\n\nTalks on **ferries**:\n\n- [Ada, part 2](talks/ada.md)\n- [Ben](talks/ben.md)\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\nThe ramp bears 950 tonnes.\n", verified: 0}
  - {name: a clipping never got its text, source: "---\ntitle: The ferry year in review\nurl: https://example.com/ferry\ndate: 2026-01-05\n---\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\nThe ramp bears 950 tonnes.\n", verified: 0}
  - {name: the title of such a clipping can be quoted, source: "---\ntitle: The ferry year in review\nurl: https://example.com/ferry\n---\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"The ferry year in review\"\n", verified: 1}
  - {name: a short source has an address and a figure, source: "The ramp bears 180 tonnes: https://example.com/ramp\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\nThe ramp bears 950 tonnes.\n", warnings: [fact-unsourced], verified: 0}
  - {name: a site's name ends as a script's does, source: *ferry, page: "# P\n\n## Sources\n\n- roadmap.sh (2025). *Pumps.* https://www.roadmap.sh/pumps\n", verified: 0}
  - {name: a missing script stands beside another site, source: *ferry, page: "# P\n\n## Sources\n\n- deploy.sh (2025). *Pumps.* https://roadmap.sh/pumps\n", warnings: [source-missing], verified: 0}
  - {name: an outline's number stands before the sign for a minute, source: "渡轮分别运送了150辆和275辆汽车。\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n- 6.3.2 分支与派生的渡轮航线\n", verified: 0}
  - {name: a speaker starts again before a negation, source: "but it's not a it's not an end, it's a beginning for the ferry\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"It's not an end, it's a beginning for the ferry\"\n", verified: 1}
  - {name: a quote with a negation of its own cuts off another, source: "Ada does not think it's not an end for the ferry\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"it's not an end for the ferry\"\n", errors: [quote-distorted]}
  - name: a shortcut is one of a page's sources
    before: &shortcut [{write: raw/timetable.url, text: "[InternetShortcut]\nURL=https://example.com/ferry/2026\n"}, *pump]
    change: [{write: wiki/p.md, text: "---\nsources: [raw/timetable.url, raw/pump.md]\n---\n# P\n\n> \"The ferry sails at dawn from the north quay.\"\n"}]
    warnings: [source-unreadable]
  - {name: a shortcut is one of a footnote's sources, before: *shortcut, change: [{write: wiki/p.md, text: "# P\n\nThe ferry sails at dawn.[^1]\n\n[^1]: raw/timetable.url, raw/pump.md — \"The ferry sails at dawn from the north quay.\"\n"}], errors: [source-unreadable]}
  - {name: a long ellipsis leaves out a whole clause with a negation, source: &long-aside "The old ferry left the quay at dawn, with a crew who had not slept since the storm of the night before, and with the mail in sacks, and reached the island by noon.\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"The old ferry left the quay at dawn … and reached the island by noon.\"\n", warnings: [quote-inexact], says: a clause with the negation "not"}
  - {name: a long ellipsis ends in a negation, source: "The old ferry, which had been built at Lerwick for the winter crossing and was refitted twice in later years, did not reach the island by noon.\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"The old ferry … reach the island by noon.\"\n", errors: [quote-distorted]}
  - {name: a short ellipsis leaves out a clause with a negation, source: "The ramp is safe, but not for lorries, and cheap to keep up.\n", page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"The ramp is safe … and cheap to keep up.\"\n", errors: [quote-distorted]}
