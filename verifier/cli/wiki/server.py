"""`wiki mcp`: the commands as tools, over standard input and output.

No tool takes a file to read or write, other than by its name in the wiki. There is none for overrides.
"""

import json
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

from verifier import __version__
from verifier.cli.wiki import questions, writes
from verifier.cli.wiki.answer import Answer, Options, recovered
from verifier.edits import supersede as superseding
from verifier.edits import vault
from verifier.edits.plan import read_plan
from verifier.edits.scaffold import template
from verifier.errors import CannotCheck, Refused
from verifier.gate import verdict
from verifier.gate.call import Call
from verifier.gate.opening import locate, open_wiki

if TYPE_CHECKING:
    from mcp.server import MCPServer

Data = dict[str, Any]


class _Commands:
    def __init__(self, root: Path, actor: str | None) -> None:
        self.root, self._actor, self._lock = root, actor, Lock()

    def run(self, command: Callable[[Options], Answer], **arguments: Any) -> Data:
        """A write that is turned down is a tool error, so that no agent takes it for done."""
        from mcp.server.mcpserver.exceptions import ToolError

        defaults = {"root": self.root, "actor": None, "dry_run": False, "no_commit": False, "judge": False}
        options = Namespace(**defaults | arguments)
        options.actor = self._actor or options.actor
        try:
            with self._lock:
                answer = command(options)
        except Refused as refusal:
            answer = writes.refused(refusal)
        except (CannotCheck, OSError) as error:
            raise ToolError(str(error)) from error
        if answer.code and "written" in answer.data:
            raise ToolError(answer.text)
        plain: Data = json.loads(json.dumps(answer.data))
        return plain


def _within(limit: int) -> int:
    return min(max(limit, 1), 10_000)


def _verify(options: Options) -> Answer:
    call = Call(tuple(options.root / path for path in options.paths), options.root, options.staged, options.base)
    return Answer(verdict.run(recovered(replace(call, actor=options.actor))).to_dict(), "")


def _add_questions(server: "MCPServer", commands: _Commands) -> None:
    from mcp.types import ToolAnnotations

    tool, run = server.tool(annotations=ToolAnnotations(read_only_hint=True)), commands.run

    @tool
    def verify(paths: list[str] | None = None, staged: bool = False, base: str | None = None) -> Data:
        """Judge the work tree, or these paths from the wiki's root. With `staged` or `base`, only new findings."""
        return run(_verify, paths=paths or [], staged=staged, base=base)

    @tool
    def check_quote(source: str, quote: str) -> Data:
        """Whether a quote is verbatim in a source. Gives its place, or the nearest passage."""
        return run(questions.check_quote, source=source, quote=quote)

    @tool
    def recall(query: str, include_superseded: bool = False, limit: int = 10) -> Data:
        """Search the pages and beliefs. The query is plain words."""
        return run(questions.recall, query=[query], include_superseded=include_superseded, limit=_within(limit))

    @tool
    def show(id: str, as_of: str | None = None) -> Data:
        """A record by id, path or name, with its chain. With `as_of` (YYYY-MM-DD), the one that stood then."""
        return run(questions.show, id=id, as_of=as_of)

    @tool
    def why(query: str, as_of: str | None = None, limit: int = 5) -> Data:
        """What is believed about a belief id, subject, topic or text: the quote, its source, and what it replaced."""
        return run(questions.why, query=[query], as_of=as_of, limit=_within(limit))

    @tool
    def backlinks(page: str) -> Data:
        """The links to a page, or the claims that rest on a source."""
        return run(questions.backlinks, page=page)

    @tool
    def plan(source: str) -> Data:
        """The pages and claims that a source bears on, as a plan to fill in and apply."""
        return run(writes.plan, source=source)


def _add_writes(server: "MCPServer", commands: _Commands) -> None:
    tool, run = server.tool(), commands.run

    @tool
    def apply(plan: Data, dry_run: bool = False) -> Data:
        """Carry out a plan as one verified commit: {"source", "operations": [...], "no_change": [{"page", "reason"}]}.

        Each operation has "op", and: stage_hedge and stage_merge: page, existing_claim, claim, quote.
        stage_new_page: topic, slug, content. stage_cross_ref: from, to, label. str_replace: page, old, new.
        """
        return run(lambda o: writes.apply_checked(o, read_plan("plan", json.dumps(plan).encode())), dry_run=dry_run)

    @tool
    def supersede(
        id: str,
        content: str | None = None,
        successor: str | None = None,
        reason: str = "",
        merge: bool = False,
        dry_run: bool = False,
    ) -> Data:
        """Retire a record in favour of a new one (`content`, its markdown) or of an existing one (`successor`)."""

        def command(options: Options) -> Answer:
            if (content is None) == (successor is None):
                raise CannotCheck("give either `content` or `successor`")
            data = None if content is None else content.encode("utf-8", "replace")
            return writes.written(
                options, lambda d: superseding.supersede(d, id, successor or "-", data, reason, merge)
            )

        return run(command, dry_run=dry_run)

    @tool
    def write_section(
        page: str, text: str, actor: str | None = None, section: str | None = None, dry_run: bool = False
    ) -> Data:
        """Replace the actor's own section of a page."""
        return run(
            lambda o: writes.written(o, lambda d: vault.write_section(d, page, text, section)),
            actor=actor,
            dry_run=dry_run,
        )

    @tool
    def append_log(entry: str, actor: str | None = None, page: str | None = None, dry_run: bool = False) -> Data:
        """Add an entry to the wiki's log, or to a page's."""
        return run(writes.append_log, entry=entry, actor=actor, page=page, dry_run=dry_run)


def mcp(options: Options) -> Answer:
    try:
        from mcp.server import MCPServer
    except ImportError as error:
        raise CannotCheck("the server needs the extra `mcp`: install wiki-verifier again as `.[mcp]`") from error
    with locate(call := Call(root=options.root)) as (_, top, _), open_wiki(recovered(call)) as wiki:
        commands = _Commands(top / wiki.root, options.actor)
    server = MCPServer("wiki-verifier", version=__version__, instructions=template("AGENTS.md"))
    _add_questions(server, commands)
    if not options.read_only:
        _add_writes(server, commands)
    server.run()
    return Answer({}, "")
