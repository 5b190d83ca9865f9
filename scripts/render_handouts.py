"""Refresh the built-in templates' rendered copies: `python scripts/render_handouts.py [EXERCISE...]`."""

import sys
from pathlib import Path

from grader.errors import UserError
from grader.files import write_whole
from grader.grading.exercise import load_exercise
from grader.kit.template import handout_files, starter_files, starter_languages
from grader.spec.load import builtin_names


def rendered_copies(exercise: str) -> dict[Path, bytes]:
    spec = load_exercise(exercise).spec
    if spec.template is None:
        return {}
    copies = {spec.template / name: content for name, content in handout_files(spec).items()}
    for language in starter_languages(spec):
        folder = spec.template / language
        copies |= {folder / name: content for name, content in starter_files(spec, language).items()}
    return copies


def main(exercises: list[str]) -> None:
    for exercise in exercises or builtin_names():
        for path, content in rendered_copies(exercise).items():
            if not path.exists() or path.read_bytes() != content:
                write_whole(path, content)
                print(f"Wrote {path}")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except UserError as error:
        sys.exit(str(error))
