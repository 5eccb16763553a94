"""Replace files whole, so that no reader sees half of one."""

import errno
import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from verifier.git.names import refuse_bad_name, refuse_collisions
from verifier.git.obstacles import refuse_if_in_other_repository, refuse_if_obstructed
from verifier.git.snapshot import Snapshot, native

_PARTIAL = ".wiki-verifier-{}.partial"


def save_file(file: Path, data: bytes, is_program: bool = False) -> None:
    """It keeps the permissions that it had."""
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(_PARTIAL.format(os.getpid()))
    try:
        partial.write_bytes(data)
        if file.exists():
            shutil.copymode(file, partial)
        if is_program:
            partial.chmod(partial.stat().st_mode | 0o111)
        os.replace(partial, file)
    finally:
        partial.unlink(missing_ok=True)


def move_into_place(made: Path, file: Path) -> None:
    """`shutil.move` would copy over the old file: always on Windows, and elsewhere between file systems."""
    file.parent.mkdir(parents=True, exist_ok=True)
    if file.is_file():
        shutil.copymode(file, made)
    try:
        os.replace(made, file)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise OSError(error.errno, error.strerror, str(file)) from error
        save_file(file, made.read_bytes(), is_program=bool(made.stat().st_mode & 0o100))


def remove_partial_files(folder: Path) -> None:
    """Those of a writer that was killed."""
    for partial in folder.glob(_PARTIAL.format("*")):
        partial.unlink(missing_ok=True)


def save_files(on_disk: Snapshot, files: Mapping[str, bytes | None]) -> None:
    """Save edits in the work tree, once it is known that it can take all of them. None deletes a file."""
    top = on_disk.folder
    assert top
    written = {path: data for path, data in files.items() if data is not None}
    added, removed = written.keys() - on_disk.entries.keys(), files.keys() - written.keys()
    for path in added:
        refuse_bad_name(path)
    refuse_collisions(on_disk.entries, written, removed)
    refuse_if_obstructed(top, files, added, removed)
    if on_disk.repository:
        refuse_if_in_other_repository(top, added)
    for path in removed:
        (top / native(path)).unlink(missing_ok=True)
    for path, data in written.items():
        save_file(top / native(path), data)
