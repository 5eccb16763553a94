"""What the commands that only read have in common. They answer from the work tree."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import wraps
from typing import Concatenate, ParamSpec

from verifier.claims.lookup import unreadable_pages
from verifier.commands.answer import Answer, lines
from verifier.commands.context import Context
from verifier.gate.call import Call
from verifier.gate.opening import open_session, open_wiki
from verifier.git.journal import read_journal
from verifier.pages.page import Page
from verifier.queries import past, sourcing
from verifier.text.phrasing import first_few
from verifier.wiki.wiki import Wiki

P = ParamSpec("P")


def is_interrupted(call: Call) -> bool:
    with open_session(call) as session:
        repository = session.repository
        return bool(repository and not repository.bare and read_journal(repository))


def recovered(call: Call) -> Call:
    """The same call, once a write that was interrupted is finished, if it can be."""
    if is_interrupted(call):
        from verifier.commands.writing import writing_session

        with writing_session(call, is_question=True):
            pass
    return call


@contextmanager
def asked_wiki(context: Context) -> Iterator[Wiki]:
    with open_wiki(recovered(context.call)) as wiki:
        yield wiki


def _with_note(answer: Answer, note: str) -> Answer:
    return replace(answer, text=lines([note]) + answer.text)


def with_unreadable(answer: Answer, wiki: Wiki) -> Answer:
    """Whatever is asked, the answer names the files that it could not take into account."""
    paths = unreadable_pages(wiki)
    answer = replace(answer, data=answer.data | {"unreadable": paths})
    if not paths:
        return answer
    cause = "the page or its sidecar cannot be read (see `wiki-verifier`)"
    return _with_note(answer, f"Left out, since {cause}: {first_few(paths, 10)}")


def question(answer: Callable[Concatenate[Wiki, P], Answer]) -> Callable[Concatenate[Context, P], Answer]:
    """For a command that needs only the wiki, which it is given in place of its context."""

    @wraps(answer)
    def asked(context: Context, /, *given: P.args, **named: P.kwargs) -> Answer:
        with asked_wiki(context) as wiki:
            return with_unreadable(answer(wiki, *given, **named), wiki)

    return asked


def day_from(as_of: str | None) -> str:
    return "" if as_of is None else past.checked_day("--as-of", as_of)


def dated(answer: Answer, wiki: Wiki, day: str) -> Answer:
    is_known = not day or past.reaches(wiki, day)
    answer = replace(answer, data={"as_of": day or None, "history_reaches": is_known, **answer.data})
    if is_known:
        return answer
    return _with_note(answer, f"Git's history does not reach {day}: this is today's text, by the dates that it gives.")


def evidence_lines(found: Iterable[sourcing.Sourced], margin: str) -> Iterator[str]:
    for item in found:
        where = ", ".join(filter(None, [item.source, item.place]))
        yield (
            f'{margin}"{item.quote}" ({where}): {item.status}' if item.quote else f"{margin}{where}: nothing is quoted"
        )


def status_of(page: Page) -> str:
    return "current" if page.is_current else "superseded"
