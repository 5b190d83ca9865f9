"""Scores classes with compare50 and copydetect, each with its defaults. It runs in an environment that has both.

It reads a JSON list of classes, each a list of files, and prints each tool's scores by `"first second"` place.
"""

import json
import sys
from functools import cache
from itertools import combinations
from pathlib import Path

import compare50
import compare50._api
import compare50.passes
from copydetect import CodeFingerprint, compare_files, defaults


def by_compare50(files):
    """It ranks by its first pass, `structure`."""
    ranking = compare50.passes.structure
    prepare = compare50._data.Preprocessor(ranking.preprocessors)
    works = [compare50.Submission(Path(file).parent, [Path(file).name], preprocessor=prepare) for file in files]
    place = {work.id: at for at, work in enumerate(works)}
    with compare50._api.progress_bar(disable=True):
        ranked = compare50.rank(works, [], set(), ranking, n=len(files) ** 2)
    return {"{} {}".format(*sorted((place[each.sub_a.id], place[each.sub_b.id]))): each.score for each in ranked}


@cache
def fingerprint(file):
    window = defaults.GUARANTEE_THRESHOLD - defaults.NOISE_THRESHOLD + 1
    return CodeFingerprint(file, defaults.NOISE_THRESHOLD, window, encoding="latin-1")


@cache
def overlap(one, other):
    """Its report shows a pair if either file's share is high enough."""
    return float(max(compare_files(fingerprint(one), fingerprint(other))[1]))


def by_copydetect(files):
    return {f"{one} {other}": overlap(files[one], files[other]) for one, other in combinations(range(len(files)), 2)}


if __name__ == "__main__":
    compare50._api.Executor = compare50._api.FauxExecutor
    classes = json.load(sys.stdin)
    tools = {"compare50": by_compare50, "copydetect": by_copydetect}
    json.dump({name: [tool(files) for files in classes] for name, tool in tools.items()}, sys.stdout)
