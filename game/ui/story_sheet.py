"""The sheet that ends a game: placings and awards beside a chart of how the lead changed."""

from collections.abc import Sequence
from statistics import fmean

from game.engine.language import tr, trn
from game.engine.seats import Seat
from game.engine.story import Story
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import TABLE, Box, Point, lerp
from game.ui.plates import Finish
from game.ui.portraits import Mood, portrait_of
from game.ui.reading import sentences
from game.ui.text import Style
from game.ui.theme import BOLD, MUSTARD, SEAT_INKS, TEXT, WHITE, mix

_SHEET = Box(90, 76, 1740, 876)
_MEDALS = (MUSTARD, "#cfd3d8", "#dba06c")
_DASHES = ("none", "22 12", "1 13", "22 12 1 12")
"""So that the lines differ by more than their inks."""
_MOMENTS = 48
_BADGE = 44


def draw_story(canvas: Canvas, story: Story, seats: Sequence[Seat], verdict: str) -> None:
    canvas.veil(0.6, TABLE)
    # Nothing that lies under the sheet explains itself.
    canvas.targets.clear()
    room = widgets.panel(canvas, _SHEET, widgets.brief(canvas, verdict, _SHEET.w - 300))
    ranked = sorted(range(len(seats)), key=story.places.__getitem__)
    column = Box.around((room.x + 440, room.centre[1]), 880, min(room.h, 236 * len(seats)))
    for seat, row in zip(ranked, column.rows(len(seats), 14), strict=True):
        _draw_placing(canvas, story, seat, seats[seat], row)
    _draw_lead(canvas, story, Box(column.right + 40, room.y, room.w - column.w - 40, room.h))


def _draw_placing(canvas: Canvas, story: Story, number: int, seat: Seat, row: Box) -> None:
    theme, place, award = canvas.theme, story.places[number], story.awards[number]
    won, y = place == 1, row.centre[1]
    placing = tr("Place {place}: {name}", place=place, name=seat.name)
    canvas.say(sentences([placing, story.figures[number], award.title, award.detail]))
    fill = mix(theme.paper, MUSTARD, 0.5) if won else mix(theme.paper, WHITE, 0.6)
    canvas.plate(row, Finish(fill, 20, SEAT_INKS[number], 4 if won else 2, shadow=6))
    face = Box.around((row.x + 116, y), 140)
    mood: Mood = "happy" if won else "sad" if place == max(story.places) else "calm"
    canvas.disc(face.centre, 74, SEAT_INKS[number])
    canvas.picture(portrait_of(seat, number, mood), face)
    medal = Box.around((row.x + 48, y - 44), 62)
    metal = _MEDALS[place - 1] if place <= len(_MEDALS) else theme.paper
    canvas.plate(medal, Finish(metal, 31, theme.dark, 3, shadow=4))
    canvas.text(str(place), medal.inset(6), Style(38, theme.dark, theme.display))
    widgets.emblem(canvas, number, (face.right - 12, y + 50), _BADGE)

    words = Box(row.x + 212, y - 78, row.w - 232, 52)
    figure = Style(34, theme.dark, theme.display, "right")
    used = canvas.text(story.figures[number], words.moved(words.w - 330, 0)._replace(w=330), figure)
    name = words._replace(w=used.x - words.x - 16)
    canvas.text(widgets.brief(canvas, seat.name, name.w), name, Style(38, theme.dark, BOLD, "left"))
    canvas.plate(Box(words.x, y - 20, words.w, 2), Finish(mix(fill, theme.dark, 0.25), 1))
    rosette = Box.around((words.x + 32, y + 30), 64)
    canvas.plate(rosette, Finish(theme.accent, 32, theme.trim, 4))
    canvas.picture(f"icons/{award.icon}", rosette.inset(15), ink=WHITE)
    title = Box(words.x + 80, y - 12, words.w - 80, 38)
    canvas.text(award.title, title, Style(30, theme.dark, theme.display, "left"))
    detail = Box(title.x, title.bottom, title.w, 58)
    canvas.text(award.detail, detail, Style(24, theme.dark, TEXT, "left", "top"))


def _draw_lead(canvas: Canvas, story: Story, room: Box) -> None:
    theme, changes = canvas.theme, story.lead_changes
    heading = Style(38, theme.dark, theme.display)
    canvas.text(tr("How the lead changed"), room._replace(h=52), heading)
    canvas.text(story.measure, Box(room.x, room.y + 52, room.w, 36), Style(24, theme.dark))
    paper = Box(room.x, room.y + 100, room.w, room.h - 164)
    canvas.plate(paper, Finish(mix(theme.paper, WHITE, 0.7), 16, theme.dark, 2))
    plot = Box(paper.x + 28, paper.y + 62, paper.w - 88, paper.h - 124)
    lines = _lines(story.progress, plot)
    canvas.shapes(_grid(plot, mix(theme.paper, theme.dark, 0.18)) + _strokes(lines), paper)
    aside = Style(23, mix(theme.dark, theme.paper, 0.2), BOLD, "left")
    canvas.text(tr("Ahead"), Box(plot.x, paper.y + 10, 260, 34), aside)
    canvas.text(tr("Behind"), Box(plot.x, paper.bottom - 44, 260, 34), aside)
    for seat, y in _spread([line[-1][1] for line in lines], plot):
        widgets.emblem(canvas, seat, (plot.right + 20, y), _BADGE)
    words = trn("The lead changed hands once.", "The lead changed hands {n} times.", changes)
    words = words if changes else tr("The lead never changed hands.")
    canvas.text(words, Box(room.x, paper.bottom + 12, room.w, 48), Style(28, theme.dark, BOLD))


def _lines(progress: Sequence[Sequence[float]], plot: Box) -> list[list[Point]]:
    """Against the table's average, since in a race the totals all climb together."""
    moments = list(zip(*progress, strict=True))
    steps = max(1, min(_MOMENTS, len(moments) - 1))
    shown = [moments[round(step * (len(moments) - 1) / steps)] for step in range(steps + 1)]
    gaps = [[value - fmean(now) for value in now] for now in shown]
    low, high = min(map(min, gaps)), max(map(max, gaps))
    shares = [[(gap - low) / (high - low) if high > low else 0.5 for gap in now] for now in gaps]
    return [
        [
            (lerp(plot.x, plot.right, step / steps), lerp(plot.bottom, plot.y, share))
            for step, share in enumerate(seat)
        ]
        for seat in zip(*shares, strict=True)
    ]


def _grid(plot: Box, ink: str) -> str:
    across = "".join(f"M{plot.x} {plot.y + plot.h * n / 6:.1f}H{plot.right}" for n in range(7))
    down = "".join(f"M{plot.x + plot.w * n / 8:.1f} {plot.y}V{plot.bottom}" for n in range(9))
    return f'<path d="{across}{down}" fill="none" stroke="{ink}" stroke-width="1.5"/>'


def _strokes(lines: Sequence[Sequence[Point]]) -> str:
    strokes = []
    for seat, line in enumerate(lines):
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in line)
        start = (
            f'<polyline points="{points}" fill="none" stroke="{SEAT_INKS[seat]}" '
            'stroke-linejoin="round" stroke-linecap="round"'
        )
        strokes.append(f'{start} stroke-width="7" stroke-opacity="0.25"/>')
        strokes.append(f'{start} stroke-width="7" stroke-dasharray="{_DASHES[seat]}"/>')
    return "".join(strokes)


def _spread(heights: Sequence[float], plot: Box) -> list[tuple[int, float]]:
    """Each seat with the height of its emblem, moved apart from any that it would cover."""
    placed: list[tuple[int, float]] = []
    for seat, y in sorted(enumerate(heights), key=lambda each: each[1]):
        placed.append((seat, max(y, placed[-1][1] + _BADGE) if placed else y))
    lowest = (plot.bottom + 30 - _BADGE * below for below in reversed(range(len(placed))))
    return [(seat, min(y, floor)) for (seat, y), floor in zip(placed, lowest, strict=True)]
