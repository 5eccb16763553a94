"""From an inference model's odds to an answer.

Such a model is apt to call two texts on different subjects a contradiction, and a loose paraphrase neutral. So the
words that the texts share have a say too. Check any change with benchmarks/judge.py.
"""

from verifier.judge.inference import Odds
from verifier.judge.questions import Answer, Kind, Question
from verifier.text.words import sentence_ends, sentences, substance

VERSION = 2  # cached answers carry it: raise it with any change here

_CONTRADICTED = 0.85  # fitted
_UNSTATED = 0.995  # fitted
_SURE = 0.9
_LOST = 0.1  # the odds of entailment below which a meaning is gone
_FEW_WORDS, _MANY_WORDS = 0.25, 0.5  # shares of a claim's words of substance
_LONG_PASSAGE = 600  # characters


def _shared(claim: str, other: str) -> float:
    ours = set(substance(claim))
    return len(ours & set(substance(other))) / len(ours) if ours else 1.0


def _support(question: Question, odds: Odds) -> Answer:
    if odds.entailment == max(odds):
        return Answer("supported")
    if odds.contradiction > _CONTRADICTED:
        return Answer("contradicted")
    is_off_topic = _shared(question.claim, question.given) < _FEW_WORDS
    if odds.contradiction == max(odds):
        return Answer("neutral") if is_off_topic else Answer("contradicted", is_sure=False)
    return Answer("neutral", is_off_topic and odds.neutral > _UNSTATED)


def _differ_in_subject(question: Question) -> bool:
    """Sibling pages say parallel things, such as each product's default port, and the model calls that a conflict."""
    if not question.pages:
        return False
    one, other = zip((question.given, question.claim), question.pages, strict=True)
    if max(_shared(one[0], other[0]), _shared(other[0], one[0])) < _MANY_WORDS:
        return True
    return _is_about_own_page(*one, " ".join(other)) or _is_about_own_page(*other, " ".join(one))


def _is_about_own_page(claim: str, title: str, other: str) -> bool:
    """Whether it has a word of its page's title, even inside an identifier, that the other side lacks.

    A note with no full stop, such as "Applies to all requests", leaves its subject to the title.
    """
    said = claim if len(claim) in sentence_ends(claim) else title
    return any(word in said.casefold() and word not in other.casefold() for word in substance(title) if len(word) > 2)


def _relation(question: Question, forward: Odds, backward: Odds) -> Answer:
    """It cannot tell a supersession from a contradiction."""
    shared = max(_shared(question.claim, question.given), _shared(question.given, question.claim))
    if shared < _FEW_WORDS and max(forward.entailment, backward.entailment) < _LOST:
        return Answer("unrelated", shared == 0)
    if forward.contradiction == max(forward):
        return Answer("contradiction", min(forward.contradiction, backward.contradiction) > _SURE)
    if backward.entailment == max(backward) and forward.entailment < max(forward):
        return Answer("elaboration", backward.entailment > _SURE)
    if forward.entailment == max(forward):
        return Answer("repetition", min(forward.entailment, backward.entailment) > _SURE)
    return Answer("unrelated", is_sure=False)


def _rewording(forward: Odds, backward: Odds) -> Answer:
    is_changed = forward.contradiction > _CONTRADICTED or backward.entailment < _LOST
    return Answer("changed" if is_changed else "same")


def _plan(question: Question, odds: Odds) -> Answer:
    shared = _shared(question.claim, question.given)
    if odds.entailment == max(odds):
        return Answer("same_claim_to_merge")
    if odds.contradiction > _CONTRADICTED and shared >= _MANY_WORDS:
        return Answer("same_claim_contradicted")
    return Answer("adjacent_topic" if shared >= _FEW_WORDS else "no_change")


def _nearest_part(claim: str, passage: str) -> str:
    """The model reads only so much, and would lose the end of a long passage."""
    if len(passage) <= _LONG_PASSAGE:
        return passage
    parts = [part[at : at + _LONG_PASSAGE] for part in sentences(passage) for at in range(0, len(part), _LONG_PASSAGE)]
    best = max(range(len(parts)), key=lambda index: _shared(claim, parts[index]), default=0)
    return " ".join(parts[max(0, best - 1) : best + 2])


def pairs_for(question: Question) -> list[tuple[str, str]]:
    """The premises and hypotheses that settle it. Two claims are read both ways."""
    if _differ_in_subject(question):
        return []
    if question.kind is Kind.PLAN:
        return [(_nearest_part(question.claim, question.given), question.claim)]
    forward = question.given, question.claim
    return [forward] if question.kind is Kind.SUPPORT else [forward, (question.claim, question.given)]


def answer_from(question: Question, odds: list[Odds]) -> Answer:
    """`odds` are those of `pairs_for(question)`."""
    match question.kind:
        case Kind.SUPPORT:
            return _support(question, *odds)
        case Kind.RELATION:
            return _relation(question, *odds) if odds else Answer("unrelated", is_sure=False)
        case Kind.REWORDING:
            return _rewording(*odds)
        case Kind.PLAN:
            return _plan(question, *odds)
