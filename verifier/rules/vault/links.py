"""Links lead somewhere."""

import posixpath
from collections.abc import Iterator
from dataclasses import replace

from verifier import limits
from verifier.claims.citations import cited
from verifier.claims.lookup import is_known_dispute
from verifier.claims.names import Kind
from verifier.claims.records import is_record_pointer
from verifier.pages.inline import Link
from verifier.pages.page import Page, stem
from verifier.queries.maps import MARK
from verifier.rules.rule import ALWAYS_WARNING, ERROR_IN_STRICT, STRICT_ONLY, Problem, at, fits_several, page_rule
from verifier.text.characters import name_key
from verifier.text.nearest import nearest_name
from verifier.text.patterns import regex
from verifier.text.words import shorten
from verifier.wiki.links import Target, follow, relative_link, wikilink_name, wikilink_paths
from verifier.wiki.misspelt import file_meant, name_in, pages_spelt_nearly, renamed_folder, site_folder
from verifier.wiki.wiki import Wiki

_IN_LOG = "a log, whose entries stay as they were written, links to no file"
_BEFORE_GLOSS = regex(r"\[\[(?P<name>[^\[\]|#]++)[^\[\]]*+\]\]\((?![^)]{0,300}\.md)")


@page_rule("link-broken", ERROR_IN_STRICT, cases={_IN_LOG: STRICT_ONLY}, spares_templates=True)
def link_broken(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """Every `[[wikilink]]`, embed and markdown link leads to a file, and to the heading or block that it names.

    A wikilink is followed as in Obsidian: letter case does not matter, and the end of a path or an alias will do. A
    markdown link needs the file's own letter case, and may leave out `.md`. It may start from its page's folder, as on
    GitHub, or from the wiki's root, or give the file's name alone. Links in frontmatter count too. If a published site
    puts a folder before every link, name it as `site_prefix:` in the configuration. URLs are never fetched.

    `--fix` rewrites a link that has exactly one right target: by git's renames, or by a file's name, a title or an alias
    that differs only in letter case, spaces and punctuation.

    Fails:
        wiki/keys.md:
        + See [[quotas]].

    Passes:
        wiki/keys.md:
        + See [[limits]].
    """
    if MARK in page.text and page.path in wiki.generated_paths():
        return  # it is written again whole, which `map-stale` sees to
    # A citation's name is resolved in its own way, and has its own finding when it fits nothing.
    names = cited(wiki, page).all_references
    as_source = {name_key(name.name) for name in names if name.kind not in (Kind.EXTERNAL, Kind.PAGE)}
    for link in _sure_links(page):
        target, name = follow(wiki, page, link), link.target.partition("#")[0]
        if target.paths or target.is_outside:
            yield from _broken_fragment(wiki, page, link, target)
        elif _is_wikilink_with_gloss(wiki, page, link):
            continue
        elif name_key(name.replace("%20", "")) not in as_source and not is_record_pointer(wiki, page, link):
            yield replace(_leads_nowhere(page, link), case=_IN_LOG if wiki.is_log(page.path) else "")


def _is_wikilink_with_gloss(wiki: Wiki, page: Page, link: Link) -> bool:
    """As `[[memex]](1945)` is, although markdown reads it as one link."""
    found = _BEFORE_GLOSS.match(page.text, link.start)
    return bool(found and wikilink_paths(wiki, posixpath.dirname(page.path), found["name"]))


def _sure_links(page: Page) -> Iterator[Link]:
    return (link for link in page.all_links if not page.is_doubtful(link.start))


def _link_subject(link: Link) -> str:
    name, _, fragment = link.target.partition("#")
    return f"{name_key(posixpath.basename(name))}#{name_key(fragment)}"


def _leads_nowhere(page: Page, link: Link) -> Problem:
    name = link.target.partition("#")[0]
    if link.is_wikilink:
        message, clue = f'nothing is named "{shorten(name, 120)}"', (name_in(link), "wikilink")
    else:
        message, clue = f'there is no file at "{shorten(name, 120)}"', (name_in(link), "")
    help = "correct the link, or add the page"
    return at(page, link.start, message, help, _link_subject(link), cause=message, clue=clue)


def lacks_its_fragment(wiki: Wiki, link: Link, target: Target) -> bool:
    if target.fragment in ("", "top") or not target.path or not wiki.is_page(target.path):
        return False
    other = wiki.page(target.path)
    return not other.fault and other.target(target.fragment, loosely=link.is_wikilink) is None


def _broken_fragment(wiki: Wiki, page: Page, link: Link, target: Target) -> Iterator[Problem]:
    if not target.path or not target.fragment:
        return
    if stem(page.path).lower() == "overview" and is_known_dispute(wiki, target):
        return
    if lacks_its_fragment(wiki, link, target):
        names = (h.text if link.is_wikilink else h.slug for h in wiki.page(target.path).headings[: limits.SUGGESTIONS])
        nearest = nearest_name(target.fragment, names, cutoff=0)
        help = f'did you mean "#{nearest}"?' if nearest else "link to the page alone"
        message = f'{target.path} has no heading or block "#{target.fragment}"'
        yield at(page, link.start, message, help, _link_subject(link))


def _shared_cause(wiki: Wiki, name: str, meant: str) -> str:
    folder, home = posixpath.dirname(name).strip("./"), posixpath.dirname(wiki.from_root(meant))
    if folder and home and f"/{folder}/" not in f"/{meant}":
        old, new = renamed_folder(folder, home)
        return f'links name "{old}/", which is now "{new}/"'
    return "a link does not spell the name or the path of its file"


@link_broken.explained_by
def _suggest_target(wiki: Wiki, problem: Problem) -> Problem:
    name, is_wikilink = problem.clue
    if folder := site_folder(wiki, name):
        help = f"if a published site needs it, set `site_prefix: {folder}` in .verify.yaml. Otherwise take it out"
        return replace(problem, help=help, cause=f'links start with "{folder}/", which is no folder here')
    meant = file_meant(wiki, problem.path, name)
    paths = [meant] if meant else wiki.files.like(name) or pages_spelt_nearly(wiki, name)
    if not paths:
        return problem
    path = next(filter(wiki.is_page, paths), paths[0])
    shown = f"[[{wikilink_name(wiki, posixpath.dirname(problem.path), path)}]]"
    help = f"did you mean {shown if is_wikilink else relative_link(problem.path, path)}?"
    if not meant or wiki.is_log(problem.path):
        return replace(problem, help=help)
    return replace(problem, help=f"{help} `wiki-verifier --fix` writes that", cause=_shared_cause(wiki, name, meant))


@page_rule("link-ambiguous", ALWAYS_WARNING)
def link_ambiguous(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A `[[wikilink]]` fits only one page.

    Some ties are broken without a finding. A page wins over any other kind of file with its name. Among pages, one at
    the wiki's root, at the top of the pages' folder, or beside the linking page wins.

    Given:
        wiki/v1/setup.md:
        + # Setup
        wiki/v2/setup.md:
        + # Setup

    Fails:
        wiki/keys.md:
        + See [[setup]].

    Passes:
        wiki/keys.md:
        + See [[v2/setup]].
    """
    for link in _sure_links(page):
        if len(paths := follow(wiki, page, link).paths) > 1:
            message = fits_several(link.target, paths)
            help = f"give more of the path, as in [[{wiki.from_root(paths[0]).removesuffix('.md')}]]"
            yield at(page, link.start, message, help, name_key(link.target), cause=message)
