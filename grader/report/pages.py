"""What the two kinds of page share: the templates, their styles and scripts, and escaping."""

import base64
import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from grader.report import difference, excerpts, feedback, transcript
from grader.report.characters import visible

_TEMPLATES = Path(__file__).with_name("templates")


def render(page: str, **values: Any) -> str:
    html = _environment().get_template(f"{page}.html").render(_assets(page), **values)
    # Our markup holds no harmful characters, so one pass over the page catches all of the students'.
    return visible(html)


@cache
def _assets(page: str) -> dict[str, str]:
    def read(*names: str) -> Markup:
        return Markup("".join((_TEMPLATES / name).read_text(encoding="utf-8") for name in names))

    script = read("page.js", f"{page}.js")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return {
        "styles": read("page.css", f"{page}.css"),
        "script": script,
        "policy": f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'",
    }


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
    environment.globals.update(feedback=feedback, excerpts=excerpts, transcript=transcript, compare=difference.compare)
    return environment
