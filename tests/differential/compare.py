"""Runs one program on the plain `java` or `python` and in the grader, and gives what a person would see of each."""

import re
import subprocess
import sys
from collections.abc import Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from grader.errors import NotGraded
from grader.grading.options import Options
from grader.grading.recognise import candidates
from grader.languages.java.jdk import find_jdk
from grader.languages.java.outline import outline
from grader.plan import Plan
from grader.play.game import End
from tests.differential.terminal import run_on_terminal
from tests.engine_support import opened
from tests.support import exercise, submission_of

_UNCAUGHT = {
    "python": re.compile(
        r"Traceback \(most recent call last\):\n(?: .*\n)+(?:\w+\.)*(?P<kind>\w+)(?:: (?P<message>.*))?\n"
    ),
    "java": re.compile(r'Exception in thread "main" (?P<kind>[\w.$]+)(?:: (?P<message>.*))?\n'),
}
_ENDS = {End.FINISHED: "exited", End.WAITING: "waiting", End.CUT: "cut", End.LIMIT: "hung"}


@dataclass(frozen=True)
class Probe:
    """A short program. In Java, `code` is the body of a method, unless it is `whole`."""

    code: str
    inputs: tuple[str, ...] = ()
    args: tuple[str, ...] = ()
    end_input: bool = False
    whole: bool = False
    data: Mapping[str, bytes] = field(default_factory=dict)
    """Files beside a whole program. Every Python probe is whole."""


@dataclass(frozen=True)
class Seen:
    turns: tuple[str, ...]
    end: str
    """`exited`, `waiting`, `cut`, `hung`, `not graded`, or the kind and message of a crash."""


def seen(turns, end):
    """Nobody sees the spaces at the end of a line, or an object's address."""
    return Seen(tuple(re.sub(r" +(?=\n|$)|(?<= at 0x)[0-9a-f]+", "", turn) for turn in turns), end)


class Pair:
    """A program, ready to be run both ways."""

    def __init__(self, language, program, argv, data):
        self._language, self._program, self._argv, self._data = language, program, argv, data

    def both(self, plan):
        """What is seen on a terminal, and in two games in a row: the second shows what the first left behind."""
        return self.on_terminal(plan), [self.in_grader(plan) for _ in range(2)]

    def on_terminal(self, plan):
        with TemporaryDirectory() as folder:
            argv = self._argv(Path(folder))
            _write(Path(folder), self._data)
            # A terminal adds a byte to each line.
            most = plan.cut_after and 2 * plan.cut_after
            session = run_on_terminal([*argv, *plan.args], folder, plan.inputs, plan.end_input, most)
        *turns, last = (turn.replace(folder, "/scratch") for turn in session.turns)
        if session.status == 1 and (crashes := list(_UNCAUGHT[self._language].finditer(last))):
            kind, message = crashes[-1]["kind"], (crashes[-1]["message"] or "").partition(". Did you")[0]
            return seen([*turns, last[: crashes[0].start()]], f"{kind}: {message}".strip())
        return seen([*turns, last], session.end)

    def in_grader(self, plan):
        try:
            game = self._program.play(plan)
        except NotGraded:
            return Seen((), "not graded")
        crash = game.error and f"{game.error.kind}: {game.error.message}".partition("\n")[0].strip()
        return seen(game.turns, crash or _ENDS[game.end])


@contextmanager
def paired(language, sources, data=None):
    with opened(sources, language, data=data, limits={"cpu_seconds": 10}) as program, TemporaryDirectory() as built:
        entry = candidates(submission_of(sources, language), exercise("treasure-hunt").spec)[0].path
        argv = _java(program.sources, entry, Path(built)) if program.language == "java" else _python(sources, entry)
        yield Pair(program.language, program, argv, data or {})


def plan_of(probe, *first_lines):
    return Plan((*first_lines, *probe.inputs), keep_seeds=True, end_input=probe.end_input, args=probe.args)


def _python(sources, entry):
    def argv(folder):
        _write(folder, {path: text.encode() for path, text in sources.items()})
        return [Path(sys._base_executable).resolve(), "-s", "-B", entry]

    return argv


def _java(sources, entry, built):
    tools = find_jdk(Options().jdk).tool("java").parent
    # The grader overlooks a file's name, which javac does not.
    named = {f"{outline(text).public_type or Path(path).stem}.java": text.encode() for path, text in sources.items()}
    _write(built, named)
    quickly = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
    javac = [tools / "javac", *(f"-J{flag}" for flag in quickly), "-g", "-encoding", "UTF-8", "-d", ".", *named]
    subprocess.run(javac, cwd=built, check=True, capture_output=True)
    declared = outline(sources[entry])
    main = declared.qualified(declared.mains[0].type or Path(entry).stem)
    return lambda folder: [tools / "java", *quickly, "-cp", built, main]


def _write(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
