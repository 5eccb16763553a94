"""Who speaks where, in captions, interviews and chat logs."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from verifier.sources.extract import Heading, Turn
from verifier.text.grouping import grouped
from verifier.text.patterns import regex
from verifier.text.verbatim import Match, is_unbroken
from verifier.text.words import count_words, is_title_case, words

_TIME = r"[\[(]?(?:[\d./-]{6,10},?[ T])?\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?(?:\s?[APap][Mm])?[\])]?"
_NAME = r"[^\W\d_][\w.'’-]{0,24}+(?:[ ][^\W_a-z][\w.'’-]{0,24}+){0,3}+"
_LABEL = regex(
    rf"""
    \n (?=[^\n:：<\[]{{0,80}}+[:：<\[])   # only to fail fast
    [ >]{{0,2}}+ (?:[-*][ ])? (?P<before>{_TIME}[ -]{{1,3}})?
    (?: <[@+]?(?P<nick>[\w-]{{1,24}})>[ ]
      | \[(?P<bracketed>{_NAME})\](?::|(?=[ ][A-Z]))
      | The[ ][^\n:()]{{1,60}}+ \((?P<holder>{_NAME})\):   # of an office, as a parliament's record has it
      | (?P<name>{_NAME})
        (?: [ ]{{1,3}}(?P<after>{_TIME})(?::|(?=[ ]*\n))
          | (?:[ ]said|(?:[ ]\([^()\n]{{1,40}}\)){{1,2}})? [ ]?(?::(?=\s)|：) ) )
    (?=[ ]*+(?P<alone>\n\s{{0,4}}+)?(?P<said>.{{0,400}}))
    """,
    re.VERBOSE,
)
_DAY = r"\d{1,4}[./-]\d\d?[./-]\d{2,4} | [A-Z][a-z]{2,8}[ ]\d\d?,[ ]\d{4} | \d\d?[ ][A-Z][a-z]{2,8}[ ]\d{4}"
_STAMP = rf"(?: {_TIME} | [\[(]? (?:{_DAY}) (?:,?[ ](?:at[ ])?{_TIME})? ) (?:Z|[ ]UTC)? [\])]?"
# The line above a message: who wrote it, and when. In captions, the next line has a time too.
_HEADER = regex(
    rf"""
    \n (?=[^\n]{{6,100}}+ \n\s{{0,4}}+ (?![\[(]?\d\d?:\d\d)) [\#\ ]*+
    (?: {_STAMP} [ -]{{1,3}} (?:From[ ])? @?(?P<late>{_NAME}) (?:[ ]to[ ]{_NAME})?
      | (?:(?:[^\W\d]++[ ]){{1,2}}(?=@))? [@\[]?(?P<early>{_NAME})\]? (?:[ ][a-z]++){{0,2}}
        [ ,—–·-]{{1,3}} (?:[A-Z][a-z]++[ ]at[ ])? {_STAMP} )
    :? (?= [ ]*+ \n\s{{0,4}}+ (?P<said>.{{0,400}}) )
    """,
    re.VERBOSE,
)
_OF_A_MESSAGE = regex(r"\d:\d\d|@| commented | wrote ")  # a mere name and day may as well sign the text above
_QUOTED_LINES = regex(r"(?:\n>.*)++")
_ROLE = regex(r"\W*(?:(user|human|assistant)|(\w+) said)\W*", re.IGNORECASE)
_PERSONAL = regex(r"[?？我你]|\b(?:I|(?i:you|we|my|me|ich|wir|je|nous|eu|você|yo|я|мы))\b")
_LEAST_PERSONAL = 1 / 3  # of the turns
_PARAGRAPH = regex(r"\n[ \t]*\n\s*[^\s#]")
_LEAST_SHARE = 0.1  # of the turns of whoever has most, for a label to be a speaker's and not a part of what is said
_LEAST_LABELLED = 0.05  # of a dialogue's paragraphs
_PARAGRAPH_SIZE = 500  # characters that count as one, where no empty lines tell
_LEAST_SPOKEN = 5  # words
_ABOVE_A_MESSAGE = ("header", "heading")  # forms of label
_RUN = 3  # words


class _Label(NamedTuple):
    line: int
    name: str
    form: str
    said: str = ""  # the start of it


def _may_be_speaker(label: _Label) -> bool:
    """A field such as `Author:` has a value after it, and one in code has a small letter."""
    if label.form in ("timed", *_ABOVE_A_MESSAGE) or _ROLE.fullmatch(label.name):
        return True
    is_speech = count_words(label.said) >= _LEAST_SPOKEN or label.said.rstrip().endswith(tuple(".?!。？！"))
    return is_speech and not label.name[0].islower() and not is_title_case(label.said)


def _by_line(pattern: re.Pattern[str], text: str, start: int) -> Iterator[tuple[int, re.Match[str]]]:
    """For a pattern that starts with the end of the line before."""
    line, at = 0, 0
    text = f"\n{text}\n"
    for found in pattern.finditer(text, start):
        line, at = line + text.count("\n", at, found.start() + 1), found.start() + 1
        yield line, found


def _labels(text: str, start: int) -> Iterator[_Label]:
    for line, found in _by_line(_HEADER, text, start):
        if _OF_A_MESSAGE.search(found[0]):
            yield _Label(line, found["early"] or found["late"], "header", found["said"])
    for line, found in _by_line(_LABEL, text, start):
        if found["before"] or found["after"] or found["nick"]:
            form = "timed"
        else:
            form = "before words" if found["alone"] is None else "alone"
        yield _Label(line, found["name"] or found["nick"] or found["bracketed"] or found["holder"], form, found["said"])


def _in_full(names: Iterable[str]) -> dict[str, str]:
    """An interview may give each name once in full, and after that only a part of it, or its initials."""
    spelt = {name.casefold(): name for name in names}
    longer = grouped(
        (short, name)
        for key, name in spelt.items()
        if len(parts := key.split()) > 1
        for short in {parts[0], parts[-1], "".join(part[0] for part in parts)}
    )
    return {key: longer[key][0] if len(longer.get(key, ())) == 1 else name for key, name in spelt.items()}


def _is_conversation(spoken: list[_Label], is_dense: bool, has_returns: bool) -> bool:
    """An abstract has labels too, such as `Method:` and `Results:`, but nobody comes back or addresses another."""
    if is_dense and (has_returns or spoken[0].form in ("timed", "heading")):
        return True
    if spoken[0].form == "header":  # then each may be the title of a chapter
        return False
    return sum(bool(_PERSONAL.search(label.said)) for label in spoken) >= _LEAST_PERSONAL * len(spoken)


def _dialogue(labels: list[_Label], paragraphs: int, headings: Sequence[Heading]) -> list[Turn]:
    """Labels are speakers' if they open most paragraphs, or keep coming back. After any other, nobody is known."""
    full = _in_full(label.name for label in labels)
    names = {label: full[label.name.casefold()] for label in labels}
    counts = Counter(names[label] for label in labels if _may_be_speaker(label))
    most = max(counts.values(), default=0)
    is_dense = labels[0].form in _ABOVE_A_MESSAGE or counts.total() >= paragraphs / 2
    speakers = {name for name, count in counts.items() if is_dense or count >= max(2, _LEAST_SHARE * most)}
    spoken = [label for label in labels if names[label] in speakers]
    is_frequent = is_dense or len(spoken) > max(len(headings), _LEAST_LABELLED * paragraphs)
    if len(speakers) < 2 or not is_frequent or not _is_conversation(spoken, is_dense, most > 1):
        return []
    turns = (Turn(label.line, name if name in speakers else "", label.name) for label, name in names.items())
    return sorted([*(Turn(heading.line, "") for heading in headings), *turns])


def _around_quoted_lines(turns: list[Turn], text: str) -> list[Turn]:
    """A reply often quotes what it answers, so nobody is known to have said a blockquote."""
    breaks = []
    for line, found in _by_line(_QUOTED_LINES, text, 0):
        if earlier := bisect_right(turns, line, key=lambda turn: turn.line):
            breaks += [Turn(line, ""), turns[earlier - 1]._replace(line=line + found[0].count("\n"))]
    return sorted([*breaks, *turns], key=lambda turn: turn.line)


def labelled_turns(text: str, start: int, headings: Sequence[Heading]) -> list[Turn]:
    """Of a text that opens each turn with a name. One form of label counts, since what is said may have the others."""
    roles = [_Label(h.line, role[1] or role[2], "heading") for h in headings if (role := _ROLE.fullmatch(h.text))]
    by_form = grouped((label.form, label) for label in (*roles, *_labels(text, start)))
    for form in ("timed", "heading", "before words", "alone", "header"):
        labels = by_form.get(form, [])
        if len(labels) > 1:
            paragraphs = max(len(_PARAGRAPH.findall(f"\n\n{text[start:]}")), len(text) // _PARAGRAPH_SIZE)
            if turns := _dialogue(labels, paragraphs, headings):
                return _around_quoted_lines(turns, text) if form == "header" else turns
    return []


def _runs(text: str) -> set[tuple[str, ...]]:
    found = words(text)
    return {found[at : at + _RUN] for at in range(len(found) - _RUN + 1)}


def turns_quoted(turns: Sequence[Turn], quote: str, match: Match) -> list[Turn]:
    """Those that a quote takes words from. An ellipsis may pass over a whole turn."""
    first, last = (bisect_right(turns, line, key=lambda turn: turn.line) for line in match.lines)
    spanned = list(turns[max(first - 1, 0) : last])
    if len(spanned) < 3 or is_unbroken(quote):
        return spanned
    lines, top = match.haystack.text[match.start : match.end].split("\n"), match.lines[0]
    edges = [0, *(turn.line - top for turn in spanned[1:]), len(lines)]
    said = [_runs(" ".join(lines[edges[index] : edges[index + 1]])) for index in range(len(spanned))]
    rest = _runs(quote) - said[0] - said[-1]
    between = (turn for turn, runs in zip(spanned[1:-1], said[1:-1], strict=True) if runs & rest)
    return [spanned[0], *between, spanned[-1]]


def joined_speakers(turns: Sequence[Turn], quote: str, match: Match) -> str:
    """How a quote makes one speech of two people's words, if it does. It may show the change, by the source's label."""
    quoted = [turn for turn in turns_quoted(turns, quote, match) if turn.speaker]
    for turn in quoted[1:]:
        is_shown = turn.label and re.search(rf"(?<!\w){re.escape(turn.label)}(?!\w)", quote)
        if turn.speaker != quoted[0].speaker and not is_shown:
            return f'it runs from the words of "{quoted[0].speaker}" into those of "{turn.speaker}"'
    return ""
