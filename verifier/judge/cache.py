"""Answers that were given before, by judge and text. It holds a digest of each question, and not its words."""

import hashlib
import json
import sqlite3
from dataclasses import astuple
from pathlib import Path

from verifier.judge.questions import Answer, Question

_TABLE = "CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY, answer TEXT NOT NULL)"


def cache_in(git_dir: Path) -> Path:
    """Never in the work tree, where a pull request could plant answers."""
    return git_dir / "wiki-verifier" / "judge.sqlite"


class Cache:
    """One that cannot be used costs only time: the run goes on without it, and `fault` says why."""

    def __init__(self, path: Path | None, identity: str) -> None:
        self._path, self._identity, self.fault = path, identity, ""
        self._database: sqlite3.Connection | None = None
        if path:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                self._database = sqlite3.connect(path, isolation_level=None)
            except (OSError, sqlite3.Error) as error:
                self._give_up(error)
        self._run(_TABLE)

    def get(self, question: Question) -> Answer | None:
        rows = self._run("SELECT answer FROM answers WHERE key = ?", self._key(question))
        return Answer(*json.loads(rows[0][0])) if rows else None

    def put(self, question: Question, answer: Answer) -> None:
        self._run("INSERT OR REPLACE INTO answers VALUES (?, ?)", self._key(question), json.dumps(astuple(answer)))

    def close(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def _key(self, question: Question) -> str:
        return hashlib.sha256(json.dumps([self._identity, *astuple(question)]).encode()).hexdigest()

    def _run(self, statement: str, *values: str) -> list[tuple[str]]:
        try:
            return self._database.execute(statement, values).fetchall() if self._database else []
        except sqlite3.Error as error:
            self._give_up(error)
            return []

    def _give_up(self, error: Exception) -> None:
        self.fault = f"{self._path} cannot be used ({error}), so answers are not kept: delete it"
        self.close()
