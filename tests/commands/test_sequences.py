"""Random sequences of writes: the strict gate passes each commit, and the whole range."""

import json
import random

import pytest
from plans import assert_sound
from repeats import repeats

from verifier.cli.wiki.main import main

THINGS = ["pump", "valve", "filter", "hose", "boiler", "gauge", "tank", "nozzle", "rotor", "gasket", "piston", "sensor"]


class Writer:
    def __init__(self, repo, seed, capsys):
        self.repo, self.random, self.capsys = repo, random.Random(seed), capsys
        self.things = self.random.sample(THINGS, len(THINGS))
        self.pages = {}  # by name: the thing that it is about
        self.disputed, self.count = set(), 0

    def wiki(self, *arguments):
        before = self.repo.head
        assert main([*arguments, "--format", "json"]) == 0, self.capsys.readouterr()
        assert self.repo.verify(since=before).errors == 0
        return json.loads(self.capsys.readouterr().out)

    def apply(self, said, *operations):
        self.count += 1
        self.repo.write(f"raw/note-{self.count}.md", f"{said}\n")
        excused = [
            {"page": page["page"], "reason": "read"}
            for page in self.wiki("plan", f"note-{self.count}.md")["candidates"]
        ]
        plan = {"source": f"raw/note-{self.count}.md", "operations": list(operations), "no_change": excused}
        self.repo.write(".git/plan.json", json.dumps(plan))
        self.wiki("apply", ".git/plan.json")

    def some_page(self):
        return self.random.choice(sorted(self.pages))

    def new_page(self):
        thing, said = self.things.pop(), "The {} lasts 10 years."
        layout = self.random.choice(["{}", "Mind this. {} And so on.", "- One\n- {}", "> {}"]).format(
            said.format(thing) + "[^a]"
        )
        content = f'# {thing}\n\n## Life\n\n{layout}\n\n[^a]: note-{self.count + 1}.md — "{said.format(thing)}"\n'
        self.apply(
            said.format(thing),
            {"op": "stage_new_page", "topic": self.random.choice(["", "parts"]), "slug": thing, "content": content},
        )
        self.pages[thing] = thing

    def hedge(self):
        page = self.some_page()
        said = f"A {self.pages[page]} now wears out after {self.count + 20} years."
        self.apply(
            said, {"op": "stage_hedge", "page": page, "existing_claim": "lasts 10 years", "claim": said, "quote": said}
        )
        self.disputed.add(page)

    def merge(self):
        page, place = self.some_page(), f"zone {self.count}"
        claim = f"It does so in {place}." if page in self.disputed else f", also in {place}."
        said = f"The {self.pages[page]} holds up in {place}."
        self.apply(
            said, {"op": "stage_merge", "page": page, "existing_claim": "lasts 10 years", "claim": claim, "quote": said}
        )

    def cross_ref(self):
        self.apply("Nothing new.", {"op": "stage_cross_ref", "from": self.some_page(), "to": "limits"})

    def rename(self):
        page = self.some_page()
        self.wiki("rename", page, f"wiki/{self.random.choice(['a', 'b/c'])}/{page}x.md")
        self.pages[f"{page}x"] = self.pages.pop(page)
        self.disputed |= {f"{page}x"} if page in self.disputed else set()

    def settle(self):
        for page in sorted(self.disputed & self.pages.keys())[:1]:
            self.wiki("settle", f"{page}#life", "--reason", "measured")

    def supersede(self):
        old = self.some_page()
        self.new_page()
        self.wiki("supersede", old, "--with", list(self.pages)[-1], *self.random.choice([[], ["--merge"]]))
        del self.pages[old]

    def log(self):
        self.wiki(
            "append-log",
            *self.random.choice([[], [self.some_page()]]),
            "--actor",
            "scribe",
            "--entry",
            f"saw [[{self.some_page()}]]",
        )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(repeats(1, of=6)))
def test_any_sequence_of_writes_passes_the_strict_gate(acme, seed, monkeypatch, capsys):
    monkeypatch.chdir(acme.path)
    writer = Writer(acme, seed, capsys)
    writer.new_page()
    published = acme.head
    moves = [
        writer.new_page,
        writer.hedge,
        writer.hedge,
        writer.merge,
        writer.merge,
        writer.cross_ref,
        writer.rename,
        writer.settle,
        writer.supersede,
        writer.log,
    ]
    for _ in range(11):
        writer.random.choice(moves)()
    assert_sound(acme)
    assert_sound(acme, published)
