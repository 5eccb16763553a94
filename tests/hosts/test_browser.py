"""`--format html` in real Chromium, offline. Skipped without it, except under .ci/browser."""

import os
import re
import shutil
from importlib.util import find_spec

import changes
import pytest
from repos import HONEST, LIMITS, quoting

from verifier.sources.formats import extract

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
        page.on("request", lambda request: request.url.partition("#")[0] == file.as_uri() or events.append(request))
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
    assert (texts(bent, ".wrong-words"), texts(bent, ".right-words")) == (["90"], ["60"])
    assert "A major version" not in page.inner_text("#claims")
    assert "A major version" in show(changed).inner_text("#claims")


def test_a_dispute_is_a_timeline_and_the_chart_counts_by_folder(show, changed):
    page = show(changed, "--base", "main")
    dispute = page.locator("#disputes .item", has_text="Request budget")
    assert texts(dispute, ".timeline b") == ["Side 1: the old claim", "Side 2: 2026-06-02"]
    assert texts(dispute, ".status") == ["challenged", "stands for now"]
    assert texts(page, "#chart tbody tr") == ["wiki/new 0 0 2 1", "wiki/topics 2 0 1 0"]
    assert texts(page, "#coverage tbody tr")[0] == "wiki/new/bent.md 0 0 1 1"
    quoted, unchecked = (
        page.locator(f"#chart rect.{kind}").last.bounding_box()["width"] for kind in ("quoted", "none")
    )
    assert quoted / unchecked == pytest.approx(2, rel=0.1)


def test_filters_by_status_rule_and_page(show, changed):
    page = show(changed)
    page.select_option("[name=status]", "unchecked")
    assert texts(page, "#claims .claim") == ["A blog agrees."] and not page.is_visible("#disputes")
    page.select_option("[name=status]", "")
    page.select_option("[name=rule]", "claim-overwritten")
    assert texts(page, "#removed .claim") == ["Webhook deliveries are not retried."]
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
    for _ in range(20):  # past the links between findings and claims
        if page.locator("#claims .more").evaluate("button => button === document.activeElement"):
            break
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert len(texts(page, "#claims .item")) == 90
    assert page.locator("#claims .item").nth(50).evaluate("item => item === document.activeElement")


def choice(page):
    return [page.input_value(f"[name={name}]") for name in ("status", "rule", "page")]


def is_in_view(page, locator):
    box, bar = locator.bounding_box(), page.locator("#filters").bounding_box()
    return bar["y"] + bar["height"] < box["y"] + box["height"] and box["y"] < page.viewport_size["height"]


def test_the_filter_counts_each_failed_quote_once_wherever_it_stands(show, changed):
    changed.replace(LIMITS, '"each key may send 500', '"each key may send 900')
    changed.append("wiki/new/bent.md", '\nThey run out.[^1]\n\n> "Access tokens expire after 75 minutes. Ask again."\n')
    for arguments in ((), ("--base", "main")):
        page = show(changed, *arguments)
        page.select_option("[name=status]", "failed")
        assert " 3 failed, " in page.inner_text("#figures")
        assert page.inner_text("#matched") == "3 failed quotes, in 4 statements, 1 dispute"
        assert texts(page, "#disputes h3") == ["Request budget"] and "75 minutes" in page.inner_text("#claims")
        page.select_option("[name=status]", "verified")
        assert not page.is_visible("#findings")
        assert f": {page.inner_text('#matched').split()[0]} found" in page.inner_text("#figures")


def test_the_wrong_word_is_marked_on_the_page_too_and_never_as_the_right_one_is(show, bare):
    bare.write("wiki/page.md", quoting("The cache holds twelve entries.", "source.md", "It has room for twelve."))
    page = show(bare)
    assert texts(page, ".wrong-words") == ["twelve"] * 3 and texts(page, ".right-words") == ["ten"] * 2
    colours = "nodes => [...new Set(nodes.map(node => getComputedStyle(node).color))]"
    wrong, right = (page.locator(kind).evaluate_all(colours) for kind in (".wrong-words", ".right-words"))
    assert len(wrong) == len(right) == 1 and wrong != right


def test_filters_are_in_the_address_and_agree_with_the_list_after_back_and_reload(show, changed):
    page = show(changed)
    everything = texts(page, "#claims .claim")
    page.select_option("[name=status]", "unchecked")
    page.locator("[name=page]").press_sequentially("web")
    page.wait_for_url(re.compile("#status=unchecked&page=web$"))
    for leave_and_return in (page.reload, lambda: (page.goto("about:blank"), page.go_back())):
        leave_and_return()
        assert (choice(page), texts(page, "#claims .claim")) == (["unchecked", "", "web"], ["A blog agrees."])
    page.go_back()
    assert choice(page) == ["unchecked", "", ""]
    page.go_back()
    assert (choice(page), texts(page, "#claims .claim")) == (["", "", ""], everything)
    page.goto(page.url.partition("#")[0] + "#status=nonsense&at=nowhere")
    assert texts(page, "#claims .claim") == everything


def test_findings_are_folded_by_cause_and_linked_with_their_claims(show, bare):
    for number in range(70):
        bare.write(f"wiki/page-{number:02}.md", quoting(f"Pump {number} is loud.", "gone.md", f"Pump {number} roars."))
    page = show(bare, "--select", "source-missing")
    assert texts(page, "#rules a") == ["70 source-missing"] and len(texts(page, ".finding")) == 1
    page.fill("[name=page]", "page-69")
    assert page.inner_text("#findings .count") == "1 of 70" and "page-69" in texts(page, ".finding")[-1]
    page.click("[type=reset]")
    page.select_option("[name=status]", "error")
    page.locator(".finding").last.get_by_text("See the statement").click()
    claim = page.locator("#claims .item", has_text="Pump 69 roars.")
    assert is_in_view(page, claim) and choice(page) == ["", "", ""]
    page.reload()
    claim.get_by_text("source-missing").click()
    assert is_in_view(page, page.locator(".finding").last)
    page.go_back()
    assert is_in_view(page, claim)


@pytest.mark.parametrize("width", [1280, 320])
def test_filters_stay_in_reach_and_keep_the_readers_place(show, bare, width):
    changes.many_quotes(bare, 6, 30)
    page = show(bare, "--select", "quotes", viewport={"width": width, "height": 640})
    page.fill("[name=page]", "notes-5")
    claim = page.locator("#claims .item", has_text="Valve 12 of pump 5")
    claim.evaluate("item => scrollBy(0, item.getBoundingClientRect().top - 60)")
    bar, before = page.locator("#filters").bounding_box(), claim.bounding_box()["y"]
    assert bar["y"] == 0 and bar["height"] < 130
    page.locator("[type=reset]").dispatch_event("click")
    assert page.inner_text("#claims .count") == "180" and claim.bounding_box()["y"] == pytest.approx(before, abs=1)
    page.click("#claims .earlier")
    assert "Valve 0 of pump 1" in page.inner_text("#claims")


def test_print_has_all_that_the_filters_keep(show, bare):
    changes.many_quotes(bare, 3, 30)
    for number in range(3):
        bare.write(f"wiki/page-{number}.md", quoting(f"Pump {number} is loud.", "gone.md"))
    page = show(bare, "--select", "quote-not-found,source-missing")
    page.emulate_media(media="print")
    assert len(texts(page, "#claims .item")) == 93 and len(texts(page, ".finding")) == 6
    page.fill("[name=page]", "notes-")
    printed = extract("report.pdf", page.pdf()).text
    assert "Valve 28 of pump 2" in printed and "Pump 2 is loud" not in printed


def test_only_a_pass_that_checked_something_is_green(show, bare):
    colour = "heading => getComputedStyle(heading).color"
    unchecked = show(bare).locator("h1")
    bare.write("wiki/page.md", HONEST)
    checked = show(bare).locator("h1")
    assert (checked.inner_text(), checked.evaluate(colour)) == ("Passes", "rgb(23, 111, 52)")
    for heading in (unchecked, show(bare, "--select", "link-broken").locator("h1")):
        assert "nothing was confirmed" in heading.inner_text() and heading.evaluate(colour) != checked.evaluate(colour)


def test_every_count_is_what_its_filter_shows(show, changed):
    changed.append(LIMITS, "\nThe limits look generous to us.^[inferred]\n")
    changed.write("wiki/new/traced.md", "---\nsources: [notice.md]\n---\nA key gets 500 requests per minute.\n")
    changed.replace(LIMITS, "Ask the platform team about anything else.", "")
    page = show(changed, "--base", "main")
    badges = {text.partition(" ")[2]: int(text.split()[0]) for text in texts(page, "#counts a")}
    assert list(badges) == ["added", "reworded", "disputed", "removed", "not checked", "inferred", "traced", "quoted"]
    for number, (name, count) in enumerate(badges.items()):
        page.locator("#counts a").nth(number).click()
        assert len(texts(page, "main .item")) == count == texts(page, "main .item .badge").count(name)
    figures = "{quoted} quoted, {traced} with facts traced to a source, {not checked} not checked ({inferred} marked"
    assert figures.format_map(badges) in page.inner_text("#figures")


def test_a_section_link_moves_the_focus(show, changed):
    page = show(changed, "--base", "main")
    links = page.locator("nav a").all()
    assert len(links) >= 6
    for link in links:
        link.press("Enter")
        assert f"#{page.evaluate('document.activeElement.id')}" == link.get_attribute("href")


@pytest.mark.parametrize("time", ["[00:{}]", "00:{}", "(0:00:{})"])
def test_a_captions_timestamp_is_no_differing_word(show, bare, time):
    lines = ["so the old ferry leaves", "at dawn from the north pier", "and takes ten cars"]
    bare.write("raw/talk.txt", "".join(f"{time.format(10 + n)} {line}\n" for n, line in enumerate(lines)))
    bare.write("wiki/page.md", quoting("the old ferry leaves at dawn from the north pier", "talk.txt"))
    page = show(bare)
    assert texts(page, ".evidence.verified mark") and not texts(page, ":is(ins, del, .right-words, .wrong-words)")
    bare.write("wiki/page.md", quoting("the old ferry leaves at dusk from the north pier and takes", "talk.txt"))
    page = show(bare)
    assert (set(texts(page, ".wrong-words")), set(texts(page, ".right-words"))) == ({"dusk"}, {"dawn"})


def test_an_override_stands_beside_the_verdict_and_links_to_its_entry(show, bare):
    bare.write("wiki/page.md", quoting("Swordfish swim past the window."))
    changes.override(bare, "quote-not-found")
    page = show(bare, "--base", "main")
    assert page.inner_text("h1") == "Passes, with 1 override" and page.get_attribute("h1", "class") == "revise"
    assert "a redaction" in page.inner_text("header")
    page.click("#exceptions a")
    assert page.evaluate("document.activeElement.id") == "override-1"


def test_a_superseded_claim_and_a_side_that_lost_do_not_look_current(show, acme):
    assert acme.run("wiki", "settle", "auth", "--reason", "the RFC is in force").returncode == 0
    page, line = show(acme), "node => getComputedStyle(node).textDecorationLine"
    claims = (page.locator(".claim", has_text=f"events are kept for {days} days") for days in (30, 90))
    old, new = (page.locator("#claims .item", has=claim) for claim in claims)
    assert re.fullmatch(r"Its page is superseded since [\d-]+ by \S+retention-2026.md", texts(old, ".state")[0])
    assert [item.locator(".claim").evaluate(line) for item in (old, new)] == ["line-through", "none"]
    lost = page.locator("#claims .item", has_text="does not stand")
    assert lost.locator(".claim").evaluate(line) == "line-through"
    assert [side.evaluate(line) for side in page.locator(".timeline .claim").all()] == ["line-through", "none"]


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
    assert page.locator("img, main a:not([href^='#']), main script, [onerror]").count() == 0


def test_without_scripts_every_claim_is_there(show, bare):
    changes.many_quotes(bare, 3, 30)
    page = show(bare, java_script_enabled=False)
    assert page.locator("#claims .item").last.is_visible() and not page.is_visible("#filters")


def test_ten_thousand_quotes(show, bare):
    changes.many_quotes(bare, 250, 40)
    page = show(bare, "--select", "quote-not-found")
    assert page.inner_text("#claims .count") == "10,000" and page.locator("#claims .item:not(.later)").count() == 50
    assert len(texts(page, "#chart tbody tr")) == 10
    page.select_option("[name=status]", "failed")
    assert page.inner_text("#claims .count") == "250 of 10,000"
    page.fill("[name=page]", "notes-249")
    assert texts(page, "#claims .claim") == ["Valve 39 of pump 249 opens at dusk."]
