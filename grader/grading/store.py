"""Results kept beside the reports, so that a second run grades only what has changed."""

import hashlib
import json
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import grader
from grader.errors import NotGraded
from grader.files import sweep_drafts, write_whole
from grader.grading.choice import Choice
from grader.grading.options import Options
from grader.languages.registry import SUFFIXES, language, sources_in
from grader.play.confinement import sandbox_level
from grader.report.record import from_record, to_record
from grader.result import Result
from grader.submission import Submission

FOLDER = ".cache"
_NAME = re.compile(r"[0-9a-f]{32}\.json")
_STARTS = (b'{"playgrade": ', b'[{"student": ')
"""How this version's entries begin, and 0.1's. The user may have a `.cache` of their own in the same place."""


@dataclass(frozen=True)
class Store:
    folder: Path
    grader_stamp: str
    secret: str = ""
    """Part of every key, where somebody else could have put results in the folder."""

    @classmethod
    def beside(cls, out: Path, secret: str = "") -> "Store":
        """The stamp covers the grader's own files, which can change in a checkout while its version does not."""
        files = sorted(path for path in Path(grader.__file__).parent.rglob("*.*") if path.suffix != ".pyc")
        stamps = [(path.name, stat.st_size, stat.st_mtime_ns) for path in files for stat in [path.stat()]]
        return cls(out / FOLDER, _hash(grader.__version__, stamps), secret)

    def key(self, submission: Submission, choice: Choice, options: Options) -> str:
        return _hash(
            (self.grader_stamp, self.secret),
            (submission.digest(), submission.entry, submission.problem, submission.notes, sorted(submission.guessed)),
            [spec.digest for spec in choice.builtins],
            choice.named and (choice.named.spec.digest, choice.named.spec.path.name),
            (options.seed, sandbox_level(options.sandbox)),
            [_runtime(name, options) for name in SUFFIXES if sources_in(name, submission.sources)],
        )

    def load(self, key: str, student: str) -> list[Result] | None:
        """None unless the entry is exactly as it was saved."""
        try:
            entry = json.loads((self.folder / f"{key}.json").read_bytes())
            if entry["playgrade"] != _hash(key, json.dumps(entry["results"])):
                return None
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            return None
        return [replace(from_record(record), student=student) for record in entry["results"]]

    def save(self, key: str, results: Sequence[Result]) -> None:
        if all(result.status != "not-graded" for result in results):
            records = json.dumps([to_record(result) for result in results])
            write_whole(self.folder / f"{key}.json", f'{{"playgrade": "{_hash(key, records)}", "results": {records}}}')

    def page_stamp(self, result: Result) -> str:
        return _hash(self.grader_stamp, result)

    def keep_only(self, keys: Collection[str]) -> None:
        sweep_drafts(self.folder)
        for path in self.folder.glob("*.json"):
            if _NAME.fullmatch(path.name) and path.stem not in keys:
                with suppress(OSError):
                    if path.is_file() and path.read_bytes().startswith(_STARTS):
                        path.unlink()


def _hash(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode("utf-8", "replace")).hexdigest()[:32]


def _runtime(name: str, options: Options) -> str:
    try:
        return language(name).runtime(options.jdk)
    except NotGraded:
        return ""
