"""Makes an exercise of a solution: explores it once, keeps what was found, and runs it again when a grade needs it."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

from grader import __version__, judge
from grader.errors import NotGraded, UserError
from grader.files import write_whole
from grader.grading.building import built
from grader.grading.options import Options
from grader.grading.recognise import candidates
from grader.intake import read_one
from grader.judge import breakage, solution
from grader.judge.dialogue import Dialogue
from grader.judge.solution.referee import SolutionReferee, rules_in
from grader.judge.solution.trying import past_pauses
from grader.languages.cache import cache_folder
from grader.play.game import Game
from grader.play.program import DoesNotCompile, HostFault
from grader.result import ProgramError
from grader.spec.exploring import with_checks
from grader.spec.model import Spec
from grader.submission import Submission

_GUESSED = "{} is not Unicode, and was read as Windows-1252. If its words look wrong above, save it as UTF-8."


def with_solution(spec: Spec, options: Options) -> tuple[Spec, tuple[str, ...]]:
    """The spec with its solution's games and checks, and what the rules were taken to be."""
    assert spec.exploring
    summary: tuple[str, ...] = ()
    if path := spec.exploring.path:
        program, data = _read(path, spec)
        found = _explored(path, program, replace(spec, data=data | dict(spec.data)), options)
        used = {name: content for name, content in data.items() if name in found["data"]}
        digest = hashlib.sha256(f"{spec.digest}{replace(program, data=used).digest()}".encode()).hexdigest()
        spec = replace(spec, solution=program, explored=found["games"], data=used | dict(spec.data), digest=digest)
        summary = (*found["summary"], *(_GUESSED.format(name) for name in sorted(program.guessed)))
    try:
        _, rubric = rules_in(spec.explored)
    except ValueError as error:
        raise UserError(f"{spec.path}: its recorded games cannot be read: {error}. Get the handout again.") from error
    return with_checks(spec, rubric.checks), summary


@contextmanager
def solution_referee(spec: Spec, options: Options) -> Iterator[SolutionReferee]:
    """Each student gets a solution of their own, so that no grade depends on an earlier one."""
    with ExitStack() as stack:

        @cache
        def start() -> Dialogue:
            assert spec.solution
            return past_pauses(stack.enter_context(built(spec.solution, spec, replace(options, seed=0))))

        yield SolutionReferee(start if spec.solution else None)


def _read(path: Path, spec: Spec) -> tuple[Submission, dict[str, bytes]]:
    """The program alone, and the other files that lie with it, as its working folder would have them."""
    whole = read_one(path)
    entries = candidates(replace(whole, entry=whole.named), spec)
    if not entries:
        raise UserError(f"The solution {path} has no program to go by. {whole.problem}".strip())
    if len(entries) > 1:
        names = " or ".join(entry.path for entry in entries)
        raise UserError(f"The solution {path} could be {names}. Name the file itself.")
    (entry,) = entries
    folder = PurePosixPath(entry.path).parent
    data = {
        str(PurePosixPath(name).relative_to(folder)) if PurePosixPath(name).is_relative_to(folder) else name: content
        for name, content in whole.data.items()
    }
    sources = {name: whole.sources[name] for name in entry.reach}
    return Submission("solution", sources, entry=entry.path, guessed=whole.guessed & set(sources)), data


def _explored(path: Path, program: Submission, spec: Spec, options: Options) -> dict[str, Any]:
    assert spec.exploring
    inputs = (replace(program, data=spec.data).digest(), spec.exploring.args, spec.exploring.inputs, spec.limits)
    key = hashlib.sha256(repr((_judge_stamp(), inputs)).encode()).hexdigest()
    kept = cache_folder() / "explored" / f"{key[:40]}.json"
    with suppress(OSError, ValueError):
        found: dict[str, Any] = json.loads(kept.read_bytes())
        return found
    found = _explore(path, program, spec, options)
    with suppress(UserError):  # it is only slower without
        write_whole(kept, json.dumps(found))
    return found


def _explore(path: Path, program: Submission, spec: Spec, options: Options) -> dict[str, Any]:
    from grader.judge.solution.exploring import Broken, explore
    from grader.judge.solution.summary import summary_of

    try:
        with built(program, spec, replace(options, seed=0)) as running:
            recording, unreached, opened = explore(running, spec)
    except DoesNotCompile as failure:
        raise UserError(
            f"The solution {path} does not compile. {_described(failure.errors[0])} Mend it first."
        ) from failure
    except Broken as broken:
        raise UserError(f"The solution {path} {_how_it_broke(broken.game, spec)}") from broken
    except (NotGraded, HostFault) as fault:
        raise UserError(f"The solution {path} cannot be run. {fault}") from fault
    games = recording.to_json()
    names = {PurePosixPath(name.replace("\\", "/")).name.casefold() for name in opened}
    return {
        "games": games,
        "summary": list(summary_of(rules_in(games)[0], unreached)),
        "data": [name for name in spec.data if PurePosixPath(name).name.casefold() in names],
    }


def _how_it_broke(game: Game, spec: Spec) -> str:
    typed = ", ".join(f'"{read.text}"' for read in game.reads[-6:])
    when = f"after {typed} is typed" if typed else "before it reads a line"
    way_out = "Mend it, or say what it takes under `args:` or `inputs:` in a spec made with `grade-kit new`."
    if game.error:
        return f"crashes {when}, and no game could be played to its end. {_described(game.error)} {way_out}"
    return f"does not stop {when}. {breakage.values_for(game, spec.limits)['reason']} {way_out}"


def _described(error: ProgramError) -> str:
    place = f"{error.frames[0].file}, line {error.frames[0].line}: " if error.frames else ""
    kind = f"{error.kind}: " if error.phase == "run" else ""
    return f"{place}{kind}{error.message.strip().partition(chr(10))[0].rstrip('.')}."


@cache
def _judge_stamp() -> str:
    """A change to how solutions are explored makes what was kept worthless."""
    files = sorted(
        path for folder in (judge, solution) for path in Path(folder.__file__ or "").parent.iterdir() if path.is_file()
    )
    return __version__ + hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
