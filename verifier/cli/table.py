"""Every command of `wiki`, by job, in the order of `wiki --help`.

A command's module declares its arguments and its MCP tool, and is imported only when it is wanted.
"""

from dataclasses import dataclass
from importlib import import_module

from verifier.commands import rows


@dataclass(frozen=True)
class Entry:
    name: str
    help: str = ""
    module: str = ""  # where that is not the command's own name in commands/

    @property
    def tool_name(self) -> str:
        return self.name.replace("-", "_")

    def _imported(self) -> str:
        return import_module(self.module or f"verifier.commands.{self.tool_name}").__name__

    def command(self) -> rows.Row:
        return rows.COMMANDS[self._imported()]

    def tool(self) -> rows.Row | None:
        return rows.TOOLS.get(self._imported())


JOBS = {
    "add knowledge": (
        Entry("plan", "list the pages that a source bears on, as a plan to fill in"),
        Entry("apply", "carry out a plan, with all that follows from it"),
        Entry("check-quote", "say whether a quote is verbatim in a source"),
        Entry("anchor", "offer passages for the statements that quote nothing, as a plan to fill in"),
        Entry("refresh", "check a source's claims against its new version, as a plan to fill in"),
    ),
    "ask": (
        Entry("recall", "search the pages and beliefs"),
        Entry("why", "say what is believed, on what quote, and in place of what"),
        Entry("show", "print a page, superseded or not, with its successors and predecessors"),
        Entry("backlinks", "list the links to a page, or the claims that rest on a source"),
        Entry("disputes", "list the disputes"),
        Entry("changes", "list what changed in what the wiki believes"),
        Entry("hot", "print the hot context: open disputes, recent and much-linked pages"),
    ),
    "keep the wiki in order": (
        Entry("reword", "give a claim new words, and keep the old ones on record"),
        Entry("settle", "say which side of a dispute stands, and why"),
        Entry("supersede", "retire a record in favour of another"),
        Entry("rename", "move a page or a source, and rewrite every link"),
        Entry("delete", "remove a page that has no anchors and no id, or one statement"),
        Entry("write-section", "replace the actor's own section of a page with standard input"),
        Entry("append-log", "add an entry to the wiki's log, or to a page's"),
        Entry("rotate-log", "move the log's old entries to an archive for each year"),
        Entry("update", "bring this branch up to date with the trunk, statement by statement"),
        Entry("fold", "write the entries that branches left waiting into the index, overview and log"),
        Entry("map", "write MAP.md and HOT.md"),
        Entry("health", "measure how well the wiki is kept"),
    ),
    "set up": (
        Entry("init", "start a strict wiki, or configure the gate for an existing one"),
        Entry(
            "install-hooks", "add the gate to git, pre-commit or an agent host", "verifier.cli.hosts.installers.install"
        ),
        Entry("mcp", "serve the commands as MCP tools on standard input and output", "verifier.cli.hosts.mcp"),
        Entry(
            "agent-hook", "answer an agent host's event; install-hooks sets this up", "verifier.cli.hosts.agent_hook"
        ),
        Entry("merge-file", "merge a page or a sidecar for git; init and install-hooks set this up"),
    ),
    "a person's decisions": (
        Entry("override", "record a person's decision to accept findings"),
        Entry("revert", "undo a landed change, and keep the log"),
        Entry("retract", "remove a source and all that rests on it alone: a person's decision"),
    ),
    "look into trouble": (
        Entry("runs", "list the applied and rejected plans, or show one"),
        Entry("recover", "finish a write that was interrupted; any other command does this too"),
        Entry("reindex", "rebuild the SQLite index; no other command needs this"),
    ),
}
COMMANDS = {entry.name: entry for entries in JOBS.values() for entry in entries}
ONLY_TOOLS = (Entry("verify"), Entry("fix"))  # on the command line, these are the program `verify`
