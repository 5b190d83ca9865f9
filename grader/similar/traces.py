"""What a copy keeps of its source, as numbers that can be counted across a class.

    >>> def code_of(source):
    ...     return traces_of(Work("ada", {"a.py": source}))["code"]
    >>> code_of("x = abs(a - b) + 1  # how far") == code_of("far=abs(p-q)+1")
    True

Each number, a key, stands for a short run of tokens or words. Runs of code have no names, strings, comments or layout
in them, and none reaches from one function into the next. Those other things are traces of their own kinds.
"""

import re
from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from grader.languages import registry
from grader.languages.text import Text, Token
from grader.similar import grids
from grader.similar.work import Given, Work

KINDS = ("code", "wording", "comments", "names", "board", "mistakes", "text")
MOST_READ = 100_000
"""Characters of one work's sources, and as many of its data."""
TOKENS_IN_A_RUN = 8
_PARTS_IN_A_PHRASE = 3
_WORDS_IN_A_REMARK = 3
_PARTS = re.compile(r"\w+|\W+")
_WORDS = re.compile(r"\w+")
_EDGE, _NAME, _STRING = range(3)
Traces = Mapping[str, Sequence[int]]
"""By kind, each key once."""


class Stretch(NamedTuple):
    """Keys, and where they were found."""

    kind: str
    file: str
    keys: Sequence[int]
    tokens: Sequence[Token] = ()
    width: int = 0
    """Key `n` stands for this many tokens from token `n` on. With 0, every key stands for all of them."""


def traces_of(work: Work, given: Mapping[str, set[int]] | None = None) -> Traces:
    keys: dict[str, set[int]] = {kind: set() for kind in KINDS}
    for stretch in stretches(work):
        keys[stretch.kind].update(stretch.keys)
    return {kind: array("q", sorted(keys[kind] - given[kind] if given else keys[kind])) for kind in KINDS}


def given_keys(given: Given, solutions: Iterable[Work] = ()) -> dict[str, set[int]]:
    """All that counts for nothing. A solution's wording does, since the handout will have asked for it."""
    keys: dict[str, set[int]] = {kind: set() for kind in KINDS}
    for starter in (*given.starters, *map(registry.idioms, registry.NAMES)):
        for kind, found in traces_of(Work("", starter)).items():
            keys[kind].update(found)
    for solution in solutions:
        keys["wording"].update(traces_of(solution)["wording"])
    for text in given.texts:
        for kind, found in traces_of(Work("", _code_shown_in(text), {"": text})).items():
            keys[kind].update(found)
        keys["comments"].update(_remark(text))
        for line in text.split("\n"):
            keys["wording"].update(_every_phrase_of(line))
    return keys


def stretches(work: Work) -> Iterator[Stretch]:
    for path, source in within_reach(work.sources):
        if language := registry.language_of(path):
            yield from _in_source(registry.text(language), path, source)
    for path, text in within_reach(work.data):
        yield from _boards(path, grids.rows_in_text(text))
    yield Stretch("mistakes", "", [key_of(mistake) for mistake in work.mistakes])
    yield Stretch("text", "", [hash(tuple(sorted(crc32(_bytes(text.strip())) for text in work.sources.values())))])


def within_reach(files: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Small files first, so that one huge file cannot push the program out."""
    left = MOST_READ
    for path in sorted(files, key=lambda path: (len(files[path]), path)):
        if left > 0:
            yield path, files[path][:left]
        left -= len(files[path])


def _in_source(language: Text, path: str, source: str) -> Iterator[Stretch]:
    code = []
    for token in language.tokens(source):
        if token.kind == "comment":
            yield Stretch("comments", path, _remark(token.text), [token])
            continue
        code.append(token)
        if token.kind == "string":
            yield Stretch("wording", path, _phrases(language.string_of(token)), [token])
            code += language.code_in(token)
    library = _library_names(language, code)
    names = [token for token in code if token.kind == "name" and token.start not in library]
    yield Stretch("names", path, [key_of(token.text) for token in names], names, 1)
    for routine in language.routines(source, _without_optional_punctuation(code)):
        shape = [
            _STRING if kind == "string" else _NAME if kind == "name" and start not in library else key_of(text)
            for kind, text, start in routine
        ]
        yield Stretch("code", path, _runs(shape, TOKENS_IN_A_RUN), routine, TOKENS_IN_A_RUN)
    yield from _boards(path, grids.rows_in_code(language, code))


def _without_optional_punctuation(code: Sequence[Token]) -> list[Token]:
    """A formatter adds and removes trailing commas, and the round brackets that are not a call's."""
    kept: list[Token] = []
    in_a_call = []
    before = None
    for token in code:
        if token.text in (")", "]", "}") and kept and kept[-1].text == ",":
            kept.pop()
        if token.text == "(":
            in_a_call.append(before is not None and (before.kind == "name" or before.text in (")", "]")))
            if in_a_call[-1]:
                kept.append(token)
        elif token.text != ")" or not in_a_call or in_a_call.pop():
            kept.append(token)
        before = token
    return kept


def _library_names(language: Text, code: Sequence[Token]) -> set[int]:
    """The places of the names that a copier cannot change. Any other is taken for the program's own."""
    common, methods, functions = set(), [], set()
    for before, token, after in zip([*code[:1], *code], code, code[1:], strict=False):
        if token.kind != "name":
            continue
        if token.text in language.LIBRARY_NAMES and (after.text in ("(", ".") or token.text[0].isupper()):
            if after.text == "(" or not token.text.islower() or before.text != ".":
                common.add(token)
        elif after.text == "(" and before.text == ".":
            methods.append(token)
        elif after.text == "(":
            functions.add(token.text)
    return {token.start for token in (*common, *(method for method in methods if method.text not in functions))}


def _boards(path: str, rows: Iterable[grids.Row]) -> Iterator[Stretch]:
    return (Stretch("board", path, _runs(walls, 2), places, 2) for walls, places in grids.boards(rows) if walls[1:])


@lru_cache(maxsize=4096)
def _phrases(text: str) -> list[int]:
    """Spaces and punctuation count, as does where the string ends. A lone letter or sign says nothing."""
    if sum(map(str.isalpha, text[:20])) < 2 and len(text) < 8:
        return []
    return _runs([_EDGE, *map(key_of, _PARTS.findall(text)), _EDGE], _PARTS_IN_A_PHRASE)


def _every_phrase_of(line: str) -> Iterator[int]:
    """The keys of any string that a program could cut from this line."""
    parts = _PARTS.findall(line[:500])
    for at in range(len(parts)):
        near = "".join(parts[at : at + _PARTS_IN_A_PHRASE + 1])
        last = len(parts[min(at + _PARTS_IN_A_PHRASE, len(parts) - 1)])
        for end in range(len(near) - min(last, 4), len(near) + 1):
            yield from _phrases(near[:end])
        yield from _phrases(parts[at])


def _remark(comment: str) -> list[int]:
    return _runs(list(map(key_of, _WORDS.findall(comment.lower()))), _WORDS_IN_A_REMARK)


def _code_shown_in(handout: str) -> dict[str, str]:
    blocks = "\n".join(handout.split("```")[1::2])
    return {f"shown{suffix}": blocks for suffix in registry.SUFFIXES.values()}


def _runs(keys: Sequence[int], length: int) -> list[int]:
    """What is too short for one run is one key."""
    if len(keys) < length:
        return [hash(tuple(keys))] if keys else []
    return list(map(hash, zip(*(keys[start:] for start in range(length)), strict=False)))


@lru_cache(maxsize=1 << 14)
def key_of(text: str) -> int:
    """Python's own hash of a string changes from run to run. That of numbers does not."""
    return crc32(_bytes(text))


def _bytes(text: str) -> bytes:
    return text.encode("utf-8", "replace")
