"""How far this machine can confine a submission, and doing so."""

import sys
from collections.abc import Callable
from pathlib import Path

from grader.play.command import Command

_INSTALLED_IN = Path(__file__).parents[2]
"""site-packages or a checkout: it holds the specs, and may lie inside a runtime's folder such as /usr/lib."""
_MOST_OPEN_FILES = 4096
_GAMES_WORTH_OF_CPU = 240
_ADVICE = "Grade work that you do not trust on Linux 5.13 or later, or in a virtual machine."


def sandbox_level(sandbox: bool) -> str:
    """`full`; `partial` with only one of Landlock and seccomp; `guards` with the hosts' own alone; or `none`."""
    return ("guards", "partial", "full")[sum(_kernel_offers())] if sandbox else "none"


def sandbox_warning(sandbox: bool) -> str:
    """What is not protected, or nothing."""
    if not sandbox:
        return "The sandbox is off: submissions run with your own rights."
    landlock, seccomp = _kernel_offers()
    if landlock and seccomp:
        return ""
    if landlock:
        return (
            "This system has no usable seccomp. A submission cannot open your files, but one that sets out to "
            f"could use the network, start processes or change files' permissions. {_ADVICE}"
        )
    if seccomp:
        return (
            "This kernel has no Landlock. A submission cannot use the network or start processes, but one that "
            f"sets out to could read or change your files. {_ADVICE}"
        )
    return (
        "Playgrade does not use this system's kernel to confine programs. Ordinary reads, writes, deletes, network "
        f"use and new processes are refused, but a submission that sets out to could do all that you can. {_ADVICE}"
    )


def preparation(command: Command) -> Callable[[], None]:
    """What a new POSIX process does to itself before it executes the command. If that fails, it never runs."""
    steps = [_limiter(command)]
    if sys.platform == "linux" and _has_ctypes():
        from grader.play.linux.steps import binder, confiner

        steps.append(binder())
        if command.sandbox and any(_kernel_offers()):
            steps.append(confiner(command, _INSTALLED_IN, *_kernel_offers()))

    def prepare() -> None:
        for step in steps:
            step()

    return prepare


def _kernel_offers() -> tuple[bool, bool]:
    """Landlock, and seccomp."""
    if sys.platform != "linux" or not _has_ctypes():
        return False, False
    from grader.play.linux import landlock, seccomp

    return landlock.version() > 0, bool(seccomp.machine())


def _has_ctypes() -> bool:
    try:
        import ctypes  # noqa: F401
    except ImportError:  # a Python that was built without libffi
        return False
    return True


def _limiter(command: Command) -> Callable[[], None]:
    if sys.platform == "win32":
        raise NotImplementedError("Windows has no resource limits")
    import resource

    limits = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_NOFILE: _MOST_OPEN_FILES,
        # One byte more, so that a file which reached it is seen to be over the limit.
        resource.RLIMIT_FSIZE: command.limits.file_mb * 2**20 + 1,
        # The last resort, for a process that has lost both its grader and its own watchdog.
        resource.RLIMIT_CPU: max(600, int(command.limits.cpu_seconds * _GAMES_WORTH_OF_CPU)),
    }

    def limit() -> None:
        for kind, most in limits.items():
            ceiling = resource.getrlimit(kind)[1]
            resource.setrlimit(kind, (most if ceiling == resource.RLIM_INFINITY else min(most, ceiling),) * 2)

    return limit
