"""Python: the sources go to the host as text, and are compiled there."""

import sys
from pathlib import Path

from grader.languages.base import Order
from grader.languages.python.entries import find_entries
from grader.languages.python.needs import lacking
from grader.play.channel import encode
from grader.play.launcher import Command
from grader.play.program import Build

__all__ = ["build", "find_entries", "runtime"]

_HERE = Path(__file__).resolve().parent
_START = "import sys; sys.path[0] = sys.argv[1]; from playgrade_host.main import main; main()"


def runtime(jdk: str) -> str:
    return "Python {}.{}.{}".format(*sys.version_info)


def build(order: Order) -> Build:
    # The interpreter outside any virtual environment: a submission gets the standard library only.
    interpreter = getattr(sys, "_base_executable", sys.executable)
    files = [text for pair in order.sources.items() for text in pair]
    command = Command(
        argv=[interpreter, "-S", "-s", "-X", "utf8", "-W", "ignore", "-c", _START, str(_HERE)],
        scratch=order.scratch,
        cwd=order.furnish(order.entry.path.rpartition("/")[0]),
        readable=[_HERE, Path(sys.base_prefix), Path(sys.base_exec_prefix)],
        env={"PYTHONHASHSEED": "0"},
        limits=order.limits,
        sandbox=order.sandbox,
    )
    return Build(
        language="python",
        runtime=runtime(order.jdk),
        command=command,
        setup=[encode(text) for text in (str(order.scratch), order.entry.path, " ".join(order.watch), *files)],
        files={path: path for path in order.sources},
        lacks=lambda error: lacking(error, order.sources),
    )
