"""Plays walks: finds the question that asks for N, and leaves the mouse to chance or leads it."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import takewhile
from statistics import mode

from grader.api import (
    Dialogue,
    End,
    Game,
    Leader,
    NotGraded,
    Plan,
    Program,
    Route,
    Spec,
    go_on_answers,
    has_word,
    last_line,
    named_answers,
    noise,
    offers_another_game,
    only_waits,
    openings,
    question_in,
    read_line,
    read_lines,
    side_answers,
    stop_answers,
)
from grader.exercises.mouse_island.form import BRACKETED
from grader.exercises.mouse_island.island import LETTERS, trace
from grader.exercises.mouse_island.moves import Gait, Move
from grader.exercises.mouse_island.reading import Walk, WalkReader
from grader.exercises.mouse_island.settings import row_reader, vocabulary

FREE_WALKS, FREE_LIMIT = 16, 100
LONG_WALK = 300
"""Past 127 and 256, where comparing boxed numbers by identity stops working."""

_PROBES = 12
_SHORT_NOISE = 80
_MOST_NOISE = 2000
_LONG_WALK_BYTES = 1_000_000
"""A program that prints its whole path on every step is not at fault for a flood that only we ask for."""
_MOST_LINES_OF_REFUSAL = 3
_MAY_ASK_FOR_LIMIT = re.compile(r"step|move|number|max|\bn\b(?![/)\]])", re.IGNORECASE)
_NAMES_LIMIT = re.compile(r"\b(?:number|how many|max\w*)\W+(?:of\W+|the\W+|random\W+)*(?:steps|moves)\b", re.IGNORECASE)


class Player:
    def __init__(self, program: Program, spec: Spec) -> None:
        self.program = program
        self._vocabulary = vocabulary(spec.settings)
        self._asked: set[tuple[str, ...]] = set()
        """The questions that come after a legal N."""
        self._is_learning = True
        self._trial = cache(lambda answers: program.play(_trial(*answers)))
        asking = self._opening(self._asks_for_limit) or self._opening(_may_ask_for_limit)
        asks_for_limit, asking = asking is not None, asking or self._trial(())
        self.opening = asking.plan.inputs
        self._dialogue = self._dialogue_from(asking)
        safe = min(spec.settings["edge"] - 1, 6)  # too few steps to reach the shore
        limits = [safe - seed % 2 for seed in range(_PROBES)]
        plans = (Plan((str(limit),), noise(seed, _SHORT_NOISE), seed) for seed, limit in enumerate(limits))
        probes = list(zip(self._dialogue.play_all(plans), limits, strict=True))
        self._is_learning = False
        self._reader = WalkReader(row_reader(spec.settings), probes)
        self.probes = [self._reader.walk(*probe) for probe in probes]
        if not asks_for_limit and all(walk.game.end is End.WAITING and not walk.steps for walk in self.probes):
            question = last_line(self.probes[0].game.turns[-1]).strip()[:200]
            raise NotGraded(f'The grader found no answer that gets past the question "{question}" to the game.')
        self.walks = list(self.probes)
        """Every walk so far."""
        self.surplus = mode(len(walk.steps) - walk.limit for walk in self.probes)
        """How many more steps than N it tends to show."""
        self._next_seed = _PROBES

    def steer(self, scripts: Sequence[tuple[int, tuple[float, ...]]]) -> list[Walk]:
        return self._walk((limit, draws, 0) for limit, draws in scripts)

    def roam(self, count: int, limit: int, keep_seeds: bool = False) -> list[Walk]:
        """Walks that nobody steers, each one new."""
        each_step = max(-(-len(walk.game.draws) // walk.limit) for walk in self.probes)
        seeds = range(self._next_seed, self._next_seed + count)
        self._next_seed += count
        draws = min(each_step * (limit + 2), _MOST_NOISE)
        return self._walk(((limit, noise(seed, draws), seed) for seed in seeds), keep_seeds)

    def try_typing(self, text: str) -> Game:
        """A game with something for N that the assignment does not allow."""
        return self.program.play(_trial(*self.opening, text))

    def _walk(self, orders: Iterable[tuple[int, tuple[float, ...], int]], keep_seeds: bool = False) -> list[Walk]:
        plans = [
            Plan((str(limit),), draws, seed, keep_seeds, cut_after=_LONG_WALK_BYTES if limit >= LONG_WALK else None)
            for limit, draws, seed in orders
        ]
        games = self._dialogue.play_all(plans)
        walks = [self._reader.walk(game, int(plan.inputs[0])) for plan, game in zip(plans, games, strict=True)]
        self.walks += walks
        return walks

    def _opening(self, is_limit: Callable[[Game], bool]) -> Game | None:
        """The game that waits for N, with the program's earlier questions answered."""
        begun, _ = openings(
            self._trial,
            lambda game: game.end is End.WAITING and is_limit(game),
            lambda game, found: takewhile(lambda _: not found, go_on_answers(game.turns[-1])),
        )
        return next(iter(begun), None)

    def _asks_for_limit(self, game: Game) -> bool:
        """N is the first answer to change the length of the walk."""
        turn = game.turns[-1]
        if _NAMES_LIMIT.search(last_line(question_in(turn))) and not side_answers(turn):
            return True
        short, long = self._dialogue_from(game).play_all([_trial("3"), _trial("6")])
        if len(short.output) == len(long.output):
            return False
        # A menu, too, may take a 3 and not a 6. But it neither asks for steps nor sets the mouse going.
        sets_going = len(self._trial((*game.plan.inputs, "6")).draws) > len(game.draws)
        return sets_going or bool(_NAMES_LIMIT.search(last_line(turn))) or not named_answers(turn)

    def _dialogue_from(self, asking: Game) -> Dialogue:
        answers = cache(partial(self._answers, asking.turns[-1]))
        return Dialogue(self.program, asking.plan.inputs, answers, keep_questions=True)

    def _answers(self, asks_for_limit: str, turn: str) -> Sequence[str]:
        """For what is asked after N: "Press Enter" on each step, say, or "Play again?"."""
        question, asked = question_in(turn), read_line(last_line(turn)).template
        if turn == asks_for_limit or (asked and asked == read_line(last_line(asks_for_limit)).template):
            return ()
        lines = [line.text for line in read_lines(turn[-2000:])]
        is_over = any(len(self._vocabulary.stated(line.rpartition("?")[2])) == 1 for line in lines)
        is_menu = has_word(question, ["quit", "exit"]) and not only_waits(question)
        if is_over or is_menu or offers_another_game(question):
            return stop_answers(turn)
        if self._is_learning:
            self._asked.add(asked)
        if answers := side_answers(turn):
            return answers
        if asked not in self._asked and len(lines) <= _MOST_LINES_OF_REFUSAL and not BRACKETED.search(turn):
            return ()  # it wants another N, and to give one would be to play another game
        return go_on_answers(turn) if question.endswith(("?", ":", ">")) else ("",)


class Guide:
    """Lets the mouse roam to see how it moves, and then leads it."""

    def __init__(self, player: Player) -> None:
        self.free = player.roam(FREE_WALKS, FREE_LIMIT)
        self.gait = Gait(player.walks)
        self.leader = Leader(player.steer, self.gait.moves, player.probes, player.walks)

    def follow(self, routes: Sequence[Route[Move]]) -> list[Walk | None]:
        walks = self.leader.follow(routes)
        for route, walk in zip(routes, walks, strict=True):
            if walk and self.leader.is_exact and all(move.shown in LETTERS for move in set(route.moves)):
                walk.course = trace(move.shown for move in route.moves)
        return walks

    def spell(self, letters: str, limit: int) -> Walk | None:
        """A walk that takes these steps, and then goes straight on if the program lets it."""
        moves = [move for letter in letters if (move := self.gait.move_for(letter))]
        if len(moves) < len(letters):
            return None
        return self.follow([Route((*moves, *moves[-1:] * limit), limit, len(moves))])[0]


def _trial(*inputs: str) -> Plan:
    """A game that only shows what the program makes of these answers."""
    return Plan(inputs, noise(0, _SHORT_NOISE), cut_after=50_000, scored=False)


def _may_ask_for_limit(game: Game) -> bool:
    """For a program whose walk does not depend on N."""
    return bool(_MAY_ASK_FOR_LIMIT.search(last_line(game.turns[-1]))) and not only_waits(game.turns[-1])
