"""Running commands outside the checkout, and GitHub's side of a pull request."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from urllib.parse import unquote

import pytest
import yaml

from tests.support import ROOT

DEMO = ROOT / "examples/submissions"
CAVE = ROOT / "reference/treasure-hunt"
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="the platform runs it with a Unix shell")


def run(*command, cwd, env=None, status=0):
    """`status=None` accepts any."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("GITHUB_", "PYTEST_"))}
    inherited.pop("PYTHONPATH", None)
    inherited.pop("PYTHONDONTWRITEBYTECODE", None)  # or the installed copy is compiled anew for every command
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env={**inherited, "PYTHONIOENCODING": "utf-8", **{name: str(value) for name, value in (env or {}).items()}},
        input="",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    assert status in (None, done.returncode), done.stdout + done.stderr
    return done


def scripts_of(environment):
    return environment / ("Scripts" if sys.platform == "win32" else "bin")


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
    return folder


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def traps(mark):
    """Files that leave `mark` if a tool in the student's folder ever imports or obeys them."""
    names = ["sitecustomize", "usercustomize", "venv", "argparse", "yaml", "pip/__init__", "grader/__init__"]
    code = f"open({str(mark)!r}, 'w').close()\n"
    pip_settings = "[global]\nno-deps = true\n"
    return {f"{name}.py": code for name in names} | {"pip.conf": pip_settings, "pip.ini": pip_settings}


def git(repository, *arguments):
    identity = {f"GIT_{who}_{what}": "test" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")}
    isolated = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    return run("git", *arguments, cwd=repository, env=identity | isolated).stdout.strip()


def commit(repository, files=None, branch=None):
    """With `branch`, on a new one that leaves main."""
    if not (repository / ".git").exists():
        git(repository, "init", "--initial-branch", "main")
    if branch:
        git(repository, "switch", "--create", branch, "main")
    write(repository, files or {})
    git(repository, "add", "--all")
    git(repository, "commit", "--message", "Work")


def commands_in(log):
    """The workflow commands that the runner would obey, each as (name, properties, message)."""
    found, resume = [], None
    for line in re.split(r"\r\n|\r|\n", log):
        assert resume or "##[" not in line
        if not (command := re.fullmatch(r"\s*::(\S+?)(?: (.*?))?::(.*)", line)):
            continue
        name, properties, message = command.groups("")
        if resume:
            resume = None if name == resume else resume
        elif name == "stop-commands":
            resume = message
        else:
            pairs = (pair.partition("=") for pair in properties.split(",") if pair)
            found.append((name, {key: unquote(value) for key, _, value in pairs}, unquote(message)))
    assert resume is None
    return found


@dataclass
class Job:
    status: int
    log: str
    summary: str

    @property
    def annotations(self):
        return commands_in(self.log)


def run_pull_request(repository, workflow, runner, installed=None):
    """Runs the workflow's own shell steps for a pull request from the current branch to main.

    With `installed`, the workflow's environment starts with that one's packages, so pip has none to fetch.
    """
    shutil.rmtree(runner, ignore_errors=True)
    workspace, temp, summary = runner / "work space", runner / "temp", runner / "summary.md"
    temp.mkdir(parents=True)
    workspace.mkdir()
    summary.touch()
    if installed:
        (packages,) = installed.parent.glob("lib/*/site-packages")
        link = f"import sys; sys.path.append({str(packages)!a})\n"
        write(temp / "env" / packages.relative_to(installed.parent), {"installed.pth": link})
    variables = {
        "CI": "true",
        "GITHUB_ACTIONS": "true",
        "GITHUB_EVENT_NAME": "pull_request",
        "GITHUB_BASE_REF": "main",
        "GITHUB_WORKSPACE": workspace,
        "GITHUB_STEP_SUMMARY": summary,
        "RUNNER_TEMP": temp,
        "PATH": f"{os.path.dirname(sys.executable)}{os.pathsep}{os.environ['PATH']}",
    }
    (job,) = yaml.safe_load((repository / workflow).read_text(encoding="utf-8"))["jobs"].values()
    log = ""
    for step in job["steps"]:
        if step.get("uses", "").startswith("actions/checkout@"):
            assert step["with"]["ref"] == "${{ github.event.pull_request.head.sha }}"
            assert step["with"]["fetch-depth"] == 0
            git(workspace, "init")
            git(workspace, "fetch", repository, "+refs/heads/main:refs/remotes/origin/main", "+HEAD:refs/pull/1/head")
            git(workspace, "checkout", "refs/pull/1/head")
        elif "run" in step:
            assert step["shell"] == "bash"
            assert "${{" not in step["run"], "an expression in a script can be injected into"
            bash = ("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c")
            done = run(*bash, step["run"], cwd=workspace, env=variables, status=None)
            log += done.stdout + done.stderr
            if done.returncode:
                break
    return Job(done.returncode, log, summary.read_text(encoding="utf-8"))
