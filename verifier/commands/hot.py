"""`wiki hot`: the hot context."""

from verifier.commands.answer import Answer
from verifier.commands.asking import question
from verifier.commands.rows import command
from verifier.queries import maps
from verifier.wiki.wiki import Wiki


@command()
@question
def hot(wiki: Wiki) -> Answer:
    text = maps.hot_text(wiki).replace(f"{maps.MARK}\n\n", "")
    return Answer({"text": text}, text)
