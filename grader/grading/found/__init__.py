"""A spec that was found in the folder being checked, and not named by the user.

Usually the instructor handed it out, but anybody who had the folder could have written it. So it gets no more rights
than the program beside it: it uses only that folder's files, its limits have ceilings, and its code runs confined.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from grader.errors import UserError
from grader.grading.exercise import Exercise, exercise_of
from grader.grading.options import Options
from grader.judge.judgement import Judgement
from grader.plan import Plan
from grader.play.program import Program
from grader.spec.load import load_spec
from grader.spec.model import Scenario, Spec, is_referee_file

CEILINGS = {
    "cpu_seconds": 30,
    "output_kb": 16_384,
    "draws": 5_000_000,
    "memory_mb": 1024,
    "threads": 128,
    "file_mb": 64,
    "wall_seconds": 600,
}


@dataclass(frozen=True)
class ConfinedExercise(Exercise):
    sandbox: bool = True

    def judge(self, program: Program) -> Judgement:
        judgement: Judgement = self.ask(Judgement, "judge", program)
        return judgement

    def hook(self, name: str) -> object:
        """Of the hooks, only `arrange` is called from outside the judge."""
        return self._arrange if name == "arrange" and self.ask(bool, "has_hook", None, name) else None

    def ask(self, kind: Any, task: str, program: Program | None, *arguments: object) -> Any:
        from grader.grading.found.referee_process import run_confined

        return run_confined(self.spec, self.sandbox, kind, task, program, arguments)

    def _arrange(self, program: Program, spec: Spec, given: Mapping[str, Any]) -> Plan:
        plan: Plan = self.ask(Plan, "arrange", program, dict(given))
        return plan


def load_found(path: Path, folder: Path, sandbox: bool = True) -> tuple[Exercise, str]:
    """The exercise, and a remark if it is not quite as written."""
    spec = load_spec(path, within=folder)
    lowered = {name: most for name, most in CEILINGS.items() if getattr(spec.limits, name) > most}
    spec = replace(spec, limits=replace(spec.limits, **lowered))
    listing = ", ".join(f"{name} to {most:,}" for name, most in lowered.items())
    remark = f"Its limits were lowered: {listing}. To have them as written, name it with --exercise." if lowered else ""
    if not _holds_code(spec):
        return exercise_of(spec, Options(sandbox=sandbox)), remark
    if spec.exploring and spec.exploring.path:  # a confined judge cannot run the solution
        raise UserError(f"{path} has both a solution and code of its own. If you trust it, name it with --exercise.")
    if spec.exploring:
        from grader.grading.solution import with_solution

        spec, _ = with_solution(spec, Options(sandbox=sandbox))
    return _confined(spec, sandbox), remark


def _holds_code(spec: Spec) -> bool:
    """A regular expression counts, since it can run for ever."""
    steps = (step for scenario in spec.scenarios for step in scenario.steps)
    return is_referee_file(spec.referee) or any(step.kind == "regex" for step in steps)


def _confined(spec: Spec, sandbox: bool) -> ConfinedExercise:
    exercise = ConfinedExercise(spec, sandbox=sandbox)
    if not any(scenario.transcript for scenario in spec.scenarios):  # nothing to retell
        return exercise
    return replace(exercise, spec=replace(spec, scenarios=exercise.ask(tuple[Scenario, ...], "retell", None)))
