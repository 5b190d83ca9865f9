"""Follows a game along a transcript: the first of `wording`'s slips that matters, and whether it stops in time."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from grader.judge.folding import game_of
from grader.judge.likeness import Likeness, likeness
from grader.judge.prompts import prompt_of
from grader.judge.reading import last_line, read_line, same_value
from grader.judge.scripted.miss import Miss, asks_again, goes_on_too_long, when
from grader.judge.wording import Slip, compare
from grader.play.game import End, Game
from grader.spec.model import Scenario, Spec
from grader.spec.wording import TYPED

_FAR = 1000


def game_lines(scenarios: Iterable[Scenario]) -> tuple[str, ...]:
    """The lines that mean something in this game, and so can never pass for a harmless extra one."""
    lines = (TYPED.sub("", line) for each in scenarios for line in each.transcript.split("\n"))
    return tuple({read_line(line).shape: line for line in lines if line.strip()}.values())


def follow(scenario: Scenario, game: Game, spec: Spec, known: Sequence[str]) -> tuple[Miss | None, int]:
    """The first miss, and the weight of all slips, of which a near miss is the lightest."""

    def slips_by(match: str) -> list[Slip]:
        transcript, tolerance = scenario.transcript, scenario.tolerance
        return compare(transcript, game, match, tolerance=tolerance, known_lines=known, spellings=spec.spellings)

    slips = slips_by(scenario.match)
    last_turn, weight = len(scenario.inputs), sum(1 if slip.near else _FAR for slip in slips)
    serious = [slip for slip in slips if slip.kind == "logic" or scenario.match != "sample"]
    if not serious and scenario.match == "sample":  # that match takes all after the last line for a goodbye
        serious = [slip for slip in slips_by("loose") if _is_surplus(slip, last_turn)]
    first = next((slip for slip in serious if slip.kind == "logic"), next(iter(serious), None))
    if len(game.reads) == last_turn and _overruns(scenario, game) and (not first or _is_surplus(first, last_turn)):
        return goes_on_too_long(game, (last_turn, len(scenario.transcript))), weight
    if first and first.turn == len(game.reads) < last_turn and game.end is End.FINISHED:
        return _ends_early(scenario, game, first), weight
    return _miss(first, game, scenario.tolerance) if first else None, weight


def _is_surplus(slip: Slip, last_turn: int) -> bool:
    return slip.kind == "logic" and slip.turn == last_turn and slip.difference.expected is None


def _overruns(scenario: Scenario, game: Game) -> bool:
    if not scenario.inputs or not asks_again(game):
        return False
    *prompts, closing = map(prompt_of, game_of(scenario.transcript).turns)
    return closing not in prompts and prompt_of(game.turns[-1]) != closing


def _ends_early(scenario: Scenario, game: Game, slip: Slip) -> Miss:
    prompt = last_line(game_of(scenario.transcript).turns[slip.turn]).strip()
    due = f'ask "{prompt}"' if prompt else "read another line"
    problem = f"{when(game, slip.turn)}, the program ends. It should {due}."
    return Miss("quits-early", "The game ends too early", problem, slip.turn, len(game.output), (slip.turn, slip.right))


def _miss(slip: Slip, game: Game, tolerance: float) -> Miss:
    expected, actual = slip.difference.expected, slip.difference.actual
    right, gap = 0, 0.0
    if expected is None:
        kind = "extra-output" if slip.kind == "extra-output" else "wrong-message"
        fault, problem = "A line should not be there", "prints a line that does not belong at this point"
    elif actual is None:
        kind, fault, problem = "missing-message", "A line is missing", "leaves out a line"
    else:
        due, said = read_line(expected), read_line(actual)
        pairs = list(zip(due.numbers, said.numbers, strict=False))
        right = len(list(takewhile(lambda pair: same_value(*pair, tolerance), pairs)))
        kind = "wording" if slip.kind == "wording" and likeness(expected, actual) >= Likeness.NEAR else "wrong-message"
        if due.template == said.template and right < len(pairs):
            kind, gap = "wrong-number", min(abs(pairs[right][0] - pairs[right][1]), 10**300)
        fault, problem = "A line is not what it should be", "prints something other than what is due"
    problem = f"{when(game, slip.turn)}, the program {problem}."
    progress = slip.turn, slip.right, kind == "wrong-number", right
    return Miss(kind, fault, problem, slip.turn, slip.upto, progress, slip.difference, gap)
