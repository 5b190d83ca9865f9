"""Java's syntax tree, from tree-sitter: the constructs and names that a program uses, and its statements."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

import tree_sitter_java
from tree_sitter import Language, Node, Parser

from grader.languages.java.text import tokens
from grader.languages.syntax import UNKNOWN, Call, Use, recursion, spellings
from grader.result import Location

_JAVA = Language(tree_sitter_java.language())
_CONSTRUCTS = {
    "for_statement": ("loop", "for"),
    "enhanced_for_statement": ("loop", "for", "for-each"),
    "while_statement": ("loop", "while"),
    "do_statement": ("loop", "while", "do-while"),
    "continue_statement": ("continue",),
    "if_statement": ("if",),
    "ternary_expression": ("ternary",),
    "switch_expression": ("switch",),
    "try_statement": ("try",),
    "try_with_resources_statement": ("try",),
    "throw_statement": ("throw",),
    "return_statement": ("return",),
    "lambda_expression": ("lambda",),
    "import_declaration": ("import",),
    "array_creation_expression": ("list",),
    "array_initializer": ("list",),
}
_COLLECTIONS = {
    **dict.fromkeys(("List", "ArrayList", "LinkedList"), "list"),
    **dict.fromkeys(("Map", "HashMap", "TreeMap", "LinkedHashMap", "EnumMap"), "dictionary"),
}
_TYPES = {"class_declaration", "record_declaration", "enum_declaration", "interface_declaration"}
_VARIABLES = {"variable_declarator", "formal_parameter", "enhanced_for_statement", "resource"}
_SIMPLE = {f"{kind}_statement" for kind in ("expression", "return", "break", "continue", "throw", "yield", "assert")}
_Method = tuple[str, str, int]
"""Its class, its name, and how many parameters it has."""


@dataclass(frozen=True)
class _Scope:
    type: str = ""
    method: _Method | None = None
    in_loop: bool = False
    breaks_a_loop: bool = False
    variables: dict[str, str] = field(default_factory=dict)
    """The parameters and local variables so far, each with its type."""


def uses(sources: Mapping[str, str]) -> Iterator[Use]:
    files = {path: list(_walk(_parse(source))) for path, source in sources.items()}
    program = _Declarations([pair for nodes in files.values() for pair in nodes])
    calls: list[Call] = []
    for path, nodes in files.items():
        imports = [_imported(node) for node, _ in nodes if node.type == "import_declaration"]
        names = _Names(program, imports)
        for node, scope in nodes:
            if node.type in _VARIABLES and scope.method:
                scope.variables[_text(node, "name")] = _declared_type(node)
            row, _ = (node.child_by_field_name("name") or node).start_point
            here = Location(path, row + 1)
            yield from (Use(name, here, sure) for name, sure in _constructs(node, scope, program))
            yield from names.in_node(node, scope, here)
            if node.type == "method_invocation" and scope.method:
                calls += program.calls(node, scope, here)
    yield from recursion(calls)


def statements(source: str) -> Iterator[tuple[int, int, str]]:
    encoded = source.encode("utf-8", "replace")
    for node, scope in _walk(_parse(source)):
        if node.type in _SIMPLE and scope.method and not _is_the_result(node):
            start, end = (len(encoded[:at].decode()) for at in (node.start_byte, node.end_byte))
            if source[end - 1] == ";":
                yield start, end - 1, ""


def _is_the_result(statement: Node) -> bool:
    """Without the `return` that ends it, a method does not compile."""
    owner = statement.parent.parent if statement.parent else None
    return statement.type == "return_statement" and owner is not None and owner.type == "method_declaration"


def _parse(source: str) -> Node:
    return Parser(_JAVA).parse(source.encode("utf-8", "replace")).root_node


def _walk(root: Node) -> Iterator[tuple[Node, _Scope]]:
    """In the order of the text, and with no recursion: a long sum is a deep tree."""
    waiting = [(root, _Scope())]
    while waiting:
        node, scope = waiting.pop()
        yield node, scope
        if node.type in _TYPES:
            scope = _Scope(_text(node, "name"))
        elif node.type in ("method_declaration", "constructor_declaration"):
            scope = _Scope(scope.type, _signature(node, scope), variables=dict(scope.variables))
        elif "loop" in _CONSTRUCTS.get(node.type, ()):
            scope = replace(scope, in_loop=True, breaks_a_loop=True)
        elif node.type == "switch_expression":
            scope = replace(scope, breaks_a_loop=False)
        if node.type not in ("import_declaration", "package_declaration"):
            waiting += [(child, scope) for child in reversed(node.named_children)]


class _Declarations:
    """The types, methods and fields of the whole program."""

    def __init__(self, nodes: list[tuple[Node, _Scope]]) -> None:
        self.types = {_text(node, "name") for node, _ in nodes if node.type in _TYPES}
        self.methods = Counter(_signature(node, scope) for node, scope in nodes if node.type == "method_declaration")
        self.method_names = {name for _, name, _ in self.methods}
        self.starts = {owner for owner, name, _ in self.methods if name == "main"}
        self.fields: dict[str, str] = {}
        self.globals: set[tuple[str, str]] = set()
        self._owners = {(name, count): owner for owner, name, count in self.methods}
        for node, scope in nodes:
            if node.type in _VARIABLES and not scope.method:
                self.fields[_text(node, "name")] = _declared_type(node)
            if node.type in ("field_declaration", "local_variable_declaration") and not scope.method:
                modifiers = {word.type for child in node.children[:1] for word in child.children}
                # In a file with no class around it, every field is as good as static.
                if "final" not in modifiers and ("static" in modifiers or not scope.type):
                    self.globals |= {
                        (scope.type, _text(one, "name")) for one in node.children_by_field_name("declarator")
                    }

    def type_of(self, node: Node | None, scope: _Scope) -> str:
        """Of the object before a dot. A class's name stands for that class, as does `System.out`."""
        if node is None or node.type == "this":
            return scope.type
        if node.type == "object_creation_expression":
            return _type_name(node)
        parts = _dotted(node)
        if parts and (known := scope.variables.get(parts[-1]) or self.fields.get(parts[-1])):
            return known
        is_a_class = parts and (parts[0][0].isupper() or parts[0] in ("java", "javax", "super", *self.types))
        return "String" if node.type == "string_literal" else ".".join(parts) if is_a_class else UNKNOWN

    def calls(self, node: Node, scope: _Scope, here: Location) -> Iterator[Call]:
        receiver = node.child_by_field_name("object")
        owner, name, count = self.type_of(receiver, scope), _text(node, "name"), _count(node, "arguments")
        if (owner, name, count) in self.methods:
            # Which of two overloads is called depends on types, which the tree does not have.
            yield Call(scope.method, (owner, name, count), here, self.methods[owner, name, count] == 1)
        elif (name, count) in self._owners and (receiver is None or owner == UNKNOWN or owner in self.types):
            yield Call(scope.method, (self._owners[name, count], name, count), here, sure=False)


def _constructs(node: Node, scope: _Scope, program: _Declarations) -> Iterator[tuple[str, bool]]:
    plain = _CONSTRUCTS.get(node.type, ())
    yield from ((name, True) for name in plain)
    if "loop" in plain and scope.in_loop:
        yield "nested-loop", True
    elif node.type == "break_statement":
        # A switch needs its breaks; a rule against `break` is about leaving loops.
        yield "break", scope.breaks_a_loop or any(child.type == "identifier" for child in node.children)
    elif node.type == "method_declaration" and _text(node, "name") != "main":
        yield "function", True
    elif node.type in _TYPES and _text(node, "name") not in program.starts:
        yield "class", node.type != "enum_declaration"
    elif node.type == "constructor_declaration":
        yield "class", False
    elif node.type in ("type_identifier", "identifier") and _text(node) in _COLLECTIONS:
        yield _COLLECTIONS[_text(node)], _text(node) not in program.types
    elif node.type == "variable_declarator" and (scope.type, _text(node, "name")) in program.globals:
        yield "global", False  # One that is never changed serves as a constant.
    elif node.type in ("assignment_expression", "update_expression") and scope.method:
        *owner, name = _dotted(node.named_children[0]) or [""]
        is_field = bool(owner) or name not in scope.variables
        if is_field and (owner[-1] if owner and owner != ["this"] else scope.type, name) in program.globals:
            yield "global", True
    elif node.type == "array_type" and not _is_parameter_of_main(node, scope):
        yield "list", False  # It may only hold what `split` returns.


def _is_parameter_of_main(kind: Node, scope: _Scope) -> bool:
    in_main = scope.method is not None and scope.method[1] == "main"
    return in_main and kind.parent is not None and kind.parent.type == "formal_parameter"


class _Names:
    """The names in one file, spelt out in full by its imports."""

    def __init__(self, program: _Declarations, imports: list[list[str]]) -> None:
        self._program = program
        self._single = {parts[-1]: parts[:-1] for parts in imports}
        self._whole = [["java", "lang"], *(parts[:-1] for parts in imports[:50] if parts[-1] == "*")]

    def in_node(self, node: Node, scope: _Scope, here: Location) -> Iterator[Use]:
        if node.type == "import_declaration":
            yield from spellings(_imported(node), here)
        elif node.type == "object_creation_expression":
            yield from self._in_full(_type_name(node).split("."), here)
        elif node.type == "field_access" and (parts := _dotted(node)) and parts[0][0].isupper():
            yield from self._in_full(parts, here)
        elif node.type == "method_reference":
            yield from self._method(node.children[0], _text(node.children[-1]), scope, here)
        elif node.type == "method_invocation":
            yield from self._method(node.child_by_field_name("object"), _text(node, "name"), scope, here)

    def _method(self, receiver: Node | None, name: str, scope: _Scope, here: Location) -> Iterator[Use]:
        is_own = name in self._program.method_names
        owner = self._program.type_of(receiver, scope)
        if receiver is None and not is_own:
            yield from self._in_full([name], here)
        elif owner == UNKNOWN:
            yield from spellings([owner, name], here, sure=not is_own)
        elif not owner or owner in self._program.types:
            yield from spellings([owner, name], here, sure=False)
        else:
            yield from self._in_full([*owner.split("."), name], here)
            if owner in _COLLECTIONS:
                yield Use(f"{UNKNOWN}.{name}()", here)  # A variable may be declared as a List, and hold an ArrayList.

    def _in_full(self, parts: list[str], here: Location) -> Iterator[Use]:
        if parts[0] in self._program.types:
            yield from spellings(parts, here, sure=False)
            return
        for package in [self._single[parts[0]]] if parts[0] in self._single else self._whole:
            yield from spellings([*package, *parts], here)


def _text(node: Node, part: str = "") -> str:
    found = node.child_by_field_name(part) if part else node
    return (found.text or b"").decode("utf-8", "replace") if found else ""


def _count(node: Node, part: str) -> int:
    items = node.child_by_field_name(part)
    return sum(not item.is_extra for item in items.named_children) if items else 0


def _signature(method: Node, scope: _Scope) -> _Method:
    return scope.type, _text(method, "name"), _count(method, "parameters")


def _dotted(node: Node) -> list[str]:
    """The parts of `a.b.c`; empty for any other expression."""
    parts: list[str] = []
    while node.type == "field_access" and len(parts) < 10:
        parts.append(_text(node, "field"))
        node = node.children[0]
    is_name = node.type in ("identifier", "type_identifier", "this", "super") and _text(node)
    return [_text(node), *reversed(parts)] if is_name else []


def _type_name(node: Node) -> str:
    return _text(node, "type").partition("<")[0].strip() or UNKNOWN


def _declared_type(variable: Node) -> str:
    name = _type_name(variable.parent if variable.type == "variable_declarator" and variable.parent else variable)
    value = variable.child_by_field_name("value")
    if name == "var":
        return _type_name(value) if value and value.type == "object_creation_expression" else UNKNOWN
    return name


def _imported(declaration: Node) -> list[str]:
    words = (token.text for token in tokens(_text(declaration)) if token.kind == "name" or token.text == "*")
    return [word for word in words if word != "module"] or [UNKNOWN]
