"""check-mine starts Java's compiler before it is loaded itself, and only when that is likely to be of use."""

import psutil
import pytest

from grader.cli.head_start import give_head_start
from grader.languages.java.warm_up import stop_compilers
from tests.engine_support import opened, play
from tests.support import need_jdk


def compilers():
    return {child.pid for child in psutil.Process().children() if "playgrade.host.Compiler" in command_of(child)}


def command_of(process):
    try:
        return process.cmdline()
    except psutil.ZombieProcess:
        return []


@pytest.fixture
def folder(tmp_path, monkeypatch):
    need_jdk()
    stop_compilers()
    for name in ("a/src/Main.java", "b/main.py"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path)


def test_the_compiler_that_was_started_early_is_the_one_used(folder):
    for arguments in (["b"], ["a", "--help"], ["a", "--no-sandbox"]):
        give_head_start(arguments)
    assert not compilers()
    give_head_start([])
    early = compilers()
    with opened('class Main { public static void main(String[] a) { System.out.print("hi"); } }', "java") as program:
        assert play(program).output == "hi"
    assert len(early) == 1 and compilers() == early
