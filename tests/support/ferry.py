"""A wiki of one page with two cited claims, and what writers on its branches do."""

from plans import apply, wiki
from repos import Repo, template

CAPACITY, TIME = "The ferry takes 120 passengers.", "A crossing takes 45 minutes."
LICENCE = "The ferry is licensed for 90 passengers."
LISTS = ("wiki/index.md", "wiki/overview.md", "wiki/log.md")
_PAGE = f"""# Ferry

## Capacity

{CAPACITY}[^1]

## Crossing

{TIME}[^2]

[^1]: guide.md — *"The ferry carries 120 passengers."*
[^2]: times.md — *"The crossing takes 45 minutes."*
"""


@template
def _ferry(path, preset):
    repo = Repo(path)
    repo.git("init", "-q", "-b", "main")
    if preset == "strict":
        wiki(repo, "init")
    repo.write("raw/guide.md", "The ferry carries 120 passengers.\n")
    repo.write("raw/times.md", "The crossing takes 45 minutes.\n")
    repo.write("wiki/ferry.md", _PAGE)
    if preset == "strict":
        save(repo)
    else:
        repo.commit()
        wiki(repo, "init")
    return repo


def ferry(path, preset="strict"):
    return _ferry(path, preset)


def save(repo):
    done = repo.run("verify", "--fix")
    assert done.returncode == 0, done.stdout + done.stderr
    return repo.commit()


def branch(repo, name, start="main"):
    repo.git("switch", "-qc", name, start)


def cited(name, sentence):
    return f'# {name}\n\n{sentence}[^1]\n\n[^1]: {name}-src.md — *"{sentence}"*\n'


def new_page(repo, name, sentence, **options):
    repo.write(f"raw/{name}-src.md", f"{sentence}\n")
    operation = {"op": "stage_new_page", "topic": "t", "slug": name, "content": cited(name, sentence)}
    return apply(repo, f"raw/{name}-src.md", operation, **options)


def by_hand(repo, name, sentence):
    repo.write(f"raw/{name}-src.md", f"{sentence}\n")
    repo.write(f"wiki/{name}.md", cited(name, sentence))
    return save(repo)


def hedge(repo, source, old, new, page="ferry", **more):
    repo.write(f"raw/{source}.md", f"{new}\n")
    operation = {"op": "stage_hedge", "page": page, "existing_claim": old, "claim": new, "quote": new, **more}
    return apply(repo, f"raw/{source}.md", operation)


def land(repo, name, trust="base"):
    """Merge a branch into main with no checkout, as a host does, and ask the gate."""
    tree = repo.git("merge-tree", "--write-tree", "--name-only", "main", name)
    merged = repo.git("commit-tree", "-p", "main", "-p", name, "-m", f"Merge {name}", tree)
    repo.git("switch", "-q", "main")
    report = repo.verify(trust=trust, base="main", head=merged)
    assert report.errors == 0, report.findings
    repo.git("merge", "-q", "--ff-only", merged)
    return merged


def waiting(repo):
    return sorted(path.relative_to(repo.path).as_posix() for path in repo.path.glob("wiki/.waiting/*"))
