"""Python's syntax tree: the constructs and names that a program uses, and its statements."""

import ast
import builtins
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import PurePosixPath

from grader.languages.syntax import UNKNOWN, Call, Use, recursion, spellings
from grader.result import Location

_COMPREHENSION = ("loop", "for", "for-each", "comprehension")
_CONSTRUCTS: dict[type[ast.AST], tuple[str, ...]] = {
    ast.For: ("loop", "for", "for-each"),
    ast.While: ("loop", "while"),
    ast.ListComp: (*_COMPREHENSION, "list"),
    ast.DictComp: (*_COMPREHENSION, "dictionary"),
    ast.SetComp: _COMPREHENSION,
    ast.GeneratorExp: _COMPREHENSION,
    ast.Break: ("break",),
    ast.Continue: ("continue",),
    ast.Global: ("global",),
    ast.ClassDef: ("class",),
    ast.If: ("if",),
    ast.IfExp: ("ternary",),
    ast.Match: ("switch",),
    ast.Try: ("try",),
    ast.TryStar: ("try",),
    ast.Raise: ("throw",),
    ast.Return: ("return",),
    ast.Lambda: ("lambda",),
    ast.Import: ("import",),
    ast.ImportFrom: ("import",),
    ast.List: ("list",),
    ast.Dict: ("dictionary",),
}
_COLLECTIONS = {"list": "list", "dict": "dictionary"}
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_SIMPLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Break, ast.Continue, ast.Raise)
_Function = tuple[str, str, str]
"""Its module, its class if it is a method, and its name."""


@dataclass(frozen=True)
class _Scope:
    module: str
    type: str = ""
    function: _Function | None = None
    in_loop: bool = False

    def defining(self, name: str) -> _Function:
        return self.module, "" if self.function else self.type, name


def uses(sources: Mapping[str, str]) -> Iterator[Use]:
    files = {path: list(_walk(_parse(source), PurePosixPath(path).stem)) for path, source in sources.items()}
    defined = (pair for nodes in files.values() for pair in nodes)
    functions = {scope.defining(node.name) for node, scope in defined if isinstance(node, _FUNCTIONS)}
    methods = {function[2]: function for function in sorted(functions) if function[1]}
    modules = {PurePosixPath(path).stem for path in sources}
    calls = []
    for path, nodes in files.items():
        names = _Names(nodes, modules, set(methods))
        for node, scope in nodes:
            here = Location(path, getattr(node, "lineno", 1))
            yield from (Use(name, here, sure) for name, sure in _constructs(node, scope))
            yield from names.in_node(node, scope, here)
            if isinstance(node, ast.Call) and scope.function:
                if callee := next((each for each in names.callees(node.func, scope) if each in functions), None):
                    calls.append(Call(scope.function, callee, here))
                elif isinstance(node.func, ast.Attribute) and node.func.attr in methods and _is_object(node.func.value):
                    calls.append(Call(scope.function, methods[node.func.attr], here, sure=False))
    yield from recursion(calls)


def statements(source: str) -> Iterator[tuple[int, int, str]]:
    lines = source.split("\n")
    starts = list(accumulate((len(line) + 1 for line in lines), initial=0))

    def offset(line: int, byte: int) -> int:
        return starts[line - 1] + len(lines[line - 1].encode()[:byte].decode())

    for node in ast.walk(_parse(source)):
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if isinstance(node, _SIMPLE) and not is_docstring and node.end_lineno and node.end_col_offset:
            yield offset(node.lineno, node.col_offset), offset(node.end_lineno, node.end_col_offset), "pass"


def _is_object(node: ast.expr) -> bool:
    """As opposed to `super()`, whose method of the same name is another one."""
    return not (isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "super")


def _parse(source: str) -> ast.Module:
    """A module that does not compile cannot have run, and so uses nothing."""
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return ast.Module([], [])


def _walk(root: ast.AST, module: str) -> Iterator[tuple[ast.AST, _Scope]]:
    """In the order of the text, and with no recursion: a long sum is a deep tree. Annotations are left out."""
    waiting = [(root, _Scope(module))]
    while waiting:
        node, scope = waiting.pop()
        yield node, scope
        inner = scope
        if isinstance(node, ast.ClassDef):
            inner = _Scope(module, node.name)
        elif isinstance(node, _FUNCTIONS):
            inner = _Scope(module, scope.type, scope.defining(node.name))
        elif "loop" in _CONSTRUCTS.get(type(node), ()):
            inner = replace(scope, in_loop=True)
        children = []
        for name, value in ast.iter_fields(node):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST) and name not in ("annotation", "returns"):
                    children.append((child, scope if name in ("iter", "orelse") else inner))
        waiting += reversed(children)


def _constructs(node: ast.AST, scope: _Scope) -> Iterator[tuple[str, bool]]:
    plain = _CONSTRUCTS.get(type(node), ())
    yield from ((name, True) for name in plain)
    if "loop" in plain and (scope.in_loop or len(getattr(node, "generators", ())) > 1):
        yield "nested-loop", True
    if isinstance(node, _FUNCTIONS):
        yield "function", node.name != "main"
    elif isinstance(node, ast.While):
        yield "do-while", False  # Python has no other way to write one.
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _COLLECTIONS:
        yield _COLLECTIONS[node.func.id], True
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr == "split":
        yield "list", False


class _Names:
    """The names in one module, spelt out in full by its imports."""

    def __init__(self, nodes: list[tuple[ast.AST, _Scope]], modules: set[str], methods: set[str]) -> None:
        self._modules = modules
        self._methods = methods
        self._imported: dict[str, list[str]] = {}
        self._whole: list[list[str]] = []
        self._bound: set[tuple[_Function | None, str]] = set()
        for node, scope in nodes:
            if isinstance(node, ast.Import):
                for alias in node.names:
                    parts = alias.name.split(".")
                    self._imported[alias.asname or parts[0]] = parts if alias.asname else parts[:1]
            elif isinstance(node, ast.ImportFrom):
                for alias, parts in zip(node.names, _imports(node), strict=True):
                    self._imported[alias.asname or alias.name] = parts
                    self._whole += [parts[:-1]] if alias.name == "*" and len(self._whole) < 50 else []
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self._bound.add((scope.function, node.id))
            elif isinstance(node, ast.arg):
                self._bound.add((scope.function, node.arg))
            elif isinstance(node, (*_FUNCTIONS, ast.ClassDef)) and not scope.defining(node.name)[1]:
                self._bound.add((None, node.name))

    def in_node(self, node: ast.AST, scope: _Scope, here: Location) -> Iterator[Use]:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            for parts in _imports(node):
                yield from spellings(parts, here, sure=self._modules.isdisjoint(parts[:-1]))
        elif isinstance(node, ast.Attribute) and (parts := self._in_full(node)):
            yield from spellings(parts, here, sure=self._modules.isdisjoint(parts[:-1]))
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and not self._in_full(node.func):
            name, sure = node.func.attr, node.func.attr not in self._methods
            yield from spellings([UNKNOWN, name], here, sure)
            kinds = (kind.__name__ for kind in (str, list, dict, set) if hasattr(kind, name))
            yield from (Use(f"{kind}.{name}()", here, sure) for kind in kinds)
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and self._is_own(node.func.id, scope):
            yield Use(f"{node.func.id}()", here, sure=False)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and not self._is_own(node.id, scope):
            # Handing a function to another, as in `map(abs, steps)`, has it called.
            if hasattr(builtins, node.id) and node.id not in self._imported:
                yield Use(f"{node.id}()", here)
            for module in self._whole if node.id not in self._imported else ():
                yield from spellings([*module, node.id], here, sure=self._modules.isdisjoint(module))

    def callees(self, function: ast.expr, scope: _Scope) -> Iterator[_Function]:
        """What a call of this expression would mean, if the program defines it."""
        if len(parts := self._in_full(function)) > 1:
            yield parts[-2], "", parts[-1]
        elif isinstance(function, ast.Name):
            if (scope.function, function.id) not in self._bound:
                yield scope.module, "", function.id
                yield from ((module[-1], "", function.id) for module in self._whole if module)
        elif isinstance(function, ast.Attribute) and isinstance(function.value, ast.Name):
            owner = function.value.id
            yield scope.module, scope.type if owner in ("self", "cls") else owner, function.attr

    def _is_own(self, name: str, scope: _Scope) -> bool:
        return (scope.function, name) in self._bound or (None, name) in self._bound

    def _in_full(self, node: ast.expr) -> list[str]:
        """The parts of `a.b.c` if `a` is imported."""
        parts: list[str] = []
        while isinstance(node, ast.Attribute) and len(parts) < 10:
            parts.append(node.attr)
            node = node.value
        is_imported = isinstance(node, ast.Name) and node.id in self._imported
        return [*self._imported[ast.unparse(node)], *reversed(parts)] if is_imported else []


def _imports(node: ast.Import | ast.ImportFrom) -> list[list[str]]:
    module = node.module.split(".") if isinstance(node, ast.ImportFrom) and node.module else []
    return [[*module, *alias.name.split(".")] for alias in node.names]
