"""Where the Action puts the review: in the step summary and, when asked, in a comment."""

import hashlib
import os
from collections.abc import Callable

from verifier.cli import terminal
from verifier.cli.hosts.action import inputs
from verifier.errors import CannotCheck, NotInClone
from verifier.gate.call import Call
from verifier.gate.review.model import Review
from verifier.reports.github import escape
from verifier.reports.links import links_for
from verifier.reports.markdown.document import COMMENT_LIMIT, SUMMARY_LIMIT, render
from verifier.reports.markdown.inert import fenced


def _mark(call: Call) -> str:
    """Each wiki of a repository has a comment of its own."""
    return f"<!-- wiki-verifier {hashlib.sha256(os.fsencode(call.root or '.')).hexdigest()[:12]} -->"


def _comment(call: Call, text: str) -> None:
    from verifier.cli.hosts.action.comment import say
    from verifier.cli.hosts.action.github_api import Api, NoAnswer

    try:
        api = Api.from_environment()
        try:
            request = inputs.read_event()["pull_request"]
            number, commit = int(request["number"]), request["head"]["sha"]
        except (KeyError, ValueError, TypeError) as error:
            raise NoAnswer(f"the workflow's event cannot be read ({error!r})") from error
        say(api, number, _mark(call), f"{text}\n<sub>For commit {commit}. Each run rewrites this comment.</sub>\n")
    except NoAnswer as error:
        terminal.write(f"::notice title=wiki-verifier did not comment::{escape(str(error))}. See the step summary.\n")


def _publish(call: Call, within: Callable[[int], str]) -> None:
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with open(path, "a", encoding="utf-8") as file:
            file.write(within(SUMMARY_LIMIT))
    if os.environ.get("GITHUB_EVENT_NAME") == "pull_request" and inputs.switch("comment"):
        _comment(call, within(COMMENT_LIMIT))


def publish(call: Call, review: Review, note: str = "") -> None:
    """The note goes under the review."""
    footer = f"\n{fenced(note[:2000])}\n" if note else ""
    links = links_for(review, os.environ)
    _publish(call, lambda limit: render(review, links, limit - len(footer.encode())) + footer)


def publish_failure(call: Call, error: CannotCheck | NotInClone) -> None:
    """So that the comment of an earlier commit does not stand as this one's verdict."""
    _publish(call, lambda _: f"## wiki-verifier could not run\n\nNothing was checked.\n\n{fenced(str(error)[:2000])}\n")
