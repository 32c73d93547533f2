"""The [hours] of a config: days, times and dates as people write them."""

import re
from calendar import month_name
from collections.abc import Hashable
from contextlib import suppress
from datetime import date, datetime, timedelta
from itertools import groupby
from typing import Any

from game.engine.errors import BadInput
from game.shell.kiosk.config_keys import Key, Section, Written, items
from game.shell.kiosk.hours import ALL_DAY, DAY, WEEKDAYS, Hours, Spans

_GROUPS = {
    "every_day": range(7),
    "daily": range(7),
    "weekdays": range(5),
    "weekend": (5, 6),
    "weekends": (5, 6),
}
_TIME = re.compile(r"(\d\d?)(?:[:.h]?([0-5]\d)|h)? ?(?:([ap])\.?m\.?)?")
_NOON = DAY // 2
_EARLIEST_PLAIN_HOUR = 7
# No exhibition ran in this leap year, so it can stand for every year.
_EVERY_YEAR = 1904
_LEAP_YEAR = 366


def _spans(written: Written) -> Spans:
    parts = [part for item in items(written.value) for part in re.split(" and |&", item.lower())]
    if parts == ["closed"] or written.value is False:
        return ()
    if parts in (["open"], ["always"], ["all day"]):
        return ALL_DAY
    return tuple(sorted(_span(" ".join(part.split())) for part in parts or [""]))


def _span(text: str) -> tuple[int, int]:
    text = re.sub(r"(12 ?)?midnight", "12am", re.sub(r"(12 ?)?(noon|midday)", "12pm", text))
    ends = [_TIME.fullmatch(end.strip()) for end in re.split("[-–—]|to|until", text)]
    if len(ends) != 2 or not ends[0] or not ends[1]:
        raise BadInput('must be an opening and a closing time, or "closed"')
    opening, closing = ends[0], ends[1]
    opens, closes = _minutes(opening) % DAY, _minutes(closing)
    # "10-5" and "1:00-4:00" are surely not meant to run through the night.
    if (_may_be_pm(closing) and closes <= opens <= _NOON) or (
        _may_be_pm(opening)
        and (opens < _EARLIEST_PLAIN_HOUR * 60 or opens + _NOON < closes)
        and (_may_be_pm(closing) or closing[3] == "p")
    ):
        raise BadInput(f"could mean morning or evening in {text}; put am or pm after both times")
    if opens == closes:
        raise BadInput('opens and closes at the same time; write "closed" or "all day"')
    return opens, closes if closes > opens else closes + DAY


def _may_be_pm(time: re.Match[str]) -> bool:
    return not time[3] and not time[1].startswith("0") and int(time[1]) < 12


def _minutes(time: re.Match[str]) -> int:
    hour, minute = int(time[1]), int(time[2] or 0)
    if hour * 60 + minute > DAY or (time[3] and hour > 12):
        raise BadInput(f"has {time[0]}, which is not a time of day")
    return (hour % 12 + 12 * (time[3] == "p") if time[3] else hour) * 60 + minute


def _dates(written: Written) -> list[date]:
    dates = []
    for item in items(written.value):
        ends = [_date(end) for end in re.split(r"\s(?:to|-)\s|[–—]", item, maxsplit=1)]
        first, last = ends[0], ends[-1]
        yearly = first.year == _EVERY_YEAR
        length = (last - first).days
        if yearly and last.year == _EVERY_YEAR:
            length %= _LEAP_YEAR
        if not 0 <= length <= _LEAP_YEAR:
            raise BadInput(f"has {item[:50]}, which must run forwards, for at most a year")
        days = (first + timedelta(ahead) for ahead in range(length + 1))
        dates += [day - timedelta(_LEAP_YEAR * (yearly and day.year > first.year)) for day in days]
    return dates


def _date(text: str) -> date:
    words = " ".join(re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text).split())
    for form in ("%Y-%m-%d", "%Y/%m/%d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y"):
        for dated in (words, f"{words} {_EVERY_YEAR}"):
            with suppress(ValueError):
                return datetime.strptime(dated, form).date()
    raise BadInput(
        f"has {text[:40]}, which is not a date with its year first, or its month in words"
    )


def _weekdays(name: str) -> frozenset[int]:
    """Of a name such as mon, tue_sun or weekends; none if it is no such name."""
    if len(listed := re.split("_?[,&]_?|_and_", name)) > 1:
        each = [_weekdays(part) for part in listed]
        return frozenset[int]().union(*each) if all(each) else frozenset()
    if name in _GROUPS:
        return frozenset(_GROUPS[name])
    starts = {day.lower()[:size]: n for n, day in enumerate(WEEKDAYS) for size in range(3, 10)}
    ends = [starts.get(word) for word in re.split(r"_?[–—]_?|_+(?:to_)?", name)]
    if len(ends) > 2 or ends[0] is None or ends[-1] is None:
        return frozenset()
    return frozenset((ends[0] + ahead) % 7 for ahead in range((ends[-1] - ends[0]) % 7 + 1))


def _days_key(name: str) -> tuple[Hashable, Key] | None:
    return (days, _KEYS["every_day"]) if (days := _weekdays(name)) else None


def _gather(values: dict[Any, Any]) -> Hours:
    dates = values.get("closed_dates", [])
    given = [days for days in reversed(values) if isinstance(days, frozenset)]
    # The narrowest line that covers a day decides it, and of two alike the later.
    deciding = (min((d for d in given if day in d), key=len, default=None) for day in range(7))
    otherwise = () if any(values[days] for days in given) else ALL_DAY
    return Hours(
        tuple(values.get(days, otherwise) for days in deciding),
        frozenset(day for day in dates if day.year != _EVERY_YEAR),
        frozenset((day.month, day.day) for day in dates if day.year == _EVERY_YEAR),
    )


def _tell(hours: Hours) -> str:
    if hours == Hours():
        return "It is always open."
    lines = ["Outside these hours the screen is dark and silent:"]
    for spans, run in groupby(range(7), hours.week.__getitem__):
        days = [WEEKDAYS[day] for day in run]
        times = " and ".join(_tell_span(*span) for span in spans) or "closed"
        lines.append(f"  {' to '.join(dict.fromkeys((days[0], days[-1])))}: {times}")
    dates = [f"{day.day} {day:%B %Y}" for day in sorted(hours.closed_dates)]
    yearly = [f"{day} {month_name[month]}" for month, day in sorted(hours.closed_yearly)]
    lines += [f"  Closed on {', '.join(dates)}"] if dates else []
    lines += [f"  Closed every year on {', '.join(yearly)}"] if yearly else []
    return "\n".join(lines)


def _tell_span(opens: int, closes: int) -> str:
    if closes - opens == DAY:
        return "all day"
    times = (f"{minutes // 60 % 24:02}:{minutes % 60:02}" for minutes in (opens, closes))
    return " to ".join(times) + (" the next morning" if closes > DAY else "")


_KEYS = {
    name: Key(read, about, example, is_default=False)
    for name, read, about, example in (
        ("every_day", _spans, "The usual hours.", '"10:00-17:00"'),
        ("tue-fri", _spans, "A run of days may have hours of its own.", '"10am-1pm, 2pm-5pm"'),
        ("saturday", _spans, "So may one day, even past midnight.", '"10:00-01:00"'),
        ("monday", _spans, "A day off.", '"closed"'),
        (
            "closed_dates",
            _dates,
            "Days off. A date with no year comes every year.",
            '["25 December", "2030-04-19 to 2030-04-22"]',
        ),
    )
}
HOURS = Section(
    "Opening hours, by this computer's clock. Outside them the screen is dark and silent. "
    "With none, the kiosk is always open; with opening times, a day that no line covers is closed.",
    lambda: _KEYS,
    _gather,
    _tell,
    _days_key,
    shorthand="every_day",
)
