"""Plays a student's program for the page, in the sandbox.

Games repeat exactly, so the page sends all that was typed and the game is played again from its start. Nothing runs
while a person thinks, and a typed line can be taken back.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace

from grader.errors import UserError
from grader.grading.exercise import Exercise
from grader.grading.options import Options
from grader.grading.single import open_program
from grader.plan import Plan
from grader.play.game import End, Game
from grader.play.program import DoesNotCompile, HostFault, Program
from grader.result import Proof
from grader.submission import Submission

_MOST_OUTPUT = 200_000


class Player:
    """Keeps the last program built, since compiling takes longer than any game."""

    def __init__(self) -> None:
        # A host ends with the thread that started it, so one thread does all the playing.
        self._thread = ThreadPoolExecutor(1)
        self._open = ExitStack()
        self._built: tuple[object, Program] | None = None

    def play(self, submission: Submission, exercise: Exercise, options: Options, plan: Plan) -> Game:
        return self._thread.submit(self._play, submission, exercise, options, plan).result()

    def close(self) -> None:
        self._thread.submit(self._forget).result()
        self._thread.shutdown()

    def _play(self, submission: Submission, exercise: Exercise, options: Options, plan: Plan) -> Game:
        name, game = (submission.digest(), submission.entry, exercise.spec.digest, options), None
        try:
            if not self._built or self._built[0] != name:
                self._forget()
                self._built = name, self._open.enter_context(open_program(submission, exercise, options))
            game = self._built[1].play(plan)
        except DoesNotCompile as failure:
            raise UserError("The program does not compile, so there is nothing to play.") from failure
        except HostFault as fault:
            raise UserError(str(fault)) from fault
        finally:
            # A program that has passed a limit gets less patience afterwards, which suits grading and not a person.
            if game is None or game.end in (End.LIMIT, End.SKIPPED):
                self._forget()
        return game

    def _forget(self) -> None:
        self._built = None
        self._open.close()


def typed_by_hand(plan: Plan, lines: Sequence[str]) -> Plan:
    return replace(plan, inputs=tuple(lines), end_input=False, cut_after=max(plan.cut_after or 0, _MOST_OUTPUT))


def lines_of(game: Game, proof: Proof | None = None) -> list[str]:
    """Those that the program read; with a `proof`, up to its mistake."""
    upto = proof.upto if proof else None
    return [read.text for read in game.reads if upto is None or read.at < upto]


def ending_of(game: Game) -> str:
    """Empty while the game goes on."""
    place = f" at {game.stopped_at.file}, line {game.stopped_at.line}" if game.stopped_at else ""
    if game.end is End.WAITING:
        return ""
    if game.error:
        return f"It crashed{place}: {game.error.kind}: {game.error.message}"
    if game.broke:
        return f"It was stopped{place}, at the limit on {game.limit}."
    return "It was stopped here, having printed so much." if game.end is End.CUT else "The program has ended."
