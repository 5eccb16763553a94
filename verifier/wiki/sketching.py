"""Ask something of all files of one kind, through their sketches."""

from collections.abc import Callable, Mapping
from typing import Any

from verifier.cache.sketches import Sketch, Sketches, Tag
from verifier.classes import identity_class
from verifier.errors import Unreadable
from verifier.text.grouping import grouped
from verifier.wiki.wiki import Wiki, remembered_throughout


@identity_class
class Sketcher:
    name: str
    files: Callable[[Wiki], Mapping[str, str]]  # each path that is asked about, and the file that speaks for it
    sketch: Callable[[Wiki, str], Sketch]  # from that file's bytes and its extension alone
    of_unreadable: Sketch = Sketch()

    def _sketches(self, wiki: Wiki) -> Sketches:
        store = wiki.store
        if self.name not in store.sketches:
            store.sketches[self.name] = Sketches(store.cache.of_sketches, self.name, len(self.files(wiki)))
        return store.sketches[self.name]

    def _made(self, wiki: Wiki, file: str) -> Sketch:
        try:
            sketch = wiki.reads.record(self.sketch, wiki, file)[0]
        except Unreadable:
            sketch = self.of_unreadable
        return sketch._replace(is_sure=wiki.snapshot.id(file) not in wiki.snapshot.unsure)

    def value(self, wiki: Wiki, file: str) -> Any:
        return self._sketches(wiki).value(_blob(wiki, file), lambda _: self._made(wiki, file))

    def complete(self, wiki: Wiki) -> dict[str, list[str]]:
        """Make the sketches that are missing. Returns the paths by blob."""
        files = self.files(wiki)
        paths = grouped((_blob(wiki, file), path) for path, file in files.items())
        self._sketches(wiki).complete(paths, lambda blob: self._made(wiki, files[paths[blob][0]]))
        return paths

    def tagged(self, wiki: Wiki, tag: Tag) -> list[str]:
        sketches = self._sketches(wiki)
        was_lost = sketches.is_lost
        paths = _completed(wiki, (self, was_lost))
        blobs = sketches.tagged(tag)
        if sketches.is_lost != was_lost:
            return self.tagged(wiki, tag)
        return sorted({path for blob in blobs for path in paths.get(blob, ())})


def _blob(wiki: Wiki, file: str) -> str:
    """A link and a file may have one blob."""
    return f"{wiki.snapshot.id(file)} {wiki.snapshot.entries[file].mode} {file.rpartition('.')[2]!a}"


@remembered_throughout
def _completed(wiki: Wiki, key: tuple[Sketcher, bool]) -> dict[str, list[str]]:
    """Once for each wiki, and once more if the cache is lost."""
    return key[0].complete(wiki)
