"""SARIF, GitLab's Code Quality, and several formats from one run."""

import json
import re
import sys
from urllib.parse import unquote

import changes
import pytest
import yaml
from repos import HONEST, INVENTED, ROOT

from verifier.cli.output import FORMATS
from verifier.gate.report import Checked, Finding, Report
from verifier.reports import sarif

pytestmark = pytest.mark.slow


def printed(repo, format):
    return json.loads(repo.run("verify", "--format", format).stdout)


def test_sarif_has_all_that_github_requires(acme):
    changes.of_every_kind(acme)
    log, findings = printed(acme, "sarif"), acme.json()["findings"]
    (run,) = log["runs"]
    rules = {rule["id"]: rule for rule in run["tool"]["driver"]["rules"]}
    assert log["$schema"] and log["version"] == "2.1.0" and run["tool"]["driver"]["name"] == "wiki-verifier"
    for rule in rules.values():
        assert rule["help"]["text"]
        assert all(0 < len(rule[key]["text"]) <= 1024 for key in ("shortDescription", "fullDescription"))
    assert findings
    for result, finding in zip(run["results"], findings, strict=True):
        place = result["locations"][0]["physicalLocation"]
        region, line, column = place["region"], finding["line"], finding["column"]
        assert (rules[result["ruleId"]]["id"], result["level"]) == (finding["rule"], finding["severity"])
        assert place["artifactLocation"]["uri"] == finding["path"] and "\nhelp: " in result["message"]["text"]
        assert region == {"startLine": line, "startColumn": column, "endLine": line, "endColumn": column + 1}


def test_sarif_messages_hold_no_link_placeholder_or_mention(bare):
    changes.hostile(bare)
    results = printed(bare, "sarif")["runs"][0]["results"]
    text = "\n".join(result["message"]["text"] for result in results)
    assert "{{0}}" in text and "](" not in text and "\x1b" not in text
    assert "@octocat" in text and "@" not in re.sub(r"(`+).*?(?<!`)\1(?!`)", "", text)
    uri = results[0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
    assert re.fullmatch(r"[\w%/.]+", uri) and unquote(uri) == changes.HOSTILE_NAME


def test_sarif_says_when_it_leaves_results_out():
    finding = Finding("link-broken", "warning", "wiki/a.md", 1, 1, "broken", "mend", "0" * 16, True)
    (run,) = json.loads(sarif.render(Report((finding,) * 25_002, Checked(1, 0, 0, 0, 0, True, 0, 0))))["runs"]
    assert len(run["results"]) == 25_000
    assert run["invocations"][0]["toolExecutionNotifications"][-1]["message"]["text"].startswith("2 findings")


def test_gitlab_tells_copies_apart_and_keeps_their_ids_when_lines_move(bare):
    assert printed(bare, "gitlab") == []
    bare.write(".verify.yaml", "rules: {page-twin: off}\n")
    bare.commit()
    for name in ("a", "b"):
        bare.write(f"wiki/{name}.md", INVENTED + "\n[[nothing]]\n")
    issues = printed(bare, "gitlab")
    assert {(issue["check_name"], issue["severity"]) for issue in issues} == {
        ("quote-not-found", "major"),
        ("link-broken", "minor"),
    }
    assert issues[0]["location"] == {"path": "wiki/a.md", "lines": {"begin": 5}} and "Help:" in issues[0]["description"]
    bare.write("wiki/a.md", "\n\n" + bare.read("wiki/a.md"))
    assert len({issue["fingerprint"] for issue in issues + printed(bare, "gitlab")}) == 4


@pytest.mark.parametrize("is_merged_result", [False, True])
def test_the_gitlab_job_judges_a_merge_request(bare, is_merged_result):
    job = yaml.safe_load((ROOT / "hooks/gitlab-ci.yml").read_text("utf-8"))["verify"]
    base = bare.head
    bare.write("wiki/page.md", INVENTED)
    env = {"CI_COMMIT_SHA": bare.commit(), "CI_MERGE_REQUEST_DIFF_BASE_SHA": base}
    env |= {"CI_MERGE_REQUEST_TARGET_BRANCH_SHA": base if is_merged_result else ""}
    assert bare.run("sh", "-c", job["script"][-1], env=env).returncode == 1
    assert json.loads(bare.read(job["artifacts"]["reports"]["codequality"]))[0]["check_name"] == "quote-not-found"
    assert "quote-not-found" in bare.read(job["artifacts"]["paths"][0])


def test_the_gitlab_job_judges_a_push_to_the_default_branch(bare):
    job = yaml.safe_load((ROOT / "hooks/gitlab-ci.yml").read_text("utf-8"))["verify"]
    assert {"if": "$CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH"} in job["rules"]
    before = bare.head
    bare.write("wiki/page.md", INVENTED)
    bare.write(".verify.yaml", "preset: standard\n")
    env = {"CI_COMMIT_SHA": bare.commit(), "CI_COMMIT_BEFORE_SHA": before}
    assert bare.run("sh", "-c", job["script"][-1], env=env).returncode == 1
    assert [issue["check_name"] for issue in json.loads(bare.read("code-quality.json"))] == ["quote-not-found"]


def test_one_run_writes_each_format_as_it_would_print_it(bare, tmp_path):
    changes.hostile(bare)
    formats = [format for format in FORMATS if format != "github"]  # which has a random token
    done = bare.run("verify", *(f"--output={format}={tmp_path / format}" for format in formats))
    assert done.returncode == 1 and done.stdout == (tmp_path / "text").read_text("utf-8")
    for format in formats:
        written = (tmp_path / format).read_text("utf-8")
        assert written == bare.run("verify", "--format", format).stdout
        assert not re.search(r"[\x1b\u202e]|##\[|^\s*::\w", written, re.MULTILINE)


@pytest.mark.parametrize(
    ("outputs", "why"),
    [
        (["pdf=a"], "FORMAT=FILE"),
        (["html"], "FORMAT=FILE"),
        (["html=a", "json=./a"], "one file twice"),
        (["html=nowhere/a"], "nowhere/a cannot be used"),
        (["html=link"], "symbolic link"),
    ],
)
def test_a_bad_output_is_refused(bare, outputs, why):
    bare.write("wiki/page.md", HONEST)
    (bare.path / "link").symlink_to("wiki/page.md")
    done = bare.run("verify", *(f"--output={output}" for output in outputs))
    assert (done.returncode, done.stdout, bare.read("wiki/page.md")) == (2, "", HONEST) and why in done.stderr


def test_a_run_that_cannot_check_leaves_no_earlier_verdict(bare):
    assert bare.run("verify", "--output", "json=report.json").returncode == 0 and bare.read("report.json")
    assert bare.run("verify", "--output", "json=report.json", "--base", "nothing").returncode == 2
    assert bare.read("report.json") == ""


def test_a_plain_run_imports_nothing_of_the_review(bare):
    imported = bare.run(sys.executable, "-X", "importtime", "-m", "verifier").stderr
    assert "verifier.gate.verdict" in imported
    assert not re.search(r"jinja2|urllib\.request|verifier\.gate\.review", imported)
