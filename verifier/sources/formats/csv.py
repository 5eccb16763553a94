"""CSV: rows of cells. Lines keep their numbers."""

import csv
import io
from itertools import islice
from statistics import median_low

from verifier import limits
from verifier.sources.extract import Extract, Turn, first_lines, table_row

_SAMPLE = 20  # rows


def _delimiter(text: str) -> str:
    """The one that gives a typical row the most cells, under any title. `csv.Sniffer` takes quadratic time."""

    def usual_cells(delimiter: str) -> int:
        rows = filter(None, csv.reader(io.StringIO(text[:50_000]), delimiter=delimiter))
        return median_low([len(row) for row in islice(rows, _SAMPLE)] or [0])

    return max(",;\t|", key=usual_cells)


def _rows(text: str, delimiter: str) -> list[list[str]]:
    usual = csv.field_size_limit(limits.SOURCE_CHARACTERS)
    try:
        return list(csv.reader(io.StringIO(text), delimiter=delimiter or _delimiter(text)))
    finally:
        csv.field_size_limit(usual)


def _turns(cells: list[list[str]], lines: tuple[int, ...]) -> tuple[Turn, ...]:
    """Of a chat log or a transcript, which has a column of speakers. Other tables have authors and roles too."""
    header = [cell.strip().lower() for cell in cells[0]] if cells else []
    column = next((header.index(key) for key in ("speaker", "sender") if key in header), None)
    if column is None:
        return ()
    names = (row[column].strip() if column < len(row) else "" for row in cells[1:])
    return tuple(Turn(line, name, name) for line, name in zip(lines[1:], names, strict=True))


def read(text: str, delimiter: str = "") -> Extract:
    if text.count("\n") > limits.TABLE_ROWS:
        return Extract(text, has_lines=True, fault=f"it is past the limit of {limits.TABLE_ROWS:,} rows")
    cells = _rows(text, delimiter)
    rows = [table_row(row) if row else "" for row in cells]
    lines = first_lines(rows, "\n")
    return Extract(
        text,
        "\n".join(rows),
        others=(text,),
        has_lines=True,
        page_lines=lines,
        turns=_turns(cells, lines),
        page_labels=tuple(map(str, range(max(len(rows), 1)))),  # for those who do not count the header
        page_name="row",
    )
