"""Footnotes and the form of citations."""

from collections import Counter
from collections.abc import Iterator

from verifier import limits
from verifier.claims.citations import cited
from verifier.claims.statements import claims
from verifier.claims.versions import is_withdrawal
from verifier.pages.page import Page
from verifier.rules.rule import ALWAYS_ERROR, ALWAYS_WARNING, ERROR_IN_STRICT, STRICT_ONLY, Problem, at, page_rule
from verifier.text.characters import name_key
from verifier.text.nearest import nearest_name
from verifier.wiki.wiki import Wiki

_FORM = '`[^{}]: SOURCE — *"the words of the source"*`'


def _references(page: Page) -> list[tuple[int, str]]:
    return [(start, label) for inline in page.inlines for start, _, label in inline.footnotes]


@page_rule("citation-malformed", ALWAYS_ERROR)
def citation_malformed(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A footnote that names a source and opens a quote also closes it.

    Otherwise the footnote looks like evidence, but there is no quote to check.

    Fails:
        wiki/limits.md:
        - [^1]: spec.md — "A key may send 100 requests per minute."
        + [^1]: spec.md — "A key may send 100 requests per minute.

    Passes:
        wiki/limits.md:
          [^1]: spec.md — "A key may send 100 requests per minute."
    """
    for note, citation in cited(wiki, page).definitions:
        if note.stray_mark is not None and citation.names_a_source:
            message = "this quotation mark has no partner, or nothing follows it, so no quote can be checked"
            yield at(page, note.stray_mark, message, f"write {_FORM.format(note.label)}", name_key(note.inline.written))


@page_rule("citation-unquoted", ERROR_IN_STRICT)
def citation_unquoted(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A footnote that names a source comes with a quote from it.

    A name alone does not show that the source says so. The quote may be in the footnote, or just before the
    footnote's reference in the text.

    Fails:
        wiki/keys.md:
        + Expired keys are never accepted.[^1]
        + [^1]: spec.md

    Passes:
        wiki/keys.md:
        + The spec says "Expired keys are never accepted."[^1]
        + [^1]: spec.md
    """
    found = cited(wiki, page)
    used = {use.label for use in found.citations}
    withdrawing = {citation for claim in claims(wiki, page) if is_withdrawal(claim) for citation in claim.citations}
    unquoted = Counter(use.label for use in found.citations if not use.quotes and use not in withdrawing)
    for note, citation in found.definitions:
        bare = unquoted[note.key]
        if not citation.quotes and note.stray_mark is None and (bare or note.key not in used):
            message = f"[^{note.label}] names a source but quotes nothing, so nothing is checked"
            subject = name_key(citation.references[0].name.rpartition("/")[2])
            yield at(page, note.start, message, f"write {_FORM.format(note.label)}", subject, count=bare or 1)


@page_rule("footnote-undefined", ALWAYS_ERROR)
def footnote_undefined(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """Every footnote reference has a definition on its page.

    Otherwise the sentence looks cited and is not. Letter case does not matter in a label.

    Fails:
        wiki/keys.md:
        + Keys expire.[^1]

    Passes:
        wiki/keys.md:
        + Keys expire.[^1]
        + [^1]: spec.md — "Expired keys are never accepted."
    """
    for start, label in _references(page):
        if label.casefold() not in page.footnotes and not page.is_doubtful(start):
            nearest = nearest_name(label, (note.label for note in page.notes[: limits.SUGGESTIONS]))
            help = f"did you mean [^{nearest}]? Otherwise define" if nearest else "define"
            yield at(page, start, f"[^{label}] is not defined", f"{help} it as {_FORM.format(label)}", label.casefold())


@page_rule("footnote-duplicate", ALWAYS_ERROR)
def footnote_duplicate(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A footnote label is defined only once on a page.

    Renderers disagree on which definition wins, so readers might not see the quote that was checked.

    Fails:
        wiki/limits.md:
        +
        + Keys expire.[^1]
        + [^1]: spec.md — "Expired keys are never accepted."

    Passes:
        wiki/limits.md:
        +
        + Keys expire.[^2]
        + [^2]: spec.md — "Expired keys are never accepted."
    """
    for note in page.notes:
        if (first := page.footnotes[note.key]) is not note:
            message = f"[^{note.label}] is already defined on line {page.position(first.start)[0]}"
            yield at(
                page, note.start, message, "give this definition, and its references, a label of their own", note.key
            )


@page_rule("footnote-unused", ALWAYS_WARNING)
def footnote_unused(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """Every footnote definition is referred to on its page.

    An unused one often means that a sentence has lost its citation. Its quote is checked either way.

    Fails:
        wiki/keys.md:
        + Keys expire.
        + [^1]: spec.md — "Expired keys are never accepted."

    Passes:
        wiki/keys.md:
        + Keys expire.[^1]
        + [^1]: spec.md — "Expired keys are never accepted."
    """
    used = {label.casefold() for _, label in _references(page)}
    for note in page.footnotes.values():
        if note.key not in used:
            help = f"put [^{note.label}] after the claim that it supports, or remove the definition"
            subject = name_key(note.quotes[0].quoted.written if note.quotes else note.inline.written)
            yield at(page, note.start, f"nothing refers to [^{note.label}]", help, subject)


@page_rule("page-uncited", STRICT_ONLY, is_about_page=True)
def page_uncited(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """Every page cites at least one source.

    The pages that organise the wiki need not: index, overview, log, README, AGENTS, CLAUDE, MAP and HOT.

    Given:
        .verify.yaml:
        +   page-uncited: error

    Fails:
        wiki/keys.md:
        + Keys expire.

    Passes:
        wiki/keys.md:
        + Keys expire.[^1]
        + [^1]: spec.md — "Expired keys are never accepted."
    """
    if page.is_content and not any(citation.names_a_source for citation in cited(wiki, page).citations):
        help = f"follow each claim with a footnote: {_FORM.format(1)}. Then run `wiki-verifier --fix`"
        yield at(page, 0, "this page cites no source", help, "")
