"""The pages that a source bears on.

Its most telling terms, and the names and tags that it mentions, choose the likeliest pages. Each statement on those is
then matched against the source's passages and their facts.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from verifier.cache.sketches import Sketch
from verifier.claims.assertions import assertions
from verifier.claims.naming import calls_itself_a_summary
from verifier.claims.statements import Statement, claims, statements
from verifier.classes import value_class
from verifier.pages.frontmatter import read_frontmatter, texts
from verifier.pages.page import Page, is_structural, stem
from verifier.sources.source import Source
from verifier.text.facts import facts_in
from verifier.text.grouping import grouped
from verifier.text.patterns import regex
from verifier.text.words import counted_terms, substance, words
from verifier.wiki.mentions import PAGES, aliases_of
from verifier.wiki.sketching import Sketcher
from verifier.wiki.wiki import Wiki, remembered

MOST_PAGES = 10
_MOST_OPENED = 40  # pages whose statements are matched
_TERMS, _LEAST_SHARED, _LEAST_SHARE_OF_BEST = 60, 2, 0.25
_NAME_WEIGHT, _TAG_WEIGHT, _FACT_WEIGHT = 0.6, 0.1, 0.25
_LEAST_LIKENESS, _LEAST_LIKENESS_SHOWN = 0.15, 0.3
_MOST_READ = 400_000  # characters of a source

_TITLE = regex(r"^# (.+)", re.MULTILINE)
_NO_PROSE = regex(
    r"""
      ^[ ]{0,3}``` [^`]*+ (?:`(?!``)[^`]*+)*+ (?:```)?   # a block of code
    | ^\[\^[^\]\s]{1,100}\]:.* | \[\^[^\]\s]{1,100}\]   # footnotes
    | \]\([^()\s]*+\) | \[\[[^\[\]|]*+\|                  # the targets of links
    """,
    re.MULTILINE | re.VERBOSE,
)

# A summary of another source stays true to that source, so a new one seldom changes it.
_SUMMARY_WEIGHT = 0.3


@value_class
class Related:
    path: str
    score: float
    terms: tuple[str, ...]


class Profile(NamedTuple):
    terms: dict[str, int]
    names: list[str]
    tags: list[str]
    is_current: bool


class Likeness(NamedTuple):
    score: float  # from 0, to a little over 1
    passage: str


def _is_telling(term: str) -> bool:
    return not term[-1].isdigit() and len(term) > 1


def _terms(text: str) -> list[str]:
    return list(filter(_is_telling, substance(text)))


def _phrases(names: Iterable[str]) -> list[str]:
    return sorted({" ".join(substance(name)) for name in names} - {""})


def _sketch_profile(wiki: Wiki, path: str) -> Sketch:
    """From the page's raw text, less what readers do not see as prose."""
    text = wiki.text(path)
    frontmatter = read_frontmatter(text)
    body = _NO_PROSE.sub(" ", text[frontmatter.end :])
    title = frontmatter.text("title") or next((found[1] for found in _TITLE.finditer(body)), "")
    terms = {term: count for term, count in counted_terms(f"{title} {body}").items() if _is_telling(term)}
    names, tags = _phrases([title, *aliases_of(frontmatter)]), _phrases(texts(frontmatter.values.get("tags")))
    return Sketch((), (terms, names, tags, not frontmatter.is_superseded))


_PROFILES = Sketcher("profiles", PAGES.files, _sketch_profile, Sketch((), ({}, [], [], True)))


@remembered
def _profiles(wiki: Wiki, _: None) -> dict[str, Profile]:
    """Of the current content pages."""
    found = {path: Profile._make(_PROFILES.value(wiki, path)) for path in wiki.layout.pages if not is_structural(path)}
    current = ((path, profile) for path, profile in found.items() if profile.is_current)
    return {path: profile._replace(names=[*profile.names, *_phrases([stem(path)])]) for path, profile in current}


class _Reading:
    """One source, weighed by the wiki's own vocabulary."""

    def __init__(self, profiles: dict[str, Profile], source: Source) -> None:
        self.profiles = profiles
        self.said = source.haystack.text[source.body_start : _MOST_READ]
        self.running = f" {' '.join(substance(self.said))} "
        self.pages_with = Counter(term for profile in profiles.values() for term in profile.terms)
        self.average_size = sum(sum(profile.terms.values()) for profile in profiles.values()) / max(len(profiles), 1)
        self.passages = [passage.text for passage in source.index.passages if passage.start < _MOST_READ]
        vocabularies = [sorted(set(_terms(passage))) for passage in self.passages]
        self.passages_with = grouped((term, n) for n, terms in enumerate(vocabularies) for term in terms)
        self.passage_weights = [sum(map(self.rarity, terms)) for terms in vocabularies]

    def rarity(self, term: str) -> float:
        return math.log((len(self.profiles) + 1) / (self.pages_with[term] + 0.5))

    @cached_property
    def telling(self) -> dict[str, float]:
        """Its best terms that the wiki has too, with their TF-IDF weights."""
        counts = Counter(term for term in _terms(self.said) if term in self.pages_with)
        weights = {term: (1 + math.log(counts[term])) * self.rarity(term) for term in sorted(counts)}
        return dict(Counter(weights).most_common(_TERMS))

    @cached_property
    def spellings(self) -> dict[str, str]:
        """The commonest word for each stem."""
        rarest_first = reversed(Counter(words(self.said)).most_common())
        return {root: word for word, _ in rarest_first for root in substance(word)}

    def mentions(self, profile: Profile) -> int:
        return max((self.running.count(f" {name} ") for name in profile.names), default=0)

    def by_terms(self, path: str) -> Related | None:
        """BM25 over the telling terms, raised for a page whose name or tags the source mentions."""
        profile = self.profiles[path]
        damping = 1.2 * (0.4 + 0.6 * sum(profile.terms.values()) / (self.average_size or 1))
        counts = {term: profile.terms[term] for term in self.telling if term in profile.terms}
        shared = {term: self.telling[term] * count / (count + damping) for term, count in counts.items()}
        mentions = self.mentions(profile) if shared else 0
        if len(shared) < _LEAST_SHARED and not mentions:
            return None
        tagged = sum(f" {tag} " in self.running for tag in profile.tags)
        boost = 1 + _NAME_WEIGHT * min(math.log1p(mentions), 2) + _TAG_WEIGHT * min(tagged, 3)
        best = sorted(shared, key=lambda term: -shared[term])[:8]
        return Related(path, sum(shared.values()) * boost, tuple(self.spellings.get(term, term) for term in best))

    def likeness(self, statement: Statement) -> Likeness:
        """To the passage that shares most with it: the cosine of their terms, raised where their facts meet."""
        terms = sorted(set(_terms(statement.text)))
        shared: defaultdict[int, list[float]] = defaultdict(list)
        for term in terms:
            rarity = self.rarity(term)
            for index in self.passages_with.get(term, ()):
                shared[index].append(rarity)
        own_weight = sum(map(self.rarity, terms))
        cosines = {
            index: sum(weights) / math.sqrt(own_weight * self.passage_weights[index])
            for index, weights in shared.items()
            if len(weights) >= _LEAST_SHARED
        }
        nearest = ((cosine, self.passages[index]) for index, cosine in Counter(cosines).most_common(3))
        found = (Likeness(cosine * _fact_boost(statement, passage), passage) for cosine, passage in nearest)
        return max(found, default=Likeness(0, ""))


def _fact_boost(statement: Statement, passage: str) -> float:
    """A passage may repeat one of the statement's facts, or have another in its place."""
    for fact in statement.facts.stated:
        theirs = facts_in(passage)
        if theirs.has(fact) or any(map(fact.is_in_place_of, theirs.stated)):
            return 1 + _FACT_WEIGHT
    return 1


@remembered
def _reading(wiki: Wiki, source: Source) -> _Reading:
    return _Reading(_profiles(wiki, None), source)


def _by_statements(wiki: Wiki, reading: _Reading, related: Related) -> Related | None:
    """A page is unrelated if the source neither names it nor speaks of anything that it says."""
    page = wiki.page(related.path)
    said = (statement for statement in statements(wiki, page) if statement.block.kind not in ("code", "heading"))
    best = sorted((reading.likeness(statement).score for statement in said), reverse=True)[:3]
    if max(best, default=0) < _LEAST_LIKENESS and not reading.mentions(reading.profiles[page.path]):
        return None
    weight = _SUMMARY_WEIGHT if calls_itself_a_summary(page) else 1
    return replace(related, score=related.score * weight * (1 + sum(best)))


def _best_first(found: Iterable[Related | None], most: int) -> list[Related]:
    return sorted(filter(None, found), key=lambda related: (-related.score, related.path))[:most]


def related_pages(wiki: Wiki, source: Source) -> list[Related]:
    """At most ten current content pages, best first."""
    reading = _reading(wiki, source)
    likely = _best_first(map(reading.by_terms, reading.profiles), _MOST_OPENED)
    found = _best_first((_by_statements(wiki, reading, related) for related in likely), MOST_PAGES)
    return [related for related in found if related.score >= _LEAST_SHARE_OF_BEST * found[0].score]


def matching_claims(wiki: Wiki, page: Page, source: Source, most: int = 5) -> list[tuple[Statement, str]]:
    """The page's statements, cited or not, that the source speaks of, each with the source's closest passage."""
    reading = _reading(wiki, source)
    found = {claim: reading.likeness(claim) for claim in dict.fromkeys([*claims(wiki, page), *assertions(wiki, page)])}
    alike = [claim for claim in found if found[claim].score >= _LEAST_LIKENESS_SHOWN]
    alike.sort(key=lambda claim: -found[claim].score)
    return [(claim, " ".join(found[claim].passage.split())) for claim in alike[:most]]
