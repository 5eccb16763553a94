"""Real `git push` calls through real pre-commit, and which remote's trunk a fork is judged against."""

import json

import pytest
from repos import HONEST, INVENTED, Repo, rules

OWN = HONEST.replace("The source says so", "It is small")
HOOK = {"entry": "wiki-verifier --hook pre-commit", "language": "system", "always_run": True, "pass_filenames": False}


@pytest.fixture
def pushing(bare, tmp_path):
    Repo(tmp_path / "server.git").git("init", "-q", "--bare", "-b", "main")
    hooks = [{"id": "verify", "name": "verify", **HOOK}]
    bare.write(".pre-commit-config.yaml", json.dumps({"repos": [{"repo": "local", "hooks": hooks}]}))
    bare.commit()
    bare.write("wiki/page.md", HONEST)
    bare.commit()
    bare.env["PRE_COMMIT_HOME"] = str(tmp_path / "pre-commit")
    assert bare.run("pre-commit", "install", "-t", "pre-push").returncode == 0
    bare.git("remote", "add", "origin", tmp_path / "server.git")
    bare.git("push", "-qu", "origin", "main")
    return bare


def refusal(repo, *arguments):
    done = repo.run("git", "push", "origin", *arguments)
    return done.stdout + done.stderr if done.returncode else ""


def test_a_force_push_to_the_trunk_answers_for_what_it_drops(pushing):
    pushing.git("reset", "-q", "--hard", "HEAD^")
    pushing.write("wiki/notes.md", "# Notes\n")
    pushing.commit()
    assert "claim-overwritten" in refusal(pushing, "-f", "main")
    pushing.git("switch", "-qc", "topic")
    assert "claim-overwritten" in refusal(pushing, "-f", "HEAD:main")


def test_a_force_push_over_commits_that_were_never_fetched(pushing, tmp_path):
    other = Repo(tmp_path / "server.git").clone(tmp_path / "other")
    other.write("wiki/own.md", OWN)
    other.commit()
    other.git("push", "-q")
    pushing.commit()
    assert "run `git fetch`" in refusal(pushing, "-f", "main")
    pushing.git("fetch", "-q")
    assert "claim-overwritten" in refusal(pushing, "-f", "main")


def test_a_branch_may_withdraw_its_own_claim_but_not_the_trunks(pushing):
    pushing.git("switch", "-qc", "topic")
    pushing.write("wiki/own.md", OWN)
    pushing.commit()
    assert not refusal(pushing, "topic")
    pushing.write("wiki/own.md", "# Own\n")
    pushing.commit()
    assert not refusal(pushing, "topic")
    pushing.write("wiki/page.md", "# Page\n")
    pushing.write(".verify.yaml", "trunk: topic\n")
    pushing.commit()
    pushing.git("push", "-q", "--no-verify", "origin", "topic")
    pushing.commit()
    assert "claim-overwritten" in refusal(pushing, "topic")


def test_an_orphan_branch_without_a_wiki_passes(pushing):
    pushing.git("switch", "-q", "--orphan", "site")
    pushing.write("index.html", "<p>Hello")
    pushing.commit()
    pushing.git("switch", "-q", "main")
    assert not refusal(pushing, "site")


@pytest.fixture
def fork(bare, tmp_path):
    """Its origin is stale: the project has since gained a fault and a claim."""
    fork = bare.clone(tmp_path / "origin").clone(tmp_path / "fork")
    bare.write("wiki/faulty.md", INVENTED.replace("# Page", "# Faulty"))
    bare.write("wiki/page.md", HONEST)
    bare.commit()
    return fork


def branch_from(fork, project, remote):
    fork.git("remote", "add", "-f", remote, project.path)
    fork.git("switch", "-qc", "topic", f"{remote}/main")


def test_a_fork_is_judged_against_upstream(fork, bare):
    branch_from(fork, bare, "upstream")
    assert rules(fork.json("--staged")) == []
    fork.git("rm", "-q", "wiki/page.md")
    assert rules(fork.json("--staged")) == ["claim-overwritten"]


def test_another_remote_counts_only_when_the_local_trunk_tracks_it(fork, bare):
    branch_from(fork, bare, "project")
    assert rules(fork.json("--staged")) == ["quote-not-found"]
    fork.git("branch", "-u", "project/main", "main")
    assert rules(fork.json("--staged")) == []


def test_a_stale_upstream_does_not_displace_origin(bare, tmp_path):
    stale = bare.clone(tmp_path / "stale")
    bare.write("wiki/page.md", HONEST)
    bare.commit()
    fork = bare.clone(tmp_path / "fork")
    fork.git("remote", "add", "-f", "upstream", stale.path)
    fork.write("wiki/page.md", "# Page\n")
    assert rules(fork.json()) == ["claim-overwritten"]
