"""Each format gives the text that a reader sees, or says why it has none."""

import hashlib

import pytest
from documents import docx, epub, pdf
from repos import Repo, quoting, rules

QUOTE = "The café filter is changed weekly."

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
    assert with_submodule.verify(all=True, **options).checked.quotes_verified == 1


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
