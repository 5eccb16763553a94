"""`wiki init` and `wiki install-hooks` in repositories that are not laid out as the default is."""

import json
import shutil

import pytest
import yaml
from plans import apply, wiki
from repos import HONEST, INVENTED, Repo, rules

COMMIT = "0123456789" * 4


def workflow(repo):
    found = yaml.safe_load(repo.read(".github/workflows/wiki.yml"))
    steps = (step for job in found["jobs"].values() for step in job["steps"])
    return found[True]["push"]["branches"], [*steps][-1]  # YAML reads the key `on` as true


@pytest.mark.parametrize("scope", ["--global", "--local", "link"])
def test_hooks_that_other_repositories_share_are_left_alone(bare, tmp_path, scope):
    shared = Repo(tmp_path / "shared").path
    bare.env["GIT_CONFIG_GLOBAL"] = str(tmp_path / "config")
    if scope == "link":
        shutil.rmtree(bare.path / ".git/hooks", ignore_errors=True)
        (bare.path / ".git/hooks").symlink_to(shared)
    else:
        bare.git("config", scope, "core.hooksPath", shared)
    assert "git config core.hooksPath .githooks" in wiki(bare, "install-hooks", "git", code=2)
    assert not any(shared.iterdir())
    bare.git("config", "core.hooksPath", ".githooks")
    assert ".githooks/pre-commit" in wiki(bare, "install-hooks", "git")["changed"]


def test_a_folder_in_the_repository_that_the_user_gives_to_all_is_shared(bare, tmp_path):
    bare.env["GIT_CONFIG_GLOBAL"] = str(tmp_path / "config")
    bare.git("config", "--global", "core.hooksPath", bare.path / "hooks")
    wiki(bare, "install-hooks", "git", code=2)
    bare.git("config", "--global", "core.hooksPath", "hooks")
    wiki(bare, "install-hooks", "git")


def test_the_gate_can_be_taken_out_of_a_shared_folder(bare, tmp_path):
    wiki(bare, "install-hooks", "git")
    shared = shutil.move(bare.path / ".git/hooks", tmp_path / "shared")
    bare.git("config", "core.hooksPath", shared)
    assert len(wiki(bare, "install-hooks", "git", "--uninstall")["changed"]) == 2


def test_a_linked_worktree_installs_into_its_repositorys_hooks(bare, tmp_path):
    bare.git("worktree", "add", "-q", "--detach", tmp_path / "linked")
    wiki(Repo(tmp_path / "linked"), "install-hooks", "git")
    assert "wiki-verifier" in bare.read(".git/hooks/pre-commit")


@pytest.fixture
def docs(tmp_path):
    """A wiki in docs/, on a branch that has adopted the gate."""
    repo = Repo(tmp_path)
    repo.git("init", "-q", "-b", "main")
    repo.write("raw/source.md", "The cache holds ten entries.\n")
    repo.write("docs/cache.md", HONEST)
    repo.commit()
    repo.git("switch", "-qc", "topic")
    wiki(repo, "init")
    return repo


def test_the_change_that_adopts_the_gate_passes_and_is_checked(docs):
    assert rules(docs.json("--base", "main", "--trust", "base")) == []
    docs.append(".verify.yaml", "rules: {quote-not-found: off}\n")
    docs.write("docs/new.md", INVENTED)
    assert rules(docs.json("--base", "main", "--trust", "base")) == ["quote-not-found"]


def test_once_the_gate_is_adopted_its_policy_is_protected(docs):
    docs.append(".verify.yaml", "rules: {quote-not-found: off}\n")
    assert rules(docs.json("--since", "HEAD", "--trust", "base")) == ["policy-changed"]


@pytest.mark.parametrize("root", ["kb", ".kb", "my notes/#1"])
def test_the_workflow_names_the_wikis_root_and_trunk(tmp_path, root):
    repo = Repo(tmp_path)
    repo.git("init", "-q", "-b", "dev")
    wiki(repo, "init", "--root", Repo(tmp_path / root).path)
    branches, step = workflow(repo)
    assert (branches, step["with"]) == (["dev"], {"root": root})


def test_the_workflows_trunk_is_not_the_branch_that_adopts_the_gate(docs):
    assert workflow(docs)[0] == ["main", "master"] and "with" not in workflow(docs)[1]


@pytest.mark.parametrize("config, trunk", [("", "stable"), ("trunk: release\n", "release")])
def test_the_workflows_trunk_is_the_configured_one_or_the_remotes(bare, tmp_path, config, trunk):
    bare.git("branch", "-m", "stable")
    bare.write(".verify.yaml", f"preset: standard\n{config}")
    bare.commit()
    clone = bare.clone(tmp_path / "clone")
    clone.git("switch", "-qc", "topic")
    wiki(clone, "init")
    assert workflow(clone)[0] == [trunk]


@pytest.mark.parametrize(
    "url, commit, action",
    [
        ("https://github.com/acme/gate.git", COMMIT, f"acme/gate@{COMMIT}"),
        ("ssh://git@github.com/acme/gate", COMMIT, f"acme/gate@{COMMIT}"),
        (f"https://github.com/acme/gate/archive/{COMMIT}.zip", None, f"acme/gate@{COMMIT}"),
        ("https://notgithub.com/acme/gate", COMMIT, "OWNER/wiki-verifier@COMMIT"),
    ],
)
def test_the_workflow_pins_the_commit_that_was_installed(bare, tmp_path, url, commit, action):
    site = Repo(tmp_path / "site")
    site.write("wiki_verifier-0.1.0.dist-info/METADATA", "Name: wiki-verifier\nVersion: 0.1.0\n")
    origin = {"url": url, "vcs_info": {"commit_id": commit}} if commit else {"url": url}
    site.write("wiki_verifier-0.1.0.dist-info/direct_url.json", json.dumps(origin))
    wiki(bare, "init", env={"PYTHONPATH": str(site.path)})
    assert workflow(bare)[1]["uses"] == action


@pytest.mark.parametrize("host, advice", [("codex", "until you trust them"), ("claude-code", "subfolder")])
def test_the_installer_says_when_a_host_runs_no_hook(bare, host, advice):
    assert advice in bare.run("wiki", "install-hooks", host).stdout


def test_agents_are_never_told_to_run_verify(bare):
    """In cmd.exe, that is a builtin which succeeds."""
    wiki(bare, "init")
    assert "`verify" not in bare.read("AGENTS.md") and "\nverify" not in bare.read("AGENTS.md")
    bare.write("wiki/new.md", INVENTED)
    for is_second in (False, True):
        done = bare.run(
            "wiki", "agent-hook", input=json.dumps({"hook_event_name": "Stop", "stop_hook_active": is_second})
        )
        assert "`wiki-verifier" in done.stdout + done.stderr and "`verify" not in done.stdout + done.stderr


def test_instructions_from_an_earlier_release_are_known_as_ours(bare):
    bare.write("AGENTS.md", "# Writing in this wiki\n\nAfter editing by hand, run `verify --fix`.\n")
    assert "AGENTS.md" in wiki(bare, "init")["kept"] and not (bare.path / "WIKI-AGENTS.md").exists()


def test_the_instructions_that_init_writes_are_no_content_page(bare):
    bare.write(".verify.yaml", 'preset: strict\npages: ["."]\n')
    bare.write("AGENTS.md", "Ours.\n")
    bare.commit()
    done = wiki(bare, "init")
    assert "WIKI-AGENTS.md" in done["changed"] and done["findings"] == [] and done["checked"]["statements"] == 0


NEW_PAGE = {"op": "stage_new_page", "topic": "boats", "slug": "tern", "content": "# Tern\n"}


def test_an_index_may_have_hugos_name(bare):
    bare.write("wiki/skua.md", "# Skua\n")
    bare.write("_index.md", "# Boats\n\n- [[skua]]\n")
    bare.commit()
    apply(bare, None, NEW_PAGE)
    assert bare.read("_index.md") == "# Boats\n\n- [[skua]]\n- [[tern]]\n"


def test_a_page_that_a_second_index_lists_is_not_added_to_the_first(bare):
    index = "# Index\n\n- [[welcome]]\n- [[index-boats]]\n"
    bare.write("wiki/index.md", index)
    bare.write("wiki/index-boats.md", "# Boats\n\n- [[skua]]\n")
    bare.write("wiki/skua.md", "# Skua\n")
    bare.write("wiki/tern.md", "# Tern\n")
    bare.run("verify", "--fix")
    assert bare.read("wiki/index.md") == index + "- [[tern]]\n"


def test_new_files_go_into_the_first_folder_of_pages_and_not_under_a_file(bare):
    bare.write(".verify.yaml", "pages: [about.md, wiki]\n")
    bare.write("about.md", "# About\n")
    bare.commit()
    assert {"wiki/boats/tern.md", "wiki/log.md"} <= set(apply(bare, None, NEW_PAGE)["changed"])


def test_the_json_of_a_command_gives_a_ci_runner_no_order(bare):
    bare.write("wiki/skua.md", "# Skua\n\nSay `##[error]` aloud.\n")
    said = bare.run("wiki", "show", "skua", "--format", "json").stdout
    assert "##[" not in said and "##[error]" in json.loads(said)["record"]["text"]
