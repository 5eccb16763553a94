"""Score the judge on labelled rows, with the question and the thresholds of `verify --judge`.

python benchmarks/judge.py FILE.jsonl [--judge-model NAME] [--judge-url URL]

A row has `claim`, `evidence`, `label` (supported, contradicted or neutral) and perhaps `title`. It is flagged when
the gate would report it. The last line is JSON. Nothing is cached, and the times leave out loading the model.
"""

import argparse
import json
import sys
import time
from pathlib import Path

from verifier.cli import judge_flags, terminal
from verifier.errors import CannotCheck
from verifier.judge.asking import ask, open_judge
from verifier.judge.questions import Answer, support
from verifier.judge.settings import JudgeSettings

LABELS = ("supported", "contradicted", "neutral")
Row = dict[str, str]


def _denies_support(answer: Answer) -> bool:
    return answer.is_sure and answer.label != "supported"


def read_row(place: str, line: bytes) -> Row:
    try:
        row: Row = json.loads(line)
        if row["label"] in LABELS and isinstance(row["claim"], str) and isinstance(row["evidence"], str):
            return row
    except (ValueError, KeyError, TypeError):
        pass
    raise CannotCheck(f"{place}: expected JSON with a claim, evidence and a label among {', '.join(LABELS)}")


def read_rows(path: Path) -> list[Row]:
    rows = [read_row(f"{path}:{n}", line) for n, line in enumerate(path.read_bytes().splitlines(), 1) if line.strip()]
    if not rows:
        raise CannotCheck(f"{path} has no rows")
    return rows


def share(outcomes: list[bool]) -> float | None:
    return round(sum(outcomes) / len(outcomes), 4) if outcomes else None


def scores(answered: list[tuple[str, Answer]]) -> dict[str, float | None]:
    flagged = {wanted: [_denies_support(answer) for label, answer in answered if label == wanted] for wanted in LABELS}
    return {
        "contradicted_recall": share(flagged["contradicted"]),
        "false_alarm_rate": share(flagged["supported"]),
        "neutral_flagged": share(flagged["neutral"]),
        "accuracy": share([label == answer.label for label, answer in answered]),
    }


def measure(rows: list[Row], settings: JudgeSettings) -> dict[str, object]:
    judge = open_judge(settings)
    questions = [support(row["claim"], [(row.get("title") or "", row["evidence"])]) for row in rows]
    if not settings.url:
        ask(judge, questions[:1])  # loads the model
    wall, cpu = time.perf_counter(), time.process_time()
    answers = ask(judge, questions)
    times = {"ms_per_pair": time.perf_counter() - wall, "cpu_ms_per_pair": time.process_time() - cpu}
    return {
        "judge": judge.name,
        "rows": len(rows),
        **scores([(row["label"], answers[question]) for row, question in zip(rows, questions, strict=True)]),
        **{name: round(1000 * seconds / len(answers), 1) for name, seconds in times.items()},
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    judge_flags.add_flags(parser.add_argument_group("judge"))
    options = parser.parse_args(["--judge", *sys.argv[1:]])
    print(json.dumps(measure(read_rows(options.file), judge_flags.settings_for(vars(options)) or JudgeSettings())))
    return 0


if __name__ == "__main__":
    sys.exit(terminal.guarded("judge", main))
