"""Words for a game that crashed or passed a limit."""

from grader.play.game import End, Game
from grader.spec.model import Limits

FINDINGS = ("crash", "endless-loop", "over-limit")
_HANGS = ("loops", "blocked", "cpu", "output", "draws")


def finding_for(game: Game) -> str:
    return "crash" if game.end is End.CRASHED else "endless-loop" if game.limit in _HANGS else "over-limit"


def signature(game: Game) -> tuple[object, ...]:
    """Alike for games that broke in the same way."""
    return (game.error.kind, game.error.frames[:1]) if game.error else (game.limit in _HANGS or game.limit,)


def values_for(game: Game, limits: Limits) -> dict[str, str]:
    if game.error:
        return {"error": game.error.kind.rpartition(".")[2], "reason": ""}
    reasons = {
        "loops": "It went round a loop again and again without asking for input, until it hit the limit on loop turns.",
        "blocked": "It waits for something that will never happen: none of its threads is running or reading input.",
        "cpu": "It kept working without end, until it hit the limit on CPU time.",
        "output": "It kept printing without end, until it hit the limit on output.",
        "draws": "It kept drawing random numbers, until it hit the limit on draws.",
        "memory": f"It hit the limit on memory ({limits.memory_mb} MB).",
        "threads": f"It hit the limit on threads ({limits.threads}).",
        "file": f"It hit the limit on what it may write to files ({limits.file_mb} MB).",
    }
    return {"error": "", "reason": reasons.get(game.limit, "It hit one of the grader's limits.")}
