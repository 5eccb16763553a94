"""The pages whose claims and beliefs a judge is asked about."""

from verifier.diff.change import Change
from verifier.diff.files import touched_pages
from verifier.pages.page import Page


def asked_about(change: Change, everything: bool) -> list[Page]:
    """Generated pages only repeat what others say."""
    generated = change.head.generated_paths()
    pages = change.head.pages() if everything else touched_pages(change, change.head)
    return [page for page in pages if page.path not in generated]
