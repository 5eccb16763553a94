"""Have git merge a wiki's pages and sidecars with `wiki merge-file`. Both settings are the clone's own."""

import shlex
import sysconfig
from pathlib import Path

from verifier.edits.marked_block import block, without_block
from verifier.edits.writing import digest
from verifier.git.merging import AS_TEXT, DRIVER, WITHOUT_DRIVER, register_driver, remove_driver
from verifier.git.repository import Repository
from verifier.git.saving import save_file
from verifier.pages.sidecar import SUFFIX
from verifier.text.patterns import regex
from verifier.wiki.config import Config
from verifier.wiki.layout import PAGE_EXTENSIONS, join

_NO_PATTERN = regex(r'[\s*?\[\]\\"#!]')


def set_driver(repository: Repository, root: str, config: Config, wanted: bool = True) -> None:
    """If the program is gone, or declines, git's own merge of the text leaves the markers."""
    file = repository.common_folder() / "info" / "attributes"
    before = file.read_text("utf-8", "surrogateescape") if file.exists() else ""
    text, name = without_block(before, root), f"{DRIVER}-{digest(root)}" if root else DRIVER
    if wanted:
        folders = (_NO_PATTERN.sub("?", join(root, folder)) for folder in config.pages)
        patterns = (join(folder, f"**/*{end}") for folder in folders for end in (*PAGE_EXTENSIONS, SUFFIX))
        text = block("\n".join(f"{pattern} merge={name}" for pattern in patterns), root) + text
        scripts = shlex.quote(Path(sysconfig.get_path("scripts")).as_posix())
        program = f'PATH={scripts}:"$PATH" wiki merge-file --root {shlex.quote(root or ".")}'.replace("%", "%%")
        command = f'test -z "${WITHOUT_DRIVER}" && {program} -- %O %A %B %P || {AS_TEXT}'
        register_driver(repository, name, command)
    else:
        remove_driver(repository, name)
    if text != before:
        save_file(file, text.encode("utf-8", "surrogateescape"))
