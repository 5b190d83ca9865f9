"""The solution's recorded games as students receive them, and the few that a handout shows."""

from collections.abc import Collection, Hashable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from grader.errors import UserError
from grader.judge.solution.mismatch import topics_of
from grader.judge.solution.recording import Recorded, Recording
from grader.judge.solution.referee import rules_in
from grader.judge.solution.rules import Rules
from grader.judge.solution.sentences import Played
from grader.judge.solution.words import transcript_of
from grader.plan import HIGHEST_DRAW, LOWEST_DRAW
from grader.play.game import End
from grader.spec.hidden import hidden_checks
from grader.spec.model import Spec

_MOST_RUNS = 8
_FEWEST_RUNS = 2
_LONG_RUN = 30
_FEW_LINES = 8


class SampleRun(NamedTuple):
    transcript: str
    args: tuple[str, ...]
    typed: tuple[str, ...]
    written: dict[str, str]
    is_whole: bool
    is_typical: bool
    """Its draws are not at the ends of their ranges, and its typed lines can be seen."""


def student_games(spec: Spec) -> str:
    """Each game stops short of the first turn that a hidden check is about."""
    games = _without(spec.explored, frozenset(hidden_checks(spec)))
    if games is None:
        found = {check.id for check in rules_in(spec.explored)[1].checks}
        names = "`, `".join(name for name in hidden_checks(spec) if name in found)
        raise UserError(
            f"{spec.path}: without the games of `{names}`, students' copies could not judge the other checks as "
            "`grade` does. Take `hidden` off, and write what is to stay secret as a hidden check with `steps`."
        )
    return games


@lru_cache(maxsize=4)
def _without(explored: str, hidden: Collection[str]) -> str | None:
    """None if what is left would make other checks."""
    rules, rubric = rules_in(explored)
    recording, kept = Recording.from_json(explored), []
    for recorded, played in zip(recording.games, rules.games, strict=True):
        checks = [{rubric.check_of(topic) for topic in topics_of(due, rules)} for due in rules.dues(played)]
        secret = next((turn for turn, ids in enumerate(checks) if not ids.isdisjoint(hidden)), None)
        if secret != 0:
            kept.append(recorded if secret is None else _before(recorded, secret))
    if kept == list(recording.games):
        return explored
    if not kept:
        return None
    games = replace(recording, games=tuple(kept)).to_json()
    fewer_rules, fewer = rules_in(games)
    topics = {topic for due in fewer_rules.all_dues for topic in topics_of(due, fewer_rules)}
    known = {topic for due in rules.all_dues for topic in topics_of(due, rules)}
    shown = [{check.id for check in each.checks} - set(hidden) for each in (rubric, fewer)]
    is_alike = topics <= known and all(fewer.check_of(topic) == rubric.check_of(topic) for topic in topics)
    return games if is_alike and shown[0] == shown[1] else None


def _before(recorded: Recorded, turn: int) -> Recorded:
    """The turns after a game's last stand for the files that it wrote."""
    game = recorded.game
    if turn > len(game.reads):
        return recorded._replace(game=replace(game, written={}))
    last = game.reads[turn - 1]
    cut = replace(
        game,
        end=End.WAITING,
        output=game.output[: last.at],
        reads=game.reads[: turn - 1],
        draws=game.draws[: last.draws_before],
        written={},
    )
    return Recorded(cut, frozenset(each for each in recorded.refused if each < turn))


def sample_runs(spec: Spec) -> list[SampleRun]:
    """Short games that between them show every refusal, and every line, since the wording is scored."""
    rules, _ = rules_in(student_games(spec))
    candidates = [run for played in rules.games if played not in rules.in_doubt for run in _runs_of(played, rules)]
    unseen = {line for _, lines in candidates for line in lines}
    chosen: list[SampleRun] = []

    def worth(candidate: tuple[SampleRun, set[Hashable]]) -> tuple[bool, float, int]:
        run, lines = candidate
        length, new = run.transcript.count("\n"), len(lines & unseen)
        appeal = (
            (1 + 2 * run.is_whole) * (1 + 2 * run.is_typical) / max(length, _FEW_LINES) / (1 + (length > _LONG_RUN))
        )
        return new > 0, max(new, 1) * appeal, length  # of two short runs, the longer shows more

    while candidates and len(chosen) < _MOST_RUNS and (unseen or len(chosen) < _FEWEST_RUNS):
        run, lines = max(candidates, key=worth)
        chosen.append(run)
        unseen -= lines
        candidates = [each for each in candidates if not run.transcript.startswith(each[0].transcript)]
    return sorted(chosen, key=lambda run: not run.is_whole)


def _runs_of(played: Played, rules: Rules) -> Iterator[tuple[SampleRun, set[Hashable]]]:
    """The game, and each start of it that ends on something new, with the lines and cases that it shows."""
    game, lines = played.game, set[Hashable]()
    is_extreme = any(draw in (LOWEST_DRAW, HIGHEST_DRAW) for draw in game.plan.draws)
    for count, (turn, due) in enumerate(zip(played.turns, rules.dues(played), strict=False), 1):
        new = {*(sentence.frame for sentence in turn.sentences), *topics_of(due, rules)} - lines
        lines = lines | new
        is_whole = count == len(played.turns) and game.end is End.FINISHED
        if new or is_whole:
            written = dict(game.written) if is_whole else {}
            typed = played.typed[: count - 1]
            is_typical = all(line.strip() and line.isprintable() for line in typed) and not is_extreme
            run = SampleRun(transcript_of(played, count), game.plan.args, typed, written, is_whole, is_typical)
            yield run, lines | set(written)
