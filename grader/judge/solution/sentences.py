"""Reads a game as turns, a turn as sentences, and a sentence as a frame and its data.

The frame is what the program's source spells out. Data is all else: numbers, words that were typed, read or worked
out, words that the source keeps in a list, and pictures.

>>> reader = Reader(Lexicon.of({"I chose {}. You win {} coins!": False, "Again? ": False, "rock": True}))
>>> turn = reader.turn("I chose rock. You win 3 coins!\\nAgain? ", waits=True)
>>> [(sentence.frame, sentence.values) for sentence in turn.sentences]
[(('i', 'cho', '#'), ('rock',)), (('you', 'win', '#', 'coin'), (3,)), (('again',), ())]
>>> turn.question
('again',)
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from grader.judge.prompts import question_start
from grader.judge.reading import VALUE, Token, Value, read_line
from grader.judge.solution import pictures
from grader.play.game import End, Game

Frame = tuple[str, ...]

ROW: Frame = ("#row",)
RULE: Frame = ("#rule",)

_MOST_LINES = 1500
_MOST_CACHED = 20_000
_HOLE = re.compile(r"\{[^{}]*\}|%[-+,#0-9.$(]*[a-zA-Z]|\x1b\[[\d;]*m|\n")
_BREAK = re.compile(r"[.!?;]\W*\s|,\s|\s[-–—|]\s|\s-+>\s")
_FULL_STOP = re.compile(r"[.!?;]\W*\s")
_LIST_GAP = re.compile(r"[\s,'\"]*")
_ASKS = re.compile(r"(?i)[?:>)=]\s*$|\b(?:enter|type|choose|pick|select)\b")
WITH_DECIMAL_COMMA = re.compile(r"(?<![\d.,])\d+(?:\.\d{3})*,\d+(?![.,]?\d)")
_COURT_CARD = re.compile("[TJQKA][CDHS]")
_MARKS_SWAPPED = str.maketrans(".,", ",.")
_SAME_WORD = {"are": "is", "were": "was", "an": "a", "have": "has"}


class Datum(NamedTuple):
    value: Value
    text: str
    decimals: int = 0


class Sentence(NamedTuple):
    frame: Frame
    runs: tuple[tuple[Datum, ...], ...]
    """For each `#` of the frame, the data that stand there as a list."""
    words: tuple[str, ...]
    """Its words in lower case, whether of the frame or data."""
    is_worded: bool
    text: str
    line: str
    end: int = 0
    """Where its line ends in the turn."""

    @property
    def values(self) -> tuple[Value, ...]:
        return tuple(datum.value for run in self.runs for datum in run)


@dataclass(frozen=True, eq=False)
class Turn:
    """Equal texts give the same object, so that what is worked out about a turn can be kept by it."""

    text: str
    sentences: tuple[Sentence, ...]
    question: Frame | None
    """Empty if it waits with no prompt; None if the game is over."""
    asking: Sentence | None = None
    file: str = ""
    """The name of the file, if this is what the game wrote there."""

    @cached_property
    def statements(self) -> tuple[Sentence, ...]:
        return tuple(sentence for sentence in self.sentences if sentence is not self.asking)

    @cached_property
    def frames(self) -> frozenset[Frame]:
        """Those of its worded statements."""
        return frozenset(sentence.frame for sentence in self.statements if sentence.is_worded)

    @cached_property
    def values(self) -> tuple[Value, ...]:
        return tuple(value for sentence in self.sentences for value in sentence.values)


@dataclass(frozen=True, eq=False)
class Played:
    game: Game
    turns: tuple[Turn, ...]
    files: tuple[Turn, ...] = ()

    @cached_property
    def typed(self) -> tuple[str, ...]:
        return tuple(read.text for read in self.game.reads)

    @property
    def sizes(self) -> list[int]:
        """The number of outcomes of each draw."""
        return [draw.outcomes for draw in self.game.draws]

    def start(self, turn: int) -> int:
        """Where a turn begins in the game's output."""
        reads = self.game.reads
        return len(self.game.output) if turn > len(reads) else reads[turn - 1].at if turn else 0

    def draws_before(self, turn: int) -> int:
        reads = self.game.reads
        return len(self.game.draws) if turn > len(reads) else reads[turn - 1].draws_before if turn else 0

    def drew(self, turn: int) -> bool:
        return self.draws_before(turn + 1) > self.draws_before(turn)


class Lexicon(NamedTuple):
    phrases: frozenset[Frame]
    """The words of each stretch of text that the source spells out."""
    listed: frozenset[str]
    """Words that it keeps in a list or compares with, such as the names of cards."""

    @classmethod
    def of(cls, strings: Mapping[str, bool]) -> "Lexicon":
        """`strings` are the literals of a program, each with whether it is listed or compared."""
        phrases, listed = set(), set()
        for text, is_listed in strings.items():
            for piece in _HOLE.split(text):
                words = [token.word for token in read_line(piece).tokens if token.value is None]
                if is_listed and len(words) == 1 and piece.strip().isalpha():
                    listed.add(words[0])
                elif words:
                    phrases.add(tuple(map(stem, words)))
        return cls(frozenset(phrases), frozenset(listed))


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """Crude, but the same for `try` and `tries`, which a program often spells by adding letters."""
    word = _SAME_WORD.get(word, word)
    shorter = re.sub("y$", "i", word).rstrip("es")
    return shorter if len(shorter) > 1 and len(word) > 2 else word


class Reader:
    def __init__(self, lexicon: Lexicon, has_decimal_commas: bool = False) -> None:
        self.lexicon, self._has_decimal_commas = lexicon, has_decimal_commas
        self.used: set[Frame] = set()
        """The phrases that it has met."""
        self._starting: dict[str, list[Frame]] = defaultdict(list)
        for phrase in lexicon.phrases:
            self._starting[phrase[0]].append(phrase)
        self._lines: dict[str, tuple[Sentence, ...]] = {}
        self._turns: dict[tuple[str, bool, str], Turn] = {}

    def read(self, game: Game) -> Played:
        last = len(game.reads)
        turns = (self.turn(text, index < last or game.end is End.WAITING) for index, text in enumerate(game.turns))
        files = (self.turn(text, False, name) for name, text in sorted(game.written.items()))
        return Played(game, tuple(turns), tuple(files) if game.end is End.FINISHED else ())

    def turn(self, text: str, waits: bool, file: str = "") -> Turn:
        if (key := (text, waits, file)) not in self._turns:
            if len(self._turns) > _MOST_CACHED:
                self._turns.clear()
                self._lines.clear()
            sentences = _with_empty_bars(tuple(self._sentences(text)))
            asking = _question_of(text, sentences) if waits else None
            question = asking.frame if asking else () if waits else None
            self._turns[key] = Turn(text, sentences, question, asking, file)
        return self._turns[key]

    def _sentences(self, text: str) -> Iterator[Sentence]:
        lines = text.split("\n", _MOST_LINES)[:_MOST_LINES]
        end = -1
        drawn = pictures.with_grids(lines, [pictures.is_drawn(line) and not self._is_a_word(line) for line in lines])
        for line, is_drawn, in_block in zip(lines, drawn, pictures.blocks_in(lines, drawn), strict=True):
            end += len(line) + 1
            if is_drawn:
                row = pictures.row_of(line, in_block)
                frame = RULE if pictures.is_rule(line) else ROW if in_block else (VALUE,)
                yield Sentence(frame, ((Datum(row, line.strip()),),), (row,), False, line, line, end)
            elif line.strip():
                if line not in self._lines:
                    self._lines[line] = tuple(self._split(line))
                for sentence in self._lines[line]:
                    yield Sentence._make((*sentence[:-1], end))  # `_replace` would double the cost of a long turn

    def _is_a_word(self, line: str) -> bool:
        """`EEE` looks like a row of a picture, but the source spells it out."""
        word = line.strip(" !.").casefold()
        return len(word) > 1 and (stem(word),) in self.lexicon.phrases

    def _split(self, line: str) -> Iterator[Sentence]:
        tokens = self._tokens(line)
        first = 0
        for index in range(1, len(tokens) + 1):
            if index == len(tokens) or _parts(line, tokens[index - 1], tokens[index], is_first=index == 1):
                upto = tokens[index].start if index < len(tokens) else len(line)
                yield self._sentence(line, tokens[first:index], line[tokens[first].start if first else 0 : upto])
                first = index

    def _tokens(self, line: str) -> list[Token]:
        """With a value on each that is data."""
        tokens = _with_decimal_commas(line) if self._has_decimal_commas else list(read_line(line).tokens)
        spelt = self._spelt_out(tokens)
        for start, end, value in pictures.glyphs_in(line):
            inside = [token for token in tokens if start <= token.start < end]
            glyphs = line[start:end]
            is_ornament = not inside and spelt and line.strip().startswith(glyphs) and line.strip().endswith(glyphs)
            if not is_ornament and not any(len(token.text) > 1 and token in spelt for token in inside):
                tokens = [token for token in tokens if token not in inside]
                tokens.append(Token(line[start:end], start, end, value, value))
        tokens = [part for token in tokens for part in ([token] if token in spelt else _rank_and_suit(token))]
        tokens.sort(key=lambda token: token.start)
        return [
            token._replace(value=_plain(token)) if token.value is None and token not in spelt else token
            for token in tokens
        ]

    def _spelt_out(self, tokens: Sequence[Token]) -> set[Token]:
        words = [token for token in tokens if token.value is None]
        stems = tuple(stem(token.word) for token in words)
        spelt: set[Token] = set()
        for index, word in enumerate(stems):
            for phrase in self._starting.get(word, ()):
                if stems[index : index + len(phrase)] == phrase:
                    self.used.add(phrase)
                    # A letter by itself stands for something: a grade, a player, a guess.
                    if len(phrase) > 1 or not (len(word) == 1 and (words[index].text.isupper() or word in "aeiou")):
                        spelt.update(words[index : index + len(phrase)])
        return spelt

    def _sentence(self, line: str, tokens: Sequence[Token], text: str) -> Sentence:
        words = tuple(VALUE if token.word == VALUE else _plain(token) for token in tokens)
        if len(tokens) == 1 and len(words[0]) > 1 and words[0] in self.lexicon.listed and ", " not in line:
            return Sentence((stem(words[0]),), (), words, True, text, line)
        is_worded = any(token.value is None for token in tokens)
        frame: list[str] = []
        runs: list[list[Datum]] = []
        for before, token in zip([None, *tokens], tokens, strict=False):
            gap = line[before.end : token.start] if before else ""
            if token.value is None:
                frame.append(stem(token.word))
                continue
            is_bar = not token.text.strip("*#█■")
            if is_bar or not (before and before.value is not None and _LIST_GAP.fullmatch(gap)):
                frame += [VALUE] if is_worded or not before else [gap.strip(), VALUE]
                runs.append([])
            runs[-1].append(Datum(token.value, token.text, token.decimals))
        return Sentence(tuple(frame), tuple(map(tuple, runs)), words, is_worded, text.rstrip(" ,|"), line)


def _with_decimal_commas(line: str) -> list[Token]:
    with_points = WITH_DECIMAL_COMMA.sub(lambda number: number[0].translate(_MARKS_SWAPPED), line)
    return [
        token._replace(text=line[token.start : token.start + len(token.text)])
        for token in read_line(with_points).tokens
    ]


def _rank_and_suit(token: Token) -> list[Token]:
    """`QH` is two values, as `7H` is."""
    if not _COURT_CARD.fullmatch(token.text):
        return [token]
    return [Token(letter, at, at + 1, letter.lower()) for at, letter in enumerate(token.text, token.start)]


def _with_empty_bars(sentences: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
    """A row of a chart whose bar has no length is still a row of that chart."""
    barred = {
        each.frame[: -1 if each.is_worded else -2]: each.frame
        for each in sentences
        if len(each.frame) > 1 and each.frame[-1] == VALUE and _is_bar(each.runs[-1][-1].value)
    }
    if not barred:
        return sentences
    return tuple(
        each._replace(frame=barred[each.frame], runs=(*each.runs, (Datum("", ""),))) if each.frame in barred else each
        for each in sentences
    )


def _is_bar(value: Value) -> bool:
    return isinstance(value, str) and set(value) == {pictures.BLANK}


def _plain(token: Token) -> str:
    """A word after a number is in the singular in its token, which would hide a wrong last letter."""
    return token.text.casefold().replace("'", "").replace("’", "") if token.value is None else str(token.value)


def _parts(line: str, before: Token, after: Token, is_first: bool) -> bool:
    """Whether a sentence ends between two tokens."""
    gap, so_far = line[before.end : after.start], line[: after.start]
    if not _BREAK.search(gap) or sum(map(so_far.count, "([")) > sum(map(so_far.count, ")]")):
        return False
    if before.value is not None and is_first and "," not in gap:  # the number of a menu's item
        return False
    return before.value is None or after.value is None or bool(_FULL_STOP.search(gap))


def _question_of(text: str, sentences: Sequence[Sentence]) -> Sentence | None:
    start = question_start(text)
    if text.endswith("\n") and not _ASKS.search(text[start:]):
        return None
    asking = [sentence for sentence in sentences if sentence.end > start]
    return next((sentence for sentence in reversed(asking) if sentence.is_worded), asking[-1] if asking else None)
