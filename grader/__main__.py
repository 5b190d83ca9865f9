"""`python -P -m grader COMMAND`, for when the commands themselves are not on the PATH.

Without `-P`, a `grader.py` in the working folder would be run in its place.
"""

import os
import sys

_EXAMPLES = """\
examples:
  python -P -m grader check-mine
  python -P -m grader grade submissions/
  python -P -m grader grade-kit doctor
  python -P -m grader check-mine --help
"""


def main() -> int:
    _forget_working_directory()
    from grader.cli.start import COMMANDS, start

    if len(sys.argv) < 2 or sys.argv[1] not in COMMANDS:
        from grader.cli.common import new_parser

        parser = new_parser("python -P -m grader", "Run one of playgrade's commands.", _EXAMPLES)
        parser.add_argument("command", choices=list(COMMANDS), help="followed by its own arguments")
        parser.parse_args(sys.argv[1:2])
    return start(sys.argv[1], sys.argv[2:])


def _forget_working_directory() -> None:
    """`python -m` puts it first on the path, where a student's `random.py` would run as part of the grader."""
    here = os.getcwd()
    if here != os.path.dirname(os.path.dirname(__file__)):
        sys.path[:] = [entry for entry in sys.path if entry not in ("", here)]


if __name__ == "__main__":
    sys.exit(main())
