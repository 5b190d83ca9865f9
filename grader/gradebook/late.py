"""`--due` and `--late`: who was late, by how much, and what it costs."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from grader.errors import UserError
from grader.gradebook.amounts import Amount
from grader.gradebook.moments import Moment
from grader.report.feedback import counted, listing, points
from grader.result import Result

_UNITS = {"day": timedelta(days=1), "hour": timedelta(hours=1)}
_RATE = re.compile(r"(?P<amount>.+?)\s*(?:/|per)\s*(?P<unit>day|hour)\s*", re.IGNORECASE)
_PLATFORMS = ("canvas", "moodle", "blackboard", "brightspace", "gradescope")
_BY_HAND = "To deduct, give `adjust` in the overrides or in `grade-kit review`"


@dataclass(frozen=True)
class Lateness:
    due: Moment
    overdue: timedelta

    @property
    def is_late(self) -> bool:
        return self.overdue > timedelta()


@dataclass(frozen=True)
class LatePolicy:
    due: Moment | None = None
    rate: Amount | None = None
    unit: str = "day"

    @classmethod
    def of(cls, due: str, late: str) -> "LatePolicy":
        if late and not due:
            raise UserError('--late needs the deadline too, such as --due "2026-03-02 23:59".')
        try:
            deadline = Moment.parse(due) if due else None
        except ValueError as error:
            raise UserError(f"--due {due} {error}") from error
        if not late:
            return cls(deadline)
        found = _RATE.fullmatch(late)
        rate = Amount.parse(found["amount"]) if found else None
        if not found or not rate or (rate.is_share and abs(rate.value) > 100):
            raise UserError(
                f"--late {late} is not a penalty. Write a share of the maximum or points, for each day or hour "
                "begun, like 10%/day or 0.5/hour."
            )
        return cls(deadline, Amount(abs(rate.value), rate.is_share), found["unit"].lower())

    def lateness(self, submitted: str, own_due: Moment | None) -> Lateness | None:
        """None when there is no deadline, or no time to compare with it."""
        due, time = own_due or self.due, _time_of(submitted)
        if due is None or time is None or zone_clash(due, submitted):
            return None
        return Lateness(due, due.passed_by(time))

    def penalty(self, lateness: Lateness | None, most: float) -> tuple[float, str] | None:
        """The points to take off, and the reason for the student."""
        if not (self.rate and lateness and lateness.is_late):
            return None
        begun = math.ceil(lateness.overdue / _UNITS[self.unit])
        rate = str(self.rate) if self.rate.is_share else f"{self.rate} point{'s' * (self.rate.value != 1)}"
        reason = f"{counted(begun, self.unit)} late, at {rate} for each {self.unit} begun after {lateness.due}"
        return begun * self.rate.of(most), reason

    def summary(self, results: Sequence[Result], source: str, destination: str) -> list[str]:
        """For the instructor. `source` is the download's platform, and `destination` the roster's."""
        handed_in = [each for each in results if each.status != "missing" or each.identity.submitted]
        untimed = [each for each in handed_in if not _time_of(each.identity.submitted)]
        late = [each for each in results if each.identity.late]
        docked = [f"{each.student} (-{points(cost)})" for each in late if (cost := _cost(each, "late"))]
        adjusted = [each.student for each in late if not _cost(each, "late") and _cost(each, "adjust") > 0]
        spared = [each.student for each in late if not _cost(each, "late") and _cost(each, "adjust") <= 0]
        lines = [
            *listing("Late, with the penalty deducted", docked),
            *listing("Late, with your own adjustment", adjusted),
            *listing("Late, with nothing deducted", spared),
        ]
        if self.due and not self.due.zone and len(untimed) < len(handed_in):
            lines.append(
                f"The deadline {self.due} has no time zone, and neither have the download's times, "
                "so they were compared directly."
            )
        if self.due and untimed:
            lines += _without_times(untimed, len(untimed) == len(handed_in), source)
        platforms = [name.title() for name in dict.fromkeys((source, destination)) if name in _PLATFORMS]
        if platforms and (docked or adjusted):
            lines.append(
                f"If this assignment has a late policy in {' or '.join(platforms)}, it will deduct again "
                "from these scores. Turn it off there before you import."
            )
        return lines


def zone_clash(due: Moment, submitted: str) -> str:
    """Why the two can't be compared, to follow the deadline's text. Empty if they can."""
    time = _time_of(submitted)
    if time is None or bool(time.zone) == bool(due.zone):
        return ""
    if time.zone:
        return (
            f"has no time zone, but the download's times have one, as in {submitted}. "
            f"Add yours, like {due} -05:00 or {due} America/New_York."
        )
    return (
        f"has a time zone, but the download's times have none, as in {submitted}. "
        "Leave it out, and give the deadline as the platform shows it to you."
    )


def _time_of(submitted: str) -> Moment | None:
    try:
        return Moment.parse(submitted) if submitted else None
    except ValueError:
        return None


def _cost(result: Result, kind: str) -> float:
    return -sum(step.change for step in result.override.steps if step.kind == kind) if result.override else 0


def _without_times(untimed: Sequence[Result], is_everybody: bool, source: str) -> list[str]:
    if not is_everybody:
        names = [each.student for each in untimed]
        return [*listing("No time of handing in, so the deadline was not applied", names), f"{_BY_HAND}."]
    what = f"{source.title()}'s download" if source in _PLATFORMS else "This folder"
    tells = "says who was late, but not when" if source == "canvas" else "does not tell when"
    own = f", or let {source.title()}'s own late policy do it" if source in ("canvas", "moodle") else ""
    return [f"{what} {tells} the work was handed in, so the deadline was not applied. {_BY_HAND}{own}."]
