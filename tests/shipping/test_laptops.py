"""check-mine on machines as students have them."""

import os
import shutil
import sys
import zipfile

import pytest

from grader.errors import NotGraded
from grader.grading.options import Options
from grader.languages.java import helper_jar, jdk
from tests.shipping.tools import CAVE, files_in, on_posix, run, write
from tests.support import command_path, need_jdk

CHECK_MINE = command_path("check-mine")
EXE = ".exe" if sys.platform == "win32" else ""


def homes(folder):
    return dict.fromkeys(("HOME", "USERPROFILE", "XDG_CACHE_HOME", "LOCALAPPDATA"), folder)


def temporary(folder):
    folder.mkdir()
    return dict.fromkeys(("TMPDIR", "TEMP", "TMP"), folder)


@pytest.fixture(params=["java", "python"])
def project(request, tmp_path):
    if request.param == "java":
        need_jdk()
    sources = {f"src/{name}": content for name, content in files_in(CAVE / request.param).items()}
    return write(tmp_path / "Übung 4 (日本)", sources)


def test_with_accents_in_every_path_no_home_to_write_to_and_java_variables_set(project, tmp_path):
    """All at once, since Java's helper is built for each new cache. Here that is in the temporary folder."""
    write(tmp_path, {"a-file": "", "lib/TreasureHunt.class": "not a class"})
    env = homes(tmp_path / "a-file/Zoë Müller")  # even root cannot write below a file
    env |= temporary(tmp_path / "Temporär 100%") | {"LC_ALL": "C"}
    env |= dict.fromkeys(("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"), "-Xmx1m -Duser.language=tr")
    env |= {"JDK_JAVAC_OPTIONS": "--release 1", "CLASSPATH": tmp_path / "lib"}
    before = files_in(project)
    done = run(CHECK_MINE, cwd=project, env=env)
    assert "10 / 10" in done.stdout
    assert "Picked up" not in done.stdout + done.stderr
    assert files_in(project) == before


def test_from_src_with_a_console_that_has_only_ascii(project):
    assert "10 / 10" in run(CHECK_MINE, cwd=project / "src", env={"PYTHONIOENCODING": "ascii"}).stdout


def test_a_damaged_helper_in_the_cache_is_built_again(tmp_path, monkeypatch):
    need_jdk()
    java = jdk.find_jdk(Options().jdk)
    whole = helper_jar.helper_folder(java)
    jar = shutil.copytree(whole, tmp_path / whole.name, ignore=shutil.ignore_patterns("*.jsa")) / helper_jar.JAR
    jar.write_bytes(jar.read_bytes()[:1000])
    monkeypatch.setattr(helper_jar, "cache_folder", lambda: tmp_path)
    assert helper_jar.helper_folder.__wrapped__(java) == jar.parent
    with zipfile.ZipFile(jar) as rebuilt, zipfile.ZipFile(whole / helper_jar.JAR) as original:
        assert rebuilt.namelist() == original.namelist()


@pytest.fixture
def find(monkeypatch, tmp_path):
    """The search for a JDK, on a machine that has only what the test puts under `tmp_path`."""
    monkeypatch.setattr(jdk, "_INSTALL_FOLDERS", [folder for folder in jdk._INSTALL_FOLDERS if folder[0] == "~"])
    for name, value in (homes(tmp_path) | {"JAVA_HOME": "", "PATH": tmp_path / "usr/bin"}).items():
        monkeypatch.setenv(name, str(value))
    return jdk.find_jdk.__wrapped__


def fake_java(home, tools=("java", "javac"), release='JAVA_VERSION="21.0.2"\n'):
    write(home, {f"bin/{tool}{EXE}": "" for tool in tools} | ({"release": release} if release else {}))
    for tool in (home / "bin").iterdir():
        tool.chmod(0o755)
    return home.resolve()


def test_the_jdk_is_found_through_java_home(find, tmp_path, monkeypatch):
    home = fake_java(tmp_path / "Program Files/jdk é")
    monkeypatch.setenv("JAVA_HOME", str(home))
    assert find().home == home


def test_the_jdk_is_found_through_the_path(find, tmp_path, monkeypatch):
    home = fake_java(tmp_path / "tools")
    monkeypatch.setenv("PATH", str(home / "bin"))
    monkeypatch.setenv("JAVA_HOME", str(tmp_path / "uninstalled"))
    assert find().home == home


@pytest.mark.parametrize("place", [".jdks/openjdk-21", "Library/Java/JavaVirtualMachines/temurin/Contents/Home"])
def test_the_jdk_is_found_where_an_ide_puts_it(find, tmp_path, place):
    home = fake_java(tmp_path / place)
    assert find().home == home


def test_the_stub_that_macos_ships_is_no_jdk(find, tmp_path):
    fake_java(tmp_path / "usr", release="")
    with pytest.raises(NotGraded, match="no JDK was found"):
        find()


def test_a_runtime_with_no_compiler_is_named_and_is_not_a_zero(tmp_path):
    runtime = fake_java(tmp_path / "jre", tools=["java"])
    done = run(CHECK_MINE, CAVE / "java", "--jdk", runtime, cwd=tmp_path, status=2)
    assert "no compiler" in " ".join((done.stdout + done.stderr).split())
    assert "0 / 10" not in done.stdout


@on_posix
def test_a_jdk_in_a_folder_with_spaces_and_accents(tmp_path):
    need_jdk()
    real = jdk.find_jdk(Options().jdk).home
    os.symlink(real, tmp_path / "Java für alle")
    assert "10 / 10" in run(CHECK_MINE, CAVE / "java", "--jdk", tmp_path / "Java für alle", cwd=tmp_path).stdout
