"""Results for single pages, which the cache keeps with the questions that working them out put to the wiki.

A result holds in any state of the wiki that gives the same answers. So the base, the head and another branch share it.
"""

import hashlib
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import wraps
from typing import Any, NamedTuple, TypeVar

from verifier.cache.workers import in_shares
from verifier.wiki.layout import join
from verifier.wiki.reads import Key
from verifier.wiki.wiki import Wiki, remembered_throughout

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

# It gives Python's own plain types, and may be sent to another process.
Work = Callable[[Wiki, str], Any]

_MOST_KEPT = 100_000  # pages, for all kinds of work together
_LONG_ANSWER = 200
_ANSWERS: dict[str, Callable[[Wiki, Any], object]] = {
    "file": lambda wiki, path: path in wiki.snapshot and (wiki.snapshot.entries[path].mode, wiki.snapshot.id(path)),
    "name": lambda wiki, key: [(path, wiki.snapshot.entries[path].mode) for path in wiki.files.with_key(key)],
    "name from": lambda wiki, key: wiki.files.has_name_from(key),
    "folder": lambda wiki, path: wiki.files.is_folder(path),
    "folder name": lambda wiki, name: wiki.files.is_folder_name(name),
    "inside": lambda wiki, path: wiki.files.inside(path),
    "sidecar": lambda wiki, name: wiki.layout.sidecars.get(name),
    "today": lambda wiki, _: wiki.today,
}


class Result(NamedTuple):
    value: Any
    questions: tuple[Key, ...]
    answers: bytes  # their digest


def observed(function: Callable[[Wiki, K], T]) -> Callable[[Wiki, K], T]:
    """For a question about the whole wiki. A result then depends on its answer, and not on all that lies behind it.

    The key is made of Python's own plain types, and equal answers have equal `repr`s.
    """
    kind, remembering = f"{function.__module__} {function.__name__}", remembered_throughout(function)

    @wraps(function)
    def observing(wiki: Wiki, key: K) -> T:
        wiki.reads.keys.add((kind, key))
        return wiki.reads.record(remembering, wiki, key)[0]

    _ANSWERS[kind] = observing
    return observing


def _digest(texts: Iterable[str]) -> bytes:
    return hashlib.blake2b("\n".join(texts).encode(), digest_size=16).digest()


def _answers(wiki: Wiki, questions: Iterable[Key]) -> bytes:
    known = wiki.answers
    for kind, about in [question for question in questions if question not in known]:
        ask = _ANSWERS.get(kind)
        answer = ascii(wiki.reads.record(ask, wiki, about)[0]) if ask else "unknown"
        known[kind, about] = answer if len(answer) < _LONG_ANSWER else _digest([answer]).hex()
    return _digest(map(known.__getitem__, questions))


def holds(wiki: Wiki, result: Result) -> bool:
    return _answers(wiki, result.questions) == result.answers


@remembered_throughout
def _terms(wiki: Wiki, _: None) -> bytes:
    """What every result depends on."""
    schema = join(wiki.root, wiki.config.frontmatter_schema)
    schema_id = wiki.policy_files.id(schema) if schema in wiki.policy_files else ""
    return _digest([ascii((wiki.root, wiki.config, list(wiki.layout.submodules), wiki.logs, schema_id))])


@remembered_throughout
def _state(wiki: Wiki, _: None) -> bytes:
    """Equal for two states that have the same files, and the same content in those of the wiki."""
    snapshot, own = wiki.snapshot, [*wiki.own_paths(), *wiki.structural_paths("index", "map", "overview")]
    files = sorted((path, entry.mode) for path, entry in snapshot.entries.items())
    return _digest([ascii((_terms(wiki, None), wiki.store.today, files)), *map(snapshot.id, own)])


def shared(function: Callable[[Wiki, K], T]) -> Callable[[Wiki, K], T]:
    """Work out each answer once for all states of the wiki in which it holds. Neither it nor its key may hold a page."""

    @wraps(function)
    def sharing(wiki: Wiki, key: K) -> T:
        place = function, key, _terms(wiki, None)
        result = wiki.store.shared.get(place)
        if result is None or not holds(wiki, result):
            value, keys = wiki.reads.record(function, wiki, key)
            questions = tuple(keys)
            result = wiki.store.shared[place] = Result(value, questions, _answers(wiki, questions))
        wiki.reads.keys.update(result.questions)
        answer: T = result.value
        return answer

    return sharing


def state_of(wiki: Wiki) -> bytes:
    return wiki.reads.record(_state, wiki, None)[0]


def _worked_out(job: tuple[Wiki, Work], paths: Iterable[str]) -> dict[str, tuple[Result, bool]]:
    """Each result, and whether every file that it rests on was read as its blob has it."""
    found = {}
    for wiki, path in job[0].each(paths):
        value, keys = wiki.reads.record(job[1], wiki, path)
        questions = tuple(keys)
        files = (wiki.snapshot.id(str(name)) for kind, name in questions if kind == "file")
        is_sure = not wiki.snapshot.unsure or wiki.snapshot.unsure.isdisjoint(files)
        found[path] = Result(value, questions, _answers(wiki, questions)), is_sure
    return found


def _key(wiki: Wiki, name: Hashable, path: str) -> object:
    return name, wiki.reads.record(_terms, wiki, None)[0], path, wiki.snapshot.id(path)


def _kept(wiki: Wiki, name: Hashable, path: str) -> list[Result]:
    return list(map(Result._make, wiki.store.cache.get("result", _key(wiki, name, path)) or ()))


def kept_results(wiki: Wiki, name: Hashable, paths: Iterable[str]) -> dict[str, Result]:
    """Those that the cache has, and that still hold."""
    return {path: result for path in paths for result in _kept(wiki, name, path) if holds(wiki, result)}


def results(wiki: Wiki, name: Hashable, work: Work, paths: Sequence[str]) -> dict[str, Result]:
    """Of each page, in order. `name` stands for the work in the cache."""
    found = kept_results(wiki, name, paths)
    missing = [path for path in paths if path not in found]
    for share in in_shares(_worked_out, (wiki, work), missing, wiki.store.save_sketches):
        for path, (result, is_sure) in share.items():
            found[path] = result
            if is_sure:  # the one before it stays, since it may be the base's
                both = [result, *_kept(wiki, name, path)[:1]]
                wiki.store.cache.put_later("result", _key(wiki, name, path), list(map(tuple, both)), _MOST_KEPT)
            else:
                wiki.snapshot.unsure.add(wiki.snapshot.id(path))
    return {path: found[path] for path in paths}


def of_every_page(wiki: Wiki, name: Hashable, work: Work) -> dict[str, Any]:
    """The values alone. Asking again about the same state is one look-up."""
    cache, key = wiki.store.cache, (name, state_of(wiki))
    values: dict[str, Any] | None = cache.get("every page", key)
    if values is None:
        values = {path: found.value for path, found in results(wiki, name, work, list(wiki.layout.pages)).items()}
        if not wiki.snapshot.unsure:
            cache.put_later("every page", key, values, most=8)
    return values
