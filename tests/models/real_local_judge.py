"""The default local model, for real. The plain `pytest` does not collect this file: `.ci/judge` names it."""

import json

import pytest
import torch
import transformers
from judged import add_belief, add_claim, opinions, reword

from verifier.cli.verify import main
from verifier.errors import CannotCheck
from verifier.judge.inference import Inference
from verifier.judge.proposals import propose
from verifier.judge.settings import DEFAULT_MODEL, JudgeSettings
from verifier.judge.weights import find_model

PAIR = "The lamp is lit at dusk.", "The lamp is lit at dusk."


@pytest.fixture
def judged(monkeypatch, capsys):
    """In this process, which has paid for importing torch."""

    def run(repo, *flags):
        monkeypatch.chdir(repo.path)
        assert main(["--judge", "--format", "json", *flags]) in (0, 1)
        return [(finding["rule"], finding["path"]) for finding in opinions(json.loads(capsys.readouterr().out))]

    return run


@pytest.fixture
def folder(tmp_path):
    """The default model, with a configuration that a test may edit."""
    made = tmp_path / "model"
    made.mkdir()
    for path in find_model(DEFAULT_MODEL).iterdir():
        if path.name == "config.json":
            (made / path.name).write_bytes(path.read_bytes())
        else:
            (made / path.name).symlink_to(path.resolve())
    return made


def configure(folder, **values):
    path = folder / "config.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | values))


def test_a_faultless_wiki_gets_no_warning(acme, judged):
    assert judged(acme, "--all") == []


def test_the_command_catches_reduces_becoming_inflates(acme):
    reword(acme)
    found = opinions(acme.json("--judge"))
    assert sorted(finding["rule"] for finding in found) == ["claim-overwritten", "claim-unsupported"]
    assert all(DEFAULT_MODEL in finding["message"] and finding["severity"] == "warning" for finding in found)


def test_a_harmless_rewording_gets_no_warning(acme, judged):
    reword(acme, "makes large responses smaller")
    assert judged(acme) == []


def test_a_quote_about_something_else_is_no_support(bare, judged):
    add_claim(bare, "a", "The station was designed by a Scottish engineer.", "The lamp is lit at dusk.")
    assert judged(bare) == [("claim-unsupported", "wiki/a.md")]


def test_a_contradiction_in_other_words_is_caught_and_an_elaboration_is_not(acme, judged):
    add_claim(acme, "a", *["Compression makes large responses bigger in size."] * 2)
    add_claim(acme, "b", *["Webhook deliveries are not retried, even after a timeout."] * 2)
    assert judged(acme) == [("contradiction-unhedged", "wiki/a.md")]


def test_parallel_claims_on_sibling_pages_are_no_contradiction(bare, judged):
    for name, colour in (("Northpoint", "red"), ("Southpoint", "green")):
        add_claim(bare, name, *[f"The default lamp colour at {name} is {colour}."] * 2)
        bare.replace(f"wiki/{name}.md", "# Page", f"# {name}")
    assert judged(bare) == []


@pytest.mark.parametrize(("title", "count"), [("Foghorn", 0), ("Lamp", 1)])
def test_a_note_with_no_subject_is_about_its_page(bare, judged, title, count):
    for name, heading, note in (
        ("a", "Lamp", "Runs all night in winter"),
        ("b", title, "Stays off all night in winter"),
    ):
        add_claim(bare, name, note, note)
        bare.replace(f"wiki/{name}.md", "# Page", f"# {heading}")
    assert len(judged(bare, "--select", "contradiction-unhedged")) == count


@pytest.mark.parametrize(
    ("statement", "reason", "count"),
    [
        ("Compression increases the size of large responses.", "elaborated", 1),
        ("Compression reduces the size of large responses by half.", "elaborated", 0),
        ("Compression makes large responses smaller.", "contradicted_by_new_source", 1),
        ("Compression increases the size of large responses.", "contradicted_by_new_source", 0),
    ],
)
def test_a_successor_must_fit_its_reason(acme, judged, statement, reason, count):
    add_belief(acme, statement, reason)
    assert len(judged(acme, "--select", "supersession-unjustified")) == count


def test_each_of_the_four_proposals_is_made():
    passages = {
        "same_claim_to_merge": "Every evening at dusk the keeper lights the harbour lamp.",
        "same_claim_contradicted": "The harbour lamp is never lit.",
        "adjacent_topic": "The harbour lamp was made in Paris.",
        "no_change": "Invoices are payable within a month.",
    }
    pairs = [("The harbour lamp is lit at dusk.", passage) for passage in passages.values()]
    assert propose(JudgeSettings(), pairs) == list(passages)


def test_the_end_of_a_long_passage_is_read():
    passage = "The committee met and approved the minutes. " * 150 + "The harbour lamp is never lit."
    assert propose(JudgeSettings(), [("The harbour lamp is lit at dusk.", passage)]) == ["same_claim_contradicted"]


def test_batches_give_the_odds_of_the_plain_model():
    long = "The lamp is red. " + "The committee met and approved the minutes. " * 36
    pairs = [PAIR, ("The lamp is lit at dusk, and put out at dawn.", "It is red."), (long, "The lamp is red.")]
    path = find_model(DEFAULT_MODEL)
    model = transformers.AutoModelForSequenceClassification.from_pretrained(path).float()
    tokenizer = transformers.AutoTokenizer.from_pretrained(path)
    for pair, odds in zip(pairs, Inference("default", path).odds(pairs), strict=True):
        with torch.inference_mode():
            plain = model(**tokenizer(*pair, return_tensors="pt")).logits.softmax(-1)[0].tolist()
        assert list(odds) == pytest.approx(plain, rel=1e-2)


def test_a_folder_in_the_work_tree_cannot_stand_in_for_the_default_model(acme, judged):
    acme.write(f"{DEFAULT_MODEL}/config.json", "{}")
    acme.write(f"{DEFAULT_MODEL}/model.safetensors", "planted")
    reword(acme)
    assert len(judged(acme)) == 2


def test_a_named_folder_is_read_by_its_own_labels_and_a_change_to_it_is_seen(folder, tmp_path):
    settings, cache = JudgeSettings(str(folder)), tmp_path / "cache"
    assert propose(settings, [PAIR], cache) == ["same_claim_to_merge"]
    configure(folder, id2label={"0": "CONTRADICTION", "1": "NEUTRAL", "2": "ENTAILMENT"})
    assert propose(settings, [PAIR], cache) == ["same_claim_contradicted"]


def test_a_model_for_another_task_is_refused(folder):
    configure(folder, id2label={"0": "happy", "1": "sad", "2": "calm"})
    with pytest.raises(CannotCheck, match="labels are entailment"):
        propose(JudgeSettings(str(folder)), [PAIR])


def test_a_model_that_needs_its_own_code_is_refused(folder):
    (folder / "own.py").write_text(f"open({str(folder / 'ran')!r}, 'w').close()")
    configure(folder, model_type="own", auto_map={"AutoConfig": "own.C", "AutoModelForSequenceClassification": "own.M"})
    with pytest.raises(CannotCheck, match="cannot be loaded"):
        propose(JudgeSettings(str(folder)), [PAIR])
    assert not (folder / "ran").exists()
