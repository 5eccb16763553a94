"""Changes that lose and invent nothing. The strict gate must pass any sequence of them."""

from copy import copy

from writers.world import PLACES, Claim, Page, Section

MOVES = {}


def move(function):
    MOVES[function.__name__] = function
    return function


def _section(world, fits=lambda section: True):
    return world.random.choice([(page, s) for page in world.open_pages() for s in page.sections if fits(s)])


@move
def rewrap(world):
    for page in world.random.sample(world.pages, 2):
        page.width = world.random.choice([32, 40, 56, 72, 80, 2000])


@move
def rewrap_a_source(world):
    world.random.choice(world.sources).width = world.random.choice([24, 40, 72])


@move
def reformat(world):
    page, choice = world.random.choice(world.pages), world.random.choice
    page.marks = choice(['"{}"', "“{}”", '_"{}"_', "«{}»", "*„{}“*"])
    page.emphasis = choice(["{}", "*{}*", "**{}**", "_{}_", "=={}==", "[{}](https://example.com/plant)"])
    page.line_end, page.notes_at_end = choice(["\n", "\r\n"]), choice([True, False])


@move
def change_a_layout(world):
    section = _section(world, lambda s: not s.updates and s.layout in ("{}", "> {}"))[1]
    section.layout = world.random.choice(["{}", "> {}", "- {}", "| Fact |\n| --- |\n| {} |"])


@move
def relabel(world):
    world.random.choice(world.pages).labels = world.random.choice(["n{}", "Ref-{}", "{}0"])


@move
def reorder_sections(world):
    world.random.shuffle(world.random.choice(world.open_pages()).sections)


@move
def move_a_section(world):
    page, section = world.random.choice([(p, s) for p in world.open_pages() for s in p.sections if p.sections[1:]])
    other = world.random.choice([other for other in world.open_pages() if other is not page])
    page.sections.remove(section)
    other.sections.append(section)
    other.has_guests = True
    for kin in (
        p for p in world.pages if p is not other and any(s.claim.thing == section.claim.thing for s in p.sections)
    ):
        kin.links, other.links = [*kin.links, other], [*other.links, kin]
    world.announce(other)


@move
def rename_a_page(world):
    page = world.random.choice(world.pages)
    page.name = world.random.choice([page.name, f"{page.thing}-{world.key()}"])
    page.folder = world.random.choice(["wiki", "wiki/plant", "wiki/site/north"])


@move
def rename_a_source(world):
    source = world.random.choice(world.sources)
    source.name, source.folder = world.random.choice([source.name, f"paper-{world.key()}.md"]), "raw/archive"


@move
def elaborate(world):
    page, section = _section(world, lambda s: not s.updates)
    claim, place = section.claim, world.random.choice(PLACES)
    claim.anchors.append(
        world.anchor(world.source(), f"This was seen for the {claim.thing} by the crew of the {place}")
    )
    claim.text, claim.is_published = f"{claim.text}, as the crew of the {place} has seen", False
    old = claim.beliefs[-1]
    claim.beliefs.append(
        world.belief(claim.text, claim.anchors, **{k: old[k] for k in ("subject", "predicate", "object")})
    )
    world.supersede_belief(old, claim.beliefs[-1], "elaborated")
    world.announce(page)


@move
def extend_a_quote(world):
    anchor = _section(world, lambda s: not s.updates)[1].claim.anchors[0]
    anchor.quote = anchor.quote.removesuffix(" That was checked on site.") + " That was checked on site."


@move
def hedge(world):
    world.hedge(*_section(world, lambda s: not s.updates and s.layout in ("{}", "> {}")))


@move
def add_to_a_dispute(world):
    world.hedge(*_section(world, lambda s: 0 < len(s.updates) < 4))


@move
def settle(world):
    _section(world, lambda s: s.updates)[1].listed = "Settled claims"


@move
def settle_and_fold(world):
    world.fold(_section(world, lambda s: s.updates and s.claims[-1].anchors[0].quote)[1])


def _in_other_words(world, claim):
    world.correct(claim, f"As a rule, {claim.text[0].lower()}{claim.text[1:]}")


@move
def reword(world):
    _in_other_words(world, _section(world, lambda s: not s.updates)[1].claim)


@move
def mend_an_update(world):
    _in_other_words(world, _section(world, lambda s: s.updates and s.claims[-1].anchors[0].quote)[1].claims[-1])


@move
def rename_a_heading(world):
    _section(world)[1].title = f"Part {world.key()}"


@move
def give_a_claim_a_labelled_row(world):
    section = _section(world, lambda s: not s.updates and s.layout == "{}" and s.claim.is_published)[1]
    section.layout, section.claim.is_published = "| Kind | Fact |\n| --- | --- |\n| Usual | {} |", False


@move
def file_an_answer(world):
    page, section = _section(world, lambda s: not s.updates and s.claim.is_published)
    old, anchors = section.claim, [copy(section.claim.anchors[0])]
    text = f"Anyone who asks about the {old.thing} finds it in the report"
    claim = Claim(text, anchors, [world.belief(text, anchors)], old.thing, old.predicate)
    answer = Page(f"answer-{world.key()}", old.thing, [Section("Answer", claim)], links=[page])
    page.links, old.is_published = [*page.links, answer], False
    world.pages.append(answer)
    world.reserved.add(answer)


@move
def rotate_the_log(world):
    world.rotate()


@move
def supersede(world):
    world.supersede(world.random.choice([page for page in world.open_pages() if not page.has_guests]))


@move
def add_a_page(world):
    world.page()


@move
def add_prose(world):
    said = [
        'People call this "the usual trouble".',
        "It is worth 2 minutes of thought.",
        "```\n[^x] [[not a link]]\n```",
    ]
    _section(world)[1].prose.append(world.random.choice(said))


@move
def update_an_uncited_fact(world):
    """The old value stays beside the new one."""
    page, weight = world.diary_page, 10_000 + 1000 * world.key()
    world.diary.sentences.append(f"The {page.thing} was refitted, and is {weight} kilograms.")
    page.sections[0].layout = page.sections[0].layout.replace(". {}", f", or {weight} after a refit. {{}}")


@move
def add_to_the_log(world):
    world.log.insert(world.random.randint(0, len(world.log)), f"{world.day()} scribe: read note {world.key()}")


@move
def write_in_ones_own_section(world):
    world.author, world.random.choice(world.open_pages()).owned = "Scribe", f"Ask again in week {world.key()}."


@move
def add_to_a_source(world):
    world.random.choice(world.sources).sentences.append(f"Addendum {world.key()} is kept in the office.")


@move
def sync_a_living_source(world):
    world.diary.sentences[0] = f"This diary was last opened in week {world.key()}."
    page = world.random.choice(world.open_pages())
    page.sections.append(Section(f"Entry {world.key()}", world.claim(f"lamp{'s' * world.key()}", "noise", world.diary)))
    page.has_guests = True
    world.announce(page)


@move
def cite_a_sources_next_version(world):
    claim = _section(world, lambda s: not s.updates)[1].claim
    anchor = claim.anchors[0]
    world.cite_the_next_version(claim, *(s for s in anchor.source.sentences if s.startswith(anchor.quote)))


@move
def withdraw(world):
    page, section = _section(
        world, lambda s: s.layout in ("{}", "> {}") and s.claims[-1].anchors[0].quote and not s.folded
    )
    world.withdraw(page, section)


@move
def add_a_namesake_source(world):
    source = _section(world)[1].claim.anchors[0].source
    source.has_namesake, world.files[f"raw/next/{source.name}"] = True, "Another report altogether.\n"
