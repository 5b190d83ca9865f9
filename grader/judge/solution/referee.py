"""Judges one program against the solution's games."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from grader.judge.chance import same_every_time
from grader.judge.dialogue import Dialogue
from grader.judge.faults import Fault
from grader.judge.solution import asking
from grader.judge.solution.comparing import Comparer
from grader.judge.solution.credit import checks_shown_to_hold
from grader.judge.solution.fitting import Fit, fitted
from grader.judge.solution.odds import uneven
from grader.judge.solution.ranges import off_range
from grader.judge.solution.recording import Recording
from grader.judge.solution.rubric import DRAWS, Rubric
from grader.judge.solution.rules import Rules
from grader.judge.solution.searching import Pair, with_sure_words
from grader.judge.solution.secrets import leak_in
from grader.judge.solution.settling import Proven, Settled, settle
from grader.judge.solution.telling import fault_in, fault_of, setting_of
from grader.judge.solution.words import wording_faults
from grader.judge.verdict import Verdict
from grader.play.program import Program
from grader.result import Question
from grader.spec.model import UNSETTLED, Spec


@lru_cache(maxsize=4)
def rules_in(explored: str) -> tuple[Rules, Rubric]:
    rules = Rules(Recording.from_json(explored))
    return rules, Rubric(rules)


@dataclass(frozen=True)
class SolutionReferee:
    solution: Callable[[], Dialogue] | None
    """Starts it when it is first needed. A student's copy has none, and so finds fewer faults and never more."""

    def __call__(self, program: Program, spec: Spec, verdict: Verdict) -> None:
        rules, rubric = rules_in(spec.explored)
        fit = with_sure_words(fitted(program, rules, spec.allow))
        settled = settle(fit, self.solution)
        proven = _scored(settled, spec)
        verdict.add(*(fault_of(each, rubric, spec) for each in proven))
        questions = list(asking.questions_about(proven, fit, rubric, spec))

        if rules.is_random and not verdict.lost(DRAWS):
            faults = self._faults_of_chance(fit, settled, spec)
            if fault := next((each for each in faults if not spec.allow.get(each.finding)), None):
                verdict.add(fault)
                questions.append(asking.question_about_draws(fault, spec))
        if settled.unsettled and not verdict.faults:
            questions.append(asking.unsettled_question(settled.unsettled[0], spec))
        questions += _judge_wording(settled.closest, fit.comparer, spec, verdict)

        for question in (question for question in questions if question.id not in spec.allow):
            verdict.ask(question)
        all_checks = [check.id for check in rubric.checks]
        verdict.hold(*(checks_shown_to_hold(fit.comparer, settled.closest, rubric) if proven else all_checks))
        if any(each.kind == "range-short" for each in proven):
            verdict.leave_out(DRAWS)

    def _faults_of_chance(self, fit: Fit, settled: Settled, spec: Spec) -> Iterator[Fault]:
        """What no single game shows."""
        if seeded := [pair for pair in settled.closest if pair.said.game.seeds and pair.said.game.draws]:
            pair = seeded[len(seeded) // 2]
            with fit.seat.breakage_disregarded():
                games = same_every_time(fit.seat.program, pair.said.game.plan, lambda game: game.output)
            if games:
                message = f"It was run {len(games)} times with its own seed, and played the game below every time."
                yield fault_in("not-random", message, DRAWS, spec, game=games[0], setting=setting_of(pair))
        if off := off_range(fit):
            ends = f"The rules give {off.due[0]} to {off.due[-1]}."
            message = (
                f"In the game below, your program gives {off.value}. {ends}"
                if off.kind == "out-of-range"
                else f"In {off.games} games like the one below, your program never gave {off.value}. {ends}"
            )
            yield fault_in(off.kind, message, DRAWS, spec, game=off.example.game, upto=off.example.start(off.turn + 1))
        if leak := leak_in(pair for pair in settled.closest if not pair.mismatch):
            message = f"Your program shows {leak.item.datum.text} before the player may know it, game after game."
            yield fault_in(
                "shows-secret", message, DRAWS, spec, game=leak.pair.said.game, setting=setting_of(leak.pair)
            )
        if self.solution and (found := uneven(fit, settled, self.solution)):
            message = (
                f'At this point of the game below, your program gives "{found.line}" about {found.share:.1%} of the '
                f"time. The rules give it {found.due_share:.1%} of the time."
            )
            upto = found.example.start(found.turn + 1)
            yield fault_in("uneven", message, DRAWS, spec, game=found.example.game, upto=upto)


def _scored(settled: Settled, spec: Spec) -> list[Proven]:
    ruled_in = settled.unsettled if spec.allow.get(UNSETTLED) is False else []
    proven = [*settled.proven, *(Proven(pair.mismatch.kind, pair, pair.mismatch) for pair in ruled_in if pair.mismatch)]
    return [each for each in proven if not (each.is_about_draws and spec.allow.get(each.kind))]


def _judge_wording(pairs: Sequence[Pair], comparer: Comparer, spec: Spec, verdict: Verdict) -> Iterator[Question]:
    may_add_text = bool(spec.allow.get(asking.OTHER_TEXT))
    slips = list(wording_faults(pairs, comparer, may_add_text))
    verdict.add(*slips)
    if slips and not may_add_text and not any(wording_faults(pairs, comparer, may_add_text=True)):
        yield asking.question_about_text(min(slips, key=lambda slip: slip.upto or 0), spec)
