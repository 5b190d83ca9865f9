"""Compiles the student's files from memory, with a counter in every loop, and serves their imports."""

from __future__ import annotations

import _ast
import _frozen_importlib
import builtins
import os
import sys

from . import clock, console, laptop, threads, turns
from .calling import Loader, Statement, call, statements_of
from .fresh import Library
from .game import Game
from .identity import steady_hash
from .watch import trace_lines, watched

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Mapping, Sequence
    from importlib.machinery import ModuleSpec
    from types import CodeType, ModuleType
    from typing import Any

_TICK = "__playgrade_tick__"
_WATCHED = "__playgrade_watched__"
_STEADY_HASH = "__playgrade_steady_hash__"
_PATCHES = {
    "_curses": console.patch_curses,
    "asyncio": threads.patch_asyncio,
    "datetime": clock.patch_datetime,
    "getpass": console.patch_getpass,
    "queue": threads.patch_queue,
    "select": console.patch_select,
    "selectors": console.patch_selectors,
    "signal": clock.patch_signal,
    "subprocess": console.patch_subprocess,
    "termios": console.patch_termios,
    "tkinter": console.patch_tkinter,
}
"""Each is applied when a program first imports the module."""
_PRINT_WHEN_IMPORTED = ("this",)
_NEVER_HIDDEN = ("abc", "codecs", "encodings", "genericpath", "io", "os", "posixpath", "random", "site", "stat")
"""Python loads these before any program. The host's `random` must stay, since the draws go through it."""
_BETWEEN_WORDS = {code: " " for code in range(128) if not chr(code).isalnum() and chr(code) != "_"}


def _tick() -> None:
    game = Game.current
    game.fuel -= 1
    if game.fuel < 0:
        turns.end_slice(game)


def _instrument(node: Any, watch: Collection[str], lines: Sequence[str]) -> None:
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for child in getattr(node, field, ()):
            _instrument(child, watch, lines)
    if not isinstance(
        node, _ast.While | _ast.For | _ast.AsyncFor | _ast.ExceptHandler | _ast.FunctionDef | _ast.ClassDef
    ):
        return
    place: Any = {"lineno": node.lineno, "end_lineno": node.lineno, "col_offset": 0, "end_col_offset": 0}
    tick = _ast.Expr(_ast.Call(_ast.Name(_TICK, _ast.Load(), **place), [], [], **place), **place)
    if isinstance(node, _ast.ClassDef):
        node.decorator_list.insert(0, _ast.Name(_STEADY_HASH, _ast.Load(), **place))
    elif not isinstance(node, _ast.FunctionDef):
        node.body.insert(0, tick)
    else:
        if node.name in watch:
            node.decorator_list.append(_ast.Name(_WATCHED, _ast.Load(), **place))
        if "".join(lines[node.lineno - 1 : node.end_lineno]).count(f"{node.name}(") > 1:  # recursion is a loop too
            has_docstring = isinstance(getattr(node.body[0], "value", None), _ast.Constant)
            node.body.insert(int(has_docstring and isinstance(node.body[0], _ast.Expr)), tick)


class StudentModules:
    """An import finder and loader. Files are known by their path in the submission."""

    def __init__(
        self,
        sources: Mapping[str, str],
        entry: str,
        watch: Collection[str],
        root: str,
        patches: Mapping[str, Callable[[ModuleType], None]],
    ) -> None:
        self._sources = sources
        self._entry = entry
        self._watch = watch
        self._root = root
        self._compiled: dict[str, CodeType] = {}
        self._statements: dict[str, list[Statement]] = {}
        self._loader: Loader | None = None
        self._imported: list[str] = []
        folders = entry.split("/")[:-1]
        # An IDE also puts the project's root on the path.
        self._search = ["".join(f"{part}/" for part in folders[:depth]) for depth in range(len(folders), -1, -1)]
        vars(builtins).update({_TICK: _tick, _WATCHED: watched, _STEADY_HASH: steady_hash})
        sys.meta_path.insert(0, self)
        sys.path.insert(0, os.path.join(root, *folders))
        text = "\n".join(sources.values())
        formats_by_locale = any(sign in text for sign in ("n}", "'n')", '"n")'))
        self._patches = {**_PATCHES, **patches, "locale": laptop.locale_patcher(formats_by_locale)}
        self._importing = False
        self._find_and_load = vars(_frozen_importlib)["_find_and_load"]
        vars(_frozen_importlib)["_find_and_load"] = self._import
        del sys.modules["__main__"]
        for name in sys.modules.keys() - {*_NEVER_HIDDEN, *sys.builtin_module_names}:
            if f"{self._search[0]}{name}.py" in sources:
                del sys.modules[name]  # only the host has imported it, so the student's file of that name comes first
        self.library = Library(frozenset(text.translate(_BETWEEN_WORDS).split()))

    def run_entry(self, game: Game) -> None:
        self._imported.clear()
        folder, _, name = self._entry.rpartition("/")
        module = sys.modules["__main__"] = type(sys)(name.removesuffix(".py") if game.call else "__main__")
        vars(module).update(__package__=folder.replace("/", ".") or None, __builtins__=builtins, __cached__=None)
        sys.argv = [name, *game.args]
        if game.traced:
            trace_lines(game, self._sources)
        if not game.call:
            self._run(self._entry, module)
            return
        self._loader = Loader(game)
        try:
            self._run(self._entry, module)
        finally:
            self._loader.finish()
            self._loader = None
        call(game, [module, *(sys.modules[name] for name in self._imported if name in sys.modules)], self._sources)

    def find_spec(self, name: str, path: Sequence[str] | None, target: Any = None) -> ModuleSpec | None:
        parent = name.rpartition(".")[0]
        if parent and parent not in self._imported:
            return None
        stems = [folder + name.replace(".", "/") for folder in (*self._search, *self._added_to_the_path())]
        for stem in stems:
            for file in (f"{stem}/__init__.py", f"{stem}.py"):
                if file in self._sources:
                    return self._spec(name, file, is_package=file != f"{stem}.py")
        is_folder = any(file.startswith(f"{stem}/") for stem in stems for file in self._sources)
        if is_folder and name not in sys.stdlib_module_names:
            return self._spec(name, None, is_package=True)
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if module.__spec__ and module.__spec__.origin:
            self._run(module.__spec__.origin, module)

    def _import(self, name: str, import_: Any) -> Any:
        """Every import that is not found in `sys.modules` comes through here, those within the library too."""
        if name in sys.modules or self.find_spec(name, None):
            return self._find_and_load(name, import_)
        if self._importing:
            return self._load_patched(name, import_)
        game = Game.current
        clock_was = game.elapsed_millis, game.looks  # only the first game imports it, and must not differ
        self._importing = True
        try:
            return self.library.importing(lambda: self._load_patched(name, import_), self._lasts_one_game)
        finally:
            self._importing = False
            game.elapsed_millis, game.looks = clock_was

    def _load_patched(self, name: str, import_: Any) -> Any:
        module = self._find_and_load(name, import_)
        if name in self._patches:
            self._patches.pop(name)(module)
        return module

    def _lasts_one_game(self, name: str) -> bool:
        file = getattr(sys.modules[name], "__file__", None) or ""
        return name in (*self._imported, *_PRINT_WHEN_IMPORTED) or file.startswith(self._root)

    def _added_to_the_path(self) -> list[str]:
        folders = (os.path.abspath(folder) + os.sep for folder in sys.path)
        inside = self._root + os.sep
        return [folder.removeprefix(inside).replace(os.sep, "/") for folder in folders if folder.startswith(inside)]

    def _spec(self, name: str, file: str | None, is_package: bool) -> ModuleSpec:
        if name not in self._imported:
            self._imported.append(name)
        loader: Any = self
        return _frozen_importlib.ModuleSpec(name, loader, origin=file, is_package=is_package)

    def _run(self, file: str, module: ModuleType) -> None:
        module.__file__ = os.path.join(self._root, *file.split("/"))
        if file not in self._compiled:
            self._compiled[file] = compile(self._tree(file), file, "exec", dont_inherit=True)
        if not self._loader:
            exec(self._compiled[file], vars(module))
            return
        if file not in self._statements:
            self._statements[file] = statements_of(self._tree(file), file)
        self._loader.load(self._statements[file], module)

    def _tree(self, file: str) -> Any:
        tree = compile(self._sources[file], file, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        _instrument(tree, self._watch, self._sources[file].split("\n"))
        return tree
