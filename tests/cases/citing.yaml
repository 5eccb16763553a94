# The edges of the ways to cite, and of what counts as a citation at all.
wiki: bare
cases:
  - {name: german quotation marks, source: &s "# Pumps\n\nThe pump stops at night. The filter is changed weekly.\n\n## Hoses\n\nA hose lasts two years.\n", cite: "source.md — „The pump stops at night.“"}
  - {name: french quotation marks with spaces, source: *s, cite: "source.md — « The pump stops at night. »"}
  - {name: single quotation marks, source: *s, cite: "source.md — 'The pump stops at night.'"}
  - {name: invented in single quotation marks, source: *s, cite: "source.md — ‘The pump doesn’t stop at night.’", errors: [quote-not-found]}
  - {name: an inch mark inside the quote, source: "Use a 5\" hose for the outlet.\n", quote: "Use a 5\" hose for the outlet."}
  - {name: invented words after an inch mark, source: "Use a 5\" hose for the outlet.\n", quote: "Use a 5\" hose for the inlet.", errors: [quote-not-found]}
  - {name: the quote before its source, source: *s, cite: "\"The pump stops at night.\" — source.md"}
  - {name: an invented quote before its source, source: *s, cite: "\"The pump stops at noon.\" (source.md, p. 3)", errors: [quote-not-found]}
  - {name: an author and a year before the file, source: *s, cite: "Pump Co., 2020, source.md — \"The pump stops at night.\""}
  - {name: a file in square brackets after a quote, source: *s, page: "# P\n\nWe read that \"the pump stops at night\" [raw/source.md].\n"}
  - {name: a file in square brackets after an invented quote, source: *s, page: "# P\n\nWe read that \"the pump runs in frost\" [source.md, p. 3].\n", errors: [quote-not-found]}
  - {name: a file in Chinese brackets after an invented quote, source: "水泵在夜间停止运转。\n", page: "# P\n\n手册里有“水泵在夜间继续运转”【raw/source.md】。\n", errors: [quote-not-found]}
  - {name: words in square brackets name no source, source: *s, page: "# P\n\nWe want \"a map and not a manual\" [as in Node.js].\n", verified: 0}
  - name: a footnote names the wrong speaker after the file
    source: "Ada: I think the pier will pay for itself.\n\nTom: I doubt that you are right.\n\nAda: We shall see in ten years, my friend.\n\nTom: Then you should publish the budget.\n"
    cite: "source.md, Tom — \"the pier will pay for itself\""
    claim: The pier will pay for itself.
    errors: [quote-distorted]
  - {name: see before the file, source: *s, cite: "See source.md, section 2: \"The pump stops at noon.\"", errors: [quote-not-found]}
  - {name: a verb between the file and the quote, source: *s, cite: "source.md says \"The pump stops at noon.\"", errors: [quote-not-found]}
  - {name: an address beside the file is no excuse, source: *s, cite: "source.md (https://example.com/pumps) — \"The pump stops at noon.\"", errors: [quote-not-found]}
  - {name: an address alone, cite: "https://example.com/pumps.pdf — \"The pump stops at noon.\"", warnings: [quote-unchecked], verified: 0}
  - {name: a quote with no attribution, cite: "*\"The pump stops at noon.\"*", warnings: [quote-unchecked], verified: 0}
  - {name: a remark with a quoted term, cite: "Some call this \"the wet end\" of the machine.", verified: 0}
  - {name: a remark that mentions a program, cite: "Written in Node.js, and documented at example.com.", verified: 0}
  - {name: a remark that links to a page, cite: "See [[welcome]] for more.", verified: 0}
  - {name: a remark that starts with a source's word, source: *s, cite: "Source, however, is a vague word.", verified: 0}
  - {name: a footnote that is only an address, cite: "<https://example.com/pumps>", verified: 0}
  - {name: an unquoted missing source, cite: "manual.pdf, p. 3", warnings: [source-missing], also: [citation-unquoted], verified: 0}
  - name: two sources in one footnote
    source: *s
    before: &other [{write: raw/other.md, text: "Valves open slowly in winter.\n"}]
    cite: "source.md — \"The pump stops at night.\"; other.md — \"Valves open slowly in winter.\""
    verified: 2
  - {name: two sources with their quotes swapped, source: *s, before: *other, cite: "other.md — \"The pump stops at night.\"; source.md — \"Valves open slowly in winter.\"", errors: [quote-not-found]}
  - {name: either of two sources after a quote, source: *s, before: *other, page: "# P\n\n\"Valves open slowly in winter\" (source.md:3-4, other.md).\n"}
  - {name: a numbered link, source: *s, page: "# P\n\nIt says \"The pump stops at noon\" [¹](../raw/source.md).\n", errors: [quote-not-found]}
  - {name: a reference link names the source, source: *s, page: "# P\n\nIt stops.[^1]\n\n[^1]: [The manual][m] — \"The pump stops at noon.\"\n\n[m]: ../raw/source.md\n", errors: [quote-not-found]}
  - {name: the reference stands inside the closing mark, source: *s, page: "# P\n\nIt says \"The pump stops at noon.[^1]\"\n\n[^1]: source.md\n", errors: [quote-not-found]}
  - {name: an invented quote before an honest anchor, source: *s, page: "# P\n\nIt says \"The pump stops at noon\".[^1]\n\n[^1]: source.md — \"The pump stops at night.\"\n", errors: [quote-not-found]}
  - {name: a term before an anchor, source: *s, page: "# P\n\nThis is \"night mode\".[^1]\n\n[^1]: source.md — \"The pump stops at night.\"\n"}
  - {name: a closing parenthesis before the citation, source: *s, page: "# P\n\nIt rests (\"The pump stops at noon\"). ^[raw/source.md]\n", errors: [quote-not-found]}
  - {name: a cross reference after a phrase, source: *s, page: "# P\n\nAsk \"how does it work\" (see [[welcome]] for that) first.\n", verified: 0}
  - {name: a quote in a table, source: *s, page: "# P\n\n| What | Says |\n|---|---|\n| Pump | \"The pump stops at noon\" ([[source]]) |\n", errors: [quote-not-found], at: "| Pump"}
  - {name: a quote in a surplus table cell, source: *s, page: "# P\n\n| What |\n|---|\n| Pump | \"The pump stops at noon\" ([[source]]) |\n", errors: [quote-not-found]}
  - {name: a quote in a heading, source: *s, page: "# P\n\n## \"The pump stops at noon\" ([[source]])\n", errors: [quote-not-found]}
  - {name: a quote in an HTML block, source: *s, page: "# P\n\n<details>\n\"The pump stops at noon\" ^[raw/source.md]\n</details>\n", errors: [quote-not-found]}
  - {name: a quote after a comment on its line, source: *s, page: "# P\n\n<!-- x --> \"The pump stops at noon\" ^[raw/source.md]\n", errors: [quote-not-found]}
  - {name: a quote after a deep list, source: *s, page: "# P\n\n- - - - - - - - - - - - deep\n\n\"The pump stops at noon\" ^[raw/source.md]\n", errors: [quote-not-found]}
  - {name: a quote between two prices, source: *s, page: "# P\n\nFor $5, \"The pump stops at noon\" ^[raw/source.md], not 6$ more.\n", errors: [quote-not-found]}
  - {name: a quote between two rules at the top, source: *s, page: "---\nIt says \"The pump stops at noon\" ^[raw/source.md]\n\n---\n# P\n", errors: [quote-not-found], also: [frontmatter-invalid]}
  - {name: labels differ in case, source: *s, page: "# P\n\nIt stops.[^Pump]\n\n[^pump]: source.md — \"The pump stops at night.\"\n"}
  - {name: math and comments hold no citations, page: "# P\n\nA set $x[^1]$ <!-- [^2] --> and\n\n$$\ny[^3]\n$$\n", verified: 0}
  - {name: a blockquote over two paragraphs, source: *s, page: "---\nsources: [source.md]\n---\n> \"The pump stops at night.\n>\n> The filter is changed daily.\"\n", errors: [quote-not-found]}
  - {name: a tagged quote with commentary, source: *s, page: "---\nraw: source.md\n---\n- [upkeep] \"The filter is changed daily.\" That is a lot of work.\n", errors: [quote-not-found]}
  - {name: a list item that starts with a term, source: *s, page: "---\nsources: [source.md]\n---\n- \"Set it and forget it\" is not how this works.\n", verified: 0}
  - {name: a quote in a callout, source: *s, page: "---\nsources: [source.md]\n---\n> [!quote] The manual\n> \"The filter is changed daily.\"\n", errors: [quote-not-found]}
  - {name: a sources section, source: *s, page: "# P\n\n> \"The filter is changed daily.\"\n\n## Sources\n\n- [Manual](../raw/source.md), the first edition\n", errors: [quote-not-found]}
  - {name: a sources list, source: *s, page: "# P\n\nSources:\n\n- raw/source.md\n\n> \"The filter is changed daily.\"\n", errors: [quote-not-found]}
  - {name: an unquoted wikilink in frontmatter, source: *s, page: "---\nsource: [[source]]\n---\n> \"The filter is changed daily.\"\n", errors: [quote-not-found]}
  - {name: any frontmatter value that is a source, source: *s, page: "---\nextract: raw/source.md\n---\n> \"The filter is changed daily.\"\n", errors: [quote-not-found]}
  - {name: a title is no source, source: *s, page: "---\ntitle: Source\ntags: [source]\n---\nThe filter was changed in 1987.\n", verified: 0}
  - {name: a name that YAML split, file: "Pumps, part 2.md", source: *s, page: "---\nsources: [Pumps, part 2.md]\n---\n> \"The filter is changed weekly.\"\n"}
  - {name: the address that a file came from, source: *s, page: "---\nsource_file: raw/source.md\nsource_url: https://example.com/p\n---\n> \"The filter is changed daily.\"\n", errors: [quote-not-found]}
  - {name: a second source that is only an address, source: *s, page: "---\nsources: [source.md, https://example.com/p]\n---\n> \"The filter is changed daily.\"\n", warnings: [quote-unchecked], also: [quote-suspect], verified: 0}
  - {name: a second source that is not in the repository, source: *s, page: "---\nsources: [source.md, Valves - a guide.pdf]\n---\n> \"The filter is changed daily.\"\n", warnings: [source-missing, quote-unchecked], also: [quote-suspect], says: "Valves - a guide.pdf", verified: 0}
  - {name: a second source that is a page with no sources, source: *s, page: "---\nsources: [source.md, welcome.md]\n---\n> \"The filter is changed daily.\"\n", warnings: [quote-unchecked, source-missing], also: [quote-suspect], verified: 0}
  - {name: words before a path in frontmatter, source: *s, page: "---\nsource: \"A local file (internal): raw/source.md\"\n---\n> \"The filter is changed weekly.\"\n"}
  - {name: a renamed folder, source: *s, page: "# P\n\n\"The filter is changed weekly.\" ^[old/source.md]\n", errors: [source-missing], says: "raw/", verified: 1}
  - {name: a renamed folder hides no invented quote, source: *s, page: "# P\n\n\"The filter is changed daily.\" ^[old/source.md]\n", errors: [source-missing, quote-not-found]}
  - {name: a page that names no source, page: "# P\n\n\"A wiki with no configuration\" ([[welcome]])\n", errors: [source-missing]}
  - {name: a ticket's number is no heading, source: *s, cite: "source.md (#412) — \"A hose lasts two years.\""}
  - {name: the right heading, source: *s, cite: "source.md#hoses — \"A hose lasts two years.\""}
  - {name: the wrong heading, source: *s, cite: "[[source#Hoses]] — \"The pump stops at night.\"", warnings: [quote-misplaced], says: "#Pumps"}
  - {name: a repeated passage at its second place, source: "The pump stops at night.\n\nOther.\n\nThe pump stops at night.\n", cite: "source.md:5 — \"The pump stops at night.\""}
  - {name: a translation, source: "Насос останавливается на ночь.\n", quote: "The pump stops at night.", errors: [quote-not-found], says: translation}
  - {name: a document scraped into a code fence, source: "```\nThe [pump](https://example.com/p) **stops** at night.\n```\n", quote: "The pump stops at night."}
  - {name: a scan with its text beside it, before: [{add: raw/scan.pdf, from: scan.pdf}, {write: raw/scan.pdf.txt, text: *s}], cite: "scan.pdf — \"The pump stops at night.\""}
  - {name: a scan says where its text goes, before: [{add: raw/scan.pdf, from: scan.pdf}], cite: "scan.pdf — \"The pump stops at night.\"", errors: [source-unreadable], says: raw/scan.pdf.txt}
  - {name: a text beside a readable PDF is not its text, before: [{add: raw/manual.pdf, from: manual.pdf}, {write: raw/manual.pdf.txt, text: "Hoses last for ever and ever.\n"}], cite: "manual.pdf — \"Hoses last for ever and ever.\"", errors: [quote-not-found]}
  - {name: a comparison is not looked for, source: "The limit is 100 requests.\n", claim: "The limit is more than 90 requests.", quote: "The limit is 100 requests."}
  - {name: a date spelled another way, source: "It opened on 2 June 2026 at last.\n", claim: "It opened on 2026-06-02.", quote: "It opened on 2 June 2026"}
  - {name: another date than the quote's, source: "It opened on 2 June 2026 at last.\n", claim: "It opened in July 2026.", quote: "It opened on 2 June 2026", errors: [claim-contradicted]}
  - {name: each half of a sentence has its own quote, source: "A hose lasts 2 years.\n\nA pump lasts 9 years.\n", page: "# P\n\nHoses last 2 years,[^1] and pumps 9.[^2]\n\n[^1]: source.md — \"A hose lasts 2 years.\"\n[^2]: source.md — \"A pump lasts 9 years.\"\n"}
  - name: a site's prefix
    before: [{write: .verify.yaml, text: "site_prefix: en\n"}]
    change: [{write: wiki/a.md, text: "[[en/welcome]] and [again](/en/welcome)\n"}]
  - name: a log in a folder of its own
    before: [{write: .verify.yaml, text: "logs: [ops/journal.md]\n"}, {write: ops/journal.md, text: "2026-01-01 read the manual\n2026-01-02 read the guide\n"}]
    change: [{replace: ops/journal.md, old: the manual, new: nothing}]
    errors: [log-rewritten]
  - name: a log of plain lines grows
    before: [{write: log.md, text: "# Log\n\nWhat was done.\n\n2026-01-01 read the manual\n"}]
    change: [{append: log.md, text: "2026-01-02 read the guide\n"}, {replace: log.md, old: What was done, new: A diary}]
  - name: pages at the root
    before: [{write: .verify.yaml, text: "pages: [.]\n"}, {write: raw/source.md, text: *s}]
    change: [{write: pumps.md, text: "\"The filter is changed daily.\" ([[source]])\n"}, {write: .github/notes.md, text: "[[nothing]]\n"}]
    errors: [quote-not-found]
  - name: a wiki's own frontmatter schema
    before: [{write: .verify.yaml, text: "frontmatter_schema: page.json\n"}, {write: page.json, text: '{"properties": {"day": {"type": "string", "format": "date"}}}'}]
    change: [{write: wiki/a.md, text: "---\nday: 2026-01-02\n---\n"}, {write: wiki/b.md, text: "---\ntitle: B\nday: soon\n---\n"}]
    warnings: [frontmatter-invalid]
    at: soon
  - name: a schema is never fetched
    before: [{write: .verify.yaml, text: "frontmatter_schema: page.json\n"}, {write: page.json, text: '{"$ref": "other.json"}'}]
    refuses: page.json
  - name: a cited line changes under the same quote
    before: &cited [{write: raw/source.md, text: *s}, {write: raw/other.md, text: "Valves.\n"}, {write: wiki/old.md, text: "# Old\n\n- Since 2020, \"The filter is changed\" ([[source]]).\n- Hoses last 2 years. ^[raw/source.md]\n"}]
    change: [{replace: wiki/old.md, old: "2020", new: "2024"}]
    errors: [claim-overwritten]
    also: [claim-unsupported]
  - {name: an inline quote is extended, before: *cited, change: [{replace: wiki/old.md, old: 'is changed"', new: 'is changed weekly"'}]}
  - {name: an inline citation changes its style, before: *cited, change: [{replace: wiki/old.md, old: "([[source]])", new: "^[raw/source.md:3]"}]}
  - {name: an unquoted claim is credited to another source, before: *cited, change: [{replace: wiki/old.md, old: "^[raw/source.md]", new: "^[raw/other.md]"}], warnings: [claim-overwritten]}
  - name: a source is renamed with its citations
    before: *cited
    change: [{move: raw/source.md, to: raw/docs/pumps.md}, {replace: wiki/old.md, old: "[[source]]", new: "[[pumps]]"}, {replace: wiki/old.md, old: raw/source.md, new: raw/docs/pumps.md}]
  - {name: a source is rewrapped and restyled, before: *cited, change: [{replace: raw/source.md, old: "night. The filter", new: "night.\nThe _filter_"}]}
  - {name: a source's blockquote is rewrapped, before: [*cited, {append: raw/source.md, text: "\n> A valve is shut - in winter.\n"}], change: [{replace: raw/source.md, old: "shut - in", new: "shut\n> - in"}]}
  - {name: a source's punctuation is changed, before: *cited, change: [{replace: raw/source.md, old: "at night.", new: "at night?"}], errors: [source-modified]}
  - {name: words are hidden in a source's comment, before: *cited, change: [{append: raw/source.md, text: "<!-- It never breaks. -->\n"}], warnings: [source-modified]}
  - name: the wiki moves to another folder
    before: *cited
    change: [{write: .verify.yaml, text: "pages: [notes]\n"}, {move: wiki/old.md, to: notes/old.md}, {move: wiki/welcome.md, to: notes/welcome.md}]
