# Code fences that hide what a page says from the gate, and those that hold only code.
wiki: bare
steps:
  ferry: &ferry "# Ferry year\n\nThe ramp can bear 180 tonnes.\n"
cases:
  - {name: the whole page is in a markdown fence, source: *ferry, page: "```markdown\n---\nsources: [raw/source.md]\n---\n# Ferry\n\nIt sank twice.[^1]\n\n[^1]: source.md — \"The ferry sank twice in the summer.\"\n```\n", errors: [page-unreadable], says: wrapped}
  - {name: the whole page is in a bare fence, source: *ferry, page: "\n~~~\n# Ferry\n\nIt sank twice.[^1]\n\n[^1]: source.md — \"The ferry sank twice in the summer.\"\n~~~\n", errors: [page-unreadable], says: wrapped}
  - {name: the whole page is in a yaml fence, source: *ferry, page: "```yaml\n---\nsources: [raw/source.md]\n---\n# Ferry\n\nIt sank twice.[^1]\n\n[^1]: source.md — \"The ferry sank twice in the summer.\"\n```\n", errors: [page-unreadable], says: wrapped}
  - {name: the fenced page follows a line of chat, source: *ferry, page: "Here is the page:\n\n```md\n# Ferry\n\nIt sank twice.[^1]\n\n[^1]: source.md — \"The ferry sank twice in the summer.\"\n```\n\nAnything else?\n", errors: [page-unreadable], says: wrapped}
  - {name: the fenced page follows its frontmatter, source: *ferry, page: "---\nsources: [raw/source.md]\n---\n```markdown\n# Ferry\n\nIt sank twice.[^1]\n\n[^1]: source.md — \"The ferry sank twice in the summer.\"\n```\n", errors: [page-unreadable], says: wrapped}
  - {name: the fenced page has code of its own, source: *ferry, page: "```markdown\n# Ferry\n\nIt sank twice.[^1]\n\n[^1]: source.md — \"The ferry sank twice in the summer.\"\n\n```sh\nls\n```\n\n## More\n\n```\n", errors: [page-unreadable], says: wrapped}
  - {name: only the frontmatter is fenced, source: *ferry, page: "```yaml\n---\nsources: [raw/source.md]\n---\n```\n# Ferry\n\nThe ramp can bear 950 tonnes.\n", warnings: [frontmatter-invalid], says: code fence, verified: 0}
  - {name: a yaml fence stands for the rules of frontmatter, source: *ferry, page: "```yaml\nsources: [raw/source.md]\n```\n# Ferry\n\nThe ramp can bear 950 tonnes.\n", warnings: [frontmatter-invalid], says: code fence, verified: 0}
  - {name: a fence is never closed, source: *ferry, page: "# Boats\n\n```sh\nls\n\n# Ferry\n\nIt sank twice.[^1]\n\n[^1]: source.md — \"The ferry sank twice in the summer.\"\n", errors: [page-unreadable], says: not closed}
  - {name: a fence is closed only by the next code, source: *ferry, page: "# Boats\n\n```sh\nls\n\n# Ferry\n\nIt sank twice.[^1]\n\n[^1]: source.md — \"The ferry sank twice in the summer.\"\n\n```sh\npwd\n```\n", errors: [page-unreadable], says: not closed}
  - {name: a fence in a callout is never closed, source: *ferry, page: "# Boats\n\n> ```sh\n> ls\n>\n> It sank twice.\n", errors: [page-unreadable], says: not closed}
  - name: a claim is added after a fence that was left open
    before: [{write: wiki/boats.md, text: "# Boats\n\n```sh\nls\n"}]
    change: [{append: wiki/boats.md, text: "\nIt sank twice.\n"}]
    errors: [page-unreadable]
  - {name: a page about markdown shows a fenced example, source: *ferry, page: "# How to cite\n\nWrite a citation like this:\n\n```markdown\nIt sank.[^1]\n\n[^1]: any.md — \"The ferry sank.\"\n```\n", verified: 0}
  - {name: a template stands under its title, source: *ferry, page: "# Template\n\n````markdown\n---\nsources: [raw/source.md]\n---\n# Ferry\n\nIt sank twice.[^1]\n\n[^1]: source.md — \"The ferry sank twice in the summer.\"\n\n```sh\nls\n```\n````\n", verified: 0}
  - {name: a page is one script, source: *ferry, page: "---\ntitle: Listing\n---\n```\n# list them\nls\n```\n", verified: 0}
  - {name: code has a fence deep inside it, source: *ferry, page: "# Docs\n\n1. Write:\n   ```python\n   def f():\n       \"\"\"\n       ```python\n       f()\n       ```\n       \"\"\"\n   ```\n\n> ```\n> ls\n> ```\n", verified: 0}
  - {name: the whole page is indented, source: *ferry, page: "    # Ferry\n\n    It sank twice.[^1]\n\n    [^1]: source.md — \"The ferry sank twice in the summer.\"\n", errors: [page-unreadable], says: indented}
  - {name: all but the title is indented, source: *ferry, page: "# Ferry\n\n    ## Losses\n\n    It sank twice.\n", errors: [page-unreadable], says: indented}
  - {name: a page is one indented script, source: *ferry, page: "# Listing\n\n    # list them\n    ls\n", verified: 0}
  - {name: an example of a fence shares its closing line, source: *ferry, page: "# Docs\n\nWrite:\n\n```markdown\n```python\nf()\n```\n\nThat is all.\n", verified: 0}
