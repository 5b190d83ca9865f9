"""Reading a program's lines loosely, and answering the questions that are not part of its game."""

import re
from collections.abc import Callable, Sequence

from grader.plan import Plan
from grader.play.game import End, Game
from grader.play.program import Program

NUMBER = re.compile(r"(?:(?<![\w)\]-])-)?\d+(?:\.\d+)?")
_PRESS_ENTER = re.compile(r"\b(?:press|hit|tap|push)\s+(?:the\s+)?[\[<'\"]?(?:enter|return|any)", re.IGNORECASE)
_YES_OR_NO = re.compile(r"\b(y|yes)\b.{0,30}?\b(n|no)\b", re.IGNORECASE)
_TO_TYPE = re.compile(
    r"\b(?:type|enter|press)\s+['\"]?(\w+)['\"]?\s+(?:to|when)\s+(?:\w+\s+){0,2}?(?:start|begin|play|continue|ready)",
    re.IGNORECASE,
)
_OFFERS_TEXT = re.compile(
    r"\b(?:rules|instructions|help|tutorial|how to play|debug\w*|cheat\w*|hints?)\b", re.IGNORECASE
)
_TAKES_IT_AS_READ = re.compile(r"\b(?:know|skip|underst\w+|have you|did you|accept|agree|ready)\b", re.IGNORECASE)
_ITEM = r"(?:^|[\s,(\[])(\d|[a-z])\s*(?:[.):=\]-]|for|to)\s*(?:a\s+)?(?:{})"
_START_ITEM = re.compile(_ITEM.format("start|play|new|begin"), re.IGNORECASE | re.MULTILINE)
_QUIT_ITEM = re.compile(_ITEM.format("quit|exit|no|stop|end"), re.IGNORECASE | re.MULTILINE)
_MOST_QUESTIONS = 5
NAME = "Robin"


def numbers_in(text: str) -> list[float]:
    return [float(number[:30]) for number in NUMBER.findall(text)]


def last_line(text: str) -> str:
    return text.rstrip().rpartition("\n")[2]


def answer_for(prompt: str) -> str:
    """What gets a program past a question that it asks before its game."""
    question = last_line(prompt)
    if _PRESS_ENTER.search(question):
        return ""
    if found := _TO_TYPE.search(question):
        return found[1]
    if _offers_more_text(question):  # which a sample run would count as extra lines
        return decline(question)
    if found := _YES_OR_NO.search(question):
        return found[1]
    if re.search(r"\bname|\bcall(?:ed)?\b|\bwho\b", question, re.IGNORECASE):
        return NAME
    if found := _START_ITEM.search(prompt):
        return found[1]
    if re.search(r"\bready\b|\b(?:do|would) you\b|\bwant\b|\bshall\b", question, re.IGNORECASE):
        return "yes"
    return "1" if re.search(r"\d|number|how (?:old|many)|\bage\b", question, re.IGNORECASE) else NAME


def _offers_more_text(question: str) -> bool:
    is_offer = _YES_OR_NO.search(question) or re.search(r"\b(?:do|would) you\b", question, re.IGNORECASE)
    return bool(is_offer and _OFFERS_TEXT.search(question) and not _TAKES_IT_AS_READ.search(question))


def decline(prompt: str) -> str:
    """What ends a program that asks something after its game."""
    question = last_line(prompt)
    if _PRESS_ENTER.search(question) and not re.search("again|another", question, re.IGNORECASE):
        return ""
    if found := _YES_OR_NO.search(question):
        return found[2]
    if found := _QUIT_ITEM.search(prompt):
        return found[1]
    if re.search(r"\btrue\b.*\bfalse\b", question, re.IGNORECASE):
        return "false"
    return "0" if re.search(r"\b1\b", question) else "no"


def opening_answers(program: Program, game_has_begun: Callable[[str], bool]) -> tuple[str, ...]:
    """The lines that get past a program's own questions, to the first turn that `game_has_begun` accepts."""
    answers: list[str] = []

    def reply(game: Game) -> str | None:
        if game_has_begun(game.turns[-1]) or len(answers) >= _MOST_QUESTIONS:
            return None
        answers.append(answer_for(game.turns[-1]))
        return answers[-1]

    game = program.play(Plan(scored=False, cut_after=20_000), reply)
    begun = game_has_begun(game.turns[-1])
    return tuple(answers) if begun or (game.end is End.FINISHED and len(answers) > 1) else ()


def draw_for(outcome: int, outcomes: int) -> float:
    """The draw that makes `nextInt(outcomes)` give `outcome`."""
    return (outcome + 0.5) / outcomes


def has_word(text: str, words: Sequence[str]) -> bool:
    """Whether any of these words or phrases stands in the text, in any letter case."""
    lowered = text.lower()
    return any(
        re.search(rf"(?<!\w){re.escape(word.lower())}(?!\w)", lowered) for word in words if word.lower() in lowered
    )
