"""A speaker's hesitations, which an honest writer tidies away when quoting."""

from verifier.text.nearest import Difference, differences
from verifier.text.patterns import regex
from verifier.text.words import negations, words

_HESITATION = regex(r"(?i:\b(?:u+[hm]+|erm?|ah|hmm+|like(?=,)|you know|i mean)\b)")
_FALSE_START = 3  # words, within which a speaker says the same again


def _is_hesitation(difference: Difference, passage: str) -> bool:
    """Only such sounds as "uh", and words that the speaker says twice."""
    said = words(_HESITATION.sub(" ", difference.theirs))
    start, end = difference.span
    around = words(passage[:start])[-_FALSE_START:] + words(passage[end:])[: len(said) + _FALSE_START]
    is_said_again = all(word.isalpha() and word in around for word in said)
    return is_said_again and not negations(difference.theirs)


def only_tidies(quote: str, passage: str) -> bool:
    """Whether a quote differs from a passage in nothing but the hesitations that it leaves out."""
    found = differences(quote, passage)
    return bool(found) and all(not each.ours and _is_hesitation(each, passage) for each in found)
