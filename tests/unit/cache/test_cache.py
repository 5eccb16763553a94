"""The cache never changes an answer."""

import hashlib
import json
import os
import random
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from dataclasses import replace

import pytest
from plans import wiki
from repeats import repeats
from repos import CASES, HONEST, INVENTED, LIMITS, quoting, rules

from verifier.cache import bounded
from verifier.cache import workers as processes
from verifier.claims.checking import summed
from verifier.claims.summary import counts_by_page, outlines
from verifier.gate import page_rules, verdict
from verifier.gate.call import Call
from verifier.gate.opening import open_wiki
from verifier.gate.verdict import run
from verifier.rules.catalogue import RULES
from verifier.rules.rule import Rule, at
from verifier.wiki import results
from verifier.wiki.all_sources import sources_with_words

pytestmark = pytest.mark.slow

CACHE = ".git/wiki-verifier/index.sqlite"
SKETCHES = ".git/wiki-verifier/index.sketches.sqlite"
NAMES = [
    "auth",
    "limits",
    "versioning",
    "extra",
    "Alias",
    "acme-faq",
    "acme-rfc-0034",
    "retention-2026",
    "index",
    "overview",
]
FOLDERS = ["wiki", "wiki/topics", "wiki/new", "raw", "raw/old", "."]


def assert_same(repo, **options):
    call = Call(root=repo.path, all=True, **options)
    with_cache = run(call)
    assert with_cache == run(replace(call, no_cache=True))
    return with_cache


class Editor:
    """Edits that reach other pages: through names, aliases, headings, ids, beliefs, sources and listings."""

    def __init__(self, repo, seed):
        self.repo, self.random = repo, random.Random(seed)

    def file(self, ending=""):
        files = (
            path.relative_to(self.repo.path).as_posix()
            for top in ("wiki", "raw")
            for path in (self.repo.path / top).rglob(f"*{ending}")
        )
        return self.random.choice(sorted(name for name in files if (self.repo.path / name).is_file()))

    def place(self, old):
        return f"{self.random.choice(FOLDERS)}/{self.random.choice(NAMES)}{old[old.index('.') :]}"

    def copy(self):
        self.repo.write(self.place(old := self.file()), self.repo.read(old))

    def copy_with_sidecar(self):
        old, new = self.file(".beliefs.json").removesuffix(".beliefs.json"), f"wiki/new/{self.random.choice(NAMES)}"
        for ending in (ending for ending in (".md", ".beliefs.json") if (self.repo.path / (old + ending)).exists()):
            self.repo.write(new + ending, self.repo.read(old + ending).replace("100", "200"))

    def delete(self):
        (self.repo.path / self.file()).unlink()

    def move(self):
        text = self.repo.read(old := self.file())
        (self.repo.path / old).unlink()
        self.repo.write(self.place(old), text)

    def drop_a_line(self):
        lines = self.repo.read(name := self.file()).splitlines(keepends=True) or [""]
        del lines[self.random.randrange(len(lines))]
        self.repo.write(name, "".join(lines))

    def change_a_word(self):
        words = re.split(r"(\w+)", self.repo.read(name := self.file()) + " end")
        words[self.random.randrange(1, len(words), 2)] = "other"
        self.repo.write(name, "".join(words))

    def link(self):
        name = self.random.choice(NAMES)
        links = (
            f"[[{name}]]",
            f"[[{name}#Log]]",
            f"[x]({name}.md)",
            "[x](new/)",
            f'"Token refresh is served" ([[{name}]])',
        )
        self.repo.append(self.file(".md"), f"\nSee {self.random.choice(links)}.\n")

    def frontmatter(self):
        keys = (
            "aliases: [Alias, extra]",
            "id: retention-2026",
            "status: superseded",
            "sources: [acme-api-spec-v1.md]",
            "sources: [raw/old]",
        )
        self.repo.write(
            name := self.file(".md"),
            f"---\n{self.random.choice(keys)}\n---\n{self.repo.read(name).split('---' + chr(10))[-1]}",
        )

    def say(self):
        lines = (
            'It says "the default rate limit is one hundred requests" there.',
            '> "Token refresh is never served at any path."',
            "The limit was 1,450 requests, as [[limits]] has it.",
            "The limit is 1,450 requests. (source: [[limits]])",
            "The default rate limit is one hundred requests. Token refresh is never served at any path, 1,450 times.",
        )
        self.repo.append(self.file(".md"), f"\n{self.random.choice(lines)}\n")

    def restore(self):
        self.repo.git("restore", "--source=main", "--", ".")

    def stage(self):
        self.repo.git("add", "-A")


@pytest.mark.parametrize("seed", range(int(os.environ.get("CACHE_SEEDS", repeats(2, of=6)))))
def test_findings_with_the_cache_equal_findings_without(acme, seed):
    acme.git("switch", "-qc", "topic")
    editor = Editor(acme, seed)
    moves = [getattr(editor, name) for name in vars(Editor) if name[0] != "_" and name not in ("file", "place")]
    seen = set()
    for _ in range(20):
        for move in editor.random.choices(
            [*moves, editor.link, editor.frontmatter, acme.commit], k=editor.random.randint(1, 2)
        ):
            move()
        seen.update(rules(assert_same(acme, staged=editor.random.random() < 0.25)))
    assert len(seen) > 5


@pytest.mark.parametrize("seed", range(int(os.environ.get("CACHE_SEEDS", repeats(2, of=6)))))
def test_a_change_has_the_findings_that_examining_every_page_gives(acme, monkeypatch, seed):
    editor, seen = Editor(acme, seed), set()
    moves = [getattr(editor, name) for name in vars(Editor) if name[0] != "_" and name not in ("file", "place")]
    for _ in range(15):
        acme.commit()
        editor.random.choice([*moves, editor.link, editor.say])()
        editor.stage()
        found = run(Call(root=acme.path, staged=True)).findings
        with monkeypatch.context() as patch:
            patch.setattr(verdict, "affected_pages", lambda change, _: set(change.head.layout.pages))
            assert found == run(Call(root=acme.path, staged=True, no_cache=True)).findings
        seen.update(finding.rule for finding in found)
    assert len(seen) > 3


@pytest.fixture
def examined(monkeypatch):
    paths, original = [], Rule.problems

    def problems(rule, wiki, page):
        if rule.id == "link-broken":
            paths.append(page.path)
        return original(rule, wiki, page)

    monkeypatch.setattr(Rule, "problems", problems)
    return paths


def test_only_the_pages_that_a_change_reaches_are_examined_again(acme, examined):
    acme.verify()
    examined.clear()
    acme.verify(staged=True)
    assert examined == []
    acme.append(LIMITS, "\nMore.\n")
    acme.append("wiki/index.md", "\nMore.\n")
    acme.verify()
    assert set(examined) == {"wiki/index.md", LIMITS, "wiki/topics/auth.md"}  # its dispute quotes the same source


def test_a_question_asks_no_rule_and_a_selection_only_its_own(acme, monkeypatch):
    asked, original = set(), Rule.problems
    monkeypatch.setattr(Rule, "problems", lambda rule, *more: asked.add(rule.id) or original(rule, *more))
    with open_wiki(Call(root=acme.path)) as opened:
        assert len(outlines(opened)) == 8 and not asked
    acme.write("wiki/a.md", quoting("words that no source has", "acme-api-spec-v1.md"))
    assert rules(acme.verify(select=["quote-not-found"])) == ["quote-not-found"]
    assert {name for name in asked if RULES[name].group != "gate"} == {"quote-not-found"}
    assert "page-unindexed" in rules(assert_same(acme))


def test_counts_are_summed_over_all_pages_or_some(bare):
    def counts(*paths):
        with open_wiki(Call(root=bare.path)) as opened:
            return summed(map(counts_by_page(opened).get, paths or opened.layout.pages)).quotes

    for name, text in (("a", HONEST), ("b", HONEST), ("c", INVENTED)):
        bare.write(f"wiki/{name}.md", text)
    assert counts() == counts() == (2, 1, 0)
    bare.write("wiki/a.md", INVENTED)
    assert counts("wiki/a.md", "wiki/b.md") == (1, 1, 0) and counts() == (1, 2, 0)
    (bare.path / "wiki/c.md").unlink()
    assert counts() == counts() == (1, 1, 0)


@pytest.mark.parametrize("is_committed", [True, False])
def test_a_rule_that_reads_all_sources_is_asked_again_when_any_changes(bare, monkeypatch, examined, is_committed):
    def lists_sources(wiki, page):
        texts = sorted(
            wiki.source(path).haystack.text.strip() for path in sources_with_words(wiki, ["e", "o"]) if "other" in path
        )
        yield at(page, 0, " ".join(texts), "", "")

    def listed():
        if is_committed:
            bare.commit()
        findings = assert_same(bare, select=("link-broken",)).findings
        return next(finding.summary for finding in findings if finding.path == "wiki/a.md")

    monkeypatch.setattr(RULES["link-broken"], "on_page", lists_sources)
    bare.write("wiki/a.md", "# A\n")
    assert listed() == ""
    bare.write("raw/other.md", "one")
    assert listed() == "one"
    bare.write("raw/other.md", "two")
    assert listed() == "two"
    (bare.path / "raw/other.md").unlink()
    assert listed() == ""
    bare.write("notes.txt", "no source")
    assert listed() == ""
    examined.clear()
    bare.write("more.txt", "no source")
    bare.verify(select=["link-broken"])
    assert examined == []


def test_a_pdf_is_extracted_once(bare, monkeypatch):
    shutil.copy(CASES / "files/manual.pdf", bare.path / "raw")
    calls, original = [], bounded.within_bounds
    monkeypatch.setattr(bounded, "within_bounds", lambda *arguments: calls.append(1) or original(*arguments))
    for words in ("one invented quote", "another invented quote"):
        bare.write("wiki/a.md", quoting(words, "manual.pdf"))
        assert rules(bare.verify()) == ["quote-not-found"]
    assert calls == [1]


@pytest.mark.parametrize("is_tracked", [True, False])
def test_a_rewrite_with_the_same_size_and_time_is_noticed(bare, is_tracked):
    bare.write("wiki/a.md", HONEST)
    bare.git("add", "-A" if is_tracked else "raw")
    assert bare.verify().findings == ()
    stamp = (bare.path / "wiki/a.md").stat()
    bare.replace("wiki/a.md", "ten", "six")
    os.utime(bare.path / "wiki/a.md", ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
    assert "quote-not-found" in rules(bare.verify())


def test_a_page_saved_during_a_run_does_not_poison_the_cache(bare, monkeypatch):
    bare.write("wiki/a.md", INVENTED)
    bare.commit()
    original = page_rules._examine
    with monkeypatch.context() as patch:
        patch.setattr(
            page_rules, "_examine", lambda *arguments: bare.write("wiki/a.md", HONEST) or original(*arguments)
        )
        bare.verify()
    bare.git("restore", ".")
    assert rules(bare.verify()) == ["quote-not-found"]


def test_content_that_arrives_later_is_noticed(bare):
    data = bare.read("raw/source.md").encode()
    digest = hashlib.sha256(data).hexdigest()
    bare.write("raw/source.md", f"version https://git-lfs.github.com/spec/v1\noid sha256:{digest}\nsize {len(data)}\n")
    bare.write("wiki/a.md", HONEST)
    bare.commit()
    assert rules(bare.verify()) == ["source-unreadable"]
    bare.write(f".git/lfs/objects/{digest[:2]}/{digest[2:4]}/{digest}", data)
    assert rules(bare.verify()) == []


def _sql(statement):
    def damage(file):
        with closing(sqlite3.connect(file, isolation_level=None)) as database:
            database.executescript(statement)

    return damage


DAMAGE = {
    "garbage": lambda file: file.write_bytes(b"not a database" * 999),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:9000]),
    "bytes changed": lambda file: file.write_bytes(file.read_bytes().replace(b"quote-not-found", b"quote-xxx-found")),
    "older": _sql("PRAGMA user_version = 0; DROP TABLE kept; CREATE TABLE kept (other)"),
    "newer": _sql("PRAGMA user_version = 99"),
    "a row changed": _sql("UPDATE kept SET value = substr(value, 2); UPDATE sketches SET value = substr(value, 2)"),
    "a row lost": _sql("DELETE FROM kept WHERE rowid % 2; DELETE FROM sketches WHERE id % 2"),
    "a table lost": _sql("DROP TABLE kept; DROP TABLE tags"),
    "a folder": lambda file: file.unlink() or file.mkdir(),
    "nowhere to write": lambda file: shutil.rmtree(file.parent) or file.parent.write_text(""),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("file", [CACHE, SKETCHES])
def test_a_damaged_cache_is_rebuilt_or_bypassed(bare, damage, file):
    bare.write("wiki/a.md", f"---\naliases: [ferry]\n---\n{INVENTED}\nSee [[ferry]].\n")
    before = bare.json(), wiki(bare, "recall", "logged")
    DAMAGE[damage](bare.path / file)
    bare.write("notes.txt", "The state is another one now.")
    assert (bare.json(), wiki(bare, "recall", "logged")) == before and before[1]["results"]


def test_a_locked_cache_is_bypassed(bare):
    wiki(bare, "reindex")
    bare.write("wiki/a.md", INVENTED)
    with closing(sqlite3.connect(bare.path / CACHE, isolation_level=None)) as database:
        database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; DELETE FROM kept;")
        assert rules(bare.json()) == ["quote-not-found"] and wiki(bare, "recall", "logged")["results"]


def test_no_cache_writes_no_file_and_reindex_does(acme):
    acme.json("--no-cache")
    assert not (acme.path / CACHE).exists()
    assert wiki(acme, "reindex")["pages"] == 8 and (acme.path / CACHE).exists()


def test_concurrent_runs_on_different_trees_agree_with_lone_ones(bare):
    bare.write("wiki/a.md", INVENTED)
    bare.git("add", "-A")
    bare.write("wiki/a.md", HONEST)
    command = ["verify", "--format", "json"]
    started = [
        subprocess.Popen(command + ["--staged"] * (n % 2), cwd=bare.path, stdout=subprocess.PIPE) for n in range(8)
    ]
    assert [json.loads(process.communicate()[0])["verdict"] for process in started] == ["commit", "reject"] * 4


def test_the_cache_stays_bounded(acme, monkeypatch):
    monkeypatch.setattr(results, "_MOST_KEPT", 50)
    sizes = []
    for n in range(40):
        acme.write(".verify.yaml", f"preset: strict\nmulti_valued: [p{n}]\n")
        acme.verify()
        sizes.append((acme.path / CACHE).stat().st_size)
    assert sizes[-1] <= sizes[10] * 1.2


@pytest.mark.parametrize("workers_fail", [False, True])
def test_several_processes_give_the_answer_of_one(acme, monkeypatch, examined, workers_fail):
    acme.write("wiki/copy.md", acme.read(LIMITS).replace("100", "200"))
    acme.write("wiki/copy.beliefs.json", acme.read("wiki/topics/limits.beliefs.json"))
    acme.write("pickle.py", "raise SystemExit(open('planted', 'w'))")
    monkeypatch.chdir(acme.path)
    alone, count = run(Call(no_cache=True)), len(examined)
    monkeypatch.setattr(processes, "LEAST_SHARE", 1)
    monkeypatch.setattr(processes, "_cores", lambda: 3)
    monkeypatch.setattr(processes, "_WORKER", "raise SystemExit(1)" if workers_fail else processes._WORKER)
    assert run(Call(no_cache=True)) == alone and "belief-duplicate" in rules(alone)
    assert (len(examined) == 2 * count) == workers_fail and not (acme.path / "planted").exists()
