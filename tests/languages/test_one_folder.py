"""Nothing outside a language's folder knows that language, so a new one needs only its folder."""

import ast
import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import grader
from grader.languages import explain, registry, text

PACKAGE = Path(grader.__file__).parent
KNOWLEDGE = re.compile(r"(?<![a-z])(java|javac|python|pyw?|pyc)(?![a-z])|^\.class$|^compiler\.", re.IGNORECASE)
# The grader and an instructor's referee are written in Python, whatever the students write.
OUR_OWN_PYTHON = (
    "__main__.py",
    "export/bundles.py",
    "export/wheel.py",
    "grading/exercise.py",
    "grading/found/",
    "grading/store.py",
    "languages/registry.py",
    "spec/",
)


def modules_outside_the_languages():
    for path in sorted(PACKAGE.rglob("*.py")):
        name = path.relative_to(PACKAGE).as_posix()
        if not name.startswith(tuple(f"languages/{language}/" for language in registry.NAMES)):
            yield name, ast.parse(path.read_bytes())


def words_in_code(tree):
    """Names and strings, but not docstrings, or the examples in help and advice."""
    prose = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            if id(node) not in prose and not re.search("^examples:|Write it like", node.value):
                yield node.value
        else:
            yield from filter(None, (getattr(node, field, None) for field in ("id", "attr", "arg", "module")))


def test_no_code_outside_its_folder_names_a_language():
    found = {
        (name, word[:60])
        for name, tree in modules_outside_the_languages()
        for word in words_in_code(tree)
        for known in KNOWLEDGE.findall(word)
        if not (name.startswith(OUR_OWN_PYTHON) and known.lower().startswith("py"))
    }
    assert not found


def test_only_a_language_reads_its_source():
    """Pygments colours a listing, and nothing is decided from it."""
    readers = {
        name
        for name, tree in modules_outside_the_languages()
        for node in ast.walk(tree)
        if isinstance(node, ast.Import | ast.ImportFrom)
        and re.match(r"(from|import) (tree_sitter|pygments)", ast.unparse(node))
    }
    assert readers == {"report/listing.py"}


def test_a_third_folder_is_a_third_language(tmp_path):
    """It is Python under another name and file ending."""
    copy = shutil.copytree(PACKAGE, tmp_path / "site" / "grader")
    for data in ("specs", "student_template"):
        shutil.copytree(PACKAGE.parent / data, copy / "data" / data)
    folder = shutil.copytree(copy / "languages" / "python", copy / "languages" / "snake")
    for path in folder.rglob("*.py"):
        source = re.sub(r"""\.pyw?(?=["'])""", ".snake", path.read_text(encoding="utf-8"))
        source = source.replace("languages.python", "languages.snake").replace('"python"', '"snake"')
        path.write_text(source.replace('title="Python"', 'title="Snake"'), encoding="utf-8")

    def run(*command):
        done = subprocess.run(
            [sys.executable, "-P", "-m", "grader", *command],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(copy.parent)},
            capture_output=True,
            text=True,
        )
        return done.stdout + done.stderr

    assert "coin.snake" in run("grade-kit", "new", "coin")
    solution = (tmp_path / "coin/reference/snake/coin.snake").read_text()
    (tmp_path / "class").mkdir()
    (tmp_path / "class/ada.snake").write_text(solution)
    (tmp_path / "class/bo.snake").write_text(solution.replace("print(", "Print("))
    said = run("grade", "class", "--exercise", "coin", "--jobs", "1")
    assert re.search(r"ada +10\b", said), said
    assert "Did you mean" in (tmp_path / "reports/bo.coin.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("module", [explain, text])
def test_examples_give_what_they_show(module):
    failed, attempted = doctest.testmod(module)
    assert attempted and not failed
