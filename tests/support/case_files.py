"""Load the cases in cases/*.yaml, and make their edits. cases/README.md has the format."""

import json
import shutil

import yaml
from repos import CASES, Repo


def flat(edits):
    return [e for edit in edits or [] for e in (flat(edit) if isinstance(edit, list) else [edit])]


def edit_sidecar(repo, name, edit):
    sidecar = json.loads(repo.read(name))
    beliefs = [belief for belief in sidecar["beliefs"] if belief["belief_id"] != edit.get("drop")]
    beliefs = [belief | edit["set"] if belief["belief_id"] == edit.get("id") else belief for belief in beliefs]
    repo.write(name, json.dumps(sidecar | {"beliefs": beliefs + flat([edit.get("add", [])])}, indent=2) + "\n")


def apply(repo, edits):
    for edit in flat(edits):
        verb, name = next(iter(edit.items()))
        if verb == "sidecar":
            edit_sidecar(repo, name, edit)
        elif verb == "delete":
            (repo.path / name).unlink()
        elif verb == "move":
            repo.write(edit["to"], "")
            (repo.path / name).replace(repo.path / edit["to"])
        elif verb == "add":
            shutil.copyfile(CASES / "files" / edit["from"], repo.path / name)
        elif verb == "symlink":
            (repo.path / name).symlink_to(edit["to"])
        else:
            text = "" if verb == "write" else repo.read(name)
            if verb == "replace":
                assert text.count(edit["old"]) == 1 or (edit.get("all") and edit["old"] in text), edit
                text = text.replace(edit["old"], edit["new"])
            text = (text + edit.get("text", "")).replace("\n", edit.get("newline", "\n"))
            repo.write(name, text.encode(edit.get("encoding", "utf-8")))


def expanded(case):
    if not case.keys() & {"quote", "cite", "page"}:
        return case
    cite = case.get("cite") or f'source.md — *"{case.get("quote")}"*'
    page = case.get("page") or f"# Page\n\n{case.get('claim', 'The source says so.')}[^1]\n\n[^1]: {cite}\n"
    source = [{"write": f"raw/{case.get('file', 'source.md')}", "text": case["source"]}] if "source" in case else []
    edits = {
        "before": [source, case.get("before", [])],
        "change": [{"write": "wiki/page.md", "text": page}, case.get("change", [])],
    }
    return {"verified": int(not case.get("errors")), **case, **edits}


def load():
    for path in sorted(CASES.glob("*.yaml")):
        suite = yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)
        yield from (
            expanded({"wiki": suite["wiki"], **case, "name": f"{path.stem}: {case['name']}"}) for case in suite["cases"]
        )


def prepared(case, folder):
    """A repository on the branch `pr`, with the change in its work tree."""
    before = flat(case.get("before"))
    repo = Repo.of(folder, case["wiki"], commit=not before)
    if before:
        apply(repo, before)
        repo.commit("base")
    repo.git("switch", "-qc", "pr")
    if "earlier" in case:
        apply(repo, case["earlier"])
        repo.commit("earlier")
    apply(repo, case.get("change"))
    return repo
