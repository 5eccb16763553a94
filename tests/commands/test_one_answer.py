"""Over random histories, `why`, `disputes` and `changes` tell the same story."""

import json
import random

import pytest
from repeats import repeats
from repos import Repo

from verifier.cli.wiki.main import main

THINGS = ["pump", "valve", "filter", "boiler", "gauge", "nozzle", "rotor", "gasket", "piston", "sensor", "tank", "hose"]
PAGES = ["north", "south", "west"]


class History:
    """A wiki without sidecars, edited by hand once a day."""

    def __init__(self, repo, seed):
        self.repo, self.random, self.days = repo, random.Random(seed), []
        self.claims = {}  # by thing
        self.things = list(THINGS)

    @property
    def today(self):
        return f"2026-03-{len(self.days) + 1:02}"

    def some(self, **wanted):
        fitting = [claim for claim in self.claims.values() if all(claim[key] == wanted[key] for key in wanted)]
        return self.random.choice(fitting) if fitting else {}

    def add(self):
        thing = self.things.pop()
        self.repo.write(f"raw/{thing}.md", f"The {thing} lasts 10 years.\n")
        claim = {"thing": thing, "page": self.random.choice(PAGES), "since": self.today, "word": "generaly"}
        self.claims[thing] = claim | {"disputed": None, "listed": None}

    def move(self):
        self.some().update(page=self.random.choice(PAGES))

    def mend_a_typo(self):
        self.some(disputed=None).update(word="generally")

    def dispute(self):
        if claim := self.some(disputed=None):
            self.repo.write(
                f"raw/{claim['thing']}-new.md", f"Wear ends it after 7 years, said of the {claim['thing']}.\n"
            )
            claim.update(disputed=self.today, listed=["Contested"])

    def relist(self):
        if listed := [claim for claim in self.claims.values() if claim["disputed"]]:
            self.random.choice(listed)["listed"] = self.random.choice([["Settled"], ["Contested", "Settled"]])

    def section(self, claim):
        thing = claim["thing"]
        said = f"The {thing} {claim['word']} lasts 10 years.[^{thing}]"
        notes = f'[^{thing}]: {thing}.md — "The {thing} lasts 10 years."\n'
        if claim["disputed"]:
            update = f"**Updated {claim['disputed']} per a test [^{thing}-new]:** wear ends it after 7 years."
            said = f"::: disputed\n\n{said}\n\n{update}\n\n:::"
            notes += f'\n[^{thing}-new]: {thing}-new.md — "Wear ends it after 7 years"\n'
        return f"## {thing}\n\n{said}\n\n{notes}"

    def commit(self):
        for page in PAGES:
            sections = [self.section(claim) for claim in self.claims.values() if claim["page"] == page]
            self.repo.write(f"wiki/{page}.md", "\n".join([f"# {page}\n", *sections]))
        overview = "# Overview\n"
        for heading in ("Contested", "Settled"):
            listed = [claim for claim in self.claims.values() if heading in (claim["listed"] or ())]
            links = "".join(f"- [{claim['thing']}]({claim['page']}.md#{claim['thing']})\n" for claim in listed)
            overview += f"\n## {heading} claims\n\n{links}"
        self.repo.write("wiki/overview.md", overview)
        self.repo.env |= dict.fromkeys(("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"), f"{self.today}T12:00:00Z")
        self.days.append(self.today)
        return self.repo.commit()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(repeats(1, of=5)))
def test_the_commands_agree(tmp_path, seed, monkeypatch, capsys):
    def wiki(*arguments):
        assert main([*arguments, "--format", "json"]) == 0
        return json.loads(capsys.readouterr().out)

    repo = Repo(tmp_path)
    repo.git("init", "-q", "-b", "main")
    monkeypatch.chdir(tmp_path)
    history = History(repo, seed)
    history.add()
    last, states, added = history.commit(), {}, dict.fromkeys(history.claims, history.days[0])
    for _ in range(11):
        history.random.choice([history.add, history.move, history.mend_a_typo, history.dispute, history.relist])()
        before, last = last, history.commit()
        changes = wiki("changes", "--since", before)
        for dispute in changes["disputes"]:
            states[dispute["title"]] = "settled" if dispute["change"] == "settled" else "open"
        for claim in changes["claims"]:
            if claim["change"] == "added" and "lasts" in claim["text"]:
                assert added.setdefault(claim["text"].split()[1], history.days[-1]) == history.days[-1]
        assert states == {dispute["section"]: dispute["status"] for dispute in wiki("disputes")["disputes"]}

    assert added == {thing: claim["since"] for thing, claim in history.claims.items()}
    for thing, since in added.items():
        for day in history.random.sample(history.days, 3):
            answers = wiki("why", f"{thing} lasts", "--as-of", day)["answers"]
            dates = [answer["since"] for answer in answers if answer["statement"].startswith(f"The {thing} ")]
            is_replaced = (history.claims[thing]["disputed"] or "9") <= day
            assert dates == ([since] if since <= day and not is_replaced else []), (thing, day)
