"""Counts and lists, as a message gives them."""

from collections.abc import Sequence


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {plural or noun + 's'}"


def first_few(names: Sequence[str], most: int) -> str:
    shown = ", ".join(names[:most])
    return f"{shown}, …" if len(names) > most else shown
