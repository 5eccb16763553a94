# Twin pages.
wiki: bare
steps:
  source: &source {write: raw/ferry.md, text: "The ramp can bear 180 tonnes. The cabin is heated through the winter.\n"}
  ramp: &ramp {write: wiki/Loading Ramp.md, text: "---\nsources: [raw/ferry.md]\n---\n# Loading Ramp\n\nIt bears 180 tonnes.\n"}
  summary: &summary {write: wiki/sources/notice.md, text: "---\nsources: [raw/ferry.md]\n---\n# Notice\n\nA short notice on the ramp and the cabin.\n"}
cases:
  - {name: hyphens for spaces, before: [*source, *ramp], change: [{write: wiki/Loading-Ramp.md, text: "---\nsources: [raw/ferry.md]\n---\n# Loading Ramp\n\nThe ramp can take 180 tonnes.\n"}], warnings: [page-twin], says: "wiki supersede wiki/Loading-Ramp.md --with 'wiki/Loading Ramp.md' --merge"}
  - {name: a plural in another folder, before: [*source, *ramp], change: [{write: wiki/parts/loading-ramps.md, text: "# Loading ramps\n\nLorries drive over the ramp.\n"}], warnings: [page-twin]}
  - {name: the same title, before: [*source, *ramp], change: [{write: wiki/bow.md, text: "---\ntitle: \"Loading ramp\"\n---\nLorries drive over the ramp.\n"}], warnings: [page-twin], says: same title}
  - {name: an alias of the new page, before: [*source, *ramp], change: [{write: wiki/bow-door.md, text: "---\naliases: [loading ramp]\n---\n# Bow door\n\nIt bears lorries.\n"}], warnings: [page-twin], says: alias}
  - {name: an alias of the old page, before: [{write: wiki/bow-door.md, text: "---\naliases: [loading ramp]\n---\n# Bow door\n\nIt bears lorries.\n"}, *source], change: [*ramp], warnings: [page-twin], says: alias}
  - {name: aliases that name a topic's parts, before: [{write: wiki/deck.md, text: "---\naliases: [loading ramp, bow door, railing]\n---\n# Deck\n\nIt bears lorries.\n"}, *source], change: [*ramp]}
  - {name: two new pages get one finding, before: [*source], change: [*ramp, {write: wiki/loading_ramp.md, text: "# Ramp\n\nLorries drive over it.\n"}], warnings: [page-twin]}
  - name: the same statements under another name
    before: [{write: wiki/cabin.md, text: "# Cabin\n\nIt is heated through the winter. Passengers may bring their dogs inside. Tea is served on board. Nobody may smoke there.\n"}]
    change: [{write: wiki/saloon.md, text: "# Saloon\n\nPassengers may bring their\ndogs inside.\n\nIt is heated through the winter. Nobody may smoke there. Tea is served on board.\n"}]
    warnings: [page-twin]
    says: same statements
  - name: a product and its maker
    before: [{write: wiki/skua.md, text: "# Skua\n\nThe Skua was built by Northyard. Northyard still services the Skua. The hull is of steel. The work took a year.\n"}]
    change: [{write: wiki/northyard.md, text: "# Northyard\n\nThe Skua was built by Northyard. Northyard still services the Skua. The hull is of steel. The work took a year.\n"}]
  - {name: a source's summary is no twin of its topic, before: [*source, *ramp], change: [{write: wiki/sources/loading-ramp.md, text: "---\ntype: source\nsources: [raw/ferry.md]\n---\n# Loading Ramp\n\nA short notice on the ramp and the cabin.\n"}]}
  - {name: a second summary of one source, before: [*source, *summary], change: [{write: wiki/sources/ferry-notice.md, text: "---\nsources: [raw/ferry.md]\n---\n# Notice\n\nIt is about the ramp and the cabin.\n"}], warnings: [page-twin]}
  - {name: summaries of two sources, before: [*source, *summary, {write: raw/pier.md, text: "The ramp and the cabin are closed.\n"}], change: [{write: wiki/sources/pier-notice.md, text: "---\nsources: [raw/pier.md]\n---\n# Notice\n\nIt is about the ramp and the cabin.\n"}]}
  - name: a successor
    before: [{write: wiki/ramp.md, text: "---\nid: ramp\n---\n# Ramp\n\nIt bears lorries.\n"}]
    change:
      - {replace: wiki/ramp.md, old: "id: ramp\n", new: "id: ramp\nstatus: superseded\nsuperseded_by: new-ramp\nsuperseded_at: 2026-09-01T09:00:00Z\n"}
      - {write: wiki/new-ramp.md, text: "---\nid: new-ramp\nprovenance:\n  supersedes: ramp\n---\n# Ramp\n\nIt bears lorries and buses.\n"}
  - {name: a pointer to the page, before: [*source, *ramp], change: [{write: wiki/loading-ramp.md, text: "# Loading Ramp\n\nSee [[Loading Ramp]].\n"}]}
  - {name: a page that moves, before: [*source, *ramp], change: [{move: wiki/Loading Ramp.md, to: wiki/loading-ramp.md}]}
  - {name: twins that were there, before: [*source, *ramp, {write: wiki/loading-ramp.md, text: "# Loading Ramp\n\nIt is steel.\n"}], change: [{append: wiki/loading-ramp.md, text: "\nIt is wide.\n"}]}
  - {name: a namesake, before: [{write: wiki/birds/skua.md, text: "# Skua\n\nThis seabird robs gulls of their fish in flight.\n"}], change: [{write: wiki/boats/skua.md, text: "# Skua\n\nThe ferry crosses the sound daily with cars and passengers.\n"}]}
  - {name: two versions, before: [{write: wiki/v1/setup.md, text: "# Setup\n\nRun the installer.\n"}], change: [{write: wiki/v2/setup.md, text: "# Setup\n\nRun the installer twice.\n"}]}
  - name: a translation, in a folder that mirrors another
    before:
      - {write: wiki/en/api/mcp.md, text: "# MCP\n\nMCP uses JSON-RPC.\n"}
      - {write: wiki/en/ramp.md, text: "# Ramp\n"}
      - {write: wiki/en/cabin.md, text: "# Cabin\n"}
      - {write: wiki/de/ramp.md, text: "# Rampe\n"}
      - {write: wiki/de/cabin.md, text: "# Kabine\n"}
    change: [{write: wiki/de/api/mcp.md, text: "# MCP\n\nMCP nutzt JSON-RPC.\n"}]
  - {name: a placeholder for a title, before: [{write: wiki/hull.md, text: "# Untitled\n\nIt needs paint.\n"}], change: [{write: wiki/mast.md, text: "# Untitled\n\nIt needs oil.\n"}]}
  - {name: each boat has its notes, before: [{write: wiki/skua/notes.md, text: "# Skua notes\n\nThe hull needs paint.\n"}], change: [{write: wiki/tern/notes.md, text: "# Tern notes\n\nThe hull needs no paint.\n"}]}
  - {name: signs tell names apart, before: [{write: wiki/C.md, text: "# C\n\nA compiled language.\n"}], change: [{write: wiki/C++.md, text: "# C++\n\nA compiled language with classes.\n"}]}
  - {name: an alias and a source in common but no words, before: [*source, {write: wiki/ramp.md, text: "---\nsources: [raw/ferry.md]\naliases: [Linkspan]\n---\n# Ramp\n\nIt bears 180 tonnes.\n"}], change: [{write: wiki/linkspan.md, text: "---\nsources: [raw/ferry.md]\n---\n# Linkspan\n\nVehicles roll aboard across this steel platform, which follows each tide up and down.\n"}], warnings: [page-twin]}
  - {name: one file name and two titles, before: [*source, *ramp], change: [{write: wiki/surveys/loading-ramp.md, text: "---\nsources: [raw/ferry.md]\n---\n# The state of the loading ramp\n\nIt still bears 180 tonnes.\n"}]}
  - name: two pages filled in from one form
    before: [{write: wiki/skua.md, text: "# Skua\n\n- Kind of vessel: car ferry\n- Home port: not yet known\n- Flag: not yet known\n- Owner: the harbour board\n"}]
    change: [{write: wiki/tern.md, text: "# Tern\n\n- Kind of vessel: car ferry\n- Home port: not yet known\n- Flag: not yet known\n- Owner: the harbour board\n"}]
  - name: two people with one short description
    before: [{write: wiki/ann-moss.md, text: "# Ann Moss\n\nAn engineer at the yard. One of the authors of the ramp study.\n"}]
    change: [{write: wiki/ben-reed.md, text: "# Ben Reed\n\nAn engineer at the yard. One of the authors of the ramp study.\n"}]
  - {name: a namesake that links to the page, before: [*source, *ramp], change: [{write: wiki/blogs/loading-ramp-blog.md, text: "---\nsources: [raw/ferry.md]\n---\n# Loading Ramp\n\nThe crew writes this blog. It is named after the [[Loading Ramp]].\n"}]}
  - {name: a name loses its accents, before: [*source, {write: wiki/Café.md, text: "---\nsources: [raw/ferry.md]\n---\n# Café\n\nIt serves hot soup on the deck.\n"}], change: [{write: wiki/Cafe.md, text: "---\nsources: [raw/ferry.md]\n---\n# Cafe\n\nHot soup is served on the deck.\n"}], warnings: [page-twin]}
  - {name: vowel signs tell Hindi names apart, before: [{write: wiki/दिन.md, text: "# दिन\n\nThe ferry sails by day.\n"}], change: [{write: wiki/दान.md, text: "# दान\n\nThe ferry was a gift.\n"}]}
  - {name: tone marks tell Thai names apart, before: [{write: wiki/ข้าว.md, text: "# ข้าว\n\nThe ferry carries rice.\n"}], change: [{write: wiki/ข่าว.md, text: "# ข่าว\n\nThe ferry carries news.\n"}]}
  - name: a copy whose title has a common word of its text
    before: [{write: wiki/mooring.md, text: "# Mooring\n\nMooring starts with the bow line. The stern line follows. Each line is checked at dusk. Frayed lines are replaced.\n"}]
    change: [{write: wiki/line-handling.md, text: "# Line handling\n\nMooring starts with the bow line. The stern line follows. Each line is checked at dusk. Frayed lines are replaced.\n"}]
    warnings: [page-twin]
