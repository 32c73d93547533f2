"""The dialogs for the range as a whole: its table, and what makes it a trick shot."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.engine.language import marked, tr
from game.tom_swift.arcade.trick import task
from game.tom_swift.editor import dials
from game.tom_swift.editor.bench import Bench
from game.tom_swift.editor.dials import Dial
from game.tom_swift.editor.faces import BLUEPRINT, Badge
from game.tom_swift.editor.steppers import dial_stepper
from game.tom_swift.glossary import card_name
from game.tom_swift.gun import HOLES, Range
from game.tom_swift.gun.goals import goal_of
from game.tom_swift.gun.range_files import HINT_LIMIT, one_line
from game.tom_swift.gun.table import WORLDS, TrickShot
from game.tom_swift.range.art import ART, DEEP_RED, art
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas, Face
from game.ui.dialogs import Dialog
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.text_entry import TextEntry
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, SPACE_AGE, TEXT, WHITE

_PANEL = Box(260, 120, 1400, 850)
_ASIDE = Style(24, NAVY, TEXT, "left", "top")
_TABLE_DIALS = {
    dials.LEAN: marked("The most that the table leans. It is dealt afresh for each shot."),
    dials.GUSTS: marked("How much the forces change from one shot to the next."),
    dials.ROUGHNESS: marked("A rougher cloth stops the marble sooner."),
    dials.WATER: marked("Thick water slows a fast marble most."),
}


class _Sheet(Dialog):
    def __init__(self, app: App, bench: Bench) -> None:
        super().__init__(app)
        self.bench = bench

    def draw_sheet(self, canvas: Canvas, title: str, note: str = "") -> Box:
        room, refusal = widgets.panel(canvas, _PANEL, title), self.bench.refusal
        close = Box(room.right - 280, room.bottom - 76, 280, 76)
        widgets.close_button(canvas, close, self.back)
        style = Style(27, DEEP_RED if refusal else NAVY, BOLD, "left")
        canvas.text(refusal or note, Box(room.x, close.y, room.w - 300, close.h), style)
        return room

    def draw_card(self, canvas: Canvas, target: Target, chosen: bool, picture: str | Face) -> None:
        box, pointed = target.box, canvas.target(target)
        fill = NAVY if chosen else WHITE if pointed else CREAM
        canvas.plate(box, Finish(fill, 14, MUSTARD if chosen or pointed else NAVY, 3, shadow=6))
        canvas.art(picture, Box(box.x + 10, box.y + 10, box.w - 20, box.h - 62))
        label = Box(box.x + 8, box.bottom - 48, box.w - 16, 42)
        canvas.text(target.name, label, Style(28, CREAM if chosen else NAVY, BOLD))
        if chosen:
            canvas.face(Badge("check", MUSTARD), Box.around((box.right - 14, box.y + 14), 46))

    def draw_dial(
        self,
        canvas: Canvas,
        box: Box,
        dial: Dial,
        of: Range | TrickShot,
        about: str,
        step: Callable[[Dial, int], object],
    ) -> None:
        dial_stepper(canvas, box._replace(h=68), dial, of, partial(step, dial))
        canvas.text(about, Box(box.x, box.y + 76, box.w, box.h - 76), _ASIDE)


class TableSheet(_Sheet):
    def _step(self, dial: Dial, way: int) -> None:
        self.bench.alter(lambda table: dial.stepped(table, way))

    def draw(self, canvas: Canvas) -> None:
        table = self.bench.table
        note = tr("A trick shot is played with no lean and no gusts.") if table.level else ""
        room = self.draw_sheet(canvas, tr("The table"), note)
        for world, box in zip(
            WORLDS, room._replace(h=212).moved(0, 10).columns(5, 20), strict=True
        ):
            name = tr("Card table") if world == "polar" else card_name(world)
            choose = partial(self.bench.set_table, world=world)
            target = Target(("world", world), box, name, choose)
            self.draw_card(canvas, target, world == table.world, art(world, "card"))
        rows = Box(room.x, room.y + 276, room.w, 350).rows(2, 24)
        cells = (cell for row in rows for cell in row.columns(2, 120))
        for (dial, about), cell in zip(_TABLE_DIALS.items(), cells, strict=True):
            self.draw_dial(canvas, cell, dial, table, tr(about), self._step)


class _HolePicture(Face, frozen=True):
    picture: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, Finish(BLUEPRINT, 8))
        canvas.picture(self.picture, Box.around(box.centre, box.h * 1.7))
        canvas.picture(f"{ART}/hole", Box.around(box.centre, box.h * 0.45))


class TrickSheet(_Sheet):
    def __init__(self, app: App, bench: Bench) -> None:
        super().__init__(app, bench)
        self.attention.focus = "is trick"

    def _step(self, dial: Dial, way: int) -> None:
        if level := self.bench.table.level:
            self.bench.alter(lambda table: replace(table, level=dial.stepped(level, way)))

    def _write_hint(self, hint: str) -> None:
        def accept(words: str) -> None:
            self.bench.set_level(hint=one_line(words))

        advice = tr("It is shown above the table while your friend plays.")
        self.app.push(
            TextEntry(self.app, tr("A hint"), accept, text=hint, limit=HINT_LIMIT, advice=advice)
        )

    def draw(self, canvas: Canvas) -> None:
        table, level = self.bench.table, self.bench.table.level
        room = self.draw_sheet(canvas, tr("Trick shot"), task(goal_of(table)) if level else "")
        left, right = room._replace(h=92).columns(2, 120)
        words, detail = tr("This range is a trick shot"), tr("One Goal, and up to three stars.")
        widgets.toggle(
            canvas, "is trick", words, detail, left, bool(level), self.bench.switch_level
        )
        if not level:
            words = tr(
                "A trick shot is a puzzle: the same table for every marble, and one hole to sink."
                " It can ask for hoops, bounces or a knock."
            )
            widgets.nothing_yet(canvas, room.inset(200, 120), "flag", words)
            return
        knock = partial(self.bench.set_level, knock=not level.knock)
        words, detail = tr("Knock a marble in"), tr("A gold marble must drop, and not your own.")
        widgets.toggle(canvas, "knock", words, detail, right, level.knock, knock)
        self._draw_goals(canvas, Box(room.x, room.y + 116, room.w, 170), level)
        par, bounces = Box(room.x, room.y + 326, room.w, 140).columns(2, 120)
        about = tr("Win within this many marbles for three stars.")
        self.draw_dial(canvas, par, dials.PAR, level, about, self._step)
        about = tr("How often the marble must bounce on its way.")
        self.draw_dial(canvas, bounces, dials.BOUNCES, level, about, self._step)
        self._draw_hint(canvas, Box(room.x, room.y + 490, room.w, 130), level.hint)

    def _draw_goals(self, canvas: Canvas, box: Box, level: TrickShot) -> None:
        table = self.bench.table
        canvas.text(tr("Goal").upper(), box._replace(w=150), Style(24, DEEP_RED, SPACE_AGE, "left"))
        cells = Box(box.x + 160, box.y, box.w - 160, box.h).columns(len(HOLES), 20)
        for hole, cell in zip((hole for hole in HOLES if hole in table.holes), cells, strict=False):
            choose = partial(self.bench.set_level, hole=hole)
            target = Target(("goal", hole), cell, self.bench.values[hole], choose)
            picture = _HolePicture(art(table.world, f"hole_{hole}"))
            self.draw_card(canvas, target, hole == level.hole, picture)

    def _draw_hint(self, canvas: Canvas, box: Box, hint: str) -> None:
        canvas.text(tr("Hint").upper(), box._replace(w=150), Style(24, DEEP_RED, SPACE_AGE, "left"))
        field = Box(box.x + 160, box.y, box.w - 160, box.h)
        pointed = canvas.target(Target("hint", field, tr("Hint"), partial(self._write_hint, hint)))
        canvas.plate(field, Finish(WHITE, 14, MUSTARD if pointed else NAVY, 3))
        canvas.picture(
            "icons/pencil", Box.around((field.right - 44, field.centre[1]), 40), ink=NAVY
        )
        words = Box(field.x + 20, field.y + 6, field.w - 100, field.h - 12)
        canvas.text(hint or tr("Write a hint, if you like."), words, Style(27, NAVY, TEXT, "left"))
