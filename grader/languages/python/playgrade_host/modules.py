"""Compiles the student's files from memory, with a counter in every loop, and serves their imports."""

from __future__ import annotations

import _ast
import builtins
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder

from . import clock, console
from .calling import Loader, Statement, call, statements_of
from .game import Game, Stop
from .identity import steady_hash
from .watch import trace_lines, watched

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Mapping, Sequence
    from types import CodeType, ModuleType
    from typing import Any

_TICK = "__playgrade_tick__"
_WATCHED = "__playgrade_watched__"
_STEADY_HASH = "__playgrade_steady_hash__"
_PATCHES = {
    "asyncio": clock.patch_asyncio,
    "datetime": clock.patch_datetime,
    "getpass": console.patch_getpass,
    "signal": console.patch_signal,
    "subprocess": console.patch_subprocess,
    "tkinter": console.patch_tkinter,
}


def _tick() -> None:
    game = Game.current
    game.fuel -= 1
    if game.fuel < 0:
        if game.end:
            raise Stop
        game.out_of_fuel()


def _instrument(node: Any, watch: Collection[str], lines: Sequence[str]) -> None:
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for child in getattr(node, field, ()):
            _instrument(child, watch, lines)
    if not isinstance(node, _ast.While | _ast.For | _ast.ExceptHandler | _ast.FunctionDef | _ast.ClassDef):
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

    def __init__(self, sources: Mapping[str, str], entry: str, watch: Collection[str], root: str) -> None:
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
        sys.meta_path[:0] = [_PatchingFinder(), self]

    def forget(self) -> None:
        """Drops the last game's modules."""
        for name in ("__main__", *self._imported):
            sys.modules.pop(name, None)
        self._imported.clear()
        if "logging" in sys.modules:  # its handlers hold the last game's screen
            for name in [name for name in sys.modules if name.partition(".")[0] == "logging"]:
                del sys.modules[name]

    def run_entry(self, game: Game) -> None:
        self.forget()
        folder, _, name = self._entry.rpartition("/")
        module = sys.modules["__main__"] = type(sys)(name.removesuffix(".py") if game.call else "__main__")
        module.__package__ = folder.replace("/", ".") or None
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
        stems = [folder + name.replace(".", "/") for folder in self._search]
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

    def _spec(self, name: str, file: str | None, is_package: bool) -> ModuleSpec:
        self._imported.append(name)
        loader: Any = self
        return ModuleSpec(name, loader, origin=file, is_package=is_package)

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


class _PatchingFinder:
    """Patches a slow-to-import standard module only when a program asks for it."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in _PATCHES else None
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_patch(module: ModuleType) -> None:
                load(module)
                _PATCHES[name](module)

            spec.loader.exec_module = load_and_patch  # type: ignore[method-assign]
        return spec
