"""Characters that come from a word processor, a web page or another keyboard layout."""

import re
import unicodedata

from grader.characters import is_invisible, name_of
from grader.result import ProgramError

_QUOTES = {**dict.fromkeys("“”„‟«»″", '"'), **dict.fromkeys("‘’‚‛′´", "'")}
_LOOKALIKES = {
    **_QUOTES,
    **dict.fromkeys("‐‑‒–—−", "-"),
    **{"×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "。": ".", "、": ","},
}


def pasted_character(error: ProgramError, line: str, refusal: re.Pattern[str], unclosed: re.Pattern[str]) -> str:
    """Only when the error is about it: in a comment or a closed string, any character is fine.

    The patterns are the compiler's two complaints. `refusal` has a group for the `character` or its `code` in hex.
    """
    if error.phase != "compile":
        return ""
    if refused := refusal.search(error.message):
        return _advice(chr(int(refused["code"], 16)) if refused["code"] else refused["character"])
    if unclosed.search(error.message):
        opened = max(0, error.frames[0].column - 1) if error.frames else 0
        rest = line[opened:]
        return next((_advice(each) for each in rest if _QUOTES.get(each) == rest[0]), "")
    return ""


def _advice(character: str) -> str:
    name = name_of(character)
    if is_invisible(character):
        fix = "type an ordinary space" if character.isspace() else "type that part of the line again"
        return (
            f"This line holds a character that you cannot see: {name}. It usually comes with pasted text. "
            f"Delete it and {fix}."
        )
    meant = _LOOKALIKES.get(character) or unicodedata.normalize("NFKC", character)
    if not meant.isascii():
        return f"`{character}`, {name}, may stand only inside a string or a comment."
    kind = 'a curly "smart quote"' if character in _QUOTES else f"a lookalike of `{meant}`"
    return (
        f"`{character}` is {kind}: {name}. Such characters usually come with text pasted from a document "
        f"or a web page. Type `{meant}` in its place, and look for more of them."
    )
