"""LaTeX, as pylatexenc parses it. Lines keep their numbers, and no other file is ever read.

A command that is not known and has no argument stays as it is written, so that no quote passes over what it prints.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from pylatexenc import latex2text, latexwalker

from verifier.sources import withdrawn
from verifier.sources.extract import Extract, Heading
from verifier.sources.formats import latex_commands as commands
from verifier.sources.formats.latex_syntax import HELD, HELD_ON, Syntax
from verifier.sources.metadata import Metadata, read_metadata
from verifier.text.characters import raise_digits
from verifier.text.residue import typeset

_MOST_EXPANDED = 6  # the file's own commands within each other
_HELD_OR_NOT = re.compile(f"{HELD}|[^{HELD}{HELD_ON}]+")
_ROW = "\ue002"  # a row of a table starts at the next word
_LIGATURES = {"~": " ", "``": "“", "''": "”", "--": "–", "---": "—", "&": " | "}


def _arguments(node: Any) -> list[Any]:
    return list(node.nodeargd.argnlist) if node.nodeargd else []


class _Document:
    """What all parts of one file share."""

    def __init__(self, text: str) -> None:
        self.syntax = Syntax(text)
        self.symbols = latex2text.LatexNodes2Text()
        self.title = ""


class _Printer:
    """Collects pieces of text, each with the offset in the file at which it starts."""

    def __init__(self, text: str, document: _Document, depth: int = 0, in_math: bool = False) -> None:
        self.pieces: list[tuple[int, str, bool]] = []  # the last is whether it is part of a footnote
        self.headings: list[tuple[int, int, str]] = []  # offset, level and text
        self._document, self._depth = document, depth
        self._in_note = self._in_table = False
        self._in_math = in_math
        self._text = text
        nodes, self._held = document.syntax.parse(text)
        self._nodes(nodes)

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
        present: list[Any] = [*filter(None, nodes), None]
        for node, following in pairwise(present):
            if isinstance(node, latexwalker.LatexMacroNode):
                self._command(node, following)
            elif isinstance(node, latexwalker.LatexCharsNode):
                self._characters(node)
            elif isinstance(node, latexwalker.LatexGroupNode):
                self._group(node)
            elif isinstance(node, latexwalker.LatexCommentNode):
                self._comment(node)
            elif isinstance(node, latexwalker.LatexMathNode):
                self._math(node)
            elif isinstance(node, latexwalker.LatexEnvironmentNode):
                self._environment(node)
            elif isinstance(node, latexwalker.LatexSpecialsNode):
                self._write(node.pos, _LIGATURES.get(node.specials_chars, node.specials_chars))

    def _comment(self, node: Any) -> None:
        self._write(node.pos, withdrawn.marked(f" {node.comment.lstrip('%')} "))

    def _characters(self, node: Any) -> None:
        for run in _HELD_OR_NOT.finditer(node.chars):
            offset = node.pos + run.start()
            self._write(offset, _released(self._held[offset]) if offset in self._held else run[0])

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
        self._write(node.pos, _ROW if self._in_table else " ")
        self._nodes(node.nodelist)
        self._write(node.pos + node.len - 1, " |" if self._in_table else " ")
        self._in_table = was_in_table

    def _command(self, node: Any, following: Any) -> None:
        name, arguments = node.macroname, _arguments(node)
        if name in self._document.syntax.defined and self._depth < _MOST_EXPANDED:
            self._expand(node, arguments)
        elif name in commands.STRUCK:
            self._write(node.pos, withdrawn.marked(self._taken(arguments[-1:])))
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
            self._write(node.pos, self._printed(node, arguments, following))

    def _printed(self, node: Any, arguments: list[Any], following: Any) -> str:
        name, space = str(node.macroname), str(node.macro_post_space)
        if name == "\\":
            return f" |{_ROW}" if self._in_table else " "
        if name in commands.WORDS:
            return commands.WORDS[name] + space
        if name in commands.PATTERNS:
            texts = [self._taken([argument]) for argument in arguments]
            text = commands.PATTERNS[name].format(*texts, *[""] * 3)
            return raise_digits(text) if name == "textsuperscript" else text
        if self._in_math and name in commands.LEFT_TO_TYPESET:
            return f"\\{name} {self._taken(arguments)}".rstrip() + space
        if self._document.symbols.latex_context.get_macro_spec(name):
            return self._symbol(node, arguments)
        return self._unknown(name, arguments, following)

    def _symbol(self, node: Any, arguments: list[Any]) -> str:
        symbol = str(self._document.symbols.node_to_text(node)).replace("\n", " ")
        return symbol if arguments or self._in_math else symbol + str(node.macro_post_space)

    def _unknown(self, name: str, arguments: list[Any], following: Any) -> str:
        """In prose, a command before words in braces is taken for their style."""
        takes_words = arguments or (isinstance(following, latexwalker.LatexGroupNode) and following.nodelist)
        if takes_words and not self._in_math:
            return self._taken(arguments)
        return f"\\{name} {self._taken(arguments)}"

    def _heading(self, node: Any, arguments: list[Any]) -> None:
        text = self._taken(arguments[-1:])
        title = " ".join(withdrawn.in_force(text).split())
        if node.macroname == "title":
            self._document.title = title
        else:
            self.headings.append((node.pos, commands.LEVELS[node.macroname], title))
        self._write(node.pos, f"# {text} ")

    def _written(self, argument: Any, default: str) -> str:
        if argument is None:
            return default
        written = self._text[argument.pos : argument.pos + argument.len]
        return written[1:-1] if isinstance(argument, latexwalker.LatexGroupNode) else written

    def _expand(self, node: Any, arguments: list[Any]) -> None:
        _, default, body = self._document.syntax.defined[node.macroname]
        values = {f"#{at}": self._written(given, default) for at, given in enumerate(arguments, 1)}
        expanded = re.sub(r"#\d", lambda found: values.get(found[0], ""), body)
        for _, text, in_note in _Printer(expanded, self._document, self._depth + 1, self._in_math).pieces:
            self.pieces.append((node.pos, text.replace("\n", " "), in_note or self._in_note))
        # An argument that the command does not print, as with an author's remark, is not in force.
        if unused := [value for name, value in values.items() if name not in body]:
            self._write(node.pos, withdrawn.marked(" ".join(unused).replace("\n", " ")))
        if not arguments and node.macro_post_space:
            self._write(node.pos, " ")


def _released(held: re.Match[str]) -> str:
    if switched_off := held["comment"] or held["false"] or held["after"]:
        return withdrawn.marked(switched_off)
    return held["lines"] or held["code"] or held["braced"] or held["address"] or ""


def _on_lines(pieces: list[tuple[int, str]], line_starts: list[int]) -> str:
    """Each piece on the line where the file has it."""
    parts, line = list[str](), 1
    for offset, text in pieces:
        behind = bisect_right(line_starts, offset) - line
        parts += "\f\n" * max(behind, 0), text
        line += max(behind, 0) + text.count("\n")
    return re.sub(rf"{_ROW}(\s*)", "\\1\f| ", "".join(parts))


def read(text: str) -> Extract:
    document = _Document(text)
    printer = _Printer(text, document)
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
