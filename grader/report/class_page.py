"""The instructor's view of a class: what to reteach, and whom to look at."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from urllib.parse import quote

from markupsafe import Markup

from grader.report import feedback
from grader.report.class_summary import Summary, reasons_to_look
from grader.report.pages import render
from grader.result import Result


def class_page(
    results: Sequence[Result],
    page_name: Callable[[Result], str],
    alike: Sequence[Mapping[str, Sequence[str]]] | None = None,
) -> str:
    """`alike` has the sets of programs that the look for copies found, if it ran."""
    by_exercise = defaultdict(list)
    for result in results:
        by_exercise[result.exercise].append(result)
    links = {
        id(result): Markup('<a href="{}"><bdi>{}</bdi></a>').format(
            quote(page_name(result)), feedback.display_name(result)
        )
        for group in by_exercise.values()
        for result in group
    }
    return render(
        "class",
        summaries=[Summary(group) for group in sorted(by_exercise.values(), key=len, reverse=True)],
        link=lambda result: links[id(result)],
        alike=alike,
        tags=_tags,
        strip=_strip,
    )


def _tags(result: Result) -> str:
    """What the table's filter can select the row by."""
    tags = [f"status:{result.status}", *(f"mistake:{named.id}" for named in result.diagnoses)]
    tags += [f"check:{check.id}" for check in result.checks if not (check.passed or check.by_hand)]
    flags = {
        "full": feedback.has_full_marks(result),
        "review": any(reasons_to_look(result)),
        "late": result.identity.late,
        "override": result.override,
        "unmarked": result.unmarked,
    }
    return "|".join([*tags, *(name for name, holds in flags.items() if holds)])


def _strip(result: Result) -> Markup:
    return Markup("".join([_sign(check.id, feedback.outcome(check, result)) for check in result.checks]))


@cache
def _sign(check: str, outcome: feedback.Outcome) -> Markup:
    sign, word = feedback.OUTCOMES[outcome]
    return Markup('<span class="{}" title="{}: {}">{}</span>').format(outcome, check, word, sign)
