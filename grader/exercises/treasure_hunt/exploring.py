"""Plays the games from which a program is understood: a few if it is right, and more if it is not."""

from collections.abc import Sequence

from grader.api import Cell, World
from grader.exercises.treasure_hunt import routes
from grader.exercises.treasure_hunt.chests import Chests
from grader.exercises.treasure_hunt.formulas import ON_THE_CHEST
from grader.exercises.treasure_hunt.model import Evidence, Model, fit, weighed
from grader.exercises.treasure_hunt.reading import PLACES, Reader
from grader.exercises.treasure_hunt.rules import ORIGIN, WIN, reach
from grader.exercises.treasure_hunt.table import Table, Walk

_PROBES = 3
_EXPLORED_WORLDS = 4
_TOURS = 2


def probe(table: Table, keep_seeds: bool = False) -> list[Walk]:
    """Games left to chance, from which the table learns to read the program."""
    moves = routes.locating(table.rules.edge)[0]
    walks = list(table.try_out([(World((), seed, keep_seeds), moves) for seed in range(_PROBES)]).values())
    if going := [walk for walk in walks if len(walk.moves) > 2]:
        table.idle = frozenset.intersection(*(frozenset(turn.lines) for walk in going for turn in walk.turns[1:3]))
    # Among several numbers in the program's own words, the distance is the one that behaves like it.
    right, by_words = Model(table.rules), table.reader
    for place in PLACES:
        table.reader = Reader(table.rules, place) if place is not None else by_words
        reread = [table.read(walk.world, moves, walk.game) for walk in walks]
        if all(None not in walk.distances and right.by_distance([walk]) for walk in reread):
            return reread
    table.reader = by_words
    return [table.read(walk.world, moves, walk.game) for walk in walks]


def explore(chests: Chests, worlds: Sequence[World]) -> Model:
    """The model of the program. Each of these worlds has its chest located by it."""
    table, rules = chests.table, chests.table.rules
    explored = _varied(table, worlds)
    _play_to_win(table, Model(rules), explored)
    scripted = [rules.moves_of(scenario) for scenario in rules.spec.scenarios_of("moves")]
    table.play(
        (explored[turn % len(explored)], moves)
        for turn in range(_EXPLORED_WORLDS)
        for moves in (*routes.leaving(rules.edge, turn), *scripted[turn::_EXPLORED_WORLDS])
    )
    model = weighed(Model(rules), _evidence(table, explored))
    if not model or model.cost or model.wins is not ON_THE_CHEST:
        for turn, world in enumerate(explored):
            table.play((world, moves) for moves in routes.exploring(rules.edge, turn))
        model = fit(rules, _evidence(table, explored))
        # Wrong moves may reach none of these chests, and yet have come upon another.
        if not model.wins and (won := [world for world in worlds if _is_won(chests.first_walk(world))]):
            model = fit(rules, _evidence(table, [*explored, won[0]]))
    chests.locate(model, worlds)
    located = [world for world in worlds if chests.secret_of(world)]
    farthest = sorted(located, key=lambda world: -sum(map(abs, chests.secrets[world][0])))
    _play_to_win(table, model, [*explored, *farthest[:_EXPLORED_WORLDS]])
    walks = [walk for world in worlds for walk in table.walks_in(world)]
    shows_distance = any(turn.distance is not None for walk in walks for turn in walk.turns)
    if not (shows_distance or model.names_wins or any(len(walk.moves) > 1 for walk in walks)):
        # A program that only reads a line and ends would seem to hide its chest under the first step.
        chests.secrets = dict.fromkeys(chests.secrets, Model(rules).locate(()))
    return model


def _is_won(walk: Walk) -> bool:
    return bool(walk.stop and WIN in walk.named(walk.stop))


def _evidence(table: Table, worlds: Sequence[World]) -> Evidence:
    return {world: table.walks_in(world) for world in worlds}


def _varied(table: Table, worlds: Sequence[World]) -> list[World]:
    """A world for each quarter of the cave, as far as can be told before the model is known."""
    right = Model(table.rules)
    playable = [world for world in worlds if table.walks_in(world)[0].moves] or list(worlds)
    spaced = [playable[int((0.23 + index * 0.618034) % 1 * len(playable))] for index in range(40)]
    quarters: dict[tuple[bool, bool], World] = {}
    for world in dict.fromkeys(spaced):
        cells = right.by_distance(table.walks_in(world))
        x, y = cells[0] if len(cells) == 1 else ORIGIN
        if x and y and abs(x) != abs(y) and reach((x, y)) <= table.rules.chest_edge:
            quarters.setdefault((x > 0, y > 0), world)
    return list(dict.fromkeys([*quarters.values(), *spaced]))[:_EXPLORED_WORLDS]


def _play_to_win(table: Table, model: Model, worlds: Sequence[World]) -> None:
    """Onto the chest from each side in turn, and in two worlds over every other cell first."""
    edge = table.rules.edge
    placed: dict[Cell, World] = {}
    for world in worlds:
        cells = model.locate(table.walks_in(world))
        if len(cells) == 1 and cells[0] != ORIGIN:
            placed.setdefault(cells[0], world)
    orders = [
        (world, routes.onto(chest, "UDLR"[turn % 4], model.steps, max(edge - 1, min(reach(chest), edge))))
        for turn, (chest, world) in enumerate(placed.items())
    ]
    tours = [(world, routes.tour(chest, edge)) for chest, world in list(placed.items())[:_TOURS]]
    table.play((world, moves) for world, moves in (*orders, *([] if model.wrong_moves else tours)) if moves)
