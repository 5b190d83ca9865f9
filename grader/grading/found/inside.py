"""The confined end of `referee_process`: the usual judge, with a program that is played on the other side."""

import binascii
import json
import os
import pickle
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import SimpleNamespace
from typing import Any, cast

from grader.errors import NotGraded, UserError
from grader.grading.exercise import Exercise, describe_fault, exercise_of
from grader.grading.found.plain import to_plain
from grader.languages.python.playgrade_host.guard import Guard
from grader.languages.python.playgrade_host.main import Grader
from grader.plan import Plan
from grader.play.game import Game
from grader.play.program import Build, Fact, Program, Reply
from grader.result import Location

TASKS: dict[str, Callable[..., object]] = {
    "judge": lambda spec, program: Exercise(spec).judge(program),
    "retell": lambda spec, _: exercise_of(spec).spec.scenarios,
    "has_hook": lambda spec, _, name: Exercise(spec).hook(name) is not None,
    "arrange": lambda spec, program, given: cast(Any, Exercise(spec).hook("arrange"))(program, spec, given),
}
_CONFINED = "A referee that was not named with --exercise runs confined, as a submission does."


class _RemoteProgram(Program):
    def __init__(
        self, grader: Grader, language: str, facts: Sequence[Fact], sources: Mapping[str, str], broken_games: list[Game]
    ) -> None:
        self._grader, self.language, self.sources, self.broken_games = grader, language, sources, broken_games
        self.build = cast(Build, SimpleNamespace(language=language, facts=facts))

    def play(self, plan: Plan, reply: Reply | None = None) -> Game:
        return cast(Game, self._call("play_with_replies", [plan], reply)) if reply else self.play_all([plan])[0]

    def play_all(self, plans: Iterable[Plan]) -> list[Game]:
        return cast(list[Game], self._call("play_all", list(plans)))

    def all_lines(self) -> frozenset[Location]:
        return cast(frozenset[Location], self._call("all_lines", None))

    def _call(self, verb: str, value: object, reply: Reply | None = None) -> object:
        _send(self._grader, verb, value)
        while True:
            what, answer, broken = _receive(self._grader)
            self.broken_games += broken
            if what == "answer" or reply is None:
                return answer
            _send(self._grader, "value", reply(answer))


def main() -> None:
    grader = Grader()
    sandbox, readable = _receive(grader)
    task, spec, shown, arguments = _receive(grader)
    grader.silence_standard_streams()
    Guard(os.getcwd(), readable, refusing=sandbox).install()
    try:
        _send(grader, "value", TASKS[task](spec, shown and _RemoteProgram(grader, *shown), *arguments))
    except UserError as error:
        _send(grader, "UserError", _explained(str(error), error.__cause__))
    except NotGraded as error:
        _send(grader, "NotGraded", str(error))
    except Exception as error:
        said = f"The grader failed on this program: {describe_fault(error, spec)}"
        _send(grader, "NotGraded", _explained(said, error))
    grader.request()  # the other side ends this process once it has read everything


def _explained(message: str, error: BaseException | None) -> str:
    return f"{message}. {_CONFINED}" if isinstance(error, PermissionError | ImportError) else message


def _send(grader: Grader, verb: str, value: object) -> None:
    grader.reply(json.dumps([verb, to_plain(value)]).encode("ascii"), b"")


def _receive(grader: Grader) -> Any:
    return pickle.loads(binascii.a2b_base64(grader.request()[0]))
