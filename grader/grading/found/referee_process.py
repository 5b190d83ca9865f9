"""Runs the judge in a confined process, and plays the games that it asks for.

The whole judge runs there, so the `Verdict` never crosses. What goes in is pickled. What comes out is JSON, read as the
type that is due: a plan to play, a line to type, or the task's value.
"""

import json
import pickle
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from grader.errors import NotGraded, UserError
from grader.grading.found.plain import from_plain
from grader.grading.run_folder import scratch_place
from grader.languages.python.language import python_command
from grader.languages.registry import TRAITS
from grader.plan import Plan
from grader.play.channel import Channel, ProcessLost, encode
from grader.play.game import Game
from grader.play.meter import Overrun
from grader.play.program import Program
from grader.spec.model import Limits, Spec, is_referee_file

_LIMITS = Limits(memory_mb=512, file_mb=1)
_CPU_SECONDS = 20
"""Between two games. The built-in referees need about a second for all of theirs."""
_SECONDS_IN_ALL = 600
_MOST_GAMES = 100_000
_PACKAGES = ("grader", "pexpect", "ptyprocess", "yaml", *(name for each in TRAITS.values() for name in each.parsers))
"""All that the judge imports. The folder that holds them stays closed, so each is found by its own path."""
_START = """\
import json, sys
from importlib.util import spec_from_file_location
class Finder:
    places = json.loads(sys.argv[1])
    def find_spec(self, name, path=None, target=None):
        return spec_from_file_location(name, self.places[name]) if name in self.places else None
sys.meta_path.insert(0, Finder())
from grader.grading.found.inside import main
main()
"""


def run_confined(
    spec: Spec, sandbox: bool, kind: Any, task: str, program: Program | None, arguments: Sequence[object]
) -> Any:
    """The value, of type `kind`, of a task in `inside.TASKS`."""
    places = {name: found.origin for name in _PACKAGES if (found := find_spec(name)) and found.origin}
    readable = [Path(place).parent for place in places.values()]
    readable += [Path(spec.referee)] if is_referee_file(spec.referee) else []
    with tempfile.TemporaryDirectory(prefix="playgrade-", dir=scratch_place(), ignore_cleanup_errors=True) as scratch:
        command = python_command(_START, [json.dumps(places)], Path(scratch).resolve(), readable, _LIMITS, sandbox)
        try:
            with closing(Channel(command)) as channel:
                talk = _Talk(channel, program)
                talk.tell((sandbox, [str(path) for path in command.readable]))
                shown = program and (program.language, program.build.facts, program.sources, program.broken_games)
                return talk.ask((task, spec, shown, arguments), kind)
        except Overrun as overrun:
            raise NotGraded(f"The referee of {spec.path} passed its limit on {overrun.limit}.") from overrun
        except ProcessLost as lost:
            raise NotGraded(f"The referee of {spec.path} could not be run: {lost}") from lost


class _Talk:
    def __init__(self, channel: Channel, program: Program | None) -> None:
        self._channel, self._program = channel, program
        self._deadline = time.monotonic() + _SECONDS_IN_ALL
        self._games = 0

    def tell(self, message: object) -> None:
        self._channel.request(encode(pickle.dumps(message)))

    def ask(self, message: object, kind: Any) -> Any:
        self.tell(message)
        while True:
            verb, value = _read(tuple[str, Any], self._channel.reply(_CPU_SECONDS)[0])
            if verb == "value":
                return _read(kind, value)
            if verb in ("UserError", "NotGraded"):
                raise (UserError if verb == "UserError" else NotGraded)(_read(str, value))
            if self._program is None:
                raise ProcessLost("it asked for a game when there was no program")
            known = len(self._program.broken_games)
            answer = self._serve(self._program, verb, value)
            # In one pickle, so that a broken game is the same object in both.
            self.tell(("answer", answer, self._program.broken_games[known:]))

    def _serve(self, program: Program, verb: str, value: Any) -> object:
        if verb == "all_lines":
            return program.all_lines()
        plans: list[Plan] = _read(list[Plan], value)
        self._games += max(len(plans), 1)
        if self._games > _MOST_GAMES or time.monotonic() > self._deadline:
            raise Overrun("games")
        if verb == "play_all":
            return program.play_all(plans)
        if verb != "play_with_replies" or len(plans) != 1:
            raise ProcessLost("it sent a request that makes no sense")
        return program.play(plans[0], self._reply)

    def _reply(self, game: Game) -> str | None:
        """Its failures must not pass for the program's, which `Program.play` would catch."""
        try:
            line: str | None = _Talk(self._channel, None).ask(("reply", game, []), str | None)
        except (Overrun, ProcessLost) as error:
            raise NotGraded(f"The referee stopped in the middle of a game ({error}).") from error
        return line


def _read(kind: Any, value: Any) -> Any:
    try:
        return from_plain(kind, value)
    except (ValueError, TypeError, OverflowError, RecursionError) as error:
        raise ProcessLost(f"it sent {error}") from error
