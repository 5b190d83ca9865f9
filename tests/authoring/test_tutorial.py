"""The author's pages: their tutorials work as written, and the reference leaves nothing out."""

import json
import re
import shlex
import shutil
from dataclasses import asdict

from grader.spec.load import load_spec
from grader.spec.model import Agreement, Limits
from grader.spec.schema import schema_text
from tests.authoring.commands import run_here
from tests.support import ROOT, need_jdk, results_in

PAGES = {path.stem: path.read_text(encoding="utf-8") for path in (ROOT / "docs").glob("*.md")}
BLOCK = re.compile(r"(?:^(Replace|Create|Append to) `(.*)`:\n\n)?```(\w+)\n((?s:.*?))```", re.MULTILINE)


def run(command, shown, folder):
    """Run one command of the tutorial, compare its output, and return the folder that it leaves us in."""
    name, *arguments = shlex.split(command)
    if name == "cd":
        return folder / arguments[0]
    if name == "rm":
        shutil.rmtree(folder / arguments[-1])
        return folder
    typed = "".join(f"{guess}\n" for guess in re.findall(r"Your guess: (\d+)", shown))
    done = run_here(name, *arguments, cwd=folder, typed=typed)
    assert done.returncode == ("FAIL" in shown), (command, done.stdout, done.stderr)
    pattern = r"\n(?:.*\n)*?".join(re.escape(line).replace(r"\.\.\.", ".*") for line in shown.splitlines())
    assert re.search(pattern, done.stdout), (command, done.stdout)
    return folder


def follow(tutorial, folder):
    need_jdk()
    for action, file, kind, text in BLOCK.findall(tutorial):
        assert bool(action) != (kind == "console")
        if action:
            with (folder / file).open("a" if action == "Append to" else "w", encoding="utf-8") as stream:
                stream.write(text)
        else:
            for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", text, re.MULTILINE):
                folder = run(command, shown, folder)


def test_the_tutorial_from_a_solution(tmp_path):
    follow(PAGES["authors"].partition("## What students receive")[0], tmp_path)
    assert "| `hint-function` | 2 |" in (tmp_path / "handout" / "README.md").read_text(encoding="utf-8")
    assert [record["score"] for record in results_in(tmp_path / "reports").values()] == [10]


def test_the_tutorial_on_writing_games(tmp_path):
    follow(PAGES["games"], tmp_path)
    assert "Your guess: 13\nCorrect!" in (tmp_path / "handout" / "README.md").read_text(encoding="utf-8")
    assert results_in(tmp_path / "reports")["python"]["score"] == 10


def test_the_variant_on_the_page_loads(tmp_path):
    variant = next(text for _, _, _, text in BLOCK.findall(PAGES["authors"]) if text.startswith("extends"))
    (tmp_path / "playgrade.yaml").write_text(variant, encoding="utf-8")
    assert load_spec(tmp_path).max_score == 9


def test_every_key_and_default_is_described():
    keys = set()
    json.loads(schema_text(), object_hook=lambda part: keys.update(part.get("properties", ())) or part)
    described = PAGES["spec"] + PAGES["marking"] + PAGES["safety"]
    assert len(keys) > 50
    assert [name for name in sorted(keys) if not re.search(rf"`{name}[`(]", described)] == []
    for key, default in {**asdict(Limits()), **asdict(Agreement())}.items():
        assert f"| `{key}` | {default or 'none'} |" in described.replace(",", "")
