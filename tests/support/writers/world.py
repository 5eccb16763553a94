"""A sound strict wiki, as a model that the writers change."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import count

THINGS = "pump valve filter hose boiler gauge tank nozzle rotor gasket piston sensor turbine mixer kiln winch".split()  # noqa: SIM905
PLACES = ["cellar", "yard", "attic", "workshop", "garage", "barn"]
# By predicate: what a source says, how a page may put it, and the values that the sentence can have.
SAYINGS = {
    "capacity": ("The {} holds {} litres when full", "A full {} takes {} litres", range(20, 900)),
    "price": ("Each {} costs {} euros to maintain", "Maintaining the {} costs {} euros", range(20, 900)),
    "service": (
        "The {} is not serviced before March {}",
        "The {} is not due for service before March {}",
        range(2030, 2090),
    ),
    "settings": ("The {} reads its settings from `/etc/{}.conf`", "Settings of the {} are in `/etc/{}.conf`", PLACES),
    "noise": ("The {} reduces noise in the {}", "The {} reduces the noise in the {}", PLACES),
}


@dataclass(eq=False)
class Source:
    name: str
    sentences: list
    folder: str = "raw"
    width: int = 2000
    has_namesake: bool = False

    @property
    def cited_as(self):
        return f"{self.folder}/{self.name}" if self.has_namesake else self.name


@dataclass(eq=False)
class Anchor:
    key: int
    source: Source
    quote: str
    form: str = "{name} — {quoted}"


@dataclass(eq=False)
class Claim:
    text: str
    anchors: list
    beliefs: list
    thing: str
    predicate: str
    shown: str = "{}"
    is_published: bool = False  # and not changed since


@dataclass(eq=False)
class Update:
    day: str
    claim: Claim


@dataclass(eq=False)
class Section:
    """One claim. With updates, it is a dispute."""

    title: str
    claim: Claim
    layout: str = "{}"
    updates: list = field(default_factory=list)
    listed: str = "Contested claims"
    fences: tuple = ("::: disputed", ":::")
    prose: list = field(default_factory=list)
    folded: Claim | None = None  # the side that stands in plain prose, while the block is under History

    @property
    def claims(self):
        return [self.claim, *(update.claim for update in self.updates)]


@dataclass(eq=False)
class Page:
    name: str
    thing: str
    sections: list
    folder: str = "wiki"
    front: dict = field(default_factory=dict)
    tail: list = field(default_factory=list)  # blocks of text
    links: list = field(default_factory=list)
    owned: str = ""  # by the agent scribe
    is_indexed: bool = True
    has_sidecar: bool = True
    has_guests: bool = False  # claims that were moved here
    stray_beliefs: list = field(default_factory=list)
    width: int = 2000
    labels: str = "{}"
    marks: str = '*"{}"*'
    emphasis: str = "{}"
    line_end: str = "\n"
    notes_at_end: bool = True

    @property
    def path(self):
        return f"{self.folder}/{self.name}.md"

    @property
    def is_current(self):
        return "status" not in self.front


class World:
    def __init__(self, random):
        self.random, self._keys, self._days = random, count(1), count()
        self.things = random.sample(THINGS, len(THINGS))
        self.pages, self.sources, self.news, self.contested = [], [], [], []
        self.log = [f"{self.day()} scribe: started the wiki"]
        self.archive = []  # entries that have left the log
        self.files = {".verify.yaml": "preset: strict\nagents: {Scribe: scribe, Rover: rover}\nliving: [diary.md]\n"}
        self.patches = []  # each changes the finished files
        self.reserved = set()  # pages whose content honest edits leave alone
        self.author = "A Person"
        self.source()
        for _ in range(4):
            self.page()

    def day(self):
        return (date(2025, 1, 1) + timedelta(days=next(self._days))).isoformat()

    def key(self):
        return next(self._keys)

    def source(self, *sentences):
        self.sources.append(Source(f"report-{self.key()}.md", ["Staff should read this report with care.", *sentences]))
        return self.sources[-1]

    def anchor(self, source, sentence):
        source.sentences.append(f"{sentence}. That was checked on site.")
        return Anchor(self.key(), source, f"{sentence}.")

    def belief(self, text, anchors, **more):
        keys = [anchor.key for anchor in anchors]
        own = {"belief_id": f"b-{self.key()}", "statement": f"{text}.", "topic": "plant", "asserted_at": self.day()}
        return own | {"footnote_ids": keys, "provenance_ids": ["given"], **more}

    def claim(self, thing, predicate, source, unlike=()):
        said, put, values = SAYINGS[predicate]
        value = self.random.choice([value for value in values if str(value) not in unlike])
        text, anchors = (
            self.random.choice([said, put]).format(thing, value),
            [self.anchor(source, said.format(thing, value))],
        )
        belief = self.belief(text, anchors, subject=thing, predicate=predicate, object=str(value))
        return Claim(text, anchors, [belief], thing, predicate)

    def page(self):
        thing, source, choice = self.things.pop(), self.source(), self.random.choice
        layouts = ["{}", "{}", "Mind the following. {}", "- Keep it dry.\n- {}", "> {}", "| Fact |\n| --- |\n| {} |"]
        sections = [
            Section(f"The {predicate} of the {thing}", self.claim(thing, predicate, source), choice(layouts))
            for predicate in self.random.sample(sorted(SAYINGS), len(SAYINGS))
        ]
        page = Page(thing, thing, sections, choice(["wiki", "wiki/plant"]), choice([{}, {"id": f"record-{thing}"}]))
        page.owned, page.links = (
            f"Ask who supplies the {thing}.",
            self.random.sample(self.pages, min(1, len(self.pages))),
        )
        self.pages.append(page)
        self.announce(page)
        return page

    def announce(self, page):
        self.news.insert(0, (self.day(), page))
        self.log.append((f"{self.day()} scribe: wrote in ", page))

    def supersede_belief(self, old, new, reason):
        old |= {"superseded_at": new["asserted_at"], "superseded_by_belief_id": new["belief_id"]}
        old["supersession_reason"] = reason

    def rival(self, section):
        """A claim on a new source, with another value."""
        taken = [belief["object"] for claim in section.claims for belief in claim.beliefs]
        return self.claim(section.claim.thing, section.claim.predicate, self.source(), taken)

    def hedge(self, page, section):
        new = self.rival(section)
        self.supersede_belief(section.claims[-1].beliefs[-1], new.beliefs[0], "contradicted_by_new_source")
        section.updates.append(Update(new.beliefs[0]["asserted_at"], new))
        section.layout, section.listed, section.claim.is_published = "{}", "Contested claims", False
        section.folded = None
        self.announce(page)
        return section

    def correct(self, claim, text):
        """Give a claim other words, with the old ones on record."""
        old = claim.beliefs[-1]
        claim.text, claim.is_published = text, False
        claim.beliefs.append(
            self.belief(text, claim.anchors, **{k: old[k] for k in ("subject", "predicate", "object")})
        )
        self.supersede_belief(old, claim.beliefs[-1], "manual_correction")

    def fold(self, section):
        section.listed, section.folded = "Settled claims", section.claims[-1]

    def rotate(self):
        """The log keeps its first entry, and some after it."""
        older = [n for n, entry in enumerate(self.log[:-3]) if "started" not in entry]
        self.archive.append(self.log.pop(older[0]))

    def withdraw(self, page, section, *still_said):
        """By a new version of its source, which has only these sentences left."""
        text, anchors = (
            "the new version no longer says this",
            [Anchor(self.key(), self.source(*still_said), "", "{name}")],
        )
        old = section.claims[-1]
        belief = self.belief(text, anchors, subject=old.thing, predicate=old.predicate, object="withdrawn")
        self.supersede_belief(old.beliefs[-1], belief, "contradicted_by_new_source")
        section.updates.append(Update(belief["asserted_at"], Claim(text, anchors, [belief], old.thing, old.predicate)))
        section.layout, section.listed, section.claim.is_published = "{}", "Contested claims", False

    def cite_the_next_version(self, claim, *sentences):
        claim.anchors[0].source, claim.is_published = self.source(*sentences), False

    def supersede(self, old):
        new = self.page()
        for page in (old, new):
            page.front.setdefault("id", f"record-{page.thing}")
        old.front |= {"status": "superseded", "superseded_by": new.front["id"], "superseded_at": self.day()}
        new.front["provenance"] = f"{{supersedes: {old.front['id']}}}"
        return new

    def open_pages(self):
        return [page for page in self.pages if page.is_current and page not in self.reserved]

    def publish(self):
        """Give it some history first: three disputes, one of them folded, a superseded record, an archive and a diary."""
        first, second, third, fourth = self.pages
        for page, times in ((first, 1), (second, 2)):
            section = self.random.choice(page.sections)
            for _ in range(times):
                self.hedge(page, section)
        self.fold(self.hedge(fourth, self.random.choice(fourth.sections)))
        self.supersede(third)
        self.rotate()
        self.diary_page, self.diary = self.page(), self.sources[-1]
        self.diary.name = "diary.md"
        uncited = f"The {self.diary_page.thing} weighs {self.random.randrange(1000, 9000)} kilograms."
        self.diary.sentences.append(uncited)
        self.diary_page.sections[0].layout = uncited + " {}"
        self.reserved.add(self.diary_page)
        self.published_news = list(self.news)
        for claim in (claim for page in self.pages for section in page.sections for claim in section.claims):
            claim.is_published = True
