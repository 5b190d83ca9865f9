"""Judges one program against the solution's games."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from grader.judge.chance import same_every_time
from grader.judge.dialogue import Dialogue
from grader.judge.faults import Fault
from grader.judge.solution import asking
from grader.judge.solution.comparing import FLOW as FLOW_KINDS
from grader.judge.solution.comparing import topics_of
from grader.judge.solution.fitting import Fit, fitted, learnt_from
from grader.judge.solution.odds import uneven
from grader.judge.solution.recording import Recording
from grader.judge.solution.rubric import DRAWS, FLOW, WORDING, Rubric
from grader.judge.solution.rules import Due, Rules
from grader.judge.solution.searching import Pair, Proven, Searcher, Settled
from grader.judge.solution.secrets import leak_in
from grader.judge.solution.sentences import Turn
from grader.judge.solution.telling import fault_in, fault_of, setting_of
from grader.judge.solution.words import wording_faults
from grader.judge.verdict import Verdict
from grader.play.program import Program
from grader.spec.model import Spec

Solution = Callable[[], Dialogue]
"""Starts the solution when it is first needed."""

_WORDS_ARE_SURE = 0.75
_GAMES_TO_LEARN_FROM = 30


@lru_cache(maxsize=4)
def rules_in(explored: str) -> tuple[Rules, Rubric]:
    rules = Rules(Recording.from_json(explored))
    return rules, Rubric(rules)


@dataclass(frozen=True)
class SolutionReferee:
    solution: Solution | None
    """None in a student's copy, which has only the recorded games, and so finds fewer faults and never more."""

    def __call__(self, program: Program, spec: Spec, verdict: Verdict) -> None:
        assert spec.exploring
        rules, rubric = rules_in(spec.explored)
        allow = spec.exploring.allow
        fit = _with_sure_words(fitted(program, rules, allow), spec)
        settled = Searcher(fit, self.solution).settle()
        if allow.get(asking.UNSETTLED) is False:
            settled.proven += [
                Proven(pair.mismatch.kind, pair, pair.mismatch) for pair in settled.unsettled if pair.mismatch
            ]
        proven = [each for each in settled.proven if not (each.is_about_draws and allow.get(each.kind))]
        for each in proven:
            verdict.add(fault := fault_of(each, rubric, spec))
        for each in {
            each.mismatch.behaviour + each.kind: each for each in sorted(proven, key=_length, reverse=True)
        }.values():
            question = asking.question_about(each, fault_of(each, rubric, spec), fit.comparer, proven, spec)
            if question.id not in allow:
                verdict.ask(question)
        if settled.unsettled and not proven and asking.UNSETTLED not in allow:
            verdict.ask(asking.unsettled_question(settled.unsettled[0], spec))

        closest = {due: Pair(due, said, fit.comparer.first(due, said)) for due, said in fit.pairs.items()}
        pairs = list((closest | {pair.due: pair for pair in settled.agreed}).values())
        if rules.is_random and not verdict.lost(DRAWS):
            faults = (
                fault for fault in self._faults_of_chance(fit, settled, pairs, spec) if not allow.get(fault.finding)
            )
            if fault_ := next(faults, None):
                verdict.add(fault_)
                if fault_.finding not in allow:
                    verdict.ask(asking.question_about_draws(fault_.finding, fault_, spec))
        slips = list(wording_faults(pairs, rules, bool(allow.get(asking.OTHER_TEXT))))
        verdict.add(*slips)
        if slips and asking.OTHER_TEXT not in allow:
            verdict.ask(asking.question_about_text(min(slips, key=lambda slip: slip.upto or 0), spec))
        verdict.hold(*(_shown_to_hold(fit, pairs, rubric) if proven else (check.id for check in rubric.checks)))
        if any(each.kind == "range-short" for each in proven):
            verdict.leave_out(DRAWS)

    def _faults_of_chance(self, fit: Fit, settled: Settled, pairs: Sequence[Pair], spec: Spec) -> Iterator[Fault]:
        drawing = [pair for pair in pairs if pair.said.game.seeds and pair.said.game.draws]
        if drawing:
            pair = drawing[len(drawing) // 2]
            known = len(fit.seat.program.broken_games)
            games = same_every_time(fit.seat.program, pair.said.game.plan, lambda game: game.output)
            del fit.seat.program.broken_games[known:]
            if games:
                message = f"It was run {len(games)} times with its own seed, and played the game below every time."
                yield fault_in("not-random", message, DRAWS, spec, game=games[0], setting=setting_of(pair))
        if leak := leak_in(pair for pair in pairs if not pair.mismatch):
            said = leak.pair.said
            message = f"Your program shows {leak.item.datum.text} before the player may know it. It does so in game after game."
            yield fault_in("shows-secret", message, DRAWS, spec, game=said.game, setting=setting_of(leak.pair))
        if self.solution and settled.agreed and (found := uneven(fit, settled.agreed, self.solution)):
            message = (
                f'At the end of the game below, your program gives "{found.line}" in about {found.share:.1%} of all games. '
                f"The rules give it in {found.due_share:.1%}."
            )
            yield fault_in(
                "uneven", message, DRAWS, spec, game=found.example.game, upto=found.example.start(found.turn + 1)
            )


def _length(proven: Proven) -> int:
    return proven.pair.said.start(proven.mismatch.turn + 1)


def _with_sure_words(fit: Fit, spec: Spec) -> Fit:
    """If no layout lines the games up, words are learnt from those that values and endings can be steered to."""
    assert spec.exploring
    rules, allow = fit.comparer.rules, spec.exploring.allow
    if not rules.is_random or fit.score >= _WORDS_ARE_SURE:
        return fit
    bare = learnt_from({}, rules, allow)
    searcher = Searcher(fit._replace(comparer=bare), None)
    finished = [due for due in fit.pairs if due.turns[-1].question is None] or list(fit.pairs)
    pairs = {}
    for due in finished[:: max(len(finished) // _GAMES_TO_LEARN_FROM, 1)]:
        if not searcher.is_spent:
            closest = searcher.forwards(Pair(due, fit.pairs[due], bare.first(due, fit.pairs[due]))).pair
            pairs[due] = closest.said
    if sum(not bare.first(due, said) for due, said in pairs.items()) < len(pairs) / 2:
        return fit
    return fit._replace(comparer=learnt_from(pairs, rules, allow))


def _shown_to_hold(fit: Fit, pairs: Sequence[Pair], rubric: Rubric) -> set[str]:
    """A wrong value or message leaves the rest of its game to be judged. A wrong turn of the game does not."""
    comparer, rules = fit.comparer, fit.comparer.rules
    held = set()
    flows = False
    for due, said, _ in pairs:
        for index, each, turn in comparer.turns(due, said):
            wrong = comparer.in_turn(each, turn)
            if said.game.broke and index == len(said.typed):
                break
            if each.is_refusal and not any(due.typed for due in rules.dues(due)[index + 1 :]):
                continue  # asking again is right only in a program that can also go on
            if not any(mismatch.kind in ("accepts-bad-input", "refuses-good-input") for mismatch in wrong):
                failed = {rubric.check_of(mismatch.topic) for mismatch in wrong}
                held |= {
                    rubric.check_of(topic)
                    for topic in topics_of(each, rules)
                    if turn.sentences
                    and (topic.sort != "value" or not wrong or _is_shown(topic.frame, each, turn, fit))
                } - failed
            if any(mismatch.kind in FLOW_KINDS and not mismatch.in_stream for mismatch in wrong):
                break
        else:
            flows = True
    if held and any(said.game.draws for _, said, _ in pairs):
        held.add(DRAWS)
    is_worded = any(due.turns[0].text.strip() and (not mismatch or mismatch.turn) for due, _, mismatch in pairs)
    return held | ({WORDING} if held else set()) | ({FLOW} if flows and (held or is_worded) else set())


def _is_shown(frame: tuple[str, ...], due: Due, said: Turn, fit: Fit) -> bool:
    series = [each for each in due.series if each.slot.frame == frame]
    return all(fit.comparer.tongue.homes.find(each, said).count == len(each.items) for each in series)
