"""A judge's opinions on a change, as problems. They add to the rules' own, and clear none."""

from verifier.gate.call import Call
from verifier.gate.novelty import Graded
from verifier.rules.rule import Rule
from verifier.wiki.change import Change


def opinions(change: Change, call: Call, rules: list[Rule], found: list[Graded]) -> list[Graded]:
    raise NotImplementedError
