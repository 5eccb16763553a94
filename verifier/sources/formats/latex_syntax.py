"""A LaTeX file's nodes, by pylatexenc, and the commands that the file defines.

The parser knows nothing of `\\verb`, `\\iffalse` or what a definition may leave open. Those stretches are held back
from it, and stand in its nodes as a run of private characters of the same length.
"""

import re
from itertools import pairwise
from typing import Any, NamedTuple

from pylatexenc import latexwalker, macrospec

from verifier.sources.formats import latex_commands as commands

HELD, HELD_ON = "\ue000", "\ue001"  # the first character of such a stretch, and each of the others
_MOST_BRACES = 8  # within each other, in a definition


def _group(depth: int) -> str:
    inner = f"|{_group(depth - 1)}" if depth else ""
    return rf"\{{(?:[^{{}}\\%]++|\\[\s\S]|%.*+{inner})*+\}}"


_GROUP = _group(_MOST_BRACES)
_UNPARSED = re.compile(
    rf"""\\[\\%] | %.*   # passed over, since a comment may name any of the rest
      | \\begin\{{(?P<listing>(?i:[a-z]*(?:verbatim|listing|code))\*?|minted|alltt)\}}
          (?P<lines>(?s:.*?))(?:\\end\{{(?P=listing)\}}|\Z)
      | \\(?:verb\*?|lstinline(?:\[[^\]\n]*\])?|mintinline\{{[\w+]+\}})
          (?:\{{(?P<braced>[^}}\n]*)\}} | (?P<mark>[^\w\s{{}}])(?P<code>.*?)(?P=mark))
      | \\(?:url|path|nolinkurl)\{{(?P<address>[^{{}}\n]*)\}}
      | (?P<silent>\\href\{{[^{{}}\n]*\}} | \\begin\{{document\}} | \\verb\b
          | \\(?:re)?newenvironment\*?\s*\{{[\w*]+\}}(?:\s*\[[^\]]*\])*\s*{_GROUP}(?:\s|%.*)*+{_GROUP})
      | \\begin\{{comment\}}(?P<comment>(?s:.*?))(?:\\end\{{comment\}}|\Z)
      | (?<![a-z@])\\iffalse\b(?P<false>(?s:.*?))(?:\\(?:fi|else)\b|\Z)
      | \\(?:(?:new|renew|provide)command|DeclareRobustCommand|[gex]?def)\*?\s*\{{?\\(?P<name>[A-Za-z@]+)\}}?\s*
          (?:\[(?P<count>\d)\]\s*(?:\[(?P<default>[^\]]*)\])? | (?P<parameters>(?:\#\d){{0,9}}))\s*(?P<body>{_GROUP})
      | ^[ \t]*\\end\{{document\}}(?P<after>(?s:.*))""",
    re.VERBOSE | re.MULTILINE,
)
_SECTION = re.compile(r"^\\(?:chapter|(?:sub)*section)\b", re.MULTILINE)


class Definition(NamedTuple):
    arguments: str  # as pylatexenc writes them
    default: str  # of the first argument, if it is optional
    body: str


def _definition(found: re.Match[str]) -> Definition:
    arguments = "{" * int(found["count"] or found["parameters"].count("#"))
    if found["default"] is not None:
        arguments = f"[{arguments[1:]}"
    return Definition(arguments, found["default"] or "", found["body"][1:-1])


class Syntax:
    """What holds for one file."""

    def __init__(self, text: str) -> None:
        defined = {found["name"]: _definition(found) for found in _UNPARSED.finditer(text) if found["name"]}
        # A file that restyles its headings or its deletions still means them.
        self.defined = {name: how for name, how in defined.items() if name not in commands.NEVER_EXPANDED}
        arguments = commands.ARGUMENTS | {name: how.arguments for name, how in self.defined.items()}
        self._context = latexwalker.get_default_latex_context_db()
        self._context.add_context_category(
            "more",
            macros=[macrospec.MacroSpec(*pair) for pair in arguments.items()],
            environments=[macrospec.EnvironmentSpec(*pair) for pair in commands.ENVIRONMENTS.items()],
            prepend=True,
        )

    def parse(self, text: str) -> tuple[list[Any], dict[int, re.Match[str]]]:
        """The nodes, and the stretches that were held back, by offset. A bracket left open costs only its section."""
        held = {}

        def hold(found: re.Match[str]) -> str:
            if found.lastgroup is None:
                return found[0]
            held[found.start()] = found
            return HELD + HELD_ON * (len(found[0]) - 1)

        text, nodes = _UNPARSED.sub(hold, text), []
        for start, end in pairwise([0, *(found.start() for found in _SECTION.finditer(text)), len(text)]):
            nodes += latexwalker.LatexWalker(text[:end], self._context, tolerant_parsing=True).get_latex_nodes(start)[0]
        return nodes, held
