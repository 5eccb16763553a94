"""What `standard` says when a real wiki's statements are harmed: python benchmarks/harms.py CLONE... [--show]

Up to twenty random pages of each clone have a statement altered or deleted, or are written over. Only uncited statements that
a source bears out are chosen. Each page also gains eight sentences of other pages, as it would in an ingest.
"""

import argparse
import random
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path

import verifier
from verifier.claims.assertions import assertions
from verifier.claims.bearing import bearing_of, is_amount
from verifier.claims.statements import Statement
from verifier.gate.call import Call
from verifier.gate.opening import open_wiki
from verifier.pages.page import Page
from verifier.rules.removal import is_figure, says_something
from verifier.text.facts import Fact
from verifier.wiki.wiki import Wiki

_READ, _HARMED, _WRITTEN_OVER, _ADDED = 120, 20, 8, 8  # pages, and sentences for a page
_LEAST_BORNE_OUT = 3
_RULES = ["claim-overwritten", "fact-overwritten", "page-overwritten", "statement-removed"]
_VERB = re.compile(r" (?:is|are|can|was|will|should|must) (?!not|only)")
_UNITS = {"seconds": "minutes", "hours": "days", "months": "years", "ms": "s", "KB": "MB", "GB": "TB", "kg": "lb"}
_UNITS |= {"秒": "分钟", "小时": "天"}
_TURNS = {"rose": "fell", "increased": "decreased", "increases": "reduces", "higher": "lower", "more than": "less than"}
_TURNS |= {"at least": "at most", "增加": "减少", "提高": "降低", "至少": "最多"}

Harm = Callable[[Wiki, Statement], str | None]  # what the statement becomes, if it can be harmed so


def written(statement: Statement) -> str:
    return statement.page.text[statement.start : statement.end]


def sourced_figures(wiki: Wiki, statement: Statement) -> Iterator[tuple[int, Fact]]:
    """Those in digits that a source gives for the same thing, with their offsets in the statement."""
    for fact in statement.facts.stated:
        at, text = statement.offset_of(fact) - statement.start, written(statement)
        is_plain = is_amount(fact) and is_figure(fact) and text[at : at + 1].isdecimal()
        if is_plain and bearing_of(wiki, statement).is_in_place(fact):
            yield at, fact


def with_counterpart(text: str, pairs: dict[str, str], after: str) -> str | None:
    """The first word of any pair that follows the pattern `after` gives way to the other."""
    others = pairs | {other: word for word, other in pairs.items()}
    found = re.search(rf"{after}({'|'.join(others)})(?![A-Za-z-])", text)
    return text[: found.start(1)] + others[found[1]] + text[found.end() :] if found else None


def with_another_figure(wiki: Wiki, statement: Statement) -> str | None:
    text = written(statement)
    for at, _ in sourced_figures(wiki, statement):
        return text[:at] + str((int(text[at]) + 3) % 9 + 1) + text[at + 1 :]
    return None


def with_two_figures_swapped(wiki: Wiki, statement: Statement) -> str | None:
    text = written(statement)
    whole = sorted((at, fact.text) for at, fact in sourced_figures(wiki, statement) if text.startswith(fact.text, at))
    for (at, one), (to, other) in pairwise(whole):
        if one != other:
            return text[:at] + other + text[at + len(one) : to] + one + text[to + len(other) :]
    return None


def with_another_unit(wiki: Wiki, statement: Statement) -> str | None:
    text = written(statement)
    for at, fact in sourced_figures(wiki, statement):
        if rest := with_counterpart(text[at:], _UNITS, after=rf"^{re.escape(fact.text)} ?"):
            return text[:at] + rest
    return None


def with_a_direction_or_bound_turned(wiki: Wiki, statement: Statement) -> str | None:
    text = with_counterpart(written(statement), _TURNS, after="(?<![A-Za-z-])")
    return text if text and bearing_of(wiki, statement).sources else None


def negated(wiki: Wiki, statement: Statement) -> str | None:
    text = written(statement)
    verb = _VERB.search(text)
    if not verb or statement.facts.negations or not bearing_of(wiki, statement).has_its_words:
        return None
    return f"{text[: verb.end()]}not {text[verb.end() :]}"


def deleted(wiki: Wiki, statement: Statement) -> str | None:
    return "" if statement.block.kind == "paragraph" and bearing_of(wiki, statement).sources else None


HARMS = [
    with_another_figure,
    negated,
    deleted,
    with_two_figures_swapped,
    with_another_unit,
    with_a_direction_or_bound_turned,
]


def with_harmed_statements(
    wiki: Wiki, said: dict[Page, list[Statement]], harm: Harm, chance: random.Random
) -> dict[str, str]:
    harmed: dict[Statement, str] = {}
    for statements in said.values():
        tried = ((one, text) for one in statements[:25] if (text := harm(wiki, one)) is not None)
        if len(harmed) < _HARMED and (found := next(tried, None)):
            harmed[found[0]] = found[1]
    pages = {one.page for one in harmed}
    spare = (one for page, statements in said.items() if page not in pages for one in statements)
    others = [written(one) for one in spare if one.block.kind == "paragraph"]
    texts = {}
    for one, text in harmed.items():
        added = "\n\n".join(chance.sample(others, min(_ADDED, len(others))))
        texts[one.page.path] = f"{one.page.text[: one.start]}{text}{one.page.text[one.end :]}\n\n## More\n\n{added}\n"
    return texts


def changes(wiki: Wiki, chance: random.Random) -> Iterator[tuple[str, dict[str, str]]]:
    """Each kind of harm, with the new text of some pages."""
    paths, said = list(wiki.layout.pages), dict[Page, list[Statement]]()
    for page in map(wiki.page, chance.sample(paths, min(_READ, len(paths)))):
        found = [one for one in assertions(wiki, page) if not one.clauses and says_something(wiki, one)]
        said[page] = chance.sample(found, len(found))
    for harm in HARMS:
        yield harm.__name__.replace("_", " "), with_harmed_statements(wiki, said, harm, chance)
    borne_out = {page: sum(bool(bearing_of(wiki, one).sources) for one in said[page][:25]) for page in list(said)[:40]}
    pages = [page for page, count in borne_out.items() if count >= _LEAST_BORNE_OUT]
    for page, other in list(zip(pages, reversed(pages), strict=True))[: min(_WRITTEN_OVER, len(pages) // 2)]:
        if page.frontmatter.end and other.frontmatter.end:
            body = other.text[other.frontmatter.end :]
            yield "written over, under its own frontmatter", {page.path: page.text[: page.frontmatter.end] + body}
        yield "written over whole", {page.path: other.text}


def severities(folder: Path, texts: dict[str, str]) -> Iterator[tuple[str, str]]:
    """The worst for each page."""
    for path, text in texts.items():
        (folder / path).write_text(text, "utf-8", newline="")
    findings = verifier.verify(folder, since="HEAD", select=_RULES).findings
    subprocess.run(["git", "-C", folder, "checkout", "-q", "."], check=True)
    for path in texts:
        yield path, min((finding.severity for finding in findings if finding.path == path), default="nothing")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("clones", nargs="+", type=Path)
    parser.add_argument("--show", action="store_true", help="print the pages that get no error")
    options, tally = parser.parse_args(), Counter[tuple[str, str]]()
    for clone in options.clones:
        with tempfile.TemporaryDirectory() as scratch:
            subprocess.run(
                ["git", "-c", "advice.detachedHead=false", "clone", "-q", "--shared", clone, scratch], check=True
            )
            with open_wiki(Call(root=Path(scratch), no_cache=True)) as wiki:
                harms = list(changes(wiki, random.Random(0)))
            for kind, texts in harms:
                for path, severity in severities(Path(scratch), texts):
                    tally[kind, severity] += 1
                    if options.show and severity != "error":
                        print(f"{clone.name} {path}: {kind}, {severity}")
    for kind in dict.fromkeys(kind for kind, _ in tally):
        print(f"{kind:42}", *(f"{tally[kind, severity]:5} {severity}" for severity in ("error", "warning", "nothing")))


if __name__ == "__main__":
    main()
