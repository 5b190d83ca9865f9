"""docs/referees.md: its examples work, and it leaves nothing out."""

import doctest
import inspect
import re
from dataclasses import fields

from grader import api
from tests.support import ROOT, exercise, grade_text, program_of

PAGE = (ROOT / "docs" / "referees.md").read_text(encoding="utf-8")
PIG = ROOT / "examples" / "exercises" / "pig"


def blocks(kind):
    return re.findall(rf"```{kind}\n(.*?)```", PAGE, re.DOTALL)


def test_the_referee_on_the_page_works(tmp_path):
    code = blocks("python")[0]
    (tmp_path / "referee.py").write_text(code, encoding="utf-8")
    (tmp_path / "playgrade.yaml").write_text(
        "name: sum\nreferee: referee.py\nchecks: [{id: total, points: 1}]\n"
        "findings: {total-wrong: {title: Wrong, message: 'It is not {total}.'}}",
        encoding="utf-8",
    )
    dice = "from random import *\ndice = [randint(1, 6) for _ in range(int(input()))]\nprint(dice, %s(dice))"
    assert [grade_text(dice % total, "python", tmp_path).score for total in ("sum", "max")] == [1, 0]


def test_the_examples_give_what_they_show():
    spec = exercise(PIG).spec
    with program_of((PIG / "reference/python/pig.py").read_text(encoding="utf-8"), "python", PIG) as program:
        names = {**vars(api), "program": program, "spec": spec, "verdict": api.Verdict(spec)}
        examples = doctest.DocTestParser().get_doctest("\n".join(blocks("pycon")), names, "referees.md", None, 0)
        outcome = doctest.DocTestRunner().run(examples)
    assert (outcome.failed, outcome.attempted > 20) == (0, True)


def test_every_name_is_described():
    members = [name for each in (api.Verdict, api.Program) for name in vars(each) if not name.startswith("_")]
    names = {*api.__all__, *members, *(field.name for field in fields(api.Plan))} - {"close"}
    assert [name for name in sorted(names) if not re.search(rf"`{name}[`(]|>>> {name}\b", PAGE)] == []


def test_every_name_has_an_example_on_the_page_or_in_its_docstring():
    def has_example(name):
        below_summary = (inspect.getdoc(getattr(api, name)) or "").partition("\n\n")[2]
        is_ours = getattr(getattr(api, name), "__module__", "").startswith("grader.")
        return re.search(rf"\b{name}\b", "".join(blocks("pycon"))) or (
            is_ours and re.search(r">>> |\w\(", below_summary)
        )

    assert [name for name in api.__all__ if not has_example(name)] == []
