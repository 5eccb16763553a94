"""A change gets the findings that it causes on pages that it does not touch, and examines no others."""

import pytest
from repos import rules

SPEC = "# Spec\n\nThe ferry leaves at noon. It is not so. The ramp can bear 1,450 tonnes.\n"
SUMMARY = "---\ntype: source\nsources: [raw/ferry-spec.md]\n---\n# Notes\n\n## Times\n\nThe toll is 2,750 crowns.\n"
ELSEWHERE = {"wiki/other.md": "# Other\n\nThe digest says nothing of a ferry.\n"}

# The untouched page, the change, and the rule that must fire on that page.
CHANGES = {
    "a source that it names loosely goes": (
        'It leaves.[^1]\n\n[^1]: FerrySpec.md — "The ferry leaves at noon."\n',
        {"raw/ferry-spec.md": None},
        "source-missing",
    ),
    "a summary that it cites names another source": (
        'It leaves.[^1]\n\n[^1]: [[digest]] — "The ferry leaves at noon."\n',
        {"wiki/digest.md": SUMMARY.replace("ferry-spec", "source")},
        "quote-not-found",
    ),
    "three words that it quotes through a summary leave their source": (
        'It is false.[^1]\n\n[^1]: [[digest]] — "is not so"\n',
        {"raw/ferry-spec.md": SPEC.replace("It is not so. ", "")},
        "quote-not-found",
    ),
    "a summary that it declares loses the source of its figure": (
        "---\nsources: [digest]\n---\nThe ramp can bear 1,450 tonnes.\n",
        {"wiki/digest.md": SUMMARY.replace("ferry-spec", "source")},
        "fact-unsourced",
    ),
    "a heading that it links to goes": (
        "See [[digest#Times]].\n",
        {"wiki/digest.md": SUMMARY.replace("Times", "Hours")},
        "link-broken",
    ),
    "a heading goes that it links to by a definition": (
        "See [the times][t].\n\n[t]: digest.md#times\n",
        {"wiki/digest.md": SUMMARY.replace("Times", "Hours")},
        "link-broken",
    ),
    "a page that it links to loses its figure": (
        "---\nsources: [raw/ferry-spec.md]\n---\nThe [[digest]] gives a toll of 2,750 crowns.\n",
        {"wiki/digest.md": SUMMARY.replace("2,750", "many")},
        "fact-unsourced",
    ),
    "a page that it links to by a definition loses its figure": (
        "---\nsources: [raw/ferry-spec.md]\n---\nThe [notes][n] give a toll of 2,750 crowns.\n\n[n]: digest.md\n",
        {"wiki/digest.md": SUMMARY.replace("2,750", "many")},
        "fact-unsourced",
    ),
    "a new source comes from the address that it cites": (
        'It sails.[^1]\n\n[^1]: https://example.com/watch?v=k7Qz&list=9 — "The boat sails at dawn."\n',
        {"raw/talk.md": "---\nurl: https://example.com/watch?list=9&v=k7Qz\n---\nNothing of the kind.\n"},
        "quote-not-found",
    ),
    "a page gets the name that it links to": (
        "See [[Tolls and Fees]].\n",
        {"wiki/b/tolls and fees.md": "# Second\n"},
        "link-ambiguous",
    ),
    "a new source nearly has its phrase": (
        'They say "the harbour closes whenever the wind is from the north" there.\n',
        {"raw/new.md": "We know that the harbour closes whenever the wind is from the west.\n"},
        "quote-suspect",
    ),
}


@pytest.mark.parametrize("name", CHANGES)
@pytest.mark.parametrize("is_warm", [False, True])
def test_an_untouched_page_gets_its_finding(bare, name, is_warm):
    page, change, rule = CHANGES[name]
    files = {"raw/ferry-spec.md": SPEC, "wiki/digest.md": SUMMARY, "wiki/a/tolls and fees.md": "# First\n", **ELSEWHERE}
    for path, text in {**files, "wiki/page.md": page}.items():
        bare.write(path, text)
    bare.commit()
    if is_warm:
        bare.verify()
    for path, text in change.items():
        if text is None:
            (bare.path / path).unlink()
        else:
            bare.write(path, text)
    bare.git("add", "-A")
    report = bare.verify(staged=True)
    assert rule in [finding.rule for finding in report.findings if finding.path == "wiki/page.md"], rules(report)
    assert report.checked.pages <= 3 < bare.verify(staged=True, all=True).checked.pages


@pytest.mark.parametrize(("folder", "named"), [("raw/third", "third/minutes.md"), ("raw", "raw/minutes.md")])
def test_one_more_namesake_concerns_only_the_pages_that_it_can_answer(bare, folder, named):
    for name in ("first", "second"):
        bare.write(f"raw/{name}/minutes.md", SPEC)
    bare.write("wiki/other.md", 'It leaves.[^1]\n\n[^1]: raw/first/minutes.md — "The ferry leaves at noon."\n')
    bare.write("wiki/page.md", f'It sails.[^1]\n\n[^1]: {named} — "The boat sails at dawn."\n')
    bare.commit()
    bare.write(f"{folder}/minutes.md", "Nothing of the kind.\n")
    bare.git("add", "-A")
    report = bare.verify(staged=True)
    assert [finding.path for finding in report.findings if finding.rule == "quote-not-found"] == ["wiki/page.md"]
    assert report.checked.pages == (1 if folder == "raw/third" else 2)
