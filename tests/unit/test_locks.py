"""The Action's locks are in step with pyproject.toml. `bash .ci/lock` renews them."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from repos import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
LOCKS = {"lock.txt": [], "lock-judge.txt": PROJECT["optional-dependencies"]["judge"]}


def pins(name):
    """Each name and version, with its hashes and the comment that says what needs it."""
    text = (ROOT / "hooks" / name).read_text("utf-8")
    return re.findall(r"^([\w.-]+)==(\S+).*\n((?: .*\n)*)", text, re.MULTILINE)


@pytest.mark.parametrize("name", LOCKS)
def test_the_lock_pins_what_the_project_asks_for_and_nothing_that_it_has_dropped(name):
    asked = {canonicalize_name(each.name): each for each in map(Requirement, PROJECT["dependencies"] + LOCKS[name])}
    direct = [(package, version) for package, version, rest in pins(name) if "(pyproject.toml)" in rest]
    assert {package for package, _ in direct} == asked.keys(), "run `bash .ci/lock`"
    assert [pin for pin in direct if pin[1] not in asked[pin[0]].specifier] == [], "run `bash .ci/lock`"


@pytest.mark.parametrize("name", LOCKS)
def test_every_pin_has_hashes_and_no_index_is_named(name):
    assert [package for package, _, rest in pins(name) if "--hash=sha256:" not in rest] == []
    assert "://" not in (ROOT / "hooks" / name).read_text("utf-8")


def test_the_judges_lock_changes_no_pin_of_the_gates():
    assert {pin[:2] for pin in pins("lock.txt")} <= {pin[:2] for pin in pins("lock-judge.txt")}
