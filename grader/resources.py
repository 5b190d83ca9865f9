"""Where the built-in specs, templates and references are, in a wheel or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_IN_WHEEL = (_PACKAGE / "data").is_dir()
_ROOT = _PACKAGE / "data" if _IN_WHEEL else _PACKAGE.parent

SPECS = _ROOT / "specs"
TEMPLATES = _ROOT / "student_template"
REFERENCES = None if _IN_WHEEL else _ROOT / "reference"
