"""The lines of a Python program that could run."""

import warnings
from collections.abc import Mapping
from contextlib import suppress
from types import CodeType

from grader.result import Location


def lines_of(sources: Mapping[str, str]) -> frozenset[Location]:
    codes = []
    for path, text in sources.items():
        with suppress(SyntaxError), warnings.catch_warnings(action="ignore"):  # a game reports what does not compile
            codes.append(compile(text, path, "exec", dont_inherit=True))
    for code in codes:
        codes += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    return frozenset(Location(code.co_filename, line) for code in codes for _, _, line in code.co_lines() if line)
