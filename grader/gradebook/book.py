"""One run's class: checked against the roster and the overrides before grading, and handed back after it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from grader.errors import UserError
from grader.gradebook import columns, import_file
from grader.gradebook.feedback_zip import write_feedback_zip
from grader.gradebook.matching import Directory, Matching, match
from grader.gradebook.out_folder import FEEDBACK_FILE, IMPORT_STEM, OVERRIDES_FILE
from grader.gradebook.overrides import Decision, Overrides, read_overrides
from grader.gradebook.roster import Person, Roster, read_roster
from grader.intake import Download, Handin
from grader.report.feedback import counted, points
from grader.report.folder import page_name
from grader.result import Identity, Result
from grader.spec.model import Spec
from grader.written import write_own

_SOURCES = {"folder": "", "single": "", "repositories": " in cloned repositories"}
_MOST_NAMED = 100
_MISREAD = "No work was matched, and the name may be misread"
_IN_A_GROUP = "No files of their own, and may be in a group"


class Gradebook:
    """Making one raises UserError for whatever is wrong in the instructor's files."""

    def __init__(
        self,
        download: Download,
        specs: Sequence[Spec],
        *,
        roster: Path | None = None,
        overrides: Path | None = None,
        column: str | None = None,
        out_of: float | None = None,
    ) -> None:
        if not roster and (column or out_of):
            raise UserError("--column and --out-of shape the file to import, which needs --roster too.")
        self._download, self._out_of = download, out_of
        self._roster = read_roster(roster) if roster else None
        self._column = columns.named_column(self._roster, column) if self._roster and column else None
        self._overrides = read_overrides(overrides, {spec.name: spec for spec in specs}) if overrides else None
        self._handins = {handin.student: handin for handin in download.handins}
        self._matching = Matching()
        if self._roster:
            self._match(self._roster)
        if self._overrides:
            self._assign(self._overrides)

    @property
    def handins(self) -> list[Handin]:
        """With the roster's names, the chosen files, and an empty one for each student who sent nothing."""
        return list(self._handins.values())

    def introduction(self) -> list[str]:
        """What was read, to be said before the grading starts."""
        platform = self._download.platform
        source = _SOURCES.get(platform, f" from {platform.title()}")
        read = [counted(len(self._download.handins), "submission") + source]
        if self._roster:
            read.append(f"{counted(len(self._roster.students), 'student')} in {self._roster.table.path}")
        if self._overrides:
            read.append(f"{counted(len(self._overrides.decisions), 'override')} in {self._overrides.table.path}")
        return ["; ".join(read) + ".", *self._download.notes]

    def finished(self, result: Result) -> Result:
        """The machine's result, with what the roster and the overrides add to it."""
        result = replace(result, identity=self._handins[result.student].graded_identity())
        if why := self._matching.unmatched.get(result.student):
            result = replace(result, review=(*result.review, f"In the roster, this submission {why}."))
        return self._overrides.applied(result)[0] if self._overrides else result

    def hand_back(self, out: Path, results: Sequence[Result]) -> list[str]:
        """Write the platform's files, once the pages are in `out`. Returns what to tell the instructor."""
        notes = [note for each in results for note in self._overrides.applied(each)[1]] if self._overrides else []
        late = [each.student for each in results if each.identity.late]
        notes += _listing("Late, with nothing deducted", late)
        notes += self._about_the_absent(out)
        notes += [
            f"In the roster, {student} {why}." for student, why in list(self._matching.unmatched.items())[:_MOST_NAMED]
        ]
        if self._matching.unmatched:
            notes.append(
                f"{counted(len(self._matching.unmatched), 'submission')} left out of the file to import. "
                f"Say whose it is in the `roster` column of {out / OVERRIDES_FILE}."
            )
        exercise = Counter(each.exercise for each in results).most_common(1)[0][0]
        chosen = {each.student: each for each in results if each.exercise == exercise}
        earlier = set(out.glob(f"{IMPORT_STEM}.*"))
        if self._roster:
            others = [each.student for each in results if each.student not in chosen]
            notes += _listing(f"Handed in another exercise than {exercise}, so the cell is left as it is", others)
            notes += self._write_import_file(self._roster, out, chosen, earlier)
        notes += [f"{path} is from an earlier run, and has that run's scores." for path in sorted(earlier)]
        return notes + self._write_feedback(out, {**{each.student: each for each in results}, **chosen})

    def _about_the_absent(self, out: Path) -> list[str]:
        by_reason: dict[str, list[str]] = {}
        for person in self._matching.absent:
            by_reason.setdefault(self._doubt_about(person) or "Handed in nothing", []).append(person.label)
        notes = [line for reason, labels in by_reason.items() for line in _listing(reason, labels)]
        if self._roster and _MISREAD in by_reason:
            notes.append(self._roster.table.encoding_advice)
        if _IN_A_GROUP in by_reason:
            notes += _listing("Named like a group's work, and filled in for one member only", self._matching.groups)
            notes.append(
                "Canvas's download does not show a group's other members. Give such work a row for each member, in "
                f"the `roster` column of {out / OVERRIDES_FILE}."
            )
        return notes

    def _doubt_about(self, absent: Person) -> str:
        """Why a student to whom no work was matched may have handed some in."""
        if self._roster and self._matching.unmatched and self._roster.table.may_be_misread(absent.label):
            return _MISREAD
        return _IN_A_GROUP if self._matching.groups else ""

    def _match(self, roster: Roster) -> None:
        self._matching = match(self.handins, roster, self._decided_people(roster))
        if len(self._handins) > 2 and len(self._matching.absent) == len(roster.students) > 0:
            advice = roster.table.encoding_advice or "Use this class's roster, with names or ids that the files have."
            raise UserError(
                f"None of the {len(self._handins):,} submissions matches a student in {roster.table.path}. "
                f"The first submission is {next(iter(self._handins))}, and the first student "
                f"{roster.students[0].label}. {advice}"
            )
        for student, people in self._matching.people.items():
            handin = self._handins[student]
            # A team's members share its lateness, but not their names.
            person = people[0] if len(people) == 1 else replace(people[0], name="", ids={})
            self._handins[student] = replace(handin, identity=_identity(person, handin.identity))
        for person in self._matching.absent:
            student = person.label
            if student in self._handins:
                student = f"{student} (line {person.lines[0]})"
            notes = (f"{doubt}.",) if (doubt := self._doubt_about(person)) else ()
            self._handins[student] = Handin(student, identity=_identity(person, Identity()), notes=notes)
            self._matching.people[student] = [person]

    def _decided_people(self, roster: Roster) -> dict[str, list[Person]]:
        if not self._overrides or not (rows := [each for each in self._overrides.decisions if each.roster]):
            return {}
        students = _Students(self.handins, self._overrides)
        directory = Directory(([person.name], person.ids.values()) for person in roster.people)
        decided: dict[str, list[Person]] = {}
        for decision in rows:
            found = directory.by_id(decision.roster) or directory.by_name(decision.roster)
            if len(found) != 1:
                raise self._overrides.table.error(
                    decision.row,
                    f"`{decision.roster}` is {'more than one student' if found else 'nobody'} in "
                    f"{roster.table.path}. Give that student's id, username or email as the roster has it.",
                )
            members = decided.setdefault(students.meant_by(decision), [])
            if (person := roster.people[found.pop()]) not in members:
                members.append(person)
        return decided

    def _assign(self, overrides: Overrides) -> None:
        students = _Students(self.handins, overrides)
        for decision in overrides.decisions:
            student = students.meant_by(decision)
            overrides.assign(student, decision)
            if decision.file:
                handin = self._handins[student] = replace(self._handins[student], choice=decision.file)
                if problem := handin.load().problem:
                    raise overrides.table.error(decision.row, f"That file of {student} can't be graded. {problem}")

    def _write_import_file(
        self, roster: Roster, out: Path, results: Mapping[str, Result], earlier: set[Path]
    ) -> list[str]:
        sample = next(iter(results.values()))
        titles = (self._download.assignment, sample.exercise, sample.title or sample.exercise)
        if obstacle := import_file.obstacle(roster, self._out_of):
            return [f"No file to import was written: {obstacle}"]
        if not (column := self._column or columns.likely_column(roster, titles)):
            return [
                f"No file to import was written: it is not clear which column of {roster.table.path} "
                f"is {titles[-1]}. {columns.choices(roster)}"
            ]
        out_of = self._out_of or column.most
        rows = [(person, each) for each in results.values() for person in self._matching.people.get(each.student, ())]
        filled = import_file.fill(roster, column, rows, out_of)
        path = out / f"{IMPORT_STEM}{roster.table.path.suffix.lower() or '.csv'}"
        write_own(path, filled.content)
        earlier.discard(path)
        scale = f"out of {points(sample.max_score)}"
        if out_of and out_of != sample.max_score:
            scale = f"scaled from {points(sample.max_score)} points to {points(out_of)}"
        return [
            *(line for remark, names in filled.remarks.items() for line in _listing(remark, names)),
            f'To import: {path}, with {counted(filled.count, "grade")} in "{column.title}", {scale}.',
            *import_file.cautions(roster, column),
        ]

    def _write_feedback(self, out: Path, results: Mapping[str, Result]) -> list[str]:
        # A page that only says the grader failed is for the instructor.
        pages = {
            name: out / page_name(result)
            for student, result in results.items()
            if (name := self._handins[student].feedback_name) and (result.status != "not-graded" or result.override)
        }
        if not any(handin.feedback_name for handin in self._handins.values()):
            return []
        write_feedback_zip(out / FEEDBACK_FILE, pages)
        return [f"To hand back: {out / FEEDBACK_FILE}, with {counted(len(pages), 'page')}."]


class _Students:
    """Finds the student whom a row of the overrides file names."""

    def __init__(self, handins: Sequence[Handin], overrides: Overrides) -> None:
        self._students = [handin.student for handin in handins]
        self._exact = set(self._students)
        self._directory = Directory(
            ([each.student, each.identity.name], each.identity.ids.values()) for each in handins
        )
        self._table = overrides.table

    def meant_by(self, decision: Decision) -> str:
        name = decision.student
        if name in self._exact:
            return name
        found = [self._students[each] for each in sorted(self._directory.by_id(name) or self._directory.by_name(name))]
        if len(found) == 1:
            return found[0]
        if found:
            raise self._table.error(decision.row, f"`{name}` could be {' or '.join(found[:5])}. Write one of those.")
        close = get_close_matches(name, self._students, 1)
        way_out = f"Is it {close[0]}?" if close else "Name the student as grades.csv does."
        raise self._table.error(
            decision.row,
            f"`{name}` is not in this class. {way_out} Only --roster adds those who sent nothing.",
        )


def _identity(person: Person, known: Identity) -> Identity:
    late = person.late if known.late is None else known.late
    return Identity(person.name or known.name, {**person.ids, **known.ids}, known.submitted or person.submitted, late)


def _listing(lead: str, names: Sequence[str]) -> list[str]:
    more = f"; and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return [f"{lead} ({len(names):,}): {'; '.join(names[:_MOST_NAMED])}{more}"] if names else []
