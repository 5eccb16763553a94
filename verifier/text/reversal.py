"""Whether one text says the opposite of another: by a negation, or by a word that is the opposite of the other's."""

import re
from collections.abc import Iterator
from itertools import pairwise, product

from verifier.text.characters import fold_typography, name_key
from verifier.text.comparison import figures, states, tell_one_limit
from verifier.text.exchange import count_each_others_things
from verifier.text.facts import Facts
from verifier.text.opposites import BOUND, DIRECTION, has_negating_affix, negates, side_of, without_bounds
from verifier.text.patterns import regex
from verifier.text.swaps import swapped_words
from verifier.text.tenses import in_tense_of, tells_what_has_ended
from verifier.text.words import negations, own_words, shared_start, stem, substance, words

_SCOPE = 4  # words of substance after a negation
END_OF_CLAUSE = regex(r"[,;:|()，；。—]|\.\s| - |\b(?:but|because|so|while|which|if|when)\b", re.IGNORECASE)
_CONDITION = regex(r"\b(?:unless|until|without|except)\b", re.IGNORECASE)
_LIMIT = regex(r"\b(?:(?P<upper>maximum|limit(?:s|ed)?|cap(?:s|ped)?)|(?P<lower>minimum))\b", re.IGNORECASE)
_ONLY = regex(r"\b(?:(?<!the )only|earliest)\b", re.IGNORECASE)
_START = regex(r"\b(?:at|in|on|from|since|after|once|when)\b", re.IGNORECASE)  # "at noon" is "not until noon"
_OTHER_BOUND = {"lower": "upper", "upper": "lower"}
# What is higher from one side is lower from the other, and the fall is a season.
_MAY_BE_NO_MOVE = regex(r"\b(?:than|compared|relative|against|versus|vs|before|higher|lower|the fall)\b", re.IGNORECASE)
# As in "fell sharply" and "is considered unsafe". Most other adverbs, such as "rarely", change what is said.
_DEGREE = "sharply|slightly|steadily|significantly|substantially|rapidly|greatly|actually"
_HOW_BEFORE = regex(rf" (?:{_DEGREE}) $|(?:(?<=\bis)|(?<=\bare)|(?<=\bwas)|(?<=\bwere)) [a-z]{{3,}}ed $")
_HOW_AFTER = regex(rf"^ (?:{_DEGREE})\b")
_CONTRAST = regex(r"\bbut\b|,(?= not\b)", re.IGNORECASE)
_DENYING_VERB = regex(
    r"\b(?:(?:fail(?:s|ed)?|refus(?:es?|ed)|ceas(?:es?|ed)|unable) to|lack(?:s|ed)?)\b", re.IGNORECASE
)
# The first half of "ne … pas", and the articles that change with it.
_FRENCH_NE = regex(r"\b(?:[Nn]e\b|de la\b|d(?:es?|u)\b|une?\b|(?:de )?[NnDdLl]'(?=\w))")
_K_OF_KEIN = regex(r"\b[Kk](?=eine?[mnrs]?\b)")  # which is all that tells it from "ein"
_MINUS = regex(r"(?<![^\s(|])-(?=[$€£¥]\d)")  # any other is part of its number
_NEGATING_ENDING = regex(r"[かがさたばまらわく]?ない|ません|[하되]?지 ?않[는았]?|없")
_AFFIRMING_ENDING = regex("(?:[うくぐすつぶむるい]|ます|する|[하한했되된됐는있])?")
_LONGEST_ENDING = 6  # characters
_BEFORE_A_WORD = regex(r"(?<!\w)'|(?<=\w)-(?=[^\W\d])")  # a quotation mark or a hyphen would hide a negation
# What denies without a negation, so that one may come or go with it: "lacks wheels" is "has no wheels".
_NEGATIVE = regex(
    r"(?:lack|avoid|fail|forbid|prohib|ban$|bann|refus|prevent|exclud|omit|skip|ignor|miss|absen|stop|rather|instead|zero|except"
    r"|exempt|abolish|interdit|verbot|запрещ|禁"
    r"|un(?!der|it|til)|non|im(?!prov|port|pact|plem|pres|pl[iy]|pose)[mp]|in(?:ab|ac|ad|co|de|ef|su|va|vi)|irr|dis(?:ab|al|ag)"
    r"|free$|\w+less$)"
)


def clauses(text: str) -> list[str]:
    """Each has a space at both ends."""
    return [f" {clause} " for clause in END_OF_CLAUSE.split(_BEFORE_A_WORD.sub(" ", text))]


def _denied(text: str) -> list[list[str]]:
    """For each negation, the words of substance after it in its clause."""
    scopes = []
    for clause in clauses(without_bounds(text)):
        at = 0
        for negation in negations(clause, text):
            found = re.compile(rf"(?<![A-Za-z]){re.escape(negation)}(?![A-Za-z])").search(clause, at)
            at = found.end() if found else at
            scopes.append([word for word in substance(clause[at:]) if not negations(word)][:_SCOPE])
    return scopes


def is_negative(word: str) -> bool:
    """Whether a word in lower case may deny without a negation."""
    return bool(_NEGATIVE.match(word))


def _has_negative_word(one: Facts, other: Facts, scopes: list[list[str]]) -> bool:
    """One that the other text lacks, and that may stand for its negation: "lacks", or "closed" for "not open"."""
    own, negated = own_words(one.text, other.text), {scope[0] for scope in scopes if scope}.difference(one.topic)
    lost = (word for word in own_words(other.text, one.text) if stem(word) in negated)
    opposites = {(pair, 1 - side) for pair, side in filter(None, map(side_of, lost))}
    return any(map(is_negative, own)) or not opposites.isdisjoint(map(side_of, own))


def _negated_words(one: Facts, other: Facts) -> Iterator[tuple[str, str]]:
    """Each word that one text has with a negating affix, and the other only without."""
    for word in filter(has_negating_affix, own_words(one.text, other.text)):
        yield from ((word, plain) for plain in own_words(other.text, one.text) if negates(word, plain))


def _keeps_its_condition(denying: str, affirming: str) -> bool:
    """As "sails only if the pilot is aboard" does that of "does not sail unless the pilot is aboard"."""
    kept = [word.lower() for word in _CONDITION.findall(affirming)]
    conditions = list(_CONDITION.finditer(denying))
    condition = next((found for found in conditions if found[0].lower() not in kept), None)
    if not condition or len(kept) >= len(conditions):
        return False
    needed = substance(denying[condition.end() :])
    if _ONLY.search(affirming):
        said = set(substance(affirming))
        return said.issuperset(needed) or (said.issuperset(needed[:2]) and said <= set(substance(denying)))
    starts = (substance(affirming[found.end() :]) for found in _START.finditer(affirming))
    return condition[0].lower() == "until" and any(start[: len(needed)] == needed for start in starts)


def _only_denies_a_bound(denying: Facts, affirming: Facts) -> bool:
    """As "must not exceed 8 kg" does, beside "at most 8 kg" or "is limited to 8 kg"."""
    meant = [_OTHER_BOUND[figure.bound] for figure in figures(denying) if figure.bound and figure.has_a_denied_bound]
    if len(meant) != denying.negations:
        return False
    bounds = {figure.bound for figure in figures(affirming) if figure.bound}
    limits = {found.lastgroup for found in _LIMIT.finditer(affirming.text)}
    return bounds | limits == set(meant)


def _is_one_clause(facts: Facts) -> bool:
    return " and " not in facts.text and len(clauses(facts.text.rstrip("。"))) == 1


def _only_denied(facts: Facts) -> set[str]:
    """The words that only the denying side of a "but" has."""
    sides = _CONTRAST.split(facts.text)
    affirmed, denied = (
        {word for side in sides if bool(negations(side)) == is_denied for word in substance(side)}
        for is_denied in (False, True)
    )
    return denied - affirmed if affirmed else set()


def _deny_the_same(one: Facts, other: Facts) -> bool:
    """As "food is not allowed, but water is" and "water is allowed, but not food" do."""
    return one.negations == other.negations == 1 and bool(_only_denied(one) & _only_denied(other))


def _denies(denying: Facts, affirming: Facts) -> bool:
    """Whether one text has a negation on words that the other has with none."""
    scopes, others = _denied(denying.text), _denied(affirming.text)
    is_bare = others == [[]]  # a "no" that stands alone, as in a cell, may deny any of the words
    if len(scopes) == len(others) == 1 and (is_bare or (_is_one_clause(denying) and _is_one_clause(affirming))):
        return False
    if len(scopes) <= len(others):  # a negation may have moved within its phrase: "needs no key", "does not need a key"
        scopes = [scope for scope in scopes if all(set(scope).isdisjoint(other) for other in others)]
    if not scopes or _deny_the_same(denying, affirming):
        return False
    is_of_another = affirming.text.startswith("Another ") and not denying.text.startswith("Another ")
    if _keeps_its_condition(denying.text, affirming.text) or " yet to " in affirming.text or is_of_another:
        return False
    if _only_denies_a_bound(denying, affirming):
        return False
    said = substance(denying.text)
    if _has_negative_word(affirming, denying, scopes) or any(_negated_words(affirming, denying)):
        return False
    affirmed = set(substance(affirming.text)).difference(*others)
    # As "only by day" stands for "not by night".
    is_narrowed = _ONLY.search(affirming.text) and not (_ONLY.search(denying.text) or _CONDITION.search(denying.text))
    for whole in scopes:
        # "No fault was seen in May 2026" denies the fault, and not the date.
        worded = [word for word in whole if word in denying.topic]
        scope = worded if len(worded) > 1 else whole
        only_denied = {word for word in scope if said.count(word) == scope.count(word)}
        if is_narrowed and not only_denied <= affirmed:
            continue
        if scope and 2 * len(affirmed & only_denied) >= len(scope):
            return True
    return [] in scopes and not others and set(said) <= affirmed | {"yes"}  # a "no" that stands alone


def _poles(text: str, scale: re.Pattern[str]) -> Iterator[tuple[str, set[str], set[str]]]:
    """Each end of a scale that it names, with the words before that in its clause and those after it."""
    for clause in clauses(text.replace(" and ", ", ")):
        for found in scale.finditer(clause):
            if found[0].lower() not in ("up", "down"):  # as in "set up"
                before, after = clause[: found.start()], clause[found.end() :]
                yield found.lastgroup or "", set(substance(before)), set(substance(after))


def _scales(one: Facts, other: Facts) -> Iterator[re.Pattern[str]]:
    """Each has a group for either of its ends."""
    yield from (scale for scale in (DIRECTION, BOUND) if scale.search(one.text) and scale.search(other.text))
    for word, plain in (*_negated_words(one, other), *_negated_words(other, one)):
        yield re.compile(rf"\b(?:(?P<negated>{word})|(?P<plain>{plain}))\b", re.IGNORECASE)


def _is_seen_from_before(one: Facts, other: Facts) -> bool:
    """What "fell after" something was "higher before" it."""
    ours, theirs = words(one.text), words(other.text)
    return "before" in ours and "after" in theirs and "after" not in ours and ("higher" in ours or "lower" in ours)


def _around_poles(facts: Facts, scale: re.Pattern[str]) -> list[str]:
    """The text before and after each end of the scale that it names, less a word beside that which only says how."""
    edges = [0, *(edge for found in scale.finditer(facts.rest) for edge in found.span()), len(facts.rest)]
    parts = [facts.rest[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    for at in range(len(parts) - 1):
        parts[at], parts[at + 1] = _HOW_BEFORE.sub("", parts[at]), _HOW_AFTER.sub("", parts[at + 1])
    return parts


def _only_its_pole_differs(said: Facts, other: Facts, scale: re.Pattern[str]) -> bool:
    """The other words are the same, in whatever order. Beside one amount, the other text may also say who moved it."""
    if scale is BOUND or _MAY_BE_NO_MOVE.search(f"{said.text} {other.text}"):
        return False
    if len(said.stated) != len(other.stated) or said.missing_from(other):
        return False
    ours, theirs = (set(substance(" ".join(_around_poles(facts, scale)))) for facts in (said, other))
    if not ours or not ours <= theirs:
        return False
    our_poles, their_poles = ([pole for pole, _, _ in _poles(facts.text, scale)] for facts in (said, other))
    if len(our_poles) != 1 or len(their_poles) != 1 or our_poles == their_poles:
        return False
    has_one_amount = len(said.stated) == 1 and not any(said.stated[0].time)
    moved = substance(_around_poles(other, scale)[-1])[:1]
    return ours == theirs or (has_one_amount and not ours.isdisjoint(moved))


def has_opposite_word(said: Facts, other: Facts) -> bool:
    """Whether what rises in one text only falls in the other, or what is safe in one is unsafe."""
    if said.negations or other.negations or _is_seen_from_before(said, other) or _is_seen_from_before(other, said):
        return False
    for scale in _scales(said, other):
        if _only_its_pole_differs(said, other, scale):
            return True
        theirs = list(_poles(other.text, scale))
        for pole, before, after in _poles(said.text, scale):
            alike = {their_pole for their_pole, what, rest in theirs if what == before and after <= rest}
            if (before or after) and alike and pole not in alike:
                return True
    return False


def _only_adds_a_denying_verb(denying: Facts, affirming: Facts) -> bool:
    """As "fails to stop the leak" does to "stops the leak"."""
    rest, count = _DENYING_VERB.subn(" ", denying.text)
    return count == 1 and substance(rest) == substance(affirming.text)


def _is_compared_the_other_way(one: Facts, other: Facts) -> bool:
    """As in "A is faster than B" and "B is faster than A"."""
    if " than " not in one.text or sorted(words(one.text)) != sorted(words(other.text)):
        return False
    ours, theirs = (substance(facts.text.partition(" than ")[2]) for facts in (one, other))
    return bool(ours and theirs) and ours[0] not in theirs and theirs[0] not in ours


def have_exchanged_subjects(one: Facts, other: Facts) -> bool:
    """Two words on either side of a figure have changed places, and nothing else: "Mars has 2 moons, and Earth 1"."""
    if not one.stated or len(one.text) != len(other.text):
        return False
    ours, theirs = words(one.text), words(other.text)
    if len(ours) != len(theirs):
        return False
    places = [at for at, word in enumerate(ours) if word != theirs[at]]
    if len(places) != 2 or [ours[at] for at in places] != [theirs[at] for at in reversed(places)]:
        return False
    first, last = places
    figures = [word for word in ours[first:last] if word[-1].isdigit()]
    is_told_apart = len(figures) == 1 and figures[0] not in ours[last:] and bool(substance(" ".join(ours[last + 1 :])))
    in_clauses = (set(words(clause)) for clause in clauses(one.text.replace(" and ", ", ")))
    are_apart = not any({ours[first], ours[last]} <= clause for clause in in_clauses)  # unlike "A is 9 km from B"
    return is_told_apart and are_apart and (ours[first] + ours[last]).isalpha() and last - first > 2


def _tell_one_limit(one: Facts, other: Facts) -> bool:
    return any(tell_one_limit(*pair) and states(*pair) for pair in product(figures(one), figures(other)))


def is_turned_by_a_word(said: Facts, other: Facts) -> bool:
    """In any way but by a negation."""
    return _is_turned(said, other) and not _tell_one_limit(said, other)


def _is_turned(said: Facts, other: Facts) -> bool:
    if has_opposite_word(said, other) or swapped_words(said, other) or _is_compared_the_other_way(said, other):
        return True
    if have_exchanged_subjects(said, other) or count_each_others_things(said, other):
        return True
    if said.negations != other.negations:
        return False
    return _only_adds_a_denying_verb(said, other) or _only_adds_a_denying_verb(other, said)


def _has_other_word(one: Facts, other: Facts) -> bool:
    return (_is_turned(one, other) or has_opposite_word(other, one)) and not _tell_one_limit(one, other)


def _has_one_more(longer: str, shorter: str, insertions: list[str]) -> bool:
    """Both are reduced to their letters and digits, so that this holds in a script without spaces too."""
    fitting = (key for key in map(name_key, insertions) if len(key) == len(longer) - len(shorter))
    spans = (found.span() for key in fitting for found in re.finditer(re.escape(key), longer))
    return any(longer[:start] + longer[end:] == shorter for start, end in spans)


def _has_a_negating_ending(denying: str, affirming: str) -> bool:
    """In Japanese and Korean, a negation takes the place of a verb's ending."""
    if denying.isascii() or not _NEGATING_ENDING.search(denying):
        return False
    same = shared_start(denying, affirming)
    wanted = name_key(affirming)
    for found in _NEGATING_ENDING.finditer(denying, max(0, same - _LONGEST_ENDING), same + _LONGEST_ENDING):
        before, after = name_key(denying[: found.start()]), name_key(denying[found.end() :])
        ending = wanted[len(before) : len(wanted) - len(after)]
        if wanted == before + ending + after and _AFFIRMING_ENDING.fullmatch(ending):
            return True
    return False


def differ_only_in_sign(one: str, other: str) -> bool:
    """As "-$12" and "$12" do."""
    if one == other:
        return False
    (ours, our_count), (theirs, their_count) = (_MINUS.subn("", fold_typography(text)) for text in (one, other))
    return our_count != their_count and ours.rstrip(".") == theirs.rstrip(".")


def is_only_negated(one: Facts, other: Facts) -> bool:
    """Whether a negation came or went, and nothing else. Where it stands then makes no difference."""
    if differ_only_in_sign(one.text, other.text):
        return True
    if _has_a_negating_ending(one.text, other.text) or _has_a_negating_ending(other.text, one.text):
        return True
    if one.negations == other.negations or one.text.count("|") != other.text.count("|"):  # a new cell may say "no"
        return False
    affirming, denying = sorted((one, other), key=lambda facts: facts.negations)
    longer, shorter = (name_key(_FRENCH_NE.sub("", facts.text)) for facts in (denying, affirming))
    insertions = [*negations(denying.text), *_K_OF_KEIN.findall(denying.text)]
    return _has_one_more(longer, shorter, insertions)


def _contrasted(facts: Facts, by_subject: bool) -> tuple[set[str], str]:
    """The words that only the affirming side of a "but" has, and the first that only the other side denies or is about."""
    sides = _CONTRAST.split(facts.text)
    affirmed = {word for side in sides if not negations(side) for word in substance(side)}
    denied = [word for side in sides for scope in _denied(side) for word in scope]
    subjects = [word for side in sides if by_subject and negations(side) for word in substance(side)[:1]]
    return affirmed.difference(denied), next((word for word in (*denied, *subjects) if word not in affirmed), "")


def have_changed_sides(one: Facts, other: Facts) -> bool:
    """As in "cars but not lorries" and "lorries but not cars"."""
    if not one.negations or one.negations != other.negations or not _CONTRAST.search(one.text):
        return False
    by_subject = set(one.topic) == set(other.topic)
    (affirmed, denied), (now_affirmed, now_denied) = _contrasted(one, by_subject), _contrasted(other, by_subject)
    return denied in now_affirmed and now_denied in affirmed


def is_reversed(one: Facts, other: Facts) -> bool:
    """Whether one text denies what the other says, or gives another value in words."""
    if tells_what_has_ended(one, other):
        return False
    one = in_tense_of(one, other)
    if is_only_negated(one, other) or _denies(one, other) or _denies(other, one):
        return True
    return have_changed_sides(one, other) or _has_other_word(one, other)


def _neighbours(text: str) -> set[tuple[str, str]]:
    """Each word of substance with the one before it in its clause, negations aside."""
    said = ([word for word in substance(clause) if not negations(word)] for clause in clauses(text))
    return {pair for clause in said for pair in pairwise(["", *clause])}


def is_plainly_reversed(one: Facts, other: Facts) -> bool:
    """For two that are reversed: whether the negated word follows the same word in both.

    Otherwise a word of the other's may stand for the negation, as in "is suspended" for "does not run".
    """
    one = in_tense_of(one, other)
    denying = max(one, other, key=lambda facts: facts.negations)
    negated = {scope[0] for scope in _denied(denying.text) if scope}
    shared = _neighbours(one.text) & _neighbours(other.text)
    return any(word in negated for _, word in shared) or _has_other_word(one, other)
