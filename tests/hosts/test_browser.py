"""`--format html` in real Chromium, offline. Skipped without it, except under .ci/browser."""

import os
import re
import shutil
from importlib.util import find_spec

import changes
import pytest

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
pytestmark = [
    pytest.mark.xdist_group("browser"),
    pytest.mark.skipif(
        not (os.environ.get("REQUIRE_BROWSER") or (CHROMIUM and find_spec("playwright"))),
        reason="needs Playwright and Chromium: run .ci/browser",
    ),
]


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)


@pytest.fixture
def show(browser, tmp_path):
    """Open a repository's report. Any request, dialog or error on the console fails the test."""
    pages, events, file = [], [], tmp_path / "report.html"

    def opened(repo, *arguments, **settings):
        assert repo.run("verify", *arguments, f"--output=html={file}").returncode in (0, 1)
        pages.append(page := browser.new_page(offline=True, **settings))
        for kind in ("console", "pageerror", "dialog"):
            page.on(kind, lambda event: events.append(event))
        page.on("request", lambda request: request.url == file.as_uri() or events.append(request))
        page.goto(file.as_uri())
        return page

    yield opened
    for page in pages:
        page.close()
    assert events == []


@pytest.fixture
def changed(acme):
    changes.of_every_kind(acme)
    return acme


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(f"{selector}:visible").all_inner_texts()]


def test_each_claim_stands_beside_its_passage_with_the_quote_or_the_difference_marked(show, changed):
    page = show(changed, "--base", "main")
    claim = page.locator("#claims .item", has_text="a key may now send")
    assert texts(claim, ".passage") == ["From June, each key may send 500 requests per minute. Plan for it."]
    assert texts(claim, "mark") == ["each key may send 500 requests per minute"]
    left, right = (claim.locator(selector).bounding_box() for selector in (".claim", ".passage"))
    assert left["x"] + left["width"] <= right["x"]
    bent = page.locator("#claims .item", has_text="Tokens last")
    assert (texts(bent, "del"), texts(bent, "ins")) == (["90"], ["60"])
    assert "A major version" not in page.inner_text("#claims")
    assert "A major version" in show(changed).inner_text("#claims")


def test_a_dispute_is_a_timeline_and_the_chart_counts_by_folder(show, changed):
    page = show(changed, "--base", "main")
    dispute = page.locator("#disputes .item", has_text="Request budget")
    assert texts(dispute, ".timeline b") == ["The old claim", "2026-06-02"]
    assert texts(page, "#chart tbody tr") == ["wiki/new 0 1 1", "wiki/records 2 0 0", "wiki/topics 6 0 0"]
    records, topics = (bar.bounding_box()["width"] for bar in page.locator("rect.verified").all())
    assert topics / records == pytest.approx(3, rel=0.1)


def test_filters_by_status_rule_and_page(show, changed):
    page = show(changed)
    page.select_option("[name=status]", "unchecked")
    assert texts(page, "#claims .claim") == ["A blog agrees."] and not page.is_visible("#disputes")
    page.select_option("[name=status]", "")
    page.select_option("[name=rule]", "claim-overwritten")
    assert texts(page, "#claims .claim") == ["Webhook deliveries are not retried."]
    assert texts(page, "#findings .meta b") == ["claim-overwritten"]
    page.fill("[name=page]", "BENT")
    assert page.inner_text("#matched") == "Nothing matches"
    page.select_option("[name=rule]", "")
    assert texts(page, "#claims .claim") == ["Tokens last."]


def test_it_works_by_keyboard_alone(show, bare):
    changes.many_quotes(bare, 3, 30)
    page = show(bare, "--select", "quotes")
    page.keyboard.type("/notes-1")
    assert page.inner_text("#claims .count") == "30 of 90"
    for key in ("Shift+Tab", "Shift+Tab", "ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    assert texts(page, "#claims .claim") == ["Valve 29 of pump 1 opens at dusk."]
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    page.wait_for_selector("#claims .more")
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    assert len(texts(page, "#claims .item")) == 90
    assert page.locator("#claims .item").nth(50).evaluate("item => item === document.activeElement")


COLOURS = """nodes => nodes.filter(node => [...node.childNodes].some(n => n.nodeType === 3 && n.data.trim())).map(node => {
    let behind = node;
    while (getComputedStyle(behind).backgroundColor === "rgba(0, 0, 0, 0)") behind = behind.parentElement;
    return [getComputedStyle(node).color, getComputedStyle(behind).backgroundColor];
})"""


def luminance(colour):
    channels = (int(value) / 255 for value in re.findall(r"\d+", colour)[:3])
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return sum(weight * value for weight, value in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_has_the_contrast_of_wcag_aa(show, changed, scheme):
    pairs = show(changed, color_scheme=scheme).locator("body :visible").evaluate_all(COLOURS)
    assert len(pairs) > 100
    for ink, paper in ((luminance(ink) + 0.05, luminance(paper) + 0.05) for ink, paper in pairs):
        assert (paper / ink if scheme == "light" else ink / paper) >= 4.5


def test_at_phone_width_nothing_scrolls_sideways(show, changed):
    changed.write(f"wiki/{'deep' * 30}/page.md", f'{"long" * 100}[^1]\n\n[^1]: notice.md — "Plan for it."\n')
    page = show(changed, viewport={"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    claim = page.locator("#claims .item", has_text="Tokens last")
    above, below = (claim.locator(selector).bounding_box() for selector in (".claim", ".passage"))
    assert above["y"] + above["height"] <= below["y"]


def test_a_wikis_text_stays_text(show, bare):
    changes.hostile(bare)
    page = show(bare)
    assert "<script>alert(1)</script>" in page.inner_text("#claims") and "<img src=x>" in page.inner_text("#findings")
    assert page.locator("img, main a, main script, [onerror]").count() == 0


def test_without_scripts_every_claim_is_there(show, bare):
    changes.many_quotes(bare, 3, 30)
    page = show(bare, java_script_enabled=False)
    assert page.locator("#claims .item").last.is_visible() and not page.is_visible("#filters")


def test_ten_thousand_quotes(show, bare):
    changes.many_quotes(bare, 250, 40)
    page = show(bare, "--select", "quote-not-found")
    assert page.inner_text("#claims .count") == "10,000" and page.locator("#claims .item:not([hidden])").count() == 50
    assert len(texts(page, "#chart tbody tr")) == 20
    page.select_option("[name=status]", "failed")
    assert page.inner_text("#claims .count") == "250 of 10,000"
    page.fill("[name=page]", "notes-249")
    assert texts(page, "#claims .claim") == ["Valve 39 of pump 249 opens at dusk."]
