"""Every way to link to a page is resolved, checked, and kept by a rename."""

import pytest
from plans import apply, wiki
from repos import rules

NOTES = "wiki/notes/harbour.md"


@pytest.fixture
def vault(bare):
    bare.write("wiki/boats/range.md", "# Range\n\n## Fuel\n")
    return bare


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("[a](../boats/range)", "[a](../ships/reach)"),
        ("[a](wiki/boats/range.md#fuel)", "[a](wiki/ships/reach.md#fuel)"),
        ("[a](/wiki/boats/range.md)", "[a](/wiki/ships/reach.md)"),
        ("[a](boats/range)", "[a](ships/reach)"),
        ("[a](range.md)", "[a](reach.md)"),
        ("[a](range)", "[a](reach)"),
        ('---\nparent: "[[range]]"\n---', '---\nparent: "[[reach]]"\n---'),
        ("---\nup:\n  - [[boats/range#Fuel|it]]\n---", "---\nup:\n  - [[ships/reach#Fuel|it]]\n---"),
        ('---\nrelated: ["[[range]]"]\n---', '---\nrelated: ["[[reach]]"]\n---'),
        ('---\nup: "[it](../boats/range.md)"\n---', '---\nup: "[it](../ships/reach.md)"\n---'),
        ("---\nup: [../boats/range.md]\n---", "---\nup: [../ships/reach.md]\n---"),
    ],
)
def test_a_rename_rewrites_a_link_in_its_own_style(vault, before, after):
    vault.write(NOTES, f"{before}\n")
    vault.commit()
    assert rules(vault.verify()) == []
    wiki(vault, "rename", "range", "wiki/ships/reach.md")
    assert vault.read(NOTES) == f"{after}\n"
    assert rules(vault.verify()) == []


def test_a_link_that_github_follows_stays_one_when_only_the_folder_changes(vault):
    vault.write("wiki/boats/fuel.md", "[a](range.md)\n")
    vault.commit()
    wiki(vault, "rename", "range", "wiki/ships/")
    assert vault.read("wiki/boats/fuel.md") == "[a](../ships/range.md)\n"


@pytest.mark.parametrize(
    "text", ['---\nup: "[[reach]]"\n---', "---\nup: [[range#Oil]]\n---", "[a](reach)", "[a](Range)", "[a](./range.md)"]
)
def test_a_dead_link_is_reported(vault, text):
    vault.write(NOTES, f"{text}\n")
    assert rules(vault.verify()) == ["link-broken"]


def test_a_comment_or_a_record_id_in_frontmatter_is_no_dead_link(vault):
    vault.write("wiki/boats/range.md", "---\nid: r-1\n---\n")
    vault.write(NOTES, '---\n# write [[later]]\nrelated: "[[r-1]]"\n---\n')
    assert rules(vault.verify()) == []


def test_backlinks_lists_a_link_in_frontmatter(vault):
    vault.write(NOTES, '---\nup: "[[range]]"\n---\n')
    [link] = vault.json("backlinks", "range", command="wiki")["backlinks"]
    assert (link["path"], link["line"]) == (NOTES, 2)


@pytest.mark.parametrize(("path", "title"), [("wiki/log.md", "# Log"), (NOTES, "# Harbour\n\n## Log")])
def test_a_rename_leaves_the_words_of_a_log_entry(vault, path, title):
    log = f"{title}\n\n### 2026-05-06 ingest\n\n- Source: raw/source.md\n"
    vault.write(path, log)
    vault.commit()
    wiki(vault, "rename", "raw/source.md", "raw/manual.md")
    assert vault.read(path).startswith(log)


def test_sources_of_a_folder_that_is_not_there_are_reported_together(bare):
    for number in range(8):
        bare.write(f"wiki/p{number}.md", f"---\nsources: [raw/papers/p{number}.pdf]\n---\n# Paper {number}\n")
    report = bare.run("verify").stdout
    assert report.count("[source-missing]") == 1 and 'there is no folder "raw/papers/"' in report


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("## See also\n\n- [[gull]]\n{}", "\n## Notes\n\nNone.\n"),
        ("## Related pages\n\n- [[gull]]: a boat\n  - sold\n{}", ""),
        ("## 相关页面\n\n- [[gull]]\n{}", ""),
        ("**See also:**\n\n- [[gull]]\n{}", "\nMore words.\n\n- [[pier]]\n"),
        ("## Related places\n\n- [[pier]]\n\n## Related boats\n\n- [[gull]]\n{}", ""),
        ("It floats.[^n]\n\n## See also\n\n{}", "\n[^n]: So far.\n"),
    ],
)
def test_a_cross_reference_joins_the_pages_own_list(bare, before, after):
    for name in ("gull", "tern", "places/pier"):
        bare.write(f"wiki/{name}.md", f"# {name}\n")
    bare.write("wiki/auk.md", f"# Auk\n\n{before.format('')}{after}".replace("\n\n\n", "\n\n"))
    bare.commit()
    apply(bare, None, {"op": "stage_cross_ref", "from": "auk", "to": "tern"})
    written = "[[tern]]" if "[[" in before else "[tern](tern.md)"
    assert bare.read("wiki/auk.md") == "# Auk\n\n" + before.format(f"- {written}\n") + after


def test_a_cross_reference_stays_out_of_prose_on_related_work(bare):
    bare.write("wiki/tern.md", "# tern\n")
    bare.write("wiki/auk.md", "# Auk\n\n## Related work\n\n- Others built rafts.\n")
    bare.commit()
    apply(bare, None, {"op": "stage_cross_ref", "from": "auk", "to": "tern"})
    assert bare.read("wiki/auk.md").endswith("rafts.\n\nSee also: [tern](tern.md).\n")


@pytest.mark.parametrize(
    "section",
    [
        "## See also\n\n1. [[gull]]\n",
        "## Related work\n\n- Others built rafts, unlike [[gull]].\n",
        "## Related sources\n\n- [A paper](https://example.com/paper)\n",
        "## Related\n\n<!-- generated -->\n- [[gull]]\n<!-- end -->\n",
    ],
)
def test_a_cross_reference_stays_out_of_other_lists(bare, section):
    written = "[[tern]]" if "[[" in section else "[tern](tern.md)"
    assert cross_referred(bare, section) == f"{section}\nSee also: {written}.\n"


@pytest.mark.parametrize(("entry", "rest"), [("  > sold\n", ""), ("", "\nStill to do:\n\n- Paint it.\n")])
def test_a_cross_reference_follows_the_whole_of_the_last_related_page(bare, entry, rest):
    listed = f"## See also\n\n- [[gull]]\n{entry}"
    assert cross_referred(bare, listed + rest) == f"{listed}- [[tern]]\n{rest}"


def cross_referred(repo, section):
    for name in ("gull", "tern"):
        repo.write(f"wiki/{name}.md", f"# {name}\n")
    repo.write("wiki/auk.md", f"# Auk\n\n{section}")
    repo.commit()
    apply(repo, None, {"op": "stage_cross_ref", "from": "auk", "to": "tern"})
    return repo.read("wiki/auk.md").removeprefix("# Auk\n\n")
