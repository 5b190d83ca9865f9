"""The literal numbers and strings of a program, which hint at the input that it treats specially."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from grader.languages.text import Text, Token, code

_COMPARING = {"==", "!=", "in", "not", "case", "|"}
_AROUND_AN_ITEM = {"(", "[", "{", ",", ":", ")", "]", "}", "->"}
_NOTHING = Token("operator", ";", 0)


class Constants(NamedTuple):
    numbers: tuple[float, ...]
    """Each once, in order of size. Whole ones are `int`s, and `-5` is there as -5 alone."""
    strings: Mapping[str, bool]
    """In order of appearance, each with whether it is compared, or stands in a collection or a case label."""


def constants_of(files: Iterable[tuple[Text, str]]) -> Constants:
    numbers: set[float] = set()
    strings: dict[str, bool] = {}
    named: dict[str, str] = {}
    compared_names = set()
    for language, source in files:
        tokens = [_NOTHING] * 2 + code(language, source) + [_NOTHING] * 2
        for at, is_compared in _operands(tokens, language):
            token = tokens[at]
            if token.kind == "name" and is_compared:
                compared_names.add(token.text)
            elif token.kind == "number" and (value := language.number_of(token)) is not None:
                numbers.add(-value if tokens[at - 1].text == "-" and not _ends_a_value(tokens[at - 2]) else value)
            elif token.kind == "string":
                text = language.string_of(token)
                strings[text] = strings.get(text, False) or is_compared
                if tokens[at - 1].text == "=":
                    named[tokens[at - 2].text] = text
    strings |= {text: True for name, text in named.items() if name in compared_names}
    return Constants(tuple(sorted(numbers)), strings)


def _operands(tokens: Sequence[Token], language: Text) -> Iterator[tuple[int, bool]]:
    """The place of each name and literal, and whether it is compared or listed."""
    is_list = [False]
    in_label = False
    for at in range(2, len(tokens) - 2):
        before, token, after = tokens[at - 1 : at + 2]
        if token.text in ("(", "[", "{"):
            is_call = token.text == "(" and _ends_a_value(before)
            is_list.append(not is_call or before.text in language.COMPARING_CALLS)
        elif token.text in (")", "]", "}") and len(is_list) > 1:
            is_list.pop()
        elif token.text in ("case", ":", "->", ";"):
            in_label = token.text == "case"
        elif token.kind in ("name", "number", "string"):
            is_item = is_list[-1] and before.text in _AROUND_AN_ITEM and after.text in _AROUND_AN_ITEM
            is_asked = after.text == "." and tokens[at + 2].text in language.COMPARING_CALLS
            yield at, in_label or is_item or is_asked or not _COMPARING.isdisjoint((before.text, after.text))


def _ends_a_value(token: Token) -> bool:
    return token.kind in ("name", "number", "string") or token.text in (")", "]")
