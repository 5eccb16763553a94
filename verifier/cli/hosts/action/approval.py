"""Whether a maintainer has approved a pull request's head commit, by adding a label.

A label belongs to the request, and GitHub does not record which commit it was added to. But adding it starts a
workflow run, and a run has a commit, an actor and a time that the request's writer cannot set.
"""

from datetime import datetime, timedelta
from typing import Any
from urllib.parse import quote

from verifier.cli.hosts.action.github_api import Api, NoAnswer, needing

_ROLES = ("maintain", "admin")
_RUN_DELAY = timedelta(minutes=2)  # the longest that GitHub is taken to need to create the run for an event
_AGAIN = "A maintainer can remove the label and add it again"


class NotApproved(Exception):
    """The label is there but does not count. The message says why."""


def _require_maintainer(api: Api, user: Any) -> None:
    """The answer's `permission` says "write" for a maintainer too. A custom role shows its base role in `permissions`."""
    with needing("access to the repository's metadata"):
        login = user["login"]
        if user["type"] != "User":
            raise NotApproved(f"{login} added it, and is not a person")
        answer = api.ask("GET", f"{api.repository}/collaborators/{quote(login, safe='')}/permission")
        role, rights = answer["role_name"], answer["user"].get("permissions") or {}
        if answer["user"]["type"] != "User":
            raise NotApproved(f"{login} added it, and is not a person")
        if role not in _ROLES and not any(rights.get(name) is True for name in _ROLES):
            raise NotApproved(f"{login} added it, whose role is {role or 'none'} and not maintain or admin")


def _last_addition(api: Api, request: Any, label: str) -> tuple[Any, datetime]:
    """Who added the label, and when."""
    with needing("`pull-requests: read`"):
        events = api.listing(f"{api.repository}/issues/{int(request['number'])}/events")
        own = [
            event for event in events if event["event"] in ("labeled", "unlabeled") and event["label"]["name"] == label
        ]
        last = max(own, key=lambda event: (event["created_at"], event["id"]), default=None)
        if last is None or last["event"] != "labeled":
            raise NotApproved(f"GitHub does not list it as added. {_AGAIN}")
        return last["actor"], datetime.fromisoformat(last["created_at"])


def _runs_since(api: Api, head: Any, time: datetime) -> list[Any]:
    """The runs for the request's branch. Another fork may have a branch of the same name."""
    query = {"event": "pull_request", "branch": head["ref"], "created": f">={time:%Y-%m-%dT%H:%M:%SZ}"}
    runs = api.listing(f"{api.repository}/actions/runs", "workflow_runs", **query)
    return [run for run in runs if (run["head_repository"] or {}).get("id") == head["repo"]["id"]]


def _require_same_commit(api: Api, head: Any, user: Any, added: datetime) -> None:
    with needing("`actions: read`"):
        runs = _runs_since(api, head, added)
        if any(run["head_sha"] != head["sha"] for run in runs):
            raise NotApproved(f"the request has had another commit since it was added. {_AGAIN}")
        first = min(runs, key=lambda run: (run["created_at"], run["id"]), default=None)
        is_prompt = first and datetime.fromisoformat(first["created_at"]) <= added + _RUN_DELAY
        if not (first and is_prompt and first["actor"]["login"] == user["login"]):
            raise NotApproved(f"no workflow run shows which commit it was added to. {_AGAIN}")


def is_approved(event: Any, label: str) -> bool:
    """False without the label. With a label that does not count, NotApproved."""
    request = event["pull_request"]
    is_being_added = event.get("action") == "labeled" and event["label"]["name"] == label
    is_there = any(each["name"] == label for each in request.get("labels", ()))
    if not label or not (is_being_added or is_there):
        return False
    try:
        api = Api.from_environment()
        if is_being_added:  # the event itself names the commit
            _require_maintainer(api, event.get("sender"))
        else:
            user, added = _last_addition(api, request, label)
            _require_maintainer(api, user)
            _require_same_commit(api, request["head"], user, added)
    except NoAnswer as error:
        raise NotApproved(f"who added it, and to which commit, cannot be learnt, because {error}") from error
    return True


def is_approved_now(number: int, label: str) -> bool:
    """For a request in a merge queue. A push would have taken it out, so its head is the commit that was queued."""
    if not label:
        return False
    try:
        api = Api.from_environment()
        with needing("`pull-requests: read`"):
            request = api.ask("GET", f"{api.repository}/pulls/{number}")
    except NoAnswer as error:
        raise NotApproved(f"the labels of request {number} cannot be learnt, because {error}") from error
    return is_approved({"pull_request": request}, label)
