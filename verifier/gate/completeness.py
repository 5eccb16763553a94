"""What a change loses can be checked only if what it replaced can be read."""

from verifier import limits
from verifier.diff.change import Change
from verifier.errors import CannotCheck, LfsPointer, NotInClone, Unreadable
from verifier.gate.call import Call
from verifier.gate.policy import choose_rules, is_on
from verifier.git.repository import SYMLINK
from verifier.git.snapshot import Snapshot
from verifier.pages.page import has_archive_name
from verifier.rules.gate import page_unreadable
from verifier.rules.quotes.source_edits import source_modified
from verifier.text.encoding import decode
from verifier.text.patterns import regex
from verifier.text.words import words
from verifier.wiki.layout import is_under
from verifier.wiki.overrides import fingerprint, read_overrides

# What mending a page may change: a conflict's markers, NUL bytes, and the labels of footnotes.
_NO_CONTENT = regex(r"(?m)^(?:<{7}|>{7}|={7}|\|{7}).*|\x00|\[\^[^\]\s]{1,200}\]")


def require_filters(change: Change) -> None:
    """A blob that loses its filter reads as other text, though git shows no change to it."""
    base, head = change.base.snapshot, change.head.snapshot
    unfiltered = base.filtered.keys() - head.filtered.keys()
    for path in sorted(unfiltered.intersection(change.base.own_paths()) if unfiltered else ()):
        if not change.differs(path) and base.read(path) != head.read(path):
            raise CannotCheck(
                f"{path} has lost its filter `{base.filtered[path]}`, so a checkout cannot read it. Put its line back "
                "in .gitattributes, or publish it in the clear with `git add --renormalize`"
            )


def require_earlier_content(change: Change) -> None:
    """Otherwise a page that is only an LFS pointer here would read as a page that had no claims."""
    base = change.base
    archives = filter(has_archive_name, change.differing(base.snapshot.entries))
    for path in change.differing([*base.layout.pages, *base.layout.sidecars.values(), *base.logs, *archives]):
        try:
            base.snapshot.read(path, limits.PAGE_BYTES)
        except LfsPointer as error:
            raise NotInClone(
                f"the earlier version of {path} is a Git LFS pointer whose content is missing from this clone, "
                "so nothing was checked. Run `git lfs fetch --all`"
            ) from error
        except Unreadable:
            continue  # it is so in every clone: see `require_earlier_claims`


def _lines(files: Snapshot, path: str) -> set[tuple[str, ...]] | None:
    """The words of each line that has any. None for a file that is no text."""
    try:
        text = _NO_CONTENT.sub("", decode(files.read(path)))
    except Unreadable:
        return None
    return {words(line) for line in text.splitlines()} - {()}


def _keeps_every_line(change: Change, path: str) -> bool:
    """As a change does that splits a long page, or keeps both sides of a conflict."""
    base, head = change.base.snapshot, change.head.snapshot
    written = change.differing(change.head.layout.pages)
    if base.entries[path].mode == SYMLINK or base.id(path) in map(head.id, written):
        return True
    lines = _lines(base, path)
    return lines is not None and not lines.difference(*(_lines(head, page) or () for page in written))


def require_earlier_claims(change: Change) -> None:
    """A page that cannot be parsed has claims all the same. Only a person's override lets a change drop its words."""
    base, head = change.base, change.head
    for path in change.differing(base.layout.pages):
        fault = base.page(path).fault
        is_reported = head.is_page(path) and head.page(path).fault
        if not fault or is_reported or path in base.logs or _keeps_every_line(change, path):
            continue
        needed = fingerprint(page_unreadable.id, base.id(path))
        if not any(override.fingerprint == needed for override in read_overrides(head.policy_files, head.root)):
            raise CannotCheck(
                f"the earlier version of {path} cannot be read, since {fault[0]}, so what this change loses was not "
                "checked. Keep each of its lines, here or on another page. Or restore it, and have a person run "
                f"`wiki override {needed} --reason TEXT` before it is changed"
            )


def _unread_submodules(change: Change) -> list[str]:
    """Those that one side lacks, unless the other has the very same commit."""
    base, head = change.base, change.head
    commits = {head.snapshot.entries[path].id for path in head.layout.submodules}
    earlier = [path for path in base.layout.submodules if base.snapshot.entries[path].id not in commits]
    return earlier + [
        path for path in head.layout.submodules if any(is_under(source, path) for source in base.layout.sources)
    ]


def require_submodules(call: Call, change: Change) -> None:
    """Otherwise the sources in one would read as new, or as unchanged, whatever was done to them."""
    unread = _unread_submodules(change)
    if (
        unread
        and source_modified in choose_rules(call.select, call.ignore)
        and is_on(change.head.config, source_modified)
    ):
        raise NotInClone(
            f"the submodule {unread[0]} holds sources and has changed, but one of its two commits is missing from this "
            "clone, so nothing was checked. Run `git submodule update --init`, and `git fetch --unshallow` in it. "
            "Where that cannot be done, a person can pass the change with `--ignore source-modified`"
        )
