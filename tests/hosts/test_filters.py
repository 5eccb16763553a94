"""Files under a clean filter, as with git-crypt."""

import os

import pytest
from plans import apply, wiki
from repos import HONEST, INVENTED, Repo, quoting, rules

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
    done = bare.run("verify", "--head", "HEAD", "--all")
    assert done.returncode == 2 and "cannot be read through its filter" in done.stderr


PRIVATE, SECRET = "wiki/private/boathouse.md", "The password of the boathouse is marzipan."
PAGE = quoting(SECRET, "keys.md", "Its password is marzipan.").replace("# Page", "# Marzipan")
COPIES = ("runs/**", "index.md", "overview.md", "log*.md")


def new_page(topic, slug, content):
    return {"op": "stage_new_page", "topic": topic, "slug": slug, "content": content}


def in_the_clear(repo):
    """Whether any object has the secret, in a commit's message too."""
    return "marzipan" in repo.git("log", "--all", "--patch", "--text", "--no-textconv").lower()


@pytest.fixture
def vault(tmp_path):
    repo = Repo(tmp_path / "vault")
    wiki(repo, "init")
    encrypt(repo, "raw/keys.md", "wiki/private/**")
    repo.write("raw/keys.md", f"{SECRET}\n")
    return repo


@pytest.fixture
def private(vault):
    """With a filtered page that was written by hand."""
    vault.write(PRIVATE, PAGE)
    vault.write("raw/source.md", "The cache holds ten entries.\n")
    vault.commit()
    return vault


def test_a_write_is_refused_until_each_file_that_gets_the_pages_words_is_filtered(vault):
    plan = "raw/keys.md", new_page("private", "boathouse", PAGE)
    said = apply(vault, *plan, code=2)
    assert "plan.json" in said and "wiki/index.md" in said and "`filter=crypt`" in said
    assert not in_the_clear(vault)
    encrypt(vault, "raw/keys.md", "wiki/private/**", *COPIES)
    apply(vault, *plan)
    wiki(vault, "reword", "boathouse", "--claim", "password is", "--to", "password is now", "--reason", "marzipan")
    assert "password is now marzipan" in vault.read(PRIVATE) and not in_the_clear(vault)
    assert vault.git("status", "--porcelain") == "" and vault.verify(head="HEAD", all=True).checked.quotes_verified == 1
    vault.write("raw/source.md", "The cache holds ten entries.\n")
    apply(vault, "raw/source.md", new_page("open", "cache", HONEST))


def test_a_write_to_the_page_alone_goes_through_the_filter(private):
    wiki(private, "write-section", "boathouse", "--actor", "scribe", input="Buy more marzipan.")
    assert "Buy more marzipan." in private.read(PRIVATE) and not in_the_clear(private)


def test_other_pages_can_be_written_and_may_quote_a_filtered_source(private):
    encrypt(private, "raw/**", "wiki/private/**")
    apply(private, "raw/source.md", new_page("open", "cache", HONEST))
    assert "ten entries" in private.git("show", "HEAD:wiki/open/cache.md") and not in_the_clear(private)


def test_no_list_takes_the_title_of_a_page_that_the_write_leaves_alone(private):
    assert PRIVATE in wiki(private, "map", code=2)
    assert private.run("verify", "--fix").returncode in (0, 2)
    private.commit()
    assert not in_the_clear(private)


def test_a_page_can_be_moved_under_a_filter_and_not_out_of_it(private):
    assert "in the clear" in wiki(private, "rename", "boathouse", "wiki/boathouse.md", code=2)
    wiki(private, "rename", "boathouse", "wiki/private/shed.md")
    private.write("wiki/cache.md", HONEST)
    private.commit()
    wiki(private, "rename", "cache", "wiki/private/cache.md")
    assert private.read("wiki/private/cache.md") == HONEST and not in_the_clear(private)
    assert "ten entries" not in private.git("show", "HEAD:wiki/private/cache.md")


@pytest.mark.parametrize("fault", ["lacks", "failed", "uncommitted"])
def test_nothing_is_written_where_the_filter_would_not_run(vault, fault):
    encrypt(vault, "raw/keys.md", "wiki/private/**", *COPIES)
    vault.write("raw/other.md", f"{SECRET} So it is.\n")
    vault.append(".gitattributes", "raw/other.md filter=other\n")
    vault.git("commit", "-qam", "attributes")
    if fault != "lacks":
        vault.git("config", "filter.other.clean", "false" if fault == "failed" else SCRAMBLE)
    if fault == "uncommitted":
        vault.replace(".gitattributes", "raw/other.md filter=other\n", "")
    page = new_page("private", "boathouse", PAGE.replace("keys.md", "other.md"))
    assert fault in apply(vault, "raw/other.md", page, code=2) and not in_the_clear(vault)


def test_a_page_that_loses_only_its_filter_is_no_pass_and_no_write_shows_it(private):
    before = private.head
    private.replace(".gitattributes", "wiki/private/** filter=crypt\n", "")
    private.git("commit", "-qm", "attributes", ".gitattributes")
    done = private.run("verify", "--since", before, "--head", "HEAD")
    assert done.returncode == 2 and f"{PRIVATE} has lost its filter" in done.stderr
    private.run("wiki", "write-section", "boathouse", "--actor", "scribe", input="A note.")
    assert not in_the_clear(private)
    private.git("add", "--renormalize", ".")
    assert private.verify(since=before, head=private.commit()).errors == 0
    private.write(PRIVATE, "# Boathouse\n")
    assert "claim-overwritten" in rules(private.verify(since=before, head=private.commit()))


def test_a_filter_that_only_tidies_stops_nothing(vault):
    vault.git("config", "filter.tidy.clean", "sed 's/ *$//'")
    vault.append(".gitattributes", "wiki/open/* filter=tidy\n")
    vault.write("raw/source.md", "The cache holds ten entries.\n")
    vault.commit()
    assert apply(vault, "raw/source.md", new_page("open", "cache", HONEST))["commit"]
