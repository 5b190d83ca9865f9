"""Handouts and starters follow their spec, and starting never costs a student any work."""

import runpy
from pathlib import Path
from xml.etree import ElementTree

import pytest

from grader.errors import UserError
from grader.grading.exercise import load_exercise
from grader.kit.template import handout_files, start, starter_files
from grader.spec.load import builtin_names, load_spec

ROOT = Path(__file__).parent.parent
OWN_SPEC = """\
format: 1
name: greeter
title: Greeter
checks:
  - id: runs
    title: Runs
    points: 1
  - id: greets
    title: Greets by name
    points: 2.5
    rule: It greets a | b.
    transcript: |
      Name? «Ada»
      Hello, Ada!
"""


def variant(folder, lines):
    path = folder / "playgrade.yaml"
    path.write_text(f"format: 1\nname: mine\nextends: treasure-hunt\n{lines}\n", encoding="utf-8")
    return load_exercise(path).spec


def own_exercise(folder, template_files):
    (folder / "playgrade.yaml").write_text(OWN_SPEC, encoding="utf-8")
    for name, content in template_files.items():
        path = folder / "template" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return load_spec(folder)


def handout(spec):
    return handout_files(spec)["README.md"].decode()


@pytest.mark.parametrize("exercise", builtin_names())
def test_rendered_copies_are_in_step(exercise):
    copies = runpy.run_path(str(ROOT / "scripts" / "render_handouts.py"))["rendered_copies"](exercise)
    stale = [path for path, content in copies.items() if path.read_bytes().splitlines() != content.splitlines()]
    assert copies
    assert not stale, "run scripts/render_handouts.py"


@pytest.mark.parametrize("exercise", builtin_names())
def test_handout_states_every_check_and_that_wording_counts(exercise):
    spec = load_exercise(exercise).spec
    text = handout(spec)
    for check in spec.checks:
        assert f"| `{check.id}` | {'+' * check.bonus}{check.points:g} " in text
    assert "Wording counts" in text
    assert "«" not in text


def test_handout_figure_and_starters_follow_a_larger_cave(tmp_path):
    spec = variant(tmp_path, "settings: {edge: 7, chest_edge: 6}")
    text = handout(spec)
    assert "15 × 15" in text
    assert "leaves -7..7" in text
    assert "Manhattan distance to chest: 12\n" in text
    figure = ElementTree.fromstring(handout_files(spec)["cave.svg"])
    assert list(figure.itertext()).count("-7") == 2
    assert b"EDGE = 7" in starter_files(spec, "java")["TreasureHunt.java"]


def test_handout_follows_the_points(tmp_path):
    text = handout(variant(tmp_path, "checks: [{id: sample-win, points: 0}, {id: sample-lose, points: 0}]"))
    assert "| **Total** | **8** |" in text
    assert "Wording is not scored" in text
    assert "near miss" not in text


def test_rewording_happens_once_and_spares_code_links_and_ids(tmp_path):
    spec = variant(
        tmp_path,
        "replace:\n  chest: old chest\n  cave: sea cave\n  main: chief\n  text: words\n"
        """  "Welcome to treasure hunt!": '¡Hola, "pirata"!'""",
    )
    text = handout(spec)
    assert "Manhattan distance to old chest: 5" in text
    assert "deep in a sea cave" in text
    assert "old old" not in text
    assert "](cave.svg)" in text
    assert "half of `chest`" in text
    assert b"C: the old chest, at (2, 3)</text>" in handout_files(spec)["cave.svg"]
    starter = starter_files(spec, "python")["treasure_hunt.py"].decode()
    assert "def main():" in starter
    assert "Place the old chest" in starter
    assert r'print("¡Hola, \"pirata\"!")' in starter


def test_an_exercise_without_a_template_gets_a_handout_from_its_spec(tmp_path):
    spec = own_exercise(tmp_path, {})
    assert [path.name for path in start(spec, None, tmp_path / "work")] == ["README.md", "playgrade.yaml"]
    assert load_spec(tmp_path / "work").checks == spec.checks
    assert "Name? Ada\nHello, Ada!" in handout(spec)
    assert "| `greets` | 2.5 | It greets a \\| b. |" in handout(spec)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_template_reads_the_same_however_it_was_saved(tmp_path, encoding):
    spec = own_exercise(tmp_path, {"README.md.j2": "# {{ spec.title }}\r\nCafé\r\n".encode(encoding)})
    assert handout(spec) == "# Greeter\nCafé\n"


def test_other_files_are_copied_as_they_are_and_clutter_is_not(tmp_path):
    picture = b"\x89PNG\r\n{{ \xff"
    files = {"img/a.png": picture, ".DS_Store": "", "java/A.java": "int[][] a = {{1}};", "java/A.class": ""}
    spec = own_exercise(tmp_path, files)
    assert handout_files(spec).keys() == {"README.md", "img/a.png"}
    assert handout_files(spec)["img/a.png"] == picture
    assert starter_files(spec, "java") == {"A.java": b"int[][] a = {{1}};"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{{ spec.settings.edge }}", "edge"),
        ("{% if %}", "expression"),
        ("{{ sample('nope') }}", "'nope' has no sample run"),
        ("{{ spec.__class__.__name__ }}", "unsafe"),
    ],
)
def test_a_broken_template_is_named_with_its_line(tmp_path, line, cause):
    spec = own_exercise(tmp_path, {"README.md.j2": f"# Title\n{line}\n"})
    with pytest.raises(UserError, match=rf"README\.md\.j2, line 2: .*{cause}"):
        start(spec, None, tmp_path / "work")
    assert not (tmp_path / "work").exists()


def test_start_writes_the_chosen_language_and_can_add_the_other(tmp_path):
    spec = load_spec("treasure-hunt")
    start(spec, "python", tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"README.md", "cave.svg", "treasure_hunt.py"}
    assert tmp_path / "TreasureHunt.java" in start(spec, "java", tmp_path)


def test_start_never_overwrites_work(tmp_path):
    work = tmp_path / "treasure_hunt.py"
    work.write_text("print('mine')", encoding="utf-8")
    with pytest.raises(UserError, match=r"treasure_hunt\.py, so nothing was written"):
        start(load_spec("treasure-hunt"), None, tmp_path)
    assert list(tmp_path.iterdir()) == [work]
    assert work.read_text(encoding="utf-8") == "print('mine')"


def test_start_names_the_languages_on_offer(tmp_path):
    with pytest.raises(UserError, match="Choose java or python"):
        start(load_spec("treasure-hunt"), "cobol", tmp_path)


def test_start_refuses_a_file_for_a_folder(tmp_path):
    (tmp_path / "notes").touch()
    with pytest.raises(UserError, match="is a file"):
        start(load_spec("treasure-hunt"), "java", tmp_path / "notes")
