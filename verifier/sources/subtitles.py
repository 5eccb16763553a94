"""WebVTT and SubRip: what is said, without cues."""

import html
import re

from verifier.sources.extract import Extract
from verifier.text.encoding import decode

_TAG = re.compile(r"<[^<>\n]{1,100}>|\{\\[^{}\n]{1,100}\}|^(?:>>|-(?= ))")
_ENTITY = re.compile(r"&#?\w{1,32};?")  # html.unescape raises on a number with thousands of digits


def read(data: bytes) -> Extract:
    lines, spoken, in_cue, previous = decode(data).split("\n"), [], False, ""
    for index, line in enumerate(lines):
        is_counter = line.strip().isdigit() and "-->" in "".join(lines[index + 1 : index + 2])
        said = _ENTITY.sub(lambda found: html.unescape(found[0]), _TAG.sub("", line)).replace("\n", " ").strip()
        # Automatic captions roll: each line is shown again in the next cue.
        if in_cue and said and said != previous and "-->" not in line and not is_counter:
            spoken.append(previous := said)
        else:
            spoken.append("\f")
        in_cue = "-->" in line or (in_cue and bool(line))
    return Extract("\n".join(spoken) if previous else "\n".join(lines), has_lines=True)
