"""Plain text as markdown."""

import re

from verifier.text.words import shorten

_MARKUP = re.compile(r"[\\`*\[\]<|$]|(?<!\w)_|_(?!\w)|~~|%%")


def literal(text: str, width: int = 200) -> str:
    """With nothing in it read as markup."""
    return _MARKUP.sub(
        lambda found: "".join(f"\\{character}" for character in found[0]), shorten(text.replace("\0", ""), width)
    )
