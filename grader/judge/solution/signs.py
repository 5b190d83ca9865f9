"""Reads from two games that differ what their draws have to do with it."""

from grader.judge.solution.mismatch import BROKEN_KINDS
from grader.judge.solution.searching import Pair, Search
from grader.plan import HIGHEST_DRAW, LOWEST_DRAW

FEW_DRAWS = 3
NOT_BY_DRAWS = (*BROKEN_KINDS, "refuses-good-input", "accepts-bad-input", "other-question", "redrawn")


def is_a_drawn_value(search: Search) -> bool:
    """Whether the draws give other values at that very place, with all before it unchanged."""
    mismatch = search.pair.mismatch
    return search.alternatives > 1 and mismatch is not None and bool(mismatch.due_value and mismatch.said_value)


def parts_after_the_same_draws(pair: Pair) -> bool:
    """Whether both draw from the same ranges, and show some of a throw alike before they differ."""
    mismatch = pair.mismatch
    if not mismatch or not pair.due.drew(mismatch.turn) or mismatch.progress[0] < FEW_DRAWS:
        return False
    upto = pair.due.draws_before(mismatch.turn + 1)
    return pair.due.sizes[:upto] == pair.said.sizes[:upto] and all(pair.due.sizes)


def follows_from_no_draw(search: Search) -> bool:
    """Whether nothing has been drawn, or all that was drawn has been shown alike before the games part."""
    pair, mismatch = search.pair, search.pair.mismatch
    assert mismatch
    is_only_words = mismatch.topic.sort == "case" and mismatch.progress[1] == -1
    is_settled = is_only_words or (pair.due.drew(mismatch.turn) and search.alternatives <= 1)
    is_after_the_draws = is_settled and mismatch.progress[0] > 0
    return mismatch.kind in NOT_BY_DRAWS or not search.draws or (is_after_the_draws and not mismatch.in_stream)


def draw_alike(pair: Pair) -> bool:
    """Whether both made the one draw of their game in the same way, and so have the same secret."""
    ours, theirs = pair.due.sizes, pair.said.sizes
    return ours == theirs and len(ours) == 1 and ours != [0] and pair.said.game.drawn() == pair.due.game.drawn()


def has_ends(pair: Pair) -> bool:
    """Whether a draw gives its lowest or highest value. A fraction's range may be a number that was typed before it."""
    game = pair.due.game
    chosen = [int(read.text) for read in game.reads if not read.draws_before and read.text.isdecimal()]
    sizes = [draw.outcomes or (chosen[-1] if chosen else 50) for draw in game.draws] if len(game.draws) < 3 else []
    is_outermost = any(int(value * size) in (0, size - 1) for value, size in zip(game.plan.draws, sizes, strict=False))
    return is_outermost or not {LOWEST_DRAW, HIGHEST_DRAW}.isdisjoint(game.plan.draws)


def keeps_a_draw(search: Search) -> bool:
    due, said, mismatch = search.pair
    assert mismatch
    upto = mismatch.turn + 1
    if (
        search.alternatives > 1
        or mismatch.kind == "missing-message"
        or said.draws_before(upto) >= due.draws_before(upto)
    ):
        return False
    ours, theirs = (sum(map(played.drew, range(upto))) for played in (due, said))
    return ours > theirs > 0 or (mismatch.in_stream and 0 < len(said.game.draws) <= 2 < len(due.game.draws))


def draws_again(pair: Pair) -> bool:
    assert pair.mismatch
    due, said, turns = pair.due, pair.said, range(pair.mismatch.turn + 1)
    is_anew = any(said.drew(turn) and not due.drew(turn) and said.draws_before(turn) for turn in turns)
    return is_anew and sum(map(said.drew, turns)) > sum(map(due.drew, turns))
