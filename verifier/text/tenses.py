"""English verbs whose forms share no stem. A negation often changes the form: "won" is denied by "did not win"."""

import re

from verifier.text.facts import Facts, facts_in
from verifier.text.words import words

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


def _verbs_by_form() -> dict[str, str]:
    verbs: dict[str, str] = {}
    for forms in _IRREGULAR.split():
        verb, *past = forms.split("/")
        verbs |= dict.fromkeys([verb, f"{verb}s", *past], verb)
    return verbs


_VERB_OF = _verbs_by_form()


def _own_forms(one: Facts, other: Facts) -> dict[str, str]:
    """By their verb: the forms that the other text lacks."""
    own = set(words(one.text)).difference(words(other.text))
    return {_VERB_OF[word]: word for word in sorted(own.intersection(_VERB_OF))}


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
