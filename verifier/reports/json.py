from verifier.gate.report import Report
from verifier.reports.inert import dump


def render(report: Report) -> str:
    return dump(report.to_dict())
