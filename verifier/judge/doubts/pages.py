"""The pages whose claims and beliefs a judge is asked about."""

import posixpath

from verifier.diff.change import Change
from verifier.pages.page import Page
from verifier.wiki.wiki import Wiki


def touched(change: Change, wiki: Wiki) -> list[Page]:
    """The pages of one side that differ on the other, or whose sidecars do."""
    other = change.base if wiki is change.head else change.head

    def is_touched(path: str) -> bool:
        sidecar = wiki.layout.sidecars.get(posixpath.splitext(path)[0])
        return not other.is_page(path) or change.differs(path) or bool(sidecar and change.differs(sidecar))

    return [wiki.page(path) for path in wiki.layout.pages if is_touched(path)]


def asked_about(change: Change, everything: bool) -> list[Page]:
    """Generated pages only repeat what others say."""
    generated = change.head.generated_paths()
    pages = change.head.pages() if everything else touched(change, change.head)
    return [page for page in pages if page.path not in generated]
