"""`grade-kit new`: a folder with a working exercise, to make one's own."""

import json
import os
import re
from pathlib import Path
from string import Template

from grader.authoring.references import no_reference, reference_folder
from grader.errors import UserError
from grader.files import write_whole
from grader.grading.exercise import exercise_of
from grader.intake import read_one
from grader.intake.names import is_clutter
from grader.judge.solution.exploring import Broken
from grader.kit.scaffolds import scaffold_file
from grader.kit.spec_copy import solution_path
from grader.languages import registry
from grader.spec.load import SPEC_FILE, builtin_names, load_spec, spec_of_solution
from grader.spec.model import Spec
from grader.spec.schema import SCHEMA_FILE, schema_text
from grader.spec.shapes import Name, suggest

_SCAFFOLD = Path(__file__).with_name("scaffold")
_Files = dict[str, str | bytes]
_HANDOUT = "template/README.md.j2"
_SOLUTION = "solution"
_KEPT_SUFFIXES = (*registry.SUFFIXES.values(), ".txt")


def new_exercise(
    folder: Path, base: str | None, reference: Path | None, solution: Path | None = None
) -> tuple[list[Path], list[str]]:
    """Write the exercise that `folder` is named for. Returns its files, and notes for its author."""
    name = Path(os.path.abspath(folder)).name
    if not re.fullmatch(Name.PATTERN, name) or not name[0].isalpha():
        raise UserError(
            f"`{name}` cannot name an exercise. Start with a letter, and use up to 60 small letters, "
            "digits and hyphens, as in `guess-the-number`."
        )
    if name in builtin_names():
        raise UserError(f"`{name}` is a built-in exercise. Choose another name, and add `--from {name}`.")
    if folder.is_symlink() or (folder.exists() and (not folder.is_dir() or any(folder.iterdir()))):
        raise UserError(f"{folder} already exists, so nothing was written. Choose another name, or move it.")
    if base is None and reference is not None:
        raise UserError(f"--reference goes with --from. To make an exercise of {reference}, name it with --solution.")
    if solution:
        files, notes = _from_solution(name, solution)
    else:
        files, notes = _variant(name, base, reference) if base else (_from_scratch(name), [])
    files[SCHEMA_FILE.name] = schema_text()
    for relative, content in files.items():
        write_whole(folder / relative, content)
    return sorted(folder / relative for relative in files), notes


def _filled(scaffold: str, **values: str) -> str:
    return Template((_SCAFFOLD / f"{scaffold}.txt").read_text(encoding="utf-8")).substitute(values)


def _in_each_language(name: str, folder: str, scaffold: str) -> _Files:
    made = {language: scaffold_file(name, language, scaffold) for language in registry.NAMES}
    return {f"{folder}/{language}/{file}": text for language, (file, text) in made.items()}


def _values(name: str) -> dict[str, str]:
    starters = (f"`{scaffold_file(name, language)[0]}`" for language in registry.NAMES)
    title = " ".join(word.capitalize() for word in re.findall("[a-z0-9]+", name))
    return {"name": name, "title": title, "files": " or in ".join(starters)}


def _from_scratch(name: str) -> _Files:
    files = _in_each_language(name, "template", "starter") | _in_each_language(name, "reference", "game")
    return files | {SPEC_FILE: _filled("spec", **_values(name)), _HANDOUT: _filled("handout", **_values(name))}


def _from_solution(name: str, path: Path) -> tuple[_Files, list[str]]:
    if not path.exists():
        raise UserError(f"There is no {path}. Give --solution your program, or its folder.")
    try:
        exercise = exercise_of(spec_of_solution(path, None))
    except UserError as error:
        if not isinstance(error.__cause__, Broken):
            raise
        # It may only need `args` or `inputs`, which go in the spec that is about to be written.
        whole = read_one(path)
        copied: _Files = {whole.named: whole.sources[whole.named]} if whole.named else {**whole.sources, **whole.data}
        place, ids, notes = f"{_SOLUTION}/{whole.named}".rstrip("/"), ["runs", "wording"], [str(error)]
    else:
        spec = exercise.spec
        assert spec.solution
        copied = {**spec.solution.sources, **spec.data}
        place, ids = solution_path(spec, _SOLUTION), [check.id for check in spec.checks]
        notes = [*exercise.summary, "", *(f"{each.points:>5g}  {each.id}: {each.title}" for each in spec.checks), ""]
    examples = {0: ", points: 0.5", 1: ", hint: Follow a sample run on paper."}
    checks = "\n".join(f"#   - {{id: {check}{examples.get(index, '')}}}" for index, check in enumerate(ids))
    values = _values(name) | {"solution": json.dumps(place, ensure_ascii=False), "checks": checks}
    files = {f"{_SOLUTION}/{relative}": content for relative, content in copied.items()}
    files |= _in_each_language(name, "template", "starter")
    return files | {SPEC_FILE: _filled("solution", **values), _HANDOUT: _filled("solution-handout", **values)}, notes


def _variant(name: str, base: str, reference: Path | None) -> tuple[_Files, list[str]]:
    if base not in builtin_names():
        raise UserError(f"--from takes a built-in exercise, and `{base}` is none. {suggest(base, builtin_names())}")
    spec = load_spec(base)
    files: _Files = {SPEC_FILE: _filled("variant", name=name, base=base, changes=_changes(spec))}
    for relative, path in _files_in(spec.template).items():
        if not path.with_name(f"{path.name}.j2").exists():
            files[f"template/{relative}"] = path.read_bytes()
    answers = _files_in(reference_folder(spec, reference))
    answers = {relative: path for relative, path in answers.items() if path.suffix in _KEPT_SUFFIXES}
    files |= {f"reference/{relative}": path.read_bytes() for relative, path in answers.items()}
    return files, [] if answers else [no_reference(spec)]


def _files_in(folder: Path | None) -> dict[str, Path]:
    if folder is None or folder.is_file():
        return {folder.name: folder} if folder else {}
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {name: path for name, path in found.items() if not any(map(is_clutter, name.split("/")))}


def _changes(spec: Spec) -> str:
    """What a variant can change, as comments that hold today's values."""
    said = (line for scenario in spec.scenarios for line in scenario.transcript.split("\n"))
    line = next((json.dumps(line) for line in said if re.fullmatch(r"[^\d«]+", line)), None)
    sections = [
        [f"title: {json.dumps(spec.title)}"],
        [
            "settings:",
            *(f"  {key}: {json.dumps(value, ensure_ascii=False)}" for key, value in spec.settings.items()),
        ],
        ["checks:", *(f"  - {{id: {check.id}, points: {check.points:g}}}" for check in spec.checks)],
        ["replace:", f"  {line}: Your own words"] if line else [],
    ]
    return "\n\n".join("\n".join(f"# {row}" for row in section) for section in sections if section)
