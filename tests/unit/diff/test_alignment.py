"""Properties of the alignment, and of verdicts that rest on it. Each is tried on seeded changes."""

import pytest
from harbour import changed
from repeats import repeats
from repos import Repo
from writers.trial import trial

import verifier
from verifier.claims.statements import statements
from verifier.diff.align import align
from verifier.diff.diff import diff_of
from verifier.gate.call import Call
from verifier.gate.opening import open_change


def kind_of(alignment, fate):
    if len(fate.parts) != 1:
        return "split" if fate.parts else "removed"
    if fate.new.words == fate.old.words:
        return "kept" if fate.new.page.path == fate.old.page.path else "moved"
    return "joined" if len(alignment.origins(fate.new)) > 1 else "reworded"


def test_every_statement_is_accounted_for_once(bare):
    kinds = set()
    for seed in range(repeats(25, of=300)):
        with changed(bare, seed) as (_, change):
            alignment = diff_of(change).alignment
            before = [old for page, _ in change.edited for old in statements(change.base, page)]
            after = [new for page in change.written for new in statements(change.head, page)]
            assert list(alignment.fates) == before, seed
            for new in after:
                assert alignment.added.count(new) + bool(alignment.origins(new)) == 1, (seed, new.text)
            for fate in alignment.fates.values():
                assert len(set(fate.parts)) == len(fate.parts), seed
                assert all(fate.old in alignment.origins(new) for new in fate.parts), seed
                kinds.add(kind_of(alignment, fate))
    assert kinds == {"kept", "moved", "reworded", "split", "joined", "removed"}


def test_a_tree_against_itself_gives_nothing(bare):
    for seed in range(repeats(4, of=100)):
        with changed(bare, seed) as (_, change):
            said = [statement for page in change.head.pages() for statement in statements(change.head, page)]
            alignment = align(said, said)
            assert [fate.parts for fate in alignment.fates.values()] == [(statement,) for statement in said]
            assert not alignment.added
        for number in range(3):  # so that every page is compared
            bare.append(f"wiki/p{number}.md", "\n")
        assert not bare.verify(since="HEAD").findings, seed


@pytest.mark.slow
@pytest.mark.parametrize("is_honest", [True, False])
def test_squashing_changes_no_verdict(tmp_path, is_honest):
    repo = Repo(tmp_path)
    repo.git("init", "-q")

    def found(head):
        report = verifier.verify(tmp_path, base="main", head=head, trust="base", ignore=["section-trespass"])
        return [(finding.rule, finding.severity, finding.fingerprint) for finding in report.findings]

    for seed in range(1000, 1000 + repeats(4, of=200)):
        trial(tmp_path, seed, is_honest)
        squashed = repo.git("commit-tree", "topic^{tree}", "-p", "main", "-m", "squashed").strip()
        assert found("topic") == found(squashed), seed


def test_a_heading_is_not_joined_with_a_sentence_of_another_page(bare):
    bare.write("wiki/old.md", "# Old\n\n## Winter timetable\n")
    base = bare.commit()
    bare.write("wiki/old.md", "# Old\n")
    bare.write("wiki/new.md", "# New\n\nDogs may travel on deck while the winter timetable is in force.\n")
    changes = bare.json("changes", "--since", base, command="wiki")
    assert [statement["change"] for statement in changes["statements"]] == ["added"]


@pytest.mark.parametrize(
    ("others", "now", "is_paired"),
    [
        (0, "It has 415 berths and 48 cranes.", True),
        (250, "It has 415 berths and 48 cranes.", False),
        (250, "Its berths number 1,147, and its cranes 157.", True),
    ],
)
def test_among_many_new_statements_a_few_words_pair_none_on_another_page(bare, others, now, is_paired):
    bare.write("wiki/leith.md", "# Leith\n\nIt has 1,147 berths and 157 cranes.\n")
    bare.commit()
    bare.write("wiki/leith.md", "# Leith\n")
    bare.write(
        "wiki/hull.md", f"# Hull\n\n{now}\n\n" + "".join(f"- Tide {number} is high.\n" for number in range(others))
    )
    with open_change(Call(root=bare.path, since="HEAD")) as (_, change):
        *_, fate = diff_of(change).alignment.fates.values()
        assert [new.text for new in fate.parts] == ([now] if is_paired else [])
