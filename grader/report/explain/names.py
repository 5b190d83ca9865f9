"""For an unknown name, the import that is missing or the name that was probably meant."""

import re

from grader.result import ProgramError

_UNKNOWN = re.compile(r"symbol: +\w+ (\w+)|^package (\w+) does not exist|^name '(\w+)' is not defined")
_NOT_CODE = re.compile(r'"(?:\\.|[^"\\\n])*"?|\'(?:\\.|[^\'\\\n])*\'?|//.*|#.*|/\*[\s\S]*?(?:\*/|\Z)')
_JAVA_IMPORTS = {
    **dict.fromkeys(("Scanner", "Random", "List", "ArrayList", "Arrays", "Collections"), "java.util"),
    **dict.fromkeys(("Map", "HashMap", "Set", "HashSet", "InputMismatchException"), "java.util"),
    **dict.fromkeys(("BufferedReader", "InputStreamReader", "IOException", "File"), "java.io"),
    **dict.fromkeys(("ThreadLocalRandom", "TimeUnit"), "java.util.concurrent"),
}
_JAVA_NAMES = (
    *("String", "System", "Math", "Thread", "Scanner", "Random", "true", "false", "int", "abs", "next", "sleep"),
    *("println", "nextInt", "nextLine", "charAt", "equals", "equalsIgnoreCase", "toUpperCase", "toLowerCase"),
)
_PYTHON_MODULES = ("random", "math", "time", "sys", "os")
_PYTHON_NAMES = ("True", "False", "None", "print", "input", "int", "str", "abs", "range", "len")


def suggestion(error: ProgramError, source: str) -> str:
    unknown = _UNKNOWN.search(error.message)
    java = error.kind.startswith("compiler.")
    if not unknown or not (java or error.kind == "NameError"):
        return ""
    name = unknown[1] or unknown[2] or unknown[3]
    code = _NOT_CODE.sub(" ", source)
    if java and re.search(r"symbol: +method [A-Z]", error.message) and _is_a_class(name, code):
        return f"`{name}` is a class, not a method. Making an object of it takes the word `new`."
    if java and name in _JAVA_IMPORTS:
        return (
            f"Java does not know `{name}` until it is imported. Add `import {_JAVA_IMPORTS[name]}.{name};` "
            "at the top of the file."
        )
    if not java and name in _PYTHON_MODULES and re.search(rf"\b{name}\.\w", source):
        return f"Python does not know `{name}` until it is imported. Add `import {name}` at the top of the file."
    if not java and _is_defined_further_down(name, error, source):
        return f"`{name}` is defined further down, and Python has not got that far. A `def` must run before its call."
    if _is_declared(name, code):
        return ""
    own = [word for word in dict.fromkeys(re.findall(r"\w+", code)) if word.lower() == name.lower()]
    known = [
        *(word for word in own[:9] if _is_declared(word, code)),
        *(_JAVA_NAMES if java else _PYTHON_NAMES),
    ]
    # `scanner.next()` with no such variable wants a declaration, not the class `Scanner`.
    if name in ("scanner", "random") and "symbol:   class" not in error.message:
        return ""
    meant = next((word for word in known if word != name and word.lower() == name.lower()), None)
    return f"`{name}` is unknown here, and capital letters count. Did you mean `{meant}`?" if meant else ""


def _is_a_class(name: str, code: str) -> bool:
    return name in _JAVA_IMPORTS or bool(re.search(rf"\bclass +{name}\b", code))


def _is_defined_further_down(name: str, error: ProgramError, source: str) -> bool:
    defined = re.search(rf"^def +{name}\b", source, re.MULTILINE)
    if not defined or len({frame.file for frame in error.frames}) != 1:
        return False
    return error.frames[-1].line <= source.count("\n", 0, defined.start())


def _is_declared(name: str, code: str) -> bool:
    after_type = rf"\b(?:int|double|long|char|boolean|void|def|[A-Z]\w*)(?:\[\])* +{name}\b"
    return bool(re.search(rf"{after_type}|\b{name} *=(?!=)", code))
