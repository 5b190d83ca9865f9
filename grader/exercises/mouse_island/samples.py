"""The sample runs. Each is played with its own walk, or else with a like one that the program can take."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.api import Read, Scenario, Spec, Verdict, last_line
from grader.exercises.mouse_island.faults import Fault
from grader.exercises.mouse_island.island import DIRECTIONS, LETTERS, Fate, Island
from grader.exercises.mouse_island.moves import Gait
from grader.exercises.mouse_island.player import Player
from grader.exercises.mouse_island.reading import Walk
from grader.exercises.mouse_island.steering import Steering
from grader.exercises.mouse_island.transcripts import fate_of, path_of, retold, samples_of, up_to_step

_MOST_EARLY_QUESTIONS = 2


class Sample(NamedTuple):
    scenario: Scenario
    walk: Walk


def play_samples(spec: Spec, player: Player, gait: Gait, steering: Steering) -> list[Sample]:
    """A sample whose ending the mouse can never reach is left out, unless that goes for all of them."""
    scenarios = samples_of(spec)
    found = [_steered(spec, each, steering) or _come_across(spec, each, gait, player) for each in scenarios]
    return [sample for sample in found if sample] or [
        Sample(scenario, *player.roam(1, int(scenario.inputs[-1]))) for scenario in scenarios[:1]
    ]


def judge_sample(sample: Sample, opening: int, faults: Sequence[Fault], verdict: Verdict) -> None:
    scenario, walk = sample
    game, transcript = walk.game, scenario.transcript
    shown = [fault for fault in faults if fault.account.walk is walk]
    because = shown[0].finding if shown else None
    if not game.reads and verdict.failed("limit-not-read"):
        because = "limit-not-read"
    if astray := [fault.step for fault in shown if fault.check != "steps"]:
        # What follows a wrong ending is neither wording nor extra output.
        transcript = up_to_step(scenario, min(astray))
    verdict.sample(
        scenario.check,
        _with_questions(transcript, walk, opening),
        game,
        because=because,
        opening=opening,
    )


def _with_questions(transcript: str, walk: Walk, opening: int) -> str:
    """A question between N and the first step is still one before the game. A later prompt is an extra line."""
    asked = list(zip(walk.game.turns, walk.game.reads, strict=False))[opening + 1 :]
    early = [(turn, read) for turn, read in asked if walk.steps and read.at < walk.steps[0].end]
    head, typed, rest = transcript.rpartition("»\n")
    questions = (f"{last_line(turn)}«{read.text}»\n" for turn, read in early[:_MOST_EARLY_QUESTIONS])
    lines = rest.splitlines(keepends=True)
    for read, steps in reversed(_waits(walk)):
        if steps < len(lines):
            lines.insert(steps, f"«{read.text}»\n")
    return head + typed + "".join([*questions, *lines])


def _waits(walk: Walk) -> list[tuple[Read, int]]:
    """Each wait for Enter between a step and the walk's next line, with the number of steps shown by then."""
    ends, output = [step.end for step in walk.steps], walk.game.output
    later = [(read, bisect_right(ends, read.at)) for read in walk.game.reads if ends and read.at >= ends[0]]
    prompts = {output[ends[steps - 1] : read.at] for read, steps in later if steps < len(ends)}
    return [(read, steps) for read, steps in later if output[ends[steps - 1] : read.at] in prompts]


def _steered(spec: Spec, scenario: Scenario, steering: Steering) -> Sample | None:
    island, limit, own = Island.of(spec.settings), int(scenario.inputs[-1]), scenario.given["walk"]
    for letters in dict.fromkeys(_images(own)):
        alike = island.first_end(path_of(letters), limit) == (len(letters), fate_of(scenario))
        if alike and (walk := steering.spell(letters, limit)):
            return Sample(scenario if letters == own else retold(spec, scenario, letters, limit), walk)
    return None


def _come_across(spec: Spec, scenario: Scenario, gait: Gait, player: Player) -> Sample | None:
    """The shortest walk so far that should have had the sample's ending."""
    island = Island.of(spec.settings)
    for walk in sorted(player.walks, key=lambda walk: len(walk.steps)):
        letters = "".join(letter or "?" for letter in gait.letters(walk))
        if len(letters) > 2 and "?" not in letters:
            # One that stops a step short is still that sample.
            letters += letters[-1] * (len(letters) == walk.limit - 1)
            step, fate = island.first_end(path_of(letters), walk.limit) or (0, None)
            if fate is fate_of(scenario) and (fate is Fate.STUCK or step < walk.limit - 1):
                return Sample(retold(spec, scenario, letters[:step], walk.limit), walk)
    return None


def _images(walk: str) -> Iterator[str]:
    """The walk itself, and then mirrored and turned."""
    for swap in (1, -1):
        for across, up in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            shifts = (DIRECTIONS[letter][::swap] for letter in walk)
            yield "".join(LETTERS[x * across, y * up] for x, y in shifts)
