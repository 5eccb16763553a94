"""Broken links and paths in bulk, and the lists of `wiki health`."""

import pytest
from plans import assert_sound, wiki
from repos import LIMITS, rules

RAMP = "# Loading Ramp\n\nLorries drive over it.\n\n## Load\n\nIt is made of steel.\n"
NOTICE = "The ramp can bear 180 tonnes. The cabin is heated through the winter.\n"
CLAIM = '# Deck\n\nThe ramp bears 180 tonnes.[^1]\n\n[^1]: {} — "The ramp can bear 180 tonnes."\n'


def committed(repo, files):
    for name, text in files.items():
        repo.write(name, text)
    repo.commit()


def after_fix(repo, name="wiki/deck.md"):
    """The fix adds no finding, and a second run has nothing to do."""
    repo.run("verify", "--fix")
    assert [finding for finding in repo.json()["findings"] if finding["new"]] == []
    assert repo.run("verify", "--diff").stdout == ""
    return repo.read(name)


@pytest.mark.parametrize(
    ("broken", "mended"),
    [
        ("[[Loading Ramp]]", "[[loading-ramp|Loading Ramp]]"),
        ("[[loading_ramp#Load|its load]]", "[[loading-ramp#Load|its load]]"),
        ("[[gear/loading-ramp|it]]", "[[parts/loading-ramp|it]]"),
        ("[[gear/loading-ramp]]", "[[parts/loading-ramp]]"),
        ("[it](Loading%20Ramp.md#load)", "[it](parts/loading-ramp.md#load)"),
        ("[it](../loading-ramp.md)", "[it](parts/loading-ramp.md)"),
        ("[it](bow-door.md)", "[it](parts/loading-ramp.md)"),
        ("[[Bow-Door]]", "[[loading-ramp|Bow-Door]]"),
        ("[[The Passenger Cabin]]", "[[saloon|The Passenger Cabin]]"),
        ("![[Deck Plan.png]]", "![[deck-plan.png]]"),
        (
            "this.\n\n| a |\n|---|\n| [[Loading Ramp]] |\n\nDone",
            "this.\n\n| a |\n|---|\n| [[loading-ramp\\|Loading Ramp]] |\n\nDone",
        ),
        ("[it][r].\n\n[r]: Loading_Ramp.md\n\nDone", "[it][r].\n\n[r]: parts/loading-ramp.md\n\nDone"),
        *((link, link) for link in ("[[Loading Lamp]]", "[[C++]]", "[[Life Boat]]", "[[crew/loading-ramp]]")),
        *((link, link) for link in ("[[दान]]", "[[ข่าว]]")),
        ("[it](../../shipyard/loading-ramp.md)", "[it](../../shipyard/loading-ramp.md)"),
        *((link, link) for link in ("[[v2/loading-ramp]]", "[[en/parts/loading-ramp]]", "`[[Loading Ramp]]`")),
    ],
)
def test_a_link_is_rewritten_only_if_it_has_one_right_target(bare, broken, mended):
    pages = {
        "wiki/parts/loading-ramp.md": f"---\naliases: [bow door]\n---\n{RAMP}",
        "wiki/saloon.md": "# The passenger cabin\n",
        "wiki/deck-plan.png": "a picture",
        "wiki/c.md": "# C\n",
        "wiki/दिन.md": "# दिन\n",
        "wiki/ข้าว.md": "# ข้าว\n",
        "wiki/parts/lifeboat.md": "# Boat\n",
        "wiki/crew/life-boat.md": "# Drill\n",
    }
    committed(bare, {**pages, "wiki/deck.md": f"# Deck\n\nSee {broken}.\n"})
    assert after_fix(bare) == f"# Deck\n\nSee {mended}.\n"


def test_links_follow_renames_of_long_ago_but_not_in_the_log(bare):
    log = "# Log\n\n- 2026-06-01 wrote [[ramp]]\n"
    committed(
        bare, {"wiki/ramp.md": RAMP, "wiki/deck.md": "See [[ramp#Load|it]], [it](ramp.md).\n", "wiki/log.md": log}
    )
    for old, new in (("ramp", "slope"), ("slope", "bow")):
        bare.git("mv", f"wiki/{old}.md", f"wiki/{new}.md")
        bare.commit()
    assert after_fix(bare) == "See [[bow#Load|it]], [it](bow.md).\n"
    assert bare.read("wiki/log.md") == log


def from_the_template(said):
    frontmatter = "---\ntype: vessel\nstatus: active\nowner: the harbour board\ntags: [boats, harbour, fleet]\n---\n"
    return f"{frontmatter}## What it is\n\n{said}\n\n## Open questions\n\n## See also\n\n- [[welcome]]\n"


@pytest.mark.parametrize("is_committed", [True, False])
def test_a_link_to_a_deleted_page_does_not_go_to_a_new_one_from_the_same_template(bare, is_committed):
    deck = "# Deck\n\nSee [it](skua.md).\n"
    committed(bare, {"wiki/skua.md": from_the_template("The Skua tows barges up the river."), "wiki/deck.md": deck})
    bare.git("rm", "-q", "wiki/skua.md")
    bare.write("wiki/tern.md", from_the_template("Pilots reach their ships aboard this launch."))
    if is_committed:
        bare.commit()
        assert bare.git("show", "--name-status", "--format=").startswith("R")
    bare.run("verify", "--fix")
    assert bare.read("wiki/deck.md") == deck


def test_a_deleted_page_is_not_taken_for_a_new_one_from_the_same_template(bare):
    committed(bare, {"wiki/skua.md": from_the_template("The cache holds ten entries (source: source.md).")})
    bare.git("rm", "-q", "wiki/skua.md")
    bare.write("wiki/tern.md", from_the_template("Pilots reach their ships aboard this launch."))
    assert {finding.path for finding in bare.verify(base="HEAD").findings} == {"wiki/skua.md"}


@pytest.mark.parametrize("is_committed", [True, False])
def test_a_citation_follows_its_renamed_source(bare, is_committed):
    committed(bare, {"raw/notice.md": NOTICE, "wiki/deck.md": CLAIM.format("raw/notice.md")})
    bare.git("mv", "raw/notice.md", "raw/bulletin.md")
    if is_committed:
        bare.commit()
    assert after_fix(bare) == CLAIM.format("raw/bulletin.md")


@pytest.mark.parametrize(
    ("sources", "cited", "mended"),
    [
        ({"raw/a/notice.md": NOTICE}, "raw/old/notice.md:1", "raw/a/notice.md:1"),
        ({"raw/a/notice.md": NOTICE}, "[it](../raw/old/notice.md)", "[it](../raw/a/notice.md)"),
        ({"raw/a/notice.md": "It is shut.\n", "raw/b/notice.md": NOTICE}, "raw/old/notice.md", "raw/b/notice.md"),
        ({"raw/a/notice.md": "The ramp can bear 90 tonnes.\n"}, "raw/old/notice.md", "raw/old/notice.md"),
        ({"raw/a/notice.md": NOTICE, "raw/b/notice.md": NOTICE}, "raw/old/notice.md", "raw/old/notice.md"),
    ],
)
def test_a_path_is_rewritten_only_to_the_one_source_with_its_quotes(bare, sources, cited, mended):
    committed(bare, {**sources, "wiki/deck.md": CLAIM.format(cited)})
    assert after_fix(bare) == CLAIM.format(mended)


def test_a_source_that_the_change_moves_is_followed_though_a_quote_was_wrong(bare):
    page = CLAIM.replace("can bear", "will carry")
    committed(bare, {"raw/old/notice.md": NOTICE, "wiki/deck.md": page.format("raw/old/notice.md")})
    bare.git("mv", "raw/old", "raw/new")
    assert after_fix(bare) == page.format("raw/new/notice.md")


def test_a_link_to_a_source_that_git_ignores_does_not_become_one_to_a_page(bare):
    page = "# Deck\n\nSee [[../raw/notes/ramp.md|the original]].\n"
    bare.git("rm", "-r", "raw")
    committed(bare, {"wiki/ramp.md": RAMP, "wiki/deck.md": page})
    assert after_fix(bare) == page


def test_the_name_that_is_suggested_leads_to_one_page(bare):
    pages = {"raw/ramp.md": NOTICE, "wiki/parts/ramp.md": RAMP, "wiki/works/ramp.md": "# Works\n"}
    committed(bare, {**pages, "wiki/deck.md": "See [[gear/ramp]].\n"})
    assert "did you mean [[parts/ramp]]?" in bare.run("verify").stdout


def test_a_path_with_no_quote_never_moves_to_another_year(bare):
    page = "---\nsources: [{}, raw/2025/report.md]\n---\n# Deck\n"
    files = {"raw/ferry/notice.md": NOTICE, "raw/2026/report.md": "All is well.\n"}
    committed(bare, {**files, "wiki/deck.md": page.format("inbox/ferry/notice.md")})
    assert after_fix(bare) == page.format("raw/ferry/notice.md")


def test_a_strict_wiki_is_sound_again_after_a_source_was_renamed(acme):
    acme.git("mv", "raw/acme-api-spec-v1.md", "raw/specification.md")
    acme.commit()
    assert "specification.md" in after_fix(acme, LIMITS)
    acme.commit()
    assert_sound(acme)


@pytest.mark.parametrize(
    ("folder", "cause", "remedy"),
    [
        ("en/parts", 'links start with "en/"', "`site_prefix: en`"),
        ("gear", 'links name "gear/", which is now "wiki/parts/"', "--fix"),
    ],
)
def test_a_cause_that_many_links_share_is_said_once(bare, folder, cause, remedy):
    names = ("ramp", "cabin", "mast")
    links = ", ".join(f"[[{folder}/{name}]]" for name in names)
    committed(bare, {**{f"wiki/parts/{name}.md": f"# {name}\n" for name in names}, "wiki/deck.md": f"See {links}.\n"})
    said = bare.run("verify", "--all").stdout
    assert said.count("[link-broken]") == 1 and f"3 findings in 1 file have this cause: {cause}" in said
    assert remedy in said


def test_the_help_for_a_twin_retires_it(bare):
    committed(bare, {"wiki/Loading Ramp.md": RAMP})
    bare.write("wiki/loading-ramp.md", "# Loading ramp\n\nIt is wide.\n")
    assert rules(bare.json()) == ["page-twin"]
    bare.commit()
    twins = wiki(bare, "health")["twins"]
    assert [{pair["path"], pair["twin"]} for pair in twins] == [{"wiki/Loading Ramp.md", "wiki/loading-ramp.md"}]
    wiki(bare, "supersede", "wiki/loading-ramp.md", "--with", "wiki/Loading Ramp.md", "--merge")
    assert wiki(bare, "health")["twins"] == []


def test_health_lists_orphans_and_stale_pages(bare):
    pages = {
        "wiki/index.md": "- [[deck]]\n- [[ramp]]\n- [[mast]]\n",
        "wiki/deck.md": "---\nstale_after: 2020-01-31\n---\nSee [[ramp]], [[mast]] and [[deck]].\n",
        "wiki/ramp.md": "---\nstale_after: 2999-01-31T00:00:00Z\n---\n# Ramp\n",
        "wiki/mast.md": "---\nstale_after: soon\n---\n# Mast\n",
    }
    committed(bare, pages)
    found = wiki(bare, "health")
    assert "wiki/deck.md" in found["orphans"] and not {"wiki/ramp.md", "wiki/index.md"} & set(found["orphans"])
    assert [page["path"] for page in found["stale"]] == ["wiki/deck.md", "wiki/mast.md"]
    said = bare.run("wiki", "health").stdout
    assert "wiki/deck.md: since 2020-01-31" in said and '"soon", is no date' in said
