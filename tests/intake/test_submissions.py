"""One student's work, as it is really handed in."""

import gzip
import io
import os
import stat
import subprocess
import sys
import tarfile
import zipfile

import pytest

from grader.intake import limits, read_class, read_one
from tests.intake.packing import JAVA, PYTHON, tarred, written, zipped

CLASS_FILE = b"\xca\xfe\xba\xbe\0\0\0\x3d"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")


@pytest.fixture
def read(tmp_path):
    return lambda files: read_one(written(tmp_path / "bea", files))


def nested(depth):
    files = {"Game.java": JAVA}
    for level in range(depth):
        files = {f"level{level}.zip": zipped(files)}
    return files


SAME_JAVA = {
    "copy number": {"Game (1).java": JAVA},
    "copy number with no space": {"Game(2).java": JAVA},
    "Windows copy": {"Game - Copy (2).java": JAVA},
    "saved as text": {"Game.java.txt": JAVA},
    "copy of text": {"Game.java (1).txt": JAVA},
    "doubled extension": {"Game.java.java": JAVA},
    "only .txt": {"homework.txt": JAVA},
    "cut extension": {"Game.jav": JAVA},
    **{f"zip called {name}": {name: zipped({"Game.java": JAVA})} for name in ("hw", "a.rar", "a.zip.txt", "a.zip (1)")},
    "text copy beside it": {"Game.java": JAVA, "Game.txt": JAVA, "notes.txt": JAVA.replace("Game", "Example")},
    "upper case": {"Game.JAVA": JAVA},
    "CRLF": {"Game.java": JAVA.replace("\n", "\r\n")},
    "CR": {"Game.java": JAVA.replace("\n", "\r")},
    "Ctrl-Z": {"Game.java": JAVA + "\x1a"},
    **{name: {"Game.java": JAVA.encode(name)} for name in ("utf-8-sig", "utf-16", "utf-32", "cp1252")},
    "utf-16-be": {"Game.java": f"\ufeff{JAVA}".encode("utf-16-be")},
    "zip": {"hw.zip": zipped({"Game.java": JAVA})},
    "zip of a folder": {"HW 1.ZIP": zipped({"мой проект/Game.java": JAVA, "__MACOSX/._Game.java": b"\0\5"})},
    "backslashes": {"hw.zip": zipped({"hw\\": "", "hw\\Game.java": JAVA})},
    "bzip2 zip": {"hw.zip": zipped({"Game.java": JAVA}, zipfile.ZIP_BZIP2)},
    "lzma zip": {"hw.zip": zipped({"Game.java": JAVA}, zipfile.ZIP_LZMA)},
    "zips in zips": nested(limits.ARCHIVE_DEPTH),
    **{f"tar {kind}": {"hw.tar": tarred({"./hw/Game.java": JAVA}, kind)} for kind in ("", "gz", "bz2", "xz")},
    "tar called zip": {"hw.zip": tarred({"Game.java": JAVA})},
    "gzip": {"Game.java.gz": gzip.compress(JAVA.encode())},
    "jar with source": {"hw.jar": zipped({"Game.java": JAVA, "Game.class": CLASS_FILE})},
    "also zipped": {"Game.java": JAVA, "hw.zip": zipped({"Game.java": JAVA})},
    "clutter": {
        "Game.java": JAVA,
        "Game.class": CLASS_FILE,
        "._Game.java": b"\0\5",
        "module-info.java": "module hw {}",
        ".git/hooks/check.py": PYTHON,
        ".history/Game_2026.java": JAVA,
        "out/production/Game.java": "stale",
        "env/pyvenv.cfg": "",
        "env/bin/activate_this.py": PYTHON,
        "lib/junit.jar": zipped({"Assert.java": "class Assert {}"}),
        "README.md": "handout",
        "playgrade.yaml": "extends: treasure-hunt",
        "reports/results.json": "{}",
        "reports/index.html": "<p>",
    },
}


@pytest.mark.parametrize("files", SAME_JAVA.values(), ids=SAME_JAVA)
def test_mess_gives_the_clean_program(read, files, tmp_path):
    clean = read_one(written(tmp_path / "other" / "bea", {"Game.java": JAVA}))
    messy = read(files)
    assert (messy.student, messy.sources, messy.data) == ("bea", {"Game.java": JAVA}, {})
    assert messy.digest() == clean.digest()


@pytest.mark.parametrize("beside", [{}, {"Hello.java": "class Hello {}"}])
def test_a_class_saved_as_text_with_its_output_below(read, beside):
    text = JAVA.replace("public class", "public final class") + "/* Output:\né\n*/\n"
    assert read({"Game.txt": text, **beside}).sources == {"Game.java": text, **beside}


def test_python_may_name_its_encoding(read):
    text = "# -*- coding: cp1251 -*-\nprint('клад')\n"
    assert read({"game.py": text.encode("cp1251")}).sources == {"game.py": text}


def test_a_mac_zip_keeps_its_names(read):
    archive = zipped({"ZoXX.py": PYTHON}).replace(b"ZoXX", "Zoë".encode())
    assert list(read({"hw.zip": archive}).sources) == ["Zoë.py"]


@pytest.mark.parametrize("path", ["bin/game.py", "venv/game.py", "src/build/game.py"])
def test_a_program_in_an_odd_place_is_found(read, path):
    files = {path: PYTHON, "venv/pyvenv.cfg": "", "venv/Lib/os.py": "pass"}
    assert list(read(files).sources) == [path]


def test_a_named_file_brings_what_it_needs(tmp_path):
    needed = {
        "main.py": "import cave",
        "cave.py": "import main, walls",
        "walls.py": "open('maze.txt')",
        "maze.txt": "+",
    }
    written(tmp_path, {**needed, "lab1.py": "import cave", "todo.txt": "", "old.zip": zipped({"x.py": PYTHON})})
    submission = read_one(tmp_path / "main.py")
    assert {*submission.sources, *submission.data} == set(needed)


def test_a_zipped_python_package_keeps_its_folder(read):
    archive = zipped({"cave/main.py": "from cave import grid\n", "cave/grid.py": "EDGE = 5\n"})
    assert list(read({"hw.zip": archive}).sources) == ["cave/grid.py", "cave/main.py"]


@pytest.mark.parametrize(
    ("opening", "kept"),
    [
        ('open("maze.txt")', {"maze.txt"}),
        ("open('mazes/level%d.txt' % n)", {"mazes/level1.txt"}),
        ('open(f"mazes/level{n}.txt")', {"mazes/level1.txt"}),
        ('open("walls.dat")', {"walls.dat"}),
        ('print("maze")  # see the file README.md', set()),
    ],
)
def test_data_is_what_the_program_names(read, opening, kept):
    beside = dict.fromkeys(["maze.txt", "mazes/level1.txt", "walls (1).dat", "README.md", "notes.txt"], "+")
    assert set(read({"robot.py": opening, **beside}).data) == kept


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"Game.java": JAVA, "Game (1).java": "old"}, "Game.java was taken and Game (1).java left out"),
        ({"Game (2).java": JAVA, "Game (1).java": "old"}, "the latest copy"),
        ({"Game (1).java": JAVA, "Game.java": ""}, "the other is empty"),
        ({"Game.java": JAVA, "old.zip": zipped({"Game.java": "old"})}, "packed in an archive"),
    ],
)
def test_a_choice_between_versions_is_explained(read, files, why):
    submission = read(files)
    assert submission.sources == {"Game.java": JAVA}
    assert why in " ".join(submission.notes)


def locked(archive):
    content = bytearray(archive)
    content[content.index(b"PK\1\2") + 8] |= 1
    return bytes(content)


def claiming(size, archive):
    at = archive.index(b"PK\1\2") + 24
    return archive[:at] + size.to_bytes(4, "little") + archive[at + 4 :]


GOOD_ZIP = zipped({"Game.java": JAVA})
NOTHING_TO_GRADE = {
    "compiled code": {"Game.class": CLASS_FILE},
    "compiled code without": {"Game.jar": zipped({"Game.class": CLASS_FILE})},
    "a PDF": {"Game.pdf": b"%PDF-1.7"},
    "a Word file": {"Game.docx": zipped({"word/document.xml": JAVA})},
    "really a Word file": {"Game.java": zipped({"word/document.xml": JAVA})},
    "really a word processor": {"Game.java": b"{\\rtf1\\ansi public class"},
    "screenshot": {"Screen Shot.PNG": b"\x89PNG"},
    "a RAR archive": {"hw.rar": b"Rar!\x1a\7"},
    "hw.zip is a RAR": {"hw.zip": b"Rar!\x1a\7"},
    "notebook": {"game.ipynb": "{}"},
    "an empty archive": {"hw.zip": zipped({})},
    "hw.zip is an empty file": {"hw.zip": b""},
    "Game.java is an empty file": {"Game.java": " \n"},
    "hw.zip is damaged": {"hw.zip": GOOD_ZIP[:-30]},
    "hw.tgz is damaged": {"hw.tgz": tarred({"Game.java": JAVA})[:-30]},
    "Game.java is damaged": {"hw.zip": claiming(10, GOOD_ZIP)},
    "password": {"hw.zip": locked(GOOD_ZIP)},
    "no files": {},
    "only todo.txt": {"todo.txt": "write the program"},
    "leads out of its folder (../x.py)": {"hw.zip": zipped({"Game.java": JAVA, "../x.py": ""})},
    "leads out of its folder (/etc/x.py)": {"hw.tar": tarred({"/etc/x.py": PYTHON})},
    "leads out of its folder (C:": {"hw.zip": zipped({"C:/x.py": PYTHON})},
    "4 archives deep": nested(limits.ARCHIVE_DEPTH + 1),
    "32 deep": {"hw.zip": zipped({"d/" * 5000 + "Game.java": JAVA})},
    "unpacks to more than 250 MB": {"hw.zip": claiming(2**31, GOOD_ZIP)},
    "larger than 1 MB": {"game.py": "#" * (limits.FILE_BYTES + 1)},
    "30,000 packed files": {"hw.zip": GOOD_ZIP + b"PK\1\2" * limits.ARCHIVE_ENTRIES},
    "1,000 source files": {"hw.zip": zipped({f"{n}.py": "" for n in range(limits.SOURCE_FILES + 1)})},
    "10,000 files": {"hw.zip": zipped({f"{n}.txt": "" for n in range(limits.FILES + 1)}, zipfile.ZIP_STORED)},
}


@pytest.mark.parametrize("cause", NOTHING_TO_GRADE)
def test_nothing_to_grade_names_the_cause(read, cause):
    submission = read(NOTHING_TO_GRADE[cause])
    assert not submission.sources
    assert cause in submission.problem


def test_a_compressed_stream_is_cut_off_at_the_limit(read):
    bomb = gzip.compress(bytes(limits.MB)) * 2000
    assert "unpacks to more than 250 MB" in read({"hw.tar.gz": bomb}).problem


def test_a_huge_archive_is_not_even_read(tmp_path):
    with (tmp_path / "hw.zip").open("wb") as stream:
        stream.truncate(limits.ARCHIVE_BYTES + 1)
    assert "hw.zip is past the 100 MB" in read_one(tmp_path).problem


def test_a_bad_archive_does_not_cost_the_program_beside_it(read):
    submission = read({"Game.java": JAVA, "extra.zip": zipped({"Evil.java": JAVA, "../x": ""})})
    assert list(submission.sources) == ["Game.java"]
    assert "extra.zip holds a path that leads out" in submission.notes[0]


@posix_only
def test_links_out_and_pipes_are_not_read(tmp_path):
    room = written(tmp_path, {"ann/Game.java": JAVA, "ann/maze.txt": "+", "bea/game.py": "open('maze.txt')"})
    (room / "bea/Game.java").symlink_to("../ann/Game.java")
    (room / "bea/maze.txt").symlink_to(room / "ann/maze.txt")
    (room / "bea/src").symlink_to(room / "ann")
    (room / "bea/loop").symlink_to(".")
    (room / "bea/same.py").symlink_to("game.py")
    (room / "cy").symlink_to("ann")
    os.mkfifo(room / "bea/pipe.py")
    _, bea, cy = (handin.load() for handin in read_class(room).handins)
    assert (list(bea.sources), bea.data) == (["game.py", "same.py"], {})
    assert "pipe.py is not an ordinary file, so it was left out." in bea.notes
    assert not cy.sources and "is a link" in cy.problem


def test_links_in_archives_are_not_followed(read, tmp_path):
    secret = written(tmp_path, {"secret.py": PYTHON}) / "secret.py"
    in_zip = zipfile.ZipInfo("a.py")
    in_zip.external_attr = (stat.S_IFLNK | 0o777) << 16
    in_tar = tarfile.TarInfo("b.py")
    in_tar.type, in_tar.linkname = tarfile.SYMTYPE, str(secret)
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w") as archive:
        archive.addfile(in_tar)
    submission = read({"a.zip": zipped({in_zip: str(secret)}), "b.tar": stream.getvalue()})
    assert not submission.sources and submission.problem.count("is a link") == 2


def test_a_plain_folder_needs_no_heavy_import(tmp_path):
    script = (
        "import sys, pathlib; before = set(sys.modules); from grader.intake import read_one;"
        "assert read_one(pathlib.Path(sys.argv[1])).sources;"
        "print({'zipfile', 'tarfile', 'yaml'} & set(sys.modules) - before)"
    )
    folder = written(tmp_path, {"Game.java": JAVA})
    assert subprocess.check_output([sys.executable, "-c", script, folder], text=True).strip() == "set()"
