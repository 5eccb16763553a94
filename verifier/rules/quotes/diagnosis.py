"""Why a quote was not found: the nearest passage, another source that has it, a wrong encoding or another script."""

from dataclasses import replace

from verifier.claims.evidence import is_in_other_language, nearest_passage, page_sources
from verifier.rules.rule import Excerpt, Problem
from verifier.sources.source import Source
from verifier.text.characters import letters_of
from verifier.text.gaps import Fit
from verifier.text.nearest import Difference, NearMiss
from verifier.text.verbatim import why_unreadable
from verifier.text.words import shorten
from verifier.wiki.all_sources import sources_with_pieces
from verifier.wiki.wiki import Wiki

_CLOSE = 85  # from here on, the quote was plainly taken from the source that it cites
TRANSLATION_HELP = "quote the original words, and give the translation outside the quotation marks"
_SAVE_AGAIN = "save the original as UTF-8 in a new file, and cite that"


def side_by_side(wiki: Wiki, quote: str, path: str, miss: NearMiss) -> tuple[Excerpt, Excerpt]:
    source = wiki.source(path)
    place = source.place(miss.line) if isinstance(source, Source) else ""
    marks = tuple(difference.span for difference in miss.differences)
    return Excerpt("page", quote), Excerpt("source", miss.passage, place, marks)


def _in_words(difference: Difference) -> str:
    ours, theirs = shorten(difference.ours, 60), shorten(difference.theirs, 60)
    if ours and theirs:
        return f'has "{ours}" where the source has "{theirs}"'
    return f'adds "{ours}"' if ours else f'leaves out "{theirs}"'


def _other_source(wiki: Wiki, problem: Problem, quote: str, tried: list[str]) -> str | None:
    page = wiki.page(problem.path)
    own = page_sources(wiki, page)

    def first_among(paths: list[str]) -> str | None:
        sources = ((path, wiki.source(path)) for path in paths if path not in tried)
        readable = ((path, source) for path, source in sources if isinstance(source, Source))
        return next((path for path, s in readable if any(m.fit < Fit.DISTORTED for m in s.matches(quote))), None)

    return first_among(list(own.sources)[:40]) or first_among(sources_with_pieces(wiki, quote, 3))


def _encoding_help(wiki: Wiki, quote: str, path: str) -> str:
    """Only a quote with letters beyond ASCII can be lost to a wrong encoding."""
    source = wiki.source(path)
    if quote.isascii() or not isinstance(source, Source):
        return ""
    unseen = {letter for letter in letters_of(quote) if not letter.isascii()}.difference(source.haystack.letters)
    if source.extract.guessed_encoding and unseen:
        return (
            f"{path} is not Unicode, and was read as {source.extract.guessed_encoding}. If that is wrong, {_SAVE_AGAIN}"
        )
    return ""


def _as_translation(problem: Problem) -> Problem:
    return replace(
        problem,
        message=f"{problem.message}: it is in another language than the source",
        help=f"{TRANSLATION_HELP}. If the source is garbled by a wrong encoding, {_SAVE_AGAIN}",
    )


def _beside_nearest(wiki: Wiki, problem: Problem, quote: str, path: str, miss: NearMiss) -> Problem:
    detail = f": it {' and '.join(map(_in_words, miss.differences))}" if 0 < len(miss.differences) <= 2 else ""
    return replace(problem, message=problem.message + detail, excerpts=side_by_side(wiki, quote, path, miss))


def diagnose(wiki: Wiki, problem: Problem) -> Problem:
    quote, *paths = problem.clue
    nearest = nearest_passage(wiki, quote, paths)
    problem = replace(problem, excerpts=(Excerpt("page", quote),))
    is_close = nearest is not None and nearest[1].similarity >= _CLOSE
    if not is_close and (other := _other_source(wiki, problem, quote, paths)):
        message = f"{problem.message}, but it is in {other}"
        return replace(problem, message=message, help=f"cite {wiki.from_root(other)} for it")
    if not paths:
        return problem
    if help := _encoding_help(wiki, quote, paths[0]):
        problem = replace(problem, help=help)
    elif not nearest and is_in_other_language(wiki, quote, paths[0]):
        return _as_translation(problem)
    if limit := why_unreadable(quote):
        problem = replace(problem, help=f"{limit}: {problem.help}")
    return _beside_nearest(wiki, problem, quote, *nearest) if nearest else problem
