"""`check-mine --watch`: check again on every save."""

import sys
import time
from collections.abc import Callable
from pathlib import Path

from grader.cli.common import say
from grader.errors import NotGraded, UserError
from grader.intake import read_one

_POLL_SECONDS = 0.3
_CLEAR_SCREEN = "\x1b[H\x1b[2J"


def watch(path: Path, check: Callable[[], int]) -> int:
    """Until Ctrl-C. Gives the status of the last check."""
    status, checked = 2, None
    try:
        while True:
            if (saved := _digest(path)) != checked:
                if checked and sys.stdout.isatty() and sys.platform != "win32":
                    print(_CLEAR_SCREEN, end="")
                checked = saved
                try:
                    status = check()
                except (UserError, NotGraded) as error:
                    status = 2
                    say(f"check-mine: {error}")
                sys.stdout.flush()
                say("\nWatching for changes. Ctrl-C stops.")
            time.sleep(_POLL_SECONDS)
    except KeyboardInterrupt:
        return status


def _digest(path: Path) -> str:
    """An editor may remove a file for a moment while it saves."""
    try:
        return read_one(path).digest()
    except UserError as error:
        return str(error)
