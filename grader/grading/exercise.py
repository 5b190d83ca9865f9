"""A spec with its referee."""

import sys
from dataclasses import dataclass, field, replace
from importlib import import_module
from pathlib import Path
from types import ModuleType

from grader.errors import UserError
from grader.grading.options import Options
from grader.judge.judgement import Judgement, Referee, judge
from grader.judge.settings import check_settings
from grader.play.program import Program
from grader.spec.model import Spec, is_referee_file

_SCRIPTED = "grader.judge.scripted.referee"
_PLAYS_MORE = (
    "This check used recorded games only. Your instructor's grading plays more, and may find a mistake that it did not."
)


@dataclass(frozen=True)
class Exercise:
    """It holds no code, so that it can be sent to a worker process."""

    spec: Spec
    summary: tuple[str, ...] = ()
    """What the grader took the rules to be, where it did not simply read them."""
    options: Options = field(default_factory=Options)
    """For running its solution."""

    def judge(self, program: Program) -> Judgement:
        if not self.spec.exploring:
            return judge(program, self.spec, self.referees)
        from grader.grading.solution import solution_referee  # most of the judge, which a built-in game does without

        with solution_referee(self.spec, self.options) as referee:
            judgement = judge(program, self.spec, [referee, *self.referees])
        return judgement if self.spec.solution else replace(judgement, notes=(*judgement.notes, _PLAYS_MORE))

    def hook(self, name: str) -> object:
        """The referee's optional function of that name, or None."""
        return getattr(_referee_module(self.spec), name, None)

    @property
    def referees(self) -> list[Referee]:
        modules = [_referee_module(self.spec)] if self.spec.referee else []
        if any(check.scripted for check in self.spec.checks):
            modules.append(import_module(_SCRIPTED))
        if any(check.calls for check in self.spec.checks):
            modules.append(import_module("grader.judge.calls"))
        return [module.referee for module in modules]


def load_exercise(name_or_path: str | Path) -> Exercise:
    from grader.spec.load import load_spec  # a confined referee's process does without the loader

    return exercise_of(load_spec(name_or_path))


def exercise_of(spec: Spec, options: Options | None = None) -> Exercise:
    options = options or Options()
    summary: tuple[str, ...] = ()
    if spec.exploring and not spec.exploring.has_its_checks:
        from grader.grading.solution import with_solution

        spec, summary = with_solution(spec, options)
    if spec.referee:
        check_settings(spec, _referee_module(spec))
    retell = getattr(_referee_module(spec), "retell", None) if spec.referee else None
    if retell:
        scripted = {check.id for check in spec.checks if check.scripted}
        try:
            scenarios = [s if s.check in scripted or not s.transcript else retell(spec, s) for s in spec.scenarios]
        except (LookupError, TypeError, ValueError) as error:
            raise UserError(
                f"{spec.path}: the referee cannot follow the spec's settings and samples ({error!r}). "
                "Compare them with the exercise that they came from."
            ) from error
        spec = replace(spec, scenarios=tuple(scenarios))
    return Exercise(spec, summary, options)


def _referee_module(spec: Spec) -> ModuleType:
    if not is_referee_file(spec.referee):
        return import_module(f"grader.exercises.{spec.referee.replace('-', '_')}" if spec.referee else _SCRIPTED)
    name = f"playgrade_referee_{spec.digest[:16]}"
    if name not in sys.modules:
        sys.modules[name] = module = ModuleType(name)
        module.__file__ = spec.referee
        try:
            exec(compile(Path(spec.referee).read_bytes(), spec.referee, "exec"), vars(module))
            if not callable(getattr(module, "referee", None)):
                raise AttributeError("it has no function `referee(program, spec, verdict)`")
        except Exception as error:
            del sys.modules[name]
            raise UserError(f"{spec.referee}: the referee cannot be loaded: {describe_fault(error, spec)}") from error
    return sys.modules[name]


def describe_fault(error: Exception, spec: Spec) -> str:
    """An unexpected exception in one line, with its place: in the spec's own referee, if it passed through."""
    import traceback

    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename == spec.referee] or frames
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{'' if isinstance(error, SyntaxError) else place}"
