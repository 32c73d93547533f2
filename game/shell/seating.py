"""The row of seats at a set-up screen, and who is in each."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from game.engine import seats
from game.engine.household import Household, Player, identified
from game.engine.language import tr
from game.engine.seats import HELP_NAMES, LEVEL_NAMES, Level, Seat
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.plates import Finish
from game.ui.player_picker import HELP_DETAILS, PlayerList, ask_newcomer
from game.ui.player_tiles import draw_face, draw_name, draw_seated, tile
from game.ui.portraits import Mood, portrait_of
from game.ui.targets import Target
from game.ui.text import Style
from game.ui.theme import BOLD, mix

_LOOKS: dict[Level, Mood] = {"easy": "shocked", "normal": "calm", "hard": "happy"}
_LEVELS = tuple(_LOOKS)
_BUTTON = 68


class Seating:
    def __init__(
        self, app: App, household: Household, places: int, before: Sequence[Seat], gives_help: bool
    ) -> None:
        """Starts with those who sat `before`, as they are today, or with a guest and a computer."""
        self._app, self._household, self._gives_help = app, household, gives_help
        self.places: list[Seat | None] = [None] * places
        for number, seat in enumerate(identified(before)[:places]):
            if seat.level:
                self.put(number, seats.computer(seat.level if seat.level in _LEVELS else "easy", 0))
            elif (player := household.player(seat.player)) and self._place_of(player.seat) is None:
                self.put(number, player.seat)
        for number in range(min(places, len(before) or 1)):
            self.places[number] = self.places[number] or self.guest_for(number)
        if not before and places > 1:
            self.put(1, seats.computer("normal", 1))

    @property
    def seats(self) -> list[Seat]:
        taken = list(filter(None, self.places))
        return taken if self._gives_help else seats.without_help(taken)

    def guest_for(self, number: int) -> Seat:
        others = [seat for place, seat in enumerate(self.places) if seat and place != number]
        return self._household.guest(others)

    def _place_of(self, person: Seat) -> int | None:
        names = [seat.name.casefold() if seat and not seat.level else None for seat in self.places]
        return names.index(person.name.casefold()) if person.name.casefold() in names else None

    def put(self, number: int, seat: Seat | None) -> None:
        """Someone who is seated already changes places, so nobody is ever there twice."""
        if seat and not seat.level and (old := self._place_of(seat)) is not None:
            self.places[old] = self.places[number]
        self.places[number] = seat
        for place, each in enumerate(self.places):
            if each and each.level:
                self.places[place] = seats.computer(each.level, place)

    def _open(self, number: int) -> None:
        self._app.push(SeatPicker(self._app, self._household, self, number))

    def _step(self, number: int, seat: Seat) -> None:
        """To the next level for a computer, or the next kind of help for a person."""
        self._app.sound.play("click")
        if seat.level:
            self.put(number, replace(seat, level=_LEVELS[_LEVELS.index(seat.level) - 2]))
        else:
            helps = list(HELP_NAMES)
            help = helps[helps.index(seat.help) - 1]
            self._household.set_help(seat.player, help)
            self.put(number, replace(seat, help=help))

    def draw(self, canvas: Canvas, row: Box) -> None:
        wide = (row.w + 18) * len(self.places) / 4 - 18
        spots = Box.around(row.centre, wide, row.h).columns(len(self.places), 18)
        for number, (seat, spot) in enumerate(zip(self.places, spots, strict=True)):
            card = spot._replace(h=spot.h - _BUTTON - 10)
            if seat:
                self._draw_seat(canvas, number, seat, card)
            else:
                self._draw_gap(canvas, number, card)

    def _draw_seat(self, canvas: Canvas, number: int, seat: Seat, card: Box) -> None:
        key, order = ("seat", number), sum(map(bool, self.places[:number]))
        tip = tr("Press to change who sits here.")
        choose = partial(self._open, number)
        widgets.button(canvas, key, seat.name, card, choose, bare=True, tip=tip)
        side = min(card.w - 56, card.h - 84)
        draw_seated(canvas, seat, order, (card.centre[0], card.y + (card.h - 56) / 2), side)
        name = Box(card.x + 12, card.bottom - 64, card.w - 24, 46)
        draw_name(canvas, seat.name, name, Style(34, canvas.theme.dark))
        below = Box(card.x, card.bottom + 10, card.w, _BUTTON)
        step = partial(self._step, number, seat)
        if seat.level:
            label, tip = tr(LEVEL_NAMES[seat.level]), tr("How well the computer plays")
            widgets.button(
                canvas, ("level", number), label, below, step, icon="computer", tip=tip, size=28
            )
        elif self._gives_help:
            label = tr("Aim: {level}", level=tr(HELP_NAMES[seat.help]))
            tip = f"{tr('Help at the gun')}\n{tr(HELP_DETAILS[seat.help])}"
            widgets.button(
                canvas, ("help", number), label, below, step, icon="target", tip=tip, size=28
            )

    def _draw_gap(self, canvas: Canvas, number: int, card: Box) -> None:
        theme, label = canvas.theme, tr("Add a player")
        pointed = canvas.target(Target(("seat", number), card, label, partial(self._open, number)))
        fill = mix(theme.paper, theme.trim, 0.3) if pointed else mix(theme.paper, theme.dark, 0.05)
        canvas.plate(card, Finish(fill, 18, mix(theme.paper, theme.dark, 0.3), 2))
        ink = mix(theme.dark, theme.paper, 0.2)
        draw_face(canvas, "icons/plus", (card.centre[0], card.y + (card.h - 56) / 2), 104, ink)
        words = Box(card.x + 12, card.bottom - 64, card.w - 24, 46)
        canvas.text(label, words, Style(28, ink, BOLD))


class SeatPicker(PlayerList):
    """The household's list, and below it a guest, the computers and an empty chair."""

    below = 230

    def __init__(self, app: App, household: Household, seating: Seating, number: int) -> None:
        self._seat, self._guest = seating.places[number], seating.guest_for(number)
        super().__init__(app, tr("Who sits here?"), self._seat.player if self._seat else None)
        self._number, self._put = number, partial(seating.put, number)
        self.add = self.closing(partial(ask_newcomer, app, household, self._put))
        self.list_players(household.players())

    def pick(self, player: Player) -> None:
        self._choosing(player.seat)()

    def _choosing(self, seat: Seat | None) -> Callable[[], None]:
        return self.closing(partial(self._put, seat))

    def draw_below(self, canvas: Canvas, box: Box, foot: Box) -> None:
        super().draw_below(canvas, box, foot)
        theme, level = self.theme, self._seat.level if self._seat else None
        canvas.plate(Box(box.x, box.y + 18, box.w, 2), Finish(mix(theme.paper, theme.dark, 0.3), 1))
        row = Box(box.x, box.y + 36, box.w, box.h - 36)
        guest, nobody = row._replace(w=220), row._replace(x=row.right - 220, w=220)
        robots = row.inset(guest.w + 14, 0).columns(len(_LOOKS), 14)
        tile(canvas, "guest", tr("Guest"), "icons/person", guest, self._choosing(self._guest))
        for (each, mood), cell in zip(_LOOKS.items(), robots, strict=True):
            robot = seats.computer(each, self._number)
            label = tr("Computer: {level}", level=tr(LEVEL_NAMES[each]))
            face, choose = portrait_of(robot, self._number, mood), self._choosing(robot)
            tile(canvas, ("computer", each), label, face, cell, choose, chosen=each == level)
        tile(canvas, "nobody", tr("Nobody"), "icons/close", nobody, self._choosing(None))
