"""Past a limit there is a finding that names it. benchmarks/limits.py measures the time and the memory."""

import pytest
from excesses import EXCESSES, REFUSED
from repos import Repo, quoting, rules
from shapes import PAGE, SENTENCE, SHAPES, SOUND

from verifier import CannotCheck

pytestmark = pytest.mark.slow


def folder_of(path, files):
    folder = Repo(path)
    for name, content in (SOUND | files).items():
        folder.write(name, content)
    return folder


@pytest.mark.parametrize("name", EXCESSES)
def test_past_a_limit_the_finding_names_it(tmp_path, name):
    rule, words, make = EXCESSES[name]
    folder = folder_of(tmp_path, files := make())
    if rule == REFUSED:
        with pytest.raises(CannotCheck, match=words):
            folder.verify()
    else:
        [finding] = [finding for finding in folder.verify().findings if finding.rule == rule]
        assert finding.severity == "error" and words in f"{finding.message} {finding.help}"
    for path in files:  # pytest keeps its folders, and some of these are large
        (tmp_path / path).unlink()


def test_a_long_document_that_leaves_out_its_end_tags_is_read(tmp_path):
    rows = '<tr><td><a name="a"><p><b>a</b><br><svg><path d="m"/></svg><script>a<b</script><!-- <div> -->' * 11_000
    folder = folder_of(tmp_path, {"raw/a.html": f"<table>{rows}</table>{SENTENCE}", PAGE: quoting(SENTENCE, "a.html")})
    assert folder.verify().checked.quotes_verified == 1


def test_among_hundreds_of_claims_the_one_that_changed_is_found(bare):
    for name, content in SHAPES["anchors"](30_000).items():
        bare.write(name, content)
    bare.commit()
    bare.replace(PAGE, "The cogobo pump runs.[", "The cogobo pump keeps running.[")
    [finding] = bare.verify(base="HEAD").findings
    assert finding.rule == "claim-reworded" and "keeps running" in finding.message


@pytest.mark.parametrize("claim", ["It has 2 mıllion entries.", "Its `entry`s are kept.", "It has 〇 entries."])
def test_an_odd_claim_is_the_same_as_itself(bare, claim):
    bare.write("raw/odd.md", f"{claim}\n")
    bare.write(PAGE, quoting(claim, "odd.md", claim))
    bare.commit()
    bare.append(PAGE, "\nMore.\n")
    assert rules(bare.verify(base="HEAD")) == []


@pytest.mark.parametrize(
    ("name", "data", "quote"),
    [
        ("a.txt", "〇 is the first of the numerals", "〇 is the first"),
        ("a.vtt", f"00:01.000 --> 00:02.000\n&#{'9' * 5000};\n{SENTENCE}", SENTENCE),
        ("a.html", f'<meta charset="idna"><p>é {SENTENCE}'.encode("cp1252"), SENTENCE),
    ],
    ids=["a numeral that is no letter", "an endless entity", "a codec that is no charset"],
)
def test_an_odd_source_is_read(tmp_path, name, data, quote):
    assert folder_of(tmp_path, {f"raw/{name}": data, PAGE: quoting(quote, name)}).verify().checked.quotes_verified == 1
