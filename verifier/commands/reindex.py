"""`wiki reindex`: rebuild the cache."""

from verifier.commands.answer import Answer
from verifier.commands.asking import asked_wiki
from verifier.commands.context import Context
from verifier.errors import CannotCheck
from verifier.queries.recall import recall as search
from verifier.reports.summary import counted


def reindex(context: Context) -> Answer:
    with asked_wiki(context) as wiki:
        index, path = wiki.shelf.index, wiki.shelf.index.path
        index.discard()
        pages = len(list(wiki.survey.outlines()))
        search(wiki, "")
    if index.path is None:
        cause = f"{path} is locked or cannot be written" if path else "there is no git directory to keep it in"
        raise CannotCheck(f"the index was not rebuilt: {cause}. Every command works without it")
    return Answer({"index": str(path), "pages": pages}, f"Indexed {counted(pages, 'page')}.\n")
