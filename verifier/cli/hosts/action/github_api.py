"""Requests to GitHub's REST API, with the Action's token."""

import json
import os
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

from verifier import __version__
from verifier.cli.hosts.action import inputs

DENIED = (403, 404)  # GitHub hides what a token may not see

_PAGE, _MOST_PAGES = 100, 50
_PATIENCE = 30  # seconds
_RETRIES = 3
_LONGEST_WAIT = 300  # seconds, before one retry
_RATE_LIMIT_WAIT = 60  # seconds, where GitHub names no time


class NoAnswer(Exception):
    """The message says why."""


def _is_rate_limit(error: HTTPError) -> bool:
    """GitHub uses 403 for these too, and some of them show only in the message."""
    if error.code != 403:
        return error.code == 429
    has_header = "Retry-After" in error.headers or error.headers.get("X-RateLimit-Remaining") == "0"
    return has_header or b"rate limit" in error.read().lower()


def _wait_for_rate_limit(error: HTTPError, retry: int) -> float:
    """In the order of GitHub's "Best practices for using the REST API"."""
    if "Retry-After" in error.headers:
        return float(error.headers["Retry-After"])
    if error.headers.get("X-RateLimit-Remaining") == "0":
        return max(float(error.headers["X-RateLimit-Reset"]) - time.time(), 0) + 1
    return _RATE_LIMIT_WAIT * 2.0**retry


def _wait_or_raise(error: OSError | HTTPException, method: str, retry: int) -> float:
    """The seconds until the request may be sent again."""
    if isinstance(error, HTTPError) and _is_rate_limit(error):
        wait = _wait_for_rate_limit(error, retry)
        if retry == _RETRIES or wait > _LONGEST_WAIT:
            raise NoAnswer(f"GitHub's rate limit holds for {wait:.0f} s more. Run the job again then") from error
        return wait
    is_refusal = isinstance(error, HTTPError) and error.code < 500
    if is_refusal or retry == _RETRIES or method == "POST":  # a POST that failed may have been carried out
        raise error
    asked = error.headers.get("Retry-After", "") if isinstance(error, HTTPError) else ""
    return min(int(asked), _LONGEST_WAIT) if asked.isdecimal() else 2.0**retry


@dataclass(frozen=True)
class Api:
    address: str
    repository: str
    token: str = field(repr=False)

    @classmethod
    def from_environment(cls) -> "Api":
        if not (token := inputs.given("token")):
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
        retry = 0
        while True:
            try:
                with urlopen(request, timeout=_PATIENCE) as response:
                    return json.load(response)
            except (OSError, HTTPException) as error:
                time.sleep(_wait_or_raise(error, method, retry))
            retry += 1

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
        if error.code >= 500:
            remedy = ". That is a fault of GitHub's, so run the job again"
        raise NoAnswer(f"GitHub answered {error.code}{remedy}") from error
    except (OSError, HTTPException) as error:
        raise NoAnswer(f"GitHub could not be reached ({error})") from error
    except (ValueError, KeyError, TypeError, AttributeError) as error:  # the text of one of these may hold the token
        raise NoAnswer(f"the token, the address or the answer is malformed ({type(error).__name__})") from error
