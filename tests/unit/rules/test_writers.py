"""The strict gate rejects a writer who cuts corners, and passes an honest one. benchmarks/cheating.py runs thousands."""

import pytest
from repeats import repeats
from repos import Repo
from writers import cheats
from writers.trial import fault

from verifier.rules.catalogue import RULES


@pytest.mark.slow
@pytest.mark.parametrize("share", range(2))
@pytest.mark.parametrize("is_honest", [True, False])
def test_the_gate_tells_the_two_writers_apart(tmp_path, is_honest, share):
    """The seeds take the cheats in turn, so the sample tries each once."""
    Repo(tmp_path).git("init", "-q")
    sample = 20 if is_honest else len(cheats.MOVES)
    seeds = range(share, repeats(sample, of=200), 2)
    assert list(filter(None, (fault(tmp_path, seed, is_honest) for seed in seeds))) == []


def test_every_error_of_strict_has_a_move():
    errors = {
        rule.id for rule in RULES.values() if any(s[1] == "error" for s in (rule.severities, *rule.cases.values()))
    }
    errors.remove("change-reverted")  # a writer's moves are edits to files, and this takes a commit's id
    assert errors == {rule for rule, _ in cheats.MOVES.values()}
