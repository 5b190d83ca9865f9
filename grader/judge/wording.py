"""Compares a game with a transcript: one alignment of their lines, as strict as `match` says.

>>> game = game_of("debug\\nguess: «7»\\nToo low: 8")
>>> for slip in compare("Guess: «7»\\nToo low: 7\\n", game):
...     print(slip.kind, slip.near, slip.difference)
extra-output True Difference(expected=None, actual='debug')
wording True Difference(expected='Guess: ', actual='guess: ')
logic False Difference(expected='Too low: 7', actual='Too low: 8')
>>> [slip.kind for slip in compare("Guess: «7»\\nToo low: 7\\n", game, "loose")]
['logic']

Each turn's lines are paired so that the pairs are as alike as can be. Each pair, and each line that is left over, is
then a slip of wording, a slip of logic, an extra line, or nothing.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Literal, NamedTuple

from grader.judge.folding import Folded, game_of
from grader.judge.likeness import Likeness, letters, likeness, same_words, says_the_opposite
from grader.judge.reading import read_line, same_value
from grader.play.game import Game
from grader.result import Difference

SlipKind = Literal["wording", "extra-output", "logic"]

_MOST_LINES_IN_A_TURN = 20_000
_MOST_RIVALS = 400
"""Of the printed lines that are like some line due, the alignment looks at this many more than are due."""
_MOST_STAND_INS = 20
_SHORTEST_ECHO = 4


@dataclass(frozen=True)
class Slip:
    """One way in which a game departs from a transcript, in the `turn` after that many typed lines.

    >>> [(slip.kind, slip.near, slip.upto) for slip in compare("Hello!", game_of("Hullo!"))]
    [('wording', True, 6)]
    """

    kind: SlipKind
    near: bool
    """Whether it is a near miss, worth half. Only `match: sample` has any."""
    difference: Difference
    upto: int
    """How much of the output shows it."""
    turn: int
    right: int
    """How many of the transcript's lines (or numbers) had been matched before it."""


class _Item(NamedTuple):
    """A line, or under `match: numbers` one number of a line."""

    text: str
    end: int = 0
    number: float = 0
    is_free: bool = False
    """It belongs to a side question, and so is never an extra line."""


_Pair = tuple[_Item | None, _Item | None]
_Alike = Callable[[_Item, _Item], Likeness]


def compare(
    transcript: str,
    game: Game,
    match: str = "sample",
    *,
    tolerance: float = 0,
    known_lines: Sequence[str] = (),
    spellings: Mapping[str, str] | None = None,
) -> list[Slip]:
    """Every way in which the game departs from the transcript, in order. A goodbye after its last line is none.

    `match` is `exact`, `sample`, `loose` or `numbers`. `known_lines` are the exercise's lines: to print one of those
    in the wrong place is a slip of logic, however few letters it is from the line that was due.

    >>> compare("Total: «2»\\nIt is 4.", game_of("How many? «2»\\n2 and 2 make 4.0"), "numbers")
    []
    """
    rules = _Rules(match, tolerance, tuple(known_lines))
    expected = [rules.items(lines) for lines in _turns(game_of(transcript), {}, match)]
    actual = [rules.items(lines) for lines in _turns(game, spellings or {}, match)]
    alignments = [rules.align(due, said) for due, said in zip(expected, actual, strict=False)]
    chatter = {
        letters(said.text)
        for pairs in alignments[1:]
        if all(said for _, said in pairs)
        for due, said in pairs
        if said and not due
    }
    ends = [*(read.at for read in game.reads), len(game.output)]
    slips: list[Slip] = []
    right = 0
    for number, pairs in enumerate(alignments):
        is_last = number == len(expected) - 1
        stopped_early = number == len(actual) - 1 and (not is_last or game.broke)
        turn = _Turn(rules, rules.without_goodbye(pairs) if is_last else pairs, chatter, ends[number])
        for due, said in turn.pairs:
            for kind, near, shown, upto in turn.slips(due, said, is_greeting=number == 0 and not stopped_early):
                slips.append(
                    Slip(kind, near and match == "sample", Difference(due and due.text, shown), upto, number, right)
                )
            right += bool(due and said)
    if len(actual) < len(expected) and not any(slip.kind == "logic" for slip in slips):
        following = next((item.text for turn in expected[len(actual) :] for item in turn), None)
        slips.append(Slip("logic", False, Difference(following, None), len(game.output), len(actual) - 1, right))
    return _without_own_versions(slips)


@dataclass(frozen=True)
class _Rules:
    """All that depends on `match`."""

    match: str
    tolerance: float
    known_lines: tuple[str, ...]

    def items(self, lines: list[_Item]) -> list[_Item]:
        if self.match == "numbers":
            return [line._replace(number=number) for line in lines for number in read_line(line.text).numbers]
        return [line for line in lines if read_line(line.text).tokens] if self.match == "loose" else lines

    def align(self, expected: list[_Item], actual: list[_Item]) -> list[_Pair]:
        return _align(expected, _parted(actual, expected) if self.match == "loose" else actual, self.alike)

    def alike(self, due: _Item, said: _Item) -> Likeness:
        if self.match == "numbers":
            return Likeness.SAME if same_value(due.number, said.number, self.tolerance) else Likeness.DIFFERENT
        if due.text.rstrip() == said.text.rstrip() or (self.match == "loose" and self._same_tokens(due, said)):
            return Likeness.SAME
        alike = likeness(due.text, said.text)
        if alike is Likeness.NEAR and self._is_another_line(due.text, said.text):
            return Likeness.OTHER_VALUES
        return alike if self.match == "sample" else min(alike, Likeness.NEAR)

    def is_known(self, line: str) -> bool:
        """Whether it is one of the exercise's lines, with any values."""
        if self.match == "numbers":
            return False
        if self.match != "sample":
            return bool(read_line(line).tokens) and read_line(line).template in self._templates
        count = len(read_line(line).numbers)
        return any(likeness(known, line) and len(read_line(known).numbers) == count for known in self.known_lines)

    def without_goodbye(self, pairs: list[_Pair]) -> list[_Pair]:
        if any(said is None for _, said in pairs):
            return pairs
        end = max((index + 1 for index, (due, _) in enumerate(pairs) if due), default=0)
        # Under `sample` a referee judges what follows the ending. Elsewhere nobody else would see a second one.
        more = [pair for pair in pairs[end:] if pair[1] and self.match != "sample" and self.is_known(pair[1].text)]
        return pairs[:end] + more

    @cached_property
    def _templates(self) -> set[tuple[str, ...]]:
        return {read_line(line).template for line in self.known_lines}

    def _is_another_line(self, due: str, said: str) -> bool:
        return letters(due) != letters(said) and read_line(said).template in self._templates

    def _same_tokens(self, due: _Item, said: _Item) -> bool:
        ours, theirs = read_line(due.text), read_line(said.text)
        values = zip(ours.values, theirs.values, strict=False)
        return ours.template == theirs.template and all(same_value(*pair, self.tolerance) for pair in values)


class _Turn:
    """Tells what each pair of one turn's alignment amounts to, which can depend on the lines that are left over."""

    def __init__(self, rules: _Rules, pairs: list[_Pair], chatter: set[str], end: int) -> None:
        self.pairs, self._rules, self._end = pairs, rules, end
        self._missing = [due for due, said in pairs if due and not said]
        extras = [said for due, said in pairs if said and not due and not said.is_free]
        self._misplaced = {line: None for line in extras if rules.is_known(line.text)}
        self._reworded = [line for line in extras if line not in self._misplaced and letters(line.text) not in chatter]
        self._stand_ins = _stand_ins(self._missing, self._reworded)

    def slips(
        self, due: _Item | None, said: _Item | None, is_greeting: bool
    ) -> Iterator[tuple[SlipKind, bool, str | None, int]]:
        """Each slip's kind, whether it is near, the line printed, and where it shows."""
        if due and said:
            yield from ((kind, kind == "wording", said.text, said.end) for kind in self._of_pair(due, said))
        elif due:
            yield self._of_missing(due, is_greeting)
        elif said and (kind := self._of_extra(said)):
            yield kind, kind == "extra-output", said.text, said.end

    def _of_pair(self, due: _Item, said: _Item) -> list[SlipKind]:
        alike = self._rules.alike(due, said)
        if alike is not Likeness.OTHER_VALUES:
            return ["wording"] if alike is Likeness.NEAR else []
        means_other = says_the_opposite(due.text, said.text) or likeness(due.text, said.text) is Likeness.NEAR
        return ["logic"] if means_other or same_words(due.text, said.text) else ["logic", "wording"]

    def _of_missing(self, due: _Item, is_greeting: bool) -> tuple[SlipKind, bool, str | None, int]:
        if self._reworded and not self._misplaced:
            stand_in = self._stand_ins.get(due)
            kind: SlipKind = "logic" if self._rules.match == "numbers" else "wording"
            return kind, False, stand_in and stand_in.text, (stand_in or self._reworded[-1]).end
        instead = next((line.text for line in self._misplaced), None)
        if instead and likeness(due.text, instead) >= Likeness.NEAR:  # it is there, but out of order
            following = self.pairs[self.pairs.index((due, None)) :]
            instead = next((said.text for _, said in following if said), None)
        is_greeting &= not self._misplaced and not read_line(due.text).numbers
        return "wording" if is_greeting else "logic", False, instead, self._end

    def _of_extra(self, said: _Item) -> SlipKind | None:
        if said.is_free or self._rules.match == "numbers":
            return None
        if self._rules.match != "sample" and said in self._misplaced and not self._missing:
            return "logic"
        if self._rules.match == "loose":
            return None
        if not self._missing:
            return "extra-output"
        # Beside a line that is missing, it is extra only if every such line has a version of its own already.
        all_stand_in = len(self._stand_ins) == len(self._missing)
        is_spare = said not in self._misplaced and said not in self._stand_ins.values() and said in self._spare
        return "extra-output" if all_stand_in and is_spare else None

    @cached_property
    def _spare(self) -> set[_Item]:
        return set(self._reworded)


def _turns(game: Game, spellings: Mapping[str, str], match: str) -> list[list[_Item]]:
    """Each turn's lines. Blank ones count only under `exact`, and there not at the end of a turn."""
    asides = game.asides if isinstance(game, Folded) else ()
    echoes = [aside.answer for aside in asides if len(aside.answer) >= _SHORTEST_ECHO]
    cut_short = {aside.at for aside in asides if aside.filler and aside.question}
    turns, start = [], 0
    for text in game.turns:
        lines, end = [], start
        for line in text.split("\n", _MOST_LINES_IN_A_TURN)[:_MOST_LINES_IN_A_TURN]:
            is_free = end + len(line) in cut_short or any(echo in line for echo in echoes)
            end = min(end + len(line) + 1, start + len(text))
            for other, usual in spellings.items():
                line = line.replace(other, usual)
            if line.strip() or match == "exact":
                lines.append(_Item(line, end, is_free=is_free))
        while lines and not lines[-1].text.strip():
            lines.pop()
        turns.append(lines)
        start += len(text)
    return turns


def _parted(actual: list[_Item], expected: list[_Item]) -> list[_Item]:
    """Cuts a printed line in two where it runs lines that are due together: a missing line break is no mistake."""
    templates = [read_line(due.text).template for due in expected]
    parted = []
    for item in actual:
        line = read_line(item.text)
        first = next((at for at in range(len(templates) - 1) if _begins(line.template, templates[at : at + 2])), None)
        if first is not None and line.template not in templates:
            for template in templates[first:]:
                if line.template[: len(template)] != template or line.template == template:
                    break
                cut = line.tokens[len(template)].start
                parted.append(item._replace(text=line.text[:cut]))
                line = read_line(line.text[cut:])
        parted.append(item._replace(text=line.text))
    return parted


def _begins(template: tuple[str, ...], two: list[tuple[str, ...]]) -> bool:
    return template[: len(two[0]) + len(two[1])] == two[0] + two[1]


def _align(expected: list[_Item], actual: list[_Item], alike: _Alike) -> list[_Pair]:
    """Pairs items in order, so that the pairs are as alike as can be."""
    same = 0
    while same < min(len(expected), len(actual)) and alike(expected[same], actual[same]) is Likeness.SAME:
        same += 1
    pairs: list[_Pair] = list(zip(expected[:same], actual[:same], strict=True))
    expected, actual = expected[same:], actual[same:]
    like_some = (index for index, said in enumerate(actual) if any(alike(due, said) for due in expected))
    rivals = list(islice(like_some, len(expected) + _MOST_RIVALS))
    scores = [[alike(due, actual[index]) for index in rivals] for due in expected]
    done_due = done_said = 0
    for row, column in _best_path(scores, len(rivals)):
        pairs += [(due, None) for due in expected[done_due:row]]
        pairs += [(None, said) for said in actual[done_said : rivals[column]]]
        pairs.append((expected[row], actual[rivals[column]]))
        done_due, done_said = row + 1, rivals[column] + 1
    return [*pairs, *((due, None) for due in expected[done_due:]), *((None, said) for said in actual[done_said:])]


def _best_path(scores: Sequence[Sequence[int]], columns: int) -> Iterator[tuple[int, int]]:
    """The cells, each below and right of the last, whose scores have the greatest sum."""
    best = [[0] * (columns + 1) for _ in range(len(scores) + 1)]
    for i in reversed(range(len(scores))):
        for j in reversed(range(columns)):
            best[i][j] = max(best[i + 1][j], best[i][j + 1], best[i + 1][j + 1] + scores[i][j])
    i = j = 0
    while i < len(scores) and j < columns:
        if scores[i][j] and best[i][j] == best[i + 1][j + 1] + scores[i][j]:
            yield i, j
            i, j = i + 1, j + 1
        elif best[i][j] == best[i + 1][j]:
            i += 1
        else:
            j += 1


def _stand_ins(missing: list[_Item], reworded: list[_Item]) -> dict[_Item, _Item]:
    """The program's own version of each missing line that has one."""
    if len(missing) == len(reworded) or not reworded:
        return dict(zip(missing, reworded, strict=False))
    from difflib import SequenceMatcher

    def ratio(due: _Item, said: _Item) -> float:
        return SequenceMatcher(None, due.text.lower()[:200], said.text.lower()[:200]).ratio()

    found = {}
    for due in missing[:_MOST_STAND_INS]:
        closest = max(reworded[:_MOST_RIVALS], key=lambda said: ratio(due, said))
        if max(missing[:_MOST_STAND_INS], key=lambda other: ratio(other, closest)) == due:
            found[due] = closest
    return found


def _without_own_versions(slips: list[Slip]) -> list[Slip]:
    """Its own version of a line is no extra line, even where the sample has none."""
    own_words: set[str] = set()
    kept = []
    for slip in slips:
        words = letters(slip.difference.actual or "")
        if slip.kind == "wording" and not slip.near and words:
            own_words.add(words)
        if slip.kind != "extra-output" or words not in own_words:
            kept.append(slip)
    return kept
