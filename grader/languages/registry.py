"""The languages that can be graded. Each is imported only when a submission uses it."""

from collections.abc import Mapping
from importlib import import_module
from typing import cast

from grader.languages.base import Entry, Language

SUFFIXES = {"java": ".java", "python": ".py"}


def language(name: str) -> Language:
    return cast(Language, import_module(f"grader.languages.{name}.language"))


def sources_in(name: str, sources: Mapping[str, str]) -> dict[str, str]:
    return {path: sources[path] for path in sorted(sources) if path.endswith(SUFFIXES[name])}


def find_entries(sources: Mapping[str, str]) -> list[Entry]:
    return [
        entry for name in SUFFIXES if (own := sources_in(name, sources)) for entry in language(name).find_entries(own)
    ]
