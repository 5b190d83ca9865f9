"""The look for copies beside compare50 and copydetect, on IR-Plag.

The data set is by Karnalim, Budi, Toba and Joy (https://doi.org/10.15388/infedu.2019.15), and is no part of this
project: unpack it from https://github.com/oscarkarnalim/sourcecodeplagiarismdataset. Tune on tasks 1 to 4 only.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import venv
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from grader.decoding import decode
from grader.similar.pairs import Comparison
from grader.similar.work import Work

Scores = Mapping[tuple[int, int], float]
PARTS = {"1-4 (tuned on)": {1, 2, 3, 4}, "5-7": {5, 6, 7}, "all": set(range(1, 8))}


class Task(NamedTuple):
    original: Path
    independent: list[Path]
    copies: list[Path]

    @classmethod
    def read(cls, folder: Path) -> "Task":
        (original,), *others = (
            sorted((folder / part).rglob("*.java")) for part in ("original", "non-plagiarized", "plagiarized")
        )
        return cls(original, *others)

    def classes(self) -> list[list[Path]]:
        """All of its files, then a class for each copy. The original is first, and the copies last."""
        honest = [self.original, *self.independent]
        return [[*honest, *self.copies], *([*honest, copy] for copy in self.copies)]


def compared(files: Sequence[Path]) -> Comparison:
    return Comparison([Work(f"{at:03}", {file.name: decode(file.read_bytes())}) for at, file in enumerate(files)])


def scores_of(comparison: Comparison, flagged_only: bool = False) -> Scores:
    pairs = (pair for pair in comparison.pairs if pair.flagged or not flagged_only)
    return {(int(pair.one.student), int(pair.other.student)): pair.score for pair in pairs}


def peers(python: Path, classes: Sequence[Sequence[Path]]) -> dict[str, list[Scores]]:
    script, asked = Path(__file__).with_name("peers.py"), json.dumps(classes, default=str)
    said = json.loads(
        subprocess.run([python, script], input=asked, stdout=subprocess.PIPE, text=True, check=True).stdout
    )
    return {
        tool: [{tuple(map(int, pair.split())): score for pair, score in scores.items()} for scores in found]
        for tool, found in said.items()
    }


def auc(task: Task, scores: Scores) -> float:
    """How often a copy is nearer to the original than an independent program is. A tie counts half."""
    near = [scores.get((0, at), 0) for at in range(1, 1 + len(task.independent) + len(task.copies))]
    honest, copies = near[: len(task.independent)], near[len(task.independent) :]
    return mean((copy > other) + (copy == other) / 2 for copy in copies for other in honest)


def among_first_three(task: Task, scores: Scores) -> float:
    """The chance that the copy's pair is, if ties are broken at random."""
    size = len(task.independent) + 2
    own = scores.get((0, size - 1), 0)
    above = sum(score > own for score in scores.values())
    tied = sum(score == own for score in scores.values()) if own else size * (size - 1) // 2 - above
    return min(1, max(0, 3 - above) / tied)


def install_peers(folder: Path) -> Path:
    venv.create(folder, with_pip=True)
    python = folder / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    subprocess.run([python, "-m", "pip", "install", "-q", "compare50==1.2.15", "copydetect==0.5.0"], check=True)
    return python


def report(tasks: Mapping[int, Task], python: Path | None) -> None:
    measured: dict[str, dict[int, tuple[float, list[float]]]] = {}
    for number, task in tasks.items():
        ours = [compared(files) for files in task.classes()]
        tools = {"playgrade": list(map(scores_of, ours)), **(peers(python, task.classes()) if python else {})}
        for tool, (whole, *small) in tools.items():
            measured.setdefault(tool, {})[number] = auc(task, whole), [among_first_three(task, each) for each in small]
        flagged = sum((0, len(task.independent) + 1) in scores_of(each, True) for each in ours[1:])
        honest = sorted(scores_of(compared([task.original, *task.independent]), True))
        area, hits = measured["playgrade"][number]
        print(f"task {number}: AUC {area:.2f}, among the first three {mean(hits):.0%},", end=" ")
        print(f"{flagged} of {len(task.copies)} copies flagged; with no copy added: {honest}", flush=True)
    print("\n| Tasks | Tool | Mean AUC | Among the first three |\n|---|---|---:|---:|")
    for part, numbers in PARTS.items():
        for tool, found in measured.items() if numbers <= tasks.keys() else ():
            area, hits = mean(found[n][0] for n in numbers), mean(hit for n in numbers for hit in found[n][1])
            print(f"| {part} | {tool} | {area:.2f} | {hits:.0%} |")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.similar.ir_plag", description=__doc__)
    parser.add_argument("folder", type=Path, help="the one that holds case-01 to case-07")
    parser.add_argument("--tuning", action="store_true", help="only tasks 1 to 4, and no other tool")
    parser.add_argument("--peers", type=Path, help="a Python that has both other tools (default: install them)")
    arguments = parser.parse_args()
    numbers = range(1, 5 if arguments.tuning else 8)
    tasks = {number: Task.read(arguments.folder.resolve() / f"case-{number:02}") for number in numbers}
    with tempfile.TemporaryDirectory() as scratch:
        report(tasks, None if arguments.tuning else arguments.peers or install_peers(Path(scratch)))


if __name__ == "__main__":
    main()
