"""What one student may hand in. docs/platforms.md states these figures."""

from dataclasses import dataclass

MB = 1024 * 1024

ARCHIVE_BYTES = 100 * MB
UNPACKED_BYTES = 250 * MB
ARCHIVE_DEPTH = 4
ARCHIVE_ENTRIES = 30_000
FOLDER_DEPTH = 32
FILES = 10_000
SOURCE_FILES = 1000
FILE_BYTES = 1 * MB
KEPT_BYTES = 16 * MB


class Refusal(Exception):
    """Something can't be read. The message completes a sentence that begins with its name."""


class NotPassedOn(Refusal):
    """Nothing is known to be wrong with the file, so the work must lose no points for want of it."""


@dataclass
class Allowance:
    """What is left for one submission, over all of its folders and archives."""

    files: int = FILES
    entries: int = ARCHIVE_ENTRIES
    packed: int = ARCHIVE_BYTES
    unpacked: int = UNPACKED_BYTES

    def spend_file(self) -> None:
        self.files -= 1
        if self.files < 0:
            raise Refusal(f"holds more than {FILES:,} files and folders")

    def spend_entries(self, count: int) -> None:
        self.entries -= count
        if self.entries < 0:
            raise Refusal(f"holds more than {ARCHIVE_ENTRIES:,} packed files")

    def spend_packed(self, size: int) -> None:
        if size > self.packed:
            raise Refusal(f"is past the {ARCHIVE_BYTES // MB} MB that one student's archives may take in all")
        self.packed -= size

    def spend_unpacked(self, size: int) -> None:
        self.unpacked -= size
        if self.unpacked < 0:
            raise Refusal(f"unpacks to more than {UNPACKED_BYTES // MB} MB")
