"""Which statements assert something about the world, and which of their facts a source ought to have."""

import re

from verifier.claims.citations import cited
from verifier.claims.statements import Statement, statements
from verifier.claims.tracing import is_telling
from verifier.pages.page import Page
from verifier.pages.wording import collapsed
from verifier.text.dates import day_of
from verifier.text.facts import Fact, Facts
from verifier.text.patterns import regex
from verifier.text.spans import covers, last_from, starting_in
from verifier.text.words import count_words
from verifier.wiki.wiki import Wiki, remembered

_LEAST_WORDS = 3
_MOST_ABOVE = 30  # items or rows between a statement and the line that leads into them
_OWN_SECTION = regex(
    r"""
    \b(?: examples? | exercises? | questions? | faq | todo | to-do | next[ ]steps | see[ ]also | related | backlinks
        | metadata | meta | references | bibliography | sources? | further[ ]reading | change[ ]?log | log | notes?
        | patterns? | scenarios? | updated | ví[ ]dụ | пример\w* | ejemplos? | exemples? | beispiele?
        | my | our | personal | reflections? | relevance | exemplos? | perguntas | metadados | referências | fontes )\b
    | 示例 | 个人 | 例子 | 举例 | 练习 | 问题 | 元数据 | 元信息 | 相关 | 参考 | 来源 | 笔记 | 思考 | 更新记录 | 예시 | 예제 | 질문 | 관련 | 참고 | 출처 | 메모
    """,
    re.IGNORECASE | re.VERBOSE,
)
_OWN_LABEL = regex(
    r"""
    [\W_]* (?:\w+[ ])?
    (?: dates? | updated | created | modified | ingested | added | accessed | retrieved | clipped | reviewed | verified
      | published | saved | status | sources? | files? | path | url | link | arxiv | doi | isbn | length | size | pages
      | duration | words | word[ ]count | 字数 | 时长 | 篇幅 | confidence | notes? | tags? | data | atualizado | fonte | 日期 | 时间 | 更新 | 来源 | 原文 | 注 | 날짜 | 출처 | 원본 )
    (?:[ ]\w+){0,2} [ ]?[:：|]
    """,
    re.IGNORECASE | re.VERBOSE,
)
_UPKEEP_LABEL = regex(
    r"""
    [\W_]* (?:\w+[ ]){0,2}
    (?: updated? | modified | revised | ingested | reviewed | verified | checked | compiled | synced | sources? | confidence
      | atualiza\w+ | \w{0,4}更新\w{0,2} | 来源 | \w{0,3}수정\w? )
    (?:[ ]\w+)? [ ]?[:：|]
    """,
    re.IGNORECASE | re.VERBOSE,
)
_OWN_WORDS = regex(
    r"""
    \b(?: for[ ](?:example|instance) | e\.g | examples? | suppose | imagine | assum\w+ | hypothetical\w* | say | would
        | por[ ]e[xj]emplo | par[ ]exemple | ad[ ]esempio | z\.[ ]?B | beispiel | ví[ ]dụ | vd | например | örneğin | contoh
        | ex\. | ingest\w* | (?:imported|clipped|retrieved|fetched|accessed)[ ](?:from|on) | this[ ](?:wiki|page|note|vault) | estimat\w+ | sums?[ ]to )\b
    | (?:^|:[ ])(?-i:If)[ ] | 如果
    | \d[\w%]*[ ]?[×*÷=≈][ ]?[$€£¥]?\d | [?？]\W*$
    | \d[^.→]{0,30}→[^.→]{0,20}\d | \d\.99\b     # a worked step, or a typical price
    | ตัวอย่าง | 例えば | 例如 | 比如 | 假设 | 举例 | 本页 | 예[:：] | 예를 | 예시
    """,
    re.IGNORECASE | re.VERBOSE,
)
_GLOSS = regex(r"[—–:：-]")
_FILE_WITH_GLOSS = regex(r"[\w.-]++/[^—]{1,200}\.\w{2,4} [—–-] ")
_ISO_DAY = regex(r"\d{4}-\d\d-\d\d")
_ROUGH_BEFORE = regex(
    r"(?:约|大约|近|超过|약|cerca de|mais de|approx\.|up to|circa|ca\.|c\.)\s?[$€£¥]?$|[~≈][$€£¥]?[\d.,]+\w?-$"
)
_ROUGH_AFTER = regex(r"%?(?:\+|\s?(?:多|余|左右|以上|以下|이상|여)|'?s\b)")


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


def _is_in_own_section(statement: Statement) -> bool:
    around = (heading for heading in statement.page.headings_around(statement.start) if heading.level > 1)
    return any(count_words(heading.text) <= 4 and _OWN_SECTION.search(heading.text) for heading in around)


def is_about_the_page(statement: Statement) -> bool:
    """As `Last updated: 2026-03-01` is."""
    return bool(_UPKEEP_LABEL.match(statement.text))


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


def is_labelled_as_own(text: str) -> bool:
    """As `Note: …` and `Status: …` are."""
    return bool(_OWN_LABEL.match(text))


def _follows_an_example(statement: Statement) -> bool:
    """Whether the line that leads into its list or table announces one."""
    if statement.block.item is None and statement.block.kind != "row":
        return False
    page = statement.page
    heading = page.heading_at(statement.start)
    above = page.prose_between(heading.start if heading else 0, statement.block.start)[-_MOST_ABOVE:]
    lines = [prose.wording.text for prose in above if prose.block.kind == "paragraph" and prose.block.item is None]
    return any(line.endswith((":", "：")) and _OWN_WORDS.search(line) for line in lines[-1:])


def is_writers_own(statement: Statement) -> bool:
    """A question, an example, some arithmetic, or a note about the page itself."""
    text = statement.text
    return (
        is_labelled_as_own(text)
        or bool(_OWN_WORDS.search(text))
        or _is_in_own_section(statement)
        or _follows_an_example(statement)
    )


def _is_rough(facts: Facts, fact: Fact) -> bool:
    before = facts.text[max(0, fact.start - 20) : fact.start]
    after = fact.start + len(fact.text)
    if fact.text.lower().startswith("a "):  # as in "a million"
        return True
    return fact.is_bound or bool(
        fact.number and (_ROUGH_BEFORE.search(before) or _ROUGH_AFTER.match(facts.text, after))
    )


def _is_in_link_or_math(statement: Statement, fact: Fact) -> bool:
    """Or in square brackets, where it is part of a reference."""
    inline, offset = statement.wording.inline, statement.offset_of(fact)
    link = last_from(inline.links, offset)
    is_in_tag = inline.masked.rfind("[", 0, offset - inline.start) > inline.masked.rfind("]", 0, offset - inline.start)
    return (link is not None and offset < link.end) or is_in_tag or covers(inline.literal, offset)


def _is_wikis_own_date(statement: Statement, fact: Fact) -> bool:
    """A day written as 2026-03-01 tells when the page was kept up, if the page was there by then or it is in a label."""
    if fact.kind != "date" or not _ISO_DAY.fullmatch(fact.text):
        return False
    created = day_of(statement.page.frontmatter.text("created") or statement.page.frontmatter.text("created_at"))
    is_label = fact.start < 40 and statement.facts.text.startswith("):", fact.start + len(fact.text))
    return is_label or "" < created <= fact.text


def is_exact(statement: Statement, fact: Fact) -> bool:
    """Whether it is given as it stands, and is more than a small number, a link's label or part of a formula."""
    if not is_telling(fact) or (fact.is_in_name and fact.value.isdecimal()):  # as in H100
        return False
    return not (
        _is_rough(statement.facts, fact) or _is_in_link_or_math(statement, fact) or _is_wikis_own_date(statement, fact)
    )
