"""Thinks of lines to type. A recipe makes one from the game so far, so that what worked once can be tried again.

>>> import random
>>> scene = Scene(random.Random(0), shown=(3, 4))
>>> next(recipe for recipe in recipes_for(Pantry((), (), ())) if recipe.name == "shown +").make(scene)
'7'
"""

import operator
import random
import re
import string
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from functools import partial
from itertools import product
from typing import NamedTuple

JUNK = "zzz"
RANGE = re.compile(r"((?:(?<!\w)-)?\d+)\.\.(-?\d+)")

_WORDS = (
    "banana", "level", "kayak", "zebra", "quiz", "rhythm", "noon", "oxygen", "apple", "mississippi", "jazz", "owl",
    "tulip", "abca", "yellow", "strength", "eerie", "fox", "plum", "igloo",
)  # fmt: skip
_CAPITALISED = ("Radar", "Otter", "Zoe", "Umbrella", "Anna", "EXAMPLE", "McIntyre")
_SENTENCES = (
    "lazy zebras vex quick owls", "never odd or even", "Amazing Foxes Eat Yams", "Step on no pets", "Wow, 42 BIG oxen!",
    "cats chase cats", "Eva, can I see bees in a cave?", "my gym", "Icy Zurich awaits us.", "red fish blue fish",
)  # fmt: skip
_LONGEST_WORD = "counterrevolutionaries"
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "//": operator.floordiv, "%": operator.mod}
_MOST_CONSTANTS = 16
_MOST_OPTIONS = 40
_MOST_FIELDS = 3
_MOST_VARIED = 300


class Family(Enum):
    GIVEN = "given by the instructor"
    OPTION = "a word that the source or the question names"
    NUMBER = "a whole number"
    ANSWER = "a number that is worked out from the question"
    DECIMAL = "a number with decimals"
    JUNK = "a word that means nothing"
    EMPTY = "an empty line"
    LETTER = "one letter"
    SIGN = "a mark to draw with"
    NO_LETTER = "one character that is no letter"
    WORD = "a word"
    NO_WORD = "a word with a digit in it, or a number"
    TEXT = "a sentence, or a word with capitals"
    PASSWORD = "letters, digits and signs"
    CODE = "a few digits or letters"
    SEVERAL = "several values on a line"
    COMMAND = "a named word and a value"


class Pantry(NamedTuple):
    """What the exercise offers to type."""

    numbers: Sequence[float]
    options: Sequence[str]
    words: Sequence[str]
    """Those of its data files."""
    given: Sequence[str] = ()


class Scene(NamedTuple):
    chance: random.Random
    shown: Sequence[float] = ()
    """The numbers that the game has shown, the latest last."""
    typed: Sequence[str] = ()
    draws: Sequence[tuple[float, int]] = ()
    named: Sequence[str] = ()
    """The answers and examples in the question."""
    foreseen: Sequence[str] = ()
    """What a game with the same draws told only later."""
    words: Sequence[str] = ()
    """Those that the last turn holds as data."""

    @property
    def typed_numbers(self) -> list[float]:
        return [float(line) for line in self.typed if re.fullmatch(r"-?\d{1,9}(\.\d+)?", line)]


class Recipe(NamedTuple):
    name: str
    family: Family
    cook: Callable[[Scene], object]
    is_exact: bool = False
    """It aims at a value on which a rule may turn."""

    def make(self, scene: Scene) -> str | None:
        """None if the game so far lacks what it takes."""
        try:
            made = self.cook(scene)
        except (IndexError, ZeroDivisionError):
            return None
        return f"{round(made, 4):.10g}" if isinstance(made, float) else str(made)


def pick(written: str, chance: random.Random) -> str:
    """A line as the instructor writes it, with a number in place of each range.

    >>> pick("go -5..-5", random.Random(0)), pick("2020..2020-3..3", random.Random(0))
    ('go -5', '2020-3')
    """
    return RANGE.sub(lambda ends: str(chance.randint(*sorted(map(int, ends.groups())))), written)


def form_of(line: str) -> str:
    return re.sub(r"\d+", "{}", line)


def lines_in_form(form: str, constants: Sequence[float], chance: random.Random) -> list[str]:
    """Lines with the numbers on which a rule may turn.

    >>> {"0/0", "1/100", "99/100"} <= set(lines_in_form(form_of("3/4"), [99], random.Random(0)))
    True
    """
    fields = form.count("{}")
    if not 1 < fields <= _MOST_FIELDS:
        return []
    near = sorted({int(number) + step for number in constants if 2 < number < 10**4 for step in (-1, 0, 1)})
    numbers = dict.fromkeys((-1, 0, 1, 2, 100, *near[:12]))
    lines = [form.format(*each) for each in product(numbers, repeat=fields)]
    return chance.sample(lines, min(len(lines), _MOST_VARIED))


def recipes_for(pantry: Pantry) -> list[Recipe]:
    constants = sorted({abs(n): n for n in pantry.numbers if 1 < abs(n) <= 10**6}.values(), key=abs)
    constants = constants[-_MOST_CONSTANTS:]
    given = (Recipe(f"given {line}", Family.GIVEN, partial(_given, line), True) for line in pantry.given)
    return [*given, *_options(pantry), *_numbers(constants), *_secrets(constants), *_texts(pantry), *_formats(pantry)]


def _options(pantry: Pantry) -> Iterator[Recipe]:
    for index in range(9):
        yield Recipe(f"named {index}", Family.OPTION, partial(_item, "named", index), True)
    for word in pantry.options[:_MOST_OPTIONS]:
        yield Recipe(f"option {word}", Family.OPTION, partial(_fixed, word), True)
    for index in range(2):
        yield Recipe(f"foreseen {index}", Family.OPTION, partial(_item, "foreseen", index))


def _numbers(constants: Sequence[float]) -> Iterator[Recipe]:
    for low, high in ((1, 3), (1, 6), (2, 9), (4, 20), (10, 100), (30, 100), (100, 1200), (-20, -2)):
        yield Recipe(f"{low}..{high}", Family.NUMBER, partial(_given, f"{low}..{high}"))
    for number in dict.fromkeys((-1, 0, 1, 2, *(int(n) + step for n in constants for step in (-1, 0, 1)))):
        yield Recipe(f"just {number}", Family.NUMBER, partial(_fixed, number), True)
    for number in (int(n) for n in constants if n == int(n) and 2 < n <= 1000):
        yield Recipe(f"times {number}", Family.NUMBER, partial(_multiple, number))
        yield Recipe(f"up to {number}", Family.NUMBER, partial(_rest_of, number))
    for step in (0, -1, 1):
        for back in (1, 2, 3, 4):
            yield Recipe(f"shown {back} {step}", Family.NUMBER, partial(_near, "shown", back, step), back < 3)
        for back in (1, 2):
            yield Recipe(f"typed {back} {step}", Family.NUMBER, partial(_near, "typed_numbers", back, step), not step)
    yield Recipe("part of typed", Family.NUMBER, lambda s: int(s.typed_numbers[0] * s.chance.random()) + 1)
    yield Recipe("typed +", Family.NUMBER, lambda s: s.typed_numbers[-2] + s.typed_numbers[-1], True)
    yield Recipe("typed -", Family.NUMBER, lambda s: abs(s.typed_numbers[-2] - s.typed_numbers[-1]), True)
    for sign, operation in _OPERATORS.items():
        yield Recipe(f"shown {sign}", Family.ANSWER, partial(_worked_out, operation))
    yield Recipe("quarters", Family.DECIMAL, lambda s: s.chance.randint(1, 60) + s.chance.choice((0.25, 0.5, 0.75)))
    yield Recipe("cents", Family.DECIMAL, lambda s: s.chance.randint(1, 9) + s.chance.randint(1, 99) / 100)
    yield Recipe("one and a bit", Family.DECIMAL, lambda s: 1 + s.chance.randint(41, 99) / 100)
    for limit in (n for n in constants[-6:] if n > 9):
        yield Recipe(f"under {limit}", Family.DECIMAL, partial(_fixed, limit - 0.25), True)
        yield Recipe(f"over {limit}", Family.DECIMAL, partial(_fixed, limit + 0.25), True)


def _secrets(constants: Sequence[float]) -> Iterator[Recipe]:
    """The last draw, as a program would turn it into a number."""
    for size in (None, *(n for n in constants[-6:] if n > 2)):
        for lowest in (0, 1, 2, *(n for n in constants if n in (10, 100, 1000))):
            yield Recipe(f"secret {size} {lowest}", Family.NUMBER, partial(_secret, size, lowest))


def _texts(pantry: Pantry) -> Iterator[Recipe]:
    yield Recipe("junk", Family.JUNK, partial(_fixed, JUNK), True)
    yield Recipe("empty", Family.EMPTY, partial(_fixed, ""), True)
    yield Recipe("again", Family.WORD, lambda s: s.chance.choice([line for line in s.typed if line.isalpha()]))
    yield Recipe("letter again", Family.LETTER, lambda s: s.chance.choice([t for t in s.typed if _is_letter(t)]))
    yield Recipe("foreseen letter", Family.LETTER, lambda s: _unused(filter(_is_letter, s.foreseen[0]), s))
    yield Recipe("first of junk", Family.LETTER, partial(_fixed, JUNK[0]))
    for sign in "*#@":
        yield Recipe(f"sign {sign}", Family.SIGN, partial(_fixed, sign), True)
    for sign in "7?":
        yield Recipe(f"no letter {sign}", Family.NO_LETTER, partial(_fixed, sign), True)
    for line in ("plum7", "7plum", "pl7um", "777"):
        yield Recipe(f"no word {line}", Family.NO_WORD, partial(_fixed, line), True)
    for letters in ("aeiou", "tnrsl", "bcdghmp", "fjkvwxyzq"):
        yield Recipe(f"letter of {letters}", Family.LETTER, partial(_unused, letters))
    for family, pool in ((Family.WORD, _WORDS), (Family.TEXT, _CAPITALISED), (Family.TEXT, _SENTENCES)):
        for text in pool:
            yield Recipe(f"text {text}", family, partial(_fixed, text), True)
    for length in sorted({1, 2, *(int(n) + step for n in pantry.numbers if 1 < n < 22 for step in (-1, 0, 1))}):
        yield Recipe(f"word of {length}", Family.WORD, partial(_fixed, _LONGEST_WORD[:length]), True)
    yield Recipe("mirrored", Family.WORD, lambda s: [line for line in s.typed if line.isalpha()][-1][::-1])
    for ending in ("at", "olid"):
        yield Recipe(f"chained {ending}", Family.WORD, partial(_chained, ending), True)
    if pantry.words:
        for number in range(3):
            yield Recipe(f"from a file {number}", Family.OPTION, lambda s: s.chance.choice(pantry.words))
        yield Recipe(
            "drawn from a file", Family.OPTION, lambda s: pantry.words[int(s.draws[-1][0] * len(pantry.words))]
        )
    for length in sorted({4, 9, *(int(n) + step for n in pantry.numbers if 5 < n < 17 for step in (-1, 0))}):
        for number in range(2):
            yield Recipe(f"password {length} {number}", Family.PASSWORD, partial(_password, length), True)


def _formats(pantry: Pantry) -> Iterator[Recipe]:
    for length in (3, 4, 5, *(int(n) for n in pantry.numbers if n in (6, 8, 9, 10, 13, 16))):
        yield Recipe(f"digits {length}", Family.CODE, partial(_code, "123456", length))
        yield Recipe(f"any digits {length}", Family.CODE, partial(_code, string.digits, length))
        yield Recipe(f"bits {length}", Family.CODE, partial(_code, "01", length))
        yield Recipe(f"distinct {length}", Family.CODE, partial(_distinct, length))
        yield Recipe(f"letters {length}", Family.CODE, partial(_code, "abcdeinorst", length))
        if alphabet := "".join(word for word in pantry.options if len(word) == 1 or word.isupper()):
            yield Recipe(f"named letters {length}", Family.CODE, partial(_code, alphabet, length))
    for first in ("ABC", "ABCDEFGH"):
        yield Recipe(f"cell {first}", Family.CODE, partial(_cell, first))
    forms = ("1..3 1..3", "0..2 0..2", "0..6 0..6", "1..3,1..3", "0..2,0..2", "1..9/1..9", "1..23:10..59")
    lists = (" ".join(["1..40"] * count) for count in (2, 3, 4, 5, 6, 8))
    dates = ("1..12/1..31/1896..2024", "1896..2024-10..12-10..31", "1..20 + 1..9", "1..20 - 1..9", "1..20 / 1..9")
    for form in (*forms, *lists, *dates, "1..20 * 1..9", "1..9,1..9,1..9,1..9"):
        yield Recipe(f"form {form}", Family.SEVERAL, partial(_given, form))
    for word in (word for word in pantry.options[:12] if word.isalpha()):
        for tail in ("1..9", "10..90", "plum", "fox", "plum 1..9"):
            yield Recipe(f"command {word} {tail}", Family.COMMAND, partial(_given, f"{word} {tail}"))


def _fixed(line: object, scene: Scene) -> object:
    return line


def _given(written: str, scene: Scene) -> str:
    return pick(written, scene.chance)


def _item(field: str, index: int, scene: Scene) -> object:
    return getattr(scene, field)[index]


def _near(field: str, back: int, step: int, scene: Scene) -> object:
    return getattr(scene, field)[-back] + step


def _multiple(number: int, scene: Scene) -> int:
    return number * scene.chance.randint(2, 24)


def _rest_of(number: int, scene: Scene) -> float:
    return number - scene.typed_numbers[-1]


def _worked_out(operation: Callable[[float, float], float], scene: Scene) -> float:
    return operation(scene.shown[-2], scene.shown[-1])


def _secret(size: float | None, lowest: float, scene: Scene) -> float:
    draw, outcomes = scene.draws[-1]
    return int(draw * (size or outcomes or scene.typed_numbers[0])) + lowest


def _chained(ending: str, scene: Scene) -> str:
    return scene.words[-1][-1] + ending


def _is_letter(line: str) -> bool:
    return len(line) == 1 and line.isalpha()


def _unused(letters: "str | Iterator[str]", scene: Scene) -> str:
    return scene.chance.choice([letter for letter in letters if letter not in scene.typed[-26:]])


def _code(alphabet: str, length: int, scene: Scene) -> str:
    return "".join(scene.chance.choices(alphabet, k=length))


def _distinct(length: int, scene: Scene) -> str:
    return "".join(scene.chance.sample("123456789", min(length, 9)))


def _cell(columns: str, scene: Scene) -> str:
    return f"{scene.chance.choice(columns)}{scene.chance.randint(1, len(columns))}"


def _password(length: int, scene: Scene) -> str:
    kinds = [kind for kind in ("abkmz", "ABKMZ", "0159", "!@#$") if scene.chance.random() < 0.75] or ["abkmz"]
    characters = [scene.chance.choice(kinds[index % len(kinds)]) for index in range(length)]
    scene.chance.shuffle(characters)
    return "".join(characters)
