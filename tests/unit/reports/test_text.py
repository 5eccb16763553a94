"""The text format at a terminal."""

from repos import HONEST

from verifier.reports import text

GREEN = "\x1b[1;32m"


def test_only_a_pass_that_checked_something_is_green(bare):
    bare.write("wiki/page.md", "# Page\n\nThe cache is rather small.\n")
    assert text.last_line(bare.verify(), colour=True).startswith("commit: ")
    bare.write("wiki/page.md", HONEST)
    assert text.last_line(bare.verify(), colour=True).startswith(f"{GREEN}commit")
