"""Each format gives the text that a reader sees, or says why it has none."""

import hashlib
import io
import zipfile

import pytest
from repos import Repo, quoting, rules

QUOTE = "The café filter is changed weekly."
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


PAGED = [["Pump manual", "It starts here.", "The café fil-", "1"], ["Pump manual", "ter is changed weekly.", "2"]]
READABLE = {
    "a.docx": docx(
        "<w:r><w:t>The caf</w:t></w:r><w:ins><w:r><w:t>é filter is</w:t></w:r></w:ins>"
        "<w:del><w:r><w:delText> never</w:delText></w:r></w:del><w:r><w:tab/><w:t>changed weekly.</w:t></w:r>"
    ),
    "a.epub": epub(),
    "a.PDF": pdf(PAGED),
    "paged.txt": "\f".join("\n".join(lines) + "\n" for lines in PAGED).encode(),
    "a.srt": "1\r\n00:00:01,000 --> 00:00:02,000\r\n<i>The café filter</i>\r\n\r\n2\r\n00:00:02,000 --> 00:00:03,000\r\nis changed weekly.\r\n".encode(
        "cp1252"
    ),
    "rolling.vtt": "WEBVTT\n\nNOTE made by a machine\n\nintro\n00:01.000 --> 00:02.000\n<v A>The café<00:01.500><c> filter</c>\n\n00:02.000 --> 00:03.000\nThe café filter\nis changed weekly.\n".encode(),
    "segments.json": b'[{"at": "0:01", "text": "The caf\\u00e9 filter"}, {"at": "0:02", "text": "is changed weekly."}]',
    "a.jsonl": b'{"say": "Hello."}\n{"say": "The caf\\u00e9 filter is changed weekly."}\n',
    "a.HTM": '<p>The caf&eacute; filter<sup><a href="#n">3</a></sup> is <span hidden>never</span><br>changed <!-- x -->weekly.'.encode(
        "utf-16"
    ),
    "declared.html": f'<meta charset="mac-roman"><p>{QUOTE}'.encode("mac-roman"),
    "no-mark.txt": QUOTE.encode("utf-16-be"),
    "code.py": "# The café filter\n# is changed weekly.\n".encode(),
}
UNREADABLE = {
    "a.mp3": (bytes(range(256)) * 4, "binary"),
    "cut.docx": (docx("")[:60], "damaged"),
    "empty.docx": (docx(""), "no text"),
    "laughs.docx": (docx("&a;", '<!DOCTYPE d [<!ENTITY a "ha">]>'), "entities"),
    "locked.epub": (epub(**{"META-INF/encryption.xml": '<e URI="book/b.xhtml"/>'}), "encrypted"),
    "app.html": (b"<script>draw()</script>", "no text"),
}


def judged(repo, name, data, quote=QUOTE, locator=""):
    repo.write(f"raw/{name}", data)
    repo.write("wiki/page.md", quoting(quote, name + locator))
    return repo.verify(select=["quotes"], ignore=["source-modified"])


@pytest.mark.parametrize("name", READABLE)
def test_a_quote_is_verified_and_a_bent_one_fails(bare, name):
    report = judged(bare, name, READABLE[name])
    assert (report.findings, report.checked.quotes_verified) == ((), 1)
    assert rules(judged(bare, name, READABLE[name], QUOTE.replace("is ", "is never "))) == ["quote-not-found"]


@pytest.mark.parametrize("name", UNREADABLE)
def test_a_source_without_text_names_the_cause(bare, name):
    data, cause = UNREADABLE[name]
    report = judged(bare, name, data)
    assert rules(report) == ["source-unreadable"]
    assert cause in report.findings[0].message and name in report.findings[0].message
    assert report.checked.quotes_unchecked == 1


@pytest.mark.parametrize(
    ("locator", "found"), [(", p. 2", []), (", p. 41", []), (", pp. 40-41", []), (", p. 1", ["quote-misplaced"])]
)
def test_a_page_is_right_by_index_or_by_label(bare, locator, found):
    data = pdf([["A preface."], [QUOTE]], "/PageLabels << /Nums [0 << /S /D /St 40 >>] >>")
    assert rules(judged(bare, "a.pdf", data, locator=locator)) == found


def test_an_lfs_pointer_resolves_from_the_local_store(bare):
    digest = hashlib.sha256(data := pdf([[QUOTE]])).hexdigest()
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{digest}\nsize {len(data)}\n"
    assert rules(judged(bare, "a.pdf", pointer)) == ["source-unreadable"]
    bare.write(f".git/lfs/objects/{digest[:2]}/{digest[2:4]}/{digest}", data)
    bare.commit()
    assert bare.verify(staged=True, all=True).checked.quotes_verified == 1


@pytest.fixture
def with_submodule(bare, tmp_path):
    upstream = Repo(tmp_path / "upstream")
    upstream.git("init", "-q")
    upstream.write("docs/filters.md", QUOTE)
    upstream.commit()
    bare.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", upstream.path, "raw/upstream")
    bare.write("wiki/a.md", quoting(QUOTE, "raw/upstream/docs/filters.md"))
    bare.write("wiki/b.md", "Filters wear out (source: docs/filters.md), as do hoses (source: docs/hoses.go).\n")
    bare.commit()
    return bare


@pytest.mark.parametrize("options", [{}, {"staged": True}, {"head": "HEAD"}])
def test_a_submodule_is_read_where_it_is_checked_out(with_submodule, options):
    assert with_submodule.verify(**options).checked.quotes_verified == 1


def test_a_submodule_that_is_not_checked_out_is_unchecked_with_one_warning_for_its_names(with_submodule, tmp_path):
    report = with_submodule.clone(tmp_path / "clone").verify()
    assert sorted((f.rule, f.severity) for f in report.findings) == [
        ("quote-unchecked", "warning"),
        ("source-missing", "warning"),
    ]
    assert (report.checked.quotes_verified, report.checked.quotes_unchecked) == (0, 1)


def test_a_source_edited_inside_a_submodule_is_modified(with_submodule):
    with_submodule.append("raw/upstream/docs/filters.md", " Or daily.")
    assert rules(with_submodule.verify(base="HEAD")) == ["source-modified"]
