import os

import pytest

from grader.grading.workers import usable_cores
from grader.memory import collect_garbage_rarely

pytest.register_assert_rewrite("tests.support", "tests.shipping.tools")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since tests also wait: for pip, a browser or a program's pause."""
    return usable_cores() + 1


@pytest.fixture(scope="session", autouse=True)
def plain_process():
    """Commands also run in this process. They must not see GitHub's variables or the screen's width."""
    collect_garbage_rarely()
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("GITHUB_", "COLUMNS"))]:
            patch.delenv(name)
        yield


def pytest_addoption(parser):
    parser.addoption("--all-programs", action="store_true", help="grade every labelled class from its solution")
