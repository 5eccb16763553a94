"""Each case in cases/*.yaml, judged in the work tree, and some in the index and on a branch. cases/README.md has the format."""

import json
import re
import zlib

import jsonschema
import pytest
from case_files import flat, load, prepared
from repeats import ALL_REPEATS
from repos import ROOT

from verifier.cli.verify import main
from verifier.rules.catalogue import RULES

REPORT = jsonschema.Draft202012Validator(json.loads((ROOT / "schemas/report.schema.json").read_text("utf-8")))

ALL = list(load())
ONE_IN = 10
STORED_SPECIALLY = {"move", "delete", "symlink", "add", "encoding", "newline"}


def check(repo, case, code, output):
    if "refuses" in case:
        assert code == 2 and re.search(case["refuses"], output.err, re.IGNORECASE)
        return None
    report = json.loads(output.out)
    REPORT.validate(report)
    errors, warnings = case.get("errors", []), case.get("warnings", [])
    wanted = {("error", rule) for rule in errors} | {("warning", rule) for rule in warnings}
    found = {(finding["severity"], finding["rule"]) for finding in report["findings"]}
    assert wanted <= found, report["findings"]
    assert {rule for _, rule in found - wanted} == set(case.get("also", [])), report["findings"]
    assert (report["verdict"], code) == ("reject" if errors else "revise" if found else "commit", int(bool(errors)))
    assert report["checked"]["quotes_verified"] >= case.get("verified", 0)
    first = [finding for finding in report["findings"] if finding["rule"] in (errors + warnings)[:1]]
    if "at" in case:
        assert any(case["at"] in repo.read(f["path"]).split("\n")[f["line"] - 1] for f in first), first
    if "says" in case:
        assert any(case["says"] in f"{f['message']} {f['help']}" for f in first), first
    return [(f["rule"], f["path"], f["line"], f["column"]) for f in report["findings"]]


@pytest.fixture(params=ALL, ids=lambda case: case["name"])
def case(request):
    return request.param


@pytest.fixture
def repo(case, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return prepared(case, tmp_path)


@pytest.fixture
def findings(case, repo, capsys):
    def checked(*arguments):
        return check(repo, case, main([*arguments, "--format", "json", *case.get("args", [])]), capsys.readouterr())

    return checked


def is_repeated(case):
    """The rules cannot tell one kind of snapshot from another, so a sample will do, with all that git stores specially."""
    if ALL_REPEATS or "earlier" in case:
        return True
    if any("sidecar" not in edit and STORED_SPECIALLY & edit.keys() for edit in flat(case.get("change"))):
        return True
    return zlib.crc32(case["name"].encode()) % ONE_IN == 0


def test_the_verdict(case, repo, findings):
    in_tree = findings("--base", "main")
    if is_repeated(case):
        repo.git("add", "-A")
        assert findings("--staged") == in_tree
        repo.commit()
        assert findings("--base", "main", "--head", "pr") == in_tree


def test_every_rule_has_a_case_that_it_fails():
    failing = {rule for case in ALL for rule in case.get("errors", []) + case.get("warnings", [])}
    assert set(RULES) - failing == {"change-reverted"}  # which names a commit: see tests/commands/test_revert.py
