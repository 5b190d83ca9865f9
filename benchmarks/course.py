"""A class as an instructor gets it from Blackboard, with late work and points by hand. The students are made up."""

import zipfile
from pathlib import Path

from benchmarks.classes import labelled

_SPEC = """\
extends: treasure-hunt
checks:
  - {id: style, title: Names and layout, points: 2, by_hand: true}
  - {id: comments, title: Comments, points: 1, by_hand: true}
"""
_FIRST = "Ada Bo Chidi Dara Emil Farah Gus Hana Ivo Jun Kofi Lena Mateo Nia Omar Pia Quinn Rosa Sami Tove Uma Vik Wen"
_LAST = "Lima Novak Okafor Byrne Strand Haddad Meyer Sato Petrov Park Mensah Vogel Rojas Walker Aziz Berg Doyle Costa "
_LAST += "Virtanen Lund Rao Singh Zhao Kaya Moreau"
_PROGRAMS = 41
_LATE_EVERY = 9


def make_course(folder: Path, size: int) -> list[str]:
    """Returns the arguments of `grade`, to be run in `folder`. The roster's last student hands in nothing."""
    labels = labelled("treasure-hunt")
    programs = [files[0] for each in labels if len(files := list(each.rglob("*"))) == 1 and _is_quick(labels[each])]
    programs = sorted(programs, key=lambda path: path.parent.name[::-1])[:_PROGRAMS]
    roster = ["Last Name,First Name,Username,Treasure Hunt [Total Pts: 13 Score] |5501"]
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(folder / "download.zip", "w") as download:
        for number in range(size):
            first, last, program = (each[number % len(each)] for each in (_FIRST.split(), _LAST.split(), programs))
            username = f"{first[0]}{last}{number}".lower()
            roster.append(f"{last},{first},{username},")
            time = "2026-03-03-08-12-40" if number % _LATE_EVERY == 2 else f"2026-03-02-21-{number % 60:02}-07"
            if number < size - 1:
                download.write(program, f"Treasure Hunt_{username}_attempt_{time}_{program.name}")
    (folder / "gradebook.csv").write_text("\n".join(roster) + "\n", encoding="utf-8")
    (folder / "lab4.yaml").write_text(_SPEC, encoding="utf-8")
    late = ["--due", "2026-03-02 23:59", "--late", "10%/day"]
    return ["download.zip", "--exercise", "lab4.yaml", "--roster", "gradebook.csv", *late]


def _is_quick(label: dict) -> bool:
    return "needs_java" not in label and label.get("diagnosis") != "endless-loop"
