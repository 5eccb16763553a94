"""Keep one comment on a pull request up to date."""

from urllib.error import HTTPError

from verifier.cli.hosts.action.github_api import DENIED, Api, needing


def _login(api: Api) -> str | None:
    """A workflow's or an app's token belongs to no user, and is refused here."""
    try:
        return str(api.ask("GET", "/user")["login"])
    except HTTPError as error:
        if error.code not in DENIED:
            raise
        return None


def _own(api: Api, comments: str, mark: str) -> int | None:
    """Anyone can write the mark, and could then edit the review under it. So the author counts too."""
    login = _login(api)
    for comment in api.listing(comments):
        user = comment["user"] or {}
        is_ours = user.get("login") == login if login else user.get("type") == "Bot"
        if is_ours and (comment["body"] or "").startswith(mark):
            return int(comment["id"])
    return None


def say(api: Api, number: int, mark: str, text: str) -> None:
    """Write the comment that starts with `mark`, or rewrite it."""
    comments, body = f"{api.repository}/issues/{number}/comments", {"body": f"{mark}\n{text}"}
    with needing("`pull-requests: write`, which a fork's never has"):
        if own := _own(api, comments, mark):
            api.ask("PATCH", f"{api.repository}/issues/comments/{own}", body)
        else:
            api.ask("POST", comments, body)
