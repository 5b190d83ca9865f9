"""Grades with a Windows Python and JDK under Wine, and compares the scores with this machine's.

    python scripts/check_on_wine.py [--keep DIR] [CLASS ...]

It needs `wine` and `micromamba` on the PATH. Every model answer must score full marks, the engine's tests for
Windows must pass, and each CLASS (default: the demo class) must get the same scores and diagnoses on both systems.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON, JDK = "3.11", "17"
FOR_TESTS = ("pytest", "colorama")
TESTS = ("tests/test_engine_windows.py", "tests/test_engine_laptops.py")
AWKWARD_NAME = "Zoë Łąka"
"""The Windows user. The name has a space, an accent, and letters that the Western code page lacks."""


def attempt(*command: str | Path, cwd: Path | None = None) -> tuple[int, str]:
    # Pipes all round, because Python under Wine does not start with a Unix file as a standard stream.
    done = subprocess.run(command, cwd=cwd, input=b"", capture_output=True, check=False)
    return done.returncode, (done.stdout + done.stderr).decode("utf-8", "replace")


def run(*command: str | Path, allowed: tuple[int, ...] = (0,)) -> str:
    status, said = attempt(*command)
    if status not in allowed:
        sys.exit(f"{' '.join(map(str, command))} ended with status {status}:\n{said}")
    return said


def on_windows(path: Path) -> str:
    return "Z:" + str(path.resolve()).replace("/", "\\")


def install(folder: Path) -> Path:
    """A wheel of this checkout, in a Windows environment whose path has a space and accents. Gives its Scripts."""
    runtimes, wheels, environment = folder / "runtimes", folder / "wheels", folder / AWKWARD_NAME / "env"
    os.environ.update(WINEPREFIX=str(folder / "wine"), WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml=")
    os.environ.update(USER=AWKWARD_NAME, LC_ALL="C.UTF-8", JAVA_HOME=on_windows(runtimes / "Library/lib/jvm"))
    if not (runtimes / "python.exe").exists():
        packages = (f"python={PYTHON}", f"openjdk={JDK}")
        run("micromamba", "create", "-y", "-p", runtimes, "--platform", "win-64", "-c", "conda-forge", *packages)
    shutil.rmtree(wheels, ignore_errors=True)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", wheels, ROOT)
    (wheel,) = wheels.glob("playgrade-*.whl")
    for_windows = ("--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:")
    run(sys.executable, "-m", "pip", "download", *for_windows, "-d", wheels, wheel, *FOR_TESTS)
    run("wine", "winecfg", "-v", "win10")
    run("wine", runtimes / "python.exe", "-m", "venv", "--clear", on_windows(environment))
    pip = ("wine", environment / "Scripts/python.exe", "-m", "pip", "--isolated")
    run(*pip, "install", "--no-index", "--find-links", on_windows(wheels), on_windows(wheel), *FOR_TESTS)
    return environment / "Scripts"


def outcomes(out: Path) -> dict[str, object]:
    records = json.loads((out / "results.json").read_text(encoding="utf-8"))["submissions"]
    return {
        f"{record['student']} ({record['exercise']})": (
            record["status"],
            {check["id"]: check["score"] for check in record["checks"]},
            [diagnosis["id"] for diagnosis in record["diagnoses"]],
        )
        for record in records
    }


def check_references(scripts: Path, work: Path) -> int:
    faults = 0
    for reference in sorted(ROOT.glob("reference/*/*/")):
        name = reference.relative_to(ROOT).as_posix()
        copy = shutil.copytree(reference, work / name)
        status, said = attempt("wine", scripts / "check-mine.exe", cwd=copy)
        print(f"{name}: {said if status else 'full marks'}", flush=True)
        faults += bool(status)
    return faults


def run_tests(scripts: Path) -> int:
    status, said = attempt("wine", scripts / "python.exe", "-m", "pytest", "-q", "-pno:cacheprovider", *TESTS, cwd=ROOT)
    print(said, flush=True)
    return int(bool(status))


def compare_class(scripts: Path, submissions: Path, work: Path) -> int:
    here, there = work / "linux", work / "windows"
    run(sys.executable, "-m", "grader", "grade", submissions, "--out", here, "--jdk", JDK, allowed=(0, 3))
    run("wine", scripts / "grade.exe", on_windows(submissions), "--out", on_windows(there), allowed=(0, 3))
    expected, actual = outcomes(here), outcomes(there)
    differing = sorted(name for name in expected.keys() | actual.keys() if expected.get(name) != actual.get(name))
    for name in differing:
        print(f"  {name}\n    Linux:   {expected.get(name)}\n    Windows: {actual.get(name)}")
    print(f"{submissions}: {len(expected) - len(differing)} of {len(expected)} agree", flush=True)
    return len(differing)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("classes", nargs="*", type=Path, metavar="CLASS", default=[ROOT / "examples/submissions"])
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the Windows runtimes and the reports there")
    arguments = parser.parse_args()
    if absent := [name for name in ("wine", "micromamba") if not shutil.which(name)]:
        parser.error(f"install {' and '.join(absent)} first")
    if absent := [str(path) for path in arguments.classes if not path.exists()]:
        parser.error(f"there is no {', '.join(absent)}")
    with tempfile.TemporaryDirectory(prefix="playgrade-wine-", ignore_cleanup_errors=True) as temporary:
        folder = (arguments.keep or Path(temporary)).resolve() / "playgrade-on-wine"
        scripts = install(folder)
        work = folder / AWKWARD_NAME / "work"
        shutil.rmtree(work, ignore_errors=True)
        print(run("wine", scripts / "grade-kit.exe", "doctor"), flush=True)
        faults = check_references(scripts, work) + run_tests(scripts)
        for number, submissions in enumerate(arguments.classes, 1):
            faults += compare_class(scripts, submissions, work / f"class-{number}")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
