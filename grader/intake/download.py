"""Finds the students in a folder or a download."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from grader.errors import UserError
from grader.intake import names, plain
from grader.intake.handin import Download, Handin, own_work
from grader.intake.limits import Allowance, Refusal
from grader.intake.platforms import Reading, blackboard, brightspace, canvas, gradescope, moodle
from grader.intake.tree import File, Folder, Node, OnDisk, Unread, on_disk

# The most distinctive names come first, which settles a tie.
_PLATFORMS = {
    "gradescope": gradescope.read,
    "moodle": moodle.read,
    "blackboard": blackboard.read,
    "brightspace": brightspace.read,
    "canvas": canvas.read,
}
_MOST_SECTIONS = 12
_WAY_OUT = "Give the platform's zip, or a folder with one folder, archive or source file for each student."


def read_class(path: Path, ignore: Collection[Path]) -> Download:
    if not path.exists():
        raise UserError(f"{path} does not exist. {_WAY_OUT}")
    try:
        download = _read(path.resolve(), {each.resolve() for each in ignore})
    except Refusal as refusal:
        raise UserError(f"{path} {refusal}. {_WAY_OUT}") from refusal
    if not download.handins:
        raise UserError(f"{path} holds no submissions. {_WAY_OUT}")
    return replace(download, handins=_with_unique_students(download.handins))


def _read(path: Path, ignore: Collection[Path]) -> Download:
    top = on_disk(path)
    if isinstance(top, File) and names.source_name(top.name):
        return _single(path)
    root = top if isinstance(top, Folder) else _open(top)
    nodes = _listed(root, ignore)
    if download := _from_a_platform(root, nodes, ignore):
        return download
    if root is not top:
        nodes = _unwrapped(nodes)
    if plain.is_one_project(nodes) or (root is not top and _has_one_program(nodes)):
        return _single(path)
    reading = plain.read(nodes)
    if len(reading.handins) <= _MOST_SECTIONS and (sections := [node for node in nodes if _looks_like_a_class(node)]):
        if whole := _of_sections(path, sections, [node for node in nodes if node not in sections], ignore):
            return whole
        reading.notes += [
            f"{node.name} counts as one student, though its files are named like a platform's download. "
            "If it is one, grade it by itself, with an --out folder of its own."
            for node in sections
        ]
    clones = sum(any(child.name == ".git" for child in plain.inside(node)) for node in nodes)
    return _finished("repositories" if clones > len(reading.handins) / 2 else "folder", reading)


def _open(file: Node) -> Folder:
    from grader.intake.archives import open_download

    if not isinstance(file, File) or not isinstance(file.content, OnDisk):
        raise Refusal("is not an ordinary file")
    if not names.is_archive(file.name) and not file.content.read(4).startswith((b"PK", b"Rar!", b"7z")):
        raise Refusal("is not a folder, an archive or a program")
    return open_download(file.content.path)


def _listed(folder: Folder, ignore: Collection[Path]) -> list[Node]:
    def path_of(node: Node) -> Path | None:
        return folder.path / node.name if folder.path else None

    return [
        node
        for node in folder.children()
        if (not names.is_clutter(node.name) or _is_a_students(node))
        and path_of(node) not in ignore
        and not plain.is_tooling(node)
    ]


def _is_a_students(hidden: Node) -> bool:
    """A name can begin with a dot, as in `. Okafor_7312_assignsubmission_file`, and so can an escape."""
    if isinstance(hidden, Unread) and hidden.escapes:
        return True
    return not hidden.name.startswith("._") and bool(moodle.parse(hidden.name) or blackboard.parse(hidden.name))


def _likeliest(nodes: Sequence[Node]) -> tuple[str, Reading]:
    """The platform that explains the most files, since a student may give their own file any name."""
    readings = [(platform, reading) for platform, read in _PLATFORMS.items() if (reading := read(nodes)).handins]
    return min(readings, key=lambda pair: len(pair[1].unclaimed), default=("", Reading()))


def _from_a_platform(
    folder: Folder, nodes: Sequence[Node], ignore: Collection[Path], depth: int = 0
) -> Download | None:
    platform, reading = _likeliest(nodes)
    if reading.handins:
        others = plain.read(reading.unclaimed)
        if strangers := [handin.student for handin in others.handins]:
            others.notes.append(
                f"Not named as {platform.title()} names its files, and so graded under these names: {_some(strangers)}."
            )
        # Brightspace calls its zip `Lab 1 Download Sep 15, 2026 900 AM`.
        title = reading.assignment or folder.name.rpartition(" Download ")[0]
        whole = Reading(reading.handins + others.handins, others.unclaimed, reading.notes + others.notes, title)
        return _finished(platform, whole)
    # Unpacking adds a folder around a download, and Gradescope has one of its own.
    rest = [node for node in nodes if not plain.is_instructors(node)]
    if len(rest) != 1 or depth == 3:
        return None
    if isinstance(only := rest[0], File) and names.is_archive(only.name):
        try:
            only = _open(only)
        except Refusal:
            return None
    if not isinstance(only, Folder) or not plain.inside(only):
        return None
    inner = _from_a_platform(only, _listed(only, ignore), ignore, depth + 1)
    # One student's folder may hold a file that they fetched back from Canvas.
    return None if inner and inner.platform == "canvas" and len(inner.handins) == 1 else inner


def _looks_like_a_class(node: Node) -> bool:
    """Within one student's limits, since that is what it usually is."""
    folder = node
    try:
        if isinstance(node, File) and names.suffix_of(node.name) == ".zip":
            from grader.intake.archives import open_archive

            folder = open_archive(node, Allowance())
        return len(_likeliest(_unwrapped(list(plain.inside(folder))))[1].handins) > 1
    except Refusal:
        return False


def _of_sections(
    path: Path, sections: Sequence[Node], rest: Sequence[Node], ignore: Collection[Path]
) -> Download | None:
    """Several sections' downloads in one folder are one class, together with any work that came by other ways."""
    try:
        folders = [node if isinstance(node, Folder) else _open(node) for node in sections]
        parts = [part for folder in folders if (part := _from_a_platform(folder, _listed(folder, ignore), ignore))]
    except Refusal:
        return None
    handins, others = [handin for part in parts for handin in part.handins], plain.read(rest)
    # One student's own files can be named like a download.
    if len(parts) < len(sections) or len(handins) <= 2 * len(others.handins):
        return None
    listing = _some([node.name for node in sections])
    if len({part.platform for part in parts}) > 1 or len({handin.student for handin in handins}) < len(handins):
        raise UserError(
            f"{path} holds downloads that are not the sections of one class: {listing}. "
            "Grade each by itself, with an --out folder of its own."
        )
    notes = [f"Read as one class: {listing}.", *(note for part in parts for note in part.notes), *others.notes]
    title = parts[0].assignment if len({part.assignment for part in parts}) == 1 else ""
    return _finished(parts[0].platform, Reading(handins + others.handins, others.unclaimed, notes, title))


def _unwrapped(nodes: list[Node]) -> list[Node]:
    """Zipping a class's folder puts that folder around it."""
    rest = [node for node in nodes if not plain.is_instructors(node)]
    if len(rest) == 1 and isinstance(rest[0], Folder) and rest[0].name != "src":
        return _unwrapped(_listed(rest[0], ()))
    return nodes


def _has_one_program(nodes: Sequence[Node]) -> bool:
    kinds = [
        bool(names.source_name(node.name))
        for node in nodes
        if isinstance(node, Folder) or names.is_archive(node.name) or names.source_name(node.name)
    ]
    return kinds == [True]


def _single(path: Path) -> Download:
    note = f"{path.name} is one student's work and not a class, so it is graded as one submission."
    return Download("single", [own_work(path)], [note])


def _finished(platform: str, reading: Reading) -> Download:
    notes = list(reading.notes)
    if reading.unclaimed:
        notes.append(f"Not taken for a student's work: {_some([node.name for node in reading.unclaimed])}.")
    return Download(platform, reading.handins, notes, reading.assignment)


def _some(items: Sequence[str]) -> str:
    return ", ".join(items[:20]) + (f" and {len(items) - 20:,} more" if len(items) > 20 else "")


def _with_unique_students(handins: Sequence[Handin]) -> list[Handin]:
    taken = {handin.student for handin in handins}
    seen: Counter[str] = Counter()
    unique = []
    for handin in sorted(handins, key=lambda handin: handin.student):
        name = handin.student
        seen[name] += 1
        if seen[name] > 1:
            while (student := f"{name} ({seen[name]})") in taken:
                seen[name] += 1
            taken.add(student)
            handin = replace(handin, student=student)
        unique.append(handin)
    return unique
