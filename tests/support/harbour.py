"""Seeded changes to the statements of a small wiki, most of which cite nothing."""

import random

from verifier.gate.call import Call
from verifier.gate.opening import open_change

THINGS = ["ferry", "ramp", "cabin", "kiosk", "crane", "pier", "tug", "buoy", "lamp", "winch"]
SAYINGS = [
    "The {} weighs {} tonnes.",
    "The {} was not repainted for {} winters.",
    "A visit to the {} costs €{}, and children go free.",
    "- The {} needs {} deckhands",
    "| Thing | Berth |\n|---|---|\n| {} | {} |",
    "## The {} in {}",
    "The {} has stood there for {} years (source: harbour.md).",
]


def sentence(chance):
    return chance.choice(SAYINGS).format(chance.choice(THINGS), chance.randrange(100, 130))


def edit(chance, pages):
    page, other = chance.choice(pages), chance.choice(pages)
    said = page.pop(at := chance.randrange(len(page))) if page else sentence(chance)
    at = at if page else 0
    match chance.choice(["remove", "add", "move", "copy", "reword", "split", "join"]):
        case "add":
            page[at:at] = said, sentence(chance)
        case "move":
            other.insert(0, said)
        case "copy":
            page.insert(at, said)
            other.append(said)
        case "reword":
            page.insert(at, said.replace("The", "That old").replace("1", "2"))
        case "split":
            page.insert(at, said.replace(", and children", ". Its children").replace(" for ", ". That went on for "))
        case "join":
            page.insert(at, f"{said.rstrip('.')}, and {page.pop() if page else 'so on.'}")


def changed(repo, seed):
    """A base and a head of three pages."""
    chance = random.Random(seed)
    pages = [[sentence(chance) for _ in range(chance.randrange(4, 12))] for _ in range(3)]
    repo.write("raw/harbour.md", "\n\n".join(said for page in pages for said in page))
    for edits in (0, chance.randrange(3, 15)):
        for _ in range(edits):
            edit(chance, pages)
        for number, page in enumerate(pages):
            repo.write(f"wiki/p{number}.md", "---\nsources: [raw/harbour.md]\n---\n" + "\n\n".join(page) + "\n")
        repo.commit()
    return open_change(Call(root=repo.path, since="HEAD^", head="HEAD"))
