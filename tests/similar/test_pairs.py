"""Which pairs are flagged, and why."""

import doctest
from dataclasses import replace
from pathlib import Path

import pytest

from grader.intake import Handin, read_one
from grader.result import Identity
from grader.similar import grids, owners, traces
from grader.similar.pairs import Comparison
from grader.similar.passages import Evidence
from grader.similar.work import Given, Work
from tests.similar.disguise import disguised
from tests.similar.honest import honest_programs

REFERENCES = Path(__file__).parents[2] / "reference"
CLASS = [Work(f"s{at:02}", {"game.py": text}) for at, text in enumerate(honest_programs(20))]
MAZE = ["########", "#S..#..#", "#.#.##.#", "#.#....#", "#.####.#", "#...#.E#", "########"]


def reference(language, exercise="maze-robot"):
    return Work("ada", read_one(REFERENCES / exercise / language).sources)


def flagged(works, given=None):
    return [(pair.one.student, pair.other.student) for pair in Comparison(works, given).pairs if pair.flagged]


def evidence_for(one, other, rest=CLASS[2:]):
    comparison = Comparison([one, other, *rest])
    return Evidence(comparison, next(pair for pair in comparison.pairs if {pair.one, pair.other} == {one, other}))


def with_text(work, text):
    return replace(work, sources={"game.py": work.sources["game.py"] + text})


@pytest.mark.parametrize("language", ["java", "python"])
@pytest.mark.parametrize("further", [{}, {"reword": True, "pad": True}])
@pytest.mark.parametrize("rest", [[], CLASS], ids=["alone", "in a class"])
def test_a_disguise_hides_nothing(language, further, rest):
    source = reference(language)
    assert flagged([source, Work("bo", disguised(source.sources, **further)), *rest]) == [("ada", "bo")]


def test_a_formatter_changes_no_trace_of_code():
    plain = "for a, b in pairs:\n    if a > b: x = [a, b]; y = f(a)\n    total = a + b\n"
    formatted = "for (a, b) in pairs:\n  if (a > b):\n    x = [\n a,\n b,\n ]\n    y = f(a)\n  total = (a +\n b)\n"
    one, other = (traces.traces_of(Work("", {"a.py": text}))["code"] for text in (plain, formatted))
    assert one == other and len(one) > 10


@pytest.mark.parametrize("size", [2, 5, 30, 150])
def test_a_class_of_honest_short_programs_has_no_flag(size):
    for seed in range(max(1, 30 // size)):
        assert not flagged([Work(str(at), {"a.py": text}) for at, text in enumerate(honest_programs(size, seed))])


def test_the_same_short_file_is_flagged_but_not_a_trivial_one():
    assert flagged([*CLASS, Work("twin", CLASS[3].sources)]) == [("s03", "twin")]
    assert not flagged([Work(name, {"a.py": "name = input('Name: ')\nprint('Hello', name)\n"}) for name in "ab"])


def test_what_the_starter_or_much_of_the_class_has_counts_for_nothing():
    (starter,) = reference("python").sources.values()
    two = [with_text(work, starter) for work in CLASS[:2]]
    assert flagged([*two, *CLASS[2:]]) == [("s00", "s01")]
    assert not flagged([*two, *CLASS[2:]], Given(starters=[{"a.py": starter}]))
    assert not flagged([*two, *CLASS[2:]], Given(texts=[f"Begin with:\n```python\n{starter}```\n"]))
    assert not flagged([with_text(work, starter) for work in CLASS])


@pytest.mark.parametrize("size", [20, 100])
def test_copies_of_one_source_are_one_cluster(size):
    source = reference("python").sources
    copies = [Work(f"copy{seed}", disguised(source, seed)) for seed in range(6)]
    copies = [
        replace(each, sources={**each.sources, "own.py": text})
        for each, text in zip(copies, honest_programs(6, 9), strict=True)
    ]
    rest = [Work(f"s{at}", {"a.py": text}) for at, text in enumerate(honest_programs(size))]
    assert Comparison([*copies, *rest]).clusters == [copies]


def test_earlier_programs_are_compared_with_the_class_and_not_with_each_other():
    old = [replace(reference("java"), student=name, origin="earlier") for name in ("2024/a", "2024/b")]
    assert not flagged([*CLASS, *old])
    assert flagged([*CLASS, *old, reference("java")]) == [("ada", "2024/a"), ("ada", "2024/b")]


def test_the_work_grows_with_the_class_and_not_with_its_square():
    works = [Work(str(at), {"a.py": text}) for at, text in enumerate(honest_programs(400))]
    assert Comparison(works).scored < 20 * len(works)


def test_odd_wording_and_a_rare_mistake_are_reasons():
    one, other = (
        replace(with_text(work, "print('You have excaped the dredful cave')\n"), mistakes={"edge": "Ends at the edge"})
        for work in CLASS[:2]
    )
    quotes = {reason.kind: reason.quotes for reason in evidence_for(one, other).reasons}
    assert quotes["wording"] == ["'You have excaped the dredful cave'"]
    assert quotes["mistakes"] == ["Ends at the edge"]
    assert evidence_for(one, other).pair.score > evidence_for(*CLASS[:2]).pair.score + 0.2


def test_a_maze_is_known_in_other_symbols_and_in_a_data_file():
    as_numbers = [[int(cell == "#") for cell in row] for row in MAZE]
    one = with_text(CLASS[0], f"maze = {as_numbers}\n")
    same, mirrored = (replace(CLASS[1], data={"maze.txt": "\n".join(row[::step] for row in MAZE)}) for step in (1, -1))
    assert "board" in [reason.kind for reason in evidence_for(one, same).reasons]
    assert "board" not in [reason.kind for reason in evidence_for(one, mirrored).reasons]


def test_a_moved_function_has_one_passage_number_on_both_sides():
    first = "def gcd(a, b):\n    while b:\n        a, b = b, a % b\n    return abs(a) or 17\n"
    second = "def fib(n):\n    seen = {0: 0, 1: 1}\n    return [seen[k] ** 3 for k in seen if k & n]\n"
    one, other = Work("ada", {"a.py": f"{first}{second}print(3)\n"}), Work("bo", {"b.py": f"x = 9\n{second}{first}"})
    left, right = (
        [line.passage for line in next(iter(side.files.values()))] for side in evidence_for(one, other).sides()
    )
    assert (left, right) == ([1, 1, 1, 1, 2, 2, 2, 0], [0, 2, 2, 2, 1, 1, 1, 1])


@pytest.mark.parametrize("suffix", [".py", ".java"])
def test_junk_is_compared_like_anything_else(suffix):
    junk = {f"a{suffix}": "'\\" * 60_000, f"b{suffix}": ")}(" * 9 + 'def "\ud83d /*', f"c{suffix}": ""}
    evidence = evidence_for(Work("ada", junk), Work("bo", junk))
    assert [side.files.keys() for side in evidence.sides()] == [junk.keys()] * 2


def test_a_mark_that_many_share_makes_no_group():
    hidden = [Handin(f"p{n}", identity=Identity("Participant", {"moodle": str(n)})) for n in range(3)]
    section = [Handin(f"s{n}") for n in range(10)]
    team = [Handin(name, identity=Identity(name, {"moodle": "77"})) for name in ("Ada", "Bo")]
    marks = owners.owners_of([*hidden, *section, *team], lambda student: ["Monday"])
    assert [(a, b) for a in marks for b in marks if a < b and marks[a] & marks[b]] == [("Ada", "Bo")]


@pytest.mark.parametrize("module", [grids, owners, traces])
def test_examples_give_what_they_show(module):
    failed, attempted = doctest.testmod(module)
    assert attempted and not failed
