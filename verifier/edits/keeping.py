"""The proof that a draft still has every word, link, cell and comment that its operation did not name."""

from collections import Counter

from verifier.edits.draft import Draft
from verifier.edits.tokens import gained_tokens, likeliest_line, lost_tokens
from verifier.errors import Refused
from verifier.text.encoding import decode
from verifier.text.words import shorten
from verifier.wiki.layout import PAGE_EXTENSIONS


def _versions(draft: Draft) -> dict[str, tuple[str, str]]:
    """The text of each page, list or log before and after, by the path that it had. To delete a file is to name it."""
    start = draft.start
    generated = start.generated_paths()
    later = {old: new for new, old in draft.origins.items()}
    found = {}
    for path in dict.fromkeys(draft.origins.get(path, path) for path in draft.changed):
        now = later.get(path, path)
        is_markdown = path.lower().endswith(PAGE_EXTENSIONS) or path in start.logs
        is_edited = draft.files.get(now) is not None and now not in draft.adopted
        if is_markdown and is_edited and not start.is_source(path) and path not in generated:
            before = decode(start.snapshot.read(path)) if path in start.snapshot else ""
            found[path] = before, draft.text(now)
    return found


def refuse_unless_kept(draft: Draft) -> None:
    """What was named as moving must have arrived in another file."""
    versions = _versions(draft)
    arrived = Counter[str]()
    if draft.moved_out:
        for before, after in versions.values():
            arrived += gained_tokens(before, after)
    for path, (before, after) in versions.items():
        missing = lost_tokens(before, after) - draft.taken_out[path]
        found = missing & draft.moved_out.get(path, Counter()) & arrived
        arrived -= found
        if lost := missing - found:
            line, tokens = likeliest_line(before, after, lost)
            raise Refused(
                "text_lost",
                f"{path}:{line} would lose text that this write was not asked to remove, so nothing was written: "
                f"{shorten(' '.join(tokens), 300)}\nKeep it in the new wording, or first remove it by hand",
            )
