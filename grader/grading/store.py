"""Results kept beside the reports, so that a second run grades only what has changed."""

import hashlib
import json
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import grader
from grader.errors import NotGraded
from grader.files import UNFINISHED_SUFFIX, write_whole
from grader.grading.choice import Choice
from grader.grading.options import Options
from grader.languages.registry import SUFFIXES, language, sources_in
from grader.play.confinement import sandbox_level
from grader.report.record import from_record, to_record
from grader.result import Result
from grader.submission import Submission

FOLDER = ".cache"
_PAGES = "pages.json"


@dataclass(frozen=True)
class Store:
    folder: Path
    grader_stamp: str

    @classmethod
    def beside(cls, out: Path) -> "Store":
        """The stamp covers the grader's own files, which can change in a checkout while its version does not."""
        files = sorted(path for path in Path(grader.__file__).parent.rglob("*.*") if path.suffix != ".pyc")
        stamps = [(path.name, stat.st_size, stat.st_mtime_ns) for path in files for stat in [path.stat()]]
        return cls(out / FOLDER, _hash(grader.__version__, stamps))

    def key(self, submission: Submission, choice: Choice, options: Options) -> str:
        return _hash(
            self.grader_stamp,
            (submission.digest(), submission.entry, submission.problem, submission.notes),
            [spec.digest for spec in choice.builtins],
            choice.named and (choice.named.spec.digest, choice.named.spec.path.name),
            (options.seed, sandbox_level(options.sandbox)),
            [_runtime(name, options) for name in SUFFIXES if sources_in(name, submission.sources)],
        )

    def load(self, key: str, student: str) -> list[Result] | None:
        try:
            records = json.loads((self.folder / f"{key}.json").read_bytes())
            return [replace(from_record(record), student=student) for record in records]
        except (OSError, ValueError, LookupError, TypeError):
            return None

    def save(self, key: str, results: Sequence[Result]) -> None:
        if all(result.status != "not-graded" for result in results):
            write_whole(self.folder / f"{key}.json", json.dumps([to_record(result) for result in results]))

    def page_stamp(self, result: Result) -> str:
        return _hash(self.grader_stamp, result)

    def load_page_stamps(self) -> dict[str, str]:
        """They are forgotten until saved again, because an interrupted run may leave pages that differ."""
        try:
            stamps = dict(json.loads((self.folder / _PAGES).read_bytes()))
            (self.folder / _PAGES).unlink()
        except (OSError, ValueError, TypeError):
            return {}
        return stamps

    def finish(self, keys_in_use: Collection[str], page_stamps: dict[str, str]) -> None:
        unused = [path for path in self.folder.glob("*.json") if path.stem not in keys_in_use]
        for path in (*unused, *self.folder.parent.rglob(f".*{UNFINISHED_SUFFIX}")):
            with suppress(OSError):
                path.unlink()
        write_whole(self.folder / _PAGES, json.dumps(page_stamps))


def _hash(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode("utf-8", "replace")).hexdigest()[:32]


def _runtime(name: str, options: Options) -> str:
    try:
        return language(name).runtime(options.jdk)
    except NotGraded:
        return ""
