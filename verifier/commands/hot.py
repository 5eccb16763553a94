"""`wiki hot`: the hot context."""

from verifier.commands.answer import Answer
from verifier.commands.asking import asked_wiki, with_unreadable
from verifier.commands.context import Context
from verifier.commands.rows import command
from verifier.queries import maps
from verifier.wiki.wiki import Wiki


def _answer(wiki: Wiki) -> Answer:
    text = maps.hot_text(wiki).replace(f"{maps.MARK}\n\n", "")
    return Answer({"text": text}, text)


@command()
def hot(context: Context) -> Answer:
    with asked_wiki(context) as wiki:
        return with_unreadable(_answer(wiki), wiki)
