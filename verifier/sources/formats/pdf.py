"""PDF: the text layer, page by page."""

from dataclasses import replace
from typing import Any

from verifier import limits
from verifier.errors import Unreadable
from verifier.sources.extract import Extract, limit_text
from verifier.sources.formats.paged import from_pages
from verifier.sources.formats.pdf_marks import with_note_marks_apart, with_raised_digits
from verifier.sources.metadata import Metadata
from verifier.text.residue import with_symbols


def _title(document: Any) -> str:
    try:
        return str(document.get_metadata_value("Title")).strip()
    except UnicodeDecodeError:  # a damaged title does not make the text unreadable
        return ""


def read(data: bytes) -> Extract:
    import pypdfium2

    pages, labels, size = [], [], 0
    try:
        with pypdfium2.PdfDocument(data) as document:
            if len(document) > limits.DOCUMENT_PAGES:
                raise Unreadable(f"the PDF is past the limit of {limits.DOCUMENT_PAGES:,} pages")
            title = _title(document)
            for index in range(len(document)):
                page = document[index]
                text = with_symbols(with_raised_digits(page.get_textpage()))
                page.close()
                # PDFium gives U+FFFE for a hyphen and the line end after it.
                pages.append(text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufffe", "-\n"))
                labels.append(document.get_page_label(index))
                limit_text(size := size + len(text))
    except pypdfium2.PdfiumError as error:
        cause = "encrypted with a password" if "password" in str(error).lower() else "damaged or cut short"
        raise Unreadable(f"the PDF is {cause}") from error
    if not any(page.strip() for page in pages):
        raise Unreadable("the PDF has no text of its own, as with a scan")
    found = from_pages(pages, labels)
    return replace(found, flowing=with_note_marks_apart(found.as_read), metadata=Metadata(title), is_printed=True)
