"""Mouse Island: a random walk that ends on a bridge, in the water, or after N steps.

The referee learns how the program shows a step (form, reading, moves), leads the mouse to every bridge and shore
(player, routes), works out what happened in each walk (accounts), and then judges all the walks together.
"""

from collections.abc import Mapping
from typing import Any

from grader.api import End, Plan, Program, Spec, UserError, Verdict, largest_size
from grader.exercises.mouse_island.accounts import give_accounts
from grader.exercises.mouse_island.ending_rules import EndingRules
from grader.exercises.mouse_island.fairness import judge_fairness
from grader.exercises.mouse_island.faults import without_coincidences
from grader.exercises.mouse_island.island import DIRECTIONS, Island
from grader.exercises.mouse_island.moves import Gait
from grader.exercises.mouse_island.player import FREE_LIMIT, LONG_WALK, Guide, Player
from grader.exercises.mouse_island.routes import plan_routes
from grader.exercises.mouse_island.samples import judge_samples, play_samples
from grader.exercises.mouse_island.settings import SETTINGS, check_spec, direction_names
from grader.exercises.mouse_island.step_rules import step_faults
from grader.exercises.mouse_island.transcripts import retell

__all__ = ["SETTINGS", "arrange", "check_spec", "referee", "retell"]

_LARGEST_LIMIT = 10_000
_WALKS_INSTEAD_OF_STEERING = 200
_SETTING = "The grader chose the random numbers, and with them the steps."


def referee(program: Program, spec: Spec, verdict: Verdict) -> None:
    verdict.describe = lambda game: _SETTING if game.draws else ""
    island, player = Island.of(spec.settings), Player(program, spec)
    if not any(step.letter or step.cell for walk in player.probes for step in walk.steps):
        _judge_stepless(spec, island, player, verdict)
        return
    guide = Guide(player)
    _explore(island, player, guide)
    samples = play_samples(spec, player, guide)

    accounts = give_accounts(spec, guide.gait, player.walks)
    rules, names = EndingRules(island, accounts), direction_names(spec.settings)
    faults = without_coincidences(
        [*(fault for each in accounts for fault in step_faults(each, names, guide.gait.start)), *rules.faults()]
    )
    if not any(walk.game.reads for walk in player.probes):
        faults = [fault for fault in faults if "limit" not in fault.checks]
        verdict.fail("limit", "limit-not-read", player.probes[0].game)
    verdict.hold("steps", *rules.held())
    verdict.add(*faults)
    judge_fairness(spec, player, guide, verdict)
    judge_samples(samples, len(player.opening), faults, verdict)
    _try_bad_limits(player, verdict)


def arrange(program: Program, spec: Spec, given: Mapping[str, Any]) -> Plan:
    """The draws that make the mouse take the steps of `given["walk"]`."""
    letters = str(given.get("walk", "")).upper()
    if not letters or not set(letters) <= DIRECTIONS.keys() or len(letters) > FREE_LIMIT:
        raise UserError(f"Give the mouse's steps, at most {FREE_LIMIT}, as R, L, U and D: walk=RRLUR.")
    if not (walk := Guide(Player(program, spec)).spell(letters, len(letters))):
        raise UserError(f"No random numbers were found that make this program take the steps {letters}.")
    return Plan(draws=walk.game.plan.draws)


def _explore(island: Island, player: Player, guide: Guide) -> None:
    size = largest_size(player.program.sources.values(), below=_LARGEST_LIMIT)
    guide.follow(plan_routes(island, guide.gait, player.surplus, min(max(size + 10, LONG_WALK), _LARGEST_LIMIT)))
    if not guide.leader.works:
        player.roam(_WALKS_INSTEAD_OF_STEERING, FREE_LIMIT)
    for limit in (0, 1, 2):
        player.roam(1, limit)
    # A mouse that never falls would take all ten thousand steps, and prove nothing more.
    if all(len(walk.steps) < 3 or island.fate_at(guide.gait.shown_path(walk)[-2]) is None for walk in guide.free):
        player.roam(1, _LARGEST_LIMIT)


def _judge_stepless(spec: Spec, island: Island, player: Player, verdict: Verdict) -> None:
    """With no direction and no position to go by, only the short walks can be judged, and only by their length."""
    rules = EndingRules(island, give_accounts(spec, Gait(player.probes), player.probes))
    if not any(rules.faults()):
        verdict.hold(*rules.held())
    walk = player.probes[0]
    if walk.game.broke:
        verdict.fail_broken(["sample", "steps"], walk.game)
    elif walk.game.reads and walk.game.end is not End.SKIPPED:
        verdict.fail(["sample", "steps"], "steps-not-shown", walk.game, values={"limit": walk.limit})


def _try_bad_limits(player: Player, verdict: Verdict) -> None:
    for text, typed in (("-3", "-3"), ("ten", 'a word, such as "ten",')):
        if (game := player.try_typing(text)).broke:
            verdict.note("bad-limit", typed=typed, breaks="crashes" if game.end is End.CRASHED else "never stops")
