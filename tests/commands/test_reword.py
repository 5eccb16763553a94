"""`wiki reword` and `verify --fix --accept-rewordings`."""

import pytest
from plans import CHANGELOG, HEDGE, apply, assert_sound, beliefs, wiki
from repos import LIMITS, quoting, rules

COMPRESSION = "Compression reduces the size of large responses."
SOURCE = """# Pumps

The pump moves 40 litres per minute and weighs 12 kilograms. Its hose is 3 metres long.

The valve closes at night and is not heated.
"""
PUMP, VALVE = (
    "The pump moves 40 litres per minute and weighs 12 kilograms.",
    "The valve closes at night and is not heated.",
)


def reword(repo, claim, to, page="limits", code=0):
    return wiki(repo, "reword", page, "--claim", claim, "--to", to, "--reason", "plainer words", code=code)


def with_page(repo, text):
    repo.write("raw/source.md", SOURCE)
    repo.write("wiki/page.md", text)
    repo.run("verify", "--fix")
    return repo.commit()


def test_a_rewording_keeps_the_anchor_and_the_old_words_and_warns(acme):
    result = reword(acme, COMPRESSION, "Compression makes large responses smaller.")
    assert "[^2] Compression makes large responses smaller.[^3]\n" in acme.read(LIMITS)
    assert [(f["rule"], f["severity"]) for f in result["findings"]] == [("claim-reworded", "warning")]
    assert "plainer words" in result["findings"][0]["message"]
    (answer,) = wiki(acme, "why", "b-compression")["answers"]
    assert answer["statement"] == "Compression makes large responses smaller."
    assert [(old["statement"], old["note"]) for old in answer["replaced"]] == [(COMPRESSION, "plainer words")]
    reword(acme, "smaller", "shorter")
    assert_sound(acme)


@pytest.mark.parametrize(
    ("written", "claim", "to", "wanted"),
    [
        ("The valve closes at night.[^1]", "closes", "shuts", "The valve shuts at night.[^1]"),
        ("The valve closes at night.[^1]", "closes", "At night the valve shuts", "At night the valve shuts.[^1]"),
        (
            "The valve closes\nat night[^1].",
            "closes at night[^1].",
            "shuts at night.[^1]",
            "The valve shuts at night[^1].",
        ),
        (
            "The valve[^1] closes at night.",
            "The valve[^1] closes at night.",
            "The valve shuts.",
            "The valve[^1] shuts.",
        ),
        (
            "- The valve closes.[^1]",
            "The valve closes.",
            "# The valve <!-- shuts",
            "- \\# The valve &lt;!-- shuts.[^1]",
        ),
        ("| A | B |\n|-|-|\n| Valve | closes[^1] |", "closes", "shuts", "| Valve | shuts[^1] |"),
        (
            "The valve closes (source: source.md).",
            "The valve closes",
            "The valve shuts.",
            "The valve shuts (source: source.md).",
        ),
    ],
)
def test_the_new_words_take_the_place_of_the_old(acme, written, claim, to, wanted):
    base = with_page(acme, f'# Page\n\n{written}\n\n[^1]: source.md — *"The valve closes at night"*\n')
    assert rules(reword(acme, claim, to, "page")) == ["claim-reworded"]
    assert f"\n{wanted}\n" in acme.read("wiki/page.md")
    assert acme.verify(since=base).verdict == "revise"


@pytest.mark.parametrize(
    ("quote", "claim", "to", "is_honest"),
    [
        (PUMP, "The pump moves 50 litres per minute.", "The pump moves 40 litres per minute.", True),
        (PUMP, "The pump moves 12 litres per minute.", "The pump moves 40 litres per minute.", True),
        (
            PUMP,
            "The pump moves 12 litres and weighs 40 kilograms.",
            "The pump moves 40 litres and weighs 12 kilograms.",
            True,
        ),
        (
            PUMP,
            "The pump moves 40 litres and weighs 12 kilograms.",
            "Weighing 12 kilograms, the pump moves 40 litres.",
            True,
        ),
        (VALVE, "The valve is heated.", "The valve is not heated.", True),
        (PUMP, "The pump moves 40 litres per minute.", "The pump moves 50 litres per minute.", False),
        (PUMP, "The pump moves 40 litres per minute.", "The pump moves 12 litres per minute.", False),
        (PUMP, "The pump moves 40 litres per minute.", "The pump moves some litres per minute.", False),
        (PUMP, "The pump moves 40 litres per minute.", "The pump moves 40 litres per minute for 9 years.", False),
        (
            PUMP,
            "The pump moves 40 litres and weighs 12 kilograms.",
            "The pump moves 12 litres and weighs 40 kilograms.",
            False,
        ),
        (PUMP, "The pump has a hose of 3 metres.", "The pump has a hose of 12 metres.", False),
        (VALVE, "The valve is not heated.", "The valve is heated.", False),
        (VALVE, "The valve closes at night.", "The valve never closes at night.", False),
        (VALVE, "The valve closes at night.", "Bananas are yellow.", False),
    ],
)
def test_a_fact_changes_only_towards_the_quote(acme, quote, claim, to, is_honest):
    base = with_page(acme, quoting(quote, claim=claim))
    result = reword(acme, claim, to, "page", code=int(not is_honest))
    assert result.get("error") == (None if is_honest else "changed_fact")
    acme.git("reset", "-q", "--hard", base)
    acme.replace("wiki/page.md", f"{claim}[^1]", f"{to}[^1]")
    acme.run("verify", "--fix", "--accept-rewordings")
    assert (acme.verify(since=base).verdict != "reject") == is_honest


def test_a_rewording_adds_no_citation_and_removes_no_claim(acme):
    assert reword(acme, COMPRESSION, "Compression inflates responses.[^1]", code=1)["error"] == "new_citation"
    assert "never removed" in reword(acme, COMPRESSION, " ", code=2)
    assert "never removed" in reword(acme, COMPRESSION, "~~Compression reduces responses.~~", code=2)


def test_a_misread_update_is_mended_inside_its_dispute(acme):
    apply(acme, CHANGELOG, HEDGE)
    acme.replace(LIMITS, "a key may now send 500", "a key may now send 900")
    acme.replace("wiki/topics/limits.beliefs.json", "send 500", "send 900")
    acme.replace("wiki/overview.md", "send 500", "send 900")
    base = acme.commit()
    assert reword(acme, "An API key may send 100", "A key can send 100", code=1)["error"] == "changed_fact"
    assert reword(acme, "per the changelog", "per the blog", code=1)["error"] == "unsupported_claim"
    reword(acme, "900", "500")
    assert ":** a key may now send 500 requests per minute.\n" in acme.read(LIMITS)
    assert "900" not in acme.read("wiki/overview.md") + acme.read("wiki/index.md")
    assert_sound(acme, base)


def test_an_update_that_was_superseded_is_mended_through_the_log(acme):
    apply(acme, CHANGELOG, HEDGE)
    acme.write("raw/notice.md", "Each API key may send 800 requests per minute.\n")
    later = {"existing_claim": "now send 500", "claim": "the budget is 800 requests.", "quote": "may send 800 requests"}
    apply(acme, "raw/notice.md", HEDGE | later)
    assert rules(reword(acme, "may now send 500", "can now send 500")) == ["claim-reworded"]
    assert "which said: a key may now send 500 requests per minute. Reason: plainer words" in acme.read("wiki/log.md")
    assert_sound(acme)


def test_only_the_flag_accepts_rewordings_made_by_hand(acme):
    acme.replace(LIMITS, f"{COMPRESSION}[^3]", "Compression shrinks large responses.[^3]")
    acme.replace(LIMITS, "An API key may send 100 requests per minute.", "Each minute, a key can send 100 requests.")
    acme.replace("wiki/topics/auth.md", "the endpoint was moved to", "the endpoint is now at")
    assert rules(acme.json("--fix")) == ["claim-reworded", "dispute-rewritten"]
    report = acme.json("--fix", "--accept-rewordings")
    assert [(f["rule"], f["severity"]) for f in report["findings"]] == [("claim-reworded", "warning")] * 3
    assert beliefs(acme)["b-budget"]["supersession_reason"] == "manual_correction"
    assert acme.run("verify", "--diff", "--accept-rewordings").stdout == ""
    assert acme.run("verify", "--accept-rewordings").returncode == 2


def test_a_rewording_does_not_cover_for_a_neighbour_that_is_gone(acme):
    base = with_page(acme, quoting(VALVE, claim="The valve closes at night.[^1] The valve is made of brass."))
    acme.replace("wiki/page.md", "closes at night.[^1] The valve is made of brass.", "shuts at night.")
    acme.run("verify", "--fix", "--accept-rewordings")
    assert "claim-overwritten" in rules(acme.verify(since=base))


def test_a_plan_rewords_and_then_hedges(acme):
    operation = {
        "op": "stage_reword",
        "page": "limits",
        "existing_claim": "may send",
        "claim": "can send",
        "reason": "style",
    }
    apply(acme, CHANGELOG, operation, HEDGE | {"existing_claim": "can send 100"})
    assert_sound(acme)


def test_rewording_a_folded_claim_keeps_the_spelling_of_a_name_in_its_update(acme):
    apply(acme, CHANGELOG, HEDGE)
    wiki(acme, "settle", "limits", "--reason", "newer", "--fold")
    reword(acme, "A key may now send", "API keys may now send")
    assert acme.read(LIMITS).count("API keys may now send 500") == 2
