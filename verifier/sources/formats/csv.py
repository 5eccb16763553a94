"""CSV: rows of cells. Lines keep their numbers."""

import csv
import io

from verifier import limits
from verifier.sources.extract import Extract, first_lines, table_row

_SAMPLE = 5  # rows


def _delimiter(text: str) -> str:
    """The one that parts the first rows into the most cells. `csv.Sniffer` takes quadratic time."""

    def fewest_cells(delimiter: str) -> int:
        rows = csv.reader(io.StringIO(text[:50_000]), delimiter=delimiter)
        return min((len(row) for _, row in zip(range(_SAMPLE), rows, strict=False) if row), default=0)

    return max(",;\t|", key=fewest_cells)


def _rows(text: str, delimiter: str) -> list[str]:
    usual = csv.field_size_limit(limits.SOURCE_CHARACTERS)
    try:
        rows = csv.reader(io.StringIO(text), delimiter=delimiter or _delimiter(text))
        return [table_row(row) if row else "" for row in rows]
    finally:
        csv.field_size_limit(usual)


def read(text: str, delimiter: str = "") -> Extract:
    if text.count("\n") > limits.TABLE_ROWS:
        return Extract(text, has_lines=True, fault=f"it is past the limit of {limits.TABLE_ROWS:,} rows")
    rows = _rows(text, delimiter)
    return Extract(
        text,
        "\n".join(rows),
        others=(text,),
        has_lines=True,
        page_lines=first_lines(rows, "\n"),
        page_labels=tuple(map(str, range(max(len(rows), 1)))),  # for those who do not count the header
        page_name="row",
    )
