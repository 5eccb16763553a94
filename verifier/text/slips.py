"""Slips of the tongue and of the keyboard, which an honest writer tidies away when quoting."""

from verifier.text.nearest import Difference, NearMiss, edits_between
from verifier.text.patterns import regex
from verifier.text.words import negations, substance, words

_HESITATION = regex(r"\b(?:u+[hm]+|erm?|ah|hmm+|like|you know|i mean)\b")
_LIGATURE = regex(r"ff[il]?|f[il]")
_FALSE_START = 3  # words, within which a speaker says the same again
_LEAST_LETTERS = 4


def _is_hesitation(difference: Difference, passage: str) -> bool:
    """Only such sounds as "uh", and words that the speaker says again after them."""
    said = _HESITATION.sub(" ", " ".join(words(difference.theirs))).split()
    start, end = difference.span
    reach = len(said) + _FALSE_START
    around = words(passage[:start])[-_FALSE_START:] + words(passage[end:])[:reach]
    is_said_again = all(word.isalpha() and any(other.startswith(word) for other in around) for word in said)
    return is_said_again and not negations(difference.theirs)


def _lacks_a_letter(written: str, meant: str) -> bool:
    """One that is neither its first nor an ending, as "skil" does. A PDF may lose a ligature, as in "dened"."""
    if written != meant and written == _LIGATURE.sub("", meant):
        return True
    if not meant.isalpha() or len(written) < _LEAST_LETTERS or len(meant) != len(written) + 1:
        return False
    return written[0] == meant[0] and edits_between(written, meant) == 1 and substance(written) != substance(meant)


def _is_slip(difference: Difference, passage: str) -> bool:
    if not difference.ours:
        return _is_hesitation(difference, passage)
    return _lacks_a_letter(" ".join(words(difference.theirs)), " ".join(words(difference.ours)))


def only_tidies(miss: NearMiss) -> bool:
    """Whether a quote differs from its nearest passage in nothing but that passage's slips."""
    return bool(miss.differences) and all(_is_slip(difference, miss.passage) for difference in miss.differences)
