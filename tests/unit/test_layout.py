"""What import-linter cannot hold about the package's layout."""

import ast
import re
import sys

import pytest
from repos import ROOT, Repo

from verifier.cli.table import COMMANDS, JOBS

PACKAGE = ROOT / "verifier"
RAW_CALLS = ("run", "ask", "records")


def is_git_call(node):
    """A raw call on a repository, or a command line that starts with git."""
    if isinstance(node, ast.Attribute):
        return node.attr in RAW_CALLS and ast.unparse(node.value).endswith("repository")
    return isinstance(node, ast.List) and bool(node.elts) and ast.unparse(node.elts[0]) == "'git'"


def test_only_the_git_folder_calls_git():
    callers = {
        file.relative_to(PACKAGE).parts[0]
        for file in PACKAGE.rglob("*.py")
        if any(map(is_git_call, ast.walk(ast.parse(file.read_bytes()))))
    }
    assert callers == {"git"}


def test_the_help_lists_each_command_once_by_its_job_and_loads_none(bare):
    code = "import atexit, sys; from verifier.cli.wiki.main import main; atexit.register(lambda: print(*sys.modules)); main(['--help'])"
    *shown, loaded = bare.run(sys.executable, "-c", code).stdout.splitlines()
    listed = re.findall(r"^  ([a-z][a-z-]+) ", "\n".join(shown), re.MULTILINE)
    assert listed == list(COMMANDS) and listed[:2] == ["plan", "apply"]
    assert all(f"{job}:" in shown for job in JOBS)
    assert "verifier.commands.plan" not in loaded.split()


@pytest.mark.slow
@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_loads_in_a_process_of_its_own(tmp_path, name):
    """Other tests share one process, which hides a cycle of imports that only one order of them meets."""
    done = Repo(tmp_path).spawn("wiki", name, "--help")
    assert done.returncode == 0 and done.stdout.startswith(f"usage: wiki {name} "), done.stderr


def test_a_command_loads_no_other_command(acme):
    code = "import sys; from verifier.cli.wiki.main import main; main(['hot']); print(*sys.modules)"
    loaded = set(acme.run(sys.executable, "-c", code).stdout.split())
    assert "verifier.commands.hot" in loaded
    assert not loaded & {"verifier.commands.why", "verifier.commands.apply", "verifier.edits.transaction", "mcp"}
