"""What a game's slips from a sample run cost: all of the check, or half of it for a near miss.

sample_faults(spec, "sample", "Guess: «7»\\nToo low!\\n", game)  # [Fault("wording", ("sample",), game, half=True)]
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from grader.judge import breakage
from grader.judge.faults import Fault
from grader.judge.likeness import letters
from grader.judge.wording import Slip, compare
from grader.play.game import Game
from grader.spec.model import Spec
from grader.spec.wording import TYPED


def sample_faults(
    spec: Spec, check: str, transcript: str, game: Game, because: str | None = None, known_lines: Iterable[str] = ()
) -> Iterator[Fault]:
    texts = [transcript, *(scenario.transcript for scenario in spec.scenarios), *known_lines]
    known = list({TYPED.sub("", line): None for text in texts for line in text.split("\n") if line.strip()})
    slips = compare(transcript, game, known_lines=known, spellings=spec.spellings)
    logic = next((slip for slip in slips if slip.kind == "logic"), None)
    if because:
        yield Fault(because, (check,))
        slips = _without_wrong_ending(slips, game)
    elif logic and game.broke:
        yield Fault(breakage.finding_for(game), (check,), game)
    elif logic:
        yield Fault("sample-differs", (check,), game, upto=logic.upto, difference=logic.difference)
    # Once the game has gone astray, its lines have no counterpart to be compared with.
    for slip in slips:
        if slip.kind != "logic" and (not logic or slip.upto <= logic.upto):
            yield Fault(slip.kind, (check,), game, half=slip.near, upto=slip.upto, difference=slip.difference)


def _without_wrong_ending(slips: Sequence[Slip], game: Game) -> list[Slip]:
    """The lines of an ending that went wrong are no extra output. Debug lines come earlier, or again and again."""
    extras = Counter(letters(slip.difference.actual or "") for slip in slips if slip.kind == "extra-output")
    return [
        slip
        for slip in slips
        if slip.kind != "extra-output"
        or slip.turn < len(game.reads)
        or extras[letters(slip.difference.actual or "")] > 1
    ]
