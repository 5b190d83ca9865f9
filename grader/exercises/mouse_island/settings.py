"""The spec's settings. A variant that cannot be played is refused."""

from collections.abc import Mapping
from typing import Any

from grader.api import RowReader, Spec, UserError, Vocabulary, setting_error, shapes
from grader.exercises.mouse_island.island import DIRECTIONS, Fate, Island, ring

_DIRECTION_WORDS = dict(zip(DIRECTIONS, ("right_words", "left_words", "up_words", "down_words"), strict=True))
_ENDING_WORDS = {Fate.ESCAPE: "escape_words", Fate.FALL: "fall_words", Fate.STUCK: "stuck_words"}
_ENDING_CLUES = {Fate.ESCAPE: "escape_clues", Fate.FALL: "fall_clues", Fate.STUCK: "stuck_clues"}
_WORD_LISTS = (*_DIRECTION_WORDS.values(), *_ENDING_WORDS.values(), *_ENDING_CLUES.values(), "denial_words")

SETTINGS = {
    "edge": shapes.Number(4, 20, whole=True),
    "shore_is_land": shapes.Flag(),
    "bridges": shapes.ListOf(shapes.ListOf(shapes.Anything())),
    # The shares leave room for chance on either side of a quarter.
    "least_share": shapes.Number(1, 23),
    "most_share": shapes.Number(27, 99),
    **dict.fromkeys(_WORD_LISTS, shapes.ListOf(shapes.Text())),
}


def check_spec(spec: Spec) -> None:
    settings = spec.settings
    for bridge in settings["bridges"]:
        if len(bridge) != 2 or any(type(part) is not int for part in bridge) or ring(bridge) != 1:
            problem = f"The bridge {list(bridge)} is not on the shore. Give it in units of `edge`, such as [0, -1]."
            raise setting_error(spec, "bridges", problem)
    if not any(settings["shore_is_land"] or 0 in bridge for bridge in Island.of(settings).bridges):
        problem = "No bridge can be reached. Add one in the middle of a side to `bridges`, such as [0, 1]."
        raise setting_error(spec, "bridges", problem)
    for name in _DIRECTION_WORDS.values():
        if not settings[name]:
            raise setting_error(spec, name, f"`{name}` needs at least the word that the samples use.")
    for scenario in (scenario for scenario in spec.scenarios if scenario.check == "sample"):
        walk = scenario.given.get("walk")
        if not isinstance(walk, str) or not walk or not set(walk) <= DIRECTIONS.keys():
            problem = "Each scenario of `sample` needs its steps as R, L, U and D: `given: {walk: RRLUR}`."
        elif not scenario.transcript or not scenario.inputs or not scenario.inputs[-1].isdecimal():
            problem = f"The scenario with the walk {walk} needs a transcript in which N is typed, such as «5»."
        elif len(scenario.transcript.rpartition("»")[2].strip().splitlines()) <= len(walk):
            problem = f"The transcript of the walk {walk} needs a line for each step, and then its ending."
        else:
            continue
        raise UserError(f"{spec.path}: {problem}")


def direction_names(settings: Mapping[str, Any]) -> dict[str, str]:
    """How the samples write each of R, L, U and D."""
    return {letter: str(settings[name][0]) for letter, name in _DIRECTION_WORDS.items()}


def row_reader(settings: Mapping[str, Any]) -> RowReader:
    """A row's names are its directions, as R, L, U and D."""
    letters = {str(word).lower(): letter for letter, name in _DIRECTION_WORDS.items() for word in settings[name]}
    return RowReader(letters | {name.lower(): letter for letter, name in direction_names(settings).items()})


def vocabulary(settings: Mapping[str, Any]) -> Vocabulary[Fate]:
    words, clues = ({fate: settings[name] for fate, name in each.items()} for each in (_ENDING_WORDS, _ENDING_CLUES))
    return Vocabulary(words, clues, settings["denial_words"])
