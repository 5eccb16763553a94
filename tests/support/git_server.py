"""A private repository, served on the loopback address by git's own HTTP backend."""

import base64
import os
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

TOKEN = "sesame"


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if (
            self.headers.get("Authorization")
            != "basic " + base64.b64encode(f"x-access-token:{TOKEN}".encode()).decode()
        ):
            self.send_error(403)
            return
        path, _, query = self.path.partition("?")
        env = {
            "GIT_PROJECT_ROOT": str(self.server.folder),
            "GIT_HTTP_EXPORT_ALL": "1",
            "GIT_PROTOCOL": self.headers.get("Git-Protocol", ""),
            "HTTP_CONTENT_ENCODING": self.headers.get("Content-Encoding", ""),
            "CONTENT_TYPE": self.headers.get("Content-Type", ""),
            "REQUEST_METHOD": self.command,
            "PATH_INFO": path,
            "QUERY_STRING": query,
        }
        answer = subprocess.run(["git", "http-backend"], input=sent, env=os.environ | env, capture_output=True).stdout
        self.server.packs += b"packfile" in answer
        self.wfile.write(b"HTTP/1.0 200 OK\r\n" + answer)

    do_GET = do_POST = respond

    def log_message(self, *_):
        """Keep the tests' output clean."""


class GitServer(HTTPServer):
    def __init__(self, repo):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.packs = repo.path.parent, 0
        self.env = {"GITHUB_SERVER_URL": f"http://127.0.0.1:{self.server_port}", "no_proxy": "127.0.0.1"}
        self.url = f"{self.env['GITHUB_SERVER_URL']}/{repo.path.name}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
