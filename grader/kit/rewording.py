"""A variant's `replace` map, applied to the words of an inherited file but not to what makes it work."""

import re

from grader.languages import registry
from grader.spec.model import Spec

_JINJA = r"\{\{.*?\}\}|\{%.*?%\}"
_BETWEEN_TAGS = rf"<(?:{_JINJA}|[^>])*>|(?P<words>[^<]+)"
_MARKUP = (".svg", ".html")
REWORDED_SUFFIXES = (*registry.SUFFIXES.values(), *_MARKUP, ".md", ".txt")


def reworded(spec: Spec, name: str, text: str) -> str:
    """Code, markup, links and the ids of checks stay as they are."""
    if not spec.replacements:
        return text
    if language := registry.language_of(name):
        return _code_reworded(spec, language, text)
    ids = "|".join(re.escape(check.id) for check in spec.checks)
    kept = rf"\]\([^)\s]*\)|`(?:{ids}|check-mine|[\w-]+\.\w+)`"
    prose = rf"{kept}|(?P<words>(?:{_JINJA}|(?!{kept})(?s:.))+)"
    pattern = _BETWEEN_TAGS if name.endswith(_MARKUP) else prose
    return re.sub(pattern, lambda part: spec.reword(part[0]) if part["words"] else part[0], text)


def _code_reworded(spec: Spec, language: str, text: str) -> str:
    """A template's tags are blanked first, since the quotes in them open no string of the program's."""
    plain = re.sub(_JINJA, lambda tag: " " * len(tag[0]), text)
    for token in reversed(registry.text(language).tokens(plain)):
        if token.kind in ("string", "comment"):
            text = text[: token.start] + spec.reword(text[token.start : token.end]) + text[token.end :]
    return text
