"""The configuration that fits a repository whose wiki is not in `wiki/` and `raw/`."""

import json
import posixpath
from collections import Counter
from contextlib import suppress

from verifier import limits
from verifier.errors import CannotCheck, NoPages, Unreadable
from verifier.git.snapshot import Snapshot
from verifier.text.encoding import decode
from verifier.text.nearest import nearest_name
from verifier.text.patterns import regex
from verifier.wiki.config import CONFIG
from verifier.wiki.layout import PAGE_EXTENSIONS, is_under, join
from verifier.wiki.wiki import Wiki

_SOURCE_WORDS = ("source", "clip", "inbox", "paper", "transcript", "reference", "article", "input")
_PAGE_WORDS = ("wiki", "notes", "pages", "knowledge", "vault", "content")
_RAW = regex(r"(?<![a-z])raw(?![a-z])")
_DOCUMENT_PATH = regex(r"(?<![\w./-])([\w.-]{1,80})/[^\n\[\]`\"]{1,300}?\.(?:md|txt|pdf|html|vtt|srt|docx|epub)\b")
_PLAIN_YAML = regex(r"[\w/-]*[^\W\d][\w/-]*")
_MOST_READ = 500


def _outermost(folders: list[str]) -> list[str]:
    return sorted({f for f in folders if not any(is_under(f, other) for other in folders if other != f)})


def _cited_folders(files: Snapshot, root: str, pages: list[str]) -> list[str]:
    """The top folders of the documents that these pages name by path."""
    cited = set[str]()
    for page in pages[:_MOST_READ]:
        with suppress(Unreadable):  # it names nothing, and the gate reports it once it is a page
            named = _DOCUMENT_PATH.finditer(decode(files.read(join(root, page), limits.PAGE_BYTES)))
            cited.update(found[1] for found in named if join(root, found[0]) in files)
    return [folder for folder in cited if "template" not in folder.lower()]


def _is_in_any(path: str, folders: list[str]) -> bool:
    return any(is_under(path, folder) for folder in folders)


def _visible_paths(files: Snapshot, root: str) -> list[str]:
    paths = [path[len(root) :].lstrip("/") for path in files.entries if is_under(path, root)]
    return [path for path in paths if "/." not in f"/{path}" and "node_modules/" not in path]


def _folder_names(paths: list[str]) -> dict[str, str]:
    """The folders down to the third level, each with its own name in lower case."""
    folders = {"/".join(path.split("/")[:depth]) for path in paths for depth in range(1, min(path.count("/"), 3) + 1)}
    return {folder: posixpath.basename(folder).lower() for folder in folders}


def _named_with(words: tuple[str, ...], names: dict[str, str]) -> list[str]:
    return [folder for folder, name in names.items() if any(word in name for word in words)]


def _page_folders(names: dict[str, str], markdown: list[str], raw: list[str]) -> list[str]:
    found = [folder for folder in _named_with(_PAGE_WORDS, names) if any(is_under(path, folder) for path in markdown)]
    # `my-wiki/wiki` beside `my-wiki/raw`: the inner folder holds the pages.
    inner = [folder for folder in found if not any(is_under(source, folder) for source in raw)]
    return _outermost(inner or found)


def _source_folders(names: dict[str, str], raw: list[str], cited: list[str], pages: list[str]) -> list[str]:
    named = [folder for folder in _named_with(_SOURCE_WORDS, names) if not raw or "/" not in folder]
    beside = [f for f in named + cited if not any(is_under(f, page) or is_under(page, f) for page in pages)]
    return _outermost(raw + beside)


def _wherever_markdown_is(markdown: list[str], sources: list[str]) -> list[str]:
    tops = Counter(path.rpartition("/")[0].partition("/")[0] for path in markdown if not _is_in_any(path, sources))
    return ["."] if tops[""] > 2 or list(tops) == [""] else sorted(filter(None, tops))


def _markdown_outside(paths: list[str], folders: list[str]) -> list[str]:
    return [path for path in paths if path.lower().endswith(PAGE_EXTENSIONS) and not _is_in_any(path, folders)]


def propose(files: Snapshot, root: str) -> dict[str, list[str]]:
    """`pages` and `sources`, each left out if nothing fits."""
    paths = _visible_paths(files, root)
    names = _folder_names(paths)
    raw = _outermost([folder for folder, name in names.items() if _RAW.search(name)])
    markdown = _markdown_outside(paths, raw)
    pages = _page_folders(names, markdown, raw)
    cited = _cited_folders(files, root, [path for path in markdown if _is_in_any(path, pages)])
    sources = _source_folders(names, raw, cited, pages)
    settings = {"pages": pages or _wherever_markdown_is(markdown, sources), "sources": sources}
    return {key: value for key, value in settings.items() if value}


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


def _unchecked_folders(wiki: Wiki, depth: int) -> set[str]:
    """The folders at one depth that hold markdown which is neither a page nor a source."""
    markdown = (path for path in wiki.snapshot.entries if path.lower().endswith(PAGE_EXTENSIONS))
    unchecked = (path for path in markdown if not (wiki.is_page(path) or wiki.is_source(path)))
    return {"/".join(path.split("/")[:depth]) for path in unchecked if path.count("/") >= depth}


def refuse_misspelt_folders(head: Wiki, base: Wiki) -> None:
    """A folder of pages may not exist yet. But with a near namesake beside it, its pages would go unchecked."""
    if len(head.config.pages) < 2:
        return
    for name in head.config.pages:
        folder = join(head.root, name)
        if any(wiki.files.is_folder(folder) or folder in wiki.snapshot for wiki in (head, base)):
            continue
        if nearest := nearest_name(folder, _unchecked_folders(head, folder.count("/") + 1), cutoff=75):
            raise CannotCheck(
                f'`pages:` names "{name}", which is no folder here: did you mean "{head.from_root(nearest)}"?'
            )
