"""Which pages may concern something, told from their raw text. Each search errs towards finding, and parses no page."""

import html
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import compress
from typing import Any, NamedTuple, TypeVar
from urllib.parse import unquote

from verifier.cache.sketches import Sketch, Tag
from verifier.pages.frontmatter import Frontmatter, read_frontmatter, texts
from verifier.pages.keys import KEYS
from verifier.pages.likeness import raw_title, sentence_sample, spelling_key
from verifier.pages.marks import SOURCE_WORDS
from verifier.pages.page import Page, stem
from verifier.text.characters import clean, letters_of, name_key, name_keys
from verifier.text.finding import holders, most_in_a_line
from verifier.text.grouping import grouped
from verifier.text.nearest import has_nearly
from verifier.text.patterns import regex
from verifier.text.words import likely_words
from verifier.wiki.files import nfc
from verifier.wiki.results import observed
from verifier.wiki.sketching import Sketcher
from verifier.wiki.wiki import Wiki, remembered_throughout

T = TypeVar("T")

_LOGSEQ_PROPERTIES = regex(r"\s*+(?:# .*\n\s*+)?(?:[ \t]*+(?:- )?[\w-]+::.*\n?)++")
_LOGSEQ_ALIAS = regex(r"^[ \t]*+(?:- )?alias::(.*)", re.MULTILINE)
_LOGSEQ_NAME = regex(r"\[\[([^\[\]]+)\]\]|([^\s,\[#][^,]*)")

GLOB = regex(r"/[\w.-]{0,200}+\*[\w*-]{0,200}+\.\w")  # in a file's name, as in `raw/day-*.md`

_ID_KEY = regex(r"""id["']? *:""")
_NEW_BLOCK = regex(r"\n(?=[ \t]*+(?:\n|[-*+] |\|))")
_LINK_DEFINITION = regex(r"\[(?<!\[\[)(?!\^)[^\[\]]++\]:")
_MAY_BE_QUOTED = regex(
    r"""
      ["＂“”„«»「『〝‹›] (?=[^\s.,;:)\]]|\.\.) (?P<double>(?:[^"＂“”„«»」』〞〟‹›\n]|\n(?!\n))++)
    | [‚‘'](?<!\w.) (?=\S) (?P<single>(?:[^'‘’\n]|\n(?!\n)|['’](?=\w))++)
    | >(?<![^\n\ \t].) (?=(?P<blockquote>.*+))
    | (?:&quot;|&ldquo;|<q>) (?P<in_html>[^&<\n]++)
    """,
    re.VERBOSE,
)
_NOT_SHOWN = regex(r"\]\([^()\s]*\)|\[\[[^\[\]|]*\||\[\^[^\]\s]*\]|</?\w[^<>]*>")
_OMISSION = regex(r"…|\.\.\.|\. \. \.|\[[^\[\]]*\](?!\])")
_BRACKET_SOON = regex(r"\W{0,6}?[\[(（]")
_LEAST_WORDS, _LEAST_CITED_WORDS = 4, 3
_LEAST_RUN, _LONGEST_NAME = 10, 300  # bytes, and characters
_LABEL = regex(rf"(?:{SOURCE_WORDS})[\w ]{{0,12}}[*_\]]{{0,3}} ?(?:[:：|]|$)", re.MULTILINE)
_AROUND_A_NAME = regex(r"""[\n\[\]()（）<>/\\|#^`"“”,;:，；：、·—–.*]| - | and """)
_BRACKETED = regex(r"[\[(（][^\[\]()（）]*+(?:\]:.*|\([^()]*+\)[^\[\]()]*+)?")


def aliases_of(frontmatter: Frontmatter) -> list[str]:
    values = frontmatter.values
    return [nfc(alias).casefold() for alias in texts([values.get("aliases"), values.get("alias")])]


def _logseq_aliases(text: str) -> list[str]:
    """Logseq's properties are the `key:: value` lines that open a page."""
    properties = _LOGSEQ_PROPERTIES.match(text)
    values = _LOGSEQ_ALIAS.findall(properties[0]) if properties else []
    names = (linked or plain for value in values for linked, plain in _LOGSEQ_NAME.findall(value))
    return [nfc(name.strip()).casefold() for name in names]


def _other_names(text: str) -> Iterator[Tag]:
    """A page's aliases, and its id."""
    if "alias" in text or _ID_KEY.search(text):
        frontmatter = read_frontmatter(text)
        yield from (("alias", alias) for alias in [*aliases_of(frontmatter), *_logseq_aliases(text)])
        if frontmatter.text("id"):
            yield "record", frontmatter.text("id")


def names_of(page: Page) -> set[str]:
    """All that a link or a citation may call it. A site's link to a folder leads to its index."""
    folder = page.path.split("/")[-2:-1] if stem(page.path).lower() == "index" else []
    return {unquote(stem(page.path)), *folder, *(name for _, name in _other_names(page.text))}


class _Texts(NamedTuple):
    """Parts of a page. Each is reduced to its letters and digits, in UTF-8."""

    whole: bytes = b""  # with a line for each block, unless the targets of its links may stand in other blocks
    quoted: tuple[bytes, ...] = ()  # the letters alone of whatever may be a quote


class _Names(NamedTuple):
    """The same, with a line for each stretch that may be a name."""

    citing: bytes = b""  # the blocks in which a name can stand for the sources of a statement that quotes nothing
    bracketed: bytes = b""  # links and asides


def _may_be_cited(found: re.Match[str]) -> bool:
    """Whether a bracket soon follows some quoted words, or a footnote's label opens their line."""
    text = found.string
    line = text[max(0, found.start() - _LONGEST_NAME) : found.start()].rpartition("\n")[2]
    return bool(_BRACKET_SOON.match(text, found.end())) or "[^" in line or "^[" in line


def _quoted_runs(text: str) -> Iterator[bytes]:
    """Of each, the longest part from which the writer left nothing out. A few uncited words are never looked up."""
    for found in _MAY_BE_QUOTED.finditer(text):
        shown, is_cited = found[str(found.lastgroup)], _may_be_cited(found)
        if likely_words(shown) >= (_LEAST_CITED_WORDS if is_cited else _LEAST_WORDS):
            parts = _OMISSION.split(_NOT_SHOWN.sub("]]", shown))
            run = max((letters_of(clean(part)).encode() for part in parts), key=len)
            if is_cited or len(run) >= _LEAST_RUN:
                yield run


def _citing_blocks(blocks: list[str]) -> Iterator[bool]:
    """Whether each is the frontmatter, has a note or a label for sources, or stands under such a label."""
    is_under_label = blocks[0].lstrip().startswith(("---", "+++"))
    for block in blocks:
        has_label = bool(_LABEL.search(block.lower()))
        is_heading = block.lstrip().startswith("#")
        if is_heading or (has_label and block.rstrip("*_ \n").endswith((":", "："))):
            is_under_label = has_label
        yield is_under_label or has_label or "^[" in block or "[^" in block


def _as_names(text: str) -> bytes:
    return "\n".join(["", *name_keys(_AROUND_A_NAME.split(text.lower())).split(), ""]).encode()


def _sketch_tags(wiki: Wiki, path: str) -> Sketch:
    text = wiki.text(path)
    names = list(_other_names(text))
    called = {spelling_key(name) for name in [raw_title(text), *(name for kind, name in names if kind == "alias")]}
    likeness = (
        *(("called", name) for name in sorted(called) if name),
        *(("says", str(checksum)) for checksum in sentence_sample(text)),
    )
    signs = {"colons": ":::" in text, "glob": GLOB.search(text)}
    return Sketch((*names, *likeness, *((sign, "") for sign, is_there in signs.items() if is_there)), likeness)


def _unescaped(text: str) -> str:
    return html.unescape(unquote(text))


def _sketch_texts(wiki: Wiki, path: str) -> Sketch:
    text = wiki.text(path)
    unescaped = _unescaped(text)
    whole = name_key(unescaped) if _LINK_DEFINITION.search(text) else name_keys(_NEW_BLOCK.split(unescaped))
    return Sketch((), tuple(_Texts(whole.encode(), tuple(set(_quoted_runs(text))))))


def _sketch_names(wiki: Wiki, path: str) -> Sketch:
    text = _unescaped(wiki.text(path))
    blocks = _NEW_BLOCK.split(text)
    citing = blocks if KEYS.search(text) else compress(blocks, _citing_blocks(blocks))  # any may be its legend
    return Sketch((), tuple(_Names(_as_names("\n".join(citing)), _as_names("\n".join(_BRACKETED.findall(text))))))


def _each_page(wiki: Wiki) -> dict[str, str]:
    return {path: path for path in wiki.layout.pages}


PAGES = Sketcher("pages", _each_page, _sketch_tags, Sketch((), ()))
_TEXTS = Sketcher("texts", _each_page, _sketch_texts, Sketch((), tuple(_Texts())))
_NAMES = Sketcher("names", _each_page, _sketch_names, Sketch((), tuple(_Names())))


def sketch_pages(wiki: Wiki) -> None:
    """Fill the cache for the checks that will follow."""
    if wiki.store.cache.path:
        PAGES.complete(wiki)
        _TEXTS.complete(wiki)
        _NAMES.complete(wiki)


@observed
def pages_with_alias(wiki: Wiki, name: str) -> list[str]:
    return PAGES.tagged(wiki, ("alias", nfc(name).casefold()))


@remembered_throughout
def _part(wiki: Wiki, name: str) -> dict[str, Any]:
    """That field of each page's `_Texts`."""
    at = _Texts._fields.index(name)
    return {path: _TEXTS.value(wiki, path)[at] for path in wiki.layout.pages}


def _some(texts: dict[str, T], paths: Iterable[str] | None) -> dict[str, T]:
    return texts if paths is None else {path: texts[path] for path in paths}


def mentioning(wiki: Wiki, names: Iterable[str], among: Iterable[str] | None = None) -> set[str]:
    """The pages that have the letters and digits of one of these names."""
    keys = {name_key(name).encode() for name in names}
    texts = _some(_part(wiki, "whole"), among) if keys else {}
    return {path for key in keys for path in holders(texts, key)}


def _naming(wiki: Wiki, names: Collection[str], part: str) -> set[str]:
    spellings = {_as_names(spelling) for name in names for spelling in (name, name_key(name), name.replace("___", "/"))}
    texts = {path: getattr(_Names(*_NAMES.value(wiki, path)), part) for path in mentioning(wiki, names)}
    return {path for spelling in spellings for path in holders(texts, spelling)}


def citing(wiki: Wiki, names: Collection[str]) -> set[str]:
    return _naming(wiki, names, "citing")


def linking(wiki: Wiki, names: Collection[str]) -> set[str]:
    return _naming(wiki, names, "bracketed")


def with_words(wiki: Wiki, stems: Iterable[str]) -> list[str]:
    """The pages that have all of these in one paragraph, list item or row."""
    keys = sorted({name_key(stem).encode() for stem in stems}, key=len, reverse=True)
    texts = _part(wiki, "whole")
    for key in keys:
        texts = _some(texts, holders(texts, key))
    blocks = ((path, block) for path, text in texts.items() for block in text.split(b"\n"))
    return sorted({path for path, block in blocks if all(key in block for key in keys)})


def with_both(wiki: Wiki, names: Collection[str], others: Collection[str]) -> set[str]:
    """The pages that link to one of the names, and have one of the others in that paragraph, list item or row."""
    keys, other_keys = ({name_key(text).encode() for text in texts} for texts in (names, others))
    found = set()
    for path in mentioning(wiki, others, linking(wiki, names)):
        blocks = (block for block in _part(wiki, "whole")[path].split(b"\n") if any(map(block.__contains__, keys)))
        if any(key in block for block in blocks for key in other_keys):
            found.add(path)
    return found


def with_most_words(wiki: Wiki, stems: Iterable[str], share: float) -> list[str]:
    """The pages that have that share of these in one paragraph, list item or row. Those with more come first."""
    keys, texts = {name_key(stem).encode() for stem in stems} - {b""}, _part(wiki, "whole")
    least, best = share * len(keys), {}
    for path, found in grouped((path, key) for key in keys for path in holders(texts, key)).items():
        if len(found) >= least:
            best[path] = most_in_a_line(texts[path], found)
    return sorted((path for path in best if best[path] >= least), key=lambda path: (-best[path], path))


def with_quotes(wiki: Wiki, among: Iterable[str]) -> list[str]:
    return [path for path in among if _part(wiki, "quoted")[path]]


def quoting(wiki: Wiki, letters: bytes, among: Iterable[str] | None = None) -> set[str]:
    """The pages that may quote a text with these letters, well or badly."""
    runs = _some(_part(wiki, "quoted"), among)
    return {path for path in runs if any(has_nearly(letters, run) for run in runs[path])}
