"""`python -m grader COMMAND`, for when the commands themselves are not on the PATH."""

import os
import sys

_COMMANDS = {"check-mine": "check_mine", "grade": "grade", "grade-kit": "kit"}
_EXAMPLES = """\
examples:
  python -m grader check-mine
  python -m grader grade submissions/
  python -m grader grade-kit doctor
  python -m grader check-mine --help
"""


def main() -> int:
    _forget_working_directory()
    from importlib import import_module

    from grader.cli.common import new_parser

    parser = new_parser("python -m grader", "Run one of playgrade's commands.", _EXAMPLES)
    parser.add_argument("command", choices=list(_COMMANDS), help="followed by its own arguments")
    module = _COMMANDS[parser.parse_args(sys.argv[1:2]).command]
    status: int = import_module(f"grader.cli.{module}").main(sys.argv[2:])
    return status


def _forget_working_directory() -> None:
    """`python -m` puts it first on the path, where a student's `random.py` would run as part of the grader."""
    here = os.getcwd()
    if here != os.path.dirname(os.path.dirname(__file__)):
        sys.path[:] = [entry for entry in sys.path if entry not in ("", here)]


if __name__ == "__main__":
    sys.exit(main())
