"""What is missing from a clone is never taken for empty: it is fetched, or the check exits 2."""

import hashlib
import re

import pytest
from git_server import TOKEN, GitServer
from plans import wiki
from repos import HONEST, LIMITS, Repo, quoting, rules

import verifier
from verifier.cache.workers import LEAST_SHARE
from verifier.limits import PAGE_BYTES

FILE_URLS = {"GIT_ALLOW_PROTOCOL": "file"}


def hide(repo, name):
    """Take an object out of the repository, and return a function that puts it back."""
    id = repo.git("rev-parse", name)
    file = repo.path / ".git/objects" / id[:2] / id[2:]
    aside = file.rename(repo.path / ".git/aside")
    return lambda: aside.rename(file)


def cannot_check(done, name):
    return done.returncode == 2 and name in done.stderr and "missing from this clone" in done.stderr


def test_a_base_page_that_a_partial_clone_cannot_fetch(github, tmp_path):
    github.server.write("wiki/page.md", "# Page\n")
    github.server.commit()
    clone = github.server.clone(tmp_path / "clone", "--filter=blob:none")
    clone.git("remote", "set-url", "origin", (tmp_path / "nowhere").as_uri())
    assert cannot_check(clone.run("verify", "--base", "origin/main"), "wiki/page.md")
    with pytest.raises(verifier.CannotCheck, match=r"wiki/page\.md"):
        clone.verify(base="origin/main")
    clone.git("remote", "set-url", "origin", github.url)
    assert rules(clone.json("--base", "origin/main")) == ["claim-overwritten"]


@pytest.mark.parametrize("trust", ["head", "base"])
@pytest.mark.parametrize(
    "name",
    [
        f"main:{LIMITS}",
        f"topic:{LIMITS}",
        "main:wiki/topics/auth.beliefs.json",
        "main:raw/acme-ops-guide.md",
        "main:.verify.yaml",
        "topic:.verify.yaml",
        "main:.verify-overrides.yaml",
    ],
)
def test_each_kind_of_missing_file_is_named_and_no_answer_is_kept(acme, name, trust):
    acme.write(".verify-overrides.yaml", "# None yet.\n")
    acme.commit()
    acme.git("switch", "-qc", "topic")
    acme.overwrite_a_claim()
    for path, text in {
        ".verify.yaml": "\n",
        ".verify-overrides.yaml": "\n",
        "wiki/topics/auth.beliefs.json": "\n",
    }.items():
        acme.append(path, text)
    acme.commit()
    call = "--base", "main", "--head", "topic", "--trust", trust
    expected = acme.json(*call, "--no-cache", "--output", "html=.git/review.html")
    restore = hide(acme, name)
    assert cannot_check(acme.run("verify", *call, "--output", "html=.git/review.html"), name.partition(":")[2])
    restore()
    assert acme.json(*call) == expected


@pytest.mark.parametrize("name", ["main:wiki", "topic^", "topic"])
def test_a_missing_tree_or_commit(github, name):
    server = github.server
    server.write("wiki/page.md", "# Page\n")
    server.commit()
    server.commit()
    hide(server, name)
    assert server.run("verify", "--staged").returncode == 2


def test_a_page_that_only_a_commit_in_between_has(github):
    server = github.server
    server.write(".verify.yaml", "agents: {author@example.com: critic}\n")
    server.append("wiki/page.md", "\nA remark.\n")
    server.commit()
    server.append("wiki/page.md", "\nAnother.\n")
    server.commit()
    hide(server, "topic^:wiki/page.md")
    assert cannot_check(server.run("verify", "--base", "main"), "wiki/page.md")


def test_a_source_that_only_a_worker_process_reads(bare):
    for number in range(2 * LEAST_SHARE + 10):
        bare.write(f"wiki/p{number:03}.md", f"# Page {number}\n")
    bare.write("raw/other.md", "The cache holds ten entries.\n")
    for page in ("wiki/p000.md", "wiki/p001.md"):  # one of them is in the worker's share
        bare.write(page, HONEST.replace("source.md", "other.md"))
        bare.commit()
        restore = hide(bare, "HEAD:raw/other.md")
        assert cannot_check(bare.run("verify", "--head", "HEAD", "--all", "--no-cache"), "raw/other.md")
        restore()
        bare.write(page, "# Page\n")


def test_a_page_outside_a_sparse_checkout(github):
    github.server.git("sparse-checkout", "set", "raw")
    hide(github.server, "HEAD:wiki/page.md")
    assert cannot_check(github.server.run("verify"), "wiki/page.md")


def test_an_earlier_page_that_is_only_an_lfs_pointer(bare):
    digest = hashlib.sha256(HONEST.encode()).hexdigest()
    bare.write("wiki/page.md", f"version https://git-lfs.github.com/spec/v1\noid sha256:{digest}\nsize 70\n")
    bare.commit()
    bare.write("wiki/page.md", "# Page\n")
    assert cannot_check(bare.run("verify"), "git lfs fetch")
    bare.write(f".git/lfs/objects/{digest[:2]}/{digest[2:4]}/{digest}", HONEST)
    assert rules(bare.json()) == ["claim-overwritten"]


@pytest.fixture
def private(github):
    """The checkout has kept no credentials, and its origin asks for them."""
    with GitServer(github.server) as server:
        github.url = server.url
        yield server
        server.shutdown()


@pytest.mark.parametrize("filter", ["blob:none", "tree:0"])
def test_the_action_fetches_the_wikis_blobs_together_with_its_token(github, private, filter):
    server, github.filter = github.server, filter
    server.write("kb/.verify.yaml", "preset: standard\n")
    server.write("video.bin", "Not the wiki's.")
    server.git("mv", "raw", "wiki", "kb")
    for number in range(30):
        server.write(f"kb/wiki/p{number}.md", f"# Page {number}\n")
    server.git("branch", "-f", "main", server.commit())
    server.write("kb/wiki/page.md", "# Page\n")
    server.commit()
    github.flags = ["--root=kb"]
    assert github.pull_request(token=TOKEN, env=private.env) == (1, ["claim-overwritten"])
    assert private.packs <= 6
    assert github.checkout.run("git", "cat-file", "-e", "HEAD:video.bin", env=private.env).returncode
    assert github.push("topic", "0" * 40, token=TOKEN, env=private.env) == (1, ["claim-overwritten"])
    assert TOKEN not in github.done.stdout + github.done.stderr + github.checkout.read(".git/config")


def test_the_action_fails_when_it_cannot_fetch_them(github, private):
    github.filter = "blob:none"
    assert github.run("schedule", github.server.head, {}, token="wrong", env=private.env)[0] == 2
    assert "wiki/page.md" in github.done.stderr and github.outputs == {}


@pytest.fixture
def bumped(github, tmp_path):
    """A request that moves a submodule of sources to a commit which edits one."""
    server, sources = github.server, Repo(tmp_path / "sources")
    sources.git("init", "-q", "-b", "main")
    sources.write("rules.md", "Dogs are banned on all decks.\n")
    sources.commit()
    server.git("submodule", "add", "-q", sources.path.as_uri(), "raw/ext", env=FILE_URLS)
    server.git("branch", "-f", "main", server.commit())
    sources.replace("rules.md", "banned", "welcome")
    sources.commit()
    server.git("pull", "-q", "origin", "main", cwd="raw/ext")
    server.write("wiki/dogs.md", quoting("Dogs are welcome on all decks.", "rules.md"))
    server.commit()
    return sources


def test_the_action_fetches_the_earlier_commit_of_a_shallow_submodule(github, bumped):
    check_out = github.check_out

    def with_submodules(sha):
        check_out(sha).git("submodule", "update", "-q", "--init", "--depth=1", env=FILE_URLS)
        return github.checkout

    assert github.pull_request()[0] == 2 and "raw/ext" in github.done.stderr
    github.check_out = with_submodules
    assert github.pull_request() == (1, ["source-modified"])


def test_a_changed_submodule_whose_earlier_commit_is_missing(github, bumped, tmp_path):
    clone = github.server.clone(tmp_path / "clone")
    clone.git("submodule", "update", "-q", "--init", "--depth=1", env=FILE_URLS)
    assert cannot_check(clone.run("verify", "--base", "origin/main"), "raw/ext")
    assert clone.run("verify", "--base", "origin/main", "--ignore", "source-modified").returncode == 0
    clone.git("fetch", "-q", "--unshallow", cwd="raw/ext")
    assert "source-modified" in rules(clone.json("--base", "origin/main"))


def test_sources_that_become_a_submodule_which_is_not_here(bare):
    bare.write("raw/ext/rules.md", "Dogs are banned on all decks.\n")
    bare.commit()
    bare.git("rm", "-rq", "raw/ext")
    bare.git("update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},raw/ext")
    assert cannot_check(bare.run("verify", "--staged"), "raw/ext")


SPOILT = {
    "conflict": HONEST + "\n<<<<<<< HEAD\n=======\n>>>>>>> topic\n",
    "binary": HONEST + "\0",
    "large": HONEST + "\n" + " " * PAGE_BYTES,
}


@pytest.mark.parametrize("fault", SPOILT)
def test_an_earlier_page_that_no_clone_can_read_is_mended_but_not_emptied(bare, fault):
    bare.write("wiki/page.md", SPOILT[fault])
    bare.commit()
    bare.write("wiki/page.md", HONEST)
    assert bare.run("verify").returncode == 0
    bare.write("wiki/page.md", "# Page\n")
    done = bare.run("verify")
    assert done.returncode == 2 and "wiki/page.md" in done.stderr
    bare.git("restore", ".")
    wiki(bare, "override", re.search(r"wiki override (\w+)", done.stderr)[1], "--reason", "it is beyond repair")
    bare.write("wiki/page.md", "# Page\n")
    assert bare.run("verify").returncode == 0
