"""A stand-in for GitHub's runner: it makes a shallow checkout, writes the event file and runs the Action."""

import json
import re
import sys

import yaml
from github_api import person
from repos import ROOT, Repo

LABEL = "wiki-policy-approved"
ACTION = yaml.safe_load((ROOT / "action.yml").read_text("utf-8"))
ZEROS = "0" * 40


class Runner:
    def __init__(self, server, folder):
        self.server, self.folder, self.runs = server, folder, 0
        self.flags, self.labels, self.sender = [], [], "maintain"
        self.filter, self.url = None, server.path.as_uri()  # a filter makes the checkout partial, and sparse
        server.git("config", "uploadpack.allowAnySHA1InWant", "true")
        server.git("config", "uploadpack.allowFilter", "true")

    def check_out(self, sha):
        self.runs += 1
        self.checkout = checkout = Repo(self.folder / f"checkout{self.runs}")
        checkout.git("init", "-q")
        checkout.git("remote", "add", "origin", self.server.path.as_uri())
        checkout.git("fetch", "-q", "--depth=1", *([f"--filter={self.filter}"] if self.filter else []), "origin", sha)
        if self.filter:
            checkout.git("sparse-checkout", "set", "--no-cone", "/nothing")
        checkout.git("checkout", "-q", sha)
        checkout.git("remote", "set-url", "origin", self.url)
        return checkout

    def run(self, name, sha, event, project=None, **inputs):
        """With `project`, the step runs as written and installs the package. Otherwise only what it then calls runs."""
        checkout = self.check_out(sha)
        files = {
            key: self.folder / f"{key}{self.runs}"
            for key in ("GITHUB_EVENT_PATH", "GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY")
        }
        files["GITHUB_EVENT_PATH"].write_text(json.dumps({"repository": {"default_branch": "main"}, **event}))
        files["GITHUB_OUTPUT"].touch()
        values = {f"inputs.{key}": inputs.get(key, spec["default"]) for key, spec in ACTION["inputs"].items()}
        values |= {"inputs.token": inputs.get("token", ""), "steps.python.outputs.python-path": sys.executable}
        step = ACTION["runs"]["steps"][-1]
        env = {
            key: re.sub(r"\$\{\{ (\S+) \}\}", lambda found: values[found[1]], text) for key, text in step["env"].items()
        }
        env |= (
            {key: str(path) for key, path in files.items()}
            | {"GITHUB_EVENT_NAME": name, "GITHUB_SHA": sha}
            | inputs.get("env", {})
        )
        if project:
            self.done = checkout.run(
                "bash", "-eo", "pipefail", "-c", step["run"], env=env | {"GITHUB_ACTION_PATH": str(project.path)}
            )
        else:
            self.done = checkout.run("verify", "--hook", "action", "--format", "github", *self.flags, env=env)
        self.outputs = dict(line.split("=") for line in files["GITHUB_OUTPUT"].read_text().splitlines())
        self.summary = files["GITHUB_STEP_SUMMARY"]
        return self.done.returncode, sorted(
            set(re.findall(r"^::error .*?title=([\w-]+)::", self.done.stdout, re.MULTILINE))
        )

    def merge(self):
        """Merge `topic` into main as GitHub does, leaving both where they are."""
        server, stale = self.server, self.server.git("merge-base", "main", "topic")
        server.git("switch", "-q", "--detach", "main")
        server.git("merge", "-q", "--no-ff", "--no-edit", "topic")
        merged = server.head
        server.git("update-ref", "refs/pull/1/merge", merged)
        server.git("switch", "-q", "topic")
        request = {
            "number": 1,
            "head": {"sha": server.head, "ref": "topic", "repo": {"id": 1}},
            "base": {"sha": stale, "ref": "main"},
            "labels": [{"name": name} for name in self.labels],
        }
        return {"action": "synchronize", "pull_request": request, "sender": person(self.sender)}, merged

    def pull_request(self, action="synchronize", label=None, project=None, **inputs):
        event, merged = self.merge()
        return self.run("pull_request", merged, event | {"action": action, "label": {"name": label}}, project, **inputs)

    def push(self, branch, before, **inputs):
        after = self.server.git("rev-parse", branch)
        return self.run("push", after, {"ref": f"refs/heads/{branch}", "before": before, "after": after}, **inputs)
