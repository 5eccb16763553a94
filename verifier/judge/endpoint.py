"""One HTTP call to a chat endpoint, bounded in time and size."""

import json
import time
from dataclasses import dataclass
from http.client import HTTPException, HTTPResponse
from typing import Any
from urllib import request
from urllib.parse import urlsplit

from verifier import limits
from verifier.errors import CannotCheck
from verifier.judge.settings import JudgeSettings

_PATH = "/chat/completions"


@dataclass(frozen=True)
class Reply:
    status: int  # 0 when there was none: the body then says why
    body: bytes
    retry_after: str = ""


class _AsItComes(request.HTTPErrorProcessor):
    """Follows no redirect, which would take the key and the wiki's text to an address that nobody chose."""

    def http_response(self, _: request.Request, response: HTTPResponse) -> HTTPResponse:
        return response

    https_response = http_response  # type: ignore[assignment]


def _address(url: str) -> str:
    try:
        parts = urlsplit(url)
        is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or not (url.isascii() and url.isprintable()) or " " in url:
        raise CannotCheck("the judge's URL is no http or https address: give one such as http://127.0.0.1:8080/v1")
    if "@" in parts.netloc:
        raise CannotCheck("the judge's URL holds a password: put the key in WIKI_JUDGE_KEY instead")
    return parts._replace(path=parts.path.rstrip("/").removesuffix(_PATH) + _PATH, fragment="").geturl()


def _read(response: HTTPResponse, deadline: float) -> bytes:
    """The socket's own timeout would not end a reply that keeps trickling in."""
    body = b""
    while part := response.read1(65536):
        body += part
        if time.monotonic() > deadline:
            raise TimeoutError
        if len(body) > limits.MIB:
            raise HTTPException("the reply is over 1 MiB")
    return body


class Endpoint:
    def __init__(self, settings: JudgeSettings) -> None:
        if not (settings.key.isascii() and settings.key.isprintable()):
            raise CannotCheck("WIKI_JUDGE_KEY holds a character that no key has: set it again")
        self.address, self._timeout = _address(settings.url), settings.timeout
        self._headers = {"Content-Type": "application/json", "User-Agent": "wiki-verifier"}
        self._headers |= {"Authorization": f"Bearer {settings.key}"} if settings.key else {}
        self._opener = request.build_opener(_AsItComes)

    def post(self, document: dict[str, Any]) -> Reply:
        call = request.Request(self.address, json.dumps(document).encode(), self._headers)
        deadline = time.monotonic() + self._timeout
        try:
            with self._opener.open(call, timeout=self._timeout) as response:
                return Reply(response.status, _read(response, deadline), response.headers.get("Retry-After", ""))
        except (OSError, HTTPException, UnicodeError) as error:
            cause = getattr(error, "reason", error)
            is_late = isinstance(cause, TimeoutError)
            return Reply(0, (f"no reply in {self._timeout:g} s (--judge-timeout)" if is_late else str(cause)).encode())
