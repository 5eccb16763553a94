"""What stored overrides call a finding about the facts of a statement."""

from collections.abc import Collection, Iterator
from itertools import chain, combinations, islice

from verifier.claims.citations import quotes_of
from verifier.claims.facts import quoted_facts
from verifier.claims.sentences import Sentence
from verifier.claims.statements import Statement
from verifier.former.sentences import former_sentences
from verifier.text.facts import Fact, Facts, facts_in, numbers
from verifier.text.numbers import POWER_OF_TEN, SHORT_SCALE
from verifier.text.patterns import regex
from verifier.text.words import stem_as_stored, substance
from verifier.wiki.overrides import Name, name_of
from verifier.wiki.wiki import Wiki

FACT_RULES = UNSOURCED, UNSUPPORTED = "fact-unsourced", "claim-unsupported"
_DIGITS = regex(r"\d+(?:\.\d+)*")
_LATER_SCALE = regex(
    rf"(?<=\d)(?:{POWER_OF_TEN}|{SHORT_SCALE}|[ -]?(?i:trn|[mb]ln|тысяч[аи]?|милли(?:он|ард)(?:а|ов)?)\b)"
)
_MOST_TRIED = 4096


def stored_topic(facts: Facts) -> tuple[str, ...]:
    return substance(facts.rest, stem_as_stored)


def in_plain_numbers(claim: Statement, missing: list[Fact]) -> str:
    """Format 1 read 3,25 and 40M and 2024年3月 as plain numbers, and stored overrides know the finding by those."""
    quoted, values = quoted_facts(claim.quotes), set[str]()
    for fact in missing:
        if fact.number and fact.number.parts:
            plain = numbers(" ; ".join(fact.number.parts))
        elif fact.kind != "code" and (not fact.text.isascii() or fact.text[-1] in "kKMBT" or fact.text.count(".") == 2):
            plain = numbers(" ; ".join(_DIGITS.findall(fact.text)))
        else:
            plain = [fact]
        values.update(part.value for part in plain if not quoted.has(part))
    return " ".join(sorted(values))


def _named_in(subject: str, facts: Facts) -> list[Fact]:
    """Such a subject is the values of some facts, and then perhaps their statement's topic."""
    values = f" {subject} ".removesuffix(" ".join([*stored_topic(facts), ""]))
    named = [fact for fact in facts.stated if f" {fact.value} " in values]
    return named if " ".join(sorted({fact.value for fact in named})) == values.strip() else []


def _in_pieces(text: str) -> str:
    """A power of ten, or the "tn" of "$2tn", was no part of the number before it."""
    return _LATER_SCALE.sub(r" ; \g<0>", text)


def unscaled_subjects(old: Statement, was: Fact) -> tuple[str, ...]:
    """For a figure that was replaced, and whose scale was no part of it."""
    unscaled = was.number.unscaled[:1] if was.number and _LATER_SCALE.search(was.text) else ()
    return tuple(f"{' '.join(old.words)} {value}" for value in unscaled)


def _spellings(fact: Fact) -> set[str]:
    """A time of day, a date in digits, 3e-4 and "two hundred five" were plain numbers."""
    parts = fact.number.parts if fact.number else ()
    plain = numbers(_in_pieces(fact.text).replace("hundred", "hundred ;"))
    return {fact.value, *parts, *(number.value for number in plain)}


def _lists_with(fact: Fact, text: str) -> set[str]:
    """150、975 was one number."""
    joined = numbers(text.replace("、", ",")) if "、" in text else []
    return {number.value for number in joined if fact.text in number.text.split(",")}


def _possible_names(old: Sentence, missing: list[Fact]) -> Iterator[Name]:
    """Its finding named all that is missing now, and perhaps more: a timestamp, a key or an identifier."""
    quotes = quotes_of(old.citations)
    facts = old.wording.without(quote.span for quote in quotes if quote.is_in_statement).around_links.facts
    code = tuple(fact.text for fact in facts.stated if fact.kind == "code")
    facts = facts_in(_in_pieces(facts.text), code) if _LATER_SCALE.search(facts.text) else facts
    spellings = [_spellings(fact) | _lists_with(fact, old.wording.text) for fact in missing]
    needed = set().union(*(spelt for spelt in spellings if len(spelt) == 1))
    others = sorted(set().union(*spellings, *map(_spellings, [*facts.stated, *numbers(facts.text)])) - needed)
    rule, topic = (UNSUPPORTED, ()) if quotes else (UNSOURCED, stored_topic(facts))
    choices = chain.from_iterable(combinations(others, count) for count in range(len(others) + 1))
    for more in islice(choices, _MOST_TRIED):
        values = sorted(needed.union(more))
        if all(spelt.intersection(values) for spelt in spellings):
            yield name_of(rule, " ".join([*values, *topic]))


def former_fact_names(wiki: Wiki, statement: Statement, subject: str, stored: Collection[Name]) -> set[Name]:
    """The stored names that between them accept every fact in the subject. None, if one was not accepted."""
    missing, found = _named_in(subject, statement.facts), set[Name]()
    accepted = set[str]()
    for old in former_sentences(wiki, statement):
        own = [fact for fact in missing if old.start <= statement.offset_of(fact) < old.end]
        if own and (names := {name for name in _possible_names(old, own) if name in stored}):
            found |= names
            accepted.update(fact.value for fact in own)
    return found if all(fact.value in accepted for fact in missing) else set()
