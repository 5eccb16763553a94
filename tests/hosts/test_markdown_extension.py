"""`::: disputed` as an admonition, in Python-Markdown and in a real MkDocs build."""

import markdown
import pytest
from selectolax.lexbor import LexborHTMLParser

NOTE = '[^1]: a.md — *"quoted"*'


def rendered(text, *others):
    return LexborHTMLParser(markdown.markdown(text, extensions=["disputed", "footnotes", "fenced_code", *others]))


def disputes(document):
    return [" ".join(node.text(separator=" ").split()) for node in document.css("div.admonition.disputed")]


def test_mkdocs_builds_a_wiki_with_its_dispute_as_an_admonition(acme):
    acme.write("mkdocs.yml", "site_name: Acme\ndocs_dir: wiki\nmarkdown_extensions: [footnotes, disputed]\n")
    done = acme.run("mkdocs", "build")
    assert done.returncode == 0, done.stderr
    page = LexborHTMLParser(acme.read("site/topics/auth/index.html"))
    (dispute,) = disputes(page)
    assert dispute.startswith("Disputed The refresh token endpoint") and dispute.endswith("April 2026.")
    assert len(page.css(".disputed a.footnote-ref")) == len(page.css(".footnote li")) == 2
    assert ":::" not in page.text() and "See also" not in page.css_first(".footnote").text()
    assert "See also" in page.text()


@pytest.mark.parametrize(
    "text",
    [
        "Before.\n\n::: disputed\n\nOld.\n\nNew.\n\n:::\n\nAfter.",
        "Before.\n::::disputed why\nOld.\nNew.\n::::\nAfter.",
        "Before.\n\n> ::: disputed\n> Old.\n>\n> New.\n> :::\n\nAfter.",
        "- Before.\n\n    ::: disputed\n\n    Old. New.\n\n    :::\n\n- After.",
        "- Before.\n::: disputed\nOld. New.\n:::\n- After.",
        "- ::: disputed\n  Old. New.\n  :::\n- After.",
        "## Before.\n\n::: disputed\n\nOld.\n\n### New.\n\n## After.",
        f"::: disputed\n\nOld. New.\n\n{NOTE}\n\n    :::\n\n# After.",
    ],
)
def test_each_layout_is_one_admonition(text):
    document = rendered(text)
    assert disputes(document) == ["Disputed Old. New."]
    assert ":::" not in document.text() and "After." in document.text() and "dispute-" not in document.html


def test_another_container_inside_does_not_close_it():
    text = "::: disputed\nOld.\n::: note\nAside.\n:::\nNew.\n:::\n\n::: disputed\nSecond.\n:::"
    assert disputes(rendered(text)) == ["Disputed Old. ::: note Aside. ::: New.", "Disputed Second."]


@pytest.mark.parametrize(
    "text",
    ["```\n::: disputed\n:::\n```", "    ::: disputed\n    :::", "::: module\n    option: 1\n:::", "::: Disputed"],
)
def test_code_and_other_fences_are_left_alone(text):
    assert rendered(text).html == LexborHTMLParser(markdown.markdown(text, extensions=["fenced_code"])).html


def test_an_unclosed_dispute_does_not_reach_the_next_document():
    converter = markdown.Markdown(extensions=["disputed"])
    converter.convert("::: disputed\nOld.")
    assert converter.reset().convert(":::") == "<p>:::</p>"
