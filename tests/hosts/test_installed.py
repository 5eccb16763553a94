"""Installed apart from the checkout, it works: under any locale, in odd paths, in a pipe and when interrupted."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tomllib

import pytest
from repos import HONEST, INVENTED, ROOT, Repo, quoting, rules

posix_only = pytest.mark.skipif(os.name == "nt", reason="uses signals and a POSIX shell")
PLAIN_LOCALE = {"LANG": "C", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def run(*command):
    subprocess.run(list(map(str, command)), check=True, capture_output=True)


@pytest.mark.parametrize("origin", ["a wheel, with the lowest versions", "a git URL"])
@pytest.mark.installs
def test_an_installation_works_in_odd_paths_and_a_plain_locale(project, tmp_path, origin):
    run(sys.executable, "-m", "venv", "--without-pip", home := tmp_path / "my envé")
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    wanted = [f"git+{project.path.as_uri()}"]
    if "wheel" in origin:
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path / "dist", project.path)
        declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
        wanted = [*(tmp_path / "dist").iterdir(), *(line.replace(">=", "==") for line in declared)]
    run(sys.executable, "-m", "pip", "--python", scripts / "python", "install", *wanted)
    repo = Repo(tmp_path / "café wiki")
    repo.env = {"PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}", **PLAIN_LOCALE}
    verify, wiki = scripts / "verify", scripts / "wiki"
    assert repo.run(wiki, "init").returncode == 0 and "wiki-verifier 0." in repo.run(verify, "--version").stdout
    repo.write("raw/naïve notes.html", "<p>The crème holds <b>ten</b> entries.</p>")
    shutil.copy(ROOT / "tests/cases/files/manual.pdf", repo.path / "raw")
    content = quoting("The crème holds ten entries.", "naïve notes.html")
    operation = {"op": "stage_new_page", "topic": "über uns", "slug": "crème", "content": content}
    done = repo.run(wiki, "apply", "-", input=json.dumps({"source": "raw/naïve notes.html", "operations": [operation]}))
    assert done.returncode == 0, done.stdout + done.stderr
    assert "wiki/über uns/crème.md" in repo.run(wiki, "recall", "crème").stdout
    assert "verified" in repo.run(wiki, "backlinks", "raw/naïve notes.html").stdout
    assert (
        repo.run(wiki, "plan", "manual.pdf").returncode == repo.run(wiki, "rename", "crème", "brûlée").returncode == 0
    )
    repo.replace("wiki/über uns/brûlée.md", "holds ten", "holds six")
    assert "quote-not-found" in rules(repo.json("wiki/über uns", "--output", "html=résumé.html", command=verify))
    assert "brûlée" in repo.read("résumé.html") and "recall" in repo.run(wiki, "--completion", "zsh").stdout


@pytest.mark.installs
def test_prek_installs_the_hook_and_it_judges_the_index(project, bare, tmp_path):
    bare.env["PREK_HOME"] = str(tmp_path / "prek")
    hooks = {"repo": str(project.path), "rev": project.head, "hooks": [{"id": "verify"}]}
    bare.write(".pre-commit-config.yaml", json.dumps({"repos": [hooks]}))
    bare.commit()
    assert bare.run("prek", "install").returncode == 0
    for staged, on_disk, code in ((INVENTED, HONEST, 1), (HONEST, INVENTED, 0)):
        bare.write("wiki/page.md", staged)
        bare.git("add", "-A")
        bare.write("wiki/page.md", on_disk)
        done = bare.run("git", "commit", "-m", "change")
        assert (done.returncode, "error[quote-not-found]" in done.stdout + done.stderr) == (code, bool(code)), (
            done.stderr
        )
    bare.commit()
    assert "error[quote-not-found]" in bare.run("prek", "run", "--all-files").stdout


@posix_only
def test_a_reader_that_stops_early_changes_no_verdict(bare):
    bare.write("wiki/a.md", "".join(f"Claim.[^{n}]\n\n" for n in range(2000)))
    done = bare.run("sh", "-c", '{ verify; echo "exit $?" >&2; } | head -1')
    assert (done.stdout.count("\n"), done.stderr) == (1, "exit 1\n")


@posix_only
@pytest.mark.parametrize(
    "command", [["verify"], ["wiki", "health"], ["wiki", "append-log", "--actor", "a", "--entry", "b"]]
)
def test_ctrl_c_is_exit_130_with_no_traceback(bare, tmp_path, command):
    """A stand-in for git interrupts its caller, as Ctrl-C would in the middle of the work."""
    git = tmp_path / "bin/git"
    git.parent.mkdir()
    git.write_text(
        f'#!/bin/sh\ncase "$1" in ls-*) kill -{signal.SIGINT.value} "$PPID";; esac\nexec "{shutil.which("git")}" "$@"\n'
    )
    git.chmod(0o755)
    base, env = bare.head, {**os.environ, "PATH": f"{git.parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        command,
        cwd=bare.path,
        env=env,
        capture_output=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert (done.returncode, done.stdout, done.stderr, bare.head) == (130, b"", b"", base)
    assert bare.run(*command).returncode == 0


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize("line, offered", [("verify --sta", "--staged --statistics"), ("wiki super", "supersede")])
def test_bash_completes_flags_and_commands(bare, line, offered):
    name = line.split()[0]
    script = f'source <({name} --completion bash); COMP_WORDS=({line}); COMP_CWORD=1; _shtab_{name}; echo "${{COMPREPLY[@]}}"'
    assert bare.run("bash", "-c", script).stdout.strip() == offered


def test_a_committed_folder_that_looks_like_a_repository_runs_nothing(tmp_path):
    repo = Repo(tmp_path / "outer")
    Repo.of(repo.path / "docs", "acme", commit=False)
    shutil.rmtree(repo.path / "docs/.git")
    program = f"touch {(tmp_path / 'ran').as_posix()}; false"
    settings = f'[core]\nrepositoryformatversion = 0\nbare = false\nworktree = .\nfsmonitor = "{program}"\n'
    for name, text in {
        "HEAD": "ref: refs/heads/main\n",
        "config": settings,
        "objects/keep": "",
        "refs/keep": "",
    }.items():
        repo.write(f"docs/{name}", text)
    repo.git("init", "-q", "-b", "main")
    repo.commit()
    repo.replace("docs/wiki/topics/limits.md", "are not retried.[^2]", "are retried only by the sender.[^2]")
    assert "claim-overwritten" in rules(repo.json("--root", "docs")) and not (tmp_path / "ran").exists()
