"""Plain text as markdown."""

from verifier.text.patterns import regex
from verifier.text.words import shorten

_MARKUP = regex(r"[\\`*\[\]<|$]|(?<!\w)_|_(?!\w)|~~|%%")


def literal(text: str, width: int = 200) -> str:
    """With nothing in it read as markup."""
    return _MARKUP.sub(
        lambda found: "".join(f"\\{character}" for character in found[0]), shorten(text.replace("\0", ""), width)
    )
