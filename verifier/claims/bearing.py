"""Which of a statement's sources bear it out: they have its quote, a fact of it, or a passage that says nearly the same."""

from collections.abc import Hashable, Sequence, Set
from typing import NamedTuple

from verifier.claims.checking import quotes_in
from verifier.claims.evidence import evidence_for
from verifier.claims.facts import figure_of, figures_of
from verifier.claims.passages import passages_like
from verifier.claims.statements import Statement
from verifier.claims.tracing import has_fact, is_measured_in_short, is_telling, sources_under
from verifier.classes import cached_property
from verifier.text.comparison import differences, is_turned_in
from verifier.text.exchange import Exchange
from verifier.text.facts import Fact, Facts, facts_in, find_whole
from verifier.text.likeness import terms_in
from verifier.text.proper_names import has_name
from verifier.text.reversal import is_reversed
from verifier.text.setting import figures_under
from verifier.text.ticks import Tick, answers_to
from verifier.text.words import sentences, substance
from verifier.wiki.wiki import Wiki, remembered

_NEARLY_THE_SAME = 0.6  # of a statement's words, in one passage
_LEAST_WORDS = 2
_SOMEWHERE = 0.5  # the support of a fact that a source has, but among none of the statement's words


class _Passage(NamedTuple):
    path: str
    facts: Facts
    header: str


def is_amount(fact: Fact) -> bool:
    """A source has dates and names for many reasons, such as to say what it is."""
    return fact.kind == "number" and not fact.is_year and not fact.is_in_name


def _least_beside(fact: Fact, about: Facts) -> float:
    """How many of a text's words must stand with its fact in a source. A unit may be spelt otherwise there."""
    if is_telling(fact):
        return 1
    if fact.measure.units:
        return min(len(set(about.subject)), _LEAST_WORDS)
    size = len(set(about.topic))
    return min(size, max(_LEAST_WORDS, size / 3))


class Bearing:
    """What some sources of a wiki say of a statement, which may stand in another state of that wiki."""

    def __init__(self, wiki: Wiki, statement: Statement, paths: Sequence[str]) -> None:
        self.wiki, self.statement, self.paths = wiki, statement, paths
        self._differing: dict[str, set[Fact]] = {}  # by the text of a passage

    @cached_property
    def _passages(self) -> list[_Passage]:
        found = passages_like(self.wiki, self.statement.text, self.paths)
        return [_Passage(candidate.path, facts_in(candidate.text), candidate.header) for candidate in found]

    def passages_in_lower_case(self, paths: Sequence[str] | None = None) -> list[str]:
        return [found.facts.text.lower() for found in self._passages if paths is None or found.path in paths]

    def around_figures(self) -> str:
        """In lower case, the sentences of its passages that have a fact, and the headers of those that are rows."""
        said = (sentence for found in self._passages for sentence in sentences(found.facts.text))
        with_facts = (sentence for sentence in said if facts_in(sentence).stated)
        return " ".join([*with_facts, *(found.header for found in self._passages)]).lower()

    def _gives(self, passage: _Passage, fact: Fact) -> bool:
        """Whether the passage has the fact for the same thing."""
        if not passage.facts.has(fact):
            return False
        text = passage.facts.text
        if text not in self._differing:
            found = differences(figures_of(self.statement), figures_under(passage.header, text), [passage.facts])
            self._differing[text] = {difference.fact for difference in found}
        return fact not in self._differing[text]

    def _opposes(self, passage: _Passage, fact: Fact) -> bool:
        """Whether the passage has the figure only with the other bound or direction."""
        figure = figure_of(self.statement, fact)
        return figure is not None and is_turned_in(figure, figures_under(passage.header, passage.facts.text))

    def _shared_beside(self, fact: Fact, about: Facts, passage: _Passage) -> int:
        """The words and other facts that a passage has too. None count unless it has a word of the subject."""
        theirs = terms_in(passage.facts)
        if theirs.words.isdisjoint(about.subject):
            return 0
        others = {other.value for other in self.statement.facts.stated} - {fact.value}
        return len(theirs.words.intersection(about.topic)) + len(theirs.facts & others)

    def support(self, fact: Fact, path: str, about: Facts | None = None) -> float:
        """How many of its words and other facts stand with a fact in a source. 0 if that lacks it.

        `about` is another text, whose words count in the place of its own.
        """
        about, passages = about or self.statement.facts, [found for found in self._passages if found.path == path]
        least = _least_beside(fact, about)
        giving = (passage for passage in passages if self._gives(passage, fact))
        shared = max((self._shared_beside(fact, about, passage) for passage in giving), default=0)
        if shared and shared >= least:
            return shared
        if fact.kind == "code" and not is_telling(fact):  # as `pump >= 0.2.3` is known by its version
            inside = list(filter(is_telling, facts_in(fact.value).stated))
            return _SOMEWHERE if inside and all(has_fact(self.wiki, path, each) for each in inside) else 0
        if not is_telling(fact):
            return _SOMEWHERE if is_measured_in_short(self.wiki, path, fact) else 0
        if any(passage.facts.has_in_other_units(fact) or self._opposes(passage, fact) for passage in passages):
            return 0
        return _SOMEWHERE if has_fact(self.wiki, path, fact) else 0

    def holder(self, fact: Fact) -> str | None:
        """The source that bears out one of the statement's facts best."""
        best = max(self.paths, key=lambda path: self.support(fact, path), default=None)
        return best if best and self.support(fact, best) else None

    def is_in_place(self, fact: Fact) -> bool:
        """Whether a source has the fact among the statement's words."""
        return any(self.support(fact, path) > _SOMEWHERE for path in self.paths)

    @cached_property
    def _alike(self) -> list[_Passage]:
        """The passages that have most of its words, the likeliest first."""
        said = set(self.statement.wording.facts.topic)
        least = max(_LEAST_WORDS, _NEARLY_THE_SAME * len(said))
        alike = (found for found in self._passages if len(said.intersection(found.facts.topic)) >= least)
        return sorted(alike, key=lambda found: -self.statement.terms.likeness(terms_in(found.facts)))

    @cached_property
    def _agreeing(self) -> list[_Passage]:
        return [found for found in self._alike if not is_reversed(self.statement.wording.facts, found.facts)]

    @property
    def has_its_words(self) -> bool:
        """Whether a passage says nearly the same, and does not only have a fact of it."""
        return bool(self._agreeing)

    def source_naming(self, name: str, rival: str) -> str | None:
        """One that says nearly the same with this name, or else has it among some of the statement's other words.

        None if such a passage has the rival.
        """
        said = set(self.statement.wording.facts.topic).difference(substance(name))
        near = [found for found in self._passages if len(said.intersection(found.facts.topic)) >= _LEAST_WORDS]
        for naming, like in ((self._agreeing, self._alike), (near, near)):
            if any(rival in found.facts.text for found in like):
                return None
            if path := next((found.path for found in naming if has_name(found.facts.text, name)), None):
                return path
        return None

    def has_only(self, word: str, rival: str) -> bool:
        """Whether a passage like the statement has the word, and none its rival."""
        texts = [found.facts.text for found in self._alike]
        return any(find_whole(text, word) >= 0 for text in texts) and not any(rival in text for text in texts)

    def source_wording(self, words: Set[Hashable], rivals: Set[Hashable]) -> str | None:
        """One that says nearly the same with all of these words, unless a passage like the statement has a rival."""
        if any(not rivals.isdisjoint(found.facts.topic) for found in self._alike):
            return None
        return next((found.path for found in self._agreeing if words <= set(found.facts.topic)), None)

    def source_ordering(self, exchange: Exchange) -> str | None:
        """That of the passage which is most like the statement, if it has two things in the statement's order."""
        return next((found.path for found in self._agreeing[:1] if exchange.has_order_of(found.facts)), None)

    def source_ticking(self, tick: Tick) -> str | None:
        """One that gives the same answer for a cell of the statement's row, unless a passage gives the other."""
        found = passages_like(self.wiki, f"{tick.name} {tick.label}", self.paths)
        answers = {answer: each.path for each in found for answer in answers_to(tick, each.text, each.header)}
        return answers.get(tick.is_yes) if len(answers) == 1 else None

    @property
    def is_denied(self) -> bool:
        """Whether the passages that are like it all say the opposite."""
        return bool(self._alike) and not self._agreeing

    @property
    def is_doubted(self) -> bool:
        """Whether the passage that is most like it says the opposite."""
        return any(found not in self._agreeing for found in self._alike[:1])

    @property
    def is_affirmed(self) -> bool:
        """Whether the passage that is most like it says the same, with a negation if and only if it has one."""
        is_negated = bool(self.statement.wording.facts.negations)
        return any(found in self._agreeing and bool(found.facts.negations) == is_negated for found in self._alike[:1])

    def is_against(self, other: Statement) -> bool:
        """Whether a passage that agrees with the statement says the opposite of another."""
        ours, theirs = self.statement.wording.facts, other.wording.facts
        passages = (found.facts for found in self._passages if found.path in self.sources)
        return any(is_reversed(facts, theirs) and not is_reversed(facts, ours) for facts in passages)

    @cached_property
    def closely(self) -> list[str]:
        """The sources that bear it out with a passage."""
        facts = self.statement.facts.stated
        likely = dict.fromkeys(found.path for found in self._passages)
        giving = (
            path
            for path in self.paths
            if path in likely and any(self.support(fact, path) > _SOMEWHERE for fact in facts)
        )
        return [] if self.is_denied else list(dict.fromkeys([*(found.path for found in self._agreeing), *giving]))

    @cached_property
    def sources(self) -> list[str]:
        """Those that bear it out at all. Only an amount counts away from the statement's words."""
        evidence = evidence_for(self.wiki, self.statement, quotes_in(self.wiki, self.statement))
        quoted = [found.source for found in evidence if found.source and found.status == "verified"]
        if found := quoted or self.closely:
            return list(dict.fromkeys(found))
        facts = [fact for fact in self.statement.facts.stated if is_amount(fact) and not self.is_denied]
        return [path for path in self.paths if any(self.support(fact, path) for fact in facts)]


@remembered
def bearing_of(wiki: Wiki, statement: Statement) -> Bearing:
    return Bearing(wiki, statement, sources_under(wiki, statement))
