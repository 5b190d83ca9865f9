"""What each export holds, as files by relative path."""

from pathlib import Path

from grader.errors import UserError
from grader.export.packing import zipped
from grader.export.wheel import WHEEL_NAME, build_wheel
from grader.kit.spec_copy import SUPPORT_FOLDER, spec_files
from grader.kit.template import student_files
from grader.languages.registry import TRAITS
from grader.pass_mark import PassMark
from grader.spec.load import SPEC_FILE
from grader.spec.model import Spec

Files = dict[str, bytes]

_TEMPLATES = Path(__file__).with_name("templates")
_PYTHON = "3.13"


def for_students(spec: Spec, language: str | None) -> Files:
    return _workplace(spec, language, WHEEL_NAME, {})


def for_github(spec: Spec, language: str | None, pass_mark: PassMark) -> Files:
    if not pass_mark.is_percent and pass_mark.amount > spec.max_score:
        raise UserError(
            f"{spec.title} is out of {spec.max_score:g} points, so a pass mark of {pass_mark.amount:g} is out of "
            "reach. Give fewer points, or a share such as 70%."
        )
    mark = f"{pass_mark.amount:f}".rstrip("0").rstrip(".") + ("%" if pass_mark.is_percent else "")
    wheel = f"{SUPPORT_FOLDER}/{WHEEL_NAME}"
    workflow = _rendered("grade.yml", wheel=wheel, pass_mark=mark)
    extras = {".github/workflows/grade.yml": workflow, ".gitignore": _rendered("gitignore")}
    return _workplace(spec, language, wheel, extras, pull_requests=True)


def for_gradescope(spec: Spec) -> bytes:
    scripts = {name: _rendered(name, explores=bool(spec.solution)) for name in ("setup.sh", "run_autograder")}
    return zipped(scripts | _spec(spec, with_hidden=True) | {WHEEL_NAME: build_wheel()})


def for_classroom50(spec: Spec) -> Files:
    return {"autograder.py": _rendered("autograder.py"), WHEEL_NAME: build_wheel()} | _spec(spec)


def _workplace(spec: Spec, language: str | None, wheel: str, extras: Files, pull_requests: bool = False) -> Files:
    """A folder that a student works in. The instructor's own template wins over our notes and settings."""
    given = student_files(spec, language)
    instructions = _rendered("INSTALL.md", wheel=wheel, pull_requests=pull_requests)
    notes = {"INSTALL.md": instructions, "pytest.ini": _rendered("pytest.ini")}
    return notes | extras | given | _spec(spec) | {wheel: build_wheel()}


def _spec(spec: Spec, with_hidden: bool = False) -> Files:
    return spec_files(spec, with_hidden) or {SPEC_FILE: _rendered("playgrade.yaml", name=spec.name)}


def _rendered(template: str, **values: object) -> bytes:
    from jinja2 import Environment, StrictUndefined

    environment = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    text = (_TEMPLATES / f"{template}.j2").read_text(encoding="utf-8")
    shared = {"wheel": WHEEL_NAME, "spec_file": SPEC_FILE, "python": _PYTHON, "languages": TRAITS.values()}
    return environment.from_string(text).render(shared | values).encode("utf-8")
