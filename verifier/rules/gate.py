"""The gate's own integrity. These rules run whatever is selected."""

from collections.abc import Iterator

from verifier.diff.change import Change
from verifier.pages.page import Page
from verifier.rules.rule import ALWAYS_ERROR, ALWAYS_WARNING, Problem, Rule, history_rule, page_rule
from verifier.wiki.config import OVERRIDES
from verifier.wiki.layout import join
from verifier.wiki.overrides import Override
from verifier.wiki.wiki import Wiki


@page_rule("page-unreadable", ALWAYS_ERROR, reads_faults=True)
def page_unreadable(wiki: Wiki, page: Page) -> Iterator[Problem]:
    """A page is text within the limits: not binary, not a symbolic link, and without merge conflict markers.

    Nothing on such a page is checked, so the finding is new whenever the file changes.
    """
    if page.fault:
        cause, line = page.fault
        help = (
            "run `wiki-verifier --fix`, or resolve the conflict by hand, keeping every claim of both sides"
            if "conflict" in cause
            else "save it as a plain markdown file"
        )
        yield Problem(page.path, line, 1, f"this page is not checked: {cause}", help, wiki.id(page.path))


@history_rule("policy-changed", ALWAYS_ERROR)
def policy_changed(change: Change) -> Iterator[Problem]:
    """Under `--trust base`, a change does not edit the configuration or the overrides.

    The writer under review must not hold the key. The finding says what the edit loosens. Where the base's
    policy covers no page, the change is adopting the gate, and the rule does not apply.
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
    """An override of a standing finding still matches one.

A stale override would silence the same fault if it came back. Overrides of the rules that compare with the
base stay as a record, and silence nothing after the change that added them.""",
    ALWAYS_WARNING,
)


def stale(wiki: Wiki, override: Override) -> Problem:
    message = f"this override matches no {override.rule} finding in {override.path}"
    return Problem(join(wiki.root, OVERRIDES), override.line, 1, message, "remove it", override.fingerprint)
