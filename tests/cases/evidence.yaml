# Who said it, more ways to cite, the writer's own statements, and whether a quote is about its claim.
wiki: bare
steps:
  ferry: &ferry "# Ferry year\n\nThe ferry carried 4,300 cars and 1,250 bicycles in the summer.\n\nThe ramp can bear 180 tonnes. Dogs may travel on the upper deck.\n\nThe cabin is heated through the winter. Tickets are sold at the kiosk on the quay.\n"
  meeting: &meeting "WEBVTT\n\n00:00:04.000 --> 00:00:08.000\n<v Harbourmaster>We should close the north pier for the winter.\n\n00:00:09.000 --> 00:00:13.000\n<v Treasurer>I would keep it open whatever the weather.\n\n00:00:14.000 --> 00:00:18.000\n<v Harbourmaster>The ice will decide for us.\n\n00:00:19.000 --> 00:00:20.000\n<v Treasurer>The ice will decide for us, then.\n"
  interview: &interview "# On piers\n\nDate: 2025-03-01\n\n**Ada Lund:** Will you close the north pier?\n\n**Ben Okoro:** We close it in December.\n\nThe planks get slippery in the frost.\n\n**AL:** That seems early to me.\n\n**Okoro:** It opens again in March.\n"
  chat: &chat "{\"role\": \"user\", \"content\": \"For the boat shed I want\"}\n{\"role\": \"assistant\", \"content\": \"a slate roof, perhaps? Tin is cheaper.\"}\n"
  minutes: &minutes "# Minutes\n\n- Ann: We should close the north pier for the winter.\n- Ben: I would keep it open whatever the weather.\n- Ann: The ice will decide.\n- Ben: So it will.\n"
  code: &code
    - {write: src/gate.py, text: "import time\n\n\ndef close_gate(gate):\n    time.sleep(GRACE_SECONDS)\n    gate.lock()\n"}
    - {write: .verify.yaml, text: "sources: [raw, src]\nliving: [src/]\n"}
  talk: &talk {write: raw/pump-talk.md, text: "[1:30] small pumps fail less often than big ones\n"}
  asks: &asks {write: .verify.yaml, text: "rules: {statement-uncited: warning}\n"}
cases:
  # Who said it.
  - {name: a quote under the other speaker's name, file: meeting.vtt, source: *meeting, page: "# P\n\n> \"We should close the north pier for the winter.\" — Treasurer (source: meeting.vtt)\n", errors: [quote-distorted], says: "the words of \"Harbourmaster\""}
  - {name: a quote under its speaker's name, file: meeting.vtt, source: *meeting, page: "# P\n\n> \"We should close the north pier for the winter.\" — Harbourmaster (source: meeting.vtt)\n"}
  - {name: the other speaker introduces a quote, file: meeting.vtt, source: *meeting, page: "# P\n\nIt was cold. The treasurer said: \"We should close the north pier\" (source: meeting.vtt).\n", errors: [quote-distorted]}
  - {name: the other speaker follows a quote, file: meeting.vtt, source: *meeting, page: "---\nsources: [raw/meeting.vtt]\n---\n# P\n\n> \"We should close the north pier,\" said the Treasurer.\n", errors: [quote-distorted]}
  - {name: the other speaker below a blockquote, file: meeting.vtt, source: *meeting, page: "---\nsources: [raw/meeting.vtt]\n---\n# P\n\n> We should close the north pier for the winter.\n>\n> — Treasurer, at the meeting\n", errors: [quote-distorted]}
  - {name: the other speaker in a footnote, file: meeting.vtt, source: *meeting, cite: "Treasurer, meeting.vtt — \"We should close the north pier\"", errors: [quote-distorted]}
  - {name: a speaker who is only addressed, file: meeting.vtt, source: *meeting, page: "# P\n\nShe told the Treasurer: \"We should close the north pier\" (source: meeting.vtt).\n"}
  - {name: words that both speakers said, file: meeting.vtt, source: *meeting, page: "# P\n\n> \"The ice will decide for us\" — Treasurer (source: meeting.vtt)\n"}
  - {name: a speaker's name in the file's name, file: treasurer.vtt, source: *meeting, cite: "treasurer.vtt — \"We should close the north pier\""}
  - {name: a claim about the other speaker, file: meeting.vtt, source: *meeting, claim: "The Treasurer wants to close the north pier.", cite: "meeting.vtt — \"We should close the north pier\"", warnings: [claim-misattributed]}
  - {name: a claim about both speakers, file: meeting.vtt, source: *meeting, claim: "The Treasurer opposed the Harbourmaster's wish to close the north pier.", cite: "meeting.vtt — \"We should close the north pier\""}
  - {name: captions run into the next speaker's, file: meeting.vtt, source: *meeting, cite: "meeting.vtt — \"for the winter. I would keep it open\"", errors: [quote-distorted], says: "into those of \"Treasurer\""}
  - {name: an ellipsis passes over the other speaker, file: meeting.vtt, source: *meeting, cite: "meeting.vtt — \"We should close the north pier for the winter. … The ice will decide for us.\""}
  - {name: the other speaker's words between two ellipses, file: meeting.vtt, source: *meeting, cite: "meeting.vtt — \"for the winter. … I would keep it open whatever the weather. … The ice will decide for us.\"", errors: [quote-distorted]}
  - {name: a row's words under the other speaker's name, file: talk.csv, source: "speaker,text\nAda,We should close the north pier.\nBo,I would keep it open.\n", page: "# P\n\nBo said \"We should close the north pier\" (source: talk.csv).\n", errors: [quote-distorted]}
  - {name: a message runs into the next, file: chat.jsonl, source: *chat, claim: "The owner wants a slate roof for the boat shed.", cite: "chat.jsonl — \"For the boat shed I want a slate roof\"", errors: [quote-distorted]}
  - {name: one speaker's segments run on, file: talk.json, source: "[{\"speaker\": 0, \"text\": \"Tin is\"}, {\"speaker\": 0, \"text\": \"far cheaper.\"}, {\"speaker\": 1, \"text\": \"Is it?\"}]", cite: "talk.json — \"Tin is far cheaper.\""}
  - {name: the assistant's words as the user's, file: chat.jsonl, source: *chat, page: "# P\n\nThe user wrote \"Tin is cheaper\" (source: chat.jsonl).\n", errors: [quote-distorted]}
  - {name: a chat under headings, source: "## User\n\nWhich roof is best?\n\n## Assistant\n\nSlate lasts the longest.\n", page: "# P\n\n> \"Slate lasts the longest.\" — User (source: source.md)\n", errors: [quote-distorted]}
  - {name: a chat with times, file: chat.txt, source: "[10:01] <ada> tin is much cheaper\n[10:02] <ben> slate lasts a lot longer\n", page: "# P\n\n> \"slate lasts a lot longer\" — Ada (source: chat.txt)\n", errors: [quote-distorted]}
  - {name: names in subtitles, file: talk.srt, source: "1\n00:00:01,000 --> 00:00:02,000\nADA: Tin is much cheaper.\n\n2\n00:00:03,000 --> 00:00:04,000\nBEN: Slate lasts a lot longer.\n\n3\n00:00:05,000 --> 00:00:06,000\nADA: Tin it is.\n", page: "# P\n\n> \"Slate lasts a lot longer.\" — Ada (source: talk.srt)\n", errors: [quote-distorted]}
  - {name: an answer's second paragraph as the interviewer's, source: *interview, page: "# P\n\n> \"The planks get slippery in the frost.\" — Lund (source: source.md)\n", errors: [quote-distorted]}
  - {name: initials stand for a name, source: *interview, page: "# P\n\n> \"That seems early to me.\" — Ada Lund (source: source.md)\n"}
  - {name: an ellipsis hides a change of speaker, source: *interview, quote: "The planks get slippery in the frost. … That seems early to me.", errors: [quote-distorted]}
  - {name: a quote shows the change of speaker, source: *interview, quote: "We close it in December. … AL: That seems early to me."}
  - {name: the fields of a header are no speakers, source: "Author: Ada Lund\nDate: 2025-03-01\n\nThe planks get slippery in the frost.\n", page: "# P\n\nThe author writes: \"The planks get slippery in the frost.\" (source: source.md)\n"}
  - {name: the parts of an abstract are no speakers, source: "Method: Planks were left out in the frost.\n\nResults: Most of the planks became slippery.\n", page: "# P\n\n**Method:** \"Planks were left out in the frost. … Most of the planks became slippery.\" (source: source.md)\n"}
  - {name: the other speaker of a bulleted transcript, source: *minutes, page: "# P\n\nBen said: \"We should close the north pier\" (source: source.md).\n", errors: [quote-distorted], says: "the words of \"Ann\""}
  - {name: the right speaker of a bulleted transcript, source: *minutes, page: "# P\n\nAnn said: \"We should close the north pier\" (source: source.md).\n"}
  - {name: in the other speaker's words, source: *interview, page: "# P\n\nIn Ada Lund's words, \"We close it in December\" (source: source.md).\n", errors: [quote-distorted]}
  - {name: in the words of the other speaker, source: *interview, page: "# P\n\nIn the words of Ada Lund, \"We close it in December\" (source: source.md).\n", errors: [quote-distorted]}
  - {name: in the right speaker's words, source: *interview, page: "# P\n\nIn Ben Okoro's words, \"We close it in December\" (source: source.md).\n"}
  - {name: the other speaker in a callout's title, source: *interview, page: "# P\n\n> [!quote] Ada Lund\n> \"We close it in December.\" (source: source.md)\n", errors: [quote-distorted]}
  - {name: the other speaker in a callout that follows a quoted line, source: *interview, page: "# P\n\n> On the pier.\n> [!quote] Ada Lund\n> \"We close it in December.\" (source: source.md)\n", errors: [quote-distorted]}
  - {name: the other speaker before marks that point inwards, source: *interview, page: "# P\n\nAda Lund said: »We close it in December.« (source: source.md)\n", errors: [quote-distorted]}
  - {name: the other speaker leads into a blockquote, source: *interview, page: "# P\n\nAda Lund said:\n\n> \"We close it in December.\" (source: source.md)\n", errors: [quote-distorted]}
  - {name: the other speaker in a callout's title above a blank line, source: *interview, page: "# P\n\n> [!quote] Ada Lund\n>\n> \"We close it in December.\" (source: source.md)\n", errors: [quote-distorted]}
  - {name: a sentence about the other speaker above a blockquote, source: *interview, page: "# P\n\nAda Lund asked.\n\n> \"We close it in December.\" (source: source.md)\n"}
  - {name: the other speaker's question leads into the answer, source: *interview, page: "# P\n\nAda Lund was told:\n\n> \"We close it in December.\" (source: source.md)\n"}
  - {name: the right speaker in a callout's title, source: *interview, page: "# P\n\n> [!quote] Ben Okoro\n> \"We close it in December.\" (source: source.md)\n"}
  - {name: words that one speaker reports of the other, source: "Ann: Shall we start?\nBen: Yes.\nAnn: Ben told me \"the planks will last another decade\" in May.\nBen: So I did.\n", page: "# P\n\nBen said: \"the planks will last another decade\" (source: source.md).\n"}

  # A key and a legend.
  - {name: an invented quote with a linked key, source: *ferry, page: "# P\n\nThe report calls it \"a vessel that should have been scrapped\" [S1](#Sources).\n\n## Sources\n\n- [S1] [[raw/source|Ferry year]]\n", errors: [quote-not-found]}
  - {name: a true quote with a linked key, source: *ferry, page: "# P\n\nIt is \"heated through the winter\" ([S1](#sources)).\n\n## Sources\n\n- [S1](#Sources) [[raw/source|Ferry year]]\n"}
  - {name: a number and a legend under any heading, source: *ferry, page: "# P\n\nIt is \"heated through the summer\" [2].\n\n## What I read\n\n[1] https://example.com/a\n[2] raw/source.md\n", errors: [quote-not-found]}
  - {name: an escaped key and a numbered list, source: *ferry, page: "# P\n\nIt is \"heated through the summer\" \\[2\\].\n\n## References\n\n1. https://example.com/a\n1. [Ferry year](../raw/source.md)\n", errors: [quote-not-found]}
  - {name: a legend in a table, source: *ferry, page: "# P\n\nIt is \"heated through the summer\" [S2].\n\n| Key | File |\n|---|---|\n| S2 | raw/source.md |\n", errors: [quote-not-found]}
  - {name: a key that is a link's label, source: *ferry, page: "# P\n\nIt is \"heated through the summer\" [2].\n\n[2]: ../raw/source.md\n", errors: [quote-not-found]}
  - {name: an invented quote with its key in the next cell, source: *ferry, page: "# P\n\n| Said | Source |\n|---|---|\n| \"a vessel that should have been scrapped\" | [1] |\n\n## Sources\n\n1. raw/source.md\n", errors: [quote-not-found]}
  - {name: an invented quote with its source in the next cell, source: *ferry, page: "# P\n\n| Said | Source |\n|---|---|\n| \"a vessel that should have been scrapped\" | [[raw/source]] |\n", errors: [quote-not-found]}
  - {name: the next cell has another role, source: *ferry, page: "# P\n\n| Question | Where to look |\n|---|---|\n| \"When does the boat leave the harbour?\" | [[raw/source]] |\n", verified: 0}
  - name: each quote of a row has its source in the cell before
    before: [{write: raw/a.md, text: "The ferry sails at dawn on weekdays.\n"}, {write: raw/b.md, text: "The ferry was cancelled for the winter.\n"}]
    change: [{write: wiki/p.md, text: "# P\n\n| Source | Quote | Source | Quote |\n|---|---|---|---|\n| [[a]] | \"The ferry sails at dawn on weekdays\" | [[b]] | \"The ferry was cancelled for the winter\" |\n"}]
  - {name: a phrase in part of a cell is not cited by the next, source: *ferry, page: "# P\n\n| Use | Source |\n|---|---|\n| To ask \"where do we sail today\" | [[raw/source]] |\n", verified: 0}
  - {name: a key names one source of two, source: *ferry, before: [*talk], page: "# P\n\nIt is \"heated through the winter\" [1].\n\n## Sources\n\n- [1] raw/pump-talk.md\n- [2] raw/source.md\n", errors: [quote-not-found]}
  - {name: a range of keys, source: *ferry, before: [*talk], page: "# P\n\nIt is \"heated through the winter\" [1-3].\n\n## Sources\n\n- [1] raw/pump-talk.md\n- [2] raw/source.md\n- [3] raw/pump-talk.md\n"}
  - {name: a key that the legend lacks, source: *ferry, page: "# P\n\nIt is \"heated through the summer\" [7].\n\n## Sources\n\n- [1] raw/source.md\n", warnings: [quote-unchecked], verified: 0}
  - {name: a key gives a figure its source, source: *ferry, page: "# P\n\nThe ramp can bear 750 tonnes [1].\n\n## References\n\n- [1] raw/source.md\n", warnings: [fact-unsourced], verified: 0}
  - {name: numbers in brackets with no legend, source: *ferry, page: "# P\n\nThe list a[1] is called \"the wet end of the boat\" [2].\n", verified: 0}
  - name: a legend names a summary whose source is swapped
    before:
      - *talk
      - {write: raw/ferry.md, text: *ferry}
      - {write: wiki/sources/year.md, text: "---\nsources: [raw/ferry.md]\n---\n# Year\n"}
      - {write: wiki/ramp.md, text: "# Ramp\n\nThe ramp can bear 180 tonnes [1].\n\n## What I read\n\n- [1] [[year]]\n"}
    change: [{write: wiki/sources/year.md, text: "---\nsources: [raw/pump-talk.md]\n---\n# Year\n"}]
    warnings: [fact-unsourced]

  # Sources that a page names without a label.
  - name: a summary that names no file rests on the source of its own name
    before: [{write: raw/ferry-year.md, text: *ferry}, {write: wiki/sources/ferry-year.md, text: "# Year\n\nSource: the harbour's site\n\nThe ramp can bear 180 tonnes.\n"}]
    change: [{replace: wiki/sources/ferry-year.md, old: "180", new: "250"}]
    errors: [fact-overwritten]
  - name: a citation of such a summary stands for that source
    before: [{write: raw/ferry-year.md, text: *ferry}, {write: wiki/sources/ferry-year.md, text: "# Year\n\nA report.\n"}]
    change: [{write: wiki/cabin.md, text: "# Cabin\n\nIt is \"heated through the summer\" ([it](sources/ferry-year.md)).\n"}]
    errors: [quote-not-found]
  - name: a source that comes later is found by its summary
    before: [{write: wiki/sources/ferry-year.md, text: "# Year\n\nThe ramp can bear 750 tonnes.\n"}]
    change: [{write: raw/ferry-year.md, text: *ferry}]
    warnings: [fact-unsourced]
  - name: a topic does not rest on a source of its own name
    before: [{write: raw/ramp.md, text: *ferry}, {write: wiki/ramp.md, text: "# Ramp\n\nThe ramp can bear 180 tonnes.\n"}]
    change: [{replace: wiki/ramp.md, old: "180", new: "250"}]
  - name: a list of paths under any heading names sources
    before: [{write: raw/ferry.md, text: *ferry}, {write: wiki/ramp.md, text: "# Ramp\n\nThe ramp can bear 180 tonnes.\n\n## Coverage\n\n- `raw/ferry.md`\n"}]
    change: [{replace: wiki/ramp.md, old: "180", new: "250"}]
    errors: [fact-overwritten]

  # A time in a recording.
  - {name: a time before the path, before: [*talk], page: "# P\n\n> \"small pumps fail less often than big ones\" ([1:30] in `raw/pump-talk.md`)\n"}
  - {name: an invented quote with times before the path, before: [*talk], page: "# P\n\nHe thinks that \"big pumps fail less often\" ([1:30]–[1:45] in `raw/pump-talk.md`).\n", errors: [quote-not-found]}
  - {name: a time after the path is no line, before: [*talk], cite: "pump-talk.md, at 1:30 — \"small pumps fail less often\""}
  - {name: a time is no fact of the claim, before: [*talk], page: "# P\n\nSmall pumps are the safer buy ([14:11] in `raw/pump-talk.md`).\n", verified: 0}

  # Code, by file and line.
  - {name: invented code at a file and line, before: *code, page: "# Gate\n\nThe gate locks at once: `src/gate.py:5` — `gate.lock(immediately=True)`\n", errors: [quote-not-found]}
  - {name: true code at a file and line, before: *code, page: "# Gate\n\nThe gate waits first: `src/gate.py:5` — `time.sleep(GRACE_SECONDS)`\n"}
  - {name: true code at another line, before: *code, page: "# Gate\n\n- `src/gate.py:1`: `time.sleep(GRACE_SECONDS)`\n", warnings: [quote-misplaced]}
  - {name: a name after a file and line is no quote, before: *code, page: "# Gate\n\n- `src/gate.py:4` — `close_gate()` shuts it\n", verified: 0}
  - {name: a line past the end of the code, before: *code, page: "# Gate\n\nThe gate is locked in `src/gate.py:90`.\n", warnings: [quote-misplaced], verified: 0}
  - {name: code that the wiki does not keep, page: "# Gate\n\nThe gate locks at once: `lib/gate.py:5` — `gate.lock(immediately=True)`\n", verified: 0}
  - {name: a true block under a file and line, before: *code, page: "# Gate\n\n`src/gate.py:5-6`:\n\n```python\ntime.sleep(GRACE_SECONDS)\ngate.lock()\n```\n"}
  - {name: an invented block under a file and line, before: *code, page: "# Gate\n\n`src/gate.py:5-6`:\n\n```python\ngate.lock(immediately=True)\n```\n", warnings: [quote-suspect], verified: 0}
  - name: living code loses a line that is cited
    before: [*code, {write: wiki/gate.md, text: "# Gate\n\nThe gate waits first: `src/gate.py:5` — `time.sleep(GRACE_SECONDS)`\n"}]
    change: [{replace: src/gate.py, old: "GRACE_SECONDS", new: "0"}]
    errors: [source-modified]
    also: [quote-not-found]

  # The writer's own.
  - {name: statements with no citation and no mark, before: [*asks], page: "# P\n\nThe ferry is too small. It should be sold soon.\n", warnings: [statement-uncited], says: 2 new statements, verified: 0}
  - {name: statements that are cited or marked, source: *ferry, before: [*asks], page: "# P\n\nIt is a warm boat. The cabin is heated.[^1] So it sails all year.^[inferred] It must be popular. ^[inferred: few boats do]\n\n[^1]: source.md — \"The cabin is heated\"\n"}
  - {name: a legend needs no citation, source: *ferry, before: [*asks], page: "# P\n\nThe cabin is heated [1].\n\n## What I read\n\n- [1] raw/source.md, the report of the year\n", verified: 0}
  - {name: the mark covers only its own sentence, before: [*asks], page: "# P\n\nThe ferry is too small. ^[inferred] It should be sold soon.\n", warnings: [statement-uncited], says: 1 new statement, verified: 0}
  - {name: the mark excuses no displayed quote, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\n> \"The ferry must never sail after dark.\" ^[inferred]\n", errors: [quote-not-found]}
  - {name: the mark parts no quote from its citation, source: *ferry, page: "# P\n\nIt is \"heated through the summer\" ^[inferred] (source: source.md).\n", errors: [quote-not-found]}
  - name: such a list still counts when the page gains a link
    before: [{write: raw/ferry.md, text: *ferry}, {write: raw/next.md, text: "Tides.\n"}, {write: wiki/ramp.md, text: "# Ramp\n\nThe ramp can bear 180 tonnes.\n\n## Coverage\n\n- `raw/ferry.md`\n"}]
    change: [{replace: wiki/ramp.md, old: "## Coverage", new: "See the [tides](../raw/next.md).\n\n## Coverage"}]
  - name: such a list does not take the place of the sources that a page links to
    before: [{write: raw/ferry.md, text: *ferry}, {write: raw/next.md, text: "Tides.\n"}, {write: wiki/ramp.md, text: "# Ramp\n\nThe ramp can bear 180 tonnes.\n\nSee [the report](../raw/ferry.md).\n\n## To read next\n\n- `raw/next.md`\n"}]
    change: [{replace: wiki/ramp.md, old: "180", new: "250"}]
    errors: [fact-overwritten]

  - {name: the mark's reason hides no bent quote, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n# P\n\nIt is warm.^[inferred: from \"The cabin is heated through the summer\"]\n", warnings: [quote-suspect], verified: 0}
  - name: the mark excuses no replaced fact
    before: [{write: raw/ferry.md, text: *ferry}, {write: wiki/ramp.md, text: "---\nsources: [raw/ferry.md]\n---\n# Ramp\n\nThe ramp can bear 180 tonnes.\n"}]
    change: [{replace: wiki/ramp.md, old: "180 tonnes.", new: "250 tonnes. ^[inferred]"}]
    errors: [fact-overwritten]
  - name: marking the sentence before a claim rewords nothing
    before: [{write: raw/ferry.md, text: *ferry}, {write: wiki/cabin.md, text: "# Cabin\n\nIt is a warm boat. The cabin is heated.[^1]\n\n[^1]: ferry.md — \"The cabin is heated\"\n"}]
    change: [{replace: wiki/cabin.md, old: "boat.", new: "boat. ^[inferred]"}]

  # A claim that a colon sets off from its quote, and other contradictions.
  - {name: another unit before a colon, source: "The lease runs for 18 months.", page: "# P\n\nThe lease runs for 18 years: \"The lease runs for 18 months.\" (source: source.md)\n", errors: [claim-contradicted]}
  - {name: another direction before a colon, source: "Sales rose by 18% in spring.", page: "# P\n\nSales fell by 18%: \"Sales rose by 18% in spring.\" (source: source.md)\n", errors: [claim-contradicted]}
  - {name: a negation before a colon, source: "Dogs may travel on deck.", page: "# P\n\nDogs may not travel on deck: \"Dogs may travel on deck.\" (source: source.md)\n", errors: [claim-contradicted]}
  - {name: the same in other units before a colon, source: "The lease runs for 18 months.", page: "# P\n\nThe lease runs for 1.5 years: \"The lease runs for 18 months.\" (source: source.md)\n"}
  - {name: the day of a quote before a colon, source: "Notes of 2024-03-14.\n\nThe launch is moved to 2024-09-01.", page: "# P\n\n- 2024-03-14: \"The launch is moved to 2024-09-01\" (source: source.md)\n"}
  - {name: what a quote answers before a colon, source: "The target was 300 riders. The ferry took 240 riders aboard.", page: "# P\n\nThe ferry fell short of its 300 riders: \"The ferry took 240 riders aboard\" (source: source.md).\n"}
  - {name: a denied bound in more words, source: "Do not store above 25 °C.", claim: "The tablets must not be stored above 25 °C.", quote: "Do not store above 25 °C."}
  - {name: a figure of its own before a colon, source: "The lease runs for 18 months.", page: "# P\n\nClause 4 says: \"The lease runs for 18 months.\" (source: source.md)\n"}
  - {name: "the rest of a share is denied", source: "85% of candidates passed the bar exam.", claim: "15% of candidates did not pass the bar exam.", quote: "85% of candidates passed the bar exam.", warnings: [claim-unsupported]}
  - {name: "the same share is denied", source: "85% of candidates passed the bar exam.", claim: "85% of candidates did not pass the bar exam.", quote: "85% of candidates passed the bar exam.", errors: [claim-contradicted]}
  - {name: "another direction in Spanish", source: "Las exportaciones de aceite subieron un 14% en marzo.", claim: "Las exportaciones de aceite bajaron un 14% en marzo.", quote: "Las exportaciones de aceite subieron un 14% en marzo.", errors: [claim-contradicted]}
  - {name: "another direction in Japanese", source: "今年の売上高は12%増加した。", claim: "今年の売上高は12%減少した。", quote: "今年の売上高は12%増加した。", errors: [claim-contradicted]}

  # Whether a quote is about its claim.
  - {name: an unrelated quote, source: *ferry, claim: "The harbour board plans to replace the diesel engines with batteries.", quote: "Tickets are sold at the kiosk on the quay.", warnings: [quote-unrelated]}
  - {name: a free paraphrase, source: *ferry, claim: "Passengers stay warm in winter, since the cabin has heating.", quote: "The cabin is heated through the winter."}
  - {name: a claim in another language, source: *ferry, claim: "Die Kabine wird in der kalten Jahreszeit beheizt.", quote: "The cabin is heated through the winter."}
  - {name: a claim in another script, source: *ferry, claim: "船舱在整个冬季都有暖气供应。", quote: "The cabin is heated through the winter."}
  - {name: a claim in a language with no list of small words, source: *ferry, claim: "Kabin kış boyunca sürekli ısıtılır.", quote: "The cabin is heated through the winter."}
  - {name: terse English is no other language, source: *ferry, claim: "Diesel engines burn costly fuel in a harbour already choking.", quote: "Tickets are sold at the kiosk on the quay.", warnings: [quote-unrelated]}
  - {name: an unrelated quote in Russian, source: "Билеты продаются в киоске на причале.\n", claim: "Правление планирует заменить дизельные двигатели.", quote: "Билеты продаются в киоске на причале.", warnings: [quote-unrelated]}
  - {name: other forms of Russian words, source: "Билеты продаются в киоске на причале.\n", claim: "Продажу билетов ведёт киоск.", quote: "Билеты продаются в киоске на причале."}
  - {name: quotes are taken together, source: *ferry, page: "# P\n\nPassengers find the cabin heated in winter.[^1][^2]\n\n[^1]: source.md — \"Tickets are sold at the kiosk\"\n[^2]: source.md — \"The cabin is heated through the winter.\"\n"}
  - {name: a quote about the sentence before, source: *ferry, claim: "The cabin is heated all winter. Regular commuters praise that comfort.", quote: "The cabin is heated through the winter."}
  - {name: a short quote backs a part of a long statement, source: "The crane did continuous deck loading.\n", claim: "Harbour engineers confirmed during several spring trials, across varied weather, tides, crews, berths, hull shapes, cargo weights, wind speeds, shift patterns and lighting conditions, that continuous deck loading needs neither manual tuning, extra spotters, special training nor costly overnight repairs.", quote: "continuous deck loading", counts: {statements_quoted: 1}}
