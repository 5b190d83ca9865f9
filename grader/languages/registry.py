"""The languages that can be graded: the only way into their folders. Each module is imported when first needed."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any, cast

from grader.languages.traits import Files, Scaffold, Traits, WarmUp

if TYPE_CHECKING:
    from grader.languages.base import Entry, Language
    from grader.languages.constants import Constants
    from grader.languages.explain import Explainer
    from grader.languages.syntax import Syntax
    from grader.languages.text import Text

_FOLDER = Path(__file__).parent
NAMES = tuple(sorted(path.parent.name for path in _FOLDER.glob("*/traits.py")))


def _part(name: str, module: str) -> Any:
    return import_module(f"grader.languages.{name}.{module}")


TRAITS: Mapping[str, Traits] = {name: _part(name, "traits").TRAITS for name in NAMES}
SUFFIXES = {name: traits.suffixes[0] for name, traits in TRAITS.items()}
COMPILED_SUFFIXES = tuple(suffix for traits in TRAITS.values() for suffix in traits.compiled)
ANY_TITLE = " or ".join(traits.title for traits in TRAITS.values())
ANY_SUFFIX = " or ".join(SUFFIXES.values())


def language(name: str) -> "Language":
    """Builds programs."""
    return cast("Language", _part(name, "language"))


def warm_up(name: str) -> WarmUp:
    """Gets a slow compiler ready."""
    return cast(WarmUp, _part(name, "warm_up"))


def files(name: str) -> Files:
    """Tells how files belong together."""
    return cast(Files, _part(name, "files"))


def text(name: str) -> "Text":
    """Reads tokens, in any file."""
    return cast("Text", _part(name, "text"))


def syntax(name: str) -> "Syntax":
    """Reads the syntax tree of a program that compiles."""
    return cast("Syntax", _part(name, "syntax"))


def explainer(name: str) -> "Explainer":
    """Puts errors in plain words."""
    return cast("Explainer", _part(name, "explain"))


def scaffold(name: str) -> Scaffold:
    """Names the files of a new exercise."""
    return cast(Scaffold, _part(name, "scaffold"))


def file_text(name: str, path: str) -> str:
    return (_FOLDER / name / path).read_text(encoding="utf-8")


def idioms(name: str) -> dict[str, str]:
    """A source file with what nearly anybody would write, or have their editor write."""
    return {f"idioms{SUFFIXES[name]}": file_text(name, "idioms.txt")}


def language_of(path: str | PurePath) -> str | None:
    """The name of the language that a file is in, by its suffix."""
    return next((name for name, suffix in SUFFIXES.items() if str(path).endswith(suffix)), None)


def sources_in(name: str, sources: Mapping[str, str]) -> dict[str, str]:
    return {path: sources[path] for path in sorted(sources) if language_of(path) == name}


def find_entries(sources: Mapping[str, str]) -> list["Entry"]:
    return [entry for name in NAMES if (own := sources_in(name, sources)) for entry in language(name).find_entries(own)]


def constants(sources: Mapping[str, str]) -> "Constants":
    """The literal numbers and strings in these files, whether or not they compile."""
    from grader.languages.constants import constants_of

    return constants_of((text(name), source) for path, source in sources.items() if (name := language_of(path)))
