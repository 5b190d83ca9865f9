"""Tries out, with a tiny program in each language, what grading needs on this machine."""

import platform
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from grader import __version__
from grader.errors import NotGraded
from grader.grading.exercise import Exercise
from grader.grading.options import Options
from grader.grading.single import open_program
from grader.grading.workers import usable_cores
from grader.languages.registry import TRAITS
from grader.plan import Plan
from grader.play.confinement import sandbox_level, sandbox_warning
from grader.play.program import DoesNotCompile, HostFault
from grader.spec.load import builtin_names, load_spec
from grader.submission import Submission


@dataclass(frozen=True)
class Observation:
    state: Literal["ok", "warning", "problem"]
    subject: str
    detail: str


def examine(jdk: str) -> list[Observation]:
    warning = sandbox_warning(True)
    return [
        Observation("ok", "playgrade", f"{__version__} on {platform.platform(terse=True)}, {usable_cores()} cores"),
        *(_try_language(traits.title, traits.probe, Options(jdk=jdk)) for traits in TRAITS.values()),
        Observation("warning" if warning else "ok", "Sandbox", f"{sandbox_level(True)}. {warning}".strip()),
    ]


def _try_language(name: str, sources: Mapping[str, str], options: Options) -> Observation:
    exercise = Exercise(load_spec(builtin_names()[0]))
    try:
        with open_program(Submission("probe", sources), exercise, options) as program:
            game = program.play(Plan(inputs=("drawn",), draws=(0.75,)))
    except (NotGraded, HostFault, DoesNotCompile) as problem:
        return Observation("problem", name, str(problem))
    if game.output.strip() != "drawn 7":
        return Observation("problem", name, f"A test game went wrong: {game.error or game.output!r}")
    return Observation("ok", name, f"{program.build.runtime}, {program.build.command.argv[0]}")
