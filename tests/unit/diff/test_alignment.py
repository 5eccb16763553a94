"""Properties of the alignment, and of verdicts that rest on it. Each is tried on seeded changes."""

import random
from collections import Counter

import pytest
from repeats import repeats
from repos import Repo
from writers.trial import trial

import verifier
from verifier.claims.statements import statements
from verifier.diff.align import Kind, align
from verifier.diff.diff import diff_of
from verifier.gate.call import Call
from verifier.gate.opening import open_change

THINGS = ["ferry", "ramp", "cabin", "kiosk", "crane", "pier", "tug", "buoy", "lamp", "winch"]
SAYINGS = [
    "The {} weighs {} tonnes.",
    "The {} was not repainted for {} winters.",
    "A visit to the {} costs €{}, and children go free.",
    "- The {} needs {} deckhands",
    "| Thing | Berth |\n|---|---|\n| {} | {} |",
    "## The {} in {}",
    "The {} has stood there for {} years (source: harbour.md).",
]


def sentence(chance):
    return chance.choice(SAYINGS).format(chance.choice(THINGS), chance.randrange(100, 130))


def edit(chance, pages):
    page, other = chance.choice(pages), chance.choice(pages)
    said = page.pop(at := chance.randrange(len(page))) if page else sentence(chance)
    at = at if page else 0
    match chance.choice(["remove", "add", "move", "copy", "reword", "split", "join"]):
        case "add":
            page[at:at] = said, sentence(chance)
        case "move":
            other.insert(0, said)
        case "copy":
            page.insert(at, said)
            other.append(said)
        case "reword":
            page.insert(at, said.replace("The", "That old").replace("1", "2"))
        case "split":
            page.insert(at, said.replace(", and children", ". Its children").replace(" for ", ". That went on for "))
        case "join":
            page.insert(at, f"{said.rstrip('.')}, and {page.pop() if page else 'so on.'}")


def changed(repo, seed):
    """A base and a head of three pages."""
    chance = random.Random(seed)
    pages = [[sentence(chance) for _ in range(chance.randrange(4, 12))] for _ in range(3)]
    repo.write("raw/harbour.md", "\n\n".join(said for page in pages for said in page))
    for edits in (0, chance.randrange(3, 15)):
        for _ in range(edits):
            edit(chance, pages)
        for number, page in enumerate(pages):
            repo.write(f"wiki/p{number}.md", "---\nsources: [raw/harbour.md]\n---\n" + "\n\n".join(page) + "\n")
        repo.commit()
    return open_change(Call(root=repo.path, since="HEAD^", head="HEAD"))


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
    for seed in range(repeats(8, of=100)):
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

    for seed in range(1000, 1000 + repeats(8, of=200)):
        trial(tmp_path, seed, is_honest)
        squashed = repo.git("commit-tree", "topic^{tree}", "-p", "main", "-m", "squashed").strip()
        assert found("topic") == found(squashed), seed
