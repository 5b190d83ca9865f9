"""Reads a question: what it asks, and which answers it names.

Nothing here plays a game. The words of a question only suggest answers, best first, and `dialogue` finds out by
typing them what they do.

>>> named_answers("Choose a mode (easy/hard): ")
('easy', 'hard')
>>> answer_for("¿Quieres jugar? (s/n): "), decline("1) Play again\\n2) Quit\\n> ")
('s', '2')

To teach the judge a new side question, add a `_Topic` to `_TOPICS`.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from grader.judge.reading import Template, last_line, read_line

NAME = "Robin"
_LONGEST_QUESTION = 2000


def _any_of(patterns: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{patterns})(?!\w)", re.IGNORECASE)


_YES = _any_of("y|yes|yeah|yep|true|s|s[iíì]|sim|o|oui|j|ja|t|tak|da|ano|igen|evet|д|да|はい|是")
_NO = _any_of("n|no|nope|false|non|nein|nee|ne[ij]?|nie|n[aã]o|nu|nem|hay[ıi]r|н|нет|いいえ|否")
_START = _any_of(
    r"start\w*|play|begin\w*|new|continue|go|jugar|empezar|comenzar|jouer|commencer|spielen|jogar|gioca\w*|spelen"
)
_QUIT = _any_of(
    r"quit\w*|exit|stop|end|leave|no|give up|salir|terminar|sortir|beenden|ende|sair|esci|uscire|stoppen|koniec"
)
_PRESS_ENTER = _any_of(
    r"(?:press|hit|tap|push|puls[ae]|presion[ae]|appuyez|appuie|dr[üu]cken?|pressione|premi|druk)\W+(?:\w+\W+){0,2}?"
    r"(?:enter|return|any|intro|entr[ée]e|eingabe\w*|invio)|(?:enter|return) (?:dr[üu]cken|to (?:continue|start|begin))"
    r"|(?<=[\[<(])enter(?=[\]>)])"
)
_ANOTHER_GAME = _any_of(
    r"(?:play|go|run|walk|start|it|hunt)\w* (?:again|over)|^\W*again|(?:try|once) (?:again|more)(?=[^.!]*[?/])"
    r"|(?:another|one more|new) (?:game|round|go|run|try|time|one|walk|maze|mouse|quiz)(?=[^.!]*[?/])"
    r"|replay|restart|rematch|otra (?:vez|partida|ronda)|de nuevo|volver a jugar|rejouer|recommencer"
    r"|(?:encore une|nouvelle|autre) (?:fois|partie)|noch ?(?:ein)?mal|noch eine? (?:spiel|runde)|erneut spielen"
    r"|jogar novamente|de novo|(?:giocare )?(?:ancora|di nuovo)|opnieuw|nog een keer"
)
_OFFERS_TEXT = _any_of(r"rules|instructions|help|tutorial|how to play|debug\w*|cheat\w*|hints?|quit|exit|give up")
_TAKES_IT_AS_READ = _any_of(r"know|skip|underst\w+|have you|did you|accept|agree|ready")


class _Topic(NamedTuple):
    """A side question that names no answers, and what to say to it."""

    words: re.Pattern[str]
    answers: tuple[str, ...]


_TOPICS = (
    _Topic(
        _any_of(r"\w*name|call(?:ed)?|who|nombre(?! d)|llamas|(?:pré)?nom|appell?e\w*|hei(?:ß|ss)\w+|nome|naam"),
        (NAME,),
    ),
    _Topic(_any_of("how old|your age"), ("20",)),
    _Topic(_any_of("ready|(?:do|would) you (?:want|like|wish)|shall we|want to"), ("yes", "y", "Y", "")),
)
_WANTS_NUMBER = re.compile(r"\d|number|how many|seconds|delay", re.IGNORECASE)
_SETS_UP = _any_of(r"difficulty|mode|speed|animation|language|theme|colou?rs?|easy|slow|dificultad|difficulté")

_KEY = r"[^\W_]"
_QUOTE = r"""['"`‘’“”]"""
_MENU_ITEM = re.compile(rf"(?:^|(?<=[\s,;/]))[(\[<]?({_KEY})(?:[)\]>.]|\s*[:=]|\s+-)\s*(?=[^\W\d])", re.MULTILINE)
_KEY_FOR = re.compile(rf"(?<![\w'’-]){_QUOTE}?({_KEY}){_QUOTE}?\s+(?:for|to|if|para|pour|für|zum)\s+(?=[^\W\d])")
_KEY_AFTER = re.compile(
    rf"([^\W\d][^\n,;()]{{1,60}}?)(?:[(\[](?=.[)\]])|[-=:] |(?i:type|enter|press) ){_QUOTE}?({_KEY})(?![\w'’-]| \w\w\w)"
)
_TELLS_TO_TYPE = re.compile(r"^(?:type|enter|press|choose)\s+", re.IGNORECASE)
_TO_TYPE = re.compile(
    rf"\b(?:type|enter|press|say|write)\s+{_QUOTE}?(\w+){_QUOTE}?\s+(?:to|when|if)\s+(?=\w)", re.IGNORECASE
)
_QUOTED = re.compile(rf"(?<!\w){_QUOTE}(\w+(?: \w+)?){_QUOTE}(?!\w)")
_OR = r"(?:or|ou|oder|oppure|o|of|eller|lub|или)"
_ALTERNATIVES = re.compile(rf"\b\w+(?:\s*[/|]\s*\w+)+|\b\w+(?:, \w+)*,? {_OR} \w+|(?<=[(\[])\w+(?:, ?\w+)+(?=[)\]])")
_BETWEEN_ALTERNATIVES = re.compile(rf"\s*[/|]\s*|,? {_OR} |, ?")
_RANGE = re.compile(r"(?<![\w.])(\d{1,6}) ?(?:-|–|to|\.\.) ?(\d{1,6})(?!\w)")
_SENTENCE_END = re.compile(r"(?<=[^\d\s][.!])\s+(?=\S)|(?<=\d\d[.!])\s+(?=\S)|(?<=\d!)\s+(?=\S)")


class _Option(NamedTuple):
    answer: str
    label: str
    """What the question says that it stands for."""


def question_start(turn: str) -> int:
    """Where the question begins with which a turn ends: at its sentence, or at the menu above it."""
    start = turn.rstrip().rfind("\n") + 1
    line = turn[start:]
    above = _lines_above(turn, start)
    if above and (not re.search(r"\w", line) or (line.lstrip()[:1] in "([" and "?" in above[-1])):
        return question_start(turn[:start]) if _asks(above[-1]) else start
    menu = 0
    while menu < len(above) and _is_menu_item(above[-1 - menu]):
        menu += 1
    if menu + _is_menu_item(line) > 1:
        has_heading = menu < len(above) and above[-1 - menu].rstrip().endswith(("?", ":"))
        return start - sum(map(len, above[len(above) - menu - has_heading :]))
    sentences = [0, *(found.end() for found in _SENTENCE_END.finditer(line[:_LONGEST_QUESTION]))]
    asking = (since for since, upto in zip(sentences, [*sentences[1:], None], strict=True) if _asks(line[since:upto]))
    return start + next(asking, 0)


def question_in(turn: str) -> str:
    """The question with which a turn ends.

    >>> question_in("Pot: 12\\nYou won! Play again? (y/n) ")
    'Play again? (y/n)'
    """
    return _question_in(turn[-_LONGEST_QUESTION:])


@lru_cache(maxsize=1024)
def _question_in(tail: str) -> str:
    """Every reading of a turn starts here, and a judge makes several."""
    return tail[question_start(tail) :].strip()


def prompt_of(turn: str) -> Template:
    """What stays the same of a turn's question, whenever it is asked.

    >>> prompt_of("Too low\\nGuess 3: ")
    ('guess', '#')
    """
    return read_line(question_in(turn)).template


def named_answers(prompt: str) -> tuple[str, ...]:
    """The answers that a question names, in its own order.

    >>> named_answers("(D)umb or (S)mart? "), named_answers("Type 1 to play or 2 to quit: ")
    (('D', 'S'), ('1', '2'))
    """
    return tuple(dict.fromkeys(option.answer for option in _options(question_in(prompt))))


def answer_labels(prompt: str) -> dict[str, str]:
    """The answers that a question names, each with what it says that the answer stands for.

    >>> answer_labels("Press 1 for tea\\nPress 2 for milk\\n> "), answer_labels("Tea (0), milk (1)? ")
    ({'1': 'tea', '2': 'milk'}, {'0': 'Tea', '1': 'milk'})
    """
    return {option.answer: option.label.strip() for option in _options(question_in(prompt))}


def go_on_answers(prompt: str) -> tuple[str, ...]:
    """What may get a program past a question and on with its game, likeliest first.

    >>> go_on_answers("Easy or hard? ")[:3]
    ('Easy', 'easy', 'EASY')
    """
    return _go_on_answers(question_in(prompt))


def stop_answers(prompt: str) -> tuple[str, ...]:
    """What may end a program that asks something after its game, likeliest first.

    >>> stop_answers("Rejouer ? (o/n) ")[:2]
    ('n', 'N')
    """
    question = question_in(prompt)
    options = _options(question)
    stopping = [option.answer for option in options if _stops(option)]
    if _asks_to_quit(question):
        stopping = [option.answer for option in options if _YES.fullmatch(option.answer)] or stopping
    if only_waits(question) and not stopping and not _ANOTHER_GAME.search(question):
        return ("",)
    others = [option.answer for option in reversed(options) if not _goes_on(option)]
    number = ["0"] if re.search(r"\b1\b", question) else []
    return _spellings([*stopping, *others, *number, "no", "n", "q", "quit", "0", ""])


def answer_for(prompt: str) -> str:
    """What gets a program past a question that it asks before its game.

    >>> answer_for("What is your name? "), answer_for("Show the rules? (y/n) ")
    ('Robin', 'n')
    """
    return go_on_answers(prompt)[0]


def decline(prompt: str) -> str:
    """What ends a program that asks something after its game.

    >>> decline("Again? yes or no"), decline("Press Enter to exit")
    ('no', '')
    """
    return stop_answers(prompt)[0]


def only_waits(prompt: str) -> bool:
    """Whether any line will do as an answer.

    >>> only_waits("Press Enter to go on..."), only_waits("Enter a number: ")
    (True, False)
    """
    question = last_line(question_in(prompt))
    return bool(_PRESS_ENTER.search(question)) and not re.search(r"(?i)\b(?:and|then) (?:press|hit)", question)


def offers_another_game(prompt: str) -> bool:
    """Whether its words ask to play again. "Try again:" asks for another answer, and not for another game.

    >>> offers_another_game("New game? (y/n) "), offers_another_game("Not a direction, try again: ")
    (True, False)
    """
    return bool(_ANOTHER_GAME.search(question_in(prompt)))


def is_yes_or_no(prompt: str) -> bool:
    """Whether a question names a yes and a no, in any language.

    >>> is_yes_or_no("Weiter? [j/n] "), is_yes_or_no("Which way (N/S/E/W)? ")
    (True, False)
    """
    options = _options(question_in(prompt))
    answers = {option.answer.lower() for option in options}
    return len(answers) == 2 and all(any(map(said.fullmatch, answers)) for said in (_YES, _NO))


def side_answers(prompt: str) -> tuple[str, ...]:
    """The answers to try if a question looks like no part of a game, and else none. Another game is declined.

    >>> side_answers("Play again? (y/n) ")[0], side_answers("Your name: ")[0], side_answers("Your guess: ")
    ('n', 'Robin', ())
    """
    return _side_answers(question_in(prompt))


@lru_cache(maxsize=4096)
def _side_answers(question: str) -> tuple[str, ...]:
    if offers_another_game(question):
        return stop_answers(question)
    options = _options(question)
    is_start_menu = any(map(_goes_on, options)) and (len(options) == 1 or any(map(_stops, options)))
    sets_up = len(options) > 1 and _SETS_UP.search(question)
    is_aside = only_waits(question) or is_yes_or_no(question) or is_start_menu or sets_up or _topic_answers(question)
    return _go_on_answers(question) if is_aside else ()


@lru_cache(maxsize=1024)
def _go_on_answers(question: str) -> tuple[str, ...]:
    if only_waits(question):
        return ("",)
    options = _options(question)
    going = [option.answer for option in options if _goes_on(option)]
    stopping = [option.answer for option in options if _stops(option)]
    neutral = [option.answer for option in options if option.answer not in (*going, *stopping)]
    topical = _topic_answers(question)
    # Rules, hints and the like would be extra lines in a sample run.
    offers_text = _OFFERS_TEXT.search(question) and not _TAKES_IT_AS_READ.search(question)
    if offers_text and (is_yes_or_no(question) or (not options and "yes" in topical)):
        return _spellings([*stopping, "no", "n", *going])
    if is_yes_or_no(question):
        return _spellings([*(answer for answer in (*going, *neutral) if answer not in stopping), *stopping])
    guesses = ["1", NAME] if _WANTS_NUMBER.search(question) else [NAME, "1"]
    initials = [answer[0] for answer in (*going, *neutral) if answer.isalpha()]
    return _spellings([*going, *neutral, *initials, *topical, *guesses, "y", "yes", "", *stopping])


def _topic_answers(question: str) -> tuple[str, ...]:
    return next((topic.answers for topic in _TOPICS if topic.words.search(last_line(question))), ())


@lru_cache(maxsize=1024)
def _options(question: str) -> tuple[_Option, ...]:
    """Keys with labels are the surest, and words that merely stand side by side the least sure."""
    for pattern in (_MENU_ITEM, _KEY_FOR):
        if len(options := tuple(_labelled(pattern, question))) > 1:
            return options
    if quoted := _QUOTED.findall(question):
        labels = dict(_labelled(_TO_TYPE, question))
        return tuple(_Option(answer, labels.get(answer, answer)) for answer in quoted)
    if groups := sorted(_ALTERNATIVES.finditer(question), key=_stands_apart):
        return tuple(_Option(answer, answer) for answer in _BETWEEN_ALTERNATIVES.split(groups[-1][0]))
    if ends := _RANGE.search(question):
        return tuple(_Option(end, "") for end in ends.groups())
    if len(keys := _KEY_AFTER.findall(question)) > 1:
        return tuple(_Option(key, label) for label, key in keys)
    return tuple(option for option in _labelled(_TO_TYPE, question) if not _PRESS_ENTER.search(f"hit {option.answer}"))


def _labelled(pattern: re.Pattern[str], question: str) -> Iterator[_Option]:
    """Each key, with the text up to the next. In `(Q)uit` the key is the label's first letter."""
    found = list(pattern.finditer(question))
    for item, upto in zip(found, [*(each.start() for each in found[1:]), None], strict=False):
        label = question[item.end() : upto].partition("\n")[0]
        is_initial = item[1].isalpha() and question[item.end() - 1] in ")]>"
        yield _Option(item[1], item[1] + label if is_initial else label)


def _stands_apart(group: re.Match[str]) -> bool:
    """In "Roll or hold (r/h)?" the answers are those between the brackets."""
    return group.string[: group.start()].rstrip().endswith(("(", "[")) or "/" in group[0]


def _goes_on(option: _Option) -> bool:
    is_yes = _YES.fullmatch(option.label.strip(" ,.:?)")) and len(option.label) > 1
    return bool(is_yes or option.answer.lower() == "y" or _START.search(option.label)) and not _stops(option)


def _stops(option: _Option) -> bool:
    return bool(_NO.fullmatch(option.label.strip(" ,.:?)")) or _QUIT.search(option.label))


def _asks_to_quit(question: str) -> bool:
    return is_yes_or_no(question) and bool(re.search(r"(?i)\b(?:quit|exit|stop|done)\b[^/]*\?", question))


def _spellings(answers: list[str]) -> tuple[str, ...]:
    """Programs often insist on one case, and not always on the one that they show."""
    cased = ((answer,) if answer == NAME else (answer, answer.lower(), answer.upper()) for answer in answers)
    return tuple(dict.fromkeys(spelling for spellings in cased for spelling in spellings))


def _lines_above(turn: str, start: int) -> list[str]:
    return turn[max(start - _LONGEST_QUESTION, 0) : start].splitlines(keepends=True)


def _is_menu_item(line: str) -> bool:
    line = line.lstrip()
    names_one_key = _TELLS_TO_TYPE.match(line) and len(_KEY_FOR.findall(line)) == 1
    return bool(names_one_key) or any(pattern.match(line) for pattern in (_MENU_ITEM, _KEY_FOR, _TO_TYPE))


def _asks(text: str) -> bool:
    is_statement = text.rstrip().endswith((".", "!")) and "/" not in text  # "The end of the cave." offers no choice
    signs = (_PRESS_ENTER, _ANOTHER_GAME, _TO_TYPE, *([] if is_statement else [_ALTERNATIVES]))
    return "?" in text or text.rstrip().endswith(":") or _is_menu_item(text) or any(s.search(text) for s in signs)
