"""The Maze Robot referee.

Every student draws a different maze, so it is read from the frames (blocks, layout, grid, reader, walk). The
referee gets past the program's questions (questions, menu), leads the robot round its maze (player, routes,
steering), and hands the walks to one judge for each check.
"""

from dataclasses import replace
from itertools import chain

from grader.api import End, Program, Spec, Verdict
from grader.exercises.maze_robot.chances import Chances
from grader.exercises.maze_robot.counter import CountReader
from grader.exercises.maze_robot.display import display_faults
from grader.exercises.maze_robot.escape import escape_faults, refusal_faults, replay_faults
from grader.exercises.maze_robot.faults import FALLTHROUGH, report
from grader.exercises.maze_robot.menu import Menu, find_menu
from grader.exercises.maze_robot.method import MethodWatch
from grader.exercises.maze_robot.moves import has_moved, move_faults
from grader.exercises.maze_robot.pace import clear_faults, ordinary_gaps, pause_faults
from grader.exercises.maze_robot.player import Player
from grader.exercises.maze_robot.randomness import all_alike, random_faults, same_walk
from grader.exercises.maze_robot.rules import Rules, read_rules
from grader.exercises.maze_robot.smart import judge_smart
from grader.exercises.maze_robot.steering import explore
from grader.exercises.maze_robot.walk import Ending

__all__ = ["referee"]

_LONG_WAIT = 40_000


def referee(program: Program, spec: Spec, verdict: Verdict) -> None:
    rules = read_rules(spec)
    menu = find_menu(program, rules)
    keep_seeds = program.has_constant_seed(menu.dumb) and _judge_seeds(program, menu, rules, verdict)
    player = Player(program, rules, menu.dumb, keep_seeds=keep_seeds)

    if spec.watch:
        is_python = program.language == "python"
        name = next((name for name in spec.watch if name.islower() == is_python), spec.watch[0])
        method = MethodWatch(player, name, is_python=is_python, has_menu=menu.offers_smart)
        report(verdict, method.faults(), rules)
        if method.holds:
            verdict.hold("method")

    explore(player, rules)
    _judge_screens(player, rules, verdict)
    _judge_walks(player, rules, verdict)
    if player.reader.shows_robot and any(check.id == "smart" and check.points for check in spec.checks):
        judge_smart(program, menu, rules, verdict, keep_seeds=keep_seeds)


def _judge_seeds(program: Program, menu: Menu, rules: Rules, verdict: Verdict) -> bool:
    """Look at a program with a constant seed as it really runs. True if the maze is built from that seed."""
    seeded = Player(program, rules, menu.dumb, keep_seeds=True, scored=False).walks
    if not all_alike(seeded):
        return True
    if seeded[0].known:
        report(verdict, [same_walk(seeded[0], len(seeded))], rules)
    taken_over = Player(program, rules, menu.dumb, scored=False).walks
    return any(walk.maze.walls != seeded[0].maze.walls for walk in taken_over if walk.frames)


def _judge_screens(player: Player, rules: Rules, verdict: Verdict) -> None:
    walks, layout = player.walks, player.reader.layout
    if player.reader.shows_robot:
        verdict.hold("display")
    report(verdict, display_faults(walks, player.reader, rules), rules)

    if any(ordinary_gaps(walk) for walk in walks):
        verdict.hold("counter", "pause", "clear")
        blank_rows = layout.above + layout.below if layout else 0
        report(verdict, CountReader(walks, rules).faults(), rules)
        report(verdict, chain.from_iterable(pause_faults(walk, rules) for walk in walks), rules)
        report(verdict, chain.from_iterable(clear_faults(walk, blank_rows, rules) for walk in walks), rules)


def _judge_walks(player: Player, rules: Rules, verdict: Verdict) -> None:
    walks = player.walks
    chances = Chances(walks)
    if has_moved(walks):
        verdict.hold("moves", "random")
    faults = [*move_faults(walks), *random_faults(walks, chances)]
    # A robot that repeats itself, or moves wrongly, may pass the exit by for that reason alone.
    if all(fault.finding == "direction-missing" for fault in faults):
        faults += refusal_faults(walks, chances, rules)
    faults += [*escape_faults(walks, rules), *replay_faults(player)]
    if player.reader.layout and player.reader.layout.excess:
        # A missing `break` is then known to be in the display.
        faults = [replace(fault, causes=()) if fault.causes == FALLTHROUGH else fault for fault in faults]
    report(verdict, faults, rules)

    if any(walk.ending is Ending.ESCAPED for walk in walks):
        verdict.hold("escape")
    elif not any(verdict.failed(check) for check in ("escape", "moves", "random")):
        # A long walk never costs a point.
        wandered = sum(walk.length for walk in walks if walk.game.end is End.CUT and walk.known)
        if wandered >= _LONG_WAIT and not any(walk.game.broke for walk in walks):
            verdict.hold("escape")
            verdict.review("escape-unseen", count=wandered)
