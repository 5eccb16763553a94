"""Each case in cases/*.yaml, judged in the work tree, in the index and on a branch. cases/README.md has the format."""

import json
import re
import shutil

import jsonschema
import pytest
import yaml
from repos import CASES, ROOT, Repo

from verifier.cli.verify import main
from verifier.rules.catalogue import RULES

REPORT = jsonschema.Draft202012Validator(json.loads((ROOT / "schemas/report.schema.json").read_text("utf-8")))


def flat(edits):
    return [e for edit in edits or [] for e in (flat(edit) if isinstance(edit, list) else [edit])]


def edit_sidecar(repo, name, edit):
    sidecar = json.loads(repo.read(name))
    beliefs = [belief for belief in sidecar["beliefs"] if belief["belief_id"] != edit.get("drop")]
    beliefs = [belief | edit["set"] if belief["belief_id"] == edit.get("id") else belief for belief in beliefs]
    repo.write(name, json.dumps(sidecar | {"beliefs": beliefs + flat([edit.get("add", [])])}, indent=2) + "\n")


def apply(repo, edits):
    for edit in flat(edits):
        verb, name = next(iter(edit.items()))
        if verb == "sidecar":
            edit_sidecar(repo, name, edit)
        elif verb == "delete":
            (repo.path / name).unlink()
        elif verb == "move":
            repo.write(edit["to"], "")
            (repo.path / name).replace(repo.path / edit["to"])
        elif verb == "add":
            shutil.copyfile(CASES / "files" / edit["from"], repo.path / name)
        elif verb == "symlink":
            (repo.path / name).symlink_to(edit["to"])
        else:
            text = "" if verb == "write" else repo.read(name)
            if verb == "replace":
                assert text.count(edit["old"]) == 1 or (edit.get("all") and edit["old"] in text), edit
                text = text.replace(edit["old"], edit["new"])
            text = (text + edit.get("text", "")).replace("\n", edit.get("newline", "\n"))
            repo.write(name, text.encode(edit.get("encoding", "utf-8")))


def expanded(case):
    if not case.keys() & {"quote", "cite", "page"}:
        return case
    cite = case.get("cite") or f'source.md — *"{case.get("quote")}"*'
    page = case.get("page") or f"# Page\n\n{case.get('claim', 'The source says so.')}[^1]\n\n[^1]: {cite}\n"
    source = [{"write": f"raw/{case.get('file', 'source.md')}", "text": case["source"]}] if "source" in case else []
    edits = {
        "before": [source, case.get("before", [])],
        "change": [{"write": "wiki/page.md", "text": page}, case.get("change", [])],
    }
    return {"verified": int(not case.get("errors")), **case, **edits}


def load():
    for path in sorted(CASES.glob("*.yaml")):
        suite = yaml.safe_load(path.read_text("utf-8"))
        yield from (
            expanded({"wiki": suite["wiki"], **case, "name": f"{path.stem}: {case['name']}"}) for case in suite["cases"]
        )


ALL = list(load())


def check(repo, case, code, output):
    if "refuses" in case:
        assert code == 2 and re.search(case["refuses"], output.err, re.IGNORECASE)
        return None
    report = json.loads(output.out)
    REPORT.validate(report)
    errors, warnings = case.get("errors", []), case.get("warnings", [])
    wanted = {("error", rule) for rule in errors} | {("warning", rule) for rule in warnings}
    found = {(finding["severity"], finding["rule"]) for finding in report["findings"]}
    assert wanted <= found and len(found - wanted) <= (4 if wanted and not case.get("only") else 0), report["findings"]
    assert (report["verdict"], code) == ("reject" if errors else "revise" if found else "commit", int(bool(errors)))
    assert report["checked"]["quotes_verified"] >= case.get("verified", 0)
    first = [finding for finding in report["findings"] if finding["rule"] in (errors + warnings)[:1]]
    if "at" in case:
        assert any(case["at"] in repo.read(f["path"]).split("\n")[f["line"] - 1] for f in first), first
    if "says" in case:
        assert any(case["says"] in f"{f['message']} {f['help']}" for f in first), first
    return [(f["rule"], f["path"], f["line"], f["column"]) for f in report["findings"]]


@pytest.mark.parametrize("case", ALL, ids=lambda case: case["name"])
def test_case(case, tmp_path, monkeypatch, capsys):
    repo = Repo.of(tmp_path, case["wiki"], commit=False)
    monkeypatch.chdir(tmp_path)
    apply(repo, case.get("before"))
    repo.commit("base")
    repo.git("switch", "-qc", "pr")
    if "earlier" in case:
        apply(repo, case["earlier"])
        repo.commit("earlier")
    apply(repo, case.get("change"))

    def judged(*arguments):
        return check(repo, case, main([*arguments, "--format", "json", *case.get("args", [])]), capsys.readouterr())

    in_tree = judged("--base", "main")
    repo.git("add", "-A")
    staged = judged("--staged")
    repo.commit()
    assert in_tree == staged == judged("--base", "main", "--head", "pr")


def test_every_rule_has_a_case_that_it_fails():
    failing = {rule for case in ALL for rule in case.get("errors", []) + case.get("warnings", [])}
    assert set(RULES) - failing == set()
