"""Plays the solution until its games show all that it does, looking one line ahead.

    recording, unreached, opened = explore(solution, spec)

Each game draws its own likings for the outcomes of each question, which gives long streaks of right answers, of wrong
ones and of refusals. A line that does something new, and was not chosen, starts a short game of its own.
"""

import random
import re
from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import replace

from grader.judge.chance import noise
from grader.judge.solution.arguments import command_lines
from grader.judge.solution.choosing import BUDGET, Chooser
from grader.judge.solution.ending import END_OF_INPUT
from grader.judge.solution.novelty import Draft, Novelty
from grader.judge.solution.recipes import JUNK, Pantry
from grader.judge.solution.recording import Recorded, Recording
from grader.judge.solution.sentences import Frame, Lexicon, Played, Reader
from grader.judge.solution.trying import Trier
from grader.languages import registry
from grader.plan import HIGHEST_DRAW, LOWEST_DRAW, Plan
from grader.play.game import End, Game
from grader.play.program import Program
from grader.result import Location
from grader.spec.model import Spec

_MOST_GAMES = 170
_MOST_LINES_IN_ALL = 2200
_FRESH_GAMES = 60
_LENGTHS = (1, 3, 12, 2, 5, 8, 18, 4, 30, 6)
_LONGEST_GAME = 130
_MOST_OUTPUT = 60_000
_PATTERN = re.compile(r"\[.+\]|\\[dswDSW]|\.[*+]|\w\|\w")
"""A regular expression is the solution's code, which no game may show."""


class Broken(Exception):
    """The solution crashes or hangs where no line could be to blame."""

    def __init__(self, game: Game) -> None:
        self.game = game


def explore(solution: Program, spec: Spec) -> tuple[Recording, list[Location], set[str]]:
    """The games, the lines of the solution that none of them reached, and the files that they read."""
    explorer = _Explorer(solution, spec, reads_to_the_end=False)
    drafts = explorer.explore()
    if explorer.ends_only_with_its_input(drafts):
        explorer = _Explorer(solution, spec, reads_to_the_end=True)
        drafts = explorer.explore()
    explorer.refuse_if_broken(drafts)
    reached = {line for draft in drafts for line in draft.played.game.lines}
    reader = Reader(explorer.reader.lexicon)
    printed = {value for draft in drafts for turn in reader.read(draft.played.game).turns for value in turn.values}
    spoken = {word for draft in drafts for turn in draft.played.turns for each in turn.sentences for word in each.words}
    lexicon = Lexicon(frozenset(reader.used), reader.lexicon.listed & {*printed, *spoken})
    refusals = _usual_refusals(drafts)
    games = [_recorded(draft, number, refusals) for number, draft in enumerate(drafts)]
    games.sort(key=lambda each: len(each.game.output))
    unreached = sorted(solution.all_lines() - reached, key=lambda line: (line.file, line.line))
    return Recording(tuple(games), lexicon), unreached, {name for draft in drafts for name in draft.played.game.opened}


def _usual_refusals(drafts: Sequence[Draft]) -> set[tuple[Frame | None, str]]:
    """Each question with a reply in words that mostly refuses. Early on, too little was known to tell."""
    votes: Counter[tuple[Frame | None, str]] = Counter()
    for step in (step for draft in drafts for step in draft.steps):
        if step.outcome.frames - step.played.turns[0].frames:
            votes[step.question, step.reply] += 1 if step.is_refused else -3
    return {reply for reply, count in votes.items() if count > 0}


def _recorded(draft: Draft, number: int, refusals: Container[tuple[Frame | None, str]]) -> Recorded:
    """In some games each draw lies at an edge of its outcome, where a program with other odds goes another way."""
    game = draft.played.game
    edge = (None, 0.01, None, 0.99)[number % 4]
    draws = tuple(
        (int(value * draw.outcomes) + edge) / draw.outcomes
        if edge and 1 < draw.outcomes < 20 and LOWEST_DRAW < value < HIGHEST_DRAW
        else value
        for draw, value in zip(game.draws, game.drawn(), strict=True)
    )
    plan = Plan(draft.played.typed, tuple(round(draw, 8) for draw in draws), args=game.plan.args)
    steps = enumerate(draft.steps, 1)
    refused = frozenset(turn for turn, step in steps if step.is_refused or (step.question, step.reply) in refusals)
    return Recorded(replace(game, plan=plan), refused, draft.ends_in_doubt)


class _Explorer:
    def __init__(self, solution: Program, spec: Spec, reads_to_the_end: bool) -> None:
        assert spec.exploring
        self._constants = registry.constants(solution.sources)
        self.reader = Reader(Lexicon.of(self._constants.strings))
        texts = (data[:20_000].decode(errors="replace") for data in spec.data.values())
        words = [word.strip() for text in texts for word in re.split(r"[\n,;:|\t]", text) if 0 < len(word.strip()) < 30]
        options = [
            text
            for text, is_compared in self._constants.strings.items()
            if is_compared and re.fullmatch(r"\S.{0,19}", text)
        ]
        options = [text for text in options if text != "__main__" and not _PATTERN.search(text)]
        given = (*spec.exploring.inputs, *[END_OF_INPUT] * reads_to_the_end)
        pantry = Pantry(self._constants.numbers, [*options, *spec.data], words, given)
        self._arguments = command_lines(
            solution, spec.exploring.args, pantry._replace(options=options), list(spec.data)
        )
        self._trier = Trier(solution, self.reader, reads_to_the_end)
        self._chance = random.Random(0)
        self._chooser = Chooser(self._trier, pantry, self._chance)
        self._asked = self._chooser.asked
        self._novelty = Novelty(self._constants.numbers, self._asked)

    def explore(self) -> list[Draft]:
        kept: dict[tuple[object, ...], Draft] = {}
        fresh = lines = 0
        last: Draft | None = None
        fresh_games = max(_FRESH_GAMES, len(self._arguments))
        for attempt in range(3 * _MOST_GAMES):
            if self._trier.cost > BUDGET or len(kept) >= _MOST_GAMES or lines > _MOST_LINES_IN_ALL:
                break
            branch = self._novelty.take() if attempt % 3 or fresh >= fresh_games else None
            if branch:
                draft = self._walk(branch, len(branch.steps) + self._chance.choice((0, 1, 3)), len(branch.steps) + 14)
            elif fresh < fresh_games or len(kept) < _MOST_GAMES // 2 + 20:
                start = self._start(fresh, last)
                fresh += 1
                if not start:
                    continue
                longest = _LONGEST_GAME if lines < _MOST_LINES_IN_ALL * 0.7 else 40
                draft = last = self._walk(start, _LENGTHS[fresh % len(_LENGTHS)], longest)
            else:
                break
            game = draft.played.game
            key = game.plan.args, draft.played.typed, game.output, game.plan.draws[:1]
            if key not in kept:
                kept[key] = draft
                lines += len(draft.steps) + len(game.output) // 400
        return [self._without_accidents(draft) for draft in kept.values()]

    def ends_only_with_its_input(self, drafts: Sequence[Draft]) -> bool:
        """If some line ends it too, the assignment may well not speak of the end of the input."""
        finished = [draft.played for draft in drafts if draft.played.game.end is End.FINISHED]
        if any(played.typed[-1:] != (JUNK,) for played in finished):
            return False
        plans = [draft.played.game.plan for draft in drafts[:20]]
        plans += [replace(plan, inputs=("3", "4")) for plan in plans[:1]]
        return any(map(self._trier.ends_with_its_input, plans))

    def refuse_if_broken(self, drafts: Sequence[Draft]) -> None:
        if self._trier.broken and all(draft.played.game.end is not End.FINISHED for draft in drafts):
            worst = max(
                self._trier.broken,
                key=lambda game: (game.end is End.LIMIT, game.reads[-1].text.isdecimal(), len(game.lines)),
            )
            if worst.end is End.LIMIT or worst.reads[-1].text.isdecimal() or not any(draft.steps for draft in drafts):
                raise Broken(worst)

    def _start(self, number: int, last: Draft | None) -> Draft | None:
        args = self._arguments[number % len(self._arguments)]
        plan = Plan(draws=self._draws(number), seed=number, args=args, scored=False, trace=True, cut_after=_MOST_OUTPUT)
        foreseen = _revealed(last.played) if last and not last.foreseen else []
        if last and foreseen:
            plan = replace(last.played.game.plan, inputs=())
        (game,) = self._trier.play([replace(plan, scored=True)])
        if game.end is End.CUT and not last:  # later, it is only a long game
            game = replace(game, end=End.LIMIT, limit="output")
        if game.broke:
            raise Broken(game)
        if game.end in (End.SKIPPED, End.CUT):
            return None
        return Draft(
            self.reader.read(replace(game, plan=plan)), foreseen=foreseen, stubbornness=0.6 * (number % 5 == 4)
        )

    def _draws(self, number: int) -> tuple[float, ...]:
        """A range that is one too wide or too narrow shows only at its ends."""
        end = (LOWEST_DRAW, HIGHEST_DRAW)[number // 4 % 2]
        if number % 4 == 2:
            return (end,) * (2, 8, 24)[number // 8 % 3]
        if number % 8 == 3:
            return tuple(
                self._chance.choice((LOWEST_DRAW, HIGHEST_DRAW, draw, draw, draw)) for draw in noise(number, 24)
            )
        return ()

    def _walk(self, draft: Draft, length: int, longest: int) -> Draft:
        while draft.played.game.end is End.WAITING and len(draft.steps) < longest and not draft.ends_in_doubt:
            hurries = len(draft.steps) + 1 >= length
            attempts = (self._chooser.options(draft, hurries) for _ in range(5))
            options = next((each for each in attempts if not all(option.ends_in_doubt for option in each)), None)
            if not options:
                break
            asked = self._asked[draft.played.turns[-1].question]
            likings = [
                self._chooser.liking(draft, asked, each.steps[-1].outcome, hurries) * (not each.ends_in_doubt)
                for each in options
            ]
            shares = Counter(each.steps[-1].outcome for each in options)
            weights = [
                liking / shares[each.steps[-1].outcome] + 1e-12 for liking, each in zip(likings, options, strict=True)
            ]
            weights = [
                weight * (4 if self._novelty.is_new(each) else 1) for weight, each in zip(weights, options, strict=True)
            ]
            (draft,) = self._chance.choices(options, weights)
            self._novelty.note(draft)
            for option in (option for option in options if option is not draft):
                self._novelty.put_by(option)
        return draft

    def _without_accidents(self, draft: Draft) -> Draft:
        """Cut before a line outside its range, if the solution has turned out to have no words for it."""
        for index, step in enumerate(draft.steps[: len(draft.steps) - draft.ends_in_doubt]):
            asked = self._asked[step.question]
            is_too_large = (step.number or 0) >= asked.ceiling
            is_accident = asked.is_outside(step) and not asked.is_guess and not self._trier.is_provided_for(step)
            if not step.is_refused and (is_accident or is_too_large):
                (game,) = self._trier.play([replace(step.played.game.plan, inputs=step.played.typed[:-1])])
                return Draft(self.reader.read(game), draft.steps[:index])
        return draft


def _revealed(played: Played) -> list[str]:
    """Data that a game showed only after its last line, such as the word that was not guessed."""
    game: Game = played.game
    if not game.draws or not game.reads or played.drew(len(game.reads)):
        return []
    known = {value for turn in played.turns[:-1] for value in turn.values}
    runs = [run for sentence in played.turns[-1].statements for run in sentence.runs]
    whole = ("".join(datum.text for datum in run).replace(" ", "") for run in runs if run[0].value not in known)
    return sorted(
        (text for text in whole if text.isalnum() and len(text) > 2 and text not in played.typed), key=len, reverse=True
    )
