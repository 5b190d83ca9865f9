import io
import re
import shutil
import sys
import tarfile
import zipfile

import pytest

from grader.cli import kit
from grader.export.wheel import WHEEL_NAME, build_wheel
from grader.spec.load import builtin_names
from tests.shipping.tools import files_in, run, write
from tests.support import ROOT, status_of

OWN = sorted(ROOT.glob("examples/exercises/*/playgrade.yaml"))
PIG = ROOT / "examples/exercises/pig"


def unpacked(files):
    """The files, and those in any zip or wheel among them."""
    found = dict(files)
    for name, content in files.items():
        if name.endswith((".zip", ".whl")):
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                found |= unpacked({f"{name}/{each}": archive.read(each) for each in archive.namelist()})
    return found


def squeezed(content):
    return b"".join(content.split())


def assert_no_answers(files):
    solutions = [
        squeezed(path.read_bytes())
        for pattern in ("reference/*/*/*", "examples/exercises/*/reference/*/*", "examples/submissions/*/*")
        for path in ROOT.glob(pattern)
        if path.suffix in (".java", ".py") and path.stat().st_size > 200
    ]
    assert len(solutions) > 6
    for name, content in unpacked(files).items():
        assert not re.search(r"(^|/)(reference|tests|examples)/", name)
        assert not any(map(squeezed(content).__contains__, solutions)), name
        assert str(ROOT).encode() not in content, name


def test_the_wheel_and_the_sdist_hold_no_answers(dist, wheel):
    with tarfile.open(next(dist.glob("*.tar.gz"))) as sdist:
        files = {member.name: sdist.extractfile(member).read() for member in sdist if member.isfile()}
    assert_no_answers(files | {wheel.name: wheel.read_bytes()})


@pytest.mark.parametrize("target", ["student", "github", "gradescope", "classroom50"])
@pytest.mark.parametrize("exercise", ["treasure-hunt", PIG], ids=["built-in", "own"])
def test_no_export_holds_an_answer(export, target, exercise):
    assert_no_answers(files_in(export(target, exercise)))


def test_the_wheel_is_the_same_from_an_installed_copy_and_from_the_checkout(export, wheel):
    exported = (export("student", "treasure-hunt") / WHEEL_NAME).read_bytes()
    ours, built = (unpacked({"a.whl": content}) for content in (exported, wheel.read_bytes()))
    assert ours == unpacked({"a.whl": build_wheel()})
    for files in (ours, built):
        for name in [name for name in files if re.search(r"\.whl$|/\.keep$|/(METADATA|WHEEL|RECORD)$", name)]:
            del files[name]
    assert ours == built


@pytest.mark.parametrize("exercise", [*builtin_names(), *OWN], ids=lambda each: getattr(each, "parts", [each, 0])[-2])
def test_a_student_can_work_in_the_folder_as_it_is_handed_out(export, installed, exercise):
    folder = export("student", exercise, "--language", "python")
    assert {"README.md", "INSTALL.md", "playgrade.yaml", WHEEL_NAME} <= set(files_in(folder))
    assert not list(folder.glob("*.java"))
    assert (folder / "INSTALL.md").read_text(encoding="utf-8").count(f"./{WHEEL_NAME}") == 4
    run(installed / "check-mine", cwd=folder, status=1)

    reference = ROOT / "reference" / exercise if isinstance(exercise, str) else exercise.parent / "reference"
    if reference.is_dir():
        done = run(installed / "check-mine", cwd=write(folder, files_in(reference / "python")))
        assert ".whl" not in done.stdout


def test_a_variant_is_exported_with_its_own_words(export, installed, tmp_path):
    write(tmp_path, {"gold.yaml": "extends: treasure-hunt\nname: gold\nreplace: {treasure: gold}\n"})
    folder = export("student", tmp_path / "gold.yaml")
    assert "Welcome to gold hunt!" in (folder / "README.md").read_text(encoding="utf-8")
    (tmp_path / "gold.yaml").unlink()
    write(folder, files_in(ROOT / "reference/treasure-hunt/python"))
    assert "gold hunt" in run(installed / "check-mine", cwd=folder, status=1).stdout


def test_exporting_again_changes_nothing_and_never_overwrites_work(export, installed):
    folder = export("github", "treasure-hunt")
    again, before = (installed / "grade-kit", "export", "github", "treasure-hunt", folder), files_in(folder)
    run(*again, cwd=folder.parent)
    assert files_in(folder) == before

    (folder / "pytest.ini").unlink()
    before = files_in(write(folder, {"treasure_hunt.py": "print('mine')\n"}))
    assert "would overwrite" in run(*again, cwd=folder.parent, status=2).stderr
    assert files_in(folder) == before


def lines_of(text, change):
    return "".join(map(change, text.splitlines(keepends=True)))


COPIES = {
    "as it is": ("java", "java/{}", str),
    "one more comment": ("python", "python/{}", lambda text: f"# Your turn\n{text}"),
    "comments within": ("java", "java/Start.java", lambda text: text.replace(";", " /* why? */; // so")),
    "a docstring": ("python", "python/{}", lambda text: re.sub(r"(?m)^def .*:$", '\\g<0>\n    """Do it."""', text)),
    "commented out": ("python", "python/{}", lambda text: lines_of(text, "# {}".format)),
    "in the handout": ("java", "notes.md", "Stuck?\n\n```java\n{}```\n".format),
    "saved on Windows": ("python", "python/{}", lambda text: text.replace("\n", "\r\n").encode("utf-16")),
}


@pytest.mark.parametrize(("language", "place", "disguise"), COPIES.values(), ids=COPIES)
def test_a_solution_in_the_template_stops_start_and_export(tmp_path, capsys, language, place, disguise):
    pig = shutil.copytree(PIG, tmp_path / "pig")
    ((name, solution),) = files_in(PIG / "reference" / language).items()
    write(pig / "template", {place.format(name): disguise(solution.decode())})
    for command in (["start"], ["export", "student"], ["export", "github"]):
        assert kit.main([*command, str(pig), str(tmp_path / "out")]) == 2
        assert "a copy of the solution" in " ".join(capsys.readouterr().err.split())
    assert not (tmp_path / "out").exists()


def test_a_starter_may_be_the_solution_with_a_mistake_to_find(tmp_path):
    pig = shutil.copytree(PIG, tmp_path / "pig")
    ((name, solution),) = files_in(PIG / "reference/python").items()
    write(pig / "template/python", {name: solution.replace(b"randint(1, 6)", b"randint(1, 5)")})
    assert kit.main(["start", str(pig), str(tmp_path / "out")]) == 0


@pytest.mark.parametrize("folder", [".", "pig", "pig/reference", "pig/reference/python"])
def test_a_folder_with_the_reference_is_not_handed_out(tmp_path, capsys, folder):
    pig = shutil.copytree(PIG, tmp_path / "pig")
    before = files_in(tmp_path)
    for command in (["start"], ["export", "student"], ["export", "github"], ["export", "classroom50"]):
        assert kit.main([*command, str(pig), str(tmp_path / folder)]) == 2
        assert "would hand out the solution" in " ".join(capsys.readouterr().err.split())
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["student", "treasure-hunt"], "Name one exercise and one folder"),
        (["student", "treasure-hnut", "out"], "treasure-hunt"),
        (["student", "treasure-hunt", "file/out"], "is a file, not a folder"),
        (["github", "treasure-hunt", "out", "--pass-mark", "7; true"], "neither points"),
        (["github", "treasure-hunt", "out", "--pass-mark", "11"], "10"),
        (["moodle", "treasure-hunt", "out"], "gradescope"),
    ],
)
def test_a_wrong_call_is_explained(tmp_path, monkeypatch, capsys, arguments, message):
    monkeypatch.chdir(write(tmp_path, {"file": ""}))
    assert status_of("grade-kit", "export", *arguments) == 2
    assert message in capsys.readouterr().err
    assert list(files_in(tmp_path)) == ["file"]


@pytest.mark.parametrize(
    ("name", "setting", "value"),
    [
        ("maze-robot", "rows", 40),
        ("maze-robot", "rows", 99999),
        ("mouse-island", "edge", 3),
        ("treasure-hunt", "edge", 0),
    ],
)
def test_a_variant_that_cannot_be_graded_is_not_handed_out(tmp_path, monkeypatch, capsys, name, setting, value):
    monkeypatch.chdir(write(tmp_path, {"v.yaml": f"extends: {name}\nsettings: {{{setting}: {value}}}\n"}))
    for command in (["start"], ["export", "student"], ["export", "gradescope"]):
        assert status_of("grade-kit", *command, "v.yaml", "out") == 2
        assert setting in capsys.readouterr().err
    assert list(files_in(tmp_path)) == ["v.yaml"]


def test_the_exercise_may_be_an_option_and_the_target_a_zip(tmp_path):
    run(sys.executable, "-m", "grader", "grade-kit", "export", "gradescope", "--exercise", PIG, "a.zip", cwd=tmp_path)
    assert "a.zip/setup.sh" in unpacked(files_in(tmp_path))
