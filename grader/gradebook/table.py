"""A CSV file as a spreadsheet saves it, which can be written back with only chosen cells changed."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, zip_longest
from pathlib import Path

from grader.decoding import GUESSED, SAVE_AS_UTF8, UNREADABLE, encoding_of
from grader.errors import UserError

MOST_MB = 50
_SEPARATORS = ",;\t|"
_HEADER_WITHIN_ROWS = 30
_REMEMBERED_CELLS = 16_384
"""The review page reads the overrides again for every decision."""
_NUMBER = re.compile(r"\+?(\d{1,9}([.,]\d*)?|[.,]\d+)([eE][+-]?0?\d)?")


@dataclass(frozen=True)
class Row:
    line: int
    start: int
    """Where it begins in the file's text."""
    raw: tuple[str, ...]
    """The cells as they are written, quotes and all."""

    def __getitem__(self, column: int | None) -> str:
        return "" if column is None or column >= len(self.raw) else _unquoted(self.raw[column])

    @property
    def cells(self) -> list[str]:
        return list(map(_unquoted, self.raw))


@lru_cache(_REMEMBERED_CELLS)
def _unquoted(written: str) -> str:
    cell = written.strip()
    if len(cell) > 1 and cell[0] == cell[-1] == '"':
        cell = cell[1:-1].replace('""', '"')
    return cell.strip().strip("\ufeff\u200b\0")


@dataclass(frozen=True)
class Table:
    path: Path
    text: str
    encoding: str
    separator: str
    header: Row
    rows: tuple[Row, ...]
    """Those below the header that hold something."""

    def error(self, row: Row, problem: str) -> UserError:
        doubt = f" {_misread(self.path)}" if self.may_be_misread("".join(row.raw)) else ""
        return UserError(f"{self.path}, line {row.line}: {problem}{doubt}")

    def may_be_misread(self, part: str) -> bool:
        return self.encoding == GUESSED and not part.isascii()

    @property
    def encoding_advice(self) -> str:
        """To say when something in the file is not found."""
        return _misread(self.path) if self.may_be_misread(self.text) else ""

    def with_column(self, column: int, values: Mapping[int, str]) -> bytes:
        """The file with `values`, by line, in that column, and every other byte as it was."""
        pieces, done = [], 0
        for row in (self.header, *self.rows):
            if row.line in values:
                raw = [*row.raw, *[""] * (column + 1 - len(row.raw))]
                quoted = raw[column].startswith('"') or all(cell.startswith('"') for cell in row.raw)
                raw[column] = self._written(values[row.line], quoted)
                pieces += [self.text[done : row.start], self.separator.join(raw)]
                done = row.start + len(self.separator.join(row.raw))
        return "".join([*pieces, self.text[done:]]).encode(self.encoding)

    def _written(self, value: str, quoted: bool) -> str:
        value = value.encode(self.encoding, "replace").decode(self.encoding)
        if re.match(r"\s*[=+\-@]", value):
            value = f"'{value}"
        if quoted or re.search(r'[,;\t|"\r\n]', value.replace(",", "") if self.separator != "," else value):
            return '"' + value.replace('"', '""') + '"'
        return value


def read_table(
    path: Path,
    is_heading: Callable[[str], bool],
    wanted: str,
    is_header: Callable[[Row, Row], bool] | None = None,
    content: bytes | None = None,
) -> Table:
    """The header is the row with the most known headings. `wanted` says what one should hold.

    `is_header` may know one by its shape and that of the row below it.
    """
    text, encoding = _decoded(path, read_content(path) if content is None else content)
    best: tuple[int, str, Row] | None = None
    for separator in _SEPARATORS:
        top = list(islice((row for row in _rows(text, separator) if any(row.cells)), _HEADER_WITHIN_ROWS))
        for row, below in zip_longest(top, top[1:]):
            known = sum(is_heading(heading(cell)) for cell in row.cells)
            known += bool(is_header and below and is_header(row, below))
            # Of equals, the wider is the header, and the other a title or the wrong separator.
            rank = known * 1000 + min(sum(map(bool, row.cells)), 999)
            if known and (best is None or rank > best[0]):
                best = rank, separator, row
    if best is None:
        found = "has no header row that is known here" if text.strip("\ufeff \r\n") else "is empty"
        raise UserError(f"{path} {found}. {wanted}" + (f" {_misread(path)}" if encoding == GUESSED else ""))
    _, separator, header = best
    headings = [heading(cell) for cell in header.cells]
    body = [
        row
        for row in _rows(text, separator)
        if row.line > header.line and any(cell.strip(' "') for cell in row.raw) and any(row.cells)
        if heading(row[0]) != headings[0] or list(map(heading, row.cells)) != headings
    ]
    table = Table(path, text, encoding, separator, header, tuple(body))
    for row in body:
        if '"' in "".join(row.raw) and any(
            cell.lstrip(" ").startswith('"') and not cell.rstrip().endswith('"') for cell in row.raw
        ):
            raise table.error(row, "A quotation mark is not closed. Close it, or save the file again as CSV.")
        if any(map(_unquoted, row.raw[len(header.raw) :])):
            raise table.error(
                row,
                f"This row has more cells than the header on line {header.line}. Put quotation marks "
                f"around a cell that holds {separator!r}, or give the extra column a heading.",
            )
    return table


@lru_cache(_REMEMBERED_CELLS)
def heading(cell: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", cell).casefold()))


def number(cell: str) -> float | None:
    """Points are small, so a comma is a decimal comma."""
    cell = unicodedata.normalize("NFKC", cell).removeprefix("'")
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def maximum(cell: str) -> float | None:
    """What an assignment is out of. Unlike a score, it can be `1,000` or `1.000,00`."""
    if re.fullmatch(r"[1-9]\d?(,\d00|,\d{3}\.\d+|\.\d{3},\d+)", cell):
        cell = re.sub("[.,]", "", cell, count=1)
    return number(cell)


def read_content(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            content = stream.read(MOST_MB * 1024 * 1024 + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror or error}. Check the path.") from error
    if len(content) > MOST_MB * 1024 * 1024:
        raise UserError(f"{path} is larger than {MOST_MB} MB. Is it the right file?")
    return content


def _decoded(path: Path, content: bytes) -> tuple[str, str]:
    encoding = encoding_of(content)
    text = content.decode(encoding) if encoding else ""
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise UserError(f"{path} is a workbook or another binary file. Save it as CSV.")
    if not encoding or "\0" in text[:20]:
        raise UserError(f"{path} is damaged, or {UNREADABLE}. Save it as CSV, with the encoding UTF-8.")
    return text, encoding


def _misread(path: Path) -> str:
    return (
        f"The encoding of {path} is the likely cause: it is not UTF-8, so it was guessed to be Windows-1252. "
        f"{SAVE_AS_UTF8}"
    )


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Empty ones are left out, and in bulk, because a spreadsheet may save a million of them."""
    # The csv module forgets how a cell was written, and the import file has to keep that.
    between = re.escape(separator)
    cell = re.compile(rf'((?: *"[^"]*(?:""[^"]*)*")?[^{between}\r\n]*)({between}|\r\n|\r|\n|\Z)')
    empty_rows = re.compile(rf'(?:(?:[{between} \t]++|"")*+[\r\n]++)*+')
    start = counted = len(text) - len(text.lstrip("\ufeff"))
    line = 1
    while start < len(text):
        start = next(empty_rows.finditer(text, start)).end()
        passed = text[counted:start]
        line, counted = line + passed.count("\n") + passed.count("\r") - passed.count("\r\n"), start
        raw = []
        for match in cell.finditer(text, start):
            raw.append(match[1])
            if match[2] != separator:
                break
        yield Row(line, start, tuple(raw))
        start = match.end()
