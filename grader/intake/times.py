"""Dates and times as platforms write them for people."""

import re
from datetime import datetime

# English, French, Spanish, Portuguese, Italian, Dutch and German, by how a month's name begins.
_MONTHS = (
    *("jan|ene|genn", "f[eé][bv]", "m[aä]r|maa|mrt", "a[pbv]r", "ma[yig]|mei", "jun|juin|giug"),
    *("jul|juil|lug", "aug|ao[uû]|ago", "se[pt]", "o[cktu]t", "nov", "d[eéi][cz]"),
)
_TIME = re.compile(r"(?<!\d)(?P<hour>\d\d?)(?:[:_.]| ?h ?)?(?P<minute>\d\d)\s*(?:(?P<half>[ap])\.? ?m\.?)?\Z")
_YEAR_FIRST = re.compile(r"(?<!\d)(\d{4})[-年년] ?(\d\d?)[-月월] ?(\d\d?)")
_AFTERNOON = re.compile("午後|下午|오후")
_MORNING = re.compile("午前|上午|오전")


def sortable_time(when: str) -> str:
    """`2026-09-14 13:15` for `Sep 14, 2026 115 PM`; empty if it can't be read. No zone is known."""
    when = when.lower().strip()
    if len(when) > 100 or not (time := _TIME.search(when)) or not (day := _day(when[: time.start()])):
        return ""
    hour = int(time["hour"])
    if half := time["half"] or ("p" if _AFTERNOON.search(when) else "a" if _MORNING.search(when) else ""):
        hour = hour % 12 + (12 if half == "p" else 0)
    try:
        return f"{datetime(*day, hour, int(time['minute'])):%Y-%m-%d %H:%M}"
    except ValueError:
        return ""


def _day(date: str) -> tuple[int, int, int] | None:
    if numbers := _YEAR_FIRST.search(date):
        return int(numbers[1]), int(numbers[2]), int(numbers[3])
    year, days = re.search(r"\b\d{4}\b", date), re.findall(r"\b\d\d?\b", date)
    # A weekday can begin like a month, as `martes` does, and comes before it.
    months = {
        found.start(): number
        for number, month in enumerate(_MONTHS, 1)
        for found in re.finditer(rf"\b(?:{month})", date)
    }
    return (int(year[0]), months[max(months)], int(days[0])) if year and len(days) == 1 and months else None
