"""`wiki hot`: the hot context."""

from verifier.commands.answer import Answer
from verifier.commands.asking import asked_wiki, with_unreadable
from verifier.commands.context import Context
from verifier.commands.rows import command
from verifier.queries import maps


@command()
def hot(context: Context) -> Answer:
    with asked_wiki(context) as wiki:
        text = maps.hot_text(wiki).replace(f"{maps.MARK}\n\n", "")
        return with_unreadable(Answer({"text": text}, text), wiki)
