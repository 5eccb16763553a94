"""Where a local model's files are."""

import hashlib
import os
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from verifier.errors import CannotCheck
from verifier.judge.settings import DEFAULT_MODEL

_DEFAULT_REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"  # the one that the thresholds were fitted on
_DATA_FILES = ["*.json", "*.safetensors", "*.model", "*.txt"]  # no code and no pickles


def first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0][:300] or type(error).__name__


def _is_folder_name(model: str) -> bool:
    """By its spelling alone. transformers would take a folder that a pull request named after the model."""
    return os.path.isabs(model) or model.startswith((".", "~"))


def _download(model: str) -> Path:
    hub = import_module("huggingface_hub")
    if not sys.stderr.isatty():
        import_module("huggingface_hub.utils").disable_progress_bars()
    revision = _DEFAULT_REVISION if model == DEFAULT_MODEL else None
    try:
        return Path(hub.snapshot_download(model, revision=revision, allow_patterns=_DATA_FILES, ignore_patterns="*/*"))
    except Exception as error:  # the client's errors have no common base
        raise CannotCheck(
            f'the judge "{model}" cannot be had from Hugging Face: {first_line(error)}\n'
            "Check the name and the network, or give --judge-model a folder, starting with / or ./"
        ) from error


def find_model(model: str) -> Path:
    if missing := [name for name in ("torch", "transformers", "huggingface_hub") if not find_spec(name)]:
        raise CannotCheck(
            f'the local judge needs {missing[0]}: run `pip install "wiki-verifier[judge]"`, or give --judge-url'
        )
    folder = (Path(model).expanduser() if _is_folder_name(model) else _download(model)).absolute()
    if not (folder / "config.json").is_file() or not any(folder.glob("*.safetensors")):
        raise CannotCheck(f'the judge "{model}" has no config.json with safetensors weights: name another model')
    return folder


def stamp(folder: Path) -> str:
    """Changes whenever the model's files do."""
    files = [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in folder.iterdir() if path.is_file()]
    return hashlib.sha256(ascii(sorted(files)).encode()).hexdigest()
