"""Python: the sources go to the host as text, and are compiled there."""

import os
import posixpath
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from importlib.machinery import SourceFileLoader
from pathlib import Path

from grader.languages.base import Order
from grader.languages.python.entries import find_entries
from grader.languages.python.lines import lines_of
from grader.languages.python.needs import lacking
from grader.play.budget import lean
from grader.play.channel import encode
from grader.play.command import Command
from grader.play.program import Build, Tracing
from grader.spec.model import Limits

__all__ = ["build", "find_entries", "python_command", "runtime"]

_HERE = Path(__file__).resolve().parent
_READS_BYTES = re.compile(r"stdin\.buffer|\bos\.read\(")
_HIDES_RANDOM = (
    "On your own computer, your file random.py hides Python's module `random`. It was graded anyway, but rename it."
)
_START = "import sys; sys.path[0] = sys.argv[1]; from playgrade_host.main import main; main()"


def runtime(jdk: str) -> str:
    return "Python {}.{}.{}".format(*sys.version_info)


def build(order: Order) -> Build:
    _cache_host_bytecode()
    folder = order.entry.path.rpartition("/")[0]
    files = [text for pair in order.sources.items() for text in pair]
    # The sources lie there too, for a program that reads or looks for one of its own files.
    furnish = partial(
        order.furnish, folder, {path: text.encode("utf-8", "replace") for path, text in order.sources.items()}
    )
    cwd = furnish()
    command, lean_command = (_host_command(order, cwd, limits) for limits in (order.limits, lean(order.limits)))
    setup = [encode(text) for text in (str(order.scratch), order.entry.path, " ".join(order.watch), *files)]
    return Build(
        language="python",
        runtime=runtime(order.jdk),
        command=command,
        setup=setup,
        tracing=lambda: Tracing(setup, lines_of({path: order.sources[path] for path in order.entry.reach})),
        files={path: path for path in order.sources},
        lacks=lambda error: lacking(error, order.sources),
        furnish=furnish,
        sees_line_ends=any(_READS_BYTES.search(order.sources[path]) for path in order.entry.reach),
        lean_command=lean_command,
        notes=[_HIDES_RANDOM] if posixpath.join(folder, "random.py") in order.sources else [],
    )


def python_command(
    code: str, arguments: Sequence[str], scratch: Path, also_readable: Sequence[Path], limits: Limits, sandbox: bool
) -> Command:
    """Runs `code` in an interpreter that has the standard library and nothing else."""
    return Command(
        argv=[str(_interpreter()), "-S", "-s", "-B", "-X", "utf8", "-W", "ignore", "-c", code, *arguments],
        scratch=scratch,
        cwd=scratch,
        readable=[*_runtime_files(), *also_readable],
        env={"PYTHONHASHSEED": "0", "MALLOC_ARENA_MAX": "1", **_library_path()},
        limits=limits,
        sandbox=sandbox,
    )


def _host_command(order: Order, cwd: Path, limits: Limits) -> Command:
    settings = list(map(str, (_HERE, int(order.sandbox), limits.memory_mb, limits.threads)))
    return replace(python_command(_START, settings, order.scratch, (), limits, order.sandbox), cwd=cwd)


def _library_path() -> dict[str, str]:
    """A Python that has been moved, as in some CI jobs, finds its own shared library only through this variable."""
    if "LD_LIBRARY_PATH" not in os.environ:
        return {}
    return {"LD_LIBRARY_PATH": os.pathsep.join(str(Path(sys.base_prefix, name)) for name in ("lib", sys.platlibdir))}


@cache
def _interpreter() -> Path:
    """The one outside any virtual environment: a submission gets the standard library only."""
    interpreter = Path(getattr(sys, "_base_executable", sys.executable))
    return interpreter if sys.platform == "win32" else interpreter.resolve()


@cache
def _runtime_files() -> list[Path]:
    """Not the whole prefix, which may be /usr or a home folder."""
    prefixes = (sys.base_prefix, sys.base_exec_prefix)
    libraries = [Path(prefix, name) for prefix in prefixes for name in ("lib", sys.platlibdir, "share/zoneinfo")]
    return [_HERE, _interpreter(), _interpreter().parent.parent / "pyvenv.cfg", *libraries]


@cache
def _cache_host_bytecode() -> None:
    """The host may not write it, and would compile itself at every start."""
    for source in (_HERE / "playgrade_host").glob("*.py"):
        SourceFileLoader(source.stem, str(source)).get_code(source.stem)
