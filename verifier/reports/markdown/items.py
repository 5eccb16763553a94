"""One list item for each thing in a review."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from textwrap import indent

from verifier.gate.report import Finding
from verifier.gate.review import model
from verifier.gate.review.findings import marked_excerpts
from verifier.gate.review.model import Marked, Place, ShownQuote
from verifier.reports.explanation import LEFT_OUT, NO_PASSAGE, STATUS_NAMES, side_status, since, standing_line
from verifier.reports.links import Links
from verifier.reports.markdown.inert import code, fenced, inline, remedy
from verifier.reports.marks import runs
from verifier.reports.summary import consequences, same_cause
from verifier.text.phrasing import counted
from verifier.text.words import shorten

_WIDTH = 500
_MOST_NESTED = 8


def _text(text: Marked | str, tag: str = "b") -> str:
    """Two code spans must not touch, so neighbours of one kind are one run."""
    found = groupby(runs(Marked(text) if isinstance(text, str) else text, _WIDTH), itemgetter(1))
    shown = ((inline("".join(run for run, _ in alike)), is_marked) for is_marked, alike in found)
    return "".join(f"<{tag}>{run}</{tag}>" if is_marked else run for run, is_marked in shown)


def _item(first: str, nested: Sequence[str] = ()) -> str:
    over = len(nested) - _MOST_NESTED
    rest = [*nested[:_MOST_NESTED], *([f"- *{over:,} more left out*"] if over > 0 else [])]
    return "\n".join([f"- {first}", *(indent(item, "  ", lambda _: True) for item in rest)])


class Items:
    def __init__(self, links: Links, passages: dict[tuple[str, str], str]) -> None:
        self.links, self._passages = links, passages

    def _place(self, place: Place) -> str:
        label = code(f"{place.path}:{place.line}" if place.line else place.path)
        address = self.links.to(place)
        return f"[{label}]({address})" if address else label

    def _source(self, evidence: ShownQuote) -> str:
        if evidence.place is None:
            return code(shorten(evidence.source, 200)) if evidence.source else "no source"
        if evidence.where and not evidence.place.line:
            return f"{self._place(evidence.place)}, {evidence.where}"
        return self._place(evidence.place)

    def _quoted(self, evidence: ShownQuote) -> str:
        if not evidence.quote.text:
            return f"cites {self._source(evidence)}, with no quote"
        name = STATUS_NAMES[evidence.status]
        status = name if evidence.status == "verified" else f"**{name}**"
        return f"“{_text(evidence.quote)}” — {self._source(evidence)}, {status}"

    def _evidence(self, evidence: ShownQuote, label: str = "") -> str:
        passage = evidence.passage if evidence.status == "failed" else None
        return _item(label + self._quoted(evidence), [_item(f"source: {_text(passage.words)}")] if passage else [])

    def _likely(self, found: model.LikelyPassage) -> str:
        if found.place is None:
            return _item(NO_PASSAGE)
        where = f", {found.where}" if found.where and not found.place.line else ""
        return _item(f"likeliest passage: “{_text(found.passage)}” — {self._place(found.place)}{where}")

    def _superseded(self, found: model.Superseded) -> str:
        return f"{since(found)} by {', '.join(map(self._place, found.successors)) or 'no record that is here'}"

    def finding(self, group: list[Finding]) -> str:
        finding = group[0]
        nested = []
        for excerpt in marked_excerpts(finding, self._passages)[: _MOST_NESTED - 3]:
            where = f" ({excerpt.place})" if excerpt.place else ""
            nested.append(_item(f"{excerpt.label}: {_text(Marked(excerpt.text, excerpt.marks))}{where}"))
        if note := same_cause(group):
            nested.append(_item(f"note: {_text(note)}"))
        if following := consequences(group):
            nested.append(_item("hence:", [_item(_text(line)) for line in following]))
        help, _, example = finding.help.partition("\n")
        block = "\n" + indent(fenced(example[: 4 * _WIDTH]), "  ", lambda _: True) if example else ""
        place = self._place(Place(finding.path, finding.line))
        first = f"**{finding.severity}** `{finding.rule}` at {place}: {_text(finding.summary)}"
        return _item(first, [*nested, _item(f"**help:** {remedy(shorten(help, _WIDTH))}") + block])

    def _about(self, shown: model.ReviewedStatement) -> Iterator[str]:
        if shown.superseded:
            yield _item(f"its page is {self._superseded(shown.superseded)}")
        elif shown.side:
            yield _item(f"side {shown.side.number} of a dispute: {side_status(shown.side.standing, shown.side.number)}")
        if shown.was:
            yield _item(f"was: {_text(shown.was, 'del')}")
        for label, said in (("reason", shown.reason), ("note", shown.own_note)):
            if said:
                yield _item(f"{label}: {_text(said)}")
        yield from map(self._evidence, shown.evidence)
        yield from (self._evidence(evidence, "dropped: ") for evidence in shown.dropped)
        if shown.likeliest:
            yield self._likely(shown.likeliest)

    def statement(self, shown: model.ReviewedStatement) -> str:
        labels = [shown.change] if shown.is_aside else [STATUS_NAMES.get(name, name) for name in shown.extents]
        place = ", ".join([self._place(shown.place), *labels])
        if shown.is_withheld:
            return _item(f"*{LEFT_OUT}* — {place}")
        return _item(f"{_text(shown.text, 'ins' if shown.was else 'b') or 'A quote'} — {place}", [*self._about(shown)])

    def removed_page(self, page: model.RemovedPage) -> str:
        return _item(f"{self._place(page.place)}, with {counted(page.statements, 'statement')}")

    def _side(self, dispute: model.Timeline, number: int) -> str:
        side = dispute.sides[number - 1]
        status = "superseded" if dispute.superseded else side_status(dispute.standing, number)
        marker = f"{side.date} per {side.name}" if side.name else side.date
        label = "the old claim" if number == 1 else _text(marker) or "undated"
        status = f"**{status}**" if status.startswith("stands") else status
        sources = ", ".join(dict.fromkeys(map(self._source, side.evidence[:_MOST_NESTED])))
        said = f"side {number} ({status}), {label}: {_text(side.text) or '*left out*'}"
        failed = [self._evidence(evidence) for evidence in side.evidence if evidence.status == "failed"]
        return _item(f"{said} — {sources}" if sources else said, failed)

    def _sides(self, dispute: model.Timeline) -> list[str]:
        """Of a long dispute: the old claim, the side that stands and the newest updates."""
        numbers = range(1, len(dispute.sides) + 1)
        if len(numbers) <= _MOST_NESTED:
            return [self._side(dispute, number) for number in numbers]
        kept = list(dict.fromkeys([1, dispute.standing.side, *reversed(numbers)]))[: _MOST_NESTED - 1]
        first, *rest = (self._side(dispute, number) for number in sorted(kept))
        return [first, f"- *{len(numbers) - len(kept):,} updates left out*", *rest]

    def dispute(self, dispute: model.Timeline) -> str:
        said = f"{_text(dispute.title)} — {self._place(dispute.place)}. {_text(standing_line(dispute))}"
        if dispute.superseded:
            said += f" It is {self._superseded(dispute.superseded)}."
        if dispute.folded_to:
            said += f" It is folded: that side is plain prose at {self._place(dispute.folded_to)}."
        return _item(said, self._sides(dispute))

    def revision(self, found: model.Revision) -> str:
        nested = [_item(f"was: {_text(found.was, 'del')}")] if found.was else []
        nested += [_item(_text(detail)) for detail in found.details]
        name = f" ({_text(found.name)})" if found.name else ""
        text = _text(found.text, "ins") or f"*{LEFT_OUT}*"
        return _item(f"{found.change}{name}: {text} — {self._place(found.place)}", nested)

    def record(self, record: model.Supersession) -> str:
        later = self._superseded(record.superseded)
        nested = [self._evidence(evidence, "drops ") for evidence in record.dropped]
        return _item(f"{code(shorten(record.record, 200))} at {self._place(record.place)}, {later}", nested)

    def quote(self, found: tuple[Place, ShownQuote]) -> str:
        return _item(f"{self._quoted(found[1])}, on {self._place(found[0])}")

    def override(self, found: model.Accepted) -> str:
        what = f"{code(found.rule)} in {self._place(Place(found.path))}, by {_text(found.by)} on {_text(found.at)}"
        return _item(f"{what}: {_text(found.reason)} — {self._place(found.place)}")

    def policy(self, found: model.PolicyChange) -> str:
        effects = [_item(_text(effect)) for effect in found.loosens]
        return _item(f"The edit to {self._place(found.place)}{'' if effects else ' loosens nothing'}", effects)
