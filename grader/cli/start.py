"""Where the commands start. It imports next to nothing, so that Ctrl-C is heard while the rest is loaded."""

import sys
from importlib import import_module

COMMANDS = {"check-mine": "check_mine", "grade": "grade", "grade-kit": "kit"}
INTERRUPTED = 130


def start(command: str, arguments: list[str]) -> int:
    try:
        if command == "check-mine":
            import_module("grader.cli.head_start").give_head_start(arguments)
        status: int = import_module(f"grader.cli.{COMMANDS[command]}").main(arguments)
    except (KeyboardInterrupt, RuntimeError) as error:
        # Python 3.11 wraps what is raised while a class is being made.
        if not isinstance(error.__cause__ or error, KeyboardInterrupt):
            raise
        print(f"\n{command}: stopped.", file=sys.stderr)
        return INTERRUPTED
    return status


def grade() -> int:
    return start("grade", sys.argv[1:])


def check_mine() -> int:
    return start("check-mine", sys.argv[1:])


def grade_kit() -> int:
    return start("grade-kit", sys.argv[1:])
