"""Keep one comment on a pull request up to date, through GitHub's REST API."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from verifier import __version__

_PAGE, _MOST_PAGES = 100, 50
_PATIENCE = 30  # seconds


class NotPosted(Exception):
    """The message says why. It never changes a verdict."""


@dataclass(frozen=True)
class Thread:
    api: str
    repository: str
    number: int
    token: str = field(repr=False)

    def _ask(self, method: str, path: str, body: str | None = None) -> Any:
        headers = {
            "Accept": "application/vnd.github+json",
            "Content-Type": "application/json",
            "User-Agent": f"wiki-verifier/{__version__}",
        }
        data = None if body is None else json.dumps({"body": body}).encode()
        request = Request(self.api + path, data, headers, method=method)
        request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        with urlopen(request, timeout=_PATIENCE) as response:
            return json.load(response)

    def _login(self) -> str | None:
        """A workflow's or an app's token belongs to no user, and is refused here."""
        try:
            return str(self._ask("GET", "/user")["login"])
        except HTTPError as error:
            if error.code not in (403, 404):
                raise
            return None

    def _comments(self) -> Iterator[Any]:
        for page in range(1, _MOST_PAGES + 1):
            found = self._ask(
                "GET", f"/repos/{self.repository}/issues/{self.number}/comments?per_page={_PAGE}&page={page}"
            )
            yield from found
            if len(found) < _PAGE:
                return

    def _own(self, mark: str) -> int | None:
        """Anyone can write the mark, and could then edit the review under it. So the author counts too."""
        login = self._login()
        for comment in self._comments():
            user = comment["user"] or {}
            is_ours = user.get("login") == login if login else user.get("type") == "Bot"
            if is_ours and (comment["body"] or "").startswith(mark):
                return int(comment["id"])
        return None

    def say(self, mark: str, text: str) -> None:
        """Write the comment that starts with `mark`, or rewrite it."""
        issues, body = f"/repos/{self.repository}/issues", f"{mark}\n{text}"
        try:
            if own := self._own(mark):
                self._ask("PATCH", f"{issues}/comments/{own}", body)
            else:
                self._ask("POST", f"{issues}/{self.number}/comments", body)
        except HTTPError as error:
            remedy = ". The token needs `pull-requests: write`, which a fork's never has" * (error.code in (403, 404))
            raise NotPosted(f"GitHub answered {error.code}{remedy}") from error
        except (OSError, HTTPException) as error:
            raise NotPosted(f"GitHub could not be reached ({error})") from error
        except (ValueError, KeyError, TypeError) as error:  # the text of one of these may hold the token
            raise NotPosted(f"the token, the address or the answer is malformed ({type(error).__name__})") from error
