"""What a program's draws can produce, found by playing it across the whole range of draws."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.judge.chance import Draws, draw_for, listed, same_every_time, tries_to_see
from grader.judge.dialogue import Dialogue
from grader.judge.prompts import prompt_of
from grader.judge.reading import Value
from grader.judge.scripted.asides import Asides, Reading
from grader.judge.scripted.given import allowed, sightings
from grader.judge.scripted.miss import Miss
from grader.plan import HIGHEST_DRAW, LOWEST_DRAW, Plan
from grader.play.game import End, Game
from grader.play.program import Program
from grader.spec.model import Chance

_MOST_LISTED = 200
"""With more values than this, only the ends of the range are looked for."""
_FORCED = 8
_TRIALS = 6
_BATCH = 100
_Inputs = Sequence[tuple[str, ...]]


@dataclass
class Variety:
    name: str
    chance: Chance
    games: list[Game] = field(default_factory=list)
    examples: dict[Value, Game] = field(default_factory=dict)
    recipes: dict[Value, float] = field(default_factory=dict)
    """For a program that draws only once: a draw that gives each value."""
    by_draw: dict[float, Value] = field(default_factory=dict)

    def add(self, games: Sequence[Game]) -> None:
        self.games += games
        for game in games:
            seen = self.shown_in(game)
            for value in seen:
                self.examples.setdefault(value, game)
            if seen and len(game.draws) == 1:
                self.recipes.setdefault(seen[0], game.drawn()[0])
                self.by_draw[game.drawn()[0]] = seen[0]

    def shown_in(self, game: Game) -> tuple[Value, ...]:
        return tuple(sighting.value for sighting in sightings(self.name, self.chance, game))

    @property
    def strays(self) -> list[Value]:
        values = self.chance.values
        return [value for value in self.examples if isinstance(value, float) or value not in values]

    @property
    def missing(self) -> list[Value]:
        values = self.chance.values
        if len(values) <= _MOST_LISTED or not isinstance(values, range):
            return [value for value in values if value not in self.examples]
        # Forced draws stop a millionth short of 0 and 1.
        slack = len(values) // 100_000 if self.is_ordered else len(values) // 10
        seen = [value for value in self.examples if isinstance(value, int)]
        return [end for end in (values[0], values[-1]) if not any(abs(value - end) <= slack for value in seen)]

    @property
    def is_ordered(self) -> bool:
        """Whether the value only rises or only falls with the one draw, so that a sweep misses nothing."""
        values = [self.by_draw[draw] for draw in sorted(self.by_draw)]
        once = all(len(game.draws) == 1 for game in self.games)
        return once and len(values) > 20 and sorted(values) in (values, values[::-1])

    def lacks(self, value: Value) -> bool:
        return bool(self.examples) and value in self.missing


def survey(asides: Asides, name: str, chance: Chance, inputs: _Inputs) -> Variety:
    found = Variety(name, chance)
    dialogue = asides.dialogue(_best_reading(asides, found, inputs))
    count = min(len(chance.values), _MOST_LISTED)
    for draws in (_sweep(count), (LOWEST_DRAW, HIGHEST_DRAW)):
        found.add(_play(dialogue, inputs, [(draw,) * _FORCED for draw in draws]))
    # Forcing every draw alike can hide a value, or end the game before it is shown.
    found.add(_play(dialogue, inputs, [()] * 20))
    if not found.examples or not any(game.draws for game in found.games):
        return found
    if any(game.end is End.LIMIT for game in found.games):
        return found  # Each further game could hang too.
    if found.missing or not found.is_ordered:
        found.add(_play(dialogue, inputs, [(draw,) for draw in _sweep(3 * count + 1)]))
    most = len(found.games) + tries_to_see(1 / count)
    while found.missing and not found.is_ordered and len(found.examples) > 1 and len(found.games) < most:
        found.add(_play(dialogue, inputs, [()] * _BATCH, first_seed=len(found.games)))
    return found


def fault_in(found: Variety, program: Program) -> tuple[Game, Miss | None] | None:
    """A game that shows what is wrong with the value. With no miss, the game's crash or hang is."""
    name, values, played = found.name, allowed(found.chance.values), f"In {len(found.games)} games"

    def shown(game: Game, kind: str, fault: str, problem: str) -> tuple[Game, Miss]:
        return game, Miss(kind, f"The {name} {fault}", problem, len(game.reads), len(game.output))

    example = next(iter(found.examples.values()), found.games[0])
    if not found.examples and example.broke:
        return example, None
    if not found.examples:
        words = found.chance.shown.replace(f"{{{name}}}", "…")
        return shown(example, "missing-message", "is never shown", f'{played}, it never says "{words}".')
    if len(found.examples) == 1:
        return shown(example, "not-random", "is not random", f"{played}, it was always {next(iter(found.examples))}.")
    if found.strays:
        stray = found.strays[0]
        return shown(found.examples[stray], "out-of-range", "is out of range", f"It was {stray}, and must be {values}.")
    if found.missing and (hung := next((game for game in found.games if game.end is End.LIMIT), None)):
        return hung, None
    if found.missing:
        problem = f"{played}, it was never {listed(found.missing)}. It can be {values}."
        return shown(example, "range-short", "misses some of its values", problem)
    if games := same_every_time(program, example.plan, found.shown_in):
        problem = "Its generator is given a fixed seed, so every game draws the same."
        return shown(games[0], "not-random", "is not random", problem)
    return None


def met_a_late_question(game: Game) -> bool:
    """Under some draws a game ends early, and a line meant as a move then answers whatever it asks after its end."""
    prompts = list(map(prompt_of, game.turns[:-1]))
    return len(prompts) > 1 and prompts[-1] not in prompts[:-1]


def _best_reading(asides: Asides, found: Variety, inputs: _Inputs) -> Reading:
    """The first under which most games show the value."""

    def trial(reading: Reading) -> list[Game]:
        scripts = [(draw,) * _FORCED for draw in _sweep(_TRIALS)]
        plans = (Plan(lines, draws, scored=False) for draws in scripts for lines in inputs)
        return asides.dialogue(reading).play_all(plans)

    def showing(games: list[Game]) -> int:
        return sum(bool(found.shown_in(game)) and not game.broke for game in games)

    games = trial(asides.reading)
    most = showing(games)
    if 2 * most > len(games) or any(game.end in (End.LIMIT, End.SKIPPED) for game in games):
        return asides.reading
    best = asides.reading
    for reading in asides.other_readings(games[0], lambda reading: trial(reading)[0]):
        if (count := showing(trial(reading))) > most:
            best, most = reading, count
    return best


def _sweep(count: int) -> list[float]:
    return [draw_for(index, count) for index in range(count)]


def _play(dialogue: Dialogue, inputs: _Inputs, scripts: Sequence[Draws], first_seed: int = 0) -> list[Game]:
    plans = [Plan(lines, draws, first_seed + index) for index, draws in enumerate(scripts) for lines in inputs]
    return [game for game in dialogue.play_all(plans) if game.end is not End.SKIPPED]
