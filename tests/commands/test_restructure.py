"""After text is moved by hand, `verify --fix` alone makes strict pass. And `wiki rotate-log`."""

import re

import pytest
from ferry import ferry
from plans import CHANGELOG, HEDGE, apply, assert_sound, beliefs, wiki
from repos import LIMITS, rules

AUTH, VERSIONING = "wiki/topics/auth.md", "wiki/topics/versioning.md"
DELIVERIES = "Webhook deliveries are not retried.[^2] Compression reduces the size of large responses.[^3]\n"


def cut(repo, path, pattern):
    found = "".join(re.findall(pattern, repo.read(path)))
    assert found
    repo.write(path, re.sub(pattern, "", repo.read(path)))
    return found


def fixed(repo):
    """No finding is left, and a second run changes nothing."""
    assert repo.json("--fix")["findings"] == []
    assert repo.run("verify", "--diff").stdout == ""


def ids(repo, page):
    return sorted(beliefs(repo, page.replace(".md", ".beliefs.json")))


def entries(repo):
    return [line for line in repo.read("wiki/overview.md").partition("## Contested")[2].split("\n") if line[:1] == "-"]


@pytest.mark.parametrize("with_notes", [True, False])
@pytest.mark.parametrize("target", ["wiki/hooks/deliveries.md", AUTH])
def test_a_section_moves_with_its_beliefs(acme, target, with_notes):
    acme.append(AUTH, "\nSee [deliveries](limits.md#deliveries), [[limits#Deliveries]].\n")
    acme.commit()
    text = cut(acme, LIMITS, r"(?s)## Deliveries.*?else\.\n\n")
    text += cut(acme, LIMITS, r"\[\^[23]\]:.*\n") if with_notes else ""
    acme.write(target, f"{acme.read(AUTH) if target == AUTH else '# Webhooks'}\n\n{text}")
    fixed(acme)
    assert ids(acme, LIMITS) == ["b-budget"] and {"b-compression", "b-retry"} <= set(ids(acme, target))
    assert len(ids(acme, target)) == (4 if target == AUTH else 2)


def test_a_page_is_split_with_a_copy_of_its_sidecar(acme):
    acme.write("wiki/hooks.md", "# Hooks\n\n" + cut(acme, LIMITS, re.escape(DELIVERIES)))
    acme.write("wiki/hooks.beliefs.json", acme.read("wiki/topics/limits.beliefs.json"))
    fixed(acme)
    assert (ids(acme, LIMITS), ids(acme, "wiki/hooks.md")) == (["b-budget"], ["b-compression", "b-retry"])


@pytest.mark.parametrize("keeps_sidecar", [True, False])
def test_a_page_is_merged_into_another(acme, keeps_sidecar):
    acme.append(AUTH, "\n" + acme.read(LIMITS).partition("\n\n")[2])
    acme.git("rm", "-q", LIMITS, *([] if keeps_sidecar else ["wiki/topics/limits.beliefs.json"]))
    fixed(acme)
    assert len(ids(acme, AUTH)) == 5 and "limits" not in acme.read("wiki/index.md")


@pytest.mark.parametrize("is_settled", [True, False])
def test_a_dispute_moves_and_keeps_its_one_entry(acme, is_settled):
    apply(acme, CHANGELOG, HEDGE)
    if is_settled:
        wiki(acme, "settle", "limits", "--for", "1", "--reason", "measured")
    had = ids(acme, LIMITS)
    acme.write("wiki/budget.md", "# Budget\n\n## Per key\n\n" + cut(acme, LIMITS, r"(?s)::: disputed.*?\n:::\n"))
    fixed(acme)
    assert sorted(ids(acme, LIMITS) + ids(acme, "wiki/budget.md")) == had and "b-budget" in ids(acme, "wiki/budget.md")
    _, entry = entries(acme)
    assert entry.startswith("- [Per key](budget.md#per-key): An API key") and entry.count("500") == 1
    row = next(row for row in wiki(acme, "disputes")["disputes"] if row["path"] == "wiki/budget.md")
    assert (row["status"], row["stands"]["side"]) == (("settled", 1) if is_settled else ("open", 2))


def test_a_folded_dispute_follows_its_prose(acme):
    apply(acme, CHANGELOG, HEDGE | {"kind": "superseded", "fold": True})
    acme.write("wiki/budget.md", "# Budget\n\n" + cut(acme, LIMITS, r"## Request budget\n\n.*\n\n"))
    fixed(acme)
    assert "History" not in acme.read(LIMITS) and "## History\n\n::: disputed" in acme.read("wiki/budget.md")
    assert "[Request budget](budget.md#history)" in entries(acme)[1] and "b-budget" in ids(acme, "wiki/budget.md")


def test_a_small_page_is_replaced_without_its_footnotes(acme):
    acme.write("wiki/hooks.md", "# Hooks\n\n" + cut(acme, LIMITS, re.escape(DELIVERIES)))
    fixed(acme)
    acme.commit()
    acme.git("mv", "wiki/hooks.md", "wiki/topics/sending.md")
    cut(acme, "wiki/topics/sending.md", r"\[\^[23]\]:.*\n")
    fixed(acme)
    assert ids(acme, "wiki/topics/sending.md") == ["b-compression", "b-retry"]


def test_a_heading_is_renamed(acme):
    acme.replace(AUTH, "Token refresh in OAuth flow", "Refreshing")
    fixed(acme)
    (entry,) = entries(acme)
    assert "auth.md#refreshing" in entry and "/auth/v2/refresh" in entry and "name different endpoints" in entry
    assert "[[auth#Refreshing]]" in acme.read(VERSIONING)


def test_a_link_in_a_claim_keeps_its_words(acme):
    acme.replace(LIMITS, "are not retried.[^2]", "are not retried, see [[versioning#Support]].[^2]")
    acme.commit()
    acme.replace(VERSIONING, "## Support", "## Lifetime")
    fixed(acme)
    assert "[[versioning#Lifetime|" in acme.read(LIMITS)


def test_footnotes_exchange_their_labels(acme):
    acme.write(LIMITS, re.sub(r"\[\^(\d)\]", lambda found: f"[^{int(found[1]) % 3 + 1}]", acme.read(LIMITS)))
    fixed(acme)
    assert {name: belief["footnote_ids"] for name, belief in beliefs(acme).items()} == {
        "b-budget": ["2"],
        "b-retry": ["3"],
        "b-compression": ["1"],
    }


def test_a_list_becomes_a_table(acme):
    acme.replace(LIMITS, DELIVERIES, "- " + DELIVERIES.replace("[^2] ", "[^2]\n- "))
    acme.commit()
    acme.write(LIMITS, re.sub(r"(?m)^- (.*)\.(\[\^\d\])", r"| \1 | \2 |", acme.read(LIMITS)))
    acme.replace(LIMITS, "| Webhook", "| Rule | Source |\n|---|---|\n| Webhook")
    fixed(acme)


def test_a_move_does_not_cover_for_a_loss(acme):
    cut(acme, LIMITS, re.escape(DELIVERIES))
    acme.write("wiki/hooks.md", "# Hooks\n\nWebhook deliveries are retried.[^2]\n")
    report = acme.json("--fix", "--accept-rewordings")
    assert [finding["rule"] for finding in report["findings"]].count("claim-overwritten") == 2


def test_a_plan_moves_a_section(acme):
    moved = {"op": "stage_new_page", "topic": "", "slug": "hooks", "content": f"# Hooks\n\n{DELIVERIES}"}
    assert rules(apply(acme, None, {"op": "str_replace", "page": "limits", "old": DELIVERIES, "new": ""}, moved)) == []
    assert ids(acme, "wiki/hooks.md") == ["b-compression", "b-retry"]


@pytest.mark.parametrize(
    "form", ["- {} scribe: read\n  - a page\n", "## [{}] ingest | read\n\n- a page\n\n", "{} read\n\n"]
)
@pytest.mark.parametrize("order", [1, -1])
def test_the_log_is_rotated(acme, form, order):
    days = ["2023-05-01", "2024-02-01", "2024-09-01", "2025-03-01"]
    acme.write("wiki/log.md", "# Log\n\n" + "".join(map(form.format, days[::order])))
    base = acme.commit()
    assert wiki(acme, "rotate-log", "--before", "2024-06-01")["findings"] == []
    apply(acme, None, {"op": "stage_rotate_log", "before": "2025-01-01"})
    assert re.findall(r"\d{4}-\d\d-\d\d", acme.read("wiki/log-2024.md")) == days[1:3][::order]
    assert [day in acme.read("wiki/log.md") for day in days] == [False, False, False, True]
    assert wiki(acme, "rotate-log", "--before", "2025-01-01")["changed"] == []
    assert_sound(acme, base)


def test_a_footnote_follows_its_claim_into_a_table_on_another_page(acme):
    claim = cut(acme, LIMITS, r"Compression reduces the size of large responses\.\[\^3\]")
    acme.write("wiki/topics/sizes.md", f"# Sizes\n\n| Means | Effect |\n|---|---|\n| gzip | {claim} |\n")
    assert acme.json("--fix")["verdict"] != "reject"
    assert "[^3]:" in acme.read("wiki/topics/sizes.md") and "[^3]:" not in acme.read(LIMITS)
    assert ids(acme, "wiki/topics/sizes.md") == ["b-compression"]


def test_a_command_with_nothing_to_do_says_why(acme):
    assert "has no dispute to settle" in wiki(acme, "settle", "limits", "--reason", "r", code=2)
    assert "from before 2020-01-01" in acme.run("wiki", "rotate-log", "--before", "2020-01-01").stdout


def test_a_reopening_does_not_run_into_the_settlements_reason(acme):
    apply(acme, CHANGELOG, HEDGE)
    wiki(acme, "settle", "limits", "--reason", "it is newer")
    acme.write("raw/later.md", "Each API key may send 900 requests per minute.\n")
    again = {"existing_claim": HEDGE["claim"], "claim": "it is 900.", "quote": "may send 900 requests", "date": None}
    apply(acme, "raw/later.md", HEDGE | again)
    assert "it is newer. Reopened" in acme.read("wiki/overview.md")


def test_a_belief_follows_a_label_that_was_changed_and_committed(tmp_path):
    repo = ferry(tmp_path / "ferry")
    repo.write("wiki/ferry.md", repo.read("wiki/ferry.md").replace("[^1]", "[^seats]"))
    repo.commit()
    fixed(repo)
    assert [belief["footnote_ids"] for belief in beliefs(repo, "wiki/ferry.beliefs.json").values()] == [
        ["seats"],
        ["2"],
    ]


def test_links_follow_a_page_whose_text_went_into_another(tmp_path):
    repo = ferry(tmp_path / "ferry", "standard")
    repo.write("wiki/pier.md", "# Pier\n\nThe pier is long and grey.\n")
    repo.write("wiki/town.md", "# Town\n\nSee [the pier](pier.md).\n")
    repo.commit()
    repo.git("rm", "-q", "wiki/pier.md")
    repo.append("wiki/ferry.md", "\nThe pier is long and grey.\n")
    fixed(repo)
    assert repo.read("wiki/town.md") == "# Town\n\nSee [the pier](ferry.md).\n"
