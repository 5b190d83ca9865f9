"""Placeholders, typed text and rewording: the three things that happen to a spec's text."""

import re
from collections.abc import Mapping
from typing import Any

PLACEHOLDER = re.compile(r"\{([A-Za-z_]\w*)\}")
TYPED = re.compile(r"«(.*)»")
_KEPT = r"\{\w+\}|\{\{.*?\}\}|\{%.*?%\}"


def fill(text: str, values: Mapping[str, Any]) -> str:
    """Put each value in place of its `{name}`, and leave other braces alone."""

    def shown(found: re.Match[str]) -> str:
        value = values.get(found[1], found[0])
        return ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)

    return PLACEHOLDER.sub(shown, text)


def phrase_pattern(phrase: str) -> str:
    """Matches whole words only, so that replacing `U` leaves `Up` alone."""
    before = r"(?:(?<!\w)|(?<=\\[nt]))" if phrase[0].isascii() and phrase[0].isalnum() else ""
    after = r"(?!\w)" if phrase[-1].isascii() and phrase[-1].isalnum() else ""
    return before + re.escape(phrase) + after


def reword(text: str, replacements: Mapping[str, str]) -> str:
    """Replace in one pass, the longest phrase first. Placeholders and Jinja tags stay as they are."""
    phrases = [phrase for phrase in sorted(replacements, key=len, reverse=True) if phrase in text]
    if not phrases:
        return text
    pattern = "|".join([*map(phrase_pattern, phrases), _KEPT])
    return re.sub(pattern, lambda found: replacements.get(found[0], found[0]), text)
