"""What a workflow gives the Action: its inputs, and its event."""

import json
import os
from pathlib import Path
from typing import Any

from verifier.errors import CannotCheck


def given(name: str) -> str:
    return os.environ.get(f"INPUT_{name.upper()}", "").strip()


def switch(name: str, hint: str = "") -> bool | None:
    """None if the input is not given."""
    value = given(name).lower()
    if value not in ("", "true", "false"):
        raise CannotCheck(f'the input `{name}` is "true" or "false", not "{value}"{hint}')
    return value == "true" if value else None


def read_event() -> Any:
    return json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
