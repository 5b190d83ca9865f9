"""What the two kinds of page share: the templates, and escaping."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from grader.report import feedback
from grader.report.characters import visible

_TEMPLATES = Path(__file__).with_name("templates")


def render(template: str, **values: Any) -> str:
    # Markup holds no harmful characters, so one pass over the whole page catches every student's.
    return visible(_environment().get_template(template).render(values))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["feedback"] = feedback
    return environment
