"""Merge an elaboration into a claim: one voice, and one more citation."""

import re

from verifier.claims.statements import Statement, claims, statements
from verifier.edits.anchoring import cite_old_side
from verifier.edits.citing import define_footnote, label_for, set_apart
from verifier.edits.draft import Splice
from verifier.edits.extent import cites_all, is_cited, parts_of
from verifier.edits.locating import find_statements
from verifier.edits.markup import as_written, with_markup
from verifier.edits.sync.beliefs import add_beliefs, belief_in, closest, record_beliefs, supersede
from verifier.edits.sync.cascade import Upkeep
from verifier.edits.writing import capitalised, for_its_cell, one_line
from verifier.errors import Refused
from verifier.pages.sidecar import Belief
from verifier.pages.wording import wording_of
from verifier.text.words import is_subsequence

_WORD_END = re.compile(r"(?<=[^\W_])[*_`)\]\"”’%]*(?![^\W_])|(?<=[^\x00-\u0dff])")
_STOP = re.compile(r"([.。!?।])[*_\"”)|\s]*$")
_STOP_BEFORE_MORE = re.compile(
    r"""
    [.。!?।]++
    (?: [*_`"')\]”’]*+ \s | [”’」』）]*+ )  # the marks that close with it. Without a space, a star opens what follows
    (?P<more>.+)
    """,
    re.VERBOSE,
)
_CLOSING = ".。!? \n"
_JOINING = ",;，；、（"


def _beyond(old: Statement, text: str) -> str | None:
    """What `text` adds after the old claim's own words, if it starts with them."""
    ends = (found.end() for found in _WORD_END.finditer(text))
    return next((text[end:] for end in ends if wording_of(text[:end]).words == old.words), None)


def _added_words(old: Statement, text: str) -> str | None:
    """What goes at the end of the old claim. None if `text` is a sentence of its own."""
    added = _beyond(old, text)
    if added is not None or _restates(old, text):
        return added
    if text[0] in _JOINING:
        return text
    return f" {text}" if text[0].islower() or text[0] in "(—–" else None


def _movable(old: Statement, end: int, takes_all: bool) -> tuple[int, str]:
    """The citations at the claim's end, which move behind the new words: where they start, and their text."""
    text, stop, moved = old.page.text, end, ""
    for citation in reversed(old.citations):
        is_at_end = not text[citation.end : stop].strip(_CLOSING)
        if takes_all or (is_at_end and not any(quote.is_in_statement for quote in citation.quotes)):
            moved = as_written(old, citation) + moved
            stop = citation.start
    return stop, moved


def _end_of_words(old: Statement) -> int:
    """In a row, that is inside its last cell."""
    return len(old.page.text[: old.end].rstrip(" |"))


def _end_of_claim(old: Statement) -> int:
    """In a row, a citation among a cell's words is for that cell."""
    if old.block.kind != "row" or cites_all(old):
        return _end_of_words(old)
    return max(part[1] for part in parts_of(old) if is_cited(old, part))


def _in_place(old: Statement, text: str, added: str | None, reference: str) -> Splice:
    end = _end_of_words(old) if added is None else _end_of_claim(old)
    stop, citations = _movable(old, end, takes_all=added is None)
    if added is None:
        return old.start, end, with_markup(old, (old.start, end), text, []) + set_apart(text, citations + reference)
    return len(old.page.text[:stop].rstrip(_CLOSING)), end, added + set_apart(added, citations + reference)


def _repeats(old: Statement, text: str) -> bool:
    """Whether it has all the old claim's words, in their order."""
    return bool(old.words) and is_subsequence(old.words, wording_of(text).words)


def _addition_in_dispute(old: Statement, text: str) -> str:
    """A dispute's own sentences never change, so what `text` adds must be a sentence that can follow them."""
    beyond = _beyond(old, text)
    stop = _STOP_BEFORE_MORE.match(beyond or "")
    added = stop["more"] if stop else text
    runs_on = bool(beyond and not stop) or added[0] in _JOINING or added != capitalised(added)
    if runs_on or _repeats(old, added):
        raise Refused(
            "unsupported_claim",
            f"the claim at {old.place} is in a dispute, and keeps its words: give as `claim` a sentence of its own "
            "that says only what is new",
        )
    return added


def _splice(old: Statement, text: str, reference: str) -> Splice:
    added = _added_words(old, text)
    if added is not None and not wording_of(added).words:
        return old.citations[-1].end, old.citations[-1].end, reference
    stop_mark = _STOP.search(old.text)
    if stop_mark and not _STOP.search(text):
        text, added = text + stop_mark[1], added and added + stop_mark[1]
    if old.in_dispute:
        text = _addition_in_dispute(old, text)
    if old.in_dispute or (added is None and not _restates(old, text)):
        end, stop = _end_of_claim(old), "" if stop_mark or old.in_dispute else "."
        return end, end, f"{stop} {text + set_apart(text, reference)}"
    return _in_place(old, text, added, reference)


def _restates(old: Statement, text: str) -> bool:
    topic = set(old.facts.topic)
    return 2 * len(topic.intersection(wording_of(text).facts.topic)) > len(topic)


def _is_elaborated(was: Belief, statement: str) -> bool:
    before, after = wording_of(was.statement), wording_of(statement)
    keeps_its_facts = before.facts.negations == after.facts.negations and not before.facts.missing_from(after.facts)
    return keeps_its_facts and before.words != after.words


def _record(sync: Upkeep, old: Statement, new: Statement, label: str, day: str) -> None:
    draft, is_same_sentence = sync.draft, new.start == old.start
    belief = belief_in(draft, new, new.labels if is_same_sentence else [label], day)
    belief["asserted_in_run"] = sync.run
    current = [belief for belief in old.beliefs if belief.is_current]
    was = closest(current, old.text)
    if was and is_same_sentence and new.words != old.words and _is_elaborated(was, belief["statement"]):
        belief |= {key: was.values[key] for key in ("subject", "predicate", "object") if was.get(key)}
        alike = [other for other in current if other.statement == was.statement]  # one for each of its footnotes
        belief["asserted_at"] = max(belief["asserted_at"], *(other.get("asserted_at") for other in alike))
        for other in alike:
            supersede(draft, other, belief["belief_id"], "elaborated", day, superseded_in_run=sync.run)
    add_beliefs(draft, new.page, [belief])


def _refuse_uncitable(old: Statement) -> None:
    if old.is_inferred or old.text.endswith((":", "：")):
        raise Refused(
            "uncited_claim",
            f"the text at {old.place} is marked as inferred, or only leads into a list, so it takes no citation: "
            "add a sentence with `str_replace`, and cite that with `stage_anchor`",
        )


def elaborate(
    upkeep: Upkeep,
    path: str,
    source: str,
    existing_claim: str,
    claim: str,
    quote: str,
    date: str = "",
    existing_source: str = "",
    existing_quote: str = "",
    **_: str,
) -> None:
    """`claim` is the whole sentence as it should read, the words to add at its end, or a sentence to follow it."""
    draft, label = upkeep.draft, label_for(source, quote)
    named = find_statements(draft.wiki, draft.page(path), existing_claim)[0]
    last = next((one for one in reversed(named) if one.clauses), named[-1])
    if not last.clauses:  # or the new footnote would answer for the old words too
        _refuse_uncitable(last)
        cite_old_side(draft, path, existing_claim, source, existing_source, existing_quote)
    record_beliefs(draft, [path], upkeep.asserted_at, upkeep.run)
    old = next(one for one in statements(draft.wiki, draft.page(path)) if one.end > last.start)
    if label in old.labels:
        return
    text = one_line(claim)
    if not _restates(old, text) or old.in_dispute:  # a whole row has bars of its own
        text = for_its_cell(old.page, old.start, text)
    splice = _splice(old, text, f"[^{label}]")
    draft.take_out(path, splice[:2], only_words=True)
    draft.splice(path, splice)
    define_footnote(draft, path, source, quote)
    written = (found for found in claims(draft.wiki, draft.page(path)) if found.end > old.start)
    if new := next((found for found in written if label in found.labels), None):
        _record(upkeep, old, new, label, date or draft.today)
