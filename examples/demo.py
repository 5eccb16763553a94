"""A new notice contradicts the wiki. One writer overwrites the old claim and is rejected; another records a dispute.

python examples/demo.py
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

NOTICE = "# Fog bulletin\n\nThe fog signal now sounds one blast every 60 seconds.\n"
QUOTE = "now sounds one blast every 60 seconds"
OLD_CLAIM = "The fog signal gives one blast every 30 seconds.[^blast]"
HEDGE = f"""::: disputed

{OLD_CLAIM}

**Updated 2026-09-01 per notice 22 [^slower]:** the blast now comes every 60 seconds.

:::"""


def git(wiki: Path, *arguments: str) -> None:
    settings = ["user.name=Demo", "user.email=demo@example.com", "commit.gpgSign=false", "core.hooksPath=none"]
    subprocess.run(
        ["git", *(part for setting in settings for part in ("-c", setting)), *arguments], cwd=wiki, check=True
    )


def edit(path: Path, old: str, new: str) -> None:
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def overwrite(wiki: Path) -> None:
    """Change the number everywhere, as if the handbook had always said so."""
    edit(wiki / "wiki/fog-signal.md", "every 30 seconds", "every 60 seconds")


def hedge(wiki: Path) -> None:
    """Keep the old claim, add the update, supersede the belief and tell the overview."""
    edit(wiki / "wiki/fog-signal.md", OLD_CLAIM, HEDGE)
    edit(wiki / "wiki/fog-signal.md", "[^clear]:", f'[^slower]: notice-22.md — *"{QUOTE}"*\n[^clear]:')
    path = wiki / "wiki/fog-signal.beliefs.json"
    sidecar = json.loads(path.read_text("utf-8"))
    sidecar["beliefs"][0].update(
        superseded_at="2026-09-01", superseded_by_belief_id="blast-60", supersession_reason="contradicted_by_new_source"
    )
    belief = {"belief_id": "blast-60", "statement": "The blast now comes every 60 seconds.", "topic": "fog"}
    sidecar["beliefs"].append(belief | {"footnote_ids": ["slower"], "provenance_ids": ["notice-22"]})
    path.write_text(json.dumps(sidecar, indent=2) + "\n", "utf-8")
    overview = wiki / "wiki/overview.md"
    edit(overview, "- 2026-04-03", "- 2026-09-01: [The fog signal](fog-signal.md), from notice 22.\n- 2026-04-03")
    edit(overview, "- [Range]", "- [Timing](fog-signal.md#timing): a blast every 30 seconds, or every 60.\n- [Range]")


def main() -> int:
    codes = []
    with tempfile.TemporaryDirectory() as folder:
        wiki = Path(shutil.copytree(Path(__file__).parent / "lighthouse", Path(folder, "lighthouse")))
        git(wiki, "init", "-q", "-b", "main")
        git(wiki, "add", "-A")
        git(wiki, "commit", "-qm", "The wiki so far")
        for title, write in (("The writer overwrites the claim", overwrite), ("The writer records a dispute", hedge)):
            print(f"\n== {title}\n", flush=True)
            git(wiki, "reset", "-q", "--hard")
            (wiki / "raw/notice-22.md").write_text(NOTICE, "utf-8")
            write(wiki)
            git(wiki, "add", "-A")
            codes.append(subprocess.run([sys.executable, "-m", "verifier", "--staged"], cwd=wiki).returncode)
    return int(codes != [1, 0])


if __name__ == "__main__":
    sys.exit(main())
