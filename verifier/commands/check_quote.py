"""`wiki check-quote`: whether a quote is verbatim in a source."""

from dataclasses import asdict
from typing import Annotated

from verifier.commands.answer import Answer, lines
from verifier.commands.asking import question
from verifier.commands.rows import Positional, Source, command, tool
from verifier.gate.policy import severity
from verifier.queries.quoting import try_quote
from verifier.rules.catalogue import RULES
from verifier.rules.rule import ERROR
from verifier.wiki.wiki import Wiki


@command()
@tool()
@question
def check_quote(wiki: Wiki, source: Source, quote: Annotated[str, Positional("QUOTE")]) -> Answer:
    """Whether a quote is verbatim in a source. Gives its place, or the nearest passage."""
    tried = try_quote(wiki, source, quote)
    is_rejected = tried.status == "failed" or bool(tried.rule and severity(wiki.config, RULES[tried.rule]) == ERROR)
    said: list[str] = [tried.status]
    if tried.rule:
        joint = ", but" if tried.status == "verified" else ":"
        said = [f"{tried.status}{joint} {tried.fault} [{tried.rule}]"]
    if tried.passage:
        where = ", ".join(filter(None, [tried.source, tried.place]))
        said.append(f"  {where}: {tried.passage}")
    return Answer(asdict(tried) | {"rejected": is_rejected}, lines(said), int(is_rejected))
