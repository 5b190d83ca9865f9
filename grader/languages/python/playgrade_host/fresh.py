"""Puts the standard library back as a new process would find it, whatever a game did to it.

Importing a module anew for each game would cost far more than the game. So each is imported once, and its names are
copied. Of a module that the program mentions, what it holds is copied too: its classes, objects and containers.
"""

from __future__ import annotations

import gc
import os
import sys
import time
from itertools import compress
from operator import ne

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Set
    from types import ModuleType
    from typing import Any

_DEPTH = 4
_IMMUTABLE_CLASS, _HEAP_CLASS = 1 << 8, 1 << 9
_Module, _Function = type(sys), type(lambda: None)
_ABSENT = object()
_SIGNS_OF_FINALISERS = ("__del__", "yield", "await", "weakref", "__subclasses__", "gc")
_BEYOND_REPAIR = (
    *("addaudithook", "setrlimit", "reload", "field_size_limit", "register_adapter", "register_converter"),
    *("register_error", "set_threshold", "setswitchinterval", "tracemalloc", "faulthandler", "ctypes"),
)
"""Words of a program that changes what cannot be read back. Each of its games gets a new process."""


class Library:
    def __init__(self, words: Set[str]) -> None:
        """`words` are those of the program's source."""
        self._words = words
        self._can_tell_garbage = not words.isdisjoint(_SIGNS_OF_FINALISERS)
        self.is_reusable = words.isdisjoint(_BEYOND_REPAIR)
        self._live: list[Any] = []
        self._copies: list[Any] = []
        self._classes: dict[int, type] = {}
        self._seen: set[int] = set()
        self._modules = dict(sys.modules)
        self._has_grown = False
        self._folder = os.getcwd()
        self._umask = os.umask(0o022)
        for container in (vars(sys), sys.path, sys.meta_path, sys.path_hooks, vars(sys.modules["builtins"])):
            self._keep(container, 1)
        for name, module in self._modules.items():
            if self._is_mentioned(name):
                self._keep(vars(module), _DEPTH)
        gc.freeze()

    def importing(self, load: Callable[[], ModuleType], is_ours: Callable[[str], bool]) -> ModuleType:
        """An import happens once, so what it changes is kept for the later games."""
        before = {index: self._live[index].copy() for index in self._changed()}
        known = set(sys.modules)
        try:
            return load()
        finally:
            for index in self._changed():
                self._adopt(index, before.get(index))
            for name, module in list(sys.modules.items()):
                if name not in known and not is_ours(name) and isinstance(module, _Module):
                    self._modules[name], self._has_grown = module, True
                    self._keep(vars(module), _DEPTH if self._is_mentioned(name) else 1)

    def forget_the_program(self) -> None:
        """Its objects are finalised, as when Python ends, while they can still print."""
        sys.modules.pop("__main__", None)
        if sys.modules != self._modules:
            self._put_back(sys.modules, self._modules)
        if self._can_tell_garbage:
            gc.collect()

    def restore(self, after_much_work: bool) -> None:
        for index in self._changed():
            self._put_back(self._live[index], self._copies[index])
        if not self._words.isdisjoint(("chdir", "fchdir", "umask")):
            os.chdir(self._folder)
            os.umask(self._umask)
        sys.set_int_max_str_digits(sys.int_info.default_max_str_digits)
        gc.enable()
        if "tzset" in self._words and sys.platform != "win32":
            os.putenv("TZ", os.environ["TZ"])
            time.tzset()
        if self._can_tell_garbage or after_much_work or self._has_grown:
            gc.collect()  # nothing of this game may be finalised in the next, or count against its memory
        if self._has_grown:
            self._has_grown = False
            gc.freeze()  # so that collecting looks only at what a game made

    def _is_mentioned(self, name: str) -> bool:
        return name.partition(".")[0].lstrip("_") in self._words or name.endswith(".path")

    def _keep(self, value: Any, depth: int) -> None:
        if not depth or id(value) in self._seen or isinstance(value, _Module | _Function):
            return
        live = value
        if isinstance(value, type):
            if value.__flags__ & (_IMMUTABLE_CLASS | _HEAP_CLASS) != _HEAP_CLASS:
                return
            live = vars(value)
            self._classes[id(live)] = value
        elif not isinstance(value, dict | list | set):
            if type(value).__dictoffset__:
                self._keep(value.__dict__, depth)
            return
        self._seen.add(id(value))
        self._live.append(live)
        self._copies.append(live.copy())
        for held in list(live) if isinstance(live, list | set) else _state_in(live):
            self._keep(held, depth - 1)

    def _changed(self) -> list[int]:
        everything = range(len(self._live))
        try:
            return list(compress(everything, map(ne, self._live, self._copies)))
        except BaseException:  # from the `__eq__` of something that the program left there
            return list(everything)

    def _adopt(self, index: int, before: Any) -> None:
        """`before` is how it was before the import, if the game had already changed it."""
        live, copy = self._live[index], self._copies[index]
        if before is None:
            self._copies[index] = live.copy()
        elif isinstance(copy, dict):
            copy.update({key: value for key, value in live.items() if before.get(key, _ABSENT) is not value})

    def _put_back(self, live: Any, copy: Any) -> None:
        if isinstance(live, list):
            live[:] = copy
        elif isinstance(live, set):
            live.intersection_update(copy)
            live.update(copy)
        elif cls := self._classes.get(id(live)):
            for name in live.keys() - copy.keys():
                type.__delattr__(cls, name)
            for name in [name for name in copy if live.get(name, _ABSENT) is not copy[name]]:
                type.__setattr__(cls, name, copy[name])
        else:
            live.update(copy)
            if len(live) > len(copy):
                for key in live.keys() - copy.keys():
                    del live[key]


def _state_in(names: Any) -> Iterator[Any]:
    """A cache changes nothing but the speed, and what the import system keeps is not the module's."""
    for name, value in list(names.items()):
        if not (isinstance(name, str) and ("cache" in name or name.startswith("__"))):
            yield value
