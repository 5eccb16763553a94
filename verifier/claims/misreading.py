"""Whether a statement misread its evidence, so that another puts it right."""

from verifier.claims.bearing import Bearing, bearing_of
from verifier.claims.evidence import evidence_for
from verifier.claims.facts import around_quotes, figures_of, quoted_facts
from verifier.claims.statements import Statement
from verifier.claims.tracing import has_fact
from verifier.sources.source import Source
from verifier.text.comparison import Difference, differences, figures, label_at
from verifier.text.context import Context, agreement, context_of
from verifier.text.facts import Fact
from verifier.text.patterns import regex
from verifier.text.reversal import clauses, is_reversed
from verifier.text.swaps import rival_words, sides
from verifier.text.value_words import Value
from verifier.text.words import is_subsequence, negations, shared_start, words
from verifier.wiki.wiki import Wiki

_ANYWHERE = 0.4  # the standing of a value that a source has among none of the statement's words
_AMONG_ITS_WORDS = 1.8
_PLAIN_RUN = 2  # words
_MARGIN, _FAR_BETTER = 0.35, 1.5
_BEFORE_A_FIELD = regex(r" (?=\w+: )| \| \| ")  # or before a row: its name is not that of the value above


def _can_tell(wiki: Wiki, claim: Statement) -> bool:
    """Whether verified quotes are all the evidence that it has."""
    is_anchored = all(citation.quotes for citation in claim.citations)
    return is_anchored and all(found.status == "verified" for found in evidence_for(wiki, claim))


def misread_its_quotes(wiki: Wiki, claim: Statement, fact: Fact) -> bool:
    """Whether they have another fact in the place of this one, or their source says nothing of it there."""
    quoted = quoted_facts(claim.quotes)
    for unquoted in differences(figures_of(claim), figures(quoted), [quoted]):
        if unquoted.fact is fact and _can_tell(wiki, claim):
            return bool(unquoted.instead) or not around_quotes(wiki, claim).has(fact)
    return False


def _standing(wiki: Wiki, path: str, fact: Fact, statement: Statement, place: Fact) -> float:
    """How well a source bears out a fact in the place of one of a statement's facts. 0 if it lacks it."""
    source = wiki.source(path)
    if not isinstance(source, Source) or not has_fact(wiki, path, fact):
        return 0
    text = statement.facts.text
    label = label_at(statement.column_labels, text, place.start) or f"{statement.heading} {statement.outer_item}"
    context = context_of(text, place.start, place.end, label)
    return _ANYWHERE + source.occurrences.closeness(fact, context)


def is_among_its_words(wiki: Wiki, path: str, fact: Fact, statement: Statement) -> bool:
    return _standing(wiki, path, fact, statement, fact) >= _AMONG_ITS_WORDS


def _favoured(old: Statement, new: Statement, standings: list[tuple[float, float]]) -> Statement | None:
    """From those of the old and the new value in each source."""
    was, now = max(standings, default=(0, 0))
    best = max((standing for _, standing in standings), default=0)
    if now > was + _MARGIN or best > _FAR_BETTER * max(was, _ANYWHERE):
        return new
    return old if was > now + _MARGIN or (was and not now) else None


def _longest_run(passages: list[str], statement: Statement, fact: Fact) -> int:
    """Of the statement's words around a fact, that a passage has word for word with it."""
    text = statement.facts.text
    before, own, after = words(text[: fact.start]), words(fact.text), words(text[fact.end :])
    longest = 0
    for said in (words(part) for passage in passages for part in _BEFORE_A_FIELD.split(passage)):
        for at in (at for at in range(len(said)) if said[at : at + len(own)] == own):
            run = shared_start(before[::-1], said[:at][::-1]) + shared_start(after, said[at + len(own) :])
            longest = max(longest, run)
    return longest


def _ahead(old: Statement, ours: float, new: Statement, theirs: float, margin: float = 0) -> Statement | None:
    if abs(ours - theirs) <= margin:
        return None
    return old if ours > theirs else new


def _better_supported(wiki: Wiki, old: Statement, was: Fact, new: Statement, now: Fact) -> Statement | None:
    before = bearing_of(wiki, old)
    holder = before.holder(was)
    if holder is None:
        return None
    ours, theirs = before.support(was, holder), Bearing(wiki, new, before.paths).support(now, holder, old.facts)
    return _ahead(old, ours, new, theirs)


def _figures_in_question(old: Statement, new: Statement, lost: Difference) -> tuple[list[Fact], list[Fact]]:
    """In each statement. Two that changed places are weighed together."""
    was, now = lost.fact, lost.instead
    assert now
    if not (lost.is_misplaced and was.value != now.value and old.facts.has(now)):
        return [was], [now]
    ours, theirs = ([fact for fact in one.facts.stated if fact.value in (was.value, now.value)] for one in (old, new))
    return ours, theirs


def favoured_figure(wiki: Wiki, old: Statement, new: Statement, lost: Difference) -> Statement | None:
    """The statement whose figure the old one's sources have nearer to its words. None if they cannot tell.

    Where one source has the old figure among those words, only that same source can show it to be a misreading.
    """
    was, before = lost.fact, bearing_of(wiki, old)
    holder = before.holder(was) if before.is_in_place(was) else None
    paths = [holder] if holder else before.paths
    ours, theirs = _figures_in_question(old, new, lost)
    is_swap = len(ours) > 1

    def standing(path: str, statement: Statement, facts: list[Fact]) -> float:
        places = ((statement, fact) if is_swap else (old, was) for fact in facts)
        return sum(_standing(wiki, path, fact, *place) for fact, place in zip(facts, places, strict=True))

    def more_verbatim(margin: int) -> Statement | None:
        passages = before.passages_in_lower_case(paths) if lost.is_certain else []
        runs = (sum(_longest_run(passages, one, fact) for fact in facts) for one, facts in ((old, ours), (new, theirs)))
        return _ahead(old, next(runs), new, next(runs), margin)

    standings = [(standing(path, old, ours), standing(path, new, theirs)) for path in paths]
    favoured = more_verbatim(_PLAIN_RUN) or _favoured(old, new, standings)
    if not favoured and not is_swap:
        favoured = _better_supported(wiki, old, was, new, theirs[0])
    return favoured or more_verbatim(0)


def fits_its_place(wiki: Wiki, old: Statement, was: Fact, new: Statement, now: Fact) -> bool:
    """Whether the source of an old figure has the new one nearer to the new statement's words than the old one."""
    holder = bearing_of(wiki, old).holder(was)
    if holder is None:
        return False
    return _standing(wiki, holder, now, new, now) > _standing(wiki, holder, was, new, now) + _MARGIN


def _is_denied(text: str, word: Value) -> bool:
    return bool(negations(clauses(text[: word.start])[-1]))


def _standing_of_word(passages: list[str], word: Value, context: Context, is_denied: bool) -> float:
    """In the passage that has one of the same meaning nearest to this context. "Not allowed" is no "allowed"."""
    places = ((text, other) for text in passages for other in sides(text) if other[:2] == word[:2])
    alike = ((text, other) for text, other in places if _is_denied(text, other) == is_denied)
    return max((agreement(context, context_of(text, other.start, other.end)) for text, other in alike), default=0)


def favoured_word(wiki: Wiki, old: Statement, new: Statement) -> Statement | None:
    """The same, for two statements that differ only in a word of a closed set."""
    passages, text = bearing_of(wiki, old).passages_in_lower_case(), old.wording.facts.text
    standings = []
    for was, now in rival_words(old.wording.facts, new.wording.facts):
        context, is_denied = context_of(text, was.start, was.end), _is_denied(text, was)
        standings.append([_standing_of_word(passages, word, context, is_denied) for word in (was, now)])
    ours, theirs = (max(side) for side in zip(*standings, strict=True))
    return _ahead(old, ours, new, theirs, 2 * _MARGIN)


def turns_towards_evidence(wiki: Wiki, old: Statement, new: Statement) -> bool:
    """Whether a negation that was added or dropped is one that the evidence has, or lacks, on those words."""
    if not old.quotes:
        before = bearing_of(wiki, old)
        return before.is_denied and Bearing(wiki, new, before.paths).is_affirmed
    was, now, quoted = old.facts, new.facts, quoted_facts(old.quotes)
    is_nearer = abs(now.negations - quoted.negations) < abs(was.negations - quoted.negations)
    if not is_nearer or is_reversed(now, quoted) or not _can_tell(wiki, old):
        return False
    says_the_quote = now.negations == quoted.negations and is_subsequence(now.topic, quoted.topic)
    return says_the_quote or (is_reversed(was, now) and is_reversed(was, quoted))
