"""A real llama.cpp server on loopback. The plain `pytest` does not collect this file: `.ci/judge` names it.

Its model is too small to judge well, so these tests hold the protocol and not the opinions.
"""

import socket
import subprocess
import time
from pathlib import Path
from urllib.request import urlopen

import pytest
from huggingface_hub import snapshot_download
from judged import reword
from to_gguf import convert

from verifier.judge.asking import ask, open_judge
from verifier.judge.prompts import PROMPTS
from verifier.judge.questions import Kind, Question
from verifier.judge.settings import JudgeSettings

MODEL, KEY = "HuggingFaceTB/SmolLM2-135M-Instruct", "test-key"
PATIENCE = 600  # seconds, so that a busy machine fails no test


def wait_for(server, address, log):
    for _ in range(5 * PATIENCE):
        assert server.poll() is None, log.read_text()
        try:
            return urlopen(f"{address}/health", timeout=5).close()
        except OSError:
            time.sleep(0.2)
    pytest.fail(f"llama-server did not start:\n{log.read_text()}")


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("llama")
    files = snapshot_download(MODEL, allow_patterns=["*.json", "model.safetensors"], ignore_patterns="*/*")
    convert(Path(files), folder / "model.gguf")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = f"llama-server -m model.gguf --host 127.0.0.1 --port {port} --api-key {KEY} -t 1 -c 4096 -np 1".split()
    with (folder / "log").open("w") as log, subprocess.Popen(command, cwd=folder, stdout=log, stderr=log) as server:
        try:
            wait_for(server, f"http://127.0.0.1:{port}", folder / "log")
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


@pytest.mark.parametrize("kind", Kind)
def test_each_kind_of_question_is_answered_within_its_schema(url, kind):
    question = Question(kind, "The lamp is red.", "The lamp is green.")
    answer = ask(open_judge(JudgeSettings(MODEL, url, KEY, max_calls=1, timeout=PATIENCE)), [question])[question]
    assert answer.label in PROMPTS[kind].labels and answer.why


def test_the_gate_runs_with_it_and_keeps_its_own_finding(acme, url):
    reword(acme)
    flags = "--judge-url", url, "--judge-model", MODEL, "--judge-timeout", PATIENCE
    done = acme.run("verify", *flags, env={"WIKI_JUDGE_KEY": KEY})
    assert done.returncode == 1 and "claim-reworded" in done.stdout and "answered 2 questions" in done.stderr


def test_a_wrong_key_is_exit_2(acme, url):
    reword(acme)
    done = acme.run("verify", "--judge-url", url, "--judge-model", MODEL, env={"WIKI_JUDGE_KEY": "wrong"})
    assert done.returncode == 2 and "HTTP 401" in done.stderr
