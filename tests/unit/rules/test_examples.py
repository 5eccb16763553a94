"""The examples in the rules' docstrings, run as they are shown. docs/rules.md explains their notation."""

import json
import re
import shlex

import pytest
from repos import Repo, rules

from verifier.cli.verify import main as verify
from verifier.cli.wiki.main import main as wiki
from verifier.reports import example_wiki, manual
from verifier.rules.catalogue import RULES

STEP_START = re.compile(r"^(?=[^-+\s])", re.MULTILINE)  # a file's name, or a command

every_rule = pytest.mark.parametrize("rule", RULES.values(), ids=RULES)


def edited(lines, diff):
    old = [line[2:] for line in diff if not line.startswith("+")]
    new = [line[2:] for line in diff if not line.startswith("-")]
    if not old:
        return lines + new
    places = [start for start in range(len(lines)) if lines[start : start + len(old)] == old]
    assert len(places) == 1, f"these lines must stand together in the file, once: {old}"
    return lines[: places[0]] + new + lines[places[0] + len(old) :]


def edit_file(repo, heading, diff):
    assert heading.endswith(":"), f"expected a file's name and a colon: {heading}"
    assert all(line[:2].strip() in ("+", "-", "") for line in diff), f"expected a space after + and -: {diff}"
    path = heading.removesuffix(":")
    lines = repo.read(path).splitlines() if (repo.path / path).exists() else []
    repo.write(path, "".join(f"{line}\n" for line in edited(lines, diff)))


def carry_out(repo, example):
    for step in filter(None, STEP_START.split(example)):
        first, *rest = step.splitlines()
        if first.startswith("$ wiki "):
            assert wiki(shlex.split(first)[2:]) == 0
        elif first.startswith("$ git "):
            repo.git(*shlex.split(first)[2:], env={"GIT_EDITOR": "true"})
        else:
            edit_file(repo, first, rest)


@pytest.fixture
def repo(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    repo = Repo(tmp_path)
    repo.git("init", "-q", "-b", "main")
    for path, text in example_wiki.FILES.items():
        repo.write(path, text)
    return repo


@pytest.fixture
def report_on(repo, capsys):
    def run(rule, heading):
        assert heading in rule.examples, f'the docstring of {rule.id} needs an example under "{heading}:"'
        carry_out(repo, rule.examples.get("Given", ""))
        if rule.is_historical:
            repo.commit()
        edits, _, flags = rule.examples[heading].partition("$ verify ")
        carry_out(repo, edits)
        usual = ["--base", "main"] if rule.is_historical else []
        capsys.readouterr()
        verify([*(shlex.split(flags) or usual), "--format", "json"])
        output = capsys.readouterr()
        assert output.out, output.err
        return json.loads(output.out)

    return run


def test_the_wiki_that_the_examples_edit_has_no_finding(repo):
    assert rules(repo.verify()) == []


@every_rule
def test_the_failing_example_fires_its_rule_and_no_other(rule, report_on):
    assert rules(report_on(rule, "Fails")) == [rule.id]


@every_rule
def test_the_passing_example_has_no_finding(rule, report_on):
    assert report_on(rule, "Passes")["findings"] == []


def test_explain_shows_the_examples_with_only_the_files_that_they_use():
    explained = manual.explain(RULES["claim-unsupported"])
    assert "Fails:\n    wiki/limits.md:\n    - A key may send 100" in explained
    assert "    raw/spec.md:\n      A key may send 100" in explained
    assert "retries" not in explained
