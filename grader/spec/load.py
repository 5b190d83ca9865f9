"""Finding a spec and loading it. Nothing here runs any code of the spec's."""

import hashlib
import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from grader import resources
from grader.decoding import decode
from grader.errors import UserError
from grader.spec.document import Place, parse, read_bytes, read_text
from grader.spec.exploring import take_exploring
from grader.spec.fence import Fence
from grader.spec.model import Advice, Limits, Recognition, Spec, is_referee_file
from grader.spec.recorded import add_recorded_games, games_path, recorded_games
from grader.spec.rubric import games_of, make_check, make_scenario, refuse_repeated_ids
from grader.spec.schema import FORMAT, SPEC
from grader.spec.scripts import check_script, make_chances, watched_names
from grader.spec.shapes import Fields, suggest
from grader.spec.variant import check_placeholders, lay_over, overlay_findings
from grader.spec.wording import phrase_pattern

SPEC_FILE = "playgrade.yaml"
"""The spec in an exercise's folder, and in a student's when it was handed out."""
_MAX_LAYERS = 10
_MOST_DATA_MB = 32


class _Layer(NamedTuple):
    path: Path
    text: str
    fields: Fields


def builtin_names() -> list[str]:
    return sorted(path.stem for path in resources.SPECS.glob("*.yaml") if path.stem != "common")


def load_spec(name_or_path: str | Path, within: Path | None = None, solution: Path | None = None) -> Spec:
    """Load a built-in exercise by its name, a YAML file, or the spec in a folder.

    A spec that was only found, and so is not trusted, may use no file outside `within`.
    `solution` takes the place of the one that the spec names.
    """
    fence = Fence(within)
    return _assembled(_layers(_find(name_or_path, Path(), fence), fence), fence, solution)


def spec_of_solution(solution: Path, path: Path | None) -> Spec:
    """The exercise that a solution alone makes. `path` holds the instructor's rulings, once there are any."""
    if path and os.path.isfile(path):
        return load_spec(path, solution=solution)
    path = path or Path(SPEC_FILE)
    return _assembled([_Layer(path.absolute(), "", Fields(Place(path, 1)))], Fence(None), solution)


def _assembled(layers: list[_Layer], fence: Fence, solution: Path | None) -> Spec:
    common = _common()
    fields = layers[0].fields
    fields["findings"] = _with_common_findings(fields, common.fields["findings"])
    template, recordings = None, []
    is_for_students = "unchecked_points" in layers[-1].fields
    for layer in layers:
        if layer.fields is not fields:
            if not is_for_students:  # a phrase may have gone with a hidden check
                _refuse_idle_replacements(layer.fields, fields, template)
            lay_over(fields, layer.fields)
        template = _template(layer.path, fence) or template
        fence.admit(games_path(layer.path))
        recordings += add_recorded_games(layer.path, fields)
    exploring = take_exploring(fields, solution)
    for key in ("name",) if exploring else ("name", "checks"):
        if not fields.get(key) and not (key == "checks" and is_for_students):
            raise fields.at(key).error(f"A spec needs `{key}`, unless it `extends` another.")

    referee = fields.get("referee", "")
    beside = [*([Path(referee)] if is_referee_file(referee) else []), *recordings]
    explored = [fields["explored"]] if "explored" in fields else []
    games = "".join(decode(read_bytes(path, _MOST_DATA_MB)) for path in explored)
    data = {name: content for path in fields.get("data", ()) for name, content in _data_in(path, fence)}
    texts = [
        common.text,
        *(layer.text for layer in layers),
        *map(read_text, beside),
        *[games] * len(explored),
        *map(repr, data.items()),
    ]
    checks = tuple(make_check(check, fields, _finding_of(check["id"])) for check in fields["checks"])
    scenarios = tuple(
        make_scenario(check["id"], game)
        for check in fields["checks"]
        for game in (*games_of(check), *recorded_games(check, fields))
    )
    chances = make_chances(fields)
    # A value that cannot be drawn is mended before the games that need it.
    for check, written in sorted(zip(checks, fields["checks"], strict=True), key=lambda pair: not pair[0].varies):
        if check.scripted:
            check_script(written, chances, list(fields.get("settings", {})))
            _add_own_finding(written, fields)
    spec = Spec(
        name=fields["name"],
        title=fields.get("title", fields["name"]),
        path=layers[-1].path,
        digest=hashlib.sha256("\0".join(texts).encode()).hexdigest(),
        checks=tuple(check for check in checks if not (check.hidden and is_for_students)),
        scenarios=scenarios,
        referee=referee,
        settings=dict(fields.get("settings", {})),
        findings={name: _advice(name, finding) for name, finding in fields["findings"].items()},
        spellings=dict(fields.get("spellings", {})),
        watch=watched_names(fields.get("watch", ()), scenarios),
        recognise=Recognition(**fields.get("recognise", {})),
        limits=Limits(**fields.get("limits", {})),
        template=template,
        random=chances,
        files=(*(layer.path for layer in layers if not is_builtin(layer.path)), *beside, *explored),
        lineage=tuple(layer.path for layer in layers),
        replacements=tuple(dict(layer.fields["replace"]) for layer in layers[1:] if "replace" in layer.fields),
        data=data,
        allow=dict(fields.get("allow", {})),
        exploring=exploring,
        explored=games,
        unchecked_points=fields.get("unchecked_points", 0),
    )
    if spec.max_score + spec.unchecked_points <= 0 and not exploring:
        raise (layers[-1].fields.at("checks").error("The checks are worth 0 points in all. Give one some points."))
    return spec


def _data_in(path: Path, fence: Fence) -> Iterator[tuple[str, bytes]]:
    """A file goes by its own name, and those in a folder by their paths within it."""
    for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
        if fence.admit(file).is_file():
            yield file.name if file == path else file.relative_to(path).as_posix(), read_bytes(file, _MOST_DATA_MB)


def is_builtin(path: Path) -> bool:
    return path.parent == resources.SPECS


def _find(name_or_path: str | Path, beside: Path, fence: Fence) -> Path:
    if isinstance(name_or_path, str) and name_or_path in builtin_names():
        return resources.SPECS / f"{name_or_path}.yaml"
    path = fence.admit(beside / name_or_path)
    if os.path.isfile(path):
        return path.resolve()
    if not name_or_path or not os.path.isdir(path):
        raise UserError(
            f"`{name_or_path}` is neither a built-in exercise nor a spec's file or folder. "
            + suggest(str(name_or_path), builtin_names())
        )
    if os.path.isfile(fence.admit(path / SPEC_FILE)):
        return (path / SPEC_FILE).resolve()
    found = sorted(file for file in path.glob("[!.]*") if file.suffix.lower() in (".yaml", ".yml"))
    if len(found) != 1 or not os.path.isfile(found[0]):
        holds = ", ".join(file.name for file in found) or "no YAML file"
        raise UserError(f"{path} has no {SPEC_FILE}: it holds {holds}. Name the spec's file itself.")
    return fence.admit(found[0]).resolve()


def _layers(path: Path, fence: Fence) -> list[_Layer]:
    """The spec and those that it extends, the oldest first."""
    layers = [_read(path, fence)]
    while "extends" in (fields := layers[0].fields):
        try:
            base = _find(fields["extends"], layers[0].path.parent, fence)
        except UserError as error:
            raise fields.at("extends").error(str(error)) from error
        if base in (layer.path for layer in layers) or len(layers) == _MAX_LAYERS:
            raise fields.at("extends").error(
                f"`extends` goes round in a circle, or through over {_MAX_LAYERS} specs. Extend the oldest."
            )
        layers.insert(0, _read(base, fence))
    if "replace" in fields:
        raise fields.at("replace").error("`replace` rewords another spec. Name that one under `extends`.")
    return layers


@cache
def _common() -> _Layer:
    return _read(resources.SPECS / "common.yaml", Fence(None))


def _read(path: Path, fence: Fence) -> _Layer:
    text = read_text(path)
    root = parse(text, path)
    # A newer spec may have keys that we lack, so its version is the first thing to report.
    version = root.value.get("format") if isinstance(root.value, dict) else None
    if version and re.fullmatch("[1-9][0-9]{0,5}", written := str(version.value)) and int(written) > FORMAT:
        raise version.place.error(
            f"This spec is in format {written}, and this playgrade reads format {FORMAT}. Upgrade playgrade."
        )
    fields: Fields = SPEC.read(root, "the spec")
    refuse_repeated_ids(fields.get("checks", ()))
    if "referee" in fields:
        fields["referee"] = _referee(fields, path.parent, fence)
    for key in ("solution", "explored"):
        if key in fields:
            fields[key] = _beside(path, fields[key], fields.at(key), fence)
    if "data" in fields:
        fields["data"] = [_beside(path, name, fields.at("data"), fence) for name in fields["data"]]
    return _Layer(path, text, fields)


def _beside(spec: Path, name: str, place: Place, fence: Fence) -> Path:
    if not os.path.exists(path := fence.admit(spec.parent / name)):
        raise place.error(f"There is no {path}. Give its path from the spec's folder.")
    return path


def _referee(fields: Fields, folder: Path, fence: Fence) -> str:
    name: str = fields["referee"]
    if is_referee_file(name):
        if not os.path.isfile(fence.admit(folder / name)):
            raise fields.at("referee").error(f"There is no {folder / name}. Keep the referee beside its spec.")
        return str((folder / name).resolve())
    if name not in builtin_names():
        raise fields.at("referee").error(
            f"`{name}` is neither a .py file nor a built-in referee. {suggest(name, builtin_names())}"
        )
    return name


def _template(path: Path, fence: Fence) -> Path | None:
    if is_builtin(path):
        return resources.TEMPLATES / path.stem
    folder = fence.admit(path.parent / "template")
    for file in folder.rglob("*") if fence.folder else ():
        fence.admit(file)
    return folder if os.path.isdir(folder) else None


def _with_common_findings(spec: Fields, common: Fields) -> Fields:
    own = spec.get("findings", Fields(spec.place))
    merged = overlay_findings(common, own)
    return Fields(own.place).take(merged, ["compile-error", *own, *common])


def _finding_of(check: str) -> str:
    """A check's own id, unless every spec has a finding of that name, as with `wording`."""
    return f"{check}-check" if is_common_finding(check) else check


def is_common_finding(name: str) -> bool:
    return name in _common().fields["findings"]


def _add_own_finding(check: Fields, spec: Fields) -> None:
    """A check that is judged from YAML reports under its own id, in words that `findings` may change."""
    findings, name = spec["findings"], _finding_of(check["id"])
    own = Fields(check.place)
    own.update(title="{fault}", message="{problem}", hint=check.get("hint", ""))
    for key in findings.get(name, ()):
        check_placeholders(findings[name], key, ["fault", "problem", *spec.get("settings", {})])
    if name in findings:
        findings[name] = own.take(findings[name])
        return
    findings[name] = own
    names = list(findings)
    for later in names[names.index("wording") : -1]:  # play is mended before wording
        findings[later] = findings.pop(later)


def _advice(name: str, finding: Fields) -> Advice:
    for key in ("title", "message"):
        if key not in finding:
            raise finding.place.error(f"The finding `{name}` lacks a `{key}`. Add one.")
    title, message, hint = (finding.get(key, "").strip() for key in ("title", "message", "hint"))
    return Advice(title, message, hint, finding.get("diagnosis", True), finding.get("kind", ""))


def _refuse_idle_replacements(variant: Fields, base: Fields, template: Path | None) -> None:
    """A mistyped phrase would leave the old wording in force, and cost every student points."""
    if "replace" not in variant:
        return
    inherited = "\n".join(_texts(base))
    for phrase in variant["replace"]:
        if re.search(phrase_pattern(phrase), inherited):
            continue
        files = [file for file in template.rglob("*") if file.is_file()] if template else []
        if not any(phrase.encode() in file.read_bytes() for file in files):
            lines = dict.fromkeys(line.split("«")[0].strip() for line in inherited.split("\n"))
            advice = suggest(phrase, lines)
            raise (
                variant["replace"]
                .at(phrase)
                .error(
                    f"The inherited spec never says `{phrase}`. "
                    + (advice if advice.startswith("Did") else "Copy whole words from one line of a transcript.")
                )
            )


def _texts(value: object) -> list[str]:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [text for item in value for text in _texts(item)]
    return [value] if isinstance(value, str) else []
