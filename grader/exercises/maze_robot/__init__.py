"""The Maze Robot referee.

Every student draws a different maze, so it is read from the frames (blocks, layout, legend, reader, walk). The referee
finds the robot in the program's menu, leads it round its maze (player, routes, steering), and hands the walks to one
judge for each check.
"""

from dataclasses import replace

from grader.api import End, Plan, Program, Spec, Verdict
from grader.exercises.maze_robot.counter import CountReader
from grader.exercises.maze_robot.display import display_faults
from grader.exercises.maze_robot.escape import escape_faults, refusal_faults
from grader.exercises.maze_robot.faults import FALLTHROUGH
from grader.exercises.maze_robot.menu import Menu, find_menu
from grader.exercises.maze_robot.method import CALLS_WATCHED_FIRST, judge_method
from grader.exercises.maze_robot.moves import has_moved, move_faults, only_pictures
from grader.exercises.maze_robot.pace import clear_fault, ordinary_gaps, pause_fault
from grader.exercises.maze_robot.player import Player
from grader.exercises.maze_robot.randomness import Chances, random_faults, same_walk
from grader.exercises.maze_robot.rules import SETTINGS, Rules, check_spec
from grader.exercises.maze_robot.smart import judge_smart
from grader.exercises.maze_robot.steering import explore
from grader.exercises.maze_robot.walk import Ending

__all__ = ["SETTINGS", "check_spec", "referee"]

_LONG_WAIT = 40_000


def referee(program: Program, spec: Spec, verdict: Verdict) -> None:
    rules = Rules(spec)
    menu = find_menu(program, rules)
    player, keep_seeds = _dumb_player(program, menu, rules, verdict)
    if spec.watch:
        may_return = program.language in spec.settings["method_may_return"]
        name = spec.watch[-1 if may_return else 0]
        judge_method(player, verdict, name, may_return=may_return, has_menu=menu.offers_smart)
    explore(player, rules, program.sources)
    _judge_screens(player, rules, verdict)
    _judge_walks(player, rules, verdict)
    if pictures := only_pictures(player.walks, program.sources.values()):
        verdict.add(pictures)
    if player.reader.shows_robot and any(check.id == "smart" and check.points for check in spec.checks):
        judge_smart(program, menu, rules, player.reader, verdict, keep_seeds=keep_seeds)


def _dumb_player(program: Program, menu: Menu, rules: Rules, verdict: Verdict) -> tuple[Player, bool]:
    """A constant seed is taken over, unless the maze is built from it. The flag says that it is kept."""
    plan = Plan(menu.dumb.plan.inputs, watch=CALLS_WATCHED_FIRST)
    player = Player(program, rules, plan)
    if not set.intersection(*(set(walk.game.seeds) for walk in player.walks)):
        return player, False
    seeded = Player(program, rules, replace(plan, keep_seeds=True))
    same = same_walk(seeded.walks)
    if same and seeded.walks[0].known:
        verdict.add(same)
    if same and all(walk.maze.walls == seeded.walks[0].maze.walls for walk in player.walks if walk.frames):
        return player, False
    for walk in player.walks:
        verdict.disregard(walk.game)
    return seeded, True


def _judge_screens(player: Player, rules: Rules, verdict: Verdict) -> None:
    walks, layout = player.walks, player.reader.layout
    if player.reader.shows_robot:
        verdict.hold("display")
    verdict.add(*display_faults(walks, player.reader, rules))
    if any(map(ordinary_gaps, walks)):
        verdict.hold("counter", "pause", "clear")
        blank_rows = layout.above + layout.below if player.reader.shows_maze else rules.rows
        counts = CountReader(walks, rules)
        for walk in walks:
            pace = pause_fault(walk, rules), clear_fault(walk, blank_rows, rules)
            verdict.add(*counts.faults(walk), *filter(None, pace))


def _judge_walks(player: Player, rules: Rules, verdict: Verdict) -> None:
    walks = player.walks
    chances = Chances(walks)
    faults = move_faults(walks)
    if has_moved(walks):
        verdict.hold("moves", "random")
        faults += random_faults(walks, chances)
    # A robot that repeats itself, or moves wrongly, may pass the exit by for that reason alone.
    if all(fault.finding in ("direction-missing", "starts-in-wall") for fault in faults):
        faults += refusal_faults(walks, chances, rules)
    faults += escape_faults(player, rules)
    if player.reader.layout.mending.misprinted:
        # A missing `break` is then known to be in the display.
        faults = [replace(fault, causes=()) if fault.causes == FALLTHROUGH else fault for fault in faults]
    verdict.add(*faults)

    if any(walk.ending is Ending.ESCAPED for walk in walks):
        verdict.hold("escape")
    elif not any(map(verdict.lost, ("escape", "moves", "random"))):
        # A long walk never costs a point.
        wandered = sum(walk.length for walk in walks if walk.game.end is End.CUT and walk.known)
        if wandered >= _LONG_WAIT and not any(walk.game.broke for walk in walks):
            verdict.hold("escape")
            verdict.review("escape-unseen", count=wandered)
