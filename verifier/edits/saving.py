"""Replace a file whole, so that no reader sees half of it."""

import os
import shutil
from pathlib import Path


def save_file(file: Path, data: bytes, is_program: bool = False) -> None:
    """It keeps the permissions that it had."""
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(f".{file.name}.{os.getpid()}")
    partial.write_bytes(data)
    if file.exists():
        shutil.copymode(file, partial)
    if is_program:
        partial.chmod(partial.stat().st_mode | 0o111)
    partial.replace(file)
