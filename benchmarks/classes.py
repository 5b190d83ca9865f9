"""Makes classes of any size from the project's own model-written programs."""

import re
import shutil
from itertools import cycle
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / "tests" / "programs"
# Run as they are, these would sleep, need a terminal or start a process, and flatter the comparison.
_NOT_FOR_A_SHELL_LOOP = re.compile(r"sleep|[cC]onsole\(\)|ProcessBuilder|exec\(|currentTimeMillis\(\) *[<-]")


def labelled(exercise: str) -> dict[Path, dict]:
    labels = yaml.safe_load((PROGRAMS / f"{exercise}.yaml").read_text(encoding="utf-8"))
    return {PROGRAMS / exercise / name: label for name, label in labels.items() if "status" not in label}


def java_answers_to(exercise: str) -> list[Path]:
    """From the class of an example that is graded by its solution."""
    sources = (PROGRAMS / "solutions" / exercise).glob("*/*.java")
    folders = {path.parent for path in sources}
    return sorted(folder for folder in folders if all(map(_suits_a_shell_loop, folder.glob("*.java"))))


def _suits_a_shell_loop(source: Path) -> bool:
    text = source.read_text(encoding="utf-8", errors="replace")
    return f"class {source.stem}" in text and not _NOT_FOR_A_SHELL_LOOP.search(text)


def java_treasure_hunts() -> list[Path]:
    """Correct and faulty ones that compile and end, each in one file that javac accepts as it is named."""
    chosen = []
    for folder, label in labelled("treasure-hunt").items():
        files = [path for path in folder.rglob("*") if path.is_file()]
        if (
            len(files) == 1
            and files[0].suffix == ".java"
            and "runs" not in label["fails"]
            and "needs_java" not in label
            and _suits_a_shell_loop(files[0])
        ):
            chosen.append(folder)
    return sorted(chosen, key=lambda folder: folder.name[::-1])


def make_class(folder: Path, size: int, programs: list[Path]) -> Path:
    """Each student's file differs, so no stored result can serve twice."""
    for number, program in zip(range(size), cycle(programs)):
        change(Path(shutil.copytree(program, folder / f"student-{number:05}")), f"student {number}")
    return folder


def change(student: Path, remark: str) -> None:
    with next(student.rglob("*.java")).open("a", encoding="utf-8") as source:
        source.write(f"\n// {remark}\n")
