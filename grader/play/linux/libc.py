"""Calls that the `os` module lacks."""

import ctypes
import os

_libc = ctypes.CDLL(None, use_errno=True)
_PR_SET_PDEATHSIG, _PR_SET_NO_NEW_PRIVS = 1, 38
_SIGKILL = 9
_ADDR_NO_RANDOMIZE = 0x0040000
_CAPABILITY_VERSION_3 = 0x20080522
_CAP_DAC_READ_SEARCH = 1 << 2


def call(function: str, *arguments: int | bytes) -> int:
    """Raises OSError. Bytes are passed by address."""
    words = [ctypes.c_long(argument) if isinstance(argument, int) else argument for argument in arguments]
    result: int = getattr(_libc, function)(*words)
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{function}: {os.strerror(ctypes.get_errno())}")
    return result


def address_of(data: bytes) -> int:
    return ctypes.cast(ctypes.c_char_p(data), ctypes.c_void_p).value or 0


def die_with_parent() -> None:
    call("prctl", _PR_SET_PDEATHSIG, _SIGKILL, 0, 0, 0)


def fix_addresses() -> None:
    """Python hashes None and functions by their address. A container may refuse this, which does no harm."""
    _libc.personality(_ADDR_NO_RANDOMIZE)


def give_up_privileges(keep_reading: bool) -> None:
    """For good. Root may need `keep_reading` to reach a runtime in another user's home."""
    call("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    header, sets = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION_3, 0), (ctypes.c_uint32 * 6)()
    if _libc.capget(header, sets) == 0 and any(sets):
        kept = sets[1] & _CAP_DAC_READ_SEARCH if keep_reading else 0
        call("capset", bytes(header), bytes((ctypes.c_uint32 * 6)(kept, kept)))
