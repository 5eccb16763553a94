"""The words around a value, and how well two such places agree. The nearest words count most."""

import re

from verifier.text.patterns import regex
from verifier.text.words import stem, substance

Context = dict[tuple[str, bool], float]  # by a word, and whether it stands before the value

_FADING = 0.9  # from one word to the next
_PAST_A_CLAUSE, _PAST_A_SENTENCE, _OTHER_SIDE = 0.6, 0.3, 0.6
_REACH = 150  # characters
_KEY = r"[ \t]*\w[\w -]{0,30}: "  # of a field
_LAST_KEY = regex(rf"\n({_KEY})\Z")
_END_OF_SENTENCE = regex(rf"[.!?](?=\s)|[。！？]|\n(?=[-*|#\n]|{_KEY})")
_END_OF_CLAUSE = regex(
    r"""
    [,;](?=\s) | [，；、] | \b(?:but|while|whereas|vs|versus)\b
    | (?! (?<=\d[ ])and[ ](?:\d|$) | (?<=^[ ])and[ ]\d ) \b and \b   # but not that of "between 2 and 5"
    """,
    re.VERBOSE,
)


def _one_side(text: str, is_before: bool) -> Context:
    step, weight, context = -1 if is_before else 1, 1.0, Context()
    for sentence in _END_OF_SENTENCE.split(text)[::step]:
        for clause in _END_OF_CLAUSE.split(sentence)[::step]:
            for word in substance(clause, stem)[::step]:
                context.setdefault((word, is_before), weight)
                weight *= _FADING
            weight *= _PAST_A_CLAUSE
        weight *= _PAST_A_SENTENCE
    return context


def context_of(text: str, start: int, end: int, label: str = "") -> Context:
    """Of what stands there. A cell is right beside its column's label, and its row's first cell. A field is beside its key."""
    before, after = text[max(0, start - _REACH) : start], text[end : end + _REACH]
    context = _one_side(before, is_before=True) | _one_side(after, is_before=False)
    cells = text[text.rfind("\n", 0, start) + 1 : start].split("|") if label else []
    names = substance(" ".join([label, *cells[1:-1][:1], *_LAST_KEY.findall(before)]), stem)
    return context | {(word, is_before): 1 for word in names for is_before in (True, False)}


def agreement(ours: Context, theirs: Context) -> float:
    """1 for each word that stands right beside both values, on the same side."""
    return sum(
        weight * max(theirs.get((word, side), 0), _OTHER_SIDE * theirs.get((word, not side), 0))
        for (word, side), weight in ours.items()
    )
