"""Whether a sentence plainly denies a quote, or a quote a sentence. Any doubt counts for the sentence."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from verifier.text.facts import Facts
from verifier.text.patterns import regex
from verifier.text.reversal import clauses, have_changed_sides, is_reversed
from verifier.text.words import find_run, negations, substance, words

_LEAST_WORDS = 2
# With one of these on one side only, a negation may come or go: "not unless leashed" is "only if leashed".
_QUALIFIER = regex(r"(?i:\b(?:unless|until|only|just|except|without|than|if|when|before|yet)\b)|除非|只|仅")
# "Not always" denies little, but "always" is denied by any negation.
_UNIVERSAL = regex(r"(?i:\b(?:always|all|every)\b)")
_PRONOUN = regex(r"\s*(?:We|It|They|He|She|I) ")
_OPENING_NAME = regex(r"\s*(?:[A-Z][\w.]* )+")
_LAST_ALTERNATIVE = regex(r" or \w+\W*$")
_SAYS_LITTLE = regex(r" (?:actually|really|(?<=not )yet|among|during)\b")


class _Clause(NamedTuple):
    words: tuple[str, ...]
    negated_at: int | None  # how many of those stand before its negation
    in_name: int = 0  # how many are of the name that opens it
    has_pronoun: bool = False  # as its subject


def _clauses(text: str) -> Iterator[_Clause]:
    """Those with two negations are left out, and so is a contrast: "for cars, not for lorries"."""
    text = text[:1].upper() + text[1:] if text.startswith("it ") else text  # a quote may start inside a sentence
    for clause in clauses(_SAYS_LITTLE.sub("", _UNIVERSAL.sub("", text))):
        found = negations(clause, text)
        if not found:
            name = _OPENING_NAME.match(clause)
            yield _Clause(substance(clause), None, in_name=len(substance(name[0])) if name else 0)
        elif len(found) == 1 and not clause.lstrip().startswith("not "):
            before, _, after = clause.partition(found[0] if not found[0].isascii() else f" {found[0]} ")
            negated_at = len(substance(before)) if after else 0
            for denied in dict.fromkeys([after, _LAST_ALTERNATIVE.sub("", after)]):  # "not A or B" denies A too
                yield _Clause(substance(f"{before} {denied}"), negated_at, has_pronoun=bool(_PRONOUN.match(clause)))


def _denies(denying: _Clause, affirming: _Clause) -> bool:
    """The denial has no words but the other's, or else ends with all of those: "The rules say dogs may not travel"."""
    ours, theirs = denying.words, affirming.words
    if denying.negated_at is None or affirming.negated_at is not None or min(len(ours), len(theirs)) < _LEAST_WORDS:
        return False
    if not denying.negated_at:  # a word before the other's may stand for the negation: "bad at", for "does not"
        starts = (0, affirming.in_name) if denying.has_pronoun else (0,)
        return any(theirs[start : start + len(ours)] == ours for start in starts)
    is_reported = ours[-len(theirs) :] == theirs and denying.negated_at > len(ours) - len(theirs)
    return is_reported or find_run(theirs, ours) >= 0


def _found(pattern: re.Pattern[str], facts: Facts) -> set[str]:
    return set(pattern.findall(facts.text.lower()))


def are_qualified_alike(one: Facts, other: Facts) -> bool:
    affirming, denying = sorted((one, other), key=lambda facts: facts.negations)
    is_denied_in_part = not _found(_UNIVERSAL, denying) <= _found(_UNIVERSAL, affirming)
    if words(denying.text.replace(" not yet ", " ")) == words(affirming.text):
        return True
    return not is_denied_in_part and _found(_QUALIFIER, one) == _found(_QUALIFIER, other)


def is_negated(said: Facts, quoted: Facts) -> bool:
    """Whether a clause of one denies a clause of the other."""
    if not (said.negations or quoted.negations) or not is_reversed(said, quoted):
        return False
    if have_changed_sides(said, quoted):
        return True
    theirs = list(_clauses(quoted.text))
    unmatched = (clause for clause in _clauses(said.text) if clause not in theirs)
    return any(_denies(ours, other) or _denies(other, ours) for ours in unmatched for other in theirs)
