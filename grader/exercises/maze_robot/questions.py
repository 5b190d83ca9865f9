"""Reading a student's own question: what may be typed, and which robot each answer stands for."""

import re
from enum import Enum, auto
from itertools import pairwise

from grader.api import answer_for
from grader.exercises.maze_robot.rules import Rules

_KEY = re.compile(
    r"""
      (?<![\w.+-])(?P<digit>\d)(?![\w]|\.\d)
    | [(\[<](?P<initial>[A-Za-z])[)\]>]
    | (?<![\w'’])(?P<letter>[A-Za-z])(?![\w]|['’]\w)
    """,
    re.VERBOSE,
)
_QUOTED = re.compile(r"""(?<!\w)['"`‘“<](\w+(?: \w+){0,2})['"`’”>]""")
_SHORT_RANGE = re.compile(r"(?<![\w.])([01]) ?(?:-|to) ?([123])(?!\w)")
_ALTERNATIVES = re.compile(r"\w+(?:\s*(?:[/|]|,? or )\s*\w+)+")
_IN_A_SENTENCE = re.compile(r"[aAI] (?!(?:for|to|if|or|is)\b)[A-Za-z\d]|[aA]-[a-z]{3}")
_LEGEND = re.compile(r"(?i)\W*(?:(?:is|for|marks) )?(?:the )?(?:exit|escape|robot|you|\W*$)")
_YES = ("y", "yes", "true")
_NO = ("n", "no", "false")
_USUAL_ANSWERS = ("D", "S", "d", "s", "dumb", "smart", "Dumb", "Smart", "DUMB", "SMART", "1", "2", "0")
_MOST_LINES = 12


class Robot(Enum):
    DUMB = auto()
    UNKNOWN = auto()
    SMART = auto()


class Question:
    def __init__(self, text: str, rules: Rules) -> None:
        worded = [line.strip() for line in text.splitlines() if re.search(r"[A-Za-z]{2}|[?:>]\s*$", line)]
        self.text = "\n".join(worded[-_MOST_LINES:])
        self.last_line = worded[-1] if worded else ""
        self._rules = rules
        self._keys = _keys(self.text, rules)

    @property
    def only_waits(self) -> bool:
        """Such as "Press Enter to start"."""
        waits = re.search(r"(?i)\b(press|hit|tap)\W+(the )?(enter|return|any key)\b", self.last_line)
        return bool(waits) and not _keys(self.last_line, self._rules) and " or " not in self.last_line

    @property
    def names_smart_robot(self) -> bool:
        return not self.only_waits and bool(self._rules.smart_words.search(self.text))

    @property
    def is_choice(self) -> bool:
        return self.names_smart_robot or (not self.only_waits and len(self.offered()) > 1)

    def plain_answer(self) -> str:
        """For a question that is no menu."""
        line = self.last_line.lower()
        if re.search(r"\b(delay|pause|speed|sleep)\b", line) and not self.only_waits and not self._keys:
            in_seconds = re.search(r"\bseconds?\b", line)
            return f"{self._rules.pause_ms / 1000:g}" if in_seconds else str(self._rules.pause_ms)
        return answer_for(self.text)

    def offered(self) -> list[str]:
        """The answers that the question names."""
        alternatives = [word for found in _ALTERNATIVES.findall(self.text) for word in _options(found)]
        answers = [key for key, _, _ in self._keys] + _QUOTED.findall(self.text)
        for lowest, highest in _SHORT_RANGE.findall(self.last_line):
            answers += map(str, range(int(lowest), int(highest) + 1))
        answers += [word for word in alternatives if word.lower() in _YES + _NO or self._robot_in(word)]
        if "robot" in self.last_line.lower():
            answers += [word for found in _ALTERNATIVES.findall(self.last_line) for word in _options(found)]
        return list(dict.fromkeys(answers))

    def guesses(self) -> list[str]:
        """What else it might take."""
        words = [word for word in re.findall(r"\w+", self.text) if self._robot_in(word)]
        words += [word for found in _ALTERNATIVES.findall(self.last_line) for word in _options(found)]
        phrases = [phrase for phrase in re.findall(r"(?i)\w+ robot\b", self.text) if self._robot_in(phrase)]
        answers = [*self.offered(), *words, *phrases]
        answers += [spelled for word in answers for spelled in (word.lower(), word.upper())]
        return list(dict.fromkeys([*answers, *_USUAL_ANSWERS, *_NO, *_YES, "N", "Y", ""]))

    def robot_for(self, answer: str) -> Robot:
        """Which robot the question's words promise for an answer."""
        named = [robot for word in re.findall(r"\w+", self.text) if (robot := self._robot_in(word))]
        labelled = self._labelled_keys()
        if meaning := re.search(rf"(?i)(?<!\w){re.escape(answer)}\W+(?:for )?(yes|no)\b(?!\W*/)", self.text):
            answer = answer if answer.lower() in _YES + _NO else meaning[1]
        if robot := self._robot_in(answer) or labelled.get(answer.lower()):
            return robot
        if answer.lower() in _YES + _NO and named:
            asked = [robot for word in re.findall(r"\w+", self.last_line) if (robot := self._robot_in(word))]
            return (asked or named)[0] if answer.lower() in _YES else _other((asked or named)[0])
        for word in re.findall(r"\w+", self.text):
            if word[0].lower() == answer.lower() and (robot := self._robot_in(word)):
                return robot
        keys = list(dict.fromkeys(key for key, _, _ in self._keys))
        if len(labelled) == 1:
            return _other(*labelled.values())
        if answer in keys and len(keys) == len(order := list(dict.fromkeys(named))):
            return order[keys.index(answer)]
        return Robot.UNKNOWN

    def _labelled_keys(self) -> dict[str, Robot]:
        """A label follows its key ("1 for dumb") or comes before it ("dumb (1)")."""
        cuts = [(0, 0), *((start, end) for _, start, end in self._keys), (len(self.text), 0)]
        between = [self.text[end:start] for (_, end), (start, _) in pairwise(cuts)]
        after: dict[str, Robot] = {}
        before: dict[str, Robot] = {}
        for index, (key, _, _) in enumerate(self._keys):
            following = between[index + 1].split("\n")[0]
            if robot := self._robot_in(following) or self._robot_in(key + following):
                after.setdefault(key.lower(), robot)
            if robot := self._robot_in(between[index].split("\n")[-1]):
                before.setdefault(key.lower(), robot)
        return max(after, before, key=lambda labels: len(set(labels.values())))

    def _robot_in(self, text: str) -> Robot | None:
        """The robot that a text names, or, if it names both, the one that its own name stands for."""
        dumb, smart = self._rules.dumb_words.search(text), self._rules.smart_words.search(text)
        if dumb and smart:
            if re.search(r" or |/", text[min(dumb.end(), smart.end()) : max(dumb.start(), smart.start())]):
                return None
            return Robot.DUMB if dumb.start() < smart.start() else Robot.SMART
        return Robot.DUMB if dumb else Robot.SMART if smart else None


def _keys(text: str, rules: Rules) -> list[tuple[str, int, int]]:
    """The single letters and digits that look like things to type, each with its span."""
    keys = []
    for found in _KEY.finditer(text):
        key = found["digit"] or found["initial"] or found["letter"]
        in_a_sentence = found["letter"] and _IN_A_SENTENCE.match(text, found.start())
        in_a_legend = key in (rules.robot, rules.exit) and _LEGEND.match(text, found.end())
        if not in_a_sentence and not in_a_legend:
            keys.append((key, found.start(), found.end()))
    return keys


def _options(alternatives: str) -> list[str]:
    return [word for word in re.findall(r"\w+", alternatives) if word != "or"]


def _other(robot: Robot) -> Robot:
    return Robot.SMART if robot is Robot.DUMB else Robot.DUMB
