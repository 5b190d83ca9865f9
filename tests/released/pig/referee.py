"""Plays Pig with several strategies, and checks each line against the one before it."""

import re
from collections.abc import Iterator

from grader.api import End, Game, Plan, Program, Spec, Verdict

EVENT = re.compile(r"\b(rolled|pot|score|turns taken)\b[^\d\n-]*(-?\d+)|\b(bust)\b", re.IGNORECASE)
GAMES = 60
MOST_ANSWERS = 80


def referee(program: Program, spec: Spec, verdict: Verdict) -> None:
    for seed in range(GAMES):
        # Holding after 1, 2 or 3 rolls lands on scores just below, on and above the goal.
        answers = (["r"] * (seed % 3) + ["h"]) * MOST_ANSWERS
        game = program.play(Plan(inputs=tuple(answers[:MOST_ANSWERS]), seed=seed, cut_after=20_000))
        judge(game, spec.settings["goal"], verdict)


def events(game: Game) -> Iterator[tuple[str, int, int]]:
    """What the program showed and what was typed, in order: (what, its number, where its line ends)."""
    end = 0
    for turn, text in enumerate(game.turns):
        for line in text.splitlines(keepends=True):
            end += len(line)
            for word, number, bust in EVENT.findall(line):
                yield (word or bust).lower(), int(number[:9] or 0), end
        if turn < len(game.reads):
            yield game.reads[turn].text, 0, end


def judge(game: Game, goal: int, verdict: Verdict) -> None:
    """Each number is judged from those that the program showed, so one mistake costs one check."""
    pot = score = turns = 0
    check, due, number = "pot", "rolled", None
    for what, shown, end in events(game):
        if what in ("r", "h") and due == "answer":
            check, due, number = ("pot", "rolled", None) if what == "r" else ("hold", "score", score + pot)
            continue
        if due == "rolled" and what != due and not turns and not pot:
            continue  # The greeting may say anything.
        if what != due or number not in (None, shown):
            wanted = "a question" if due == "answer" else f'"{due}{"" if number is None else f" {number}"}"'
            verdict.fail(check, f"{check}-wrong", game, values={"wanted": wanted}, upto=end)
            if what != due:
                return
        if what != "rolled":
            verdict.hold(check)
        if what == "rolled":
            check, due, number = ("bust", "bust", None) if shown == 1 else ("pot", "pot", pot + shown)
        elif what == "pot":
            pot, due, number = shown, "answer", None
        elif what == "bust":
            due, number = "score", score
        elif what == "score":
            pot, score, turns = 0, shown, turns + 1
            check, due, number = ("goal", "turns taken", turns) if score >= goal else ("goal", "rolled", None)
        else:
            if any(read.at >= end for read in game.reads):
                verdict.disregard(game)  # Our leftover lines are no fair answer to "Play again?".
            return
    if game.broke:
        verdict.fail_broken(check, game)
    elif game.end is End.FINISHED:
        verdict.fail(check, f"{check}-wrong", game, values={"wanted": f'"{due}"'})
