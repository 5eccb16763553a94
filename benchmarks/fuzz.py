"""Fuzz one parser with atheris, under the checks of tests/unit/gate/test_fuzz.py.

pip install atheris
python benchmarks/fuzz.py page|gate|citation|frontmatter|sidecar|plan|source -max_total_time=60
"""

import json
import sys
import tempfile
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).parent.parent / "tests/support"))

with atheris.instrument_imports(include=["verifier"]):
    import fuzzing

    import verifier.gate.verdict  # noqa: F401

MARKDOWN = [*fuzzing.INLINE, *(f"\n{opener}" for opener in fuzzing.OPENERS)]
JSON = [json.dumps(value) for value in (*fuzzing.VALUES, *fuzzing.BELIEF_KEYS, *fuzzing.OPERATION_KEYS)]
PAGE = fuzzing.WIKI["wiki/page.md"]
# The fragments that mutations draw on, and an input to start from.
TARGETS = {
    "page": (MARKDOWN, PAGE),
    "gate": (MARKDOWN, f"::: disputed\n\n{PAGE[8:]}\n**Updated 2026-01-02 per it [^1]:** nine.\n\n:::\n"),
    "citation": (fuzzing.INLINE, f'source.md, :3 — "{fuzzing.SAID}"'),
    "frontmatter": (fuzzing.YAML, "id: a\nsources: [source.md]"),
    "sidecar": (JSON, json.dumps({"page": "page.md", "beliefs": [fuzzing.BELIEF]})),
    "plan": (JSON, json.dumps({"source": "a", "operations": [{"op": "stage_cross_ref", "from": "a", "to": "b"}]})),
    "source": (fuzzing.CUES, f"00:01.000 --> 00:02.000\n{fuzzing.SAID}\n"),
}


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(__doc__)
    program, target, *flags = sys.argv
    fragments, seed = TARGETS[target]
    folder = Path(tempfile.mkdtemp(prefix="fuzz-"))  # it stays, with any input that fails
    (folder / "corpus").mkdir()
    (folder / "corpus/seed").write_bytes(seed.encode())
    escaped = ("".join(f"\\x{byte:02x}" for byte in fuzzing.encoded(fragment)[:60]) for fragment in fragments)
    (folder / "words").write_text("".join(f'"{word}"\n' for word in escaped))
    own = [f"-dict={folder}/words", f"-artifact_prefix={folder}/", "-timeout=10", "-max_len=2000"]
    atheris.Setup([program, *own, *flags, str(folder / "corpus")], getattr(fuzzing, f"check_{target}"))
    atheris.Fuzz()


if __name__ == "__main__":
    main()
