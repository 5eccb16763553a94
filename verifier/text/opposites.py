"""Words that say the opposite of each other: bounds, directions, common pairs, and words with and without a negating affix."""

import re
from functools import cache

from verifier.text.patterns import regex
from verifier.text.words import stem, substance

_AFTER_A_FIGURE = r"(?:(?<=\d)|(?<=\d.)|(?<=\d..)|(?<=\d...))"  # and its unit
_MORE, _LESS = "more|greater|larger|bigger|longer|older", "less|fewer|smaller|shorter|younger"
BOUNDS = rf"""
    (?P<lower> \b (?:at[ ]least | not?[ ](?:{_LESS})[ ]than | (?:{_MORE})[ ]than | over | above
                    | exceed(?:s|ed|ing)? | a[ ]minimum[ ]of
                    | mindestens | mehr[ ]als | al[ ]menos | pelo[ ]menos | como[ ]mínimo | au[ ]moins
                    | (?:(?:más|mais|plus)[ ]de | не[ ]менее | (?<!не[ ])более) (?=[ ]\d|[ ]?$)) \b
      | [>≥]=? | 至少 | (?<![不未])超[过過] | (?=以上){_AFTER_A_FIGURE}以上 )
  | (?P<upper> \b (?:at[ ]most | not?[ ](?:{_MORE})[ ]than | (?:{_LESS})[ ]than | under | below | up[ ]to
                    | a[ ]maximum[ ]of
                    | höchstens | weniger[ ]als | bis[ ]zu | como[ ]máximo | no[ ]máximo | au[ ]plus
                    | (?:(?:menos|moins)[ ]de | не[ ]более | (?<!не[ ])менее) (?=[ ]\d|[ ]?$)) \b
      | [<≤]=? | 最多 | (?:不足|不到|不超[过過])(?=[ ]?\d|$) | (?=以下){_AFTER_A_FIGURE}以下 )
"""
# As in "10 kg or more" and "65 and over". In "20 hours and under load", a clause goes on.
BOUNDS_AFTER = rf"""
    (?: or | and (?=[ ]\w+ (?:[.,;)|]|$|[ ](?:is|are|can|may|must)\b)) ) [ ]
    (?: (?P<lower> {_MORE} | higher | over | above ) | (?P<upper> {_LESS} | lower | under | below ) ) \b
    (?! [ ](?:than|the|an?)\b | [ ][$€£¥]?\d )
"""
DIRECTIONS = r"""
    (?P<up> \b (?: rose | ris(?:es?|en|ing) | rais(?:es?|ed) | gr[eo]w(?:[sn]|th)? | increas\w+ | higher | up(?![ ]to)
                 | climbed | jumped | surged | soared | (?:ge)?stieg(?:en)? | steig(?:t|en) | erhöht | augmenté | aument\w+
                 | subi(?:ó|u|eron|ram) | вырос(?:л[аио])? ) \b
      | [增増]加 | 增[长長] | 上[升昇涨漲] | 提高 | 증가 | 상승 )
  | (?P<down> \b (?: fell | fall(?:s|en|ing)? | shr[aiu]nks? | decreas\w+ | reduc\w+ | drop(?:s|ped)?
                   | declin\w+ | cuts? | lower(?:s|ed)? | down | slipped | slid | plunged
                   | sank(?:en)? | sink(?:t|en) | gesunken | gesenkt | fiel(?:en)? | gefallen
                   | baissé | dis?minu\w+ | baj(?:ó|aron) | cay(?:ó|eron) | ca(?:iu|íram)
                   | упал[аио]? | снизил(?:ся|[аио]сь) ) \b
      | [减減]少 | 下[降跌滑落] | 降低 | 감소 | 하락 )
"""
BOUND, DIRECTION = regex(BOUNDS, re.IGNORECASE | re.VERBOSE), regex(DIRECTIONS, re.IGNORECASE | re.VERBOSE)

# The commonest other pairs, with the words for one side together. Regular endings need no entry.
_PAIRS = """
    before earlier early / after later late
    more most majority / less fewer least fewest minority
    maximum / minimum
    fast faster fastest / slow slower slowest
    good better best improve / bad worse worst worsen degrade
    high highest / low lowest
    large larger largest big bigger biggest / small smaller smallest
    long longer longest / short shorter shortest
    youngest / oldest
    heavy heavier / light lighter
    strong stronger strongest strengthen / weak weaker weakest weaken
    easy easier easiest / hard harder hardest difficult
    expensive costly costlier / cheap cheaper cheapest
    win won winning gain profit surplus / lose lost losing loss deficit
    succeed success pass / fail failure
    approve accept / reject refuse
    allow permit permitted / forbid forbidden prohibit ban banned
    require mandatory compulsory / optional voluntary
    add include / remove exclude
    buy bought / sell sold
    import / export
    open / close
    true / false
    positive / negative
    public / private
    outperform / underperform
    north northern / south southern
    east eastern / west western
"""
# Those that tell how two things stand to each other: what one "sold to" the other "bought from".
_CONVERSE = regex(
    r"\w+er|more|less|worse|before|wins?|won|winning|los(?:es?|t|ing)|buys?|bought|sells?|sold|(?:im|ex)port\w*"
    r"|(?:open|clos|includ|exclud|add|remov|north|south|east|west|outperform|underperform)\w*"
)
_SURE_PREFIXES = ("un", "in", "im", "ir", "il", "non", "dis")
_PREFIXES = (*_SURE_PREFIXES, "anti", "mis", "de", "a")
_SUFFIXES = ("less", "free")
_LEAST_ROOT = 4  # letters, so that "into" is no negation of "to"


def without_bounds(text: str) -> str:
    """For counting negations: a bound, such as "no more than", is none."""
    return BOUND.sub(" ", text) if " than" in text or not text.isascii() else text


@cache
def _sides() -> dict[str, tuple[str, int]]:
    found: dict[str, tuple[str, int]] = {}
    for pair in _PAIRS.strip().splitlines():
        for side, spellings in enumerate(pair.split("/")):
            found |= {stem(word): (pair.strip(), side) for word in spellings.split()}
    return found


def side_of(word: str) -> tuple[str, int] | None:
    """The pair of opposites that a word in lower case is in, and which of the two it is."""
    return _sides().get(stem(word))


def is_converse(word: str) -> bool:
    return bool(_CONVERSE.fullmatch(word))


def _negated_roots(word: str, prefixes: tuple[str, ...]) -> list[str]:
    roots = [word.removeprefix(prefix) for prefix in prefixes if word.startswith(prefix)]
    roots += [word.removesuffix(suffix) for suffix in _SUFFIXES if word.endswith(suffix)]
    if word.startswith("dis"):  # as "disabled" is the opposite of "enabled"
        roots.append(f"en{word.removeprefix('dis')}")
    least = _LEAST_ROOT - 1 if word.startswith(("un", "non")) else _LEAST_ROOT  # as in "unfit"
    return [root.strip("-") for root in roots if len(root.strip("-")) >= least]


def has_negating_affix(word: str) -> bool:
    return word.startswith(_SURE_PREFIXES) or word.endswith(_SUFFIXES)


def negates(word: str, other: str, prefixes: tuple[str, ...] = _SURE_PREFIXES) -> bool:
    """As "unsafe" does "safe", and "harmless" does "harmful". Both are in lower case."""
    plain = other.removesuffix("ful")
    return any(root == plain or substance(root) == substance(plain) != () for root in _negated_roots(word, prefixes))


def may_be_opposites(one: str, other: str) -> bool:
    """By any affix, even one that as often negates nothing, as in "around"."""
    return negates(one, other, _PREFIXES) or negates(other, one, _PREFIXES)
