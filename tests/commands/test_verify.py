"""The command `verify`: what it judges, against what, and what it prints."""

import json
import os
import re
import shutil
import sys

import pytest
from generate import generated
from repos import CASES, HONEST, INVENTED, LIMITS, ROOT, Repo, quoting, rules

import verifier
from verifier.rules.catalogue import RULES


def test_a_message_shows_where_what_the_evidence_and_the_remedy(acme):
    acme.write("wiki/index.md", quoting("Each API key may send 500 requests per minute.", "acme-api-spec-v1.md"))
    done = acme.run("verify", "--select", "quotes")
    assert done.returncode == 1
    assert done.stdout == (
        'error[quote-not-found]: this quote is not in raw/acme-api-spec-v1.md: it has "500" where the source has "100"\n'
        "  --> wiki/index.md:5:31\n"
        "   page:    Each API key may send 500 requests per minute.\n"
        "   source:  Each API key may send 100 requests per minute.   (line 13)\n"
        "                                  ^^^\n"
        "   help: quote the source's own words, then check that the claim still follows\n"
        "\n"
        "reject: 1 error. 8 of 9 quotes verified on 8 pages; 1 failed, 0 unchecked."
        " 16 statements: 8 quoted, 0 with facts traced to a source, 8 not checked.\n"
    )


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_colour_is_for_a_terminal_only(acme):
    on_terminal = [sys.executable, "-c", "import pty; pty.spawn(['verify'])"]
    assert "\x1b[" in acme.run(*on_terminal, env={"TERM": "xterm", "NO_COLOR": ""}).stdout
    assert "\x1b[" not in acme.run(*on_terminal, env={"NO_COLOR": "1"}).stdout + acme.run("verify").stdout


def test_the_api_and_both_names_give_the_same_report(bare):
    bare.write("wiki/page.md", INVENTED)
    report = verifier.verify(bare.path, evidence=True)
    assert isinstance(report, verifier.Report)
    assert report.to_dict() == bare.json("--evidence") == bare.json("--evidence", command="wiki-verifier")
    assert report.quotes == (
        verifier.QuoteStatus("wiki/page.md", 5, "Every request is logged for a year.", "raw/source.md", "failed"),
    )
    with pytest.raises(verifier.CannotCheck, match="nowhere"):
        verifier.verify(bare.path, base="nowhere")


def test_an_audit_sees_untracked_files_but_not_ignored_ones(bare):
    bare.write("wiki/page.md", INVENTED)
    assert rules(bare.verify()) == ["quote-not-found"]
    bare.write(".gitignore", "page.md\n")
    assert rules(bare.verify()) == []


def test_an_edit_that_git_is_told_to_overlook_is_seen(acme):
    acme.git("update-index", "--assume-unchanged", LIMITS)
    acme.overwrite_a_claim()
    assert rules(acme.verify()) == ["claim-overwritten"]


def test_a_file_that_is_only_intended_is_not_in_the_index(bare):
    bare.write("wiki/page.md", quoting("Words of a new source.", "new.md"))
    bare.git("add", "wiki")
    bare.write("raw/new.md", "Words of a new source.")
    bare.git("add", "-N", "raw")
    assert rules(bare.verify(staged=True)) == ["source-missing"]


def test_paths_narrow_the_report_and_take_in_the_sidecar(acme):
    acme.append("wiki/topics/limits.beliefs.json", "}")
    acme.append("wiki/index.md", "[[nothing]]\n")
    report = acme.json("limits.md", cwd="wiki/topics")
    assert (rules(report), report["checked"]["pages"]) == (["sidecar-invalid"], 1)


def test_an_old_finding_keeps_its_fingerprint_when_it_moves(bare):
    bare.write("wiki/a.md", INVENTED)
    [before] = bare.verify().findings
    bare.commit()
    (bare.path / "wiki/a.md").unlink()
    bare.write("wiki/b.md", "An introduction.\n\n" + INVENTED)
    [after] = bare.verify().findings
    assert (before.new, after.new, after.fingerprint) == (True, False, before.fingerprint)
    assert "1 old not shown" in bare.run("verify", "--base", "main").stdout


def test_of_two_copies_the_added_one_is_new(bare):
    bare.write("wiki/z.md", INVENTED)
    bare.commit()
    bare.write("wiki/a.md", INVENTED)
    assert [finding.path for finding in bare.verify(base="main").findings] == ["wiki/a.md"]


def test_only_what_the_remote_has_is_protected(bare, tmp_path):
    clone = bare.clone(tmp_path / "clone")
    clone.write("wiki/page.md", HONEST)
    clone.commit()
    (clone.path / "wiki/page.md").unlink()
    assert rules(clone.verify()) == []
    clone.git("update-ref", "refs/remotes/origin/main", "HEAD")
    assert rules(clone.verify()) == ["claim-overwritten"]


def test_the_configuration_names_the_trunk(acme):
    acme.append(".verify.yaml", "trunk: published\n")
    acme.commit()
    acme.git("branch", "published")
    acme.overwrite_a_claim()
    acme.commit()
    assert rules(acme.verify(staged=True)) == ["claim-overwritten"]


def test_since_sees_what_a_force_push_drops(bare):
    bare.write("wiki/page.md", HONEST)
    before = bare.commit()
    bare.git("reset", "-q", "--hard", "HEAD^")
    assert rules(bare.verify(base=before, head="HEAD")) == []
    assert rules(bare.verify(since=before, head="HEAD")) == ["claim-overwritten"]


def test_a_shallow_clone_without_the_base_is_refused(acme, tmp_path):
    acme.git("switch", "-qc", "topic")
    acme.commit()
    acme.git("switch", "-q", "main")
    acme.commit("later")
    clone = acme.clone(tmp_path / "clone", "--depth=1", "--no-single-branch", "--branch=topic")
    done = clone.run("verify", "--base", "origin/main")
    assert done.returncode == 2 and "--unshallow" in done.stderr


def test_outside_git_the_summary_says_what_was_skipped(tmp_path):
    shutil.copytree(CASES / "wikis/acme", tmp_path / "acme")
    folder = Repo(tmp_path / "acme")
    done = folder.run("verify", cwd="wiki/topics")
    assert (done.returncode, done.stdout) == (
        0,
        "commit: no findings. 8 of 8 quotes verified on 8 pages."
        " 16 statements: 8 quoted, 0 with facts traced to a source, 8 not checked."
        " Outside git, the history rules were skipped.\n",
    )
    assert folder.run("verify", "--staged").returncode == 2


@pytest.mark.parametrize(
    ("cwd", "arguments"),
    [("", []), ("docs/kb/wiki", []), ("", ["--root", "docs/kb"]), ("", ["--config", "docs/kb/.verify.yaml"])],
)
def test_a_wiki_in_a_subfolder(tmp_path, cwd, arguments):
    shutil.copytree(CASES / "wikis/acme", tmp_path / "docs/kb")
    repo = Repo(tmp_path)
    repo.git("init", "-q", "-b", "main")
    repo.commit()
    repo.replace(f"docs/kb/{LIMITS}", "are not retried.[^2]", "are retried only by the sender.[^2]")
    repo.git("add", "-A")
    findings = repo.json("--staged", *arguments, cwd=cwd)["findings"]
    assert [(finding["rule"], finding["path"]) for finding in findings] == [("claim-overwritten", f"docs/kb/{LIMITS}")]


def test_with_no_pages_the_error_proposes_a_configuration_that_works(tmp_path):
    repo = Repo(tmp_path)
    repo.write("04-notes/pumps.md", HONEST)
    repo.write("04-notes/more/index.md", "# Index\n\n[[pumps]]\n")
    repo.write("01-raw/source.md", "The cache holds ten entries.")
    repo.write("README.md", "# Read me")
    done = repo.run("verify")
    assert done.returncode == 2
    repo.write(".verify.yaml", done.stderr.partition("\n\n")[2])
    assert repo.read(".verify.yaml").split() == ["pages:", "[04-notes]", "sources:", "[01-raw]"]
    assert repo.json()["checked"]["quotes_verified"] == 1


@pytest.mark.parametrize(
    ("arguments", "config", "said"),
    [
        (["--base", "nowhere"], "", "git fetch"),
        (["--base", ""], "", "empty"),
        (["--base=--output=x"], "", "no commit"),
        (["--staged", "--head", "HEAD"], "", "give one"),
        (["--select", "qoutes"], "", '"quotes"'),
        (["--explain", "quote-not-fund"], "", '"quote-not-found"'),
        (["--config", "missing.yaml"], "", "missing.yaml"),
        (["wiki/nothing.md"], "", "wiki/nothing.md"),
        (["--format", "xml"], "", "invalid choice"),
        ([], "preset: strict\npgaes: [x]\n", '.verify.yaml:2: unknown key "pgaes": did you mean "pages"?'),
        ([], "preset: lax\n", ".verify.yaml:1: preset"),
        ([], "rules: {link-broken: maybe}\n", "link-broken"),
        ([], "pages: [wiki\n", "not valid YAML"),
        ([], "- wiki\n", "expected keys"),
        ([], "sources: [../secrets]\n", "outside the wiki"),
        ([], "exclude: ['[z-a]']\n", '.verify.yaml:1: exclude: "[z-a]"'),
        ([], "exclude: ['*a*a*a*a*a*a*a*a*b']\n", "at most 5 stars"),
        ([], "trunk: nowhere\n", "trunk: nowhere"),
    ],
)
def test_a_call_that_cannot_run_is_exit_2_with_the_remedy(bare, arguments, config, said):
    bare.write(".verify.yaml", config)
    done = bare.run("verify", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert said in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-le", "\n"), ("cp1252", "\r")]
)
def test_the_verdict_is_the_same_however_the_files_are_saved(acme, encoding, newline):
    for name in acme.git("ls-files").split("\n"):
        acme.write(name, acme.read(name).replace("\n", newline).encode(encoding))
    report = acme.verify(trust="base")
    assert (report.findings, report.checked.quotes_verified) == ((), 8)


def test_a_damaged_byte_in_a_log_is_named_as_the_cause(acme):
    log = acme.read("wiki/log.md") + "\n- 2026-01-01: 新增了关于港口和渡轮的页面。\n"
    acme.write("wiki/log.md", log)
    acme.git("commit", "-qam", "Add an entry")
    acme.write("wiki/log.md", log.encode() + "- 2026-01-02: 渡轮".encode()[:-1] + b" ferry\n")
    (finding,) = acme.verify(base="HEAD").findings
    assert finding.rule == "log-rewritten" and "no longer valid UTF-8" in finding.message

    acme.write("wiki/log.md", log.replace("港口", "车站"))
    (finding,) = acme.verify(base="HEAD").findings
    assert finding.message.startswith("a log entry was changed\n")


def test_extensions_and_structural_names_may_have_any_case(acme):
    for old, new in [
        ("wiki/overview.md", "wiki/Overview.MD"),
        ("wiki/log.md", "wiki/LOG.md"),
        ("raw/acme-rfc-0034.md", "raw/acme-rfc-0034.MD"),
    ]:
        acme.git("mv", old, new)
    acme.replace("wiki/index.md", "(overview.md) and [log](log.md)", "(Overview.MD) and [log](LOG.md)")
    assert acme.verify().findings == ()


def test_one_cause_is_said_once_and_errors_come_first(bare):
    for number in range(12):
        bare.write(f"wiki/a{number}.md", "It is small. ^[old/source.md]\n")
    bare.write("wiki/z.md", INVENTED)
    text = bare.run("verify").stdout
    assert re.findall(r"^\w+\[[\w-]+\]", text, re.MULTILINE) == ["error[quote-not-found]", "warning[source-missing]"]
    assert '12 findings in 12 files have this cause: paths name "old/", which is now "raw/"' in text
    assert len(bare.json()["findings"]) == 13
    assert bare.run("verify", "--statistics").stdout.split()[:6] == [
        "1",
        "error",
        "quote-not-found",
        "12",
        "warning",
        "source-missing",
    ]


@pytest.mark.parametrize("format", ["text", "github", "json"])
def test_a_wikis_text_stays_text(bare, format):
    bare.write(
        "wiki/a,b\n::error::x.md", quoting("It is \x1b[2J ##[error]bad 100%0A, they say\n    ::set-output name=x::y.")
    )
    output = bare.run("verify", "--format", format).stdout
    assert "\x1b" not in output and "##[" not in output
    commands = re.findall(r"^\s*::([\w-]+)", output, re.MULTILINE)
    assert commands[:2] == (["error", "stop-commands"] if format == "github" else []) and len(commands) <= 3
    if format == "github":
        assert output.startswith(
            "::error file=wiki/a%2Cb\\n%3A%3Aerror%3A%3Ax.md,line=5,col=21,title=quote-not-found::"
        )
        assert "100%250A" in output


def test_verify_changes_no_file(acme):
    def state():
        files = (path for path in acme.path.rglob("*") if path.is_file() and "wiki-verifier" not in path.parts)
        return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in files}

    acme.overwrite_a_claim()
    (acme.path / "wiki/index.md").touch()
    before = state()
    assert [acme.run("verify", *arguments).returncode for arguments in ([], ["--staged"])] == [1, 0]
    assert state() == before


def test_rules_describe_themselves(bare):
    listing = bare.run("verify", "--list-rules").stdout
    assert [line.split()[0] for line in listing.splitlines()[1:]] == list(RULES)
    assert "Severity: error in both presets" in bare.run("verify", "--explain", "dispute-unlisted").stdout


def test_the_generated_files_are_current():
    assert {path: path.read_text("utf-8") for path in generated()} == generated(), "run python tests/generate.py"


def test_the_example_is_faultless_and_its_demo_rejects_then_accepts(tmp_path):
    folder = Repo(shutil.copytree(ROOT / "examples/lighthouse", tmp_path / "example"))
    assert json.loads(folder.run("verify", "--format", "json").stdout)["verdict"] == "commit"
    done = folder.run(sys.executable, ROOT / "examples/demo.py")
    assert re.findall(r"^(reject|commit):", done.stdout, re.MULTILINE) == ["reject", "commit"]
