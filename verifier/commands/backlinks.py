"""`wiki backlinks`: the links to a page, or the claims that rest on a source."""

from dataclasses import asdict

from verifier.commands.answer import Answer, lines
from verifier.commands.asking import evidence_lines, question
from verifier.commands.rows import PagePath, command, tool
from verifier.queries import sourcing
from verifier.queries.pages import find_file
from verifier.wiki.wiki import Wiki


@command()
@tool()
@question
def backlinks(wiki: Wiki, page: PagePath) -> Answer:
    """The links to a page, or the claims that rest on a source."""
    path = find_file(wiki, page)
    kind = "source" if wiki.is_source(path) else "page"
    found = list((sourcing.claims_on if kind == "source" else sourcing.links_to)(wiki, path))
    said: list[str] = []
    for link in found:
        note = "" if link.is_current else " (superseded)"
        said.append(f"{link.path}:{link.line}{note}: {link.text}")
        said += evidence_lines(link.evidence, "  ")
    nothing = f"No claim rests on {path}." if kind == "source" else f"No page links to {path}."
    return Answer({"path": path, "kind": kind, "backlinks": list(map(asdict, found))}, lines(said or [nothing]))
