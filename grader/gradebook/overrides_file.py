"""The overrides file, which the review page and a spreadsheet may both be saving.

A spreadsheet saves the copy that it opened, and so drops what the page has written since. Each of the page's changes
therefore goes into a numbered journal first, and the file's `#review` heading holds the last number that it has seen.
A copy with an older number gets the later changes again. A row deleted from an up-to-date copy stays deleted.
"""

import json
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from grader.errors import UserError
from grader.files import cannot_write, replacing
from grader.gradebook.overrides import COLUMNS, STAMP, Overrides, read_overrides
from grader.gradebook.sheet import Change, Entry, Sheet
from grader.gradebook.table import read_content
from grader.report.feedback import counted, listing
from grader.spec.model import Spec

_EMPTY = (",".join(name for name in COLUMNS if name != "exercise") + "\n").encode("ascii")

Accept = Callable[[Overrides], object]
"""Raises UserError for overrides that do not fit the class."""


class OverridesFile:
    def __init__(self, path: Path, specs: Mapping[str, Spec]) -> None:
        self.path, self._specs = path, specs
        self._journal_path = path.with_name(f".{path.name}.journal")
        self._journal = _read_journal(self._journal_path)
        self._opened_at = max(self._journal, default=0)
        self._on_disk: bytes | None = None
        self._content = _EMPTY
        self._overrides: Overrides | None = None
        self.notes: list[str] = []
        """For the instructor, about the last reading."""

    @property
    def is_behind(self) -> bool:
        """Whether the file lacks changes that the journal has."""
        return self._content != (self._on_disk or _EMPTY)

    def read(self, accept: Accept = lambda overrides: None, must_exist: bool = False) -> Overrides:
        """With any changes that this copy has missed. Nothing is written, and an unchanged file is not read twice."""
        on_disk = read_content(self.path) if must_exist else self._bytes()
        if self._overrides and on_disk == self._on_disk:
            return self._overrides
        content = _EMPTY if on_disk is None else on_disk
        overrides, notes = read_overrides(self.path, self._specs, content), []
        if on_disk is not None:
            seen = self._opened_at if overrides.revision is None else overrides.revision
            if missed := [change for number, change in self._journal.items() if number > seen]:
                sheet = Sheet(overrides)
                refused = [entry for change in missed for entry in sheet.apply(change)]
                content = sheet.content(max(self._journal))
                overrides, notes = read_overrides(self.path, self._specs, content), self._on_missed(missed, refused)
            elif overrides.revision is None and self._journal:
                notes = [
                    f"{self.path} has lost its `{STAMP}` column, so it is taken as it stands. To have the review "
                    f"page's {counted(len(self._journal), 'change')} in it again, add a column headed `{STAMP} 0`."
                ]
        accept(overrides)
        self._on_disk, self._content, self._overrides, self.notes = on_disk, content, overrides, notes
        return overrides

    def reopen(self, specs: Mapping[str, Spec]) -> None:
        """After the exercises have changed."""
        self._specs, self._overrides = specs, None

    def record(self, change: Change, accept: Accept) -> None:
        """Once this returns the change is safe in the journal, and `write` puts it in the file."""
        before = self.read(accept)
        sheet = Sheet(before)
        if sheet.apply(change):
            raise UserError(f"That has been decided otherwise in {self.path} meanwhile, and is left so.")
        number = max(before.revision or 0, max(self._journal, default=0)) + 1
        content = sheet.content(number)
        overrides = read_overrides(self.path, self._specs, content, before)
        accept(overrides)
        try:
            with self._journal_path.open("ab") as journal:
                # The line break comes first, to part this line from one that was cut short.
                journal.write(b"\n" + json.dumps({"number": number, **asdict(change)}).encode("ascii"))
                journal.flush()
                os.fsync(journal.fileno())
        except OSError as error:
            raise cannot_write(self._journal_path, error) from error
        self._journal[number] = change
        self._content, self._overrides = content, overrides

    def write(self) -> None:
        """Does nothing if somebody else has just saved the file: the next `read` takes their copy in."""
        if self.is_behind and self._bytes() == self._on_disk:
            with replacing(self.path.resolve()) as stream:
                stream.write(self._content)
            self._on_disk = self._content

    def _bytes(self) -> bytes | None:
        return read_content(self.path) if self.path.exists() else None

    def _on_missed(self, missed: list[Change], refused: list[Entry]) -> list[str]:
        clashes = [f"{entry.student}: {entry.check or entry.kind} {entry.value}" for entry in refused]
        return [
            f"{self.path} was saved from a copy that lacked the review page's last "
            f"{counted(len(missed), 'change')}. Both your edits and the page's count.",
            *listing("Decided in both places, so the file's word stands and the page's is dropped", clashes),
        ]


def _read_journal(path: Path) -> dict[int, Change]:
    changes = {}
    for line in path.read_bytes().split(b"\n") if path.is_file() else ():
        with suppress(ValueError, TypeError, LookupError):  # a line that a kill cut short was never acknowledged
            record = json.loads(line)
            removed, added = (tuple(Entry(**entry) for entry in record[part]) for part in ("removed", "added"))
            changes[int(record["number"])] = Change(record["label"], removed, added)
    return changes
