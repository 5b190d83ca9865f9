"""What happened in each walk: where the mouse went, and which endings were printed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from grader.api import End
from grader.exercises.mouse_island.endings import Ending, Phrasebook
from grader.exercises.mouse_island.island import DIRECTIONS, Cell, Fate, Island, plus
from grader.exercises.mouse_island.moves import Gait
from grader.exercises.mouse_island.reading import Walk
from grader.exercises.mouse_island.vocabulary import Vocabulary


@dataclass(eq=False)
class Account:
    walk: Walk
    path: list[Cell]
    """The start, and the cell after each step."""
    endings: list[Ending]

    @property
    def taken(self) -> int:
        return len(self.path) - 1

    def said_at(self, step: int) -> list[Ending]:
        return [ending for ending in self.endings if ending.after == step]


def give_accounts(island: Island, vocabulary: Vocabulary, gait: Gait, walks: Sequence[Walk]) -> list[Account]:
    """Follows the printed positions, unless the steps' letters explain more of the endings."""

    def along(path_of: Callable[[Walk], list[Cell]]) -> list[Account]:
        paths = {walk: path_of(walk) for walk in walks if walk.game.end is not End.SKIPPED}
        phrasebook = Phrasebook(vocabulary, island, paths)
        accounts = [Account(walk, path, phrasebook.endings(walk)) for walk, path in paths.items()]
        _mend_order(island, accounts)
        for account in accounts:
            _follow_course(island, account)
        return accounts

    def explained(accounts: list[Account]) -> int:
        return sum(
            island.fate_at(account.path[ending.after]) is ending.fate
            for account in accounts
            for ending in account.endings[:1]
        )

    shown = along(gait.shown_path)
    if all(account.path == gait.named_path(account.walk) for account in shown):
        return shown
    return max(shown, along(gait.named_path), key=explained)


def _follow_course(island: Island, account: Account) -> None:
    """A program may break before it shows the step to a bridge or into the water. That still prevents the ending."""
    walk = account.walk
    if walk.game.broke and not account.endings and walk.course[: account.taken + 1] == account.path:
        step, fate = island.first_end(walk.course, walk.limit) or (0, Fate.STUCK)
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
