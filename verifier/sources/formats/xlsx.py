"""Excel: each sheet's rows, with the values that were last worked out, as shown and as stored."""

import io
import re
from collections.abc import Iterator
from typing import Any

from verifier import limits
from verifier.errors import Unreadable
from verifier.sources import withdrawn
from verifier.sources.extract import Extract, Heading, limit_text, table_row
from verifier.sources.formats.archive import Archive
from verifier.sources.formats.cell_formats import as_shown, as_stored
from verifier.sources.formats.office import title_of
from verifier.sources.metadata import Metadata
from verifier.text.characters import raise_digits

_ESCAPED_CONTROL = re.compile(r"_x00(?:0[9A-D]|1[0-9A-F])_")  # as `_x000D_`, which is half of a line end


def _styled(text: str, font: Any) -> str:
    text = _ESCAPED_CONTROL.sub(" ", text)
    if font and font.vertAlign == "superscript":
        text = raise_digits(text)
    return withdrawn.marked(text) if font and font.strike else text


def _cell(cell: Any) -> tuple[str, str]:
    if isinstance(cell.value, list):  # runs, each with its own font
        text = "".join(_styled(str(run), getattr(run, "font", cell.font)) for run in cell.value)
        return text, text
    return _styled(as_shown(cell.value, cell.number_format), cell.font), _styled(as_stored(cell.value), cell.font)


def _rows(sheet: Any) -> Iterator[tuple[int, str, str]]:
    """The number of each row that has a value, and its two readings."""
    sheet.reset_dimensions()  # what a file says of its size is often wrong
    for row in sheet.iter_rows():
        if filled := [cell for cell in row if cell.value is not None]:
            shown, stored = (" ".join(table_row(cells).split()) for cells in zip(*map(_cell, filled), strict=True))
            yield filled[0].row, shown, stored


def read(data: bytes) -> Extract:
    import openpyxl

    archive = Archive(data, "XLSX")
    archive.check_xml()
    try:
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, rich_text=True)
    except (KeyError, ValueError, TypeError, OSError, SyntaxError) as error:
        raise Unreadable("the XLSX is damaged") from error
    lines: list[tuple[int, str, str]] = []
    headings, size = [], 0
    for sheet in book.worksheets:
        headings.append(Heading(len(lines) + 1, 1, sheet.title))
        lines.append((1, f"# {sheet.title}", f"# {sheet.title}"))
        for row in _rows(sheet):
            lines.append(row)
            limit_text(size := size + len(row[1]))
            if len(lines) > limits.TABLE_ROWS:
                raise Unreadable(f"the XLSX is past the limit of {limits.TABLE_ROWS:,} rows")
    if not size:
        raise Unreadable("it has no text of its own")
    shown, stored = "\n".join(line[1] for line in lines), "\n".join(line[2] for line in lines)
    return Extract(
        shown,
        others=() if stored == shown else (stored,),
        page_lines=tuple(range(1, len(lines) + 1)),
        page_labels=tuple(str(line[0]) for line in lines),
        page_name="sheet row",
        headings=tuple(headings),
        metadata=Metadata(title_of(archive)),
    )
