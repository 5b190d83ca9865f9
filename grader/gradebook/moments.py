"""Deadlines and the times of handing in. Neither a time zone nor the order of day and month is ever guessed."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

_MOMENT = re.compile(
    r"'?(?P<first>\d{4}|\d\d?)(?P<separator>[-/.])(?P<second>\d\d?)[-/.](?P<third>\d{4}|\d\d?)"
    r"(?:(?:T|,? +)(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<seconds>\d\d)(?:\.\d+)?)? *(?P<half>[ap]m\b)?)?"
    r" *(?P<zone>\S*)",
    re.IGNORECASE,
)
_OFFSET = re.compile(r"(?:UTC|GMT)?([-+])(\d\d?):?([0-5]\d)?", re.IGNORECASE)
_LIKE_THIS = "Write it like 2026-03-02 23:59."


@dataclass(frozen=True)
class Moment:
    time: datetime
    zone: str = ""
    """As it was written."""
    to_the_second: bool = False

    @classmethod
    def parse(cls, text: str) -> "Moment":
        """A date alone is the end of that day. The ValueError says what is wrong, to follow the text itself."""
        if not (found := _MOMENT.fullmatch(" ".join(text.split()))):
            raise ValueError(f"is not a date and time. {_LIKE_THIS}")
        date, zone = _date(found), _zone(found["zone"])
        hour, minute = (int(found["hour"]), int(found["minute"])) if found["hour"] else (23, 59)
        if found["half"] and 1 <= hour <= 12:
            hour = hour % 12 + 12 * (found["half"].lower() == "pm")
        try:
            time = datetime(*date, hour, minute, int(found["seconds"] or 0), tzinfo=zone)
        except ValueError as error:
            raise ValueError(f"is not on the calendar or the clock ({error}). {_LIKE_THIS}") from error
        # A spreadsheet adds `:00` to a time that had no seconds.
        return cls(time, found["zone"], time.second != 0)

    def passed_by(self, later: "Moment") -> timedelta:
        """How long after this deadline the other is. A deadline of 23:59 lasts until that minute is over."""
        gap = later.time.replace(tzinfo=None) - self.time.replace(tzinfo=None)
        gap -= (later.time.utcoffset() or timedelta()) - (self.time.utcoffset() or timedelta())
        return gap - timedelta(seconds=0 if self.to_the_second else 59)

    def __str__(self) -> str:
        return f"{self.time:%Y-%m-%d %H:%M}{f':{self.time:%S}' if self.to_the_second else ''} {self.zone}".strip()

    def as_cell(self) -> str:
        """With a `T`, which keeps a spreadsheet from rewriting it in its own order of day and month."""
        return str(self).replace(" ", "T", 1)


def _date(found: re.Match[str]) -> tuple[int, int, int]:
    first, second, third = int(found["first"]), int(found["second"]), int(found["third"])
    if len(found["first"]) == 4:
        return first, second, third
    if len(found["third"]) != 4:
        raise ValueError(f"has no year of four digits. {_LIKE_THIS}")
    if found["separator"] == "." or first > 12 or first == second:
        return third, second, first
    if second > 12:
        return third, first, second
    raise ValueError(
        f"could be in month {first} or in month {second}. Write it like 2026-03-02T23:59: "
        "with the T, a spreadsheet leaves it as it is."
    )


def _zone(text: str) -> tzinfo | None:
    if not text:
        return None
    if text.upper() in ("Z", "UTC", "GMT"):
        return UTC
    try:
        if offset := _OFFSET.fullmatch(text):
            return timezone(int(f"{offset[1]}1") * timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0)))
        # An abbreviation such as EST or IST means different offsets to different people.
        if "/" in text:
            return ZoneInfo(text)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        pass
    raise ValueError(f"has the time zone {text}, which is not known here. Write one like UTC, -05:00 or Europe/Paris.")
