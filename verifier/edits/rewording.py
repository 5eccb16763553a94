"""`wiki reword` and `--accept-rewordings`: new words under the same anchor, with the old ones kept on record."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from verifier.claims.disputes import folded_from
from verifier.claims.statements import Statement, claims, claims_by_words
from verifier.diff.anchors import keeps_all
from verifier.diff.change import Change
from verifier.diff.delta import Delta
from verifier.diff.diff import diff_of
from verifier.diff.dispute_pairs import has_same_marker
from verifier.diff.records import CORRECTION, FORMER_WORDING, LOGGED, LOGGED_REASON, NOTE, correction_note
from verifier.diff.survival import Outcome, Pair, correction_fault, has_same_words
from verifier.edits.draft import Draft
from verifier.edits.extent import parts_of
from verifier.edits.intent import Intent
from verifier.edits.locating import current_page, find_claims, find_in_prose, find_said
from verifier.edits.markup import as_written, with_markup
from verifier.edits.sync.beliefs import add_beliefs, own_beliefs, shared_words, successor_of, supersede
from verifier.edits.sync.cascade import Upkeep
from verifier.edits.sync.logs import append_log
from verifier.edits.writing import as_paragraph, as_text, checked_reason, one_line
from verifier.errors import CannotCheck, Refused
from verifier.pages.page import stem
from verifier.pages.sidecar import Belief
from verifier.pages.wording import plain, wording_of
from verifier.text.escaping import literal
from verifier.text.spans import starting_in
from verifier.text.words import sentence_ends, substance
from verifier.wiki.wiki import Wiki

ACCEPTED = "accepted with --accept-rewordings"

_REFERENCE = re.compile(r"\[\^([^\]\s]+)\]")
_STOPS = ".。!?।"
_BETWEEN_CITATIONS = f"{_STOPS} |\n"


def _correct_belief(draft: Draft, was: Belief, delta: Delta, reason: str, run: str | None) -> None:
    """One belief goes on stating all the parts of a claim that was split."""
    old, new = delta.old, delta.new
    inherited = ["topic", "subject", "predicate", "source_valid_from", "confidence_hint", "contradicting_belief_ids"]
    if not old.facts.missing_from(new.facts) and old.facts.negations == new.facts.negations:
        inherited.append("object")
    belief = successor_of(draft, was, new, inherited)
    if len(delta.parts) > 1:
        belief["statement"] = " ".join(part.text for part in sorted(delta.parts, key=lambda part: part.start))
    record = {NOTE: reason}
    if wording_of(was.statement).words != old.words:
        record[FORMER_WORDING] = old.text
    if run:
        belief["asserted_in_run"] = record["superseded_in_run"] = run
    supersede(draft, was, belief["belief_id"], CORRECTION, draft.today, **record)
    add_beliefs(draft, new.page, [belief])


def _record(draft: Draft, delta: Delta, reason: str, run: str | None = None) -> bool:
    """Keep the old wording in the sidecar, or in the log if the claim has no belief to supersede. True for the log."""
    old, new = delta.old, delta.new
    own = own_beliefs(draft.wiki, new, old.text)
    beliefs = [belief for belief in own if belief.is_current and wording_of(belief.statement).words != new.words]
    for belief in beliefs:
        _correct_belief(draft, belief, delta, reason, run)
    if not beliefs:
        said = literal(old.text, len(old.text))
        append_log(
            draft, f"{LOGGED} {literal(stem(new.page.path))}, which said: {said} {LOGGED_REASON} {as_text(reason)}"
        )
    return not beliefs


def _dispute_fault(old: Statement, new: Statement) -> str:
    if old.in_dispute and not old.marker:
        return "it is the old claim of a dispute, which stays word for word"
    if old.in_dispute and not has_same_marker(old, new):
        return "its marker was changed"
    return ""


@dataclass(frozen=True)
class _Target:
    """A claim, and the span of it that the writer named."""

    claim: Statement
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.claim.page.text[self.start : self.end]


def _body(claim: Statement) -> _Target:
    """The claim's own words and full stop: without its marker, a row's outer bars, or the citations at its end."""
    text, start, end = claim.page.text, claim.start, claim.end
    if claim.marker and start < claim.marker.end:
        start = claim.marker.end
    for citation in reversed(claim.citations):
        if start < citation.start and not text[citation.end : end].strip(_BETWEEN_CITATIONS):
            end = citation.start
    inner = text[start:end].lstrip(" |\n")
    start = end - len(inner)
    return _Target(claim, start, start + len(inner.rstrip(" |\n")))


def _looks_like_a_sentence(text: str) -> bool:
    return text[:1].isupper() and _REFERENCE.sub("", text).rstrip().endswith(tuple(_STOPS))


def _means_all(named: _Target, body: _Target, to: str) -> bool:
    """Whether `to` is the whole sentence as it should read, though only a part of it was named."""
    rest = set(substance(plain(body.text))) - set(substance(plain(named.text)))
    if 2 * len(rest & set(substance(plain(to)))) > len(rest):
        return True
    return _looks_like_a_sentence(to) and not _looks_like_a_sentence(named.text)


def _checked_references(claim: Statement, to: str) -> str:
    """The new words, in which only the claim's own footnotes are markup."""
    own = {piece.text.casefold() for piece in claim.wording.inline.footnotes if claim.start <= piece.start < claim.end}
    for label in _REFERENCE.findall(to):
        if label.casefold() not in own:
            raise Refused(
                "new_citation", f"a rewording keeps its citations, and adds none: for [^{label}], use stage_merge"
            )
    return re.sub(r"\\(\[\^[^\]\s]+\])", r"\1", one_line(to))


def _with_its_stop(target: _Target, to: str) -> str:
    """For new words at a claim's end. Its full stop may stand before its citations, or after them."""
    claim = target.claim
    if claim.page.text[target.end : claim.end].rstrip().endswith(tuple(_STOPS)):
        return to.rstrip(_STOPS)
    if _REFERENCE.sub("", to).rstrip('"”’)*_').endswith(tuple(_STOPS)):
        return to
    return to + target.text[len(target.text.rstrip(_STOPS)) :]


def _start_of_last_sentence(to: str) -> int:
    words = _REFERENCE.sub(lambda found: " " * len(found[0]), to).rstrip()
    end = max((end for end in sentence_ends(words) if end < len(words)), default=0)
    return len(words) - len(words[end:].lstrip())


def _fitted(target: _Target, to: str) -> str:
    """The new words, with the citations, links, comments and full stop of those that they replace."""
    claim, body = target.claim, _body(target.claim)
    inside = [citation for citation in claim.citations if target.start <= citation.start < target.end]
    for written in {as_written(claim, c) for c in claim.citations} - {as_written(claim, c) for c in inside}:
        last = _start_of_last_sentence(to)
        if target.end == body.end and written in to[:last] and written not in to[last:]:
            message = f"the last sentence would take on {written.strip()} too: cite it, or add it to the page by hand"
            raise Refused("new_citation", message)
        to = to[:last] + to[last:].replace(written, "")  # it stays where it is
    to = to.strip(" |")
    if target.end == body.end:
        to = _with_its_stop(target, to)
    if target.start == claim.block.start:
        to = as_paragraph(to)
    unplaced = [citation for citation in inside if as_written(claim, citation) not in to]
    return with_markup(claim, (target.start, target.end), to, unplaced)


def _around(named: _Target, body: _Target, to: str) -> _Target:
    """The cells or lines that hold the named words, and any others that `to` says again."""
    claim, said = named.claim, set(substance(plain(to)))
    if "|" in to and claim.block.kind == "row":
        return body
    parts = []
    for start, end in parts_of(claim):
        own = set(substance(claim.wording.between(start, end).text))
        is_repeated = claim.block.kind != "row" and 2 * len(own & said) > len(own)
        if is_repeated or (start < named.end and named.start < end):
            parts.append((start, end))
    return _Target(claim, max(parts[0][0], body.start), min(parts[-1][1], body.end)) if parts else body


def _target(claim: Statement, span: tuple[int, int], to: str) -> _Target:
    body = _body(claim)
    named = _Target(claim, max(span[0], body.start), min(span[1], body.end))
    if named.start >= named.end or (claim.marker and span[0] < claim.marker.end and claim.start < claim.marker.end):
        raise Refused(
            "unsupported_claim",
            f"a marker or a citation is never reworded: name the words of the claim at {claim.place}",
        )
    whole = _around(named, body, to)
    target = whole if _means_all(named, whole, to) else named
    places_them_all = len(claim.clauses) > 1 and all(as_written(claim, c) in to for c in claim.citations)
    if target == body and places_them_all and claim.block.kind != "row":
        return _Target(claim, body.start, claim.end)
    return target


def _rewrite(draft: Draft, target: _Target, to: str) -> list[Statement]:
    """The claims that it then stands in, with the one that is most like it first."""
    old, text = target.claim, _fitted(target, to)
    draft.take_out(old.page.path, (target.start, target.end), only_words=True)
    draft.splice(old.page.path, (target.start, target.end, text))
    end = old.end + len(text) - (target.end - target.start)
    written = [claim for claim in claims(draft.wiki, draft.page(old.page.path)) if old.start <= claim.start < end]
    if not written:
        raise Refused("changed_fact", f"with these words, the text at {old.place} would be no cited claim")
    return sorted(written, key=lambda claim: -len(set(claim.words) & set(old.words)))


def _refuse_if_citations_moved(old: Statement, new: Statement, to: str) -> None:
    """Where a claim has several clauses, each citation stays with the one that is most like its own.

    Only the writer may put two of them together.
    """
    if len(old.clauses) < 2:
        return
    homes = {as_written(new, citation): clause for clause in new.clauses for citation in clause.citations}
    for clause in old.clauses:
        for written in (as_written(old, citation) for citation in clause.citations):
            home = homes.get(written)
            if home is None:
                continue
            was_joined = len(home.citations) > len(clause.citations) and written not in to
            shared = {other: shared_words(clause.wording.text, other.wording.text) for other in new.clauses}
            if was_joined or max(shared.values()) > shared[home]:
                raise Refused(
                    "text_lost",
                    f"{written.strip()} at {old.place} would leave its clause: "
                    "write each citation in the new wording, after the words that rest on it",
                )


def _fault(wiki: Wiki, delta: Delta) -> str:
    return _dispute_fault(delta.old, delta.new) or correction_fault(wiki, delta)


def _refuse_unless_faithful(wiki: Wiki, delta: Delta) -> None:
    if fault := _fault(wiki, delta):
        raise Refused(
            "changed_fact",
            f"the claim at {delta.old.place} cannot be reworded so: {fault}. A fact or a negation may change only towards "
            "the quote. If a source says otherwise, apply a `stage_hedge`",
        )


def _reword_its_update(draft: Draft, update: Statement, new: Statement) -> None:
    """A folded claim and the update that it was taken from go on saying the same."""
    page = draft.page(new.page.path)
    same = [claim for claim in claims_by_words(draft.wiki, page).get(update.words, ()) if claim.marker]
    for body in map(_body, same[:1]):
        to = _checked_references(new, _body(new).text)
        if body.text[:1].islower() and to.partition(" ")[0].istitle():  # and not a name such as API
            to = to[:1].lower() + to[1:]
        _rewrite(draft, body, to)


def reword(draft: Draft, path: str, existing_claim: str, claim: str, reason: str, run: str | None = None) -> bool:
    """`claim` is the whole sentence as it should read, or what stands for the words named. True if that was logged."""
    reason = checked_reason(reason)
    if not plain(claim).strip():
        raise CannotCheck("the new wording is empty: a claim is reworded, and never removed")
    before, page = draft.wiki, draft.page(path)
    old, *more = find_claims(before, page, existing_claim)
    if more:
        raise Refused(
            "ambiguous_replacement", f"the text at {old.place} runs over several claims: reword one at a time"
        )
    to = _checked_references(old, claim)
    is_all_of_it = wording_of(existing_claim).words == old.words
    span = find_said(before, page, existing_claim) if is_all_of_it else find_in_prose(page, existing_claim)
    delta = Delta(old, _rewrite(draft, _target(old, span, to), to))
    new = delta.new
    _refuse_if_citations_moved(old, new, to)
    if new.words == old.words:
        return False
    _refuse_unless_faithful(before, delta)
    is_logged = _record(draft, delta, reason, run)
    if (update := folded_from(before, old)) and update.marker:
        _reword_its_update(draft, update, new)
    return is_logged


def reword_claim(draft: Draft, name: str, existing_claim: str, claim: str, reason: str) -> Intent:
    page = current_page(draft.wiki, name)
    is_logged = reword(draft, page.path, existing_claim, claim, reason)
    if draft.changed:
        upkeep = Upkeep(draft, draft.start)
        upkeep.follow_moves(lambda path: path == page.path)
        upkeep.all([page.path])
    if draft.changed and not is_logged:
        append_log(draft, f"reworded a claim in {literal(stem(page.path))}: {as_text(reason)}")
    return Intent(f"Reword a claim in {draft.wiki.from_root(page.path)}", {"page": page.path})


def _needs_a_record(change: Change, pair: Pair, new: Statement) -> bool:
    """In a dispute even a mended typo does."""
    if pair.is_corrected or has_same_words(change, pair.old, new):
        return False
    return pair.outcome >= Outcome.REWORDED or pair.old.in_dispute


def _is_acceptable(change: Change, pair: Pair, delta: Delta) -> bool:
    """Whether it is a rewording that the gate rejects as it stands, and that `wiki reword` would have made."""
    old, new = pair.old, delta.new
    if not new.page.is_current or not _needs_a_record(change, pair, new):
        return False
    return all(keeps_all(change, old, clause, new) for clause in old.clauses) and not _fault(change.base, delta)


def accept_rewordings(draft: Draft, base: Wiki, paths: Collection[str]) -> None:
    diff = diff_of(Change(base, draft.wiki))
    for pair in diff.claims.values():
        if not pair.new or pair.new.page.path not in paths:
            continue
        others = [part for part in diff.alignment.fates[pair.old].parts if part is not pair.new and part.clauses]
        if not _is_acceptable(diff.change, pair, Delta(pair.old, [pair.new, *others])):
            continue
        # The record of the last one changed the sidecar, and may serve for this one too.
        (new,) = starting_in(claims(draft.wiki, pair.new.page), pair.new.start, pair.new.start + 1)
        if correction_note(Change(base, draft.wiki), pair.old, new) is None:
            _record(draft, Delta(pair.old, [new, *others]), ACCEPTED)
