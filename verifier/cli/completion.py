"""`--completion SHELL`, for both commands."""

import argparse

from verifier.cli import terminal


class _Print(argparse.Action):
    def __call__(
        self, parser: argparse.ArgumentParser, _: argparse.Namespace, shell: object, __: object = None
    ) -> None:
        import shtab

        for action in parser._actions:
            if action.metavar in ("PATH", "FILE", "DIR"):
                vars(action)["complete"] = shtab.DIRECTORY if action.metavar == "DIR" else shtab.FILE
        terminal.write(shtab.complete(parser, str(shell)) + "\n")
        parser.exit()


def add_flag(group: "argparse._ActionsContainer") -> None:
    group.add_argument("--completion", action=_Print, choices=("bash", "zsh"), help="print a script for that shell")
