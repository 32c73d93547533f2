"""How much each game is played each day. It holds nothing about any person."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from itertools import count
from pathlib import Path

from game.engine.files import write_atomically
from game.engine.language import tr
from game.shell.kiosk.usage_sheet import HEADER, Days, Tally, add, decode, encode

FILE_NAME = "usage.csv"
WRITE_SECONDS = 5.0
RETRY_SECONDS = 30.0


class Usage:
    """Counts that cannot be written, as while a spreadsheet locks the file, wait in memory."""

    def __init__(self, path: Path | None, now: Callable[[], datetime]) -> None:
        self._now = now
        self._file = _UsageFile(path) if path else None
        self._unwritten: Days = {}
        self._seconds_to_write = WRITE_SECONDS
        self._refusal: str | None = None
        self.flush()

    @property
    def trouble(self) -> str:
        """Why the latest counts are not in the file, if they are not."""
        if self._refusal is None:
            return ""
        return tr("{file} cannot be saved: {cause}.", file=FILE_NAME, cause=self._refusal)

    def start(self, game: str) -> None:
        add(self._unwritten, self._now().date(), game, Tally(starts=1))
        self.flush()

    def finish(self, game: str) -> None:
        add(self._unwritten, self._now().date(), game, Tally(finishes=1))
        self.flush()

    def spend(self, game: str, seconds: float) -> None:
        add(self._unwritten, self._now().date(), game, Tally(seconds=seconds))
        self._seconds_to_write -= seconds
        if self._seconds_to_write <= 0:
            self.flush()

    def flush(self) -> None:
        try:
            if self._file:
                self._file.catch_up(self._now().date())
                self._file.add(self._unwritten)
                self._unwritten = {}
        except OSError as problem:
            self._refusal, self._seconds_to_write = str(problem.strerror), RETRY_SECONDS
        else:
            self._refusal, self._seconds_to_write = None, WRITE_SECONDS

    def totals(self, days: int | None) -> dict[str, Tally]:
        """For the last so many days, of which today is one, or for all time."""
        today = self._now().date()
        totals: dict[str, Tally] = {}
        for counted in (self._file.days if self._file else {}, self._unwritten):
            for day, games in counted.items():
                if days is None or 0 <= (today - day).days < days:
                    for game, tally in games.items():
                        totals[game] = totals.get(game, Tally()) + tally
        return totals


class _UsageFile:
    """Only the last day's rows are rewritten, by one small write, which a kill cannot split."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.days: Days = {}
        self._counted_days: set[date] = set()
        self._seen: tuple[int, ...] | None = None
        # The day from which rows may be rewritten in place, and the length of all before it.
        self._tail: tuple[date, int] | None = None

    def catch_up(self, today: date) -> None:
        """Read the file if anyone else has changed it."""
        stamp = self._stamp()
        if stamp == self._seen:
            return
        data = self._path.read_bytes() if stamp else b""
        days, understood = decode(data, today)
        if not understood:
            self._set_aside(data, today)
        # A spreadsheet saves what it saw when it opened the file, and play has gone on since.
        for day in self._counted_days & (self.days.keys() if stamp else {today}):
            games = days.setdefault(day, {})
            for game, tally in self.days[day].items():
                games[game] = tally.at_least(games.get(game, tally))
        self.days, self._seen, self._tail = days, stamp, None
        self._counted_days &= days.keys()
        if data == HEADER + encode(days):
            self._mark_tail(today, len(data))

    def add(self, counts: Days) -> None:
        if not counts and (self._tail or not (self._seen or self.days)):
            return
        days = self.days | {day: dict(self.days.get(day, {})) for day in counts}
        for day, games in counts.items():
            for game, tally in games.items():
                add(days, day, game, tally)
        if self._tail and self._tail[0] <= min(counts):
            with self._path.open("r+b") as file:
                file.seek(self._tail[1])
                file.write(_rows_from(self._tail[0], days))
                length = file.tell()
        else:
            length = write_atomically(self._path, HEADER + encode(days)).st_size
        self.days, self._seen = days, self._stamp()
        self._counted_days |= counts.keys()
        self._mark_tail(max(counts or days, default=date.min), length)

    def _mark_tail(self, day: date, length: int) -> None:
        self._tail = day, length - len(_rows_from(day, self.days))

    def _stamp(self) -> tuple[int, ...] | None:
        with suppress(FileNotFoundError):
            status = self._path.stat()
            return status.st_ino, status.st_size, status.st_mtime_ns
        return None

    def _set_aside(self, data: bytes, today: date) -> None:
        copies = (
            self._path.with_stem(f"{self._path.stem}-set-aside-{today}-{n}") for n in count(1)
        )
        write_atomically(next(c for c in copies if not c.exists() or c.read_bytes() == data), data)


def _rows_from(first: date, days: Days) -> bytes:
    return encode({day: games for day, games in days.items() if day >= first})
