"""What each released format stored still opens, whole. tests/formats/N is a wiki in format N. Never edit one."""

import shutil

import pytest
import yaml
from plans import wiki
from repos import ROOT, Repo

FORMATS = ROOT / "tests/formats"
OVERRIDDEN = yaml.load((FORMATS / "2-changes.yaml").read_text("utf-8"), yaml.CSafeLoader)
RESPELT = yaml.load((FORMATS / "2-sentences.yaml").read_text("utf-8"), yaml.CSafeLoader)


def opened(format, folder):
    repo = Repo(shutil.copytree(FORMATS / format, folder / "stored"))
    repo.git("init", "-q", "-b", "main")
    repo.commit()
    return repo


@pytest.mark.parametrize(("format", "overridden", "verified"), [("1", 6, 7), ("2", 8, 11)])
def test_its_pages_and_sidecars_pass_and_each_override_holds(tmp_path, format, overridden, verified):
    report = opened(format, tmp_path).verify()
    assert report.findings == ()
    assert (report.checked.overridden, report.checked.quotes_verified) == (overridden, verified)


def test_the_history_of_format_1_can_be_asked_about(tmp_path):
    stored = opened("1", tmp_path)
    assert [dispute["status"] for dispute in wiki(stored, "disputes")["disputes"]] == ["settled"]
    assert "450" in wiki(stored, "why", "600 litres")["answers"][0]["replaced"][0]["statement"]
    assert wiki(stored, "show", "old-rota")["record"]["status"] == "superseded"
    assert len(wiki(stored, "runs")["runs"]) == 2


def test_the_history_of_format_2_can_be_asked_about(tmp_path):
    stored = opened("2", tmp_path)
    statuses = sorted(dispute["status"] for dispute in wiki(stored, "disputes")["disputes"])
    assert statuses == ["open", "open", "settled", "settled"]
    for query, replaced in [("600 litres", "450"), ("9 months", "6 months"), ("7 days", "14 days"), ("halts", "stops")]:
        assert replaced in wiki(stored, "why", query)["answers"][0]["replaced"][0]["statement"]
    assert wiki(stored, "show", "key")["record"]["status"] == "superseded"
    assert len(wiki(stored, "runs")["runs"]) == 3


@pytest.mark.parametrize("format", ["1", "2"])
def test_its_plan_applies(tmp_path, format):
    stored = opened(format, tmp_path)
    wiki(stored, "apply", "plan.json")
    page = next(stored.path.glob("wiki/**/hoses.md"))
    assert "Hoses last a year" in page.read_text("utf-8") and stored.verify().errors == 0


def test_an_open_dispute_of_format_2_can_be_settled(tmp_path):
    stored = opened("2", tmp_path)
    wiki(stored, "settle", "pump#flow", "--fold", "--reason", "it was measured")
    assert stored.read("wiki/plant/pump.md").count("## History") == 1 and stored.verify().errors == 0


def save(repo, files):
    for name, text in files.items():
        if text is None:
            (repo.path / name).unlink()
        else:
            repo.write(name, text)


def changed(folder, stored, change):
    repo = Repo(folder)
    repo.git("init", "-q", "-b", "main")
    save(repo, stored["wikis"][change["wiki"]])
    save(repo, change.get("base", {}))
    repo.commit()
    save(repo, change["head"])
    return repo


def checked(repo):
    """The report, and its findings of rules that were overridden."""
    overrides = yaml.safe_load(repo.read(".verify-overrides.yaml"))["overrides"]
    silenced = {override["rule"] for override in overrides} | {"override-stale"}
    report = repo.verify(base="main", all=True)
    return report, [finding for finding in report.findings if finding.rule in silenced]


@pytest.mark.slow
@pytest.mark.parametrize("change", OVERRIDDEN["changes"], ids=lambda change: change["name"])
def test_the_overrides_of_a_change_in_format_2_hold(tmp_path, change):
    """Later rules may find more, but nothing that was overridden comes back, and no override goes stale."""
    report, returned = checked(changed(tmp_path, OVERRIDDEN, change))
    assert returned == []
    assert report.checked.overridden == change["overridden"]


@pytest.mark.parametrize("change", RESPELT["changes"], ids=lambda change: change["name"])
def test_an_override_holds_where_its_sentence_is_now_read_differently(tmp_path, change):
    report, returned = checked(changed(tmp_path, RESPELT, change))
    is_excused = change["name"] in ("inferred", "inferred, cited")  # a figure that is marked so needs no override
    assert [finding.rule for finding in returned] == (["override-stale"] if is_excused else []) and report.errors == 0


@pytest.mark.parametrize(
    ("name", "was", "now", "rule"),
    [
        ("the sentence after an inferred one", "900", "901", "fact-unsourced"),
        ("a title", "valves", "hoses", "fact-unsourced"),
        ("a title", "The St.", "In 1987 the St.", "fact-unsourced"),
        ("a title in a claim", "1987", "1988", "claim-unsupported"),
        ("a timestamp in a claim", "the plant pumps", "and 1999 the plant pumps", "claim-unsupported"),
        ("a time of day in a claim", "10:35", "11:45", "claim-unsupported"),
        ("an overwritten claim with a title", "Louis plant", "Paul plant", "claim-overwritten"),
    ],
)
def test_such_an_override_accepts_nothing_else(tmp_path, name, was, now, rule):
    repo = changed(tmp_path, RESPELT, next(change for change in RESPELT["changes"] if change["name"] == name))
    repo.write("wiki/plant.md", repo.read("wiki/plant.md").replace(was, now))
    assert rule in [finding.rule for finding in checked(repo)[1]]


def test_an_override_of_format_2_holds_for_a_number_with_a_power_of_ten(bare):
    bare.write("raw/a.md", "The model was trained for a long time. The rate was kept low for all of it.\n")
    bare.write(
        "wiki/p.md",
        "---\nsources: [raw/a.md]\n---\nThe model was trained at 2.5e-4 for 9,000 steps.\n\n"
        "It decays by 3x10^4 over 7,700 steps of training.\n\n"
        'The rate was kept at 1.5e-5.[^1]\n\n[^1]: a.md — "The rate was kept low for all of it."\n',
    )
    stored = {
        "744f1071fb96985e": "fact-unsourced",
        "810c166e1d9f61dd": "fact-unsourced",
        "3cd2bd326d93a2af": "claim-unsupported",
    }
    signed = {"path": "wiki/p.md", "reason": "ours", "by": "Test Author", "at": "2026-12-29T23:48:51Z"}
    overrides = [{"fingerprint": name, "rule": rule, **signed} for name, rule in stored.items()]
    bare.write(".verify-overrides.yaml", yaml.safe_dump({"overrides": overrides}))
    bare.commit()
    report = bare.verify(select=[*stored.values(), "override-stale"])
    assert (report.findings, report.checked.overridden) == ((), 3)


def test_the_overrides_that_format_2_wrote_for_a_sum_in_millions_hold(tmp_path):
    page = "---\nsources: [a.md]\n---\n# P\n\nThe refit of the ferry cost {} in total.\n"
    (tmp_path / "stored").mkdir()
    repo = Repo(tmp_path / "stored")
    repo.git("init", "-q", "-b", "main")
    repo.write("raw/a.md", "The refit of the ferry cost $350m in total.\n")
    repo.write("wiki/p.md", page.format("$350m"))
    repo.commit()
    stored = {"fact-overwritten": "22fd67378cd72f3e", "fact-unsourced": "8c0103fbd1fae9e4"}
    record = {
        "path": "wiki/p.md",
        "reason": "a typo",
        "by": "Writer <writer@example.com>",
        "at": "2026-12-31T22:55:09Z",
    }
    overrides = [{"fingerprint": fingerprint, "rule": rule, **record} for rule, fingerprint in stored.items()]
    repo.write(".verify-overrides.yaml", yaml.dump({"overrides": overrides}))
    repo.write("wiki/p.md", page.format("$450m"))
    report = repo.verify(base="main")
    assert (report.findings, report.checked.overridden) == ((), 2)


def test_an_override_holds_for_a_list_that_was_read_as_one_number(bare):
    bare.write("raw/a.md", "The ramp opened in spring with 150 cars.\n")
    bare.write("wiki/p.md", "---\nsources: [a.md]\n---\n# P\n\n渡轮在两个季节里分别运送了150、975辆汽车。\n")
    override = "fingerprint: 4a55ff0942e5e391, rule: fact-unsourced, path: wiki/p.md, reason: accepted"
    bare.write(".verify-overrides.yaml", f"overrides:\n  - {{{override}, by: W, at: 2027-01-02T14:00:00Z}}\n")
    bare.commit()
    report = bare.verify()
    assert (report.findings, report.checked.overridden) == ((), 1)
