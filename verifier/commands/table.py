"""Every command and MCP tool, in the order of `wiki --help`.

A row imports its command's module when it runs. No tool takes a file to read or write, other than by its name in the
wiki, so a command that reads a file has a second row for its tool. Overrides and retractions are a person's
decision, and have no tool.
"""

from typing import Annotated, Any

from verifier.commands.answer import Answer
from verifier.commands.context import Context
from verifier.commands.rows import MOST_RESULTS, Flag, Positional, Table

TABLE = Table()

Id = Annotated[str, Positional("ID")]
PagePath = Annotated[str, Positional("PAGE")]
Source = Annotated[str, Positional("SOURCE")]
Text = Annotated[str, Flag("TEXT")]
Limit = Annotated[int, Flag("N")]


def _within(limit: int) -> int:
    return min(max(limit, 1), MOST_RESULTS)


@TABLE.tool("verify")
def _verify(context: Context, paths: list[str] | None = None, staged: bool = False, base: str | None = None) -> Answer:
    """Judge the work tree, or these paths from the wiki's root. With `staged` or `base`, only new findings."""
    from verifier.commands.verify import verify

    return verify(context, paths or [], staged, base)


@TABLE.command("init", "start a strict wiki, or configure the gate for an existing one", writes=True)
def _init(context: Context) -> Answer:
    from verifier.commands.init import init

    return init(context)


@TABLE.command("plan", "list the pages that a source bears on, as a plan to fill in", asks_judge=True, format="json")
@TABLE.tool("plan", asks_judge=True)
def _plan(context: Context, source: Source) -> Answer:
    """The pages and claims that a source bears on, as a plan to fill in and apply."""
    from verifier.commands.plan import plan

    return plan(context, source)


@TABLE.command("refresh", "check a source's claims against its new version, as a plan to fill in", format="json")
@TABLE.tool("refresh")
def _refresh(
    context: Context, old: Annotated[str, Positional("OLD")], new: Annotated[str, Positional("NEW")]
) -> Answer:
    """A plan for a source's new version. Each claim on the old one holds, is changed (with the passage), or is gone."""
    from verifier.commands.refresh import refresh

    return refresh(context, old, new)


@TABLE.command("anchor", "offer passages for the statements that quote nothing, as a plan to fill in", format="json")
@TABLE.tool("anchor")
def _anchor(context: Context, pages: Annotated[list[str], Positional("PAGE")]) -> Answer:
    """Each statement of these pages that quotes nothing, with up to three passages. Anchor it only to one that supports it."""
    from verifier.commands.anchor import anchor

    return anchor(context, pages)


@TABLE.command("apply", "carry out a plan, with all that follows from it", writes=True)
def _apply_file(context: Context, plan: Annotated[str, Positional("PLAN.json", "or - for standard input")]) -> Answer:
    from verifier.commands.apply import apply_file

    return apply_file(context, plan)


@TABLE.tool("apply", writes=True)
def _apply(context: Context, plan: dict[str, Any]) -> Answer:
    """Carry out a plan as one verified commit: {"source", "operations": [...], "no_change": [{"page", "reason"}]}.

    Each operation has "op", and: stage_hedge and stage_merge: page, existing_claim, claim, quote.
    stage_new_page: topic, slug, content. stage_cross_ref: from, to, label. str_replace: page, old, new.
    stage_anchor, to give a statement a quote: page, existing_claim, source, quote.
    stage_withdraw, for a claim that the source's new version no longer makes: page, existing_claim.
    stage_reword: page, existing_claim, claim, reason. stage_settle: page, reason, for, fold. stage_rotate_log: before.
    A plan that quotes no new source leaves out "source".
    """
    from verifier.commands.apply import apply

    return apply(context, plan)


@TABLE.command("runs", "list the applied and rejected plans, or show one")
def _runs(context: Context, run: Annotated[str | None, Positional("RUN_ID")] = None) -> Answer:
    from verifier.commands.runs import runs

    return runs(context, run)


@TABLE.command("supersede", "retire a record in favour of another", writes=True)
def _supersede_from_file(
    context: Context,
    id: Id,
    file: Annotated[str | None, Flag("FILE", "a new record", name="--from", is_alternative=True)] = None,
    successor: Annotated[str | None, Flag("ID", "an existing record", name="--with", is_alternative=True)] = None,
    reason: Text = "",
    merge: Annotated[bool, Flag(help="for duplicates: carry relations and inbound links over")] = False,
) -> Answer:
    from verifier.commands.supersede import supersede_from_file

    return supersede_from_file(context, id, file, successor, reason, merge)


@TABLE.tool("supersede", writes=True)
def _supersede(
    context: Context,
    id: str,
    content: str | None = None,
    successor: str | None = None,
    reason: str = "",
    merge: bool = False,
) -> Answer:
    """Retire a record in favour of a new one (`content`, its markdown) or of an existing one (`successor`)."""
    from verifier.commands.supersede import supersede

    return supersede(context, id, content, successor, reason, merge)


@TABLE.command("reword", "give a claim new words, and keep the old ones on record", writes=True)
@TABLE.tool("reword", writes=True)
def _reword(context: Context, page: PagePath, claim: Text, to: Text, reason: Text) -> Answer:
    """Give the cited claim that has the text `claim` the words `to`. A fact may change only towards its quote."""
    from verifier.commands.reword import reword

    return reword(context, page, claim, to, reason)


@TABLE.command("settle", "say which side of a dispute stands, and why", writes=True)
@TABLE.tool("settle", writes=True)
def _settle(
    context: Context,
    dispute: Annotated[str, Positional("PAGE#SECTION")],
    reason: Text,
    side: Annotated[
        int | None, Flag("N", "the side that stands: 1 is the old claim (default: the latest)", name="--for")
    ] = None,
    fold: Annotated[bool, Flag(help="put that side in plain prose, and move the block under History")] = False,
    claim: Annotated[
        str | None, Flag("TEXT", "text of one of its claims, where a section has several disputes")
    ] = None,
) -> Answer:
    """Settle the dispute at PAGE#SECTION, or the one with the text `claim`, for a `side`: 1 is the old claim.

    The default is the latest. `fold` puts that side in plain prose, and moves the block under History.
    """
    from verifier.commands.settle import settle

    return settle(context, dispute, reason, side, fold, claim)


@TABLE.tool("fix", writes=True)
def _fix(context: Context, accept_rewordings: bool = False) -> Answer:
    """After edits by hand: bring footnotes, beliefs, links and lists into step in the work tree. It commits nothing."""
    from verifier.commands.fix import fix

    return fix(context, accept_rewordings)


@TABLE.command("rotate-log", "move the log's old entries to an archive for each year", writes=True)
@TABLE.tool("rotate_log", writes=True)
def _rotate_log(
    context: Context, before: Annotated[str | None, Flag("DATE", "default: this year's first day")] = None
) -> Answer:
    """Move the log's entries from before a day (YYYY-MM-DD; default: this year's first) to log-YYYY.md."""
    from verifier.commands.rotate_log import rotate_log

    return rotate_log(context, before)


@TABLE.command("write-section", "replace the actor's own section of a page with standard input", writes=True)
def _write_section_from_input(
    context: Context, page: PagePath, section: Annotated[str | None, Flag("SLUG")] = None
) -> Answer:
    from verifier.commands.write_section import write_section_from_input

    return write_section_from_input(context, page, section)


@TABLE.tool("write_section", writes=True, names_actor=True)
def _write_section(context: Context, page: str, text: str, section: str | None = None) -> Answer:
    """Replace the actor's own section of a page."""
    from verifier.commands.write_section import write_section

    return write_section(context, page, text, section)


@TABLE.command("append-log", "add an entry to the wiki's log, or to a page's", writes=True)
@TABLE.tool("append_log", writes=True, names_actor=True)
def _append_log(context: Context, entry: Text, page: Annotated[str | None, Positional("PAGE")] = None) -> Answer:
    """Add an entry to the wiki's log, or to a page's."""
    from verifier.commands.append_log import append_log

    return append_log(context, page, entry)


@TABLE.command("rename", "move a page or a source, and rewrite every link", writes=True)
def _rename(context: Context, old: Annotated[str, Positional("OLD")], new: Annotated[str, Positional("NEW")]) -> Answer:
    from verifier.commands.rename import rename

    return rename(context, old, new)


@TABLE.command("delete", "remove a page that has no anchors and no id", writes=True)
def _delete(context: Context, page: PagePath) -> Answer:
    from verifier.commands.delete import delete

    return delete(context, page)


@TABLE.command("override", "record a person's decision to accept findings", writes=True)
def _override(
    context: Context,
    *,
    fingerprints: Annotated[list[str], Positional("FINGERPRINT")],
    all: Annotated[bool, Flag(help="every current finding, old ones too")] = False,
    new: Annotated[bool, Flag(help="only the findings that the change brings")] = False,
    reason: Text,
) -> Answer:
    from verifier.commands.override import override

    return override(context, fingerprints, all, new, reason)


@TABLE.command("retract", "remove a source and all that rests on it alone: a person's decision", writes=True)
def _retract(context: Context, source: Source, reason: Text) -> Answer:
    from verifier.commands.retract import retract

    return retract(context, source, reason)


@TABLE.command("recover", "finish a write that was interrupted; any other command does this too")
def _recover(context: Context) -> Answer:
    from verifier.commands.recover import recover

    return recover(context)


@TABLE.command("recall", "search the pages and beliefs")
@TABLE.tool("recall")
def _recall(
    context: Context,
    query: Annotated[str, Positional("QUERY", "plain words", is_words=True)],
    include_superseded: bool = False,
    limit: Limit = 10,
) -> Answer:
    """Search the pages and beliefs. The query is plain words."""
    from verifier.commands.recall import recall

    return recall(context, query, include_superseded, _within(limit))


@TABLE.command("show", "print a record, superseded or not, with its chain")
@TABLE.tool("show")
def _show(
    context: Context,
    id: Id,
    as_of: Annotated[str | None, Flag("DATE", "the record of its chain that stood on that day")] = None,
) -> Answer:
    """A record by id, path or name, with its chain. With `as_of` (YYYY-MM-DD), the one that stood then."""
    from verifier.commands.show import show

    return show(context, id, as_of)


@TABLE.command("why", "say what is believed, on what quote, and in place of what")
@TABLE.tool("why")
def _why(
    context: Context,
    query: Annotated[str, Positional("QUERY", "a belief's id, subject or topic, or plain words", is_words=True)],
    as_of: Annotated[str | None, Flag("DATE", "what was believed on that day")] = None,
    limit: Limit = 5,
) -> Answer:
    """What is believed about a belief id, subject, topic or text: the quote, its source, and what it replaced."""
    from verifier.commands.why import why

    return why(context, query, as_of, _within(limit))


@TABLE.command("backlinks", "list the links to a page, or the claims that rest on a source")
@TABLE.tool("backlinks")
def _backlinks(context: Context, page: PagePath) -> Answer:
    """The links to a page, or the claims that rest on a source."""
    from verifier.commands.backlinks import backlinks

    return backlinks(context, page)


@TABLE.command("disputes", "list the disputes")
def _disputes(context: Context) -> Answer:
    from verifier.commands.disputes import disputes

    return disputes(context)


@TABLE.command("changes", "list what changed in what the wiki believes")
def _changes(context: Context, since: Annotated[str, Flag("REF|DATE")]) -> Answer:
    from verifier.commands.changes import changes

    return changes(context, since)


@TABLE.command("check-quote", "say whether a quote is verbatim in a source")
@TABLE.tool("check_quote")
def _check_quote(context: Context, source: Source, quote: Annotated[str, Positional("QUOTE")]) -> Answer:
    """Whether a quote is verbatim in a source. Gives its place, or the nearest passage."""
    from verifier.commands.check_quote import check_quote

    return check_quote(context, source, quote)


@TABLE.command("hot", "print the hot context: open disputes, recent and much-linked pages")
def _hot(context: Context) -> Answer:
    from verifier.commands.hot import hot

    return hot(context)


@TABLE.command("health", "measure how well the wiki is kept")
def _health(context: Context, check: Annotated[bool, Flag(help="exit 1 if it is broken")] = False) -> Answer:
    from verifier.commands.health import health

    return health(context, check)


@TABLE.command("map", "write MAP.md and HOT.md", writes=True)
def _map(
    context: Context,
    check: Annotated[bool, Flag(help="write nothing, and exit 1 if either is missing or stale")] = False,
) -> Answer:
    from verifier.commands.map import map

    return map(context, check)


@TABLE.command("reindex", "rebuild the SQLite index; no other command needs this")
def _reindex(context: Context) -> Answer:
    from verifier.commands.reindex import reindex

    return reindex(context)
