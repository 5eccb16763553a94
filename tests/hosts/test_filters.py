"""Files under a clean filter, as with git-crypt."""

import os

import pytest
from repos import HONEST, INVENTED, rules

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the filters are shell commands")

SCRAMBLE = "tr a-zA-Z n-za-mN-ZA-M"


def unlock(repo):
    for step in ("clean", "smudge"):
        repo.git("config", f"filter.crypt.{step}", SCRAMBLE)


def encrypt(repo, *patterns):
    unlock(repo)
    repo.write(".gitattributes", "".join(f"{pattern} filter=crypt\n" for pattern in patterns))
    repo.git("add", "--renormalize", ".")
    return repo.commit()


def test_the_index_and_a_commit_are_read_as_a_checkout_shows_them(bare):
    encrypt(bare, "raw/**", "wiki/**")
    bare.write("wiki/page.md", HONEST)
    bare.git("add", "-A")
    assert "cache" not in bare.git("show", ":raw/source.md")
    assert bare.verify(staged=True).checked.quotes_verified == 1
    assert bare.verify(head=bare.commit(), all=True).checked.quotes_verified == 1
    bare.write("wiki/page.md", INVENTED)
    bare.git("add", "-A")
    assert "quote-not-found" in rules(bare.verify(staged=True))
    bare.write("wiki/page.md", "# Page\n")
    assert rules(bare.verify()) == ["claim-overwritten"]


def test_each_commit_is_read_by_its_own_attributes(bare, tmp_path):
    bare.write("wiki/page.md", HONEST)
    plain = bare.commit()
    encrypt(bare, "raw/**", "wiki/**")
    server = bare.clone(tmp_path / "server.git", "--bare")
    unlock(server)
    for repo in (bare, server):
        report = repo.verify(since=plain, head="main", all=True)
        assert (rules(report), report.checked.quotes_verified) == ([], 1)


def test_what_a_locked_clone_read_is_not_remembered_once_it_is_unlocked(bare, tmp_path):
    bare.write("wiki/page.md", HONEST)
    encrypt(bare, "raw/**")
    clone = bare.clone(tmp_path / "clone")
    assert rules(clone.verify(head="HEAD", all=True)) == ["quote-not-found"]
    unlock(clone)
    assert rules(clone.verify(head="HEAD", all=True)) == []


def test_a_filter_that_fails_is_no_pass(bare):
    bare.write("wiki/page.md", HONEST)
    encrypt(bare, "wiki/**")
    bare.git("config", "filter.crypt.smudge", "false")
    done = bare.run("verify", "--head", "HEAD")
    assert done.returncode == 2 and "cannot be read through its filter" in done.stderr
