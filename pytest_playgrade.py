"""The entry to playgrade's pytest plugin.

pytest loads it in every project, so it stands outside the package: a project may have a `grader` of its own.
"""

import sys
from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("playgrade", "an exercise's name, or its spec's path: each of its checks becomes a test", default="")


def pytest_configure(config: pytest.Config) -> None:
    if exercise := config.getini("playgrade"):
        # `python -m pytest` and IDEs put the project first on the path, where its `grader.py` would be taken for ours.
        beside = str(Path(__file__).parent)
        sys.path.insert(0, beside)
        try:
            from grader.pytest_plugin import Checks
        finally:
            sys.path.remove(beside)

        config.pluginmanager.register(Checks(config, exercise), "playgrade-checks")
