"""Plants a disguised copy of each program in its class, one at a time, and lists the pairs flagged with none added."""

import argparse
from collections import Counter
from dataclasses import replace
from pathlib import Path

from grader.intake import read_class
from grader.similar.pairs import Comparison
from grader.similar.work import Work
from tests.similar.disguise import disguised

DISGUISES = {
    "the same file": dict,
    "other names, comments, layout and order": disguised,
    "other wording too": lambda sources: disguised(sources, reword=True),
    "a spare function too": lambda sources: disguised(sources, reword=True, pad=True),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.similar.planted", description=__doc__)
    parser.add_argument("classes", nargs="+", type=Path, help="folders of students")
    planted, found = Counter(), Counter()
    for folder in parser.parse_args().classes:
        works = [Work(each.student, sources) for each in read_class(folder).handins if (sources := each.load().sources)]
        for pair in Comparison(works).pairs:
            if pair.flagged:
                print(f"{folder.name}: flagged {pair.one.student} and {pair.other.student}, {pair.score:.2f}")
        for work in works:
            for name, disguise in DISGUISES.items():
                try:
                    copy = replace(work, student="the copy", sources=disguise(work.sources))
                except SyntaxError:
                    continue
                together = any({work, copy} <= set(cluster) for cluster in Comparison([*works, copy]).clusters)
                planted[name] += 1
                found[name] += together
                if not together:
                    print(f"{folder.name}: missed {work.student} with {name}")
    for name in DISGUISES:
        print(f"| {name} | {found[name]} of {planted[name]} |")


if __name__ == "__main__":
    main()
