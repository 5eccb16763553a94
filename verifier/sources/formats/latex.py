"""LaTeX, as pylatexenc parses it. Lines keep their numbers, and no other file is ever read.

A command that is not known and has no argument stays as it is written, so that no quote passes over what it prints.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from typing import Any

from pylatexenc import latex2text, latexwalker, macrospec

from verifier.sources import withdrawn
from verifier.sources.extract import Extract, Heading
from verifier.sources.formats import latex_commands as commands
from verifier.sources.metadata import Metadata, read_metadata
from verifier.text.characters import raise_digits
from verifier.text.residue import typeset

_MOST_EXPANDED = 4  # the file's own commands within each other
# What the parser must not see: code, and text that is switched off. A comment is passed over, as it may name either.
_UNPARSED = re.compile(
    r"""\\[\\%] | %.*
      | \\begin\{(?P<listing>verbatim\*?|Verbatim|lstlisting|minted|alltt)\}(?P<lines>(?s:.*?))(?:\\end\{(?P=listing)\}|\Z)
      | \\(?:verb\*?|lstinline)(?P<mark>[^\w\s{\[])(?P<code>.*?)(?P=mark)
      | \\(?:url|path|nolinkurl)\{(?P<address>[^{}\n]*)\}
      | (?P<target>\\href\{[^{}\n]*\})
      | \\begin\{comment\}(?P<comment>(?s:.*?))(?:\\end\{comment\}|\Z)
      | (?<![a-z@])\\iffalse\b(?P<false>(?s:.*?))(?:\\(?:fi|else)\b|\Z)
      | (?P<definition>\\[gex]?def\s*\\(?P<name>[A-Za-z]+)(?P<parameters>(?:\#\d)*)(?=\{))
      | ^[ \t]*\\end\{document\}(?P<after>(?s:.*))""",
    re.VERBOSE | re.MULTILINE,
)
_HELD = "\ue000"  # stands for one such stretch, in its first character's place
_LIGATURES = {"~": " ", "``": "“", "''": "”", "--": "–", "---": "—", "&": " | "}


@cache
def _context() -> Any:
    context = latexwalker.get_default_latex_context_db()
    macros = [macrospec.MacroSpec(name, arguments) for name, arguments in commands.ARGUMENTS.items()]
    environments = [macrospec.EnvironmentSpec(name, arguments) for name, arguments in commands.ENVIRONMENTS.items()]
    context.add_context_category("more", macros=macros, environments=environments, prepend=True)
    return context


def _parse(text: str) -> list[Any]:
    found: list[Any] = latexwalker.LatexWalker(text, _context(), tolerant_parsing=True).get_latex_nodes()[0]
    return found


def _arguments(node: Any) -> list[Any]:
    return list(node.nodeargd.argnlist) if node.nodeargd else []


def _inside(node: Any) -> str:
    written: str = node.latex_verbatim()
    return written[1:-1] if isinstance(node, latexwalker.LatexGroupNode) else written


class _Document:
    """What all parts of one file share."""

    def __init__(self) -> None:
        self.symbols = latex2text.LatexNodes2Text()
        self.defined: dict[str, tuple[int, str]] = {}  # the file's own commands: how many arguments, and the body
        self.title = ""


class _Printer:
    """Collects pieces of text, each with the offset in the file at which it starts."""

    def __init__(self, text: str, document: _Document, depth: int = 0) -> None:
        self.pieces: list[tuple[int, str, bool]] = []  # the last is whether it is part of a footnote
        self.headings: list[tuple[int, int, str]] = []  # offset, level and text
        self._document, self._depth = document, depth
        self._held: dict[int, re.Match[str]] = {}
        self._in_note = self._in_table = self._in_math = False
        self._text = _UNPARSED.sub(self._hold, text)

    def _hold(self, found: re.Match[str]) -> str:
        if found.lastgroup is None:
            return found[0]
        self._held[found.start()] = found
        return _HELD + "\ue001" * (len(found[0]) - 1)

    def run(self, in_math: bool = False) -> "_Printer":
        self._in_math = in_math
        self._nodes(_parse(self._text))
        return self

    def _write(self, offset: int, text: str) -> None:
        self.pieces.append((offset, text, self._in_note))

    def _taken(self, nodes: Sequence[Any]) -> str:
        """The text of some nodes, which is not written."""
        first = len(self.pieces)
        self._nodes(nodes)
        text = "".join(piece for _, piece, in_note in self.pieces[first:] if in_note == self._in_note)
        del self.pieces[first:]
        return text

    def _nodes(self, nodes: Sequence[Any]) -> None:
        pending = [node for node in reversed(nodes) if node is not None]
        while pending:
            node = pending.pop()
            if isinstance(node, latexwalker.LatexMacroNode):
                self._command(node, pending)
            elif isinstance(node, latexwalker.LatexCharsNode):
                self._characters(node, pending)
            elif isinstance(node, latexwalker.LatexGroupNode):
                self._group(node)
            elif isinstance(node, latexwalker.LatexCommentNode):
                self._comment(node)
            elif isinstance(node, latexwalker.LatexMathNode):
                self._math(node)
            elif isinstance(node, latexwalker.LatexEnvironmentNode):
                self._environment(node)
            else:
                self._write(node.pos, _LIGATURES.get(node.specials_chars, node.specials_chars))

    def _comment(self, node: Any) -> None:
        self._write(node.pos, withdrawn.marked(f" {node.comment.lstrip('%')} "))
        if node.comment_post_space.count("\n") > 1:
            self._write(node.pos, "\n\n")

    def _characters(self, node: Any, pending: list[Any]) -> None:
        for run in re.finditer("\ue000|[^\ue000\ue001]+", node.chars):
            offset = node.pos + run.start()
            if held := self._held.get(offset):
                self._release(held, pending)
            else:
                self._write(offset, run[0])

    def _release(self, held: re.Match[str], pending: list[Any]) -> None:
        if held["definition"] and pending:
            self._document.defined[held["name"]] = held["parameters"].count("#"), _inside(pending.pop())
        elif switched_off := held["comment"] or held["false"] or held["after"]:
            self._write(held.start(), withdrawn.marked(switched_off))
        else:
            self._write(held.start(), held["lines"] or held["code"] or held["address"] or "")

    def _group(self, node: Any) -> None:
        if self._in_math:
            self._write(node.pos, "{" + self._taken(node.nodelist) + "}")
        else:
            self._nodes(node.nodelist)

    def _math(self, node: Any) -> None:
        was_in_math, self._in_math = self._in_math, True
        formula = self._taken(node.nodelist)
        self._in_math = was_in_math
        self._write(node.pos, formula if was_in_math else typeset(formula))

    def _environment(self, node: Any) -> None:
        name = node.environmentname.rstrip("*")
        if name in commands.EQUATIONS:
            self._math(node)
            return
        was_in_table, self._in_table = self._in_table, name in commands.TABLES
        self._write(node.pos, "| " if self._in_table else " ")
        self._nodes(node.nodelist)
        self._write(node.pos + node.len - 1, " |" if self._in_table else " ")
        self._in_table = was_in_table

    def _command(self, node: Any, pending: list[Any]) -> None:
        name, arguments = node.macroname, _arguments(node)
        if name in commands.DEFINING:
            self._define(arguments)
        elif name in commands.STRUCK:
            self._write(node.pos, withdrawn.marked(self._taken(arguments[-1:])))
        elif name in self._document.defined and self._depth < _MOST_EXPANDED:
            self._expand(node, pending)
        elif name in commands.LEVELS:
            self._heading(node, arguments)
        elif name in commands.NOTES:
            was_in_note, self._in_note = self._in_note, True
            self._write(node.pos, " ")
            self._nodes(arguments[-1:])
            self._in_note = was_in_note
        elif name in commands.SHOWN_ARGUMENT:
            self._nodes(arguments[commands.SHOWN_ARGUMENT[name] :][:1])
        elif name not in commands.SILENT:
            self._write(node.pos, self._printed(node, arguments, pending))

    def _printed(self, node: Any, arguments: list[Any], pending: list[Any]) -> str:
        name, space = str(node.macroname), str(node.macro_post_space)
        if name == "\\":
            return " |\f| " if self._in_table else " "
        if name in commands.WORDS:
            return commands.WORDS[name] + space
        if name in commands.PATTERNS:
            texts = [self._taken([argument]) for argument in arguments]
            text = commands.PATTERNS[name].format(*texts, *[""] * 3)
            return raise_digits(text) if name == "textsuperscript" else text
        if self._in_math and name in commands.LEFT_TO_TYPESET:
            return f"\\{name} {self._taken(arguments)}".rstrip() + space
        if self._document.symbols.latex_context.get_macro_spec(name):
            symbol = str(self._document.symbols.node_to_text(node)).replace("\n", " ")
            return symbol if arguments or self._in_math else symbol + space
        if self._in_math:
            return f"\\{name} {self._taken(arguments)}"
        takes_words = bool(pending) and isinstance(pending[-1], latexwalker.LatexGroupNode) and pending[-1].nodelist
        return self._taken(arguments) if arguments or takes_words else f"\\{name} "

    def _heading(self, node: Any, arguments: list[Any]) -> None:
        text = self._taken(arguments[-1:])
        title = " ".join(withdrawn.in_force(text).split())
        if node.macroname == "title":
            self._document.title = title
        else:
            self.headings.append((node.pos, commands.LEVELS[node.macroname], title))
        self._write(node.pos, f"# {text} ")

    def _define(self, arguments: list[Any]) -> None:
        if len(arguments) != 5 or None in (arguments[1], arguments[4]):
            return
        _, name, count, default, body = arguments
        number = _inside(count).strip() if count else "0"
        if default is None and number in tuple("0123456789"):
            self._document.defined[_inside(name).strip("\\ ")] = int(number), _inside(body)

    def _expand(self, node: Any, pending: list[Any]) -> None:
        count, body = self._document.defined[node.macroname]
        given = [_inside(argument) for argument in _arguments(node) if argument is not None]
        while len(given) < count and pending and isinstance(pending[-1], latexwalker.LatexGroupNode):
            given.append(_inside(pending.pop()))
        values = dict(zip("123456789", given, strict=False))
        expanded = re.sub(r"#(\d)", lambda found: values.get(found[1], ""), body)
        inner = _Printer(expanded, self._document, self._depth + 1).run(self._in_math)
        for _, text, in_note in inner.pieces:
            self.pieces.append((node.pos, text.replace("\n", " "), in_note or self._in_note))
        # An argument that the command does not print, as with an author's remark, is not in force.
        unused = [value for number, value in values.items() if f"#{number}" not in body]
        self._write(node.pos, withdrawn.marked(" ".join(unused)) if unused else node.macro_post_space)


def _on_lines(pieces: list[tuple[int, str]], line_starts: list[int]) -> str:
    """A form feed within a piece asks for a new line, which it gets if the next piece is on one."""
    parts, line = list[str](), 1
    for offset, text in pieces:
        behind = bisect_right(line_starts, offset) - line
        parts += "\f\n" * max(behind, 0), text
        line += max(behind, 0) + text.count("\n")
    return re.sub(r"\|\f\| ([^\S\n]*+)(\n?)", r"|\2| \1", "".join(parts))


def read(text: str) -> Extract:
    document = _Document()
    printer = _Printer(text, document).run()
    starts = [0, *(found.end() for found in re.finditer("\n", text))]
    body = _on_lines([(offset, piece) for offset, piece, in_note in printer.pieces if not in_note], starts)
    has_notes = any(in_note for _, _, in_note in printer.pieces)
    return Extract(
        text,
        body,
        others=(_on_lines([piece[:2] for piece in printer.pieces], starts),) if has_notes else (),
        has_lines=True,
        headings=tuple(Heading(bisect_right(starts, at), level, title) for at, level, title in printer.headings),
        metadata=Metadata(document.title, *read_metadata(text)[1:]) if document.title else None,
    )
