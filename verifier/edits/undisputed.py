"""A dispute holds whole sentences and rows, though its updates may answer only a part of one."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from verifier.claims.disputes import Dispute, Side
from verifier.claims.statements import Statement
from verifier.claims.versions import is_withdrawal
from verifier.edits.extent import parts_of, without_citations
from verifier.errors import Refused
from verifier.pages.marks import SOURCE_LABEL
from verifier.pages.wording import Wording
from verifier.text.facts import Facts, facts_in
from verifier.text.patterns import regex
from verifier.text.words import shorten

_JOINS_PHRASES = regex(r",\s|\s(?=and\s)|、")
_JOINS_CLAUSES = regex(r"[，；]|;\s|,\s+(?=(?:and|but|while|whereas|which|who)\s)|\s(?=\(|because\s)|(?<=\))\s")
_SETS_THE_SCENE = regex(r"(?:According|As|At|By|In|On|Since) .*,\s*$")  # and so goes with the old figure
_ATTRIBUTION = regex(rf"[(（]{SOURCE_LABEL} ?[:：]")  # to something that is no file
_LEAST_WORDS = 2  # of substance: less is a label or a value


def _pieces(claim: Statement, *joins: re.Pattern[str]) -> Iterator[Wording]:
    """Its cells and lines, cut at its citations and at the joins."""
    edges = {claim.start, claim.end, *(clause.citations[-1].end for clause in claim.clauses)}
    edges.update(start for start, _ in parts_of(claim))
    edges.update(found.end() for join in joins for found in join.finditer(claim.page.text, claim.start, claim.end))
    own = without_citations(claim)
    pieces = (own.between(start, end) for start, end in pairwise(sorted(edges)))
    return (piece for piece in pieces if not _ATTRIBUTION.match(piece.text))


def _share(piece: Wording, said: set[str]) -> float:
    own = set(piece.facts.topic)
    return len(own & said) / len(own)


def _unanswered_clauses(claims: Sequence[Statement], said: set[str]) -> list[Wording]:
    clauses = (piece for claim in claims for piece in _pieces(claim, _JOINS_CLAUSES))
    pieces = [piece for piece in clauses if len(set(piece.facts.topic)) >= _LEAST_WORDS]
    best = max((_share(piece, said) for piece in pieces), default=0)
    if len(pieces) < 2:
        return []
    return [piece for piece in pieces if (share := _share(piece, said)) < 0.5 and (share < best or not best)]


def _unanswered_facts(claims: Sequence[Statement], said: Facts) -> list[Wording]:
    """A mere phrase counts if it has a fact of its own, and the updates are about another."""
    phrases = (piece for claim in claims for piece in _pieces(claim, _JOINS_CLAUSES, _JOINS_PHRASES))
    telling = (piece for piece in phrases if piece.facts.subject and not _SETS_THE_SCENE.match(piece.text))
    pieces = [piece for piece in telling if piece.facts.missing_from(said)]
    best = max((_share(piece, set(said.topic)) for piece in pieces), default=0)
    return [piece for piece in pieces if best and not _share(piece, set(said.topic))]


def _unanswered_cells(row: Statement, said: Facts) -> list[Wording]:
    """The first is its label, and the updates answer one more. They must repeat the others."""
    own = without_citations(row)
    cells = (own.between(*part) for part in parts_of(row)[1:])
    others = [cell for cell in cells if cell.facts.missing_from(said) or not set(cell.facts.topic) <= set(said.topic)]
    others.sort(key=lambda cell: (len(set(cell.facts.topic) & set(said.topic)), bool(cell.facts.stated)))
    return others[:-1]


def refuse_if_partly_disputed(dispute: Dispute, stands: Side) -> None:
    """A fold puts the standing side in the old claim's place, so the updates must answer all that this said."""
    old = dispute.sides[0]
    if stands is old or any(map(is_withdrawal, stands.opening)):
        return
    updates = [statement for _, side in dispute.updates for statement in side.statements]
    texts = [*(update.text for update in updates), *(quote.text for update in updates for quote in update.quotes)]
    said = facts_in(" ".join(texts))
    pieces = _unanswered_clauses(old.claims, set(said.topic)) + _unanswered_facts(old.claims, said)
    pieces += (cell for claim in old.claims if claim.block.kind == "row" for cell in _unanswered_cells(claim, said))
    if pieces:
        raise Refused(
            "text_lost",
            f'no update answers "{shorten(pieces[0].text.strip(" |"), 120)}" at '
            f"{dispute.page.path}:{dispute.page.position(pieces[0].start)[0]}, and a fold would take it out of the "
            "running text: settle this dispute without folding it",
        )
