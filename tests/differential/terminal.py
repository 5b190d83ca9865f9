"""Runs a command on a real terminal, typing a line whenever it waits for one. Linux only.

Nothing here comes from the grader, whose screen it is there to check.
"""

import os
import platform
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pexpect

_READING_THE_KEYBOARD = {"x86_64": "0", "aarch64": "63"}.get(platform.machine())
_TYPES_UNASKED_AFTER = 3
"""Seconds of silence, for a program that polls the keyboard and so is never seen to wait."""
_GIVES_UP_AFTER = 60
_CODE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\].*?\x07|\x1bc|.", re.DOTALL)


@dataclass(frozen=True)
class Session:
    turns: list[str]
    """The screen before the first typed line, and after each."""
    end: str
    """`exited`, `waiting`, `cut` or `hung`."""
    status: int | None = None


def run_on_terminal(argv, cwd, inputs=(), end_input=False, cut_after=None):
    home = {"HOME": str(cwd), "USER": "student", "LC_ALL": "C.UTF-8", "TZ": "UTC", "TERM": "dumb"}
    environment = {**home, "PATH": os.defpath, "PYTHONHASHSEED": "0", "PYTHONWARNINGS": "ignore"}
    child = pexpect.spawn(str(argv[0]), list(map(str, argv[1:])), cwd=cwd, env=environment, echo=False, use_poll=True)
    child.delaybeforesend = None
    child.ptyproc.delayafterclose = 0
    turns = [b""]
    try:
        end = _converse(child, list(inputs), turns, end_input, cut_after)
    finally:
        if child.isalive():
            child.kill(9)
            child.wait()
        child.close()
    return Session([_shown(turn.decode("utf-8", "replace")) for turn in turns], end, child.exitstatus)


def _converse(child, lines, turns, end_input, cut_after):
    started = heard = time.monotonic()
    was_reading = False
    while time.monotonic() - started < _GIVES_UP_AFTER:
        try:
            turns[-1] += child.read_nonblocking(65536, 0.01)
            heard, was_reading = time.monotonic(), False
            if cut_after is not None and sum(map(len, turns)) >= cut_after:
                return "cut"
            continue
        except pexpect.EOF:
            return "exited"
        except pexpect.TIMEOUT:
            pass
        # It must be seen reading on both sides of a silence, so that all that it printed first has arrived.
        is_reading = _is_reading(child.pid)
        if (is_reading and was_reading) or (lines and time.monotonic() - heard > _TYPES_UNASKED_AFTER):
            if lines:
                child.send(lines.pop(0).encode() + b"\n")
                turns.append(b"")
            elif end_input:
                child.sendeof()
            else:
                return "waiting"
            heard, is_reading = time.monotonic(), False
        was_reading = is_reading
    return "hung"


def _is_reading(pid):
    with suppress(OSError):
        for thread in Path(f"/proc/{pid}/task").iterdir():
            call, descriptor, *_ = (*(thread / "syscall").read_text(encoding="ascii").split(), "")
            if call == _READING_THE_KEYBOARD:
                return os.readlink(f"/proc/{pid}/fd/{int(descriptor, 16)}").startswith(("/dev/pts", "/dev/tty"))
    return False


def _shown(text):
    lines, cells, column = [], [], 0
    for code in _CODE.findall(text):
        if code == "\n":
            lines.append("".join(cells))
            cells, column = [], 0
        elif code in ("\r", "\x1b[G", "\x1b[1G"):
            column = 0
        elif code == "\b":
            column = max(column - 1, 0)
        elif code in ("\x1b[K", "\x1b[0K"):
            del cells[column:]
        elif code == "\x1b[2K":
            cells = [" "] * column
        elif back := re.fullmatch(r"\x1b\[(\d*)D", code):
            column = max(column - int(back[1] or 1), 0)
        elif code[0] not in "\x1b\a\f":
            cells[column : column + 1] = code
            column += 1
    return "\n".join([*lines, "".join(cells)])
