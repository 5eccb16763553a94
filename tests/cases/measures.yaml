# What a figure is given in and what it counts, and a negation in one clause of several.
wiki: bare
steps:
  page: &page {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n"}
  long: &long [&filler {append: raw/a.md, text: "\nThe harbour is quiet, and the gulls wheel above the empty quay all day. The harbour is quiet, and the gulls wheel above the empty quay all day. \n"}, &five [*filler, *filler, *filler, *filler, *filler], *five, *five, *five, *five, *five]
cases:
  - name: only the unit changes, and the source has none of the other words
    before: [{write: raw/a.md, text: "Sailors usually take 40 mg.\n"}, *page, {append: wiki/p.md, text: "The standard dose is 40 mg.\n"}]
    change: [{replace: wiki/p.md, old: "40 mg", new: "40 g"}]
    errors: [fact-overwritten]
  - name: the same in a long source
    before: [{write: raw/a.md, text: "Sailors usually take 40 mg.\n"}, *long, *page, {append: wiki/p.md, text: "The standard dose is 40 mg.\n"}]
    change: [{replace: wiki/p.md, old: "40 mg", new: "40 g"}]
    errors: [fact-overwritten]
  - name: in a long source a small figure may be there by chance
    before: [{write: raw/a.md, text: "Sailors usually take 40 mg.\n"}, *long, *page, {append: wiki/p.md, text: "The standard dose is 40 mg.\n"}]
    change: [{replace: wiki/p.md, old: "40 mg", new: "30 mg"}]
    warnings: [fact-overwritten]
  - name: the unit is converted
    before: [{write: raw/a.md, text: "Sailors usually take 40 mg.\n"}, *page, {append: wiki/p.md, text: "The standard dose is 40 mg.\n"}]
    change: [{replace: wiki/p.md, old: "40 mg", new: "0.04 g"}]
  - name: a currency changes after a label
    before: [{write: raw/a.md, text: "Admission costs €15.\n"}, *page, {append: wiki/p.md, text: "- **Ticket:** €15\n"}]
    change: [{replace: wiki/p.md, old: "€15", new: "$15"}]
    errors: [fact-overwritten]
  - name: a unit that the source spells out
    before: [{write: raw/a.md, text: "Add 2 teaspoons of salt to the dough.\n"}, *page, {append: wiki/p.md, text: "- 2 tsp salt\n"}]
    change: [{replace: wiki/p.md, old: "tsp", new: "tbsp"}]
    errors: [fact-overwritten]
  - name: bits become bytes
    before: [{write: raw/a.md, text: "The link to the shore runs at 100 Mbit/s.\n"}, *page, {append: wiki/p.md, text: "The link to the shore runs at 100 Mbit/s.\n"}]
    change: [{replace: wiki/p.md, old: "Mbit", new: "MB"}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - name: a sum loses its minus
    before: [{write: raw/a.md, text: "The result of the line was -$12 million.\n"}, *page, {append: wiki/p.md, text: "The result of the line was -$12 million.\n"}]
    change: [{replace: wiki/p.md, old: "-$12", new: "$12"}]
    errors: [fact-overwritten]
  - name: a dash before a sum is no minus
    before: [{write: raw/a.md, text: "The fare - $12 - is paid on board.\n"}, *page, {append: wiki/p.md, text: "The fare - $12 - is paid on board.\n"}]
    change: [{replace: wiki/p.md, old: "- $12 -", new: "of $12"}]
  - name: what two shares count changes places
    before: [{write: raw/a.md, text: "The fleet is 60% ferries and 40% barges.\n"}, *page, {append: wiki/p.md, text: "The fleet is 60% ferries and 40% barges.\n"}]
    change: [{replace: wiki/p.md, old: "ferries and 40% barges", new: "barges and 40% ferries"}]
    errors: [fact-overwritten]
  - name: what two weights count changes places
    before: [{write: raw/a.md, text: "Load 500 kg of sand with 250 kg of gravel.\n"}, *page, {append: wiki/p.md, text: "Load 500 kg of sand with 250 kg of gravel.\n"}]
    change: [{replace: wiki/p.md, old: "sand with 250 kg of gravel", new: "gravel with 250 kg of sand"}]
    errors: [fact-overwritten]
  - name: two shares move with what they count
    before: [{write: raw/a.md, text: "The fleet is 60% ferries and 40% barges.\n"}, *page, {append: wiki/p.md, text: "The fleet is 60% ferries and 40% barges.\n"}]
    change: [{replace: wiki/p.md, old: "60% ferries and 40% barges", new: "40% barges and 60% ferries"}]
  - name: the things of two equal shares change places
    before: [{write: raw/a.md, text: "The fleet is 50% ferries and 50% barges.\n"}, *page, {append: wiki/p.md, text: "The fleet is 50% ferries and 50% barges.\n"}]
    change: [{replace: wiki/p.md, old: "ferries and 50% barges", new: "barges and 50% ferries"}]
  - name: what two shares count is mended
    before: [{write: raw/a.md, text: "The fleet is 60% ferries and 40% barges.\n"}, *page, {append: wiki/p.md, text: "The fleet is 60% barges and 40% ferries.\n"}]
    change: [{replace: wiki/p.md, old: "barges and 40% ferries", new: "ferries and 40% barges"}]
  - name: two headers change places over figures from two sentences
    before: [{write: raw/a.md, text: "The Heron made 34 trips. The Heron joined 19 rescues.\n"}, *page, {append: wiki/p.md, text: "| Boat | Trips | Rescues |\n|---|---|---|\n| Heron | 34 | 19 |\n"}]
    change: [{replace: wiki/p.md, old: "Trips | Rescues", new: "Rescues | Trips"}]
    errors: [fact-overwritten]
  - name: two cells change places, whose source has them in one sentence
    before: [{write: raw/a.md, text: "The Heron joined 19 rescues in 34 trips.\n"}, *page, {append: wiki/p.md, text: "| Boat | Trips | Rescues |\n|---|---|---|\n| Heron | 34 | 19 |\n"}]
    change: [{replace: wiki/p.md, old: "34 | 19", new: "19 | 34"}]
    errors: [fact-overwritten]
  - name: two columns change places whole
    before: [{write: raw/a.md, text: "The Heron joined 19 rescues in 34 trips.\n"}, *page, {append: wiki/p.md, text: "| Boat | Trips | Rescues |\n|---|---|---|\n| Heron | 34 | 19 |\n"}]
    change: [{replace: wiki/p.md, old: "Trips | Rescues |\n|---|---|---|\n| Heron | 34 | 19", new: "Rescues | Trips |\n|---|---|---|\n| Heron | 19 | 34"}]
  - name: the currency in a table's corner changes
    before: [{write: raw/a.md, text: "Fares brought in $367 million in 2022 and $412 million in 2023.\n"}, *page, {append: wiki/p.md, text: "| $ million | 2022 | 2023 |\n|---|---|---|\n| Fares | 367 | 412 |\n"}]
    change: [{replace: wiki/p.md, old: "$ million", new: "€ million"}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - name: the currency in a row's label changes
    before: [{write: raw/a.md, text: "Fares brought in $367 million in 2022 and $412 million in 2023.\n"}, *page, {append: wiki/p.md, text: "| Item | 2022 | 2023 |\n|---|---|---|\n| Fares ($ million) | 367 | 412 |\n"}]
    change: [{replace: wiki/p.md, old: "($", new: "(€"}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - name: the currency of a column changes beside a year
    before: [{write: raw/a.md, text: "Fares brought in $367 million in 2022 and $412 million in 2023.\n"}, *page, {append: wiki/p.md, text: "| Year | Fares ($ million) |\n|---|---|\n| 2022 | 367 |\n"}]
    change: [{replace: wiki/p.md, old: "($", new: "(€"}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - name: the scale of a column changes
    before: [{write: raw/a.md, text: "Fares brought in $367 million in 2022 and $412 million in 2023.\n"}, *page, {append: wiki/p.md, text: "| Year | Fares ($ million) |\n|---|---|\n| 2022 | 367 |\n"}]
    change: [{replace: wiki/p.md, old: "million", new: "billion"}]
    errors: [fact-overwritten]
  - name: the unit of the first column is not that of the others
    before: [{write: raw/a.md, text: "At a depth of 200 ft the buoy counted 450 fish.\n"}, *page, {append: wiki/p.md, text: "| Depth (ft) | Fish |\n|---|---|\n| 200 | 450 |\n"}]
    change: [{replace: wiki/p.md, old: "(ft) | Fish |\n|---|---|\n| 200", new: "(m) | Fish |\n|---|---|\n| 200 ft"}]
  - name: a heading's figure counts no parts of its section
    before: [{write: raw/a.md, text: "The Heron finished the race on 74 points.\n"}, *page, {append: wiki/p.md, text: "## The Heron finished the race on 74 points\n"}]
    change: [{replace: wiki/p.md, old: "74", new: "78"}]
    errors: [fact-overwritten]
  - name: a negation leaves the second clause
    before: [{write: raw/a.md, text: "The load factor of the northern car line improved by 2.9 points.\n\nThe weather was mild.\n\nThe board did not order a new ferry.\n"}, *page, {append: wiki/p.md, text: "The load factor of the northern car line improved by 2.9 points, but the board did not order a new ferry.\n"}]
    change: [{replace: wiki/p.md, old: "did not order", new: "ordered"}]
    errors: [fact-overwritten]
  - name: a negation leaves the clause after an and
    before: [{write: raw/a.md, text: "The load factor of the northern car line improved by 2.9 points.\n\nThe weather was mild.\n\nThe board did not order a new ferry.\n"}, *page, {append: wiki/p.md, text: "The load factor of the northern car line improved by 2.9 points and the board did not order a new ferry.\n"}]
    change: [{replace: wiki/p.md, old: "did not order", new: "ordered"}]
    errors: [fact-overwritten]
  - name: a second negation comes to a word that starts like a negative one
    before: [{write: raw/a.md, text: "The load factor of the northern car line improved by 2.9 points.\n\nThe weather was mild.\n\nThe board did not order a new ferry.\n"}, *page, {append: wiki/p.md, text: "The load factor of the northern car line improved by 2.9 points, but the board did not order a new ferry.\n"}]
    change: [{replace: wiki/p.md, old: "improved", new: "did not improve"}]
    errors: [fact-overwritten]
  - name: a negation comes to the second clause, as its source has
    before: [{write: raw/a.md, text: "The load factor of the northern car line improved by 2.9 points.\n\nThe weather was mild.\n\nThe board did not order a new ferry.\n"}, *page, {append: wiki/p.md, text: "The load factor of the northern car line improved by 2.9 points, but the board ordered a new ferry.\n"}]
    change: [{replace: wiki/p.md, old: "ordered", new: "did not order"}]
  - name: not without becomes only with, beside an exception
    before: [{write: raw/a.md, text: "Refunds are not given without a ticket, except for cancelled sailings.\n"}, *page, {append: wiki/p.md, text: "Refunds are not given without a ticket, except for cancelled sailings.\n"}]
    change: [{replace: wiki/p.md, old: "not given without", new: "given only with"}]
  - name: keine becomes eine
    before: [{write: raw/a.md, text: "Für Pkw wird keine Maut erhoben.\n"}, *page, {append: wiki/p.md, text: "Für Pkw wird keine Maut erhoben.\n"}]
    change: [{replace: wiki/p.md, old: "keine", new: "eine"}]
    errors: [fact-overwritten]
  - name: no se permite becomes prohibido
    before: [{write: raw/a.md, text: "No se permite fumar en la cubierta del barco.\n"}, *page, {append: wiki/p.md, text: "No se permite fumar en la cubierta del barco.\n"}]
    change: [{replace: wiki/p.md, old: "No se permite", new: "Está prohibido"}]
  - name: kilometres in katakana become metres
    before: [{write: raw/a.md, text: "港は駅から1.5キロメートルの場所にあります。\n"}, *page, {append: wiki/p.md, text: "港は駅から1.5キロメートルの場所にあります。\n"}]
    change: [{replace: wiki/p.md, old: "1.5キロメートル", new: "1500メートル"}]
  - {name: a claim has the counted things the other way round, source: "The fleet is 60% ferries and 40% barges.\n", quote: "The fleet is 60% ferries and 40% barges.", claim: "The fleet is 60% barges and 40% ferries.", errors: [claim-contradicted]}
  - {name: a claim drops the minus of a sum, source: "The result of the line was -$12 million.\n", quote: "The result of the line was -$12 million.", claim: "The result of the line was $12 million.", errors: [claim-contradicted]}
  - {name: hours and minutes in German, source: "Die Überfahrt dauerte 90 Minuten.\n", quote: "Die Überfahrt dauerte 90 Minuten.", claim: "Die Überfahrt dauerte 1 Stunde und 30 Minuten."}
  - {name: other hours and minutes in German, source: "Die Überfahrt dauerte 90 Minuten.\n", quote: "Die Überfahrt dauerte 90 Minuten.", claim: "Die Überfahrt dauerte 2 Stunden und 30 Minuten.", errors: [claim-contradicted]}
  - {name: hours and a half in Spanish, source: "La travesía duró 150 minutos.\n", quote: "La travesía duró 150 minutos.", claim: "La travesía duró 2 horas y media."}
  - {name: hours and a half in English, source: "The crossing lasted 150 minutes.\n", quote: "The crossing lasted 150 minutes.", claim: "The crossing lasted 2 hours and a half."}
  - {name: hours and minutes in Japanese, source: "航海は90分続いた。\n", quote: "航海は90分続いた。", claim: "航海は1時間30分続いた。"}
  - {name: a year and a half in Chinese, source: "这次维修持续了18个月。\n", quote: "这次维修持续了18个月。", claim: "这次维修持续了1年半。"}
  - {name: months become years in Japanese, source: "この船の保証期間は12か月です。\n", quote: "この船の保証期間は12か月です。", claim: "この船の保証期間は12年です。", errors: [claim-contradicted]}
  - {name: a bound after its figure is turned, source: "每件行李必须在20公斤以下。\n", quote: "每件行李必须在20公斤以下。", claim: "每件行李必须在20公斤以上。", errors: [claim-contradicted]}
  - {name: gestiegen becomes gesunken, source: "Die Zahl der Fahrgäste ist um 12 Prozent gestiegen.\n", quote: "Die Zahl der Fahrgäste ist um 12 Prozent gestiegen.", claim: "Die Zahl der Fahrgäste ist um 12 Prozent gesunken.", errors: [claim-contradicted]}
