"""Plays Pig with several strategies, and checks each line against the one before it."""

import re

from grader.api import End, Game, Keyboard, Plan, Program, Spec, Verdict, has_word, lines_of

EVENT = re.compile(r"\b(rolled|pot|score|turns taken)\b[^\d-]*(-?\d{1,9})|\b(bust)\b")
# Holding after 1, 2 or 3 rolls lands on scores just below, on and above the goal.
PLANS = [Plan(tuple(("r" * (seed % 3) + "h") * 80)[:80], seed=seed, cut_after=20_000) for seed in range(60)]


def referee(program: Program, spec: Spec, verdict: Verdict) -> None:
    keyboard = Keyboard(program, ["r", "h"], ["roll", "hold"], lambda turn: has_word(turn, ["pot"]))
    for game in keyboard.play_all(PLANS):
        judge(game, spec.settings["goal"], verdict)


def judge(game: Game, goal: int, verdict: Verdict) -> None:
    """Each number is judged from those that the program showed, so one mistake costs one check."""
    pot = score = turns = 0
    check, due, number = "pot", "rolled", None
    events = ((printed, found) for printed in lines_of(game) for found in EVENT.findall(printed.line.text.lower()))
    for (_, turn, _, end), (word, digits, bust) in events:
        what, shown = word or bust, int(digits or 0)
        if due == "rolled" and what != due and not turns and not pot:
            continue  # The greeting may say anything.
        if what != due or number not in (None, shown):
            wanted = due if number is None else f"{due} {number}"
            verdict.fail(check, f"{check}-wrong", game, values={"wanted": f'"{wanted}"'}, upto=end)
        if what != "rolled":
            verdict.hold(check)
        if what != due or what == "turns taken":
            return
        if what == "rolled":
            check, due, number = ("bust", "bust", None) if shown == 1 else ("pot", "pot", pot + shown)
        elif what == "pot":
            pot, holds = shown, turn < len(game.reads) and game.reads[turn].text == "h"
            check, due, number = ("hold", "score", score + pot) if holds else ("pot", "rolled", None)
        elif what == "bust":
            due, number = "score", score
        else:
            pot, score, turns = 0, shown, turns + 1
            check, due, number = ("goal", "turns taken", turns) if score >= goal else ("goal", "rolled", None)
    if game.broke:
        verdict.fail_broken(check, game)
    elif game.end is End.FINISHED:
        verdict.fail(check, f"{check}-wrong", game, values={"wanted": f'"{due}"'})
