"""Jupyter notebooks, as one markdown document: each cell, with the text that it put out."""

import json
import re
from collections.abc import Iterator
from typing import Any

from verifier import limits
from verifier.errors import Unreadable
from verifier.sources import withdrawn
from verifier.sources.extract import Extract, first_lines
from verifier.sources.formats import json as any_json
from verifier.sources.metadata import Metadata

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_BACKTICKS = re.compile(r"`{3,}")


def _joined(lines: str | list[str]) -> str:
    return "".join(lines).replace("\r\n", "\n").replace("\r", "\n")


def _fenced(code: str) -> str:
    fence = max(["``", *_BACKTICKS.findall(code)], key=len) + "`"
    return f"{fence}\n{_COLOUR.sub('', code)}\n{fence}"


def _shown(output: dict[str, Any]) -> Iterator[str]:
    data = output.get("data", {})
    yield _joined(data.get("text/markdown", ""))
    texts = [output.get("text", ""), data.get("text/plain", ""), data.get("text/latex", "")]
    texts.append("\n".join(output.get("traceback", ())) or output.get("evalue", ""))
    if "application/json" in data:
        texts.append(json.dumps(data["application/json"], indent=1, ensure_ascii=False))
    if "text/html" in data:
        from verifier.sources.formats.html import parse, visible_text

        texts.append(withdrawn.in_force(visible_text(parse(_joined(data["text/html"])))[0]))
    yield from (_fenced(_joined(text)) for text in texts if text)


def _cell(cell: dict[str, Any]) -> str:
    source = _joined(cell["source"])
    parts = [source if cell["cell_type"] == "markdown" else _fenced(source)]
    parts += (text for output in cell.get("outputs", ()) for text in _shown(output) if text)
    return "\n\n".join(parts)


def read(text: str) -> Extract:
    try:
        notebook = json.loads(text, strict=False)
        if len(notebook["cells"]) > limits.DOCUMENT_PAGES:
            raise Unreadable(f"the notebook is past the limit of {limits.DOCUMENT_PAGES:,} cells")
        cells = list(map(_cell, notebook["cells"]))
        about = notebook.get("metadata", {})
        title = str(about.get("title", ""))
    except (ValueError, RecursionError, KeyError, TypeError, AttributeError):
        return any_json.read(text)  # an older or a damaged one: its strings can still be quoted
    document = "\n\n".join([*cells, _fenced(json.dumps(about, indent=1, ensure_ascii=False))])
    return Extract(
        document.encode("utf-8", "replace").decode(),
        is_markdown=True,
        page_lines=first_lines(cells, "\n\n"),
        page_labels=tuple(map(str, range(max(len(cells), 1)))),  # for those who count from 0
        page_name="cell",
        metadata=Metadata(title) if title else None,
    )
