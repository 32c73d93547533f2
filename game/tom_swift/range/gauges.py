"""The instruments that show the deal: a spirit level, and a meter for the range's forces."""

import math
from typing import ClassVar

from game.engine import language
from game.engine.language import marked, tr
from game.tom_swift.gun import Deal, Range
from game.tom_swift.gun.deal import whole_lean
from game.tom_swift.gun.table import World
from game.tom_swift.gun.things import along
from game.tom_swift.range.art import ART
from game.tom_swift.range.layout import HELP_PANEL
from game.ui.canvas import Canvas, Face
from game.ui.geometry import Box, Point
from game.ui.plates import Finish
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import CREAM, MUSTARD, NAVY, SPACE_AGE, SPACE_AGE_ITALIC

_BOX = Box(HELP_PANEL.x + 12, HELP_PANEL.bottom - 162, HELP_PANEL.w - 24, 150)
_BUBBLE_RUN = 34
PIPS = 5
_FORCES: dict[World, str] = {
    "polar": marked("Forces"),
    "space": marked("Gravity"),
    "air": marked("Wind"),
    "undersea": marked("Current"),
    "land": marked("Slopes"),
}


def draw(canvas: Canvas, table: Range, deal: Deal, figures: bool) -> None:
    name = tr("The spirit level")
    tip = tr("The bubble floats uphill. The marble drifts the other way, with the arrow and dust.")
    canvas.target(Target("gauges", _BOX, name, tip=f"{name}\n{tip}"))
    face = _Gauges(whole_lean(table, deal), figures, force_name(table), pips(table, deal))
    canvas.steady(Canvas.face, face, _BOX)


def force_name(table: Range) -> str:
    return tr(_FORCES[table.world])


def pips(table: Range, deal: Deal) -> int:
    return round(3 + 2 * (deal.strength - 1) / table.gusts) if table.gusts else 0


class _Gauges(Face, frozen=True):
    lean: Point
    figures: bool
    force: str
    pips: int
    """How strong the forces are, from 1 to 5; or 0 if they never vary."""
    direct: ClassVar[bool] = True

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(NAVY, 14))
        lean, heading = math.hypot(*self.lean), math.degrees(math.atan2(*self.lean[::-1]))
        level = Box(box.x + 10, box.y + 7, 136, 136)
        canvas.picture(f"{ART}/level", level)
        bubble = along(level.centre, heading, -_BUBBLE_RUN * min(1.1, lean))
        canvas.picture(f"{ART}/bubble", Box.around(bubble, 38))
        label = Style(24, CREAM, SPACE_AGE, "left")
        room = Box(level.right + 14, box.y + 8, box.w - 174, 84 if self.pips else 134)
        words = room._replace(w=room.w - min(104, room.h))
        if not lean:
            canvas.text(tr("The table is level").upper(), room, label)
        else:
            both = Box.around(words.centre, words.w, 88)
            top, bottom = both._replace(h=34), Box(both.x, both.y + 34, both.w, 54)
            canvas.text(tr("Lean").upper(), top if self.figures else words, label)
            if self.figures:
                figure = Style(50, MUSTARD, SPACE_AGE_ITALIC, "left")
                canvas.text(f"{language.figure(lean, '.1f')}°", bottom, figure)
            size = min(104, room.h) * (0.6 + 0.4 * min(1, lean))
            arrow = Box.around(((words.right + room.right) / 2, room.centre[1]), size)
            canvas.picture(f"{ART}/downhill", arrow, turn=heading)
        if self.pips:
            row = Box(room.x, room.bottom + 6, room.w, 44)
            canvas.text(self.force.upper(), row._replace(w=row.w - 84), label)
            for number, pip in enumerate(Box(row.right - 80, row.y, 80, 38).columns(PIPS, 5)):
                bar = Box(pip.x, pip.bottom - 14 - 6 * number, pip.w, 14 + 6 * number)
                canvas.plate(bar, Finish(MUSTARD if number < self.pips else None, 4, MUSTARD, 2))
