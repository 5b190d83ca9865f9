"""What a copier does to a program. It reads the text with other tools than the ones under test."""

import ast
import builtins
import random
import re

from grader.languages.java.syntax import _parse

_DECLARING = {"variable_declarator", "formal_parameter", "method_declaration", "enhanced_for_statement"}


def disguised(sources, seed=0, reword=False, pad=False):
    """Other names, comments and layout, and the functions in another order."""
    chance = random.Random(seed)
    disguise = {"py": _python, "java": _java}
    return {path: disguise[path.rpartition(".")[2]](text, chance, reword, pad) for path, text in sources.items()}


def _fresh(chance):
    return "".join(chance.choices("bcdfghklmnprstvz", k=7))


def _python(text, chance, reword, pad):
    tree = ast.parse(text)
    nodes = list(ast.walk(tree))
    own = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    own |= {node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
    names = {name: _fresh(chance) for name in sorted(own - {"self", *dir(builtins)})}
    for node in nodes:
        for field in ("id", "arg", "name"):
            if getattr(node, field, None) in names:
                setattr(node, field, names[getattr(node, field)])
        if isinstance(node, ast.Global):
            node.names = [names.get(name, name) for name in node.names]
        if reword and isinstance(node, ast.Constant) and isinstance(node.value, str) and " " in node.value:
            node.value = f"{_fresh(chance)} {_fresh(chance)}"
    places = [at for at, node in enumerate(tree.body) if isinstance(node, ast.FunctionDef)]
    for at, function in zip(places, [tree.body[at] for at in reversed(places)], strict=True):
        tree.body[at] = function
    tree.body = [node for node in tree.body if not (isinstance(node, ast.Expr) and ast.unparse(node)[0] in "'\"")]
    text = re.sub(r"(?m)^ +", lambda indent: "\t" * (len(indent[0]) // 4), ast.unparse(tree))
    padding = "def spare(a, b):\n\twhile b:\n\t\ta, b = b, a % b\n\treturn [a * k for k in range(7) if k & 1]\n"
    return f"# {_fresh(chance)}, all my own work\n{padding if pad else ''}{text}\n"


def _java(text, chance, reword, pad):
    root = _parse(text)
    own, waiting = set(), [root]
    while waiting:
        node = waiting.pop()
        waiting += node.children
        if node.type in _DECLARING:
            own.add(node.child_by_field_name("name").text.decode())
    names = {name: _fresh(chance) for name in sorted(own - {"main", "run", "length", "toString"})}

    def written(node):
        word = node.text.decode()
        if node.type.endswith("comment"):
            return ""
        if node.type == "string_literal" and reword and " " in word:
            return f'"{_fresh(chance)} {_fresh(chance)}"'
        if node.type == "string_literal" or not node.children:
            is_member = node.prev_sibling and node.prev_sibling.type == "." and node.parent.type == "method_invocation"
            return (word if is_member else names.get(word, word)) + ("\n" if word in (";", "{", "}") else "")
        parts = [written(child) for child in node.children]
        if node.type == "class_body":
            spare = "static int spare(int a, int b) { while (b != 0) { int t = a % b; a = b; b = t; } return a; }\n"
            parts = [parts[0], f"// {_fresh(chance)} wrote this\n", spare * pad, *reversed(parts[1:-1]), parts[-1]]
        return " ".join(parts)

    return written(root)
