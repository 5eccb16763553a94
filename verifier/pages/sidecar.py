"""A page's sidecar: its beliefs."""

import hashlib
import posixpath
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate
from typing import Any

from verifier import limits, schemas
from verifier.classes import identity_class
from verifier.errors import Unreadable
from verifier.text.dates import read_time
from verifier.text.encoding import decode
from verifier.text.patterns import regex
from verifier.text.structured import json_offset, load_json

SUFFIX = ".beliefs.json"
SUPERSESSION = ("superseded_at", "superseded_by_belief_id", "supersession_reason")
ENDING = (*SUPERSESSION, "superseded_in_run", "source_valid_to")  # all that a belief gains when it is superseded
_TIMES = ("asserted_at", "superseded_at")
_BELIEF_ID = regex(r'"belief_id"\s*:\s*"([^"]*)"')


def sidecar_path(page: str) -> str:
    return posixpath.splitext(page)[0] + SUFFIX


def provenance_id(quote: str) -> str:
    """Of a quote as readers see it."""
    return "sha256:" + hashlib.sha256(quote.encode()).hexdigest()[:16]


@identity_class
class Belief:
    sidecar: str
    index: int
    values: dict[str, Any]

    def get(self, key: str) -> str:
        """Null means absent."""
        value = self.values.get(key)
        return "" if value is None else str(value)

    @property
    def id(self) -> str:
        return self.get("belief_id")

    @property
    def statement(self) -> str:
        return self.get("statement")

    @property
    def successor(self) -> str:
        return self.get("superseded_by_belief_id")

    @property
    def reason(self) -> str:
        return self.get("supersession_reason")

    @property
    def is_current(self) -> bool:
        return not any(map(self.get, SUPERSESSION))

    @cached_property
    def footnotes(self) -> list[str]:
        """Case-folded labels, however much of `[^1]` was written."""
        return [str(label).strip("[^]").casefold() for label in self.values["footnote_ids"]]


@identity_class
class Sidecar:
    path: str
    text: str = ""
    page: str = ""  # as it names it
    beliefs: tuple[Belief, ...] = ()  # those that are valid
    faults: tuple[tuple[str, int, int], ...] = ()  # cause, line and column

    def position(self, *path: str | int) -> tuple[int, int]:
        offset = json_offset(self.text, path)
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    @cached_property
    def _line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.text.split("\n")[:-1]), initial=0))

    @cached_property
    def by_id(self) -> dict[str, list[Belief]]:
        found: dict[str, list[Belief]] = {}
        for belief in self.beliefs:
            found.setdefault(belief.id, []).append(belief)
        return found

    def mentions(self, belief_id: str) -> bool:
        """Whether the text has this belief, even if it cannot be parsed."""
        return belief_id in self._mentioned

    @cached_property
    def _mentioned(self) -> frozenset[str]:
        return frozenset(_BELIEF_ID.findall(self.text))


def _time_violations(document: Any) -> list[schemas.Violation]:
    found = []
    for index, belief in enumerate(document["beliefs"]):
        for key in _TIMES:
            try:
                if belief.get(key):
                    read_time(belief[key])
            except ValueError as error:
                found.append(schemas.Violation(("beliefs", index, key), str(error)))
    return found


def parse_sidecar(path: str, data: bytes) -> Sidecar:
    text = decode(data)
    try:
        document = load_json(text)
    except Unreadable as error:
        return Sidecar(path, text, faults=((error.cause, error.line, 1),))
    listed = document.get("beliefs") if isinstance(document, dict) else None
    if isinstance(listed, list) and len(listed) > limits.SIDECAR_BELIEFS:
        return Sidecar(path, text, faults=((f"it is past the limit of {limits.SIDECAR_BELIEFS:,} beliefs", 1, 1),))
    violations = list(schemas.schema("sidecar").violations(document)) or _time_violations(document)
    position = Sidecar(path, text).position
    faults = tuple((str(violation), *position(*violation.path)) for violation in violations[:20])
    if any(violation.path in ((), ("beliefs",)) for violation in violations):
        return Sidecar(path, text, faults=faults)
    invalid = {violation.path[1] for violation in violations if violation.path[0] == "beliefs"}
    beliefs = tuple(Belief(path, n, values) for n, values in enumerate(document["beliefs"]) if n not in invalid)
    return Sidecar(path, text, str(document["page"]), beliefs, faults)
