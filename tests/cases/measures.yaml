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
  - name: two cells change places, and the source has both among the same words
    before: [{write: raw/a.md, text: "The Heron joined 19 rescues in 34 trips.\n"}, *page, {append: wiki/p.md, text: "| Boat | Trips | Rescues |\n|---|---|---|\n| Heron | 34 | 19 |\n"}]
    change: [{replace: wiki/p.md, old: "34 | 19", new: "19 | 34"}]
    warnings: [fact-overwritten]
  - name: two columns change places whole
    before: [{write: raw/a.md, text: "The Heron joined 19 rescues in 34 trips.\n"}, *page, {append: wiki/p.md, text: "| Boat | Trips | Rescues |\n|---|---|---|\n| Heron | 34 | 19 |\n"}]
    change: [{replace: wiki/p.md, old: "Trips | Rescues |\n|---|---|---|\n| Heron | 34 | 19", new: "Rescues | Trips |\n|---|---|---|\n| Heron | 19 | 34"}]
  - name: the currency in a table's corner changes
    before: [{write: raw/a.md, text: "Fares brought in $367 million in 2022 and $412 million in 2023.\n"}, *page, {append: wiki/p.md, text: "| $ million | 2022 | 2023 |\n|---|---|---|\n| Fares | 367 | 412 |\n"}]
    change: [{replace: wiki/p.md, old: "$ million", new: "€ million"}]
    errors: [fact-overwritten]
  - name: the currency in a row's label changes
    before: [{write: raw/a.md, text: "Fares brought in $367 million in 2022 and $412 million in 2023.\n"}, *page, {append: wiki/p.md, text: "| Item | 2022 | 2023 |\n|---|---|---|\n| Fares ($ million) | 367 | 412 |\n"}]
    change: [{replace: wiki/p.md, old: "($", new: "(€"}]
    errors: [fact-overwritten]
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
  - name: a terse statement is joined, with another figure
    before: [{write: raw/a.md, text: "The dock will hold 28 barges. The budget is £340 million.\n"}, *page, {append: wiki/p.md, text: "The dock will hold 28 barges. Its budget is £340 million.\n"}]
    change: [{replace: wiki/p.md, old: "barges. Its budget is £340", new: "barges, and its budget is £415"}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - name: the same with its own figure
    before: [{write: raw/a.md, text: "The dock will hold 28 barges. The budget is £340 million.\n"}, *page, {append: wiki/p.md, text: "The dock will hold 28 barges. Its budget is £340 million.\n"}]
    change: [{replace: wiki/p.md, old: "barges. Its", new: "barges, and its"}]
  - name: a year changes in a join
    before: [{write: raw/a.md, text: "The quay opened in 1911. It moved to Canal Street in 1987.\n"}, *page, {append: wiki/p.md, text: "The quay opened in 1911. It moved to Canal Street in 1987.\n"}]
    change: [{replace: wiki/p.md, old: "1911. It", new: "1913 and"}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - name: a year that leads an item changes
    before: [{write: raw/a.md, text: "She won the Harbour Medal in 1958.\n"}, *page, {append: wiki/p.md, text: "- 1958: won the Harbour Medal\n"}]
    change: [{replace: wiki/p.md, old: "1958", new: "1959"}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - name: a day changes with the verb
    before: [{write: raw/a.md, text: "The Heron first sailed on 14 March 2023.\n"}, *page, {append: wiki/p.md, text: "The Heron was launched on 14 March 2023.\n"}]
    change: [{replace: wiki/p.md, old: "was launched on 14", new: "came out on 21"}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - name: a version changes in a join
    before: [{write: raw/a.md, text: "The chart tool needs Python 3.9 or later. It needs 8 GB of memory.\n"}, *page, {append: wiki/p.md, text: "The chart tool needs Python 3.9 or later. It needs 8 GB of memory.\n"}]
    change: [{replace: wiki/p.md, old: "The chart tool needs Python 3.9 or later. It needs", new: "Running the chart tool takes Python 3.11 or later and"}]
    errors: [fact-overwritten]
  - name: a unit changes in a sentence that is rewritten
    before: [{write: raw/a.md, text: "The path runs for 42 km, and most people take three days over it.\n"}, *page, {append: wiki/p.md, text: "The path is 42 km long and usually takes three days.\n"}]
    change: [{replace: wiki/p.md, old: "The path is 42 km long and usually takes", new: "Most walkers cover the 42 miles in"}]
    errors: [fact-overwritten]
  - name: two figures cross as prose becomes a list
    before: [{write: raw/a.md, text: "Ferries carry 62% of the freight and barges 38%.\n"}, *page, {append: wiki/p.md, text: "Ferries carry 62% of the freight and barges 38%.\n"}]
    change: [{replace: wiki/p.md, old: "Ferries carry 62% of the freight and barges 38%.", new: "- barges: 62%\n- ferries: 38%"}]
    errors: [fact-overwritten]
  - name: an old figure stays in a row, and another moves to a sentence
    before: [{write: raw/a.md, text: "Everyone on a full-time contract gets 28 days of paid leave each year, and may carry 5 of those days into the next year.\n"}, *page, {append: wiki/p.md, text: "Full-time staff get 28 days of paid leave a year, of which 5 can be carried over.\n"}]
    change: [{replace: wiki/p.md, old: "Full-time staff get 28 days of paid leave a year, of which 5 can be carried over.", new: "| Item | Now | Before |\n|---|---|---|\n| Paid leave a year (full-time) | 25 days | 28 days |\n\nOf the leave, 5 days can be carried over."}]
  - name: a decimal becomes a fraction
    before: [{write: raw/a.md, text: "The crossing takes 2.5 hours.\n"}, *page, {append: wiki/p.md, text: "The crossing takes 2.5 hours.\n"}]
    change: [{replace: wiki/p.md, old: "2.5", new: "2½"}]
  - name: a decimal becomes words
    before: [{write: raw/a.md, text: "The crossing takes 2.5 hours.\n"}, *page, {append: wiki/p.md, text: "The crossing takes 2.5 hours.\n"}]
    change: [{replace: wiki/p.md, old: "2.5", new: "two and a half"}]
  - name: a decimal becomes another fraction
    before: [{write: raw/a.md, text: "The crossing takes 2.5 hours.\n"}, *page, {append: wiki/p.md, text: "The crossing takes 2.5 hours.\n"}]
    change: [{replace: wiki/p.md, old: "2.5", new: "3½"}]
    errors: [fact-overwritten]
  - name: the period after twice changes
    before: [{write: raw/a.md, text: "The ferry sails twice a week.\n"}, *page, {append: wiki/p.md, text: "The ferry sails twice a week.\n"}]
    change: [{replace: wiki/p.md, old: "week", new: "day"}]
    errors: [fact-overwritten]
  - name: a negation is lost in a join
    before: [{write: raw/a.md, text: "The refit improved comfort. The refit did not reduce noise.\n"}, *page, {append: wiki/p.md, text: "The refit improved comfort. The refit did not reduce noise.\n"}]
    change: [{replace: wiki/p.md, old: ". The refit did not reduce", new: " and reduced"}]
    errors: [fact-overwritten]
  - name: a negation goes to the other clause
    before: [{write: raw/a.md, text: "Dogs are not allowed, but cats are allowed.\n"}, *page, {append: wiki/p.md, text: "Dogs are not allowed, but cats are allowed.\n"}]
    change: [{replace: wiki/p.md, old: "not allowed, but cats are", new: "allowed, but cats are not"}]
    errors: [fact-overwritten]
  - name: a negated clause goes to the end and is cut short
    before: [{write: raw/a.md, text: "Food is not allowed in the cabin, but water is allowed.\n"}, *page, {append: wiki/p.md, text: "Food is not allowed in the cabin, but water is allowed.\n"}]
    change: [{replace: wiki/p.md, old: "Food is not allowed in the cabin, but water is allowed", new: "Water is allowed in the cabin, but food is not"}]
  - name: closed becomes not open
    before: [{write: raw/a.md, text: "The kiosk is closed on Sundays.\n"}, *page, {append: wiki/p.md, text: "The kiosk is closed on Sundays.\n"}]
    change: [{replace: wiki/p.md, old: "closed", new: "not open"}]
  - name: a limit is told from its other side
    before: [{write: raw/a.md, text: "Bags over 20 kg are refused.\n"}, *page, {append: wiki/p.md, text: "Bags over 20 kg are refused.\n"}]
    change: [{replace: wiki/p.md, old: "over 20 kg are refused", new: "up to 20 kg are accepted"}]
  - name: a tick becomes a cross
    before: [{write: raw/a.md, text: "| Boat | Heated |\n|---|---|\n| Heron | ✓ |\n| Tern | ✗ |\n"}, *page, {append: wiki/p.md, text: "| Boat | Heated |\n|---|---|\n| Heron | ✓ |\n| Tern | ✗ |\n"}]
    change: [{replace: wiki/p.md, old: "Heron | ✓", new: "Heron | ✗"}]
    errors: [fact-overwritten]
  - name: a no that a sentence gives becomes a yes
    before: [{write: raw/a.md, text: "The Tern has no heated cabin.\n"}, *page, {append: wiki/p.md, text: "| Boat | Heated cabin |\n|---|---|\n| Tern | No |\n"}]
    change: [{replace: wiki/p.md, old: "No", new: "Yes"}]
    errors: [fact-overwritten]
  - name: a cell is mended to what a sentence gives
    before: [{write: raw/a.md, text: "The Tern has no heated cabin.\n"}, *page, {append: wiki/p.md, text: "| Boat | Heated cabin |\n|---|---|\n| Tern | Yes |\n"}]
    change: [{replace: wiki/p.md, old: "Yes", new: "No"}]
  - name: a yes becomes a tick
    before: [{write: raw/a.md, text: "The Tern has a heated cabin.\n"}, *page, {append: wiki/p.md, text: "| Boat | Heated cabin |\n|---|---|\n| Tern | Yes |\n"}]
    change: [{replace: wiki/p.md, old: "Yes", new: "✓"}]
  - {name: a figure for another year, source: "Fares were $48 million in 2022.\n", quote: "Fares were $48 million in 2022.", claim: "Fares were $61 million in 2023.", warnings: [claim-unsupported]}
  - {name: the figure of the quote's other year, source: "Fares were $48 million in 2022 and $61 million in 2023.\n", quote: "Fares were $48 million in 2022 and $61 million in 2023.", claim: "Fares were $48 million in 2023.", errors: [claim-contradicted]}
  - {name: the figure of its own year, source: "Fares were $48 million in 2022 and $61 million in 2023.\n", quote: "Fares were $48 million in 2022 and $61 million in 2023.", claim: "Fares were $61 million in 2023."}
  - {name: a figure for another name, source: "The Heron pass costs $45.\n", quote: "The Heron pass costs $45.", claim: "The Tern pass costs $72.", warnings: [claim-unsupported]}
  - {name: an amount of something else, source: "The tank holds 160 litres of fuel.\n", quote: "The tank holds 160 litres of fuel.", claim: "The tank holds 512 litres of water.", warnings: [claim-unsupported]}
  - {name: the count of the quote's other thing, source: "The ferry carried 4,300 cars and 1,250 bicycles.\n", quote: "The ferry carried 4,300 cars and 1,250 bicycles.", claim: "The ferry carried 4,300 bicycles.", errors: [claim-contradicted]}
  - {name: a percentage is added, source: "The toll of $1,000 rose by 5%.\n", quote: "The toll of $1,000 rose by 5%.", claim: "The toll is now $1,050.", warnings: [claim-unsupported]}
  - {name: half is taken, source: "The pass costs $80, and students pay half.\n", quote: "The pass costs $80, and students pay half.", claim: "For students the pass costs $40.", warnings: [claim-unsupported]}
  - {name: a bound is rounded to a weaker one, source: "More than 5,300 riders crossed.\n", quote: "More than 5,300 riders crossed.", claim: "More than 5,000 riders crossed."}
  - {name: a bound is rounded to a stronger one, source: "More than 5,300 riders crossed.\n", quote: "More than 5,300 riders crossed.", claim: "More than 6,000 riders crossed.", errors: [claim-contradicted]}
  - {name: the decade of a year, source: "The yard closed in 1974.\n", quote: "The yard closed in 1974.", claim: "The yard closed in the 1970s."}
  - {name: another decade, source: "The yard closed in 1974.\n", quote: "The yard closed in 1974.", claim: "The yard closed in the 1980s.", errors: [claim-contradicted]}
  - {name: a refusal is told as a limit, source: "Bags heavier than 20 kg are rejected.\n", quote: "Bags heavier than 20 kg are rejected.", claim: "Bags can be up to 20 kg."}
  - {name: a direction is turned in the passive, source: "The port raised the toll.\n", quote: "The port raised the toll.", claim: "The toll was cut by the port.", errors: [claim-contradicted]}
  - {name: a comparison is told from its other side, source: "Fares are higher than tolls.\n", quote: "Fares are higher than tolls.", claim: "Tolls are lower than fares."}
  - {name: a negation goes with a preposition, source: "The dredger did not help in winter.\n", quote: "The dredger did not help in winter.", claim: "The dredger helped during winter.", errors: [claim-contradicted]}
  - {name: one of two denied things is affirmed, source: "The kiosk does not sell tickets or maps.\n", quote: "The kiosk does not sell tickets or maps.", claim: "The kiosk sells tickets.", errors: [claim-contradicted]}
  - {name: another currency by its code, source: "The grant is worth CAD 75,000.\n", quote: "The grant is worth CAD 75,000.", claim: "The grant is worth EUR 75,000.", errors: [claim-contradicted]}
  - {name: another figure after two changed their order, source: "Heat the pitch at 220 °C for 35 minutes.\n", quote: "Heat the pitch at 220 °C for 35 minutes.", claim: "Heat the pitch for 55 minutes at 220 °C.", errors: [claim-contradicted]}
  - name: a month changes at the end of a season
    before: [{write: raw/a.md, text: "The season lasts from May to October.\n"}, *page, {append: wiki/p.md, text: "The season runs from May to October.\n"}]
    change: [{replace: wiki/p.md, old: "October", new: "September"}]
    errors: [fact-overwritten]
  - name: a span of years is put into words, with another end
    before: [{write: raw/a.md, text: "She directed the harbour from 1946 to 1963.\n"}, *page, {append: wiki/p.md, text: "- 1946–1963: directed the harbour\n"}]
    change: [{replace: wiki/p.md, old: "- 1946–1963: directed the harbour", new: "She directed the harbour from 1946 to 1965."}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - name: a span of years is put into words
    before: [{write: raw/a.md, text: "She directed the harbour from 1946 to 1963.\n"}, *page, {append: wiki/p.md, text: "- 1946–1963: directed the harbour\n"}]
    change: [{replace: wiki/p.md, old: "- 1946–1963: directed the harbour", new: "She directed the harbour from 1946 to 1963."}]
  - name: a timeline becomes a table, with its years crossed
    before: &timeline [{write: raw/a.md, text: "In 1924 she joined the Harbour Board. In 1958 she won the Pilots Medal.\n"}, *page, {append: wiki/p.md, text: "- 1924: joined the Harbour Board\n- 1958: won the Pilots Medal\n"}]
    change: [*page, {append: wiki/p.md, text: "| Year | Event |\n|---|---|\n| 1924 | Won the Pilots Medal |\n| 1958 | Joined the Harbour Board |\n"}]
    errors: [fact-overwritten]
  - name: a timeline becomes a table
    before: *timeline
    change: [*page, {append: wiki/p.md, text: "| Year | Event |\n|---|---|\n| 1924 | Joined the Harbour Board |\n| 1958 | Won the Pilots Medal |\n"}]
  - name: a rise becomes a fall, where the source has other words
    before: [{write: raw/a.md, text: "Turnover came to £612 million, an increase of 6.5%.\n"}, *page, {append: wiki/p.md, text: "Revenue rose 6.5% to £612 million.\n"}]
    change: [{replace: wiki/p.md, old: "rose", new: "fell"}]
    errors: [fact-overwritten]
  - name: percentage points become per cent
    before: [{write: raw/a.md, text: "The margin improved by 2.9 percentage points.\n"}, *page, {append: wiki/p.md, text: "The margin improved by 2.9 percentage points.\n"}]
    change: [{replace: wiki/p.md, old: " percentage points", new: "%"}]
    errors: [fact-overwritten]
  - name: per cent is mended to percentage points
    before: [{write: raw/a.md, text: "The margin improved by 2.9 percentage points.\n"}, *page, {append: wiki/p.md, text: "The margin improved by 2.9%.\n"}]
    change: [{replace: wiki/p.md, old: "%", new: " percentage points"}]
  - name: a cube is set in TeX
    before: [{write: raw/a.md, text: "The tank holds 450 m$^3$.\n"}, *page, {append: wiki/p.md, text: "The tank holds 450 m$^3$.\n"}]
    change: [{replace: wiki/p.md, old: "m$^3$", new: "m³"}]
  - name: a day with its month first is replaced
    before: [{write: raw/a.md, text: "The new ramp opened on 5 March 2024.\n"}, *page, {append: wiki/p.md, text: "The new ramp opened on 03/05/2024.\n"}]
    change: [{replace: wiki/p.md, old: "03/05", new: "03/09"}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - name: a day with its day first is spelt out
    before: [{write: raw/a.md, text: "The new ramp opened on 5 March 2024.\n"}, *page, {append: wiki/p.md, text: "The new ramp opened on 05/03/2024.\n"}]
    change: [{replace: wiki/p.md, old: "05/03/2024", new: "5 March 2024"}]
  - name: a source has only the parts of a day in digits
    before: [{write: raw/a.md, text: "Ramp 12 is checked by 7 of the crew, and was last rebuilt in 2026.\n"}, *page, {append: wiki/p.md, text: "Ramp page checked: 07-12-2026\n"}]
    change: [{replace: wiki/p.md, old: "07-12", new: "07-19"}]
