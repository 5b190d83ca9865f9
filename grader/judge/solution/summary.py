"""Says in plain words what the rules were taken to be, so that the instructor can see what was misread."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from grader.judge.chance import listed
from grader.judge.solution.rubric import quoted
from grader.judge.solution.rules import NAMES, REFUSED, START, Due, Rules
from grader.judge.solution.sentences import ROW, Frame
from grader.result import Location


def summary_of(rules: Rules, unreached: Sequence[Location]) -> Iterator[str]:
    games = rules.games
    yield f"From {len(games)} game{'s' * (len(games) > 1)} of the solution, the rules were taken to be:"
    if lines := list(dict.fromkeys(" ".join(played.game.plan.args) for played in games if played.game.plan.args)):
        yield f"- It takes arguments, such as {listed(lines, most=4)}."
    by_question: dict[Frame, list[Due]] = defaultdict(list)
    in_doubt = {rules.dues(played)[-1] for played in rules.in_doubt}
    for due in (due for due in rules.all_dues if not due.turn.file and due not in in_doubt):
        by_question[due.asked].append(due)
    for asked, dues in by_question.items():
        if text := _about(asked, dues, rules):
            yield f"- {text}"
    if names := sorted({file.file for played in games for file in played.files}):
        yield f"- It writes {listed(names, 'and')}."
    if rules.is_random:
        yield "- It draws at random. A program may draw in any order or way that gives the same chances."
    else:
        yield "- It draws nothing at random."
    yield "Prompts, greetings and all other lines count only for wording."
    for file, places in groupby(unreached, lambda place: place.file):
        numbers = [place.line for place in places]
        yield (
            f"No game reached line{'s' * (len(numbers) > 1)} {listed(numbers, 'or', most=12)} of {file}, so what it "
            "does there is not checked. Answers that lead there can be given under `inputs:` in a spec."
        )


def _about(asked: Frame, dues: Sequence[Due], rules: Rules) -> str:
    parts = []
    if asked != START:
        taken, refused = (_lines([due for due in dues if due.is_refusal == flag]) for flag in (False, True))
        parts.append(f"takes answers such as {taken}" if taken else "")
        parts.append(f"refuses {refused}" if refused else "")
    cases = [
        case
        for case in dict.fromkeys(case for due in dues for case in due.cases)
        if case != REFUSED and case[0] != NAMES
    ]
    shown = [
        frame for frame in dict.fromkeys(each.slot.frame for due in dues for each in due.series) if frame not in cases
    ]
    if cases:
        parts.append("may say " + listed([quoted(rules.examples[case]) for case in cases], most=7))
    if shown:
        lines = ["its picture" if frame == ROW else quoted(rules.examples[frame]) for frame in shown]
        parts.append("shows the values in " + listed(lines, "and"))
    if asked != START and any(due.question is None for due in dues):
        parts.append("then ends" if all(due.question is None or due.is_refusal for due in dues) else "may end")
    where = "At the start" if asked == START else f"At {quoted(rules.examples.get(asked))}"
    return f"{where} it {'; '.join(filter(None, parts))}." if any(parts) else ""


def _lines(dues: Sequence[Due]) -> str:
    lines = sorted({due.typed for due in dues}, key=lambda line: (not line.isdecimal(), len(line), line))
    some = lines if len(lines) <= 4 else [lines[0], lines[len(lines) // 3], lines[2 * len(lines) // 3], lines[-1]]
    return listed([line if line.strip() else "an empty line" for line in some], "and") if some else ""
