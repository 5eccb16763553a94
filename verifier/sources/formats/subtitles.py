"""WebVTT and SubRip: what is said, without cues."""

import re
from collections.abc import Iterator

from verifier.sources.extract import Extract, Turn
from verifier.sources.formats.entities import unescape_entities
from verifier.text.characters import UNSPACED
from verifier.text.words import count_words

# SubRip has no escapes, so angle brackets around anything else are words, as in "age < 12 and weight > 40".
_TAG = re.compile(
    r"""
    </?(?:[bciusv]|ruby|rt|lang|font|span|em|strong)(?:\.[^\s<>]{1,100})?>  # with WebVTT's classes
    | <(?:v|lang)(?:\.[^\s<>]{1,100})?[ \t][^<>]{1,100}>  # a speaker or a language
    | <(?:font|span)[ \t]+[\w:-]{1,20}[ ]?=[^<>]{0,200}>
    | <(?:\d+:)?\d\d:\d\d[.,]\d{3}>  # the time of a word
    | \{\\[^{}]{1,100}\}  # a position
    | ^(?:>>|-(?=[ ]))  # a change of speaker
    """,
    re.VERBOSE | re.IGNORECASE,
)
_VOICE = re.compile(r"<v(?:\.[^\s<>]{1,100})?[ \t]([^<>]{1,100})>")
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_CUE_TIMES = re.compile(r"\d:\d\d?(?:[.,:]\d{1,3})?[ \t]{0,20}-->")
_SPEAKER = re.compile(r"(?:[^\W\d][^:：\n]{0,60}(?:: |：)|\[[^\[\]\n]{1,60}\]:? )")
_WORD = re.compile(rf"[{UNSPACED}]|[^\s{UNSPACED}]+")
_LEAST_OVERLAP, _MOST_OVERLAP = 2, 60  # words; people do say a single one twice


def _is_cue_header(lines: list[str], index: int) -> bool:
    """A cue's times, or the counter above them."""
    is_number = lines[index].strip().isdigit()
    return any(map(_CUE_TIMES.search, lines[index : index + (2 if is_number else 1)]))


def _shown(lines: list[str]) -> list[str]:
    """The words on each line, or a form feed."""
    shown, in_cue, previous = [], False, ""
    for index, line in enumerate(lines):
        said = unescape_entities(_TAG.sub("", _LINE_BREAK.sub(" ", line))).strip()
        # Automatic captions roll: each line is shown again in the next cue.
        if in_cue and said and said != previous and not _is_cue_header(lines, index):
            shown.append(said)
            previous = said
        else:
            shown.append("\f")
        in_cue = bool(_CUE_TIMES.search(line)) or (in_cue and bool(line))
    return shown


def _without_overlap(line: str, earlier: list[str]) -> str:
    """A line without the words at its start with which the earlier ones end."""
    words = list(_WORD.finditer(line[:1000]))[:_MOST_OVERLAP]
    spelt = [word[0] for word in words]
    for size in range(min(len(words), len(earlier)), 0, -1):
        if earlier[-size] == spelt[0] and earlier[-size:] == spelt[:size]:
            end = words[size - 1].end()
            return line[end:].lstrip() if count_words(line[:end]) >= _LEAST_OVERLAP else line
    return line


def _spoken(shown: list[str]) -> list[str]:
    """Each word once, and a speaker's name only where the speaker changes."""
    spoken, speaker, earlier = [], "", list[str]()
    for line in shown:
        name = ""
        if named := _SPEAKER.match(line):
            line = line[named.end() :]
            if named[0] != speaker:
                name, speaker, earlier = named[0], named[0], []
        if line != "\f":
            line = _without_overlap(line, earlier)
            earlier = [*earlier, *_WORD.findall(line)][-_MOST_OVERLAP:]
        spoken.append(name + line or "\f")
    return spoken


def _turns(lines: list[str]) -> Iterator[Turn]:
    """A voice holds to the end of its cue."""
    for number, line in enumerate(lines, 1):
        if voices := {unescape_entities(name).strip() for name in _VOICE.findall(line)}:
            yield Turn(number, voices.pop() if len(voices) == 1 else "")
        elif _CUE_TIMES.search(line) and not any(map(_VOICE.search, lines[number : number + 1])):
            yield Turn(number, "")


def read(text: str) -> Extract:
    shown = _shown(text.split("\n"))
    if not any(map(str.strip, shown)):
        return Extract(text, has_lines=True)
    turns = tuple(_turns(text.split("\n"))) if _VOICE.search(text) else ()
    return Extract("\n".join(shown), "\n".join(_spoken(shown)), has_lines=True, turns=turns)
