"""Starts a slow compiler before the rest of the command is loaded, so that the two get ready side by side."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from grader.errors import NotGraded
from grader.languages.registry import TRAITS, language_of, warm_up

_MOST_FOLDERS = 30
# With these, or what argparse takes as short for them, the compiler would not be the one wanted.
_OTHER_WISHES = ("--jd", "--n", "--h", "-h", "--v")


def give_head_start(arguments: Sequence[str]) -> None:
    """The language is only guessed here. A wrong guess costs an idle process, and changes no result."""
    if any(argument.startswith(_OTHER_WISHES) for argument in arguments):
        return
    places = [argument for argument in arguments if os.path.exists(argument)] or [os.curdir]
    for name in {language_of(path) for place in places for path in _some_files(place)}:
        if name and TRAITS[name].warms_up:
            with suppress(NotGraded, OSError):  # said when the compiler is needed
                warm_up(name).start(os.environ.get("PLAYGRADE_JDK", ""))


def _some_files(place: str) -> Iterator[str]:
    yield place
    for _, folders, names in islice(os.walk(place), _MOST_FOLDERS):
        folders[:] = [folder for folder in folders if not folder.startswith(".")]
        yield from names
