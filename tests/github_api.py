"""A local stand-in for the part of GitHub's REST API that holds a pull request's comments."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

BOT = {"login": "github-actions[bot]", "type": "Bot"}
ISSUES = "/repos/acme/wiki/issues"
USERS = {"write": BOT, "read": BOT, "personal": {"login": "ann", "type": "User"}}


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        status, answer = self.server.answer(self.command, urlsplit(self.path), token, json.loads(sent or "{}"))
        self.send_response(status)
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
        self.env = {
            "GITHUB_API_URL": f"http://127.0.0.1:{self.server_port}",
            "GITHUB_REPOSITORY": "acme/wiki",
            "no_proxy": "127.0.0.1",
        }
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def add(self, user, body):
        self.comments.append({"id": len(self.comments) + 1, "user": user, "body": body})
        return self.comments[-1]

    def answer(self, method, url, token, sent):
        self.requests += 1
        if self.is_down or token not in USERS:
            return 503 if self.is_down else 401, {}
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
