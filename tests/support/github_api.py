"""A local stand-in for the part of GitHub's REST API that holds comments, labels, roles and workflow runs."""

import json
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

BOT = {"login": "github-actions[bot]", "type": "Bot"}
ISSUES = "/repos/acme/wiki/issues"
USERS = {"write": BOT, "read": BOT, "personal": {"login": "ann", "type": "User"}, "contents": BOT}
ROLES = {
    "admin": "admin",
    "maintain": "write",
    "write": "write",
    "triage": "read",
    "steward": "write",
}  # to `permission`


def person(login):
    """Each person has the role of their name. A steward's is a custom role, built on maintain."""
    return {"login": login, "type": "Bot" if login.endswith("[bot]") else "User"}


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        if self.server.faults:
            status, headers, answer = self.server.faults.pop(0)
        else:
            status, answer = self.server.answer(self.command, urlsplit(self.path), token, json.loads(sent or "{}"))
            headers = {"Retry-After": "0"} if status == 503 else {}
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    do_GET = do_POST = do_PATCH = respond

    def log_message(self, *_):
        """Keep the tests' output clean."""


class Api(HTTPServer):
    """A token is named for what it may do: see USERS."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.comments, self.requests, self.is_down = [], 0, False
        self.pulls = {}  # by number
        self.faults = []  # the status, headers and body of the next answers
        self.events, self.runs, self.now = [], [], datetime(2026, 6, 1, tzinfo=UTC)
        self.env = {
            "GITHUB_API_URL": f"http://127.0.0.1:{self.server_port}",
            "GITHUB_REPOSITORY": "acme/wiki",
            "no_proxy": "127.0.0.1",
        }
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def add(self, user, body):
        self.comments.append({"id": len(self.comments) + 1, "user": user, "body": body})
        return self.comments[-1]

    def stamp(self, seconds):
        self.now += timedelta(seconds=seconds)
        return {"id": len(self.events) + len(self.runs), "created_at": f"{self.now:%Y-%m-%dT%H:%M:%SZ}"}

    def label(self, name, login):
        self.events.append({"event": "labeled", "label": {"name": name}, "actor": person(login), **self.stamp(600)})

    def start_run(self, sha, login, fork=1):
        self.runs.insert(0, {"head_sha": sha, "actor": person(login), "head_repository": {"id": fork}, **self.stamp(2)})

    def role(self, login):
        if login not in ROLES:
            return 404, {}
        rights = {"admin": login == "admin", "maintain": login in ("admin", "maintain", "steward")}
        return 200, {"permission": ROLES[login], "role_name": login, "user": person(login) | {"permissions": rights}}

    def about_approval(self, url, token):
        if url.path.endswith("/permission"):
            return self.role(url.path.split("/")[-2])
        if token == "contents":
            return 403, {}
        query = {key: values[0] for key, values in parse_qs(url.query).items()}
        page = slice((int(query["page"]) - 1) * int(query["per_page"]), int(query["page"]) * int(query["per_page"]))
        if url.path == f"{ISSUES}/1/events":
            return 200, self.events[page]
        runs = [run for run in self.runs if run["created_at"] >= query["created"].removeprefix(">=")]
        return 200, {"total_count": len(runs), "workflow_runs": runs[page]}

    def answer(self, method, url, token, sent):
        self.requests += 1
        if self.is_down or token not in USERS:
            return 503 if self.is_down else 401, {}
        if "/pulls/" in url.path:
            return 200, self.pulls[int(url.path.rpartition("/")[2])]
        if url.path.endswith(("/permission", "/events", "/actions/runs")):
            return self.about_approval(url, token)
        return self.about_comments(method, url, token, sent)

    def about_comments(self, method, url, token, sent):
        if url.path == "/user" and token == "personal":
            return 200, USERS[token]
        if url.path == "/user" or (method != "GET" and token == "read"):
            return 403, {"message": "Resource not accessible by integration"}
        if len(sent.get("body", "")) > 65_536:
            return 422, {"message": "Body is too long (maximum is 65536 characters)"}
        if (method, url.path) == ("GET", f"{ISSUES}/1/comments"):
            page, size = (int(parse_qs(url.query)[key][0]) for key in ("page", "per_page"))
            return 200, self.comments[(page - 1) * size : page * size]
        if (method, url.path) == ("POST", f"{ISSUES}/1/comments"):
            return 201, self.add(USERS[token], sent["body"])
        for comment in self.comments:
            if (method, url.path) == ("PATCH", f"{ISSUES}/comments/{comment['id']}"):
                comment["body"] = sent["body"]
                return 200, comment
        return 404, {}
