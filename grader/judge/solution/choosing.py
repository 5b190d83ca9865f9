"""Chooses the lines to try next in a game that is being made up, and learns what each question takes.

A question is first tried with every recipe. Later only those are tried that have led to the outcome that is wanted.
"""

import random
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import pairwise

from grader.judge.reading import numbers_in
from grader.judge.solution.legal import Asked, Outcome, Trial, offered, survey
from grader.judge.solution.novelty import BOUNDARY, VARIATION, Draft
from grader.judge.solution.recipes import JUNK, Family, Pantry, Recipe, Scene, lines_in_form, recipes_for
from grader.judge.solution.sentences import Frame, Played
from grader.judge.solution.trying import Trier

BUDGET = 11_000
"""For all the exploring, in short games."""

_LINES_OF_A_FORM = 8


class Chooser:
    def __init__(self, trier: Trier, pantry: Pantry, chance: random.Random) -> None:
        self._trier, self._chance = trier, chance
        self._recipes, self._numbers = recipes_for(pantry), pantry.numbers
        self.asked: dict[Frame | None, Asked] = {}
        self._sought: Counter[Hashable] = Counter()
        self._reached: Counter[Hashable] = Counter()

    def options(self, draft: Draft, hurries: bool) -> list[Draft]:
        """The game with each of some fair lines typed next."""
        so_far, scene = draft.played, self._scene(draft)
        question = so_far.turns[-1].question
        if question not in self.asked:
            self.asked[question] = self._survey(so_far, scene)
        asked = self.asked[question]
        asked.visits += 1
        if asked.wrong_answer:
            scene = scene._replace(foreseen=self._trier.told_after(so_far, asked.wrong_answer))
        usable = [
            recipe for recipe in self._recipes if recipe.family in asked.families or recipe.family is Family.GIVEN
        ]
        if asked.visits <= 4 or (asked.visits <= 30 and len(draft.steps) < 5 and self._trier.cost < BUDGET / 2):
            some = usable if asked.visits <= 4 else self._chance.sample(usable, min(len(usable), 24))
            trials = self._attempt(draft, asked, some, scene)
            trials += self._boundaries(so_far, asked, trials) if asked.visits <= 8 else []
            trials += self._variations(so_far, asked) if asked.visits == 1 else []
            if asked.visits <= 4 and not asked.is_guess and not any(self._is_guess(step) for step in draft.steps):
                asked.is_guess = self._trier.is_guess(so_far, trials)
        elif asked.good_halves and self._chance.random() < 0.8:
            line = str(int(self._chance.choice(asked.good_halves)) + self._chance.choice((0, 0, 0, 0, 1, -1)))
            trials = self._trier.attempt(so_far, {line: BOUNDARY}, asked)
        elif asked.families <= {Family.OPTION, Family.JUNK} and len(asked.lines - {JUNK}) <= 2:
            trials = self._attempt(draft, asked, [each for each in usable if each.make(scene) in asked.lines], scene)
        else:
            trials = self._aimed(draft, asked, usable, scene, hurries)
        if (
            draft.steps
            and draft.steps[-1].line == JUNK
            and asked.visits < 200
            and all(each.line != JUNK for each in trials)
        ):
            trials += self._attempt(draft, asked, [draft.steps[-1].recipe], scene)
        if draft.steps and (half := draft.steps[-1]).line.isdecimal() and not half.played.turns[-1].statements:
            self._note_half(half, [trial for trial in trials if trial.line.isdecimal()], asked)
        trials.sort(key=asked.is_outside)
        options = []
        for trial in trials:
            if (
                asked.is_guess
                and trial.number is not None
                and not trial.is_refused
                and not self._is_in_range(draft, trial)
            ):
                options.append(replace(draft.then(trial), ends_in_doubt=True))
            elif self._trier.is_fair(trial, asked):
                options.append(draft.then(trial))
                asked.lines.add(trial.line)
                if trial.recipe not in (BOUNDARY, VARIATION):
                    asked.results[trial.outcome][trial.recipe.name] += 1
                if trial.is_refused:
                    asked.refusals.add(trial.outcome)
        return options

    def _note_half(self, half: Trial, numbers: Sequence[Trial], asked: Asked) -> None:
        first = self.asked[half.question]
        if len({trial.outcome for trial in numbers}) > 1:
            first.leads_on[half.line] = True
        elif len(numbers) > 3 and first is not asked:
            first.leads_on.setdefault(half.line, False)

    def _survey(self, so_far: Played, scene: Scene) -> Asked:
        trials = self._trier.attempt(so_far, _lines(self._recipes, scene), None)
        single = [trial for trial in trials if trial.recipe.family not in (Family.SEVERAL, Family.OPTION)]
        if len({trial.reply for trial in single if not trial.is_refused}) <= 1 and all(
            trial.is_refused or trial.outcome.question == trial.question for trial in single
        ):
            # One line of each form is too few to tell a form that is refused from numbers that are.
            forms = [recipe for recipe in self._recipes if recipe.family is Family.SEVERAL]
            trials = self._trier.attempt(so_far, _lines([*self._recipes, *forms * _LINES_OF_A_FORM], scene), None)
        wrong_answer = self._trier.line_that_is_corrected(so_far, trials)
        return survey(so_far.turns[-1].text, so_far.game.output, trials, wrong_answer)

    def _attempt(self, draft: Draft, asked: Asked, recipes: Sequence[Recipe], scene: Scene) -> list[Trial]:
        made = [(recipe.make(scene), recipe) for recipe in recipes]
        made = [(line, recipe) for line, recipe in made if line is not None and asked.admits(recipe, line)]
        asked.tries.update(recipe.name for recipe in recipes)
        lines = {line: recipe for line, recipe in reversed(made) if line is not None}
        trials = self._trier.attempt(draft.played, lines, asked)
        # Each recipe that made a line learns from it, though the line is tried once.
        by_line = {trial.line: trial for trial in trials}
        for line, recipe in made:
            if line in by_line and by_line[line].recipe is not recipe and not asked.is_outside(by_line[line]):
                asked.results[by_line[line].outcome][recipe.name] += 1
        return trials

    def _aimed(self, draft: Draft, asked: Asked, usable: Sequence[Recipe], scene: Scene, hurries: bool) -> list[Trial]:
        """Tries the recipes that have led to an outcome that this game likes, until one does so again."""
        trials = self._attempt(draft, asked, self._chance.sample(usable, 1), scene) if asked.visits % 3 == 0 else []
        outcomes = list(asked.results)
        lately = tuple(step.outcome for step in draft.steps[-2:])
        repeats = draft.steps and draft.steps[-1].recipe in usable and self._chance.random() < draft.stubbornness
        if repeats and (again := self._attempt(draft, asked, [draft.steps[-1].recipe], scene)):
            return trials + again
        for _ in range(3 if outcomes else 0):
            likings = [self.liking(draft, asked, each, hurries) * self._odds(lately, each) for each in outcomes]
            (wanted,) = self._chance.choices(outcomes, likings)
            self._sought[lately, wanted] += 1
            hits = asked.results[wanted]
            shares = [(hits[recipe.name] / (asked.tries[recipe.name] + 1)) ** 2 + 1e-9 for recipe in usable]
            for size in (1, 3):
                trials += self._attempt(draft, asked, self._chance.choices(usable, shares, k=size), scene)
                if any(trial.outcome == wanted for trial in trials):
                    self._reached[lately, wanted] += 1
                    return trials
            if trials and not hurries and self._odds(lately, wanted) < 0.2:
                break
        return trials or self._attempt(draft, asked, usable, scene)

    def _odds(self, lately: Hashable, outcome: Outcome) -> float:
        """That it can be had after these outcomes. The end of a quiz cannot be had before its last problem."""
        return ((self._reached[lately, outcome] + 1) / (self._sought[lately, outcome] + 1)) ** 2

    def _boundaries(self, so_far: Played, asked: Asked, trials: Sequence[Trial]) -> list[Trial]:
        """The whole numbers on both sides of each place where the solution starts to do something else."""

        def does(trial: Trial) -> Hashable:
            return trial.outcome, trial.played.game.lines

        numbers = sorted((trial for trial in trials if trial.line.isdecimal()), key=lambda trial: int(trial.line))
        changes = [pair for pair in pairwise(numbers) if does(pair[0]) != does(pair[1])]
        found = []
        for low, high in changes if len(changes) <= 8 and Family.CODE not in asked.families else ():
            while int(high.line) - int(low.line) > 1:
                middle = self._trier.attempt(so_far, {str((int(low.line) + int(high.line)) // 2): BOUNDARY}, asked)
                if not middle:
                    break
                low, high = (middle[0], high) if does(middle[0]) == does(low) else (low, middle[0])
            found += [low._replace(recipe=BOUNDARY), high._replace(recipe=BOUNDARY)]
        return found

    def _variations(self, so_far: Played, asked: Asked) -> list[Trial]:
        """A line of several numbers, such as a fraction, with others in it, if the solution checks them."""
        form = asked.checked_form
        lines = lines_in_form(form, self._numbers, self._chance)
        found = self._trier.attempt(so_far, dict.fromkeys(lines, VARIATION), asked)
        has_floor = any(trial.is_refused and _has_negative(trial.line, form) for trial in found)
        return [
            trial
            for trial in found
            if trial.is_refused
            or (not _has_negative(trial.line, form) and (has_floor or 0 not in numbers_in(trial.line)))
        ]

    def _is_guess(self, step: Trial) -> bool:
        return self.asked[step.question].is_guess

    def _is_in_range(self, draft: Draft, trial: Trial) -> bool:
        first = next((index for index, step in enumerate(draft.steps) if self._is_guess(step)), len(draft.steps))
        start = (
            draft.steps[first - 1].played
            if first
            else Played(replace(draft.played.game, reads=()), draft.played.turns[:1])
        )
        return self._trier.is_in_range(start, trial.line)

    def _scene(self, draft: Draft) -> Scene:
        played = draft.played
        shown = [value for turn in played.turns[-3:] for value in turn.values if not isinstance(value, str)]
        draws = [(played.game.drawn()[-1], played.game.draws[-1].outcomes)] if 0 < len(played.game.draws) < 60 else []
        words = [value for value in played.turns[-1].values if isinstance(value, str) and value.isalpha()]
        return Scene(self._chance, shown, played.typed, draws, offered(played.turns[-1].text), draft.foreseen, words)

    def liking(self, draft: Draft, asked: Asked, outcome: Outcome, hurries: bool) -> float:
        if outcome not in draft.likings:
            draft.likings[outcome] = (self._chance.random() ** 3 + 0.02) * (0.2 if outcome in asked.refusals else 1)
        if outcome.question is None:
            return draft.likings[outcome] * (50 if hurries else 0.002)
        is_nearer = hurries and outcome.question != draft.played.turns[-1].question and outcome not in asked.refusals
        return draft.likings[outcome] * (8 if is_nearer else 0.2 if hurries and outcome in asked.refusals else 1)


def _lines(recipes: Sequence[Recipe], scene: Scene) -> dict[str, Recipe]:
    """Of the recipes that make one line, that is kept which says most about it: a number's, or the source's own."""
    made = [(line, recipe) for recipe in recipes if (line := recipe.make(scene)) is not None]
    lines = dict(reversed(made))
    for line, recipe in made:
        is_the_sources = recipe.name.startswith("option") and not line.isdecimal()
        if recipe.family is Family.NUMBER or is_the_sources:
            lines[line] = recipe
    return lines


def _has_negative(line: str, form: str) -> bool:
    return line.count("-") > form.count("-")
