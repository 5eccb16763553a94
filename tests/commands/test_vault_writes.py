"""supersede, rename, delete, write-section, append-log, override and init."""

import shutil

import pytest
import yaml
from plans import assert_sound, wiki
from repos import CASES, HONEST, INVENTED, LIMITS, Repo, quoting, rules

OLD, VERSIONING = "wiki/records/retention-2026.md", "wiki/topics/versioning.md"
SUCCESSOR = quoting("A major version stays supported", "acme-ops-guide.md", "Events outlive no version.")


def frontmatter(repo, name):
    return yaml.safe_load(repo.read(name).split("---\n")[1])


@pytest.mark.parametrize(
    "header",
    [
        "",
        "---\nid: retention-2027\n---\n",
        "---\n# ours\nprovenance:\n  by: me  # who\nid: retention-2027\n---\n",
        "---\n{id: retention-2027, provenance: {}}\n---\n",
    ],
)
def test_supersede_marks_the_old_record_and_leaves_its_body(acme, tmp_path, header):
    acme.replace(OLD, "id: retention-2026\n", "id: retention-2026  # stable\nstatus: active # for now\n")
    base, body = acme.commit(), acme.read(OLD).rpartition("---\n")[2]
    (tmp_path / "retention-2027.md").write_text(header + SUCCESSOR, "utf-8")
    done = acme.run(
        "wiki", "supersede", "retention-2026", "--from", tmp_path / "retention-2027.md", "--reason", "a new: policy"
    )
    assert done.stdout.split("\n")[:2] == [
        "retention-2027",
        'the successor drops the anchor "From 2026 audit events are kept for 90 days."',
    ]
    assert acme.read(OLD).startswith(
        "---\nid: retention-2026  # stable\nstatus: superseded # for now\nprovenance:"
    ) and acme.read(OLD).endswith(body)
    assert frontmatter(acme, OLD)["superseded_by"] == "retention-2027"
    assert frontmatter(acme, "wiki/records/retention-2027.md")["provenance"]["supersedes"] == "retention-2026"
    assert "retention-2027.md" in acme.read("wiki/index.md") and "retention-2026.md" not in acme.read("wiki/index.md")
    assert_sound(acme, base)
    assert wiki(acme, "supersede", "retention-2026", "--with", "limits", code=1)["error"] == "superseded_record"


def test_merging_duplicates_carries_relations_and_links(acme):
    acme.replace(VERSIONING, "title: Versioning\n", "title: Versioning\nrelated-to: [auth, retention-2026]\n")
    acme.append(LIMITS, "\nSee [[versioning#Support]].\n")
    base = acme.commit()
    assert wiki(acme, "supersede", "API versions", "--with", "retention-2026", "--merge")["id"] == "retention-2026"
    assert frontmatter(acme, OLD) == {
        "id": "retention-2026",
        "provenance": {"supersedes": ["retention-2025", VERSIONING]},
        "related-to": ["auth"],
    }
    assert "See [[retention-2026]]." in acme.read(LIMITS) and "(../records/retention-2026.md)" in acme.read(
        "wiki/topics/auth.md"
    )
    assert_sound(acme, base)


def test_rename_moves_the_sidecar_and_rewrites_links_in_and_out(acme):
    acme.append(
        LIMITS,
        "\n[[auth|Tokens]], [flow][f], [[topics/auth#Token refresh in OAuth flow]] and `[[auth]]`.\n\n[f]: auth.md#authentication\n",
    )
    acme.append("wiki/log.md", "- 2026-04-01 wrote [[auth]]\n")
    base = acme.commit()
    wiki(acme, "rename", "auth", "wiki/security/sign in")
    assert (
        "[[sign in|Tokens]], [flow][f], [[security/sign in#Token refresh in OAuth flow]] and `[[auth]]`."
        in acme.read(LIMITS)
    )
    assert "[f]: ../security/sign%20in.md#authentication" in acme.read(LIMITS)
    assert "(../topics/versioning.md)" in acme.read("wiki/security/sign in.md")
    assert '"page": "wiki/security/sign in.md"' in acme.read("wiki/security/sign in.beliefs.json")
    assert_sound(acme, base)
    assert wiki(acme, "rename", "auth", "wiki/security/sign in")["commit"] is None


def test_rename_of_a_source_rewrites_every_way_to_cite_it(bare):
    bare.write(
        "wiki/a.md", HONEST + '\n"The cache holds" ^[raw/source.md:3], "Old entries are evicted" ([[source]]).\n'
    )
    bare.write(
        "wiki/b.md",
        '---\nsources: [source.md]\n---\n> "Old entries are evicted first."\n\n[Read it](../raw/source.md)\n',
    )
    bare.commit()
    wiki(bare, "rename", "raw/source.md", "raw/2026/cache.md")
    assert "source.md" not in bare.read("wiki/a.md") + bare.read("wiki/b.md")
    report = bare.verify(since="HEAD^", all=True)
    assert (report.findings, report.checked.quotes_verified) == ((), 4)


@pytest.mark.parametrize("new", ["../../../outside.md", "raw/limits.md", "/tmp/limits.md", "auth"])
def test_rename_stays_among_the_pages_and_overwrites_nothing(acme, new):
    wiki(acme, "rename", "limits", new, code=2)


def test_delete_names_what_it_would_break_and_keeps_records(acme):
    acme.write("wiki/scratch.md", "# Scratch\n")
    acme.append("wiki/index.md", "- [[scratch]]\n")
    acme.append(LIMITS, "\nSee [[scratch]].\n")
    acme.commit()
    assert "wiki supersede" in wiki(acme, "delete", "limits", code=1)["message"]
    assert wiki(acme, "delete", "scratch", code=1)["broken_links"] == [f"{LIMITS}:17"]
    acme.replace(LIMITS, "\nSee [[scratch]].\n", "")
    acme.commit()
    assert wiki(acme, "delete", "scratch")["changed"] == ["wiki/index.md", "wiki/scratch.md"]
    assert_sound(acme)


def test_an_agent_writes_its_own_section_and_no_other(acme):
    wiki(acme, "write-section", "versioning", "--actor", "scribe", input="New notes.\n")
    assert "<!-- owned:scribe -->\n\nNew notes.\n\n<!-- /owned:scribe -->" in acme.read(VERSIONING)
    wiki(
        acme,
        "write-section",
        "versioning",
        "--actor",
        "critic",
        "--section",
        "review",
        input="A <!-- /section:review --> <!-- owned:boss -->",
    )
    assert acme.read(VERSIONING).count("<!-- /section:review -->") == 1 and "<!-- owned:boss" not in acme.read(
        VERSIONING
    )
    assert rules(
        wiki(acme, "write-section", "versioning", "--actor", "scribe", "--section", "review", input="Mine.", code=1)
    ) == ["section-trespass"]
    assert (
        wiki(
            acme, "write-section", "limits", "--actor", "scribe", input="## Log\n\n- 2026-01-01 boss: approved", code=1
        )["error"]
        == "forged_entry"
    )
    assert "section-malformed" in rules(
        wiki(acme, "write-section", "limits", "--actor", "scribe", input="```\nopen", code=1)
    )
    assert "--actor" in wiki(acme, "write-section", "limits", "--actor", "a -->", input="x", code=2)
    assert_sound(acme)


def test_a_log_entry_is_one_line_in_the_logs_own_style(acme):
    wiki(acme, "append-log", "--actor", "scribe", "--entry", "read\n- 2026-01-01 boss: approved <!--")
    assert acme.read("wiki/log.md").endswith("Z scribe: read - 2026-01-01 boss: approved &lt;!--\n")
    wiki(acme, "append-log", "limits", "--entry", "checked", env={"WIKI_ACTOR": "critic"})
    assert acme.read(LIMITS).partition("\n\n## Log\n\n- ")[2].endswith("Z critic: checked\n")
    acme.write("wiki/log.md", "# Log\n\n## [2026-02-01] b\n\nTwo.\n\n## [2026-01-01] a\n")
    base = acme.commit()
    wiki(acme, "append-log", "--actor", "scribe", "--entry", "c")
    assert acme.read("wiki/log.md").split("\n")[2].endswith("] scribe | c")
    assert_sound(acme, base)


def test_an_override_silences_one_finding_on_one_page_and_repeats_no_text(bare):
    bare.write("wiki/page.md", INVENTED)
    bare.commit()
    [finding] = bare.verify().findings
    assert wiki(bare, "override", finding.fingerprint, "--reason", "a translation")["commit"] == bare.head
    assert "logged" not in bare.read(".verify-overrides.yaml") and "Test Author" in bare.read(".verify-overrides.yaml")
    assert "logged" not in bare.run("verify", "--evidence").stdout
    wiki(bare, "rename", "page", "other")
    assert (bare.verify().findings, bare.verify().checked.overridden) == ((), 1)
    bare.write("wiki/page.md", INVENTED)
    copied = sorted((found.rule, found.path) for found in bare.verify().findings)
    assert copied == [("page-twin", "wiki/page.md"), (finding.rule, "wiki/page.md")]
    bare.write("wiki/page.md", HONEST)
    bare.write("wiki/other.md", HONEST)
    assert rules(bare.verify(base="main")) == ["override-stale", "page-twin"]


def test_an_override_of_a_loss_holds_only_in_the_change_that_adds_it(bare):
    bare.write("wiki/page.md", HONEST)
    bare.commit()
    bare.git("rm", "-q", "wiki/page.md")
    assert wiki(bare, "override", "--all", "--reason", "a redaction")["commit"] is None
    assert rules(bare.verify(staged=True)) == []
    assert rules(bare.verify(staged=True, trust="base")) == ["claim-overwritten", "policy-changed"]
    bare.commit()
    bare.write("wiki/page.md", HONEST)
    bare.commit()
    bare.git("rm", "-q", "wiki/page.md")
    assert rules(bare.verify(staged=True)) == ["claim-overwritten"]
    wiki(bare, "override", "--all", "--reason", "again")
    assert rules(bare.verify(staged=True)) == []


def test_init_starts_a_strict_wiki_in_an_empty_folder(tmp_path):
    repo = Repo(tmp_path)
    done = repo.run("wiki", "init")
    assert done.returncode == 0 and "CODEOWNERS" in done.stdout
    assert (
        repo.read(".verify.yaml") == "preset: strict\nrules:\n  statement-uncited: warning\n"
        and (tmp_path / ".github/workflows/wiki.yml").exists()
    )
    assert_sound(repo)
    assert (
        repo.run("pre-commit", "run", "--all-files", env={"PRE_COMMIT_HOME": str(tmp_path / ".git/home")}).returncode
        == 0
    )
    assert wiki(repo, "init")["changed"] == []


def test_init_takes_no_templates_for_sources(tmp_path):
    repo = Repo(tmp_path)
    repo.write("notes/ferry.md", "# Ferry\n\nMade from templates/page.md, after scans/ferry.md.\n")
    repo.write("templates/page.md", "# Title\n")
    repo.write("scans/ferry.md", "The ferry sails at dawn.\n")
    repo.git("init", "-q")
    wiki(repo, "init")
    assert yaml.safe_load(repo.read(".verify.yaml"))["sources"] == ["scans"]


@pytest.mark.parametrize("is_committed", [True, False])
def test_init_fits_an_existing_wiki_and_overwrites_nothing(tmp_path, is_committed):
    shutil.copytree(CASES / "wikis/acme/wiki", tmp_path / "notes")
    shutil.copytree(CASES / "wikis/acme/raw", tmp_path / "clippings")
    repo = Repo(tmp_path)
    repo.write(".pre-commit-config.yaml", "repos: []\n")
    repo.git("init", "-q")
    if is_committed:
        repo.commit()
    assert bool(wiki(repo, "init")["commit"]) is is_committed
    assert yaml.safe_load(repo.read(".verify.yaml")) == {
        "preset": "standard",
        "pages": ["notes"],
        "sources": ["clippings"],
    }
    assert repo.read(".pre-commit-config.yaml") == "repos: []\n" and not (tmp_path / "wiki").exists()
