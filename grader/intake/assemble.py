"""Turns one student's files into a Submission."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from grader.intake import kinds, limits, names
from grader.intake.collect import Collection, Found, collect
from grader.intake.limits import NotPassedOn, Refusal
from grader.intake.sources import Source, ends_with, is_chosen, read_sources
from grader.intake.tree import Folder
from grader.languages import registry
from grader.submission import Submission

_COMPILED = "|".join(map(re.escape, registry.COMPILED_SUFFIXES))
_NEVER_DATA = re.compile(rf"readme.*|playgrade\.ya?ml|.*({_COMPILED}|\.html?|\.md|\.svg)", re.IGNORECASE | re.DOTALL)
_MOST_NOTES = 10


def assemble(student: str, root: Folder, choice: str = "") -> Submission:
    """`choice` is the file that the instructor wants graded."""
    try:
        collection = collect(root)
        sources = read_sources(collection, choice=choice)
    except Refusal as refusal:
        return Submission(student, problem=f"The submission {refusal}. {kinds.ADVICE}")
    if not sources:
        paths = [found.shown for found in collection.files]
        causes = [*(why.removesuffix(".") for why in collection.withheld.values()), *collection.refused]
        return Submission(student, problem=kinds.why_no_program(paths, causes), withheld=collection.withheld)
    sources, files = _with_needed_wrappers(sources, collection.files)
    kept, decisions = _one_for_each_path(sources, choice)
    data = _data(files, "\n".join(source.text for source in kept), collection)
    notes = [*decisions, *(f"{refusal}, so it was left out." for refusal in collection.refused)]
    notes += [f"Left out: {why}" for why in collection.withheld.values()]
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [f"{len(notes) - _MOST_NOTES} more files were renamed or left out."]
    submission = Submission(
        student,
        sources={source.path: source.text for source in kept},
        data=data,
        notes=tuple(notes),
        withheld=collection.withheld,
        guessed=frozenset(source.path for source in kept if source.guessed),
    )
    return _with_entry(submission, kept, choice) if choice else submission


def _with_needed_wrappers(sources: list[Source], files: list[Found]) -> tuple[list[Source], list[Found]]:
    """Put back the folder around an archive's files if it is a package that they import."""
    modules = {source.name for source in sources}
    packages = {
        wrapper
        for source in sources
        if (wrapper := source.found.place.wrapper)
        and (language := registry.language_of(source.name))
        and wrapper + registry.SUFFIXES[language] not in modules
        and not any(f"/{wrapper}/" in f"/{other.path}" for other in sources)
        and wrapper in source.text
        and wrapper in registry.files(language).packages(source.text)
    }

    def restored(found: Found) -> Found:
        place = found.place
        if place.wrapper not in packages:
            return found
        return replace(found, place=replace(place, folder=f"{place.wrapper}/{place.folder}"))

    return [replace(source, found=restored(source.found)) for source in sources], list(map(restored, files))


def _one_for_each_path(sources: Sequence[Source], choice: str) -> tuple[list[Source], list[str]]:
    versions: dict[str, list[Source]] = {}
    for source in sources:
        versions.setdefault(source.path, []).append(source)

    def rank(source: Source) -> tuple[bool, bool, int, tuple[int, int]]:
        found = source.found
        return not is_chosen(found, choice), not source.text.strip(), found.place.archives, source.distance

    kept, notes = [], []
    for _, rivals in sorted(versions.items()):
        best, *others = sorted(rivals, key=rank)
        kept.append(best)
        if best.name != best.found.file.name:
            notes.append(f"{best.found.shown} was read as {best.name}.")
        for other in others:
            if other.text != best.text:
                first_difference = [a != b for a, b in zip(rank(best), rank(other), strict=True)] + [True]
                why = (
                    "the instructor chose it",
                    "the other is empty",
                    "the other is packed in an archive",
                    "its name marks it as the original or the latest copy",
                    "it was uploaded last" if best.found.shown != other.found.shown else "it comes first",
                )[first_difference.index(True)]
                notes.append(f"{best.found.shown} was taken and {other.found.shown} left out, because {why}.")
    return kept, notes


def _with_entry(submission: Submission, sources: Sequence[Source], choice: str) -> Submission:
    matches = (
        [source for source in sources if choice in (source.path, source.found.shown)]
        or [source for source in sources if is_chosen(source.found, choice)]
        or [source for source in sources if ends_with(source.path, choice)]
    )
    if len(matches) == 1:
        return replace(submission, entry=matches[0].path)
    listing = ", ".join(source.found.shown for source in (matches or sources)[:10])
    cause = "could be any of" if matches else "is not among"
    return Submission(submission.student, problem=f"{choice} {cause} these files: {listing}.")


def _data(files: Iterable[Found], program: str, collection: Collection) -> dict[str, bytes]:
    """The files that the program names, so that handouts and reports beside it change nothing."""
    quoted = "\n".join(sorted(set(re.findall(r"""(?<=["'])[^"'\n]{1,200}(?=["'])""", program.lower()))))
    words = set(re.split(r"[\n/\\]", quoted))
    if not re.search(r"open|file|path|resource|read_", program, re.IGNORECASE):
        return {}
    suffixes = {f".{word.rpartition('.')[2]}" for word in words if "." in word}
    beginnings = {re.split(r"[\d{%.*]", word)[0] for word in words}
    data: dict[str, bytes] = {}
    room = limits.KEPT_BYTES
    for found in files:
        name = found.file.name
        if _NEVER_DATA.fullmatch(name) or names.source_name(name) or found.place.aside:
            continue
        if name.lower() not in words and names.without_copy_mark(name).lower() in words:
            name = names.without_copy_mark(name)
        # A name may be put together, as in "maze" + level + ".txt".
        composed = names.suffix_of(name) in suffixes and (
            re.split(r"[\d.]", name.lower())[0] in beginnings or f"*{names.suffix_of(name)}" in words
        )
        path = found.place.folder + names.portable(name)
        if (name.lower() in words or composed) and (path not in data or name == found.file.name):
            try:
                if room < found.file.size <= limits.FILE_BYTES:
                    raise NotPassedOn(
                        f"is past the {limits.KEPT_BYTES // limits.MB} MB that data files may take in all"
                    )
                data[path] = found.file.read(limits.FILE_BYTES)
                room -= found.file.size
            except Refusal as refusal:
                collection.withhold(found, refusal)
    return data
