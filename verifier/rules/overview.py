"""The overview and the index lead a reader to every dispute, update and page."""

import posixpath
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from verifier.claims import overview
from verifier.claims.citations import Quote, cited, quotes_of
from verifier.claims.disputes import disputes, is_listed
from verifier.claims.evidence import evidence_of, reach
from verifier.claims.lookup import is_known_dispute, is_known_listed, paths_with
from verifier.claims.overview import home_of
from verifier.diff.change import Change
from verifier.pages.entries import Entry
from verifier.pages.page import Page, stem
from verifier.queries import coverage
from verifier.queries.pages import sources_named
from verifier.queries.related import related_pages
from verifier.rules.rule import (
    ALWAYS_ERROR,
    ERROR_IN_STRICT,
    OFF,
    STRICT_ONLY,
    WARNING,
    Problem,
    at,
    history_rule,
    page_rule,
)
from verifier.sources.source import Source
from verifier.text.characters import name_key
from verifier.text.verbatim import extends
from verifier.text.words import words
from verifier.wiki.links import follow, relative_link
from verifier.wiki.wiki import Wiki, remembered

NO_INDEX = "the wiki has no index, or one that has the name of its file as plain text"
_FOR_UPKEEP = (
    "it names no source, and its name is in capitals, or it or its folder starts with `_` or `.`, or it stands above "
    "the folders that hold nearly all pages"
)
_LEFT_OUT = "its folder has ten pages or more, and no index links to any of them"
_MANY_PAGES = 10
_FEW = 0.25  # of the files
_CATCH_UP = (
    "`wiki apply` a plan with this source that updates those pages, or that says why they need no change: "
    f"`{coverage.NO_CHANGE_FORM}`"
)
_PLACEHOLDERS = ("", "none", "noneyet", "nonesofar", "nothingyet", "na")


def _was_quoted(change: Change, quote: Quote, old: list[Quote]) -> bool:
    if any(extends(quote.text, was.text) or extends(was.text, quote.text) for was in old):
        return True
    return bool(paths_with(change.base, "quote", name_key(quote.key)))


def _new_anchors(change: Change, page: Page) -> Iterator[Quote]:
    """The quotes of a page that are new to the wiki. One that was moved, extended or mended is not."""
    before = change.earlier(page.path)
    old = evidence_of(change.base, before) if before else {}
    now, stood = {quote.key for quote in cited(change.head, page).quotes}, {quote.key for quote in old}
    mended = sum(evidence.status != "verified" and quote.key not in now for quote, evidence in old.items())
    anchors = quotes_of(citation for citation in cited(change.head, page).citations if citation.names_a_source)
    fresh = (quote for quote in anchors if quote.key not in stood and not _was_quoted(change, quote, list(old)))
    return islice(fresh, mended, None)


def _is_readable(wiki: Wiki, *names: str) -> bool:
    return not any(page.fault and wiki.is_page(page.path) for page in wiki.structural(*names))


@page_rule("dispute-unlisted", ALWAYS_ERROR)
def dispute_unlisted(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """Every `::: disputed` block is listed in `overview.md`, under "Contested claims" or "Settled claims".

    A reader who starts at the overview should learn where the sources disagree. The entry links to the heading above
    the block. A link to the page alone will do if the page has only one such block.

    Fails:
        wiki/overview.md:
        - - [Retries](retries.md): 3 times or 5.

    Passes:
        wiki/overview.md:
          - [Retries](retries.md): 3 times or 5.
    """
    for dispute in disputes(wiki, page):
        if is_known_listed(wiki, page, dispute.block) or not _is_readable(wiki, "overview"):
            continue
        if is_listed(wiki, dispute, overview.CONTESTED, overview.SETTLED):
            continue
        home = home_of(wiki, "overview")
        where = f"under `## {overview.CONTESTED}` in {home}"
        entry = f"- [{dispute.title}]({relative_link(home, page.path, dispute.slug)})"
        if dispute.can_be_linked:
            help = f"{where}, add `{entry}: what the sources disagree on.`; or run `wiki-verifier --fix`"
        else:
            help = f"put a heading above it, and link to that {where}"
        yield at(page, dispute.start, "this dispute is not listed in the overview", help, dispute.key)


def _is_stale(wiki: Wiki, home: Page, entry: Entry) -> bool:
    if any(is_known_dispute(wiki, follow(wiki, home, link)) for link in entry.links):
        return False
    targets = [path for link in entry.links for path in follow(wiki, home, link).paths if wiki.is_page(path)]
    if name_key(entry.text) in _PLACEHOLDERS or any(wiki.page(path).fault for path in targets):
        return False
    return not overview.disputes_of(wiki, home, entry)


@page_rule("contested-stale", ERROR_IN_STRICT)
def contested_stale(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """Each entry under "Contested claims" or "Settled claims" in `overview.md` links to a `::: disputed` block.

    An entry is a list item or a table row. A placeholder such as "None yet" needs no link.

    Fails:
        wiki/overview.md:
        + - [Limits](limits.md): 100 requests or 500.

    Passes:
        wiki/overview.md:
          - [Retries](retries.md): 3 times or 5.
    """
    if stem(page.path).lower() != "overview":
        return
    for home, entry in overview.entries(wiki, overview.CONTESTED, overview.SETTLED):
        if home is page and _is_stale(wiki, home, entry):
            help = "if its dispute has moved, run `wiki-verifier --fix`. Otherwise link it to the section that holds the block, or remove it"
            yield at(page, entry.start, "this entry links to no dispute", help, " ".join(words(entry.text)))


def _announcements(wiki: Wiki) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each link under *Recent updates*: the page, and the words of its block."""
    for home in wiki.structural("overview"):
        for heading in home.headings_named(overview.RECENT):
            for prose in home.prose_between(heading.start, heading.end):
                links = (link for link in prose.inline.links if not home.is_doubtful(link.start))
                yield from ((path, prose.wording.words) for link in links for path in follow(wiki, home, link).paths)


def _newly_announced(change: Change) -> set[str]:
    before = Counter((change.moved.get(path, path), said) for path, said in _announcements(change.base))
    return {path for path, _ in Counter(_announcements(change.head)) - before}


def _first_new_anchors(change: Change) -> dict[Page, Quote]:
    if not change.base.layout.pages:
        return {}
    found = {}
    for page in change.written:
        if page.is_content and (quote := next(_new_anchors(change, page), None)):
            found[page] = quote
    return found


@history_rule("update-unannounced", STRICT_ONLY)
def update_unannounced(change: Change) -> Iterator[Problem]:
    """When a page cites a quote that is new to the wiki, "Recent updates" in `overview.md` gains a link to that page.

    A reader can then see in one place what the wiki has learned. A wiki's first pages need no entry.

    Given:
        .verify.yaml:
        +   update-unannounced: error

    Fails:
        wiki/keys.md:
        + Keys expire.[^1]
        + [^1]: spec.md — "Expired keys are never accepted."

    Passes:
        wiki/keys.md:
        + Keys expire.[^1]
        + [^1]: spec.md — "Expired keys are never accepted."
        wiki/overview.md:
        + ## Recent updates
        + - 2025-06-02: [Keys](keys.md)
    """
    head, updated = change.head, _first_new_anchors(change)
    if not updated or not _is_readable(head, "overview"):
        return
    announced, home = _newly_announced(change), home_of(head, "overview")
    for page, quote in updated.items():
        if page.path in announced:
            continue
        entry = f"- {head.today}: [{page.title}]({relative_link(home, page.path)})"
        help = f"under `## {overview.RECENT}` in {home}, add `{entry}`; or run `wiki-verifier --fix`"
        yield at(page, quote.start, "this page gains an anchor, but the overview does not announce it", help, quote.key)


def _is_for_upkeep(wiki: Wiki, page: Page) -> bool:
    """It names no source, and is set apart: as `SCHEMA.md` and `_drafts/a.md` are, or above the folders of pages."""
    if cited(wiki, page).references:
        return False
    is_set_apart = any(part.startswith(("_", ".")) for part in wiki.from_root(page.path).split("/"))
    is_shouted = stem(page.path).isupper() and stem(page.path).isascii()
    return is_set_apart or is_shouted or _is_above_the_folders(wiki, posixpath.dirname(page.path))


@remembered
def _is_above_the_folders(wiki: Wiki, folder: str) -> bool:
    if wiki.from_root(folder) not in wiki.config.pages:
        return False
    homes = [posixpath.dirname(path) for path in wiki.files.inside(folder)]
    return homes.count(folder) < _FEW * len(homes)


def _is_meant_to_link(index: Page, page: Page) -> bool:
    """A site lists its pages below the text of an `_index.md`. An index with links may have a name of one word by chance."""
    name = stem(page.path)
    if not index.links:
        return stem(index.path) != "_index" and name not in index.text
    return "-" not in name or name not in index.text


@remembered
def _is_left_out(wiki: Wiki, folder: str) -> bool:
    """Whether a folder has many pages, and no index links to any."""
    pages = [path for path in wiki.files.inside(folder) if wiki.is_page(path) and posixpath.dirname(path) == folder]
    return len(pages) >= _MANY_PAGES and not any(paths_with(wiki, "lists", path) for path in pages)


def _case_of_unindexed(wiki: Wiki, page: Page) -> str:
    if not any(_is_meant_to_link(wiki.page(path), page) for path in wiki.structural_paths("index", "map")):
        return NO_INDEX
    if _is_for_upkeep(wiki, page):
        return _FOR_UPKEEP
    return _LEFT_OUT if _is_left_out(wiki, posixpath.dirname(page.path)) else ""


@page_rule(
    "page-unindexed",
    ERROR_IN_STRICT,
    cases={NO_INDEX: STRICT_ONLY, _FOR_UPKEEP: STRICT_ONLY, _LEFT_OUT: STRICT_ONLY},
    is_about_page=True,
    spares_templates=True,
)
def page_unindexed(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """An `index.md` or `MAP.md` links to every page.

    Agents find pages through the index. Superseded pages, and those that organise the wiki, such as the overview and
    the log, need no link. A page such as `index-papers.md` is an index too, if an index links to it. So is a folder's
    own page: its README, or `papers.md` for `papers/`.

    Fails:
        wiki/index.md:
        + - [Limits](limits.md)

    Passes:
        wiki/index.md:
        + - [Limits](limits.md)
        + - [Retries](retries.md)
    """
    if page.is_content and page.is_current and not paths_with(wiki, "lists", page.path):
        if paths_with(wiki, "index", "unreadable"):
            return
        home = home_of(wiki, "index")
        help = f"add `- [{page.title}]({relative_link(home, page.path)})` to {home}; or run `wiki-verifier --fix`"
        yield at(page, 0, "no index links to this page", help, "", case=_case_of_unindexed(wiki, page))


def _untouched(change: Change, paths: list[str]) -> Iterator[str]:
    """Pages of the base, by their paths in the head. A page that was only renamed is not touched."""
    for path in paths:
        later = change.later(path)
        if later and change.head.id(later.path) == change.base.id(path):
            yield later.path


def _ingested(change: Change) -> list[str]:
    """The sources that the change adds and cites. One that was only moved or copied is not new."""
    base, head = change.base, change.head
    added = head.layout.sources.keys() - base.layout.sources.keys()
    if not added:
        return []
    named: set[str] = set()
    for page in change.written:
        for citation in cited(head, page).citations:
            named.update(added.intersection(reach(head, page, citation.references).sources))
    known = set(map(base.snapshot.id, base.layout.sources)) if named else set()
    return sorted(path for path in named if head.snapshot.id(path) not in known)


def _excused(change: Change, source: str) -> set[str]:
    """The pages that the change's own plans for a source list under `no_change`."""
    head, found = change.head, set[str]()
    for run in filter(change.differs, coverage.run_paths(head)):
        plan = coverage.read_run(head, run)
        if sources_named(head, str(plan.get("source")), is_typed=False) in ([source], []):
            found.update(coverage.excused(head, plan))
    return found


@history_rule("cascade-incomplete", (OFF, WARNING))
def cascade_incomplete(change: Change) -> Iterator[Problem]:
    """A change that adds a source and cites it also updates at least 70% of the pages that the source bears on.

    Otherwise those pages fall behind. `wiki plan SOURCE` lists them. A page counts as updated if a `runs/*/plan.json` in
    the change lists it under `no_change`, with a reason. The rule works out the pages itself, and does not trust the
    plan's own list.

    Once the wiki's recent sources, or one writer's, have reached too few of their pages, an audit names each source
    that still owes some, and its writer. That is a warning in either preset, unless you turn the rule off.

    Given:
        .verify.yaml:
        +   cascade-incomplete: warning

    Fails:
        raw/faq.md:
        + A key may send 100 requests per minute. Bursts are allowed.
        wiki/bursts.md:
        + Bursts are allowed.[^2]
        + [^2]: faq.md — "Bursts are allowed."

    Passes:
        raw/faq.md:
        + A key may send 100 requests per minute. Bursts are allowed.
        wiki/limits.md:
        +
        + Bursts are allowed.[^2]
        + [^2]: faq.md — "Bursts are allowed."
    """
    base, head = change.base, change.head
    for path in _ingested(change):
        source = head.source(path)
        if not isinstance(source, Source):
            continue
        should, excused = [related.path for related in related_pages(base, source)], _excused(change, path)
        owed = [page for page in _untouched(change, should) if page not in excused]
        if owed and 1 - len(owed) / len(should) < coverage.ENOUGH:
            message = f"this source bears on pages that the change leaves out: {', '.join(owed)}"
            yield Problem(path, 1, 1, message, _CATCH_UP, head.snapshot.id(path))


def debts(wiki: Wiki) -> Iterator[Problem]:
    for source, found in coverage.debts(wiki).items():
        if wiki.is_source(source):
            message = (
                f"{found.writer or 'its writer'} still owes pages for this source: {', '.join(sorted(found.owed))}"
            )
            yield Problem(source, 1, 1, message, _CATCH_UP, wiki.snapshot.id(source))
