"""How `claim-contradicted` does on a real wiki's own wording: python benchmarks/paraphrases.py WIKI... [--show]

Each statement that quotes nothing is cited to the likeliest passage of its sources, if that has half of its words. Most
such claims are honest. Each is then tried again with a figure changed, and with two figures swapped.
"""

import argparse
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

import verifier
from verifier.claims.assertions import assertions
from verifier.claims.bearing import sources_under
from verifier.claims.passages import likeliest_passages
from verifier.gate.call import Call
from verifier.gate.opening import open_wiki
from verifier.text.facts import Fact, Facts, facts_in

_PAGES, _STATEMENTS = 40, 60  # of a wiki, and of a page
_MARKUP = frozenset("<>|#[]*_`$\\~")


def pairs(folder: Path, chance: random.Random) -> Iterator[tuple[Facts, Facts]]:
    with open_wiki(Call(root=folder, no_cache=True)) as wiki:
        paths = list(wiki.layout.pages)
        for path in chance.sample(paths, min(_PAGES, len(paths))):
            for statement in assertions(wiki, wiki.page(path))[:_STATEMENTS]:
                said = facts_in(statement.text)
                if statement.quotes or statement.block.kind != "paragraph" or not (said.stated or said.negations):
                    continue
                for passage in likeliest_passages(wiki, said.text, sources_under(wiki, statement), 1):
                    quoted = facts_in(passage.text)
                    is_alike = len(set(said.topic) & set(quoted.topic)) >= max(3, len(set(said.topic)) / 2)
                    if is_alike and _MARKUP.isdisjoint((said.text + quoted.text).replace("$", "")):
                        yield said, quoted


def changed(text: str, fact: Fact) -> str:
    other = str(int(fact.text) - 7) if fact.is_year else str((int(fact.text[0]) + 3) % 9 + 1) + fact.text[1:]
    return text[: fact.start] + other + text[fact.end :]


def swapped(text: str, first: Fact, second: Fact) -> str:
    return text[: first.start] + second.text + text[first.end : second.start] + first.text + text[second.end :]


def claims(said: Facts, quoted: Facts, chance: random.Random) -> Iterator[tuple[str, str]]:
    """Each with its kind."""
    yield "as written", said.text
    given = {fact.value for fact in quoted.stated}
    figures = [fact for fact in said.stated if fact.amount and fact.text[0].isdigit() and fact.value in given]
    if figures:
        yield "a figure changed", changed(said.text, chance.choice(figures))
    alike = [
        (one, other)
        for one, other in combinations(figures, 2)
        if one.value != other.value and (one.measure.units, one.is_year) == (other.measure.units, other.is_year)
    ]
    if alike:
        yield "two figures swapped", swapped(said.text, *chance.choice(alike))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("wikis", nargs="+", type=Path)
    parser.add_argument("--show", action="store_true", help="print the claims that are stopped as they were written")
    options, chance = parser.parse_args(), random.Random(0)
    found = (pair for folder in options.wikis for pair in pairs(folder, chance))
    rows = [(kind, claim, quoted.text) for said, quoted in found for kind, claim in claims(said, quoted, chance)]
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("raw", "wiki"):
            Path(scratch, name).mkdir()
        for number, (_, claim, quote) in enumerate(rows):
            Path(scratch, f"raw/s{number}.txt").write_text(quote, "utf-8")
            Path(scratch, f"wiki/{number}.md").write_text(f'{claim}[^1]\n\n[^1]: s{number}.txt — "{quote}"\n', "utf-8")
        findings = verifier.verify(scratch, select=["claim-contradicted", "claim-unsupported"]).findings
    stopped = {int(Path(finding.path).stem): finding for finding in findings if finding.severity == "error"}
    warned = {int(Path(finding.path).stem) for finding in findings} - stopped.keys()
    for kind, count in Counter(kind for kind, _, _ in rows).items():
        errors, warnings = (sum(rows[number][0] == kind for number in numbers) for numbers in (stopped, warned))
        print(f"{kind:22}{count:6,} claims{errors:6,} errors{warnings:6,} warnings")
    for number, finding in stopped.items():
        if options.show and rows[number][0] == "as written":
            print(f"\n{finding.message}")


if __name__ == "__main__":
    main()
