# Figures that change places, and a word that is turned round, in statements that cite nothing.
wiki: bare
steps:
  page: &page {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n"}
  table: &table
    - {write: raw/a.md, text: &loads "| Boat | Cars | Bicycles |\n|---|---|---|\n| Heron | 460 | 130 |\n| Tern | 280 | 175 |\n"}
    - *page
    - {append: wiki/p.md, text: *loads}
  cells: &cells {replace: wiki/p.md, old: "460 | 130", new: "130 | 460"}
  headers: &headers {replace: wiki/p.md, old: "Cars | Bicycles", new: "Bicycles | Cars"}
  fares: &fares
    - {write: raw/a.md, text: "The monthly price of the commuter pass is €140. The monthly price of the student pass is €85.\n"}
    - *page
    - {append: wiki/p.md, text: "| Pass | Monthly price |\n|---|---|\n| Commuter pass | €140 |\n| Student pass | €85 |\n"}
  annual: &annual {replace: wiki/p.md, old: Monthly, new: Annual}
  sentence: &sentence
    - {write: raw/a.md, text: &wait "The refit cut the wait at the ramp from 45 minutes to 25 minutes.\n"}
    - *page
    - {append: wiki/p.md, text: *wait}
  ends: &ends {replace: wiki/p.md, old: "45 minutes to 25", new: "25 minutes to 45"}
  neighbours: &neighbours
    - {write: raw/a.md, text: &months "The ferry carried 460 cars in May. The ferry carried 280 cars in June.\n"}
    - *page
    - {append: wiki/p.md, text: *months}
  exchanged: &exchanged [{replace: wiki/p.md, old: 460 cars in May, new: 280 cars in May}, {replace: wiki/p.md, old: 280 cars in June, new: 460 cars in June}]
  sections: &sections
    - {write: raw/a.md, text: "The Heron carries 460 passengers on each crossing.\n\nThe Tern carries 280 passengers on each crossing.\n"}
    - *page
  right: &right "## Heron\n\nIt carries 460 passengers on each crossing.\n\n## Tern\n\nIt carries 280 passengers on each crossing.\n"
  wrong: &wrong "## Heron\n\nIt carries 280 passengers on each crossing.\n\n## Tern\n\nIt carries 460 passengers on each crossing.\n"
  year: &year
    - {write: raw/a.md, text: "On the northern route freight rose by 18% after the refit, and passengers fell by 7%.\n\nThe hull is inspected once per month, and the engine once per year.\n\nThe council refunds fares over the cap. Children under school age go free.\n"}
    - *page
    - {append: wiki/p.md, text: "Northern freight rose markedly in the year that followed the refit of the route.\n\nThe hull is inspected once per month.\n\nFares over the cap are refunded by the council.\n"}
  fell: &fell {replace: wiki/p.md, old: rose, new: fell}
  yearly: &yearly {replace: wiki/p.md, old: per month, new: per year}
  under: &under {replace: wiki/p.md, old: over, new: under}
cases:
  # A table.
  - {name: two cells change columns, before: *table, change: [*cells], errors: [fact-overwritten]}
  - {name: two cells go back to their columns, before: [*table, *cells], change: [{replace: wiki/p.md, old: "130 | 460", new: "460 | 130"}]}
  - name: two cells go back to their columns, and the source's table has no outer bars
    before: [{write: raw/a.md, text: "Boat | Cars | Bicycles\n--- | --- | ---\nHeron | 460 | 130\nTern | 280 | 175\n"}, *page, {append: wiki/p.md, text: *loads}, {replace: wiki/p.md, old: "280 | 175", new: "175 | 280"}]
    change: [{replace: wiki/p.md, old: "175 | 280", new: "280 | 175"}]
  - name: a header gets another period, and the source's header has no outer bars
    before: [{write: raw/a.md, text: "Pass | Monthly price\n---|---\nBasic | 400 dollars, billed annually\nPro | 900 dollars, billed annually\n"}, *page, {append: wiki/p.md, text: "| Pass | Monthly price |\n|---|---|\n| Basic | 400 dollars |\n| Pro | 900 dollars |\n"}]
    change: [*annual]
    warnings: [fact-overwritten]
  - {name: two headers change columns, before: *table, change: [*headers], errors: [fact-overwritten]}
  - {name: two headers go back to their columns, before: [*table, *headers], change: [{replace: wiki/p.md, old: "Bicycles | Cars", new: "Cars | Bicycles"}]}
  - {name: two columns change places with their headers, before: *table, change: [*headers, *cells, {replace: wiki/p.md, old: "280 | 175", new: "175 | 280"}]}
  - {name: a header gets a period that its source lacks, before: *fares, change: [*annual], errors: [fact-overwritten], at: Annual}
  - {name: a header gets its source's period back, before: [*fares, *annual], change: [{replace: wiki/p.md, old: Annual, new: Monthly}]}

  # Sentences.
  - {name: two figures of a sentence change places, before: *sentence, change: [*ends], errors: [fact-overwritten]}
  - {name: two figures of a sentence go back to their places, before: [*sentence, *ends], change: [{replace: wiki/p.md, old: "25 minutes to 45", new: "45 minutes to 25"}]}
  - {name: like sentences exchange their figures, before: *neighbours, change: *exchanged, errors: [fact-overwritten]}
  - {name: like sentences get their own figures back, before: [*neighbours, *exchanged], change: [*page, {append: wiki/p.md, text: *months}]}
  - {name: like sections exchange their figures, before: [*sections, {append: wiki/p.md, text: *right}], change: [*page, {append: wiki/p.md, text: *wrong}], errors: [fact-overwritten]}
  - {name: like sections get their own figures back, before: [*sections, {append: wiki/p.md, text: *wrong}], change: [*page, {append: wiki/p.md, text: *right}]}
  - name: figures change places where the source cannot tell which is right
    before:
      - {write: raw/a.md, text: "Two tanks hold the diesel: 460 litres and 280 litres.\n"}
      - *page
      - {append: wiki/p.md, text: "The fore tank holds 460 litres of diesel, and the aft tank holds 280 litres of diesel.\n"}
    change: [{replace: wiki/p.md, old: fore tank holds 460, new: fore tank holds 280}, {replace: wiki/p.md, old: aft tank holds 280, new: aft tank holds 460}]
    warnings: [fact-overwritten]

  # One word, though the source has its opposite nearby.
  - {name: a direction is turned round, before: *year, change: [*fell], errors: [fact-overwritten]}
  - {name: a direction is turned back, before: [*year, *fell], change: [{replace: wiki/p.md, old: fell, new: rose}]}
  - {name: a rate gets another period, before: *year, change: [*yearly], errors: [fact-overwritten]}
  - {name: a rate gets its period back, before: [*year, *yearly], change: [{replace: wiki/p.md, old: per year, new: per month}]}
  - {name: a bound is turned round, before: *year, change: [*under], errors: [fact-overwritten]}
  - {name: a bound is turned back, before: [*year, *under], change: [{replace: wiki/p.md, old: under, new: over}]}

  # What the sources say of both values.
  - name: another source's figure is no mend where its own has the old one in place
    before: [{write: raw/a.md, text: "Adults take 400 mg.\n"}, {write: raw/b.md, text: "Children take 200 mg twice daily with food.\n"}, *page, {replace: wiki/p.md, old: a.md, new: "a.md, b.md"}, {append: wiki/p.md, text: "Adults take 400 mg twice daily with food.\n"}]
    change: [{replace: wiki/p.md, old: "400", new: "200"}]
    errors: [fact-overwritten]
  - name: a field's value does not belong to the next field
    before: [{write: raw/a.md, text: "---\nboat: Heron\ncars: 460\nbicycles: 130\n---\nA ferry.\n"}, *page, {append: wiki/p.md, text: "The Heron takes 460 cars and 130 bicycles.\n"}]
    change: [{replace: wiki/p.md, old: "460 cars and 130", new: "130 cars and 460"}]
    errors: [fact-overwritten]
  - name: a denied word of the source does not bear out that word
    before: [{write: raw/a.md, text: "Smoking is not allowed in the cabin of the ferry.\n"}, *page, {append: wiki/p.md, text: "Smoking is forbidden in the cabin of the ferry.\n"}]
    change: [{replace: wiki/p.md, old: "forbidden", new: "allowed"}]
    errors: [fact-overwritten]
  - name: one end of a range takes the place of the other
    before: [{write: raw/a.md, text: "The pump runs at between 200 and 350 rpm.\n"}, *page, {append: wiki/p.md, text: "The pump runs at up to 350 rpm.\n"}]
    change: [{replace: wiki/p.md, old: "350", new: "200"}]
    errors: [fact-overwritten]
  - name: the right end of a range is put back
    before: [{write: raw/a.md, text: "The pump runs at between 200 and 350 rpm.\n"}, *page, {append: wiki/p.md, text: "The pump runs at up to 200 rpm.\n"}]
    change: [{replace: wiki/p.md, old: "200", new: "350"}]
  - name: the source's very words tell two near figures apart
    before: [{write: raw/a.md, text: "The bridge opened in 1932 and was widened in 1968.\n"}, *page, {append: wiki/p.md, text: "The bridge was widened in 1968.\n"}]
    change: [{replace: wiki/p.md, old: "1968", new: "1932"}]
    errors: [fact-overwritten]
  - name: a header is mended to a period that its source spells otherwise
    before: [{write: raw/a.md, text: "The Basic pass costs $450 per month. The Pro pass costs $620 per month. An annual report is sent to all.\n"}, *page, {append: wiki/p.md, text: "| Pass | Annual price |\n|---|---|\n| Basic pass | $450 |\n| Pro pass | $620 |\n"}]
    change: [{replace: wiki/p.md, old: "Annual", new: "Monthly"}]

  # What only looks turned.
  - name: sections are renamed around their figures
    before: [{write: raw/a.md, text: "The yard had 450 fitters in 2019. The yard had 620 fitters in 2023.\n"}, *page, {append: wiki/p.md, text: "## Staff\n\nThe yard had 450 fitters in 2019.\n\n## Recent\n\nThe yard had 620 fitters in 2023.\n"}]
    change: [{replace: wiki/p.md, old: "Staff\n\nThe yard had 450 fitters in 2019.\n\n## Recent", new: "Early years\n\nThe yard had 450 fitters in 2019.\n\n## Staff"}]
  - name: a plain list of figures is sorted
    before: [{write: raw/a.md, text: "The hull was refitted in 2011 and 1998.\n"}, *page, {append: wiki/p.md, text: "The hull was refitted in 2011 and 1998.\n"}]
    change: [{replace: wiki/p.md, old: "2011 and 1998", new: "1998 and 2011"}]
  - name: figures that answer to another list change places
    before: [{write: raw/a.md, text: "Heron and Tern carry 460 and 280 cars.\n"}, *page, {append: wiki/p.md, text: "Heron and Tern carry 460 and 280 cars.\n"}]
    change: [{replace: wiki/p.md, old: "460 and 280", new: "280 and 460"}]
    errors: [fact-overwritten]
  - name: a pointer to another part of the page is turned
    before: [{write: raw/a.md, text: "The filter holds water above the pump inlet.\n"}, *page, {append: wiki/p.md, text: "The filter holds water, as described above.\n"}]
    change: [{replace: wiki/p.md, old: "above", new: "below"}]
  - name: a step gets another rank
    before: [{write: raw/a.md, text: "First, drain the tank before removing the filter housing.\n"}, *page, {append: wiki/p.md, text: "First, drain the tank before removing the filter housing.\n"}]
    change: [{replace: wiki/p.md, old: "First", new: "Second"}]
  - name: a rewritten sentence that drops a figure has its others in their right places
    before: [{write: raw/a.md, text: "The survey covered 620 cases about bargaining. Of those, 190 cases asked for a split. The board granted 90 cases of split and refused 100 cases.\n"}, *page, {append: wiki/p.md, text: "The survey of bargaining found 620 cases, with 190 cases asking for a split, 90 cases granted and 100 cases refused.\n"}]
    change: [*page, {append: wiki/p.md, text: "A separate survey of bargaining counts 90 cases of split granted and 100 cases refused, of 190 cases.\n"}]
    warnings: [statement-removed]

  # A negation that comes or goes with other words.
  - name: a denied bound becomes the other bound
    before: [{write: raw/a.md, text: "Cabin bags must not weigh more than 8 kg."}, *page, {append: wiki/p.md, text: "Cabin bags must not weigh more than 8 kg."}]
    change: [*page, {append: wiki/p.md, text: "Cabin bags must weigh at most 8 kg."}]
  - name: a denied bound becomes a maximum
    before: [{write: raw/a.md, text: "The loan term may not exceed 25 years."}, *page, {append: wiki/p.md, text: "The loan term may not exceed 25 years."}]
    change: [*page, {append: wiki/p.md, text: "The maximum loan term is 25 years."}]
  - name: a denied bound becomes a minimum
    before: [{write: raw/a.md, text: "The loan term may not exceed 25 years."}, *page, {append: wiki/p.md, text: "The loan term may not exceed 25 years."}]
    change: [*page, {append: wiki/p.md, text: "The minimum loan term is 25 years."}]
    warnings: [fact-overwritten]
  - name: a bound loses its negation
    before: [{write: raw/a.md, text: "Cabin bags must not weigh more than 8 kg."}, *page, {append: wiki/p.md, text: "Cabin bags must not weigh more than 8 kg."}]
    change: [*page, {append: wiki/p.md, text: "Cabin bags must weigh more than 8 kg."}]
    errors: [fact-overwritten]
  - name: not until becomes at
    before: [{write: raw/a.md, text: "The museum does not open until noon."}, *page, {append: wiki/p.md, text: "The museum does not open until noon."}]
    change: [*page, {append: wiki/p.md, text: "The museum opens at noon."}]
  - name: not until becomes before
    before: [{write: raw/a.md, text: "The museum does not open until noon."}, *page, {append: wiki/p.md, text: "The museum does not open until noon."}]
    change: [*page, {append: wiki/p.md, text: "The museum opens before noon."}]
    errors: [fact-overwritten]
  - name: a French negation goes with its article
    before: [{write: raw/a.md, text: "Les vaches ne mangent pas d'ensilage."}, *page, {append: wiki/p.md, text: "Les vaches ne mangent pas d'ensilage."}]
    change: [*page, {append: wiki/p.md, text: "Les vaches mangent de l'ensilage."}]
    errors: [fact-overwritten]
  - name: not until becomes through
    before: [{write: raw/a.md, text: &closed "The quay is not open until March 2026."}, *page, {append: wiki/p.md, text: *closed}]
    change: [*page, {append: wiki/p.md, text: "The quay is open through March 2026."}]
    errors: [fact-overwritten]
  - name: more words come between a negation and its bound
    before: [{write: raw/a.md, text: &cool "Do not store above 25 °C."}, *page, {append: wiki/p.md, text: *cool}]
    change: [*page, {append: wiki/p.md, text: "Do not store the tablets above 25 °C."}]
  - name: a bound is turned after a negation that only describes
    before: [{write: raw/a.md, text: &keyless "Users with no key can send at most 100 requests per minute."}, *page, {append: wiki/p.md, text: *keyless}]
    change: [*page, {append: wiki/p.md, text: "Anonymous users can send more than 100 requests per minute."}]
    errors: [fact-overwritten]
  - name: a header is mended to a period that its source gives before the figures
    before: [{write: raw/a.md, text: "Passes are billed per year. The Basic pass costs €400. The Pro pass costs €900. A monthly newsletter is included.\n"}, *page, {append: wiki/p.md, text: "| Pass | Monthly price |\n|---|---|\n| Basic | €400 |\n| Pro | €900 |\n"}]
    change: [*annual]
  - name: a denied bound is turned
    before: [{write: raw/a.md, text: *cool}, *page, {append: wiki/p.md, text: *cool}]
    change: [{replace: wiki/p.md, old: "above", new: "below"}]
    errors: [fact-overwritten]
  - name: a denied remark goes, and its date stays
    before: [{write: raw/a.md, text: &rate "The survey found a stable 11% rate of late sailings with no correction observed in December 2025."}, *page, {append: wiki/p.md, text: *rate}]
    change: [*page, {append: wiki/p.md, text: "The survey found a stable 11% rate of late sailings (December 2025)."}]

  # What only looks harmless.
  - name: a bound after its figure is turned
    before: [{write: raw/a.md, text: &aged "The pass is free for riders aged 65 and above."}, *page, {append: wiki/p.md, text: *aged}]
    change: [{replace: wiki/p.md, old: "above", new: "below"}]
    errors: [fact-overwritten]
  - name: a rank that opens a sentence is replaced
    before: [{write: raw/a.md, text: &ranked "First-class tickets include a seat in the heated cabin."}, *page, {append: wiki/p.md, text: *ranked}]
    change: [{replace: wiki/p.md, old: "First", new: "Second"}]
    errors: [fact-overwritten]
  - name: like sections exchange their figures, and the page gains a section
    before: [*sections, {append: wiki/p.md, text: *right}]
    change: [*page, {append: wiki/p.md, text: *wrong}, {append: wiki/p.md, text: "\n## See also\n\nNothing yet.\n"}]
    errors: [fact-overwritten]
  - name: a series is turned round
    before: [{write: raw/a.md, text: &waits "Retries wait 100 ms, 400 ms and 1600 ms."}, *page, {append: wiki/p.md, text: *waits}]
    change: [*page, {append: wiki/p.md, text: "Retries wait 1600 ms, 400 ms and 100 ms."}]
    errors: [fact-overwritten]
  - name: coordinates change places
    before: [{write: raw/a.md, text: &buoy "The buoy lies at coordinates 77.45, 18.44."}, *page, {append: wiki/p.md, text: *buoy}]
    change: [{replace: wiki/p.md, old: "77.45, 18.44", new: "18.44, 77.45"}]
    errors: [fact-overwritten]
  - name: a header gets a period that its source has beside the right one
    before: [{write: raw/a.md, text: "The Basic pass has a monthly price of €400, billed annually. The Pro pass has a monthly price of €900, billed annually.\n"}, *page, {append: wiki/p.md, text: "| Pass | Monthly price |\n|---|---|\n| Basic | €400 |\n| Pro | €900 |\n"}]
    change: [*annual]
    warnings: [fact-overwritten]
