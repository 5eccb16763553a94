"""Whether a statement that is gone may still be told in other words. Words cannot prove it, so `strict` does not ask."""

from collections.abc import Sequence

from verifier.claims.assertions import assertions
from verifier.claims.bearing import Bearing, bearing_of
from verifier.claims.copies import ByTerm, retellings
from verifier.claims.statements import Statement
from verifier.diff.change import Change
from verifier.diff.diff import diff_of
from verifier.rules.losses import Harm, Loss, is_figure, is_hidden, is_still_given
from verifier.text.facts import Fact
from verifier.text.languages import differ_in_language
from verifier.text.patterns import regex
from verifier.wiki.layout import excluder
from verifier.wiki.wiki import Wiki, remembered

_HELD, _HELD_WITH_FACTS = 0.55, 0.4
_DIGITS = regex(r"\d+")


@remembered
def _on_written_pages(head: Wiki, change: Change) -> ByTerm:
    return ByTerm([new for page in change.written for new in assertions(head, page)])


def _is_in_a_passage(change: Change, old: Statement, facts: Sequence[Fact], share: float) -> bool:
    """Whether one has that share of its words, and these facts."""
    first = _on_written_pages(change.head, change).sharing(old.terms)
    found = retellings(change.head, old, first, share)
    return any(all(any(part.wording.kept.facts.has(fact) for part in passage) for fact in facts) for passage in found)


def _is_translated(change: Change, old: Statement, in_its_place: Sequence[Statement], figures: list[Fact]) -> bool:
    """The months and units of another language may be unknown, so only digits are compared."""
    if not differ_in_language(old.text, " ".join(new.text for new in in_its_place)):
        return False
    on_its_page = (new for new in diff_of(change).written if new.page is in_its_place[0].page)
    digits = {run for new in on_its_page for run in _DIGITS.findall(new.text)}
    return all(digits.issuperset(_DIGITS.findall(fact.text)) for fact in figures)


def _went_with_its_passage(change: Change, loss: Loss) -> bool:
    """The change also took it out of its source, which has a finding of its own unless it is a living one."""
    if loss.source not in diff_of(change).sources.lost:
        return False
    if excluder(change.head.root, change.head.config.living)(loss.source):
        return False
    return not Bearing(change.head, loss.old, bearing_of(change.base, loss.old).paths).sources


def may_be_retold(change: Change, loss: Loss) -> bool:
    old, bearing = loss.old, bearing_of(change.base, loss.old)
    alignment = diff_of(change).alignment
    in_its_place = alignment.fates[old].parts or alignment.in_its_place[old]
    if any(is_hidden(old, new) for new in in_its_place):
        return False
    borne_out = [fact for fact in old.facts.stated if bearing.holder(fact)]
    missing = [fact for fact in borne_out if not is_still_given(change, old, fact)]
    figures = list(filter(is_figure, missing))
    if _went_with_its_passage(change, loss) or (in_its_place and _is_translated(change, old, in_its_place, figures)):
        return True
    if loss.harm is Harm.BLURRED:
        return False
    has_only_facts = bool(borne_out) and not bearing.has_its_words  # from its source, so only they need to stay
    if has_only_facts and in_its_place and not missing:
        return True
    if has_only_facts and _is_in_a_passage(change, old, borne_out, _HELD_WITH_FACTS):
        return True
    return _is_in_a_passage(change, old, figures, _HELD)
