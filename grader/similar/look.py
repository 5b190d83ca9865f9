"""Gathers what is to be compared: a class, earlier terms, the instructor's solution and what everybody was given."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from grader.authoring.references import read_references, reference_folder
from grader.decoding import decode
from grader.errors import UserError
from grader.grading.recognise import recognise
from grader.intake import Handin, read_class, read_one
from grader.kit.template import handout_files, starter_files, starter_languages
from grader.languages import registry
from grader.report.folder import page_name
from grader.result import Result
from grader.similar.owners import owners_of
from grader.similar.pairs import Comparison
from grader.similar.traces import MOST_READ
from grader.similar.work import Given, Work
from grader.spec.model import Spec
from grader.submission import Submission

Groups = Callable[[str], Iterable[str]]
_DATA_FILE = re.compile(r"""\.(?:txt|dat|csv|map|maze)["']""", re.IGNORECASE)
_SAMPLE = 20


def earlier_terms(folders: Sequence[Path], ignore: Sequence[Path] = ()) -> list[Work]:
    """Raises UserError for a folder that holds no program."""
    found: list[Work] = []
    terms = Counter(folder.resolve().name for folder in folders)
    for folder in dict.fromkeys(folders):
        if not (works := works_of(read_class(folder, ignore=ignore).handins)):
            raise UserError(f"--against {folder} holds no {registry.ANY_TITLE} program. Name a term's submissions.")
        term = folder.resolve().name if terms[folder.resolve().name] == 1 else folder.as_posix()
        for work in works:
            # Another term's "Team 3" is other people.
            owners = frozenset(mark for mark in work.owners if not mark.startswith("group "))
            student, name = f"{term}/{work.student}", f"{work.label} ({term})"
            found.append(replace(work, student=student, name=name, origin="earlier", owners=owners))
    return found


def works_of(handins: Sequence[Handin], groups_of: Groups = lambda student: ()) -> list[Work]:
    owners, works = owners_of(handins, groups_of), []
    for handin in handins:
        if (submission := handin.load()).sources:
            data = _data_named_in(submission.sources, submission)
            own = owners[handin.student]
            works.append(Work(handin.student, submission.sources, data, owners=own, name=handin.identity.name))
    return works


def among_results(
    results: Sequence[Result], handins: Sequence[Handin], groups_of: Groups
) -> Mapping[str, Sequence[Work]]:
    """By exercise, the programs that were graded. Only one that opens a data file is read again."""
    owners, by_student = owners_of(handins, groups_of), {handin.student: handin for handin in handins}
    works = defaultdict(list)
    for result in (result for result in results if result.sources):
        opens_a_file = any(map(_DATA_FILE.search, result.sources.values()))
        work = Work(
            student=result.student,
            sources=result.sources,
            data=_data_named_in(result.sources, by_student[result.student].load()) if opens_a_file else {},
            mistakes={named.id: named.title for named in result.diagnoses},
            owners=owners[result.student],
            name=result.identity.name,
            page=page_name(result),
        )
        works[result.exercise].append(work)
    return works


def likely_exercise(works: Sequence[Work], specs: Sequence[Spec]) -> Spec | None:
    """The one that most of a sample answers."""
    sample = works[:: max(1, len(works) // _SAMPLE)]
    votes = Counter(spec.name for work in sample for spec in recognise(Submission("", work.sources), specs))
    return next((spec for spec in specs if votes[spec.name] > len(sample) / 2), None)


def compare(
    works: Sequence[Work], spec: Spec | None, starters: Sequence[Path] = (), solution: Path | None = None
) -> Comparison:
    given = _given_by(spec) if spec else Given()
    given = replace(given, starters=[*given.starters, *(_program_at(path, "--starter").sources for path in starters)])
    own = [_program_at(solution, "--solution")] if solution else []
    solutions = [_solution(each) for each in own or (_solutions_of(spec) if spec else ())]
    return Comparison([*works, *solutions], given, spec.title if spec else "")


def _program_at(path: Path, option: str) -> Submission:
    if not (submission := read_one(path)).sources:
        raise UserError(f"{option} {path}: {submission.problem}")
    return submission


def _solution(submission: Submission) -> Work:
    work = Work("", submission.sources, _data_named_in(submission.sources, submission), origin="solution")
    return replace(work, student=f"(solution, {work.language})", name="your solution")


def _solutions_of(spec: Spec) -> list[Submission]:
    named = [read_one(spec.exploring.path)] if spec.exploring and spec.exploring.path else []
    references = [reference.submission for reference in read_references(spec, reference_folder(spec, None))]
    return list({tuple(each.sources.values()): each for each in (*named, *references) if each.sources}.values())


def _given_by(spec: Spec) -> Given:
    texts = [*(scenario.transcript for scenario in spec.scenarios), *map(decode, spec.data.values())]
    starters = []
    with suppress(UserError):  # A slip in a template is for `grade-kit verify` to report.
        for language in starter_languages(spec):
            files = {name: decode(content) for name, content in starter_files(spec, language).items()}
            starters.append(registry.sources_in(language, files))
            texts += [text for name, text in files.items() if name.endswith(".txt")]
        texts += [decode(content) for name, content in handout_files(spec).items() if name.endswith((".md", ".txt"))]
    return Given(starters, [text[:MOST_READ] for text in dict.fromkeys(texts)])


def _data_named_in(sources: Mapping[str, str], submission: Submission) -> dict[str, str]:
    named = "\n".join(sources.values()).lower()
    return {
        path: decode(content)[:MOST_READ]
        for path, content in submission.data.items()
        if len(content) <= MOST_READ and path.rpartition("/")[2].lower() in named
    }
