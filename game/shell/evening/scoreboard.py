"""The scoreboard between an evening's games. The latest points go up one player at a time."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.evening import Evening
from game.engine.language import all_of, tr, trn
from game.shell import catalog
from game.shell.evening.scene import EveningScene, draw_medal, mood_in
from game.ui.animation import Script, Tween, ease_out
from game.ui.app import App
from game.ui.bar import Button, Prompt, draw_bar, skip_button
from game.ui.canvas import Canvas
from game.ui.dialogs import confirm
from game.ui.geometry import Box, lerp
from game.ui.pictures import Picture
from game.ui.plates import Finish
from game.ui.player_tiles import draw_name, draw_seated
from game.ui.text import Style
from game.ui.theme import BOLD, CREAM, MUSTARD, NAVY, SEAT_INKS, SPACE_AGE, WALNUT, WHITE, mix

_BOARD = Box(226, 178, 1468, 734)
"""The inside of the frame in shell/scoreboard.svg."""
_HEADING = 190
_NAMES, _TOTAL = 520, 190
_DROP = 70
_NAME_IN_A_LINE = 24


class Ways(NamedTuple):
    go_on: Callable[[], None]
    call_off: Callable[[], None] | None
    leave: Callable[[], None]


class Scoreboard(EveningScene):
    def __init__(
        self, app: App, evening: Evening, ways: Ways, under_way: bool, just_scored: bool
    ) -> None:
        """`under_way` says that the next game has a save to go on from."""
        super().__init__(app, evening, ways.leave)
        self._ways, self._under_way = ways, under_way
        self._landed = [1.0] * len(self.seats)
        """How far each seat's latest medal has fallen into place."""
        self._sorted = 1.0
        leg = evening.next_leg
        if leg is None:
            self.pictures = [Picture("shell/stage", (1920, 1080), backdrop=True)]
        elif leg.game in catalog.playable():
            self.pictures = catalog.screen_type(leg.game).pictures
        if just_scored and evening.played:
            self._landed, self._sorted = [0.0] * len(self.seats), 0.0
            self.put_on(self._put_up_points())

    def _put_up_points(self) -> Script:
        places = self.evening.legs[self.evening.played - 1].places
        yield 0.6
        for seat in sorted(range(len(places)), key=lambda seat: -places[seat]):
            yield Tween(0.3, partial(self._landed.__setitem__, seat), ease_out)
            self.app.sound.play("chime" if places[seat] == 1 else "token")
            yield 0.35
        if self._order(self.evening.played - 1) != self._order(self.evening.played):
            self.app.sound.play("whoosh")
        yield Tween(0.6, partial(setattr, self, "_sorted"))

    def _order(self, games: int) -> list[int]:
        return sorted(range(len(self.seats)), key=self.evening.standings(games).__getitem__)

    def _ask_to_call_off(self) -> None:
        words = tr("There will be no champion. The games that were played stay saved.")
        end = Button("end", tr("Call it off"), self._ways.call_off, "close")
        play_on = Button("cancel", tr("Play on"), None)
        confirm(self.app, tr("End this evening?"), words, end, play_on)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("shell/scoreboard")
        canvas.text(
            tr("Game night"), Box(660, 52, 600, 92), Style(72, CREAM, SPACE_AGE, outline=NAVY)
        )
        self._draw_programme(canvas, _BOARD._replace(h=_HEADING))
        played, count = self.evening.played, len(self.seats)
        body = Box(_BOARD.x, _BOARD.y + _HEADING + 8, _BOARD.w, _BOARD.h - _HEADING - 8)
        rows = body.rows(count, 12)
        before, after = self._order(max(0, played - 1)), self._order(played)
        for seat in reversed(after):
            start, end = rows[before.index(seat)], rows[after.index(seat)]
            self._draw_row(canvas, seat, end._replace(y=lerp(start.y, end.y, self._sorted)))
        shelf = Button("shelf", tr("Shelf"), self.back, "shelf")
        draw_bar(canvas, self._prompt(), [shelf])

    def _cells(self, row: Box) -> list[Box]:
        games = Box(row.x + _NAMES, row.y, row.w - _NAMES - _TOTAL, row.h)
        return games.columns(len(self.evening.legs))

    def _draw_programme(self, canvas: Canvas, row: Box) -> None:
        evening = self.evening
        for number, (leg, cell) in enumerate(zip(evening.legs, self._cells(row), strict=True)):
            lid = Box.around((cell.centre[0], cell.y + 76), 125, 130)
            is_next = leg is evening.next_leg and not self.busy
            if is_next:
                canvas.glow(lid, 4)
            if leg.game in catalog.playable():
                canvas.picture(catalog.listing(leg.game).lid, lid)
            label = tr("Next") if is_next else tr("Game {n}", n=number + 1)
            style = Style(28, MUSTARD if is_next else CREAM, SPACE_AGE)
            canvas.text(label, Box(cell.x, lid.bottom + 10, cell.w, 38), style)
        total = Box(row.right - _TOTAL, row.y + 151, _TOTAL, 38)
        canvas.text(tr("Points"), total, Style(28, CREAM, SPACE_AGE))
        key = Box(row.x + 16, row.y + 30, _NAMES - 60, 40)
        canvas.text(tr("Points for each place"), key, Style(26, CREAM, BOLD))
        spots = Box.around((key.centre[0], key.y + 84), 100 * len(self.seats), 64)
        for place, spot in enumerate(spots.columns(len(self.seats)), start=1):
            draw_medal(canvas, place, f"+{evening.points_for(place)}", spot.centre, 68)

    def _draw_row(self, canvas: Canvas, seat: int, row: Box) -> None:
        evening, y = self.evening, row.centre[1]
        told = evening.played - (self._sorted < 1)
        standings = evening.standings(told)
        leads = told > 0 and standings[seat] == 1
        fill = mix(CREAM, MUSTARD, 0.55) if leads else mix(CREAM, WHITE, 0.3)
        canvas.cover(row)
        canvas.plate(row, Finish(fill, 22, SEAT_INKS[seat], 4, shadow=8, grain=True))
        side = min(row.h - 18, 190)
        mood = mood_in(standings[seat], max(standings)) if told else "calm"
        draw_seated(canvas, self.seats[seat], seat, (row.x + 16 + side / 2, y), side, mood)
        name = Box(row.x + side + 40, y - 32, _NAMES - side - 50, 64)
        draw_name(canvas, self.seats[seat].name, name, Style(46, WALNUT, align="left"))
        for number, (leg, cell) in enumerate(zip(evening.legs, self._cells(row), strict=True)):
            canvas.plate(Box.around(cell.centre, 92), Finish(mix(fill, WALNUT, 0.12), 46))
            landed = self._landed[seat] if number == evening.played - 1 else 1
            if leg.places and landed:
                place, at = leg.places[seat], (cell.centre[0], y - _DROP * (1 - landed))
                draw_medal(canvas, place, f"+{evening.points_for(place)}", at, 96)
        window = Box.around((row.right - _TOTAL / 2, y), 146, min(row.h - 24, 112))
        canvas.plate(window, Finish(NAVY, 16, MUSTARD if leads else WALNUT, 3))
        points = evening.total(seat, evening.played - (self._landed[seat] < 1))
        canvas.text(str(points), window.inset(6), Style(72, MUSTARD if leads else CREAM, SPACE_AGE))

    def _prompt(self) -> Prompt:
        evening, leg = self.evening, self.evening.next_leg
        if self.busy:
            return Prompt(tr("The points go up…"), skip_button(self.skip), urgent=False)
        if leg is None:
            crown = Button("go on", tr("Award the cup"), self._ways.go_on, "trophy", decides=True)
            return Prompt(tr("The last game is over."), crown, self._standing())
        known = leg.game in catalog.playable()
        title = catalog.listing(leg.game).about.title if known else leg.game[:_NAME_IN_A_LINE]
        words = tr(
            "Game {n} of {games}: {title}",
            n=evening.played + 1,
            games=len(evening.legs),
            title=title,
        )
        lost = leg.match is not None and not self._under_way
        detail = (
            tr("Its save is lost or damaged, so it starts afresh.") if lost else self._standing()
        )
        label = tr("Continue") if self._under_way else tr("Play")
        play = Button("go on", label, self._ways.go_on, "play", decides=True)
        return Prompt(
            words, play, detail, [Button("call off", tr("Call it off"), self._ask_to_call_off)]
        )

    def _standing(self) -> str:
        evening = self.evening
        if not evening.played:
            return tr("The most points take the cup.")
        first, second, *_ = self._order(evening.played)
        names = [self.seats[seat].name[:_NAME_IN_A_LINE] for seat in evening.leaders]
        if len(names) > 1:
            return tr("{names} are level.", names=all_of(names))
        if lead := evening.total(first) - evening.total(second):
            return trn(
                "{name} leads by {n} point.", "{name} leads by {n} points.", lead, name=names[0]
            )
        if evening.wins(first) > evening.wins(second):
            return tr("Level on points, but {name} has more wins.", name=names[0])
        return tr("Level on points, but {name} finished higher last time.", name=names[0])
