"""What import-linter cannot hold about the package's layout."""

import ast
import sys

from repos import ROOT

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


def test_a_command_loads_no_other_command(acme):
    code = "import sys; from verifier.cli.wiki.main import main; main(['hot']); print(*sys.modules)"
    loaded = set(acme.run(sys.executable, "-c", code).stdout.split())
    assert "verifier.commands.hot" in loaded
    assert not loaded & {"verifier.commands.why", "verifier.commands.apply", "verifier.edits.transaction", "mcp"}
