"""markdown-it tries every block rule on every line. Most rules need a certain first character, so this asks only those."""

from collections.abc import Callable, Mapping
from functools import cache

from markdown_it.ruler import Ruler
from markdown_it.rules_block import StateBlock

Rule = Callable[[StateBlock, int, int, bool], bool]


def _as_one(rules: list[Rule], first_characters: Mapping[Rule, str]) -> Rule:
    @cache
    def fitting(character: str) -> list[Rule]:
        return [rule for rule in rules if character in first_characters.get(rule, character)]

    def try_each(state: StateBlock, line: int, end: int, silent: bool) -> bool:
        start = state.bMarks[line] + state.tShift[line]
        for rule in fitting(state.src[start : start + 1]):  # noqa: SIM110
            if rule(state, line, end, silent):
                return True
        return False

    return try_each


class ByFirstCharacter(Ruler[Rule]):
    """Stands in for a ruler that is complete. A rule with no first characters is always tried."""

    def __init__(self, ruler: Ruler[Rule], first_characters: Mapping[Rule, str]) -> None:
        self._active = ruler.get_active_rules()
        self._chain = cache(lambda name: [_as_one(ruler.getRules(name), first_characters)])

    def getRules(self, chainName: str = "") -> list[Rule]:
        return self._chain(chainName)

    def get_active_rules(self) -> list[str]:
        return self._active
