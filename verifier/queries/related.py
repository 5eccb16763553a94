"""The pages that a source bears on: by its most telling terms, and by the names and tags that it mentions."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from verifier.cache.workers import in_shares
from verifier.claims.statements import Statement, claims
from verifier.pages.frontmatter import texts
from verifier.pages.page import Page, is_structural, stem
from verifier.sources.source import Source
from verifier.text.words import sentences, substance, words
from verifier.wiki.incremental import aliases_of
from verifier.wiki.wiki import Wiki, remembered

MOST_PAGES = 10
_TERMS, _LEAST_SHARED, _LEAST_SHARE_OF_BEST = 60, 2, 0.35
_NAME_WEIGHT, _TAG_WEIGHT = 0.6, 0.1
_MOST_READ = 400_000  # characters of a source


@dataclass(frozen=True)
class Related:
    path: str
    score: float
    terms: tuple[str, ...]


class Profile(NamedTuple):
    terms: dict[str, int]
    names: list[str]
    tags: list[str]
    is_current: bool


def _terms(text: str) -> list[str]:
    return [term for term in substance(text) if not term[-1].isdigit() and len(term) > 1]


def _profile(page: Page) -> Profile:
    body = " ".join(prose.wording.text for prose in page.prose)
    names = {" ".join(substance(name)) for name in (page.title, stem(page.path), *aliases_of(page.frontmatter))}
    tags = {" ".join(substance(tag)) for tag in texts(page.frontmatter.values.get("tags"))}
    return Profile(
        dict(Counter(_terms(f"{page.title} {body}"))), sorted(names - {""}), sorted(tags - {""}), page.is_current
    )


def _read_profiles(wiki: Wiki, paths: Iterable[str]) -> dict[str, tuple[str, tuple[Any, ...]]]:
    read = [(path, tuple(_profile(twin.page(path)))) for twin, path in wiki.each(paths)]
    return {path: ("" if wiki.id(path) in wiki.snapshot.unsure else wiki.id(path), row) for path, row in read}


@remembered
def _profiles(wiki: Wiki, _: None) -> dict[str, Profile]:
    """The cache keeps them, each with its page's blob id."""
    paths, kept = (
        [path for path in wiki.layout.pages if not is_structural(path)],
        wiki.store.cache.get("profiles", "") or {},
    )
    if stale := [path for path in paths if kept.get(path, ("",))[0] != wiki.id(path)]:
        for share in in_shares(_read_profiles, wiki, stale):
            kept |= share
        wiki.store.cache.put_later("profiles", "", {path: kept[path] for path in paths})
    return {path: profile for path in paths if (profile := Profile._make(kept[path][1])).is_current}


def _said(source: Source) -> str:
    return source.haystack.text[source.body_start : _MOST_READ]


def related_pages(wiki: Wiki, source: Source) -> list[Related]:
    """At most ten current content pages, best first."""
    profiles, said = _profiles(wiki, None), _said(source)
    counts, running = Counter(_terms(said)), f" {' '.join(substance(said))} "
    frequency = Counter(term for profile in profiles.values() for term in profile.terms.keys() & counts.keys())
    rarity = {term: math.log((len(profiles) + 1) / (pages + 0.5)) for term, pages in frequency.items()}
    weights = {term: (1 + math.log(counts[term])) * rarity[term] for term in sorted(rarity)}
    top = dict(Counter(weights).most_common(_TERMS))
    average = sum(sum(profile.terms.values()) for profile in profiles.values()) / max(len(profiles), 1) or 1
    spelt = {root: word for word, _ in Counter(words(said)).most_common()[::-1] for root in substance(word)}
    found = []
    for path, profile in profiles.items():
        damping = 1.2 * (0.4 + 0.6 * sum(profile.terms.values()) / average)
        shared = {term: top[term] * n / (n + damping) for term in top if (n := profile.terms.get(term))}
        mentions = max((running.count(f" {name} ") for name in profile.names), default=0) if shared else 0
        if len(shared) >= _LEAST_SHARED or mentions:
            tagged = sum(f" {tag} " in running for tag in profile.tags)
            boost = 1 + _NAME_WEIGHT * min(math.log1p(mentions), 2) + _TAG_WEIGHT * min(tagged, 3)
            found.append(
                Related(
                    path,
                    sum(shared.values()) * boost,
                    tuple(spelt.get(term, term) for term in sorted(shared, key=lambda term: -shared[term])[:8]),
                )
            )
    found.sort(key=lambda related: (-related.score, related.path))
    return [related for related in found[:MOST_PAGES] if related.score >= _LEAST_SHARE_OF_BEST * found[0].score]


def matching_claims(wiki: Wiki, page: Page, source: Source, most: int = 5) -> list[tuple[Statement, str]]:
    """The page's claims that the source speaks of, each with the source's closest sentence."""
    passages = [" ".join(text.split()) for part in _said(source).split("\n\n") for text in sentences(part)]
    vocabularies = [(set(_terms(passage)), passage) for passage in passages if len(passage) < 600]
    scored = {}
    for claim in claims(wiki, page):
        ours = set(_terms(claim.text))
        pairs = (
            (len(ours & theirs) / math.sqrt(len(ours) * len(theirs)), text)
            for theirs, text in vocabularies
            if len(ours & theirs) > 1
        )
        if (best := max(pairs, default=(0.0, "")))[0] >= 0.3:
            scored[claim] = best[0], claim, best[1]
    return [(claim, passage) for _, claim, passage in sorted(scored.values(), key=lambda match: -match[0])[:most]]
