"""Earlier releases took the SHA-1 of an uncommitted file's own bytes for its id, and stored overrides rest on that."""

from contextlib import suppress

from verifier.errors import Unreadable
from verifier.git.snapshot import blob_id
from verifier.text.patterns import regex
from verifier.wiki.wiki import Wiki

_BLOB_ID = regex(r"\b[0-9a-f]{40,64}\b")


def with_former_ids(wiki: Wiki, subject: str) -> list[str]:
    files, ids = wiki.snapshot, set(_BLOB_ID.findall(subject))
    if not ids:
        return []
    subjects = []
    for path in (own for own in wiki.own_paths() if files.id(own) in ids):
        with suppress(Unreadable):
            data = files.read(path)
            with_crlf = data.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")
            subjects += [subject.replace(files.id(path), blob_id(saved)) for saved in (data, with_crlf)]
    return subjects
