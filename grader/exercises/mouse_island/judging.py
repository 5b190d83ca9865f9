"""The referee: plays every kind of walk, and then judges them all together."""

from collections.abc import Sequence

from grader.api import End, Program, Scenario, Spec, Verdict, last_line
from grader.exercises.mouse_island import fairness
from grader.exercises.mouse_island.accounts import give_accounts
from grader.exercises.mouse_island.ending_rules import EndingRules
from grader.exercises.mouse_island.endings import Vocabulary
from grader.exercises.mouse_island.faults import Fault, picture, report, setting
from grader.exercises.mouse_island.island import Island
from grader.exercises.mouse_island.moves import Gait
from grader.exercises.mouse_island.player import Player
from grader.exercises.mouse_island.reading import Walk
from grader.exercises.mouse_island.routes import plan_routes
from grader.exercises.mouse_island.samples import play_samples
from grader.exercises.mouse_island.steering import Steering
from grader.exercises.mouse_island.step_rules import step_faults
from grader.exercises.mouse_island.tokens import Tokeniser, direction_names
from grader.exercises.mouse_island.transcripts import official_endings

_LARGEST_LIMIT = 10_000
_WALKS_INSTEAD_OF_STEERING = 200
_SHORT_PROOF = 12


def referee(program: Program, spec: Spec, verdict: Verdict) -> None:
    island, tokeniser = Island.of(spec.settings), Tokeniser(spec.settings)
    player = Player(program, tokeniser, safe_steps=min(island.edge - 1, 6))
    if not any(walk.steps for walk in player.probes):
        _judge_stepless(player, verdict)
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

    vocabulary = Vocabulary(spec.settings, official_endings(spec, tokeniser))
    accounts = give_accounts(island, vocabulary, gait, player.walks)
    rules, names = EndingRules(island, accounts), direction_names(spec.settings)
    faults = [*(fault for account in accounts for fault in step_faults(island, account, names)), *rules.faults()]
    if not any(walk.game.reads for walk in player.probes):
        faults = [fault for fault in faults if fault.check != "limit"]
        verdict.fail("limit", "limit-not-read", player.probes[0].game)
    verdict.hold("steps", *rules.held())
    report(verdict, island, faults)
    for scenario, walk in samples:
        _judge_sample(scenario, walk, len(player.opening), faults, verdict)
    _judge_fairness(spec, island, player, gait, free, verdict)
    _try_bad_limits(player, verdict)


def _judge_stepless(player: Player, verdict: Verdict) -> None:
    walk = player.probes[0]
    if walk.game.broke:
        verdict.fail_broken(["sample", "steps"], walk.game)
    elif walk.game.reads and walk.game.end is not End.SKIPPED:
        verdict.fail(["sample", "steps"], "steps-not-shown", walk.game, values={"limit": walk.limit})


def _judge_sample(scenario: Scenario, walk: Walk, opening: int, faults: Sequence[Fault], verdict: Verdict) -> None:
    game, transcript = walk.game, scenario.transcript
    # A question between N and the first step is still one before the game.
    early = [
        f"{last_line(turn)}«{read.text}»\n"
        for turn, read in list(zip(game.turns, game.reads, strict=False))[opening + 1 :]
        if walk.steps and read.at < walk.steps[0].end and len(game.reads) < opening + 4
    ]
    if early:
        head, typed, rest = transcript.rpartition("»\n")
        transcript = head + typed + "".join(early) + rest
    shown = (fault.finding for fault in faults if fault.account.walk is walk and verdict.failed(fault.finding))
    because = "limit-not-read" if not game.reads and verdict.failed("limit-not-read") else next(shown, None)
    verdict.sample(scenario.check, transcript, game, because=because, opening=opening, setting=setting(walk))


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
            upto=walk.steps[:_SHORT_PROOF][-1].end,
            picture=picture(island, gait.shown_path(walk)),
            setting="This is how one of those runs began.",
            causes=("switch-fallthrough",),
        )


def _try_bad_limits(player: Player, verdict: Verdict) -> None:
    if broken := [text for text in ("-3", "ten") if player.try_typing(text).broke]:
        verdict.note("bad-limit", typed=" or ".join(broken))
