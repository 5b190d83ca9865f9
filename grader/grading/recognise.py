"""Tells which exercise a student's files answer, and which of them to start from."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from grader.decoding import decode
from grader.languages import registry
from grader.languages.base import Entry
from grader.spec.model import Spec
from grader.submission import Submission

_NAME_WEIGHT = 2
_SURE = 3
_MOST_RIVALS = 3


def recognise(submission: Submission, specs: Sequence[Spec]) -> list[Spec]:
    """The exercises that the submission holds an answer to."""
    entries = registry.find_entries(submission.sources)
    scores = [(_scores(entries, submission, spec), spec) for spec in specs]

    def best_for(entry: Entry) -> tuple[int, Spec]:
        return max(((by_path[entry.path], spec) for by_path, spec in scores), key=_first)

    sure = {spec.name for score, spec in map(best_for, _runnable_or_all(entries)) if score >= _SURE}
    if not sure:
        score, spec = max(map(best_for, entries), key=_first, default=(0, None))
        sure = {spec.name} if spec and score >= _NAME_WEIGHT else set()
    return [spec for spec in specs if spec.name in sure]


def candidates(submission: Submission, spec: Spec, others: Sequence[Spec] = ()) -> list[Entry]:
    """The files that may be the answer, the likeliest first. None that answers one of `others` is among them."""
    entries = registry.find_entries(submission.sources)
    if submission.entry:
        return [entry for entry in entries if entry.path == submission.entry]
    scores = _scores(entries, submission, spec)
    elsewhere = [_scores(entries, submission, other) for other in others]

    def answers_another(entry: Entry) -> bool:
        return any(other[entry.path] > max(scores[entry.path], _SURE - 1) for other in elsewhere)

    own = [entry for entry in entries if not answers_another(entry)]
    if len(own) < 2:
        return own
    worked_on = [entry for entry in own if not _is_untouched_starter(entry, submission, spec)]
    if any(scores[entry.path] >= _SURE for entry in worked_on):
        own = worked_on
    likely = _runnable_or_all([entry for entry in own if scores[entry.path] >= _SURE] or own)
    languages = {path: entry.language for entry in likely for path in entry.reach}
    amounts = {path: _amount_of_code(language, submission.sources[path]) for path, language in languages.items()}
    ranked = sorted(
        likely,
        key=lambda entry: (
            -min(scores[entry.path], _SURE),
            -sum(amounts[path] for path in entry.reach) // 400,
            -scores[entry.path],
            len(entry.path),
        ),
    )
    return ranked[:_MOST_RIVALS]


def _is_untouched_starter(entry: Entry, submission: Submission, spec: Spec) -> bool:
    if spec.template is None:
        return False
    try:
        starter = decode((spec.template / entry.language / PurePosixPath(entry.path).name).read_bytes())
    except (OSError, ValueError):
        return False
    return _shape(entry.language, starter) == _shape(entry.language, submission.sources[entry.path])


def _shape(language: str, source: str) -> list[str]:
    """A variant's starter has other numbers and words than the one that it is made from, and maybe more of them."""
    tokens = registry.text(language).tokens(source)
    return [token.text for token in tokens if token.kind not in ("comment", "string", "number") and token.text != ","]


def _amount_of_code(language: str, source: str) -> int:
    """An untouched starter is mostly comments."""
    tokens = registry.text(language).tokens(source)
    return sum(len("".join(token.text.split())) for token in tokens if token.kind != "comment")


def _runnable_or_all(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.runnable] or entries


def _first(pair: tuple[int, object]) -> int:
    return pair[0]


def _scores(entries: Sequence[Entry], submission: Submission, spec: Spec) -> dict[str, int]:
    """By each entry's path. A file is searched once, however many entries use it."""
    words = [word.lower() for word in spec.recognise.words]
    texts = ((path, source.lower()) for path, source in submission.sources.items())
    held = {path: {word for word in words if word in text} for path, text in texts}
    parts = [_squashed(part) for part in (*spec.recognise.names, spec.name)]

    def score(entry: Entry) -> int:
        name = _squashed(PurePosixPath(entry.path).stem)
        found = {word for path in entry.reach for word in held[path]}
        return _NAME_WEIGHT * any(part in name for part in parts) + len(found)

    return {entry.path: score(entry) for entry in entries}


def _squashed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
