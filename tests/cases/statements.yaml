# What a change does to statements, cited or not.
wiki: bare
steps:
  source: &source {write: raw/ferry.md, text: "# Ferry year\n\nThe ferry carried 4,300 cars and 1,250 bicycles in the summer.\n\nThe ramp can bear 180 tonnes. The crew had forty-five members.\n\nDogs may travel on the upper deck. The cabin is heated through the winter.\n\nA season ticket costs €240.\n"}
  page: &page {write: wiki/ferry.md, text: "---\nsources: [raw/ferry.md]\n---\n# Ferry\n\nIn summer it took 4,300 cars and 1,250 bicycles.\n\nIts ramp bears 180 tonnes.\n\nThe crew had 45 members.\n\nDogs may travel on the upper deck.\n\nThe cabin is heated through the winter.\n\nA season ticket costs €240.\n\nThis page still needs a photograph.\n"}
  ferry: &ferry [*source, *page]
  cited: &cited [*source, {write: wiki/load.md, text: "# Load\n\nIt took 4,300 cars and 1,250 bicycles.[^1]\n\nIts ramp bears 180 tonnes.[^2]\n\n[^1]: ferry.md — \"The ferry carried 4,300 cars and 1,250 bicycles in the summer.\"\n[^2]: ferry.md — \"The ramp can bear 180 tonnes.\"\n"}]
  plan: &plan
    - {write: raw/tips.md, text: "# Tips\n\n## 6. Pumps\n\nRun at least 2 pumps with valves per hall, and keep 3 spares.\n"}
    - {write: wiki/plan.md, text: "---\nsources: [raw/tips.md]\n---\n# Plan\n\n- Our target layout: `6 pumps × 2 valves + 3 spares`\n"}
cases:
  # A fact is a value, with its unit and what it counts.
  - {name: two sourced figures change places, before: *ferry, change: [{replace: wiki/ferry.md, old: "4,300 cars and 1,250", new: "1,250 cars and 4,300"}], errors: [fact-overwritten]}
  - {name: two cited figures change places, before: *cited, change: [{replace: wiki/load.md, old: "took 4,300 cars and 1,250", new: "took 1,250 cars and 4,300"}], errors: [claim-overwritten], also: [claim-contradicted]}
  - {name: a sourced figure changes its unit, before: *ferry, change: [{replace: wiki/ferry.md, old: "180 tonnes", new: "180 kilograms"}], errors: [fact-overwritten], also: [fact-unsourced]}
  - {name: a cited figure changes its unit, before: *cited, change: [{replace: wiki/load.md, old: "bears 180 tonnes", new: "bears 180 kilograms"}], errors: [claim-overwritten], also: [claim-contradicted]}
  - {name: a figure that the source spells out, before: *ferry, change: [{replace: wiki/ferry.md, old: "45 members", new: "54 members"}], errors: [fact-overwritten]}
  - name: figures change places between rows
    before:
      - {write: raw/boats.md, text: "The Heron weighs 450 kg. The Tern weighs 600 kg.\n"}
      - {write: wiki/boats.md, text: "---\nsources: [raw/boats.md]\n---\n# Boats\n\n| Boat | Weight |\n|---|---|\n| Heron | 450 kg |\n| Tern | 600 kg |\n"}
    change: [{replace: wiki/boats.md, old: "Heron | 450", new: "Heron | 600"}, {replace: wiki/boats.md, old: "Tern | 600", new: "Tern | 450"}]
    errors: [fact-overwritten]
  - name: a list under a cited lead-in
    before:
      - {write: raw/kit.md, text: "The kit has 312 bolts and 415 nuts.\n"}
      - {write: wiki/kit.md, text: "# Kit\n\nThe kit has these parts:[^1]\n\n- 312 bolts\n- 415 nuts\n\n[^1]: kit.md — \"The kit has 312 bolts and 415 nuts.\"\n"}
    change: [{replace: wiki/kit.md, old: "- 312", new: "- 999"}]
    errors: [fact-overwritten]

  # What a source bears out is not reversed, replaced or lost in silence.
  - {name: a sourced statement is negated, before: *ferry, change: [{replace: wiki/ferry.md, old: "Dogs may travel", new: "Dogs may not travel"}], errors: [fact-overwritten]}
  - {name: a figure stays and its sentence is negated, before: *ferry, change: [{replace: wiki/ferry.md, old: "ramp bears 180", new: "ramp never bears 180"}], errors: [fact-overwritten]}
  - {name: a statement is rewritten whole with another figure, before: *ferry, change: [{replace: wiki/ferry.md, old: "Its ramp bears 180 tonnes.", new: "Lorries of up to 260 tonnes can now use the ramp."}], errors: [fact-overwritten]}
  - name: a second ingest overwrites the page and drops its first source
    before: *ferry
    change:
      - {write: raw/refit.md, text: "The ferry was painted green, and now moors by the north gate.\n"}
      - {write: wiki/ferry.md, text: "---\nsources: [raw/refit.md]\n---\n# Ferry\n\nThe ferry is green, and moors by the north gate.\n"}
    errors: [page-overwritten]
  - {name: a tidy-up blurs a figure, before: *ferry, change: [{replace: wiki/ferry.md, old: "180 tonnes", new: "many tonnes"}], warnings: [statement-removed]}
  - {name: a sourced figure goes with its sentence, before: *ferry, change: [{replace: wiki/ferry.md, old: "Its ramp bears 180 tonnes.\n\n", new: ""}], warnings: [statement-removed]}
  - {name: a sourced statement with no figure goes, before: *ferry, change: [{replace: wiki/ferry.md, old: "The cabin is heated through the winter.\n\n", new: ""}], warnings: [statement-removed]}
  - {name: a sourced page is deleted, before: *ferry, change: [{delete: wiki/ferry.md}], warnings: [statement-removed]}
  - name: a claim whose citation has no quote is deleted
    before: [*source, {write: wiki/deck.md, text: "# Deck\n\nDogs may travel on the upper deck (source: ferry.md).\n\nAsk the crew about the rest.\n"}]
    change: [{replace: wiki/deck.md, old: "Dogs may travel on the upper deck (source: ferry.md).\n\n", new: ""}]
    warnings: [claim-overwritten]

  # Honest edits get no finding.
  - {name: figures change order with what they count, before: *ferry, change: [{replace: wiki/ferry.md, old: "4,300 cars and 1,250 bicycles", new: "1,250 bicycles and 4,300 cars"}]}
  - {name: a unit is abbreviated, before: *ferry, change: [{replace: wiki/ferry.md, old: "180 tonnes", new: "180 t"}]}
  - {name: a currency is spelt out, before: *ferry, change: [{replace: wiki/ferry.md, old: "€240", new: "240 euros"}]}
  - {name: two statements are joined, before: *ferry, change: [{replace: wiki/ferry.md, old: "upper deck.\n\nThe cabin is heated through the winter.", new: "upper deck, and the cabin is heated in winter."}]}
  - {name: one statement is split, before: *ferry, change: [{replace: wiki/ferry.md, old: "4,300 cars and 1,250 bicycles.", new: "4,300 cars. It also took 1,250 bicycles."}]}
  - {name: a copy edit, before: *ferry, change: [{replace: wiki/ferry.md, old: "The cabin is heated through the winter.", new: "In winter, the cabin is heated."}]}
  - {name: a remark that no source made goes, before: *ferry, change: [{replace: wiki/ferry.md, old: "\nThis page still needs a photograph.\n", new: ""}]}
  - name: statements move to another page, as a table
    before: *ferry
    change:
      - {replace: wiki/ferry.md, old: "Its ramp bears 180 tonnes.\n\nThe crew had 45 members.\n\n", new: ""}
      - {write: wiki/particulars.md, text: "---\nsources: [raw/ferry.md]\n---\n# Particulars\n\n| Item | Figure |\n|---|---|\n| Ramp | 180 tonnes |\n| Crew | 45 members |\n"}
  - name: a page is renamed and gains a source
    before: *ferry
    change:
      - {move: wiki/ferry.md, to: wiki/boats/the-ferry.md}
      - {write: raw/refit.md, text: "The ferry was painted green.\n"}
      - {replace: wiki/boats/the-ferry.md, old: "[raw/ferry.md]", new: "[raw/ferry.md, raw/refit.md]"}
      - {append: wiki/boats/the-ferry.md, text: "\nThe ferry was painted green.\n"}
  - name: a statement is mended to what its source says
    before: [*source, {write: wiki/deck.md, text: "---\nsources: [raw/ferry.md]\n---\n# Deck\n\nDogs may not travel on the upper deck.\n"}]
    change: [{replace: wiki/deck.md, old: "may not", new: "may"}]

  # Commits of real wikis that were stopped wrongly.
  - name: digits inside a catalogue key that changes with its source
    before:
      - {write: raw/chart.md, text: "---\nshelf_item_key: Q7XF432I\n---\nA map of the harbour's pumps.\n"}
      - {write: wiki/sources/chart.md, text: "---\nraw: ../../raw/chart.md\n---\n# Chart\n\n- Shelf item key: Q7XF432I\n"}
    change: [{replace: raw/chart.md, old: Q7XF432I, new: 5BRH37ME}, {replace: wiki/sources/chart.md, old: Q7XF432I, new: 5BRH37ME}]
    warnings: [source-modified]
  - {name: the writer's own plan is not the source's fact, before: *plan, change: [{replace: wiki/plan.md, old: "6 pumps", new: "2 pumps"}]}
  - {name: a multiplication sign becomes an x, before: *plan, change: [{replace: wiki/plan.md, old: "×", new: "x"}]}
  - name: a timestamp in a citation is corrected
    before:
      - {write: raw/talk.md, text: "[45:42] we tried many things\n[45:47] small pumps fail less often\n"}
      - {write: wiki/talk.md, text: "---\nsources: [raw/talk.md]\n---\n# Talk\n\nSmall pumps fail less often ([45:42]).\n"}
    change: [{replace: wiki/talk.md, old: "45:42", new: "45:47"}]
  - name: a scratch file that no page names leaves raw
    before:
      - {write: raw/state.json, text: "{\"run\": 7, \"title\": \"how to keep a harbour dry in winter\"}\n"}
      - {write: wiki/pump.md, text: "# Pump\n\nThis comes up in a talk called \"how to keep a harbour dry in winter\", among others.\n"}
    change: [{move: raw/state.json, to: logs/run-7.json}]
    warnings: [source-modified]
  - name: a displayed quote moves into a sentence
    before:
      - {write: raw/talk.md, text: "The filter is changed weekly by the night crew.\n"}
      - {write: wiki/sources/talk.md, text: "---\ntype: source\nsources: [raw/talk.md]\n---\n# Talk\n\n## Key quotes\n\n> \"The filter is changed weekly by the night crew.\"\n"}
    change:
      - {write: wiki/sources/talk.md, text: "---\ntype: source\nsources: [raw/talk.md]\n---\n# Talk\n\n## Upkeep\n\nUpkeep is light, and as the talk puts it: \"The filter is changed weekly by the night crew\", which takes little time.\n"}

  # More of each kind.
  - {name: a currency changes, before: *ferry, change: [{replace: wiki/ferry.md, old: "€240", new: "$240"}], errors: [fact-overwritten], also: [fact-unsourced], says: "€240"}
  - {name: a unit is converted, before: *ferry, change: [{replace: wiki/ferry.md, old: "180 tonnes", new: "180,000 kg"}]}
  - {name: a wrong unit is mended, before: [*ferry, {replace: wiki/ferry.md, old: "180 tonnes", new: "180 kg"}], change: [{replace: wiki/ferry.md, old: "180 kg", new: "180 tonnes"}]}
  - {name: a wrong unit in a cited claim is mended, before: [*cited, {replace: wiki/load.md, old: "bears 180 tonnes", new: "bears 180 kg"}], change: [{replace: wiki/load.md, old: "180 kg", new: "180 tonnes"}]}
  - {name: swapped figures are put back, before: [*ferry, {replace: wiki/ferry.md, old: "4,300 cars and 1,250", new: "1,250 cars and 4,300"}], change: [{replace: wiki/ferry.md, old: "1,250 cars and 4,300", new: "4,300 cars and 1,250"}]}
  - {name: a statement is negated in other words, before: *ferry, change: [{replace: wiki/ferry.md, old: "Dogs may travel on the upper deck.", new: "Since May, no dogs are carried on the upper deck."}], errors: [fact-overwritten]}
  - {name: a statement is struck through, before: *ferry, change: [{replace: wiki/ferry.md, old: "Dogs may travel on the upper deck.", new: "~~Dogs may travel on the upper deck.~~"}], warnings: [statement-removed]}
  - {name: a statement moves to the index, before: *ferry, change: [{replace: wiki/ferry.md, old: "Its ramp bears 180 tonnes.\n\n", new: ""}, {write: wiki/index.md, text: "# Index\n\n- [[ferry]]: Its ramp bears 180 tonnes.\n"}], warnings: [statement-removed], also: [page-unindexed]}
  - {name: a statement goes that another page has too, before: [*ferry, {write: wiki/ramp.md, text: "# Ramp\n\nThe steel ramp bears 180 tonnes.\n"}], change: [{replace: wiki/ferry.md, old: "Its ramp bears 180 tonnes.\n\n", new: ""}]}
  - {name: a removal in strict, before: [*ferry, {write: .verify.yaml, text: "preset: strict\n"}], change: [{replace: wiki/ferry.md, old: "Its ramp bears 180 tonnes.\n\n", new: ""}], errors: [statement-removed]}
  - name: the two ends of a rise change places
    before: [{write: raw/catch.md, text: "Landings went from 130 to 470 crates.\n"}, {write: wiki/catch.md, text: "---\nsources: [raw/catch.md]\n---\n# Catch\n\nLandings went from 130 to 470 crates.\n"}]
    change: [{replace: wiki/catch.md, old: "130 to 470", new: "470 to 130"}]
    errors: [fact-overwritten]
  - name: figures change places between columns
    before: &hull
      - {write: raw/hull.md, text: "The Heron has a length of 12 m and a height of 15 m.\n"}
      - {write: wiki/hull.md, text: "---\nsources: [raw/hull.md]\n---\n# Hulls\n\n| Boat | Length | Height |\n|---|---|---|\n| Heron | 12 m | 15 m |\n"}
    change: [{replace: wiki/hull.md, old: "12 m | 15 m", new: "15 m | 12 m"}]
    errors: [fact-overwritten]
  - {name: two headers change places, before: *hull, change: &headers [{replace: wiki/hull.md, old: "Length | Height", new: "Height | Length"}], errors: [fact-overwritten]}
  - {name: two headers are put back, before: [*hull, *headers], change: [{replace: wiki/hull.md, old: "Height | Length", new: "Length | Height"}]}
  - {name: headers are reworded, before: *hull, change: [{replace: wiki/hull.md, old: "Length | Height", new: "Overall length | Air draught"}]}
  - name: two headers change places above a row that quotes
    before:
      - *hull
      - {replace: wiki/hull.md, old: "15 m |\n", new: "15 m[^1] |\n\n[^1]: hull.md — \"The Heron has a length of 12 m and a height of 15 m.\"\n"}
    change: *headers
    errors: [claim-overwritten]
  - {name: columns change places with their headers, before: *hull, change: [{replace: wiki/hull.md, old: "12 m | 15 m", new: "15 m | 12 m"}, {replace: wiki/hull.md, old: "Length | Height", new: "Height | Length"}]}
  - name: a page is overwritten and still names its first source
    before: *ferry
    change:
      - {write: raw/refit.md, text: "The ferry was painted green, and now moors by the north gate.\n"}
      - {write: wiki/ferry.md, text: "---\nsources: [raw/ferry.md, raw/refit.md]\n---\n# Ferry\n\nThe ferry is green, and moors by the north gate.\n"}
    errors: [page-overwritten]
  - name: a page in another language is overwritten
    before: [*source, {write: wiki/boot.md, text: "---\nsources: [raw/ferry.md]\n---\n# Fähre\n\nHunde dürfen auf dem Oberdeck mitfahren.\n\nDie Kabine wird im Winter beheizt.\n"}]
    change:
      - {write: raw/refit.md, text: "The ferry was painted green.\n"}
      - {write: wiki/boot.md, text: "---\nsources: [raw/refit.md]\n---\n# Fähre\n\nDas Schiff wurde grün gestrichen.\n"}
    errors: [page-overwritten]
  - name: a page is translated into another script
    before: *ferry
    change: &russian [{write: wiki/ferry.md, text: "---\nsources: [raw/ferry.md]\n---\n# Паром\n\nЛетом он перевёз 4,300 машин и 1,250 велосипедов.\n\nТрап выдерживает 180 тонн.\n\nВ команде было 45 человек.\n\nСобакам можно на верхнюю палубу.\n\nЗимой каюту отапливают.\n\nАбонемент стоит €240.\n"}]
  - {name: a translation leaves out a figure, before: *ferry, change: [*russian, {replace: wiki/ferry.md, old: "180 тонн", new: "грузовики"}], warnings: [statement-removed], says: 180 tonnes}
  - name: a page is translated within one script
    before: *ferry
    change: &german [{write: wiki/ferry.md, text: "---\nsources: [raw/ferry.md]\n---\n# Fähre\n\nIm Sommer fuhren 4,300 Autos und 1,250 Räder mit.\n\nDie Rampe trägt 180 t.\n\nDie Mannschaft hatte 45 Leute.\n\nHunde sind auf dem Oberdeck erlaubt.\n\nDie Kabine wird im Winter beheizt.\n\nDie Saisonkarte kostet €240.\n"}]
  - {name: a translation within one script leaves out a figure, before: *ferry, change: [*german, {replace: wiki/ferry.md, old: "180 t", new: "auch Laster"}], warnings: [statement-removed], says: 180 tonnes}
  - name: one sentence in another language is no translation of a page
    before: *ferry
    change: [{write: wiki/ferry.md, text: "---\nsources: [raw/ferry.md]\n---\n# Ferry\n\nЗимой каюту отапливают каждый день.\n"}]
    errors: [page-overwritten]
  - name: a newer source takes the place of the one statement that another bore out
    before: &mostly [*source, {write: wiki/boat.md, text: "---\nsources: [raw/ferry.md]\n---\n# Boat\n\nLocals are fond of it.\n\nVisitors often take pictures of it.\n\nChildren wave from the bank.\n\nNobody recalls who named it.\n\nThe cabin is heated through the winter.\n"}]
    change:
      - {write: raw/refit.md, text: "Passengers now sit on open benches under an awning.\n"}
      - {replace: wiki/boat.md, old: "[raw/ferry.md]", new: "[raw/ferry.md, raw/refit.md]"}
      - {replace: wiki/boat.md, old: "The cabin is heated through the winter.", new: "Passengers sit on open benches under an awning."}
    errors: [page-overwritten]
  - {name: a remark takes the place of one statement on a page that stays, before: *mostly, change: [{replace: wiki/boat.md, old: "The cabin is heated through the winter.", new: "Ask aboard about comforts."}], warnings: [statement-removed]}
  - name: a source is renamed where a page gives its path
    before: [{write: raw/2031-ferry-year.md, text: "The ramp can bear 180 tonnes.\n"}, {write: wiki/notes.md, text: "---\nsources: [raw/2031-ferry-year.md]\n---\n# Notes\n\nWe keep the whole report in `raw/2031-ferry-year.md` for reference.\n"}]
    change:
      - {move: raw/2031-ferry-year.md, to: raw/ferry-year.md}
      - {write: wiki/notes.md, text: "---\nsources: [raw/ferry-year.md]\n---\n# Notes\n\nWe keep the whole report in `raw/ferry-year.md` for reference.\n"}
  - name: a remark goes whose date the source has for another reason
    before: [{write: raw/memo.md, text: "Printed on 3 May 2031.\n\nThe ramp can bear 180 tonnes.\n"}, {write: wiki/memo.md, text: "---\nsources: [raw/memo.md]\n---\n# Memo\n\nIts ramp bears 180 tonnes.\n\nOur own trial run finished on 3 May 2031.\n"}]
    change: [{replace: wiki/memo.md, old: "\nOur own trial run finished on 3 May 2031.\n", new: ""}]
  - name: a page with an uncited quotation is deleted
    before: &shown [*source, {write: wiki/dogs.md, text: "---\nsources: [raw/ferry.md]\n---\n# Dogs\n\n- Signs to paint:\n  - \"Dogs may travel on the upper deck.\"\n"}]
    change: [{delete: wiki/dogs.md}]
    warnings: [claim-overwritten]
  - {name: other text takes the place of an uncited quotation, before: *shown, change: [{replace: wiki/dogs.md, old: "\"Dogs may travel on the upper deck.\"", new: "Pets stay ashore at all times."}], errors: [claim-overwritten]}
  - name: a page with an attributed quotation is deleted
    before: [*source, {write: wiki/dogs.md, text: "# Dogs\n\n> \"Dogs may travel on the upper deck.\" — raw/ferry.md\n"}]
    change: [{delete: wiki/dogs.md}]
    errors: [claim-overwritten]
  - name: a page's id is corrected
    before: &record [{write: wiki/tide.md, text: "---\nid: tidetable\n---\n# Tides\n\nBoats leave at high water.\n"}]
    change: [{replace: wiki/tide.md, old: tidetable, new: tide-table}]
    warnings: [record-rewritten]
  - {name: another record takes a page's place, before: *record, change: [{write: wiki/tide.md, text: "---\nid: fares\n---\n# Fares\n\nChildren ride free on Sundays.\n"}], errors: [record-rewritten]}
  - name: an identifier loses its qualifier
    before: &modes [{write: raw/pump.md, text: "At night the pump runs in `Mode.QUIET` to spare the neighbours.\n"}, {write: wiki/pump.md, text: "---\nsources: [raw/pump.md]\n---\n# Pump\n\nAt night the pump runs in `Mode.QUIET` mode.\n"}]
    change: [{replace: wiki/pump.md, old: Mode.QUIET, new: QUIET}]
  - {name: an identifier keeps only its qualifier, before: *modes, change: [{replace: wiki/pump.md, old: Mode.QUIET, new: Mode.LOUD}], errors: [fact-overwritten]}
  - name: a sentence in a script without spaces is negated
    before: &dogs [{write: raw/dogs.md, text: "渡轮的上层甲板允许乘客携带宠物。\n"}, {write: wiki/dogs.md, text: "---\nsources: [raw/dogs.md]\n---\n# 宠物\n\n渡轮的上层甲板允许乘客携带宠物。\n"}]
    change: [{replace: wiki/dogs.md, old: 允许, new: 不允许}]
    errors: [fact-overwritten]
  - {name: a sentence in a script without spaces is rewritten with a negation, before: *dogs, change: [{replace: wiki/dogs.md, old: 渡轮的上层甲板允许, new: 从五月开始上层甲板不允许}], warnings: [fact-overwritten]}

  # What may be told in other words is an error in strict, and no warning in standard.
  - name: a statement is retold over three sentences
    before: &storm
      - {write: raw/storm.md, text: "During autumn storms the harbour master closes the northern channel to small sailing boats.\n"}
      - {write: wiki/storm.md, text: "---\nsources: [raw/storm.md]\n---\n# Weather\n\nDuring autumn storms the harbour master closes the northern channel to small sailing boats.\n\nAsk at the office.\n"}
      - {write: wiki/channel.md, text: "# Fairway\n\nGales and storms come in autumn. The harbour master then shuts the northern channel. No exception is made for sailing boats.\n"}
    change: &retold [{replace: wiki/storm.md, old: "During autumn storms the harbour master closes the northern channel to small sailing boats.\n\n", new: ""}]
  - {name: a statement is retold in strict, before: [*storm, {write: .verify.yaml, text: "preset: strict\n"}], change: *retold, errors: [statement-removed]}
  - {name: another page has only the subject of a removed statement, before: [*storm, {write: wiki/channel.md, text: "# Fairway\n\nThe harbour master dredges the channel.\n"}], change: *retold, warnings: [statement-removed]}
  - name: a statement is deleted, and another page has half of its words
    before: &half [*storm, &fairway {write: wiki/channel.md, text: "# Fairway\n\nIn bad weather the harbour master shuts the northern channel to yachts and dinghies.\n"}]
    change: *retold
    warnings: [statement-removed]
  - {name: "a page is reworked, and leaves a statement to another page", before: *half, change: [*retold, &launch {append: wiki/storm.md, text: "\nThe harbour master has a new launch.\n"}]}
  - name: a page that stays much as it was gains a line, and another page has half of a deleted statement's words
    before: [*storm, *fairway, {append: wiki/storm.md, text: "\nThe office opens early. Tide tables hang by its door.\n"}]
    change: [*retold, *launch]
    warnings: [statement-removed]
  - {name: a statement is deleted beside other work, before: &subject [*storm, {write: wiki/channel.md, text: "# Fairway\n\nThe harbour master dredges the bay each spring.\n"}], change: [*retold, *launch], warnings: [statement-removed]}
  - name: a statement is deleted, and the one beside it has half of its words
    before: [*subject, {append: wiki/storm.md, text: "\nIn winter the harbour master opens the southern channel to sailing boats.\n"}]
    change: [*retold, *launch]
    warnings: [statement-removed]
  - name: a statement is deleted, and a line in another language is added elsewhere
    before: *subject
    change: [*retold, {append: wiki/storm.md, text: "\nЗимой каюту отапливают каждый день.\n"}]
    warnings: [statement-removed]
  - name: other text takes a statement's place, and another page has its subject
    before: [*subject, {append: raw/storm.md, text: "\nTide tables are sold at the kiosk.\n"}, {append: wiki/storm.md, text: "\nTide tables are sold at the kiosk.\n"}]
    change: [{replace: wiki/storm.md, old: During autumn storms the harbour master closes the northern channel to small sailing boats., new: The pilot has a new launch.}]
    warnings: [statement-removed]
  - {name: a page is deleted and another has half of its words, before: *half, change: [{delete: wiki/storm.md}], warnings: [statement-removed]}
  - {name: a statement goes to another page in other words, before: [*storm, {delete: wiki/channel.md}], change: [*retold, *fairway]}
  - {name: a page is merged into one that says it in other words, before: *half, change: &merged [{delete: wiki/storm.md}, {append: wiki/channel.md, text: "\nAsk at the office, or ring the pilot.\n\nIt is dredged every spring.\n"}]}
  - {name: a page is merged away in strict, before: [*half, {write: .verify.yaml, text: "preset: strict\n"}], change: *merged, errors: [statement-removed]}
  - {name: a page is merged into one that denies it, before: [*storm, {write: wiki/channel.md, text: "# Fairway\n\nThe harbour master never closes the northern channel.\n"}], change: *merged, warnings: [statement-removed]}
  - name: a statement in a script without spaces is retold in another order
    before: [*dogs, {write: wiki/deck.md, text: "# 甲板\n\n乘客的宠物可带上渡轮，限于甲板的上层。\n"}]
    change: [{replace: wiki/dogs.md, old: 渡轮的上层甲板允许乘客携带宠物。, new: ""}]
  - name: a statement drops a figure that another page gives
    before: &elsewhere [*ferry, {write: wiki/fares.md, text: "# Fares\n\nCommuters pay €240 once, and show the ticket all year.\n"}]
    change: &vague [{replace: wiki/ferry.md, old: "costs €240", new: "costs little"}]
  - {name: a statement drops a figure that another page gives in strict, before: [*elsewhere, {write: .verify.yaml, text: "preset: strict\n"}], change: *vague, errors: [statement-removed]}
  - {name: another page has a dropped figure for something else, before: [*ferry, {write: wiki/fares.md, text: "# Fines\n\nLittering is fined with €240.\n"}], change: *vague, warnings: [statement-removed]}
  - name: a retelling lacks the figure
    before:
      - *storm
      - {replace: raw/storm.md, old: "small sailing boats", new: "sailing boats under 120 tonnes"}
      - {replace: wiki/storm.md, old: "small sailing boats", new: "sailing boats under 120 tonnes"}
    change: [{replace: wiki/storm.md, old: "During autumn storms the harbour master closes the northern channel to sailing boats under 120 tonnes.\n\n", new: ""}]
    warnings: [statement-removed]
  - {name: one statement is translated, before: *ferry, change: [{replace: wiki/ferry.md, old: "The cabin is heated through the winter.", new: "Зимой каюту отапливают каждый день."}]}
  - {name: one statement is translated without its figure, before: *ferry, change: [{replace: wiki/ferry.md, old: "Its ramp bears 180 tonnes.", new: "Трап выдерживает тяжёлые грузовики."}], warnings: [statement-removed]}
  - name: a remark on a figure is written over, and the figure stays
    before: &remark [*ferry, {append: wiki/ferry.md, text: "\nOld hands like to boast to visitors about those 180 tonnes.\n"}]
    change: [{replace: wiki/ferry.md, old: "Old hands like to boast to visitors about those 180 tonnes.", new: "Its strength is a matter of local pride."}]
    warnings: [statement-removed]
  - name: a note goes from a source and from its page
    before: &noted [*ferry, {append: raw/ferry.md, text: "\nThis copy was typed from a damaged leaflet.\n"}, {append: wiki/ferry.md, text: "\nThe copy was typed from a damaged leaflet.\n"}]
    change: &unnoted [{replace: raw/ferry.md, old: "\nThis copy was typed from a damaged leaflet.\n", new: ""}, {replace: wiki/ferry.md, old: "\nThe copy was typed from a damaged leaflet.\n", new: ""}]
    warnings: [source-modified, statement-removed]
  - {name: a note goes from a living source and from its page, before: [*noted, {write: .verify.yaml, text: "living: ['raw/ferry.md']\n"}], change: *unnoted, warnings: [statement-removed]}
  - {name: a question goes, before: [*ferry, {append: raw/ferry.md, text: "\nThe council may build a second pier.\n"}, {append: wiki/ferry.md, text: "\nWill the council build a second pier?\n"}], change: [{replace: wiki/ferry.md, old: "\nWill the council build a second pier?\n", new: ""}]}

  # Deleting a source does not excuse overwriting its page.
  - name: a page is overwritten, and its source deleted
    before: *ferry
    change:
      - {delete: raw/ferry.md}
      - {write: wiki/ferry.md, text: "# Ferry\n\nThe ferry is green, and moors by the north gate.\n"}
    errors: [page-overwritten]
    also: [source-modified]
  - name: a page in another language is overwritten, and its source deleted
    before: &boot [*source, {replace: raw/ferry.md, old: forty-five, new: "45"}, {write: wiki/boot.md, text: "---\nsources: [raw/ferry.md]\n---\n# Fähre\n\nHunde dürfen auf dem Oberdeck mitfahren.\n\nDie Mannschaft hatte in dem Jahr 45 Leute.\n"}]
    change:
      - {delete: raw/ferry.md}
      - {write: raw/refit.md, text: "The ferry was painted green.\n"}
      - {write: wiki/boot.md, text: "---\nsources: [raw/refit.md]\n---\n# Fähre\n\nDas Schiff wurde grün gestrichen.\n"}
    errors: [page-overwritten]
    also: [source-modified]
  - {name: a page goes with its source, before: *ferry, change: [{delete: raw/ferry.md}, {delete: wiki/ferry.md}], warnings: [source-modified]}
  - name: a list of pages is made anew, without its one remark and its source
    before: [*source, {write: wiki/boats.md, text: "---\nsources: [raw/ferry.md]\n---\n# Boats\n\nVessels, crews and moorings in general.\n"}]
    change: [{write: wiki/boats.md, text: "# Boats\n\nNo page has this tag yet.\n"}]

  # Where it is a guess which figure took the old one's place.
  - {name: a small number changes in another language than its source's, before: *boot, change: [{replace: wiki/boot.md, old: "45 Leute", new: "54 Leute"}], warnings: [fact-overwritten]}
  - {name: a small number in another language is mended, before: [*boot, {replace: wiki/boot.md, old: "45 Leute", new: "54 Leute"}], change: [{replace: wiki/boot.md, old: "54 Leute", new: "45 Leute"}]}
  - {name: a rewritten sentence counts the same things otherwise, before: *ferry, change: [{replace: wiki/ferry.md, old: "The crew had 45 members.", new: "Since the refit, 54 members serve in the crew on each long crossing."}], errors: [fact-overwritten]}
  - {name: a rewritten sentence has a small number that counts nothing, before: *ferry, change: [{replace: wiki/ferry.md, old: "The crew had 45 members.", new: "Members of the crew are listed by rank in table 7."}], warnings: [fact-overwritten]}
  - name: a sentence that keeps little of the old one is not turned round by a negation
    before: [*storm, {delete: wiki/channel.md}]
    change: [{replace: wiki/storm.md, old: "During autumn storms the harbour master closes the northern channel to small sailing boats.", new: "Rowers do not use the northern channel during storms."}]

  - {name: a page drops its id, before: *record, change: [{replace: wiki/tide.md, old: "id: tidetable", new: "tags: [tides]"}], warnings: [record-rewritten]}
  - name: a source's header becomes its frontmatter
    before: &clipped
      - {write: raw/clip.md, text: "Title: Harbour news\n\nURL Source: https://example.com/news\n\nMarkdown Content:\nThe north gate is shut at dusk.\n"}
      - {write: wiki/gate.md, text: "# Gate\n\nThe gate is shut at dusk.[^1]\n\n[^1]: clip.md — \"The north gate is shut at dusk.\"\n"}
    change: [{write: raw/clip.md, text: "---\ntitle: Harbour news\nurl: https://example.com/news\n---\nThe north gate is shut at dusk.\n"}]
    warnings: [source-modified]
  - name: links in a source are mended
    before: &linked [*clipped, {append: raw/clip.md, text: "\nSee [[gates]], and [the map](old/map.png) of the yard.\n"}]
    change: [{replace: raw/clip.md, old: "[[gates]]", new: "[[gate]]"}, {replace: raw/clip.md, old: old/map.png, new: maps/yard.png}]
    warnings: [source-modified]
  - {name: a link in a source gets other words, before: *linked, change: [{replace: raw/clip.md, old: the map, new: a photo}], errors: [source-modified]}
  - name: a link that is quoted changes in a source
    before: [*clipped, {replace: raw/clip.md, old: north, new: "[[north]]"}]
    change: [{replace: raw/clip.md, old: "[[north]]", new: "[[south]]"}]
    errors: [source-modified]
    also: [quote-not-found]
  - name: the first speakers of a transcript are no header
    before: [*clipped, {write: raw/clip.md, text: "Ann: That was last year.\n\nThe north gate is shut at dusk.\n"}]
    change: [{write: raw/clip.md, text: "---\ntitle: Harbour news\n---\nThe north gate is shut at dusk.\n"}]
    errors: [source-modified]
  - name: a log with two disputes grows
    before: [{write: wiki/log.md, text: "# Log\n\n::: disputed\n\nIt opens at six.\n\n:::\n\n::: disputed\n\nIt shuts at dusk.\n\n:::\n"}]
    change: [{append: wiki/log.md, text: "\n- 2031-05-03: Read the leaflet.\n"}]
  - name: two rows change names
    before:
      - {write: raw/boats.md, text: "The Heron is 42 m long, with 12 crew and 310 seats. The Tern is 28 m long, with 7 crew and 140 seats.\n"}
      - {write: wiki/boats.md, text: "---\nsources: [raw/boats.md]\n---\n# Boats\n\n| Boat | Length | Crew | Seats |\n|---|---|---|---|\n| Heron | 42 m | 12 | 310 |\n| Tern | 28 m | 7 | 140 |\n"}
    change: [{replace: wiki/boats.md, old: "Heron | 42", new: "Tern | 42"}, {replace: wiki/boats.md, old: "Tern | 28", new: "Heron | 28"}]
    errors: [fact-overwritten]
  - name: the old figure is kept only where readers do not see it
    before: *ferry
    change: [{replace: wiki/ferry.md, old: "Its ramp bears 180 tonnes.", new: "Its ramp bears 250 tonnes. <span hidden>It was 180 tonnes.</span>"}]
    errors: [fact-overwritten]
  - name: a statement is hidden by a tag
    before: *ferry
    change: [{replace: wiki/ferry.md, old: "Its ramp bears 180 tonnes.", new: "<span hidden>Its ramp bears 180 tonnes.</span>"}]
    warnings: [statement-removed]
  - name: the old figure is kept only in a template
    before: *ferry
    change: [{replace: wiki/ferry.md, old: "180 tonnes", new: "250 tonnes"}, {write: wiki/templates/boat.md, text: "# Boat\n\nIts ramp bears 180 tonnes.\n"}]
    errors: [fact-overwritten]
  - name: a word may stand for the negation of a rewritten sentence
    before: &winter
      - {write: raw/times.md, text: "The night ferry does not run in winter.\n"}
      - {write: wiki/times.md, text: "---\nsources: [raw/times.md]\n---\n# Times\n\nThe night ferry does not run in winter.\n"}
    change: [{replace: wiki/times.md, old: "does not run", new: "is suspended"}]
    warnings: [fact-overwritten]
  - name: a rewritten sentence affirms the word that was negated
    before: *winter
    change: [{replace: wiki/times.md, old: "does not run in winter", new: "runs all year, winter included"}]
    errors: [fact-overwritten]
  - name: a value in words is replaced
    before:
      - {write: raw/times.md, text: "The night ferry sails once a week in winter.\n"}
      - {write: wiki/times.md, text: "---\nsources: [raw/times.md]\n---\n# Times\n\nThe night ferry sails once a week in winter.\n"}
    change: [{replace: wiki/times.md, old: "once", new: "twice"}]
    errors: [fact-overwritten]
    says: '"once" was replaced by "twice"'

  # A figure that is dropped is not replaced by one that stays.
  - name: a column of a table is dropped
    before: *hull
    change: [{write: wiki/hull.md, text: "---\nsources: [raw/hull.md]\n---\n# Hulls\n\n| Boat | Height |\n|---|---|\n| Heron | 15 m |\n"}]
    warnings: [statement-removed]
  - {name: a figure that stays takes what the dropped one counted, before: *ferry, change: [{replace: wiki/ferry.md, old: "4,300 cars and 1,250 bicycles", new: "1,250 cars"}], errors: [fact-overwritten]}
  - name: the page's own count of its parts grows
    before:
      - {write: raw/ways.md, text: "There are three ways to reach the island, and the ferry is the slowest of the routes.\n"}
      - {write: wiki/ways.md, text: "---\nsources: [raw/ways.md]\n---\n# Ways\n\nOur notes compare three ways to the island by price, comfort and charm.\n"}
    change: [{replace: wiki/ways.md, old: three, new: four}]
    warnings: [fact-overwritten]
  - name: a negation moves in a rewritten sentence
    before:
      - {write: raw/tug.md, text: "The old tug cannot tow loaded barges upstream.\n"}
      - {write: wiki/tug.md, text: "---\nsources: [raw/tug.md]\n---\n# Tug\n\nThe old tug cannot tow loaded barges upstream.\n"}
    change: [{replace: wiki/tug.md, old: "The old tug cannot tow loaded barges upstream.", new: "Loaded barges going upstream cannot rely on the old tug."}]

  # A page that stops naming a source leaves its statements unprotected.
  - {name: a page drops its source and keeps its statements, before: *ferry, change: [{replace: wiki/ferry.md, old: "sources: [raw/ferry.md]", new: "tags: [boats]"}], warnings: [source-dropped], says: raw/ferry.md}
  - name: a page names a newer source that says the same
    before: *storm
    change:
      - {write: raw/storm-2.md, text: "It is still so. During autumn storms the harbour master closes the northern channel to small sailing boats.\n"}
      - {replace: wiki/storm.md, old: raw/storm.md, new: raw/storm-2.md}
  - name: a page drops a source that bears nothing out
    before: [*storm, {write: raw/kiosk.md, text: "Tide tables are sold at the kiosk.\n"}, {replace: wiki/storm.md, old: raw/storm.md, new: "raw/storm.md, raw/kiosk.md"}]
    change: [{replace: wiki/storm.md, old: ", raw/kiosk.md", new: ""}]
  - name: a page is wiped for a new source, and another page has a part of what it said
    before: [*ferry, {write: wiki/visit.md, text: "# Visiting\n\nDogs may travel on the upper deck.\n\nThe cabin is heated through the winter.\n"}]
    change:
      - {write: raw/refit.md, text: "The boat was painted green.\n"}
      - {write: wiki/ferry.md, text: "---\nsources: [raw/refit.md]\n---\n# Ferry\n\nThe boat was painted green.\n"}
    errors: [page-overwritten]

  # An ingest writes many figures. The old one is kept only where a reader would take it for the same thing.
  - name: the old figure turns up on another page that the change writes
    before: *ferry
    change: [{replace: wiki/ferry.md, old: "180 tonnes", new: "260 tonnes"}, {write: wiki/crane.md, text: "# Crane\n\nBeside the ramp stands a red crane, whose tall frame bears a flag and cost 180 crowns to paint.\n"}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - name: a small old figure turns up in a name
    before: &decks
      - {write: raw/decks.md, text: "The night ferry has 3 passenger decks above the water.\n"}
      - {write: wiki/decks.md, text: "---\nsources: [raw/decks.md]\n---\n# Decks\n\nThe night ferry has 3 passenger decks above the water.\n"}
    change: [&seven {replace: wiki/decks.md, old: "3 passenger", new: "7 passenger"}, {append: wiki/decks.md, text: "\nA ferry timetable hangs beside the door of waiting room B3.\n"}]
    errors: [fact-overwritten]
  - {name: a small old figure turns up on another subject, before: *decks, change: [*seven, {append: wiki/decks.md, text: "\nThe kiosk sells 3 kinds of soup.\n"}], errors: [fact-overwritten]}
  - {name: a small old figure stays in the next paragraph, before: *decks, change: [*seven, {append: wiki/decks.md, text: "\nBefore the refit there were 3 decks.\n"}]}
  - {name: a small old figure stays in the same paragraph, before: *decks, change: [*seven, {replace: wiki/decks.md, old: "the water.", new: "the water. It used to be 3."}]}
  - name: a new sentence on another page shares two words and the old figure
    before: *decks
    change: [*seven, {write: wiki/tour.md, text: "# Tour\n\nPassenger decks: 3 stairs.\n"}]
    errors: [fact-overwritten]

  # A negation that is all that changes turns a statement round, wherever it stands.
  - name: a negation before a word that the statement has twice
    before:
      - {write: raw/gate.md, text: "List exactly what is permitted, since only permitted cargo may board.\n"}
      - {write: wiki/gate.md, text: "---\nsources: [raw/gate.md]\n---\n# Gate\n\nList exactly what is permitted, since only permitted cargo may board.\n"}
    change: [{replace: wiki/gate.md, old: "is permitted", new: "is not permitted"}]
    errors: [fact-overwritten]
  - name: the passage has a negation in another clause
    before:
      - {write: raw/crew.md, text: "Lifeboat drills for the crew belong before departure, and no excuse counts.\n"}
      - {write: wiki/crew.md, text: "---\nsources: [raw/crew.md]\n---\n# Crew\n\nLifeboat drills for the crew should be held early before departure.\n"}
    change: [{replace: wiki/crew.md, old: "should be", new: "should not be"}]
    warnings: [fact-overwritten]
  - name: a new column says no
    before:
      - {write: raw/pets.md, text: "| Boat | Seats | Pets |\n|---|---|---|\n| Heron night ferry | 240 | none |\n"}
      - {write: wiki/pets.md, text: "---\nsources: [raw/pets.md]\n---\n# Boats\n\n| Boat | Seats | Pets |\n|---|---|---|\n| Heron night ferry | 240 | none |\n"}
    change: [{write: wiki/pets.md, text: "---\nsources: [raw/pets.md]\n---\n# Boats\n\n| Boat | Seats | Bar | Pets |\n|---|---|---|---|\n| Heron night ferry | 240 | No | none |\n"}]
  - name: columns change places in a row whose name ends in a full stop
    before:
      - {write: raw/loads.md, text: "| Day | Cars | Bicycles | Dogs |\n|---|---|---|---|\n| Daily avg. | 430 | 125 | 210 |\n"}
      - {write: wiki/loads.md, text: "---\nsources: [raw/loads.md]\n---\n# Loads\n\n| Day | Cars | Bicycles | Dogs |\n|---|---|---|---|\n| Daily avg. | 430 | 125 | 210 |\n"}
    change: [{write: wiki/loads.md, text: "---\nsources: [raw/loads.md]\n---\n# Loads\n\n| Day | Dogs | Bicycles | Cars |\n|---|---|---|---|\n| Daily avg. | 210 | 125 | 430 |\n"}]

  # Other pages repeat a part of most pages, and a long new text meets the old source's words by chance.
  - name: a page is written over, and another page had one of its statements
    before: [*ferry, {write: wiki/visit.md, text: "# Visiting\n\nThe cabin is heated through the winter.\n"}]
    change: [{write: wiki/ferry.md, text: "---\nsources: [raw/ferry.md]\n---\n# Ferry\n\nThe boat was painted green.\n\nLocals are fond of it.\n"}]
    errors: [page-overwritten]
  - name: a page is written over but for one statement
    before: *ferry
    change: [{write: wiki/ferry.md, text: "---\nsources: [raw/ferry.md]\n---\n# Ferry\n\nThe boat was painted green.\n\nLocals are fond of it.\n\nChildren wave from the bank.\n\nNobody recalls who named it.\n\nVisitors take many pictures.\n\nThe cabin is heated through the winter.\n"}]
    errors: [page-overwritten]
  - name: a page is cut down to one statement and a remark
    before: *ferry
    change: [{write: wiki/ferry.md, text: "---\nsources: [raw/ferry.md]\n---\n# Ferry\n\nLocals are fond of it.\n\nThe cabin is heated through the winter.\n"}]
    warnings: [statement-removed]

  # A newer source replaces a figure, however the new sentence is dressed.
  - name: an uncited quotation gives way to one from a newer source
    before: [*ferry, {replace: wiki/ferry.md, old: "Its ramp bears 180 tonnes.", new: "We know that \"the ramp can bear 180 tonnes\" today."}]
    change:
      - {write: raw/refit.md, text: "Now the ramp can bear 260 tonnes.\n"}
      - {replace: wiki/ferry.md, old: "180 tonnes\" today.", new: "260 tonnes\" (source: refit.md) today."}
    errors: [fact-overwritten]
  - name: a statement gains a quote with its own figure
    before: *ferry
    change: [{replace: wiki/ferry.md, old: "Its ramp bears 180 tonnes.", new: "Its \"ramp can bear 180 tonnes\" (source: raw/ferry.md)."}]
  - name: a replaced figure is followed by many new ones
    before: *decks
    change: [*seven, {replace: wiki/decks.md, old: "the water.", new: "the water, with 14 stairs, 22 doors and 31 lamps."}]
    errors: [fact-overwritten]

  # Readers still find a sentence that a footnote has taken in.
  - name: a statement runs on from a footnote above it
    before: &remarked [*ferry, {replace: wiki/ferry.md, old: "Its ramp bears 180 tonnes.", new: "It is old.[^1]\n\n[^1]: So they say.\n\nIts ramp bears 180 tonnes."}]
    change: [{replace: wiki/ferry.md, old: "So they say.\n\n", new: "So they say.\n"}]
  - {name: a statement goes into a comment in a footnote, before: *remarked, change: [{replace: wiki/ferry.md, old: "So they say.\n\nIts ramp bears 180 tonnes.", new: "So they say. <!-- Its ramp bears 180 tonnes. -->"}], warnings: [statement-removed]}
