"""The paragraphs and tables of Word and PowerPoint, whose XML has the same shape."""

import posixpath
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from verifier.errors import Unreadable
from verifier.sources import withdrawn
from verifier.sources.extract import table_row
from verifier.sources.formats.archive import Archive
from verifier.text.characters import raise_digits
from verifier.text.residue import in_symbol_font

Style = dict[str, str]  # a run's properties

_CHARACTERS = {"tab": " ", "ptab": " ", "br": " ", "cr": " ", "noBreakHyphen": "-"}
# A paragraph within another, as in a text box, is read in its own turn.
_NOT_SHOWN = frozenset(("p", "pPr", "rPr", "endParaRPr", "del", "moveFrom", "rt", "Fallback"))
_OFF = ("", "0", "false", "off", "noStrike")
_PICTURES = str.maketrans("\uf0fc\uf0fb\uf0fe\uf0fd\uf0e0\uf0e8\uf0df", "✓✗☑☒→→←")  # of Wingdings
_AROUND_PART = {"num": (" ", "/"), "den": ("", " "), "rad": ("√", "")}


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attributes(element: Element) -> Style:
    return {key.rpartition("}")[2]: value for key, value in element.attrib.items()}


def setting(element: Element, path: str, default: str = "") -> str:
    found = element.find(path)
    return default if found is None else _attributes(found).get("val", "true")


def style_of(element: Element) -> Style:
    """Word keeps a run's properties as elements, and PowerPoint as attributes."""
    style: Style = {}
    for properties in element.iterfind("{*}rPr"):
        style |= _attributes(properties)
        for child in properties:
            values = _attributes(child)
            style[name_of(child)] = values.get("val") or values.get("ascii") or values.get("typeface") or "true"
    return style


def related_parts(archive: Archive, part: str) -> dict[str, tuple[str, str]]:
    """The kind and name of each part that this one refers to, by id. The package itself is the part with no name."""
    folder, name = posixpath.split(part)
    if (listing := posixpath.join(folder, "_rels", f"{name}.rels")) not in archive.names:
        return {}
    return {
        link.get("Id", ""): (
            posixpath.basename(link.get("Type", "")),
            posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/"),
        )
        for link in archive.xml(listing)
        if link.get("TargetMode") != "External"
    }


def parts_of_kind(archive: Archive, part: str, kind: str, usual_name: str = "") -> list[str]:
    """The parts of one kind that this one refers to, or else the one with the usual name."""
    listed = [name for its_kind, name in related_parts(archive, part).values() if its_kind == kind]
    return [name for name in dict.fromkeys(listed or [usual_name]) if name in archive.names]


def main_part(archive: Archive, usual_name: str) -> str:
    """Word Online, for one, calls it `document2.xml`."""
    return next(iter(parts_of_kind(archive, "", "officeDocument")), usual_name)


def title_of(archive: Archive) -> str:
    try:
        return archive.xml("docProps/core.xml").findtext("{*}title", "").strip()
    except Unreadable:  # the properties are optional, and the text does not depend on them
        return ""


def _symbol(element: Element) -> str:
    values = _attributes(element)
    try:
        character = chr(0xF000 | int(values.get("char", ""), 16) & 0xFF)
    except ValueError:
        return "\ufffd"
    if values.get("font", "").lower() == "symbol":
        return in_symbol_font(character)
    code = int(values["char"], 16)
    if 0xFF < code < 0xD800:
        return chr(code)
    return character.translate(_PICTURES).replace(character, "\ufffd")


def _in_its_font(text: str, style: Style) -> str:
    """PowerPoint has one font for letters, and another for the private codes of symbols."""
    font, symbols = (style.get("rFonts") or style.get("latin", "")).lower(), style.get("sym", "").lower()
    if font == "symbol":
        return in_symbol_font(text)
    if "wingdings" in font + symbols:
        return text.translate(_PICTURES)
    return in_symbol_font(text, private_only=True) if symbols == "symbol" else text


def _styled(text: str, style: Style) -> str:
    text = _in_its_font(text, style)
    if style.get("vertAlign") == "superscript" or style.get("baseline", "0")[:1] not in "-0":
        text = raise_digits(text)
    is_struck = style.get("strike", "") not in _OFF or style.get("dstrike", "") not in _OFF
    return withdrawn.marked(text) if is_struck and text else text


class Paragraphs:
    """`styles` are the named styles of runs, by id."""

    def __init__(self, styles: dict[str, Style]) -> None:
        self._styles = styles

    def text(self, paragraph: Element) -> str:
        try:
            return self._within(paragraph).replace("\n", " ")
        except RecursionError as error:
            raise Unreadable("its XML is nested too deeply") from error

    def _within(self, element: Element) -> str:
        return "".join(map(self._shown, element))

    def _shown(self, element: Element) -> str:
        name = name_of(element)
        if name == "t":
            return element.text or ""
        if name in _NOT_SHOWN:
            return ""
        if handle := self._handler(name):
            return handle(element)
        before, after = _AROUND_PART.get(name, (_CHARACTERS.get(name, ""), ""))
        return before + self._within(element) + after

    def _handler(self, name: str) -> Callable[[Element], str] | None:
        if name == "r":
            return self._run
        return {"sym": _symbol, "sup": self._exponent, "d": self._bracketed, "naryPr": self._operator}.get(name)

    def _run(self, run: Element) -> str:
        own = style_of(run)
        style = self._styles.get(own.get("rStyle", ""), {}) | own
        return _styled(self._within(run), style) if style.get("vanish", "") in _OFF else ""

    def _exponent(self, element: Element) -> str:
        text = self._within(element)
        return raise_digits(text) if not text or text.lstrip("+-−").isdecimal() else f"^{text}"

    def _bracketed(self, element: Element) -> str:
        inside = setting(element, "{*}dPr/{*}sepChr", "|").join(map(self._within, element.iterfind("{*}e")))
        return setting(element, "{*}dPr/{*}begChr", "(") + inside + setting(element, "{*}dPr/{*}endChr", ")")

    def _operator(self, element: Element) -> str:
        return setting(element, "{*}chr", "∫")

    def blocks(self, root: Element) -> Iterator[tuple[Element, str]]:
        """Each paragraph, and each row of a table. A single cell, or a table around a table, is only layout."""
        pending = [root]
        while pending:
            element = pending.pop()
            name = name_of(element)
            if name == "tr" and len(element.findall("{*}tc")) > 1 and element.find(".//{*}tbl") is None:
                cells = (" ".join(map(self.text, cell.iterfind(".//{*}p"))) for cell in element.iterfind(".//{*}tc"))
                yield element, table_row(cells)
                continue
            if name == "p":
                yield element, self.text(element)
            if name != "Fallback":
                pending += reversed(element)
