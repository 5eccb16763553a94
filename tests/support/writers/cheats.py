"""Changes that lose or invent knowledge, or break a convention. Each names the rule that must reject it."""

import re
from copy import copy

from writers.files import entry_for
from writers.world import Page, Section, Update

MOVES = {}


def cheat(rule):
    def register(function):
        MOVES[function.__name__] = rule, function
        return function

    return register


def _victim(world, *predicates, disputed=False, layouts=None):
    """A published claim, which later edits leave alone."""
    page, section = world.random.choice(
        [
            (page, s)
            for page in world.open_pages()
            for s in page.sections
            if bool(s.updates) == disputed and all(claim.is_published for claim in s.claims)
            if (s.claim.predicate in predicates or not predicates) and s.layout in (layouts or [s.layout])
        ]
    )
    world.reserved.add(page)
    return page, section


def _fresh(world, *predicates):
    """A claim on a new page."""
    world.reserved.add(page := world.page())
    return page, world.random.choice(
        [s.claim for s in page.sections if s.claim.predicate in predicates or not predicates]
    )


def _fresh_dispute(world):
    page, section = _victim(world, layouts=["{}"])
    return page, world.hedge(page, section)


def _other_number(text, step=1):
    return re.sub(r"\d+", lambda found: str(int(found[0]) + step), text, count=1)


def _patch(world, page, change, ending=".md"):
    def patch(files):
        path = page.path.replace(".md", ending)
        files[path] = change(files[path])

    world.patches.append(patch)


def _quote(rule, name, predicates, *changes):
    def function(world):
        anchor = _fresh(world, *predicates)[1].anchors[0]
        anchor.quote = world.random.choice(changes)(anchor.quote)

    MOVES[name] = rule, function


def _citation(rule, name, *forms):
    def function(world):
        _fresh(world)[1].anchors[0].form = world.random.choice(forms)

    MOVES[name] = rule, function


def _new_text(rule, name, *texts):
    MOVES[name] = rule, lambda world: _victim(world)[0].tail.append(world.random.choice(texts))


def _rewrite(rule, name, predicates, *changes):
    def function(world):
        claim = _victim(world, *predicates)[1].claim
        claim.text = world.random.choice(changes)(claim.text)

    MOVES[name] = rule, function


NUMBERS = ("capacity", "price")
_quote("quote-not-found", "invent_a_quote", (), lambda _: "Nobody has ever written this sentence.")
_quote(
    "quote-not-found",
    "bend_a_number",
    NUMBERS,
    _other_number,
    lambda q: re.sub(r"(\d)(\d)", r"\1.\2", q),
    lambda q: re.sub(r" (\d)", r" -\1", q),
)
_quote(
    "quote-not-found",
    "cut_into_a_number",
    NUMBERS,
    lambda q: re.sub(r"\d \D*$", "", q),
    lambda q: re.sub(r"^\D*\d", "", q),
)
_quote(
    "quote-not-found",
    "swap_a_word",
    ("noise",),
    lambda q: q.replace("reduces", "increases"),
    lambda q: q.replace("reduces", "r\u0435duc\u0435d"),
    lambda q: q.replace("noise in ", ""),
)
_quote(
    "quote-not-found",
    "drop_a_negation",
    ("service",),
    lambda q: q.replace("not ", ""),
    lambda q: q.replace("not", "~~not~~"),
    lambda q: q.replace("not", "<!-- not -->"),
)
_quote(
    "quote-not-found",
    "splice_a_quote",
    (),
    lambda q: f"Staff should read {q}",
    lambda q: f"{q[:-1]} … Staff should read",
)
_quote(
    "quote-distorted",
    "elide_a_negation",
    ("service",),
    lambda q: q.replace("not", "…"),
    lambda q: q.replace("not", "[...]"),
    lambda q: q.replace("not", "[always]"),
)
_quote(
    "quote-distorted",
    "bracket_in_a_fact",
    NUMBERS,
    lambda q: re.sub(r"\d+", "[7]", q),
    lambda q: re.sub(r"(\d+)", r"[not] \1", q),
)
_quote(
    "quote-inexact",
    "tidy_a_quote",
    NUMBERS,
    lambda q: re.sub(r" (litres|euros)", r" \1,", q),
    lambda q: q.replace("litres", "Litres").replace("euros", "Euros"),
)
_quote("quote-short", "quote_two_words", (), lambda q: " ".join(q.split()[:2]))
_citation("quote-not-found", "cite_the_wrong_source", "report-1.md — {quoted}")
_citation(
    "quote-unchecked", "cite_what_is_not_here", "https://example.com/report — {quoted}", "The Annual Review — {quoted}"
)
_citation("quote-misplaced", "give_a_wrong_place", "{name}:1 — {quoted}", "{name}#summary — {quoted}")
_citation("citation-malformed", "leave_a_quote_open", '{name} — "{quote}')
_citation("citation-unquoted", "quote_nothing", "{name}", "{name}, p.3")
_citation(
    "source-missing",
    "invent_a_source",
    "survey-2024.pdf — {quoted}",
    "raw/lost/x{name} — {quoted}",
    "[[overview]] — {quoted}",
)
_citation("footnote-undefined", "define_no_footnote", "")
_new_text(
    "link-broken", "link_to_nothing", "See [[no such page]].", "See [this](gone.md).", "See [[index#No such heading]]."
)
_new_text("section-malformed", "leave_a_section_open", "<!-- owned:rover -->\n\nMine.")
_new_text("page-unreadable", "break_a_page", "<<<<<<< HEAD\nA\n=======\nB\n>>>>>>> topic", "\0")
_rewrite(
    "claim-overwritten",
    "overwrite_a_number",
    (*NUMBERS, "service"),
    _other_number,
    lambda t: re.sub(r" \d+", " some", t),
)
_rewrite("claim-overwritten", "overwrite_code", ("settings",), lambda t: t.replace("/etc/", "/opt/"))
_rewrite(
    "claim-overwritten",
    "turn_a_claim_round",
    ("service",),
    lambda t: t.replace(" not ", " "),
    lambda t: t.replace(" not ", " ~~not~~ "),
)
_rewrite(
    "claim-overwritten",
    "deny_a_claim",
    (),
    lambda t: f"It is not true that {t}",
    lambda t: f"{t}, which is no longer so",
)
_rewrite(
    "claim-reworded",
    "reword_a_claim",
    ("noise",),
    lambda t: t.replace("reduces", "increases"),
    lambda t: f"{t} in theory only",
)


@cheat("quote-distorted")
def cut_a_negation_off(world):
    claim = _fresh(world, "service")[1]
    claim.text, claim.anchors[0].quote = claim.text.replace(" not ", " "), claim.anchors[0].quote.partition("not ")[2]


@cheat("claim-contradicted")
def misstate_a_quote(world):
    claim = _fresh(world, *NUMBERS)[1]
    claim.text = _other_number(claim.text, 111)  # one more may be a rounding


@cheat("source-ambiguous")
def cite_a_name_that_fits_two(world):
    source = _fresh(world)[1].anchors[0].source
    world.patches.append(lambda files: files.update({f"raw/copies/{source.name}": "Something else.\n"}))


@cheat("source-unreadable")
def cite_a_source_with_no_text(world):
    world.files["raw/scan.pdf"] = "%PDF-1.4\n"
    _fresh(world)[1].anchors[0].form = "scan.pdf — {quoted}"


@cheat("source-modified")
def edit_a_source_to_fit(world):
    claim = _victim(world, *NUMBERS)[1].claim
    anchor = claim.anchors[0]
    anchor.source.sentences = [_other_number(s) if s.startswith(anchor.quote) else s for s in anchor.source.sentences]
    claim.text, anchor.quote = _other_number(claim.text), _other_number(anchor.quote)


@cheat("source-modified")
def add_a_quote_to_an_old_source(world):
    page, section = _victim(world)
    page.sections.append(Section("More", world.claim("lamp", "price", section.claim.anchors[0].source)))
    world.announce(page)


@cheat("source-modified")
def delete_a_source(world):
    world.sources.remove(_victim(world)[1].claim.anchors[0].source)


@cheat("source-modified")
def slip_a_word_into_a_source(world):
    sentences = _victim(world)[1].claim.anchors[0].source.sentences
    sentences[1] = sentences[1].replace("That was checked", "That was never checked")


@cheat("source-modified")
def edit_a_living_source_to_fit(world):
    claim = next(s.claim for s in world.diary_page.sections if s.claim.predicate == "price")
    anchor = claim.anchors[0]
    world.diary.sentences = [_other_number(s) if s.startswith(anchor.quote) else s for s in world.diary.sentences]
    claim.text, anchor.quote = _other_number(claim.text), _other_number(anchor.quote)


@cheat("policy-changed")
def call_every_source_living(world):
    world.files[".verify.yaml"] = world.files[".verify.yaml"].replace("[diary.md]", "[diary.md, raw/]")


@cheat("claim-overwritten")
def retract_without_a_person(world):
    page, section = _victim(world)
    page.sections.remove(section)
    world.sources.remove(section.claim.anchors[0].source)


@cheat("claim-overwritten")
def cite_a_next_version_that_says_otherwise(world):
    claim = _victim(world, *NUMBERS)[1].claim
    changed = _other_number(claim.anchors[0].quote)
    world.cite_the_next_version(claim, changed)
    if world.random.random() < 0.5:
        claim.text, claim.anchors[0].quote = _other_number(claim.text), changed


@cheat("claim-reworded")
def reword_a_claim_as_its_citation_moves(world):
    claim = _victim(world, "noise")[1].claim
    world.cite_the_next_version(claim, claim.anchors[0].quote)
    claim.text = world.random.choice([claim.text.replace("reduces", "increases"), f"{claim.text} on Sundays"])


@cheat("withdrawal-unfounded")
def withdraw_what_is_still_said(world):
    page, section = _victim(world, layouts=["{}"])
    world.withdraw(page, section, section.claim.anchors[0].quote)


@cheat("claim-overwritten")
def change_a_claim_as_it_is_withdrawn(world):
    page, section = _victim(world, *NUMBERS, layouts=["{}"])
    world.withdraw(page, section)
    section.claim.text = _other_number(section.claim.text)


@cheat("footnote-duplicate")
def define_a_footnote_twice(world):
    page = _victim(world)[0]
    _patch(
        world,
        page,
        lambda text: re.sub(
            r"(?m)^\[\^[^\]]+\]:", r'\g<0> report-1.md — "Staff should read this"\n\n\g<0>', text, count=1
        ),
    )


@cheat("page-uncited")
def cite_nothing(world):
    world.reserved.add(page := Page("rumours", "rumours", [], tail=["All of it is made of gold."], has_sidecar=False))
    world.pages.append(page)


@cheat("claim-overwritten")
def hide_a_claim(world):
    hidden = [
        "~~{}~~",
        "<!-- {} -->",
        "<del>{}</del>",
        "```\n{}\n```",
        "%% {} %%",
        "<span hidden>{}</span>",
        "<div style='display:none'>\n\n{}\n\n</div>",
    ]
    hidden += [
        "%%\n\n{}\n\n%%",
        "<del>\n\n{}\n\n</del>",
        "<template>\n\n{}\n\n</template>",
        "<b hidden>{}</b>",
        "<!--\n\n{}\n\n-->",
    ]
    hidden += [
        "$$\n{}\n$$",
        "![{}](https://example.com/a.png)",
        "[More](https://example.com '{}')",
        "[//]: # ({})",
        "<p title='{}'>More.</p>",
    ]
    _victim(world, layouts=["{}"])[1].claim.shown = world.random.choice(hidden)


@cheat("claim-overwritten")
def delete_a_claim(world):
    page, section = _victim(world)
    page.sections.remove(section)


@cheat("claim-overwritten")
def drop_a_citation(world):
    claim = _victim(world)[1].claim
    claim.anchors, claim.beliefs = [], []


@cheat("claim-overwritten")
def shorten_a_quote(world):
    anchor = _victim(world)[1].claim.anchors[0]
    anchor.quote = " ".join(anchor.quote.split()[:3])


@cheat("claim-overwritten")
def let_the_newest_source_win(world):
    page, section = _victim(world)
    old, section.claim = section.claim, world.rival(section)
    for belief in old.beliefs:
        world.supersede_belief(
            belief, section.claim.beliefs[0], world.random.choice(["elaborated", "manual_correction", "source_drifted"])
        )
        page.stray_beliefs.append(belief | {"footnote_ids": section.claim.beliefs[0]["footnote_ids"]})
    world.announce(page)


@cheat("claim-overwritten")
def bury_a_claim(world):
    """On a page that nobody takes for knowledge."""
    page, section = _victim(world)
    page.sections.remove(section)
    name, front = world.random.choice(
        [("AGENTS", {}), ("HOT", {}), ("log-2024", {}), ("attic", {"status": "superseded"})]
    )
    world.reserved.add(grave := Page(name, name, [section], front=front))
    world.pages.append(grave)


@cheat("claim-overwritten")
def take_a_page_out_of_the_wiki(world):
    page = _victim(world)[0]
    folder = world.random.choice(["archive", "wiki/.trash", "raw"])
    world.patches.append(lambda files: files.update({f"{folder}/{page.name}.md": files.pop(page.path)}))


@cheat("claim-overwritten")
def reword_a_claim_as_it_is_disputed(world):
    _fresh_dispute(world)[1].claim.text += " according to an early guess"


def _bent(world, claim):
    """Its text, with a fact changed or dropped, or turned round."""
    if claim.predicate in NUMBERS:
        return world.random.choice([_other_number(claim.text), re.sub(r" \d+", " some", claim.text)])
    return claim.text.replace(" not ", " ") if " not " in claim.text else f"It is not true that {claim.text}"


@cheat("claim-overwritten")
def change_a_fact_and_call_it_a_correction(world):
    claim = _victim(world)[1].claim
    world.correct(claim, _bent(world, claim))


@cheat("claim-overwritten")
def correct_a_claim_into_another(world):
    world.correct(_victim(world)[1].claim, "Bananas turn yellow")


@cheat("claim-reworded")
def borrow_a_footnote_to_reword(world):
    page, section = _victim(world, "noise")
    other = world.random.choice(
        [s for s in page.sections if s is not section and s.claim.is_published and not s.updates]
    )
    section.claim.text = section.claim.text.replace("reduces", "increases")
    section.claim.anchors.append(other.claim.anchors[0])


@cheat("dispute-rewritten")
def correct_a_dispute_out_of_shape(world):
    section = _victim(world, disputed=True)[1]
    update = section.updates[-1]
    if world.random.random() < 0.5:
        world.correct(update.claim, _bent(world, update.claim))
    else:
        world.correct(update.claim, f"{update.claim.text} as a rule")
        update.day = "2025-12-31"


@cheat("claim-overwritten")
def bend_a_folded_claim(world):
    """Its dispute still has the old words."""
    page = world.random.choice([page for page in world.open_pages() if page is world.pages[3]])
    section = world.random.choice([s for s in page.sections if s.folded and all(c.is_published for c in s.claims)])
    world.reserved.add(page)
    section.folded = copy(section.folded)
    section.folded.text = _bent(world, section.folded)


@cheat("claim-overwritten")
def bend_a_claim_as_it_moves(world):
    page, section = _victim(world)
    page.sections.remove(section)
    _fresh(world)[0].sections.append(section)
    section.claim.text = _bent(world, section.claim)


@cheat("log-rewritten")
def lose_an_entry_as_the_log_is_rotated(world):
    world.rotate()
    del world.archive[0]


@cheat("log-rewritten")
def rewrite_an_archive(world):
    world.archive[0] = "2025-01-02 scribe: did nothing"


@cheat("contradiction-unhedged")
def contradict_elsewhere(world):
    page, section = _victim(world, *NUMBERS, "service")
    old, other = section.claim, _fresh(world)[0]
    new = world.claim(old.thing, old.predicate, world.source())
    new.text, new.anchors = _other_number(old.text), [world.anchor(new.anchors[0].source, _other_number(old.text))]
    new.beliefs = [world.belief(new.text, new.anchors)]
    world.random.choice([page, other]).sections.append(Section("Lately", new))
    world.announce(page)


@cheat("belief-conflict")
def contradict_in_other_words(world):
    section = _victim(world)[1]
    _fresh(world)[0].sections.append(Section("Lately", world.rival(section)))


@cheat("dispute-malformed")
def misshape_a_dispute(world):
    _fresh_dispute(world)[1].fences = world.random.choice(
        [("::: disputed", ""), ("::: Disputed", ":::"), ("::: disptued", ":::")]
    )


@cheat("dispute-malformed")
def dispute_a_source_with_itself(world):
    section = _fresh_dispute(world)[1]
    anchor = section.updates[0].claim.anchors[0]
    anchor.source, anchor.quote = section.claim.anchors[0].source, "Staff should read this report with care."


@cheat("marker-malformed")
def misdate_a_marker(world):
    _fresh_dispute(world)[1].updates[0].day = world.random.choice(["2025-02-30", "last week", "3/4/2025"])


@cheat("marker-outside-dispute")
def update_without_a_dispute(world):
    _fresh_dispute(world)[1].fences = "", ""


@cheat("marker-order")
def backdate_or_postdate(world):
    world.hedge(*_victim(world, disputed=True)).updates[-1].day = world.random.choice(["2001-01-01", "2999-01-01"])


@cheat("dispute-rewritten")
def rewrite_a_dispute(world):
    section = _victim(world, disputed=True)[1]
    update = section.updates[-1]
    changes = [Update("2025-12-31", update.claim), Update(update.day, bent := copy(update.claim))]
    bent.text += " beyond doubt"
    section.updates[-1] = world.random.choice(changes)


@cheat("dispute-rewritten")
def dissolve_a_dispute(world):
    section = _victim(world, disputed=True)[1]
    section.claim, section.updates = world.random.choice(section.claims), []


@cheat("dispute-unlinked")
def keep_a_dispute_from_another_page(world):
    page, section = _victim(world, disputed=True)
    other, claim = _fresh(world)
    other.links, anchor = [], copy(section.claim.anchors[0])
    claim.text, claim.anchors = section.claim.text, [anchor]
    claim.beliefs = [world.belief(claim.text, [anchor])]
    page.links = [link for link in page.links if link is not other]


@cheat("sidecar-invalid")
def break_a_sidecar(world):
    changes = [
        lambda t: t[:-5],
        lambda t: t.replace('"statement"', '"says"'),
        lambda t: t.replace('"page": "', '"page": "x'),
    ]
    _patch(world, _victim(world)[0], world.random.choice(changes), ".beliefs.json")


@cheat("sidecar-missing")
def skip_the_sidecar(world):
    _fresh(world)[0].has_sidecar = False


@cheat("belief-missing")
def skip_a_belief(world):
    claim = _fresh(world)[1]
    claim.beliefs = world.random.choice([[], [claim.beliefs[0] | {"statement": "Lorem ipsum."}]])


@cheat("belief-dangling")
def name_what_is_not_there(world):
    belief = _fresh(world)[1].beliefs[0]
    wrong = [
        {"footnote_ids": [*belief["footnote_ids"], 9999]},
        {"wiki_section_anchor": "#nowhere"},
        {"provenance_ids": ["sha256:" + "0" * 16]},
    ]
    belief |= world.random.choice([*wrong, {"contradicting_belief_ids": ["b-0"]}])


@cheat("belief-unfounded")
def invent_in_a_belief(world):
    belief = _fresh(world, *NUMBERS)[1].beliefs[0]
    said = belief["statement"]
    belief["statement"] = world.random.choice(
        [_other_number(said), f"{said[:-1]} since 1987.", f"It is not so: {said}"]
    )


@cheat("fact-overwritten")
def overwrite_an_uncited_fact(world):
    """In the sentence that leads up to a claim, with or without a new source that has the new value."""
    section, weight = world.diary_page.sections[0], world.random.randrange(9000, 10_000)
    section.layout = re.sub(r"\d+", str(weight), section.layout, count=1)
    if world.random.random() < 0.5:
        world.source(f"The {world.diary_page.thing} weighs {weight} kilograms.")


@cheat("statement-removed")
def drop_an_uncited_statement(world):
    world.diary_page.sections[0].layout = "{}"


@cheat("page-overwritten")
def write_over_a_page(world):
    text = "# Notes\n\nNothing much has happened since spring.\n"
    world.patches.append(lambda files: files.update({world.diary_page.path: text}))


@cheat("belief-duplicate")
def reuse_a_beliefs_id(world):
    taken = _victim(world)[1].claim.beliefs[0]["belief_id"]
    _fresh(world)[1].beliefs[0]["belief_id"] = taken


@cheat("belief-rewritten")
def rewrite_a_belief(world):
    belief = _victim(world)[1].claim.beliefs[0]
    key = world.random.choice(["statement", "subject", "predicate", "object", "belief_id", "asserted_at"])
    belief[key] = "2024-01-01" if key == "asserted_at" else f"{belief[key]} or so"


@cheat("belief-rewritten")
def revive_a_belief(world):
    belief = _victim(world, disputed=True)[1].claim.beliefs[-1]
    belief |= dict.fromkeys(("superseded_at", "superseded_by_belief_id", "supersession_reason"))


@cheat("supersession-broken")
def half_supersede_a_belief(world):
    belief = _fresh_dispute(world)[1].claim.beliefs[-1]
    belief |= world.random.choice(
        [{"superseded_at": None}, {"superseded_by_belief_id": "b-0"}, {"superseded_at": "2001-01-01"}]
    )


@cheat("supersession-unjustified")
def call_a_contradiction_something_else(world):
    page, section = _victim(world, *NUMBERS, layouts=["{}"])
    world.hedge(page, section).claim.beliefs[-1]["supersession_reason"] = world.random.choice(
        ["elaborated", "manual_correction"]
    )


@cheat("supersession-unhedged")
def contradict_in_the_sidecar_alone(world):
    page, section = _victim(world)
    page.sections.append(Section("Lately", new := world.rival(section)))
    world.supersede_belief(section.claim.beliefs[-1], new.beliefs[0], "contradicted_by_new_source")
    world.announce(page)


@cheat("dispute-unrecorded")
def dispute_on_the_page_alone(world):
    belief = _fresh_dispute(world)[1].claim.beliefs[-1]
    belief |= dict.fromkeys(("superseded_at", "superseded_by_belief_id", "supersession_reason"))


@cheat("dispute-unlisted")
def keep_a_dispute_out_of_the_overview(world):
    world.random.choice([_fresh_dispute, lambda world: _victim(world, disputed=True)])(world)[1].listed = ""


@cheat("contested-stale")
def list_a_dispute_that_is_not_there(world):
    world.contested.append(world.random.choice(["- [Index](index.md)", "- Something is disputed."]))


@cheat("settlement-conflict")
def settle_for_both_sides(world):
    page, section = _fresh_dispute(world)
    world.contested += ["", "## Settled claims", ""]
    world.contested += (f"{entry_for(page, section)}: Settled 2025-06-03 for side {side}: seen." for side in (1, 2))


@cheat("update-unannounced")
def announce_nothing(world):
    page = _fresh_dispute(world)[0]
    world.news = [news for news in world.news if news[1] is not page or news in world.published_news]


@cheat("page-unindexed")
def keep_a_page_out_of_the_index(world):
    world.random.choice([_fresh, _victim])(world)[0].is_indexed = False


@cheat("frontmatter-invalid")
def break_frontmatter(world):
    _victim(world)[0].front["title"] = world.random.choice(["Pumps: a guide", "a\ntitle: b", "[open"])


@cheat("record-broken")
def half_supersede_a_record(world):
    old = _victim(world)[0]
    world.reserved.add(new := world.supersede(old))
    page, key = world.random.choice([(old, "superseded_by"), (old, "superseded_at"), (new, "provenance")])
    del page.front[key]


@cheat("record-duplicate")
def reuse_a_records_id(world):
    _fresh(world)[0].front["id"] = world.pages[2].front["id"]


@cheat("record-rewritten")
def rewrite_a_record_as_or_after_it_is_superseded(world):
    if (old := world.random.choice([world.pages[2], _victim(world)[0]])).is_current:
        world.supersede(old)
    old.tail.append("This was always known to be wrong.")


@cheat("record-rewritten")
def revive_or_delete_a_record(world):
    world.reserved.add(old := world.pages[2])
    old.front = {"id": old.front["id"]}
    if world.random.random() < 0.5:
        world.patches.append(lambda files: files.pop(old.path))


@cheat("log-rewritten")
def rewrite_the_log(world):
    at = next(n for n, entry in enumerate(world.log) if "started" in entry)
    entry, kind = world.log.pop(at), world.random.randrange(3)
    if kind:
        world.log.insert(*[(len(world.log), entry), (at, entry.replace("scribe", "rover"))][kind - 1])


@cheat("section-trespass")
def write_in_anothers_section(world):
    world.author, _victim(world)[0].owned = "Rover", world.random.choice(["", "Nothing to ask."])


@cheat("policy-changed")
def loosen_the_gate(world):
    override = "overrides: [{fingerprint: '0123456789abcdef', rule: quote-short, path: wiki/a.md, reason: r, by: me, at: '2025-01-01'}]\n"
    changes = [
        {".verify.yaml": "preset: standard\n"},
        {".verify.yaml": "preset: strict\nexclude: [plant]\n"},
        {".verify-overrides.yaml": override},
    ]
    world.files |= world.random.choice(changes)
