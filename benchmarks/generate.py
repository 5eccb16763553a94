"""Commit a faultless strict wiki of made-up words: python benchmarks/generate.py FOLDER PAGES

Each page is about 4 KB, with eight anchors, five links and a sidecar. Ten pages share three sources of about 40 KB.
"""

import json
import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

ANCHORS, LINKS, FOLDER_SIZE = 8, 5, 100


class Language:
    def __init__(self) -> None:
        self.random = random.Random(1)
        letters = "bcdfghlmnprstvw", "aeiou"
        self.words = [
            "".join(self.random.choice(letters[n % 2]) for n in range(self.random.randint(4, 8))) + "k"
            for _ in range(20_000)
        ]

    def sentence(self) -> str:
        """A few words are common and most are rare. Three sentences in ten have a number."""
        words = [
            self.words[int(len(self.words) ** self.random.random()) - 1] for _ in range(self.random.randint(10, 15))
        ]
        words[3:4] = [str(self.random.randint(2, 900))] if self.random.random() < 0.3 else words[3:4]
        return f"{' '.join(words).capitalize()}."

    def as_saved(self, sentence: str) -> str:
        """A third are wrapped or emphasised, so that their quotes are no exact substring."""
        start, word, rest = sentence.split(" ", 2)
        return self.random.choices([sentence, f"{start} *{word}* {rest}", f"{start}\n{word} {rest}"], [4, 1, 1])[0]


def files(count: int) -> Iterator[tuple[str, str]]:
    language, quotes = Language(), []
    for number in range(count * 3 // 10 + 1):
        said = [language.sentence() for _ in range(420)]
        paragraphs = (" ".join(map(language.as_saved, said[at : at + 6])) for at in range(0, len(said), 6))
        yield (
            f"raw/batch-{number // FOLDER_SIZE}/paper-{number}.md",
            f"# Paper {number} — saved\n\n" + "\n\n".join(paragraphs) + "\n",
        )
        quotes += [(f"paper-{number}.md", quote) for quote in language.random.sample(said, 30)]
    language.random.shuffle(quotes)
    for number in range(count):
        name, anchors = (
            f"wiki/part-{number // FOLDER_SIZE}/note-{number}",
            dict(enumerate(quotes[number * ANCHORS :][:ANCHORS])),
        )
        blocks = [f"---\ntitle: Note {number}\ntags: [notes]\n---\n\n# Note {number}"]
        for label, (_, quote) in anchors.items():
            blocks += [f"## Point {label}"] * (label % 2 == 0)
            blocks.append("\n".join([f"{quote}[^{label}]", *(language.sentence() for _ in range(3))]))
        blocks.append(f"Related: {', '.join(f'[[note-{language.random.randrange(count)}]]' for _ in range(LINKS))}.")
        blocks.append("\n".join(f'[^{label}]: {source} — *"{quote}"*' for label, (source, quote) in anchors.items()))
        yield f"{name}.md", "\n\n".join(blocks) + "\n"
        beliefs = [
            {"belief_id": f"n{number}-{label}", "statement": quote, "topic": "notes", "asserted_at": "2026-03-01"}
            | {"footnote_ids": [str(label)], "provenance_ids": [source]}
            for label, (source, quote) in anchors.items()
        ]
        yield f"{name}.beliefs.json", json.dumps({"page": f"{name}.md", "beliefs": beliefs}, indent=2) + "\n"
    for first in range(0, count, FOLDER_SIZE):
        entries = (f"- [Note {n}](note-{n}.md)\n" for n in range(first, min(first + FOLDER_SIZE, count)))
        yield f"wiki/part-{first // FOLDER_SIZE}/index.md", "# Notes\n\n" + "".join(entries)
    yield "wiki/overview.md", "# Overview\n"
    yield ".verify.yaml", "preset: strict\n"


def disputed_files(count: int) -> Iterator[tuple[str, str]]:
    """Another wiki, in which each page has a dispute between two sources of its own, and the overview lists them all."""
    language = Language()
    for number in range(count):
        old, new = language.sentence(), language.sentence()
        yield f"raw/old-{number}.md", f"{old}\n"
        yield f"raw/new-{number}.md", f"{new}\n"
        dispute = f"::: disputed\n\n{old}[^1]\n\n**Updated 2026-06-02 per the notes [^2]:** {new}\n\n:::"
        notes = f'[^1]: old-{number}.md — *"{old}"*\n[^2]: new-{number}.md — *"{new}"*'
        yield f"wiki/notes/note-{number}.md", f"# Note {number}\n\n## Point\n\n{dispute}\n\n{notes}\n"
    entries = (f"- [Point](notes/note-{number}.md#point): {language.sentence()}\n" for number in range(count))
    yield "wiki/overview.md", "# Overview\n\n## Contested claims\n\n" + "".join(entries)


def main(folder: Path, count: int, make: Callable[[int], Iterator[tuple[str, str]]] = files) -> None:
    for name, text in make(count):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    git = [
        "git",
        "-C",
        str(folder),
        "-c",
        "user.name=Generator",
        "-c",
        "user.email=generator@example.com",
        "-c",
        "gc.auto=0",
    ]
    for arguments in ("init -q -b main", "add -A", "commit -q -m Generated", "repack -adq"):
        subprocess.run([*git, *arguments.split()], check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
