"""The `random` check. The draws are the same under every `--seed`, and so is the grade."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from grader.api import Fault, Spec, Unfair, Verdict, judge_draws, measured_shares
from grader.exercises.mouse_island.faults import FALLTHROUGH, picture
from grader.exercises.mouse_island.island import LETTERS, Island
from grader.exercises.mouse_island.player import FREE_LIMIT, FREE_WALKS, Guide, Player
from grader.exercises.mouse_island.reading import Walk
from grader.exercises.mouse_island.settings import direction_names

Trails = list[list[str | None]]

_MOST_WALKS = 512
_SHORT_PROOF = 12
_FINDINGS = {"range-short": "direction-missing", "uneven": "uneven-draw"}


def judge_fairness(spec: Spec, player: Player, guide: Guide, verdict: Verdict) -> None:
    """The number of walks is doubled until they settle it."""
    walks, names = guide.free, direction_names(spec.settings)
    shares = spec.settings["least_share"] / 100, spec.settings["most_share"] / 100
    keep_seeds = any(walk.game.seeds for walk in walks) and player.program.has_constant_seed(walks[0].game.plan.inputs)
    if keep_seeds:
        walks = player.roam(FREE_WALKS, FREE_LIMIT, keep_seeds)
    while readings := _readings(walks, guide, names):
        verdict.hold("random")
        found = [
            judge_draws(trails, list(names.values()), shares=shares, measured=_measured(walks, trails))
            for trails in readings
        ]
        proven = [(unfair, trails) for unfair, trails in zip(found, readings, strict=True) if unfair and unfair.kind]
        if len(proven) == len(found):
            verdict.add(*min((_faults(spec, guide, walks, *each) for each in proven), key=len))
        if None in found or len(proven) == len(found) or len(walks) >= _MOST_WALKS:
            return
        walks = [*walks, *player.roam(len(walks), FREE_LIMIT, keep_seeds)]


def _readings(walks: Sequence[Walk], guide: Guide, names: dict[str, str]) -> list[Trails]:
    """By letter and by position. A step that goes the wrong way is a mistake of `steps`, so either may be fair."""
    moves = list(map(guide.gait.moves, walks))
    named = [[names.get(move.letter or "") for move in walk] for walk in moves]
    going = [[names.get(LETTERS.get(move.shift or (0, 0), "")) for move in walk] for walk in moves]
    return [trails for trails in ([named] if named == going else [named, going]) if any(map(any, trails))]


def _measured(walks: Sequence[Walk], trails: Trails) -> dict[str | None, tuple[float, float]]:
    """What each direction's share can be, if a step is one draw."""
    spans = measured_shares(
        pair
        for walk, trail in zip(walks, trails, strict=True)
        if not walk.game.plan.keep_seeds and len(walk.game.draws) <= max(walk.limit, len(trail)) + 1
        for pair in zip(walk.game.drawn(), trail, strict=False)
    )
    return {} if None in spans else spans


def _faults(spec: Spec, guide: Guide, walks: Sequence[Walk], unfair: Unfair, trails: Trails) -> list[Fault]:
    walk = next(walk for walk, trail in zip(walks, trails, strict=True) if any(trail))
    counts = Counter(name for trail in trails for name in trail if name)
    names, total = direction_names(spec.settings).values(), counts.total()
    shown = partial(
        Fault,
        checks=("random",),
        game=walk.game,
        values={
            "evidence": unfair.why.replace(" draws", " steps").replace(
                "drew the very same", "took the very same steps"
            ),
            "total": total,
            "missing": " or ".join(name for name in names if not counts[name]),
            "shares": ", ".join(f"{name} {counts[name] / total:.1%}" for name in names),
        },
        upto=walk.line_end(min(len(walk.steps), _SHORT_PROOF)),
        picture=partial(picture, Island.of(spec.settings), guide.gait.shown_path(walk)[: _SHORT_PROOF + 1]),
        setting="This is how one of those runs began.",
        causes=(FALLTHROUGH,),
    )
    faults = [shown(_FINDINGS.get(unfair.kind, "not-random"), kind=unfair.kind)]
    if unfair.kind == "not-random" and len(counts) == 1:
        faults.append(shown("direction-missing"))
    return faults
