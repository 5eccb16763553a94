"""The forms of English verbs, which a negation often changes: "won" is denied by "did not win"."""

import re

from verifier.text.facts import Facts, facts_in
from verifier.text.patterns import regex
from verifier.text.words import own_words, stem

_IRREGULAR = """become/became begin/began/begun bind/bound break/broke/broken bring/brought build/built buy/bought
    catch/caught choose/chose/chosen come/came deal/dealt draw/drew/drawn drink/drank/drunk drive/drove/driven
    eat/ate/eaten fall/fell/fallen feed/fed feel/felt fight/fought find/found flee/fled fly/flew/flown
    forget/forgot/forgotten freeze/froze/frozen get/got give/gave/given go/went/gone grow/grew/grown hear/heard
    hide/hid/hidden hold/held keep/kept know/knew/known lead/led leave/left lend/lent lose/lost make/made mean/meant
    meet/met pay/paid ride/rode/ridden rise/rose/risen run/ran say/said see/saw/seen seek/sought sell/sold send/sent
    shoot/shot shrink/shrank/shrunk sing/sang/sung sink/sank/sunk sit/sat sleep/slept speak/spoke/spoken spend/spent
    stand/stood steal/stole/stolen strike/struck swim/swam/swum take/took/taken teach/taught tell/told think/thought
    throw/threw/thrown understand/understood undo/undid/undone uphold/upheld wear/wore/worn win/won withdraw/withdrew/withdrawn
    write/wrote/written"""

_HAS_ENDED = regex(r"\bno longer (\w+)|\bnot (\w+)[^,;]{0,80} any ?more\W*$")
_NOT_SINCE = regex(r"\bnot \w+[^,;]{0,80} since (\d{4})\b")
_IN_THE_PRESENT = regex(r"\b(?:is|are|be|has|have|still)\b")  # so that "is required" counts as no past


def _verbs_by_form() -> dict[str, str]:
    verbs: dict[str, str] = {}
    for forms in _IRREGULAR.split():
        verb, *past = forms.split("/")
        verbs |= dict.fromkeys([verb, f"{verb}s", *past], verb)
    return verbs


_VERB_OF = _verbs_by_form()


def _own_forms(one: Facts, other: Facts) -> dict[str, str]:
    """By their verb: the forms that the other text lacks."""
    return {_VERB_OF[word]: word for word in own_words(one.text, other.text) if word in _VERB_OF}


def in_tense_of(facts: Facts, other: Facts) -> Facts:
    """With its irregular verbs as the other text has them, if one has more negations."""
    if facts.negations == other.negations:
        return facts
    text, theirs = facts.text, _own_forms(other, facts)
    for verb, form in _own_forms(facts, other).items():
        if verb in theirs:
            text = re.sub(rf"\b{form}\b(?!')", theirs[verb], text)
    if text == facts.text:
        return facts
    return facts_in(text, tuple(fact.text for fact in facts.stated if fact.kind == "code"))


def tells_what_has_ended(one: Facts, other: Facts) -> bool:
    """Whether one text has in the past what the other says is no longer so: "sold cars", "no longer sells cars"."""
    affirming, denying = sorted((one, other), key=lambda facts: facts.negations)
    if since := _NOT_SINCE.search(denying.text):
        return f" in {since[1]}" in affirming.text
    ended = _HAS_ENDED.search(denying.text)
    if not ended or denying.negations != 1 or _IN_THE_PRESENT.search(affirming.text):
        return False
    own = own_words(affirming.text, denying.text)
    irregular = (form for form in own if form in _VERB_OF and form.removesuffix("s") != _VERB_OF[form])
    past = {_VERB_OF[form] for form in irregular} | {word for word in own if word.endswith("ed")}
    return stem(ended[1] or ended[2]) in map(stem, past)
