"""What became of each statement. The alignment knows no rule, and asks no source."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence

from verifier.claims.copies import ByTerm
from verifier.claims.statements import Statement
from verifier.classes import cached_property, value_class
from verifier.diff.anchors import not_among
from verifier.text.comparison import sole_rivals
from verifier.text.grouping import grouped
from verifier.text.likeness import together

_ALIKE, _ALIKE_FROM_AFAR = 0.4, 0.6  # on one page; and on two, or where a claim would have lost its citations
_ALIKE_IN_PLACE, _MOST_IN_PLACE = 0.2, 3  # between the same neighbours, where few statements changed
_HELD = 0.6  # of a statement, in those that it was split into or joined with
_CROWD, _LEAST_IN_A_CROWD = 200, 5  # new statements, and the terms that one on another page must then share
_FEWEST = 3  # or all of a shorter statement's, down to these
_MOST_PARTS, _MOST_CANDIDATES = 5, 20

_Place = Statement | str  # after a statement of the head, or at the top of a page


@value_class
class Fate:
    """A removed statement has no parts, and a split one several. Those that were joined share a part."""

    old: Statement
    parts: tuple[Statement, ...]  # what it became, the likeliest first

    @property
    def new(self) -> Statement | None:
        return self.parts[0] if self.parts else None


def _has_enough(new: Statement, old: Statement, least: float) -> bool:
    """So many of the old one's terms, or else most of its facts."""
    has_its_facts = 2 * len(old.terms.facts & new.terms.facts) > len(old.terms.facts)
    return has_its_facts or old.terms.shared_with(new.terms) >= least


class _Matching:
    """The statements that are paired so far, and those that are not."""

    def __init__(self, before: Sequence[Statement], after: Sequence[Statement], homes: Mapping[str, str]) -> None:
        self.before, self.after, self._homes = before, after, homes
        self.parts: dict[Statement, list[Statement]] = {}
        self.taken: set[Statement] = set()

    def home(self, old: Statement) -> str:
        return self._homes.get(old.page.path, old.page.path)

    def is_home(self, old: Statement, new: Statement) -> bool:
        return new.page.path == self.home(old)

    def can_become(self, old: Statement, new: Statement) -> bool:
        return self.is_home(old, new) or new.page.takes_statements

    def near(self, old: Statement, among: ByTerm) -> list[Statement]:
        """Those that it may have become, by their terms. Among many, a few of those meet on another page by chance."""
        least = min(_LEAST_IN_A_CROWD, max(_FEWEST, old.terms.weight)) if len(among) > _CROWD else 0
        found = (new for new in among.sharing(old.terms) if self.can_become(old, new))
        return [new for new in found if self.is_home(old, new) or _has_enough(new, old, least)]

    def unpaired(self) -> list[Statement]:
        return [old for old in self.before if old not in self.parts]

    def free(self) -> list[Statement]:
        return [new for new in self.after if new not in self.taken]

    def pair(self, old: Statement, *parts: Statement) -> None:
        self.parts.setdefault(old, []).extend(parts)
        self.taken.update(parts)

    def pair_best_first(self, candidates: Iterable[tuple[Statement, Statement]]) -> None:
        """The most alike. Its own page, and the same side of a dispute's fence, tip the balance."""

        def score(old: Statement, new: Statement) -> float:
            is_on_same_side = old.in_dispute == new.in_dispute
            return old.terms.likeness(new.terms) + 0.2 * self.is_home(old, new) + 0.01 * is_on_same_side

        for old, new in sorted(candidates, key=lambda pair: -score(*pair)):
            if old not in self.parts and new not in self.taken:
                self.pair(old, new)

    def places(self) -> Iterator[tuple[list[Statement], list[Statement]]]:
        """The unpaired statements of each side that follow the same paired one."""
        olds, news = list[tuple[_Place, Statement]](), list[tuple[_Place, Statement]]()
        last: dict[str, _Place] = {}
        for old in self.before:
            if old not in self.parts:
                olds.append((last.get(old.page.path, self.home(old)), old))
            elif self.is_home(old, self.parts[old][0]):
                last[old.page.path] = self.parts[old][0]
        last = {}
        for new in self.after:
            if new in self.taken:
                last[new.page.path] = new
            else:
                news.append((last.get(new.page.path, new.page.path), new))
        by_place = grouped(news)
        return ((gone, by_place.get(place, [])) for place, gone in grouped(olds).items())


def _pair_equal(matching: _Matching, mark: Callable[[Statement], Hashable], anywhere: bool) -> None:
    if not (unpaired := matching.unpaired()):
        return
    free = [new for new in reversed(matching.free()) if not anywhere or new.page.takes_statements]
    waiting = grouped((("" if anywhere else new.page.path, mark(new)), new) for new in free)
    for old in unpaired:
        if same := waiting.get(("" if anywhere else matching.home(old), mark(old))):
            matching.pair(old, same.pop())


def _pair_sole(matching: _Matching, mark: Callable[[Statement], Hashable]) -> None:
    """Those that have a mark, which no other statement of their page has."""
    news = grouped(((new.page.path, mark(new)), new) for new in matching.free())
    for key, olds in grouped(((matching.home(old), mark(old)), old) for old in matching.unpaired()).items():
        if key[1] and len(olds) == len(news.get(key, ())) == 1:
            matching.pair(olds[0], news[key][0])


def _same_but_for_digits(matching: _Matching) -> None:
    """An uncited statement stays under its outer item or its heading, wherever its figures went, unless that came or went."""
    for key in (Statement.digitless_in_item, Statement.digitless_in_section):
        olds, news = matching.unpaired(), matching.free()
        on_one_side = set(map(key, olds)) ^ set(map(key, news))
        rehoused = {one.text for one in (*olds, *news) if key(one) in on_one_side}
        _pair_sole(matching, {one: key(one) for one in (*olds, *news) if one.text not in rehoused}.get)


def _same_words(matching: _Matching) -> None:
    """Of several with the same words, those that are also alike in their citations and their place go together."""

    def names(one: Statement) -> list[str]:
        return [reference.name for reference in one.references]

    _pair_equal(matching, lambda one: (one.key, one.in_dispute, one.block.kind, *names(one)), anywhere=False)
    _pair_equal(matching, lambda one: (one.key, bool(one.clauses), one.in_dispute), anywhere=False)
    for anywhere in (False, True):
        _pair_equal(matching, lambda one: (one.key, bool(one.clauses)), anywhere)
    _pair_equal(matching, lambda one: (one.words or one, bool(one.clauses), one.in_dispute), anywhere=False)
    _pair_equal(matching, lambda one: (one.words or one, bool(one.clauses)), anywhere=False)


def _shares_a_quote(old: Statement, new: Statement) -> bool:
    return len(not_among(old.quotes, new.quotes)) < len(old.quotes)


def _same_quote(matching: _Matching) -> None:
    quoting = [old for old in matching.unpaired() if old.quotes]
    free = [new for new in matching.free() if new.quotes] if quoting else []
    by_key, by_term = grouped((quote.key, new) for new in free for quote in new.quotes), ByTerm(free)
    candidates = []
    for old in quoting:
        same = (new for quote in old.quotes for new in by_key.get(quote.key, [])[:_MOST_CANDIDATES])
        longer = (new for new in by_term.sharing(old.terms) if _shares_a_quote(old, new))
        candidates += [(old, new) for new in (*same, *longer) if matching.can_become(old, new)]
    matching.pair_best_first(candidates)


def _with_its_twin(matching: _Matching) -> None:
    """A claim that stood twice on its page, as a folded one does, may now stand once."""
    paired = {(old.page, old.key): parts[0] for old, parts in matching.parts.items() if old.clauses}
    for old in matching.unpaired():
        if old.clauses and (new := paired.get((old.page, old.key))):
            matching.pair(old, new)


def _same_words_cited_otherwise(matching: _Matching) -> None:
    for anywhere in (False, True):
        _pair_equal(matching, lambda one: one.words or one, anywhere)


def _form(statement: Statement) -> str:
    return statement.block.kind if statement.block.kind in ("heading", "header", "code") else "prose"


def _same_row(matching: _Matching) -> None:
    """A row is known by its name, even where all its figures went to another row."""
    _pair_sole(matching, lambda one: one.block.kind == "row" and one.terms.words)


def _likeliest_wording(matching: _Matching) -> None:
    by_term, candidates = ByTerm(matching.free()), []
    for old in matching.unpaired():
        for new in matching.near(old, by_term):
            is_near = matching.is_home(old, new) and bool(new.clauses or not old.clauses)
            is_alike = old.terms.likeness(new.terms) >= (_ALIKE if is_near else _ALIKE_FROM_AFAR)
            if is_alike and _form(old) == _form(new):
                candidates.append((old, new))
    matching.pair_best_first(candidates)


def _further_parts(old: Statement, parts: list[Statement], candidates: list[Statement]) -> list[Statement]:
    """Each has two words, or a fact and a word, that the statement's other parts lack."""
    found: list[Statement] = []
    while candidates and len(parts) + len(found) < _MOST_PARTS:
        missing = old.terms.without(together(part.terms_in_context for part in (*parts, *found)))
        best = max(candidates, key=lambda new: missing.shared_with(new.terms_in_context))
        has_a_fact = missing.facts & best.terms.facts and old.terms.words & best.terms_in_context.words
        if missing.shared_with(best.terms_in_context) < 2 and not has_a_fact:
            break
        found.append(best)
    return found


def _hold(parts: Iterable[Statement], old: Statement) -> bool:
    """Whether they have most of it. Where they have all of its facts, fewer of its words will do."""
    terms = together(part.terms_in_context for part in parts)
    has_its_facts = old.terms.facts and old.terms.facts <= terms.facts
    return old.terms.share_in(terms) >= (_HELD / 2 if has_its_facts else _HELD)


def _split_or_joined(matching: _Matching) -> None:
    """A statement's parts are made mostly of it. One that it was joined with has most of it."""
    unchanged = {parts[0] for old, parts in matching.parts.items() if old.has_words_of(parts[0])}
    by_term, paired = ByTerm([new for new in matching.after if new not in unchanged]), set(matching.taken)
    for old in matching.before:
        parts = matching.parts.get(old, [])
        if parts and parts[0] in unchanged:
            continue
        near = [new for new in matching.near(old, by_term) if new not in parts]
        if _form(old) != "prose":  # a title's few words turn up in many sentences of other pages
            near = [new for new in near if matching.is_home(old, new)]
        seen = (new for new in near if 2 * len(new.wording.kept_words) > len(new.words))
        pieces = [new for new in seen if new not in paired and new.terms.share_in(old.terms) >= _ALIKE]
        wholes = [new for new in near if _hold([new], old) or _shares_a_quote(old, new)]
        if parts and old.terms.words <= parts[0].terms.words:  # only a fact is missing, which any page may have
            pieces = [new for new in pieces if new.page is parts[0].page]
        found = _further_parts(old, parts, pieces if parts else [*wholes, *pieces])
        if parts or _hold(found, old):
            matching.pair(old, *found)


def _joined_with_another_figure(matching: _Matching) -> None:
    """A terse statement has too few words to be found in a longer one, unless those are just what that one gained."""
    origins = grouped((new, old) for old, parts in matching.parts.items() for new in parts if new.words != old.words)
    gains = {new: new.terms.without(together(old.terms for old in olds)) for new, olds in origins.items()}
    by_term = ByTerm([new for new, gained in gains.items() if gained.facts])
    for old in (old for old in matching.unpaired() if old.terms.facts and old.terms.words):
        near = (new for new in by_term.sharing(old.terms) if origins[new][0].block is old.block)
        if whole := next((new for new in near if old.terms.words == gains[new].words), None):
            matching.pair(old, whole)


def _same_place(matching: _Matching) -> None:
    """A sentence that was rewritten whole is known by its neighbours, and by a word or a like figure."""
    candidates = []
    for gone, come in matching.places():
        least = _ALIKE_IN_PLACE if len(gone) + len(come) > 2 else 0
        for old, new in ((old, new) for old in gone for new in come if max(len(gone), len(come)) <= _MOST_IN_PLACE):
            is_alike = old.terms.likeness(new.terms) > least or (not least and sole_rivals(old.facts, new.facts))
            if is_alike and _form(old) == _form(new):
                candidates.append((old, new))
    matching.pair_best_first(candidates)


PASSES = [
    _same_but_for_digits,
    _same_words,
    _same_quote,
    _with_its_twin,
    _same_words_cited_otherwise,
    _same_row,
    _likeliest_wording,
    _split_or_joined,
    _joined_with_another_figure,
    _same_place,
]


@value_class
class Alignment:
    fates: Mapping[Statement, Fate]  # of every statement before, in order
    added: tuple[Statement, ...]  # every statement after that is part of no fate
    in_its_place: Mapping[Statement, Sequence[Statement]]  # what was added where a removed statement stood

    @cached_property
    def _origins(self) -> dict[Statement, list[Statement]]:
        return grouped((new, old) for old, fate in self.fates.items() for new in fate.parts)

    def origins(self, new: Statement) -> list[Statement]:
        return self._origins.get(new, [])


def align(
    before: Sequence[Statement],
    after: Sequence[Statement],
    homes: Mapping[str, str] | None = None,
    look_elsewhere: Callable[[Statement], Statement | None] = lambda old: None,
) -> Alignment:
    """`homes` has the new path of each page that moved. `look_elsewhere` is asked before a statement is called removed."""
    matching = _Matching(before, after, homes or {})
    for match in PASSES:
        match(matching)
    in_its_place = {old: come for gone, come in matching.places() for old in gone}
    for old in matching.unpaired():
        if copy := look_elsewhere(old):
            matching.pair(old, copy)
    fates = {old: Fate(old, tuple(matching.parts.get(old, ()))) for old in before}
    return Alignment(fates, tuple(matching.free()), in_its_place)
