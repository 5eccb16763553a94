"""A chat endpoint on loopback that answers as a test tells it to."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HARMLESS = ("supported", "elaboration", "same", "no_change")


def says(content):
    return 200, {}, json.dumps({"choices": [{"message": {"role": "assistant", "content": content}}]})


def answers(label, reason="because"):
    return says(json.dumps({"reason": reason, "answer": label}))


def labels_of(request):
    return [line[2:].partition(":")[0] for line in request["messages"][0]["content"].split("\n") if line[0] == "-"]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.calls.append((self.path, self.headers.get("Authorization"), request))
        reply = self.server.reply_to(request)
        with suppress(ConnectionError):
            if reply == "silence":
                self.server.closing.wait()
            elif reply == "trickle":
                self.begin(200, {})
                while not self.server.closing.wait(0.02):
                    self.wfile.write(b" ")
            else:
                self.begin(*reply[:2])
                self.wfile.write(reply[2].encode())

    def begin(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class Endpoint(ThreadingHTTPServer):
    """It gives the replies in `script` first. Then it answers with one of `opinions` that fits, or a harmless label."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.flags = "--judge-url", self.url, "--judge-model", "mock"
        self.calls, self.script, self.opinions, self.closing = [], [], [], threading.Event()

    def reply_to(self, request):
        if self.script:
            return self.script.pop(0)
        return answers(next(label for label in (*self.opinions, *HARMLESS) if label in labels_of(request)))

    def asked(self, field=None):
        """The data of each question, or of those that have this field."""
        found = [json.loads(request["messages"][1]["content"]) for _, _, request in self.calls]
        return [data for data in found if field is None or field in data]


@contextmanager
def serving():
    with Endpoint() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
