"""Judges `win` and `lose`, and names what is wrong with them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.api import Cell, Departure, EndingReader, Fault, Moment, Verdict, Vocabulary, World, first_moment
from grader.exercises.treasure_hunt.case import Case
from grader.exercises.treasure_hunt.formulas import WinTest
from grader.exercises.treasure_hunt.reading import Turn
from grader.exercises.treasure_hunt.rules import LOSE, ORIGIN, WIN, manhattan, reach, shown

_CHECK = {WIN: "win", LOSE: "lose"}
_OTHER = {WIN: LOSE, LOSE: WIN}


def _reader_for(cases: Sequence[Case], vocabulary: Vocabulary[str]) -> EndingReader[str]:
    """A program may use its own words, so its endings are also told apart by when it prints them."""
    closings: list[tuple[str | None, Turn]] = []
    midway: dict[tuple[str | None, Turn], None] = {}
    for case in cases:
        walk, (step, due) = case.walk, case.due or (None, None)
        midway |= dict.fromkeys((None, turn) for turn in walk.turns[1 : _under_way(case)])
        if step and step <= len(walk.distances) and not walk.closes_at(step) and not _was_held_back(case, step):
            midway[due, walk.turns[step]] = None
        if walk.closed and walk.moves and (case.chest or due or walk.named(len(walk.moves))):
            is_outside = reach(case.path[-1]) > case.rules.edge
            closings.append((LOSE if is_outside else due if step == len(walk.moves) else None, walk.turns[-1]))
    turns = {turn for case in cases for turn in case.walk.turns}
    official = {phrase.words: phrase.sounds for turn in turns for phrase in turn.sounding if phrase.is_official}
    closed, going = ([(due, turn.rows) for due, turn in moments] for moments in (closings, midway))
    return EndingReader(vocabulary, closed, going, plain=LOSE, official=official)


def _was_held_back(case: Case, step: int) -> bool:
    turns = case.walk.turns
    is_outside = reach(case.path[step]) > case.rules.edge
    return is_outside and step != case.walk.stop and turns[step].distance == turns[step - 1].distance


class Endings:
    def __init__(self, cases: Sequence[Case], test: WinTest | None, vocabulary: Vocabulary[str]) -> None:
        self._test = test
        self._cases = [case for case in cases if not case.chest or reach(case.chest) <= case.rules.edge]
        self._reader = _reader_for(self._cases, vocabulary)
        self._passed = {cell for case in self._cases for cell in case.path[: _under_way(case)]}
        self._moments = [(case, self._moment(case)) for case in self._cases]
        false_wins = [
            (case.path[moment.step], case.chest)
            for case, moment in self._moments
            if case.chest and moment.due is None and moment.departure and self._is_false_win(case, moment)
        ]
        chests = {chest for _, chest in false_wins}
        is_beside = len(chests) > 2 and all(manhattan(*each) == 1 for each in false_wins)
        # A game ends at its first false win, so the test also tells of those that none reached.
        unreached = [(cell, chest) for chest in chests for cell in self._passed if test and test(cell, chest)]
        is_in_line = test is not None and all(_in_line(*each) for each in false_wins + unreached) and not is_beside
        self._has_false_wins = bool(false_wins)
        self._false_win = "win-one-axis" if is_in_line else "win-early"
        self._never_wins = not any(WIN in moment.said for _, moment in self._moments)

    def faults(self, verdict: Verdict) -> Iterator[Fault]:
        left_the_cave = []
        for case, moment in self._moments:
            if moment.due is None:
                yield from self._ended_early(case, moment)
            elif moment.departure is Departure.MISSED and moment.due == LOSE:
                left_the_cave.append((case, moment.step))
            else:
                yield from self._ended_when_due(case, moment, moment.due, verdict)
        yield from _open_sides(left_the_cave)
        yield from _idle_endings(self._cases)
        if not self._has_false_wins:
            yield from _wins_on_two_cells(self._moments)

    def _said(self, case: Case, step: int, due: str | None) -> dict[str, str]:
        """The endings that the turn announces, each with its line."""
        walk, turn = case.walk, case.walk.turns[step]
        rows = turn.rows
        if not walk.closes_at(step):
            may_be_own = due and not _was_held_back(case, step)
            phrases = zip(turn.lines, rows, strict=True)
            rows = [row for each, row in phrases if each not in walk.idle and (each.is_official or may_be_own)]
        return {ending: rows[index].text for ending, index in reversed(self._reader.said(rows))}

    def _moment(self, case: Case) -> Moment[str]:
        walk = case.walk
        due_at = dict([case.due] if case.due else [])
        steps = sorted({*due_at, len(walk.moves), *([] if walk.stop is None else [walk.stop])})
        said = [(step, ending) for step in steps for ending in self._said(case, step, due_at.get(step))]
        return first_moment(walk.game, case.due, said, len(walk.moves), asks_on=not walk.closed)

    def _ended_when_due(self, case: Case, moment: Moment[str], due: str, verdict: Verdict) -> Iterator[Fault]:
        check, step, game = _CHECK[due], moment.step, moment.game
        said = self._said(case, step, due)
        if game.broke and not moment.goes_on and not (game.error and due in said):
            yield case.breakage(check)
        elif moment.departure is Departure.WRONG:
            if due == LOSE or WIN in said or not self._always_loses_at(case.path[step]):
                yield case.fault(check, "wrong-ending", step, {"due": due, "said": said[_OTHER[due]]})
        elif moment.departure is Departure.UNHEEDED:
            yield case.fault(check, "keeps-playing", step, {"said": said[due]})
        elif moment.departure is Departure.MISSED:
            yield case.fault(check, "win-missed", step, {}, causes=["string-identity"] * self._never_wins)
        elif step and moment.departure is Departure.UNSAID:
            yield case.fault(check, "ending-unsaid", step, {"due": due})
        elif step:
            verdict.hold(check)

    def _always_loses_at(self, cell: Cell) -> bool:
        """Then the cave is too small, which other games show."""
        stops = (case for case in self._cases if case.walk.closed and cell not in case.chests)
        return cell not in self._passed and any(case.path[-1] == cell for case in stops)

    def _is_false_win(self, case: Case, moment: Moment[str]) -> bool:
        cell = case.path[moment.step]
        if moment.said or not (self._test and case.chest):
            return WIN in moment.said
        return self._test(cell, case.chest)

    def _ended_early(self, case: Case, moment: Moment[str]) -> Iterator[Fault]:
        step, cell = moment.step, case.path[moment.step]
        may_be_the_chest = cell == ORIGIN or WIN in moment.said or (not moment.said and reach(cell) < case.rules.edge)
        if not moment.departure or (case.chest is None and may_be_the_chest):
            return
        if step == 1 and case.chest == ORIGIN and WIN in moment.said:
            return  # it tests a move late, which other games show
        said = self._said(case, step, None)
        last_words = next(iter(case.walk.turns[step].lines.values()), "")
        if self._is_false_win(case, moment):
            yield case.fault("win", self._false_win, step, {"said": said.get(WIN, last_words)})
            return
        # A cell that other games walk over is no edge: something else ended this one.
        finding = "edge-early" if last_words and step and cell not in self._passed else "lose-early"
        early = "one step too early" if reach(cell) == case.rules.edge else "too early"
        yield case.fault("lose", finding, step, {"said": said.get(LOSE, last_words), "early": early})


def _under_way(case: Case) -> int:
    """How many turns were followed by a move, before any ending was due or announced."""
    walk = case.walk
    ends = (case.due[0] if case.due else None, walk.stop, len(walk.turns))
    return min(step for step in ends if step is not None)


def _open_sides(left_the_cave: Sequence[tuple[Case, int]]) -> Iterator[Fault]:
    """A short walk cannot tell a late edge from none, so it goes by what the long ones found."""
    found: dict[tuple[int, ...], str] = {}
    short = []
    for case, step in left_the_cave:
        walk, stop, side = case.walk, case.walk.stop, _side(case, step)
        fault = case.fault("lose", "edge-unguarded", step, {"length": len(walk.moves)}, min(step + 2, len(walk.moves)))
        if stop is not None and walk.game.broke and not walk.named(stop):
            fault = case.breakage("lose")
        elif stop is not None and walk.named(stop) != {WIN} and _side(case, stop) == side:
            fault = case.fault("lose", "edge-late", step, {"lost_at": shown(case.path[stop])}, until=stop)
        elif max(map(reach, case.path)) < 2 * case.rules.edge + 2:
            short.append((side, fault))
            continue
        found.setdefault(side, fault.finding)
        yield fault
    for side, fault in short:
        named = found.get(side) or next(iter(found.values()), None)
        if named != "crash":
            yield replace(fault, finding=named, rank=(2,)) if named else fault


def _side(case: Case, step: int) -> tuple[int, ...]:
    """For each axis, on which side of the cave the player is, or 0."""
    return tuple((value > case.rules.edge) - (value < -case.rules.edge) for value in case.path[step])


def _idle_endings(cases: Sequence[Case]) -> Iterator[Fault]:
    """An ending that the program prints after any move."""
    for case in cases:
        if len(case.walk.moves) > 1 and case.path[1] not in case.chests:
            turn = case.walk.turns[1]
            for phrase in (phrase for phrase in turn.sounding if phrase.is_official and phrase in case.walk.idle):
                yield case.fault(_CHECK[phrase.sounds], "ending-every-move", 1, {"said": turn.lines[phrase]})


def _wins_on_two_cells(moments: Sequence[tuple[Case, Moment[str]]]) -> Iterator[Fault]:
    """Wherever the chest is, it is not on both."""
    first_win: dict[World, Cell] = {}
    for case, moment in moments:
        if moment.step and case.chest is None and moment.due is None and moment.said == (WIN,):
            other = first_win.setdefault(case.walk.world, case.path[moment.step])
            if other != case.path[moment.step]:
                yield case.fault("win", "win-twice", moment.step, {"other": shown(other)})


def asks_once(cases: Sequence[Case]) -> list[Fault]:
    """For a program that never reads a second move. If it stops with the loss and no distance, the edge is to blame."""
    ended = [case for case in cases if case.walk.moves and case.walk.closed and not case.walk.game.broke]
    lost = [case for case in ended if LOSE in case.walk.named(1) and case.walk.turns[1].distance is None]
    if 2 * len(lost) <= len(cases):
        return [case.fault(check, "asks-once", 1, {}) for case in ended for check in ("moves", "win", "lose")]
    lines = ((case, case.walk.turns[1].lines[case.walk.turns[1].sounding[0]]) for case in lost)
    return [case.fault("lose", "edge-early", 1, {"said": line, "early": "too early"}) for case, line in lines]


def _in_line(cell: Cell, chest: Cell) -> bool:
    return cell[0] == chest[0] or cell[1] == chest[1]
