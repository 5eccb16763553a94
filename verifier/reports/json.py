import json

from verifier.gate.report import Report


def dump(value: object) -> str:
    # ASCII alone, so that no control character or bad file name reaches a terminal, whatever its encoding.
    return json.dumps(value, indent=2).replace("##[", "##\\u005b") + "\n"


def render(report: Report) -> str:
    return dump(report.to_dict())
