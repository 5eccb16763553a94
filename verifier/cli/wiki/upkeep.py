"""The commands that renew what is derived from the pages."""

from verifier.cli.wiki.answer import Answer, Options, call_from, lines, recovered
from verifier.cli.wiki.writes import answer_of, desk_for, has_uncommitted_edits, in_work_tree
from verifier.edits.upkeep.maps import write_maps
from verifier.errors import CannotCheck
from verifier.gate.opening import open_wiki
from verifier.queries.maps import outdated
from verifier.queries.recall import recall
from verifier.reports.summary import counted


def map(options: Options) -> Answer:
    """The two pages describe the work tree, so they are committed only when that is."""
    if options.check:
        with open_wiki(recovered(call_from(options))) as wiki:
            stale = [path for path, _ in outdated(wiki, only_generated=False)]
        said = [f"{path} is missing or out of date: run `wiki map`" for path in stale]
        return Answer({"stale": stale}, lines(said or ["MAP.md and HOT.md are up to date."]), int(bool(stale)))
    with desk_for(call_from(options)) as desk:
        if has_uncommitted_edits(desk):
            return answer_of(in_work_tree(desk, write_maps, options.dry_run), options.dry_run)
        return answer_of(desk.write(write_maps, options.dry_run, options.no_commit), options.dry_run)


def reindex(options: Options) -> Answer:
    with open_wiki(recovered(call_from(options))) as wiki:
        index, path = wiki.shelf.index, wiki.shelf.index.path
        index.discard()
        pages = len(list(wiki.survey.outlines()))
        recall(wiki, "")
    if index.path is None:
        cause = f"{path} is locked or cannot be written" if path else "there is no git directory to keep it in"
        raise CannotCheck(f"the index was not rebuilt: {cause}. Every command works without it")
    return Answer({"index": str(path), "pages": pages}, f"Indexed {counted(pages, 'page')}.\n")
