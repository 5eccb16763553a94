"""A report shows one fault once, with what follows from it."""

import pytest
from repos import LIMITS

from verifier.reports import github, text
from verifier.reports.summary import by_cause
from verifier.rules.catalogue import RULES
from verifier.rules.consequences import CONSEQUENCES

SPEC, AUTH = "raw/acme-api-spec-v1.md", "wiki/topics/auth.md"
BUDGET = "An API key may send 100 requests per minute.[^1]\n"


def groups(repo):
    return [[finding.rule for finding in group] for group in by_cause(repo.verify(base="HEAD").findings)]


@pytest.mark.parametrize(
    ("path", "old", "new", "fault", "follows"),
    [
        (LIMITS, "100 requests", "500 requests", "claim-overwritten", {"quote-not-found", "belief-unfounded"}),
        (LIMITS, "An API key may send 100", "An API key may send 500", "claim-overwritten", {"claim-contradicted"}),
        (LIMITS, BUDGET, "", "claim-overwritten", {"footnote-unused"}),
        (LIMITS, "minute.[^1]", "minute.[^9]", "footnote-undefined", {"claim-overwritten"}),
        (SPEC, "100 requests", "500 requests", "source-modified", {"quote-not-found"}),
        (AUTH, "a 301 redirect", "a 302 redirect", "dispute-rewritten", set()),
        ("wiki/topics/limits.beliefs.json", "send 100", "send 700", "belief-rewritten", {"belief-unfounded"}),
    ],
)
def test_one_edit_is_one_fault(acme, path, old, new, fault, follows):
    acme.replace(path, old, new)
    [[first, *rest]] = groups(acme)
    assert first == fault and follows <= set(rest)


def test_two_faults_on_one_line_stay_apart(acme):
    acme.replace(LIMITS, "are not retried.[^2]", "are retried.[^2]")
    acme.replace(LIMITS, '"Compression reduces', '"Compression doubles')
    faults = groups(acme)
    assert len(faults) == 2
    assert sorted("quote-not-found" in group for group in faults) == [False, True]


def test_a_lost_claim_is_not_blamed_for_what_stands_in_its_place(acme):
    acme.replace(LIMITS, BUDGET, "Pigs fly to Rome.[^4]\n")
    acme.append(LIMITS, '[^4]: acme-faq.md — *"Pigs fly to Rome."*\n')
    acme.replace(LIMITS, "Webhook deliveries are not retried.[^2] ", "")
    assert ["quote-not-found"] in groups(acme)


def test_an_error_is_not_put_under_a_warning(acme):
    acme.append(SPEC, "\nThis was reviewed in May.\n")
    acme.append(LIMITS, '\nPigs fly.[^4]\n\n[^4]: acme-api-spec-v1.md — *"Pigs fly to Rome."*\n')
    assert ["quote-not-found"] in groups(acme)


def test_every_format_still_names_what_follows(acme):
    acme.replace(LIMITS, "100 requests", "500 requests")
    report = acme.verify(base="HEAD")
    said = text.render(report)
    assert said.count("help:") == 1 and f"hence: error[quote-not-found] at {LIMITS}:13" in said
    assert "quote-not-found" in github.render(report).partition("\n")[0]
    assert len(report.to_dict()["findings"]) == said.count("hence:") + 1


def test_the_table_names_rules_and_has_no_cycle():
    seen = set()
    for fault, following in CONSEQUENCES.items():
        seen.add(fault)
        assert {fault, *following} <= RULES.keys() and seen.isdisjoint(following)
