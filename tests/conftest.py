import gc
import os
import sys
from pathlib import Path

import memory_folder
import pytest
from github_api import Api
from hypothesis import HealthCheck, settings
from repeats import ALL_REPEATS
from repos import HONEST, ROOT, Repo
from runner import Runner

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure():
    """Keep the user's git settings, and any hook or workflow that runs the tests, out of them."""
    for name in [name for name in os.environ if name.startswith(("GIT_", "GITHUB_", "PRE_COMMIT", "WIKI_"))]:
        del os.environ[name]
    settings = str(ROOT / "tests/support/gitconfig")
    os.environ.update(GIT_CONFIG_GLOBAL=settings, GIT_CONFIG_NOSYSTEM="1", WIKI_VERIFIER_DEBUG="1")
    os.environ.update({f"GIT_{who}_NAME": "Test Author" for who in ("AUTHOR", "COMMITTER")})
    os.environ.update({f"GIT_{who}_EMAIL": "author@example.com" for who in ("AUTHOR", "COMMITTER")})
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of a thousand processes compiles the package again
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    os.environ.update(PIP_COMPILE="0", PIP_DISABLE_PIP_VERSION_CHECK="1")  # most installed modules are never imported
    os.environ["LANGUAGE"] = "C"  # or argparse searches the disk for a translation of each of its phrases
    gc.set_threshold(200_000)  # as the commands do
    memory_folder.use_for_temporary_files()


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in ("hosts", "models"):
            item.add_marker(pytest.mark.slow)
        if item.get_closest_marker("installs") and not ALL_REPEATS:
            item.add_marker(pytest.mark.skip("one more installation: run ALL_REPEATS=1 pytest -m installs"))
    gc.freeze()  # what was imported and collected lives to the end, and need not be searched for garbage


def pytest_runtest_logfinish():
    gc.collect(0)  # the commands put collection off, and one test's garbage costs less to search than a thousand's


@pytest.fixture
def acme(tmp_path):
    """A faultless strict wiki, committed on main."""
    return Repo.of(tmp_path / "acme", "acme")


@pytest.fixture(scope="session")
def bare_template(tmp_path_factory):
    repo = Repo.of(tmp_path_factory.mktemp("template"), "bare")
    repo.write("raw/source.md", "# Cache\n\nThe cache holds ten entries. Old entries are evicted first.\n")
    repo.commit()
    return repo


@pytest.fixture
def bare(bare_template, tmp_path):
    """A wiki with no configuration and one source, committed on main."""
    return bare_template.copied_to(tmp_path / "bare")


@pytest.fixture
def github(bare, tmp_path):
    """A runner, and a server whose main has a cited claim. The server is on the branch `topic`."""
    bare.write("wiki/page.md", HONEST)
    bare.commit()
    bare.git("switch", "-qc", "topic")
    return Runner(bare, tmp_path)


@pytest.fixture
def api():
    with Api() as server:
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """This project's files as they are now, as a git repository that tools can install from."""
    repo = Repo(tmp_path_factory.mktemp("project"))
    repo.copy(
        ROOT,
        [
            "verifier",
            "hooks",
            "schemas",
            "pyproject.toml",
            "README.md",
            "LICENSE",
            ".pre-commit-hooks.yaml",
            "action.yml",
        ],
    )
    repo.git("init", "-q", "-b", "main")
    repo.commit()
    return repo
