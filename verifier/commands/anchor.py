"""`wiki anchor`: the statements of some pages that quote nothing, each with its likeliest passages."""

from collections.abc import Iterator
from typing import Annotated, Any

from verifier.commands.answer import Answer, lines
from verifier.commands.context import Context
from verifier.commands.plan import planning
from verifier.commands.rows import Positional, command, tool
from verifier.edits.anchoring import draft_anchors
from verifier.errors import CannotCheck
from verifier.text.grouping import grouped


def _said(made: dict[str, Any]) -> Iterator[str]:
    """A page, a source and a passage are each spelt out once."""
    sources, passages = dict[str, str](), dict[tuple[str, str], str]()
    for page, statements in grouped((found["page"], found) for found in made["statements"]).items():
        yield page
        for statement in statements:
            yield f"{statement['line']}: {statement['text']}"
            for source, quote in ((found["source"], found["quote"]) for found in statement["candidates"]):
                key = sources.setdefault(source, f"S{len(sources) + 1}")
                first = passages.get((source, quote))
                passages.setdefault((source, quote), f"P{len(passages) + 1}")
                yield f"  {first} again" if first else f'  {passages[source, quote]} {key} "{quote}"'
    yield from (f"{key} is {source}" for source, key in sources.items())
    if not made["statements"]:
        yield "Every statement has a quote, or is marked as inferred."


@command(format="json")
@tool()
def anchor(context: Context, pages: Annotated[list[str], Positional("PAGE")]) -> Answer:
    """Each statement of these pages that quotes nothing, with up to three passages. Anchor it only to those that support it."""
    if not pages:
        raise CannotCheck("name one page or more")
    with planning(context) as draft:
        made = draft_anchors(draft.wiki, pages)
    return Answer(made, lines(_said(made)))
