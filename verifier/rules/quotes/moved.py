"""A quote's finding moves to another rule when its source is read in a new way. Its override goes with it."""

from dataclasses import replace

from verifier.claims.evidence import Evidence
from verifier.rules.rule import Problem
from verifier.text.verbatim import quote_key
from verifier.wiki.wiki import Wiki


def with_earlier_names(wiki: Wiki, evidence: Evidence, problem: Problem) -> Problem:
    """Whoever accepted a quote as missing, or as not checked in this very file, accepted what is found now."""
    rules = ["quote-not-found", "source-unreadable"]
    if evidence.match and evidence.is_distorted and not evidence.match.cut_negation:  # which depends on the claim
        rules.append("quote-inexact")
    keys = evidence.quote.key, quote_key(evidence.quote.former_text)
    paths = [*evidence.compared, *(path for path, _ in evidence.unreadable)]
    in_files = (f"{key} {wiki.id(path)}" for key in keys for path in paths)
    return replace(problem, formerly=(*problem.formerly, *rules), other_subjects=(*keys, *in_files))
