"""A topic has one page."""

import shlex
from collections.abc import Iterator

from verifier.diff.change import Change
from verifier.queries.twins import twins_of
from verifier.rules.rule import ALWAYS_WARNING, Problem, at, history_rule


@history_rule("page-twin", ALWAYS_WARNING, is_about_page=True)
def page_twin(change: Change) -> Iterator[Problem]:
    """A new page is on a topic that has no page yet.

    Two pages are twins if their names in one folder differ only in spelling, or if they say mostly the same, in four
    sentences or more. So are two with one title, or where an alias of one names the other, if they share a source or a
    quarter of their words. `wiki health` lists the twins that are there already.

    Two pages are meant to be apart if one links to the other or supersedes it, or if one is a source's summary and the
    other its topic. So are paths that differ only in a number, such as `v1/setup.md` and `v2/setup.md`, and
    counterparts in two folders that mirror each other, as translations do. A name or a sentence that more than four
    pages have is taken for a template's, and more than two aliases for the parts of a topic.

    Given:
        wiki/Key Rotation.md:
        + # Key Rotation
        + Keys are replaced regularly.

    Fails:
        wiki/key-rotation.md:
        + # Key rotation
        + Old keys stop working.

    Passes:
        wiki/Key Rotation.md:
        - Keys are replaced regularly.
        + Keys are replaced regularly. Old keys stop working.
    """
    head = change.head
    added = {page.path: page for page in change.written if page.is_content and not change.earlier(page.path)}
    for path, page in added.items():
        earlier = (twins for twins in twins_of(head, path) if twins.twin not in added or twins.twin < path)
        if twins := next(earlier, None):
            ours, theirs = (shlex.quote(head.from_root(name)) for name in (path, twins.twin))
            help = (
                f"put what is new into {twins.twin}, and leave this page out. Once it is committed, retire it with "
                f"`wiki supersede {ours} --with {theirs} --merge`. If the topics differ, link one to the other"
            )
            yield at(page, page.frontmatter.end, f"this page is a twin of {twins.twin}: {twins.reason}", help, "")
