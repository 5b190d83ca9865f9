"""An instructor's own spec as files that load anywhere: in a student's folder, or in an export."""

from pathlib import Path
from typing import Any

from grader.spec import hidden
from grader.spec.document import parse, read_text
from grader.spec.load import SPEC_FILE, is_builtin
from grader.spec.model import Spec, is_referee_file
from grader.spec.recorded import games_path
from grader.spec.rewriting import with_keys, with_value

SUPPORT_FOLDER = ".playgrade"
"""Hidden, so that the referee is never taken for part of a student's program."""

_DATA = f"{SUPPORT_FOLDER}/data"
_SOLUTION = f"{SUPPORT_FOLDER}/solution"
_EXPLORED = f"{SUPPORT_FOLDER}/explored.json"


def spec_files(spec: Spec, with_hidden: bool = False) -> dict[str, bytes]:
    """`playgrade.yaml` and all that it needs, by relative path. A built-in exercise needs none.

    `with_hidden` is for a copy that no student can read. Only that one holds the hidden checks and the solution.
    """
    hides = not with_hidden and bool(hidden.hidden_checks(spec))
    if hides:
        hidden.refuse_games_in_code(spec)
    keys, files = _solution_or_games(spec, with_hidden)
    if spec.data:
        keys["data"] = [_DATA]
        files |= {f"{_DATA}/{name}": content for name, content in spec.data.items()}
    found = _found_checks(spec) if hides else []
    own = [path for path in spec.lineage if not is_builtin(path)]
    texts: dict[str, str] = {}
    base = ""
    for number, path in enumerate(own, 1):
        is_top = path == spec.path
        name = SPEC_FILE if is_top else f"{SUPPORT_FOLDER}/base-{number}.yaml"
        folder = f"{SUPPORT_FOLDER}/" if is_top else ""
        text = read_text(path)
        if len(own) < len(spec.lineage) and number == 1:
            text = with_value(text, "extends", spec.lineage[-len(own) - 1].stem)
        elif base:
            text = with_value(text, "extends", folder + base)
        if is_referee_file(referee := _value(text, path, "referee")):
            copy = Path(referee).with_stem(f"referee_{number}").name
            texts[f"{SUPPORT_FOLDER}/{copy}"] = read_text(path.parent / referee)
            text = with_value(text, "referee", folder + copy)
        if games_path(path) in spec.files:
            games = read_text(games_path(path))
            texts[games_path(Path(name)).as_posix()] = hidden.games_text_without_hidden(games, spec) if hides else games
        if hides:
            text = hidden.spec_text_without_hidden(text, spec, is_top, found)
        if keys:
            text = with_keys(text, keys if is_top else dict.fromkeys(keys))
        texts[name], base = text, Path(name).name
    return {name: text.encode("utf-8") for name, text in texts.items()} | files


def _solution_or_games(spec: Spec, with_solution: bool) -> tuple[dict[str, Any], dict[str, bytes]]:
    """The keys to set, with None for one to drop, and the files that they name."""
    if not spec.exploring:
        return {}, {}
    keys: dict[str, Any] = {"name": spec.name, "title": spec.title}  # which may have come from the solution's name
    if with_solution and spec.solution:
        files = {f"{_SOLUTION}/{name}": text.encode("utf-8") for name, text in spec.solution.sources.items()}
        return keys | {"solution": solution_path(spec, _SOLUTION), "explored": None}, files
    from grader.kit.student_games import student_games

    keys |= {"solution": None, "args": None, "inputs": None, "explored": _EXPLORED}
    return keys, {_EXPLORED: student_games(spec).encode("utf-8")}


def solution_path(spec: Spec, folder: str) -> str:
    """What names a copy of the solution in `folder`. Naming a file would leave out those in other folders."""
    assert spec.solution
    is_flat = not any("/" in name for name in (*spec.solution.sources, *spec.data))
    return f"{folder}/{spec.solution.entry}" if is_flat else folder


def _found_checks(spec: Spec) -> list[str]:
    """The checks that the students' recorded games make."""
    if not spec.exploring:
        return []
    from grader.judge.solution.referee import rules_in
    from grader.kit.student_games import student_games

    return [check.id for check in rules_in(student_games(spec))[1].checks]


def _value(text: str, path: Path, key: str) -> str:
    top = parse(text, path).value
    return str(top[key].value) if isinstance(top, dict) and key in top else ""
