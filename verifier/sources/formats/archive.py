"""The ZIP container of Office files and EPUB, opened within bounds."""

import io
import re
import zipfile
import zlib
from xml.etree import ElementTree

from verifier import limits
from verifier.errors import Unreadable

_DECLARATION = re.compile(rb"<!(?:ENTITY|ATTLIST)")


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
            listed = self._zip.getinfo(name)
            # Neither format allows another method, and zipfile expands the others without bound.
            if listed.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Unreadable(f"the {self.kind} is damaged: {name} is compressed by a method other than deflate")
            self._budget -= listed.file_size
            if self._budget < 0:
                raise Unreadable(f"the {self.kind} expands past the limit of {limits.ARCHIVE_BYTES >> 20} MiB")
            with self._zip.open(listed) as member:
                return member.read(listed.file_size + 1)
        except (KeyError, zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OSError) as error:
            raise Unreadable(f"the {self.kind} is damaged or encrypted: {name} cannot be read") from error

    def check_xml(self) -> None:
        """For an archive that a library reads."""
        for name in sorted(self.names):
            if name.endswith((".xml", ".rels")):
                self._checked_xml(name)

    def _checked_xml(self, name: str) -> bytes:
        data = self.read(name)
        if data.count(b"<") + data.count(b"=") > limits.XML_NODES:
            raise Unreadable(f"the {self.kind} is past the limit of {limits.XML_NODES:,} tags and attributes in {name}")
        if _DECLARATION.search(data.replace(b"\0", b"")):
            raise Unreadable(f"the {self.kind} declares XML entities or defaults in {name}, which are never expanded")
        return data

    def xml(self, name: str) -> ElementTree.Element:
        data = self._checked_xml(name)
        try:
            return ElementTree.fromstring(data)
        except (ElementTree.ParseError, ValueError, LookupError) as error:
            raise Unreadable(f"the {self.kind} is damaged: {name} is not XML") from error
