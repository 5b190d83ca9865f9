"""The referee: plays every kind of walk, and then judges them all together."""

from collections.abc import Mapping, Sequence
from typing import Any

from grader.api import End, Plan, Program, Spec, UserError, Verdict
from grader.exercises.mouse_island import fairness
from grader.exercises.mouse_island.accounts import give_accounts
from grader.exercises.mouse_island.ending_rules import EndingRules
from grader.exercises.mouse_island.faults import picture, report, without_coincidences
from grader.exercises.mouse_island.island import DIRECTIONS, Island
from grader.exercises.mouse_island.moves import Gait
from grader.exercises.mouse_island.player import Player
from grader.exercises.mouse_island.reading import Walk
from grader.exercises.mouse_island.routes import plan_routes
from grader.exercises.mouse_island.samples import judge_sample, play_samples
from grader.exercises.mouse_island.steering import Steering
from grader.exercises.mouse_island.step_rules import step_faults
from grader.exercises.mouse_island.tokens import Tokeniser, direction_names
from grader.exercises.mouse_island.transcripts import official_endings
from grader.exercises.mouse_island.vocabulary import Vocabulary

_LARGEST_LIMIT = 10_000
_WALKS_INSTEAD_OF_STEERING = 200
_SHORT_PROOF = 12
_SETTING = "The grader chose the random numbers, and with them the steps."


def referee(program: Program, spec: Spec, verdict: Verdict) -> None:
    verdict.describe = lambda game: _SETTING if game.draws else ""
    island, player = Island.of(spec.settings), _player(program, spec)
    if not any(step.letter or step.cell for walk in player.probes for step in walk.steps):
        _judge_stepless(island, player, verdict)
        return
    free = player.roam(fairness.WALKS, fairness.LIMIT)
    gait = Gait(player.walks)
    steering = Steering(player, gait)
    samples = play_samples(spec, player, gait, steering)
    steering.follow(plan_routes(island, gait, player.surplus))
    if not steering.works:
        player.roam(_WALKS_INSTEAD_OF_STEERING, fairness.LIMIT)
    for limit in (0, 1, 2):
        player.roam(1, limit)
    # A mouse that never falls would take all ten thousand steps, and prove nothing more.
    if all(len(walk.steps) < 3 or island.fate_at(gait.shown_path(walk)[-2]) is None for walk in free):
        player.roam(1, _LARGEST_LIMIT)

    accounts = give_accounts(island, player.vocabulary, gait, player.walks)
    rules, names = EndingRules(island, accounts), direction_names(spec.settings)
    faults = [*(fault for account in accounts for fault in step_faults(island, account, names)), *rules.faults()]
    faults = without_coincidences(faults)
    if not any(walk.game.reads for walk in player.probes):
        faults = [fault for fault in faults if fault.check != "limit"]
        verdict.fail("limit", "limit-not-read", player.probes[0].game)
    verdict.hold("steps", *rules.held())
    report(verdict, island, faults)
    for sample in samples:
        judge_sample(sample, len(player.opening), faults, verdict)
    _judge_fairness(spec, island, player, gait, free, verdict)
    _try_bad_limits(player, verdict)


def arrange(program: Program, spec: Spec, given: Mapping[str, Any]) -> Plan:
    """The draws that make the mouse take the steps of `given["walk"]`."""
    letters = str(given.get("walk", "")).upper()
    if not letters or not set(letters) <= DIRECTIONS.keys() or len(letters) > fairness.LIMIT:
        raise UserError(f"Give the mouse's steps, at most {fairness.LIMIT}, as R, L, U and D: walk=RRLUR.")
    player = _player(program, spec)
    player.roam(fairness.WALKS, fairness.LIMIT)
    gait = Gait(player.walks)
    if not gait.options or not (walk := Steering(player, gait).spell(letters, len(letters))):
        raise UserError(f"No random numbers were found that make this program take the steps {letters}.")
    return Plan(draws=walk.game.plan.draws)


def _player(program: Program, spec: Spec) -> Player:
    tokeniser = Tokeniser(spec.settings)
    vocabulary = Vocabulary(spec.settings, official_endings(spec, tokeniser))
    return Player(program, tokeniser, vocabulary, safe_steps=min(spec.settings["edge"] - 1, 6))


def _judge_stepless(island: Island, player: Player, verdict: Verdict) -> None:
    """With no direction and no position to go by, only the short walks can be judged, and only by their length."""
    rules = EndingRules(island, give_accounts(island, player.vocabulary, Gait(player.probes), player.probes))
    if not any(rules.faults()):
        verdict.hold(*rules.held())
    walk = player.probes[0]
    if walk.game.broke:
        verdict.fail_broken(["sample", "steps"], walk.game)
    elif walk.game.reads and walk.game.end is not End.SKIPPED:
        verdict.fail(["sample", "steps"], "steps-not-shown", walk.game, values={"limit": walk.limit})


def _judge_fairness(
    spec: Spec, island: Island, player: Player, gait: Gait, free: Sequence[Walk], verdict: Verdict
) -> None:
    if any(letter for walk in free for letter in gait.letters(walk)):
        verdict.hold("random")
    for finding, walk, values in fairness.Fairness(player, gait, spec.settings).judge(free):
        verdict.fail(
            "random",
            finding,
            walk.game,
            values=values,
            upto=walk.line_end(min(len(walk.steps), _SHORT_PROOF)),
            picture=picture(island, gait.shown_path(walk)[: _SHORT_PROOF + 1]),
            setting="This is how one of those runs began.",
            causes=("switch-fallthrough",),
        )


def _try_bad_limits(player: Player, verdict: Verdict) -> None:
    for text, typed in (("-3", "-3"), ("ten", 'a word, such as "ten",')):
        if (game := player.try_typing(text)).broke:
            verdict.note("bad-limit", typed=typed, breaks="crashes" if game.end is End.CRASHED else "never stops")
