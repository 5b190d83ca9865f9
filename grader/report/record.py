"""Results as JSON. The fields are those of `grader.result`, plus `diagnoses` and `final_score`."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from grader.errors import UserError
from grader.result import Result
from grader.written import replacing_own

FORMAT = 1

_Convert = Callable[[Any], Any]


def to_record(result: Result) -> dict[str, Any]:
    record: dict[str, Any] = _object_converter(Result, reading=False)(result)
    record["diagnoses"] = [{"id": named.id, "title": named.title, "kind": named.kind} for named in result.diagnoses]
    record["final_score"] = result.final_score
    return record


def from_record(record: Mapping[str, Any]) -> Result:
    result: Result = _object_converter(Result, reading=True)(record)
    return result


def write_results(path: Path, results: Iterable[Result]) -> None:
    """One submission to a line, in ASCII, so that any reader's default encoding will do."""
    with replacing_own(path) as stream:
        stream.write(b'{"format": %d, "submissions": [' % FORMAT)
        for index, result in enumerate(results):
            stream.write(b",\n" if index else b"\n")
            stream.write(json.dumps(to_record(result), check_circular=False).encode("ascii"))
        stream.write(b"\n]}\n")


def read_results(path: Path) -> list[Result]:
    try:
        document = json.loads(path.read_bytes())
        if document["format"] != FORMAT:
            raise UserError(
                f"{path} is in format {document['format']!r}, and this version reads format {FORMAT}. "
                "Upgrade playgrade, or grade again into another folder."
            )
        return [from_record(record) for record in document["submissions"]]
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror or error}. Check the path.") from error
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise UserError(
            f"{path} is damaged, or is not a results file ({error}). Move it away and grade again."
        ) from error


@cache
def _object_converter(kind: type[Any], reading: bool) -> _Convert:
    """Types are inspected once, which makes this several times faster than `dataclasses.asdict`."""
    names = frozenset(field.name for field in fields(kind))
    nested = [(field.name, convert) for field in fields(kind) if (convert := _converter(field.type, reading))]

    def converted(values: dict[str, Any]) -> dict[str, Any]:
        for name, convert in nested:
            if values.get(name) is not None:
                values[name] = convert(values[name])
        return values

    def read(record: Mapping[str, Any]) -> Any:
        known = dict(record) if record.keys() <= names else {key: record[key] for key in names & record.keys()}
        return kind(**converted(known))

    return read if reading else lambda value: converted(vars(value).copy())


def _converter(kind: Any, reading: bool) -> _Convert | None:
    """None for a type that JSON holds as it is."""
    origin, parts = get_origin(kind), get_args(kind)
    if isinstance(kind, type) and is_dataclass(kind):
        return _object_converter(kind, reading)
    if origin is UnionType:
        return _converter(next(part for part in parts if part is not NoneType), reading)
    if origin is Mapping:
        return dict
    if origin is tuple:
        sequence = tuple if reading else list
        convert = _converter(parts[0], reading)
        return (lambda items: sequence(map(convert, items))) if convert else sequence
    return None
