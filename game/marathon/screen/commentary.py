"""How each event of a race is seen and heard."""

import math
from collections.abc import Callable, Sequence
from typing import assert_never

from game.marathon import events
from game.marathon.course import RUNNERS_PER_TOKEN
from game.marathon.screen import art, panels, road
from game.marathon.screen.cards import Cards
from game.marathon.screen.road import Curve
from game.marathon.screen.spinner import Spinner
from game.marathon.screen.table import Shout, Table, afoot, hiding_place, outrider
from game.ui.animation import Script, Together, Tween, after, linear, smooth
from game.ui.board import Sprite, fade, glide
from game.ui.geometry import Point
from game.ui.sound import Sounds
from game.ui.theme import NAVY

_REPRIEVES: dict[events.Reprieve, tuple[str, str]] = {
    "escort_stops_fido": ("Down, Fido!", "whistle"),
    "escort_stops_bus": ("Stay on the bus!", "whistle"),
    "nobody_hiding": ("Nobody aboard", "tick"),
    "safe_space": ("No tokens change hands", "tick"),
    "nothing_to_give": ("Nothing to give", "tick"),
    "nothing_to_drop": ("Already alone", "tick"),
    "nobody_to_rejoin": ("Nobody comes back", "tick"),
    "no_second_card": ("No second card", "tick"),
    "already_escorted": ("Already escorted", "tick"),
}


class Commentary:
    def __init__(self, table: Table, spinner: Spinner, cards: Cards, sound: Sounds) -> None:
        self._table = table
        self._spinner = spinner
        self._cards = cards
        self._sound = sound
        self._pace = 1.0

    def show(self, event: events.RaceEvent, *, brisk: bool) -> Script:
        """`brisk` is for a computer's turn, on which nobody should have to wait."""
        table, race = self._table, self._table.race
        self._pace = 0.65 if brisk else 1.0
        match event:
            case events.Spun():
                yield from self._spin(event)
            case events.Opened():
                race.seat = event.seat
                self._sound.play("chime")
                table.shouts[event.seat] = Shout(
                    "First away!", self._over_panel(event.seat), art.GOOD
                )
                yield 1.1
            case events.RunnerPicked():
                race.runners[event.seat] = event.runner
                self._sound.play("chime")
                yield 0.7 * self._pace
            case events.TurnBegan():
                race.seat = event.seat
                if not brisk:
                    self._sound.play("turn")
            case events.Ran():
                yield from self._run(event)
            case events.TookArrow():
                yield from self._take_arrow(event)
            case events.Blocked():
                table.steps_left = 0
                yield from self._shout("Stand back!", event.escorted, "whistle", art.POLICE)
                yield from self._shout("Blocked!", event.seat, "nope", art.BAD)
            case events.Bitten():
                table.pose(event.seat, "cheer")
                runner = table.board[event.seat]
                leap = glide(runner, runner.at, 0.5, height=46)
                yield Together(leap, self._bark(2), self._shout("Yow!", event.seat, None, art.BAD))
            case events.SentBack():
                self._sound.play("setback")
                race.positions[event.seat] = event.space
                way = [afoot(place) for place in table.map.stretch(event.origin, event.space)]
                yield from self._dash(event.seat, way, min(1.5, 0.4 + 0.08 * len(way)))
            case events.Gave():
                start = self._take_token(event.seat)
                yield from self._gain(event.receiver, [start])
            case events.MustDrop():
                lost = f"−{event.count * RUNNERS_PER_TOKEN}"
                yield from self._shout(f"{lost} runners", event.seat, "chime", art.GOOD)
            case events.Dropped():
                yield from self._drop(event)
            case events.PickedUp():
                yield from self._pick_up(event)
            case events.Rejoined():
                race.removed -= event.count
                yield from self._gain(event.seat, [road.HOMES.centre] * event.count)
            case events.CardDrawn():
                clear_of_runner = (620 if table.board[event.seat].at[0] > 900 else 1200, 500)
                card = race.setup.cards[event.card]
                yield from self._cards.turn_over(card, clear_of_runner, 2.6 if brisk else 4.2)
            case events.BusMoved():
                yield from self._drive_bus(event)
            case events.FidoMoved():
                race.fido = event.space
                yield from self._bark(1)
                yield from self._cross_country("fido", bounds=5)
            case events.EscortTaken():
                race.escort = event.seat
                self._sound.play("whistle")
                yield from self._cross_country("escort", bounds=0)
                yield from self._shout("Police Escort!", event.seat, None, art.POLICE)
            case events.Spared():
                words, sound = _REPRIEVES[event.reason]
                yield from self._shout(words, event.seat, sound)
            case events.Finished():
                table.steps_left = 0
                table.pose(event.seat, "cheer")
                yield from self._shout("Across the line!", event.seat, "cheer", art.GOOD, 1.6)
            case events.TimeCalled():
                self._sound.play("whistle")
                table.shouts["time"] = Shout("Time! Fewest tokens wins.", (960, 440), art.BAD)
                yield 2.0
            case _:
                assert_never(event)

    def _over_panel(self, seat: int) -> Point:
        box = panels.panel_box(seat, len(self._table.race.tokens))
        return box.centre[0], box.y - 24

    def _shout(
        self, words: str, seat: int, sound: str | None, ink: str = NAVY, seconds: float = 0.9
    ) -> Script:
        if sound:
            self._sound.play(sound)
        x, y = self._table.overhead(seat)
        self._table.shouts[words] = Shout(words, (x, y - 76), ink)
        yield seconds * max(self._pace, 0.85)
        self._table.shouts.pop(words, None)

    # The spinner and the runners

    def _spin(self, event: events.Spun) -> Script:
        table = self._table
        contest = event.purpose in ("opening", "share")
        if event.purpose == "opening":
            table.race.seat = event.seat
        table.shouts.pop(event.seat, None)
        seconds = 0.65 if contest or self._pace < 1 else 1.2
        yield from self._spinner.spin(
            event.number, seconds, lambda: self._sound.play("spinner_tick")
        )
        if contest:
            table.shouts[event.seat] = Shout(f"Spun {event.number}", self._over_panel(event.seat))
        elif event.purpose == "run":
            table.steps_left = event.number
        yield 0.4 * self._pace

    def _run(self, event: events.Ran) -> Script:
        table, seat = self._table, event.seat
        table.steps_left = max(table.steps_left, len(event.path))
        for space in event.path:
            way = [table.board[seat].at, afoot(table.map.places[space])]
            yield self._travel(seat, way, 0.24 * self._pace, footfalls=1, first=space)
            table.race.positions[seat] = space
            table.steps_left -= 1
            self._sound.play("step")
        if not table.steps_left:
            yield from self._halt(seat)

    def _take_arrow(self, event: events.TookArrow) -> Script:
        table, seat = self._table, event.seat
        table.pose(seat)
        yield from self._shout("Not alone!", seat, "setback", art.BAD)
        table.race.positions[seat] = event.space
        self._sound.play("whoosh")
        yield from self._dash(seat, [afoot(table.map.arrow.at(n / 6)) for n in range(7)], 1.1)
        table.steps_left = max(0, table.steps_left - 1)

    def _dash(self, seat: int, way: Sequence[Point], seconds: float) -> Script:
        yield self._travel(seat, way, seconds * self._pace, footfalls=round(seconds * 6))
        yield from self._halt(seat)

    def _halt(self, seat: int) -> Script:
        self._table.pose(seat)
        self._sound.play("land", 0.6)
        yield self._table.settle()

    def _travel(
        self, seat: int, way: Sequence[Point], seconds: float, footfalls: int, first: int = 0
    ) -> Tween:
        table = self._table
        runner, move = table.board[seat], _following(table.board[seat], way)

        def stride(share: float) -> None:
            move(share)
            frame = int((first + share * footfalls) * art.RUN_FRAMES / 2) % art.RUN_FRAMES
            table.pose(seat, f"run{frame}")
            if table.race.escort == seat:
                escort = table.board["escort"]
                escort.at, escort.stretch = (
                    outrider(runner.at, runner.stretch[0] < 0),
                    runner.stretch,
                )

        return Tween(seconds, stride, linear)

    # Tokens

    def _take_token(self, seat: int) -> Point:
        race = self._table.race
        spot = panels.token_spot(race, seat, race.tokens[seat] - 1)
        race.tokens[seat] -= 1
        return spot

    def _fly(self, start: Point, end: Point, landed: Callable[[], object]) -> Script:
        key = object()
        token = Sprite(panels.TOKEN, start, (96, 90), stretch=(-1 if end[0] < start[0] else 1, 1))
        self._table.flying.put(key, token)
        self._sound.play("whoosh", 0.5)
        yield glide(token, end, 0.7 * self._pace, height=130)
        self._sound.play("token")
        landed()
        yield fade(token, 0, 0.12)
        self._table.flying.remove(key)

    def _gain(self, seat: int, starts: Sequence[Point]) -> Script:
        race = self._table.race

        def join() -> None:
            race.tokens[seat] += 1

        end = panels.token_spot(race, seat, min(race.tokens[seat], 3))
        words = f"+{len(starts) * RUNNERS_PER_TOKEN} runners"
        flights = [after(0.16 * n, self._fly(start, end, join)) for n, start in enumerate(starts)]
        yield Together(self._shout(words, seat, None, art.BAD, 1.1), *flights)

    def _drop(self, event: events.Dropped) -> Script:
        race = self._table.race

        def arrive() -> None:
            race.press_area += event.hidden
            race.removed += not event.hidden

        end = hiding_place(race.press_area) if event.hidden else road.HOMES.centre
        yield from self._fly(self._take_token(event.seat), end, arrive)

    def _pick_up(self, event: events.PickedUp) -> Script:
        race = self._table.race
        door = self._table.board["bus"].at
        race.press_area -= event.count
        boarding = [
            after(0.1 * n, self._fly(hiding_place(race.press_area + n), door, lambda: None))
            for n in range(event.count)
        ]
        yield Together(*boarding)
        self._sound.play("setback")
        yield from self._gain(event.seat, [door] * event.count)

    # The bus, Fido and the escort

    def _drive_bus(self, event: events.BusMoved) -> Script:
        table = self._table
        bus = table.board["bus"]
        origin = table.map.nearest(bus.at) if event.origin is None else event.origin
        way = [(x, y - 18) for x, y in table.map.stretch(origin, event.space)]
        way = [bus.at, *way[event.origin is not None :]]
        table.race.bus = event.space
        self._sound.play("bus")
        yield Tween(min(2.0, 0.7 + 0.04 * len(way)) * self._pace, _following(bus, way), smooth)
        yield table.settle()

    def _bark(self, times: int) -> Script:
        fido = self._table.board["fido"]
        for _ in range(times):
            self._sound.play("bark")
            fido.art = art.picture("fido_barking")
            yield 0.22
            fido.art = art.picture("fido")
            yield 0.1

    def _cross_country(self, piece: str, bounds: int) -> Script:
        sprite = self._table.board[piece]
        end, _ = self._table.berth(piece)
        move = _following(sprite, [sprite.at, end])

        def bound(share: float) -> None:
            move(share)
            sprite.height = 26 * abs(math.sin(share * bounds * math.pi))

        yield Tween((0.5 + math.dist(sprite.at, end) / 2000) * self._pace, bound)
        yield self._table.settle()


def _following(sprite: Sprite, way: Sequence[Point]) -> Callable[[float], None]:
    """What moves a sprite a share of the way along some points, facing where it goes."""
    curve = Curve(way, steps=4)

    def move(share: float) -> None:
        sprite.at = curve.at(share)
        sprite.stretch = (-1 if abs(curve.heading(share)) > 90 else 1, 1)

    return move
