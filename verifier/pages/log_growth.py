"""Whether a later version of a log only extends the entries of an earlier one."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, islice, pairwise

from verifier.pages.entries import LogLine
from verifier.pages.wording import Wording, Words
from verifier.text.dates import ISO_DAY


def _entries(lines: Sequence[LogLine]) -> Iterator[list[Wording]]:
    """What readers see of each line that stands alone, and of those under it."""
    starts = [at for at, line in enumerate(lines) if at == 0 or line.under is None]
    for start, end in pairwise([*starts, len(lines)]):
        yield [line.wording.kept for line in lines[start:end]]


def _days(entry: list[Wording]) -> set[str]:
    """Those of its first line. The lines under that may give the days of other things, such as sources."""
    return set(ISO_DAY.findall(entry[0].text))


def _goes_on(new: Words, old: Words, may_be_cut: bool) -> bool:
    """A file that was cut off may end in the middle of a word."""
    return new == old or (may_be_cut and " ".join(new).startswith(" ".join(old)))


def _extends(new: list[Wording], old: list[Wording], last: Wording) -> bool:
    """Each old line is unbroken, and starts a line or follows the one before. Another day needs an entry of its own."""
    if _days(new) != _days(old):
        return False
    words = tuple(word for line in new for word in line.words)
    starts, end = list(accumulate(len(line.words) for line in new)), 0
    for wording in old:
        line = wording.words
        places = chain([end], islice(starts, bisect_right(starts, end), None))
        start = next((at for at in places if _goes_on(words[at : at + len(line)], line, wording is last)), None)
        if start is None:
            return False
        end = start + len(line)
    return True


def is_only_extended(before: Sequence[LogLine], after: Sequence[LogLine]) -> bool:
    """Whether every entry is still there, in order, though its lines may have grown, or been split or joined."""
    earlier, later = list(_entries(before)), _entries(after)
    return all(any(_extends(new, old, earlier[-1][-1]) for new in later) for old in earlier)
