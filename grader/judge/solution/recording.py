"""What exploring a solution found. It holds games, and nothing of the solution's code, so students may have it."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple

from grader.judge.solution.sentences import Lexicon
from grader.plan import Plan
from grader.play.game import Draw, End, Game, Read

_FORMAT = 1


class Recorded(NamedTuple):
    game: Game
    refused: frozenset[int]
    """The turns in which the solution refuses the line before."""
    ends_in_doubt: bool = False
    """Its last line is a guess outside the range, which a program may take or refuse."""


@dataclass(frozen=True)
class Recording:
    games: tuple[Recorded, ...]
    lexicon: Lexicon

    def to_json(self) -> str:
        fields = {
            "format": _FORMAT,
            "phrases": sorted(map(" ".join, self.lexicon.phrases)),
            "listed": sorted(self.lexicon.listed),
            "games": [_fields(each) for each in self.games],
        }
        return json.dumps(fields, separators=(",", ":")) + "\n"

    @classmethod
    def from_json(cls, text: str) -> "Recording":
        """Raises ValueError if it is anything else."""
        try:
            fields = json.loads(text)
            if fields["format"] != _FORMAT:
                raise ValueError(f"it is in format {fields['format']}")
            phrases = frozenset(tuple(phrase.split(" ")) for phrase in fields["phrases"])
            return cls(tuple(map(_recorded, fields["games"])), Lexicon(phrases, frozenset(fields["listed"])))
        except (LookupError, TypeError, AttributeError) as error:
            raise ValueError("a part of it is missing") from error


def _fields(recorded: Recorded) -> dict[str, Any]:
    game = recorded.game
    return {
        "args": game.plan.args,
        "output": game.output,
        "reads": game.reads,
        "draws": [(*draw, value) for draw, value in zip(game.draws, game.drawn(), strict=True)],
        "end": game.end.value,
        "written": dict(game.written),
        "refused": sorted(recorded.refused),
        "doubt": recorded.ends_in_doubt,
    }


def _recorded(fields: dict[str, Any]) -> Recorded:
    reads = [Read(int(at), str(text), int(before)) for at, text, before in fields["reads"]]
    values = tuple(float(value) for _, _, value in fields["draws"])
    game = Game(
        plan=Plan(tuple(read.text for read in reads), values, args=tuple(map(str, fields["args"]))),
        end=End(fields["end"]),
        output=str(fields["output"]),
        reads=reads,
        draws=[Draw(int(at), int(outcomes)) for at, outcomes, _ in fields["draws"]],
        written={str(name): str(text) for name, text in fields["written"].items()},
    )
    return Recorded(game, frozenset(fields["refused"]), bool(fields["doubt"]))
