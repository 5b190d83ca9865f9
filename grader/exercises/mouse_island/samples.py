"""Finds the game that stands for each sample run: the sample's own walk, or else a like one."""

from collections.abc import Iterator

from grader.api import Scenario, Spec
from grader.exercises.mouse_island.island import DIRECTIONS, LETTERS, Island
from grader.exercises.mouse_island.moves import Gait
from grader.exercises.mouse_island.player import Order, Player, noise
from grader.exercises.mouse_island.reading import Walk
from grader.exercises.mouse_island.steering import Route, Steering
from grader.exercises.mouse_island.transcripts import fate_of, path_of, retold, samples_of


def play_samples(spec: Spec, player: Player, gait: Gait, steering: Steering) -> list[tuple[Scenario, Walk]]:
    """A sample whose ending the mouse can never reach is left out, unless that goes for all of them."""
    island = Island.of(spec.settings)
    found = [
        pair
        for scenario in samples_of(spec)
        if (pair := _steered(spec, island, scenario, gait, steering))
        or (pair := _come_across(spec, island, scenario, gait, player))
    ]
    return found or [
        (scenario, *player.walk([Order(int(scenario.inputs[-1]), noise(0, 80))])) for scenario in samples_of(spec)[:1]
    ]


def _steered(
    spec: Spec, island: Island, scenario: Scenario, gait: Gait, steering: Steering
) -> tuple[Scenario, Walk] | None:
    limit = int(scenario.inputs[-1])
    for letters in _images(scenario.given["walk"]):
        moves = [move for letter in letters if (move := gait.move_for(letter))]
        if len(moves) == len(letters) and island.first_end(path_of(letters), limit) == (
            len(letters),
            fate_of(scenario),
        ):
            (walk,) = steering.follow([Route((*moves, *moves[-1:] * limit), limit, len(moves))])
            if walk:
                return retold(spec, scenario, letters, limit) if letters != scenario.given["walk"] else scenario, walk
    return None


def _come_across(
    spec: Spec, island: Island, scenario: Scenario, gait: Gait, player: Player
) -> tuple[Scenario, Walk] | None:
    """The shortest walk so far that should have had the sample's ending."""
    for walk in sorted(player.walks, key=lambda walk: len(walk.steps)):
        letters = "".join(letter or "?" for letter in gait.letters(walk))
        if len(letters) > 2 and "?" not in letters:
            # One that stops a step short is still that sample.
            letters += letters[-1] * (len(letters) == walk.limit - 1)
            step, fate = island.first_end(path_of(letters), walk.limit) or (0, None)
            if fate is fate_of(scenario):
                return retold(spec, scenario, letters[:step], walk.limit), walk
    return None


def _images(walk: str) -> Iterator[str]:
    """The walk itself, and then mirrored and turned."""
    for swap in (1, -1):
        for across, up in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            shifts = (DIRECTIONS[letter][::swap] for letter in walk)
            yield "".join(LETTERS[x * across, y * up] for x, y in shifts)
