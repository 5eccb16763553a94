"""Times of day, on either clock."""

import re
from typing import NamedTuple

from verifier.text.patterns import regex

_TIME = regex(
    r"(?P<hour>[01]?\d|2[0-4])(?::(?P<minute>[0-5]\d))?(?![\d:])(?: ?(?P<half>[ap])(?:m\b|\.m\.))?", re.IGNORECASE
)


class Clock(NamedTuple):
    written: str
    readings: frozenset[tuple[int, int]]  # the hour of 24 and the minute. A bare 9:30 may be in either half of the day

    def agrees_with(self, other: "Clock") -> bool:
        return not self.readings.isdisjoint(other.readings)


def clock_at(text: str, at: int) -> Clock | None:
    found = _TIME.match(text, at)
    if not found or not (found["minute"] or found["half"]):
        return None
    hour = int(found["hour"])
    if hour > 12 or (found["hour"].startswith("0") and not found["half"]):
        hours = [hour % 24]
    elif found["half"]:
        hours = [hour % 12 + (12 if found["half"] in "pP" else 0)]
    else:
        hours = [hour % 12, hour % 12 + 12]
    return Clock(found[0], frozenset((each, int(found["minute"] or 0)) for each in hours))
