"""Figures that a quote gives side by side: "the Tern takes 120 passengers and the Gull takes 80", "from 12% to 3%".

Their words are too alike, or too unevenly shared out, for the best fit to tell which of them a claim speaks of.
"""

from itertools import pairwise

from verifier.text.comparison import Figure, could_replace, states
from verifier.text.facts import Facts
from verifier.text.proper_names import name_words
from verifier.text.words import substance, words


def _verb(figure: Figure) -> tuple[str, ...]:
    """The last word before it, even one as common as "has"."""
    return words(figure.before)[-1:]


def _subject(figure: Figure, other: Figure) -> list[str]:
    """The words before it that tell it from the other."""
    return [word for word in figure.preceding if word not in other.words]


def _has_a_subject_of_its_own(later: Figure, earlier: Figure, quoted: Facts) -> bool:
    """A name, or another word before the same noun. In "hired 80, and later hired 120" it has the earlier one's."""
    has_the_same_noun = len(later.preceding) > 2 and later.preceding[-2:] == earlier.preceding[-2:]
    return has_the_same_noun or not name_words(quoted.text).isdisjoint(_subject(later, earlier))


def _are_parallel(own: Figure, other: Figure, quoted: Facts) -> bool:
    """They have one verb, which the later may leave out. The same goes for the words after them."""
    earlier, later = sorted((own, other), key=lambda figure: figure.fact.start)
    if earlier.fact.measure.units != later.fact.measure.units or later.sequel != earlier.sequel[: len(later.sequel)]:
        return False
    if _verb(later) != _verb(earlier):
        return later is other and len(later.preceding) == 1 and substance(" ".join(_verb(later))) == later.preceding
    return later is other or _has_a_subject_of_its_own(later, earlier, quoted)


def _has_subject_of(figure: Figure, said: Facts, own: Figure, other: Figure) -> bool:
    """It has the other's subject and not that of its own place, and no word that neither has."""
    ours, theirs = set(_subject(own, other)).difference(substance(" ".join(_verb(own)))), _subject(other, own)
    if not ours or not theirs or not ours.isdisjoint(said.topic):
        return False
    return theirs[-1] in figure.preceding and figure.words - figure.qualifiers <= own.words | other.words


def figure_of_its_subject(figure: Figure, said: Facts, theirs: list[Figure], quoted: Facts) -> Figure | None:
    """The one that a quote gives for our figure's subject, if it gives our value for another subject."""
    own = next((place for place in theirs if place.fact.value == figure.fact.value), None)
    if own is None or not figure.fact.number or _verb(figure) != _verb(own):
        return None
    alike = (other for other in theirs if _has_subject_of(figure, said, own, other))
    rivals = (other for other in alike if _are_parallel(own, other, quoted) and could_replace(other, figure))
    found = next(rivals, None)
    return found if found and [place for place in theirs if states(place, figure)] == [own] else None


def end_of_its_change(figure: Figure, theirs: list[Figure]) -> Figure | None:
    """The end of a change, if ours gives its start as its end and has no words of its own."""
    if figure.role != "to" or not figure.direction or sum(states(place, figure) for place in theirs) != 1:
        return None
    for start, end in pairwise(theirs):
        is_its_change = (start.role, end.role, start.direction) == ("from", "to", figure.direction)
        if is_its_change and states(start, figure) and not end.preceding and figure.words <= start.words | end.words:
            return end
    return None
