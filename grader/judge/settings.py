"""Checks a spec's `settings` against what its referee declares, when the spec is loaded.

    SETTINGS = {"goal": shapes.Number(10, 1000, whole=True), "keys": shapes.ListOf(shapes.Text())}

    def check_spec(spec):  # optional, for rules that take several settings
        if len(spec.settings["keys"]) != 2:
            raise setting_error(spec, "keys", "`keys` must name two keys: to roll, and to hold.")

So a variant that cannot be played is refused, with its file and line, before it is handed out or a class is graded.
"""

from collections.abc import Mapping

from grader.errors import UserError
from grader.spec.document import Node, parse, read_text
from grader.spec.model import Spec
from grader.spec.shapes import Shape


def check_settings(spec: Spec, referee: object) -> None:
    """`referee` is the referee's module."""
    declared: Mapping[str, Shape] = getattr(referee, "SETTINGS", {})
    written = _written(spec) if declared else {}
    for name, shape in declared.items():
        if name not in written:
            raise UserError(f"{spec.path}: the referee needs the setting `{name}`. Add it under `settings`.")
        shape.read(written[name], name)
    if check_spec := getattr(referee, "check_spec", None):
        check_spec(spec)


def setting_error(spec: Spec, name: str, problem: str) -> UserError:
    """An error that names the file and the line in which a setting was last given.

    raise setting_error(spec, "chest_edge", "`chest_edge` cannot be more than `edge`.")
    """
    node = _written(spec).get(name)
    return node.place.error(problem) if node else UserError(f"{spec.path}: {problem}")


def _written(spec: Spec) -> dict[str, Node]:
    written: dict[str, Node] = {}
    for path in spec.lineage:
        root = parse(read_text(path), path).value
        settings = root.get("settings") if isinstance(root, dict) else None
        written |= settings.value if settings and isinstance(settings.value, dict) else {}
    return written
