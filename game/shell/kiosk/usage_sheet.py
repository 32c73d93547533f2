"""usage.csv as the kiosk writes it, and as a spreadsheet saves it back."""

import csv
import re
from calendar import month_abbr
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from msgspec import Struct

from game.shell.kiosk.hours import WEEKDAYS

_COLUMNS = ("date", "game", "starts", "finishes", "seconds", "weekday")
HEADER = f"{','.join(_COLUMNS)}\r\n".encode()
_DATE = re.compile(r"\W+".join([r"([0-9]{1,4}|[A-Za-z]+)"] * 3) + r"\.?(?:[ T][\d: APM]+)?$")
_MONTHS = {name: number for number, name in enumerate(month_abbr)}
# Where the year, the month and the day may stand.
_YEAR_FIRST, _DAY_FIRST, _MONTH_FIRST = (0, 1, 2), (2, 1, 0), (2, 0, 1)
# A cell that has lost its date format is saved as the days since this one.
_SERIAL_ZERO = date(1899, 12, 30)
_WHOLE_NUMBER = re.compile(r"(\d{1,3}(?:[,.'’\s]\d{3}){1,3}|\d{1,12})(?:[.,]0+)?")


class Tally(Struct, frozen=True):
    starts: int = 0
    finishes: int = 0
    seconds: float = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.starts + other.starts, self.finishes + other.finishes, self.seconds + other.seconds
        )

    def at_least(self, other: "Tally") -> "Tally":
        return Tally(
            max(self.starts, other.starts),
            max(self.finishes, other.finishes),
            max(self.seconds, other.seconds),
        )


Days = dict[date, dict[str, Tally]]


def add(days: Days, day: date, game: str, tally: Tally) -> None:
    games = days.setdefault(day, {})
    games[game] = games.get(game, Tally()) + tally


def encode(days: Days) -> bytes:
    return "".join(
        f"{day},{game},{each.starts},{each.finishes},{each.seconds:.0f},"
        f"{WEEKDAYS[day.weekday()]}\r\n"
        for day in sorted(days)
        for game, each in sorted(days[day].items())
    ).encode()


class _Row(NamedTuple):
    day: str
    weekday: str
    game: str
    tally: Tally


def decode(data: bytes, today: date) -> tuple[Days, bool]:
    """The rows that are understood, and whether the file holds nothing else."""
    lines = data.decode("utf-8-sig", errors="replace").splitlines()
    for top, line in enumerate(lines):
        for separator in ",;\t|":
            titles = [title.strip('" ').lower() for title in line.split(separator)]
            if set(_COLUMNS[:5]) <= set(titles):
                with suppress(csv.Error):
                    table = csv.reader(lines[top + 1 :], delimiter=separator, skipinitialspace=True)
                    days, whole = _read_table(titles, table, today)
                    return days, whole and not any(above.strip(",;\t ") for above in lines[:top])
                return {}, False
    return {}, not data.strip()


def _read_table(titles: list[str], table: Iterable[list[str]], today: date) -> tuple[Days, bool]:
    rows, whole = [], set(titles) <= {*_COLUMNS, ""}
    for cells in table:
        if filled := sum(bool(cell.strip()) for cell in cells):
            row = _row(dict(zip(titles, map(str.strip, cells), strict=False)))
            whole &= row is not None and filled <= len(set(titles) - {""})
            rows += [row] if row else []
    whole &= all(row.weekday in ("", *WEEKDAYS) for row in rows)
    dates = _dates({row.day: row.weekday for row in rows}, today)
    days: Days = {}
    for row in rows:
        if row.day in dates:
            add(days, dates[row.day], row.game, row.tally)
    return days, whole and all(row.day in dates for row in rows)


def _row(cells: dict[str, str]) -> _Row | None:
    day, game = cells.get("date"), cells.get("game", "").lower()
    numbers = [_WHOLE_NUMBER.fullmatch(cells.get(title, "")) for title in _COLUMNS[2:5]]
    counts = [int(re.sub(r"\D", "", number[1])) for number in numbers if number]
    if not day or not re.fullmatch("[a-z][a-z0-9_-]*", game) or len(counts) < len(numbers):
        return None
    return _Row(day, cells.get("weekday", "").title(), game, Tally(*counts))


def _dates(weekdays: dict[str, str], today: date) -> dict[str, date]:
    """What each written date means. The weekdays tell 1 February from 2 January."""
    parts = {text: _DATE.match(text) for text in weekdays}
    numbers = {text: _numbers(found) for text, found in parts.items() if found}
    plain = _read_dates({text: n for text, n in numbers.items() if n[0] > 1000}, _YEAR_FIRST)
    serials = filter(re.compile("[0-9]{5}").fullmatch, weekdays)
    plain |= {text: _SERIAL_ZERO + timedelta(int(text)) for text in serials}
    others = {text: n for text, n in numbers.items() if text not in plain}
    readings = [
        {
            text: day
            for text, day in _read_dates(others, order).items()
            if weekdays[text] in ("", WEEKDAYS[day.weekday()])
        }
        for order in (_DAY_FIRST, _MONTH_FIRST)
    ]

    def fit(reading: dict[str, date]) -> tuple[int, int]:
        return len(reading), sum(day <= today for day in reading.values())

    best = max(map(fit, readings))
    first, *rivals = (reading for reading in readings if fit(reading) == best)
    return plain | (first if all(rival == first for rival in rivals) else {})


def _numbers(found: re.Match[str]) -> list[int]:
    return [int(p) if p.isdigit() else _MONTHS.get(p[:3].title(), 0) for p in found.groups()]


def _read_dates(numbers: dict[str, list[int]], order: tuple[int, int, int]) -> dict[str, date]:
    dates = {}
    for text, parts in numbers.items():
        year, month, day = (parts[place] for place in order)
        with suppress(ValueError):
            dates[text] = date(year + 2000 * (year < 100), month, day)
    return dates
