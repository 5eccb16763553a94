"""What a change may do to a source that is already there."""

import posixpath
from collections.abc import Iterable, Iterator
from dataclasses import replace

from verifier.claims.citations import Quote
from verifier.claims.evidence import Evidence, evidence_of, page_sources
from verifier.claims.lookup import pages_with
from verifier.claims.versions import holds_in
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.rules.rule import ALWAYS_ERROR, ALWAYS_WARNING, Problem, history_rule
from verifier.sources.source import Source
from verifier.text.characters import name_key
from verifier.wiki.layout import excluder
from verifier.wiki.wiki import Wiki

_UNUSED = "neither side quotes it"
_GROWN = "it only grew, or its frontmatter or a link changed, and the new words are not quoted"
_NEW_VERSION = "restore it, save the new version as a new file, and run `wiki refresh OLD NEW`"


def _rests_on(evidence: Evidence, names: set[str]) -> bool:
    """A displayed quote that is in none of its page's sources quotes none of them."""
    if evidence.source in names:
        return True
    return evidence.quote.is_cited and not names.isdisjoint([*evidence.compared, *dict(evidence.unreadable)])


def _is_meant(wiki: Wiki, evidence: Evidence) -> bool:
    """A phrase that happens to be in a file does not quote it, unless a content page names that file."""
    pages = (claim.page for claim in evidence.claims if claim.page.is_content)
    return evidence.quote.is_presented or any(evidence.source in page_sources(wiki, page).sources for page in pages)


def _quotes_from(wiki: Wiki, path: str) -> Iterator[Evidence]:
    """`NAME.pdf.txt` is quoted under the name of the file that it stands beside."""
    names = {path, path.removesuffix(".txt")}
    for page in dict.fromkeys(page for name in sorted(names) for page in pages_with(wiki, "quotes from", name)):
        found = evidence_of(wiki, page).values()
        yield from (evidence for evidence in found if _rests_on(evidence, names) and _is_meant(wiki, evidence))


def _missing_in(wiki: Wiki, path: str, found: Iterable[Evidence]) -> Iterator[Quote]:
    """Of some verified quotes, those that another version of their source does not bear out."""
    for evidence in found:
        if evidence.status == "verified" and not (wiki.is_source(path) and holds_in(wiki, evidence, [path])):
            yield evidence.quote


def _is_verified_somewhere(wiki: Wiki, quote: Quote) -> bool:
    pages = pages_with(wiki, "quote", name_key(quote.key))
    found = (evidence for page in pages for evidence in evidence_of(wiki, page).values())
    return any(evidence.quote.key == quote.key and evidence.status == "verified" for evidence in found)


def _lost_quote(change: Change, old: str, new: str) -> Quote | None:
    """A quote that held, and now holds neither in this source nor in another that its citation has moved to."""
    missing = _missing_in(change.head, new, _quotes_from(change.base, old))
    return next((quote for quote in missing if not _is_verified_somewhere(change.head, quote)), None)


def _first_changed_line(change: Change, path: str) -> int:
    if not change.head.is_source(path):
        return 1
    before, after = change.base.own_text(path), change.head.own_text(path)
    if not (isinstance(before, Source) and isinstance(after, Source) and after.extract.has_lines):
        return 1
    was, now = before.extract.text.split("\n"), after.extract.text.rstrip("\n").split("\n")
    return next((n for n, line in enumerate(now, 1) if was[n - 1 : n] != [line]), len(now))


def _problem(change: Change, path: str, message: str, help: str, case: str = "") -> Problem:
    later = change.head.snapshot.id(path) if change.head.is_source(path) else ""
    subject = f"{change.base.snapshot.id(path)} {later}"
    return Problem(path, _first_changed_line(change, path), 1, message, help, subject, case)


def _of_growth(change: Change, path: str, grown: str) -> Problem:
    if any(_missing_in(change.base, path, _quotes_from(change.head, grown))):
        help = "save the new words as a new source and cite that, or quote them once this addition is published"
        return _problem(change, path, "this change adds words to a source, and quotes them", help)
    help = "check that the addition is the source's own. List a source that keeps changing under `living:`"
    problem = _problem(
        change, path, "text was added to this source, or its frontmatter or a link changed", help, _GROWN
    )
    return replace(problem, cause="text was added to a source")


def _of_fixed_source(change: Change, path: str) -> Problem:
    grown = diff_of(change).sources.grown(path)
    if grown and not _lost_quote(change, path, grown):
        return _of_growth(change, path, grown)
    if change.head.is_source(path):
        problem = _problem(change, path, "the text of this source has changed", _NEW_VERSION)
    else:
        help = "restore it: a source stays, even when a newer one supersedes it. If it must go, a person runs `wiki retract`"
        problem = _problem(change, path, "this source is gone", help)
    if any(_quotes_from(change.base, path)) or any(_quotes_from(change.head, path)):
        return problem
    return replace(problem, case=_UNUSED, cause=problem.message.replace("this source", "a source that nothing quotes"))


def _of_living_source(change: Change, path: str) -> Problem | None:
    if not _lost_quote(change, path, path):
        return None
    help = "restore the quoted words, or save the earlier version as a new file and cite that for them"
    return _problem(change, path, "this living source no longer has words that the wiki quotes", help)


def _is_a_catalogue(change: Change, path: str) -> bool:
    """As a `raw/index.md` is that no page quotes, and no content page names. It changes with every new source."""
    folder, name = posixpath.split(change.base.from_root(path))
    if name.lower() not in ("index.md", "log.md") or folder not in change.base.config.sources:
        return False
    for wiki in (wiki for wiki in (change.base, change.head) if wiki.is_source(path)):
        if any(_quotes_from(wiki, path)) or any(page.is_content for page in pages_with(wiki, "cites", path)):
            return False
    return True


@history_rule("source-modified", ALWAYS_ERROR, cases={_UNUSED: ALWAYS_WARNING, _GROWN: ALWAYS_WARNING})
def source_modified(change: Change) -> Iterator[Problem]:
    """An existing source is not edited or deleted. A new version goes in a new file.

    Otherwise a writer could edit the evidence to fit the quote. A source may be moved, renamed, rewrapped, or saved
    with other line ends or in another encoding. Adding sentences or lines is a warning, unless the same change
    quotes the new words. So is changing where one of its links leads, or editing its frontmatter, other than its
    `collected_at` or its address. A source that matches a pattern under `living:` in the configuration may change
    freely, as long as it keeps the words that the wiki quotes. So may an `index.md` or `log.md` at the top of the
    sources' folder, while no content page cites it.

    Fails:
        raw/spec.md:
        - Expired keys are never accepted.
        + Expired keys are accepted for a day.

    Passes:
        raw/spec-v2.md:
        + Expired keys are accepted for a day.
    """
    lost = diff_of(change).sources.lost
    is_living = excluder(change.head.root, change.head.config.living if lost else ())
    for path in (path for path in lost if not _is_a_catalogue(change, path)):
        problem = _of_living_source(change, path) if is_living(path) else _of_fixed_source(change, path)
        if problem:
            yield problem
