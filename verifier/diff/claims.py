"""What became of each claim of the base."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import chain, islice

from verifier.claims.evidence import checks, reach
from verifier.claims.facts import unquoted_facts
from verifier.claims.lookup import beliefs_of, beliefs_with_id, pages_with, topic_of
from verifier.claims.statements import Claim, claims, claims_by_words, sentences
from verifier.diff.anchors import failed_quotes, gained, keeps_all
from verifier.diff.change import Change
from verifier.diff.wording import same_wording
from verifier.pages.page import Page, stem
from verifier.sources.source import Source
from verifier.text.facts import facts_in, facts_of
from verifier.text.markup import plain
from verifier.text.nearest import edits_between
from verifier.text.verbatim import extends
from verifier.text.words import find_run, is_subsequence, negations, substance
from verifier.wiki.hiding import is_hidden
from verifier.wiki.wiki import Wiki, remembered

_LEAST_RESEMBLANCE = 0.4
_MOST_CANDIDATES = 12
_MOST_NEIGHBOURS = 100
_MOST_SHARING = 1000  # a word in more claims than this tells little about any of them
_HOLDS_NO_CLAIMS = ("log", "map", "hot", "agents", "claude")


class Outcome(IntEnum):
    KEPT = 0
    TOUCHED = 1  # reworded in a way that the writer has accounted for
    REWORDED = 2
    OVERWRITTEN = 3


@dataclass(frozen=True)
class Fate:
    outcome: Outcome
    why: str = ""
    successor: Claim | None = None


def has_same_words(change: Change, old: Claim, new: Claim) -> bool:
    """A quote in the sentence may have grown: anchors are compared on their own."""
    head, page = change.head, new.page
    if not (same_wording(head, page, old.sentence.text, new.sentence.text) or _same_around_quotes(change, old, new)):
        return False
    whole = facts_of(new.sentence.text)
    return all(whole.has(fact) for fact in old.facts.stated if fact.kind == "code")


def _same_around_quotes(change: Change, old: Claim, new: Claim) -> bool:
    both_quote = old.unquoted != old.sentence.text and new.unquoted != new.sentence.text
    return both_quote and same_wording(change.head, new.page, old.unquoted, new.unquoted)


def _mends_typos(change: Change, old: Claim, new: Claim) -> bool:
    before, after = old.sentence.words, new.sentence.words
    if len(before) != len(after) or old.facts.negations != new.facts.negations or old.facts.missing_from(new.facts):
        return False
    paths = reach(change.base, old.page, (r for citation in old.citations for r in citation.references)).sources
    sources = (change.base.source(path) for path in paths)
    pairs = [(was, now) for was, now in zip(before, after, strict=True) if was != now]
    if not all(len(was) > 2 and (was + now).isalpha() and edits_between(was, now) == 1 for was, now in pairs):
        return False
    return not any(isinstance(source, Source) and source.has_word(was) for source in sources for was, _ in pairs)


def _added_at_end(old: Claim, new: Claim) -> tuple[str, ...] | None:
    """The words after the old sentence, if the new claim has it from the start of a sentence."""
    parts = [*(sentence.words for sentence in new.lead), new.sentence.words]
    for first in range(len(parts))[::-1][:10]:
        rest = tuple(word for part in parts[first:] for word in part)
        if rest[: len(old.sentence.words)] == old.sentence.words:
            return rest[len(old.sentence.words) :]
    return None


def _brought_into_line(change: Change, old: Claim, new: Claim) -> bool:
    """Whether every fact that changed disagreed with the quote, and now agrees."""
    if not old.quotes or any(checks(change.base, old.page)[quote].status != "verified" for quote in old.quotes):
        return False
    wrong = [
        found.fact.value for found in unquoted_facts(change.base, old) if found.instead or not found.is_in_paragraph
    ]
    quoted = facts_in(" ; ".join(plain(quote.text) for quote in old.quotes))
    if any(fact.value not in wrong for fact in old.facts.missing_from(new.facts)):
        return False
    if not all(quoted.has(fact) for fact in new.facts.missing_from(old.facts)):
        return False
    says_the_quote = len(set(new.facts.topic) & set(quoted.topic)) >= 0.75 * len(set(new.facts.topic))
    return old.facts.negations == new.facts.negations or (new.facts.negations == quoted.negations and says_the_quote)


def _is_corrected(change: Change, old: Claim) -> bool:
    own = (b for b in beliefs_of(change.base, old.page) if b.is_current and set(b.footnotes) & set(old.labels))
    return any(later.reason == "manual_correction" for b in own for _, later in beliefs_with_id(change.head, b.id))


def _agrees_with_quote(old: Claim, new: Claim) -> bool:
    """A correction by hand brings in no fact, and no turn, that its quote lacks."""
    quoted = facts_in(" ; ".join(plain(quote.text) for quote in new.quotes))
    is_turned = old.facts.negations != new.facts.negations and bool(new.facts.negations) != bool(quoted.negations)
    return not is_turned and all(quoted.has(fact) for fact in new.facts.missing_from(old.facts))


def _changed_fact(old: Claim, new: Claim) -> str:
    texts = [new.sentence.text, *(sentence.text for sentence in new.lead if _added_at_end(old, new) is not None)]
    if lost := old.facts.missing_from(facts_of(" ".join(texts))):
        return f'it no longer says "{lost[0].text}"'
    now = new.facts.negations + sum(len(negations(plain(text))) for text in texts[1:])
    return (
        ""
        if now == old.facts.negations
        else "a negation was added"
        if now > old.facts.negations
        else "a negation was dropped"
    )


def _lead_survives(change: Change, old: Claim, new: Claim) -> bool:
    if {was.words for was in old.lead} <= {now.words for now in new.lead}:
        return True
    later = (
        [s for page in {new.page, change.later(old.page.path)} if page for s in sentences(change.head, page)]
        if old.lead
        else []
    )
    return all(
        any(
            find_run(now.words, was.words) == 0 or same_wording(change.head, new.page, was.text, now.text)
            for now in later
        )
        for was in old.lead
    )


def _compare(change: Change, old: Claim, new: Claim) -> Fate:
    if not keeps_all(change, old, new):
        return Fate(Outcome.OVERWRITTEN, "its citation was dropped or changed", new)
    if old.sentence.words and not new.sentence.words:
        return Fate(Outcome.OVERWRITTEN, "its words are gone or struck through", new)
    if old.sentence.text == new.sentence.text and _lead_survives(change, old, new):
        return Fate(Outcome.KEPT, "", new)
    added, new_citations = _added_at_end(old, new), gained(change, old, new)
    is_elaborated = bool(added and new_citations and not negations(" ".join(added)))
    if has_same_words(change, old, new) or is_elaborated or _mends_typos(change, old, new):
        if _lead_survives(change, old, new):
            return Fate(Outcome.KEPT, "", new)
        return Fate(Outcome.TOUCHED, "the uncited sentences that lead up to it changed", new)
    changed = _changed_fact(old, new)
    if changed and _brought_into_line(change, old, new):
        if is_subsequence(new.facts.topic, old.facts.topic):
            return Fate(Outcome.KEPT, "", new)
    elif changed and not (_is_corrected(change, old) and _agrees_with_quote(old, new)):
        return Fate(Outcome.OVERWRITTEN, changed, new)
    if _is_corrected(change, old):
        return Fate(Outcome.TOUCHED, "it was corrected by hand", new)
    if any(citation.quotes for citation in new_citations):
        return Fate(Outcome.TOUCHED, "it gained an anchor", new)
    return Fate(Outcome.REWORDED, "", new)


def _resemblance(old: Claim, new: Claim) -> float:
    ours, theirs = set(old.facts.topic or old.sentence.words), set(new.facts.topic or new.sentence.words)
    return len(ours & theirs) / max(len(ours | theirs), 1)


def _could_be(old: Claim, new: Claim) -> bool:
    """A shared quote makes two claims candidates. With no quote to go by, the words must be alike."""
    if any(extends(now.text, was.text) for was in old.quotes for citation in new.nearby for now in citation.quotes):
        return True
    return (
        old.sentence.words == new.sentence.words
        or _resemblance(old, new) >= _LEAST_RESEMBLANCE
        or bool(_added_at_end(old, new))
    )


def _vocabulary(claim: Claim) -> set[str]:
    return {*claim.facts.topic, *(word for quote in claim.quotes for word in substance(quote.text))}


@remembered
def _arrivals(head: Wiki, change: Change) -> dict[str, list[Claim]]:
    """The claims that the change wrote on current content pages, by each of their words."""
    found: dict[str, list[Claim]] = {}
    for page in (page for page in change.written if page.is_content and page.is_current):
        before = change.earlier(page.path)
        stood = {claim.sentence.words for claim in claims(change.base, before)} if before else set()
        for claim in (claim for claim in claims(head, page) if claim.sentence.words not in stood):
            for word in _vocabulary(claim):
                found.setdefault(word, []).append(claim)
    return found


def own_page(change: Change, page: Page) -> Page | None:
    """What became of a page, unless it took the name of a log, a generated page or an agent's instructions."""
    later = change.later(page.path)
    is_demoted = later and page.is_content and stem(later.path).lower() in _HOLDS_NO_CLAIMS
    return None if is_demoted else later


@remembered
def _by_vocabulary(wiki: Wiki, page: Page) -> dict[str, list[Claim]]:
    found: dict[str, list[Claim]] = {}
    for claim in claims(wiki, page):
        for word in {*_vocabulary(claim), *claim.sentence.words}:
            found.setdefault(word, []).append(claim)
    return found


def _neighbours(head: Wiki, page: Page, old: Claim) -> Iterable[Claim]:
    """The page's claims. Where it has very many, those that share the rarest words with `old`."""
    if len(claims(head, page)) <= _MOST_NEIGHBOURS:
        return claims(head, page)
    sharing = (_by_vocabulary(head, page).get(word, []) for word in sorted({*_vocabulary(old), *old.sentence.words}))
    return dict.fromkeys(islice(chain(*sorted(sharing, key=len)), _MOST_NEIGHBOURS))


def _candidates(change: Change, old: Claim) -> Iterator[Claim]:
    """On its own page first, where it nearly always is, and then on any current content page."""
    head, own, words = change.head, own_page(change, old.page), old.sentence.words
    if own:
        yield from claims_by_words(head, own).get(words, ())
        yield from (new for new in _neighbours(head, own, old) if new.sentence.words != words and _could_be(old, new))
    for page in pages_with(head, "topic", topic_of(old)):
        if page is not own and page.is_content and page.is_current:
            yield from claims_by_words(head, page).get(words, ())
    sharing = (_arrivals(head, change).get(word, ()) for word in sorted(_vocabulary(old)))
    shared = Counter(new for found in sharing for new in found[:_MOST_SHARING])
    yield from (new for new, _ in shared.most_common(_MOST_CANDIDATES) if new.page is not own and _could_be(old, new))


def _is_another_claim(change: Change, old: Claim, new: Claim) -> bool:
    """Whether `new` is a neighbour of `old` that was there all along, such as one under the same footnote."""
    words = new.sentence.words
    return words != old.sentence.words and words in claims_by_words(change.base, old.page)


def _reworded_as_disputed(change: Change, old: Claim, new: Claim) -> bool:
    """Whether the commit that put the claim in its dispute also changed its words."""
    if len(change.steps) <= 1:
        return True
    for step in change.steps:
        after = [
            c
            for page in step.changes[0].written
            for c in claims(step.changes[0].head, page)
            if c.in_dispute and _could_be(old, c)
        ]
        after = sorted(after, key=lambda claim: -_resemblance(new, claim))[:1]
        for claim in after:
            earlier = [(part, part.earlier(claim.page.path)) for part in step.changes]
            before = [(part, c) for part, page in earlier if page for c in claims(part.base, page)]
            return not any(has_same_words(part, c, claim) for part, c in before)
    return True


def _is_hidden(wiki: Wiki, claim: Claim) -> bool:
    return is_hidden(wiki, claim.page, claim.citations[0].start)


def fate_of(change: Change, old: Claim) -> Fate:
    failed = failed_quotes(change.base, old)
    best, rank = Fate(Outcome.OVERWRITTEN, "it is gone"), (Outcome.OVERWRITTEN, False, 0.0)
    leans_on_failed = False
    for new in _candidates(change, old):
        if _is_another_claim(change, old, new) or (_is_hidden(change.head, new) and not _is_hidden(change.base, old)):
            continue
        fate = _compare(change, old, new)
        if failed and not failed_quotes(change.head, new) and keeps_all(change, old, new, ignoring=failed):
            fate = Fate(Outcome.KEPT, "", new) if len(failed) < len(old.quotes) else fate
        leans_on_failed |= bool(failed and failed_quotes(change.head, new) and keeps_all(change, old, new))
        is_hedged = new.in_dispute and not old.in_dispute and not failed and fate.outcome < Outcome.OVERWRITTEN
        if is_hedged and not has_same_words(change, old, new) and _reworded_as_disputed(change, old, new):
            fate = Fate(Outcome.OVERWRITTEN, "its words were changed as it was put in a dispute", new)
        if fate.outcome is Outcome.KEPT:
            return fate
        if (
            this := (fate.outcome, not keeps_all(change, old, new), -_resemblance(old, new))
        ) < rank or not best.successor:
            best, rank = fate, this
    if failed and len(failed) == len(old.quotes) and not leans_on_failed:
        return replace(best, outcome=Outcome.KEPT)  # mended or removed
    return best


@remembered
def fates(head: Wiki, change: Change) -> list[tuple[Claim, Fate]]:
    """Every claim on a page that changed. Logs have a rule of their own, and generated pages hold no knowledge."""
    base, generated = change.base, change.base.generated_paths()
    pages = (old for old, _ in change.edited if old.path not in base.logs and old.path not in generated)
    found = (claim for page in pages for claim in claims(base, page) if claim.sentence.words or claim.quotes)
    return [(claim, fate_of(change, claim)) for claim in found]
