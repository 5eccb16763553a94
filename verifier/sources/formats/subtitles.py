"""WebVTT and SubRip: what is said, without cues."""

import re

from verifier.sources.extract import Extract
from verifier.sources.formats.entities import unescape_entities
from verifier.text.encoding import decode

_TAG = re.compile(r"<[^<>\n]{1,100}>|\{\\[^{}\n]{1,100}\}|^(?:>>|-(?= ))")


def _is_cue_header(lines: list[str], index: int) -> bool:
    """A cue's times, or the counter above them."""
    is_counter = lines[index].strip().isdigit() and "-->" in "".join(lines[index + 1 : index + 2])
    return is_counter or "-->" in lines[index]


def read(data: bytes) -> Extract:
    lines, spoken, in_cue, previous = decode(data).split("\n"), [], False, ""
    for index, line in enumerate(lines):
        said = unescape_entities(_TAG.sub("", line)).strip()
        # Automatic captions roll: each line is shown again in the next cue.
        if in_cue and said and said != previous and not _is_cue_header(lines, index):
            spoken.append(said)
            previous = said
        else:
            spoken.append("\f")
        in_cue = "-->" in line or (in_cue and bool(line))
    return Extract("\n".join(spoken if previous else lines), has_lines=True)
