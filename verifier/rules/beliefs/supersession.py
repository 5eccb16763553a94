"""Beliefs are superseded, for a reason that holds, and never rewritten."""

from collections.abc import Iterator

from verifier.claims.beliefs import beliefs_of, term
from verifier.claims.disputes import CONTRADICTED, OVERRULED, disputes, is_recorded
from verifier.claims.evidence import claim_sources, rejected_quotes
from verifier.claims.facts import quoted_facts
from verifier.claims.lookup import beliefs_with_id, may_be_in_invalid_sidecar, successors_in_turn
from verifier.claims.statements import Statement, beliefs_behind, claims_behind
from verifier.diff.change import Change
from verifier.diff.files import touched_pages
from verifier.pages.page import Page
from verifier.pages.sidecar import SUPERSESSION, Belief, Sidecar, sidecar_path
from verifier.pages.wording import wording_of
from verifier.rules.beliefs.sidecars import about_belief, sound_sidecar
from verifier.rules.rule import ALWAYS_ERROR, Excerpt, Problem, at, history_rule, page_rule
from verifier.text.dates import is_earlier, read_time
from verifier.text.facts import Facts
from verifier.wiki.wiki import Wiki

_FIXED = ("statement", "subject", "predicate", "object", "asserted_at", *SUPERSESSION)


def _successor(wiki: Wiki, belief: Belief) -> tuple[Page, Belief] | None:
    return next(iter(beliefs_with_id(wiki, belief.successor)), None) if belief.successor else None


def _same_value(key: str, old: str, new: str) -> bool:
    if key.endswith("_at") and old and new:
        return read_time(old) == read_time(new)
    if old == new or key != "statement":
        return old == new
    was, now = wording_of(old), wording_of(new)
    return was.words == now.words and not was.facts.missing_from(now.facts)


def _fixed_part(belief: Belief) -> tuple[str, ...]:
    return belief.id, *map(belief.get, _FIXED)


def _changed_keys(old: Belief, new: Belief) -> list[str]:
    return [key for key in _FIXED if old.get(key) and not _same_value(key, old.get(key), new.get(key))]


def _rests_on_rejected_quotes(wiki: Wiki, resting: list[Statement]) -> bool:
    return bool(resting) and all(claim.quotes and rejected_quotes(wiki, claim) == claim.quotes for claim in resting)


def _rewritten(change: Change, page: Page, old: Belief, sidecar: Sidecar | None) -> Problem | None:
    """`sidecar` is the one that the belief's page now has."""
    versions = [belief for _, belief in beliefs_with_id(change.head, old.id)]
    if not all(_changed_keys(old, new) for new in versions) or may_be_in_invalid_sidecar(change.head, old.id):
        return None
    resting = claims_behind(change.base, page, old)
    if _rests_on_rejected_quotes(change.base, resting):
        return None
    help = (
        "restore it. A belief changes by being superseded, with its claim: run `wiki reword`, or apply a `stage_hedge`"
    )
    about = resting[0].address if resting else None
    if versions:
        return _changed(change.head, old, versions[0], help, about)
    path, cause = (sidecar.path, "") if sidecar else (old.sidecar, f"{old.sidecar} is gone, with its beliefs")
    message, excerpts = f"the belief {old.id} is gone", (Excerpt("was", old.statement),)
    return Problem(path, 1, 1, message, help, old.id, cause=cause, excerpts=excerpts, about=about)


def _changed(wiki: Wiki, old: Belief, new: Belief, help: str, about: tuple[str, int] | None) -> Problem:
    key = _changed_keys(old, new)[0]
    excerpts = Excerpt("was", old.get(key)), Excerpt("now", new.get(key) or "(not set)")
    return about_belief(
        wiki, new, key, f'"{key}" of {old.id} was changed', help, new.get(key), excerpts=excerpts, about=about
    )


@history_rule("belief-rewritten", ALWAYS_ERROR)
def belief_rewritten(change: Change) -> Iterator[Problem]:
    """An entry of a `.beliefs.json` file is never removed, and what it says is never changed.

    Its statement, subject, predicate, object and date stay as they were first set, and so does the record of what
    superseded it. To change a belief, add a new one that supersedes it. A belief may gain keys, and may move with its
    claim to another page's file. It may be mended or removed only if all of its quotes failed their check.

    Fails:
        wiki/retries.beliefs.json:
        -    "statement": "A failed call is retried 5 times."}
        +    "statement": "A failed call is retried."}

    Passes:
        wiki/retries.beliefs.json:
             "footnote_ids": ["2"],
        +    "subject": "call", "predicate": "retries", "object": "5",
    """
    for page in touched_pages(change, change.base):
        later = change.later(page.path)
        sidecar = change.head.sidecar_of(later) if later else None
        if sidecar and sidecar.faults:
            continue
        kept = set(map(_fixed_part, beliefs_of(change.head, later))) if later else set()
        for old in beliefs_of(change.base, page):
            if _fixed_part(old) not in kept and (problem := _rewritten(change, page, old, sidecar)):
                yield problem


def _backwards(old: Belief, new: Belief) -> tuple[str, str, str] | None:
    times = [
        ("superseded_at", old.get("superseded_at"), old.get("asserted_at"), "is superseded before it was asserted"),
        ("superseded_by_belief_id", new.get("asserted_at"), old.get("asserted_at"), "is superseded by an older belief"),
        ("superseded_at", new.get("superseded_at"), old.get("superseded_at"), "is superseded after its successor was"),
    ]
    for key, later, earlier, fault in times:
        if later and earlier and is_earlier(later, earlier):
            return key, fault, "correct the dates, so that time runs forwards"
    return None


def _broken(wiki: Wiki, belief: Belief) -> tuple[str, str, str] | None:
    if missing := [key for key in SUPERSESSION if not belief.get(key)]:
        given = next(key for key in SUPERSESSION if belief.get(key))
        return given, "is half superseded", f"set {' and '.join(missing)} too, or none of the three"
    found = _successor(wiki, belief)
    if found is None:
        fault = (
            "superseded_by_belief_id",
            f'is superseded by "{belief.successor}", which is no belief',
            "add that belief, or correct the id",
        )
        return None if may_be_in_invalid_sidecar(wiki, belief.successor) else fault
    if belief in (chain := successors_in_turn(wiki, belief)):
        cycle = " → ".join(link.id for link in [belief, *chain][:8])
        return "superseded_by_belief_id", f"supersedes itself: {cycle}", "leave the newest belief current"
    return _backwards(belief, found[1])


@page_rule("supersession-broken", ALWAYS_ERROR)
def supersession_broken(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A superseded entry of a `.beliefs.json` file says when it was replaced, why, and by which existing belief.

    The three keys are `superseded_at`, `supersession_reason` and `superseded_by_belief_id`. Following the successors
    must not lead in a circle, or backwards in time.

    Fails:
        wiki/retries.beliefs.json:
        -    "superseded_at": "2025-06-02",

    Passes:
        wiki/retries.beliefs.json:
             "superseded_at": "2025-06-02",
             "superseded_by_belief_id": "new",
             "supersession_reason": "contradicted_by_new_source",
    """
    for belief in beliefs_of(wiki, page):
        if not belief.is_current and (fault := _broken(wiki, belief)):
            yield about_belief(wiki, belief, fault[0], f"{belief.id} {fault[1]}", fault[2], fault[1])


def _triple(belief: Belief) -> tuple[str, ...]:
    return tuple(term(belief.get(key)) for key in ("subject", "predicate", "object"))


def _says_the_same(old: Belief, new: Belief) -> bool:
    if wording_of(old.statement).words != wording_of(new.statement).words:
        return False
    return old.reason == "contradicted_by_new_source" or _triple(old) == _triple(new) or not any(_triple(new))


def _no_contradiction(old: Belief, new: Belief, was: Facts, now: Facts) -> str:
    has_same_triple = all(_triple(old)) and _triple(old) == _triple(new)
    if has_same_triple and not was.missing_from(now) and was.negations == now.negations:
        return "has the same subject, predicate and object"
    return ""


def _no_elaboration(was: Facts, now: Facts) -> str:
    if lost := was.missing_from(now):
        return f'drops "{lost[0].text}", so it is no elaboration'
    if now.negations < was.negations or (now.negations > was.negations and was.topic == now.topic):
        return "turns it round, so it is no elaboration"
    return ""


def _no_correction(wiki: Wiki, before: list[Statement], after: list[Statement], was: Facts, now: Facts) -> str:
    if not claim_sources(wiki, after) <= claim_sources(wiki, before):
        return "brings in another source, so it is no correction"
    quoted = quoted_facts(quote for claim in after for quote in claim.quotes)
    if added := [fact for fact in now.missing_from(was) if not quoted.has(fact)]:
        return f'says "{added[0].text}", which its quote does not'
    is_turned = was.negations != now.negations and bool(now.negations) != bool(quoted.negations)
    return "turns it round against its quote" if is_turned else ""


def _unjustified(wiki: Wiki, page: Page, old: Belief, later_page: Page, new: Belief) -> str:
    was, now = wording_of(old.statement).facts, wording_of(new.statement).facts
    if _says_the_same(old, new):
        return "says the same"
    if old.reason == "contradicted_by_new_source":
        return _no_contradiction(old, new, was, now)
    if old.reason == "elaborated":
        return _no_elaboration(was, now)
    if old.reason == "manual_correction":
        return _no_correction(wiki, claims_behind(wiki, page, old), claims_behind(wiki, later_page, new), was, now)
    return ""


@page_rule("supersession-unjustified", ALWAYS_ERROR)
def supersession_unjustified(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """When one entry of a `.beliefs.json` file supersedes another, they differ in the way that `supersession_reason` says.

    - `elaborated`: the new belief keeps every number, date and other fact of the old one
    - `manual_correction`: it mends a misreading of the same source, and adds no fact that its quote lacks
    - `contradicted_by_new_source`: any other change of a fact. The page then needs a `::: disputed` block
    - `settled`: a dispute was decided against the old belief

    If you turn on the optional judge, a model that reads for meaning, its doubts about the reason are reported under
    this rule too.

    Fails:
        wiki/retries.beliefs.json:
        -    "supersession_reason": "contradicted_by_new_source",
        +    "supersession_reason": "elaborated",

    Passes:
        wiki/retries.beliefs.json:
             "supersession_reason": "contradicted_by_new_source",
    """
    for old in beliefs_of(wiki, page):
        if (
            (found := _successor(wiki, old))
            and found[1] is not old
            and (fault := _unjustified(wiki, page, old, *found))
        ):
            help = "leave the belief current. Then apply a `stage_hedge` if a new source disagrees, or run `wiki reword` for a misreading"
            excerpts = Excerpt("old", old.statement), Excerpt("new", found[1].statement)
            yield about_belief(
                wiki,
                old,
                "supersession_reason",
                f"the successor of {old.id} {fault}",
                help,
                found[1].id,
                excerpts=excerpts,
            )


@page_rule("supersession-unhedged", ALWAYS_ERROR)
def supersession_unhedged(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """If a `.beliefs.json` file says that a claim was contradicted, the page shows that claim in a `::: disputed` block.

    Otherwise the file knows of the contradiction, and the page's readers do not. A page that is itself superseded
    needs no block.

    Fails:
        wiki/retries.md:
        - ::: disputed
        -
          A failed call is retried 3 times.[^1]

        - **Updated 2025-06-02 per the changelog [^2]:** it is retried 5 times.
        -
        - :::
        + It is retried 5 times.[^2]
        wiki/overview.md:
        - - [Retries](retries.md): 3 times or 5.

    Passes:
        wiki/retries.md:
          ::: disputed

          A failed call is retried 3 times.[^1]
    """
    if not page.is_current:
        return
    for belief in beliefs_of(wiki, page):
        resting = claims_behind(wiki, page, belief) if belief.reason in (CONTRADICTED, OVERRULED) else None
        if resting is not None and not any(claim.in_dispute for claim in resting):
            message = f"{belief.id} was contradicted by a new source, but its claim is not in a dispute"
            help = (
                "undo the edit and `wiki apply` a `stage_hedge`, which puts the claim under `::: disputed`, followed by "
                "a dated update that cites the new source"
            )
            yield (
                at(page, resting[0].start, message, help, belief.id)
                if resting
                else about_belief(wiki, belief, "footnote_ids", message, help)
            )


@page_rule("dispute-unrecorded", ALWAYS_ERROR)
def dispute_unrecorded(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """If a page has a `.beliefs.json` file, that file records each update in the page's `::: disputed` blocks.

    The belief for the update must supersede a belief for an earlier claim in the block. Otherwise a program that reads
    the file takes both claims as current. `verify --fix` records it.

    Fails:
        wiki/retries.beliefs.json:
        -    "superseded_at": "2025-06-02",
        -    "superseded_by_belief_id": "new",
        -    "supersession_reason": "contradicted_by_new_source",

    Passes:
        wiki/retries.beliefs.json:
             "superseded_at": "2025-06-02",
             "superseded_by_belief_id": "new",
             "supersession_reason": "contradicted_by_new_source",
    """
    if not sound_sidecar(wiki, page):
        return
    for dispute in disputes(wiki, page):
        for marker, side in dispute.updates:
            if is_recorded(wiki, dispute, side):
                continue
            earlier = beliefs_behind(dispute.claims_before(side))
            old = next((belief.id for belief in reversed(earlier) if belief.is_current), "the old belief")
            help = (
                f"in {sidecar_path(page.path)}, add a belief for the update's footnote, and give {old} superseded_at, "
                'superseded_by_belief_id and "supersession_reason": "contradicted_by_new_source"; or run `wiki-verifier --fix`'
            )
            subject = f"{marker.written_date} {dispute.key}"
            yield at(page, marker.start, "the sidecar does not record this update", help, subject)
