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
    errors: [fact-overwritten]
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
  - name: a minimum becomes a maximum
    before:
      - {write: raw/port.md, text: "The minimum depth of the channel is 12 metres."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe minimum depth of the channel is 12 metres.\n"}
    change: [{replace: wiki/port.md, old: "The minimum depth of the channel is 12 metres.", new: "The maximum depth of the channel is 12 metres."}]
    errors: [fact-overwritten]
  - name: two things change sides in a comparison
    before:
      - {write: raw/port.md, text: "The ferry is faster than the train over this route."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe ferry is faster than the train over this route.\n"}
    change: [{replace: wiki/port.md, old: "The ferry is faster than the train over this route.", new: "The train is faster than the ferry over this route."}]
    errors: [fact-overwritten]
  - name: has becomes lacks
    before:
      - {write: raw/port.md, text: "The old ferry has a radar on the bridge."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe old ferry has a radar on the bridge.\n"}
    change: [{replace: wiki/port.md, old: "The old ferry has a radar on the bridge.", new: "The old ferry lacks a radar on the bridge."}]
    errors: [fact-overwritten]
  - name: an evening becomes a morning
    before:
      - {write: raw/port.md, text: "The last ferry leaves at 9 pm from the pier."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe last ferry leaves at 9 pm from the pier.\n"}
    change: [{replace: wiki/port.md, old: "The last ferry leaves at 9 pm from the pier.", new: "The last ferry leaves at 9 am from the pier."}]
    errors: [fact-overwritten]
  - name: a time goes on the other clock
    before:
      - {write: raw/port.md, text: "The first ferry leaves at 9:30 am from the pier."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe first ferry leaves at 9:30 am from the pier.\n"}
    change: [{replace: wiki/port.md, old: "The first ferry leaves at 9:30 am from the pier.", new: "The first ferry leaves at 09:30 from the pier."}]
  - name: a range of years is spelt out
    before:
      - {write: raw/port.md, text: "The harbour was shut in 1914–18 by the navy."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe harbour was shut in 1914–18 by the navy.\n"}
    change: [{replace: wiki/port.md, old: "The harbour was shut in 1914–18 by the navy.", new: "The harbour was shut from 1914 to 1918 by the navy."}]
  - name: a date in German gets another month
    before:
      - {write: raw/port.md, text: "Die Frist für den Antrag endet am 3. Oktober 2024."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nDie Frist für den Antrag endet am 3. Oktober 2024.\n"}
    change: [{replace: wiki/port.md, old: Oktober, new: November}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - name: a sign is spelt out
    before:
      - {write: raw/port.md, text: "The basin freezes at -5 °C in still air."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe basin freezes at -5 °C in still air.\n"}
    change: [{replace: wiki/port.md, old: "-5 °C", new: "minus 5 °C"}]
  - name: a labelled figure gives way to that of a new source
    before:
      - {write: raw/port.md, text: "The crane lifts 25 kg."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\n- **Payload:** 25 kg\n"}
    change:
      - {replace: wiki/port.md, old: "- **Payload:** 25 kg", new: "- **Payload:** 30 kg"}
      - {write: raw/news.md, text: "The crane now lifts 30 kg."}
      - {replace: wiki/port.md, old: raw/port.md, new: "raw/port.md, raw/news.md"}
    errors: [fact-overwritten]
  - name: a labelled figure changes with no new source
    before:
      - {write: raw/port.md, text: "The crane lifts 25 kg."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\n- **Payload:** 25 kg\n"}
    change:
      - {replace: wiki/port.md, old: "- **Payload:** 25 kg", new: "- **Payload:** 30 kg"}
    errors: [fact-overwritten]
  - name: the source has a labelled number with no unit
    before:
      - {write: raw/port.md, text: "The crane stands at berth 25."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\n- **Payload:** 25 kg\n"}
    change:
      - {replace: wiki/port.md, old: "- **Payload:** 25 kg", new: "- **Payload:** 30 kg"}
      - {write: raw/news.md, text: "The crane now lifts 30 kg."}
      - {replace: wiki/port.md, old: raw/port.md, new: "raw/port.md, raw/news.md"}
  - name: the old day is kept without its year
    before:
      - {write: raw/port.md, text: "The lock opens on 15 September 2026."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe lock opens on 15 September 2026.\n"}
    change:
      - {replace: wiki/port.md, old: "The lock opens on 15 September 2026.", new: "The lock opens on 3 November 2026 (originally 15 September)."}
      - {write: raw/news.md, text: "The lock opens on 3 November 2026."}
      - {replace: wiki/port.md, old: raw/port.md, new: "raw/port.md, raw/news.md"}
  - name: the old day is kept, but not its other year
    before:
      - {write: raw/port.md, text: "The lock opens on 15 September 2026."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe lock opens on 15 September 2026.\n"}
    change:
      - {replace: wiki/port.md, old: "The lock opens on 15 September 2026.", new: "The lock opens on 3 November 2027 (originally 15 September)."}
      - {write: raw/news.md, text: "The lock opens on 3 November 2027."}
      - {replace: wiki/port.md, old: raw/port.md, new: "raw/port.md, raw/news.md"}
    errors: [fact-overwritten]
  - name: the old denial is recalled
    before:
      - {write: raw/port.md, text: "The ferry does not carry heavy lorries."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe ferry does not carry heavy lorries.\n"}
    change:
      - {replace: wiki/port.md, old: "The ferry does not carry heavy lorries.", new: "The ferry now carries heavy lorries (previously it did not)."}
      - {write: raw/news.md, text: "The ferry now carries heavy lorries."}
      - {replace: wiki/port.md, old: raw/port.md, new: "raw/port.md, raw/news.md"}
  - name: only stands for a denial of the rest
    before:
      - {write: raw/port.md, text: "The ferry does not carry heavy lorries."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe ferry does not carry heavy lorries.\n"}
    change:
      - {replace: wiki/port.md, old: "The ferry does not carry heavy lorries.", new: "The ferry only carries light lorries."}
  - name: only stands before what was denied
    before:
      - {write: raw/port.md, text: "The ferry does not carry heavy lorries."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe ferry does not carry heavy lorries.\n"}
    change:
      - {replace: wiki/port.md, old: "The ferry does not carry heavy lorries.", new: "The ferry only carries heavy lorries."}
    errors: [fact-overwritten]
  - name: yet to stands for not yet
    before:
      - {write: raw/port.md, text: "The ferry line is not yet profitable."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe ferry line is not yet profitable.\n"}
    change:
      - {replace: wiki/port.md, old: "The ferry line is not yet profitable.", new: "The ferry line has yet to become profitable."}
  - name: an old figure that is not round is kept in another section
    before:
      - {write: raw/port.md, text: "The yard employs 142 people at three docks."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe yard employs 142 people at three docks.\n"}
    change:
      - {replace: wiki/port.md, old: "The yard employs 142 people at three docks.", new: "The yard employs 167 people at three docks.\n\n## History\n\n- In spring it had 142 employees."}
      - {write: raw/news.md, text: "The yard now employs 167 people."}
      - {replace: wiki/port.md, old: raw/port.md, new: "raw/port.md, raw/news.md"}
  - name: labels and their values become a sentence
    before:
      - {write: raw/port.md, text: "The crane lifts 25 kg. The list price is $38,000."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\n- **Payload:** 25 kg\n- **List price:** $38,000\n"}
    change:
      - {replace: wiki/port.md, old: "- **Payload:** 25 kg\n- **List price:** $38,000", new: "The crane lifts 25 kg and costs $38k."}
  - name: the day on which a source was saved is brought up to date
    before:
      - {write: raw/port.md, text: "---\nclipped: 2026-03-01\n---\n\nThe lock is closed for repairs.\n"}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe lock is closed (as of 2026-03-01).\n"}
    change: [{replace: wiki/port.md, old: "2026-03-01", new: "2026-04-02"}]
  - name: such a day is that of the event
    before:
      - {write: raw/port.md, text: "The lock was closed on 2026-03-01.\n"}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe lock closed on 2026-03-01.\n"}
    change: [{replace: wiki/port.md, old: "2026-03-01", new: "2026-04-02"}]
    errors: [fact-overwritten]
  - name: a later tilde strikes out a statement
    before:
      - {write: raw/port.md, text: "About 23% of all boats in the harbour need a pilot at night."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nSome ~23% of all boats in the harbour need a pilot at night.\n"}
    change: [{replace: wiki/port.md, old: "night.", new: "night. Pilots are dear (~$70)."}]
    warnings: [statement-removed]
    says: struck out
  - name: a day at the head of a source is told in other words
    before:
      - {write: raw/port.md, text: "Valid until 2026-03-01."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe contract expires on 2026-03-01.\n"}
    change: [{replace: wiki/port.md, old: "The contract expires on 2026-03-01.", new: "The contract expires on 2027-03-01."}]
    errors: [fact-overwritten]
  - name: another section has the old number in another unit
    before:
      - {write: raw/port.md, text: "The ferry carries 125 passengers. The pier is 125 metres long."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe ferry carries 125 passengers.\n"}
    change: [{replace: wiki/port.md, old: "The ferry carries 125 passengers.", new: "The ferry carries 90 passengers.\n\n## Pier\n\nThe pier is 125 metres long."}]
    errors: [fact-overwritten]
  - name: the only is no only
    before:
      - {write: raw/port.md, text: "The ferry does not carry cars in winter."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nThe ferry does not carry cars in winter.\n"}
    change: [{replace: wiki/port.md, old: "The ferry does not carry cars in winter.", new: "The only ferry carries cars."}]
    errors: [fact-overwritten]
  - name: a multiplier changes
    before:
      - {write: raw/port.md, text: "Consumption is large: about 15×."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\nIt burns ~15× the fuel.\n"}
    change: [{replace: wiki/port.md, old: "It burns ~15× the fuel.", new: "It burns ~77× the fuel."}]
    errors: [fact-overwritten]
  - name: a page that lists no source links to a summary
    before:
      - {write: raw/port.md, text: "The crane lifts 450 tonnes."}
      - {write: wiki/sources/guide.md, text: "---\nsources: [raw/port.md]\n---\n# A guide\n"}
      - {write: wiki/crane.md, text: "# Crane\n\nThe crane lifts 450 tonnes.\n\n## Appears in\n\n- [[guide]]\n"}
    change: [{replace: wiki/crane.md, old: "450", new: "600"}]
    errors: [fact-overwritten]
  - name: a version in code marks changes
    before:
      - {write: raw/port.md, text: "The pump driver requires `pumplib >= 0.2.3` to start."}
      - {write: wiki/port.md, text: "# Port\n\n- Needs: `pumplib >= 0.2.3`\n\n## Sources ingested\n\n- `raw/port.md`\n"}
    change: [{replace: wiki/port.md, old: "0.2.3", new: "0.4.1"}]
    errors: [fact-overwritten]
  - name: a day after a label is that of a field of its source
    before:
      - {write: raw/port.md, text: "Deadline: 2026-03-01\n"}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\n- **Bids due**: 2026-03-01\n"}
    change: [{replace: wiki/port.md, old: "2026-03-01", new: "2026-04-01"}]
    errors: [fact-overwritten]
  - name: a linked summary has the figure among some of a long statement's words
    before:
      - {write: raw/port.md, text: "- Peaked at 24.61% in July"}
      - {write: wiki/sources/guide.md, text: "---\nsources: [raw/port.md]\n---\n# A guide\n"}
      - {write: wiki/gull.md, text: "# Gull\n\nLate sailings rose through the spring, peaked at 24.61% in July, and eased as autumn came.\n\nSee also [[guide]].\n"}
    change: [{replace: wiki/gull.md, old: "24.61", new: "34.61"}]
    errors: [fact-overwritten]
  - name: a page's one citation leaves a quote from a linked summary's source protected
    before:
      - {write: raw/port.md, text: "The ferry is worth more than a traditional cable barge."}
      - {write: raw/tides.md, text: "High water comes twice a day."}
      - {write: wiki/sources/guide.md, text: "---\nsources: [raw/port.md]\n---\n# A guide\n"}
      - {write: wiki/gull.md, text: "# Gull\n\nHigh water comes twice a day (source: tides.md).\n\nFrom [[guide]] we learn that it is \"worth more than a traditional cable barge\" today.\n"}
    change: [{replace: wiki/gull.md, old: "traditional cable", new: "typical modern"}]
    errors: [fact-overwritten]
  - name: a linked summary has a usual size with the same unit
    before:
      - {write: raw/port.md, text: "The reference model was trained with a context of 4096 tokens."}
      - {write: wiki/sources/guide.md, text: "---\nsources: [raw/port.md]\n---\n# A guide\n"}
      - {write: wiki/gull.md, text: "# Gull\n\nOur local server caps each request at 4096 tokens.\n\nSee also [[guide]].\n"}
    change: [{replace: wiki/gull.md, old: "4096", new: "8192"}]
    warnings: [fact-overwritten]
  - name: a linked summary has the figure for another thing
    before:
      - {write: raw/port.md, text: "The old ferry Tern carries 410 passengers."}
      - {write: wiki/sources/guide.md, text: "---\nsources: [raw/port.md]\n---\n# A guide\n"}
      - {write: wiki/gull.md, text: "# Gull\n\nGull takes 410 passengers.\n\nSee also [[guide]].\n"}
    change: [{replace: wiki/gull.md, old: "410", new: "220"}]
    warnings: [fact-overwritten]
  - name: a labelled figure goes, and an old sentence has the same amount
    before:
      - {write: raw/port.md, text: "The fare is 250 euros. The fine for smoking is 250 euros."}
      - {write: wiki/port.md, text: "---\nsources: [raw/port.md]\n---\n# Port\n\n- Fare: 250 euros\n\n## Rules\n\nThe fine for smoking is 250 euros.\n"}
    change: [{replace: wiki/port.md, old: "- Fare: 250 euros\n", new: ""}]
    warnings: [statement-removed]

  # A long statement rests on several passages, and the clause that changes on one.
  - name: a clause of a long statement loses its negation
    before: &rules
      - {write: raw/rules.md, text: "Not all pilots carry a radio.\n\nFog closes the northern channel in autumn.\n\nVisiting yachts pay their dues at the kiosk.\n\nOld tickets are cleared after 30 days.\n\nThe dues outweigh the costs of dredging.\n"}
      - {write: wiki/rules.md, text: "---\nsources: [raw/rules.md]\n---\n# Rules\n\nNot all pilots carry a radio; fog closes the northern channel in autumn; visiting yachts pay their dues at the kiosk.\n\nThe dues outweigh the costs of dredging.\n"}
    change: [{replace: wiki/rules.md, old: Not all pilots, new: All pilots}]
    warnings: [fact-overwritten]
  - {name: a clause of a long statement is reworded, before: *rules, change: [{replace: wiki/rules.md, old: Not all pilots carry a radio, new: Some pilots carry no radio}]}
  - {name: the clauses of a long statement change places, before: *rules, change: [{replace: wiki/rules.md, old: "Not all pilots carry a radio; fog closes the northern channel in autumn", new: "Fog closes the northern channel in autumn; not all pilots carry a radio"}]}
  - name: a small figure is replaced in a clause that a linked source bears out
    before: [*rules, {write: wiki/tickets.md, text: "# Tickets\n\nThe kiosk prints each pass, the purser stamps it aboard, old tickets are cleared after 30 days, and lost ones cost double.\n\nSee also [the rules](../raw/rules.md).\n"}]
    change: [{replace: wiki/tickets.md, old: 30 days, new: 7 days}]
    errors: [fact-overwritten]
  - name: a small figure is replaced beside a link to its source
    before: [{write: raw/berths.md, text: "The marina offers 25 berths.\n"}, {write: wiki/berths.md, text: "# Berths\n\n- Visitors can choose among 25 berths of various lengths along the pontoon. Source: [berths](../raw/berths.md)\n"}]
    change: [{replace: wiki/berths.md, old: "25", new: "31"}]
    errors: [fact-overwritten]

  # Two things change places around the words that relate them.
  - {name: two things change places, before: *rules, change: [{replace: wiki/rules.md, old: dues outweigh the costs of dredging, new: costs of dredging outweigh the dues}], warnings: [fact-overwritten]}
  - name: two things change places to agree with the source
    before: [*rules, {replace: wiki/rules.md, old: dues outweigh the costs of dredging, new: costs of dredging outweigh the dues}]
    change: [{replace: wiki/rules.md, old: costs of dredging outweigh the dues, new: dues outweigh the costs of dredging}]
  - name: two things in a list change places
    before: [{write: raw/deck.md, text: "The upper deck takes dogs and bicycles in summer.\n"}, {write: wiki/deck.md, text: "---\nsources: [raw/deck.md]\n---\n# Deck\n\nThe upper deck takes dogs and bicycles in summer.\n"}]
    change: [{replace: wiki/deck.md, old: dogs and bicycles, new: bicycles and dogs}]
  - name: a unit is replaced in Spanish
    before: [{write: raw/agua.md, text: "El puerto gasta 900 galones de agua cada mañana.\n"}, {write: wiki/agua.md, text: "---\nsources: [raw/agua.md]\n---\n# Agua\n\nEl puerto gasta 900 galones de agua cada mañana.\n"}]
    change: [{replace: wiki/agua.md, old: galones, new: litros}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - {name: a claim affirms what a quote denies of it, source: "The sign warns drivers; it is not a barrier for heavy lorries.\n", quote: "it is not a barrier for heavy lorries", claim: "Signs.txt is a barrier for heavy lorries.", errors: [claim-contradicted]}
  - name: a name is replaced in a statement that words its source freely
    before: [{write: raw/yard.md, text: "Last spring the harbour bought Nordvik, a yard that builds small tugs.\n"}, {write: wiki/yard.md, text: "---\nsources: [raw/yard.md]\n---\n# Yard\n\nRepairs moved in house once the harbour acquired Nordvik, whose tugs had served it for decades.\n"}]
    change: [{replace: wiki/yard.md, old: Nordvik, new: Seacraft}]
    warnings: [fact-overwritten]
  - name: a name is replaced by one that another passage has
    before: [{write: raw/yard.md, text: "The harbour bought Nordvik last spring.\n\nThe harbour sold its old tugs to Seacraft last year.\n"}, {write: wiki/yard.md, text: "---\nsources: [raw/yard.md]\n---\n# Yard\n\nThe harbour bought Nordvik last spring.\n"}]
    change: [{replace: wiki/yard.md, old: Nordvik, new: Seacraft}]
    warnings: [fact-overwritten]
  - name: the writer's own figure stands beside a link to a source
    before: [{write: raw/berths.md, text: "The marina opened with 300 berths.\n"}, {write: wiki/list.md, text: "# List\n\nOur waiting list has 300 names. Compare [berths](../raw/berths.md).\n"}]
    change: [{replace: wiki/list.md, old: "300", new: "320"}]
    warnings: [fact-overwritten]
  - name: figures change places between rows that are named by links
    before: [{write: raw/a.md, text: "The Tern takes 120 passengers. The Gull takes 80 passengers.\n"}, {write: wiki/Tern.md, text: "# Tern\n"}, {write: wiki/Gull.md, text: "# Gull\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\n| Boat | Seats |\n|---|---|\n| [[Tern]] | 120 |\n| [[Gull]] | 80 |\n"}]
    change: [{replace: wiki/p.md, old: "120 |\n| [[Gull]] | 80", new: "80 |\n| [[Gull]] | 120"}]
    errors: [fact-overwritten]
  - name: a verb changes its form as it gains a negation
    before: [{write: raw/a.md, text: "The council bought the land near the river.\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\nThe council bought the land near the river.\n"}]
    change: [{replace: wiki/p.md, old: bought, new: did not buy}]
    errors: [fact-overwritten]
  - name: a page counts one more source
    before: [{write: raw/a.md, text: "The harbour keeps 8 tugs and a long list of pumps for the ferry.\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\n这是关于渡轮和港口的综合页面，一共整理了 8 个 来源 的内容。\n"}]
    change: [{replace: wiki/p.md, old: "8", new: "9"}]
  - name: an identifier gains a capital as its sentence is rewritten
    before: [{write: raw/a.md, text: "The `deref` method returns a reference, so the inner value is not moved.\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\n`deref` returns a reference, so the inner value is not moved.\n"}]
    change: [{replace: wiki/p.md, old: "`deref` returns a reference, so", new: "`Deref` returns a reference to it, and"}]
  - {name: a year gives way to some days, before: &logs-stay [{write: raw/a.md, text: "Logs stay for a year.\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\nLogs stay for a year.\n"}], change: [{replace: wiki/p.md, old: a year, new: 90 days}], errors: [fact-overwritten]}
  - {name: a year gives way to its months, before: *logs-stay, change: [{replace: wiki/p.md, old: a year, new: 12 months}]}
  - {name: every night gives way to weekly, before: [{write: raw/a.md, text: "Backups run every night at 02:00.\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\nBackups run every night at 02:00.\n"}], change: [{replace: wiki/p.md, old: every night, new: weekly}], errors: [fact-overwritten]}
  - {name: an old price's number stays to count something else, before: &plan-costs [{write: raw/a.md, text: "The plan costs $20 a month.\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\nThe plan costs $20 a month.\n"}], change: [{replace: wiki/p.md, old: "$20 a month", new: "$25 a month for 20 users"}], errors: [fact-overwritten]}
  - {name: an old price stays without its sign, before: *plan-costs, change: [{replace: wiki/p.md, old: "$20 a month", new: "$25 a month, up from 20"}]}
  - {name: a figure is given to another name of its source, before: [{write: raw/a.md, text: "The Tern takes 120 passengers. The Gull takes 80 passengers.\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\nThe Gull takes 80 passengers.\n"}], change: [{replace: wiki/p.md, old: Gull, new: Tern}], warnings: [fact-overwritten]}
  - {name: a switch is turned, before: [{write: raw/a.md, text: "The cache is off by default.\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\nThe cache is off by default.\n"}], change: [{replace: wiki/p.md, old: " off ", new: " on "}], errors: [fact-overwritten]}
  - {name: a label's figure with a short unit is dropped, before: [{write: raw/a.md, text: "The timeout is 30 seconds.\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\n- Timeout: 30 s\n"}], change: [{replace: wiki/p.md, old: 30 s, new: none}], warnings: [statement-removed]}
  - {name: an old price keeps its place with another word for its unit, before: *plan-costs, change: [{replace: wiki/p.md, old: "$20 a month", new: "20 bucks monthly, and the family plan costs $35 a month"}]}
  - {name: an old figure's number turns up in another unit, before: &the-limit [{write: raw/a.md, text: "The limit is 100 requests per minute.\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\nThe limit is 100 requests per minute.\n"}], change: [{replace: wiki/p.md, old: "100 requests per minute.", new: "500 requests per minute.\n\nEach upload may be 100 MB."}], warnings: [fact-overwritten, fact-unsourced]}
  - {name: an old figure's number turns up with another noun, before: *the-limit, change: [{replace: wiki/p.md, old: "100 requests per minute.", new: "500 requests per minute.\n\nThe team has 100 engineers."}], warnings: [fact-overwritten, fact-unsourced]}
  - {name: an old span's number turns up as a size, before: [{write: raw/a.md, text: "The timeout is 300 seconds.\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\nThe timeout is 300 seconds.\n"}], change: [{replace: wiki/p.md, old: "300 seconds.", new: "60 seconds.\n\nEach upload may be 300 MB."}], errors: [fact-overwritten], also: [fact-unsourced]}
  - name: an old figure turns up in a new row
    before: [{write: raw/a.md, text: "| Plan | Price | Seats |\n|---|---|---|\n| Basic | $10 | 5 |\n| Pro | $30 | 20 |\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\n| Plan | Price | Seats |\n|---|---|---|\n| Basic | $10 | 5 |\n| Pro | $30 | 20 |\n"}]
    change: [{replace: wiki/p.md, old: "| Pro | $30 | 20 |", new: "| Pro | $45 | 20 |\n| Team | $30 | 10 |"}]
    warnings: [fact-overwritten]
  - name: figures change places between nested items
    before: &nested [{write: raw/a.md, text: "Basic costs $10 a month. Pro costs $30 a month.\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\n- Basic\n  - costs $10 a month\n- Pro\n  - costs $30 a month\n"}]
    change: [{replace: wiki/p.md, old: "$10 a month\n- Pro\n  - costs $30", new: "$30 a month\n- Pro\n  - costs $10"}]
    errors: [fact-overwritten]
  - {name: items change places with their nested items, before: *nested, change: [{replace: wiki/p.md, old: "- Basic\n  - costs $10 a month\n- Pro\n  - costs $30 a month", new: "- Pro\n  - costs $30 a month\n- Basic\n  - costs $10 a month"}]}
  - {name: an old figure is kept under a label of its own, before: [{write: raw/a.md, text: "Timeout: 450 ms\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\n- **Timeout:** 450 ms\n"}], change: [{replace: wiki/p.md, old: "450 ms", new: "520 ms\n- **Previously:** 450 ms"}]}
  - {name: an old figure's number is a page in a footnote, before: *the-limit, change: [{replace: wiki/p.md, old: "100 requests per minute.", new: "500 requests per minute.[^n]\n\n[^n]: See the handbook, page 100."}], errors: [fact-overwritten]}
  - {name: an old count is kept with another noun, before: *the-limit, change: [{replace: wiki/p.md, old: "100 requests per minute.", new: "500 requests per minute (previously 100 calls per minute)."}], warnings: [fact-unsourced]}
  - {name: an old figure is kept in a footnote, before: *the-limit, change: [{replace: wiki/p.md, old: "100 requests per minute.", new: "500 requests per minute.[^n]\n\n[^n]: The earlier report gave 100 requests."}]}
  - {name: an old denial is struck out beside the new words, before: &night [{write: raw/a.md, text: "The night service does not run in January.\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\nThe night service does not run in January.\n"}], change: [{replace: wiki/p.md, old: "The night service does not run in January.", new: "~~The night service does not run in January.~~ The night service now runs in January."}]}
  - {name: an old denial may be told again beside the new words, before: *night, change: [{replace: wiki/p.md, old: "does not run in January.", new: "now runs in January. Previously there was no January night service."}], warnings: [fact-overwritten]}
  - {name: another denial stands beside the new words, before: *night, change: [{replace: wiki/p.md, old: "does not run in January.", new: "now runs in January. There is no cafe on the night boat."}], errors: [fact-overwritten]}
  - {name: a denial becomes a cell that says no, before: *night, change: [{replace: wiki/p.md, old: "The night service does not run in January.", new: "| Item | Value |\n|---|---|\n| Night service in January | no |"}]}
  - {name: another season, before: [{write: raw/a.md, text: "The ferry was busiest in the summer.\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\nThe ferry was busiest in the summer.\n"}], change: [{replace: wiki/p.md, old: summer, new: winter}], errors: [fact-overwritten]}
  - {name: an old denial is said of another thing beside the new words, before: *night, change: [{replace: wiki/p.md, old: "does not run in January.", new: "runs in January. The day service does not run in January."}], errors: [fact-overwritten]}
  - {name: sections are numbered anew, before: [{write: raw/a.md, text: "## 2.4 Low coupling\n\nModules know little of each other.\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\n## 2.4 Low coupling\n\nModules know little of each other.\n"}], change: [{replace: wiki/p.md, old: "## 2.4", new: "## 2.4 Controllers\n\n## 2.5"}]}
  - {name: a heading opens with an amount, before: [{write: raw/a.md, text: "The ferry carried 2.4 million passengers.\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\n## 2.4 million passengers\n"}], change: [{replace: wiki/p.md, old: "2.4", new: "2.5"}], errors: [fact-overwritten]}
  - {name: a heading is only a day, before: [{write: raw/a.md, text: "Collected on 2026-06-29 at the quay.\n"}, {write: wiki/p.md, text: "---\nsources: [raw/a.md]\n---\n# P\n\n## 2026-06-29\n\n- Ask about the tug.\n"}], change: [{replace: wiki/p.md, old: "06-29", new: "06-30"}]}
