"""Python: the sources go to the host as text, and are compiled there."""

import sys
from dataclasses import replace
from functools import cache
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

__all__ = ["build", "find_entries", "runtime"]

_HERE = Path(__file__).resolve().parent
_START = "import sys; sys.path[0] = sys.argv[1]; from playgrade_host.main import main; main()"


def runtime(jdk: str) -> str:
    return "Python {}.{}.{}".format(*sys.version_info)


def build(order: Order) -> Build:
    _cache_host_bytecode()
    folder = order.entry.path.rpartition("/")[0]
    files = [text for pair in order.sources.items() for text in pair]
    command = Command(
        argv=_argv(order.limits, order.sandbox),
        scratch=order.scratch,
        cwd=order.furnish(folder),
        readable=_runtime_files(),
        env={"PYTHONHASHSEED": "0", "MALLOC_ARENA_MAX": "1"},
        limits=order.limits,
        sandbox=order.sandbox,
    )
    setup = [encode(text) for text in (str(order.scratch), order.entry.path, " ".join(order.watch), *files)]
    return Build(
        language="python",
        runtime=runtime(order.jdk),
        command=command,
        setup=setup,
        tracing=lambda: Tracing(setup, lines_of({path: order.sources[path] for path in order.entry.reach})),
        files={path: path for path in order.sources},
        lacks=lambda error: lacking(error, order.sources),
        furnish=lambda: order.furnish(folder),
        lean_command=replace(command, argv=_argv(lean(order.limits), order.sandbox), limits=lean(order.limits)),
    )


def _argv(limits: Limits, sandbox: bool) -> list[str]:
    settings = map(str, (_HERE, int(sandbox), limits.memory_mb, limits.threads))
    return [str(_interpreter()), "-S", "-s", "-B", "-X", "utf8", "-W", "ignore", "-c", _START, *settings]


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
