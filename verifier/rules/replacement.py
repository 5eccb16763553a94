"""Whether a new figure has the place of an old one, and whether the old one is still given. No source is asked."""

from collections.abc import Sequence
from operator import ne

from verifier.claims.assertions import label_of, lead_in
from verifier.claims.bearing import is_amount
from verifier.claims.facts import figure_of, figures_of
from verifier.claims.statements import Statement, statements
from verifier.claims.tracing import is_telling
from verifier.diff.change import Change
from verifier.diff.delta import Delta
from verifier.pages.page import Page
from verifier.pages.wording import collapsed, whole
from verifier.text.characters import is_unspaced
from verifier.text.comparison import Difference, Figure, figures
from verifier.text.facts import Fact, Facts, facts_in
from verifier.text.likeness import terms_in, together
from verifier.text.patterns import regex
from verifier.text.reversal import is_plainly_reversed, is_reversed
from verifier.text.spans import starting_in
from verifier.text.swaps import rival_words
from verifier.text.units import conversions
from verifier.text.words import find_run, negations, substance
from verifier.wiki.wiki import Wiki

NEARLY_THE_SAME = 0.85
LEAST_TO_SAY = 3  # words of substance, for a heading or a clause to say something
MUCH_ALIKE = 0.7  # so that a new figure can only be meant for the same thing
HALF_ALIKE, _PLAINLY_ALIKE = 0.5, 0.6
_MANY_FIGURES, _MANY_DIGITS = 3, 3
_DENIED_IN_THE_PAST = regex(r"\b(?:did|was|were|had|could)(?: not|n['’]t)\W*$")


def shows(statement: Statement, fact: Fact) -> bool:
    """To every reader. The 3 of "S3" is not the figure 3."""
    facts = statement.wording.kept.facts
    same = [other for other in facts.stated if other.value == fact.value]
    is_only_in_names = bool(same) and not fact.is_in_name and all(other.is_in_name for other in same)
    return facts.has(fact) and not is_only_in_names


def _is_distinctive(fact: Fact) -> bool:
    """Whether a wiki is unlikely to have this figure twice by chance."""
    digits = fact.value.replace(".", "").strip("-0")
    return is_amount(fact) and len(digits) >= _MANY_DIGITS


def has_its_day(statement: Statement, was: Fact) -> bool:
    """A sentence gives its year once: "on 3 November 2026, and not on 15 September"."""
    if was.kind != "date":
        return False
    year, month, day = was.date
    dates = {fact.date for fact in statement.wording.kept.facts.stated if fact.kind == "date"}
    return bool(day) and (0, month, day) in dates and {other[0] for other in dates} == {0, year}


def _is_another_row(other: Statement, new: Statement) -> bool:
    """Of the same table, and with a name of its own."""
    if other.block.kind != "row" or other.header != new.header or other.block is new.block:
        return False
    ours, theirs = (set(substance(label_of(row))) for row in (new, other))
    return bool(ours and theirs) and ours.isdisjoint(theirs)


def _says_what_it_counts(figure: Figure) -> bool:
    return figure.counts_things or bool(figure.fact.measure.units) or figure.fact.neighbours[1] == "%"


def may_count_other_things(other: Statement, old: Statement, was: Fact, new: Statement) -> bool:
    """As another row may, or "100 engineers" and "100 MB" for "100 requests"."""
    if _is_another_row(other, new):
        return True
    ours = figure_of(old, was)
    if not ours or not ours.counts_things or _is_distinctive(was) or set(old.facts.subject) & set(other.facts.subject):
        return False
    same = [figure for figure in figures_of(other) if figure.fact.value == was.value]
    return bool(same) and all(map(_says_what_it_counts, same))


def is_beside(other: Statement, new: Statement, was: Fact) -> bool:
    """Whether an old figure in one statement can be read as that of a new one. The farther off, the more they must share."""
    same = [fact for fact in other.facts.stated if fact.value == was.value]
    if same and not any(conversions(fact.measure, was.measure) for fact in same):  # 30 MB is no 30 seconds
        return False
    if other.page is not new.page:
        return other.terms.likeness(new.terms) >= HALF_ALIKE
    subject = set(new.facts.subject)
    shared = len(subject.intersection(other.facts.subject))
    if other.page.heading_at(other.start) is not new.page.heading_at(new.start):
        is_alike = any(fact.measure.units == was.measure.units for fact in same)
        return (_is_distinctive(was) and is_alike) or shared >= min(2, len(subject) or 1)
    has_its_unit = bool(was.measure.units) and any(fact.measure.units for fact in same)
    return bool(shared) or has_its_unit or is_telling(was) or other.block is new.block


def struck_beside(new: Statement) -> list[Facts]:
    """The text that is struck out in its paragraph."""
    inline = new.wording.inline
    return [facts_in(collapsed(inline.cut(inline.shown, *span))) for span in inline.struck]


def has_it_in_a_footnote(new: Statement, old: Statement, was: Fact) -> bool:
    """With a word of the old statement, or its unit. A page's number or a date of publication has neither."""
    markers = starting_in(new.wording.inline.footnotes, new.start, new.end + 1)
    notes = filter(None, (new.page.footnotes.get(marker.text.casefold()) for marker in markers))
    theirs = (figure for note in notes for figure in figures(whole(note.inline).kept.facts))
    same = (figure for figure in theirs if figure.fact.value == was.value and figure.fact.is_in_units_of(was))
    return is_amount(was) and any(not figure.words.isdisjoint(old.facts.topic) for figure in same)


def says_it_again(other: Facts, old: Statement, new: Statement) -> bool:
    """Whether it has most of a statement that was turned round, with its negation or the word that was turned."""
    said, terms = old.wording.facts, terms_in(other)
    if said.negations != new.wording.facts.negations:
        has_its_side = bool(said.negations) == bool(other.negations)
    else:
        has_its_side = old.terms.words - new.terms.words <= terms.words
    is_of_another = len(said.topic) == len(other.topic) and sum(map(ne, said.topic, other.topic)) == 1
    return (
        old.terms.share_in(terms) >= MUCH_ALIKE and has_its_side and not is_of_another and not is_reversed(said, other)
    )


def gives_again(other: Statement, old: Statement, was: Fact, page: Page | None) -> bool:
    """Whether it has the figure with a word of the old statement. A small figure needs one more, and its own page one less."""
    context = other.terms_in_context.words - other.terms.words
    shared = len(context.union(other.facts.subject).intersection(old.facts.subject))
    return shared >= (other.page is not page) + (not is_telling(was)) and shows(other, was)


def meets_by_chance(delta: Delta, was: Fact, now: Fact) -> bool:
    """In a sentence that was rewritten and gained many figures, a unit does not pair two that share no other word."""
    old, new = delta.old, delta.part_with(now)
    ours, theirs = figure_of(old, was), figure_of(new, now)
    if ours is None or theirs is None or len(delta.gained) < _MANY_FIGURES or old.facts.subject == new.facts.subject:
        return False
    counted = ours.words - ours.qualifiers
    return bool(counted) and counted.isdisjoint(theirs.words)


def _count_the_same(old: Statement, was: Fact, new: Statement, now: Fact) -> bool:
    """By the word that follows each, by "from" or "to" where two changed places, or by their column, in a row that has as many facts as before."""
    ours, theirs = figure_of(old, was), figure_of(new, now)
    if ours is None or theirs is None:
        return False
    has_as_many = len(old.facts.stated) == len(new.facts.stated)
    if ours.role and ours.role == theirs.role and old.facts.has(now) and new.facts.has(was):
        return True
    return bool(ours.noun and ours.noun == theirs.noun) or bool(
        has_as_many and ours.label and ours.label == theirs.label
    )


def is_same_code(was: Fact, now: Fact) -> bool:
    """Its spaces and its first letter's case may change, a name may lose its qualifier, and a bare call may gain its arguments."""
    if was.kind != "code" or now.kind != "code":
        return False
    ours, theirs = was.value.replace(" ", ""), now.value.replace(" ", "")
    if ours[1:] == theirs[1:] and ours.lower() == theirs.lower():
        return True
    return ours.endswith(f".{theirs}") or (ours.endswith("()") and theirs.startswith(ours[:-1]))


def has_all_its_words(new: Statement, old: Statement) -> bool:
    """In one run, so that the sentence was at most added to."""
    return find_run(new.facts.subject, old.facts.subject) >= 0 if old.facts.subject else not new.facts.subject


def says_the_same_things(new: Statement, old: Statement) -> bool:
    """One has all of the other's words but one, and not many more. Otherwise a negation may be about something else.

    A script without spaces has no words to count.
    """
    own = min(len(old.terms.words - new.terms.words), len(new.terms.words - old.terms.words))
    has_its_words = own <= 1 or any(map(is_unspaced, old.text))
    return has_its_words and old.terms.likeness(new.terms) >= HALF_ALIKE


def has_another_label(old: Statement, new: Statement) -> bool:
    """As "Lorries: 40 a day" has, in the place of "Cars: 900 a day"."""
    ours, theirs = (set(substance(label_of(one))) & one.terms.words for one in (old, new))
    return bool(ours and theirs) and ours.isdisjoint(new.terms.words) and theirs.isdisjoint(old.terms.words)


def is_only_left_over(delta: Delta, lost: Difference, now: Fact) -> bool:
    """Whether the old statement had this figure too, so that the lost one was dropped and not replaced."""
    if lost.is_misplaced:  # where it stays, the other must have left its place too
        return (
            not delta.times_gained(lost.fact)
            and len(delta.lost) == 1
            and (len(delta.parts) > 1 or is_a_guess(delta, lost, now))
        )
    if delta.times_gained(now) > 0 or now.value == lost.fact.value:
        return False
    return not _count_the_same(delta.old, lost.fact, delta.part_with(now), now)


def is_a_guess(delta: Delta, lost: Difference, now: Fact) -> bool:
    """Whether little says which figure of a rewritten sentence has the old one's place, or that any has."""
    old, was, new = delta.old, lost.fact, delta.part_with(now)
    is_in_its_place = any(was.neighbours) and all(
        word in ("", now.neighbours[at]) for at, word in enumerate(was.neighbours)
    )
    follows_its_name = was.may_be_version and now.may_be_version and all(was.neighbours)
    is_only_added_to = is_in_its_place and (has_all_its_words(new, old) or follows_its_name)
    if old.facts.subject == new.facts.subject or is_only_added_to or rival_words(old.facts, new.facts):
        return False
    if sum(fact.kind == now.kind and fact.measure.units == now.measure.units for fact in delta.gained) >= _MANY_FIGURES:
        return True
    if len(delta.lost) > 1 and delta.share_in_common < HALF_ALIKE:
        return True
    if _count_the_same(old, was, new, now):
        return False
    if not is_amount(was):  # a date or a name counts nothing
        is_of_its_kind = now.kind == was.kind and not is_amount(now)
        return not is_of_its_kind or old.terms.likeness(new.terms) < (HALF_ALIKE if is_telling(was) else MUCH_ALIKE)
    if lost.is_misplaced:
        return len(delta.parts) == 1 or not any(each.instead and each.instead.value == was.value for each in delta.lost)
    return not ((was.measure.units and now.measure.units) or (was.clock and now.clock))


def _negations_around(wiki: Wiki, statement: Statement) -> int:
    """In the last words that lead into its list, or in a bare "No longer." after it."""
    above = lead_in(statement) or (statement.heading if statement.block.item is not None else "")
    following = starting_in(statements(wiki, statement.page), statement.end, statement.block.end)[:1]
    bare = [other.text for other in following if not other.terms.weight]
    last_words = above.rstrip(":：").removesuffix(" to do").split()[-2:]
    return len(negations(" ".join([*last_words, *bare])))


def has_moved_its_negation(change: Change, old: Statement, new: Statement) -> bool:
    """As "Do not smoke" has, once it is an item under "Do not:"."""
    gained = new.facts.negations - old.facts.negations
    return bool(gained) and gained == _negations_around(change.base, old) - _negations_around(change.head, new)


def recalls_its_negation(old: Statement, new: Statement) -> bool:
    """As "It now sails on Sundays, which it did not." does."""
    return bool(old.facts.negations and _DENIED_IN_THE_PAST.search(new.text))


def is_plainly_turned(delta: Delta, new: Statement, origins: Sequence[Statement]) -> bool:
    """Whether a rewritten sentence is about the same thing as before, and so its negation too."""
    old = delta.old
    may_be_in_a_word = any(map(is_unspaced, new.text))
    is_only_joined = old.terms.words <= new.terms.words <= together(origin.terms for origin in origins).words
    if is_only_joined and not may_be_in_a_word:  # no new word can stand for a negation
        return new.facts.negations != sum(origin.facts.negations for origin in origins)
    if may_be_in_a_word or not is_plainly_reversed(old.wording.facts, new.wording.facts):
        return False
    if delta.lost or (old.facts.negations and not delta.negations_gained):
        return False
    is_only_split = together(part.terms for part in delta.parts).likeness(old.terms) >= MUCH_ALIKE
    return (is_only_split and new.terms.share_in(old.terms) >= _PLAINLY_ALIKE) or old.terms.likeness(
        new.terms
    ) >= _PLAINLY_ALIKE
