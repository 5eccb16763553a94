"""Whose words a page says that a quote is, against whose they are in its source."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from verifier.claims.citations import Quote
from verifier.claims.names import FILE_ENDING
from verifier.claims.statements import Statement
from verifier.pages.inline import Inline
from verifier.pages.page import Page
from verifier.pages.wording import collapsed
from verifier.sources.source import Source
from verifier.sources.speakers import turns_quoted
from verifier.text.characters import UNSPACED
from verifier.text.patterns import regex
from verifier.text.verbatim import Match
from verifier.text.words import sentences

_REACH = 200  # characters on each side of a quote
_REPORTING = 60  # characters before a quote in its source
_QUOTATION_MARK = regex('["“”„«»「」『』]')
_MARKS = "\"'“”„‘’‚«»‹›「」『』"  # what opens a quote in one language closes it in another
_DASHED = regex(r"[—–―~]|--? ")
_LEADS_IN = regex(r"[:：][*_]*$|^\[!\w+\].*$")  # to the next block: a colon, or the title of a callout
_TOKEN = regex(r"\S+")

# Patterns around a speaker's name. They take it only where it says who speaks, and not where someone is spoken of.
_OPENING = r"(?i:(?:according to|as|per|in(?: the words of)?) )?(?i:the )?"
_VERB = r"(?:\w+ly )?(?!(?:is|was|are|were|has|had|and|or)\b)[^\W\d_]+"
_PLACE = r"(?: ?[(\[][^()\[\]]*[)\]])?"
_BEFORE = rf"\W*(?:\w+\] )?{_OPENING}{{name}}(?:['’]s words)?{_PLACE}(?:, [^,]{{1,60}},(?= {_VERB}))?(?: ?{_VERB}(?: that| it)?)? ?[,:：，]?\W*$"
_AFTER = rf"[\s.,。]*{_PLACE}\s*(?:[—–―~(（-]+ ?(?i:the )?{{name}} ?(?:[,;(\[)）.，@—–]|\d|(?:in|at|on) |$)"
_AFTER += rf"|(?:{_VERB} (?:the )?{{name}}|(?:the )?{{name}} {_VERB}) ?(?:[.,(\[]|$))"
_IN_A_NOTE = r"(?:^|[,;:()—–]|\s-) ?(?i:the )?{name} ?(?:[,;:()\[—–]|-\s|\d|(?:in|at|on) |\W*$)"
_SUBJECT = rf"\W*{_OPENING}{{name}},? {_VERB}"


class Mistaken(NamedTuple):
    speaker: str  # in the source
    named: str  # on the page


class _Around(NamedTuple):
    before: str  # in the quote's sentence
    after: str
    is_note: bool


def _spellings(speaker: str) -> set[str]:
    """A name, and its first and last word. A part of "Speaker 2" names nobody, and neither does "Q"."""
    parts = speaker.casefold().replace("_", " ").split()
    own = {parts[0], parts[-1]} if parts and all(len(part) > 1 and not part.isdecimal() for part in parts) else set()
    return {name for name in (" ".join(parts), speaker.casefold(), *own) if len(name) > 1 and name[-1] != "."}


def _pattern(spellings: set[str]) -> str:
    """A page may give a name more fully than the source does."""
    names = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    inside = rf"[^\W{UNSPACED}]"
    return rf"@?(?:(?:Dr|Mr|Mr?s|Prof)\.? )?(?<!{inside})(?i:{names})(?!{inside})(?: [A-Z][\w-]+)?"


def _shown(inline: Inline, start: int, end: int) -> str:
    """Without the names of files, which often have a speaker's name in them."""
    text = collapsed(inline.cut(inline.shown, start, end))
    return _TOKEN.sub(lambda token: "(file)" if FILE_ENDING.search(token[0]) else token[0], text)


def _around(page: Page, quote: Quote) -> _Around:
    notes = [note.inline for note in (*page.inline_notes.values(), *page.notes)]
    inlines = [*notes, *(prose.inline for prose in page.prose)]
    place = next((at for at, inline in enumerate(inlines) if inline.start <= quote.start < inline.end), None)
    if place is None:
        return _Around("", "", False)
    inline, is_note = inlines[place], place < len(notes)
    before = _shown(inline, max(inline.start, quote.start - _REACH), quote.start).rstrip(_MARKS)
    if not before.strip() and place > len(notes):
        above = inlines[place - 1]
        lead_in = _shown(above, max(above.start, above.end - _REACH), above.end)
        before = lead_in if _LEADS_IN.search(above.written) else ""
    after = _shown(inline, quote.end, quote.end + _REACH).lstrip(_MARKS)
    if not after.strip(" .") and not is_note:
        below = (_shown(other, other.start, other.start + _REACH) for other in inlines[place + 1 : place + 2])
        after = next(filter(_DASHED.match, below), "")
    before, (after, *later) = _QUOTATION_MARK.split(before)[-1], _QUOTATION_MARK.split(after)
    if later and after.rstrip().endswith((":", "：", ",")):  # it leads into the next quote
        after = ""
    return _Around(before if is_note else sentences(f"{before} x")[-1][:-1], after, is_note)


def _others(source: Source, quote: Quote, match: Match, text: str) -> Iterator[tuple[Mistaken, str]]:
    """The other speakers that a text may name, each with a pattern for the name. None, if it names the right one."""
    turns = source.turns_in(match)
    speakers = {turn.speaker for turn in turns_quoted(turns, quote.text, match)}
    if len(speakers) != 1 or "" in speakers:
        return
    speaker, folded = speakers.pop(), text.casefold()
    own = _spellings(speaker)
    others = {turn.speaker: names for turn in turns if (names := _spellings(turn.speaker) - own)}
    lead_in = match.haystack.text[max(0, match.start - _REPORTING) : match.start].rpartition("\n")[2]
    is_reported = bool(_QUOTATION_MARK.search(lead_in[-2:]))  # the speaker quotes someone
    for other, names in others.items():
        if is_reported and re.search(_pattern(names), lead_in):
            continue
        if any(name in folded for name in names) and not (own and re.search(_pattern(own), text)):
            yield Mistaken(speaker, other), _pattern(names)


def misattribution(page: Page, quote: Quote, source: Source, match: Match) -> Mistaken | None:
    """If the words that introduce or follow a quote give it to another of its source's speakers."""
    if not source.turns_in(match):
        return None
    before, after, is_note = _around(page, quote)
    for mistaken, name in _others(source, quote, match, f"{before} {after}"):
        if is_note and any(re.search(_IN_A_NOTE.replace("{name}", name), part) for part in (before, after)):
            return mistaken
        if re.match(_BEFORE.replace("{name}", name), before) or re.match(_AFTER.replace("{name}", name), after):
            return mistaken
    return None


def mistaken_subject(claim: Statement, quote: Quote, source: Source, match: Match) -> Mistaken | None:
    """If a claim opens with one speaker, and rests on words of another that do not speak of the first."""
    if not source.turns_in(match):
        return None
    text = claim.unquoted.text
    for mistaken, name in _others(source, quote, match, text):
        if re.match(_SUBJECT.replace("{name}", name), text) and not re.search(name, quote.text):
            return mistaken
    return None
