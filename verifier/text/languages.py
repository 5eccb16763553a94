"""Whether two texts are plainly in different languages, so that their words cannot be compared."""

import unicodedata
from collections import Counter
from functools import lru_cache

from verifier.text.patterns import regex
from verifier.text.words import likely_words, words

# Articles, pronouns and the like, without those that English has too.
_SMALL_WORDS = {
    "en": "the of and to is are was were that with for from by it its this be not or can has have you we they which",
    "de": "der die das den dem und ist sind wird werden nicht mit von für auf ein eine im zu über bei nach sich",
    "nl": "de het een en van zijn wordt niet voor op dat die te ook bij naar",
    "fr": "le la les des du de et est sont une un pas avec dans sur que qui au aux ne en",
    "es": "el la los las del de y es una un con para por que en se al está",
    "pt": "o os da das dos de e é são uma um com para por que em não na ao se está",
    "it": "il lo la gli le di del della e è sono una un con che non nel si",
}
_LANGUAGES = {language: frozenset(listed.split()) for language, listed in _SMALL_WORDS.items()}
_ALSO_ENGLISH = frozenset(("a", "an", "as", "at", "in", "on", "no", "than", "then", "into", "every"))
_KANA = regex("[ぁ-ゖァ-ヺ]")  # which tell Japanese from Chinese, however few they are
_LEAST_SHARE = 0.2  # of a text's letters, for it to be written in their script
_LEAST_SMALL = 0.12  # of its words
_LONG = 8  # words, among which a language would show some of its small ones
_SAMPLE, _MOST_LETTERS, _NEARLY_ALL = 30, 400, 0.85  # of a document's lines


def _scripts(text: str) -> set[str]:
    if text.isascii():
        return {"LATIN"}
    names = (unicodedata.name(letter, "?").split()[0] for letter in text if letter.isalpha())
    counts = Counter(names)
    return {name for name, count in counts.items() if count >= _LEAST_SHARE * counts.total()}


@lru_cache(maxsize=1024)
def _likeliest(text: str) -> set[str]:
    """Empty if it has too few of the small words to tell."""
    found = words(" ".join(token for token in text.split() if "://" not in token))
    counts = {language: sum(word in small for word in found) for language, small in _LANGUAGES.items()}
    best = {language for language, count in counts.items() if 0 < count == max(counts.values())}
    return best if "en" in best or max(counts.values()) >= _LEAST_SMALL * len(found) else set()


def _is_in_another(text: str) -> bool:
    """For a text with none of the small words: whether it is more than terse English."""
    plain = [word for word in text.replace(",", " ").replace(".", " ").split() if word.isalpha() and word.islower()]
    has_accents = not all(map(str.isascii, plain))
    return has_accents or (len(plain) >= _LONG and _ALSO_ENGLISH.isdisjoint(plain))


def differ_in_language(one: str, other: str) -> bool:
    scripts = _scripts(one) - {"LATIN"}, _scripts(other) - {"LATIN"}  # any language takes in names and terms
    if any(scripts):
        return scripts[0].isdisjoint(scripts[1]) or bool(_KANA.search(one)) != bool(_KANA.search(other))
    ours, theirs = _likeliest(one), _likeliest(other)
    if ours and theirs:
        return ours.isdisjoint(theirs)
    return bool(ours or theirs) and _is_in_another(other if ours else one)


@lru_cache(maxsize=64)
def _sample_of(document: str) -> list[str]:
    lines = [line[:_MOST_LETTERS] for line in dict.fromkeys(document.splitlines()) if line.strip()]
    spread = lines[:: len(lines) // (10 * _SAMPLE) + 1]
    worded = [line for line in spread if likely_words(line) >= _LONG and "://" not in line] or spread
    return worded[:: len(worded) // _SAMPLE + 1]


def is_foreign_to(text: str, document: str) -> bool:
    """Whether nearly every line of the document is in another language than the text. Notes often mix two."""
    sample = _sample_of(document)
    return sum(differ_in_language(text, line) for line in sample) > _NEARLY_ALL * len(sample)
