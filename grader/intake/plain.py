"""A class with one folder, archive or file for each student, and how to tell it from one student's work."""

from collections import Counter
from collections.abc import Sequence

from grader.intake import names
from grader.intake.handin import Attempt, Handin, as_folder
from grader.intake.limits import Refusal
from grader.intake.platforms import Reading
from grader.intake.references import are_one_program, loose_sources
from grader.intake.tree import File, Folder, Node, Unread
from grader.languages.registry import COMPILED_SUFFIXES

_PROJECT_MARKS = {"src", "pom.xml", "build.gradle", "build.gradle.kts", "build.xml", "package.bluej"}
_PROJECT_FOLDERS = {"src", "lib", "test", "tests", "doc", "docs", "gradle", "venv", "env", "reports"}
_MOST_FILES_OF_ONE_PROGRAM = 20


def is_instructors(node: Node) -> bool:
    return isinstance(node, File) and names.is_instructors(node.name)


def inside(node: Node) -> Sequence[Node]:
    try:
        return node.children(1000) if isinstance(node, Folder) else ()
    except Refusal:
        return ()


def is_tooling(node: Node) -> bool:
    """An earlier run's output, or a virtual environment."""
    children = inside(node)
    listed = {child.name for child in children}
    if any(_may_hold_a_program(child) for child in children if child.name != "feedback.zip"):
        return False
    if node.name in ("venv", "env"):
        return "pyvenv.cfg" in listed
    only_pages = bool(listed) and all(name.endswith(".html") for name in listed)
    flat = not any(isinstance(child, Folder) and not names.is_clutter(child.name) for child in children)
    return ({"results.json", "grades.csv"} <= listed and flat) or (node.name == "reports" and only_pages)


def is_one_project(nodes: Sequence[Node]) -> bool:
    """In doubt it is a class, since merging students would be worse than splitting a project."""
    if any(names.is_archive(node.name) and not node.name.endswith(".jar") for node in nodes):
        return False
    usual = _PROJECT_FOLDERS | names.GENERATED_FOLDERS
    strange = [node for node in nodes if isinstance(node, Folder) and node.name.lower() not in usual]
    if any(node.name in _PROJECT_MARKS for node in nodes):
        return not any(map(_holds_a_program, strange))
    sources = [node for node in nodes if names.source_name(node.name)]
    if strange or not 0 < len(sources) <= _MOST_FILES_OF_ONE_PROGRAM:
        return False
    texts = loose_sources(sources)
    if len(sources) == 1:
        # A lone file is a class of one, unless it opens a file beside it.
        return any(
            f'{node.name}"' in text.replace("'", '"')
            for text in texts.values()
            for node in nodes
            if node not in sources
        )
    return len(texts) == len(sources) and are_one_program(texts)


def _holds_a_program(node: Node, depth: int = 0) -> bool:
    return _may_hold_a_program(node) or depth > 5 or any(_holds_a_program(child, depth + 1) for child in inside(node))


def read(nodes: Sequence[Node]) -> Reading:
    reading = Reading()
    work = [node for node in nodes if not isinstance(node, File) or _may_hold_a_program(node)]
    with_work = {_student(node) for node in work}
    for node in nodes:
        stray = isinstance(node, File) and not _may_hold_a_program(node)
        compiled = names.suffix_of(node.name) in COMPILED_SUFFIXES and _student(node).partition("$")[0] in with_work
        if isinstance(node, Unread) and node.escapes:
            reading.notes.append(f"{node.name} {node.reason}, so it was not read.")
        elif stray and (is_instructors(node) or compiled or _student(node) in with_work):
            reading.unclaimed.append(node)
        else:
            reading.handins.append(Handin(_student(node), (Attempt(as_folder(node)),)))
    return _with_namesakes_apart(reading)


def _with_namesakes_apart(reading: Reading) -> Reading:
    uses = Counter(handin.student for handin in reading.handins)
    for index, handin in enumerate(reading.handins):
        if uses[handin.student] > 1:
            reading.handins[index] = Handin(handin.attempts[0].files.name, handin.attempts)
    reading.notes += [
        f"{count} files or folders are named {student}. Each is graded apart, under its full name."
        for student, count in uses.items()
        if count > 1
    ]
    return reading


def _student(node: Node) -> str:
    return node.name if isinstance(node, Folder) else names.stem_of(node.name)


def _may_hold_a_program(file: Node) -> bool:
    return bool(names.source_name(file.name)) or names.is_archive(file.name)
