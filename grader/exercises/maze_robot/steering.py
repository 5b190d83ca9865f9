"""Chooses the games, so that no verdict rests on luck: the robot is led to every corner, gap and exit."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import partial

from grader.api import End
from grader.exercises.maze_robot.maze import DIRECTIONS, Place, apart, step_between
from grader.exercises.maze_robot.player import Player
from grader.exercises.maze_robot.randomness import PROOF, Chances
from grader.exercises.maze_robot.routes import Routes
from grader.exercises.maze_robot.rules import LONGEST_WALK, Rules
from grader.exercises.maze_robot.walk import Ending, Walk

_GAMES_PER_ROUND = 3
_TRIES = 12
_TRIES_WHILE_SHUT_IN = 40
_FREE_FRAMES = 24
_FRAMES_FOR_A_TOUR = 5000
_OTHER_BEGINNINGS = 60
_MOST_HANGS = 12
_UNSTEERED_FRAMES = (3000, 6000, 25_000, 25_000)
_PAST_A_PRODUCT = 5100


def explore(player: Player, rules: Rules, sources: Iterable[str]) -> None:
    """Play all the games that the judges need. They are kept in `player.walks`."""
    if not _has_left_its_start(player.walks):
        player.play([player.plan(frames) for frames in (120, 120)])
        if not _has_left_its_start(player.walks):
            return
    begun = [walk for walk in player.walks if walk.known]
    # A random maze or a random start may shut the robot in, or put it in a wall, only now and then.
    if any(walk.maze != begun[0].maze or apart(walk.known[0][1], begun[0].known[0][1]) > 2 for walk in begun):
        player.play([player.plan(1) for _ in range(_OTHER_BEGINNINGS)])
    tour = _Tour(player)
    tour.visit_everything()
    if player.learn_again():
        tour = _Tour(player)
        tour.visit_everything()
    tour.wait_for_exit()
    if rules.long_walk:
        tour.walk_long(max(rules.long_walk, _past_any_limit("\n".join(sources))))


def _has_left_its_start(walks: Iterable[Walk]) -> bool:
    return any(len(walk.visited) > 1 for walk in walks)


def _past_any_limit(source: str) -> int:
    """A limit on moves is a round number in the source, such as 5000 or 9999, or a product of smaller ones."""
    numbers = [int(digits) for digits in re.findall(r"\b\d{3,5}\b", source.replace("_", ""))]
    limits = [number for number in numbers if (number + 1) % 50 <= 2 and number <= LONGEST_WALK]
    has_product = re.search(r"\w ?\* ?\w+ ?\* ?\w|\w ?\*\* ?\d|\bpow\(|\b\d\de3\b|\b\de[34]\b", source)
    return max([*limits, _PAST_A_PRODUCT if has_product else 0]) + 10


def _first_draws(attempt: int) -> tuple[float, ...]:
    """Spread evenly over a few attempts, whether a move takes one draw or three (a Halton sequence)."""
    draws = []
    for base in (2, 3, 5):
        value, scale, rest = 0.0381966, 1.0, attempt
        while rest:
            rest, digit = divmod(rest, base)
            scale /= base
            value += digit * scale
        draws.append(value % 1)
    return tuple(draws)


class _Tour:
    def __init__(self, player: Player) -> None:
        self._player = player
        begun = [walk for walk in player.walks if walk.known]
        open_mazes = Counter(walk.maze for walk in begun if walk.maze.has_way_out(walk.known[0][1]))
        self._has_way_out = bool(open_mazes)
        self._maze = (open_mazes or Counter(walk.maze for walk in begun or player.walks)).most_common(1)[0][0]
        self._routes = Routes(self._maze)
        self._chances = Chances()
        self._tries: Counter[Place] = Counter()
        self._doors: set[tuple[Place | None, Place]] = set()
        """The ways into an exit that a game has tried: (from where, if that is known; which exit)."""
        self._frames = 0
        self._vanishes = False
        self._endings: Counter[Ending] = Counter()
        self._take_in(player.walks)
        # Some programs draw everything before they show anything, or use no generator of the language's.
        self._steerable = any(walk.draws_before[0] < len(walk.game.draws) for walk in begun)

    def visit_everything(self) -> None:
        """Replay the way to a place that has something new beside it, and try a fresh move from there."""
        while self._steerable and not self._is_futile() and (targets := list(self._targets().items())):
            routes = [(place, self._routes.best[place], frames) for place, frames in targets[:_GAMES_PER_ROUND]]
            plans = [
                self._player.plan(route.frames + frames, route.draws + _first_draws(self._tries[place]))
                for place, route, frames in routes
            ]
            walks = self._player.play(plans)
            for (place, route, _), walk in zip(routes, walks, strict=True):
                arrived = walk.places[route.frames : route.frames + 1] == [place]
                if self._routes.joinable and not arrived and walk.game.end is not End.CRASHED:
                    self._routes.joinable = False
                else:
                    self._tries[place] += 1
            self._take_in(walks)

    def wait_for_exit(self) -> None:
        """When steering has not got the robot out, and nothing shows that it can't get out, give it time."""
        for frames in _UNSTEERED_FRAMES:
            stopped = self._endings.total() - self._endings[Ending.OPEN]
            # The short games of a robot that can't be steered may all be one and the same.
            has_had_time = self._steerable or frames > _UNSTEERED_FRAMES[0]
            if not self._shut_in or stopped > 10 or (has_had_time and (self._chances.missing() or self._is_refusing())):
                return
            self._take_in(self._player.play([self._player.plan(frames)]))

    def walk_long(self, frames: int) -> None:
        """A program that gives up, or runs out of stack, does so only in a long game."""
        if self._endings[Ending.EARLY] or self._endings[Ending.OVERRAN] or self._keeps_hanging():
            return
        route = self._routes.to_and_fro(frames) if self._steerable and self._routes.joinable else None
        if route and max(walk.length for walk in self._player.walks) < frames:
            self._player.play([self._player.plan(route.frames, route.draws)])
        for _ in range(3):
            longest = max(self._player.walks, key=lambda walk: walk.length)
            if longest.length >= frames or longest.ending in (Ending.EARLY, Ending.BROKE):
                return
            kept = longest.draws_before[max(longest.length - _FREE_FRAMES, 0)] if self._steerable else 0
            self._player.play([self._player.plan(frames, longest.game.drawn(kept))])

    @property
    def _shut_in(self) -> bool:
        return self._has_way_out and not self._doors

    def _is_futile(self) -> bool:
        if self._shut_in:
            is_proven = self._endings[Ending.EARLY] > _TRIES or self._is_refusing()
            return is_proven or self._frames > LONGEST_WALK or self._keeps_hanging()
        return self._frames > _FRAMES_FOR_A_TOUR or self._keeps_hanging()

    def _keeps_hanging(self) -> bool:
        return sum(walk.game.end in (End.LIMIT, End.SKIPPED) for walk in self._player.walks) > _MOST_HANGS

    def _is_refusing(self) -> bool:
        return bool(self._chances.refused_doors(self._maze, set(self._routes.best)))

    def _take_in(self, walks: list[Walk]) -> None:
        for walk in walks:
            self._frames += len(walk.frames)
            self._endings[walk.ending] += 1
            if walk.maze != self._maze or not walk.known:
                continue
            self._routes.learn(walk)
            self._chances.add(walk)
            # A robot that vanishes beside the exit may be in a wall, if it vanishes elsewhere too.
            self._vanishes |= bool(walk.absences)
            is_seen = walk.grids[walk.length - 1].robots or walk.ending is Ending.ESCAPED or not self._vanishes
            if walk.arrival is not None and walk.ending is not Ending.OPEN and is_seen:
                self._doors.add((walk.places[walk.arrival - 1], walk.known[-1][1]))
            elif walk.ending is Ending.ESCAPED:
                for robot in walk.grids[-1].robots:
                    exits = self._maze.exits_beside(robot) or [min(self._maze.exits, key=partial(apart, robot))]
                    self._doors.update((walk.places[-1], near) for near in exits)

    def _targets(self) -> dict[Place, int]:
        """The places from which to play on, each with a number of frames. The most promising come first."""
        maze, untaken = self._maze, self._chances.untaken()
        hopeless = {step for step, times in untaken.items() if times >= 2 * PROOF}
        places = sorted(self._routes.best, key=lambda at: (self._tries[at], maze.steps_to_exit.get(at, 0), at))
        targets = {}
        for place in places:
            ways = {step_between(place, near): near for near in maze.neighbours[place]}
            new = {step for step, near in ways.items() if step in untaken or self._is_new(place, near)}
            if new - hopeless and self._tries[place] < (_TRIES_WHILE_SHUT_IN if self._shut_in else _TRIES):
                targets[place] = _FREE_FRAMES
        for side in DIRECTIONS:
            # One place from which the robot could leave the grid stands for its whole side.
            gaps = [(bool(maze.exits_beside(place)), place) for place in places if side in maze.ways_off(place)]
            if gaps and self._tries[gap := min(gaps)[1]] < _TRIES:
                targets.setdefault(gap, 3)
        return targets

    def _is_new(self, place: Place, near: Place) -> bool:
        if near in self._maze.exits:
            return not self._doors & {(place, near), (None, near)}
        return near not in self._routes.best
