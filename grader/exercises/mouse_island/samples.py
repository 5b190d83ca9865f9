"""The sample runs. Each is played with its own walk, or else with a like one that the program can take."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.api import Difference, Fault, Game, Scenario, Spec, Verdict, fold, last_line, side_answers, unfold
from grader.exercises.mouse_island.island import DIRECTIONS, LETTERS, Fate, Island
from grader.exercises.mouse_island.moves import Gait
from grader.exercises.mouse_island.player import Guide, Player
from grader.exercises.mouse_island.reading import Walk
from grader.exercises.mouse_island.transcripts import fate_of, path_of, retold, samples_of, up_to_step

_KEEPS_FROM_AN_ENDING = ("not-random", "direction-missing", "move-wrong", "limit-not-read")


class Sample(NamedTuple):
    scenario: Scenario
    walk: Walk | None
    """None if the mouse never comes to the sample's ending."""


def play_samples(spec: Spec, player: Player, guide: Guide) -> list[Sample]:
    scenarios = samples_of(spec)
    samples = [_led(spec, each, guide) or _come_across(spec, each, guide.gait, player.walks) for each in scenarios]
    if any(sample.walk for sample in samples):
        return samples
    return [Sample(scenario, *player.roam(1, int(scenario.inputs[-1]))) for scenario in scenarios[:1]]


def judge_samples(samples: Sequence[Sample], opening: int, faults: Sequence[Fault], verdict: Verdict) -> None:
    """A mistake that shows in a sample's walk, or that keeps the mouse from its ending, costs the sample too."""
    for scenario, walk in samples:
        if walk is None:
            # With no such mistake it is the grader that could not lead the mouse there, which costs nothing.
            if finding := next(filter(verdict.found, _KEEPS_FROM_AN_ENDING), None):
                verdict.fail(scenario.check, finding)
            continue
        shown = [fault for fault in faults if fault.game is walk.game]
        because = shown[0].finding if shown else None
        if not walk.game.reads and verdict.found("limit-not-read"):
            because = "limit-not-read"
        # What follows a wrong ending is neither wording nor extra output.
        astray = [fault.values["step"] for fault in shown if "steps" not in fault.checks]
        transcript = up_to_step(scenario, min(astray)) if astray else scenario.transcript
        game = _without_side_questions(scenario.check, walk, opening, verdict)
        verdict.sample(scenario.check, transcript, game, because=because)


def _without_side_questions(check: str, walk: Walk, opening: int, verdict: Verdict) -> Game:
    """Questions before the first step and after the last are free. One between the steps is an extra line."""
    ends = walk.step_ends or [0]
    game, first, last = unfold(walk.game, ends[0], ends[-1])
    for read, turn in zip(game.reads, game.turns, strict=False):
        if first <= read.at < (last or 0) and (side_answers(turn) or not turn.endswith("\n")):
            verdict.fail(
                check, "extra-output", game, half=True, upto=read.at, difference=Difference(None, last_line(turn))
            )
            break
    return fold(game, set(range(len(game.reads))) - {opening})


def _led(spec: Spec, scenario: Scenario, guide: Guide) -> Sample | None:
    island, limit, own = Island.of(spec.settings), int(scenario.inputs[-1]), scenario.given["walk"]
    for letters in dict.fromkeys(_images(own)):
        alike = island.first_end(path_of(letters), limit) == (len(letters), fate_of(scenario))
        if alike and (walk := guide.spell(letters, limit)):
            return Sample(scenario if letters == own else retold(spec, scenario, letters, limit), walk)
    return None


def _come_across(spec: Spec, scenario: Scenario, gait: Gait, walks: Sequence[Walk]) -> Sample:
    """The shortest walk so far that should have had the sample's ending."""
    island = Island.of(spec.settings)
    for walk in sorted(walks, key=lambda walk: len(walk.steps)):
        letters = "".join(letter or "?" for letter in gait.letters(walk))
        if len(letters) > 2 and "?" not in letters:
            # One that stops a step short is still that sample.
            letters += letters[-1] * (len(letters) == walk.limit - 1)
            step, fate = island.first_end(path_of(letters), walk.limit) or (0, None)
            if fate is fate_of(scenario) and (fate is Fate.STUCK or step < walk.limit - 1):
                return Sample(retold(spec, scenario, letters[:step], walk.limit), walk)
    return Sample(scenario, None)


def _images(walk: str) -> Iterator[str]:
    """The walk itself, and then mirrored and turned."""
    for swap in (1, -1):
        for across, up in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            shifts = (DIRECTIONS[letter][::swap] for letter in walk)
            yield "".join(LETTERS[x * across, y * up] for x, y in shifts)
