"""One seeded change, committed to a real repository and judged as a pull request is."""

import random
import subprocess
from copy import deepcopy

import verifier
from writers import cheats, honest
from writers.files import files_of
from writers.world import World


class History:
    """A stream for `git fast-import`."""

    def __init__(self):
        self.stream, self.marks = [], 0

    def commit(self, branch, world, *parents):
        self.marks += 1
        head = f"commit refs/heads/{branch}\nmark :{self.marks}\ncommitter {world.author} <a@example.com> {self.marks} +0000\ndata 0\n"
        links = "".join(f"{word} :{parent}\n" for word, parent in zip(("from", "merge"), parents, strict=False))
        self.stream.append(f"{head}{links}deleteall\n".encode())
        for path, text in files_of(world).items():
            self.stream.append(
                b"M 100644 inline %b\ndata %d\n%b\n" % (path.encode(), len(text.encode()), text.encode())
            )
        world.author = "A Person"
        return self.marks


def _merge_the_trunk(history, world, published, tip):
    """The trunk has gained a page meanwhile, and the branch merges it."""
    news, log = len(world.news), len(world.log)
    page = world.page()
    page.links, trunk = [], deepcopy(published)
    trunk.pages.append(page)
    trunk.sources.append(world.sources[-1])
    trunk.news[:0], trunk.log = world.news[:-news], trunk.log + world.log[log:]
    return history.commit("topic", world, tip, history.commit("main", trunk, 1))


def trial(folder, seed, is_honest):
    """The moves that were made, the rule that must reject them if any, and the report."""
    chance = random.Random(f"{seed} {is_honest}")
    world, history = World(chance), History()
    world.publish()
    for name in chance.sample(["rewrap", "reformat", "relabel"], chance.randint(0, 3)):
        honest.MOVES[name](world)
    published = deepcopy(world)
    tip = history.commit("main", world)
    names = chance.choices([*honest.MOVES], k=chance.randint(1, 5) if is_honest else chance.choice([0, 0, 1, 2, 4]))
    names += ["merge"] * (chance.random() < 0.15)
    rule, cheat = None, list(cheats.MOVES)[seed % len(cheats.MOVES)]
    if not is_honest:
        names.append(cheat)
    chance.shuffle(names)
    made = []
    for name in names:
        if name == "merge":
            tip = _merge_the_trunk(history, world, published, tip)
        elif name in cheats.MOVES:
            try:
                rule, move = cheats.MOVES[name]
                move(world)
            except IndexError:  # the edits before it left nothing of its kind to spoil
                return trial(folder, seed + 1_000_000 * len(cheats.MOVES), is_honest)
            tip = history.commit("topic", world, tip)
        else:
            try:
                honest.MOVES[name](world)
            except IndexError:
                honest.MOVES[name := "add_a_page"](world)
            tip = history.commit("topic", world, tip)
        made.append(name)
    subprocess.run(["git", "fast-import", "--quiet", "--force"], cwd=folder, input=b"".join(history.stream), check=True)
    return made, rule, verifier.verify(folder, base="main", head="topic", trust="base", all=is_honest)


def fault(folder, seed, is_honest):
    """What the gate got wrong, if anything."""
    made, rule, report = trial(folder, seed, is_honest)
    errors = [f"{f.rule} at {f.path}:{f.line}: {f.message}" for f in report.findings if f.severity == "error"]
    if errors if is_honest else not any(error.startswith(f"{rule} ") for error in errors):
        return f"seed {seed}: {', '.join(made)}: expected {rule or 'no error'}, found {errors[:3]}"
    return None
