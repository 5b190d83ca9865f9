"""What happened in each walk: where the mouse went, and which endings were printed."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grader.api import End, EndingReader, Row, Spec
from grader.exercises.mouse_island.form import BRACKETED
from grader.exercises.mouse_island.island import DIRECTIONS, Cell, Fate, Island, plus
from grader.exercises.mouse_island.moves import Gait
from grader.exercises.mouse_island.reading import Remark, Walk
from grader.exercises.mouse_island.settings import row_reader, vocabulary
from grader.exercises.mouse_island.transcripts import fate_of, samples_of

Remarks = Mapping[int, list[Remark]]
"""A walk's, by the number of steps before them."""

_NEARLY_ALL = 0.9
_MOST_REMARKS_A_STEP = 60
_UNIT = r"(?:step|move|turn|tries|attempt|count)"
_NOT_TAKEN = re.compile(
    r"\d+ (?:\w+ )?(?:left|remaining|to spare|unused)"
    r"|(?:left|remaining|allowed|max\w*|limit|out of)\D{0,12}: ?\d+"
    rf"|\d+ (?:allowed|possible)|(?<=\d) (?:out )?of (?:the )?\d+|/\d+|\b[xy] ?[:=] ?-?\d+|{BRACKETED.pattern}"
)
_COUNT = re.compile(rf"(\d+)(?:st|nd|rd|th|\.0)? ?(?:\w+ )?{_UNIT}|(?:{_UNIT}|after)[^\d.!]{{0,20}}(\d+)")


class Ending(NamedTuple):
    fate: Fate
    after: int
    text: str
    end: int
    counts: tuple[int, ...]
    """The numbers that may be its count of steps."""


@dataclass(eq=False)
class Account:
    island: Island
    walk: Walk
    path: list[Cell]
    """The start, and the cell after each step."""
    endings: list[Ending]

    @property
    def taken(self) -> int:
        return len(self.path) - 1

    @property
    def due(self) -> tuple[int, Fate] | None:
        return self.island.first_end(self.path, self.walk.limit)

    def said_at(self, step: int) -> list[Ending]:
        return [ending for ending in self.endings if ending.after == step]


def give_accounts(spec: Spec, gait: Gait, walks: Sequence[Walk]) -> list[Account]:
    """Follows the printed positions, unless the steps' letters explain more of the endings."""
    island, row = Island.of(spec.settings), row_reader(spec.settings).row
    official = {row(each.transcript.strip().splitlines()[-1]).template: fate_of(each) for each in samples_of(spec)}
    remarks = _remarks([walk for walk in walks if walk.game.end is not End.SKIPPED], official)

    def along(path_of: Callable[[Walk], list[Cell]]) -> list[Account]:
        accounts = [Account(island, walk, path_of(walk), []) for walk in remarks]
        closings = [_closing(each, remarks[each.walk]) for each in accounts if not each.walk.game.broke]
        others = [moment for each in accounts for moment in _other_moments(each, remarks[each.walk])]
        reader = EndingReader(vocabulary(spec.settings), closings, others, plain=Fate.STUCK, official=official)
        for account in accounts:
            account.endings = list(_endings(reader, account.walk, remarks[account.walk]))
        _mend_order(island, accounts)
        for account in accounts:
            _follow_course(account)
        return accounts

    def explained(accounts: list[Account]) -> int:
        firsts = ((account.path, ending) for account in accounts for ending in account.endings[:1])
        return sum(island.fate_at(path[ending.after]) is ending.fate for path, ending in firsts)

    shown = along(gait.shown_path)
    if all(move.shown == move.named for walk in remarks for move in set(gait.moves(walk))) and gait.is_steady:
        return shown
    return max(shown, along(gait.named_path), key=explained)


def _remarks(walks: Sequence[Walk], official: Mapping[tuple[str, ...], Fate]) -> dict[Walk, Remarks]:
    """Without the lines with which every walk sets out."""
    walked = [walk for walk in walks if walk.steps]
    firsts = Counter(each for walk in walked for each in {row.template for at, row, _ in walk.remarks if not at})
    opening = {each for each, times in firsts.items() if times > _NEARLY_ALL * len(walked)} - official.keys()
    remarks: dict[Walk, Remarks] = {}
    for walk in walks:
        remarks[walk] = by_step = defaultdict[int, list[Remark]](list)
        for remark in walk.remarks:
            if remark.row.template not in opening:
                by_step[remark.after].append(remark)
    return remarks


def _closing(account: Account, remarks: Remarks) -> tuple[Fate | None, list[Row]]:
    """The ending that a walk's last lines should tell. One that prints its steps late may have told it first."""
    nearly = Fate.STUCK if account.taken == account.walk.limit - 1 else None
    fate = account.island.fate_at(account.path[-1]) or (account.due or (0, nearly))[1]
    return fate, [remark.row for after in sorted({0, account.taken}) for remark in remarks.get(after, ())]


def _other_moments(account: Account, remarks: Remarks) -> Iterator[tuple[Fate | None, list[Row]]]:
    for after, group in remarks.items():
        if 0 < after < account.taken:
            yield account.island.fate_at(account.path[after]), [remark.row for remark in group]
    if account.walk.game.broke and (closing := _closing(account, remarks))[1]:
        yield closing


def _endings(reader: EndingReader[Fate], walk: Walk, remarks: Remarks) -> Iterator[Ending]:
    # If it asks for N again at once, a doubtful line is more likely a complaint or the prompt.
    guess = bool(walk.steps) or walk.game.end is not End.WAITING
    for after, group in remarks.items():
        rows = [remark.row for remark in group]
        for fate, index in reader.said(rows, guess=guess)[:_MOST_REMARKS_A_STEP]:
            counts = _counts(reader, rows[index], rows[:_MOST_REMARKS_A_STEP])
            yield Ending(fate, after, rows[index].text.strip()[:200], group[index].end, counts)


def _counts(reader: EndingReader[Fate], ending: Row, rows: Sequence[Row]) -> tuple[int, ...]:
    def counts_in(row: Row) -> list[int]:
        text = _NOT_TAKEN.sub(".", re.sub(r"(?<=\d),(?=\d{3} )", "", row.text[:300].lower()))
        return [int(found[1] or found[2]) for found in _COUNT.finditer(text)]

    if reader.is_official(ending):
        return ending.numbers
    # "Steps to the right: 3" is no total.
    others = (row for row in rows if not row.names and not reader.comes_midway(row))
    return tuple(counts_in(ending) or (count for row in others for count in counts_in(row)))


def _follow_course(account: Account) -> None:
    """A program may break before it shows the step to a bridge or into the water. That still prevents the ending."""
    walk = account.walk
    if walk.game.broke and not account.endings and walk.course[: account.taken + 1] == account.path:
        step, fate = account.island.first_end(walk.course, walk.limit) or (0, Fate.STUCK)
        if fate is not Fate.STUCK and step > account.taken:
            account.path = walk.course[: step + 1]


def _mend_order(island: Island, accounts: Sequence[Account]) -> None:
    """An ending may be printed before the step that causes it, or instead of it. It is still that step's."""
    shown = {cell for account in accounts for cell in account.path}
    passed = {cell for account in accounts for cell in account.path[:-1]}
    for account in accounts:
        if len(account.endings) != 1:
            continue
        ending, last = account.endings[0], account.path[-1]
        due = island.fate_at(last)
        if ending.after == 0 or (ending.fate is due and not island.fate_at(account.path[ending.after])):
            if ending.after in (0, account.taken - 1):
                account.endings = [ending._replace(after=account.taken)]
        elif ending.fate is not Fate.STUCK and ending.after == account.taken and not due and last in passed:
            beside = [plus(last, shift) for shift in DIRECTIONS.values()]
            hidden = [cell for cell in beside if island.fate_at(cell) is ending.fate and cell not in shown]
            if hidden and account.taken < account.walk.limit:
                account.path.append(hidden[0])
                account.endings = [ending._replace(after=account.taken)]
