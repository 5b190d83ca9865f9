"""`check-mine --play` and `--replay`: one game on the terminal."""

import sys
import time
from collections.abc import Sequence
from dataclasses import replace

from grader.cli.common import parse_given, say
from grader.grading.options import Options
from grader.grading.own_work import OwnWork
from grader.grading.replay import play_by_hand, replay
from grader.play.game import End, Game
from grader.report.terminal import print_proof
from grader.report.text import finding_text, plain

_LONGEST_PAUSE_SECONDS = 2


def show_replay(work: OwnWork, check: str, options: Options) -> int:
    status = 0
    for result, finding in replay(work, work.grade(options), check, options):
        passed = next(each.passed for each in result.checks if each.id == check)
        status = max(status, int(not passed))
        if finding is None:
            reason = "passes" if passed else "was not reached by any game"
            print(plain(f"{result.title}: {check} {reason}, so there is no failing game to show."))
            continue
        if finding.proof:
            print_proof(finding.proof)
            print()
        print(finding_text(result, replace(finding, proof=None)))
    return status


def play(work: OwnWork, given: Sequence[str], options: Options) -> int:
    screen = _Screen()
    say(f"Playing with --seed {options.seed}. Ctrl-C stops the game.")
    game = play_by_hand(work, dict(map(parse_given, given)), options, screen.ask)
    screen.show(game)
    if game.broke:
        place = f" at {game.stopped_at.file}, line {game.stopped_at.line}" if game.stopped_at else ""
        what = f"{game.error.kind}: {game.error.message}" if game.error else f"it hit the limit on {game.limit}"
        say(f"\nThe program stopped{place}: {what}")
    elif game.end is End.CUT:
        say("\nThe game was stopped here, because it has printed so much.")
    return int(game.broke)


class _Screen:
    def __init__(self) -> None:
        self._shown = 0

    def show(self, game: Game) -> None:
        """On a terminal the program's pauses are real again."""
        for pause in game.pauses if sys.stdout.isatty() else ():
            if pause.at > self._shown:
                self._show_up_to(game, pause.at)
                time.sleep(min(pause.millis / 1000, _LONGEST_PAUSE_SECONDS))
        self._show_up_to(game, len(game.output))

    def ask(self, game: Game) -> str | None:
        self.show(game)
        line = sys.stdin.readline()
        if not sys.stdin.isatty():
            print(plain(line.rstrip("\r\n")))
        return line.rstrip("\r\n") if line else None

    def _show_up_to(self, game: Game, end: int) -> None:
        print(plain(game.output[self._shown : end]), end="", flush=True)
        self._shown = end
