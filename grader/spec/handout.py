"""An instructor's own spec as files that load anywhere: in a student's folder, or in an export."""

from pathlib import Path

from grader.spec import hidden
from grader.spec.document import compose, parse, read_text
from grader.spec.load import SPEC_FILE, is_builtin
from grader.spec.model import Spec
from grader.spec.recorded import games_path

SUPPORT_FOLDER = ".playgrade"
"""Hidden, so that the referee is never taken for part of a student's program."""


def spec_files(spec: Spec, with_hidden: bool = False) -> dict[str, bytes]:
    """`playgrade.yaml` and all that it needs, by relative path. A built-in exercise needs none."""
    hides = not with_hidden and bool(hidden.hidden_checks(spec))
    if hides:
        hidden.refuse_games_in_code(spec)
    own = [path for path in spec.lineage if not is_builtin(path)]
    files: dict[str, str] = {}
    base = ""
    for number, path in enumerate(own, 1):
        is_top = path == spec.path
        name = SPEC_FILE if is_top else f"{SUPPORT_FOLDER}/base-{number}.yaml"
        folder = f"{SUPPORT_FOLDER}/" if is_top else ""
        text = read_text(path)
        if len(own) < len(spec.lineage) and number == 1:
            text = _with_value(text, "extends", spec.lineage[-len(own) - 1].stem)
        elif base:
            text = _with_value(text, "extends", folder + base)
        if (referee := _value(text, path, "referee")).endswith(".py"):
            files[f"{SUPPORT_FOLDER}/referee_{number}.py"] = read_text(path.parent / referee)
            text = _with_value(text, "referee", f"{folder}referee_{number}.py")
        if games_path(path) in spec.files:
            games = read_text(games_path(path))
            files[games_path(Path(name)).as_posix()] = hidden.games_text_without_hidden(games, spec) if hides else games
        if hides:
            text = hidden.spec_text_without_hidden(text, spec, is_top)
        files[name], base = text, Path(name).name
    return {name: text.encode("utf-8") for name, text in files.items()}


def _value(text: str, path: Path, key: str) -> str:
    top = parse(text, path).value
    return str(top[key].value) if isinstance(top, dict) and key in top else ""


def _with_value(text: str, key: str, value: str) -> str:
    """Change one top-level value, and keep the author's comments and layout."""
    top = compose(text)
    node = next(node for name, node in top.value if name.value == key)
    ending = "\n" if node.style in ("|", ">") else ""
    return f"{text[: node.start_mark.index]}{value}{ending}{text[node.end_mark.index :]}"
