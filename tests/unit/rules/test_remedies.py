"""Every message can be followed: make the fault, do what its help says, and the strict gate passes.

A remedy is a generator. It makes the fault and yields. Then it mends it through a `Writer`, which refuses any step that
the finding's help does not name.
"""

import io
import json
import re
import shlex

import pytest
from plans import CHANGELOG, HEDGE
from repos import LIMITS

from verifier.cli import verify as verify_program
from verifier.cli.wiki import main as wiki_program
from verifier.rules.catalogue import RULES
from verifier.rules.rule import ERROR

pytestmark = pytest.mark.slow

AUTH, VERSIONING, RECORD = "wiki/topics/auth.md", "wiki/topics/versioning.md", "wiki/records/retention-2026.md"
BELIEFS, SPEC, NEW = "wiki/topics/limits.beliefs.json", "raw/acme-api-spec-v1.md", "wiki/topics/sandbox.md"
FIX, SANDBOX = "wiki-verifier --fix", "Sandbox keys have no budget."
ANCHOR, BUDGET = f'acme-faq.md — *"{SANDBOX}"*', "An API key may send 100 requests per minute.[^1]"
MARKER = "**Updated 2026-06-02 per the changelog [^4]:** a key may now send 500 requests per minute."
REMEDIES = {}


class Writer:
    def __init__(self, repo, monkeypatch):
        self.repo, self.monkeypatch, self.help, self.options = repo, monkeypatch, None, {}
        self.base = repo.head
        monkeypatch.chdir(repo.path)

    def told(self, words):
        """The repository, to do by hand what these words of the help say."""
        assert self.help is None or words in self.help, self.help
        return self.repo

    def run(self, command, arguments="", input=""):
        self.told(f"`{command}")
        program, *rest = shlex.split(f"{command} {arguments}")
        self.monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(input.encode())))
        return (wiki_program if program == "wiki" else verify_program).main(rest)

    def do(self, command, arguments="", input=""):
        assert self.run(command, arguments, input) == 0

    def apply(self, source, *operations):
        for operation in operations:
            self.told(f"`{operation['op']}`")
        plan = self.repo.path.parent / "plan.json"
        plan.write_text(json.dumps({"source": source, "operations": operations}), "utf-8")
        assert wiki_program.main(["apply", str(plan)]) == 0

    def undo(self, words="restore"):
        self.told(words).git("reset", "-q", "--hard")

    def code(self, start):
        """The text between backticks in the help that starts so."""
        return next(text for text in re.findall(r"`([^`]+)`", self.help) if text.startswith(start))

    def add_page(self, claim=SANDBOX, note=ANCHOR, more=""):
        """With its sidecar and listings, so that one fault is all that is wrong."""
        self.repo.write(NEW, f"# Sandbox\n\n{claim}[^1]\n\n[^1]: {ANCHOR}\n")
        self.run(FIX)
        self.repo.write(NEW, self.repo.read(NEW).replace(ANCHOR, note) + more)

    def add_dispute(self):
        self.repo.replace(LIMITS, BUDGET, f"::: disputed\n\n{BUDGET}\n\n{MARKER}\n\n:::")
        self.add_note()

    def add_note(self):
        self.repo.append(LIMITS, f'[^4]: acme-changelog.md — *"{HEDGE["quote"]}"*\n')

    def change_belief(self, index, path=BELIEFS, **values):
        sidecar = json.loads(self.repo.read(path))
        sidecar["beliefs"][index] |= values
        self.repo.write(path, json.dumps(sidecar, indent=2))

    def findings(self):
        self.repo.git("add", "-A")
        return [f for f in self.repo.verify(since=self.base, **self.options).findings if f.severity == ERROR]


def remedy(rule):
    def register(function):
        REMEDIES[f"{rule}: {function.__name__}"] = rule, function
        return function

    return register


def by_hand(rule, make, path, old, new, words):
    """The fault is to write `new` for `old` in sound work, and these words of the help say to take that back."""

    @remedy(rule)
    def mend_by_hand(writer):
        make(writer)
        writer.repo.replace(path, old, new)
        yield
        writer.told(words).replace(path, new, old)


def by_fix(rule, make):
    @remedy(rule)
    def run_fix(writer):
        make(writer)
        yield
        writer.do(FIX)


def _sound_dispute(writer):
    writer.add_dispute()
    writer.do(FIX)


def _nothing(writer):
    pass


def _in_citation(rule, wrong, words):
    by_hand(rule, Writer.add_page, NEW, ANCHOR, wrong, words)


_in_citation("quote-not-found", ANCHOR.replace("budget", "limit"), "quote the source's own words")
_in_citation("quote-distorted", ANCHOR.replace(" no ", " [a] "), "quote the whole statement")
_in_citation("quote-inexact", ANCHOR.replace("keys", "Keys,"), "copy the passage as the source has it")
_in_citation("quote-short", 'acme-faq.md — *"Sandbox keys"*', "quote the whole statement")
_in_citation("quote-unchecked", ANCHOR.replace("acme-faq.md", "https://example.com/a"), "cite that file")
_in_citation("source-missing", ANCHOR.replace("faq", "faqs"), 'did you mean "acme-faq.md"')
_in_citation("citation-malformed", f'acme-faq.md — "{SANDBOX}', 'write `[^1]: SOURCE — *"')
_in_citation("citation-unquoted", "acme-faq.md, p.3", 'write `[^1]: SOURCE — *"')
by_hand("footnote-undefined", Writer.add_page, NEW, f"\n\n[^1]: {ANCHOR}", "\n\nMore.", "define it as `[^1]: SOURCE")
by_hand("link-broken", _nothing, AUTH, "(versioning.md)", "(versoning.md)", "did you mean versioning.md?")
by_hand("section-malformed", _nothing, VERSIONING, "<!-- /owned:human -->", "<!-- end -->", "<!-- /owned:human -->")
by_hand("sidecar-invalid", _nothing, BELIEFS, LIMITS, "wiki/other.md", f'set "page" to "{LIMITS}"')
by_hand("dispute-malformed", _sound_dispute, LIMITS, "::: disputed", "::: Disputed", "write exactly `::: disputed`")
by_hand("marker-malformed", _sound_dispute, LIMITS, "2026-06-02", "June 2", "write `**Updated YYYY-MM-DD")
by_hand("marker-order", _sound_dispute, LIMITS, "2026-06-02", "2999-06-02", "date the update on the day it is made")
by_hand("record-broken", _nothing, RECORD, "supersedes:", "follows:", "provenance: {supersedes: retention-2025}")
by_fix("dispute-unlisted", Writer.add_dispute)
by_fix("dispute-unrecorded", Writer.add_dispute)
by_fix("belief-missing", Writer.add_dispute)
by_fix("update-unannounced", Writer.add_dispute)
by_fix("sidecar-missing", lambda writer: writer.repo.write(NEW, f"# Sandbox\n\n{SANDBOX}[^1]\n\n[^1]: {ANCHOR}\n"))
by_fix("page-unindexed", lambda writer: writer.repo.replace("wiki/index.md", "[Limits](topics/limits.md)", "Limits"))
by_fix("belief-dangling", lambda writer: writer.repo.replace(LIMITS, "[^2]", "[^hooks]"))
by_fix("contested-stale", lambda writer: writer.repo.replace(AUTH, "## Token refresh in OAuth flow", "## Refresh"))
by_fix("quote-misplaced", lambda writer: writer.add_page(note=ANCHOR.replace(".md", ".md:2")))
by_fix("source-ambiguous", lambda writer: writer.repo.write("raw/old/acme-ops-guide.md", "Something else.\n"))


@remedy("claim-contradicted")
def follow_the_quote(writer):
    writer.add_page()
    writer.repo.replace(NEW, "have no budget.[^1]", "have budget.[^1]")
    yield
    writer.told("bring the claim into line with its quote").replace(NEW, "have budget", "have no budget")


@remedy("settlement-conflict")
def undo_a_settlement(writer):
    entry = "- [Token refresh](topics/auth.md#token-refresh-in-oauth-flow): Settled 2026-06-02 for side {}: seen.\n"
    writer.repo.append("wiki/overview.md", f"\n## Settled claims\n\n{entry.format(1)}{entry.format(2)}")
    yield
    writer.told("undo the settlement").replace("wiki/overview.md", entry.format(2), "")


@remedy("source-unreadable")
def save_its_text(writer):
    writer.repo.write("raw/scan.pdf", "%PDF-1.4\n")
    writer.add_page(note=ANCHOR.replace("acme-faq.md", "scan.pdf"))
    yield
    writer.told("beside it as raw/scan.pdf.txt").write("raw/scan.pdf.txt", SANDBOX)


@remedy("source-modified")
def save_a_new_version(writer):
    writer.repo.replace(SPEC, "100 requests", "250 requests")
    yield
    text = writer.repo.read(SPEC)
    writer.undo()
    writer.told("save the new version as a new file").write("raw/spec-v2.md", text)
    writer.do("wiki refresh", f"{SPEC} raw/spec-v2.md")


@remedy("source-modified")
def retract(writer):
    writer.repo.git("rm", "-q", "raw/acme-rfc-0034.md")
    yield
    writer.undo()
    writer.do("wiki retract", "acme-rfc-0034.md --reason takedown")
    writer.options["trust"] = "head"


@remedy("footnote-duplicate")
def relabel(writer):
    writer.add_page(more=f"\nThey are free.[^1]\n\n[^1]:  {ANCHOR}\n")
    yield
    writer.told("a label of their own").replace(NEW, "free.[^1]\n\n[^1]:", "free.[^2]\n\n[^2]:")
    writer.change_belief(0, NEW.replace(".md", ".beliefs.json"), footnote_ids=["1", "2"])


@remedy("page-uncited")
def cite(writer):
    writer.repo.write(NEW, f"# Sandbox\n\n{SANDBOX}")
    yield
    writer.told("follow each claim with a footnote").append(NEW, f"[^1]\n\n[^1]: {ANCHOR}\n")
    writer.do(FIX)


def _overwrite_an_uncited_fact(writer):
    writer.repo.replace(LIMITS, BUDGET, f"Excess requests receive status 429. {BUDGET}")
    writer.repo.write("raw/status.md", "Excess requests now receive status 503.\n")
    writer.base = writer.repo.commit()
    writer.repo.replace(LIMITS, "status 429", "status 503")


@remedy("fact-overwritten")
def keep_both(writer):
    _overwrite_an_uncited_fact(writer)
    yield
    writer.told('keep "429" beside').replace(LIMITS, "status 503.", "status 503 by status.md, and 429 by the spec.")


@remedy("fact-overwritten")
def anchor_and_hedge(writer):
    _overwrite_an_uncited_fact(writer)
    yield
    writer.undo()
    old = {"page": "limits", "existing_claim": "Excess requests receive status 429."}
    anchor = {"op": "stage_anchor", "source": SPEC, "quote": "Requests over the limit receive status 429."}
    hedge = {"op": "stage_hedge", "claim": "they now receive 503.", "quote": "now receive status 503"}
    writer.apply("raw/status.md", anchor | old, hedge | old)


UNCITED = "Requests over the limit receive status 429."


def _remove_an_uncited_statement(writer):
    writer.repo.replace(LIMITS, BUDGET, f"{BUDGET}\n\n{UNCITED}")
    writer.base = writer.repo.commit()
    writer.repo.replace(LIMITS, f"\n\n{UNCITED}", "")


@remedy("statement-removed")
def delete_it_on_record(writer):
    _remove_an_uncited_statement(writer)
    yield
    writer.undo()
    writer.do(writer.code("wiki delete").partition(" --statement")[0], "--statement 'status 429' --reason stale")


@remedy("page-overwritten")
def supersede_it_instead(writer):
    writer.repo.write(NEW, f"---\nsources: [{SPEC}]\n---\n# Sandbox\n\n{UNCITED}\n")
    writer.base = writer.repo.commit()
    text = f"# Sandbox\n\n{SANDBOX}[^1]\n\n[^1]: {ANCHOR}\n"
    writer.repo.write(NEW, text)
    yield
    writer.undo()
    (writer.repo.path.parent / "keys.md").write_text(text, "utf-8")
    writer.do(writer.code("wiki supersede").removesuffix(" FILE"), "../keys.md")


@remedy("dispute-malformed")
def reword_instead(writer):
    writer.repo.replace(LIMITS, BUDGET, f"::: disputed\n\n{BUDGET}\n\n{MARKER}\n\n:::")
    writer.repo.append(LIMITS, '[^4]: acme-api-spec-v1.md — *"Each API key may send 100 requests"*\n')
    yield
    writer.undo("take this update out")
    writer.do("wiki reword", "limits --claim 'An API key' --to 'Each API key' --reason misread")


@remedy("marker-outside-dispute")
def fence(writer):
    writer.repo.replace(LIMITS, BUDGET, f"{BUDGET}\n\n{MARKER}")
    writer.add_note()
    yield
    fenced = f"{writer.code('::: d')}\n\n{BUDGET}\n\n{MARKER}\n\n:::"
    writer.told("`:::` after this update").replace(LIMITS, f"{BUDGET}\n\n{MARKER}", fenced)
    writer.do(FIX)


@remedy("withdrawal-unfounded")
def leave_the_claim(writer):
    writer.repo.write("raw/spec-v2.md", writer.repo.read(SPEC) + "\nMore.\n")
    writer.base = writer.repo.commit()
    marker = "**Updated 2026-06-02 per v2 [^4]:** the new version no longer says this."
    writer.repo.replace(LIMITS, BUDGET, f"::: disputed\n\n{BUDGET}\n\n{marker}\n\n:::")
    writer.repo.append(LIMITS, "[^4]: spec-v2.md\n")
    yield
    writer.undo("leave the claim as it was")
    writer.do("wiki refresh", f"{SPEC} raw/spec-v2.md")


@remedy("dispute-rewritten")
def reword_the_update(writer):
    writer.repo.replace(AUTH, "was moved to", "went to")
    yield
    writer.undo()
    writer.do("wiki reword", "auth --claim 'was moved to' --to 'went to' --reason misread")


@remedy("dispute-rewritten")
def settle_and_fold(writer):
    writer.repo.write(AUTH, re.sub(r"(?s):::.*:::", "It is at `/auth/v2/refresh`.", writer.repo.read(AUTH)))
    yield
    writer.undo()
    writer.do("wiki settle --fold", "auth --reason newer")


def _by_hedging(rule, words, make):
    @remedy(rule)
    def hedge(writer):
        make(writer)
        yield
        writer.undo(words)
        writer.apply(CHANGELOG, HEDGE)


def _add_a_rival(writer):
    writer.repo.replace(LIMITS, BUDGET, f"{BUDGET}\n\n{BUDGET.replace('100', '500').replace('^1', '^4')}")
    writer.add_note()
    writer.run(FIX)


def _add_a_rival_belief(writer):
    _add_a_rival(writer)
    writer.change_belief(-1, subject="request budget", predicate="is", object="500 per minute")


def _supersede_by_a_rival(reason):
    def make(writer):
        _add_a_rival(writer)
        new = json.loads(writer.repo.read(BELIEFS))["beliefs"][-1]
        how = {"superseded_by_belief_id": new["belief_id"], "supersession_reason": reason}
        writer.change_belief(0, superseded_at=new["asserted_at"], **how)

    return make


_by_hedging("claim-overwritten", "restore", lambda writer: writer.repo.replace(LIMITS, "100", "500"))
_by_hedging("belief-rewritten", "restore", lambda writer: writer.repo.replace(BELIEFS, "100", "500"))
_by_hedging("contradiction-unhedged", "take it out", _add_a_rival)
_by_hedging("belief-conflict", "take the newer belief and its claim out", _add_a_rival_belief)
_by_hedging("supersession-unhedged", "undo the edit", _supersede_by_a_rival("contradicted_by_new_source"))
_by_hedging("supersession-unjustified", "leave the belief current", _supersede_by_a_rival("elaborated"))


@remedy("claim-overwritten")
def write_a_sentence_of_its_own(writer):
    writer.repo.replace(LIMITS, "per minute.[^1]", "per minute, and sandbox keys have no budget.[^1][^4]")
    writer.repo.append(LIMITS, f"[^4]: {ANCHOR}\n")
    yield
    writer.told("a sentence of its own").replace(LIMITS, ", and sandbox keys have no budget.[^1]", f".[^1] {SANDBOX}")
    writer.help = next(finding.help for finding in writer.findings() if finding.rule == "belief-missing")
    writer.do(FIX)


@remedy("claim-reworded")
def accept(writer):
    writer.repo.replace(LIMITS, "reduces the size of large responses.[^3]", "shrinks large responses.[^3]")
    yield
    writer.do(f"{FIX} --accept-rewordings")


@remedy("dispute-unlinked")
def link(writer):
    note = 'acme-api-spec-v1.md — *"Token refresh is served at the path `/oauth/refresh`."*'
    writer.repo.write(NEW, f"# Paths\n\nRefreshing uses `/oauth/refresh`.[^1]\n\n[^1]: {note}\n")
    yield
    writer.do(FIX)


@remedy("belief-dangling")
def correct_the_key(writer):
    writer.change_belief(1, footnote_ids=["2", "9"])
    yield
    assert "did you mean" not in writer.help
    writer.told('correct "footnote_ids"')
    writer.change_belief(1, footnote_ids=["2"])


@remedy("belief-duplicate")
def give_an_id(writer):
    writer.add_page()
    writer.change_belief(0, NEW.replace(".md", ".beliefs.json"), belief_id="b-retry")
    yield
    writer.told("give the newer belief an id of its own")
    writer.change_belief(0, NEW.replace(".md", ".beliefs.json"), belief_id="b-sandbox")


@remedy("belief-unfounded")
def restate(writer):
    writer.add_page()
    writer.change_belief(0, NEW.replace(".md", ".beliefs.json"), statement="Sandbox keys had no budget in 1987.")
    yield
    writer.told("make its statement say what its claim says")
    writer.change_belief(0, NEW.replace(".md", ".beliefs.json"), statement=SANDBOX)


@remedy("belief-unfounded")
def supersede_a_committed_one(writer):
    writer.change_belief(1, statement="Webhook deliveries are not retried since 1987.")
    writer.base, writer.options["all"] = writer.repo.commit(), True
    yield
    writer.do(FIX)


@remedy("supersession-broken")
def leave_it_current(writer):
    writer.change_belief(1, superseded_at="2026-06-02")
    yield
    writer.told("or none of the three")
    writer.change_belief(1, superseded_at=None)


@remedy("frontmatter-invalid")
def quote_the_value(writer):
    writer.repo.replace(VERSIONING, "title: Versioning", "title: Versions: a guide")
    yield
    writer.told("put a value in double quotes").replace(VERSIONING, "Versions: a guide", '"Versions: a guide"')


@remedy("record-duplicate")
def give_the_record_an_id(writer):
    writer.repo.replace(VERSIONING, "title:", "id: retention-2026\ntitle:")
    yield
    writer.told("an id of its own").replace(VERSIONING, "id: retention-2026", "id: versioning")


@remedy("record-rewritten")
def supersede(writer):
    writer.repo.git("rm", "-q", RECORD)
    yield
    writer.undo()
    (writer.repo.path.parent / "next.md").write_text(f"# Sandbox\n\n{SANDBOX}[^1]\n\n[^1]: {ANCHOR}\n", "utf-8")
    writer.do("wiki supersede", "retention-2026 --from ../next.md")


@remedy("log-rewritten")
def append(writer):
    writer.repo.replace("wiki/log.md", "the v1 spec", "the first spec")
    yield
    writer.undo()
    writer.do("wiki append-log", "--actor scribe --entry 'the v1 spec is the first'")


@remedy("section-trespass")
def write_ones_own(writer):
    writer.options["actor"] = "rover"
    writer.repo.replace(VERSIONING, "Working notes", "My notes")
    yield
    writer.undo()
    writer.do("wiki write-section", "versioning --actor rover", input="My notes.\n")


@remedy("page-unreadable")
def resolve(writer):
    repo = writer.repo
    repo.git("switch", "-qc", "topic")
    repo.append("wiki/log.md", "- 2026-04-02 b: two\n")
    repo.commit()
    repo.git("switch", "-q", "main")
    repo.append("wiki/log.md", "- 2026-04-01 a: one\n")
    repo.commit()
    repo.run("git", "merge", "topic")
    yield
    writer.do(FIX)


def _edit_the_policy(writer):
    writer.repo.append(".verify.yaml", "living: [acme-faq.md]\n")
    writer.options["trust"] = "base"


@remedy("policy-changed")
def restore_the_policy(writer):
    _edit_the_policy(writer)
    yield
    writer.undo("restore .verify.yaml")


@remedy("policy-changed")
def approve(writer):
    _edit_the_policy(writer)
    yield
    writer.do("wiki-verifier --trust head")
    writer.options["trust"] = "head"


@remedy("change-reverted")
def have_the_revert_approved(writer):
    writer.add_page()
    writer.base = writer.repo.commit()
    writer.repo.git("revert", "--no-edit", "HEAD")
    writer.options["trust"] = "base"
    yield
    writer.do("wiki-verifier --trust head")
    writer.base = writer.repo.head  # it lands, with a warning


@pytest.mark.parametrize("name", REMEDIES)
def test_doing_what_the_help_says_passes_the_gate(acme, monkeypatch, name):
    rule, function = REMEDIES[name]
    writer = Writer(acme, monkeypatch)
    steps = function(writer)
    next(steps)
    found = writer.findings()
    assert rule in [finding.rule for finding in found]
    writer.help = next(finding.help for finding in found if finding.rule == rule)
    assert "`verify" not in writer.help  # in cmd.exe, that is a builtin which succeeds
    next(steps, None)
    assert [(finding.rule, finding.message) for finding in writer.findings()] == []


def test_every_rule_that_can_be_an_error_has_a_remedy():
    errors = {rule.id for rule in RULES.values() if any(ERROR in s for s in (rule.severities, *rule.cases.values()))}
    assert errors == {rule for rule, _ in REMEDIES.values()}
