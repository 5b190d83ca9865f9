"""The words of a check's `source` rule: constructs, and names that are called or imported.

>>> meanings("loops or Math.abs()")
('loop', 'Math.abs()')
>>> objection("recusion")
'`recusion` is no construct. Did you mean `recursion`? For a function or module of that name, write `recusion()`.'
"""

import re

from grader.spec.model import SourceRule

CONSTRUCTS = {
    "loop": "a loop",
    "for": "a `for` loop",
    "for-each": "a loop over the items of a collection",
    "while": "a `while` loop",
    "do-while": "a `do`-`while` loop",
    "nested-loop": "a loop inside a loop",
    "comprehension": "a comprehension",
    "break": "`break`",
    "continue": "`continue`",
    "if": "an `if` statement",
    "ternary": "a conditional expression",
    "switch": "a `switch` or `match` statement",
    "function": "a function or method of its own",
    "return": "`return`",
    "recursion": "recursion",
    "lambda": "a lambda",
    "global": "a global variable",
    "class": "a class of its own",
    "list": "a list or an array",
    "dictionary": "a dictionary or a map",
    "try": "a `try` statement",
    "throw": "a `throw` or `raise` statement",
    "import": "an import",
}
"""Each with the words for it in a sentence about the program."""

_SYNONYMS = {
    **{"loops": "loop", "iteration": "loop", "for-loop": "for", "foreach": "for-each", "while-loop": "while"},
    **{"do": "do-while", "nested-loops": "nested-loop", "list-comprehension": "comprehension", "match": "switch"},
    **{"recursive": "recursion", "conditional": "if"},
    **{"def": "function", "method": "function", "functions": "function", "global-variable": "global"},
    **{"array": "list", "dict": "dictionary", "catch": "try", "except": "try", "raise": "throw"},
}
# Nothing can be called by these, so a rule that took them for names would always or never hold.
_RESERVED = {"else", "elif", "case", "with", "yield", "assert", "static", "new", "finally", "goto", "del", "nonlocal"}
_NAME = re.compile(r"[^\W\d][\w$]*(\.[^\W\d][\w$]*)*(\(\))?")
_ALIKE = 0.82
# Well-known names that look like a slip for a construct.
_REAL_NAMES = {"List", "Array", "Arrays", "Function", "Dictionary", "Iterator", "iterator"}


def meanings(entry: str) -> tuple[str, ...]:
    """The alternatives in one entry of a rule: each a construct, or a name with `()` after it."""
    return tuple(_construct(word) or f"{word.removesuffix('()')}()" for word in _words(entry))


def objection(entry: str) -> str:
    """Why this cannot be an entry; empty if it can. A misspelt construct would be a name that no program uses."""
    for word in _words(entry):
        if _construct(word) or word in _REAL_NAMES:
            continue
        is_name = _NAME.fullmatch(word) and word not in _RESERVED
        if is_name and ("." in word or word.endswith("()")):
            continue
        close = _close_to(word.lower()[:100], _ALIKE if is_name else 0.7)
        meant = f"Did you mean `{_construct(close[0])}`?" if close else f"The constructs are: {', '.join(CONSTRUCTS)}."
        if not is_name:
            return f"`{word}` is neither a construct nor a name to call or import. {meant}"
        if close:
            return f"`{word}` is no construct. {meant} For a function or module of that name, write `{word}()`."
    return ""


def fault_in(rule: SourceRule) -> str:
    """Why the rule could not judge a program as its author means; empty if it can."""
    if not rule.uses and not rule.avoids:
        return "`source` asks for nothing. Give it `uses` or `avoids`."
    avoided = {meaning for entry in rule.avoids for meaning in meanings(entry)}
    both = (entry for entry in rule.uses if avoided.issuperset(meanings(entry)))
    clashes = (f"No program can use `{entry}`, since `avoids` has the same. Take one out." for entry in both)
    return next(filter(None, (*map(objection, (*rule.uses, *rule.avoids)), *clashes)), "")


def _close_to(word: str, likeness: float) -> list[str]:
    """Likeness alone misses two swapped letters in a short word."""
    from difflib import get_close_matches

    known = [each for each in (*CONSTRUCTS, *_SYNONYMS) if each != "match"]  # Too like `math`.
    return [each for each in known if sorted(each) == sorted(word)] or get_close_matches(word, known, 1, likeness)


def _words(entry: str) -> list[str]:
    return " ".join(entry.split()).split(" or ")


def _construct(word: str) -> str:
    word = word.replace(" ", "-")
    return word if word in CONSTRUCTS else _SYNONYMS.get(word, "")
