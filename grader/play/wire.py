"""A plan as the hosts read it, and a host's reply as a Game."""

import math
import struct
from collections.abc import Mapping, Sequence
from itertools import repeat
from typing import Any, TypeVar

from grader.plan import Plan
from grader.play.budget import Budget
from grader.play.channel import encode
from grader.play.draws import mix, within_bounds
from grader.play.game import Call, Draw, End, Game, Pause, Read
from grader.play.screen import as_shown, is_plain, steadied
from grader.result import Location, ProgramError

_Event = TypeVar("_Event", Read, Draw, Pause)
_CLOCK_EPOCH_MILLIS = 1_700_000_000_000
_CLOCK_SPREAD_MILLIS = 10**11


def plan_field(plan: Plan, stream: int, budget: Budget) -> str:
    numbers = (
        stream,
        _CLOCK_EPOCH_MILLIS + mix(stream, -2) % _CLOCK_SPREAD_MILLIS,
        int(plan.keep_seeds),
        int(plan.end_input),
        plan.watch,
        -1 if plan.cut_after is None else plan.cut_after,
        *(budget.allowed(what, plan) for what in ("loops", "cpu", "output", "draws")),
    )
    typed = encode("\n".join(plan.inputs) + "\n") if plan.inputs else ""
    draws = encode(struct.pack(f"{len(plan.draws)}d", *map(within_bounds, plan.draws)))
    return f"{' '.join(map(str, numbers))};{draws};{typed}"


def read_game(
    plan: Plan, stream: int, header: Mapping[str, Any], body: bytes, files: Mapping[str, str], scratch: str
) -> Game:
    """`files` gives the student's path for each name that the host uses in a stack frame."""
    reads, draws, pauses = (header[name] for name in ("reads", "draws", "pauses"))
    calls = header.get("calls", ())
    if not math.isfinite(sum(reads) + sum(draws) + sum(pauses)) or header["end"] == End.SKIPPED.value:
        raise ValueError("no host sends this")
    if is_plain(body, scratch):
        output = body.decode("ascii")
    else:
        offsets = [*reads[::2], *draws[::2], *pauses[::2], *(call["at"] for call in calls)]
        output, moved = as_shown(body, offsets, scratch)
        for events in (reads, draws, pauses):
            events[::2] = map(moved, events[::2])
        calls = [{**call, "at": moved(call["at"])} for call in calls]
    frames = tuple(Location(files[name], int(line)) for name, line in header.get("frames", ()) if name in files)
    return Game(
        plan=plan,
        end=End(header["end"]),
        output=output,
        reads=_events(Read, reads[::2], plan.inputs, reads[1::2]),
        draws=_events(Draw, draws[::2], draws[1::2]),
        pauses=_events(Pause, pauses[::2], pauses[1::2]),
        calls=[Call(**call) for call in calls],
        seeds=header.get("seeds", ()),
        error=_error(header["error"], frames, scratch) if "error" in header else None,
        limit=str(header.get("limit", "")),
        stopped_at=frames[0] if frames else None,
        stream=stream,
    )


def _events(kind: type[_Event], *columns: Sequence[object]) -> list[_Event]:
    """A named tuple's own constructor runs in Python, and a maze has thousands of them."""
    return list(map(tuple.__new__, repeat(kind), zip(*columns, strict=False)))


def _error(error: Mapping[str, Any], frames: tuple[Location, ...], scratch: str) -> ProgramError:
    kind, message = str(error["kind"]), steadied(str(error["message"]), scratch)
    if "column" in error and frames:
        place = Location(frames[0].file, frames[0].line, int(error["column"]))
        return ProgramError("compile", kind, message, (place,))
    return ProgramError("run", kind, message, frames)
