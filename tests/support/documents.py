"""Small real files in each binary format."""

import io
import zipfile

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()


def docx(body, prolog=""):
    return zipped({"word/document.xml": f"{prolog}<w:document {WORD}><w:body><w:p>{body}</w:p></w:body></w:document>"})


def epub(**more):
    package = """<package xmlns="http://www.idpf.org/2007/opf"><manifest><item id="b" href="b.xhtml"/>
        <item id="a" href="a%201.xhtml"/></manifest><spine><itemref idref="a"/><itemref idref="b"/></spine></package>"""
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfiles><rootfile full-path="book/p.opf"/></rootfiles></container>',
            "book/p.opf": package,
            "book/b.xhtml": "<html><body><p>is changed weekly.</p></body></html>",
            "book/a 1.xhtml": "<html><head><title/></head><body><p>The café filter</p></body></html>",
            **more,
        }
    )


def pdf(pages, labels=""):
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [f"<< /Type /Catalog /Pages 2 0 R {labels} >>", f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>"]
    objects.append("<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>")
    for lines in pages:
        stream = "BT /F1 12 Tf 14 TL 72 720 Td " + " ".join(f"({line}) Tj T*" for line in lines) + " ET"
        objects.append(
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F1 3 0 R >> >> /Contents {len(objects) + 2} 0 R >>"
        )
        objects.append(f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream")
    body = "".join(f"{n} 0 obj\n{text}\nendobj\n" for n, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<< /Root 1 0 R >>\n%%EOF\n".encode("cp1252")


def drawn_pdf(stream, attributes=""):
    """One page with this content stream, in which /F1 is Helvetica."""
    head, _, rest = pdf([[]]).partition(b"5 0 obj\n")
    content = f"5 0 obj\n<< /Length {len(stream)} {attributes} >>\nstream\n".encode() + stream
    return head + content + rest[rest.index(b"\nendstream") :]


def pptx(*slides):
    """Each slide is the XML of one paragraph. The parts are named against their order."""
    names = [f"slides/slide{len(slides) - n}.xml" for n in range(len(slides))]
    listed = "".join(f'<sldId id="{256 + n}" r:id="r{n}"/>' for n in range(len(slides)))
    links = "".join(f'<Relationship Id="r{n}" Type="x/slide" Target="{name}"/>' for n, name in enumerate(names))
    return zipped(
        {
            "ppt/presentation.xml": f'<presentation xmlns:r="r"><sldIdLst>{listed}</sldIdLst></presentation>',
            "ppt/_rels/presentation.xml.rels": f"<Relationships>{links}</Relationships>",
            **{f"ppt/{name}": f"<sld><sp><p>{text}</p></sp></sld>" for name, text in zip(names, slides, strict=True)},
        }
    )


def xlsx(**sheets):
    """Each sheet is a list of rows. A cell is a value, or a value and its attributes."""
    import openpyxl

    book, buffer = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row, cells in enumerate(rows, 1):
            for column, given in enumerate(cells, 1):
                value, attributes = given if isinstance(given, tuple) else (given, {})
                for name, setting in {"value": value, **attributes}.items():
                    setattr(sheet.cell(row, column), name, setting)
    book.save(buffer)
    return buffer.getvalue()
