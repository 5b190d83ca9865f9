"""Whether a handout tells students what the spec will grade."""

import re
from collections.abc import Iterator

from grader.decoding import decode
from grader.judge.reading import VALUE, numbers_in, read_line
from grader.judge.solution.referee import rules_in
from grader.judge.solution.words import transcript_of
from grader.kit.template import HANDOUT, handout_files
from grader.spec.model import Spec
from grader.spec.wording import TYPED

_BLOCK = re.compile(r"^ *(`{3,}|~{3,}) *(\w*) *\n(.*?)^ *\1 *$", re.MULTILINE | re.DOTALL)
_CUT = ("...", "…")


def handout_text(spec: Spec) -> str:
    return decode(handout_files(spec)[HANDOUT])


def sample_runs(spec: Spec, handout: str) -> list[list[str]]:
    """The handout's code blocks in which most lines are the game's own."""
    said = {_words(line) for transcript in _transcripts(spec) for line in transcript} - {()}
    blocks = (_lines(text) for _, kind, text in _BLOCK.findall(handout) if kind in ("", "text", "console"))
    return [lines for lines in blocks if 2 * sum(_words(line) in said for line in lines) >= len(lines) > 1]


def sample_problems(spec: Spec, runs: list[list[str]]) -> Iterator[str]:
    transcripts = _transcripts(spec)
    helper = "sample_runs()" if spec.explored else 'sample("CHECK")'
    for run in runs:
        followed = max(_followed(run, transcript) for transcript in transcripts)
        if followed < len(run):
            yield (
                f'Line {followed + 1} of a sample run in the handout, "{run[followed]}", is not in the spec. '
                f"Write `{{{{ {helper} }}}}` in its place, in README.md.j2."
            )


def _transcripts(spec: Spec) -> list[list[str]]:
    games = rules_in(spec.explored)[0].games if spec.explored else []
    written = (text for played in games for text in played.game.written.values())
    texts = (*(scenario.transcript for scenario in spec.scenarios), *map(transcript_of, games), *written)
    return list(map(_lines, texts))


def _words(line: str) -> tuple[str, ...]:
    return tuple(word for word in read_line(line).template if word != VALUE)


def _lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in TYPED.sub(r"\1", text).split("\n") if line.strip()]


def _followed(run: list[str], transcript: list[str]) -> int:
    """How many of the run's lines the transcript has, one after another. `...` skips any number."""
    places = set(range(len(transcript)))
    for count, line in enumerate(run):
        if line in _CUT:
            places = set(range(min(places, default=0), len(transcript) + 1))
        elif run[count + 1 :] in ([cut] for cut in _CUT):  # a run may be cut at a prompt
            places = {place + 1 for place in places if "".join(transcript[place : place + 1]).startswith(line)}
        else:
            places = {place + 1 for place in places if transcript[place : place + 1] == [line]}
        if not places:
            return count
    return len(run)


def points_problems(spec: Spec, handout: str) -> Iterator[str]:
    lines = handout.split("\n")
    wanted = [(f"`{check.id}`", check.title, check.points) for check in spec.checks if check.points]
    for name, title, points in wanted:
        if not any((name in line or title in line) and points in numbers_in(line) for line in lines):
            yield f"The handout does not give {name} its {points:g} points. Use `{{{{ rubric() }}}}`."
    for line in lines:
        total = re.fullmatch(r"\W*total(?: points)?\W*?(\d+(?:\.\d+)?)(?: points)?\W*", line, re.IGNORECASE)
        if total and line.startswith("|") and abs(float(total[1]) - spec.max_score) > 1e-4:
            yield f"The handout's total is {total[1]}, but the checks add up to {spec.max_score:g}."
