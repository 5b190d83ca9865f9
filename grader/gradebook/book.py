"""One run's class: checked against the roster and the overrides before grading, and handed back after it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from grader.errors import UserError
from grader.gradebook import columns, import_file
from grader.gradebook.feedback_zip import write_feedback_zip
from grader.gradebook.final_score import decided, misfits
from grader.gradebook.late import LatePolicy, zone_clash
from grader.gradebook.matching import Directory, Matching, match
from grader.gradebook.out_folder import FEEDBACK_FILE, IMPORT_STEM, OVERRIDES_FILE
from grader.gradebook.overrides import Decision, Overrides
from grader.gradebook.overrides_file import OverridesFile
from grader.gradebook.roster import Person, Roster, read_roster
from grader.intake import Download, Handin
from grader.report.feedback import counted, listing, points
from grader.report.folder import page_name
from grader.result import Identity, Result
from grader.spec.load import is_builtin
from grader.spec.model import Spec
from grader.submission import Submission
from grader.written import own_names, remove_own, write_own

_SOURCES = {"folder": "", "single": "", "repositories": " in cloned repositories"}
_MOST_NAMED = 100
_MISREAD = "No work was matched, and the name may be misread"
_IN_A_GROUP = "No files of their own, and may be in a group"
_Layout = frozenset[tuple[str, str, str]]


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
        late: LatePolicy | None = None,
        recognise: Callable[[Submission], Sequence[Spec]] = lambda submission: (),
    ) -> None:
        """`recognise` tells which of several `specs` a submission answers."""
        if not roster and (column or out_of):
            raise UserError("--column and --out-of shape the file to import, which needs --roster too.")
        self._download, self._out_of = download, out_of
        self._roster = read_roster(roster) if roster else None
        self._column = columns.named_column(self._roster, column) if self._roster and column else None
        self.specs, self.late, self._recognise = {spec.name: spec for spec in specs}, late or LatePolicy(), recognise
        self._overrides: Overrides | None = None
        self.layout: _Layout | None = None
        """The decisions that change what is graded. Any other takes no regrading."""
        file = OverridesFile(overrides, self.specs) if overrides else None
        self._follow(file.read(must_exist=True) if file else None)
        self._file_notes = file.notes if file else []
        self._check_deadline()

    def with_overrides(self, overrides: Overrides) -> "Gradebook":
        """The same class under other decisions. Raises UserError if they do not fit it."""
        book = copy(self)
        book._follow(overrides)
        return book

    @property
    def handins(self) -> list[Handin]:
        """With the roster's names, the chosen files, and an empty one for each student who sent nothing."""
        return list(self._handins.values())

    def handin_of(self, student: str) -> Handin:
        return self._handins[student]

    @property
    def has_roster(self) -> bool:
        return self._roster is not None

    @property
    def people(self) -> list[Person]:
        """The roster's students. Those with no work come first."""
        absent = {person.lines for person in self._matching.absent}
        return sorted(self._roster.students, key=lambda person: person.lines not in absent) if self._roster else []

    def people_of(self, student: str) -> list[Person]:
        return self._matching.people.get(student, [])

    def roster_cell_for(self, typed: str) -> tuple[str, str]:
        """The `roster` cell for a person's label, id or name; and who stands for them if they sent nothing."""
        people = self._roster.people if self._roster else ()
        directory = _directory_of(people)
        labelled = {index for index, person in enumerate(people) if person.label == typed}
        if len(found := labelled or directory.by_id(typed) or directory.by_name(typed)) != 1:
            raise UserError(f"`{typed}` is {'more than one student' if found else 'nobody'} in the roster.")
        person = people[min(found)]
        cells = filter(None, (*person.ids.values(), person.name))
        if not (
            cell := next((each for each in cells if (directory.by_id(each) or directory.by_name(each)) == found), "")
        ):
            raise UserError(f"The roster does not tell {typed} from another student. Give it a column of ids.")
        stand_ins = (student for student, own in self._matching.people.items() if own == [person])
        return cell, next(stand_ins, "") if person in self._matching.absent else ""

    def groups_of(self, student: str) -> list[str]:
        """As the roster names them."""
        return [group for person in self.people_of(student) for group in person.groups]

    def introduction(self) -> list[str]:
        """What was read, to be said before the grading starts."""
        platform = self._download.platform
        source = _SOURCES.get(platform, f" from {platform.title()}")
        read = [counted(len(self._download.handins), "submission") + source]
        if self._roster:
            read.append(f"{counted(len(self._roster.students), 'student')} in {self._roster.table.path}")
        if self._overrides:
            read.append(f"{counted(len(self._overrides.decisions), 'override')} in {self._overrides.table.path}")
        return ["; ".join(read) + ".", *self._download.notes, *self._file_notes]

    def finished(self, result: Result) -> Result:
        """The machine's result, with what the roster, the deadline and the overrides add to it."""
        result = replace(result, identity=self._handins[result.student].graded_identity())
        if why := self._matching.unmatched.get(result.student):
            result = replace(result, review=(*result.review, f"In the roster, this submission {why}."))
        if result.questions and not is_builtin(path := self.specs[result.exercise].path):
            result = replace(result, questions=tuple(replace(each, spec_file=str(path)) for each in result.questions))
        return decided(result, self.decisions_on(result), self.late)

    def decisions_on(self, result: Result) -> list[Decision]:
        return self._overrides.about(result.student, result.exercise) if self._overrides else []

    def hand_back(self, out: Path, results: Sequence[Result]) -> list[str]:
        """Write the platform's files, once the pages are in `out`. Returns what to tell the instructor."""
        notes = [
            f"{self._overrides.table.path}, line {decision.row.line} was not applied: {each.student} {why}."
            for each in results
            for decision, why in misfits(each, self.decisions_on(each))
            if self._overrides
        ]
        outdated = [each.student for each in results if each.override and each.override.outdated]
        notes += listing("Changed since you decided on it, and the decision still counts", outdated)
        notes += self.late.summary(results, self._download.platform, self._roster.platform if self._roster else "")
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
        # An earlier run's files have that run's scores, and must not be there to be uploaded.
        earlier = {out / name for name in own_names(out) if Path(name).stem == IMPORT_STEM}
        if self._roster:
            others = [each.student for each in results if each.student not in chosen]
            notes += listing(f"Handed in another exercise than {exercise}, so the cell is left as it is", others)
            notes += self._write_import_file(self._roster, out, chosen, earlier)
        for path in sorted(earlier):
            remove_own(path)
            notes.append(f"{path} had an earlier run's scores, so it was removed.")
        return notes + self._write_feedback(out, {**{each.student: each for each in results}, **chosen})

    def _about_the_absent(self, out: Path) -> list[str]:
        by_reason: dict[str, list[str]] = {}
        for person in self._matching.absent:
            by_reason.setdefault(self._doubt_about(person) or "Handed in nothing", []).append(person.label)
        notes = [line for reason, labels in by_reason.items() for line in listing(reason, labels)]
        if self._roster and _MISREAD in by_reason:
            notes.append(self._roster.table.encoding_advice)
        if _IN_A_GROUP in by_reason:
            notes += listing("Named like a group's work, and filled in for one member only", self._matching.groups)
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

    def _follow(self, overrides: Overrides | None) -> None:
        decisions = overrides.decisions if overrides else ()
        self._overrides = replace(overrides, by_student={}) if overrides else None
        layout = frozenset((each.student, each.file, each.roster) for each in decisions if each.file or each.roster)
        is_new, self.layout = layout != self.layout, layout
        if is_new:
            self._handins = {handin.student: handin for handin in self._download.handins}
            self._matching = Matching()
            if self._roster:
                self._match(self._roster)
            self._students = _Students(self.handins)
        if self._overrides:
            self._assign(self._overrides)
            if is_new:
                self._choose_files(self._overrides)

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
            absent = Handin(student, identity=_identity(person, Identity()))
            doubt = self._doubt_about(person)
            self._handins[student] = replace(absent, absence=f"{doubt}.") if doubt else absent
            self._matching.people[student] = [person]

    def _decided_people(self, roster: Roster) -> dict[str, list[Person]]:
        if not self._overrides or not (rows := [each for each in self._overrides.decisions if each.roster]):
            return {}
        students = _Students(self.handins)
        directory = _directory_of(roster.people)
        decided: dict[str, list[Person]] = {}
        for decision in rows:
            found = directory.by_id(decision.roster) or directory.by_name(decision.roster)
            if len(found) != 1:
                raise self._overrides.table.error(
                    decision.row,
                    f"`{decision.roster}` is {'more than one student' if found else 'nobody'} in "
                    f"{roster.table.path}. Give that student's id, username or email as the roster has it.",
                )
            members = decided.setdefault(students.meant_by(decision, self._overrides), [])
            if (person := roster.people[found.pop()]) not in members:
                members.append(person)
        return decided

    def _assign(self, overrides: Overrides) -> None:
        for decision in overrides.decisions:
            student = self._students.meant_by(decision, overrides)
            overrides.assign(student, decision, self._exercises_of)
            if decision.due and (clash := zone_clash(decision.due, self._handins[student].identity.submitted)):
                raise overrides.table.error(decision.row, f"The deadline {decision.due} {clash}")

    def _choose_files(self, overrides: Overrides) -> None:
        for student, decisions in overrides.by_student.items():
            if decision := next((each for each in decisions if each.file), None):
                handin = self._handins[student] = replace(self._handins[student], choice=decision.file)
                if problem := handin.load().problem:
                    raise overrides.table.error(decision.row, f"That file of {student} can't be graded. {problem}")

    def _exercises_of(self, student: str) -> Sequence[Spec]:
        """Work that is not recognised is graded on the class's commonest exercise."""
        if len(self.specs) > 1:
            if own := self._recognise(self._handins[student].load()):
                return own
            names = (spec.name for handin in self.handins[:_MOST_NAMED] for spec in self._recognise(handin.load()))
            if commonest := Counter(names).most_common(1):
                return [self.specs[commonest[0][0]]]
        return list(self.specs.values())

    def _check_deadline(self) -> None:
        for handin in self.handins:
            if self.late.due and (clash := zone_clash(self.late.due, handin.identity.submitted)):
                raise UserError(f"--due {self.late.due} {clash}")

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
            *(line for remark, names in filled.remarks.items() for line in listing(remark, names)),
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
            if FEEDBACK_FILE in own_names(out):
                remove_own(out / FEEDBACK_FILE)
            return []
        write_feedback_zip(out / FEEDBACK_FILE, pages)
        return [f"To hand back: {out / FEEDBACK_FILE}, with {counted(len(pages), 'page')}."]


class _Students:
    """Finds the student whom a row of the overrides file names."""

    def __init__(self, handins: Sequence[Handin]) -> None:
        self._students = [handin.student for handin in handins]
        self._exact = set(self._students)
        self._directory = Directory(
            ([each.student, each.identity.name], each.identity.ids.values()) for each in handins
        )

    def meant_by(self, decision: Decision, overrides: Overrides) -> str:
        name = decision.student
        if name in self._exact:
            return name
        found = [self._students[each] for each in sorted(self._directory.by_id(name) or self._directory.by_name(name))]
        if len(found) == 1:
            return found[0]
        if found:
            raise overrides.table.error(
                decision.row, f"`{name}` could be {' or '.join(found[:5])}. Write one of those."
            )
        close = get_close_matches(name, self._students, 1)
        way_out = f"Is it {close[0]}?" if close else "Name the student as grades.csv does."
        raise overrides.table.error(
            decision.row,
            f"`{name}` is not in this class. {way_out} Only --roster adds those who sent nothing.",
        )


def _directory_of(people: Sequence[Person]) -> Directory:
    return Directory(([person.name], person.ids.values()) for person in people)


def _identity(person: Person, known: Identity) -> Identity:
    late = person.late if known.late is None else known.late
    return Identity(person.name or known.name, {**person.ids, **known.ids}, known.submitted or person.submitted, late)
