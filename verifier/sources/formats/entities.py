"""HTML's character references, in text that no HTML parser reads."""

import html
import re

_ENTITY = re.compile(r"&#?\w{1,32};?")  # html.unescape raises on a number with thousands of digits


def unescape_entities(text: str) -> str:
    """Lines keep their numbers."""
    return _ENTITY.sub(lambda found: html.unescape(found[0]).replace("\n", " "), text)
