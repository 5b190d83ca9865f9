"""`grade-kit new`: a folder with a working exercise, to make one's own."""

import json
import os
import re
from pathlib import Path
from string import Template

from grader.authoring.references import no_reference, reference_folder
from grader.errors import UserError
from grader.files import write_whole
from grader.intake.names import is_clutter
from grader.languages import registry
from grader.spec.load import SPEC_FILE, builtin_names, load_spec
from grader.spec.model import Spec
from grader.spec.schema import SCHEMA_FILE, schema_text
from grader.spec.shapes import Name, suggest

_SCAFFOLD = Path(__file__).with_name("scaffold")
_KEPT_SUFFIXES = (*registry.SUFFIXES.values(), ".txt")


def new_exercise(folder: Path, base: str | None, reference: Path | None) -> tuple[list[Path], list[str]]:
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
        raise UserError(f"--reference goes with --from. Leave it out, then copy {reference} into reference/.")
    files, notes = _variant(name, base, reference) if base else (_from_scratch(name), [])
    files[SCHEMA_FILE.name] = schema_text()
    for relative, content in files.items():
        write_whole(folder / relative, content)
    return sorted(folder / relative for relative in files), notes


def _filled(scaffold: str, **values: str) -> str:
    return Template((_SCAFFOLD / f"{scaffold}.txt").read_text(encoding="utf-8")).substitute(values)


def _from_scratch(name: str) -> dict[str, str | bytes]:
    words = re.findall("[a-z0-9]+", name)
    files: dict[str, str | bytes] = {}
    starters = []
    for language, suffix in registry.SUFFIXES.items():
        stem = registry.scaffold(language).stem_of(words)
        starters.append(f"`{stem}{suffix}`")
        for folder, scaffold in (("template", "starter"), ("reference", "game")):
            text = registry.file_text(language, f"scaffold/{scaffold}.txt")
            files[f"{folder}/{language}/{stem}{suffix}"] = Template(text).substitute(stem=stem)
    values = {"name": name, "title": " ".join(word.capitalize() for word in words), "files": " or in ".join(starters)}
    return files | {SPEC_FILE: _filled("spec", **values), "template/README.md.j2": _filled("handout", **values)}


def _variant(name: str, base: str, reference: Path | None) -> tuple[dict[str, str | bytes], list[str]]:
    if base not in builtin_names():
        raise UserError(f"--from takes a built-in exercise, and `{base}` is none. {suggest(base, builtin_names())}")
    spec = load_spec(base)
    files: dict[str, str | bytes] = {SPEC_FILE: _filled("variant", name=name, base=base, changes=_changes(spec))}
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
