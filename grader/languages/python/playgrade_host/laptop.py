"""What a student's own machine has and the grader's may not: a login, a locale, and forgiving file names."""

from __future__ import annotations

import builtins
import io
import os
from os import stat as real_stat

from .game import Game
from .standin import lacking, replace_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any

_AMERICAN_NAMES = ("", "en_us", "en-us", "english", "english_united states", "us", "usa", "american", "en")
_AMERICAN = {
    **dict.fromkeys(("decimal_point", "mon_decimal_point"), "."),
    **dict.fromkeys(("thousands_sep", "mon_thousands_sep"), ","),
    **{name: [3, 3, 0] for name in ("grouping", "mon_grouping")},
    **dict.fromkeys(("frac_digits", "int_frac_digits"), 2),
    **dict.fromkeys(("p_cs_precedes", "n_cs_precedes", "p_sign_posn", "n_sign_posn"), 1),
    **dict.fromkeys(("p_sep_by_space", "n_sep_by_space"), 0),
    **{"currency_symbol": "$", "int_curr_symbol": "USD ", "positive_sign": "", "negative_sign": "-"},
}


def install(root: str) -> None:
    replace_in(os, getlogin=lambda: "student")
    real_open, real_os_open = io.open, os.open

    def open_(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        return real_open(_meant(file, root, reading=isinstance(mode, str) and "r" in mode), mode, *arguments, **options)

    def os_open(path: Any, flags: int, *arguments: Any, **options: Any) -> int:
        meant = (
            path
            if options.get("dir_fd")
            else _meant(path, root, reading=isinstance(flags, int) and not flags & os.O_CREAT)
        )
        return real_os_open(meant, flags, *arguments, **options)

    def stat(path: Any, **options: Any) -> Any:
        return real_stat(path if options.get("dir_fd") else _meant(path, root, reading=True), **options)

    replace_in(io, open=open_)
    vars(builtins)["open"] = io.open
    replace_in(os, open=os_open, stat=stat)
    for able in (os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks):
        able.update(ours for real, ours in ((real_os_open, os.open), (real_stat, os.stat)) if real in able)


def _meant(path: Any, root: str, reading: bool) -> Any:
    """The file that a path finds where case and slashes do not matter, or in an IDE's own layout of folders."""
    if not isinstance(path, str | os.PathLike) or not isinstance(name := os.fspath(path), str) or _exists(name):
        return path
    whole = os.path.abspath(name.replace("\\", "/"))
    if not whole.startswith(root + os.sep) or name.startswith(("/dev/", "CON")):
        return path
    files = [os.path.join(folder, file) for folder, _, files in os.walk(root) for file in sorted(files)]
    matches = [file for file in files if file.casefold() == whole.casefold()]
    if reading and not matches:
        folder, last = os.path.split(whole)
        # A file that is missing from a folder that is there is missing at home too.
        if not _exists(folder) or folder == os.getcwd():
            matches = [file for file in files if os.path.basename(file).casefold() == last.casefold()]
    return matches[0] if matches else whole if "\\" in name and not reading else path


def _exists(name: str) -> bool:
    try:
        real_stat(name)
    except FileNotFoundError:
        return False
    except (OSError, ValueError):
        pass  # left to fail by itself
    return True


def locale_patcher(formats_by_locale: bool) -> Callable[[ModuleType], None]:
    """The `n` format asks the C library directly, so a program that uses it needs the real locale."""

    def patch(module: ModuleType) -> None:
        real_setlocale, real_localeconv = module._setlocale, module._localeconv

        def setlocale(category: int, name: str | None = None, /) -> str:
            if name is None:
                return str(module._pretended or real_setlocale(category))
            earlier = real_setlocale(module.LC_ALL)
            Game.current.undo.append(lambda: real_setlocale(module.LC_ALL, earlier))
            if name.partition(".")[0].lower() in _AMERICAN_NAMES and not formats_by_locale:
                vars(module)["_pretended"] = name or "en_US.UTF-8"
                return str(module._pretended)
            try:
                chosen: str = real_setlocale(category, name or "en_US.UTF-8")
            except module.Error as error:
                need = f"The program needs the locale {name or 'en_US.UTF-8'}, which this machine does not have."
                raise lacking(error, need) from None
            vars(module)["_pretended"] = ""
            return chosen

        vars(module).update(_pretended="", _setlocale=setlocale)
        vars(module)["_localeconv"] = lambda: dict(_AMERICAN) if module._pretended else real_localeconv()

    return patch
