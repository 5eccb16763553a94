"""The gate's own integrity. These rules run whatever is selected."""

from collections.abc import Iterator

from verifier.diff.change import Change
from verifier.pages.fences import indented_body, unclosed_fences, wrapping_fence
from verifier.pages.page import Page
from verifier.rules.rule import ALWAYS_ERROR, ALWAYS_WARNING, Problem, Rule, at, history_rule, page_rule
from verifier.text.phrasing import first_few
from verifier.wiki.overrides import Override
from verifier.wiki.wiki import Wiki

APPROVED = "the change is judged by its own policy"


@page_rule("page-unreadable", ALWAYS_ERROR, reads_faults=True)
def page_unreadable(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A page is readable text: not binary, not a symbolic link, not past a limit on input, and without merge conflict markers.

    Nothing on such a page is checked. So the finding counts as new whenever the file changes.

    Code is not checked either. So a page is not wrapped in a code fence or indented as a whole, and each fence is closed
    before the next one opens. That finding counts as new whenever the text in the code changes.

    A file of [waiting entries](teams.md#waiting-entries) that cannot be read has this finding too.

    Fails:
        wiki/keys.md:
        + <<<<<<< HEAD
        + Keys expire.
        + =======
        + Keys can be renewed.
        + >>>>>>> topic

    Passes:
        wiki/keys.md:
        + Keys expire.
        + Keys can be renewed.
    """
    if page.fault:
        cause, line = page.fault
        help = (
            "resolve it, keeping every claim of both sides. While git is merging, `wiki-verifier --fix` can do that"
            if "conflict" in cause
            else "save it as a plain markdown file"
        )
        yield Problem(page.path, line, 1, f"this page is not checked: {cause}", help, wiki.id(page.path))
    elif fence := wrapping_fence(page):
        message = "this page is not checked: it is wrapped in a code fence"
        yield at(page, fence.block.start, message, "delete the fence's first and last lines", fence.content)
    elif body := indented_body(page):
        message = "this page is not checked: its text is indented, which makes it code"
        yield at(page, body.start, message, "take the indentation off its lines, or put code in a fence", body.text)
    else:
        for fence in unclosed_fences(page):
            message = "the text after this line is not checked: its code fence is not closed"
            if fence.holds_another:
                message += " before the next one opens"
            help = "close the fence where the code ends. To show one fence inside another, make the outer one longer"
            yield at(page, fence.block.start, message, help, fence.content)


@page_unreadable.also
def _unread_entries(change: Change) -> Iterator[Problem]:
    for path, cause in change.head.waiting.faults.items():
        help = "restore the file as `wiki` wrote it, or delete it and run `wiki-verifier --fix`"
        yield Problem(path, 1, 1, f"these waiting entries are not read: {cause}", help, change.head.id(path))


@history_rule("policy-changed", ALWAYS_ERROR)
def policy_changed(change: Change) -> Iterator[Problem]:
    """Under `--trust base`, a change does not edit the configuration or the overrides that it is checked by.

    Otherwise a writer could switch off the rule that it breaks. The finding says what the edit loosens. A maintainer
    approves such an edit by running with `--trust head`. The rule does not apply if the old configuration covers no
    page, since the change is then setting the check up.

    Fails:
        .verify.yaml:
        +   quote-not-found: off
        $ verify --base main --trust base

    Passes:
        .verify.yaml:
        +   quote-not-found: off
        $ verify --base main --trust head
    """
    for edit in change.policy_edits:
        effect = f": it {'; '.join(edit.loosens)}" if edit.loosens else ", though it loosens nothing"
        help = (
            f"restore {edit.path}, or ask a maintainer to approve the edit: on a pull request with the Action's "
            "approval label, and elsewhere by checking it with `wiki-verifier --trust head`"
        )
        yield Problem(
            edit.path, 1, 1, f"this change edits the policy that it is judged by{effect}", help, edit.path + effect
        )


# It is about the other rules' findings, so the gate itself asks it, once they are in.
override_stale = Rule(
    "override-stale",
    "gate",
    """Each override, in `.verify-overrides.yaml` or `.verify-overrides/`, still matches a finding.

    An override is a person's decision to accept one finding. Once the fault is mended, remove the override, or it would
    hide the same fault if that came back. Overrides of the rules that compare with the base are not reported: they
    stay as a record, and hide nothing after the change that added them.

    Given:
        wiki/keys.md:
        + See [[quotas]].
        $ wiki override --all --reason "The page is on its way."

    Fails:
        wiki/quotas.md:
        + # Quotas

    Passes:
        wiki/keys.md:
          See [[quotas]].
    """,
    ALWAYS_WARNING,
)


def stale(override: Override) -> Problem:
    message = f"this override matches no {override.rule} finding in {override.path}"
    return Problem(override.file, override.line, 1, message, "remove it", override.fingerprint)


# It stands for other rules' findings, so the gate itself asks it too.
change_reverted = Rule(
    "change-reverted",
    "gate",
    """A change that undoes a published one needs a maintainer's approval, since it removes knowledge.

    This finding names the commit, and takes the place of those for all that undoing it loses. Anything else that the
    change loses is reported as usual. A revert is known by the record that `wiki revert` leaves, or by the line that
    `git revert` puts in its message, and must undo all that the commit did to pages and sidecars.

    Given:
        $ git add --all
        $ git commit --message "Start the wiki"
        wiki/keys.md:
        + Keys expire.[^1]
        + [^1]: spec.md — "Expired keys are never accepted."

    Fails:
        $ git revert HEAD
        $ verify --since HEAD~1 --trust base

    Passes:
        wiki/keys.md:
        +
        + Ask for a new key in time.
    """,
    ALWAYS_ERROR,
    {APPROVED: ALWAYS_WARNING},
    is_historical=True,
)


def reverted(commit: str, paths: list[str], has_stale_lists: bool) -> Problem:
    message = f"this change reverts commit {commit[:10]}, and removes what that added to {first_few(paths, 5)}"
    help = (
        "a revert lands only with a maintainer's approval, which makes this a warning: on a pull request by the "
        "Action's approval label, and elsewhere by checking it with `wiki-verifier --trust head`"
    )
    if has_stale_lists:
        help = f"run `wiki-verifier --fix`, which takes its entries out of the lists. Even so, {help}"
    return Problem(paths[0], 1, 1, message, help, commit)
