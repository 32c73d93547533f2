"""The calendar of daily puzzles, and the streak."""

from calendar import Calendar
from datetime import date
from functools import partial

from game.alphabok import puzzles
from game.alphabok.screen.art import DEEP, FADED, LINEN, PINE, RED, SAGE, art
from game.alphabok.screen.choices import Choices, Status, size_of
from game.alphabok.screen.picker_art import DAY, PAGE, draw_mark
from game.engine.language import marked, tr, tr_as, trn
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.intents import Intent, Scroll
from game.ui.plates import Finish
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, SPACE_AGE, TEXT, WALNUT, WHITE, mix

_MONTHS = (
    marked("January"), marked("February"), marked("March"), marked("April"),
    marked("May"), marked("June"), marked("July"), marked("August"),
    marked("September"), marked("October"), marked("November"), marked("December"),
)  # fmt: skip
_WEEKDAYS = (
    marked("Monday"), marked("Tuesday"), marked("Wednesday"), marked("Thursday"),
    marked("Friday"), marked("Saturday"), marked("Sunday"),
)  # fmt: skip
_COLUMNS = (
    marked("Mon"), marked("Tue"), marked("Wed"), marked("Thu"),
    marked("Fri"), marked("Sat"), marked("Sun"),
)  # fmt: skip
_KEY: dict[Status, str] = {
    "unaided": marked("Solved unaided"),
    "won": marked("Solved with help"),
    "begun": marked("In progress"),
}
_SHEET = PAGE._replace(w=900)
_SIDE = Box(_SHEET.right + 22, PAGE.y, PAGE.w - _SHEET.w - 22, PAGE.h)


def day_in_words(day: date) -> str:
    weekday, month = tr(_WEEKDAYS[day.weekday()]), tr(_MONTHS[day.month - 1])
    return tr("{weekday} {day} {month}", weekday=weekday, day=day.day, month=month)


def _month_number(day: date) -> int:
    return 12 * day.year + day.month - 1


class CalendarPage:
    def __init__(self, choices: Choices, showing: date) -> None:
        self._choices = choices
        self._month = self._within_reach(_month_number(showing))

    def _within_reach(self, month: int) -> int:
        today = self._choices.today
        return max(_month_number(min(puzzles.FIRST_DAY, today)), min(month, _month_number(today)))

    def _turn(self, months: int) -> None:
        if (month := self._within_reach(self._month + months)) != self._month:
            self._month = month
            self._choices.app.sound.play("flip")

    def handle(self, intent: Intent) -> bool:
        if isinstance(intent, Scroll) and not intent.same_swipe:
            self._turn(1 if intent.steps > 0 else -1)
        return isinstance(intent, Scroll)

    def draw(self, canvas: Canvas) -> None:
        year, month = divmod(self._month, 12)
        canvas.plate(_SHEET, Finish(CREAM, 20, shadow=10, grain=True))
        self._draw_heading(canvas, tr("{month} {year}", month=tr(_MONTHS[month]), year=year))
        names = Box(_SHEET.x + 24, _SHEET.y + 112, _SHEET.w - 48, 40)
        for name, spot in zip(_COLUMNS, names.columns(7), strict=True):
            canvas.text(tr(name), spot, Style(26, RED, SPACE_AGE))
        weeks = Calendar().monthdayscalendar(year, month + 1)
        grid = Box(names.x, names.bottom + 4, names.w, 690)
        for week, line in zip(weeks, grid.rows(len(weeks)), strict=True):
            for number, cell in zip(week, line.columns(7), strict=True):
                if number:
                    self._draw_day(
                        canvas, date(year, month + 1, number), Box.around(cell.centre, *DAY)
                    )
        words = tr("Monday is the gentlest, and Sunday the hardest.")
        canvas.text(words, Box(names.x, grid.bottom + 4, names.w, 48), Style(26, FADED))
        self._draw_streak(canvas)

    def _draw_heading(self, canvas: Canvas, title: str) -> None:
        band = _SHEET.inset(14)._replace(h=88)
        canvas.plate(band, Finish(PINE, 14))
        canvas.text(title, band.inset(120, 6), Style(46, CREAM, SPACE_AGE))
        for step, x, icon, name in (
            (-1, band.x + 54, "left", tr("Previous month")),
            (1, band.right - 54, "right", tr("Next month")),
        ):
            if self._within_reach(self._month + step) != self._month:
                spot, turn = Box.around((x, band.centre[1]), 84, 68), partial(self._turn, step)
                widgets.button(
                    canvas, ("month", step), name, spot, turn, icon=icon, bare=True, repeats=True
                )

    def _draw_day(self, canvas: Canvas, day: date, box: Box) -> None:
        choices, face = self._choices, box.inset(6)
        number = Box(face.x, face.y, face.w, face.h - 10)
        if day > choices.today:
            canvas.plate(face, Finish(mix(CREAM, LINEN, 0.7), 14))
            canvas.text(str(day.day), number.moved(0, -10), Style(32, FADED, SPACE_AGE))
            lock = Box.around((face.centre[0], face.bottom - 24), 24)
            canvas.picture("icons/lock", lock, ink=FADED, alpha=0.6)
            return
        puzzle, name = puzzles.daily(day), day_in_words(day)
        status = choices.status(puzzle.id)
        tip = f"{name}\n{choices.standing(puzzle.id) or size_of(puzzle)}"
        offer = partial(choices.offer, puzzle, name)
        pointed = canvas.target(Target(("day", day.day), face, name, offer, tip))
        if day == choices.today:
            canvas.plate(box.inset(-2), Finish(None, 20, RED, 5))
        won = status in ("won", "unaided")
        if won:
            canvas.picture(art("picking/day"), box.moved(0, -3 * pointed))
        else:
            fill = mix(WHITE, MUSTARD, 0.3) if pointed else WHITE
            canvas.plate(face, Finish(fill, 14, mix(CREAM, WALNUT, 0.3), 1.5, shadow=4))
        canvas.text(
            str(day.day), number if won else face, Style(46, WALNUT if won else PINE, SPACE_AGE)
        )
        draw_mark(canvas, status, (face.right - 12, face.bottom - 12))

    def _draw_streak(self, canvas: Canvas) -> None:
        progress, x = self._choices.progress, _SIDE.centre[0]
        streak = progress.streak(self._choices.today)
        canvas.plate(_SIDE, Finish(PINE, 20, shadow=10))
        canvas.plate(_SIDE.inset(10), Finish(None, 13, MUSTARD, 2))
        room = _SIDE.inset(24)
        lamp = art("picking/lamp_lit" if streak else "picking/lamp")
        canvas.picture(lamp, Box.around((x, room.y + 116), 230))
        canvas.text(
            str(streak), Box(room.x, room.y + 226, room.w, 106), Style(96, CREAM, SPACE_AGE)
        )
        label = trn("day in a row", "days in a row", streak)
        canvas.text(label, Box(room.x, room.y + 334, room.w, 44), Style(30, MUSTARD, SPACE_AGE))
        figures = (
            (tr_as("streak of days", "Longest"), progress.longest_streak),
            (tr("Solved"), progress.days_won),
        )
        lines = Box(room.x, room.y + 400, room.w, 130).rows(2, 10)
        for (name, figure), line in zip(figures, lines, strict=True):
            canvas.plate(line, Finish(DEEP, 12))
            canvas.text(name, Box(line.x + 16, line.y, 124, line.h), Style(25, SAGE, TEXT, "left"))
            spot = Box(line.right - 96, line.y, 80, line.h)
            canvas.text(str(figure), spot, Style(32, CREAM, BOLD, "right"))
        words = tr("Catch up on a missed day to mend your streak.")
        canvas.text(words, Box(room.x, room.y + 544, room.w, 120), Style(24, SAGE))
        lines = Box(room.x, room.bottom - 192, room.w, 186).rows(3)
        for (status, name), line in zip(_KEY.items(), lines, strict=True):
            canvas.disc((line.x + 20, line.centre[1]), 19, CREAM)
            draw_mark(canvas, status, (line.x + 20, line.centre[1]), 42)
            spot = Box(line.x + 50, line.y, line.w - 50, line.h)
            canvas.text(tr(name), spot, Style(23, CREAM, TEXT, "left"))
