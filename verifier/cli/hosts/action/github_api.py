"""Requests to GitHub's REST API, with the Action's token."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

from verifier import __version__

DENIED = (403, 404)  # GitHub hides what a token may not see

_PAGE, _MOST_PAGES = 100, 50
_PATIENCE = 30  # seconds


class NoAnswer(Exception):
    """The message says why."""


@dataclass(frozen=True)
class Api:
    address: str
    repository: str
    token: str = field(repr=False)

    @classmethod
    def from_environment(cls) -> "Api":
        if not (token := os.environ.get("INPUT_TOKEN")):
            raise NoAnswer("the input `token` is empty")
        address, repository = os.environ.get("GITHUB_API_URL"), os.environ.get("GITHUB_REPOSITORY")
        if not (address and repository):
            raise NoAnswer("GITHUB_API_URL or GITHUB_REPOSITORY is not set")
        return cls(address, f"/repos/{repository}", token)

    def ask(self, method: str, path: str, body: Mapping[str, str] | None = None) -> Any:
        headers = {
            "Accept": "application/vnd.github+json",
            "Content-Type": "application/json",
            "User-Agent": f"wiki-verifier/{__version__}",
        }
        data = None if body is None else json.dumps(body).encode()
        request = Request(self.address + path, data, headers, method=method)
        request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        with urlopen(request, timeout=_PATIENCE) as response:
            return json.load(response)

    def listing(self, path: str, key: str = "", **query: str) -> Iterator[Any]:
        """Every item of a paged list. `key` is where the answer holds them, if it is no list itself."""
        for page in range(1, _MOST_PAGES + 1):
            answer = self.ask("GET", f"{path}?{urlencode({**query, 'per_page': _PAGE, 'page': page})}")
            items = answer[key] if key else answer
            yield from items
            if len(items) < _PAGE:
                return
        raise NoAnswer(f"GitHub lists more than {_PAGE * _MOST_PAGES} items at {path}")


@contextmanager
def needing(permission: str) -> Iterator[None]:
    """Turn each way in which the requests inside can fail into NoAnswer."""
    try:
        yield
    except HTTPError as error:
        remedy = f". The token needs {permission}" if error.code in DENIED else ""
        raise NoAnswer(f"GitHub answered {error.code}{remedy}") from error
    except (OSError, HTTPException) as error:
        raise NoAnswer(f"GitHub could not be reached ({error})") from error
    except (ValueError, KeyError, TypeError, AttributeError) as error:  # the text of one of these may hold the token
        raise NoAnswer(f"the token, the address or the answer is malformed ({type(error).__name__})") from error
