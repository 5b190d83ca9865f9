"""Following a game along a list of steps, with the values that they capture on the way."""

import re
from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from grader.judge.prompts import question_start
from grader.judge.reading import NUMBER, numbers_in, same_value
from grader.judge.scripted.miss import Miss, asks_again, goes_on_too_long, turn_start, when
from grader.judge.scripted.phrases import Phrase
from grader.play.game import Call, End, Game
from grader.spec.model import Scenario, Step
from grader.spec.wording import PLACEHOLDER, fill

_WANTS = {"says": 'say "{}"', "line": 'print the line "{}"', "regex": "print text that matches {}"}


def lines_known_ahead(scenario: Scenario, settings: Mapping[str, Any]) -> tuple[str, ...]:
    """The lines to type, up to the first that holds a captured value."""
    typed = (step.text for step in scenario.steps if step.kind == "type")
    values = {**settings, **scenario.given}
    known = takewhile(lambda line: all(name in values for name in PLACEHOLDER.findall(line)), typed)
    return tuple(fill(line, values) for line in known)


class Walk:
    """One pass over the steps, as far as the game has been played."""

    def __init__(self, scenario: Scenario, settings: Mapping[str, Any], game: Game) -> None:
        self._scenario, self._game = scenario, game
        self._values = {**settings, **scenario.given}
        self._turn = self._offset = self._done = 0
        self.next_line: str | None = None
        self.miss = self._follow()

    def _follow(self) -> Miss | None:
        for index, step in enumerate(self._scenario.steps):
            self._done = index
            if step.kind == "type" and self._turn == len(self._game.reads):
                self.next_line = fill(step.text, self._values)
                return self._ends_early(f'should read "{self.next_line}"')
            if step.kind == "type":
                self._turn, self._offset = self._turn + 1, 0
            elif step.kind != "call" and (miss := self._look(step)):
                return miss
        # A program may call a function sooner or later than the reference does, so calls are judged last.
        calls = (self._call(step) for step in self._scenario.steps if step.kind == "call")
        return next(filter(None, calls), None)

    def _missed(self, kind: str, fault: str, problem: str) -> Miss:
        game, turn = self._game, self._turn
        problem = f"{when(game, turn)}, the program {problem}."
        return Miss(kind, fault, problem, turn, turn_start(game, turn) + len(game.turns[turn]), (self._done,))

    def _ends_early(self, due: str) -> Miss:
        return self._missed("quits-early", "The game ends too early", f"{due}, but it ends")

    def _look(self, step: Step) -> Miss | None:
        text, wanted = self._game.turns[self._turn], fill(step.text, self._values)
        if step.kind == "ends":
            return self._ends(step.details["ends"])
        if step.kind == "never":
            if Phrase(wanted).find(text, 0, self._scenario.tolerance):
                return self._missed(
                    "wrong-message", "The program says something wrong", f'says "{wanted}", and should not'
                )
            return None
        if found := self._find(step, text, wanted):
            self._offset = found.end()
            return None
        if step.kind == "number":
            margin = f", give or take {self._scenario.tolerance:g}" if self._scenario.tolerance else ""
            return self._missed(
                "wrong-number", "A number is wrong or missing", f"should show the number {wanted}{margin}"
            )
        wish = _WANTS[step.kind].format(re.sub(r"\{[A-Za-z_]\w*\}", "…", wanted))
        return self._missed(self._kind_of_lack(wanted), "Something is wrong or missing", f"should {wish}")

    def _kind_of_lack(self, wanted: str) -> str:
        text = self._game.turns[self._turn]
        if self._turn < len(self._game.reads) or self._game.end is End.WAITING:
            text = text[: question_start(text)]
        if numbers_in(wanted) and Phrase(NUMBER.sub("{any}", wanted), {"any": NUMBER.pattern}).find(text, self._offset):
            return "wrong-number"
        return "wrong-message" if re.search(r"\w", text[self._offset :]) else "missing-message"

    def _find(self, step: Step, text: str, wanted: str) -> re.Match[str] | None:
        if step.kind == "line":
            return re.compile(rf"^{re.escape(wanted)}[ \t]*$", re.MULTILINE).search(text, self._offset)
        if step.kind == "regex":
            escaped = {name: re.escape(str(value)) for name, value in self._values.items()}
            found = re.compile(fill(step.text, escaped), re.MULTILINE).search(text, self._offset)
            self._values |= found.groupdict("") if found else {}
            return found
        if step.kind == "number" and not NUMBER.fullmatch(wanted):
            return None
        phrase = Phrase(wanted)
        if found := phrase.find(text, self._offset, self._scenario.tolerance):
            self._values |= {name: value for name, value, _ in phrase.captures(found)}
        return found

    def _ends(self, is_due: bool) -> Miss | None:
        game = self._game
        is_last_turn = self._turn == len(game.reads)
        if is_due and (not is_last_turn or asks_again(game) or game.broke):
            return goes_on_too_long(game, (self._done,))
        if not is_due and is_last_turn and game.end != End.WAITING:
            return self._ends_early("should go on")
        return None

    def _call(self, step: Step) -> Miss | None:
        calls = [call for call in self._game.calls if _plain(call.name) == _plain(step.text)]
        arguments = self._filled(step.details.get("with"))
        shown = f"{step.text}({', '.join(map(_shown, arguments or ()))})" if arguments is not None else step.text
        fitting = [call for call in calls if arguments is None or self._equal(arguments, call.before)]
        if not fitting:
            problem = f"The program should call {shown} during this game."
            if calls:
                problem += f" Its first call is {calls[0].name}({', '.join(map(_shown, calls[0].before))})."
            return self._call_missed("code-rule", "A function is not called as it should be", problem)
        result = self._filled(step.details.get("returns"))
        if result is not None and not any(self._equal(result, call.result) for call in fitting):
            problem = f"{shown} should return {_shown(result)}, but {_outcome(fitting[0])}."
            return self._call_missed("wrong-number", "A function returns the wrong value", problem)
        return None

    def _call_missed(self, kind: str, fault: str, problem: str) -> Miss:
        return Miss(kind, fault, problem, len(self._game.reads), len(self._game.output), (self._done + 1,))

    def _filled(self, value: Any) -> Any:
        if isinstance(value, list | tuple):
            return [self._filled(item) for item in value]
        if not isinstance(value, str) or (text := fill(value, self._values)) == value:
            return value
        return numbers_in(text)[0] if NUMBER.fullmatch(text) else text

    def _equal(self, expected: Any, actual: Any) -> bool:
        if isinstance(expected, list) and isinstance(actual, list):
            return len(expected) == len(actual) and all(map(self._equal, expected, actual))
        if type(expected) in (int, float) and type(actual) in (int, float):
            return same_value(expected, actual, self._scenario.tolerance)
        return type(expected) is type(actual) and expected == actual


def _plain(name: str) -> str:
    return name.replace("_", "").lower()


def _outcome(call: Call) -> str:
    return f"it returns {_shown(call.result)}" if call.returned else "it never returns"


def _shown(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    if isinstance(value, float):
        return f"{value:.12g}"
    return "nothing" if value is None else f'"{value}"' if isinstance(value, str) else str(value).lower()
