"""Where a snapshot's configuration is, and what an edit to it loosens."""

import posixpath
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import field

from verifier import limits
from verifier.cache.database import Cache
from verifier.classes import value_class
from verifier.diff.change import PolicyEdit
from verifier.errors import CannotCheck, Unreadable
from verifier.git.snapshot import Snapshot
from verifier.rules.catalogue import GROUPS, RULES
from verifier.rules.rule import ERROR, OFF, WARNING, Rule
from verifier.wiki.config import CONFIG, Config, config_from, read_settings, unknown
from verifier.wiki.layout import is_under, join
from verifier.wiki.overrides import override_paths, overrides_in

_STRENGTH = {OFF: 0, WARNING: 1, ERROR: 2}


@value_class
class Policy:
    root: str
    config: Config
    path: str  # of its file, which need not exist
    files: Snapshot = field(compare=False)  # where its overrides and its frontmatter schema are


def read_file(snapshot: Snapshot, path: str) -> bytes | None:
    try:
        return snapshot.read(path, limits.PAGE_BYTES) if path in snapshot else None
    except Unreadable as error:
        raise CannotCheck(f"{path} cannot be read: {error.cause}") from error


def _has_usual_pages(snapshot: Snapshot) -> bool:
    return any(path.startswith("wiki/") and path.lower().endswith(".md") for path in snapshot.entries)


def find_root(snapshot: Snapshot, start: str) -> str:
    """The nearest folder at or above `start` with a configuration. Failing that, the only wiki below it, or the top."""
    folder = start
    while join(folder, CONFIG) not in snapshot and folder:
        folder = posixpath.dirname(folder)
    if join(folder, CONFIG) in snapshot or _has_usual_pages(snapshot):
        return folder
    below = sorted(
        posixpath.dirname(path) for path in snapshot.entries if path.endswith(f"/{CONFIG}") and is_under(path, start)
    )
    if len(below) > 1:
        raise CannotCheck(f"there are several wikis here ({', '.join(below[:5])}): name one with --root")
    return next(iter(below), "")


def read_policy(
    snapshot: Snapshot, root: str, path: str = "", data: bytes | None = None, cache: Cache | None = None
) -> Policy:
    """`data` stands in for a file that the snapshot does not have."""
    path, cache = path or join(root, CONFIG), cache or Cache()
    found = read_file(snapshot, path)
    data = data if found is None else found
    settings = cache.get("settings", data) if data else {}  # which spares loading the YAML and schema libraries
    if settings is None:
        cache.put("settings", data, settings := read_settings(path, data or b""))
    return Policy(root, config_from(settings), path, snapshot)


def severity(config: Config, rule: Rule, case: str = "") -> str:
    return config.rules.get(rule.id) or rule.cases.get(case, rule.severities)[config.preset == "strict"]


def is_on(config: Config, rule: Rule) -> bool:
    return any(severity(config, rule, case) != OFF for case in ("", *rule.cases))


def _named(names: tuple[str, ...]) -> set[str]:
    for name in names:
        if name not in RULES and name not in GROUPS:
            raise CannotCheck(unknown("rule or group", name, [*RULES, *GROUPS]))
    return {rule.id for rule in RULES.values() if rule.id in names or rule.group in names}


def choose_rules(select: tuple[str, ...], ignore: tuple[str, ...]) -> list[Rule]:
    """A rule that is selected by name wins over its group being ignored."""
    chosen = (_named(select) if select else set(RULES)) - (_named(ignore) - (set(select) - set(ignore)))
    if not chosen:
        raise CannotCheck("--ignore leaves none of the selected rules, so nothing would be checked")
    return [rule for rule in RULES.values() if rule.id in chosen or rule.group == "gate"]


def _lowered_rules(old: Config, new: Config) -> Iterator[str]:
    if old.preset == "strict" != new.preset:
        yield "lowers the preset from strict to standard"
    for rule in (RULES[name] for name in sorted({*old.rules, *new.rules})):
        if _STRENGTH[now := severity(new, rule)] < _STRENGTH[severity(old, rule)]:
            yield f"turns {rule.id} off" if now == OFF else f"lowers {rule.id} to a warning"


def _only_in(some: Sequence[str], others: Sequence[str]) -> list[str]:
    return [value for value in some if value not in others]


def _changed_folders(old: Config, new: Config) -> Iterator[str]:
    for pattern in _only_in(new.exclude, old.exclude):
        yield f"excludes {pattern}"
    for pattern in _only_in(new.living, old.living):
        if not pattern.startswith("!"):
            yield f"lets the sources that match {pattern} change"
    for pattern in _only_in(old.living, new.living):
        if pattern.startswith("!"):
            yield f"lets the sources that match {pattern[1:]} change"
    for path in _only_in((*old.pages, *old.logs), (*new.pages, *new.logs)):
        yield f"stops checking {path or '.'}"
    for path in _only_in(new.sources, old.sources):
        yield f"admits {path or '.'} as sources"
    for path in _only_in(old.sources, new.sources):
        yield f"stops protecting the sources in {path or '.'}"


def _loosenings(old: Config, new: Config) -> Iterator[str]:
    yield from _lowered_rules(old, new)
    yield from _changed_folders(old, new)
    for name in _only_in(new.multi_valued, old.multi_valued):
        yield f'lets "{name}" have several objects'
    for name, agent in old.agents.items():
        if new.agents.get(name) != agent:
            yield f"stops treating {name} as the agent {agent}"
    if old.judge_severity == ERROR != new.judge_severity:
        yield "lowers a judge's findings to warnings"
    if old.trunk != new.trunk:
        yield f"moves the trunk to {new.trunk or 'the default branch'}"
    if old.frontmatter_schema and old.frontmatter_schema != new.frontmatter_schema:
        yield f"stops checking frontmatter against {old.frontmatter_schema}"


def _override_edits(base: Snapshot, head: Snapshot, path: str) -> Iterator[PolicyEdit]:
    if path in base and path in head and base.id(path) == head.id(path):
        return
    before = overrides_in(base, path)
    try:
        after = overrides_in(head, path)
    except CannotCheck as error:
        yield PolicyEdit(path, (f"breaks the overrides ({error})",))
        return
    if set(after) != set(before):
        added = Counter(f"{override.rule} in {override.path}" for override in after if override not in before)
        yield PolicyEdit(path, tuple(f"overrides {what}" + f" ({n} findings)" * (n > 1) for what, n in added.items()))


def policy_edits(
    base: Snapshot, head: Snapshot, trusted: Policy, proposed: Policy | CannotCheck
) -> Iterator[PolicyEdit]:
    if isinstance(proposed, CannotCheck):
        yield PolicyEdit(trusted.path, (f"breaks the configuration ({proposed})",))
    elif proposed != trusted:
        moves = [f"moves the wiki to {proposed.root or '.'}"] if proposed.root != trusted.root else []
        path = proposed.path if proposed.path in head else trusted.path
        yield PolicyEdit(path, (*moves, *_loosenings(trusted.config, proposed.config)))
    for path in sorted({*override_paths(base, trusted.root), *override_paths(head, trusted.root)}):
        yield from _override_edits(base, head, path)
    schema = join(trusted.root, trusted.config.frontmatter_schema)
    if (
        trusted.config.frontmatter_schema
        and schema in base
        and (schema not in head or base.id(schema) != head.id(schema))
    ):
        yield PolicyEdit(schema, ("changes the frontmatter schema",))
