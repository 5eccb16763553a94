# An uncited sentence that its source has word for word, and what a change makes of it.
wiki: bare
cases:
  - name: a quotation gives way to a like one of a new source
    before: [{write: raw/a.md, text: "The captain said \"we will sail through every winter storm\" at the launch.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe captain said \"we will sail through every winter storm\" at the launch.\n"}]
    change: [{write: raw/b.md, text: "The captain said \"we will sail through every summer storm\" at the launch.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md, b.md]\n---\n# P\n\nThe captain said \"we will sail through every summer storm\" at the launch.\n"}]
    errors: [fact-overwritten]
  - name: a quotation gives way to another of a new source
    before: [{write: raw/a.md, text: "The captain said \"we will sail through every winter storm\" at the launch.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe captain said \"we will sail through every winter storm\" at the launch.\n"}]
    change: [{write: raw/b.md, text: "The captain said \"the boat stays in port until spring\" at the launch.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md, b.md]\n---\n# P\n\nThe captain said \"the boat stays in port until spring\" at the launch.\n"}]
    errors: [fact-overwritten]
  - name: a quotation stays beside that of a new source
    before: [{write: raw/a.md, text: "The captain said \"we will sail through every winter storm\" at the launch.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe captain said \"we will sail through every winter storm\" at the launch.\n"}]
    change: [{write: raw/b.md, text: "The captain said \"we will sail through every winter storm\" at the launch. Later she said \"the boat stays in port until spring\" instead.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md, b.md]\n---\n# P\n\nThe captain said \"we will sail through every winter storm\" at the launch. Later she said \"the boat stays in port until spring\" instead.\n"}]
  - name: tn is spelt out
    before: [{write: raw/a.md, text: "The island fund holds $2tn in bonds.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe island fund holds $2tn in bonds.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe island fund holds $2 trillion in bonds.\n"}]
  - name: m after a sum is spelt out
    before: [{write: raw/a.md, text: "The island fund holds $35m in bonds.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe island fund holds $35m in bonds.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe island fund holds $35 million in bonds.\n"}]
  - name: million becomes MM
    before: [{write: raw/a.md, text: "The island fund holds $5 million in bonds.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe island fund holds $5 million in bonds.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe island fund holds $5MM in bonds.\n"}]
  - name: m after a count is spelt out
    before: [{write: raw/a.md, text: "The line carried 35m passengers in all.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe line carried 35m passengers in all.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe line carried 35 million passengers in all.\n"}]
  - name: m after a length is spelt out
    before: [{write: raw/a.md, text: "The pier is 35m long at low tide.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe pier is 35m long at low tide.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe pier is 35 metres long at low tide.\n"}]
  - name: tn is dropped
    before: [{write: raw/a.md, text: "The island fund holds $2tn in bonds.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe island fund holds $2tn in bonds.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe island fund holds $2 in bonds.\n"}]
    errors: [fact-overwritten]
  - name: a sum changes its currency
    before: [{write: raw/a.md, text: "The refit cost US$450 million in total.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe refit cost US$450 million in total.\n"}]
    change: [{write: raw/b.md, text: "The refit cost A$450 million in total.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md, b.md]\n---\n# P\n\nThe refit cost A$450 million in total.\n"}]
    errors: [fact-overwritten]
  - name: a sum gains the name of its currency
    before: [{write: raw/a.md, text: "The refit cost $450 million in total.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe refit cost $450 million in total.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe refit cost US$450 million in total.\n"}]
  - name: cents become dollars
    before: [{write: raw/a.md, text: "The bond is marked at 50¢ by the bank.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe bond is marked at 50¢ by the bank.\n"}]
    change: [{write: raw/b.md, text: "The bond is marked at $50 by the bank.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md, b.md]\n---\n# P\n\nThe bond is marked at $50 by the bank.\n"}]
    errors: [fact-overwritten]
  - name: a version gains a nought
    before: [{write: raw/a.md, text: "The booking system needs version 3.1 in the office.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe booking system needs version 3.1 in the office.\n"}]
    change: [{write: raw/b.md, text: "The booking system needs version 3.10 in the office.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md, b.md]\n---\n# P\n\nThe booking system needs version 3.10 in the office.\n"}]
    errors: [fact-overwritten]
  - name: a fall gets a minus sign
    before: [{write: raw/a.md, text: "Passenger numbers fell by 18% after the refit.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nPassenger numbers fell by 18% after the refit.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n| Measure | Change after the refit |\n|---|---|\n| Passenger numbers | -18% |\n"}]
  - name: a header changes its unit
    before: [{write: raw/a.md, text: "| Part | Weight (kg) |\n|---|---|\n| Hull | 450 |\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n| Part | Weight (kg) |\n|---|---|\n| Hull | 450 |\n"}]
    change: [{write: raw/b.md, text: "| Part | Weight (lb) |\n|---|---|\n| Hull | 450 |\n"}, {write: wiki/p.md, text: "---\nsources: [a.md, b.md]\n---\n# P\n\n| Part | Weight (lb) |\n|---|---|\n| Hull | 450 |\n"}]
    errors: [fact-overwritten]
  - name: a column is converted with its header
    before: [{write: raw/a.md, text: "The hull weighs 4500 kg.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n| Part | Weight (kg) |\n|---|---|\n| Hull | 4500 |\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n| Part | Weight (t) |\n|---|---|\n| Hull | 4.5 |\n"}]
  - name: a scale moves into a header
    before: [{write: raw/a.md, text: "The Heron cost $4.5 million to build. The Tern cost $3.1 million to build.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe Heron cost $4.5 million to build. The Tern cost $3.1 million to build.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n| Boat | Cost to build ($ million) |\n|---|---|\n| Heron | 4.5 |\n| Tern | 3.1 |\n"}]
  - name: a negation moves to what leads into a list
    before: [{write: raw/a.md, text: "Visitors must not feed the gulls on deck. Visitors must not climb the rails of the bridge.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nVisitors must not feed the gulls on deck. Visitors must not climb the rails of the bridge.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nVisitors must not:\n\n- feed the gulls on deck\n- climb the rails of the bridge\n"}]
  - name: a negation moves to the heading of a list
    before: [{write: raw/a.md, text: "Visitors must not feed the gulls on deck. Visitors must not climb the rails of the bridge.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nVisitors must not feed the gulls on deck. Visitors must not climb the rails of the bridge.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n## What visitors must not do\n\n- Feed the gulls on deck.\n- Climb the rails of the bridge.\n"}]
  - name: a negation is lost on the way to a list
    before: [{write: raw/a.md, text: "Visitors must not feed the gulls on deck. Visitors must not climb the rails of the bridge.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nVisitors must not feed the gulls on deck. Visitors must not climb the rails of the bridge.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nVisitors must:\n\n- feed the gulls on deck\n- climb the rails of the bridge\n"}]
    errors: [fact-overwritten]
  - name: a negation becomes a sentence
    before: [{write: raw/a.md, text: "Most islanders used to row their own boats across the sound; no longer.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nMost islanders used to row their own boats across the sound; no longer.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nMost islanders used to row their own boats across the sound. No longer.\n"}]
  - name: not unless becomes only if
    before: [{write: raw/a.md, text: "The ferry does not sail unless the pilot is aboard.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe ferry does not sail unless the pilot is aboard.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe ferry sails only if the pilot is aboard.\n"}]
  - name: not unless becomes even if
    before: [{write: raw/a.md, text: "The ferry does not sail unless the pilot is aboard.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe ferry does not sail unless the pilot is aboard.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe ferry does sail unless the pilot is aboard.\n"}]
    errors: [fact-overwritten]
  - name: a negation changes sides
    before: [{write: raw/a.md, text: "The permit covers cars but not lorries on the ferry.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe permit covers cars but not lorries on the ferry.\n"}]
    change: [{write: raw/b.md, text: "The permit covers lorries but not cars on the ferry.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md, b.md]\n---\n# P\n\nThe permit covers lorries but not cars on the ferry.\n"}]
    errors: [fact-overwritten]
  - name: the sides change places with their negation
    before: [{write: raw/a.md, text: "The ferry does not sail in fog, but it does sail in snow.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe ferry does not sail in fog, but it does sail in snow.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe ferry does sail in snow, but it does not sail in fog.\n"}]
  - name: a heading loses its negation
    before: [{write: raw/a.md, text: "The ferry does not sail in thick fog.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n## The ferry does not sail in thick fog\n\nAsk at the kiosk.\n"}]
    change: [{write: raw/b.md, text: "## The ferry sails in thick fog\n\nAsk at the kiosk.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md, b.md]\n---\n# P\n\n## The ferry sails in thick fog\n\nAsk at the kiosk.\n"}]
    errors: [fact-overwritten]
  - name: a word gives way to that of a new source
    before: [{write: raw/a.md, text: "The ferry carries 450 passengers on each crossing.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe ferry carries 450 passengers on each crossing.\n"}]
    change: [{write: raw/b.md, text: "The ferry carries 450 cars on each crossing.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md, b.md]\n---\n# P\n\nThe ferry carries 450 cars on each crossing.\n"}]
    warnings: [fact-overwritten]
  - name: a word gives way to the writer's own
    before: [{write: raw/a.md, text: "The ferry carries 450 passengers on each crossing.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe ferry carries 450 passengers on each crossing.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe ferry carries 450 people on each crossing.\n"}]
  - name: a cited sentence is cut in two
    before: [{write: raw/a.md, text: "The Heron carries 450 passengers. The Tern carries 310 passengers.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe Heron carries 450 passengers ([[a]]); the Tern carries 310 passengers ([[a]]).\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe Heron carries 450 passengers ([[a]]). The Tern carries 310 passengers ([[a]]).\n"}]
  - name: only comes and the condition goes
    before: [{write: raw/a.md, text: "The ferry does not carry lorries until spring.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe ferry does not carry lorries until spring.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe ferry only carries lorries in winter.\n"}]
    errors: [fact-overwritten]
  - name: a level below nought becomes a fall
    before: [{write: raw/a.md, text: "The harbour temperature fell to -18 °C in January.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe harbour temperature fell to -18 °C in January.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe harbour temperature fell by 18 °C in January.\n"}]
    errors: [fact-overwritten]
  - name: a heading has a day that its source gives in other words
    before: [{write: raw/a.md, text: "The new service starts on 3 March 2024.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n## Ferry opens on 3 March 2024\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n## Ferry opens on 9 March 2024\n"}]
    errors: [fact-overwritten]
  - name: a negation of a heading is none of its list
    before: [{write: raw/a.md, text: "Dogs are allowed on the upper deck.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n## What not to miss\n\n- Dogs are allowed on the upper deck.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n## Highlights\n\n- Dogs are not allowed on the upper deck.\n"}]
    errors: [fact-overwritten]
  - name: the words around a contrast change places
    before: [{write: raw/a.md, text: "According to the council, the ferry carries cars but not lorries in winter.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nAccording to the council, the ferry carries cars but not lorries in winter.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nIn winter the ferry carries cars but not lorries, according to the council.\n"}]
  - name: a row gains an escaped bar
    before: [{write: raw/a.md, text: "The Heron or Egret weighs 450 kg and is 120 ft long.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n| Boat | Weight (kg) | Length (ft) |\n|---|---|---|\n| Heron or Egret | 450 | 120 |\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n| Boat | Weight (kg) | Length (ft) |\n|---|---|---|\n| Heron \\| Egret | 450 | 120 |\n"}]
  - name: min in a header may be a minimum
    before: [{write: raw/a.md, text: "The Heron needs at least 450 hours of work.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n| Boat | Hours (min) |\n|---|---|\n| Heron | 450 |\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n| Boat | Hours (min) |\n|---|---|\n| Heron | 950 |\n"}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - name: a quotation loses its hesitations
    before: [{write: raw/a.md, text: "The captain said \"we will uh sail through um every winter storm\" at the launch.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe captain said \"we will uh sail through um every winter storm\" at the launch.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe captain said \"we will sail through every winter storm\" at the launch.\n"}]
  - name: tn may be tons
    before: [{write: raw/a.md, text: "The barge carries 450 tn of gravel.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe barge carries 450 tn of gravel.\n"}]
    change: [{write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe barge carries 450 tons of gravel.\n"}]
  - name: a time is given in two parts
    before: [{write: raw/a.md, text: "The crossing takes 90 minutes.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe crossing takes 90 minutes.\n"}]
    change: [{replace: wiki/p.md, old: 90 minutes, new: 1 hour 30 minutes}]
  - name: a figure is dropped from a sentence that gains others with its unit
    before: [{write: raw/a.md, text: "The port has a dredged channel of 1,450 m, and a new customs hall.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe port has a dredged channel (1,450 m), and a new customs hall.\n"}]
    change: [{write: raw/b.md, text: "A breakwater of 320 m was built in 2019 for $12 million.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md, b.md]\n---\n# P\n\nThe port has a dredged channel, and a new customs hall, and since 2019 a $12 million breakwater (320 m).\n"}]
    warnings: [statement-removed]
  - name: a figure gives way to one with its unit among other words
    before: [{write: raw/a.md, text: "The trial ran 24 months, with 300 patients at 12 sites.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe trial ran 24 months, with 300 patients at 12 sites.\n"}]
    change: [{replace: wiki/p.md, old: "The trial ran 24 months, with 300 patients at 12 sites.", new: "At 12 sites, 300 patients were followed for 36 months."}]
    errors: [fact-overwritten]
  - name: an item rests on the source that closes it
    before: [{write: raw/a.md, text: "The ferry carries 450 cars.\n"}, {write: wiki/p.md, text: "# P\n\n- The ferry carries 450 cars.\n  Source: [[a]]. See [[q]].\n\nThe quay was built in 1911 by the town.\n"}, {write: wiki/q.md, text: "# Q\n"}]
    change: [{replace: wiki/p.md, old: 450 cars, new: 950 cars}, {replace: wiki/p.md, old: "1911", new: "1912"}]
    errors: [fact-overwritten]
  - name: a call gains its arguments
    before: [{write: raw/a.md, text: "`ferry.stream()` yields each position as it arrives.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n`ferry.stream()` yields each position as it arrives.\n"}]
    change: [{replace: wiki/p.md, old: "stream()", new: "stream(route, config)"}]
  - name: a setting loses its spaces
    before: [{write: raw/a.md, text: "Calls are capped at `BERTH_LIMIT = 10` by default.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nCalls are capped at `BERTH_LIMIT = 10` by default.\n"}]
    change: [{replace: wiki/p.md, old: " = ", new: "="}]
  - name: a flag becomes a longer one
    before: [{write: raw/a.md, text: "Publish the timetable with `--force`.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nPublish the timetable with `--force`.\n"}]
    change: [{replace: wiki/p.md, old: "--force", new: "--force-with-lease"}]
    errors: [fact-overwritten]
  - name: a setting gains a digit
    before: [{write: raw/a.md, text: "Calls are capped at `BERTH_LIMIT=10` by default.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nCalls are capped at `BERTH_LIMIT=10` by default.\n"}]
    change: [{replace: wiki/p.md, old: "=10", new: "=100"}]
    errors: [fact-overwritten]
  - name: a count is given roughly
    before: [{write: raw/a.md, text: "The line has 1,551 season tickets.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe line has 1,551 season tickets.\n"}]
    change: [{replace: wiki/p.md, old: "1,551", new: "about 1,500"}]
    warnings: [statement-removed]
  - name: a rewritten sentence has a negation about something else
    before: [{write: raw/a.md, text: "The timetable is the ground truth.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nThe timetable is the ground truth.\n"}]
    change: [{replace: wiki/p.md, old: "The timetable is the ground truth.", new: "If clerks cannot check whether a printed timetable is accurate (no survey, no ground truth), passengers may silently miss their boats."}]
  - name: a condition is told by what is refused
    before: [{write: raw/a.md, text: "Boats only enter the lock after passing inspection.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nBoats only enter the lock after passing inspection.\n"}]
    change: [{replace: wiki/p.md, old: "Boats only enter the lock after passing inspection.", new: "No boat enters the lock without passing an inspection gate."}]
  - name: a command gains a flag
    before: [{write: raw/a.md, text: "Undo the timetable with `ferry.reset`.\n"}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\nUndo the timetable with `ferry.reset`.\n"}]
    change: [{replace: wiki/p.md, old: "reset", new: "reset --hard"}]
    errors: [fact-overwritten]
  - name: a sentence is shortened, with another figure
    before: [{write: raw/a.md, text: &trial "The survey counted 240 passengers at 12 harbours across northern Spain and Portugal."}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n"}, {append: wiki/p.md, text: *trial}]
    change: [{replace: wiki/p.md, old: *trial, new: "The survey counted 900 passengers."}]
    errors: [fact-overwritten]
    also: [fact-unsourced]
  - name: a sentence is shortened and negated
    before: [{write: raw/a.md, text: &plan "The free pass includes cabin access for business travellers."}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n"}, {append: wiki/p.md, text: *plan}]
    change: [{replace: wiki/p.md, old: *plan, new: "The free pass has no cabin access."}]
    warnings: [fact-overwritten]
  - name: a condition gets another end
    before: [{write: raw/a.md, text: &unless "Boarding is not granted unless the harbour office approves."}, {write: wiki/p.md, text: "---\nsources: [a.md]\n---\n# P\n\n"}, {append: wiki/p.md, text: *unless}]
    change: [{replace: wiki/p.md, old: *unless, new: "Boarding is granted only if the harbour office objects."}]
    errors: [fact-overwritten]
