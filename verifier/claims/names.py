"""What one cited name refers to."""

import posixpath
import re
from enum import Enum
from fnmatch import fnmatchcase

from verifier import limits
from verifier.classes import value_class
from verifier.pages.marks import SOURCE_WORDS
from verifier.pages.page import stem
from verifier.sources.locator import Locator
from verifier.text.characters import name_key
from verifier.text.patterns import regex
from verifier.wiki.files import from_folder, nfc
from verifier.wiki.layout import is_under, join
from verifier.wiki.links import files_named
from verifier.wiki.mentions import GLOB
from verifier.wiki.wiki import Wiki, remembered


class Kind(Enum):
    SOURCE = "source"
    RENAMED = "renamed"  # no such path, but one source has the file's name
    AMBIGUOUS = "ambiguous"
    PAGE = "page"  # stands for the sources that the page names
    MISSING = "missing"
    SUBMODULE = "submodule"  # inside one that is not checked out
    EXTERNAL = "external"  # a URL, a title, or a folder too large to search


@value_class
class Reference:
    name: str
    kind: Kind
    paths: tuple[str, ...] = ()
    locator: Locator | None = None
    is_loose: bool = False  # fits by its letters and digits only
    offset: int = 0
    is_page_link: bool = False  # it leads to a wiki page, or to one that nobody has written yet

    def at(self, offset: int) -> "Reference":
        return Reference(self.name, self.kind, self.paths, self.locator, self.is_loose, offset, self.is_page_link)

    @property
    def sources(self) -> tuple[str, ...]:
        return self.paths if self.kind in (Kind.SOURCE, Kind.RENAMED) else ()

    @property
    def is_exact(self) -> bool:
        """Whether it is plainly a name, and not words that happen to have a file's letters."""
        return not self.is_loose or bool(FILE_ENDING.search(self.name))

    @property
    def may_be_namesake(self) -> bool:
        """Whether the source that stands in for a missing one differs by more than the folders at the top."""
        if self.kind is not Kind.RENAMED:
            return False
        named, found = ([part for part in path.split("/")[:-1] if part.strip(".")] for path in (self.name, *self.paths))
        is_top_renamed = len(named) == 1 and named[0] not in found
        return not is_top_renamed and named[-1:] != found[-1:]


SUMMARIES = ("source", "summar", "paper", "article", "reference")  # how their folders and types start
_OF_SOURCES = regex(f"(?!raw|src)(?:{SOURCE_WORDS})")  # in other languages
_DOCUMENTS = (
    "md|markdown|mdx|txt|text|pdf|html?|xhtml|json|jsonl|vtt|srt|docx?|epub|csv|tsv|ya?ml|toml|rst|adoc|org|tex|xml|rtf"
    "|odt|pptx?|xlsx?|eml|mbox|mht|mhtml|log|ipynb|png|jpe?g|gif|webp|mp[34]|m4a|wav|py|go|rs|java|rb|sh|sql|cpp"
)
FILE_ENDING = regex(
    rf"""
    [./]   # a pattern that starts with a class of characters is searched for quickly
    (?: (?: (?<=[^\s./]\.) | (?<=\.\.)(?=md|pdf|txt) ) (?i:{_DOCUMENTS}) (?![\w/-]|\.\w)
      | (?<=\w/) [\w./-]{{0,200}}\w \.[A-Za-z]\w{{0,4}} (?![\w/.-]) )
    """,
    re.VERBOSE,
)
_IN_PASSING = regex(
    r"""
    [^`]`              # words before code marks
    | ^[^"]*"[^"]*$    # or before a quotation mark that is not closed
    | \.md/[^/]*\.md$  # this file or that one
    """,
    re.VERBOSE,
)
_PICTURE = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
_WORDS_OF_A_NOTE = 5  # before its last, which may be a site's name
_ABSOLUTE = regex(r"(?:~|[A-Za-z]:)?/")
_DOMAIN = regex(r"[\w-]+(?:\.[\w-]+)*\.(?:com|org|net|io|dev|ai|edu|gov|co|app|br|de|uk|cn)(?:/|$)")


def is_file_name(wiki: Wiki, name: str) -> bool:
    """Whether a name that fits nothing was meant as a file, rather than as a title or an address."""
    is_in_an_aside = name.count("(") + name.count("（") > name.count(")") + name.count("）")
    if is_in_an_aside or _IN_PASSING.search(name):
        return False
    in_sources = any(name.startswith(f"{folder}/") for folder in wiki.config.sources)
    last_of_many_words = name.rpartition(" ")[2] if name.count(" ") >= _WORDS_OF_A_NOTE else ""
    is_address = any(map(_DOMAIN.match, (name, posixpath.basename(name), last_of_many_words)))
    return in_sources or bool(FILE_ENDING.search(name) and not is_address)


def is_among_summaries(path: str) -> bool:
    folders = path.lower().split("/")[:-1]
    return any(folder.startswith(SUMMARIES) or _OF_SOURCES.fullmatch(folder) for folder in folders)


def _loosely(sources: list[str], name: str) -> list[str]:
    folders = [name_key(part) for part in name.split("/")[:-1] if part.strip(".")]
    found = [p for p in sources if [name_key(part) for part in p.split("/")[-len(folders) - 1 : -1]] == folders]
    base = name.rpartition("/")[2].casefold()
    for is_closer in (
        lambda path: nfc(path).casefold().endswith((f"/{base}", f"/{base}.md")),
        lambda path: nfc(stem(path)).casefold() == base,
        lambda path: posixpath.splitext(path)[1].casefold() == posixpath.splitext(base)[1],
        lambda path: not path.lower().endswith(_PICTURE),
    ):
        found = list(filter(is_closer, found)) or found
    return found


def _by_suffix(sources: list[str], name: str) -> list[str]:
    """The name is the end of a source's path, or that path is the end of its place in someone's clone."""
    if _ABSOLUTE.match(name):
        return sorted((path for path in sources if name.endswith(f"/{nfc(path)}")), key=len)[-1:]
    return [path for path in sources if nfc(path).endswith(f"/{name}")]


def _submodule(wiki: Wiki, name: str, paths: list[str]) -> str | None:
    """The submodule that holds the name. One that starts with no known folder may be relative to a submodule's top."""
    inside = (path for path in wiki.layout.submodules if any(is_under(p, path) for p in paths))
    if found := next(inside, None):
        return found
    if not wiki.layout.submodules or not is_file_name(wiki, name) or name.startswith("."):
        return None
    top, slash, _ = name.partition("/")
    bases = (wiki.root, *(join(wiki.root, folder) for folder in wiki.config.sources))
    is_known = (
        any(wiki.files.is_folder(join(base, top)) for base in bases)
        if slash
        else name.lower().endswith((".md", ".pdf", ".txt"))
    )
    return None if is_known else next(iter(wiki.layout.submodules))


def _as_folder(wiki: Wiki, name: str, paths: list[str]) -> Reference | None:
    """A whole one, or the part of it that a name such as `raw/talks/day-*.md` stands for."""
    for path in paths:
        folder, pattern = posixpath.split(path) if GLOB.search(name) else (path, "*")
        sources = filter(wiki.is_source, wiki.files.inside(folder))
        if meant := tuple(source for source in sources if fnmatchcase(nfc(source).removeprefix(f"{folder}/"), pattern)):
            is_small = len(meant) <= limits.FOLDER_SOURCES
            return Reference(name, Kind.SOURCE, meant) if is_small else Reference(name, Kind.EXTERNAL, (folder,))
    return None


def _fitting(wiki: Wiki, folder: str, name: str) -> Reference | None:
    is_relative = name.startswith(("./", "../"))
    bases = [folder] if is_relative else [wiki.root, "", folder, *(join(wiki.root, s) for s in wiki.config.sources)]
    paths = [from_folder(base, name.lstrip("/")) for base in dict.fromkeys(bases)]
    sources = [path for path in wiki.files.like(name) if wiki.is_source(path)]

    def found(kind: Kind, fitting: list[str], is_loose: bool = False) -> Reference:
        """A paper and its text, side by side under one name, are one source."""
        meant = {posixpath.splitext(path)[0] for path in fitting} if kind is Kind.SOURCE else set(fitting)
        return Reference(name, Kind.AMBIGUOUS if len(meant) > 1 else kind, tuple(fitting), is_loose=is_loose)

    if exact := [source for path in paths[: 3 if "/" in name else 1] for source in sources if nfc(source) == path]:
        return found(Kind.SOURCE, exact[:1])
    if by_suffix := _by_suffix(sources, name):
        return found(Kind.SOURCE, by_suffix)
    pages = [path for path in files_named(wiki, folder, name) if wiki.is_page(path)]
    loose = _loosely(sources, name) if name_key(name) else []
    if loose and not (is_relative and (pages or wiki.files.exactly(paths[0]))):
        return found(Kind.SOURCE, loose, is_loose=True)
    if pages:  # a summary often shares its name with the page on its subject
        return found(Kind.PAGE, list(filter(is_among_summaries, pages)) or pages)
    if submodule := _submodule(wiki, name, paths):
        return Reference(name, Kind.SUBMODULE, (submodule,))
    if "/" in name and (whole := _as_folder(wiki, name, paths)):
        return whole
    namesakes = [path for path in sources if nfc(posixpath.basename(path)) == posixpath.basename(name)]
    has_words_before = " ../" in name or any(name.endswith(f" {wiki.from_root(path)}") for path in namesakes)
    if has_words_before:
        return None
    if len(namesakes) == 1 and not any(map(wiki.files.exactly, paths)):
        return Reference(name, Kind.RENAMED, tuple(namesakes))
    return None


@remembered
def look_up(wiki: Wiki, key: tuple[str, str]) -> Reference:
    """Resolve a name as seen from a folder. A source wins over a page, and an exact name over a loose one."""
    folder, name = key[0], nfc(key[1]).replace("\\", "/")
    may_be_folder = "/" in name and (GLOB.search(name) or wiki.files.is_folder_name(posixpath.basename(name)))
    may_fit = may_be_folder or wiki.layout.submodules or wiki.files.like(name)  # most words do not
    found = _fitting(wiki, folder, name) if may_fit else None
    return found or Reference(name, Kind.MISSING if is_file_name(wiki, name) else Kind.EXTERNAL)
