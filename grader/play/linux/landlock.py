"""Landlock: which files a process may read and write. See landlock(7)."""

import os
import stat
import struct
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from grader.play.linux.libc import call

assert sys.platform == "linux"

TRUNCATE_SINCE, SIGNALS_SINCE = 3, 6

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR, _REMOVE_DIR, _REMOVE_FILE = (1 << bit for bit in range(6))
_MAKE_DIR, _MAKE_REG, _REFER, _TRUNCATE = (1 << bit for bit in (7, 8, 13, 14))
_ON_A_FILE = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
_READ = _EXECUTE | _READ_FILE | _READ_DIR
# No links, pipes or devices: the grader must be able to empty the folder without being led out of it.
_WRITE = _WRITE_FILE | _READ_FILE | _READ_DIR | _REMOVE_DIR | _REMOVE_FILE | _MAKE_DIR | _MAKE_REG | _REFER | _TRUNCATE
_RIGHTS_IN_VERSION = {1: 13, 2: 14, 3: 15, 4: 15}

# What any runtime loads or looks up. Of /proc there is only the list of processors.
_SYSTEM = (
    *("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/usr/local/lib64", "/etc/ld.so.cache"),
    *("/nix/store", "/gnu/store", "/home/linuxbrew/.linuxbrew/Cellar"),
    *("/usr/share/zoneinfo", "/etc/mime.types", "/etc/crypto-policies", "/usr/share/crypto-policies"),
    *("/dev/zero", "/dev/random", "/dev/urandom", "/proc/cpuinfo", "/sys/devices/system/cpu"),
)

Rule = tuple[str, int]


@cache
def version() -> int:
    """0 if the kernel lacks Landlock, or has it turned off."""
    try:
        return call("syscall", _CREATE_RULESET, 0, 0, 1)
    except OSError:
        return 0


def rules_for(readable: Sequence[Path], hidden: Sequence[Path], writable: Path | None) -> list[Rule]:
    scratch = [(str(writable), _WRITE)] if writable else []
    return [*_reading_rules(tuple(readable), tuple(hidden)), (os.devnull, _WRITE), *scratch]


def restrict(rules: Iterable[Rule]) -> None:
    """Binds the calling process, and whatever it goes on to execute."""
    known = (1 << _RIGHTS_IN_VERSION.get(version(), 16)) - 1
    tcp, scopes = 3 if version() >= 4 else 0, 3 if version() >= SIGNALS_SINCE else 0
    attributes = struct.pack("=QQQ", known, tcp, scopes)
    ruleset = call("syscall", _CREATE_RULESET, attributes, len(attributes), 0)
    for path, rights in rules:
        with suppress(OSError):  # a path that gets no rule stays closed
            opened = os.open(path, os.O_PATH)
            try:
                fitting = known if stat.S_ISDIR(os.fstat(opened).st_mode) else known & _ON_A_FILE
                call("syscall", _ADD_RULE, ruleset, 1, struct.pack("=Qi", rights & fitting, opened), 0)
            finally:
                os.close(opened)
    call("syscall", _RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)


@cache
def _reading_rules(readable: tuple[Path, ...], hidden: tuple[Path, ...]) -> list[Rule]:
    roots = {os.path.realpath(path) for path in (*_SYSTEM, *map(str, readable)) if os.path.exists(path)}
    secrets = [os.path.realpath(path) for path in hidden]
    return sorted({rule for root in roots for rule in _around(root, secrets)})


def _around(path: str, secrets: Sequence[str]) -> Iterator[Rule]:
    """A rule covers all below it. So a folder with a secret inside is only listed, and its other entries allowed."""
    if path in secrets:
        return
    if not any(secret.startswith(path.rstrip("/") + "/") for secret in secrets):
        yield path, _READ
        return
    yield path, _READ_DIR
    with suppress(OSError), os.scandir(path) as entries:
        for entry in entries:
            if not entry.is_symlink():
                yield from _around(entry.path, secrets)
            elif entry.is_file():
                yield entry.path, _READ
