"""The ZIP container of DOCX and EPUB, opened within bounds."""

import io
import zipfile
import zlib
from xml.etree import ElementTree

from verifier import limits
from verifier.errors import Unreadable


class Archive:
    def __init__(self, data: bytes, kind: str) -> None:
        self.kind, self._budget = kind, limits.ARCHIVE_BYTES
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
            raise Unreadable(f"the {kind} is damaged or encrypted") from error
        self.names = frozenset(self._zip.namelist())

    def read(self, name: str) -> bytes:
        try:
            with self._zip.open(name) as member:
                data = member.read(self._budget + 1)
        except (KeyError, zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OSError) as error:
            raise Unreadable(f"the {self.kind} is damaged or encrypted: {name} cannot be read") from error
        self._budget -= len(data)
        if self._budget < 0:
            raise Unreadable(f"the {self.kind} expands past the limit of {limits.ARCHIVE_BYTES >> 20} MiB")
        return data

    def xml(self, name: str) -> ElementTree.Element:
        data = self.read(name)
        try:
            if b"<!ENTITY" in data.replace(b"\0", b""):
                raise Unreadable(f"the {self.kind} declares XML entities in {name}, which are never expanded")
            return ElementTree.fromstring(data)
        except (ElementTree.ParseError, ValueError, LookupError) as error:
            raise Unreadable(f"the {self.kind} is damaged: {name} is not XML") from error
