"""A change costs what it changes. These count the work, which is steadier than its time."""

import subprocess
import sys

import pytest
from repos import quoting, rules

from verifier import limits
from verifier.cache import sketches
from verifier.cache.database import Cache
from verifier.edits.fix.fix import draft_fixes
from verifier.gate import page_rules
from verifier.gate.call import Call
from verifier.gate.opening import open_change
from verifier.gate.verdict import run
from verifier.git import snapshot
from verifier.git.repository import find_repository
from verifier.wiki import read_sources, wiki
from verifier.wiki.wiki import Wiki

NAMES = ["ash", "beech", "cedar", "elm", "fir", "larch"]
DISPUTE = """# {0}

## Height

::: disputed

The {0} is tall.[^1]

**Updated 2026-06-02 per the survey [^2]:** the {0} is short.

:::

[^1]: old-{0}.md — "The {0} is tall."
[^2]: new-{0}.md — "The {0} is short."
"""
OWNED = "# Notes\n\n<!-- owned:editor -->\nKeep this.\n<!-- /owned:editor -->\n"


def calls(monkeypatch, owner, name):
    made, original = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: made.append(arguments) or original(*arguments))
    return made


@pytest.fixture
def disputed(bare):
    for name in NAMES:
        bare.write(f"wiki/{name}.md", DISPUTE.format(name))
        bare.write(f"raw/old-{name}.md", f"The {name} is tall.\n")
        bare.write(f"raw/new-{name}.md", f"The {name} is short.\n")
    entries = "".join(f"- [Height]({name}.md#height)\n" for name in NAMES)
    bare.write("wiki/overview.md", f"# Overview\n\n## Contested claims\n\n{entries}")
    bare.commit()
    bare.verify()
    return bare


def test_an_edit_to_a_disputed_page_examines_no_other(disputed, monkeypatch):
    examined = calls(monkeypatch, page_rules, "_examine")
    disputed.append("wiki/elm.md", "\nMore.\n")
    disputed.verify()
    assert [path for *_, path in examined] == ["wiki/elm.md"]


@pytest.mark.parametrize(
    ("path", "old", "new", "found"),
    [
        ("wiki/elm.md", "## Height", "## Size", {"link-broken", "contested-stale", "dispute-unlisted"}),
        ("wiki/elm.md", "## Height", "## Height\n\n## Size of the tree", {"contested-stale", "dispute-unlisted"}),
        ("wiki/overview.md", "- [Height](elm.md#height)\n", "", {"dispute-unlisted"}),
        ("wiki/overview.md", "[Height](elm.md#height)", "[[elm#Height]]", set()),
    ],
)
def test_the_overview_and_a_disputed_page_notice_each_others_edits(disputed, path, old, new, found):
    disputed.replace(path, old, new)
    report = disputed.verify()
    assert report == run(Call(root=disputed.path, no_cache=True))
    assert {"link-broken", "contested-stale", "dispute-unlisted"}.intersection(rules(report)) == found


@pytest.mark.parametrize("is_committed", [True, False])
def test_a_source_reopens_only_the_pages_whose_phrases_it_may_have(bare, monkeypatch, is_committed):
    def verified():
        if is_committed:
            bare.commit()
        examined.clear()
        found, paths = bare.verify().checked, [path for *_, path in examined]
        assert found == run(Call(root=bare.path, no_cache=True)).checked
        return found.quotes_verified, "wiki/oak.md" in paths

    examined = calls(monkeypatch, page_rules, "_examine")
    bare.write("wiki/oak.md", '# Oak\n\nThe forester wrote "mighty oaks from little acorns grow" that year.\n')
    before, _ = verified()
    bare.write("raw/trees.md", "Nothing of the kind.\n")
    assert verified() == (before, False)
    bare.write("raw/trees.md", "We know that mighty oaks from little acorns grow.\n")
    assert verified() == (before + 1, True)
    (bare.path / "raw/trees.md").unlink()
    assert verified()[0] == before
    bare.write("raw/trees.md", "We know that mighty oaks from little acorns grow.\n")
    assert verified()[0] == before + 1
    monkeypatch.setattr(limits, "SEARCH_CHARACTERS", 0)
    bare.write("raw/a.md", "This one takes the whole budget.\n")
    assert verified()[0] == before


def test_sidecars_are_drafted_without_a_wiki_for_each(disputed, monkeypatch):
    disputed.write(".verify.yaml", "preset: strict\n")
    opened = calls(monkeypatch, wiki.Wiki, "at")
    with open_change(Call(root=disputed.path, select=("beliefs", "dispute-unrecorded"))) as (session, change):
        draft = draft_fixes(session, change)
    assert all(b"superseded_by_belief_id" in draft.files[f"wiki/{name}.beliefs.json"] for name in NAMES)
    assert len(opened) <= 3 < len(NAMES)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_only_the_commits_near_an_owned_section_are_opened(bare, monkeypatch, encoding):
    bare.write(".verify.yaml", "agents: {Test Author: writer}\n")
    bare.write("wiki/notes.md", OWNED.encode(encoding))
    bare.commit()
    bare.git("switch", "-qc", "topic")
    for name in NAMES * 2:
        bare.write(f"wiki/{name}.md", f"# {name}\n\nAfter {bare.head}.\n")
        bare.commit()
    bare.write("wiki/notes.md", OWNED.replace("Keep", "Drop").encode(encoding))
    guilty = bare.commit()
    opened = calls(monkeypatch, wiki.Wiki, "__init__")
    [finding] = bare.verify(select="section-trespass").findings
    assert guilty[:10] in finding.summary
    assert len(opened) == 4  # the two ends, and that commit with its parent


def test_the_base_of_a_staged_change_is_its_commit(acme):
    acme.git("mv", "wiki/topics/auth.md", "wiki/topics/mövéd\tpage.md")
    acme.git("rm", "-q", "--cached", "wiki/index.md")
    acme.git("update-index", "--chmod=+x", "wiki/overview.md")
    acme.write("wiki/intended.md", "# Soon\n")
    acme.git("add", "-N", "wiki/intended.md", "wiki/index.md")
    acme.git("update-index", "--add", "--cacheinfo", f"160000,{acme.head},raw/inner")
    repository = find_repository(acme.path)
    base = snapshot.before_index(repository, snapshot.index(repository), acme.head)
    assert base.entries == snapshot.at_commit(repository, acme.head).entries


def test_sources_that_were_put_away_give_the_same_answers_and_are_read_once(acme, monkeypatch):
    acme.write("wiki/wrong.md", quoting("Token refresh is served at no path.", "acme-api-spec-v1.md"))
    call = Call(root=acme.path, no_cache=True, evidence=True)
    expected = run(call)
    monkeypatch.setattr(read_sources, "_MOST_CHARACTERS", 0)
    monkeypatch.setattr(wiki, "_PAGES_IN_HAND", 1)
    put_away, read = calls(monkeypatch, read_sources.ReadSources, "_put_away"), calls(monkeypatch, wiki, "extract_once")
    assert run(call) == expected
    assert put_away and len(read) == len({path for _, path, _ in read})


def test_a_commit_that_touches_no_wiki_file_loads_no_parser(acme):
    acme.run("verify")
    acme.write("notes.txt", "Nothing of the wiki's.\n")
    acme.git("add", "-A")
    script = "import sys, verifier; verifier.verify(staged=True); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=acme.path, text=True).split()
    assert "verifier.gate.verdict" in loaded
    assert {"markdown_it", "yaml", "jsonschema_rs", "pyromark", "rapidfuzz"}.isdisjoint(loaded)


def test_looking_for_twins_parses_only_the_pages_that_look_alike(bare, monkeypatch):
    for name in ("ramp", "cabin", "mast", "hull"):
        bare.write(f"wiki/{name}.md", f"# {name}\n\nThe {name} was painted in the spring.\n")
    bare.commit()
    bare.write("wiki/parts/ramps.md", "# Ramps\n\nEach ramp was painted twice.\n")
    parsed, parse = set(), Wiki._parsed
    monkeypatch.setattr(Wiki, "_parsed", lambda wiki, path: parsed.add(path) or parse(wiki, path))
    assert [finding.rule for finding in bare.verify(base="main", select="page-twin").findings] == ["page-twin"]
    assert parsed == {"wiki/ramp.md", "wiki/parts/ramps.md"}


def test_a_search_that_stops_early_does_not_say_that_a_quotation_is_in_no_source(bare, monkeypatch):
    bare.write("raw/a.md", "This one takes the whole budget.\n")
    bare.write("raw/trees.md", "We know that mighty oaks from little acorns grow.\n")
    bare.write("wiki/oaks.md", '# Oaks\n\nAda says "mighty oaks from little acorns grow" in spring.\n')
    monkeypatch.setattr(limits, "SEARCH_CHARACTERS", 0)
    assert not bare.verify(select="quote-suspect").findings


def test_a_search_that_stops_early_blames_no_quote_for_a_likeness(bare, monkeypatch):
    bare.write("raw/a.md", "We know that mighty elms from little acorns grow.\n")
    bare.write("raw/trees.md", "We know that mighty oaks from little acorns grow.\n")
    bare.write("wiki/oaks.md", '# Oaks\n\n> "We know that mighty oaks from little acorns grow."\n')
    monkeypatch.setattr(limits, "SEARCH_CHARACTERS", 0)
    found = {(finding.rule, finding.severity) for finding in bare.verify(select="quotes").findings}
    assert found == {("quote-unchecked", "warning"), ("quote-suspect", "warning")}


def test_sketches_are_started_anew_only_when_most_are_of_files_that_are_gone(bare, monkeypatch):
    monkeypatch.setattr(sketches, "_SPARE", 0)
    discarded = calls(monkeypatch, Cache, "discard")
    names = [f"wiki/page-{number}.md" for number in range(12)]
    for name in names:
        bare.write(name, f"# {name}\n")
    bare.commit()
    bare.verify()
    bare.write("wiki/pier.md", "# Pier\n")
    bare.verify(base="main")
    assert not discarded
    bare.git("rm", "-q", *names)
    bare.commit()
    bare.verify()
    assert discarded
