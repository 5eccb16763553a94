"""PowerPoint: the slides in their order, each with its diagrams and the speaker's notes."""

from xml.etree.ElementTree import Element

from verifier import limits
from verifier.errors import Unreadable
from verifier.sources.extract import Extract, Heading, first_lines, limit_text
from verifier.sources.formats.archive import Archive
from verifier.sources.formats.office import Paragraphs, main_part, related_parts, title_of
from verifier.sources.metadata import Metadata

_SHOWN_WITH_SLIDE = ("diagramData", "chart", "notesSlide")


def _slide_names(archive: Archive) -> list[str]:
    presentation = main_part(archive, "ppt/presentation.xml")
    related = related_parts(archive, presentation)
    listed = archive.xml(presentation).findall("{*}sldIdLst/{*}sldId")
    if len(listed) > limits.DOCUMENT_PAGES:
        raise Unreadable(f"the PPTX is past the limit of {limits.DOCUMENT_PAGES:,} slides")
    return [related[id][1] for slide in listed for key, id in slide.items() if key.endswith("}id") and id in related]


def _title(slide: Element, paragraphs: Paragraphs) -> str:
    for shape in slide.iterfind(".//{*}sp"):
        placeholder = shape.find("{*}nvSpPr/{*}nvPr/{*}ph")
        if placeholder is not None and placeholder.get("type") in ("title", "ctrTitle"):
            return " ".join(text for _, text in paragraphs.blocks(shape))
    return ""


def read(data: bytes) -> Extract:
    archive, paragraphs = Archive(data, "PPTX"), Paragraphs({})
    slides, titles, size = [], [], 0
    for name in _slide_names(archive):
        related = related_parts(archive, name).values()
        more = [part for wanted in _SHOWN_WITH_SLIDE for kind, part in related if kind == wanted]
        parts = [archive.xml(part) for part in (name, *more)]
        slides.append("\n\n".join(text for part in parts for _, text in paragraphs.blocks(part) if text.strip()))
        titles.append(_title(parts[0], paragraphs))
        limit_text(size := size + len(slides[-1]))
    starts = first_lines(slides, "\n\n")
    return Extract(
        "\n\n".join(slides),
        page_lines=starts,
        page_labels=("",) * len(starts),
        page_name="slide",
        headings=tuple(Heading(line, 1, title) for line, title in zip(starts, titles, strict=False)),
        metadata=Metadata(title_of(archive)),
    )
