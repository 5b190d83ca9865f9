"""Filling in one template from a spec, with the helpers that every handout shares."""

import json
import re
import traceback
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from grader.errors import UserError
from grader.kit.rewording import reworded
from grader.spec.hidden import hidden_checks
from grader.spec.model import Scenario, Spec, is_referee_file
from grader.spec.wording import TYPED, fill

TEMPLATE_SUFFIX = ".j2"
SHARED = Path(__file__).with_name("templates")
_MARKUP = (".svg", ".html", ".xml")
_REMARKS = {
    "required": "(Required: without it the work scores 0.)",
    "by_hand": "(Marked by hand.)",
    "hidden": "(Hidden: `check-mine` cannot check it.)",
}


def render(spec: Spec, source: Path, text: str) -> str:
    from jinja2 import StrictUndefined, TemplateSyntaxError
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    environment = ImmutableSandboxedEnvironment(
        undefined=StrictUndefined,
        autoescape=Path(source.stem).suffix in _MARKUP,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["points"] = "{:g}".format
    environment.filters["quoted"] = partial(json.dumps, ensure_ascii=False)  # a Java or Python string literal
    hidden = hidden_checks(spec)
    environment.globals.update(
        spec=replace(spec, scenarios=tuple(each for each in spec.scenarios if each.check not in hidden)),
        rubric=partial(_rubric, spec),
        scenario=partial(_scenario, spec),
        sample=partial(_sample, spec),
        sample_runs=partial(_sample_runs, spec),
        wording_checks=partial(_wording_checks, spec),
    )
    shared = (SHARED / "sections.md.j2").read_text(encoding="utf-8")
    sections = environment.from_string(reworded(spec, "sections.md", shared)).module
    environment.globals.update({name: getattr(sections, name) for name in ("common_rules", "how_to_check")})
    try:
        return environment.from_string(text).render()
    except TemplateSyntaxError as error:
        raise UserError(
            f"{source}, line {error.lineno}: {str(error.message).rstrip('.')}. Correct the template."
        ) from error
    except Exception as error:  # A template's expressions can raise anything.
        lines = [at.lineno for at in traceback.extract_tb(error.__traceback__) if at.filename == "<template>"]
        where = f"{source}, line {lines[-1]}" if lines else source
        raise UserError(f"{where}: {error}. Correct the template, or give {spec.path} what it uses.") from error


def _rubric(spec: Spec) -> str:
    """Every check with its points and its rule, as a Markdown table."""
    rows = [("Check", "Points", "What must hold"), ("---", "---:", "---")]
    for check in spec.checks:
        points = f"+{check.points:g} bonus" if check.bonus else f"{check.points:g}"
        remarks = (remark for key, remark in _REMARKS.items() if getattr(check, key))
        rows.append((f"`{check.id}`", points, " ".join((fill(check.rule or check.title, spec.settings), *remarks))))
    rows.append(("**Total**", f"**{spec.max_score:g}**", ""))
    return "\n".join(f"| {' | '.join(map(_cell, row))} |" for row in rows)


def _cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


def _scenario(spec: Spec, check: str, index: int = 0) -> Scenario:
    if check in hidden_checks(spec):
        raise LookupError(f"the check {check!r} is hidden, so a handout cannot show its game")
    samples = [scenario for scenario in spec.scenarios_of(check) if scenario.transcript]
    if index >= len(samples):
        raise LookupError(f"the check {check!r} has no sample run number {index + 1}")
    return samples[index]


def _sample(spec: Spec, check: str, index: int = 0) -> str:
    """A sample run as the screen shows it, in a Markdown code block."""
    return _block(TYPED.sub(r"\1", _scenario(spec, check, index).transcript))


def _sample_runs(spec: Spec) -> str:
    """Games of the solution, each with what was typed and written."""
    if not spec.explored:
        raise LookupError("`sample_runs()` shows games of a `solution`, and there is none")
    from grader.kit.student_games import sample_runs

    parts = []
    for number, run in enumerate(sample_runs(spec), 1):
        screen = TYPED.sub(r"\1", run.transcript).rstrip("\n")
        parts.append(f"### Run {number}")
        parts += [f"With the arguments {_span(' '.join(run.args))}:"] * bool(run.args)
        parts.append(_block(screen if run.is_whole else f"{screen}\n..."))
        parts += [f"You type: {', '.join(map(_span, run.typed))}."] * bool(run.typed)
        for name, text in run.written.items():
            parts += [f"It writes {_span(name)}:", _block(text)]
    return "\n\n".join(parts)


def _span(text: str) -> str:
    return "an empty line" if not text.strip() else f"`` {text} ``" if "`" in text else f"`{text}`"


def _block(text: str) -> str:
    screen = text.rstrip("\n")
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", screen))])
    return f"{fence}text\n{screen}\n{fence}"


def _wording_checks(spec: Spec, named: Sequence[str] | None = None) -> list[str]:
    """The checks in which wording is worth points: those whose games look for words, and those of the referee.

    Unless `named` says which of them read words, any check of an instructor's own referee may.
    """
    worded = {check.id for check in spec.checks if check.varies or (check.agree and not spec.scenarios_of(check.id))}
    scripted = {check.id for check in spec.checks if check.scripted}
    worded |= {
        each.check for each in spec.scenarios if _needs_words(each) and (named is None or each.check in scripted)
    }
    if spec.exploring:
        worded.add("wording")
    if named is None and is_referee_file(spec.referee):
        others = (
            check for check in spec.checks if not (check.scripted or check.by_hand or check.source or check.calls)
        )
        named = [check.id for check in others if check.id != "runs"]
    return [
        check.id for check in spec.checks if check.id in (*worded, *(named or ())) and (check.points or check.required)
    ]


def _needs_words(scenario: Scenario) -> bool:
    if scenario.transcript and scenario.match != "numbers":
        return True
    return any(step.kind in ("says", "never", "line", "regex") for step in scenario.steps)
