"""The surveys of one run. The first comes from the index and goes back to it; the others start from the first."""

from dataclasses import dataclass
from datetime import date

from verifier.cache.database import Index
from verifier.cache.workers import Progress
from verifier.gate.surveying.updating import differences, updated
from verifier.wiki.layout import join
from verifier.wiki.survey import Entry, Survey
from verifier.wiki.wiki import Wiki

_SAVED_FOR_ONE = 2000  # entries that can be saved in the time that it takes to examine one page again


@dataclass(frozen=True)
class _First:
    wiki: Wiki
    survey: Survey
    explained: int | None  # the survey is saved when it has another number of explanations


def _terms(wiki: Wiki) -> str:
    """All that every page's entry depends on."""
    policy, schema = wiki.shelf.policy or wiki.snapshot, join(wiki.root, wiki.config.frontmatter_schema)
    # A filter such as git-crypt makes the file on the disk differ from its blob.
    attributes = [wiki.snapshot.id(path) for path in wiki.snapshot.entries if path.endswith(".gitattributes")]
    on_disk = bool(attributes and wiki.snapshot.folder)
    own_schema = policy.id(schema) if wiki.config.frontmatter_schema and schema in policy else ""
    return repr((wiki.root, wiki.config, list(wiki.layout.submodules), own_schema)) + "\n" + repr((attributes, on_disk))


class Surveyor:
    def __init__(self, index: Index, today: date) -> None:
        self.progress: Progress = iter
        self._index, self._today = index, today.isoformat()
        self._first: dict[str, _First] = {}

    def survey(self, wiki: Wiki) -> Survey:
        terms = _terms(wiki)
        if first := self._first.get(terms.partition("\n")[0]):
            changed = differences(first.wiki.snapshot.known_ids(), wiki)
            return updated(first.survey, changed, wiki, self.progress) if changed else first.survey
        day, tree, entries, aliases, explained = self._index.get("survey", terms) or ("", {}, {}, {}, {})
        survey = Survey({path: tuple.__new__(Entry, row) for path, row in entries.items()}, aliases, explained)
        changed = (differences(tree, wiki) if day else set()) | ({("today", "")} if day != self._today else set())
        stored, survey = survey.entries, updated(survey, changed, wiki, self.progress) if changed else survey
        examined = sum(entry is not stored.get(path) for path, entry in survey.entries.items())
        is_worth_saving = examined * _SAVED_FOR_ONE >= len(survey.entries)
        self._first[terms.partition("\n")[0]] = _First(wiki, survey, None if is_worth_saving else len(survey.explained))
        return survey

    def save(self) -> None:
        for first in self._first.values() if self._index.path else ():
            if first.explained != len((survey := first.survey).explained):
                tree = {path: (mode, id) for path, (mode, id) in first.wiki.snapshot.known_ids(doubting=True).items()}
                entries = {path: tuple(entry) for path, entry in survey.entries.items()}
                self._index.put(
                    "survey", _terms(first.wiki), (self._today, tree, entries, survey.aliases, survey.explained)
                )
