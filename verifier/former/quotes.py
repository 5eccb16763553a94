"""What stored hashes of a quote, and of a finding about it, were made from."""

from verifier.claims.citations import Quote
from verifier.claims.evidence import Evidence
from verifier.pages.markdown import MARKUP_START
from verifier.text.verbatim import quote_key
from verifier.wiki.wiki import Wiki


def former_text(quote: Quote) -> str:
    if not MARKUP_START.search(quote.written):
        return quote.text
    from verifier.former.quote_text import hashed_text

    return hashed_text(quote.written)


def former_key(quote: Quote) -> str:
    return quote_key(former_text(quote))


def former_rules(evidence: Evidence) -> list[str]:
    """A quote's finding moves to another rule when its source is read in a new way. Its override goes with it."""
    rules = ["quote-not-found", "source-unreadable"]
    if evidence.match and evidence.is_distorted and not evidence.match.cut_negation:  # which depends on the claim
        rules.append("quote-inexact")
    return rules


def former_subjects(wiki: Wiki, evidence: Evidence) -> tuple[str, ...]:
    """Those rules know a quote by its words, alone or with the file that it was not checked in."""
    keys = evidence.quote.key, former_key(evidence.quote)
    paths = [*evidence.compared, *(path for path, _ in evidence.unreadable)]
    return *keys, *(f"{key} {wiki.id(path)}" for key in keys for path in paths)
