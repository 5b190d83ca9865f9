"""What the pages share: the templates, their styles and scripts, and escaping."""

import base64
import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from grader.report import difference, excerpts, feedback, transcript
from grader.report.characters import visible
from grader.report.drawing import Drawing

TEMPLATES = Path(__file__).with_name("templates")


def render(page: str, **values: Any) -> str:
    styles, scripts = ((TEMPLATES / f"page.{kind}", TEMPLATES / f"{page}.{kind}") for kind in ("css", "js"))
    html = environment().get_template(f"{page}.html").render(assets(styles, scripts), **values)
    # Our markup holds no harmful characters, so one pass over the page catches all of the students'.
    return visible(html)


@cache
def assets(styles: tuple[Path, ...], scripts: tuple[Path, ...]) -> dict[str, str]:
    """What `page.html` puts inline, and the policy that allows nothing else."""

    def read(paths: tuple[Path, ...]) -> Markup:
        return Markup("".join(path.read_text(encoding="utf-8") for path in paths))

    script = read(scripts)
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return {
        "styles": read(styles),
        "script": script,
        "policy": f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'",
    }


@cache
def environment(*more_templates: Path) -> Environment:
    jinja = Environment(
        loader=FileSystemLoader([*more_templates, TEMPLATES]),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.globals.update(
        feedback=feedback, excerpts=excerpts, transcript=transcript, compare=difference.compare, draw=Drawing
    )
    return jinja
