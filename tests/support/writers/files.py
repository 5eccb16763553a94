"""The model as files."""

import json
import posixpath
import textwrap


def _wrapped(text, width, margin=""):
    """A line that starts with a marker's `[^1]:` would be a definition."""
    options = {"subsequent_indent": margin, "break_long_words": False, "break_on_hyphens": False}
    return textwrap.fill(text.replace(" [^", "\0[^"), width, **options).replace("\0", " ")


def _slug(section):
    return section.title.lower().replace(" ", "-")


def _link(page, label="", fragment=""):
    return f"[{label or page.thing}]({posixpath.relpath(page.path, 'wiki')}{fragment})"


def _references(page, claim):
    return "".join(f"[^{page.labels.format(anchor.key)}]" for anchor in claim.anchors)


def _sentence(page, claim):
    return claim.text.replace(f" {claim.thing} ", f" {page.emphasis.format(claim.thing)} ") + "."


def _block(page, section):
    """The claim, or its dispute."""
    said = section.claim.shown.format(_sentence(page, section.claim) + _references(page, section.claim))
    margin = {"-": "  ", ">": "> "}.get(section.layout[0], "")
    said = section.layout.format(said if "|" in section.layout or "\n" in said else _wrapped(said, page.width, margin))
    updates = [
        _wrapped(
            f"**Updated {u.day} per the report {_references(page, u.claim)}:** {_sentence(page, u.claim)}", page.width
        )
        for u in section.updates
    ]
    body = [section.fences[0], said, *updates, section.fences[1]] if updates else [said]
    return list(filter(None, body))


def _is_folded(section):
    return bool(section.folded and section.updates)


def _section(page, section):
    if not _is_folded(section):
        return [f"## {section.title}", *_block(page, section), *section.prose]
    said = _sentence(page, section.folded) + _references(page, section.folded)
    return [f"## {section.title}", _wrapped(said, page.width), *section.prose]


def _history(page):
    blocks = [block for s in page.sections if _is_folded(s) for block in (f"### Was {s.title}", *_block(page, s))]
    return ["## History", *blocks] if blocks else []


def entry_for(page, section):
    return f"- {_link(page, section.title, ('#was-' if _is_folded(section) else '#') + _slug(section))}"


def _log(title, entries):
    said = (entry if isinstance(entry, str) else entry[0] + f"[[{entry[1].name}]]" for entry in entries)
    return f"# {title}\n\n" + "".join(f"- {entry}\n" for entry in said)


def _notes(page, sections):
    anchors = (anchor for section in sections for claim in section.claims for anchor in claim.anchors)
    for anchor in (anchor for anchor in dict.fromkeys(anchors) if anchor.form):
        cited = anchor.form.format(
            name=anchor.source.cited_as, quoted=page.marks.format(anchor.quote), quote=anchor.quote
        )
        yield _wrapped(f"[^{page.labels.format(anchor.key)}]: {cited}", page.width, "    ")


def _page(page):
    front = "".join(f"{key}: {value}\n" for key, value in page.front.items())
    blocks = [(f"---\n{front}---\n\n" if front else "") + f"# About the {page.thing}"]
    for section in page.sections:
        blocks += [*_section(page, section), *_notes(page, [] if page.notes_at_end else [section])]
    blocks += ["## Notes", *(f"See also [[{other.name}]]." for other in page.links), *page.tail]
    blocks += [f"<!-- owned:scribe -->\n\n{page.owned}\n\n<!-- /owned:scribe -->"] if page.owned else []
    blocks += _history(page)
    blocks += _notes(page, page.sections if page.notes_at_end else [])
    return ("\n\n".join(blocks) + "\n").replace("\n", page.line_end)


def _sidecar(page):
    held = [
        {"wiki_section_anchor": f"#{_slug(section)}"} | belief
        for section in page.sections
        for claim in section.claims
        for belief in claim.beliefs
    ]
    beliefs = [
        b | {"footnote_ids": list(map(page.labels.format, b["footnote_ids"]))} for b in held + page.stray_beliefs
    ]
    return json.dumps({"page": page.path, "beliefs": beliefs}, indent=page.width % 3 + 1)


def _overview(world):
    lines = ["# Overview", "", "## Recent updates", "", *(f"- {day}: {_link(page)}" for day, page in world.news)]
    for title in ("Contested claims", "Settled claims"):
        disputes = ((page, s) for page in world.pages for s in page.sections if s.updates and s.listed == title)
        lines += ["", f"## {title}", "", *(entry_for(page, s) for page, s in disputes)]
        lines += world.contested if title == "Contested claims" else []
    return "\n".join(lines) + "\n"


def files_of(world):
    files = dict(world.files)
    for source in world.sources:
        paragraphs = (_wrapped(sentence, source.width) for sentence in source.sentences)
        files[f"{source.folder}/{source.name}"] = "# Report\n\n" + "\n\n".join(paragraphs) + "\n"
    for page in world.pages:
        files[page.path] = _page(page)
        files |= {page.path.replace(".md", ".beliefs.json"): _sidecar(page)} if page.has_sidecar else {}
    files["wiki/log.md"] = _log("Log", world.log)
    files["wiki/log-2025.md"] = _log("Old entries", world.archive)
    files["wiki/index.md"] = "# Index\n\n" + "".join(f"- {_link(page)}\n" for page in world.pages if page.is_indexed)
    files["wiki/overview.md"] = _overview(world)
    for patch in world.patches:
        patch(files)
    return files
