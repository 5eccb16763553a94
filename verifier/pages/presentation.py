"""How a page presents words in quotation marks, or in a blockquote: as a source's words, or perhaps as its own."""

import re
from bisect import bisect_left

from verifier.classes import cached_property, value_class
from verifier.pages.inline import GONE
from verifier.pages.marks import naming
from verifier.pages.page import Page
from verifier.pages.prose import Prose
from verifier.pages.quoted import Quoted, quoted_in
from verifier.text.characters import scripts_of
from verifier.text.patterns import regex
from verifier.text.words import is_title_case, likely_words, sentences

DISPLAYED = "displayed"  # on their own, or with a dash and a name
SET_OFF = "set off"  # a whole sentence after a label, or on a line of its own
INTRODUCED = "introduced"  # inside a sentence, as what someone says
MENTIONED = "mentioned"  # inside a sentence, or plainly an example, a term, a title or a slogan
BLOCKQUOTE = "blockquote"  # with no marks and no attribution

_MOST_NAME_WORDS, _MOST_LABEL_WORDS = 14, 8
_LEAST_SENTENCE_WORDS, _MOST_SLOGAN_WORDS = 5, 12
_BEFORE = 200  # characters that are read before a quotation

# These read the masked view, where `*` stands for any markup and \ue001 for a link or a citation.
_ENDS_ITS_LINE = regex(r"[ \t*_.,;。=\ue001]*+(?:\((?:[^()\n]|\([^()\n]*\))*+\)[ \t*_.\ue001]*+)?(?:\n|\Z)")
_DASH = r"(?:[—–―]{1,2}|--?(?=\s)|--|~(?=\s))"
_ATTRIBUTION = regex(rf"[\s*_.,;。=]*+{_DASH}[ \t]*+(?P<who>[^\n]+)")
_ATTRIBUTION_LINE = regex(rf"(?:\A|\n|(?<=[。！？])(?=——))[ \t*_]*+{_DASH}[ \t]*+(?P<who>[^\n]+)\Z")
_PATH_LINE = regex(r"(?P<who>`[^`\s/]+/[^`\n]+`)")
_A_FILE = regex(r"[\w./-]+\.(?:md|pdf|txt)\b.{0,30}")
_OPENS_A_SENTENCE = regex(r"[\ue000\ue001]++[^\W\d_]")  # code or a link, with a particle attached
_CALLOUT = regex(r"[> \t]*+\[!(?:(?P<quoting>(?i:quote|cite))|[\w|-]{1,30})\][^\n]*\n?")
_LABEL = regex(r"[:：][\s*_]*$")
_ENDS_A_SENTENCE = regex(r"(?:[.!?:。！？：\"”」][\s*_\ue001]*|\A[\s*_]*)$")
_TAG_BEFORE = regex(r"[\w\ue001][*_]*,\s[*_]*$")
_TAG_AFTER = regex(r"(?:,.|..,)[*_]*(?:\s[\w\ue001'’*-]++){2,6}\.(?!\S)")  # from the last character inside the marks
_YEAR_IN_BRACKETS = regex(r"\((?:[^\W\d]+ )?[12]\d{3}\b")
_CODE_OR_BLANK = regex(r"[`\[<{]")
_FULL_STOP = regex(r"[.!。！…][*_]*\s?[\"”’'」』»“]$|[\"”’'」』»“][*_]*[.。]")

# These read plain text. Structure decides all else, so they are not to grow.
EXAMPLE = regex(
    r"\b(?:e[xj][ae]mpl[eo]s?|e\.g|beispiel\w*|(?:на)?пример\w?)\b|例[如え子:：]|[示举]例|比如|예[시:를]", re.IGNORECASE
)
_PROMPT = regex(r"(?i:\bprompts?\b)|提示词")
_QUOTES_HEADING = regex(r"(?i:quot|citaç|citas|zitat|excerpt)|原文|引[用文]|语录|金句|인용")
_VERB = r"(?:says|said|states|writes|wrote|notes|argues|(?<=[sy][ ])(?:say|state|write|note|argue)(?=[ ]that))"
_SAYS = regex(
    rf"""
    (?: (?: \b(?:[A-Z]\w+|s?he|they) | (?:^|[.:,][ ]|[Aa]s[ ])[Tt]he(?:[ ]\w+){{1,2}} ) [ ](?:also[ ])? {_VERB} (?:[ ]that)?
      | \bAs (?:[ ][A-Z]\w+){{1,3}} [ ][a-z]+ (?:[ ]it)? (?=[,:])   # whatever its verb
      | [Aa]ccording[ ]to[ ][^,.;:]{{1,60}} | 写道 | 指出 | [他她]说 )
    [\s,:，：]*$
    """,
    re.VERBOSE,
)
_MAY_SAY = regex(r"^(?:An?|If|When) |\b(?:you|may|might|can|could|would|should|will)\b", re.IGNORECASE)
_SAID_AFTER = regex(rf"[\s,]*(?:(?:[A-Z]\w+ ){{1,3}}|s?he |the \w+ |(?={_VERB} (?:the |[A-Z]))){_VERB}\b")


@value_class
class Presentation:
    quoted: Quoted
    form: str
    attribution: str = ""  # the markdown after its dash
    attribution_start: int = 0
    is_called_a_quote: bool = False  # by its label, its callout, or a citation at the end of its blockquote
    is_example: bool = False


def is_beyond_latin(text: str) -> bool:
    """In other scripts, quotation marks also set off the writer's own words, and translations."""
    return not text.isascii() and bool(set(scripts_of(text)) - {"Latin", "Greek"})


def is_under_quotes(page: Page, offset: int) -> bool:
    heading = page.heading_at(offset)
    return bool(heading and _QUOTES_HEADING.search(heading.text))


class _Context:
    """What stands around one quotation."""

    def __init__(self, page: Page, prose: Prose, quoted: Quoted) -> None:
        self.page, self.prose, self.quoted = page, prose, quoted
        inline = prose.inline
        self.opening, self.closing = quoted.start - 1 - inline.start, quoted.end + 1 - inline.start
        first = max(0, self.opening - _BEFORE)
        self.masked_before = inline.masked[first : self.opening]
        self.before = inline.shown[first : self.opening].replace(GONE, "")
        self.after = inline.shown[self.closing : self.closing + _BEFORE].replace(GONE, "")

    @property
    def is_sentence(self) -> bool:
        closing = self.prose.inline.masked[max(0, self.closing - 4) : self.closing + 3]
        stops = _FULL_STOP.search(closing[:4]) or _FULL_STOP.match(closing, 3)
        starts = not self.quoted.text[:1].islower()
        return starts and bool(stops) and likely_words(self.quoted.text) >= _LEAST_SENTENCE_WORDS

    @property
    def is_bold(self) -> bool:
        written = self.prose.inline.written
        return written.endswith("**", 0, self.opening) or written.startswith("**", self.opening + 1)

    @property
    def is_question(self) -> bool:
        return self.quoted.text.endswith(("?", "？"))

    @property
    def ends_its_line(self) -> bool:
        return bool(_ENDS_ITS_LINE.match(self.prose.inline.masked, self.closing))

    @property
    def opens_its_line(self) -> bool:
        """Or follows only a symbol, a label, or the end of a sentence."""
        line = self.masked_before.rpartition("\n")[2]
        return not likely_words(line) or line.endswith("** ") or bool(_ENDS_A_SENTENCE.search(line))

    @property
    def has_its_own_line(self) -> bool:
        earlier, line_break, line = self.masked_before.rpartition("\n")
        return self.ends_its_line and bool(line_break and not line.strip("*_ ") and _ENDS_A_SENTENCE.search(earlier))

    @property
    def follows_a_label(self) -> bool:
        return self.ends_its_line and bool(_LABEL.search(self.before))

    @property
    def is_announced(self) -> bool:
        """As someone's words. After a longer label, or with code or a blank to fill in, a sentence is as often an example."""
        if self.is_introduced:
            return True
        is_prose = not is_beyond_latin(self.quoted.text) and not _CODE_OR_BLANK.search(self.quoted.written)
        return is_prose and self.follows_a_label and likely_words(self.before) <= _MOST_LABEL_WORDS

    @property
    def is_introduced(self) -> bool:
        return bool(_SAYS.search(" ".join(self.before[-100:].split())) or _SAID_AFTER.match(self.after))

    @property
    def has_a_speech_tag(self) -> bool:
        """A comma joins a whole sentence to a few words before or after it, whatever their verb."""
        if is_beyond_latin(self.quoted.text) or _CODE_OR_BLANK.search(self.quoted.written):
            return False
        if _TAG_BEFORE.search(self.masked_before):
            return self.is_sentence and not _MAY_SAY.search(self.lead_in)
        is_long = self.quoted.text[:1].isupper() and likely_words(self.quoted.text) >= _LEAST_SENTENCE_WORDS
        is_first = bool(_ENDS_A_SENTENCE.search(self.masked_before))
        return is_long and is_first and bool(_TAG_AFTER.match(self.prose.inline.masked, self.closing - 2))

    @property
    def is_in_column_of_quotes(self) -> bool:
        return bool(_QUOTES_HEADING.search(self.page.column_label(self.prose, self.quoted.start)))

    @cached_property
    def lead_in(self) -> str:
        """The words that announce it: those of its own sentence, or else the line or heading above its list."""
        own = sentences(" ".join(self.before.split()))
        if own and likely_words(own[-1]):
            return own[-1]
        return _lead_in_above(self.page, self.prose)

    @property
    def is_under_quotes(self) -> bool:
        return is_under_quotes(self.page, self.quoted.start)

    @property
    def is_in_remark(self) -> bool:
        """In a callout such as `[!tip]`, which is drawn as a blockquote but quotes nobody."""
        start = self.prose.block.quote
        callout = _CALLOUT.match(self.page.text, start) if start is not None else None
        return bool(callout and not callout["quoting"])

    @cached_property
    def is_credited(self) -> bool:
        return self.is_under_quotes or self.is_introduced

    @cached_property
    def is_example(self) -> bool:
        """A phrase that is called one, or a question that the writer's sentence goes on from. Both are freely adapted."""
        if self.is_credited or self.is_sentence:
            return False
        runs_on = self.is_question and self.after.lstrip(" *_")[:1].islower()
        return runs_on or any(
            likely_words(self.lead_in[found.end() :]) <= 1 for found in EXAMPLE.finditer(self.lead_in)
        )

    @property
    def is_writers_own(self) -> bool:
        """Whether it is plainly an example, a title, a slogan or a question of the writer's."""
        if self.is_credited:
            return False
        if self.is_question or self.is_slogan or self.is_fragment_in_list:
            return True
        is_title = is_title_case(self.quoted.text) and not self.is_sentence
        return is_title or bool(EXAMPLE.search(self.lead_in) or _PROMPT.search(self.lead_in))

    @property
    def is_slogan(self) -> bool:
        """A short line in bold, or one that a dash and a comment follow."""
        if self.prose.block.quote is not None or likely_words(self.quoted.text) > _MOST_SLOGAN_WORDS:
            return False
        return self.is_bold or bool(_ATTRIBUTION.match(self.prose.inline.masked, self.closing))

    @property
    def is_fragment_in_list(self) -> bool:
        """A list of short phrases with no full stop is a list of examples, or with their years a list of titles."""
        block, masked = self.prose.block, self.prose.inline.masked
        before, after = masked[: self.opening].strip("*_ "), masked[self.closing :].strip("*_ ")
        is_alone = not before and (not after or bool(_YEAR_IN_BRACKETS.match(after)))
        is_short = likely_words(self.quoted.text) <= _MOST_SLOGAN_WORDS and not self.quoted.text.endswith(
            (".", "。", "!")
        )
        return block.item is not None and block.quote is None and is_alone and is_short

    @property
    def is_motto(self) -> bool:
        """A short paragraph that opens a section, and that the rest of the section explains."""
        block, place = self.prose.block, _place_of(self.page, self.prose)
        if block.quote is not None or block.item is not None or self.is_under_quotes or not place:
            return False
        above, below = self.page.prose[place - 1].block, self.page.prose[place + 1 : place + 2]
        is_explained = any(prose.block.kind == "paragraph" and not prose.displayed for prose in below)
        return above.level > 1 and is_explained and likely_words(self.quoted.text) <= _MOST_SLOGAN_WORDS


def _place_of(page: Page, prose: Prose) -> int:
    return bisect_left(page.prose, prose.block.start, key=lambda other: other.block.start)


def _lead_in_above(page: Page, prose: Prose) -> str:
    place = _place_of(page, prose)
    for above in reversed(page.prose[max(0, place - 20) : place]):
        text = above.wording.text
        if above.block.kind == "heading" and above.block.level > 1:
            return text
        if _LABEL.search(text):
            heading = page.heading_at(above.block.start)
            return f"{heading.text if heading and heading.level > 1 else ''} {sentences(text)[-1]}"
        if above.block.item is None and not above.displayed:
            break
    return ""


def _is_name(who: str, has_its_own_line: bool) -> bool:
    """After a dash in mid-line there may as well be commentary."""
    if likely_words(who) > _MOST_NAME_WORDS:
        return False
    name = who.strip("*_ ")
    if not name.strip() or _OPENS_A_SENTENCE.match(name):
        return False
    return (
        has_its_own_line
        or name[:1].isupper()
        or name[:1] in ("\ue000", "\ue001", "@")
        or "." in name.split()[0].rstrip(".")
    )


def _attributed(prose: Prose, found: re.Match[str], quoted: Quoted) -> Presentation:
    start, end = (prose.inline.start + edge for edge in found.span("who"))
    return Presentation(quoted, DISPLAYED, naming(prose.inline, start, end), start)


def _attributed_below(page: Page, prose: Prose, quoted: Quoted) -> Presentation | None:
    """By a paragraph of its own, which is a dash and a name. In the same blockquote, a path in code marks will do."""
    place = _place_of(page, prose)
    for below in page.prose[place + 1 : place + 2]:
        found = _ATTRIBUTION_LINE.match(below.inline.masked)
        if found and _is_name(found["who"], True):
            return _attributed(below, found, quoted)
        is_in_its_blockquote = below.block.quote is not None and below.block.quote == prose.block.quote
        is_all_quoted = quoted in prose.phrases or not prose.phrases
        if is_in_its_blockquote and is_all_quoted and (found := _PATH_LINE.fullmatch(below.inline.written)):
            return _attributed(below, found, quoted)
    return None


def _with_attribution(context: _Context) -> Presentation | None:
    prose = context.prose
    found = _ATTRIBUTION.match(prose.inline.masked, context.closing)
    if found is None:
        is_last = not prose.inline.masked[context.closing :].strip("*_ .。\n")
        return _attributed_below(context.page, prose, context.quoted) if is_last else None
    has_its_own_line = "\n" in found[0] or "——" in found[0]
    is_to_a_file = bool(_A_FILE.fullmatch(found["who"]))
    is_quoted_line = prose.block.quote is not None and context.opens_its_line
    stands_out = is_to_a_file or context.is_sentence or is_quoted_line or "\n" in found[0]
    if stands_out and prose.block.kind != "row" and _is_name(found["who"], has_its_own_line):
        return _attributed(prose, found, context.quoted)
    return None


def _form(context: _Context) -> str:
    if context.is_in_column_of_quotes and context.is_sentence:
        return INTRODUCED
    if context.prose.block.kind not in ("paragraph", "html") or context.is_writers_own:
        return MENTIONED
    is_displayed = context.quoted in context.prose.displayed
    if is_displayed and not context.is_in_remark:
        return MENTIONED if context.is_motto else DISPLAYED
    stands_apart = is_displayed or context.has_its_own_line or context.follows_a_label
    if stands_apart and context.is_under_quotes:
        return DISPLAYED
    if stands_apart and context.is_sentence:
        return SET_OFF
    return INTRODUCED if context.is_introduced or context.has_a_speech_tag else MENTIONED


def presentation_of(page: Page, prose: Prose, quoted: Quoted) -> Presentation:
    context = _Context(page, prose, quoted)
    if attributed := _with_attribution(context):
        return attributed
    form = _form(context)
    if form == MENTIONED:
        return Presentation(quoted, form, is_example=context.is_example)
    return Presentation(quoted, form, is_called_a_quote=form == SET_OFF and context.is_announced)


def is_term_or_title(page: Page, prose: Prose, quoted: Quoted) -> bool:
    """Whether words in quotation marks only name something, although a citation follows them."""
    context = _Context(page, prose, quoted)
    if likely_words(quoted.text) >= 3:
        is_name = context.is_bold or (bool(context.before.strip()) and not context.is_introduced)
        return is_name and is_title_case(quoted.text) and not context.is_sentence
    is_in_sentence = context.is_bold or (bool(context.before.strip()) and not _LABEL.search(context.before))
    return is_in_sentence and not context.is_introduced and not any(map(str.isdigit, quoted.text))


def is_in_passing(page: Page, prose: Prose, quoted: Quoted) -> bool:
    """Whether it is a mere part of the writer's sentence. A link to a page after it may be a cross-reference."""
    context = _Context(page, prose, quoted)
    stands_apart = quoted in prose.displayed or context.follows_a_label or context.is_under_quotes
    return not (stands_apart or context.is_sentence or context.is_introduced)


def _without_citations(prose: Prose, end: int) -> int:
    for mark in reversed(prose.marks):
        if not prose.inline.cut(prose.inline.masked, mark.end, end).strip("*_ .。\n"):
            end = min(end, mark.start)
    return end


def unmarked_blockquote(page: Page, prose: Prose) -> Presentation | None:
    """A paragraph of a blockquote that is not in quotation marks, less its attribution and its citations."""
    block, inline = prose.block, prose.inline
    if block.quote is None or block.kind != "paragraph" or prose.displayed:
        return None
    callout, attribution = _CALLOUT.match(inline.written), _ATTRIBUTION_LINE.search(inline.masked)
    if callout and not callout["quoting"]:
        return None
    start = inline.start + (callout.end() if callout else 0)
    end = _without_citations(prose, inline.start + attribution.start() if attribution else inline.end)
    if start >= end:
        return None
    quoted = quoted_in(inline, start, end)
    if any(len(phrase.text) > 0.8 * len(quoted.text) for phrase in prose.phrases):
        return None
    if attribution and _is_name(attribution["who"], True):
        return _attributed(prose, attribution, quoted)
    is_called_a_quote = not prose.phrases and (bool(callout) or end < inline.end)
    below = _attributed_below(page, prose, quoted)
    form = INTRODUCED if callout and not prose.phrases else BLOCKQUOTE
    return below or Presentation(quoted, form, is_called_a_quote=is_called_a_quote)
