"""Why a quote was not found: the nearest passage, another source that has it, or another script."""

from dataclasses import replace

from verifier import limits
from verifier.claims.citations import cited
from verifier.claims.evidence import reach
from verifier.errors import Unreadable
from verifier.rules.rule import Excerpt, Problem
from verifier.sources.formats import format_of
from verifier.sources.source import Source
from verifier.text.characters import script_of
from verifier.text.gaps import Fit
from verifier.text.markup import plain, without_struck
from verifier.text.nearest import Difference, NearMiss, near_miss
from verifier.text.verbatim import why_unreadable
from verifier.text.words import shorten
from verifier.wiki.wiki import Wiki, remembered

_CLOSE = 85  # from here on, the quote was plainly taken from the source that it cites
_MOST_COMPARED = 8


def nearest_passage(wiki: Wiki, quote: str, paths: tuple[str, ...], cutoff: float = 55) -> tuple[str, NearMiss] | None:
    sources = ((path, wiki.source(path)) for path in paths[:_MOST_COMPARED])
    misses = ((path, near_miss(quote, s.haystack, cutoff)) for path, s in sources if isinstance(s, Source))
    return max(((path, miss) for path, miss in misses if miss), key=lambda pair: pair[1].similarity, default=None)


def side_by_side(wiki: Wiki, quote: str, path: str, miss: NearMiss) -> tuple[Excerpt, Excerpt]:
    source = wiki.source(path)
    place = source.place(miss.line) if isinstance(source, Source) else ""
    marks = tuple(difference.span for difference in miss.differences)
    return Excerpt("page", plain(quote)), Excerpt("source", miss.passage, place, marks)


def _in_words(difference: Difference) -> str:
    ours, theirs = shorten(difference.ours, 60), shorten(difference.theirs, 60)
    if ours and theirs:
        return f'has "{ours}" where the source has "{theirs}"'
    return f'adds "{ours}"' if ours else f'leaves out "{theirs}"'


@remembered
def _searchable(wiki: Wiki, _: None) -> list[str]:
    """The sources that a search for misattributed quotes reads: as many text files as fit its budget."""
    paths, budget = [], limits.SEARCH_BYTES
    for path in (path for path in wiki.layout.sources if format_of(path) in ("markdown", "text", "subtitles")):
        source = wiki.source(path)
        if (budget := budget - (100_000 if isinstance(source, Unreadable) else len(source.extract.text) + 2000)) < 0:
            break
        paths.append(path)
    return paths


def _other_source(wiki: Wiki, problem: Problem, quote: str, tried: list[str]) -> str | None:
    page = wiki.page(problem.path)
    found = cited(wiki, page)
    own = reach(wiki, page, [*found.declared.references, *(r for c in found.citations for r in c.references)])

    def first_among(paths: list[str]) -> str | None:
        sources = ((path, wiki.source(path)) for path in paths if path not in tried)
        readable = ((path, source) for path, source in sources if isinstance(source, Source))
        return next((path for path, s in readable if any(m.fit < Fit.DISTORTED for m in s.matches(quote))), None)

    return first_among(list(own.sources)[:40]) or first_among(_searchable(wiki, None))


def diagnose(wiki: Wiki, problem: Problem) -> Problem:
    quote, *paths = problem.clue
    quote = without_struck(quote)
    nearest = nearest_passage(wiki, quote, tuple(paths))
    problem = replace(problem, excerpts=(Excerpt("page", plain(quote)),))
    if not (nearest and nearest[1].similarity >= _CLOSE) and (other := _other_source(wiki, problem, quote, paths)):
        message = f"{problem.message}, but it is in {other}"
        return replace(problem, message=message, help=f"cite {wiki.from_root(other)} for it")
    source = wiki.source(paths[0])
    scripts = script_of(plain(quote)), script_of(source.haystack.text) if isinstance(source, Source) else ""
    if not nearest and all(scripts) and scripts[0] != scripts[1]:
        return replace(
            problem,
            message=f"{problem.message}: it is in {scripts[0]} script, and the source in {scripts[1]}",
            help="a translation cannot be verified: quote the original words, and translate them outside the quotation marks",
        )
    if limit := why_unreadable(quote):
        problem = replace(problem, help=f"{limit}: {problem.help}")
    if not nearest:
        return problem
    differences = nearest[1].differences
    detail = f": it {' and '.join(map(_in_words, differences))}" if 0 < len(differences) <= 2 else ""
    return replace(problem, message=problem.message + detail, excerpts=side_by_side(wiki, quote, *nearest))
