"""Refuses a variant that cannot be played, and says why."""

from typing import NoReturn

from grader.api import Spec, UserError
from grader.exercises.mouse_island.island import DIRECTIONS, Island, ring
from grader.exercises.mouse_island.tokens import DIRECTION_SETTINGS

_EDGES = range(4, 21)


def check_settings(spec: Spec) -> None:
    def refuse(problem: str) -> NoReturn:
        raise UserError(f"{spec.path}: {problem}")

    settings = spec.settings
    if settings["edge"] not in _EDGES:
        refuse(f"`edge` must be from {_EDGES[0]} to {_EDGES[-1]}, not {settings['edge']}.")
    for bridge in settings["bridges"]:
        if len(bridge) != 2 or any(type(part) is not int for part in bridge) or ring(bridge) != 1:
            refuse(f"The bridge {list(bridge)} is not on the shore. Give it in units of `edge`, such as [0, -1].")
    island = Island.of(settings)
    if not any(settings["shore_is_land"] or 0 in bridge for bridge in island.bridges):
        refuse("No bridge can be reached. Add one in the middle of a side to `bridges`, such as [0, 1].")
    if not 0 < settings["least_share"] <= 23 or not 27 <= settings["most_share"] < 100:
        refuse("`least_share` must be from 1 to 23 and `most_share` from 27 to 99, to leave room for chance.")
    for name in DIRECTION_SETTINGS.values():
        if not settings[name]:
            refuse(f"`{name}` needs at least the word that the samples use.")
    for scenario in spec.scenarios:
        walk = scenario.given.get("walk")
        if not isinstance(walk, str) or not walk or not set(walk) <= DIRECTIONS.keys():
            refuse(f"Each scenario of `{scenario.check}` needs its steps as R, L, U and D: `given: {{walk: RRLUR}}`.")
        if not scenario.transcript or not scenario.inputs or not scenario.inputs[-1].isdecimal():
            refuse(f"The scenario with the walk {walk} needs a transcript in which N is typed, such as «5».")
        if len(scenario.transcript.rpartition("»")[2].strip().splitlines()) <= len(walk):
            refuse(f"The transcript of the walk {walk} needs a line for each step, and then its ending.")
