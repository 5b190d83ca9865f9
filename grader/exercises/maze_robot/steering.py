"""Chooses the games, so that no verdict rests on luck: the robot is led to every corner, gap and exit."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import partial
from itertools import pairwise

from grader.api import End, source_uses
from grader.exercises.maze_robot.maze import DIRECTIONS, Place, apart, step_between
from grader.exercises.maze_robot.moves import has_moved, move_faults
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
_ORDINARY_WALK = 150
_PAUSES = re.compile(r"(?i)sleep|pause|delay")
_READS_CLOCK = re.compile(r"(?i)time\w*\(|millis\(|now\(|monotonic|counter\(")
_PRODUCT = re.compile(r"\w ?(?:\*\*?|<<) ?\w|\) ?\* ?(?:\d\d|len)|\bpow\(")
_LARGE_PRODUCT = re.compile(r"\* ?[\w.]+ ?\* ?\w|\* ?\d{3}|\d{3} ?\*|\*\*|<<|\bpow\(")


def explore(player: Player, rules: Rules, sources: Mapping[str, str]) -> None:
    """Play all the games that the judges need. They are kept in `player.walks`."""
    if not has_moved(player.walks):
        player.play([player.plan(frames) for frames in (120, 120)])
        if not has_moved(player.walks):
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
        tour.walk_long(_moves_to_outlast(sources, rules))


def _moves_to_outlast(sources: Mapping[str, str], rules: Rules) -> int:
    """How long a walk it takes to pass any limit that the program may have.

    A limit is a number in its source, or is worked out from such numbers, or is the depth of its recursion.
    """
    lines = "\n".join(sources.values()).replace("_", "").splitlines()
    code = "\n".join(line for line in lines if not (_PAUSES.search(line) and str(rules.pause_ms) in line))
    numbers = [int(float(number)) for number in re.findall(r"\b\d{3,5}\b|\b\d\d?e[234]\b", code)]
    # A large limit is round, as 5000 and 9999 are. A year or a seed is not.
    limits = [n for n in numbers if n <= rules.long_walk or ((n + 1) % 50 <= 2 and n <= LONGEST_WALK)]
    if _PRODUCT.search(code):
        limits.append(rules.long_walk * (5 if _LARGE_PRODUCT.search(code) else 1))
    elif _READS_CLOCK.search(code) or source_uses(sources, "recursion"):
        limits.append(rules.long_walk)
    return min(max([*limits, min(_ORDINARY_WALK, rules.long_walk)]), LONGEST_WALK) + 10


def _first_draws(attempt: int) -> tuple[float, ...]:
    """Spread evenly over a few attempts, whether a move takes one draw or three."""
    return tuple((0.04 + attempt * stride) % 1 for stride in (0.6180339, 0.4142135, 0.7320508))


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
        # Where one draw of up to four outcomes makes a move, the first four tries are all that there are.
        draws = [after - before for walk in begun for before, after in pairwise(walk.draws_before)]
        is_plain = 1 in draws and all(0 < draw.outcomes <= 4 for walk in begun for draw in walk.game.draws)
        self._tries_at_a_gap = 4 if is_plain else _TRIES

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
        is_wayward = self._shut_in and move_faults(self._player.walks)  # and so may never get there
        for frames in _UNSTEERED_FRAMES[: 1 if is_wayward else None]:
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
            return is_proven or self._frames > 2 * _FRAMES_FOR_A_TOUR or self._keeps_hanging()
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
        edge = [(place, sides) for place in places if (sides := maze.ways_off(place))]
        for side in DIRECTIONS:
            # One place from which the robot could leave the grid stands for its whole side.
            gaps = [(bool(maze.exits_beside(place)), place) for place, sides in edge if side in sides]
            if gaps and self._tries[gap := min(gaps)[1]] < self._tries_at_a_gap:
                targets.setdefault(gap, 3)
        return targets

    def _is_new(self, place: Place, near: Place) -> bool:
        if near in self._maze.exits:
            return not self._doors & {(place, near), (None, near)}
        return near not in self._routes.best
