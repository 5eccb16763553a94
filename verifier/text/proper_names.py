"""One proper name in the place of another: "Porto" for "Lisbon"."""

from verifier.text.nearest import nearest_name
from verifier.text.patterns import regex
from verifier.text.words import is_subsequence, substance

_CAPITALISED = r"\b[A-ZÀ-ÖØ-ÞΑ-ΩА-Я][A-Za-zÀ-ɏΑ-я]++"
_NAME = regex(rf"{_CAPITALISED}(?:[ -]{_CAPITALISED})*+")


def has_name(sentence: str, name: str) -> bool:
    """The first word of a sentence, or of what follows a label, has its capital anyway."""
    places = (found for found in _NAME.finditer(sentence) if name in found[0])
    return any(" " in name or sentence[: found.start()].rstrip()[-1:] not in ".:|-" for found in places)


def name_words(sentence: str) -> set[str]:
    """The words of substance in its names. Its first word has a capital anyway."""
    return {word for name in _NAME.findall(sentence.partition(" ")[2]) for word in substance(name)}


def _may_be_one_name(one: str, other: str) -> bool:
    """They share a word or most of their letters, or one is the other's initials."""
    shorter, longer = sorted((one, other), key=len)
    if shorter.isupper() and is_subsequence(shorter, longer.upper()):
        return True
    return bool({*substance(one)} & {*substance(other)}) or nearest_name(one, [other]) is not None


def swapped_name(old: str, new: str) -> tuple[str, str] | None:
    """The old name and the new one, where two sentences differ in nothing but names."""
    if _NAME.sub("", old) != _NAME.sub("", new):
        return None
    before, after = _NAME.findall(old), _NAME.findall(new)
    for was, now in zip(before, after, strict=False):
        is_another = was not in after and now not in before and not _may_be_one_name(was, now)
        if is_another and substance(was) and substance(now):
            return was, now
    return None
