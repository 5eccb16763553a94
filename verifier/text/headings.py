"""The names by which a link or a locator can point at a heading."""

import unicodedata

from verifier.text.markup import plain


def slug(heading: str) -> str:
    """The anchor that GitHub gives a heading."""
    text = unicodedata.normalize("NFC", plain(heading)).lower()
    kept = (character for character in text if character in " -_" or unicodedata.category(character)[0] in "LMN")
    return "".join(kept).replace(" ", "-")
