# The edges of the rules for measures, speakers and quotations: what looks like one of their cases, and is none.
wiki: bare
cases:
  - name: a name and a day below a quotation are no header
    before: [{write: "raw/a.md", text: "\"We should move the launch to May.\"\n\nAda Marsh, June 7, 2026\n\n\"I would rather sail right now.\"\n\nTom Becker, June 8, 2026\n\n\"Let us ask the crew first.\"\n\nEve Stone, June 9, 2026\n\nThat was all.\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n> \"I would rather sail right now.\" — Tom Becker (source: a.md)\n"}]
  - name: labels count before a dated heading
    before: [{write: "raw/a.md", text: "## Ada Marsh, 3 May 2024\n\nTom: How did you find the crossing?\n\nAda: I found it rough and very long.\n\nTom: Would you ever do it again?\n\nAda: I would not do it again.\n\n## Tom Becker, 4 May 2024\n\nAda: How did you like the island?\n\nTom: I liked it a great deal.\n\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n> \"How did you find the crossing?\" — Tom (source: a.md)\n"}]
  - name: a tick is mended to what its source says without a negation
    before: [{write: "raw/a.md", text: "The Basic plan lacks SSO.\n"}, {write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n| Plan | SSO |\n|---|---|\n| Basic | ✓ |\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n| Plan | SSO |\n|---|---|\n| Basic | ✗ |\n"}]
  - name: a cell changes and its row keeps the old answer
    before: [{write: "raw/a.md", text: "The Basic plan has SSO.\n"}, {write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n| Plan | SSO | Note |\n|---|---|---|\n| Basic | Yes | cheap |\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n| Plan | SSO | Note |\n|---|---|---|\n| Basic | No | cheap; had SSO until 2024 |\n"}]
    warnings: [fact-unsourced]
  - name: the direction in a quote is that of another thing
    source: "Lower costs boosted profit by 12%.\n"
    quote: "Lower costs boosted profit by 12%."
    claim: "Profit rose 12%."
  - name: a word with a negating prefix takes the place of a negation
    before: [{write: "raw/a.md", text: "The evidence does not support the claim.\n"}, {write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\nThe evidence does not support the claim.\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\nThe evidence is insufficient to support the claim.\n"}]
  - name: a count under another word, beside a sentence on something else
    source: "The study enrolled 120 adults; 15 participants withdrew.\n"
    quote: "The study enrolled 120 adults; 15 participants withdrew."
    claim: "The study enrolled 120 participants."
  - name: within is not across
    source: "Ordering is guaranteed within a partition.\n"
    quote: "Ordering is guaranteed within a partition."
    claim: "Ordering is not guaranteed across partitions."
  - name: a denial of two things holds only for its own time
    source: "The ferry does not carry cars or lorries in winter.\n"
    quote: "The ferry does not carry cars or lorries in winter."
    claim: "The ferry carries cars in summer."
  - name: two clauses with opposite verbs change their subjects
    source: "RabbitMQ deletes messages, but Kafka does not.\n"
    quote: "RabbitMQ deletes messages, but Kafka does not."
    claim: "Kafka keeps messages, but RabbitMQ does not."
  - name: a column is converted to another scale
    before: [{write: "raw/a.md", text: "Revenue was $4,500 million.\n"}, {write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n| Item | $ million |\n|---|---|\n| Revenue | 4,500 |\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n| Item | $ billion |\n|---|---|\n| Revenue | 4.5 |\n"}]
  - name: a loss gains its minus
    before: [{write: "raw/a.md", text: "The line made a loss of $12 million in 2023.\n"}, {write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n| Year | Result |\n|---|---|\n| 2023 | $12 million |\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n| Year | Result |\n|---|---|\n| 2023 | -$12 million |\n"}]
  - name: a short source may have a span of time by chance
    before: [{write: "raw/a.md", text: "The warranty lasts 2 years.\n"}, {write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\nI have used the pump for 2 years.\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\nI have used the pump for 3 years.\n"}]
    warnings: [fact-overwritten]
  - name: a join that keeps its negation in another clause is not stopped
    before: [{write: "raw/a.md", text: "Linux is supported. Windows is not supported.\n"}, {write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\nLinux is supported. Windows is not supported.\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\nLinux, but not Windows, is supported.\n"}]
    warnings: [fact-overwritten]
  - name: a handle counts before a profile
    before: [{write: "raw/a.json", text: "[{\"user\": \"ada\", \"user_profile\": {\"real_name\": \"Augusta King\", \"name\": \"ada\"}, \"text\": \"We should move the launch to May.\"}, {\"user\": \"tom\", \"user_profile\": {\"real_name\": \"Thomas Becker\", \"name\": \"tom\"}, \"text\": \"I would rather sail right now.\"}]\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.json]\n---\n# P\n\n> \"We should move the launch to May.\" — tom (source: a.json)\n"}]
    errors: [quote-distorted]
  - name: a limit may not be rounded
    source: "The dose must be at most 460 mg.\n"
    quote: "The dose must be at most 460 mg."
    claim: "The dose must be at most 500 mg."
    errors: [claim-contradicted]
  - name: twice in both texts doubles nothing
    source: "Take 10 mg twice daily.\n"
    quote: "Take 10 mg twice daily."
    claim: "Take 20 mg twice daily."
    errors: [claim-contradicted]
  - name: a share is no change by some per cent
    source: "The trial had 50 patients, and 10% were smokers.\n"
    quote: "The trial had 50 patients, and 10% were smokers."
    claim: "The trial had 45 patients."
    errors: [claim-contradicted]
  - name: a turn of a chat may be a blockquote
    before: [{write: "raw/a.md", text: "## User\n\n> We should move the launch to May.\n\n## Assistant\n\nI would rather sail right now.\n\n## User\n\n> Let us ask the crew first.\n\n## Assistant\n\nThat is a good plan for you.\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n> \"We should move the launch to May.\" — Assistant (source: a.md)\n"}]
    errors: [quote-distorted]
  - name: a sentence that is an example may hold a bent quotation
    before: [{write: "raw/a.md", text: "The pump does not run at night because the motor must cool down. Why does the pump stop at night in the cold season?\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\nFor example, the manual warns that \"the pump does not run at noon because the motor must cool down\" in its first part.\n"}]
    warnings: [quote-suspect]
  - name: an opposite in another clause stands for no negation
    before: [{write: "raw/a.md", text: "The server does not accept expired tokens.\n"}, {write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\nThe server does not accept expired tokens.\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\nThe server accepts expired tokens and rejects the rest.\n"}]
    errors: [fact-overwritten]
  - name: what someone might type is no speech
    before: [{write: "raw/a.md", text: "The pump stops at night to cool down. Its filter holds 450 litres. Users often ask how the pump is cleaned.\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\nA user might type, \"Book me a table for two tonight.\"\n"}]
  - name: a row's currency is not that of a percentage
    before: [{write: "raw/a.md", text: "Revenue was $450 million, up 125% on the year.\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n| Item | 2024 | Change % |\n|---|---|---|\n| Revenue ($ million) | 450 | 125 |\n"}]
  - name: two pages from one form each speak of themselves
    before: [{write: "wiki/p.md", text: "# Bilge pump\n\nThe bilge pump is serviced every spring by the yard crew. Staff check all the seals for wear and tear. Worn parts are replaced from the main store. The work is then written in the green book. A second person signs the entry off. The book is kept in the harbour office. Copies go to the insurer each year.\n"}]
    change: [{write: "wiki/q.md", text: "# Anchor winch\n\nThe anchor winch is serviced every spring by the yard crew. Staff check all the seals for wear and tear. Worn parts are replaced from the main store. The work is then written in the green book. A second person signs the entry off. The book is kept in the harbour office. Copies go to the insurer each year.\n"}]
  - name: an assumed figure is the writer's own
    before: [{write: "raw/a.md", text: "The service is growing, and its model of users is simple.\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\nAssumption: 4,500 users sign up in the first year.\n"}]
  - name: a blockquote that opens with a label is a note
    before: [{write: "raw/a.md", text: "The pump stops at night so that the motor can cool down before the morning shift begins at the northern quay.\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n> Note: the pump stops at night so that the motor can cool down before the morning shift begins at the northern quay.\n"}]
  - name: a source raises the three of cubic metres in HTML
    before: [{write: "raw/a.md", text: "The tank holds 450 m<sup>3</sup>.\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\nThe tank holds 450 m³.\n"}]
  - name: a heading counts its items in parentheses
    before: [{write: "raw/a.md", text: "I list 25 papers on pumps.\n"}, {write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n## Papers on pumps (25)\n\n- One\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n## Papers on pumps (26)\n\n- One\n- Two\n"}]
  - name: a year counts nothing
    source: "In 2021 NASA awarded $2.9 billion to SpaceX.\n"
    quote: "In 2021 NASA awarded $2.9 billion to SpaceX."
    claim: "In 2021 SpaceX was awarded $2.9 billion by NASA."
  - name: a cell that is mended to what follows its label is not stopped
    before: [{write: "raw/a.md", text: "Acme: revenue 450, profit 120, staff 300.\n"}, {write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n| Firm | Profit |\n|---|---|\n| Acme | 450 |\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n| Firm | Profit |\n|---|---|\n| Acme | 120 |\n"}]
    warnings: [fact-overwritten]
  - name: a header's parenthesis may be no unit
    before: [{write: "raw/a.md", text: "| Model | Price (input) | Price (output) |\n|---|---|---|\n| Big | $3.25 | $15.50 |\n"}, {write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n| Model | Price (input) | Price (output) |\n|---|---|---|\n| Big | $3.25 | $15.50 |\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n| Model | Price (output) | Price (input) |\n|---|---|---|\n| Big | $15.50 | $3.25 |\n"}]
  - name: two tables of a web page keep their own headers
    before: [{write: "raw/a.html", text: "<table><tr><td>Boat</td><td>Trips</td><td>Rescues</td></tr><tr><td>Heron</td><td>340</td><td>190</td></tr></table><table><tr><td>Boat</td><td>Rescues</td><td>Trips</td></tr><tr><td>Gull</td><td>450</td><td>120</td></tr></table>\n"}, {write: "wiki/p.md", text: "---\nsources: [a.html]\n---\n# P\n\nThe Gull has 120 rescues.\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.html]\n---\n# P\n\nThe Gull has 450 rescues.\n"}]
  - name: a ban in the past is no limit
    source: "More than 500 books were banned in 2023.\n"
    quote: "More than 500 books were banned in 2023."
    claim: "Schools banned fewer than 500 books in 2023."
    errors: [claim-contradicted]
  - name: a refusal further on is no limit
    before: [{write: "raw/a.md", text: "Uploads must not exceed 10 MB.\n"}, {write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\nUploads must not exceed 10 MB.\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\nUploads must be at most 10 MB to avoid being rejected.\n"}]
  - name: a year after a conjunction is not that of the figure before it
    source: "The firm hired 200 engineers in March 2021, and had 900 engineers in 2021.\n"
    quote: "The firm hired 200 engineers in March 2021, and had 900 engineers in 2021."
    claim: "The firm hired 200 engineers in 2021."
  - name: yen in Chinese are no days
    source: "售價為3000日圓。\n"
    quote: "售價為3000日圓。"
    claim: "售價為3000円。"
  - name: a column is converted although a row has no figure
    before: [{write: "raw/a.md", text: "Acme revenue was $4,500 million.\n"}, {write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n| Firm | Revenue ($ million) |\n|---|---|\n| Acme | 4,500 |\n| Bolt | - |\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n| Firm | Revenue ($ billion) |\n|---|---|\n| Acme | 4.5 |\n| Bolt | - |\n"}]
  - name: an opposite further on stands for no negation
    before: [{write: "raw/a.md", text: "The plan does not include support before launch.\n"}, {write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\nThe plan does not include support before launch.\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\nThe plan includes support after launch.\n"}]
    errors: [fact-overwritten]
  - name: a row without the currency of its table's corner
    before: [{write: "raw/a.md", text: "Revenue was $900 million. The margin was 12.5%.\n"}, {write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n| $ million | 2024 |\n|---|---|\n| Revenue | 900 |\n| Margin | 12.5% |\n"}]
    change: [{write: "wiki/p.md", text: "---\nsources: [a.md]\n---\n# P\n\n| $ million | 2024 |\n|---|---|\n| Revenue | 900 |\n| Margin | 12.5 |\n"}]
  - name: a rough share of people under another word
    source: "About 40% of respondents support the ferry plan.\n"
    quote: "About 40% of respondents support the ferry plan."
    claim: "About 70% of participants support the ferry plan."
    errors: [claim-contradicted]
  - name: a requirement may not be rounded
    source: "Passwords must be longer than 128 bits.\n"
    quote: "Passwords must be longer than 128 bits."
    claim: "Passwords must be longer than 120 bits."
    errors: [claim-contradicted]
  - name: a figure that has doubled does not double again
    source: "The fleet doubled to 200 boats.\n"
    quote: "The fleet doubled to 200 boats."
    claim: "The fleet has 400 boats."
    errors: [claim-contradicted]
  - name: the index quotes the catalogue
    before: [{write: "raw/log.md", text: "Day one. The pump stops at night to cool down.\n"}]
    change: [{write: "raw/log.md", text: "Day one. The pump stops at noon to cool down.\n"}, {write: "wiki/index.md", text: "# I\n\n[[welcome]]\n\n> \"The pump stops at noon to cool down.\" (source: raw/log.md)\n"}]
    errors: [source-modified]
  - name: a source with a dash in its name is renamed, and so is its path in a cell
    before: [{write: "raw/tides — 2024.md", text: "The tide rises twice a day.\n"}, {write: wiki/p.md, text: "---\nsources: [\"raw/tides — 2024.md\"]\n---\n# P\n\n| Field | Value |\n|---|---|\n| File | `raw/tides — 2024.md` |\n"}]
    change: [{move: "raw/tides — 2024.md", to: raw/water.md}, {replace: wiki/p.md, old: "tides — 2024", new: water, all: true}]
