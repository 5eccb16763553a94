"""Trace the facts of a statement that quotes nothing to its sources. A fact that is found is not thereby supported."""

from collections.abc import Iterable, Iterator

from verifier.claims.citations import cited
from verifier.claims.declared import WEB_ADDRESS, links_to_sources, listed_by
from verifier.claims.evidence import behind_its_links, named_by, page_sources, reach
from verifier.claims.names import Kind, Reference
from verifier.claims.references import at_origin
from verifier.claims.statements import Statement, claims
from verifier.classes import value_class
from verifier.pages.marks import SOURCE_LABEL
from verifier.pages.page import Page
from verifier.sources.formats.table import format_of
from verifier.sources.source import Source
from verifier.text.facts import Fact
from verifier.text.occurrences import occurrences_in
from verifier.text.patterns import regex
from verifier.text.spans import starting_in
from verifier.text.words import terms_of
from verifier.wiki.all_sources import sources_with_words
from verifier.wiki.links import follow
from verifier.wiki.wiki import Wiki, remembered

_SHORT_SOURCE = 4000  # characters
_SOURCE_LABEL = regex(f"{SOURCE_LABEL}[:：]")
_IDENTIFIER = regex(r"-{0,2}[A-Za-z_][\w.:/-]{2,80}(?:\(\)|\[\])?")
_IS_COINED = regex(r"[a-z][A-Z]|[A-Za-z\d][_.:-][A-Za-z\d]|^--")  # no word of any language


@value_class
class Basis:
    """The sources that a statement rests on."""

    paths: tuple[str, ...] = ()  # that could be read
    is_whole: bool = False  # whether there are some, and no others


def _text_of_missing(wiki: Wiki, name: Reference) -> list[str]:
    """A PDF that git ignores may have its text in a folder below its own, as the one source of its name."""
    if name.kind is not Kind.MISSING or not format_of(name.name).takes_bytes:
        return []
    namesakes = [path for path in wiki.files.like(name.name) if wiki.is_source(path)]
    if len(namesakes) != 1 or not format_of(namesakes[0]).is_plain:
        return []
    folders = {folder for folder in name.name.split("/")[:-1] if folder.strip(".")}
    return namesakes if folders.issubset(namesakes[0].split("/")) else []


def _basis(wiki: Wiki, page: Page, references: Iterable[Reference]) -> Basis:
    found = reach(wiki, page, references)
    paths = [*found.sources, *(path for name in found.elsewhere for path in _text_of_missing(wiki, name))]
    read = {path: source for path in paths if isinstance(source := wiki.source(path), Source)}
    whole = [path for path, source in read.items() if not source.fault]
    return Basis(tuple(read), bool(whole) and len(whole) == len(found.sources) and not found.elsewhere)


@remembered
def declared_basis(wiki: Wiki, page: Page) -> Basis:
    return _basis(wiki, page, listed_by(wiki, page))


@remembered
def _led_up_to(wiki: Wiki, page: Page) -> dict[Statement, Statement]:
    return {statement: claim for claim in claims(wiki, page) for statement in claim.lead}


def is_cited(wiki: Wiki, statement: Statement) -> bool:
    """By a citation of its own, or by the next one in its paragraph."""
    return bool(statement.clauses) or statement in _led_up_to(wiki, statement.page)


def _pointers(wiki: Wiki, statement: Statement) -> Iterator[Reference]:
    """What it points to without citing it: a link to a source or to the web, or a footnote that is a remark."""
    page, inline = statement.page, statement.wording.inline
    texts = [inline.cut(inline.written, statement.start, statement.end)]
    for piece in starting_in(inline.footnotes, statement.start, statement.block.end):
        note = page.footnotes.get(piece.text.casefold())
        if note and piece.text.casefold() not in statement.labels and not cited(wiki, page).footnote(note.key):
            texts.append(note.inline.written)
            if not WEB_ADDRESS.search(note.inline.written):
                yield Reference(piece.text, Kind.EXTERNAL)
    for address in WEB_ADDRESS.findall(" ".join(texts)):
        yield at_origin(wiki, Reference(address.rstrip(".,;"), Kind.EXTERNAL))
    yield from links_to_sources(wiki, page, starting_in(inline.links, statement.start, statement.end))


def basis_of(wiki: Wiki, statement: Statement) -> Basis:
    """Its own citation's sources, else those of the next citation in its paragraph, else those that its page declares."""
    page = statement.page
    claim = statement if statement.clauses else _led_up_to(wiki, page).get(statement)
    pointers = list(_pointers(wiki, statement))
    if claim:
        return _basis(wiki, page, [*claim.references, *pointers])
    if pointers:
        return _basis(wiki, page, [*listed_by(wiki, page), *pointers])
    return declared_basis(wiki, page)


@remembered
def sources_under(wiki: Wiki, statement: Statement) -> list[str]:
    """An uncited statement rests on all of its page's sources, even those that only footnotes or its paragraph name."""
    page, own = statement.page, basis_of(wiki, statement).paths
    if is_cited(wiki, statement):
        return list(own)
    named = page_sources(wiki, page)
    folders = [path for name in named.elsewhere if name.kind is Kind.EXTERNAL for path in name.paths]
    likeliest = sources_with_words(wiki, terms_of(statement.text), folders) if folders else []  # of large folders
    beside = (path for name in links_to_sources(wiki, page, statement.wording.inline.links) for path in name.paths)
    return list(dict.fromkeys([*own, *beside, *named.sources, *behind_its_links(wiki, page), *likeliest]))


def is_named_for(wiki: Wiki, statement: Statement, source: str) -> bool:
    """By its page, or after "Source:" in its own paragraph or item. Any other link may be an aside."""
    page, inline = statement.page, statement.wording.inline
    if source in page_sources(wiki, page).sources:
        return True
    label = _SOURCE_LABEL.search(inline.shown)
    links = starting_in(inline.links, inline.start + label.end(), inline.end) if label else ()
    linked = [path for link in links for path in follow(wiki, page, link).paths]
    behind = (path for summary in linked for name in named_by(wiki, summary) for path in name.sources)
    return source in linked or source in behind


def is_telling(fact: Fact) -> bool:
    """Whether it would be a coincidence to find it in a source that does not state it."""
    if fact.kind == "code":
        return bool(_IDENTIFIER.fullmatch(fact.value) and _IS_COINED.search(fact.value))
    if fact.kind == "date":
        return bool(fact.date[0] or fact.date[2])
    digits = fact.value.lstrip("-")
    is_small = digits.isdecimal() and len(digits) < 3
    return not is_small or fact.neighbours[1] == "%"


def source_measuring(wiki: Wiki, fact: Fact, paths: Iterable[str]) -> str | None:
    """The first that has a figure together with its unit, among whatever words."""
    for path in paths:
        source = wiki.source(path)
        if isinstance(source, Source) and source.occurrences.has_with_its_unit(fact):
            return path
    return None


def is_measured_in_short(wiki: Wiki, path: str, fact: Fact) -> bool:
    """Whether a source has a figure with its unit, and is too short to have that by chance. Any text has spans of time."""
    if any(unit.dimension == "time" for unit in fact.measure.units[-1:]):
        return False
    source = wiki.source(path)
    is_short = isinstance(source, Source) and len(source.extract.text) <= _SHORT_SOURCE
    return is_short and source_measuring(wiki, fact, [path]) is not None


def has_fact(wiki: Wiki, path: str, fact: Fact) -> bool:
    """A file's name often has its date or its number."""
    source = wiki.source(path)
    return isinstance(source, Source) and (source.has_fact(fact) or occurrences_in(path).has(fact))
