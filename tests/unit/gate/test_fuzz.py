"""No input crashes a parser or the gate, and every position lies inside its file."""

import json
import os

import fuzzing
import pytest
from fuzzing import BELIEF, BELIEF_KEYS, CUES, INLINE, NAMES, ODD, OPENERS, SAID, VALUES, WORDS, YAML, encoded
from hypothesis import given, settings
from hypothesis import strategies as st
from repeats import repeats
from repos import Repo

pytestmark = pytest.mark.slow


def examples(count):
    """FUZZ_TIMES=20 searches twenty times as long. The deadline is for a hang."""
    return settings(max_examples=repeats(count // 3, of=count) * int(os.environ.get("FUZZ_TIMES", 1)), deadline=10_000)


def run_of(fragments, most=10):
    return st.lists(st.sampled_from(fragments), max_size=most).map("".join)


def joined(*parts):
    return st.tuples(*(st.just(part) if isinstance(part, str) else part for part in parts)).map("".join)


def as_json(documents):
    """Whole, or with a stretch cut out."""
    whole = st.builds(json.dumps, documents, indent=st.sampled_from([None, 1]))
    return whole | whole | st.builds(lambda text, at: text[:at] + text[at + 3 :], whole, st.integers(0, 200))


def objects(keys):
    return st.dictionaries(st.sampled_from(keys), st.sampled_from(VALUES), max_size=4)


inline = run_of(INLINE)
citation = joined(run_of(NAMES + ODD, 3), ' — "', run_of(WORDS + ODD, 5), '"', run_of(INLINE, 3)) | inline
line = joined(run_of(OPENERS, 2), inline, st.sampled_from(["\n", "\n\n", ""]))
claim = joined(inline, "[^1]", run_of(INLINE, 3), "\n\n")
dispute = joined("::: disputed\n\n", claim, "**Updated 2026-01-02 per it [^2]:** ", line, "\n\n:::\n\n")
blocks = st.lists(line | claim | dispute, max_size=6)
NOTES = f'\n\n[^1]: source.md — "{SAID}"\n[^2]: other.md — "The cache holds nine entries"\n'
page = joined(blocks.map("".join), st.sampled_from([NOTES, ""]))
SUPERSEDED = {"belief_id": "b", "superseded_at": "2026-01-02", "superseded_by_belief_id": "a"}
belief = st.builds(
    lambda more, changes: BELIEF | more | changes,
    st.sampled_from([{}, SUPERSEDED | {"supersession_reason": "elaborated"}]),
    objects(BELIEF_KEYS),
)
sidecar = st.fixed_dictionaries({"page": st.just("page.md"), "beliefs": st.lists(belief, max_size=3)})
operations = st.lists(objects(fuzzing.OPERATION_KEYS) | st.sampled_from(VALUES), max_size=3)
plan = st.fixed_dictionaries({"source": st.just("a.md"), "operations": operations})


@examples(300)
@given(page | st.binary())
def test_any_page_is_parsed_in_place(text):
    fuzzing.check_page(encoded(text))


@examples(120)
@given(page)
def test_any_page_is_judged(text):
    fuzzing.check_gate(encoded(text))


@pytest.mark.parametrize(
    "text", ["[^1]: $$a$$", "[^1]: ```\n    a", "[^1]: a|b\n    -|-", "---\nid:\xa0a\nb: [\n---\n"]
)
def test_a_page_that_once_failed_is_judged(text):
    fuzzing.check_gate(encoded(text))


@examples(120)
@given(citation)
def test_any_citation_is_judged(text):
    fuzzing.check_citation(encoded(text))


@examples(120)
@given(run_of(YAML))
def test_any_frontmatter_is_judged(text):
    fuzzing.check_frontmatter(encoded(text))


@examples(120)
@given(as_json(sidecar | objects(["page", "beliefs"])))
def test_any_sidecar_is_judged(text):
    fuzzing.check_sidecar(encoded(text))


@examples(300)
@given(as_json(plan | objects(["source", "operations", "no_change"])))
def test_any_plan_is_read_or_refused_at_one_of_its_lines(text):
    fuzzing.check_plan(encoded(text))


@examples(400)
@given(run_of(CUES, 20), st.sampled_from(["a.vtt", "a.srt", "a.md", "a.txt", "a.html", "a.json"]))
def test_a_match_in_any_source_lies_inside_it(text, name):
    fuzzing.check_source(encoded(text), name)


@pytest.fixture(scope="module")
def repo(tmp_path_factory):
    repo = Repo(tmp_path_factory.mktemp("fuzz"))
    for name, text in fuzzing.WIKI.items():
        repo.write(name, text)
    repo.git("init", "-q", "-b", "main")
    repo.commit()
    return repo


@examples(25)
@given(blocks, blocks, blocks)
def test_any_edit_is_judged(repo, kept, lost, added):
    fuzzing.check_change(repo, *(encoded("".join(kept + more) + NOTES) for more in (lost, added)))
