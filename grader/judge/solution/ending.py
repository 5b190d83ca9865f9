"""Makes the end of the input one more line that can be typed, for exercises that read until there is no more."""

from collections.abc import Iterable
from dataclasses import replace

from grader.judge.dialogue import Dialogue
from grader.judge.folding import Folded, unfold
from grader.judge.prompts import side_answers
from grader.plan import Plan
from grader.play.game import End, Game, Read

END_OF_INPUT = "Ctrl-D"


class EndingDialogue(Dialogue):
    """A plan whose last line is `END_OF_INPUT` gives a game that has read that line."""

    def play_all(self, plans: Iterable[Plan]) -> list[Game]:
        asked = list(plans)
        ending = [at for at, plan in enumerate(asked) if plan.inputs[-1:] == (END_OF_INPUT,)]
        for at in ending:
            asked[at] = replace(asked[at], inputs=asked[at].inputs[:-1])
        games = super().play_all(asked)
        waiting = [at for at in ending if games[at].end is End.WAITING]
        ended = self.program.play_all(replace(unfold(games[at])[0].plan, end_input=True) for at in waiting)
        for at, game in zip(waiting, ended, strict=True):
            games[at] = _joined(games[at], game)
        return games


def _joined(waiting: Game, ended: Game) -> Game:
    """The game that waited, with what the program did once its input had ended."""
    real = unfold(waiting)[0]
    if not ended.output.startswith(real.output):
        return replace(ended, end=End.SKIPPED)
    rest = ended.output[len(real.output) :]
    if ended.end is End.CRASHED and rest.count("\n") and side_answers(rest):
        ended = replace(ended, end=End.FINISHED, error=None)  # a terminal would have let "Press Enter" be answered
    ended = replace(ended, reads=[*real.reads, Read(len(real.output), END_OF_INPUT, len(real.draws))])
    if not isinstance(waiting, Folded):
        return ended
    shift = len(waiting.output) - len(real.output)
    return replace(
        waiting,
        plan=ended.plan,
        end=ended.end,
        error=ended.error,
        written=ended.written,
        lines=ended.lines,
        output=waiting.output + rest,
        reads=[*waiting.reads, ended.reads[-1]._replace(at=len(waiting.output))],
        draws=[*waiting.draws, *(draw._replace(at=draw.at + shift) for draw in ended.draws[len(real.draws) :])],
        real=ended,
    )
