"""The Action with `fold: true`: fold the trunk's waiting entries in, and push that commit."""

import os
from dataclasses import replace
from typing import Any

from verifier.cli import terminal
from verifier.cli.hosts.action.checkout import Checkout
from verifier.cli.hosts.pushes import BRANCHES, trunk_name
from verifier.edits.transaction import open_for_writing, write
from verifier.edits.waiting import fold
from verifier.errors import CannotCheck
from verifier.gate.call import Call
from verifier.reports.github import escape

_BOT = {"NAME": "github-actions[bot]", "EMAIL": "41898282+github-actions[bot]@users.noreply.github.com"}


def fold_and_push(checkout: Checkout, call: Call, event: Any) -> None:
    """A push that the server refuses fails nothing: the entries go on waiting."""
    ref = os.environ.get("GITHUB_REF", "")
    default = event.get("repository", {}).get("default_branch") or ref.removeprefix(BRANCHES)
    checkout.complete(replace(call, head="HEAD"))
    if ref != BRANCHES + trunk_name(call, default, checkout.repository.commit_id("HEAD")):
        terminal.write("Nothing was folded: this run is not on the trunk.\n")
        return
    for who in ("AUTHOR", "COMMITTER"):
        os.environ.update({f"GIT_{who}_{key}": value for key, value in _BOT.items()})
    with open_for_writing(call) as session:
        outcome = write(session, fold)
    if outcome.verdict == "reject":
        raise CannotCheck("the gate rejects the folding: run `wiki fold` in a clone to see why")
    if outcome.commit is None:
        terminal.write("No entries wait.\n")
        return
    try:
        checkout.push(outcome.commit, ref)
    except CannotCheck as error:
        remedy = "If the trunk is protected, set the secret WIKI_FOLD_TOKEN, or land `wiki fold` by a pull request"
        terminal.write(f"::notice title=wiki-verifier left entries waiting::{escape(f'{remedy}. {error}')}\n")
        return
    terminal.write(f"{outcome.intent.subject}: pushed {outcome.commit[:10]}.\n")
