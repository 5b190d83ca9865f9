"""The referee of Treasure Hunt.

It forces the draws to see every chest, fits a model of the program's moves and distance to a set of walks, and
then judges every game by that model. So a wrong move costs `moves`, and not the distances that follow from it.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from grader.api import Game, Plan, Program, Spec, UserError, Verdict
from grader.exercises.treasure_hunt import routes
from grader.exercises.treasure_hunt.case import Case, Fault, report
from grader.exercises.treasure_hunt.chests import Survey, judge_chest
from grader.exercises.treasure_hunt.endings import Endings, lost_at_once, won_at_once
from grader.exercises.treasure_hunt.model import Model, fit
from grader.exercises.treasure_hunt.reading import PLACES
from grader.exercises.treasure_hunt.redrawing import judge_redrawing
from grader.exercises.treasure_hunt.rules import ORIGIN, Rules, reach, retell, shown
from grader.exercises.treasure_hunt.samples import judge_samples, note_other_input
from grader.exercises.treasure_hunt.table import Table, Walk, World
from grader.exercises.treasure_hunt.vocabulary import learn_endings
from grader.exercises.treasure_hunt.walking import distance_faults, move_faults, repeated_keys, unasked_moves

__all__ = ["arrange", "referee", "retell"]

_PROBES = 5
_EXPLORED_WORLDS = 4


def referee(program: Program, spec: Spec, verdict: Verdict) -> None:
    table = Table(program, Rules.of(spec), verdict)
    probes = _probe(table)
    judge_redrawing(table, probes, verdict)
    survey = Survey(table, _outcomes(table, probes))
    worlds = survey.play_forced()
    if not any(walk.moves for world in worlds for walk in table.walks[world]):
        for probe in probes[:1]:
            if not probe.game.broke:
                verdict.fail([check.id for check in spec.checks if check.id != "runs"], "no-game", probe.game)
        return
    model, explored = _learn(table, survey, worlds)
    verdict.describe = lambda game: _setting(game, survey)
    _play_to_win(table, survey, model, explored)
    false_starts = [] if model.loose_win else survey.unplace_false_starts()
    judge_chest(_as_seeded(survey, model, probes), model, verdict)

    cases = [
        Case(walk, model.path(walk), chests) for world, chests in survey.chests.items() for walk in table.walks[world]
    ]
    endings = Endings(table.rules, cases, verdict)
    asks_once = all(len(case.walk.moves) <= 1 for case in cases)

    def faults_in(some: Sequence[Case]) -> list[Fault]:
        if asks_once and (unasked := unasked_moves(some)):
            return [*distance_faults(model, some, verdict), *(lost_at_once(some) or unasked)]
        found = [*move_faults(model, some, verdict), *distance_faults(model, some, verdict), *endings.faults(some)]
        return sorted([*repeated_keys(table.keyboard, some), *found], key=lambda fault: fault.step)

    too_soon = [won_at_once(case) for case in cases if case.walk.world in false_starts[:1]]
    report([*faults_in(cases), *too_soon], table.rules, verdict)
    judge_samples(survey, model, faults_in, verdict)
    if not verdict.failed("moves"):
        note_other_input(table, explored[0], verdict)


def arrange(program: Program, spec: Spec, given: Mapping[str, Any]) -> Plan:
    """Draws that put the chest where `given` asks."""
    if list(given) != ["chest"] or not isinstance(given["chest"], list) or len(given["chest"]) != 2:
        raise UserError("In Treasure Hunt the chest can be chosen, as in: --given chest=2,3")
    chest = (given["chest"][0], given["chest"][1])
    table = Table(program, Rules.of(spec), Verdict(spec))
    survey = Survey(table, _outcomes(table, _probe(table)))
    model, _ = _learn(table, survey, survey.play_forced())
    while survey.world_with(chest) is None and survey.widen(model):
        pass
    world = survey.world_with(chest)
    if world is None or survey.chest_of(world) is None:
        raise UserError(f"No draws were found that make this program put its chest at {shown(chest)}.")
    return Plan(draws=world.draws, seed=world.seed)


def _probe(table: Table, keep_seeds: bool = False) -> list[Walk]:
    first_walk = routes.locating(table.rules.edge)[0]
    return table.play(((World((), seed, keep_seeds), first_walk) for seed in range(_PROBES)), keep=False)


def _outcomes(table: Table, probes: Sequence[Walk]) -> list[int]:
    """What the draws before the first move choose between, when none is made again."""
    starts = [probe.game.draws[: table.opening_draws(probe.game)] for probe in probes]
    return [draw.outcomes for draw in min(starts, key=len, default=())][:500]


def _learn(table: Table, survey: Survey, worlds: Sequence[World]) -> tuple[Model, list[World]]:
    """The model, and the worlds that were explored for it. Every world's chest is then located."""
    _find_the_distance(table, worlds[:: len(worlds) // 8 + 1])
    explored = _varied(table, worlds)
    rules = table.rules
    scripted = [rules.moves_of(scenario) for scenario in rules.spec.scenarios_of("moves")]
    table.play(
        (world, moves)
        for turn, world in enumerate(explored)
        for moves in (*routes.exploring(rules.edge, turn), *scripted[turn :: len(explored)])
    )
    learn_endings(table)
    model = fit(rules, {world: table.walks[world] for world in explored})
    survey.locate(model, worlds)
    survey.forget_if_mute(model)
    return model, explored


def _find_the_distance(table: Table, some: Sequence[World]) -> None:
    """Among several numbers in the program's own words, the distance is the one that behaves like it."""
    right = Model(table.rules)

    def behaves(walk: Walk) -> bool:
        under_way = [turn for step, turn in enumerate(walk.turns) if step not in walk.announced]
        return all(turn.distance is not None for turn in under_way) and bool(right.by_distance([walk]))

    walks = [table.walks[world][0] for world in some]
    if all(map(behaves, walks)):
        return
    for reader in map(table.reader_of, PLACES):
        if all(behaves(table.reread(walk, reader)) for walk in walks):
            table.read_with(reader)
            return


def _varied(table: Table, worlds: Sequence[World]) -> list[World]:
    """A world for each quarter of the cave, as far as can be told before the model is known."""
    right, rules = Model(table.rules), table.rules
    playable = [world for world in worlds if table.walks[world][0].moves] or list(worlds)
    quarters: dict[tuple[bool, bool], World] = {}
    spaced = [playable[int((0.23 + index * 0.618034) % 1 * len(playable))] for index in range(40)]
    for world in spaced:
        chests = right.by_distance(table.walks[world])
        if len(chests) == 1 and 0 < abs(chests[0][0]) != abs(chests[0][1]) > 0 and reach(chests[0]) <= rules.chest_edge:
            quarters.setdefault((chests[0][0] > 0, chests[0][1] > 0), world)
        if len(quarters) == _EXPLORED_WORLDS:
            break
    return list(dict.fromkeys([*quarters.values(), *spaced]))[:_EXPLORED_WORLDS]


def _play_to_win(table: Table, survey: Survey, model: Model, explored: Sequence[World]) -> None:
    """Onto the chest from each side, onto the farthest chests, and over every other cell first."""
    edge = table.rules.edge
    placed = {chest: world for world in (*survey.chests, *explored) if (chest := survey.chest_of(world))}
    chests = sorted(placed.keys() - {ORIGIN}, key=lambda cell: (placed[cell] not in explored, -reach(cell), cell))
    orders: list[tuple[World, str]] = []
    for chest in chests:
        moves = routes.onto(chest, "UDLR"[len(orders) % 4], model.steps, max(edge - 1, min(reach(chest), edge)))
        if moves:
            orders.append((placed[chest], moves))
        if len(orders) == 2 * _EXPLORED_WORLDS:
            break
    if not model.wrong_moves:
        orders += [(placed[chest], routes.tour(chest, edge)) for chest in chests[:2]]
    table.play(orders)


def _as_seeded(survey: Survey, model: Model, probes: Sequence[Walk]) -> Survey:
    """The chests as the student sees them: a constant seed is left alone here, and taken over elsewhere."""
    table = survey.table
    if not any(probe.game.seeds for probe in probes) or not table.program.has_constant_seed(table.opening):
        return survey
    seeded = Survey(table, _outcomes(table, _probe(table, keep_seeds=True)), keep_seeds=True)
    seeded.locate(model, seeded.play_forced())
    return seeded


def _setting(game: Game, survey: Survey) -> str:
    plan = game.plan
    world = next((w for w in survey.chests if (w.seed, w.keep_seeds) == (plan.seed, plan.keep_seeds)), None)
    chest = world and survey.chest_of(world)
    return f"The chest was at {shown(chest)}." if chest else ""
