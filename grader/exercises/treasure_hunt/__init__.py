"""The referee of Treasure Hunt.

It forces the draws to see where the chest can be, fits a model of the program's moves and distance to a set of walks,
and then judges every game by that model. So a wrong move costs `moves`, and not the distances that follow from it.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from grader.api import Fault, Game, Plan, Program, Spec, UserError, Verdict
from grader.exercises.treasure_hunt.case import Case
from grader.exercises.treasure_hunt.chests import Chests, judge_chest, judge_redrawing
from grader.exercises.treasure_hunt.endings import Endings, asks_once
from grader.exercises.treasure_hunt.exploring import explore, probe
from grader.exercises.treasure_hunt.formulas import ON_THE_CHEST, UNKNOWN
from grader.exercises.treasure_hunt.model import Model
from grader.exercises.treasure_hunt.rules import SETTINGS, WIN, Rules, check_spec, retell, shown
from grader.exercises.treasure_hunt.samples import judge_sample, note_other_input, play_samples
from grader.exercises.treasure_hunt.table import Table
from grader.exercises.treasure_hunt.walking import distance_faults, ended_by_a_key, move_faults

__all__ = ["SETTINGS", "arrange", "check_spec", "referee", "retell"]


def referee(program: Program, spec: Spec, verdict: Verdict) -> None:
    table = Table(program, Rules.of(spec))
    probes = probe(table)
    judge_redrawing(table, probes, verdict)
    chests = Chests(table, probes)
    worlds = chests.start()
    if not any(chests.first_walk(world).moves for world in worlds):
        if probes and not probes[0].game.broke:
            verdict.fail([check.id for check in spec.checks if check.id != "runs"], "no-game", probes[0].game)
        return
    model = explore(chests, worlds)
    verdict.describe = lambda game: _setting(game, chests)
    has_constant_seed = any(each.game.seeds for each in probes) and program.has_constant_seed(table.keyboard.opening)
    judge_chest(_as_seeded(table, model) if has_constant_seed else chests, model, verdict)
    samples = list(play_samples(chests, model))
    faults = _judge_walks(chests, model, verdict)
    verdict.add(*faults)
    for sample in samples:
        judge_sample(sample, table, faults, verdict)
    if not verdict.lost("moves"):
        note_other_input(table, max(worlds, key=lambda world: len(chests.first_walk(world).moves)), verdict)
    if _only_prints(table):
        verdict.review("canned")


def arrange(program: Program, spec: Spec, given: Mapping[str, Any]) -> Plan:
    """Draws that put the chest where `given` asks."""
    if list(given) != ["chest"] or not isinstance(given["chest"], list) or len(given["chest"]) != 2:
        raise UserError("In Treasure Hunt the chest can be chosen, as in: --given chest=2,3")
    chest = (given["chest"][0], given["chest"][1])
    table = Table(program, Rules.of(spec))
    chests = Chests(table, probe(table))
    world = chests.seek(explore(chests, chests.start()), chest)
    if world is None or chests.secret_of(world) is None:
        raise UserError(f"No draws were found that make this program put its chest at {shown(chest)}.")
    return Plan(draws=world.draws, seed=world.seed)


def _judge_walks(chests: Chests, model: Model, verdict: Verdict) -> list[Fault]:
    table = chests.table
    false_starts = chests.unplace_false_starts() if model.wins is ON_THE_CHEST else []
    cases = [
        Case(table.rules, walk, model.path(walk), cells)
        for world, cells in chests.secrets.items()
        for walk in table.walks_in(world)
    ]
    if _follows_the_game(cases, table):
        verdict.hold("distance")
    elif table.redraws:  # its numbers owe nothing to the player, so they show nothing of its moves or endings
        return [Fault("chest-redrawn", ("distance",))]
    faults = list(distance_faults(model, cases))
    if all(len(case.walk.moves) <= 1 for case in cases) and (unasked := asks_once(cases)):
        return faults + unasked
    if model.formula is not UNKNOWN or any(case.walk.stop for case in cases):
        verdict.hold("moves")
    for case in (case for case in cases if case.walk.world in false_starts[:1]):
        faults.append(case.fault("win", "win-one-axis", 0, {"said": table.rules.ending_lines[WIN]}))
    cut_short = ended_by_a_key(cases)
    cases = [case for case in cases if case not in cut_short]
    moves = [*cut_short.values(), *move_faults(model, cases, table.keyboard.repeats)]
    return [*moves, *faults, *Endings(cases, model.wins, table.reader.vocabulary).faults(verdict)]


def _follows_the_game(cases: Sequence[Case], table: Table) -> bool:
    """A number that neither the player nor the chest changes is no distance, nor is one drawn afresh on each turn."""
    shown = {case.walk.distances for case in cases if None not in case.walk.distances[:2] and case.walk.distances[1:]}
    follows_the_chest = len({each[0] for each in shown}) > 1 and not table.redraws
    return follows_the_chest or any(len(set(each) - {None}) > 1 for each in shown)


def _only_prints(table: Table) -> bool:
    walks = [walk for world in table.walks for walk in table.walks_in(world)]
    if any(walk.game.draws or walk.game.seeds or walk.game.broke for walk in walks):
        return False
    longest = max((walk.game for walk in walks), key=lambda game: len(game.output))
    return len(longest.reads) > 1 and all(longest.output.startswith(walk.game.output) for walk in walks)


def _as_seeded(table: Table, model: Model) -> Chests:
    """The chests as the student sees them: a constant seed is left alone here, and taken over elsewhere."""
    seeded = Chests(table, probe(table, keep_seeds=True), keep_seeds=True)
    seeded.locate(model, seeded.start())
    return seeded


def _setting(game: Game, chests: Chests) -> str:
    chest = chests.secret_in(game)
    return f"The chest was at {shown(chest)}." if chest else ""
