"""`wiki reindex`: rebuild the cache."""

from verifier.claims.summary import outlines
from verifier.commands.answer import Answer
from verifier.commands.asking import asked_wiki
from verifier.commands.context import Context
from verifier.commands.rows import command
from verifier.errors import CannotCheck
from verifier.queries.recall import recall as search
from verifier.text.phrasing import counted


@command()
def reindex(context: Context) -> Answer:
    with asked_wiki(context) as wiki:
        cache, path = wiki.store.cache, wiki.store.cache.path
        cache.discard()
        cache.of_sketches.discard()
        pages = len(outlines(wiki))
        search(wiki, "")
    if cache.path is None:
        cause = f"{path} is locked or cannot be written" if path else "there is no git directory to keep it in"
        raise CannotCheck(f"the cache was not rebuilt: {cause}. Every command works without it")
    return Answer({"index": str(path), "pages": pages}, f"Indexed {counted(pages, 'page')}.\n")
