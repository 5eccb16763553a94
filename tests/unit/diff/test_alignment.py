"""Properties of the alignment, and of verdicts that rest on it. Each is tried on seeded changes."""

from collections import Counter

import pytest
from harbour import changed
from repeats import repeats
from repos import Repo
from writers.trial import trial

import verifier
from verifier.claims.statements import statements
from verifier.diff.align import Kind, align
from verifier.diff.diff import diff_of


def test_every_statement_is_accounted_for_once(bare):
    kinds = Counter()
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
                assert (fate.kind is Kind.REMOVED) == (not fate.parts), seed
                assert (fate.kind is Kind.SPLIT) == (len(fate.parts) > 1), seed
                assert fate.kind is not Kind.KEPT or fate.new.words == fate.old.words, seed
                kinds[fate.kind] += 1
    assert set(kinds) == set(Kind)


def test_a_tree_against_itself_gives_nothing(bare):
    for seed in range(repeats(4, of=100)):
        with changed(bare, seed) as (_, change):
            said = [statement for page in change.head.pages() for statement in statements(change.head, page)]
            alignment = align(said, said)
            assert [(fate.kind, fate.parts) for fate in alignment.fates.values()] == [(Kind.KEPT, (s,)) for s in said]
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
