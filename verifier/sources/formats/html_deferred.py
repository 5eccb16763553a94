"""Text that a saved page holds as hidden, and that a browser shows: streamed, folded, or in a shadow root."""

import re
from typing import Any

_TEMPLATE_TAG = re.compile(r"<(?P<closes>/?)template\b(?P<rest>[^<>]*+)>", re.IGNORECASE)
_SEGMENT_ID = re.compile(r"(?P<prefix>.*)S:(?P<number>[0-9a-f]+)")
_PLACEHOLDER_ID = re.compile(r"(?P<prefix>.*)[BP]:(?P<number>[0-9a-f]+)")
_BOUNDARY_STARTS, _BOUNDARY_END = ("<!--$-->", "<!--$?-->", "<!--$!-->", "<!--$~-->"), "<!--/$-->"


def with_shadow_roots_open(markup: str) -> str:
    """The parser keeps a template's content out of the tree. That of `<template shadowrootmode>` is shown."""
    if "shadowroot" not in markup:
        return markup
    open_names: list[str] = []

    def renamed(tag: re.Match[str]) -> str:
        if tag["closes"]:
            return f"</{open_names.pop()}>" if open_names else tag[0]
        open_names.append("shadow-root" if "shadowroot" in tag["rest"] else "template")
        return f"<{open_names[-1]}{tag['rest']}>"

    return _TEMPLATE_TAG.sub(renamed, markup)


def _fallback(placeholder: Any) -> list[Any]:
    """What stands for a streamed part until it comes, such as "Loading". Comments mark where that ends."""
    if placeholder.prev is None or placeholder.prev.tag != "-comment" or placeholder.prev.html not in _BOUNDARY_STARTS:
        return []  # the page was saved without its comments
    nodes, depth, node = [], 0, placeholder.next
    while node is not None:
        comment = node.html if node.tag == "-comment" else ""
        if comment == _BOUNDARY_END and depth == 0:
            break
        if comment == _BOUNDARY_END:
            depth -= 1
        elif comment in _BOUNDARY_STARTS:
            depth += 1
        nodes.append(node)
        node = node.next
    return nodes


class Deferred:
    """What a page's scripts, or a reader's click, would show."""

    def __init__(self, document: Any) -> None:
        segments = ((_SEGMENT_ID.fullmatch(node.id), node) for node in document.css('[id*="S:"]'))
        self._segments = {found.groups(): node for found, node in segments if found}
        self._replaced: set[int] = set()
        controls = (node.attributes["aria-controls"] or "" for node in document.css("[aria-controls]"))
        self._panels = {id for ids in controls for id in ids.split()}

    def is_folded(self, node: Any) -> bool:
        """Whether a reader can open it, as with `<details>`: by searching the page, or by its tab or button."""
        attributes = node.attributes
        if (attributes.get("hidden") or "").lower() == "until-found":
            return True
        return attributes.get("role") == "tabpanel" or attributes.get("id") in self._panels

    def is_replaced(self, node: Any) -> bool:
        return node.mem_id in self._replaced

    def take_streamed(self, template: Any) -> list[Any]:
        """React sends a late part in `<div hidden id="S:0">`, and moves it to `<template id="B:0">` or `"P:0"`."""
        found = _PLACEHOLDER_ID.fullmatch(template.id or "")
        segment = self._segments.pop(found.groups(), None) if found else None
        if found is None or segment is None:
            return []
        if template.id.endswith(f"B:{found['number']}"):
            self._replaced.update(node.mem_id for node in _fallback(template))
        return list(segment.iter(include_text=True))
