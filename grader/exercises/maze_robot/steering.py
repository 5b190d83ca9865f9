"""Choosing the games, so that no verdict rests on luck: the robot is led to every corner, gap and exit."""

from collections import Counter
from functools import partial

from grader.api import End
from grader.exercises.maze_robot.chances import PROOF, Chances
from grader.exercises.maze_robot.maze import DIRECTIONS, Maze, Place, Step, apart, step_between
from grader.exercises.maze_robot.player import Player
from grader.exercises.maze_robot.routes import Routes
from grader.exercises.maze_robot.rules import Rules
from grader.exercises.maze_robot.walk import Ending, Walk

_GAMES_PER_ROUND = 4
_TRIES = 12
_TRIES_WHILE_SHUT_IN = 40
_FREE_FRAMES = 24
_FRAMES_FOR_A_TOUR = 5000
_FRAMES_FOR_A_WAY_OUT = 20_000
_OTHER_BEGINNINGS = 60
_MOST_HANGS = 30
_LONGEST_WALK = 5100
_UNSTEERED_FRAMES = (3000, 6000, 25_000, 25_000)


def explore(player: Player, rules: Rules) -> None:
    """Play all the games that the judges need. They are kept in `player.walks`."""
    if not any(len({place for _, place in walk.known}) > 1 for walk in player.walks):
        player.play([player.plan(200) for _ in range(3)])
        if not any(len({place for _, place in walk.known}) > 1 for walk in player.walks):
            return
    _look_at_beginnings(player)
    tour = _Tour(player)
    tour.run()
    if player.learn_again():
        tour = _Tour(player)
        tour.run()
    tour.wait_for_exit()
    tour.walk_long(rules.long_walk)


def _look_at_beginnings(player: Player) -> None:
    """A random maze, or a random start beside a sealed room, may shut the robot in only now and then."""
    begun = [walk for walk in player.walks if walk.known]
    maze = begun[0].maze
    starts = [walk.known[0][1] for walk in begun]
    sealed = maze.height * maze.width > len(maze.walls) + len(maze.steps_to_exit)
    if any(walk.maze != maze for walk in begun) or (sealed and max(apart(starts[0], at) for at in starts) > 2):
        player.play([player.plan(2) for _ in range(_OTHER_BEGINNINGS)])


def _keeps_hanging(player: Player) -> bool:
    return sum(walk.game.end in (End.LIMIT, End.SKIPPED) for walk in player.walks) > _MOST_HANGS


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
        begun = [walk for walk in player.walks if walk.known and walk.maze.inside(walk.known[0][1])]
        mazes = Counter(walk.maze for walk in begun if walk.maze.has_way_out(walk.known[0][1]))
        self._has_way_out = bool(mazes)
        self._maze: Maze = (mazes or Counter(walk.maze for walk in player.walks)).most_common(1)[0][0]
        self._routes = Routes(self._maze)
        self._chances = Chances()
        self._tries: Counter[Place] = Counter()
        self._doors: set[tuple[Place | None, Place]] = set()
        """The ways into an exit that a game has tried: (from where, if that is known; which exit)."""
        self._frames = 0
        self._take_in(player.walks)
        # Some programs draw everything before they show anything, or use no generator of the language's.
        self._steerable = any(walk.draws_before[0] < len(walk.game.draws) for walk in begun)

    def run(self) -> None:
        while self._steerable and self._frames < (_FRAMES_FOR_A_WAY_OUT if self._shut_in else _FRAMES_FOR_A_TOUR):
            targets = self._targets()[:_GAMES_PER_ROUND]
            if not targets or _keeps_hanging(self._player) or self._has_only_ended_early():
                return
            routes = [self._routes.best[place] for place, _ in targets]
            plans = [
                self._player.plan(route.frames + frames, route.draws + _first_draws(self._tries[place]))
                for route, (place, frames) in zip(routes, targets, strict=True)
            ]
            walks = self._player.play(plans)
            for (place, _), route, walk in zip(targets, routes, walks, strict=True):
                arrived = walk.places[route.frames : route.frames + 1] == [place]
                if self._routes.joinable and not arrived and walk.game.end is not End.CRASHED:
                    self._routes.joinable = False
                else:
                    self._tries[place] += 1
            self._take_in(walks)

    def wait_for_exit(self) -> None:
        """When steering has not got the robot out, and nothing shows that it can't get out, give it time."""
        for frames in _UNSTEERED_FRAMES:
            stopped = sum(walk.ending is not Ending.OPEN for walk in self._player.walks)
            # The short games of a robot that can't be steered may all be one and the same.
            has_had_time = self._steerable or frames > _UNSTEERED_FRAMES[0]
            is_hopeless = has_had_time and (self._chances.missing() or self._is_refusing())
            if not self._shut_in or stopped > 10 or is_hopeless:
                return
            self._take_in(self._player.play([self._player.plan(frames)]))

    def walk_long(self, frames: int) -> None:
        """A program that gives up, or runs out of stack, does so only in a long game."""
        if any(walk.ending in (Ending.EARLY, Ending.OVERRAN) for walk in self._player.walks):
            return
        if _keeps_hanging(self._player):
            return
        if frames:
            usual = max(self._maze.random_walk.values(), default=0)
            frames = max(frames, min(int(2 * usual), _LONGEST_WALK))
        route = self._routes.to_and_fro(frames) if self._steerable and self._routes.joinable else None
        if route and max(walk.length for walk in self._player.walks) < frames:
            self._player.play([self._player.plan(route.frames, route.draws)])
        for _ in range(3):
            longest = max(self._player.walks, key=lambda walk: walk.length)
            if longest.length >= frames or longest.ending in (Ending.EARLY, Ending.BROKE):
                return
            kept = longest.draws_before[max(longest.length - _FREE_FRAMES, 0)] if self._steerable else 0
            self._player.play([self._player.plan(frames, longest.game.drawn(kept))])

    def _has_only_ended_early(self) -> bool:
        return self._shut_in and sum(walk.ending is Ending.EARLY for walk in self._player.walks) > _TRIES

    @property
    def _shut_in(self) -> bool:
        return self._has_way_out and not self._doors

    def _take_in(self, walks: list[Walk]) -> None:
        for walk in walks:
            self._frames += len(walk.frames)
            if walk.maze != self._maze or not walk.known:
                continue
            self._routes.learn(walk)
            self._chances.add(walk)
            if walk.arrival is not None and walk.ending is not Ending.OPEN:
                self._doors.add((walk.places[walk.arrival - 1], walk.known[-1][1]))
            elif walk.ending is Ending.ESCAPED:
                for robot in walk.frames[-1].grid.robots:
                    nearest = min(self._maze.exits, key=partial(apart, robot))
                    exits = self._maze.exits_beside(robot) or [nearest]
                    self._doors.update((walk.places[-1], near) for near in exits)

    def _targets(self) -> list[tuple[Place, int]]:
        """The places from which to play on, each with a number of frames. The most promising come first."""
        untaken = self._chances.untaken()
        hopeless = {step for step, count in untaken.items() if count >= 3 * PROOF}
        places = [place for place in self._routes.best if self._maze.inside(place)]
        places.sort(key=lambda place: (self._tries[place], self._maze.steps_to_exit.get(place, 0), place))
        targets = []
        for place in places:
            ways = {step_between(place, near): near for near in self._maze.neighbours[place]}
            new = [step for step, near in ways.items() if step in untaken or self._is_new(place, near)]
            if set(new) - hopeless and self._tries[place] < (_TRIES_WHILE_SHUT_IN if self._shut_in else _TRIES):
                targets.append((place, _FREE_FRAMES))
        gaps = {self._gap_towards(step) for step in DIRECTIONS}
        targets += [(gap, 4) for gap in places if gap in gaps and self._tries[gap] < _TRIES]
        return list(dict(reversed(targets)).items())[::-1]

    def _is_new(self, place: Place, near: Place) -> bool:
        if near in self._maze.exits:
            return not self._doors & {(place, near), (None, near)}
        return near not in self._routes.best

    def _gap_towards(self, side: Step) -> Place | None:
        """One place from which the robot could leave the grid on that side. It stands for the whole side."""
        gaps = [place for place in self._routes.best if self._maze.inside(place)]
        gaps = [place for place in gaps if side in self._maze.ways_off(place)]
        return min(gaps, key=lambda gap: (bool(self._maze.exits_beside(gap)), gap), default=None)

    def _is_refusing(self) -> bool:
        return bool(refused_places(self._maze, set(self._routes.best), self._chances))


def refused_places(maze: Maze, visited: set[Place], chances: Chances) -> list[Place]:
    """The open places that stand between the robot and the exits, if it provably enters none of them."""
    rest = Maze(maze.height, maze.width, maze.walls | (visited - maze.exits), maze.exits)
    border = {near for place in visited if maze.inside(place) for near in maze.neighbours[place]}
    doors = sorted(border & rest.steps_to_exit.keys())
    return doors if all(chances.refusals(door) >= PROOF for door in doors) else []
