"""Text in a markup that is not read, such as RTF. What stands plainly in it can be quoted, and nothing is ruled out."""

from verifier.sources.extract import Extract


def read(text: str) -> Extract:
    return Extract(text, has_lines=True, fault="its markup is not known, and the quote is not in it as it is saved")
