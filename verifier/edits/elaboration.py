"""Merge an elaboration into a claim: one voice, and one more citation."""

import re
from typing import Any

from verifier.claims.lookup import beliefs_of
from verifier.claims.statements import Claim, claims
from verifier.diff.wording import wording
from verifier.edits.citing import define_footnote, label_for
from verifier.edits.draft import Splice
from verifier.edits.locating import find_claims
from verifier.edits.upkeep.beliefs import add_beliefs, belief_in, closest, record_beliefs, supersede
from verifier.edits.upkeep.cascade import Upkeep
from verifier.edits.writing import one_line
from verifier.text.facts import facts_of

_WORD_END = re.compile(r"(?<=[^\W_])[*_`)\]\"”’%]*(?![^\W_])|(?<=[^\x00-\u0dff])")
_STOP = re.compile(r"([.。!?।])[*_\"”)|\s]*$")
_CLOSING = ".。!? \n"


def _beyond(old: Claim, text: str) -> str | None:
    """What `text` adds after the old claim's own words, if it starts with them."""
    ends = (found.end() for found in _WORD_END.finditer(text))
    return next((text[end:] for end in ends if wording(text[:end]) == old.sentence.words), None)


def _splice(old: Claim, text: str, reference: str) -> Splice:
    page, last = old.page, old.nearby[-1]
    added = _beyond(old, text)
    if added is None and (text[0].islower() or text[0] in ",;(—–") and not _restates(old, text):
        added = " " * (text[0] not in ",;") + text
    if added is not None and not wording(added):
        return last.end, last.end, reference
    stop_mark = _STOP.search(old.sentence.text)
    if stop_mark and not _STOP.search(text):
        text, added = text + stop_mark[1], added and added + stop_mark[1]
    if old.in_dispute or (added is None and not _restates(old, text)):  # a dispute's own sentences never change
        return old.end, old.end, f"{'' if stop_mark or old.in_dispute else '.'} {text}{reference}"
    trailing = []
    end = len(page.text[: old.end].rstrip(" |"))
    stop = end
    for citation in reversed(old.nearby):
        is_at_end = not page.text[citation.end : stop].strip(_CLOSING)
        if added is None or (is_at_end and not any(quote.form != "footnote" for quote in citation.quotes)):
            trailing.append(" " * (not citation.label) + page.text[citation.start : citation.end])
            stop = citation.start
    citations = "".join(reversed(trailing)) + reference
    if added is None:
        return old.start, end, text + citations
    return len(page.text[:stop].rstrip(_CLOSING)), end, added + citations


def _restates(old: Claim, text: str) -> bool:
    topic = set(old.facts.topic)
    return 2 * len(topic.intersection(facts_of(text).topic)) > len(topic)


def merge(
    upkeep: Upkeep, path: str, source: str, existing_claim: str, claim: str, quote: str, date: str = "", **_: str
) -> None:
    """`claim` is the whole sentence as it should read, the words to add at its end, or a sentence to follow it."""
    draft, label = upkeep.draft, label_for(source, quote)
    record_beliefs(draft, path, upkeep.asserted_at, upkeep.run)
    old = find_claims(draft.wiki, draft.page(path), existing_claim)[-1]
    if label in old.labels:
        return
    draft.splice(path, _splice(old, one_line(claim), f"[^{label}]"))
    define_footnote(draft, path, source, quote)
    page = draft.page(path)
    new = next((found for found in claims(draft.wiki, page) if label in found.labels and found.end > old.start), None)
    if new is None:
        return
    was = closest(
        [b for b in beliefs_of(draft.wiki, page) if b.is_current and set(b.footnotes) & set(old.labels)], old.text
    )
    is_same_sentence = new.start == old.start
    belief: dict[str, Any] = belief_in(draft, new, new.labels if is_same_sentence else [label], date or draft.today) | {
        "asserted_in_run": upkeep.run
    }
    before, after = facts_of(was.statement if was else ""), facts_of(belief["statement"])
    grew = is_same_sentence and new.sentence.words != old.sentence.words and before.negations == after.negations
    if was and grew and wording(was.statement) != wording(belief["statement"]) and not before.missing_from(after):
        belief |= {key: was.values[key] for key in ("subject", "predicate", "object") if was.get(key)}
        belief["asserted_at"] = max(belief["asserted_at"], was.get("asserted_at"))
        supersede(draft, was, belief["belief_id"], "elaborated", date or draft.today, superseded_in_run=upkeep.run)
    add_beliefs(draft, page, [belief])
