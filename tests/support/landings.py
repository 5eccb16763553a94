"""Writers with a clone each, whose branches land on a bare repository by merge, squash and rebase.

The host has no merge driver, and asks the gate before each landing. What the trunk must still say is kept here, apart
from the product: each claim has a made-up name and a figure, and both must stand on one line of a page.
"""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from repos import Repo

INDEPENDENT, UNTOUCHED, UPDATED, STUCK = OUTCOMES = (
    "no page in common, and landed",
    "a page in common, and landed as it was",
    "a page in common, and landed after an update",
    "a page in common, and needed a person",
)
_CLAIM = re.compile(r"^The (\w+) (?:holds|carries) (\d+) (\w+)\.(?=\[\^)", re.MULTILINE)
_NO_CONTENT = ("index", "overview", "log")


@dataclass
class Request:
    writer: Repo
    branch: str
    forked_at: int  # the number of landings before it
    kinds: list = field(default_factory=list)
    claims: dict = field(default_factory=dict)  # a name and a figure, by their source
    retracted: set = field(default_factory=set)
    pages: set = field(default_factory=set)


@dataclass
class Tally:
    outcomes: Counter = field(default_factory=Counter)
    kinds: Counter = field(default_factory=Counter)
    ways: Counter = field(default_factory=Counter)
    stuck: list = field(default_factory=list)  # what each such request did, and what it met
    refused: Counter = field(default_factory=Counter)  # writes that were turned down, and drawn again
    faults: list = field(default_factory=list)


def _pages(repo):
    return sorted(path for path in repo.path.glob("wiki/*.md") if path.stem not in _NO_CONTENT)


class Work:
    """Each public method is one kind of write. It returns the finished process, or None if it has nothing to do."""

    def __init__(self, request, random):
        self.request, self.repo, self.random = request, request.writer, random
        self.page = random.choice(_pages(self.repo) or [None])
        self.text = self.page.read_text("utf-8") if self.page else ""
        plain = re.sub(r"(?s)::: disputed.*?\n:::", "", self.text)
        self.claim = random.choice([*_CLAIM.finditer(plain)] or [None])
        self.added = {}

    def _word(self):
        return "".join(self.random.choice("bdfgklmnprstvz") + self.random.choice("aeiou") for _ in range(4))

    def _source(self, name=None, unit=None):
        name, figure, source = name or self._word(), self.random.randrange(100, 1000), f"{self._word()}.md"
        sentence = f"The {name} holds {figure} {unit or self._word()}."
        self.repo.write(f"raw/{source}", f"{sentence}\n")
        self.added[source] = name, str(figure)
        return source, sentence

    def _section(self):
        source, sentence = self._source()
        label = source.removesuffix(".md")
        return source, f'## {self._word()}\n\n{sentence}[^{label}]\n\n[^{label}]: {source} — *"{sentence}"*\n'

    def _apply(self, source, **operation):
        unrelated = [{"page": page.stem, "reason": "about something else"} for page in _pages(self.repo)]
        plan = {"source": f"raw/{source}", "operations": [operation], "no_change": unrelated}
        return self.repo.run("wiki", "apply", "-", input=json.dumps(plan))

    def _save(self):
        done = self.repo.run("verify", "--fix")
        if not done.returncode:
            self.repo.commit("By hand")
        return done

    def new_page(self):
        name, (source, section) = self._word(), self._section()
        return self._apply(source, op="stage_new_page", topic="", slug=name, content=f"# {name}\n\n{section}")

    def page_by_hand(self):
        name = self._word()
        self.repo.write(f"wiki/{name}.md", "\n".join([f"# {name}\n", *(self._section()[1] for _ in range(3))]))
        return self._save()

    def new_section(self):
        place = self.random.choice([*(found.start() for found in re.finditer("(?m)^## ", self.text)), len(self.text)])
        self.repo.write(self.page, f"{self.text[:place].rstrip()}\n\n{self._section()[1]}\n{self.text[place:]}")
        return self._save()

    def dispute(self):
        if self.claim:
            source, sentence = self._source(self.claim[1], self.claim[3])
            fields = {"existing_claim": self.claim[0], "claim": sentence, "quote": sentence}
            return self._apply(source, op="stage_hedge", page=self.page.stem, **fields)
        return None

    def elaborate(self):
        if self.claim:
            source, sentence = self._source()
            longer = f"{self.claim[0][:-1]}, and t{sentence[1:]}"
            fields = {"existing_claim": self.claim[0], "claim": longer, "quote": sentence}
            return self._apply(source, op="stage_merge", page=self.page.stem, **fields)
        return None

    def reword(self):
        if self.claim and " holds " in self.claim[0]:
            words = ["--claim", self.claim[0], "--to", self.claim[0].replace(" holds ", " carries ")]
            return self.repo.run("wiki", "reword", self.page.stem, *words, "--reason", "plainer")
        return None

    def settle(self):
        contested = self.repo.read("wiki/overview.md").partition("## Contested")[2].partition("## Settled")[0]
        if found := re.findall(r"\]\((\w+)\.md(#\w+)\)", contested):
            side, (page, section) = self.random.choice("12"), self.random.choice(found)
            self.request.pages.add(page)  # it is work on that page, though only the overview may change
            return self.repo.run("wiki", "settle", page + section, "--for", side, "--reason", "seen")
        return None

    def split(self):
        sections = re.findall(r"(?ms)^## .*?(?=^## |\Z)", self.text)
        whole = [each for each in sections if each.count("[^") == 2 and _CLAIM.search(each)]
        if len(sections) > 1 and whole:
            name, section = self._word(), self.random.choice(whole)
            self.repo.write(self.page, self.text.replace(section, ""))
            self.repo.write(f"wiki/{name}.md", f"# {name}\n\n{section}")
            return self._save()
        return None

    def rename(self):
        return self.repo.run("wiki", "rename", self.page.stem, self._word())

    def retract(self):
        if len(sources := re.findall(r"(?m)^\[\^.*?\]: (\w+\.md)", self.text)) > 1:
            done = self.repo.run("wiki", "retract", source := self.random.choice(sources), "--reason", "withdrawn")
            self.request.retracted.update([] if done.returncode else [source])
            return done
        return None

    def log(self):
        return self.repo.run("wiki", "append-log", "--actor", "scribe", "--entry", f"looked at {self._word()}")


_MIX = {
    Work.new_page: 3,
    Work.page_by_hand: 1,
    Work.new_section: 4,
    Work.dispute: 4,
    Work.elaborate: 2,
    Work.reword: 2,
    Work.settle: 2,
    Work.split: 1,
    Work.rename: 1,
    Work.retract: 1,
    Work.log: 1,
}


def update(repo):
    """Bring a branch up to date with nothing but the product. False if that takes a person."""
    return repo.run("wiki", "update").returncode == 0


class Team:
    def __init__(self, folder, writers, seed):
        self.random, self.tally, self.landed = Random(seed), Tally(), []
        self.claims, self.retracted = {}, set()
        self.host, self.server = Repo(folder / "host"), Repo(folder / "server.git")
        self.server.git("init", "-q", "--bare", "-b", "main")
        self.host.git("init", "-q", "-b", "main")
        self.host.git("remote", "add", "origin", self.server.path)
        self.host.run("wiki", "init")
        self.host.git("config", "--remove-section", "merge.wiki-verifier")
        for _ in range(writers):
            work = Work(Request(self.host, "main", 0), self.random)
            assert work.page_by_hand().returncode == 0
            self.claims |= work.added
        self.host.git("push", "-q", "origin", "main")
        self.writers = [self.server.clone(folder / f"writer{number}") for number in range(writers)]
        for number, writer in enumerate(self.writers):
            writer.env = {"GIT_AUTHOR_NAME": f"Writer {number}"}

    def write(self, writer, number):
        """One write, or sometimes two."""
        request, wanted = Request(writer, f"change-{number}", len(self.landed)), self.random.choice([1, 1, 1, 2])
        writer.git("fetch", "-q", "origin", "main")
        writer.git("switch", "-q", "--discard-changes", "--no-track", "-c", request.branch, "origin/main")
        while len(request.kinds) < wanted:
            (kind,), work = self.random.choices([*_MIX], [*_MIX.values()]), Work(request, self.random)
            done = kind(work)
            if done and done.returncode:
                self.tally.refused[kind.__name__] += 1
                writer.git("reset", "-q", "--hard")
                writer.git("clean", "-qfd")
            elif done:
                request.kinds.append(kind.__name__)
                request.claims |= work.added
        request.pages |= self._pages_changed(writer, "origin/main")
        return request

    def _pages_changed(self, repo, since):
        paths = repo.git("diff", "--name-only", "--no-renames", since, "HEAD", "--", "wiki").split()
        return {path.removeprefix("wiki/").partition(".")[0] for path in paths} - {"", *_NO_CONTENT}

    def _combine(self, request, way):
        """False if git finds a conflict. The host is left at the result."""
        host = self.host
        request.writer.git("push", "-qf", "origin", request.branch)
        host.git("fetch", "-q", "origin", request.branch)
        host.git("switch", "-q", "--detach", "FETCH_HEAD" if way == "rebase" else "main")
        command = ["rebase", "main"] if way == "rebase" else ["merge", "--no-commit", f"--{way}", "FETCH_HEAD"]
        if host.run("git", *command).returncode:
            host.git(*(["rebase", "--abort"] if way == "rebase" else ["reset", "-q", "--hard"]))
            return False
        if way != "rebase":
            host.commit(f"Land {request.branch}")
        return True

    def _offer(self, request, way):
        """Why it did not land, if it did not. A retraction has a maintainer's approval."""
        why = "conflict"
        if self._combine(request, way):
            report = self.host.verify(
                since="main", head="HEAD", all=True, trust="head" if request.retracted else "base"
            )
            why = ", ".join(sorted({finding.rule for finding in report.findings if finding.severity == "error"}))
        if not why:
            request.pages |= self._pages_changed(self.host, "main")
            self.host.git("branch", "-f", "main")
        self.host.git("switch", "-q", "main")
        return why

    def land(self, request):
        way = self.random.choice(["no-ff", "squash", "rebase"])
        met = [other for other in self.landed[request.forked_at :] if other.pages & request.pages]
        outcome, why = UNTOUCHED if met else INDEPENDENT, self._offer(request, way)
        if why and not met:
            self.tally.faults.append(f"{request.branch} {request.kinds} met no page of another's, yet: {why}")
            return
        if why:
            request.writer.git("fetch", "-q", "origin", "main")
            way = "squash" if way == "rebase" else way  # a host cannot rebase a merge that resolved a conflict
            outcome = UPDATED if update(request.writer) and not self._offer(request, way) else STUCK
        self.tally.outcomes[outcome] += 1
        self.tally.kinds.update(request.kinds)
        if outcome == STUCK:
            self.tally.stuck.append(f"{request.kinds} after {[other.kinds for other in met]}: {why}")
            request.writer.git("reset", "-q", "--hard")
            request.writer.git("clean", "-qfd")
        else:
            self._publish(request, way)

    def _publish(self, request, way):
        self.landed.append(request)
        self.tally.ways[way] += 1
        self.claims |= request.claims
        self.retracted |= request.retracted
        if self.random.random() < 1 / 3:
            self.fold()
        self.host.git("push", "-q", "origin", "main")
        lines = [line for page in _pages(self.host) for line in page.read_text("utf-8").splitlines()]
        said = [set(re.findall(r"\w+", line)) for line in lines if not line.startswith("[^")]
        for source, claim in list(self.claims.items()):
            if source not in self.retracted and not any(words.issuperset(claim) for words in said):
                self.tally.faults.append(f"{request.branch} {request.kinds} lost the claim {self.claims.pop(source)}")

    def fold(self):
        if (done := self.host.run("wiki", "fold")).returncode:
            self.tally.faults.append(f"the trunk cannot be folded: {done.stdout}{done.stderr}")


def simulate(folder, writers, changes, seed):
    """Every writer has a request open at all times, and a random one lands next."""
    team = Team(folder, writers, seed)
    requests = [team.write(writer, number) for number, writer in enumerate(team.writers[:changes])]
    made = len(requests)
    while requests:
        request = requests.pop(team.random.randrange(len(requests)))
        team.land(request)
        if made < changes:
            requests.append(team.write(request.writer, made))
            made += 1
    team.fold()
    report = team.host.verify()
    team.tally.faults += (f"at the end: {each.rule}" for each in report.findings if each.severity == "error")
    return team.tally
