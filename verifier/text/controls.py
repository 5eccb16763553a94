"""Control characters, spelt out for a commit message, a log or a terminal."""

from verifier.text.patterns import regex

# Terminal escapes, marks that reorder a line, and the bytes of a file name that is not UTF-8.
_ACTIVE = regex("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Control characters are spelt out. Line feeds stay."""
    return _ACTIVE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def printable_line(text: str) -> str:
    return printable(text).replace("\n", "\\n")
