"""Opening hours, on the wall clock."""

from datetime import date, datetime, timedelta

from msgspec import Struct

DAY = 24 * 60
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

Spans = tuple[tuple[int, int], ...]
"""Each opening and closing, in minutes after the day's midnight. A closing may pass `DAY`."""
ALL_DAY: Spans = ((0, DAY),)


class Hours(Struct, frozen=True):
    week: tuple[Spans, ...] = (ALL_DAY,) * 7
    closed_dates: frozenset[date] = frozenset()
    closed_yearly: frozenset[tuple[int, int]] = frozenset()
    """Months and days."""

    def is_open(self, moment: datetime) -> bool:
        """An evening that runs past midnight belongs to the day on which it began."""
        minute = moment.hour * 60 + moment.minute
        return any(
            opens <= minute + days_ago * DAY < closes
            for days_ago in (0, 1)
            for opens, closes in self._spans(moment.date() - timedelta(days_ago))
        )

    def _spans(self, day: date) -> Spans:
        closed = day in self.closed_dates or (day.month, day.day) in self.closed_yearly
        return () if closed else self.week[day.weekday()]
