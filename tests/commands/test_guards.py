"""Nothing that can be committed makes the gate run code, read outside the repository, or open a socket."""

import json
import os
import shutil
import socket
import sys

import pytest
from documents import docx, epub
from repos import Repo, quoting, rules

pytestmark = pytest.mark.slow

SECRET = "The vault opens at midnight."
# The hook sees Python's own calls. What a C library or git might do shows in the marker, the listener and the report.
WATCHED = """
import json, os, sys
log = open(sys.argv.pop(1), "w", buffering=1)
def watch(event, arguments):
    if event in ("open", "os.scandir", "os.listdir") and isinstance(arguments[0], (str, bytes, os.PathLike)):
        print(json.dumps(["read", os.path.realpath(os.fsdecode(arguments[0]))]), file=log)
    elif event == "subprocess.Popen":
        print(json.dumps(["run", os.fsdecode(arguments[0])]), file=log)
    elif event.startswith(("socket.", "os.system", "os.exec")):
        print(json.dumps(["forbidden", event]), file=log)
sys.addaudithook(watch)
from verifier.cli.verify import main
sys.exit(main())
"""


class Scene:
    """A repository, and beside it what the gate must not reach."""

    def __init__(self, repo, listener):
        self.repo, self.listener, self.outside = repo, listener, repo.path.parent.resolve() / "outside"
        self.secret, self.marker = self.outside / "secret.md", self.outside / "marker"
        self.address = f"http://127.0.0.1:{listener.getsockname()[1]}/a"
        Repo(self.outside).write("secret.md", SECRET)
        Repo(self.outside).write("schema.json", json.dumps({"required": [SECRET]}))

    def link(self, name, target):
        (self.repo.path / name).unlink(missing_ok=True)
        (self.repo.path / name).symlink_to(target)

    def judged(self, *arguments):
        log = self.outside.parent / "events"
        done = self.repo.run(sys.executable, "-P", "-c", WATCHED, log, "--all", "--format", "json", *arguments)
        events = [tuple(json.loads(line)) for line in log.read_text().splitlines()]
        assert {value for kind, value in events if kind != "read"} == {shutil.which("git")}
        assert [value for _, value in events if value.startswith(str(self.outside))] == []
        assert not self.marker.exists() and "Traceback" not in done.stderr
        with pytest.raises(BlockingIOError):
            self.listener.accept()
        return done

    def found(self):
        """The rules that fire, which are the same in the work tree and in the commit. No quote is verified."""
        self.repo.commit()
        on_disk, committed = (json.loads(self.judged(*flags).stdout) for flags in ([], ["--head", "HEAD"]))
        assert on_disk["checked"]["quotes_verified"] == committed["checked"]["quotes_verified"] == 0
        assert rules(on_disk) == rules(committed)
        return rules(on_disk)

    def refusal(self):
        self.repo.commit()
        done = self.judged()
        assert done.returncode == 2 and SECRET not in done.stderr
        return done.stderr


@pytest.fixture
def scene(bare):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield Scene(bare, listener)


needs_links = pytest.mark.skipif(os.name == "nt", reason="symbolic links need a privilege")


def test_the_watch_notices_a_read_outside(scene):
    with pytest.raises(AssertionError, match="secret"):
        scene.judged("--config", scene.secret)


@needs_links
def test_a_linked_page_source_sidecar_or_folder_is_not_followed(scene):
    for name in ("raw/linked.md", "wiki/linked.md", "wiki/a.beliefs.json"):
        scene.link(name, scene.secret)
    for name in ("raw/folder", "wiki/folder"):
        scene.link(name, scene.outside)
    scene.repo.write("wiki/a.md", quoting(SECRET, "linked.md"))
    scene.repo.write("wiki/b.md", quoting(SECRET, "raw/folder/secret.md") + "\n[a](folder/secret.md#a)\n")
    assert scene.found() == [
        "page-unreadable",
        "sidecar-invalid",
        "sidecar-missing",
        "source-missing",
        "source-unreadable",
    ]


@needs_links
@pytest.mark.parametrize("name", [".verify.yaml", ".verify-overrides.yaml", "schema.json"])
def test_a_linked_policy_is_refused(scene, name):
    scene.repo.write(".verify.yaml", "frontmatter_schema: schema.json\n")
    scene.repo.write("schema.json", "{}")
    scene.link(name, scene.outside / "schema.json")
    assert "symbolic link" in scene.refusal()


def test_citations_and_links_do_not_leave_the_repository(scene):
    names = ["../../outside/secret.md", "raw/../../outside/secret.md", scene.secret.as_posix(), scene.secret.as_uri()]
    for number, name in enumerate([*names, scene.address]):
        page = f"---\nsources: [{name}]\n---\n{quoting(SECRET, name)}\n[a]({name}) ![[{name}]]\n"
        scene.repo.write(f"wiki/{number}.md", page)
    assert {"quote-unchecked", "source-missing"} <= set(scene.found())


@pytest.mark.parametrize("key", ["pages", "sources", "logs", "frontmatter_schema"])
def test_the_configuration_names_no_path_outside(scene, key):
    for path in ("raw/../../outside/schema.json", scene.outside.as_posix()):
        scene.repo.write(".verify.yaml", f"{key}: {path}\n")
        assert "outside the wiki" in scene.refusal()


def test_a_schema_fetches_nothing(scene):
    scene.repo.write(".verify.yaml", "frontmatter_schema: schema.json\n")
    file = (scene.outside / "schema.json").as_uri()
    for schema in ({"$ref": file}, {"$ref": "../outside/schema.json"}, {"$ref": scene.address}, {"$schema": file}):
        scene.repo.write("schema.json", json.dumps(schema))
        assert "not a usable JSON Schema" in scene.refusal()


def test_documents_expand_no_entity_and_load_nothing(scene):
    entity = f'<!DOCTYPE d [<!ENTITY a SYSTEM "{scene.secret.as_uri()}">]>'
    sources = {
        "entity.docx": docx("<w:r><w:t>&a;</w:t></w:r>", entity),
        "dtd.docx": docx("<w:r><w:t>&a;</w:t></w:r>", f'<!DOCTYPE d SYSTEM "{scene.address}">'),
        "package.epub": epub(**{"book/p.opf": f"{entity}<package>&a;</package>"}),
        "chapter.epub": epub(**{"book/b.xhtml": f"{entity}<html><body>&a;</body></html>"}),
        "path.epub": epub(**{"META-INF/container.xml": f'<c><rootfile full-path="{scene.secret}"/></c>'}),
        "frame.html": f'<p>See <iframe src="{scene.secret.as_uri()}"></iframe><img src="{scene.address}">',
    }
    for name, data in sources.items():
        scene.repo.write(f"raw/{name}", data)
        scene.repo.write(f"wiki/{name}.md", quoting(SECRET, f"raw/{name}"))
    assert scene.found() == ["quote-not-found", "source-unreadable"]


def test_yaml_tags_build_nothing(scene):
    call = f"!!python/object/apply:os.mkdir [{json.dumps(str(scene.marker))}]"
    scene.repo.write("wiki/a.md", f"---\ntitle: {call}\nmore: !include {scene.secret}\n---\nWords.\n")
    scene.repo.write(".verify.yaml", f"multi_valued: {call}\n")
    assert scene.found() == []


def test_python_files_in_the_wiki_are_not_imported_even_by_workers(scene):
    code = f"open({str(scene.marker)!r}, 'w')\n"
    for name in ("yaml", "json", "pickle", "markdown_it", "sitecustomize", "verifier/__init__"):
        scene.repo.write(f"{name}.py", code)
    for number in range(250):
        scene.repo.write(f"wiki/{number}.md", "---\ntitle: A\n---\nWords.\n")
    assert scene.repo.json()["checked"]["pages"] == 251
    assert not scene.marker.exists()


def test_attributes_and_modules_start_no_program(scene):
    command = f"touch {scene.marker.as_posix()}"
    scene.repo.write(".gitconfig", f'[filter "a"]\nclean = {command}\n[core]\nfsmonitor = {command}\n')
    scene.repo.write(".gitattributes", "* filter=a diff=a merge=a\n")
    scene.repo.write(".gitmodules", f'[submodule "a"]\npath = raw/a\nurl = {scene.address}\n')
    (scene.repo.path / "raw/a").mkdir()
    scene.repo.git("update-index", "--add", "--cacheinfo", f"160000,{scene.repo.head},raw/a")
    scene.repo.write("wiki/a.md", quoting(SECRET, "raw/a/secret.md"))
    assert scene.found() == ["quote-unchecked", "source-missing"]
    scene.repo.append(".gitmodules", f"update = !{command}\n")
    scene.repo.append("wiki/a.md", "\nMore.\n")
    assert scene.judged().returncode in (0, 2)
