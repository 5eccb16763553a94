"""Edit frontmatter in place: comments, quoting and the order of keys stay."""

import json
import re
from typing import Any

from verifier.edits.draft import Draft, Splice
from verifier.errors import CannotCheck
from verifier.pages.page import Page
from verifier.text.structured import load_yaml

_PLAIN = re.compile(r"[^\W_][\w./@+-]*(?::\d[\w:]*)?(?: [\w./@+-]+)*")
_SYNTAX = re.compile(r"""[,\[\]{}'"\\]|: | #|^[&*!|>%@`#]""")
_WHOLE_NAME = r"(?<![\w/.-])", r"(?![\w-])"
_OTHER_TYPES = re.compile(r"[\d._:+-]+|y|n|yes|no|on|off|true|false|null|0[xob]\w+|[\d.]+e[-+]?\d+", re.IGNORECASE)


def scalar(value: str | list[str]) -> str:
    """As YAML that every loader reads back as this text."""
    if isinstance(value, list):
        return f"[{', '.join(map(scalar, value))}]"
    is_plain = _PLAIN.fullmatch(value) and not _OTHER_TYPES.fullmatch(value) and load_yaml(value).value == value
    return value if is_plain else json.dumps(value, ensure_ascii=False)


def within_scalar(page: Page, splice: Splice) -> Splice:
    """An edit of a page. In frontmatter, it quotes the value anew if YAML would take some of the new text for syntax."""
    start, end, text = splice
    if start >= page.frontmatter.end or page.frontmatter.fault or not _SYNTAX.search(text):
        return splice
    import yaml

    for token in yaml.scan(page.text[: page.frontmatter.end], yaml.BaseLoader):
        if not isinstance(token, yaml.ScalarToken) or token.style in ("|", ">"):
            continue
        if token.start_mark and token.end_mark and token.start_mark.index <= start < token.end_mark.index:
            if page.text.endswith("[[", 0, token.start_mark.index):  # a wikilink with no quotation marks around it
                return splice
            before, after = (r"(?<=\[\[)", r"(?=[#|\]])") if page.text.endswith("[[", 0, start) else _WHOLE_NAME
            value = re.sub(before + re.escape(page.text[start:end]) + after, lambda _: text, token.value)
            return token.start_mark.index, token.end_mark.index, scalar(value)
    return splice


def _end(node: Any) -> int:
    """A block collection's own end lies past any comments after it."""
    while isinstance(node.value, list) and node.value and not node.flow_style:
        node = node.value[-1][1] if isinstance(node.value[-1], tuple) else node.value[-1]
    end: int = node.end_mark.index
    return end


def _value_of(mapping: Any, keys: tuple[str, ...]) -> Any:
    node = next((node for key, node in mapping.value if key.value == keys[0]), None)
    return _value_of(node, keys[1:]) if node and keys[1:] and node.id == "mapping" else node


def _set(body: str, mapping: Any, keys: tuple[str, ...], written: str) -> str:
    pair = next(((key, node) for key, node in mapping.value if key.value == keys[0]), None)
    if pair and len(keys) > 1 and pair[1].id == "mapping":
        return _set(body, pair[1], keys[1:], written)
    if pair:
        value = f"{{{keys[1]}: {written}}}" if len(keys) > 1 else written
        colon = body.index(":", pair[0].end_mark.index) + 1
        end = colon + len(body[colon : max(colon, _end(pair[1]))].rstrip())
        return f"{body[:colon]} {value}{body[end:]}"
    if mapping.flow_style:
        at = mapping.start_mark.index + 1
        value = f"{{{keys[1]}: {written}}}" if len(keys) > 1 else written
        return f"{body[:at]}{keys[0]}: {value}{', ' * bool(mapping.value)}{body[at:]}"
    at = body.index("\n", _end(mapping) - 1) + 1
    return body[:at] + _block(keys, written, " " * mapping.value[0][0].start_mark.column) + body[at:]


def _block(keys: tuple[str, ...], written: str, margin: str = "") -> str:
    return "\n".join(f"{margin}{'  ' * depth}{key}:" for depth, key in enumerate(keys)) + f" {written}\n"


def set_value(draft: Draft, path: str, keys: tuple[str, ...], value: str | list[str]) -> None:
    """Set a key of a page's frontmatter, or a key one level down."""
    import yaml

    page = draft.page(path)
    if page.frontmatter.fault:
        raise CannotCheck(
            f"{path}:{page.frontmatter.fault[1]}: mend the frontmatter first: {page.frontmatter.fault[0]}"
        )
    if not page.frontmatter.end:
        draft.splice(path, (0, 0, f"---\n{_block(keys, scalar(value))}---\n"))
        return
    start, end = page.text.index("\n") + 1, page.text.rindex("\n", 0, page.frontmatter.end - 1) + 1
    body = page.text[start:end]
    root = yaml.compose(body, yaml.BaseLoader)
    edited = _set(body, root, keys, scalar(value)) if root else body + _block(keys, scalar(value))
    if root and (old := _value_of(root, keys)):
        draft.take_out(path, (start + old.start_mark.index, start + _end(old)))
    draft.rewrite(path, page.text[:start] + edited + page.text[end:])
