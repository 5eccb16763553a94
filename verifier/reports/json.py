import json

from verifier.gate.report import Report


def render(report: Report) -> str:
    # ASCII alone, so that no control character or bad file name reaches a terminal, whatever its encoding.
    return json.dumps(report.to_dict(), indent=2).replace("##[", "##\\u005b") + "\n"
