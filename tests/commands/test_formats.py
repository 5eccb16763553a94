"""What each released format stored still opens, whole. tests/formats/N is a wiki that release N wrote. Never edit one."""

import shutil

import pytest
from plans import wiki
from repos import ROOT, Repo


@pytest.fixture
def stored(tmp_path):
    repo = Repo(shutil.copytree(ROOT / "tests/formats/1", tmp_path / "stored"))
    repo.git("init", "-q", "-b", "main")
    repo.commit()
    return repo


def test_its_pages_and_sidecars_pass_and_each_override_holds(stored):
    report = stored.verify()
    assert report.findings == ()
    assert report.checked.overridden == stored.read(".verify-overrides.yaml").count("fingerprint:") == 6


def test_its_history_can_be_asked_about(stored):
    assert [dispute["status"] for dispute in wiki(stored, "disputes")["disputes"]] == ["settled"]
    assert "450" in wiki(stored, "why", "600 litres")["answers"][0]["replaced"][0]["statement"]
    assert wiki(stored, "show", "old-rota")["record"]["status"] == "superseded"
    assert len(wiki(stored, "runs")["runs"]) == 2


def test_its_plan_applies(stored):
    wiki(stored, "apply", "plan.json")
    assert "Hoses last a year." in stored.read("wiki/hoses.md") and stored.verify().errors == 0
