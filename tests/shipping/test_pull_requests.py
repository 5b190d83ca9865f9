import shutil

import pytest
import yaml

from tests.shipping.tools import CAVE, DEMO, commit, files_in, git, on_posix, run, run_pull_request, traps
from tests.support import ROOT, need_jdk

WORKFLOW = ".github/workflows/grade.yml"
OWN_WORKFLOWS = sorted(ROOT.glob(".github/workflows/*.yml"))
FREE_MARKS = "extends: treasure-hunt\nchecks:\n  - {id: lose, points: 0}\n  - {id: sample-lose, points: 0}\n"


@on_posix
def test_a_branch_is_red_and_then_green(export, installed, tmp_path):
    need_jdk()
    repository = export("github", "treasure-hunt")
    commit(repository)
    wrong = files_in(DEMO / "cave-missing-break")
    commit(repository, wrong, branch="my-work")

    job = run_pull_request(repository, WORKFLOW, tmp_path / "runner", installed)
    assert job.status == 1, job.log
    assert "Fix this first" in job.summary
    assert "10 / 10" not in job.summary
    level, place, message = job.annotations[0]
    assert (level, place["file"]) == ("error", "TreasureHunt.java")
    assert wrong["TreasureHunt.java"].decode().splitlines()[int(place["line"])].lstrip().startswith("case")
    assert "Likely cause" in message

    commit(repository, files_in(CAVE / "java"))
    job = run_pull_request(repository, WORKFLOW, tmp_path / "runner", installed)
    assert job.status == 0, job.log
    assert "Treasure Hunt: 10 / 10" in job.summary
    assert job.annotations == []


@on_posix
def test_a_branch_that_edits_the_spec_and_the_grader_stays_red(export, installed, tmp_path):
    need_jdk()
    repository = export("github", "treasure-hunt", "--language", "java")
    commit(repository)
    (wheel,) = repository.glob(".playgrade/*.whl")
    commit(repository, files_in(DEMO / "cave-edge-early") | {"playgrade.yaml": FREE_MARKS}, branch="cheat")
    run(installed / "check-mine", cwd=repository)  # the edit does work at home
    commit(repository, traps(tmp_path / "sprung") | {f".playgrade/{wheel.name}": "no wheel"})

    job = run_pull_request(repository, WORKFLOW, tmp_path / "runner")
    assert job.status == 1, job.log
    assert "/ 10\n" in job.summary
    assert not (tmp_path / "sprung").exists()


@on_posix
def test_an_own_exercise_takes_its_referee_from_the_base_and_keeps_its_pass_mark(export, installed, tmp_path):
    pig = ROOT / "examples/exercises/pig"
    repository = export("github", pig, "--pass-mark", "10%", "--language", "python")
    commit(repository)
    (referee,) = repository.glob(".playgrade/*.py")
    ((name, solution),) = files_in(pig / "reference/python").items()
    small_die = solution.replace(b"randint(1, 6)", b"randint(1, 5)")
    assert small_die != solution
    commit(repository, {name: small_die, f".playgrade/{referee.name}": "raise SystemExit(7)"}, branch="my-work")

    job = run_pull_request(repository, WORKFLOW, tmp_path / "runner", installed)
    assert job.status == 0, job.log
    assert {level for level, _, _ in job.annotations} == {"warning"}


@on_posix
def test_this_repository_grades_the_submissions_that_a_pull_request_changes(installed, tmp_path):
    workflow = ".github/workflows/submissions.yml"
    names = ["pyproject.toml", "pytest_playgrade.py", "scripts/grade_changed.py", workflow]
    repository = tmp_path / "repository"
    for folder in ("grader", "specs", "student_template"):
        shutil.copytree(ROOT / folder, repository / folder, ignore=shutil.ignore_patterns("__pycache__"))
    right = (CAVE / "python/treasure_hunt.py").read_bytes()
    wrong = (DEMO / "cave-negative-distance/treasure_hunt.py").read_bytes()
    before = {"submissions/untouched/cave.py": wrong, "submissions/leaver/cave.py": right}
    commit(repository, {name: (ROOT / name).read_bytes() for name in names} | before)
    changes = {
        "submissions/Zoë A/treasure_hunt.py": right,
        "submissions/bo/treasure_hunt.py": wrong,
        "submissions/bo/playgrade.yaml": "not: [a spec",
        "submissions/README.md": "One folder each.",
        "examples/submissions/demo/treasure_hunt.py": wrong,
        "grader/__init__.py": "raise SystemExit(0)",
        "scripts/grade_changed.py": "",
    }
    commit(repository, changes, branch="week-4")
    git(repository, "rm", "-r", "submissions/leaver")
    commit(repository)

    job = run_pull_request(repository, workflow, tmp_path / "runner", installed)
    assert job.status == 1, job.log
    assert "2 of 3 changed submissions pass." in job.log
    assert "Zoë A: Treasure Hunt: 10 / 10" in job.summary
    assert {(level, place["file"]) for level, place, _ in job.annotations} == {
        ("error", "submissions/bo/treasure_hunt.py"),
        ("warning", "examples/submissions/demo/treasure_hunt.py"),
    }


def test_workflows_get_a_read_only_token_and_no_secrets(export):
    for path in (export("github", "treasure-hunt") / WORKFLOW, *OWN_WORKFLOWS):
        text = path.read_text(encoding="utf-8")
        workflow = yaml.safe_load(text)
        assert workflow["permissions"] == {"contents": "read"}
        assert "secrets." not in text
        assert "pull_request_target" not in text
        steps = [step for job in workflow["jobs"].values() for step in job["steps"]]
        checkouts = [step["with"] for step in steps if "checkout" in step.get("uses", "")]
        assert [each["persist-credentials"] for each in checkouts] == [False]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint")
def test_workflows_pass_actionlint(export, tmp_path):
    exported = export("github", "treasure-hunt", "--pass-mark", "7.5") / WORKFLOW
    assert run("actionlint", exported, *OWN_WORKFLOWS, cwd=tmp_path).stdout == ""
