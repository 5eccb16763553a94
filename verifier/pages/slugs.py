"""The names by which a link or a locator can point at a heading."""

import unicodedata


def slug(heading: str) -> str:
    """The anchor that GitHub gives a heading, from its text without markup."""
    text = unicodedata.normalize("NFC", heading).lower()
    kept = (character for character in text if character in " -_" or unicodedata.category(character)[0] in "LMN")
    return "".join(kept).replace(" ", "-")
