"""Which statements assert something about the world, and which of their facts a source ought to have."""

import re

from verifier.claims.citations import cited
from verifier.claims.statements import Statement, statements
from verifier.claims.tracing import is_telling
from verifier.pages.blocks import Block
from verifier.pages.marks import SOURCE_LABEL
from verifier.pages.page import Page
from verifier.pages.presentation import EXAMPLE
from verifier.pages.wording import collapsed
from verifier.text.dates import ISO_DAY
from verifier.text.facts import Fact, Facts
from verifier.text.patterns import regex
from verifier.text.spans import covers, last_from, starting_in
from verifier.text.words import count_words
from verifier.wiki.wiki import Wiki, remembered

_LEAST_WORDS = 3
_MOST_ABOVE = 30  # items or rows between a statement and the line that leads into them
_MOST_IN_LABEL = 4  # words
_FIELD = regex(r"[\W_]*+(?P<label>[^:：|]{1,40})[:：|](?P<value>.*)")
_UPKEEP = regex(
    r"(?i:\b(?:updated?|modified|ingested|reviewed|verified|sources?|confidence|atualiza\w+)\b)|更新|来源|수정"
)
_SOURCES_NEXT = regex(rf" ?(?:\w+ )?{SOURCE_LABEL}\b(?! of\b)")
_SUPPOSING = regex(
    r"""
    (?i:\b(?:suppose|imagine|assum(?!es\b)\w+|would)\b) | (?:^|:[ ])If[ ] | 如果 | 假设
    | [?？]\W*$
    | \d[\w%]*[ ]?[×*÷=≈][ ]?[$€£¥]?\d | \d[^.→]{0,30}→[^.→]{0,20}\d   # a sum, or a worked step
    """,
    re.VERBOSE,
)
_GLOSS = regex(r"[—–:：-]")
_FILE_WITH_GLOSS = regex(r"[\w.-]++/[^—]{1,200}\.\w{2,4} [—–-] ")
_ROW_NUMBER = regex(r"\|? *([0-9]{1,6}) *\|")
_IN_DIGITS = regex(r"\d\d?[-/]\d\d?[-/]\d{4}")
_DOI = regex(r"\b10\.\d{4,9}/\S+")
_ROUGH_BEFORE = regex(r"(?:[约近약]|超过|cerca de|mais de|up to|\bc(?:irca|a?\.))\s?[$€£¥]?$|[~≈][$€£¥]?[\d.,]+\w?-$")
_ROUGH_AFTER = regex(r"%?(?:\+|\s?(?:多|余|左右|以上|以下|이상|여|年代|년대)|'?s\b)")


def is_assertion(wiki: Wiki, statement: Statement) -> bool:
    """Headings, code, lists of links and lists of sources are statements too, but assert nothing."""
    if statement.block.kind not in ("paragraph", "row", "html"):
        return False
    if statement.quotes:
        return True
    if cited(wiki, statement.page).declared.holds(statement.start):
        return False
    links = starting_in(statement.wording.inline.links, statement.start, statement.end)
    words = count_words(statement.wording.without([(link.start, link.end) for link in links]).text)
    return words >= _LEAST_WORDS or (words > 0 and bool(statement.facts.stated))


@remembered
def assertions(wiki: Wiki, page: Page) -> list[Statement]:
    """The statements that are counted as checked or not. A structural page has none."""
    if not page.is_content or page.path in wiki.logs:
        return []
    return [statement for statement in statements(wiki, page) if is_assertion(wiki, statement)]


def _field(text: str) -> re.Match[str] | None:
    """A short label and its value, as in `Status: draft`, or in a row."""
    found = _FIELD.fullmatch(text)
    return found if found and count_words(found["label"]) <= _MOST_IN_LABEL else None


def label_of(statement: Statement) -> str:
    field = _field(statement.text)
    return field["label"] if field else ""


def is_about_the_page(statement: Statement) -> bool:
    """As `Last updated: 2026-03-01` is."""
    return bool(_UPKEEP.search(label_of(statement)))


def counts_sources(fact: Fact) -> bool:
    """As in "a synthesis of 8 sources", which every ingest makes one more."""
    return bool(_SOURCES_NEXT.match(fact.context, fact.at + len(fact.text))) and not fact.measure.units


def only_leads_on(statement: Statement) -> bool:
    """As a line that ends in a colon does, or an item that is a link or a file's name with a gloss after it."""
    if statement.text.endswith((":", "：")):
        return True
    if statement.block.item is None:
        return False
    inline = statement.wording.inline
    for link in inline.links[:1]:
        before, after = (
            inline.cut(inline.shown, *span) for span in ((inline.start, link.start), (link.end, inline.end))
        )
        return not collapsed(before) and bool(_GLOSS.match(collapsed(after)))
    return bool(_FILE_WITH_GLOSS.match(collapsed(inline.shown)))


def lead_in(statement: Statement) -> str:
    """The line that leads into its list or table, if that ends in a colon."""
    if statement.block.item is None and statement.block.kind != "row":
        return ""
    page = statement.page
    heading = page.heading_at(statement.start)
    above = page.prose_between(heading.start if heading else 0, statement.block.start)[-_MOST_ABOVE:]
    lines = [prose.wording.text for prose in above if prose.block.kind == "paragraph" and prose.block.item is None]
    return lines[-1] if lines and lines[-1].endswith((":", "：")) else ""


def _is_bare_figure(statement: Statement) -> bool:
    """It may as well describe the page or its source: `Length: 4,500 words`, or `(200 words)`."""
    if statement.block.kind == "row" and any(fact.kind != "date" for fact in statement.facts.stated):
        return False
    field = _field(statement.facts.rest)
    return count_words(field["value"]) < _LEAST_WORDS if field else count_words(statement.facts.rest) <= 1


def may_be_writers_own(statement: Statement) -> bool:
    """Marked so, or a question, an example, some arithmetic, a field, or a gloss on a link. It is left unchecked."""
    if statement.is_inferred or is_about_the_page(statement) or _is_bare_figure(statement):
        return True
    if statement.block.item is not None and only_leads_on(statement) and not statement.clauses:
        return True
    headings = (heading.text for heading in statement.page.headings_around(statement.start) if heading.level > 1)
    texts = statement.text, lead_in(statement)
    return any(map(_SUPPOSING.search, texts)) or any(map(EXAMPLE.search, (*texts, *headings)))


def _is_rough(facts: Facts, fact: Fact) -> bool:
    before = facts.text[max(0, fact.start - 20) : fact.start]
    after = fact.start + len(fact.text)
    if fact.text.lower().startswith("a "):  # as in "a million"
        return True
    return fact.is_bound or bool(
        fact.number and (_ROUGH_BEFORE.search(before) or _ROUGH_AFTER.match(facts.text, after))
    )


def _is_in_link_or_math(statement: Statement, fact: Fact) -> bool:
    """Or in square brackets or a DOI, where it is part of a reference."""
    if covers([found.span() for found in _DOI.finditer(statement.facts.text)], fact.start):
        return True
    inline, offset = statement.wording.inline, statement.offset_of(fact)
    link = last_from(inline.links, offset)
    is_in_tag = inline.masked.rfind("[", 0, offset - inline.start) > inline.masked.rfind("]", 0, offset - inline.start)
    return (link is not None and offset < link.end) or is_in_tag or covers(inline.literal, offset)


def _may_be_wikis_own_date(statement: Statement, fact: Fact) -> bool:
    """A day that is written as 2026-03-01 often tells when the page was kept up. So does 03/01/2026, in a field or a cell."""
    if fact.kind != "date" or statement.clauses:
        return False
    is_a_value = statement.facts.text.endswith((": ", "| "), 0, fact.start)
    return bool(ISO_DAY.fullmatch(fact.text) or (is_a_value and _IN_DIGITS.fullmatch(fact.text)))


def is_day_of_upkeep(statement: Statement, fact: Fact) -> bool:
    """It stands in square brackets, after "as of", or beside a word such as "updated"."""
    text = statement.facts.text
    before, after = text[max(0, fact.start - 15) : fact.start], text[fact.end : fact.end + 10]
    is_marked = before.lower().endswith(("[", "as of ", "актуально на: ")) or _UPKEEP.search(f"{before} {after}")
    return bool(is_marked) and _may_be_wikis_own_date(statement, fact)


def _numbers_its_row(statement: Statement, fact: Fact) -> bool:
    """It fills the first cell, and the row above has the number before it there."""
    if statement.block.kind != "row" or fact.is_year or _row_number(statement.block) != fact.text:
        return False
    above = last_from(statement.page.blocks, statement.block.start - 1)
    return above is not None and _row_number(above) == str(int(fact.text) - 1)


def _row_number(row: Block) -> str:
    found = _ROW_NUMBER.match(row.text)
    return found[1] if found else ""


def is_exact(statement: Statement, fact: Fact) -> bool:
    """Whether it is given as it stands, and is more than a small number, a row's number, a link's label or part of a formula."""
    if not is_telling(fact) or (fact.is_in_name and fact.value.isdecimal()):  # as in H100
        return False
    return not (
        _is_rough(statement.facts, fact)
        or _is_in_link_or_math(statement, fact)
        or _may_be_wikis_own_date(statement, fact)
        or _numbers_its_row(statement, fact)
    )
