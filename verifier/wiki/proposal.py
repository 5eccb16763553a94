"""The configuration that fits a repository whose wiki is not in `wiki/` and `raw/`."""

import json
import posixpath
import re
from collections import Counter
from contextlib import suppress

from verifier import limits
from verifier.errors import CannotCheck, NoPages, Unreadable
from verifier.git.snapshot import Snapshot
from verifier.text.encoding import decode
from verifier.text.nearest import nearest_name
from verifier.wiki.config import CONFIG
from verifier.wiki.layout import PAGE_EXTENSIONS, is_under, join
from verifier.wiki.wiki import Wiki

_SOURCE_WORDS = ("source", "clip", "inbox", "paper", "transcript", "reference", "article", "input")
_PAGE_WORDS = ("wiki", "notes", "pages", "knowledge", "vault", "content")
_RAW = re.compile(r"(?<![a-z])raw(?![a-z])")
_DOCUMENT_PATH = re.compile(r"(?<![\w./-])([\w.-]{1,80})/[^\n\[\]`\"]{1,300}?\.(?:md|txt|pdf|html|vtt|srt|docx|epub)\b")
_PLAIN_YAML = re.compile(r"[\w/-]*[^\W\d][\w/-]*")
_MOST_READ = 500


def _outermost(folders: list[str]) -> list[str]:
    return sorted({f for f in folders if not any(is_under(f, other) for other in folders if other != f)})


def _cited_folders(files: Snapshot, root: str, pages: list[str]) -> list[str]:
    """The top folders of the documents that these pages name by path."""
    cited = Counter[str]()
    for page in pages[:_MOST_READ]:
        with suppress(Unreadable):  # it names nothing, and the gate reports it once it is a page
            named = _DOCUMENT_PATH.finditer(decode(files.read(join(root, page), limits.PAGE_BYTES)))
            cited.update({found[1] for found in named if join(root, found[0]) in files})
    return [folder for folder, count in cited.items() if count]


def propose(files: Snapshot, root: str) -> dict[str, list[str]]:
    """`pages` and `sources`, each left out if nothing fits."""
    paths = [path[len(root) :].lstrip("/") for path in files.entries if is_under(path, root)]
    paths = [path for path in paths if "/." not in f"/{path}" and "node_modules/" not in path]
    markdown = [path for path in paths if path.lower().endswith(PAGE_EXTENSIONS)]
    folders = {"/".join(path.split("/")[:depth]) for path in paths for depth in range(1, min(path.count("/"), 3) + 1)}
    names = {folder: posixpath.basename(folder).lower() for folder in folders}
    raw = _outermost([folder for folder, name in names.items() if _RAW.search(name)])
    markdown = [path for path in markdown if not any(is_under(path, folder) for folder in raw)]
    pages = [
        f
        for f, name in names.items()
        if any(word in name for word in _PAGE_WORDS) and any(is_under(p, f) for p in markdown)
    ]
    # `my-wiki/wiki` beside `my-wiki/raw`: the inner folder holds the pages.
    pages = _outermost([f for f in pages if not any(is_under(source, f) for source in raw)] or pages)
    named = [
        f for f, name in names.items() if any(word in name for word in _SOURCE_WORDS) and (not raw or "/" not in f)
    ]
    cited = _cited_folders(files, root, [path for path in markdown if any(is_under(path, f) for f in pages)])
    beside = [f for f in named + cited if not any(is_under(f, page) or is_under(page, f) for page in pages)]
    sources = _outermost(raw + beside)
    if not pages:
        tops = Counter(
            path.rpartition("/")[0].partition("/")[0]
            for path in markdown
            if not any(is_under(path, f) for f in sources)
        )
        pages = ["."] if tops[""] > 2 or list(tops) == [""] else sorted(filter(None, tops))
    return {key: value for key, value in (("pages", pages), ("sources", sources)) if value}


def as_yaml(settings: dict[str, list[str]]) -> str:
    def written(path: str) -> str:
        return path if _PLAIN_YAML.fullmatch(path) else json.dumps(path, ensure_ascii=False)

    return "".join(f"{key}: [{', '.join(map(written, paths))}]\n" for key, paths in settings.items())


def no_pages(wiki: Wiki) -> NoPages:
    settings, folders = propose(wiki.snapshot, wiki.root), [folder or "." for folder in wiki.config.pages]
    message = f"no pages found in {', '.join(f'{join(wiki.root, folder)}/' for folder in folders)}"
    if settings.get("pages", folders) == folders:
        return NoPages(f"{message}: add a markdown page there, or name the pages' folder with `pages:` in {CONFIG}")
    return NoPages(f"{message}. This {join(wiki.root, CONFIG)} fits what is here:\n\n{as_yaml(settings)}")


def refuse_misspelt_folders(head: Wiki, base: Wiki) -> None:
    """A folder of pages may not exist yet. But with a near namesake beside it, its pages would go unchecked."""
    for name in head.config.pages if len(head.config.pages) > 1 else ():
        folder = join(head.root, name)
        if not any(wiki.files.is_folder(folder) or folder in wiki.snapshot for wiki in (head, base)):
            unchecked = (
                path
                for path in head.snapshot.entries
                if path.lower().endswith(PAGE_EXTENSIONS) and not (head.is_page(path) or head.is_source(path))
            )
            folders = {
                "/".join(path.split("/")[: folder.count("/") + 1])
                for path in unchecked
                if path.count("/") > folder.count("/")
            }
            if nearest := nearest_name(folder, folders, cutoff=75):
                raise CannotCheck(
                    f'`pages:` names "{name}", which is no folder here: did you mean "{head.from_root(nearest)}"?'
                )
