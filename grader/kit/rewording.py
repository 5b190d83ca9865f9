"""A variant's `replace` map, applied to the words of an inherited file but not to what makes it work."""

import re
from pathlib import PurePath

from grader.spec.model import Spec

_JINJA = r"\{\{.*?\}\}|\{%.*?%\}"
_STRING = rf'"(?:{_JINJA}|\\.|[^"\\\n])*"' + r"|'(?:\\.|[^'\\\n])*'"
_BETWEEN_TAGS = rf"<(?:{_JINJA}|[^>])*>|(?P<words>[^<]+)"
_WORDS = {
    ".java": rf'{_JINJA}|(?P<words>//.*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|{_STRING})',
    ".py": rf'{_JINJA}|(?P<words>#.*|"""(?s:.*?)"""|{_STRING})',
    ".svg": _BETWEEN_TAGS,
    ".html": _BETWEEN_TAGS,
}
REWORDED_SUFFIXES = (*_WORDS, ".md", ".txt")


def reworded(spec: Spec, name: str, text: str) -> str:
    """Code, markup, links and the ids of checks stay as they are."""
    if not spec.replacements:
        return text
    ids = "|".join(re.escape(check.id) for check in spec.checks)
    kept = rf"\]\([^)\s]*\)|`(?:{ids}|check-mine|[\w-]+\.\w+)`"
    pattern = _WORDS.get(PurePath(name).suffix, rf"{kept}|(?P<words>(?:{_JINJA}|(?!{kept})(?s:.))+)")
    return re.sub(pattern, lambda part: spec.reword(part[0]) if part["words"] else part[0], text)
