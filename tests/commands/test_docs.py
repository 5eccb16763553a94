"""The commands in the manual work. A block marked `shell`, and not `sh`, needs a network or a model."""

import os
import re
import shutil

import pytest
from repos import ROOT, Repo

from verifier.cli.verify import parser as verify_parser
from verifier.cli.wiki.main import parser as wiki_parser

DOCS = sorted((ROOT / "docs").glob("*.md"))
COMMANDS = re.compile(r"^```sh\n(.*?)^```", re.DOTALL | re.MULTILINE)


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize(
    "page", [page for page in DOCS if COMMANDS.search(page.read_text("utf-8"))], ids=lambda page: page.stem
)
def test_the_commands_of_a_page_run(page, tmp_path):
    repo = Repo(tmp_path / "here")
    if page.stem != "getting-started":
        shutil.copytree(ROOT / "examples/lighthouse", repo.path, dirs_exist_ok=True)
        repo.git("init", "-q", "-b", "main")
        repo.commit()
    # `set -e` overlooks a command that is negated, or that stands before `&&`.
    script = re.sub(r"(?m)^(! .*|.* && .*)$", r"\1 || exit 9", "\n".join(COMMANDS.findall(page.read_text("utf-8"))))
    done = repo.run("sh", "-ec", script)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_manuals_links_lead_somewhere(tmp_path):
    repo = Repo(tmp_path)
    repo.copy(
        ROOT, ["README.md", "CHANGELOG.md", "LICENSE", "docs", "examples", "hooks", "schemas", "skills", "benchmarks"]
    )
    repo.write(".verify.yaml", "pages: [docs, README.md, CHANGELOG.md]\n")
    report = repo.verify(select="link-broken")
    assert report.findings == () and report.checked.pages == len(DOCS) + 2
    assert all(f"docs/{page.name}" in repo.read("README.md") for page in DOCS)


def test_the_manual_names_every_command_and_flag():
    manual = "".join(page.read_text("utf-8") for page in DOCS)
    commands = next(action.choices for action in wiki_parser()._actions if isinstance(action.choices, dict))
    actions = [action for parser in (verify_parser(), *commands.values()) for action in parser._actions]
    names = {
        *(f"wiki {name}" for name in commands),
        *(flag for action in actions for flag in action.option_strings),
    } - {"-h", "--help", "--hook"}
    assert [name for name in names if not re.search(rf"[`\s[(]{name}\b", manual)] == []


def test_ci_runs_the_readmes_two_commands():
    commands = [block.strip() for block in COMMANDS.findall((ROOT / "README.md").read_text("utf-8"))]
    assert len(commands) == 2 and all(command in (ROOT / ".ci/run").read_text("utf-8") for command in commands)


@pytest.mark.skipif(os.name == "nt", reason="the example is for a POSIX shell")
def test_the_output_on_the_readmes_first_screen_is_real(tmp_path):
    repo = Repo(tmp_path)
    repo.copy(ROOT, ["examples"])
    repo.git("init", "-q", "-b", "main")
    repo.commit()
    example = re.search(r"```console\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)[1]
    commands = re.findall(r"(?m)^\$ (.*)", example)
    assert repo.run("sh", "-ec", "\n".join(commands)).stdout == re.sub(r"(?m)^\$ .*\n", "", example)
