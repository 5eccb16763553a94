"""XHTML, which is HTML written as XML."""

import re

from verifier.sources.extract import Extract
from verifier.sources.formats import html

# HTML takes `</br>` for a second line break.
_SELF_CLOSED = re.compile(r"""<(?!br\b)(?P<name>[A-Za-z][\w:.-]*+)(?P<rest>(?:[^<>"'/]|"[^<"]*+"|'[^<']*+')*+)/>""")


def as_html(markup: str) -> str:
    """In XML any element may close itself. HTML leaves it open, and a hidden one then hides what follows."""
    return _SELF_CLOSED.sub(r"<\g<name>\g<rest>></\g<name>>", markup)


def read(markup: str) -> Extract:
    return html.read(as_html(markup))
