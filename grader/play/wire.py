"""A plan as the hosts read it, and a host's reply as a Game.

A plan is `numbers;draws;typed;args;call`. The last two are empty, or a value: the list of command-line arguments, and
the list of a function's name and arguments. A value is tokens in prefix order, which a host reads with no library:
`n`, `t`, `f`, `i<int>`, `d<float>`, `s<base64>`, `l<count>` before a list's items, and `m<count>` before a map's keys
and values. So `["add", 1, [0.5, True]]` is `l3 sYWRk i1 l2 d0.5 t`.

A reply's header has `end`, `reads`, `draws`, `pauses`, `loops` and `cpu`. The other keys that `read_game` and `Program`
look at are sent only when they apply.
"""

import json
import math
import struct
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import repeat
from typing import Any, TypeVar

from grader.plan import Plan
from grader.play.budget import Budget
from grader.play.channel import encode
from grader.play.draws import all_within_bounds, mix
from grader.play.game import Call, Draw, End, Game, Pause, Read
from grader.play.screen import as_shown, is_plain, steadied
from grader.result import Location, ProgramError

_Event = TypeVar("_Event", Read, Draw, Pause)
_ENDS = {end.value: end for end in End if end is not End.SKIPPED}
_USUAL_KEYS = frozenset(("end", "reads", "draws", "pauses", "loops", "cpu", "seeds", "calls", "asking", "wrote"))
_CLOCK_EPOCH_MILLIS = 1_700_000_000_000
_CLOCK_SPREAD_MILLIS = 10**11
_location = lru_cache(maxsize=4096)(Location)
"""Thousands of traced games name the same few lines."""


def plan_field(plan: Plan, stream: int, budget: Budget) -> str:
    numbers = (
        stream,
        _CLOCK_EPOCH_MILLIS + mix(stream, -2) % _CLOCK_SPREAD_MILLIS,
        int(plan.keep_seeds),
        int(plan.end_input),
        plan.watch,
        -1 if plan.cut_after is None else plan.cut_after,
        *budget.all_allowed(plan),
        int(plan.trace),
    )
    typed = typed_field(plan, *plan.inputs) if plan.inputs else ""
    draws = encode(struct.pack(f"{len(plan.draws)}d", *all_within_bounds(plan.draws))) if plan.draws else ""
    args = _value(plan.args) if plan.args else ""
    call = _value([plan.call.name, *plan.call.args]) if plan.call else ""
    return f"{' '.join(map(str, numbers))};{draws};{typed};{args};{call}"


def typed_field(plan: Plan, *lines: str) -> str:
    enter = "\r\n" if plan.crlf else "\n"
    return encode(enter.join(lines) + enter)


def _value(value: Any) -> str:
    match value:
        case None:
            return "n"
        case bool():
            return "t" if value else "f"
        case int():
            return f"i{value}"
        case float():
            return f"d{json.dumps(value)}"
        case str():
            return f"s{encode(value)}"
        case dict():
            return " ".join([f"m{len(value)}", *(_value(part) for pair in value.items() for part in pair)])
        case _:
            return " ".join([f"l{len(value)}", *map(_value, value)])


def read_game(
    plan: Plan, stream: int, header: Mapping[str, Any], body: bytes, files: Mapping[str, str], scratch: str
) -> Game:
    """`files` gives the student's path for each name that the host uses in a stack frame."""
    reads, draws, pauses = (header[name] for name in ("reads", "draws", "pauses"))
    calls = header.get("calls", ())
    if not math.isfinite(sum(reads) + sum(draws) + sum(pauses)):
        raise ValueError("no host sends this")
    if is_plain(body, scratch):
        output = body.decode("ascii")
    else:
        offsets = [*draws[::2], *pauses[::2], *(call["at"] for call in calls)]
        output, moved = as_shown(body, reads[::2], offsets, scratch)
        for events in (reads, draws, pauses):
            events[::2] = map(moved, events[::2])
        calls = [{**call, "at": moved(call["at"])} for call in calls]
    # One is made for every line that is asked for, and a frozen dataclass is slow to set all of its fields.
    game = object.__new__(Game)
    vars(game).update(
        plan=plan,
        end=_ENDS[header["end"]],
        output=output,
        reads=_events(Read, reads[::2], plan.inputs, reads[1::2]) if reads else [],
        draws=_events(Draw, draws[::2], draws[1::2]) if draws else [],
        pauses=_events(Pause, pauses[::2], pauses[1::2]) if pauses else [],
        calls=[Call(**call) for call in calls] if calls else [],
        seeds=header.get("seeds", ()),
        stream=stream,
        written={},
    )
    if not _USUAL_KEYS.issuperset(header):
        vars(game).update(_details(header, files, scratch))
    return game


def _details(header: Mapping[str, Any], files: Mapping[str, str], scratch: str) -> dict[str, object]:
    frames = _places(header.get("frames", ()), files)
    return {
        "error": _error(header["error"], frames, scratch) if "error" in header else None,
        "limit": str(header.get("limit", "")),
        "stopped_at": frames[0] if frames else None,
        "opened": frozenset(map(str, header.get("opened", ()))),
        "lines": frozenset(_places(header.get("lines", ()), files)),
        "found": bool(header.get("found", True)),
        "returned": "result" in header,
        "result": header.get("result"),
        "after": tuple(header.get("after", ())),
    }


def _places(pairs: Sequence[tuple[str, int]], files: Mapping[str, str]) -> tuple[Location, ...]:
    return tuple([_location(files[name], int(line)) for name, line in pairs if name in files])


def _events(kind: type[_Event], *columns: Sequence[object]) -> list[_Event]:
    """A named tuple's own constructor runs in Python, and a maze has thousands of them."""
    return list(map(tuple.__new__, repeat(kind), zip(*columns, strict=False)))


def _error(error: Mapping[str, Any], frames: tuple[Location, ...], scratch: str) -> ProgramError:
    kind, message = str(error["kind"]), steadied(str(error["message"]), scratch)
    if "column" in error and frames:
        place = Location(frames[0].file, frames[0].line, int(error["column"]))
        return ProgramError("compile", kind, message, (place,))
    return ProgramError("run", kind, message, frames)
