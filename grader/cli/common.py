"""What the three commands share: their options, and how they end on an error."""

import argparse
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from grader import __version__
from grader.cli.start import INTERRUPTED
from grader.errors import NotGraded, UserError
from grader.grading.options import DEFAULT_SEED, Options
from grader.memory import collect_garbage_rarely
from grader.report.text import plain


def new_parser(command: str, description: str, examples: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=command,
        description=description,
        epilog=examples,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"playgrade {__version__}")
    return parser


def add_grading_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--exercise",
        metavar="NAME|PATH",
        help="a built-in exercise, or a spec of your own (default: recognised from the files)",
    )
    parser.add_argument(
        "--solution",
        type=Path,
        metavar="PATH",
        help="grade by your own solution: a source file, or a folder with its data files",
    )
    parser.add_argument(
        "--seed",
        type=int,
        default=DEFAULT_SEED,
        metavar="S",
        help=f"picks the random games (default: {DEFAULT_SEED})",
    )
    add_jdk_option(parser)
    parser.add_argument("--no-sandbox", action="store_true", help="run programs with no confinement")


def add_jdk_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jdk",
        default=Options().jdk,
        metavar="DIR|VERSION",
        help="the JDK to use (default: $PLAYGRADE_JDK, or the newest one found)",
    )


def options_from(arguments: argparse.Namespace) -> Options:
    jdk = arguments.jdk if arguments.jdk.isdigit() or not arguments.jdk else str(Path(arguments.jdk).absolute())
    return Options(seed=arguments.seed, sandbox=not arguments.no_sandbox, jdk=jdk)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def parse_given(text: str) -> tuple[str, Any]:
    name, _, written = text.partition("=")
    parts = [part.strip() for part in written.strip("()[] ").split(",")]
    if not name.strip() or not all(parts):
        raise UserError(f"--given {text} is not NAME=VALUE. Write it like secret=42 or chest=2,3.")
    values = [int(part) if part.removeprefix("-").isdecimal() and len(part) < 19 else part for part in parts]
    return name.strip(), values if len(values) > 1 else values[0]


def say(message: str) -> None:
    """A remark beside the command's real output."""
    print(plain(message), file=sys.stderr)


def run_command(command: str, action: Callable[[], int]) -> int:
    """The exit status, with one clear message in place of a traceback."""
    collect_garbage_rarely()
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    _stop_on_signals()
    try:
        status = action()
        sys.stdout.flush()
    except (UserError, NotGraded) as error:
        say(f"{command}: {error}")
    except KeyboardInterrupt as stop:
        with suppress(OSError):  # the terminal may be gone
            say(f"\n{command}: stopped.")
        return stop.status if isinstance(stop, _Signalled) else INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again at exit
    except OSError as error:
        say(f"{command}: {f'{error.filename}: ' if error.filename else ''}{error.strerror or error}")
    else:
        return status
    return 2


class _Signalled(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.status = 128 + number


def _stop_on_signals() -> None:
    """A closed terminal and `kill` clear up as Ctrl-C does. Under `nohup`, the first stays ignored."""

    def stop(number: int, _frame: object) -> NoReturn:
        signal.signal(number, lambda *_: None)  # a shell passes a hang-up on, so it can come twice
        raise _Signalled(number)

    for name in ("SIGHUP", "SIGTERM"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) is signal.SIG_DFL:
            with suppress(ValueError):  # not the main thread
                signal.signal(number, stop)
