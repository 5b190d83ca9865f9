"""Tells which exercise a student's files answer, and which of them to start from."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from grader.decoding import decode
from grader.languages.base import Entry
from grader.languages.registry import find_entries
from grader.spec.model import Spec
from grader.submission import Submission

_NAME_WEIGHT = 2
_SURE = 3
_MOST_RIVALS = 3
_COMMENTS = re.compile(r'^\s*(?:#|//).*|/\*[\s\S]*?(?:\*/|\Z)|"""[\s\S]*?(?:"""|\Z)', re.MULTILINE)
_VALUES = re.compile(r'"(?:[^"\\\n]|\\.)*",?|[\d\s]')


def recognise(submission: Submission, specs: Sequence[Spec]) -> list[Spec]:
    """The exercises that the submission holds an answer to."""
    entries = find_entries(submission.sources)
    best = [_best_spec(entry, submission, specs) for entry in _runnable_or_all(entries)]
    sure = {spec.name for score, spec in best if score >= _SURE}
    if not sure:
        score, spec = max((_best_spec(entry, submission, specs) for entry in entries), key=_first, default=(0, None))
        sure = {spec.name} if spec and score >= _NAME_WEIGHT else set()
    return [spec for spec in specs if spec.name in sure]


def candidates(submission: Submission, spec: Spec, others: Sequence[Spec] = ()) -> list[Entry]:
    """The files that may be the answer, the likeliest first. None that answers one of `others` is among them."""
    entries = find_entries(submission.sources)
    if submission.entry:
        return [entry for entry in entries if entry.path == submission.entry]
    scores = {entry.path: _score(entry, submission, spec) for entry in entries}

    def answers_another(entry: Entry) -> bool:
        return any(_score(entry, submission, other) > max(scores[entry.path], _SURE - 1) for other in others)

    own = [entry for entry in entries if not answers_another(entry)]
    worked_on = [entry for entry in own if not _is_untouched_starter(entry, submission, spec)]
    if any(scores[entry.path] >= _SURE for entry in worked_on):
        own = worked_on
    likely = [entry for entry in own if scores[entry.path] >= _SURE]
    ranked = sorted(
        _runnable_or_all(likely or own),
        key=lambda entry: (
            -min(scores[entry.path], _SURE),
            -_amount_of_code(entry, submission) // 400,
            -scores[entry.path],
            len(entry.path),
        ),
    )
    return ranked[:_MOST_RIVALS]


def _is_untouched_starter(entry: Entry, submission: Submission, spec: Spec) -> bool:
    starter = spec.template / entry.language / PurePosixPath(entry.path).name if spec.template else None
    try:
        return starter is not None and _shape(decode(starter.read_bytes())) == _shape(submission.sources[entry.path])
    except (OSError, ValueError):
        return False


def _shape(source: str) -> str:
    """A variant's starter has other numbers and words than the one that it is made from."""
    return _VALUES.sub("", _COMMENTS.sub("", source))


def _runnable_or_all(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.runnable] or entries


def _first(pair: tuple[int, object]) -> int:
    return pair[0]


def _best_spec(entry: Entry, submission: Submission, specs: Sequence[Spec]) -> tuple[int, Spec]:
    return max(((_score(entry, submission, spec), spec) for spec in specs), key=_first)


def _score(entry: Entry, submission: Submission, spec: Spec) -> int:
    name = _squashed(PurePosixPath(entry.path).stem)
    text = "\n".join(submission.sources[path] for path in entry.reach).lower()
    named = any(_squashed(part) in name for part in (*spec.recognise.names, spec.name))
    return _NAME_WEIGHT * named + sum(word.lower() in text for word in spec.recognise.words)


def _squashed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _amount_of_code(entry: Entry, submission: Submission) -> int:
    """An untouched starter is mostly comments."""
    return sum(len("".join(_COMMENTS.sub("", submission.sources[path]).split())) for path in entry.reach)
