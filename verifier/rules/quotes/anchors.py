"""Whether statements are accounted for: by quotes that bear on them, or as the writer's own."""

from collections.abc import Iterator

from verifier.claims.checking import quotes_in
from verifier.claims.evidence import evidence_for
from verifier.claims.legend import is_in_legend
from verifier.claims.relevance import is_misanchored
from verifier.claims.speakers import Mistaken, mistaken_subject
from verifier.claims.statements import Statement, claims
from verifier.claims.tracing import is_cited
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.pages.page import Page
from verifier.rules.rule import ALWAYS_WARNING, OFF, Excerpt, Problem, at, history_rule, page_rule
from verifier.sources.source import Source
from verifier.text.grouping import grouped
from verifier.text.phrasing import counted
from verifier.text.words import shorten
from verifier.wiki.wiki import Wiki

_MOST_SHOWN = 3


def _about_claim(claim: Statement, message: str, help: str) -> Problem:
    quotes = (Excerpt("quote", quote.text) for quote in claim.quotes[:_MOST_SHOWN])
    subject = " ".join(sorted(quote.key for quote in claim.quotes))
    return at(claim.page, claim.start, message, help, subject, excerpts=(Excerpt("claim", claim.text), *quotes))


@page_rule("quote-unrelated", ALWAYS_WARNING)
def quote_unrelated(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """The quotes in a claim's footnotes, taken together, are about that claim.

    They must have some of its words, and those that are rare in their source count most. Otherwise the claim does not
    count as quoted. This stops a careless anchor. It does not show that a quote supports its claim.

    A claim is not judged if it has fewer than three words of substance, or is in another language than its quotes.

    Fails:
        wiki/keys.md:
        + The billing team plans a cheaper tier for students.[^1]
        + [^1]: spec.md — "Expired keys are never accepted."

    Passes:
        wiki/keys.md:
        + Once a key has expired, nobody can sign in with it.[^1]
        + [^1]: spec.md — "Expired keys are never accepted."
    """
    for claim in claims(wiki, page):
        if is_misanchored(wiki, claim, claim.lead):
            help = "quote the passage that says what the claim says, or add it as a second footnote"
            yield _about_claim(claim, "this claim and its quotes have too few words in common", help)


def _mistaken(wiki: Wiki, claim: Statement) -> Iterator[Mistaken | None]:
    for found in evidence_for(wiki, claim):
        source = wiki.source(found.source) if found.source and found.status == "verified" else None
        if isinstance(source, Source) and found.match and not found.quote.is_in_statement:
            yield mistaken_subject(claim, found.quote, source, found.match)
        else:
            yield None


@page_rule("claim-misattributed", ALWAYS_WARNING)
def claim_misattributed(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A claim about what one speaker says or wants does not rest only on another's words.

    It is reported if it opens with the name of one of its source's speakers, does not name the one who is quoted, and
    its quotes do not name the first. A quote that is plainly given under the wrong name is `quote-distorted`.

    Given:
        raw/call.md:
        + Ada: We should shorten the life of keys.
        + Ben: I would leave them as they are.

    Fails:
        wiki/keys.md:
        + Ben wants to shorten the life of keys.[^1]
        + [^1]: call.md — "We should shorten the life of keys."

    Passes:
        wiki/keys.md:
        + Ada wants to shorten the life of keys.[^1]
        + [^1]: call.md — "We should shorten the life of keys."
    """
    for claim in claims(wiki, page):
        found = list(_mistaken(wiki, claim))
        if found and all(found) and (first := found[0]):
            message = f'this claim is about "{first.named}", but it quotes the words of "{first.speaker}"'
            yield _about_claim(claim, message, "name the speaker who said it, or quote the one whom the claim names")


def _is_accounted_for(wiki: Wiki, statement: Statement) -> bool:
    if statement.is_inferred or is_in_legend(wiki, statement.page, statement.start):
        return True
    return is_cited(wiki, statement) or bool(quotes_in(wiki, statement))


@history_rule("statement-uncited", (OFF, OFF))
def statement_uncited(change: Change) -> Iterator[Problem]:
    """A new statement has a citation, or is marked `^[inferred]` as the writer's own.

    A citation later in its paragraph will do. There is one finding for each page. `wiki init` makes this a warning in
    a new wiki.

    Given:
        .verify.yaml:
        +   statement-uncited: warning

    Fails:
        wiki/keys.md:
        + So clients ought to renew early.

    Passes:
        wiki/keys.md:
        + So clients ought to renew early.^[inferred]
    """
    head = change.head
    bare = (statement for statement in diff_of(change).written if not _is_accounted_for(head, statement))
    for page, found in grouped((statement.page, statement) for statement in bare).items():
        yield at(
            page,
            found[0].start,
            f"this page has {counted(len(found), 'new statement')} with neither a citation nor `^[inferred]`",
            f"give each a quote, for which `wiki anchor {head.from_root(page.path)}` offers passages, "
            "or end it with `^[inferred]` if it is your own conclusion",
            " ".join(word for statement in found for word in statement.words),
            excerpts=tuple(Excerpt("page", shorten(s.text, 200), f"line {s.line}") for s in found[:_MOST_SHOWN]),
        )
