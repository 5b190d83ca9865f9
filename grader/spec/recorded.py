"""The reference's games for `agree` checks. They lie beside the spec, so that grading needs no solution."""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from grader.errors import UserError
from grader.spec.document import read_text
from grader.spec.model import Agreement, Scenario
from grader.spec.schema import FORMAT
from grader.spec.shapes import Fields

REFRESH = "Run `grade-kit record --refresh` in the exercise's folder."


def games_path(spec_path: Path) -> Path:
    return spec_path.with_suffix(".games.json")


def games_text(recorded: Mapping[str, tuple[Agreement, Sequence[Scenario]]]) -> str:
    checks = {
        check: {"agree": asdict(agreement), "games": [written_keys(game) for game in games]}
        for check, (agreement, games) in recorded.items()
    }
    return json.dumps({"format": FORMAT, "checks": checks}, ensure_ascii=False, indent=1) + "\n"


def written_keys(game: Scenario) -> dict[str, object]:
    keys = {"given": dict(game.given), "draws": list(game.draws), "transcript": game.transcript}
    return {key: value for key, value in keys.items() if value}


def add_recorded_games(spec_path: Path, spec: Fields) -> list[Path]:
    """Give each `agree` check the games that were recorded for it as it now is. Lists the file, if used."""
    path = games_path(spec_path)
    checks = [check for check in spec.get("checks", ()) if "agree" in check]
    if not checks or not os.path.isfile(path):
        return []
    try:
        stored = json.loads(read_text(path))["checks"]
        for check in checks:
            entry = stored.get(check["id"])
            if entry and entry["agree"] == json.loads(json.dumps(asdict(Agreement(**check["agree"])))):
                check["recorded"] = [_game(game) for game in entry["games"]]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise UserError(f"{path} is damaged. Delete it. Then: {REFRESH}") from error
    return [path]


def _game(stored: dict[str, object]) -> dict[str, object]:
    given, draws, transcript = stored.get("given", {}), stored.get("draws", []), stored["transcript"]
    if not (isinstance(given, dict) and isinstance(draws, list) and isinstance(transcript, str)):
        raise TypeError(stored)
    return {"given": given, "draws": tuple(map(float, draws)), "transcript": transcript}


def recorded_games(check: Fields, spec: Fields) -> list[Fields]:
    """None, if `random` has changed under them."""
    games = []
    for stored in check.get("recorded", ()):
        if not all(_can_be(spec.get("random", {}).get(name), value) for name, value in stored["given"].items()):
            return []
        game = Fields(check.place)
        game.update(stored, match="loose")
        games.append(game.take(check, ("match", "tolerance")))
    return games


def _can_be(chance: Fields | None, wanted: object) -> bool:
    if chance is None:
        return False
    ends = chance.get("between")
    values = range(ends[0], ends[-1] + 1) if ends else chance.get("one_of", ())
    return all(
        isinstance(value, int if ends else str) and value in values
        for value in (wanted if isinstance(wanted, list) else [wanted])
    )
