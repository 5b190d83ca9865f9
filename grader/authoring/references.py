"""Finding an exercise's model answers, which no wheel or export holds."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from grader import resources
from grader.errors import UserError
from grader.intake import read_one
from grader.kit.rewording import reworded
from grader.languages.registry import SUFFIXES, language_of
from grader.spec.load import is_builtin, load_spec
from grader.spec.model import Spec
from grader.submission import Submission


@dataclass(frozen=True)
class Reference:
    language: str
    path: Path
    submission: Submission
    adapted: bool = False
    """Whether its constants or wording were changed, in memory, to fit a variant."""
    role: str = "reference"

    @property
    def title(self) -> str:
        return f"{self.language.title()} {self.role}"


def reference_folder(spec: Spec, chosen: Path | None) -> Path | None:
    """The one that was chosen, the spec's own, or that of the nearest spec that it extends."""
    if chosen is not None:
        if not chosen.exists():
            raise UserError(f"There is no {chosen}. Give --reference a program, or a folder with one.")
        inside = (chosen / parent / path.stem for parent in ("", "reference") for path in spec.lineage)
        return next((folder for folder in inside if folder.is_dir()), chosen)
    for path in reversed(spec.lineage):
        if is_builtin(path):
            folder = resources.REFERENCES / path.stem if resources.REFERENCES else None
        else:
            folder = path.parent / "reference"
        if folder and folder.is_dir():
            return folder
    return None


def references_of(spec: Spec, chosen: Path | None) -> list[Reference]:
    """Those in the folder of references, and after them the spec's `solution`, unless others were chosen."""
    found = read_references(spec, reference_folder(spec, chosen))
    if chosen is None and spec.solution and spec.exploring and spec.exploring.path:
        language = str(language_of(str(spec.solution.entry)))
        found.append(Reference(language, spec.exploring.path, spec.solution, role="solution"))
    return found


def no_reference(spec: Spec) -> str:
    if is_builtin(spec.lineage[0]):
        return (
            f"There is no reference for {spec.lineage[0].stem}: an installed playgrade holds no answers. "
            "Give --reference a checkout of playgrade, or a solution of your own."
        )
    return (
        f"There is no reference for {spec.name}. Put a solution in {spec.path.parent / 'reference'}, "
        f"under {' or '.join(f'{name}/' for name in SUFFIXES)}, or name one with --reference."
    )


def read_references(spec: Spec, folder: Path | None) -> list[Reference]:
    if folder is None:
        return []
    found = []
    for language, suffix in SUFFIXES.items():
        by_language = any((folder / name).is_dir() for name in SUFFIXES)
        path = folder / language if by_language else folder
        if not path.exists():
            continue
        submission = read_one(path)
        if sources := {name: text for name, text in submission.sources.items() if name.endswith(suffix)}:
            fitted = _fitted(sources, spec)
            found.append(Reference(language, path, replace(submission, sources=fitted), fitted != sources))
    return found


def _fitted(sources: dict[str, str], spec: Spec) -> dict[str, str]:
    """A variant's `edge: 7` sets the reference's `EDGE`, and its `replace` rewords the strings."""
    if len(spec.lineage) == 1:
        return sources
    inherited = load_spec(spec.lineage[0]).settings
    fitted = {}
    for file, text in sources.items():
        for name, value in spec.settings.items():
            if type(value) in (int, float) and value != inherited.get(name):
                text = re.sub(rf"\b({re.escape(name.upper())} *= *)-?[\d.]+", rf"\g<1>{value}", text, count=1)
        fitted[file] = reworded(spec, file, text)
    return fitted
