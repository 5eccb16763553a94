"""The plain hooks in hooks/, called by real git."""

import shutil

import pytest
from repos import HONEST, INVENTED, ROOT, Repo

import verifier


def test_the_plain_pre_commit_hook(acme):
    shutil.copy(ROOT / "hooks/pre-commit", acme.path / ".git/hooks")
    acme.overwrite_a_claim()
    done = acme.run("git", "commit", "-am", "change")
    assert done.returncode == 1 and "claim-overwritten" in done.stderr
    acme.git("restore", ".")
    acme.append("wiki/log.md", "- 2026-06-02 read\n")
    assert acme.run("git", "commit", "-am", "change").returncode == 0


@pytest.fixture
def pushing(bare, tmp_path):
    server = Repo(tmp_path / "server.git")
    server.git("init", "-q", "--bare")
    shutil.copy(ROOT / "hooks/pre-receive", server.path / "hooks")
    bare.git("remote", "add", "origin", server.path)
    bare.write("wiki/page.md", HONEST)
    bare.commit()
    bare.git("push", "-q", "origin", "main")
    return bare


def test_a_bare_repository_can_be_named_by_its_own_path(pushing, tmp_path):
    report = verifier.verify(tmp_path / "server.git", head="main", all=True)
    assert (report.verdict, report.checked.quotes_verified) == ("commit", 1)


def refusal(repo, *arguments):
    done = repo.run("git", "push", "origin", *arguments)
    return done.stderr if done.returncode else ""


def test_a_push_to_the_trunk_is_judged_against_the_commit_before(pushing):
    pushing.write("wiki/other.md", INVENTED)
    pushing.commit()
    assert "quote-not-found" in refusal(pushing, "main")


def test_a_force_push_or_a_deletion_may_not_drop_published_claims(pushing):
    assert "claim-overwritten" in refusal(pushing, "--force", "main^:main")
    assert "lose the whole wiki" in refusal(pushing, ":main")


def test_a_branch_may_rewrite_its_own_work_but_not_the_trunks(pushing):
    pushing.git("switch", "-qc", "topic")
    pushing.write("wiki/other.md", HONEST.replace("The source says so", "It is small"))
    pushing.commit()
    assert not refusal(pushing, "topic")
    assert not refusal(pushing, "--force", "main:topic")
    assert not refusal(pushing, ":topic")
    pushing.git("rm", "-q", "wiki/page.md", "wiki/other.md")
    pushing.write(".verify.yaml", "trunk: topic\n")
    pushing.commit()
    assert "claim-overwritten" in refusal(pushing, "topic")


def test_tags_and_unrelated_branches_without_a_wiki_pass(pushing):
    pushing.git("tag", "v1")
    pushing.git("switch", "-q", "--orphan", "site")
    pushing.write("index.html", "<p>Hello")
    pushing.commit()
    assert not refusal(pushing, "v1", "site")


def test_a_server_that_opens_only_bare_repositories_that_are_named(pushing, tmp_path):
    (tmp_path / "config").write_text("[safe]\nbareRepository = explicit\n")
    pushing.env["GIT_CONFIG_GLOBAL"] = str(tmp_path / "config")
    pushing.commit()
    assert not refusal(pushing, "main")
    assert "claim-overwritten" in refusal(pushing, "--force", "main~2:main")


def test_a_server_whose_wiki_is_in_a_dot_folder_keeps_its_trunk(pushing, tmp_path):
    pushing.write(".kb/.verify.yaml", "trunk: dev\n")
    pushing.git("mv", "raw", "wiki", ".kb")
    pushing.commit()
    assert not refusal(pushing, "main", "main:dev")
    (tmp_path / "server.git/hooks/pre-receive").write_text("#!/bin/sh\nwiki-verifier --hook pre-receive --root .kb\n")
    assert "lose the whole wiki" in refusal(pushing, ":dev")
