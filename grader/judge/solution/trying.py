"""Tries lines on the solution, and says of each whether it was refused, and whether it is fair to score."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from grader.judge.dialogue import Dialogue
from grader.judge.meaning import sounds_like_refusal
from grader.judge.prompts import named_answers, only_waits, question_in
from grader.judge.reading import last_line, numbers_in
from grader.judge.solution.ending import END_OF_INPUT, EndingDialogue
from grader.judge.solution.legal import Asked, Outcome, Trial
from grader.judge.solution.recipes import JUNK, Family, Recipe
from grader.judge.solution.sentences import Frame, Played, Reader
from grader.plan import HIGHEST_DRAW, LOWEST_DRAW, Plan
from grader.play.game import End, Game
from grader.play.program import Program

_MOST_TURN_OUTPUT = 3000
_ENOUGH_TO_COMPARE = 15
_OVERFLOWS = 10**8
_NO_ANSWER = re.compile(r"\b(?:NaN|nan|-?Infinity|inf|null)\b")
_ASKS_FOR_OTHER = re.compile(
    r"\b(?:please (?:enter|type|choose|pick|give)|(?:must|should|has to|needs to) be|cannot|can t|cant|only|taken"
    r"|rejected|refused|not accepted|unavailable|occupied|exceeds"
    r"|between # and #|from # to #|not an? (?:option|choice)|(?:whole|positive) number|sorry|enough|dont understand)\b"
)


def past_pauses(solution: Program) -> Dialogue:
    """The solution, with Enter pressed wherever it only waits. No program has to wait as it does."""
    return EndingDialogue(solution, answers=lambda turn: ("",) if _is_pause(turn) else ())


@lru_cache(maxsize=4096)
def _is_pause(turn: str) -> bool:
    return only_waits(turn) and not re.search(r"(?i)\b(?:or|quit|stop|finish|done)\b", last_line(turn))


def _with_plan(game: Game, plan: Plan) -> Game:
    return game if game.plan is plan else replace(game, plan=plan)


class Trier:
    def __init__(self, solution: Program, reader: Reader, reads_to_the_end: bool) -> None:
        self._solution, self._reader, self._reads_to_the_end = past_pauses(solution), reader, reads_to_the_end
        self.cost = 0.0
        """Of the games so far, in short games. It is counted, so that every machine explores alike."""
        self.plain: set[Frame | None] = set()
        """What the solution says and asks after lines that are inside their question's range."""
        self.broken: list[Game] = []
        """Some of the games that a line made crash or hang."""
        self._junk_replies: dict[Frame | None, set[Outcome]] = {}
        self._turning_away: dict[Frame | None, set[Outcome]] = defaultdict(set)
        self._ways_on: dict[Frame | None, dict[bool, str]] = defaultdict(dict)
        """For each question, a line that leads to another question, and one that is taken and leads to the same."""
        self._traceless: dict[tuple[Frame | None, str], bool] = {}
        self._in_range: dict[tuple[tuple[str, ...], str], bool] = {}

    def play(self, plans: Iterable[Plan]) -> list[Game]:
        asked = list(plans)
        games = [_with_plan(game, plan) for game, plan in zip(self._solution.play_all(asked), asked, strict=True)]
        self.cost += sum(1 + len(game.reads) / 12 + len(game.output) / 1500 for game in games)
        return games

    def attempt(self, so_far: Played, lines: Mapping[str, Recipe], asked: Asked | None) -> list[Trial]:
        """Those of the lines to which the solution has a sensible reply."""
        plan = so_far.game.plan
        games = self.play(replace(plan, inputs=(*plan.inputs, line)) for line in lines)
        trials = []
        for (line, recipe), game in zip(lines.items(), games, strict=True):
            if game.broke and game.reads and (len(self.broken) < 300 or line.isdecimal()):
                self.broken.append(game)
            if self._is_sensible(game, line):
                last = self._reader.turn(game.turns[-1], game.end is End.WAITING)
                played = self._reader.read(game) if game.written else Played(game, (*so_far.turns, last))
                trials.append(Trial(recipe, line, played, is_refused=False))
            elif asked and line.isdecimal() and int(line) > 9 and game.end is not End.CRASHED:
                asked.ceiling = min(asked.ceiling, int(line))
        if self._reads_to_the_end:
            trials = self._that_end_well(trials)
        for trial in filter(self._asks_again, _meaningless(trials)):
            is_unmoved = sum(other.outcome == trial.outcome for other in trials) == len(trials) > 20
            if trial.outcome.frames - so_far.turns[-1].frames and not is_unmoved:
                self._junk_replies.setdefault(so_far.turns[-1].question, set()).add(trial.outcome)
        if len(trials) > _ENOUGH_TO_COMPARE:
            self._turning_away[so_far.turns[-1].question] |= self._without_hints(so_far, trials, _turning_away(trials))
        return [trial._replace(is_refused=self._is_refused(trial, trials)) for trial in trials]

    def is_fair(self, trial: Trial, asked: Asked) -> bool:
        if trial.is_refused:
            return True
        if (trial.number or 0) >= asked.ceiling:
            return False
        if not asked.is_outside(trial):
            self.plain |= {*trial.outcome.frames, trial.outcome.question}
            return True
        return self.is_provided_for(trial)

    def is_provided_for(self, trial: Trial) -> bool:
        """Whether the solution has words of its own for a number outside the range, as it has for one that stops."""
        named = [number for number in numbers_in(question_in(trial.played.turns[-2].text)) if number <= 0]
        is_another = len(named) == 1 and trial.number != named[0] and trial.outcome.question is None
        return bool({*trial.outcome.frames, trial.outcome.question} - self.plain - {None}) and not is_another

    def is_guess(self, so_far: Played, trials: Sequence[Trial]) -> bool:
        """Whether the replies tell on which side of a hidden number a guess lies."""
        numbers = sorted((trial for trial in trials if trial.number is not None and not trial.is_refused), key=_size)
        runs = [outcome for outcome, _ in groupby(trial.outcome for trial in numbers)]
        hints = [outcome for outcome in runs if outcome.question is not None and outcome.frames]
        if not so_far.game.draws or not hints or not 1 < len(runs) == len(set(runs)):
            return False
        if any(trial.played.drew(len(so_far.turns)) and trial.outcome == runs[-1] for trial in numbers[-1:]):
            return False
        low, high = self._at_extremes(so_far.game.plan, so_far.typed)
        return low.output == high.output and any(
            self.is_in_range(so_far, trial.line) for trial in numbers[:: max(len(numbers) // 8, 1)]
        )

    def is_in_range(self, start: Played, guess: str) -> bool:
        """Whether a guess could be right. `start` is the game before the first guess."""
        if (key := (start.typed, guess)) not in self._in_range:
            low, high = map(self._reader.read, self._at_extremes(start.game.plan, (*start.typed, guess)))
            is_missed = low.turns[-1].question == high.turns[-1].question and low.turns[-1].question is not None
            self._in_range[key] = not is_missed or low.turns[-1].frames != high.turns[-1].frames
        return self._in_range[key]

    def line_that_is_corrected(self, so_far: Played, trials: Sequence[Trial]) -> str:
        """A line after which the solution tells the answer that it wanted, as a quiz does."""
        for wrong in (trial for trial in trials if trial.line in (JUNK, "1") and not trial.is_refused):
            told = dict.fromkeys(self.told_after(so_far, wrong.line), wrong.recipe)
            answers = self.attempt(so_far, told, None)
            if any(not each.is_refused and each.outcome.frames - wrong.outcome.frames for each in answers):
                return wrong.line
        return ""

    def told_after(self, so_far: Played, line: str) -> list[str]:
        """The new values in the reply to a line, in a game of chance."""
        (game,) = self.play([so_far.game.plan.then_typing(line)])
        reply = self._reader.turn(game.turns[-1], game.end is End.WAITING)
        known = {*so_far.turns[-1].values, int(line) if line.isdecimal() else line}
        runs = (run for sentence in reply.statements for run in sentence.runs if run[0].value not in known)
        return [" ".join(datum.text for datum in run) for run in runs][:2] if so_far.game.draws else []

    def ends_with_its_input(self, plan: Plan) -> bool:
        (game,) = self.play([plan.then_typing(END_OF_INPUT)])
        return game.end is End.FINISHED and len(game.reads) > len(plan.inputs)

    def _without_hints(self, so_far: Played, trials: Sequence[Trial], replies: set[Outcome]) -> set[Outcome]:
        """With the lowest secret, only a guess of 0 or less is too small. Another secret shows that to be a hint."""
        lowest = min((trial for trial in trials if _size(trial) > 0), key=_size, default=None)
        if not (replies and so_far.game.draws and lowest):
            return replies
        first_asked = [turn.question for turn in so_far.turns].index(lowest.question)
        games = self._at_extremes(so_far.game.plan, (*so_far.typed[:first_asked], lowest.line))
        return replies - {Outcome.of(self._reader.read(game).turns[-1]) for game in games}

    def _that_end_well(self, trials: Sequence[Trial]) -> list[Trial]:
        """A solution may look at its lines only once it has them all. One that ends it sooner does so by accident."""
        return [each for each in trials if each.line == END_OF_INPUT or self.ends_with_its_input(each.played.game.plan)]

    def _at_extremes(self, plan: Plan, inputs: Sequence[str]) -> list[Game]:
        return self.play(replace(plan, inputs=tuple(inputs), draws=(end,) * 4) for end in (LOWEST_DRAW, HIGHEST_DRAW))

    def _is_sensible(self, game: Game, line: str) -> bool:
        if game.end not in (End.WAITING, End.FINISHED) or len(game.reads) < len(game.plan.inputs):
            return False
        reply = game.turns[-1] + "".join(game.written.values())
        if len(reply) > _MOST_TURN_OUTPUT + 2 * len(game.turns[0]) or _NO_ANSWER.search(reply):
            return False
        # Another language's whole numbers may overflow where the solution's do not, or the other way round.
        return not re.search(r"\d{9}", reply) or len(line) > 8 or all(abs(n) < _OVERFLOWS for n in numbers_in(reply))

    def _asks_again(self, trial: Trial) -> bool:
        before, after = trial.played.turns[-2:]
        is_news = set(after.values) - set(before.values) - {trial.line, trial.number}
        asks_the_same = (
            after.question == before.question or not before.frames <= after.frames or "again" in (after.question or ())
        )
        return (
            after.question is not None
            and asks_the_same
            and not trial.played.drew(len(trial.played.typed))
            and (not is_news or after.question == before.question)
        )

    def _is_refused(self, trial: Trial, others: Sequence[Trial]) -> bool:
        before, after = trial.played.turns[-2:]
        if trial.played.drew(len(trial.played.typed)) or trial.line == END_OF_INPUT:
            return False
        news = [
            " ".join(each.words)
            for each in after.sentences
            if each.frame not in {*trial.played.turns[0].frames, before.question}
        ]
        if any(map(sounds_like_refusal, news)):
            return True
        is_as_junk = trial.outcome in self._junk_replies.get(before.question, ())
        if trial.line in named_answers(before.text) and not is_as_junk:  # a menu's choice may well change nothing
            return False
        if after.question == before.question and any(map(_ASKS_FOR_OTHER.search, news)):
            return True
        if is_as_junk:
            return self._leaves_no_trace(trial, others) or bool(_ASKS_FOR_OTHER.search(" ".join(news)))
        if trial.outcome in self._turning_away[before.question] and trial.recipe.family is not Family.OPTION:
            return self._leaves_no_trace(trial, others)
        usual = {each.frame for each in trial.played.turns[0].statements}
        is_silent = after.question == before.question and all(each.frame in usual for each in after.statements)
        return is_silent and self._leaves_no_trace(trial, others)

    def _leaves_no_trace(self, trial: Trial, others: Sequence[Trial]) -> bool:
        """Whether the game goes on just as if the line had not been typed."""
        question = trial.question
        ways_on, refusals = self._ways_on[question], {trial.outcome, *self._junk_replies.get(question, ())}
        for way_on in sorted(others, key=lambda each: len(each.reply)):
            if way_on.outcome not in refusals and way_on.recipe.family is not Family.JUNK:
                ways_on[way_on.outcome.question != question] = way_on.line
        if (question, trial.line) not in self._traceless and ways_on:
            plan, line = trial.played.game.plan, ways_on[max(ways_on)]
            inputs = [(*plan.inputs[:-1], *[trial.line] * times, line) for times in (0, 4)]
            without, after = self.play(replace(plan, inputs=each) for each in inputs)
            is_alike = after.turns[-1] == without.turns[-1] and len(after.reads) == len(inputs[1])
            self._traceless[question, trial.line] = is_alike
        return self._traceless.get((question, trial.line), False)


def _meaningless(trials: Sequence[Trial]) -> list[Trial]:
    """The junk word. Its first letter too, if a digit gets the same reply: neither is then what the question wants."""
    digits = {trial.reply for trial in trials if trial.line == "1"}
    return [trial for trial in trials if trial.line == JUNK or (trial.line == JUNK[0] and trial.reply in digits)]


def _turning_away(trials: Sequence[Trial]) -> set[Outcome]:
    """Replies that may be refusals, in whatever words. Hints come in pairs, and only in a game with a secret."""
    asking_again = [trial for trial in trials if trial.outcome.question == trial.question]
    lines = Counter(trial.outcome for trial in asking_again if trial.outcome.frames)
    replies = {outcome for outcome, count in lines.items() if count > 1}
    if len(replies) == 1 and not trials[0].played.game.draws:
        return replies
    return replies - {trial.outcome for trial in asking_again if trial.number is None or trial.number > 0}


def _size(trial: Trial) -> float:
    return trial.number or 0
