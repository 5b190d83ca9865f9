"""Turns what a form asks for into a change of the overrides."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta

from grader.errors import UserError
from grader.gradebook.amounts import Amount
from grader.gradebook.book import Gradebook
from grader.gradebook.final_score import is_outdated, seen_stamp
from grader.gradebook.late import zone_clash
from grader.gradebook.moments import Moment
from grader.gradebook.sheet import Change, Entry, Kind
from grader.gradebook.table import number
from grader.report.feedback import counted, points
from grader.result import CheckResult
from grader.review.selections import mistake_name
from grader.review.snippets import Snippet
from grader.review.work import Work

Form = Mapping[str, str]
_LONGEST_COMMENT = 10_000
_EXTENSION = re.compile(r"\+? *(?P<count>\d{1,3}) *(?:(?P<unit>[dh])(?:ays?|ours?)?)?", re.IGNORECASE)


def score(work: Work, form: Form) -> Change:
    """For a check, or with none, the total. An empty score gives the decision up."""
    check, typed = form.get("check", ""), form.get("score", "").strip()
    checks = {each.id: each for each in work.result.checks}
    if check and check not in checks:
        raise UserError(f"This work has no check `{check}`.")
    bonus = sum(each.max_score for each in work.result.checks if each.bonus)
    most = checks[check].max_score if check else work.result.max_score + bonus
    value = number(typed)
    if typed and (value is None or value > most + 1e-9):
        raise UserError(f"`{typed}` is not a number from 0 to {points(most)}.")
    written = "" if value is None else points(value)
    label = f"{checks[check].title if check else 'Total'}: {written or 'cleared'}"
    return _setting(work, form, label, "score", written, check)


def full_marks(work: Work, form: Form) -> Change:
    marks = [
        score(work, {**form, "check": check.id, "score": points(check.max_score)})
        for check in work.result.unmarked
        if not check.bonus
    ]
    return together("Full marks by hand", marks)


def add_note(work: Work, form: Form) -> Change:
    snippet = snippet_of(form)
    note = _entry(work, form, "note", snippet.adjust, comment=snippet.comment, line=form.get("line", ""))
    if not (note.comment or note.value):
        raise UserError("Write a comment, or points to add or take off.")
    if note.value and work.result.score is None and not work.value_of("score"):
        raise UserError("This work has no score to adjust. Give it a total first.")
    is_there = any(_says(entry, snippet) and entry.line == note.line for entry in work.entries)
    return Change(_short(snippet), added=() if is_there else (note,))


def remove_note(work: Work, form: Form) -> Change:
    """With no `line` in the form, wherever it stands."""
    snippet = snippet_of(form)
    notes = [entry for entry in work.entries if _says(entry, snippet) and entry.line == form.get("line", entry.line)]
    return Change(f"Removed {_short(snippet)}", removed=tuple(notes))


def excuse(work: Work, form: Form) -> Change:
    value = form.get("excused", "") and "yes"
    return _setting(work, form, "Excused" if value else "No longer excused", "excused", value)


def extend(work: Work, form: Form, book: Gradebook) -> Change:
    """To a date and time, or by so many days or hours after the class's deadline."""
    typed = form.get("due", "").strip()
    due: Moment | None
    if book.late.due and (longer := _EXTENSION.fullmatch(typed)):
        unit = timedelta(hours=1) if (longer["unit"] or "").lower() == "h" else timedelta(days=1)
        due = replace(book.late.due, time=book.late.due.time + int(longer["count"]) * unit)
    else:
        try:
            due = Moment.parse(typed) if typed else None
        except ValueError as error:
            raise UserError(f"{typed} {error}") from error
    if due and (clash := zone_clash(due, work.result.identity.submitted)):
        raise UserError(f"{due} {clash}")
    return _setting(work, form, f"Own deadline: {due or 'cleared'}", "due", due.as_cell() if due else "")


def seen(work: Work, form: Form) -> Change:
    """It also confirms the decisions that were made on an earlier version of the work."""
    if form.get("stamp", work.stamp) != work.stamp:
        raise UserError("This work has changed since the page showed it. Here it is as it is now.")
    outdated = tuple(entry for entry in work.entries if is_outdated(entry.stamp, work.result))
    confirmed = Change("", outdated, tuple(replace(entry, stamp=work.stamp) for entry in outdated))
    return together("Looked at", [confirmed, _setting(work, {}, "", "seen", seen_stamp(work.result))])


ON_ONE_WORK: dict[str, Callable[[Work, Form], Change]] = {
    action.__name__: action for action in (score, full_marks, add_note, remove_note, excuse, seen)
}


def choose_file(work: Work, form: Form, book: Gradebook) -> Change:
    file = form.get("file", "")
    if file and (problem := replace(book.handin_of(work.result.student), choice=file).load().problem):
        raise UserError(problem)
    return _setting(work, form, "Another file", "file", file)


def match(work: Work, form: Form, book: Gradebook, works: Sequence[Work]) -> Change:
    typed = form.get("person", "").strip()
    if not typed:
        return _setting(work, form, "Match cleared", "roster", "")
    cell, stand_in = book.roster_cell_for(typed)
    if form.get("also"):
        # Once the column has a word, the files' names no longer count, so the members so far are written too.
        members = () if work.entries_of("roster") else book.people_of(work.result.student)
        cells = dict.fromkeys((*(book.roster_cell_for(each.label)[0] for each in members), cell))
        change = Change("One more in the group", added=tuple(_entry(work, form, "roster", each) for each in cells))
    else:
        change = _setting(work, form, "Matched to the roster", "roster", cell)
    # The person's own line, as one who handed in nothing, is about to go, and a row that names it would stop the run.
    orphans = tuple(entry for each in works if each.result.student == stand_in for entry in each.entries)
    if any(entry.kind != "seen" for entry in orphans):
        raise UserError(f"You have decided on {stand_in} as having handed in nothing. Take that back first.")
    return replace(change, removed=change.removed + orphans)


def for_everybody(works: Sequence[tuple[Work, str]], asked: Form) -> Change:
    """Any of: a check's points or the total, a note, and a look. Each work comes with the stamp that was shown."""
    changes = []
    for work, stamp in works:
        form = {**asked, "stamp": stamp}
        given = form.get("check", "") if form.get("score", "").strip() else None
        if form.get("forgive"):
            for check in _lost_only_to(form.get("among", ""), work):
                if check.id != given:
                    changes.append(score(work, {**form, "check": check.id, "score": points(check.max_score)}))
        if given is not None:
            changes.append(score(work, form))
        if any(snippet_of(form)):
            changes.append(add_note(work, form))
        if form.get("seen") and work.reasons:
            changes.append(seen(work, form))
    if not changes:
        if asked.get("forgive"):
            raise UserError("Other mistakes cost the same checks, so there is nothing to give back.")
        raise UserError("Give points, an adjustment or a comment.")
    return together(f"One decision for {counted(len(works), 'student')}", changes)


def reword(works: Sequence[Work], old: Snippet, new: Snippet) -> Change:
    """A note's points or words, for everybody who has it."""
    notes = tuple(entry for work in works for entry in work.entries if _says(entry, old))
    reworded = tuple(replace(entry, value=new.adjust, comment=new.comment) for entry in notes if any(new))
    return Change(f"Changed {_short(old)} for {counted(len(notes), 'student')}", notes, reworded)


def together(label: str, changes: Sequence[Change]) -> Change:
    removed = tuple(entry for change in changes for entry in change.removed)
    return Change(label, removed, tuple(entry for change in changes for entry in change.added))


def snippet_of(form: Form, prefix: str = "") -> Snippet:
    typed, comment = form.get(f"{prefix}adjust", "").strip(), form.get(f"{prefix}comment", "")
    adjust = Amount.parse(typed) if typed else None
    if typed and not adjust:
        raise UserError(f"`{typed}` is neither points, like -1.5, nor a share of the maximum, like -20%.")
    # People who mark think in deductions, and would give a point with `1` where they meant to take it.
    if adjust and adjust.value > 0 and form.get("typed") and not prefix and not typed.startswith("+"):
        raise UserError(f"Write -{typed} to take that off, or +{typed} to add it.")
    if len(comment) > _LONGEST_COMMENT:
        raise UserError(f"A comment may have {_LONGEST_COMMENT:,} characters at most.")
    return Snippet(str(adjust or ""), comment.replace("\r\n", "\n").replace("\r", "\n").strip())


def _lost_only_to(mistake: str, work: Work) -> list[CheckResult]:
    costs: dict[bool, set[str]] = {True: set(), False: set()}
    for finding in work.result.findings:
        costs[mistake_name(work, finding) == mistake].update(finding.checks)
    return [check for check in work.result.checks if check.id in costs[True] - costs[False] and not check.bonus]


def _setting(work: Work, form: Form, label: str, kind: Kind, value: str, check: str = "") -> Change:
    """`was` in the form is what the page showed, so that one tab never replaces another's decision unseen."""
    old, now = work.entries_of(kind, check), work.value_of(kind, check)
    if value == now and not any(is_outdated(entry.stamp, work.result) for entry in old):
        return Change(label)
    if form.get("was", now) != now:
        raise UserError(f"That was changed elsewhere meanwhile, to {now or 'nothing'}. Decide again if you disagree.")
    new = _entry(work, form, kind, value, check=check)
    if old:
        new = replace(new, student=old[0].student, exercise=old[0].exercise)  # so that it keeps its row
    return Change(label, old, (new,) if value else ())


def _entry(work: Work, form: Form, kind: Kind, value: str, **more: str) -> Entry:
    """It is stamped with the work that the page showed, which may no longer be the latest."""
    exercise = work.result.exercise if work.has_siblings else ""
    return Entry(
        work.result.student.strip(), kind, value, exercise=exercise, stamp=form.get("stamp", work.stamp), **more
    )


def _says(entry: Entry, snippet: Snippet) -> bool:
    return entry.kind == "note" and (entry.value, entry.comment) == snippet


def _short(snippet: Snippet) -> str:
    words = snippet.comment if len(snippet.comment) <= 40 else snippet.comment[:39] + "…"
    return " ".join(filter(None, (snippet.adjust, words and f"“{words}”")))
