"""Dates and times as platforms write them for people."""

import re
import unicodedata
from datetime import datetime

# English, French, Spanish, Portuguese, Italian, Dutch, German, the Scandinavian languages and Russian.
_MONTHS = (
    "january janvier enero janeiro gennaio januari jänner января",
    "february février febrero fevereiro febbraio februari февраля",
    "march mars marzo março maart mrt märz marts марта",
    "april avril abril aprile апреля",
    "may mayo maio maggio mei maj мая",
    "june juin junio junho giugno июня",
    "july juillet julio julho luglio июля",
    "august août agosto augustus augusti августа",
    "september septembre septiembre setiembre setembro settembre сентября",
    "october octobre octubre outubro ottobre oktober октября",
    "november novembre noviembre novembro ноября",
    "december décembre diciembre dezembro dicembre dezember desember декабря",
)
_TIME = re.compile(r"(?<!\d)(?P<hour>\d\d?)(?:[:_.]| ?h ?)?(?P<minute>\d\d)\s*(?:(?P<half>[ap])\.? ?m\.?)?\Z")
_YEAR_FIRST = re.compile(r"(?<!\d)(\d{4})[-年년] ?(\d\d?)[-月월] ?(\d\d?)")
_AFTERNOON = re.compile("午後|下午|오후")
_MORNING = re.compile("午前|上午|오전")


def sortable_time(when: str) -> str:
    """`2026-09-14 13:15` for `Sep 14, 2026 115 PM`; empty if it can't be read. No zone is known."""
    when = unicodedata.normalize("NFC", when).lower().strip()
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
    # A weekday comes first, and can be cut short to look like a month, as `mar.` does. So only the last word counts.
    words = re.findall(r"[^\W\d_]{3,}", date[: year.start()] if year else "")
    months = [number for number, names in enumerate(_MONTHS, 1) if words and f" {words[-1]}" in f" {names}"]
    return (int(year[0]), months[0], int(days[0])) if year and len(days) == len(months) == 1 else None
