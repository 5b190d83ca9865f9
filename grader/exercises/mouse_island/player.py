"""Plays walks: finds the question that asks for N, answers any others, and reads what comes back."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from grader.api import End, Game, Plan, Program, answer_for, decline, last_line
from grader.exercises.mouse_island.form import Form, Played
from grader.exercises.mouse_island.reading import Walk, read_walk
from grader.exercises.mouse_island.tokens import Tokeniser
from grader.exercises.mouse_island.vocabulary import Vocabulary

_PROBES = 12
_MOST_QUESTIONS = 4
_ASKS_FOR_LIMIT = re.compile(r"step|move|number|max|\bn\b(?![/)\]])", re.IGNORECASE)
_NAMES_LIMIT = re.compile(r"\b(?:number|how many|max\w*)\W+(?:\w+\W+){0,2}(?:steps|moves)\b", re.IGNORECASE)
_NO_NUMBER_WANTED = re.compile(r"\b(?:y|yes|true|press|hit|play|quit|exit|continue|name)\b", re.IGNORECASE)
_OFFERS_MORE = re.compile(r"again|another|replay|restart|once more|one more|new game|quit|exit", re.IGNORECASE)


class Order(NamedTuple):
    limit: int
    draws: tuple[float, ...]
    seed: int = 0
    keep_seeds: bool = False


def noise(seed: int, count: int) -> tuple[float, ...]:
    """Draws that are the same under every `--seed`, so that no grade depends on it."""
    generator = random.Random(seed)
    return tuple(round(generator.uniform(1e-6, 1 - 1e-6), 9) for _ in range(count))


def _trial(*inputs: str) -> Plan:
    """A game that only shows what the program makes of these answers."""
    return Plan(inputs, noise(0, 80), cut_after=50_000, scored=False)


def _is_waiting_to_start(game: Game, before: int) -> bool:
    """Whether it read, or wanted to read, another line after N, with no draw between."""
    drawn = [read.draws_before for read in game.reads[before:]] + [len(game.draws)] * (game.end is End.WAITING)
    return len(drawn) > 1 and drawn[0] == drawn[1]


def _wants_another_n(game: Game, before: int) -> bool:
    return _is_waiting_to_start(game, before) and not _NO_NUMBER_WANTED.search(last_line(game.turns[-1]))


class Player:
    def __init__(self, program: Program, tokeniser: Tokeniser, vocabulary: Vocabulary, safe_steps: int) -> None:
        """No walk of `safe_steps` can reach the shore."""
        self.program = program
        self.vocabulary = vocabulary
        self._asks_more = False
        self._starts_at_once = False
        self._free = 0
        self.opening = self._find_opening()
        orders = (Order(safe_steps - seed % 2, noise(seed, 80), seed) for seed in range(_PROBES))
        probes = self._play(orders)
        self.form = Form(tokeniser, probes)
        self.probes = [read_walk(self.form, probe) for probe in probes]
        self.walks = list(self.probes)
        """Every walk so far."""
        self._starts_at_once = any(
            not _is_waiting_to_start(walk.game, len(self.opening)) for walk in self.probes if walk.steps
        )
        self.surplus = Counter(len(walk.steps) - walk.limit for walk in self.probes).most_common(1)[0][0]
        """How many more steps than N it tends to show."""

    def walk(self, orders: Iterable[Order]) -> list[Walk]:
        walks = [read_walk(self.form, played) for played in self._play(orders)]
        self.walks += walks
        return walks

    def roam(self, count: int, limit: int, keep_seeds: bool = False) -> list[Walk]:
        """Walks that nobody steers, each one new."""
        each_step = max(-(-len(walk.game.draws) // walk.limit) for walk in self.probes)
        seeds = range(_PROBES + self._free, _PROBES + self._free + count)
        self._free += count
        draws = min(each_step * (limit + 2), 2000)
        return self.walk(Order(limit, noise(seed, draws), seed, keep_seeds) for seed in seeds)

    def try_typing(self, text: str) -> Game:
        """A game with something for N that the assignment does not allow."""
        return self.program.play(Plan((*self.opening, text), noise(0, 80), cut_after=20_000, scored=False))

    def _play(self, orders: Iterable[Order]) -> list[Played]:
        orders = list(orders)
        plans = [Plan((*self.opening, str(order.limit)), order.draws, order.seed, order.keep_seeds) for order in orders]
        games: Sequence[Game | None] = [None] * len(plans) if self._asks_more else self.program.play_all(plans)
        played = []
        for order, plan, game in zip(orders, plans, games, strict=True):
            if game is None or game.end is End.WAITING:
                self._asks_more = True
                game = self.program.play(plan, self._replies(len(self.opening), order.limit))
            reads = game.reads[len(self.opening) :]
            played.append(Played(game, order.limit, reads[0].at if reads else 0))
        return played

    def _find_opening(self) -> tuple[str, ...]:
        """The answers that come before N, which is the first answer to change the length of the walk."""
        opening: tuple[str, ...] = ()
        changing, likely = [], []
        for _ in range(_MOST_QUESTIONS):
            short, long = (self._try_answer(opening, limit) for limit in (3, 6))
            if len(short.reads) <= len(opening):
                break
            prompt = short.turns[len(opening)]
            if len(short.output) != len(long.output):
                # A menu, too, may take a 3 and not a 6. But it neither asks for steps nor sets the mouse going.
                drawn = [*(read.draws_before for read in long.reads[len(opening) :]), len(long.draws)]
                if _NAMES_LIMIT.search(last_line(prompt)) or len(set(drawn[:2])) > 1:
                    return opening
                changing.append(opening)
            elif _ASKS_FOR_LIMIT.search(last_line(prompt)):
                likely.append(opening)
            opening = (*opening, self._accepted_answer(opening, prompt))
        return next(iter(changing + likely), ())

    def _try_answer(self, opening: tuple[str, ...], limit: int) -> Game:
        return self.program.play(_trial(*opening, str(limit)), self._replies(len(opening), limit))

    def _accepted_answer(self, opening: tuple[str, ...], prompt: str) -> str:
        """A question may want a number without saying so, as "Seconds between steps:" does."""
        answer = answer_for(prompt)
        game = self.program.play(_trial(*opening, answer))
        return "1" if game.broke or last_line(game.turns[-1]) == last_line(prompt) else answer

    def _replies(self, before: int, limit: int) -> Callable[[Game], str | None]:
        """Answers what is asked after N: "Press Enter" for each step, say, or "Play again?"."""

        def reply(game: Game) -> str | None:
            prompt = game.turns[-1]
            asked = last_line(prompt)
            if len(game.reads) > before + limit + 4 or (asked and asked == last_line(game.turns[before])):
                return None
            lines = game.output[game.reads[before].at :].splitlines()[-12:]
            over = any(len(self.vocabulary.stated(line)) == 1 and "?" not in line for line in lines)
            if not over and self._starts_at_once and len(game.reads) == before + 1 and _wants_another_n(game, before):
                return None  # to give one would be to play another game
            return decline(prompt) if over or _OFFERS_MORE.search(prompt) else answer_for(prompt)

        return reply
